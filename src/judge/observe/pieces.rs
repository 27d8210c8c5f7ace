//! Reads a recursion's probes as pieces whose numbers mean whatever the rules say.
//!
//! A piece is a pair of the integers in scope, or the depth and one of them. The pairs that are
//! most often among the solution's own pieces are kept as guesses, for the rules to choose among.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::visits::{Shape, Visit, visits};
use crate::course::{Exercise, Finds};
use crate::model::answer::Answer;
use crate::model::observation::Recording;
use crate::model::probe::{CANDIDATES, Probe, Site, SiteKind};
use crate::model::trace::{Action, Move, Square, Step};

/// Readings are compared on this many visits of each case.
const SAMPLE: usize = 1200;
/// Each subset of the recursive calls is tried as the ones that place a piece.
const MOST_CALLS: usize = 3;
const MOST_GUESSES: usize = 4;

/// Where one of a piece's numbers is: in a slot or else the depth, and counted from elsewhere.
#[derive(Clone, Copy)]
struct Number {
    slot: Option<usize>,
    offset: i32,
}

/// The calls that place a piece, and where each has its numbers.
type Reading = BTreeMap<u16, [Number; 2]>;
/// Pieces, each with its case.
type Pieces = HashSet<(usize, Square)>;

/// Each guess has the steps of every case. A search that was not watched to its end has none.
pub fn guesses(
    exercise: &Exercise,
    recordings: &[Recording],
    sites: &[Site],
) -> Vec<Vec<Vec<Step>>> {
    let mut expected = Pieces::new();
    for (index, case) in exercise.cases.iter().enumerate() {
        expected.extend(case.moves.iter().map(|what| (index, what.square)));
    }
    let mut scored = Vec::new();
    let groups: BTreeSet<usize> = sites.iter().map(|site| site.group).collect();
    for group in groups.into_iter().filter(|_| recordings.iter().all(|run| !run.probes_cut)) {
        let visits: Vec<_> = recordings
            .iter()
            .map(|run| visits(&run.probes, sites, &[group], Shape::Nested))
            .collect();
        for calls in subsets(sites, group) {
            let reading = best_reading(&calls, &visits, &expected);
            let of_case = |(visits, run): (&Vec<Visit>, &Recording)| {
                let found = run.seen.answer().is_some_and(|answer| *answer != Answer::None);
                steps(&reading, visits, sites, found && exercise.finds == Finds::First)
            };
            let steps: Vec<_> = visits.iter().zip(recordings).map(of_case).collect();
            let (hits, misses) = overlap(&steps, &expected);
            if hits * 3 >= expected.len() && hits * 3 >= misses && hits > 2 {
                scored.push((hits, steps));
            }
        }
    }
    scored.sort_by_key(|(hits, _)| std::cmp::Reverse(*hits));
    let best = scored.first().map_or(0, |(hits, _)| *hits);
    let near = scored.into_iter().filter(|(hits, _)| hits * 4 >= best * 3);
    near.map(|(_, steps)| steps).take(MOST_GUESSES).collect()
}

fn subsets(sites: &[Site], group: usize) -> Vec<Vec<u16>> {
    let recurses = |at: &u16| {
        sites[usize::from(*at)].group == group && sites[usize::from(*at)].kind == SiteKind::Recurse
    };
    let calls: Vec<u16> = (0..sites.len() as u16).filter(recurses).collect();
    let count = if calls.len() <= MOST_CALLS { 1 << calls.len() } else { 0 };
    let subset = |bits: usize| {
        (0..calls.len()).filter(|at| bits >> at & 1 == 1).map(|at| calls[at]).collect()
    };
    (1..count).map(subset).collect()
}

/// For each visit of one of `calls`, how many pieces stand under its own.
fn depths<'a>(calls: &[u16], visits: &[Visit<'a>]) -> Vec<(&'a Probe, i32)> {
    let (mut heights, mut found) = (Vec::<i32>::new(), Vec::new());
    for visit in visits {
        let depth = visit.parent.map_or(0, |parent| heights[parent]);
        let places = calls.contains(&visit.probe.site);
        heights.push(depth + i32::from(places));
        found.extend(places.then_some((visit.probe, depth)));
    }
    found
}

fn piece(numbers: [Number; 2], probe: &Probe, depth: i32) -> Square {
    let [row, col] = numbers.map(|Number { slot, offset }| {
        slot.map_or(depth, |slot| probe.values[slot]).saturating_add(offset)
    });
    Square { row, col }
}

/// Of pairs that tie, the one with the plainer numbers stays.
fn best_reading(calls: &[u16], visits: &[Vec<Visit>], expected: &Pieces) -> Reading {
    let slots = || [None].into_iter().chain((0..CANDIDATES).map(Some));
    let numbers: Vec<Number> = [0, 1, -1]
        .into_iter()
        .flat_map(|offset| slots().map(move |slot| Number { slot, offset }))
        .collect();
    let sample: Vec<_> =
        visits.iter().map(|visits| depths(calls, &visits[..visits.len().min(SAMPLE)])).collect();
    let best_pair = |call: u16| {
        let merit = |pair: &[Number; 2]| {
            let mut seen = Pieces::new();
            for (case, passages) in sample.iter().enumerate() {
                let own = passages.iter().filter(|(probe, _)| probe.site == call);
                seen.extend(own.map(|(probe, depth)| (case, piece(*pair, probe, *depth))));
            }
            let hits = seen.intersection(expected).count();
            (std::cmp::Reverse(hits), seen.len() - hits)
        };
        let pairs = numbers.iter().flat_map(|first| numbers.iter().map(|second| [*first, *second]));
        Some((call, pairs.filter(|[first, second]| first.slot != second.slot).min_by_key(merit)?))
    };
    calls.iter().copied().filter_map(best_pair).collect()
}

/// A piece is taken back when the search next places at its depth or above, and at the end unless
/// the search `keeps` its solution.
fn steps(reading: &Reading, visits: &[Visit], sites: &[Site], keeps: bool) -> Vec<Step> {
    let removal = |placed: Step| Step::implied(Move::remove(placed.what.square), placed.line);
    let (mut steps, mut standing) = (Vec::new(), Vec::<Step>::new());
    for (probe, depth) in depths(&Vec::from_iter(reading.keys().copied()), visits) {
        steps.extend(standing.drain(standing.len().min(depth as usize)..).rev().map(removal));
        let what = Move::place(piece(reading[&probe.site], probe, depth));
        let placed =
            Step { what, line: sites[usize::from(probe.site)].line, moment: Some(probe.moment) };
        steps.push(placed);
        standing.push(placed);
    }
    steps.extend(standing.into_iter().rev().filter(|_| !keeps).map(removal));
    steps
}

/// How many different pieces are among the expected ones, and how many are not.
fn overlap(steps: &[Vec<Step>], expected: &Pieces) -> (usize, usize) {
    let mut seen = Pieces::new();
    for (case, steps) in steps.iter().enumerate() {
        seen.extend(
            steps
                .iter()
                .filter(|step| step.what.action == Action::Place)
                .map(|step| (case, step.what.square)),
        );
    }
    let hits = seen.intersection(expected).count();
    (hits, seen.len() - hits)
}
