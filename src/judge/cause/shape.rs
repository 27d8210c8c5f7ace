//! Faults in how a whole solver is laid out, which show whatever its first wrong step is.

use super::scene::{Attempt, Scene};
use crate::model::cause::{Cause, CauseKind};
use crate::model::closeup::{CallKind, Event, Role, Spot, TestKind};
use crate::model::observation::Oddity;

pub fn causes(scene: &Scene) -> Vec<Cause> {
    let any_row = any_row(scene).filter(|_| scene.judgement.exercise.puzzle.board);
    [fixed_input(scene), shared_rows(scene), any_row, no_recursion(scene)]
        .into_iter()
        .flatten()
        .collect()
}

/// The number that stands in for the input.
fn fixed_input(scene: &Scene) -> Option<Cause> {
    const SMALLEST_BOARD: i32 = 4;
    let line = &scene.line;
    let is_literal = |spot: &Spot| match spot.role {
        Role::Write { is_literal, updates, .. } => is_literal && !updates,
        Role::Argument { kind, .. } => kind == CallKind::Starts && spot.reads.is_empty(),
        _ => false,
    };
    let first = line
        .each(line.all(), is_literal)
        .into_iter()
        .find(|at| line.value(*at) >= SMALLEST_BOARD)?;
    (scene.judgement.oddity == Some(Oddity::FixedInput))
        .then(|| scene.valued(CauseKind::FixedInput, first))
}

/// A grid that is written and tested, and whose rows are all one list.
fn shared_rows(scene: &Scene) -> Option<Cause> {
    let line = &scene.line;
    let is_used = |made: usize| {
        let on_grid = |spot: &Spot| spot.list == line.spot(made).list;
        let after = made..line.all().end;
        line.first(after.clone(), |spot| {
            on_grid(spot) && matches!(spot.role, Role::Mark { row: Some(_) })
        })
        .is_some()
            && line
                .first(after, |spot| {
                    on_grid(spot) && matches!(spot.role, Role::Read { row: Some(_) })
                })
                .is_some()
    };
    let writes = line.each(line.all(), |spot| matches!(spot.role, Role::Write { .. }));
    let made =
        writes.into_iter().find(|at| line.value(*at) == Event::SHARED_ROWS && is_used(*at))?;
    Some(scene.cause(CauseKind::SharedRows, made))
}

/// A loop over the rows round the loop over the columns, which starts from the top in every call.
fn any_row(scene: &Scene) -> Option<Cause> {
    let line = &scene.line;
    let outer_turn = |attempt: &Attempt| {
        let holder = attempt.holder.filter(|holder| {
            matches!(line.opener(*holder).role, Role::Turn { is_while: false, .. })
        })?;
        Some(line.scopes[holder].events.start)
    };
    let nested = scene.attempts.iter().filter(|attempt| {
        attempt.above.is_some_and(|above| {
            line.frame(scene.attempts[above].events.start) != line.frame(attempt.events.start)
        })
    });
    let first_of = |turn: usize| {
        line.first(line.all(), |spot| std::ptr::eq(spot, line.spot(turn))).unwrap_or(turn)
    };
    let turn = nested.filter_map(outer_turn).find(|turn| {
        first_of(*turn) != *turn && line.frame(first_of(*turn)) != line.frame(*turn)
    })?;
    let top = line.value(first_of(turn));
    let goes_down = line
        .all()
        .any(|at| line.id(at) == line.id(turn) && line.value(at) == top.saturating_add(1));
    let starts_over = line.value(turn) == top;
    ((0..=1).contains(&top) && goes_down && starts_over && scene.judgement.exercise.puzzle.board)
        .then(|| scene.cause(CauseKind::AnyRow, turn))
}

/// A function that is written as a search, tries one row, and never calls itself.
fn no_recursion(scene: &Scene) -> Option<Cause> {
    let (line, size) = (&scene.line, scene.judged.case.size as usize);
    let may_go_on =
        |spot: &Spot| spot.recurses() || matches!(spot.role, Role::Turn { is_while: true, .. });
    if line.spots.iter().any(may_go_on) || size < 2 {
        return None;
    }
    let is_whole_row = |looped: &&Spot| {
        let turns = line.each(line.all(), |spot| std::ptr::eq(spot, *looped));
        let is_called = turns.first().is_some_and(|first| line.frame(*first).is_some());
        let is_if =
            |spot: &Spot| matches!(spot.role, Role::Test { kind, .. } if kind != TestKind::Loop);
        let has_test = line.spots.iter().any(|spot| looped.holds(spot) && is_if(spot));
        let has_base_case = turns.first().is_some_and(|first| {
            let before =
                line.frame(*first).map_or(0, |frame| line.scopes[frame].events.start)..*first;
            line.first(before, |spot| spot.is_test(TestKind::Depth) || spot.is_test(TestKind::Gate))
                .is_some()
        });
        let counts = turns
            .iter()
            .zip(0..)
            .all(|(at, count)| line.value(*at) == line.value(turns[0]).saturating_add(count));
        turns.len() == size
            && counts
            && has_test
            && (looped.chooses() || (is_called && has_base_case))
    };
    let looped = line
        .spots
        .iter()
        .filter(|spot| matches!(spot.role, Role::Turn { .. }))
        .find(is_whole_row)?;
    let stays_on_top = scene.judged.search.placements.iter().all(|placed| placed.square.row == 0);
    (stays_on_top && scene.judgement.cases.iter().any(|judged| !judged.answer_is_right()))
        .then(|| Cause::new(CauseKind::NoRecursion, &looped.shown))
}
