//! Faults in going deeper and in stopping: the base case, the recursive call and its result.

use std::ops::Range;

use super::scene::Scene;
use crate::judge::Deviation;
use crate::model::cause::{Cause, CauseKind};
use crate::model::closeup::{CallKind, Event, Role, Spot, TestKind};
use crate::model::trace::Square;

fn is_depth_test(spot: &Spot) -> bool {
    spot.is_test(TestKind::Depth)
}

/// Why no square at all was tried under the pieces that stand.
pub fn never_entered(scene: &Scene, wrong: &Deviation) -> Vec<Cause> {
    let line = &scene.line;
    let under = match wrong.board.last() {
        Some(piece) => scene
            .placer(*piece, wrong.step)
            .and_then(|placer| Some(placer.placed?.1..placer.events.end)),
        None => Some(line.all()),
    };
    let Some(under) = under else { return Vec::new() };
    let is_search =
        |spot: &Spot| matches!(spot.role, Role::Call(CallKind::Recurses | CallKind::Starts));
    let call = line.first(under.clone(), is_search);
    let recurses = line.spots.iter().any(Spot::recurses);
    if !recurses || (call.is_none() && !wrong.board.is_empty()) {
        let decided = line.first(under, |spot| matches!(spot.role, Role::Test { .. }));
        let cause = |(at, piece): (usize, &Square)| scene.cause(CauseKind::NoCall, at).by(*piece);
        return Vec::from_iter(decided.zip(wrong.board.last()).filter(|_| recurses).map(cause));
    }
    // The call that starts a search is not seen where it is written inside a macro.
    let called = call.and_then(|call| line.round(call).next());
    let inside = called.map_or(under, |scope| line.scopes[scope].events.clone());
    if let Some(head) = line.first(inside.clone(), |spot| scene.is_choosing(spot)) {
        let feeder = line
            .feeder(head, inside.start)
            .map(|at| scene.valued(CauseKind::Feeds, at).on(wrong.square));
        let skips = scene.cause(CauseKind::LoopSkips, head).on(wrong.square);
        return [feeder, Some(skips), call.map(|at| scene.cause(CauseKind::GoesOn, at))]
            .into_iter()
            .flatten()
            .collect();
    }
    let rows = [wrong.board.len() as i32, scene.judged.case.size];
    let ended = line
        .last(inside.clone(), is_depth_test)
        .or(line.last(inside, |spot| matches!(spot.role, Role::Test { .. })));

    let base = ended.map(|at| scene.cause(CauseKind::BaseCaseEarly, at).with(rows));
    base.into_iter().chain(start(scene)).collect()
}

/// The call that starts the search, where it gives the row as a number other than 0.
pub fn start(scene: &Scene) -> Option<Cause> {
    let line = &scene.line;
    let is_under_a_piece =
        |at: &usize| scene.owner(*at).is_some_and(|owner| scene.attempts[owner].placed.is_some());
    let is_row = |spot: &Spot| {
        matches!(spot.role, Role::Argument { kind: CallKind::Starts, .. })
            && spot.reads.is_empty()
            && is_tested(scene, spot)
    };
    line.first(line.all(), is_row)
        .filter(|at| line.value(*at) != 0 && !is_under_a_piece(at))
        .map(|at| scene.valued(CauseKind::Starts, at))
}

fn is_tested(scene: &Scene, argument: &Spot) -> bool {
    scene.line.spots.iter().any(|spot| is_depth_test(spot) && spot.reads.contains(&argument.name))
}

/// A recursive call that does not move the row on by one.
pub fn odd_step(scene: &Scene, until: usize) -> Option<Cause> {
    let line = &scene.line;
    let is_argument = |spot: &Spot| matches!(spot.role, Role::Argument { is_sum: true, .. });
    let mut steps = Vec::new();
    for at in line.each(0..until, |spot| {
        matches!(spot.role, Role::Argument { kind: CallKind::Recurses, is_sum: true })
            && is_tested(scene, spot)
    }) {
        let caller = line
            .frame(at)
            .and_then(|call| line.scopes[call].events.start.checked_sub(1))
            .and_then(|before| line.frame(before));
        let name = &line.spot(at).name;
        let given = caller.and_then(|caller| {
            line.first(line.scopes[caller].events.start..at, |spot| {
                is_argument(spot) && spot.name == *name
            })
        });
        let (from, to) = (line.value(given.unwrap_or(at)), line.value(at));
        steps.extend(
            given
                .filter(|_| from > Event::SHARED_ROWS && to > Event::SHARED_ROWS)
                .map(|_| (at, from, to)),
        );
    }
    let is_steady =
        |name: &str| steps.iter().all(|(at, from, to)| line.spot(*at).name != name || from == to);
    let jumps = steps.iter().find(|(at, from, to)| {
        (from.abs_diff(*to) != 1 || *to < 0) && !is_steady(&line.spot(*at).name)
    });
    // Where every argument that the base case tests stands still, the row may be a list's length.
    let changes = |spot: &Spot| {
        matches!(
            spot.role,
            Role::Push
                | Role::Mark { .. }
                | Role::Write { updates: true, .. }
                | Role::Argument { is_sum: false, .. }
        )
    };
    let is_still = steps.iter().all(|(_, from, to)| from == to)
        && !line.spots.iter().any(|spot| changes(spot) && is_tested(scene, spot))
        && !line.spots.iter().any(|spot| {
            is_depth_test(spot)
                && spot.reads.iter().any(|name| ["len", "size", "length"].contains(&name.as_str()))
        });
    let is_worked_out = |at: usize| {
        matches!(line.spot(at).role, Role::Write { .. })
            && is_tested(scene, line.spot(at))
            && scene.owner(at).is_some()
    };
    let is_still = is_still && !line.all().any(is_worked_out);
    let &(at, from, to) = jumps.or(steps.first().filter(|_| is_still))?;
    Some(scene.cause(CauseKind::OddStep, at).with([from, to]))
}

/// The base case, where the search goes on to another row although the board is full.
pub fn base_case_missed(scene: &Scene) -> Option<Cause> {
    let last_row = scene.judged.case.size - 1;
    let mut full = scene
        .attempts
        .iter()
        .filter(|attempt| attempt.square.is_some_and(|square| square.row == last_row));
    let under = full.find_map(|attempt| Some(attempt.placed?.1..attempt.deeper?))?;
    let before = scene
        .owner(under.start.checked_sub(1)?)
        .map(|owner| scene.attempts[owner].events.start..under.start);
    let test = scene
        .line
        .last(under, is_depth_test)
        .or_else(|| scene.line.last(before?, is_depth_test))?;
    Some(scene.valued(CauseKind::BaseCaseMissed, test))
}

/// The base case, where no square of the last row is ever tried.
pub fn base_case_early(scene: &Scene) -> Option<Cause> {
    let size = scene.judged.case.size;
    let in_row = |row: i32| {
        scene.attempts.iter().filter(move |attempt| {
            attempt.board.as_ref().is_some_and(|board| board.len() as i32 == row)
        })
    };
    let lowest = in_row(size - 2)
        .find(|attempt| attempt.placed.is_some())
        .filter(|_| in_row(size - 1).next().is_none())?;
    let test = scene.line.last(lowest.events.clone(), is_depth_test)?;
    Some(scene.cause(CauseKind::BaseCaseEarly, test).with([size - 1, size]))
}

/// The base case, by what it gave alone: it never held, or it held before the last row was filled.
pub fn base_case_amiss(scene: &Scene) -> Option<Cause> {
    let (line, size) = (&scene.line, scene.judged.case.size);
    let tests = line.each(line.all(), is_depth_test);
    let deepest = scene.judged.search.placements.iter().map(|placed| placed.square.row).max()?;
    match tests.iter().find(|at| line.value(**at) != 0) {
        None if deepest == size - 1 => {
            Some(scene.valued(CauseKind::BaseCaseMissed, *tests.last()?))
        }
        Some(held) if deepest == size - 2 && scene.attempts.is_empty() => {
            Some(scene.cause(CauseKind::BaseCaseEarly, *held).with([size - 1, size]))
        }
        _ => None,
    }
}

/// Why the search went on from its first solution. `after` is what happened between the two.
pub fn went_on(scene: &Scene, after: Range<usize>) -> Vec<Cause> {
    let line = &scene.line;
    let mut causes = Vec::from_iter(base_case_missed(scene));
    let results = line.each(after.clone(), |spot| {
        matches!(spot.role, Role::Result { kind: CallKind::Recurses, .. })
    });
    let is_dropped =
        |at: &&usize| matches!(line.spot(**at).role, Role::Result { is_dropped: true, .. });
    causes.extend(results.iter().find(is_dropped).map(|at| scene.cause(CauseKind::Dropped, *at)));
    // The news of the solution is lost at the first return that gives nothing.
    let returns =
        line.each(after.clone(), |spot| matches!(spot.role, Role::Return { in_search: true, .. }));
    let lost = returns
        .iter()
        .find(|at| line.value(**at) == 0)
        .filter(|at| results.first().is_none_or(|first| *at < first) || results.len() < 2);
    let lost = lost.map(|at| scene.valued(CauseKind::Returns, *at));
    let test = results.first().and_then(|result| {
        line.first(*result..after.end, |spot| matches!(spot.role, Role::Test { .. }))
    });
    let tested = test
        .zip(scene.judged.tree.kept.last())
        .map(|(at, piece)| scene.valued(CauseKind::Decides, at).on(*piece));
    let was_told = results.first().is_some_and(|first| line.value(*first) != 0);
    causes.extend(if was_told { [tested, lost] } else { [lost, tested] }.into_iter().flatten());
    causes
}
