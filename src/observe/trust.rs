//! Decides how far the probes of a legal search are believed: for its steps, only for the fact that
//! it backtracks, or not at all. A step that the code never made is worse than none.

use super::pairs::Known;
use super::pieces::{self, PieceChoice, Traced};
use super::reading::{self, Placed};
use super::steps;
use crate::course::{Case, Exercise, Finds};
use crate::judge::{JudgedCase, Judgement, Reason, judge, legal};
use crate::model::answer::Answer;
use crate::model::observation::{Observation, Observations, Recording, StepSource};
use crate::model::outline::Outline;
use crate::model::probe::{Probe, Site};
use crate::model::steps::Square;

/// Of a hidden case, so many probes are read. The rules take long over the rest, which could not be shown.
const HIDDEN_PROBES: usize = 10_000;
/// Fewer legal boards than this, on all the cases together, can come of any two integers.
const FEWEST_BOARDS: usize = 3;
/// A search that places this many times as often as the solution does not prune.
const FAR_TOO_OFTEN: u64 = 2;
/// A tree that is to show backtracking by itself has to be this deep, if the solution's is.
const TELLING_DEPTH: usize = 3;

pub fn follow(
    exercise: &Exercise,
    recordings: &[Recording],
    sites: &[Site],
    outline: &Outline,
) -> Option<Observations> {
    let runs = || exercise.cases.iter().zip(recordings);
    let trees =
        pieces::traced(&Vec::from_iter(runs().map(|(case, run)| watched(case, run))), sites);
    let known = Vec::from_iter(exercise.cases.iter().map(Known::of));
    let choice = pieces::best(exercise, recordings, sites, (&trees, &known));
    // The choice will be made again, and this one's steps are not worth asking about.
    if recordings.iter().any(|run| run.seen.rules_cache.is_waiting()) {
        return None;
    }
    if let Some(choice) = choice {
        let cases = runs()
            .zip(&choice.placed)
            .map(|((case, run), placed)| observed(exercise, case, run, placed));
        let followed = Observations::new(cases.collect(), StepSource::Probes, None);
        if is_confirmed(&judge(exercise, &followed), &choice, &known, outline) {
            return Some(followed);
        }
    }
    let cases = Vec::from_iter(recordings.iter().map(|run| run.seen.clone()));
    let is_right = exercise.right_answers(&cases) == cases.len();
    let backtracks = trees.iter().any(|tree| backtracks(exercise, tree));
    (is_right && backtracks).then(|| Observations::new(cases, StepSource::Backtracks, None))
}

/// The probes that are read.
fn watched<'a>(case: &Case, run: &'a Recording) -> &'a [Probe] {
    let most =
        if case.hidden && case.most_placements == u64::MAX { HIDDEN_PROBES } else { usize::MAX };
    &run.probes[..run.probes.len().min(most)]
}

fn observed(exercise: &Exercise, case: &Case, run: &Recording, placed: &[Placed]) -> Observation {
    let cut_short = run.probes_cut || watched(case, run).len() < run.probes.len();
    let (rules, is_right) = (exercise.rules(&run.seen), run.seen.is_right(&case.answer));
    let given = legal::given(exercise, case, &run.seen);
    let is_answer = |answer: &Answer, board: &[Square]| {
        let is_solution = match exercise.spelling {
            Some(spelling) => given.iter().any(|solution| {
                solution.is_among(&[spelling.digest(board.iter().copied())].into())
            }),
            None => *answer != Answer::None && !case.solutions.is_empty(),
        };
        let is_refused =
            board.split_last().is_some_and(|(newest, under)| !rules.allows(under, *newest));
        let is_claimed = !is_right && given.iter().any(|solution| solution.pieces() >= board.len());
        exercise.finds == Finds::First && is_solution && (!is_refused || is_claimed)
    };
    let refused = if is_right { Vec::new() } else { turned_back(exercise, case, run, placed) };
    let taken = (0..placed.len()).filter(|at| refused.binary_search(at).is_err());
    let keeps = |answer: &Answer, board: &[Square]| cut_short || is_answer(answer, board);
    let steps = steps::stacked(run, taken.map(|at| placed[at]), keeps);
    Observation { steps, cut_short, ..run.seen.clone() }
}

/// Where a search calls itself for every choice and the callee checks it, a call that leads to no
/// other was refused. Gives those of them that the rules would have allowed.
fn turned_back(exercise: &Exercise, case: &Case, run: &Recording, placed: &[Placed]) -> Vec<usize> {
    let (children, rules) = (reading::children(placed), exercise.rules(&run.seen));
    let last = placed.len().checked_sub(1);
    let unfinished = Vec::from_iter(std::iter::successors(last, |at| placed[*at].parent));
    let mut finished = (0..placed.len()).filter(|at| children[*at] > 0 && !unfinished.contains(at));
    let usual = children.iter().copied().max().unwrap_or(0);
    let has_choices = usual > 1;
    if !has_choices || finished.any(|at| children[at] != usual) {
        return Vec::new();
    }
    let leaves = (0..placed.len()).filter(|at| children[*at] == 0);
    let (mut allowed, illegal): (Vec<usize>, Vec<usize>) =
        leaves.partition(|at| reading::is_allowed(placed, *at, &*rules));
    let may_be_solution = |at: usize| match case.solution_length {
        Some(length) => placed[at].depth as usize + 1 >= length,
        None => case.solutions.iter().any(|solution| solution.last() == Some(&placed[at].square)),
    };
    allowed.retain(|at| {
        !illegal.is_empty()
            && !may_be_solution(*at)
            && (Some(*at) != last || run.seen.answer() == Some(&Answer::None))
    });
    allowed
}

fn is_confirmed(
    judgement: &Judgement,
    choice: &PieceChoice,
    known: &[Known],
    outline: &Outline,
) -> bool {
    let Judgement { exercise, cases, .. } = judgement;
    // With no answer to confirm it, a reading has to have the look of a search.
    if choice.fit.spelled == 0 && !(choice.is_handled && choice.fit.is_orderly) {
        return false;
    }
    if judgement.passed() {
        return true;
    }
    // An index that rises with the depth may be one into a sorted copy, and not the author's.
    let follows_depth = |piece: &Placed| piece.square.row.abs_diff(piece.depth) <= 1;
    if choice.fit.spelled == 0 && outline.sorts && choice.placed.iter().flatten().all(follows_depth)
    {
        return false;
    }
    // Where there is no solution, what the input had filled in cannot be told from the pieces.
    let leads = |judged: &JudgedCase| {
        judged.case.solutions.is_empty()
            || legal::leads_to_answer(exercise, judged.case, judged.seen)
    };
    if cases.iter().any(JudgedCase::has_unrelated_steps) || choice.fit.legal < FEWEST_BOARDS {
        return false;
    }
    let mut illegal = Vec::new();
    for (judged, known) in cases.iter().zip(known) {
        if let Some(wrong) = &judged.deviation
            && matches!(wrong.reason, Reason::Attacked | Reason::OffBoard)
        {
            illegal.push(known.has(wrong.square) || judged.rules.allows(&[], wrong.square));
        }
    }
    if illegal.is_empty() {
        // That the rules allow every step confirms it, if they can refuse any.
        return choice.fit.spelled > 0 || cases[0].rules.can_refuse();
    }
    // A number that no answer shows may mean something else than the author's, such as an index
    // into a sorted copy.
    let are_pieces = !outline.sorts && illegal.iter().all(|is_piece| *is_piece);
    if choice.fit.spelled > 0 {
        let is_whole = exercise.spelling.is_some_and(|spelling| spelling.is_whole());
        return cases.iter().all(leads) && (is_whole || are_pieces);
    }
    let names_pieces = |judged: &JudgedCase| {
        let given = legal::given(exercise, judged.case, judged.seen);
        given.iter().any(|solution| solution.pieces() > 1)
    };
    let is_unpruned =
        |judged: &JudgedCase| judged.counts.placements > FAR_TOO_OFTEN * judged.case.placements();
    let is_wrong = cases.iter().any(|judged| !judged.answer_is_right());
    let has_gone_wrong =
        is_wrong || (exercise.finds == Finds::All && cases.iter().any(is_unpruned));
    are_pieces && has_gone_wrong && !cases.iter().any(names_pieces)
}

/// Whether the tree goes down, turns back and goes down another way, and does so by its input.
fn backtracks(exercise: &Exercise, tree: &Traced) -> bool {
    let (mut deepest, mut branches) = (0, false);
    for visits in &tree.visits {
        let (mut depths, mut has_child) = (Vec::new(), vec![false; visits.len()]);
        for visit in visits {
            depths.push(visit.parent.map_or(1, |parent| depths[parent] + 1));
            if let Some(parent) = visit.parent {
                branches |= has_child[parent];
                has_child[parent] = true;
            }
        }
        deepest = depths.into_iter().fold(deepest, usize::max);
    }
    let expected = exercise.cases.iter().map(Case::height).max().unwrap_or(0);
    let varies = tree.visits.iter().any(|visits| visits.len() != tree.visits[0].len());
    branches && deepest >= expected.min(TELLING_DEPTH) && (varies || tree.visits.len() == 1)
}
