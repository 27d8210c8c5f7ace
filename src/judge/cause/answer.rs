//! Where a wrong answer is made, when the search is right.

use super::depth;
use super::scene::Scene;
use crate::course::Finds;
use crate::model::answer::Answer;
use crate::model::cause::{Cause, CauseKind};
use crate::model::closeup::{CallKind, Event, Role, Spot, TestKind};

pub fn causes(scene: &Scene) -> Vec<Cause> {
    let line = &scene.line;
    let mut causes = Vec::from_iter(
        depth::base_case_missed(scene)
            .or_else(|| depth::base_case_early(scene))
            .or_else(|| depth::base_case_amiss(scene)),
    );
    causes.extend(depth::start(scene).filter(|_| !causes.is_empty()));
    match scene.judged.case.answer {
        Answer::Number(wanted) if scene.judged.seen.answer() != Some(&Answer::None) => {
            causes.extend(counting(scene, wanted))
        }
        Answer::Number(_) => {}
        _ => causes.extend(listing(scene)),
    }
    let gives =
        line.last(line.all(), |spot| matches!(spot.role, Role::Return { .. } | Role::Output));
    let gives = gives.map(|at| scene.cause(CauseKind::Gives, at));
    let is_plain = |cause: &Cause| !cause.at.code.contains(['+', '-', '*', '/']);
    // Arithmetic at the very end is the likelier fault than a count that shows nothing odd.
    let at = causes
        .iter()
        .position(|cause| cause.kind == CauseKind::Counts)
        .filter(|_| !gives.as_ref().is_none_or(is_plain));
    causes.splice(at.map_or(causes.len()..causes.len(), |at| at..at), gives);
    causes
}

/// Whether a variable plays no part in steering the search.
fn is_tally(scene: &Scene, write: &Spot) -> bool {
    let steers = |spot: &Spot| {
        matches!(spot.role, Role::Test { .. } | Role::Read { .. } | Role::Mark { .. } | Role::Head)
            && spot.reads.contains(&write.name)
    };
    !scene.line.spots.iter().any(steers)
}

fn counting(scene: &Scene, wanted: i64) -> Vec<Cause> {
    let line = &scene.line;
    let runs = |spot: &Spot| line.each(line.all(), |other| std::ptr::eq(other, spot));
    let mut causes = Vec::from_iter(overwritten(scene));

    let is_counter = |spot: &&Spot| match spot.role {
        Role::Write { updates, .. } => updates && is_tally(scene, spot),
        Role::Mark { row: None } => spot.reads.is_empty(),
        _ => false,
    };
    let counters: Vec<&Spot> = line.spots.iter().filter(is_counter).collect();
    let is_dropped = |at: &usize| {
        matches!(line.spot(*at).role, Role::Result { kind: CallKind::Recurses, is_dropped: true })
            && line.value(*at) > 0
    };
    let dropped =
        line.all().find(is_dropped).filter(|_| scene.judgement.exercise.finds == Finds::All);
    causes.extend(dropped.map(|at| scene.cause(CauseKind::Dropped, at)));

    let starts = |spot: &Spot| {
        matches!(spot.role, Role::Write { is_literal: true, updates: false, .. })
            && counters.iter().any(|counter| counter.name == spot.name)
    };
    let started = line.each(line.all(), starts);
    let is_again = |at: &&usize| {
        scene.owner(**at).is_some()
            && runs(line.spot(**at)).len() > 1
            && !counters
                .iter()
                .any(|counter| matches!(counter.role, Role::Write { from_search: true, .. }))
    };
    let odd_start =
        started.iter().find(|at| line.value(**at) != 0).or(started.iter().find(is_again));
    causes.extend(odd_start.map(|at| scene.valued(CauseKind::StartsCount, *at)));

    let first_depth_line = line
        .first(line.all(), |spot| spot.is_test(TestKind::Depth))
        .map_or(0, |at| line.spot(at).shown.place.line);
    let is_base =
        |spot: &Spot| matches!(spot.role, Role::Return { is_literal: true, in_search: true });
    let sums = counters
        .iter()
        .any(|counter| matches!(counter.role, Role::Write { from_search: true, .. }))
        || counters.is_empty();
    let held = line.all().find(|at| {
        line.spot(*at).is_test(TestKind::Depth)
            && line.value(*at) != 0
            && line.spot(*at).shown.place.line == first_depth_line
    });
    let base = line
        .first(held.unwrap_or(0)..line.all().end, is_base)
        .filter(|at| sums && line.value(*at) != 1 && scene.judgement.exercise.finds == Finds::All);
    causes.extend(base.map(|at| scene.valued(CauseKind::Returns, at)));

    let mut innocent = Vec::new();
    for counter in counters {
        let runs = runs(counter);
        let adds_one = matches!(counter.role, Role::Write { is_literal: true, .. })
            && runs.iter().all(|at| [1, Event::OTHER].contains(&line.value(*at)))
            && counter.shown.code.contains('+');
        let kind = if runs.is_empty() { CauseKind::NeverRuns } else { CauseKind::Counts };
        let cause = Cause::new(kind, &counter.shown).with([runs.len() as i32]);
        if adds_one && runs.len() as i64 == wanted { &mut innocent } else { &mut causes }
            .push(cause);
    }
    let last_full = scene.attempts.iter().rfind(|attempt| {
        attempt.placed.is_some()
            && attempt.square.is_some_and(|square| square.row == scene.judged.case.size - 1)
    });
    let base_case = last_full.and_then(|attempt| {
        Some((
            line.last(attempt.events.clone(), |spot| spot.is_test(TestKind::Depth))?,
            attempt.square?,
        ))
    });
    if innocent.is_empty() {
        causes
            .extend(base_case.map(|(at, square)| scene.valued(CauseKind::Decides, at).on(square)));
    }
    causes
}

/// A count that is replaced where it should be added to: nothing reads it before the next write.
fn overwritten(scene: &Scene) -> Option<Cause> {
    let line = &scene.line;
    let given = match scene.judged.seen.answer() {
        Some(Answer::Number(number)) => *number,
        _ => return None,
    };
    let is_read_in_search = |write: &Spot| {
        let looped = line.loop_of(write);
        let is_near = |spot: &Spot| looped.is_none_or(|looped| looped.holds(spot));
        let uses = |spot: &Spot| {
            !matches!(
                spot.role,
                Role::Return { .. } | Role::Output | Role::Turn { .. } | Role::Head
            ) && spot.reads.contains(&write.name)
        };
        line.spots.iter().any(|spot| is_near(spot) && uses(spot))
    };
    let is_given = |write: &Spot| {
        line.spots.iter().any(|spot| {
            matches!(spot.role, Role::Return { .. } | Role::Output)
                && spot.shown.code.contains(&write.name)
        })
    };
    let replaces = |spot: &Spot| {
        matches!(spot.role, Role::Write { updates: false, is_literal, from_search } if is_literal || from_search)
            && !is_read_in_search(spot)
            && is_given(spot)
    };
    let writes: Vec<usize> = line
        .each(line.all(), replaces)
        .into_iter()
        .filter(|at| scene.owner(*at).is_some())
        .collect();
    let loses = |(index, at): (usize, &usize)| {
        let is_literal = matches!(line.spot(*at).role, Role::Write { is_literal: true, .. });
        let is_same = |before: &&usize| {
            line.id(**before) == line.id(*at)
                && (is_literal || line.frame(**before) == line.frame(*at))
        };
        let old = line.value(*writes[..index].iter().rfind(is_same)?);
        (old > 0 && old != Event::OTHER && (!is_literal || given == i64::from(old)))
            .then(|| scene.cause(CauseKind::Overwritten, *at).with([old, line.value(*at)]))
    };
    writes.iter().enumerate().find_map(loses)
}

/// The writes to a list that the answer is made from.
fn listing(scene: &Scene) -> Vec<Cause> {
    let line = &scene.line;
    let Some(last) =
        line.last(line.all(), |spot| matches!(spot.role, Role::Return { .. } | Role::Output))
    else {
        return Vec::new();
    };
    let is_given = |spot: &Spot| {
        matches!(spot.role, Role::Mark { .. } | Role::Push | Role::Pop)
            && line
                .spots
                .iter()
                .any(|other| other.list == spot.list && line.spot(last).reads.contains(&other.name))
    };
    let write = line.last(0..last, is_given);
    let piece = write.and_then(|at| scene.attempts[scene.owner(at)?].square);
    let made = write.zip(piece).map(|(at, piece)| scene.cause(CauseKind::MadeSo, at).by(piece));
    let returned = line
        .last(0..last, |spot| matches!(spot.role, Role::Return { in_search: true, .. }))
        .filter(|at| (line.value(*at) == 0) != (scene.judged.case.answer == Answer::None));
    returned.map(|at| scene.valued(CauseKind::Returns, at)).into_iter().chain(made).collect()
}
