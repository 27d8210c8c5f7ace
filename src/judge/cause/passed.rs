//! Why a safe square was passed over.

use super::depth;
use super::scene::{Attempt, Scene};
use crate::course::Finds;
use crate::judge::Deviation;
use crate::model::cause::{Cause, CauseKind};
use crate::model::closeup::{CallKind, Role, Spot, TestKind};
use crate::model::trace::Square;
use crate::puzzle::queens;

pub fn causes(scene: &Scene, wrong: &Deviation) -> Vec<Cause> {
    let is_here = |attempt: &&Attempt| attempt.board.as_ref() == Some(&wrong.board);
    let turns: Vec<&Attempt> = scene.attempts.iter().filter(is_here).collect();
    match turns.iter().find(|attempt| attempt.square == Some(wrong.square)) {
        // A square that waits on a stack was not refused, and the close-up does not follow it there.
        Some(attempt)
            if attempt.placed.is_none()
                && !scene.line.spots.iter().any(Spot::recurses)
                && !scene.changes(attempt).is_empty() =>
        {
            Vec::new()
        }
        Some(attempt) if scene.is_refused(attempt) => refused(scene, attempt, wrong),
        Some(attempt) => vec![gives(scene, attempt)],
        None if turns.is_empty() => {
            turned_back(scene, wrong).unwrap_or_else(|| depth::never_entered(scene, wrong))
        }
        // The turns of a loop that stands in for the recursion are no columns.
        None if matches!(
            scene.line.spot(turns[0].events.start).role,
            Role::Turn { is_while: true, .. }
        ) && !scene.line.spots.iter().any(Spot::recurses) =>
        {
            Vec::new()
        }
        None => not_come_to(scene, &turns, wrong.square),
    }
}

/// A callee may check the square that it was called for, and refuse it.
fn turned_back(scene: &Scene, wrong: &Deviation) -> Option<Vec<Cause>> {
    let (&square, above) = wrong.board.split_last()?;
    let placer = scene.placer(square, wrong.step).filter(|placer| placer.deeper.is_none())?;
    let (line, events) = (&scene.line, placer.placed?.1..placer.events.end);
    let test = line.last(events, |spot| spot.is_test(TestKind::Gate))?;
    Some(refused_by(scene, placer, test, &Deviation { board: above.to_vec(), square, ..*wrong }))
}

/// The values that an attempt's loop takes.
pub fn gives(scene: &Scene, attempt: &Attempt) -> Cause {
    let values =
        scene.siblings(attempt).into_iter().map(|turn| scene.line.value(turn.events.start));
    scene.cause(CauseKind::LoopGives, attempt.events.start).with(values.collect::<Vec<_>>())
}

fn refused(scene: &Scene, attempt: &Attempt, wrong: &Deviation) -> Vec<Cause> {
    let (line, square) = (&scene.line, wrong.square);
    let on_depth = line.last(scene.check(attempt), |spot| spot.is_test(TestKind::Depth));
    let Some(test) = scene.decisive(attempt) else {
        return on_depth
            .map(|at| scene.valued(CauseKind::Refuses, at).on(square))
            .into_iter()
            .collect();
    };
    // The check was passed, and a test of the depth then kept the search from going on.
    if let Some(at) = on_depth.filter(|at| *at > test) {
        return vec![scene.valued(CauseKind::Decides, at).on(square)];
    }
    refused_by(scene, attempt, test, wrong)
}

fn refused_by(scene: &Scene, attempt: &Attempt, test: usize, wrong: &Deviation) -> Vec<Cause> {
    let (line, square) = (&scene.line, wrong.square);
    let refusal = scene.valued(CauseKind::Refuses, test).on(square);
    let reads = scene.reads_of(test);
    let writes: Vec<usize> = reads.iter().filter_map(|read| scene.writer(*read)).collect();
    if let Some(stale) = writes.iter().find_map(|write| scene.left_behind(*write, test)) {
        return stale.into_iter().chain([refusal]).collect();
    }

    let mut causes = concluded(scene, attempt, test, square);
    if causes.is_empty() {
        causes.extend(long_scan(scene, attempt, test, wrong));
    }
    causes.push(refusal);
    let feeder = reads.iter().chain([&test]).find_map(|at| line.feeder(*at, attempt.events.start));
    causes.extend(feeder.map(|at| scene.valued(CauseKind::Feeds, at).on(square)));
    // A write made as a piece left is likelier to be wrong than one made for a piece that stands.
    let by = |write: usize| scene.owner(write).map(|owner| &scene.attempts[owner]);
    let write = writes.iter().max_by_key(|write| {
        by(**write).map(|owner| (owner.events.end <= test, owner.events != attempt.events))
    });
    let whole_list = || {
        let is_read = |list: &str| reads.iter().any(|read| line.spot(*read).list == list);
        line.last(0..test, |spot| matches!(spot.role, Role::Write { .. }) && is_read(&spot.list))
    };
    match write.and_then(|write| Some((*write, by(*write)?.square?))) {
        Some((write, piece))
            if by(write).is_some_and(|owner| owner.events.end <= test) && !scene.is_slot(write) =>
        {
            causes.insert(0, scene.cause(CauseKind::KeptMark, write).by(piece));
        }
        Some((write, piece)) => causes.push(scene.cause(CauseKind::MadeSo, write).by(piece)),
        None => causes.extend(whole_list().map(|at| scene.cause(CauseKind::MakesList, at))),
    }
    causes
}

/// A scan that goes on past the pieces that stand.
fn long_scan(scene: &Scene, attempt: &Attempt, test: usize, wrong: &Deviation) -> Option<Cause> {
    let line = &scene.line;
    let scans = scene.scans(attempt.events.start..test);
    let scan = scans.into_iter().rfind(|scan| scan.looped.holds(line.spot(test)))?;
    let reads = scene.reads_of(test);
    let is_grid =
        reads.iter().any(|read| matches!(line.spot(*read).role, Role::Read { row: Some(_) }));
    let is_own = |write: usize| write > attempt.events.start;
    let reads_itself =
        !reads.is_empty() && reads.iter().all(|read| scene.writer(*read).is_some_and(is_own));
    let is_own_row = scan.turns.len() == wrong.board.len() + 1 && !is_grid;
    let has_gone_down = scene.changes(attempt).first().is_some_and(|change| *change < test);
    let kind = match () {
        () if has_gone_down && (reads_itself || (reads.is_empty() && is_own_row)) => {
            CauseKind::SelfCompare
        }
        () if scan.turns.len() > wrong.board.len() && !is_grid => CauseKind::LongScan,
        () => return None,
    };
    Some(
        Cause::new(kind, scan.shown())
            .on(wrong.square)
            .with([scan.turns.len() as i32, wrong.board.len() as i32]),
    )
}

/// Where no test broke the check off, a helper's last word or a flag's first value refused.
fn concluded(scene: &Scene, attempt: &Attempt, test: usize, square: Square) -> Vec<Cause> {
    let (line, check) = (&scene.line, attempt.events.clone());
    let Some(relay) = line.last(test..check.end, |spot| spot.is_test(TestKind::Relay)) else {
        return Vec::new();
    };
    let gives = |spot: &Spot| match spot.role {
        Role::Return { is_literal, in_search } => is_literal && !in_search,
        Role::Write { is_literal, .. } => is_literal && line.spot(relay).reads.contains(&spot.name),
        _ => false,
    };
    let Some(verdict) = line.last(check.start..relay, gives) else { return Vec::new() };
    let follows_at_once = verdict > test
        && line.each(test + 1..verdict, |spot| !matches!(spot.role, Role::Write { .. })).is_empty();
    let has_left_loop = line
        .loop_of(line.spot(test))
        .is_some_and(|looped| !looped.chooses() && !looped.holds(line.spot(verdict)));
    if follows_at_once && !has_left_loop {
        return Vec::new();
    }
    vec![
        scene.cause(CauseKind::Concludes, verdict).on(square),
        scene.valued(CauseKind::Refuses, relay).on(square),
    ]
}

fn not_come_to(scene: &Scene, turns: &[&Attempt], square: Square) -> Vec<Cause> {
    let (line, last) = (&scene.line, turns[turns.len() - 1]);
    let (looped, frame) = (line.spot(last.events.start), line.frame(last.events.start));
    let leaves = |at: &usize| match line.spot(*at).role {
        Role::Break => line.loop_of(line.spot(*at)).is_some_and(|own| own.span == looped.span),
        Role::Return { .. } => true,
        _ => false,
    };
    let exit = last.events.clone().rfind(|at| line.frame(*at) == frame && leaves(at));
    let is_ahead = last.square.is_none_or(|reached| reached.col < square.col);
    let Some(exit) = exit.filter(|_| is_ahead) else {
        let since = last.holder.map_or(0, |holder| line.scopes[holder].events.start);
        let feeder = line
            .feeder(turns[0].events.start, since)
            .map(|at| scene.valued(CauseKind::Feeds, at).on(square));
        let kind = if last.square.is_some() { CauseKind::LoopSkips } else { CauseKind::LoopGives };
        let skips = Cause { kind, ..gives(scene, last).on(square) };
        return if last.square.is_some() {
            [skips].into_iter().chain(feeder).collect()
        } else {
            feeder.into_iter().chain([skips]).collect()
        };
    };

    let is_refusal = scene.is_refused(last)
        && last.square.is_some_and(|at| {
            queens::attack(last.board.as_deref().unwrap_or_default(), at, scene.lines()).is_some()
        });
    let kind = if is_refusal { CauseKind::LeftOnRefusal } else { CauseKind::LeftLoop };
    let left = scene.cause(kind, exit).on(square).by(last.square);
    // A return that hands on a success is right, and whatever claimed the success is not.
    let is_result =
        |spot: &Spot| matches!(spot.role, Role::Result { kind: CallKind::Recurses, .. });
    let told =
        line.last(last.events.start..exit, is_result).filter(|result| line.value(*result) != 0);
    let claim = told.and_then(|result| {
        line.last(last.events.start..result, |spot| {
            matches!(spot.role, Role::Return { in_search: true, .. })
        })
    });
    let test = line
        .last(last.events.start..exit, |spot| matches!(spot.role, Role::Test { .. }))
        .filter(|at| line.frame(*at) == frame);
    let why = claim
        .map(|at| scene.valued(CauseKind::Returns, at))
        .or(test.zip(last.square).map(|(at, on)| scene.valued(CauseKind::Decides, at).on(on)));
    let mut causes: Vec<Cause> = [left].into_iter().chain(why).collect();
    if claim.is_some() && scene.judgement.exercise.finds == Finds::First {
        causes.reverse();
        causes.splice(0..0, depth::base_case_early(scene));
    }
    causes
}
