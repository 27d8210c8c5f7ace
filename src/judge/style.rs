//! The habits of a solver, read from all its runs together.

use super::search::{Placement, Search};
use super::tries::{self, Ruled};
use crate::course::{Exercise, Finds, StepMode};
use crate::model::observation::{Observations, StepSource};
use crate::model::steps::Square;

/// What a comparison sets aside. The default sets aside nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    /// It places first and checks afterwards.
    pub tries: bool,
    pub any_order: bool,
    /// It may take a piece again under the same ones.
    pub repeats: bool,
    /// It counts the last row's squares without placing on them.
    pub last_row_unplaced: bool,
    /// It may leave out squares whose mirror images it searched.
    pub mirror: bool,
    /// It may leave out any square, since its answers are right.
    pub prunes: bool,
    /// It fills a whole row before any of the next. This excuses nothing, and only names the fault.
    pub breadth_first: bool,
}

impl Style {
    /// What `legal` sets aside, whatever the solver.
    pub const ANY: Self = Self {
        tries: true,
        any_order: true,
        repeats: true,
        last_row_unplaced: false,
        mirror: false,
        prunes: false,
        breadth_first: false,
    };

    /// That of the visible cases, so that no hidden one changes their verdicts, or else of all.
    pub(super) fn of(
        exercise: &Exercise,
        seen: &Observations,
        searches: &[Search],
        with_hidden: bool,
    ) -> Self {
        let all = exercise.cases.iter().zip(&seen.cases).zip(searches);
        let runs = Vec::from_iter(all.filter(|((case, _), _)| with_hidden || !case.hidden));
        let rules = Vec::from_iter(runs.iter().map(|((_, seen), _)| exercise.rules(seen)));
        let ruled = Vec::from_iter(runs.iter().zip(&rules).map(|(run, rules)| (run.1, &**rules)));
        let answers_right = runs.iter().all(|((case, seen), _)| seen.is_right(&case.answer));
        Self::infer(exercise, &ruled, answers_right, seen.step_source)
    }

    pub fn infer(
        exercise: &Exercise,
        searches: &[Ruled],
        answers_right: bool,
        step_source: StepSource,
    ) -> Self {
        if exercise.mode == StepMode::Legal {
            return Self::ANY;
        }
        let counting = exercise.finds == Finds::All;
        let tries = tries::are_made(searches, answers_right);
        // Tries in the last row do not count: a solver may place only what it is going to refuse.
        let reaches_last_row = |&(search, rules): &Ruled| {
            let mut attacked = Vec::new();
            if tries {
                search.each_attacked(rules, |index, _| attacked.push(index));
            }
            let is_kept_there = |(index, placed): (usize, &Placement)| {
                placed.square.row == search.size - 1 && attacked.binary_search(&index).is_err()
            };
            search.size > 1 && search.placements.iter().enumerate().any(is_kept_there)
        };
        Self {
            tries,
            any_order: counting && searches.iter().any(|(search, _)| goes_leftwards(search)),
            repeats: false,
            // Probes see a piece only when the search goes on from it.
            last_row_unplaced: (counting || step_source == StepSource::Probes)
                && !searches.iter().any(reaches_last_row),
            mirror: counting && exercise.puzzle.mirror,
            prunes: answers_right && exercise.mode == StepMode::Equivalent,
            breadth_first: is_breadth_first(searches),
        }
    }
}

fn goes_leftwards(search: &Search) -> bool {
    let mut board: Vec<Square> = Vec::new();
    search.sound().iter().any(|placement| {
        let square = placement.square;
        let leftwards = board.get(square.row as usize).is_some_and(|left| left.col > square.col);
        board.truncate(square.row as usize);
        board.push(square);
        leftwards
    })
}

/// The rows never go back up, and some row is filled under more than one board.
fn is_breadth_first(searches: &[Ruled]) -> bool {
    let keeps_down =
        |(search, _): &Ruled| search.placements.is_sorted_by_key(|placed| placed.square.row);
    let overfills = |(search, _): &Ruled| {
        let mut rows = search.placements.chunk_by(|a, b| a.square.row == b.square.row);
        rows.any(|row| row[0].square.row > 0 && row.len() as i32 > search.size)
    };
    searches.iter().all(keeps_down) && searches.iter().any(overfills)
}
