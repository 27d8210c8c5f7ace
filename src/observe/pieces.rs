//! Chooses the reading of a legal search: which sites put a piece down, and where each has its
//! numbers. The best is the one whose boards are the file's own answers, and then the one with the
//! most legal boards.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::pairs::{self, Known, Pair, PairSample};
use super::reading::{self, Placed, ReadAgain, Reading};
use super::visits::{TreeKind, Visit, visits};
use crate::course::spelling::{Digest, Given, Spelling};
use crate::course::{Case, Exercise};
use crate::judge::legal;
use crate::model::observation::Recording;
use crate::model::probe::{Probe, Site, SiteKind};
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
/// A misreading soon goes on from an illegal piece. The boards of one that never does count so many times.
const CLEAN_WEIGHT: usize = 2;
/// Those of one that takes the numbers as the code has them count more still, since a shifted board is often legal too.
const UNSHIFTED_WEIGHT: usize = 4;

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
    /// Its legal boards, weighted.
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
pub fn traced<'a>(probes: &[&'a [Probe]], sites: &[Site]) -> Vec<Traced<'a>> {
    let mut all = Vec::new();
    for group in BTreeSet::from_iter(sites.iter().map(|site| site.group)) {
        let has = |kind| sites.iter().any(|site| site.group == group && site.kind == kind);
        let is_stack = has(SiteKind::PopLast) && !has(SiteKind::PopFirst);
        let nests = is_stack || has(SiteKind::Recurse) || has(SiteKind::Advance);
        for (tree_kind, may_be) in [(TreeKind::Nested, nests), (TreeKind::Agenda, is_stack)] {
            if may_be {
                let visits =
                    probes.iter().map(|run| visits(run, sites, &[group], tree_kind)).collect();
                all.push(Traced { visits, group, tree_kind });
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
    let has_solved = reader
        .given
        .iter()
        .zip(&reader.is_right)
        .any(|(given, is_right)| *is_right && !given.is_empty());
    let mut best: Option<(PieceFit, Reading<Pair>, &Traced)> = None;
    for tree in trees {
        for placing in reader.placing_sites(tree) {
            let Some((fit, reading)) = reader.best_reading(tree, &placing) else { continue };
            if fit.legal > 0
                && ((fit.spelled > 0 && has_solved) || !reader.presumes_opening(&placing))
                && best.as_ref().is_none_or(|(best, ..)| fit > *best)
            {
                best = Some((fit, reading, tree));
            }
        }
    }
    let (fit, reading, tree) = best?;
    let reading = reader.alike_at_each_call(tree, &reading, fit).unwrap_or(reading);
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
    fn site(&self, number: u16) -> &Site {
        &self.sites[usize::from(number)]
    }

    fn read(&self, reading: &Reading<Pair>, case: usize, visits: &[Visit]) -> Vec<Placed> {
        reading::read(visits, self.sites, |probe, depth| {
            Some(reading.get(&probe.site)?.piece(probe, depth, &self.known[case]))
        })
    }

    /// The sets of sites that may be the ones to put a piece down. Those that start the search come first in each.
    fn placing_sites(&self, tree: &Traced) -> Vec<Vec<u16>> {
        let passed = BTreeSet::from_iter(tree.visits.iter().flatten().map(|at| at.probe.site));
        let (starts, inner): (Vec<u16>, Vec<u16>) =
            passed.into_iter().partition(|number| self.site(*number).kind == SiteKind::Start);
        let mut sets: Vec<Vec<u16>> = Vec::new();
        if inner.len() <= FEW_SITES {
            // Each bit of a mask says whether one site is in the set.
            let set = |mask: usize| (0..inner.len()).filter(move |at| mask & (1 << at) != 0);
            let masks = (1..1 << inner.len()).rev();
            sets.extend(masks.map(|mask| set(mask).map(|at| inner[at]).collect()));
        } else {
            let in_loops =
                inner.iter().copied().filter(|number| self.site(*number).loop_variables > 0);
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
        let mut sites = placing.iter().map(|site| self.site(*site));
        // They are counted, so that the rules are asked about all of them in one round.
        let other_openings = |(at, case): (usize, &Case)| {
            let others =
                case.moves.iter().take(SAMPLE).filter(|what| what.square != case.moves[0].square);
            others.filter(|what| self.rules[at].allows(&[], what.square)).count()
        };
        sites.any(|site| site.kind == SiteKind::Start && site.loop_variables == 0)
            && self.exercise.cases.iter().enumerate().map(other_openings).sum::<usize>() > 0
    }

    /// `None` if one of the `placing` sites cannot be read as a piece.
    fn best_reading(&self, tree: &Traced, placing: &[u16]) -> Option<(PieceFit, Reading<Pair>)> {
        let pairs = |site| Vec::from_iter(self.choices(tree, placing, site).into_iter().map(Some));
        let options = Vec::from_iter(placing.iter().map(|&site| (site, pairs(site))));
        if options.iter().any(|(_, pairs)| pairs.is_empty()) {
            return None;
        }
        let (rounds, fit) = (ROUNDS.min(placing.len()), |reading: &_| self.fit(tree, reading));
        Some(reading::best_reading(&options, rounds, fit, |_, _| false))
    }

    /// Where one recursive call passes its piece as two arguments, the others pass theirs in the same
    /// places. The fit alone does not show that of a call whose pieces are all turned back.
    fn alike_at_each_call(
        &self,
        tree: &Traced,
        reading: &Reading<Pair>,
        fit: PieceFit,
    ) -> Option<Reading<Pair>> {
        if fit.spelled == 0 {
            return None;
        }
        let mut calls = reading.clone();
        calls.retain(|site, _| self.site(*site).kind == SiteKind::Recurse);
        let positions = calls.iter().find_map(|(site, pair)| pair.positions(self.site(*site)))?;
        let mut alike = reading.clone();
        for site in calls.into_keys() {
            alike.insert(site, Pair::passed(self.site(site), positions)?);
        }
        (alike != *reading && self.fit(tree, &alike) >= fit).then_some(alike)
    }

    /// Where a reading fits as well with its two numbers swapped, the one that goes down as the solution does.
    fn oriented(&self, tree: &Traced, reading: Reading<Pair>, fit: PieceFit) -> Reading<Pair> {
        let swapped: Reading<Pair> =
            reading.iter().map(|(site, pair)| (*site, pair.transposed())).collect();
        let agreement = |reading: &Reading<Pair>| -> usize {
            let on_case = |case: usize| {
                let placed = self.read(reading, case, sample(&tree.visits[case]));
                let agrees = |piece: &&Placed| self.known[case].has_at(piece.depth, piece.square);
                placed.iter().filter(agrees).count()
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
        let starts = self.site(site).kind == SiteKind::Start;
        if starts {
            choices.retain(|pair| pair.is_handled(self.site(site)));
        }
        if starts && samples.iter().all(|sample| sample.known.opening.is_some()) {
            choices.push(Pair::Opening);
        }
        choices
    }

    fn fit(&self, tree: &Traced, reading: &Reading<Pair>) -> PieceFit {
        let (mut fit, mut is_clean) = (PieceFit { is_orderly: true, ..PieceFit::default() }, true);
        let mut branches = false;
        for (case, visits) in tree.visits.iter().enumerate() {
            let placed = self.read(reading, case, sample(visits));
            let rules = &*self.rules[case];
            let legal =
                reading::legal_boards(&placed, |at| reading::is_allowed(&placed, at, rules));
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
        fit.is_orderly &=
            branches || reading.iter().all(|(site, pair)| pair.follows_loop(self.site(*site)));
        let is_unshifted = reading.iter().all(|(site, pair)| pair.is_unshifted(self.site(*site)));
        fit.is_right = is_clean && !self.is_right.contains(&false);
        fit.merit = fit.legal;
        if is_clean {
            fit.merit *= CLEAN_WEIGHT;
        }
        if is_unshifted {
            fit.merit *= UNSHIFTED_WEIGHT;
        }
        fit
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
        let within = placed.iter().filter(|piece| is_within(piece.square));
        let stay_within: HashSet<_> = within.map(|piece| piece.parent).collect();
        placed.iter().zip(children).all(|(&Placed { parent, square, .. }, below)| {
            let is_turned_back =
                below == 0 && (stay_within.contains(&parent) || unfinished == Some(parent));
            taken.insert((parent, square)) && (is_turned_back || is_within(square))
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
            line.all(|below| reading::is_allowed(placed, below, &*self.rules[case]))
        };
        let has = |digest: Digest| {
            boards.get(&digest).is_some_and(|at| !self.is_right[case] || is_legal(*at))
        };
        let pieces = |solution: &Given| match solution.pieces() {
            0 | 1 => 0,
            all if has(solution.digest()) => all,
            // One piece of two could be any.
            all if all > 2 && solution.but_one().any(has) => all - 1,
            _ => 0,
        };
        self.given[case].iter().map(pieces).sum()
    }
}
