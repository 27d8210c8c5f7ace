//! Decides whether the reading of a legal search is believed. One that is in doubt is dropped, which
//! costs no points.

use super::pairs::Known;
use super::pieces::{self, PieceChoice};
use super::reading::{self, Placed};
use super::steps;
use crate::course::{Case, Exercise, Finds};
use crate::judge::{JudgedCase, Judgement, Reason, judge, legal};
use crate::model::answer::Answer;
use crate::model::observation::{Observation, Observations, Recording, StepSource};
use crate::model::outline::Outline;
use crate::model::probe::{Probe, Site};
use crate::model::steps::{Square, height};

/// Of a hidden case, so many probes are read. The rules take long over the rest, which could not be shown.
const HIDDEN_PROBES: usize = 10_000;
/// Fewer legal boards than this, on all the cases together, can come of any two integers.
const FEWEST_BOARDS: usize = 3;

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
    let choice = choice?;
    let cases = runs()
        .zip(&choice.placed)
        .map(|((case, run), placed)| observed(exercise, case, run, placed));
    let followed = Observations::new(cases.collect(), StepSource::Probes, None);
    is_confirmed(&judge(exercise, &followed), &choice, &known, outline).then_some(followed)
}

/// Whether reported steps pass, and cannot be those that found the answers. They would hide the wrong
/// steps of the search that did.
pub fn is_for_show(exercise: &Exercise, reported: &Observations) -> bool {
    let judgement = judge(exercise, reported);
    let leads = judgement.cases.iter().all(|judged| leads_to_answer(exercise, judged));
    judgement.passed() && !(leads && reported.cases.iter().any(Observation::turns_back))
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
        // A wrong answer may also have pieces that the search has left behind.
        let named = exercise.spelling.and_then(|spelling| spelling.pieces(case, answer));
        let is_within =
            !is_right && named.is_some_and(|named| board.iter().all(|piece| named.contains(piece)));
        let stands = if is_refused { is_solution && is_claimed } else { is_solution || is_within };
        exercise.finds == Finds::First && stands
    };
    let refused = if is_right { Vec::new() } else { turned_back(exercise, case, run, placed) };
    let taken = (0..placed.len()).filter(|at| refused.binary_search(at).is_err());
    let keeps = |answer: &Answer, board: &[Square]| cut_short || is_answer(answer, board);
    let last = if cut_short { None } else { steps::last_piece(exercise, case, run, placed) };
    let steps = steps::stacked(run, taken.map(|at| placed[at]).chain(last), keeps);
    Observation { cut_short, ..run.with_steps(steps) }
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

/// Whether the answers vouch for the reading, or else the look of its search does. An index may be
/// one into a sorted copy, and not the author's, so a wrong step has to be of a piece that exists.
fn is_confirmed(
    judgement: &Judgement,
    choice: &PieceChoice,
    known: &[Known],
    outline: &Outline,
) -> bool {
    let Judgement { exercise, cases, .. } = judgement;
    let is_spelled = choice.fit.spelled > 0;
    let has_grounds = is_spelled || (choice.is_handled && choice.fit.is_orderly);
    let is_whole = is_spelled && exercise.spelling.is_some_and(|spelling| spelling.is_whole());
    let is_of_a_piece = |(judged, known): (&JudgedCase, &Known)| {
        illegal_piece(judged).is_none_or(|piece| {
            !outline.sorts && (known.has(piece) || judged.rules.allows(&[], piece))
        })
    };
    // A search of everything that goes on from illegal pieces is larger than the solution's.
    let is_larger = |(judged, placed): (&JudgedCase, &Vec<Placed>)| {
        illegal_piece(judged).is_none() || placed.len() as u64 > judged.case.placements()
    };
    let may_stop = exercise.finds == Finds::First;
    // A wrong answer may name what the search never stood on, so it has to agree only to vouch for an illegal step.
    let blames = cases.iter().any(|judged| illegal_piece(judged).is_some());
    let mut agreeing = cases.iter().filter(|judged| blames || judged.answer_is_right());
    has_grounds
        && (is_spelled || may_stop || cases.iter().zip(&choice.placed).all(is_larger))
        && choice.fit.legal >= FEWEST_BOARDS
        && agreeing.all(|judged| leads_to_answer(exercise, judged))
        && (is_whole || cases.iter().zip(known).all(is_of_a_piece))
}

fn illegal_piece(judged: &JudgedCase) -> Option<Square> {
    let wrong = judged.deviation.as_ref()?;
    matches!(wrong.reason, Reason::Attacked | Reason::OffBoard).then_some(wrong.square)
}

/// Whether the steps come to the answer that was given. Half of many solutions are enough, since the
/// others may be their mirror images. An answer that names no piece needs only the depth.
fn leads_to_answer(exercise: &Exercise, judged: &JudgedCase) -> bool {
    let JudgedCase { case, seen, .. } = judged;
    // Where there is no solution, what the input had filled in cannot be told from the pieces.
    if seen.cut_short || case.solutions.is_empty() {
        return true;
    }
    let Some(spelling) = exercise.spelling else {
        let is_deep = |length| height(seen.moves()) + 1 >= length;
        return !judged.answer_is_right() || case.solution_length.is_none_or(is_deep);
    };
    let (given, boards) = (legal::given(exercise, case, seen), spelling.boards(seen.moves()));
    given.iter().filter(|solution| solution.is_among(&boards)).count() * 2 >= given.len()
}
