//! Why a run crashed, or never ended.

use super::depth;
use super::scene::Scene;
use super::timeline::Scope;
use crate::model::cause::{Cause, CauseKind};
use crate::model::closeup::{Role, Spot};
use crate::model::observation::{Crash, CrashKind};

pub fn crashed(scene: &Scene, crash: &Crash) -> Vec<Cause> {
    let line = &scene.line;
    let mut causes = Vec::from_iter(depth::base_case_missed(scene));
    if crash.kind == CrashKind::Recursion {
        causes.extend(
            line.last(line.all(), Spot::recurses).map(|at| scene.cause(CauseKind::Endless, at)),
        );
        return causes;
    }
    // Compiled code may leave no line behind. The last thing that it did stands in.
    let last_seen = line.all().last().map(|at| line.spot(at).shown.place.line);
    let Some(at_line) = crash.lines.last().copied().or(last_seen) else { return causes };
    let is_item =
        |spot: &Spot| matches!(spot.role, Role::Read { .. } | Role::Mark { .. } | Role::Row);
    let item =
        line.last(line.all(), is_item).filter(|at| line.spot(*at).shown.place.line == at_line);
    let Some((item, (index, length))) =
        item.zip(crash.bounds).filter(|(item, (index, _))| line.value(*item) == *index)
    else {
        causes.push(Cause::new(CauseKind::Crashes, &super::whole_line(at_line)));
        let in_scan =
            line.all().last().and_then(|last| line.round(last).next()).filter(|scope| {
                matches!(line.opener(*scope).role, Role::Turn { chooses: false, .. })
            });
        causes.extend(
            in_scan
                .map(|scope| scene.valued(CauseKind::LoopGives, line.scopes[scope].events.start)),
        );
        // Clearing a mark that is not there is a crash in some languages.
        let attempt = item.and_then(|item| Some((item, &scene.attempts[scene.owner(item)?])));
        let set = attempt.and_then(|(item, attempt)| {
            scene
                .changes(attempt)
                .into_iter()
                .find(|at| *at < item && line.spot(*at).list == line.spot(item).list)
                .zip(attempt.square)
        });
        causes.extend(set.map(|(at, piece)| scene.cause(CauseKind::MadeSo, at).by(piece)));
        return causes;
    };

    let kind = if is_diagonal(scene, item) { CauseKind::BadDiagonal } else { CauseKind::BadIndex };
    causes.push(scene.cause(kind, item).with([index, length]));
    let spot = line.spot(item);
    let is_its_loop = |scope: &usize| {
        matches!(line.opener(*scope).role, Role::Turn { .. })
            && spot.reads.contains(&line.opener(*scope).name)
    };
    let turn = line.round(item).find(is_its_loop).map(|scope| line.scopes[scope].events.start);
    let size = scene.judged.case.size;
    let is_at_fault = |turn: &usize| match line.spot(*turn).chooses() {
        true => line.value(*turn) >= size && length >= size,
        false => line.value(*turn) == index,
    };
    let past_the_edge = turn.filter(is_at_fault);
    causes.extend(past_the_edge.map(|at| scene.valued(CauseKind::LoopGives, at)));
    let guards = |other: &Spot| {
        matches!(other.role, Role::Test { .. })
            && other.reads.iter().any(|name| spot.reads.contains(name))
    };
    let in_scan = line
        .round(item)
        .next()
        .filter(|scope| matches!(line.opener(*scope).role, Role::Turn { chooses: false, .. }));
    let guard = in_scan.and_then(|scope| line.last(line.scopes[scope].events.start..item, guards));
    let square = scene.owner(item).and_then(|owner| scene.attempts[owner].square);
    causes.extend(
        guard.zip(square).map(|(at, square)| scene.valued(CauseKind::Decides, at).on(square)),
    );
    causes.extend(depth::start(scene).filter(|_| length == scene.judged.case.size));
    let makes = |other: &Spot| {
        matches!(other.role, Role::Write { updates: false, .. }) && other.list == spot.list
    };
    causes.extend(line.last(0..item, makes).map(|at| scene.cause(CauseKind::MakesList, at)));
    causes
}

/// Whether an index is made of the column and another variable.
fn is_diagonal(scene: &Scene, item: usize) -> bool {
    let line = &scene.line;
    let Some(attempt) = scene.owner(item).map(|owner| &scene.attempts[owner]) else { return false };
    let made = line.feeder(item, attempt.events.start).unwrap_or(item);
    let (reads, column) = (&line.spot(made).reads, &line.spot(attempt.events.start).name);
    let is_flat =
        matches!(line.spot(item).role, Role::Read { row: None } | Role::Mark { row: None });
    is_flat
        && scene.lines().len() > 1
        && reads.contains(column)
        && reads.iter().any(|name| name != column && name != "as" && name != "usize")
}

/// The loop that was still turning when the close-up had seen enough.
pub fn endless(scene: &Scene) -> Option<Cause> {
    const SURELY_STUCK: usize = 1000;
    let line = &scene.line;
    let is_stuck = |scope: &usize| {
        let is_alike = |other: &&Scope| {
            other.parent == line.scopes[*scope].parent
                && line.id(other.events.start) == line.id(line.scopes[*scope].events.start)
        };
        line.scopes.iter().filter(is_alike).count() > SURELY_STUCK
    };
    let mut latest = line
        .all()
        .rev()
        .take(SURELY_STUCK / 10)
        .filter(|at| matches!(line.spot(*at).role, Role::Turn { .. }));
    let scope = latest.find_map(|turn| line.round(turn).find(is_stuck))?;
    Some(scene.cause(CauseKind::Endless, line.scopes[scope].events.start))
}
