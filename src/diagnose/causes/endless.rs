//! The loop that was still turning when the trace had seen enough.
//!
//! ```toml
//! file = "tests/corpus/reported/wrong/endless_loop_ex2.py"
//! edit = ["                col += 1\n", "                col *= 2\n                row += n\n"]
//! code = "while"
//! says = "This loop was still going round when the program was stopped."
//! ```
//!
//! ```toml
//! file = "tests/corpus/puzzles/wrong/never-stops_robot.py"
//! code = "g[r - dr[d]][c - dc[d]] == 1"
//! says = "The loop round this test never ends, because the test never lets it out."
//! ```

use std::collections::HashMap;

use crate::diagnose::facts::Facts;
use crate::model::cause::Cause;
use crate::model::cause_kind::CauseKind;
use crate::model::trace::{Role, TestKind, TracePoint};

/// No loop of a search on a small case needs this many turns in a row.
const STUCK_AFTER: usize = 1000;
/// A loop whose last turn began more events than this before the end had been left.
const LONGEST_TURN: usize = 5000;

pub fn detect(facts: &Facts) -> Option<Cause> {
    let timeline = &facts.timeline;
    if !facts.judged.seen.ending.is_stopped() || !timeline.is_cut {
        return None;
    }
    // By the scope that a loop runs in, and the loop: how often it turned, and when it last did.
    let mut runs = HashMap::new();
    for scope in &timeline.scopes {
        let (turns, last) =
            runs.entry((scope.parent, timeline.id(scope.events.start))).or_insert((0, 0));
        (*turns, *last) = (*turns + 1, scope.events.start);
    }
    let is_stuck = |&(turns, last): &(usize, usize)| {
        let looped = timeline.point(last);
        // A loop over the items of something ends, however many they are.
        let has_items =
            timeline.has(|head| matches!(head.role, Role::Head) && head.span == looped.span);
        let is_under_way = timeline.all().end - last < LONGEST_TURN;
        looped.is_turn() && turns > STUCK_AFTER && is_under_way && !has_items
    };
    let (_, last) = runs.into_values().filter(is_stuck).max()?;
    let looped = timeline.point(last);
    Some(match way_out(facts, looped) {
        Some(test) => Cause::new(CauseKind::Endless, "cause.no-way-out", &test.shown),
        None => Cause::new(CauseKind::Endless, "cause.endless-loop", &looped.shown),
    })
}

/// In a loop that has no test of its own, the test before its last `break` or `return`.
fn way_out<'a>(facts: &Facts<'a>, looped: &TracePoint) -> Option<&'a TracePoint> {
    let within = || facts.timeline.points.iter().filter(|point| looped.holds(point));
    let is_its_test = |point: &TracePoint| {
        point.test_kind() == Some(TestKind::Loop) && facts.timeline.is_in_loop(point, looped)
    };
    if within().any(is_its_test) {
        return None;
    }
    let exit = within().rfind(|point| point.is_jump())?;
    let test = within().rfind(|point| point.is_test() && point.span.end <= exit.span.start)?;
    (facts.timeline.passages(test).len() > STUCK_AFTER).then_some(test)
}
