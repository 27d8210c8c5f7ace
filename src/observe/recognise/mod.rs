//! Recognises the expected search by its shape, in a file that has nothing to cut, or was misread.
//!
//! Some two points of a backtracking search trace its tree: one is passed on the way down and one on
//! the way up, say. Every pair is tried, and one has to give the expected tree on every case.

mod idle;
mod shape;
mod tracing;

pub use idle::{is_idle, may_be_idle};
use itertools::Itertools;
use tracing::{Passed, Tracing};

use crate::course::{Exercise, Finds, StepMode};
use crate::model::answer::Returns;
use crate::model::coverage::{Coverage, CoveragePoint};
use crate::model::observation::{Observations, StepSource};

/// A smaller tree than this could be traced by chance.
const FEWEST_PLACEMENTS: u64 = 10;
/// So many points, and so many passages of them, are put in order at most.
const MOST_POINTS: usize = 240;
const MOST_PASSAGES: u64 = 400_000;

/// An unplaced last row leaves pieces out, but a point of the search is passed for one in this many.
const RAREST: u64 = 5;

/// Whether a file that has not passed would, if its search had the expected shape.
pub fn may_be_recognised(exercise: &Exercise, seen: &Observations) -> bool {
    let has_tree = matches!(exercise.mode, StepMode::Exact | StepMode::Equivalent)
        && exercise.cases.iter().any(|case| case.placements() >= FEWEST_PLACEMENTS);
    has_tree
        && exercise.right_answers(&seen.cases) == exercise.cases.len()
        && seen.step_source != StepSource::Calls
        && !goes_right_to_left(exercise, seen)
}

/// A search from the right has the same shape, and counts as many placements. Only the reading
/// tells the two apart.
fn goes_right_to_left(exercise: &Exercise, seen: &Observations) -> bool {
    let mut cases = exercise.cases.iter().zip(&seen.cases);
    exercise.finds == Finds::First
        && exercise.returns == Returns::Number
        && cases.all(|(case, seen)| {
            seen.steps.first().is_some_and(|step| step.what.square.col == case.size - 1)
        })
}

/// The sets of points that are worth putting in order, the cheaper first: those that are passed
/// about once for each piece, and then those too that are passed for each square that is tried.
pub fn points_to_order(exercise: &Exercise, coverages: &[Coverage]) -> Vec<Vec<CoveragePoint>> {
    let pieces: u64 = exercise.cases.iter().map(|case| case.placements() + 1).sum();
    let widest = exercise.cases.iter().map(|case| case.size as u64).max().unwrap_or(0);
    let points = distinct_points(coverages);
    let up_to = |most: u64| {
        let mut passages = 0;
        let in_range = points.iter().filter(|(total, _)| (pieces / RAREST..=most).contains(total));
        let affordable = in_range.take(MOST_POINTS).take_while(|(total, _)| {
            passages += total;
            passages <= MOST_PASSAGES
        });
        affordable.map(|(_, point)| *point).collect::<Vec<_>>()
    };
    // A loop over a row's squares is tested once more than it turns, and one more is to spare.
    let mut sets = vec![up_to(pieces), up_to(pieces * (widest + 2))];
    sets.dedup();
    sets.retain(|set| set.len() > 1);
    sets
}

/// Points with how often they were passed in all, the rarest first. Of those that are passed
/// equally often on every case, the first, the middle and the last stand for the rest.
fn distinct_points(coverages: &[Coverage]) -> Vec<(u64, CoveragePoint)> {
    let Some(busiest) = coverages.iter().max_by_key(|coverage| coverage.work()) else {
        return Vec::new();
    };
    let counts = |point: &CoveragePoint| {
        coverages.iter().map(|coverage| coverage.of(*point).count).collect_vec()
    };
    let alike = busiest.tallies.keys().copied().into_group_map_by(counts);
    let mut distinct = Vec::new();
    for (counts, mut points) in alike {
        points.sort_by_key(|point| busiest.of(*point).last);
        let total = counts.iter().fold(0, |sum: u64, count| sum.saturating_add(*count));
        distinct.extend([0, points.len() / 2, points.len() - 1].map(|at| (total, points[at])));
    }
    distinct.into_iter().sorted().dedup().collect()
}

/// Whether two of `points` trace the expected tree on every case.
pub fn recognises(exercise: &Exercise, coverages: &[Coverage], points: &[CoveragePoint]) -> bool {
    // Nearly every pair fails on the small cases, which cost the least.
    let by_size = exercise.cases.iter().zip(coverages).sorted_by_key(|(case, _)| case.placements());
    let cases =
        by_size.map(|(case, coverage)| (case, coverage, Passed::of(coverage))).collect_vec();
    let Some((_, hardest, _)) = cases.last() else { return false };
    let pieces = points.iter().filter(|point| ends_the_run(exercise, hardest, **point));
    let pairs = pieces.cartesian_product(points).filter(|(piece, other)| piece != other);
    pairs.cartesian_product(Tracing::ALL).any(|((piece, other), tracing)| {
        cases.iter().all(|(case, _, passed)| {
            shape::is_expected(&tracing.trace(passed, [*piece, *other], case.size as usize), case)
        })
    })
}

/// A search that should stop at its first solution may only stop keeping its pieces. Most of its
/// work then comes after the last of them.
fn ends_the_run(exercise: &Exercise, coverage: &Coverage, point: CoveragePoint) -> bool {
    let end = coverage.tallies.values().map(|tally| tally.last).max().unwrap_or(0);
    exercise.finds == Finds::All || coverage.of(point).last >= end / 2
}
