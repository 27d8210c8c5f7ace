//! The loops within one check, which compare a square with the pieces that stand.

use std::ops::Range;

use super::{At, Facts};
use crate::model::trace::TracePoint;

pub struct Scan<'a> {
    /// The trace point of its turns.
    pub looped: &'a TracePoint,
    /// The first event of each.
    pub turns: Vec<At>,
    /// From the first turn to the end of the last, with the helpers that they call.
    pub events: Range<At>,
    /// The `break` or the `return` by which it was left.
    pub exit: Option<At>,
}

impl<'a> Facts<'a> {
    /// The loops with a test in them that are come to within `check`.
    pub fn scans(&self, check: Range<At>) -> Vec<Scan<'a>> {
        let timeline = &self.timeline;
        let mut scans: Vec<Scan> = Vec::new();
        for at in timeline.each(check.clone(), TracePoint::is_of_loop) {
            let Some(looped) = timeline.loop_of(timeline.point(at)) else { continue };
            let has_test = timeline.has(|point| looped.holds(point) && point.checks());
            let is_known = scans.iter().any(|scan| scan.looped.span == looped.span);
            // Of a loop that was under way, only the last turn is a part of the check.
            let was_under_way = std::ptr::eq(timeline.point(check.start), looped);
            if has_test && !looped.chooses() && !is_known && !was_under_way {
                scans.push(self.scan(looped, at..check.end));
            }
        }
        scans
    }

    fn scan(&self, looped: &'a TracePoint, within: Range<At>) -> Scan<'a> {
        let timeline = &self.timeline;
        let turns = timeline.each(within.clone(), |point| std::ptr::eq(point, looped));
        let last = turns.last().copied().unwrap_or(within.start);
        let leaves = |point: &TracePoint| point.is_jump() && timeline.is_in_loop(point, looped);
        let jumps = timeline.each(last..within.end, leaves);
        // A helper that is written in the loop returns without leaving it.
        let exit = jumps.into_iter().find(|jump| timeline.frame(*jump) == timeline.frame(last));
        let events = turns.first().map_or(last..last, |first| *first..timeline.opened_by(last).end);
        Scan { looped, turns, events, exit }
    }
}
