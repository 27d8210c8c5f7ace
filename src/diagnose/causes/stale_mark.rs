//! A change that was made for a piece, and is still there after the piece has left.

use crate::diagnose::facts::{At, Attempt, Facts, Fault};
use crate::model::cause::{Bearing, Cause, Finding};
use crate::model::trace::{Change, Origin, Role, TestKind, TracePoint};

/// A mark that stays shows when the first piece leaves. No more events than this are looked at.
const MOST_EVENTS: usize = 5000;

pub fn detect(facts: &Facts) -> Vec<Cause> {
    if !facts.recurses() || !(facts.fault.is_a_step() || facts.is_wrong_and_unfollowed()) {
        return Vec::new();
    }
    in_whole_state(facts).or_else(|| in_an_item(facts)).unwrap_or_default()
}

/// An item that a test reads, and that a departed piece wrote last.
fn in_an_item(facts: &Facts) -> Option<Vec<Cause>> {
    let tests = match &facts.fault {
        Fault::Refused(refused) => vec![refused.test],
        Fault::Taken(_) | Fault::Misread(_) | Fault::PastSolution { .. } => return None,
        Fault::Stray(wrong) if !wrong.reason.passes_over() => return None,
        _ => facts.timeline.each(0..facts.now.min(MOST_EVENTS), TracePoint::is_gate),
    };
    let mut reads = tests.into_iter().flat_map(|test| facts.reads_of(test));
    reads.find_map(|read| {
        writes_behind(facts, read).into_iter().find_map(|write| left_behind(facts, write, read))
    })
}

/// The last write to the item that is read. If that is a sum, such as a bin's load, the earlier ones count too.
fn writes_behind(facts: &Facts, read: At) -> Vec<At> {
    let (timeline, Some(last)) = (&facts.timeline, facts.writer(read)) else { return Vec::new() };
    let is_sum = matches!(
        timeline.point(last).role,
        Role::Mark { change: Change::Adds | Change::Subtracts, .. }
    );
    if !is_sum || facts.is_by_rows() {
        return vec![last];
    }
    let passages = timeline.passages(timeline.point(last)).into_iter().rev();
    passages.filter(|at| *at <= last && timeline.key(*at) == timeline.key(last)).collect()
}

/// A list or a mask that tests read as a whole.
fn in_whole_state(facts: &Facts) -> Option<Vec<Cause>> {
    let timeline = &facts.timeline;
    let is_watched = |point: &TracePoint| is_state(facts, point) && is_tested(facts, point);
    let watched: Vec<bool> = timeline.points.iter().map(is_watched).collect();
    let changes = (0..facts.now.min(MOST_EVENTS)).filter(|at| watched[timeline.id(*at)]);
    changes.into_iter().find_map(|change| {
        let attempt = facts.owner(change)?;
        let is_push = timeline.point(change).is_push();
        if !is_push && timeline.first(change..attempt.events.end, TracePoint::recurses).is_none() {
            return None;
        }
        // A stack that unwinds is not pieces leaving. The search has to go on after them.
        let next = timeline.first(attempt.events.end..timeline.all().end, TracePoint::chooses)?;
        let until = timeline.first(next..timeline.all().end, TracePoint::checks).unwrap_or(next);
        let list = &timeline.point(change).list;
        let touches =
            |point: &TracePoint| point.list == *list && (point.replaces() || point.is_pop());
        if next > facts.now || timeline.first(attempt.events.end..until, touches).is_some() {
            return None;
        }
        left_behind(facts, change, next)
    })
}

fn is_state(facts: &Facts, point: &TracePoint) -> bool {
    let timeline = &facts.timeline;
    match point.role {
        Role::Push => true,
        // A mask may be kept in a list, at a fixed index.
        Role::Mark { row: None, change: Change::SetsBits } if point.reads.is_empty() => true,
        // A set that is looped over is read as a list is.
        Role::Mark { row: None, .. } => timeline
            .has(|head| matches!(head.role, Role::Head) && head.reads == [point.name.as_str()]),
        Role::Write { source: Origin::Search, .. } => false,
        Role::Write { change: Change::Replaces, source } => {
            source == Origin::Other && carries_over(facts, point)
        }
        Role::Write { .. } => !timeline.has(|turn| turn.is_turn() && turn.name == point.name),
        _ => false,
    }
}

/// Whether a variable that the check has read is then replaced, so that the next turn finds it so.
fn carries_over(facts: &Facts, write: &TracePoint) -> bool {
    let Some(looped) = facts.timeline.loop_of(write) else { return false };
    let near = || facts.timeline.points.iter().filter(|other| looped.holds(other));
    let is_read_before = |test: &TracePoint| {
        test.checks() && test.span.end < write.span.start && test.reads(&write.name)
    };
    near().filter(|other| other.is_write() && other.name == write.name).count() == 1
        && near().any(is_read_before)
}

fn is_tested(facts: &Facts, change: &TracePoint) -> bool {
    let timeline = &facts.timeline;
    let steers = |point: &TracePoint| match point.test_kind() {
        Some(TestKind::Gate | TestKind::Depth) => true,
        Some(TestKind::Loop) => change.is_push(),
        Some(_) => false,
        // A loop over the results, after the search, steers nothing.
        None => {
            matches!(point.role, Role::Head)
                && (point.in_search
                    || timeline.passages(point).into_iter().any(|at| facts.owner(at).is_some()))
        }
    };
    timeline.has(|point| steers(point) && timeline.reads_list(point, &change.list))
}

/// The causes, if `change` was made for a piece that had left by `now`, and was not undone.
fn left_behind(facts: &Facts, change: At, now: At) -> Option<Vec<Cause>> {
    let (timeline, attempt) = (&facts.timeline, facts.owner(change)?);
    let point = timeline.point(change);
    if attempt.events.end > now
        || facts.is_undo(attempt, change)
        || is_on_copy(facts, attempt, change)
        || facts.is_slot(point)
    {
        return None;
    }
    let mut same_list = facts.changes(attempt);
    same_list.retain(|at| timeline.point(*at).list == point.list);
    let (undos, marks): (Vec<At>, Vec<At>) =
        same_list.into_iter().partition(|at| facts.is_undo(attempt, *at));
    let key = timeline.key(change);
    let may_undo_it =
        |undo: &At| key.is_none() || timeline.key(*undo).is_none_or(|undone| Some(undone) == key);
    if undos.iter().any(may_undo_it) {
        return None;
    }

    // The undo that misses is one whose item the attempt never set. A deeper call's is another's.
    let search_call = |at: At| timeline.round(at).find(|scope| timeline.opener(*scope).recurses());
    let misses = |undo: &At| {
        search_call(*undo) == search_call(change)
            && marks.iter().all(|mark| timeline.key(*mark) != timeline.key(*undo))
    };
    let wrong_undo = undos.into_iter().find(misses).and_then(|undo| {
        let (marked, undone) = (timeline.number(change)?, timeline.number(undo)?);
        let finding = Finding::WrongUndo { piece: attempt.square?, marked, undone };
        (marked != undone).then(|| facts.cause(undo, Bearing::Fault, finding))
    });
    let piece = attempt.placed.and(attempt.square);
    let stale = facts.cause(change, Bearing::Fault, Finding::StaleMark { piece });
    Some(wrong_undo.into_iter().chain([stale]).collect())
}

/// Whether what is changed was made for this attempt, or for the call that it makes.
fn is_on_copy(facts: &Facts, attempt: &Attempt, change: At) -> bool {
    let (timeline, point) = (&facts.timeline, facts.timeline.point(change));
    let is_local_to_callee = point.is_write()
        && point.is_local
        && timeline.frame(change) != timeline.frame(attempt.events.start);
    let makes_it = |other: &TracePoint| other.replaces() && other.name == point.name;
    is_local_to_callee || timeline.first(attempt.events.start..change, makes_it).is_some()
}
