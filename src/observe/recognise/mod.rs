//! Recognises the expected search by its shape, where no variable says which square is taken.
//!
//! Some two points of a backtracking search trace its tree: one is passed on the way down and one on
//! the way up, say. Every pair is tried, and one has to give the expected tree on every case.

mod idle;
mod shape;
mod tracing;

pub use idle::{is_idle, may_be_idle};
use itertools::Itertools;
use shape::{Expected, Halving};
use tracing::{Passed, Tracing};

use crate::course::{Exercise, Finds, StepMode};
use crate::model::answer::Returns;
use crate::model::coverage::{Coverage, CoveragePoint};
use crate::model::observation::{Observation, Observations, StepSource};

/// A smaller tree than this could be traced by chance.
const FEWEST_PLACEMENTS: u64 = 10;
/// So many points, and so many passages of them, are put in order at most.
const MOST_POINTS: usize = 240;
const MOST_PASSAGES: u64 = 400_000;

/// Symmetry and an unplaced last row leave pieces out, but a point of the search is passed for one in this many.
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

/// The observations with the steps of the expected search, if two of `points` trace its tree.
pub fn recognise(
    exercise: &Exercise,
    seen: &Observations,
    coverages: &[Coverage],
    points: &[CoveragePoint],
) -> Option<Observations> {
    let cases = exercise.cases.iter().zip(coverages);
    let cases: Vec<(Expected, Passed)> = cases
        .map(|(case, coverage)| (Expected::new(exercise, case), Passed::of(coverage)))
        .collect();
    // Nearly every pair fails on the small cases, which cost the least.
    let by_size =
        (0..cases.len()).sorted_by_key(|at| exercise.cases[*at].placements()).collect_vec();
    let hardest = &coverages[*by_size.last()?];

    let halvings = |tracing: Tracing, pair: [CoveragePoint; 2]| {
        let mut halvings = vec![Halving::None; cases.len()];
        for &index in &by_size {
            let (expected, passed) = &cases[index];
            let traced = tracing.trace(passed, pair, exercise.cases[index].size as usize);
            halvings[index] = expected.matches(&traced)?;
        }
        Some(halvings)
    };
    let pieces = points.iter().filter(|point| ends_the_run(exercise, hardest, **point));
    let pairs = pieces.flat_map(|piece| points.iter().map(move |other| [*piece, *other]));
    let mut pairs = pairs.filter(|[piece, other]| piece != other);
    let found =
        pairs.find_map(|pair| Tracing::ALL.iter().find_map(|tracing| halvings(*tracing, pair)))?;

    let with_steps = |((seen, (expected, _)), halving): ((&Observation, &(Expected, _)), _)| {
        Observation { steps: expected.steps(halving), cut_short: false, ..seen.clone() }
    };
    let cases = seen.cases.iter().zip(&cases).zip(found).map(with_steps).collect();
    Some(Observations::new(cases, StepSource::Shape, None))
}

/// A search that should stop at its first solution may only stop keeping its pieces. Most of its
/// work then comes after the last of them.
fn ends_the_run(exercise: &Exercise, coverage: &Coverage, point: CoveragePoint) -> bool {
    let end = coverage.tallies.values().map(|tally| tally.last).max().unwrap_or(0);
    exercise.finds == Finds::All || coverage.of(point).last >= end / 2
}
