//! The loop that was still turning when the trace had seen enough.

use std::collections::HashMap;

use crate::diagnose::facts::Facts;
use crate::model::cause::{Bearing, Cause, Finding};
use crate::model::trace::Role;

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
    let finding = Finding::EndlessLoop { turns: STUCK_AFTER };
    Some(Cause::new(finding, Bearing::Fault, &timeline.point(last).shown))
}
