//! Chooses the reading of a legal search: which sites put a piece down, and where each has its
//! numbers. The best is the one whose boards are the file's own answers, and then the one with the
//! most legal boards.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::pairs::{self, Known, Pair, PairSample};
use super::reading::{self, Placed, ReadAgain};
use super::visits::{TreeKind, Visit, visits};
use crate::course::spelling::{Digest, Given, Spelling};
use crate::course::{Case, Exercise};
use crate::judge::legal;
use crate::model::observation::Recording;
use crate::model::probe::{Site, SiteKind};
use crate::model::steps::Square;
use crate::puzzle::Rules;

/// Readings are compared on this many visits of each case. The rules are asked about every one.
const SAMPLE: usize = 120;
/// A reading is set beside the answers on the cases that have no more visits than this.
const SHORT_RUN: usize = 1500;
/// With no more sites than this, every choice among them is tried as those that place a piece.
const FEW_SITES: usize = 3;
/// Each round tries every site's every pair.
const ROUNDS: usize = 3;

/// The sites at which a piece goes down.
type Reading = BTreeMap<u16, Pair>;

/// The tree that one group of probes traces on each case.
pub struct Traced<'a> {
    pub visits: Vec<Vec<Visit<'a>>>,
    group: usize,
    tree_kind: TreeKind,
}

pub struct PieceChoice {
    /// For each case.
    pub placed: Vec<Vec<Placed>>,
    pub fit: PieceFit,
    /// Every number of it is one that the code writes or passes.
    pub is_handled: bool,
    pub read_again: ReadAgain,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PieceFit {
    /// How many pieces of the file's own answers its boards give. A board that lacks one counts less.
    pub spelled: usize,
    /// It never goes on from a piece that lies outside the puzzle, or takes one twice on one board.
    pub is_orderly: bool,
    /// The answers are right, and it never goes on from an illegal piece.
    is_right: bool,
    /// Its legal boards. They count twice if it never does, since a misreading soon would, and four
    /// times that if it takes the numbers as the code has them.
    merit: usize,
    pub legal: usize,
}

struct Reader<'a> {
    exercise: &'a Exercise,
    sites: &'a [Site],
    known: &'a [Known],
    rules: Vec<Box<dyn Rules>>,
    /// For each case.
    given: Vec<Vec<Given>>,
    is_right: Vec<bool>,
}

/// Each tree that may be a depth-first search.
pub fn traced<'a>(recordings: &'a [Recording], sites: &[Site]) -> Vec<Traced<'a>> {
    let mut all = Vec::new();
    for group in BTreeSet::from_iter(sites.iter().map(|site| site.group)) {
        let has = |kind| sites.iter().any(|site| site.group == group && site.kind == kind);
        let is_stack = has(SiteKind::PopLast) && !has(SiteKind::PopFirst);
        let nests = is_stack || has(SiteKind::Recurse) || has(SiteKind::Advance);
        for (tree_kind, may_be) in [(TreeKind::Nested, nests), (TreeKind::Agenda, is_stack)] {
            if may_be {
                let of_run = |run: &'a Recording| visits(&run.probes, sites, &[group], tree_kind);
                all.push(Traced {
                    visits: recordings.iter().map(of_run).collect(),
                    group,
                    tree_kind,
                });
            }
        }
    }
    all
}

pub fn best(
    exercise: &Exercise,
    recordings: &[Recording],
    sites: &[Site],
    (trees, known): (&[Traced], &[Known]),
) -> Option<PieceChoice> {
    let runs = exercise.cases.iter().zip(recordings);
    let reader = Reader {
        exercise,
        sites,
        known,
        rules: recordings.iter().map(|run| exercise.rules(&run.seen)).collect(),
        given: runs.clone().map(|(case, run)| legal::given(exercise, case, &run.seen)).collect(),
        is_right: runs.map(|(case, run)| run.seen.is_right(&case.answer)).collect(),
    };
    let mut best: Option<(PieceFit, Reading, &Traced)> = None;
    for tree in trees {
        for placing in reader.placing_sites(tree) {
            let Some((fit, reading)) = reader.best_reading(tree, &placing) else { continue };
            if fit.legal > 0
                && (fit.spelled > 0 || !reader.presumes_opening(&placing))
                && best.as_ref().is_none_or(|(best, ..)| fit > *best)
            {
                best = Some((fit, reading, tree));
            }
        }
    }
    let (fit, reading, tree) = best?;
    let reading = reader.oriented(tree, reading, fit);
    let whole = |case: usize| reader.read(&reading, case, &tree.visits[case]);
    let is_handled = reading.iter().all(|(site, pair)| pair.is_handled(&sites[usize::from(*site)]));
    let placed = (0..recordings.len()).map(whole).collect();
    let (group, tree_kind) = (tree.group, tree.tree_kind);
    let read_again: ReadAgain = Box::new(move |case, run, sites| {
        let known = Known::of(case);
        reading::read(&visits(&run.probes, sites, &[group], tree_kind), sites, |probe, depth| {
            Some(reading.get(&probe.site)?.piece(probe, depth, &known))
        })
    });
    Some(PieceChoice { placed, fit, is_handled, read_again })
}

fn sample<'a, 'b>(visits: &'b [Visit<'a>]) -> &'b [Visit<'a>] {
    &visits[..visits.len().min(SAMPLE)]
}

impl Reader<'_> {
    fn read(&self, reading: &Reading, case: usize, visits: &[Visit]) -> Vec<Placed> {
        reading::read(visits, self.sites, |probe, depth| {
            Some(reading.get(&probe.site)?.piece(probe, depth, &self.known[case]))
        })
    }

    /// The sets of sites that may be the ones to put a piece down. Those that start the search come first in each.
    fn placing_sites(&self, tree: &Traced) -> Vec<Vec<u16>> {
        let passed =
            BTreeSet::from_iter(tree.visits.iter().flatten().map(|visit| visit.probe.site));
        let site = |number: &u16| &self.sites[usize::from(*number)];
        let (starts, inner): (Vec<u16>, Vec<u16>) =
            passed.into_iter().partition(|number| site(number).kind == SiteKind::Start);
        let mut sets: Vec<Vec<u16>> = Vec::new();
        if inner.len() <= FEW_SITES {
            for bits in (1..1_usize << inner.len()).rev() {
                sets.push(
                    (0..inner.len()).filter(|at| bits >> at & 1 == 1).map(|at| inner[at]).collect(),
                );
            }
        } else {
            let in_loops = inner.iter().copied().filter(|number| site(number).loop_variables > 0);
            sets.extend([inner.clone(), in_loops.collect()]);
        }
        if !starts.is_empty() {
            sets.extend(Vec::from_iter(sets.iter().map(|set| [&starts[..], set].concat())));
        }
        sets.dedup();
        sets
    }

    /// Whether the one call that starts the search is taken to place a piece, though the rules leave
    /// a choice of first pieces. Any constant would read as one there.
    fn presumes_opening(&self, placing: &[u16]) -> bool {
        let mut sites = placing.iter().map(|site| &self.sites[usize::from(*site)]);
        // They are counted, so that the rules are asked about all of them in one round.
        let other_openings = |(at, case): (usize, &Case)| {
            let others =
                case.moves.iter().take(SAMPLE).filter(|what| what.square != case.moves[0].square);
            others.filter(|what| self.rules[at].allows(&[], what.square)).count()
        };
        sites.any(|site| site.kind == SiteKind::Start && site.loop_variables == 0)
            && self.exercise.cases.iter().enumerate().map(other_openings).sum::<usize>() > 0
    }

    /// Improves the plainest reading a site at a time. Of readings that tie, the plainer stays.
    fn best_reading(&self, tree: &Traced, placing: &[u16]) -> Option<(PieceFit, Reading)> {
        let choices =
            Vec::from_iter(placing.iter().map(|site| (*site, self.choices(tree, placing, *site))));
        let plainest = choices.iter().map(|(site, pairs)| Some((*site, *pairs.first()?)));
        let mut reading: Reading = plainest.collect::<Option<_>>()?;
        let mut fit = self.fit(tree, &reading);
        for _ in 0..ROUNDS.min(placing.len()) {
            let before = reading.clone();
            for (site, pairs) in &choices {
                for &pair in pairs {
                    let mut changed = reading.clone();
                    changed.insert(*site, pair);
                    let other = self.fit(tree, &changed);
                    if other > fit {
                        (fit, reading) = (other, changed);
                    }
                }
            }
            if reading == before {
                break;
            }
        }
        Some((fit, reading))
    }

    /// Where a reading fits as well with its two numbers swapped, the one that goes down as the solution does.
    fn oriented(&self, tree: &Traced, reading: Reading, fit: PieceFit) -> Reading {
        let swapped: Reading =
            reading.iter().map(|(site, pair)| (*site, pair.transposed())).collect();
        let agreement = |reading: &Reading| -> usize {
            let on_case = |case: usize| {
                let placed = self.read(reading, case, sample(&tree.visits[case]));
                placed
                    .iter()
                    .filter(|piece| self.known[case].has_at(piece.depth, piece.square))
                    .count()
            };
            (0..self.known.len()).map(on_case).sum()
        };
        let is_as_good = self.fit(tree, &swapped) == fit;
        if is_as_good && agreement(&swapped) > agreement(&reading) { swapped } else { reading }
    }

    fn choices(&self, tree: &Traced, placing: &[u16], site: u16) -> Vec<Pair> {
        let mut samples = Vec::new();
        for (case, visits) in tree.visits.iter().enumerate() {
            let mut heights: Vec<i32> = Vec::new();
            let first = samples.len();
            for &Visit { parent, probe } in visits {
                let depth = parent.map_or(0, |parent| heights[parent]);
                heights.push(depth + i32::from(placing.contains(&probe.site)));
                if probe.site == site {
                    samples.push(PairSample { case, known: &self.known[case], probe, depth });
                }
                if samples.len() - first == SAMPLE {
                    break;
                }
            }
        }
        let mut choices = pairs::choices(&samples);
        let starts = self.sites[usize::from(site)].kind == SiteKind::Start;
        if starts {
            choices.retain(|pair| pair.is_handled(&self.sites[usize::from(site)]));
        }
        if starts && samples.iter().all(|passage| passage.known.opening.is_some()) {
            choices.push(Pair::Opening);
        }
        choices
    }

    fn fit(&self, tree: &Traced, reading: &Reading) -> PieceFit {
        let (mut fit, mut is_clean) = (PieceFit { is_orderly: true, ..PieceFit::default() }, true);
        let mut branches = false;
        for (case, visits) in tree.visits.iter().enumerate() {
            let placed = self.read(reading, case, sample(visits));
            let allows = |at: usize| {
                self.rules[case].allows(&reading::board_of(&placed, at), placed[at].square)
            };
            let legal = reading::legal_boards(&placed, allows);
            is_clean &=
                placed.iter().all(|piece| piece.parent.is_none_or(|at| legal[at].is_some()));
            fit.is_orderly &= self.is_orderly(case, &placed);
            branches |= reading::children(&placed).iter().any(|count| *count > 1);
            fit.legal += legal.into_iter().flatten().max().unwrap_or(0);
            if let Some(spelling) = self.exercise.spelling
                && visits.len() <= SHORT_RUN
                && !self.given[case].is_empty()
            {
                fit.spelled += self.spelled(spelling, case, &self.read(reading, case, visits));
            }
        }
        // In a search that never turns back, nothing else shows which number is its choice.
        fit.is_orderly &= branches
            || reading
                .iter()
                .all(|(site, pair)| pair.follows_loop(&self.sites[usize::from(*site)]));
        let is_unshifted =
            reading.iter().all(|(site, pair)| pair.is_unshifted(&self.sites[usize::from(*site)]));
        PieceFit {
            is_right: is_clean && !self.is_right.contains(&false),
            merit: fit.legal << (usize::from(is_clean) + 2 * usize::from(is_unshifted)),
            ..fit
        }
    }

    fn is_orderly(&self, case: usize, placed: &[Placed]) -> bool {
        let cases = &self.exercise.cases;
        // Where it finds no solution, the recorded search may not get to every part of the puzzle.
        let is_all_known = !cases[case].solutions.is_empty()
            || cases.iter().all(|other| other.solutions.is_empty());
        let is_within = |piece: Square| {
            !is_all_known || cases[case].spans(piece) || self.rules[case].allows(&[], piece)
        };
        let (mut taken, children) = (HashSet::new(), reading::children(placed));
        // The sample may end among the moves from one piece.
        let unfinished = placed.get(SAMPLE - 1).map(|last| last.parent);
        // A callee may turn back a move off the board, but then some other move stays on it.
        let stay_within: HashSet<_> = placed
            .iter()
            .filter(|piece| is_within(piece.square))
            .map(|piece| piece.parent)
            .collect();
        placed.iter().zip(children).all(|(piece, below)| {
            let is_turned_back = below == 0
                && (stay_within.contains(&piece.parent) || unfinished == Some(piece.parent));
            taken.insert((piece.parent, piece.square))
                && (is_turned_back || is_within(piece.square))
        })
    }

    /// A right answer is legal. A board that gives it and is not has been misread, or was filled in
    /// an order that the rules do not know, such as a route from its end.
    fn spelled(&self, spelling: Spelling, case: usize, placed: &[Placed]) -> usize {
        let (mut digests, mut boards) = (Vec::<Digest>::new(), HashMap::new());
        for (at, piece) in placed.iter().enumerate() {
            let under = piece.parent.map_or(0, |parent| digests[parent]);
            digests.push(under.wrapping_add(spelling.digest([piece.square])));
            boards.insert(digests[at], at);
        }
        let is_legal = |at: usize| {
            let mut line = std::iter::successors(Some(at), |below| placed[*below].parent);
            line.all(|below| {
                self.rules[case].allows(&reading::board_of(placed, below), placed[below].square)
            })
        };
        let has = |digest: Digest| {
            boards.get(&digest).is_some_and(|at| !self.is_right[case] || is_legal(*at))
        };
        let pieces = |solution: &Given| match solution.pieces() {
            0 | 1 => 0,
            all if has(solution.digest()) => all,
            all if all > 2 && solution.but_one().any(has) => all - 1,
            _ => 0,
        };
        self.given[case].iter().map(pieces).sum()
    }
}
