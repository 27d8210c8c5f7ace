//! The writes behind what a test reads.

use super::{At, Attempt, Facts};
use crate::model::trace::{Role, TracePoint};

impl Facts<'_> {
    /// The items that the test at `at` reads.
    pub fn reads_of(&self, at: At) -> Vec<At> {
        self.timeline.each(self.timeline.within(at), TracePoint::is_read)
    }

    /// The last write to the item that is read at `read`, unless its list was made anew since.
    pub fn writer(&self, read: At) -> Option<At> {
        let timeline = &self.timeline;
        let (list, key) = (&timeline.point(read).list, timeline.key(read)?);
        let last = (0..read).rfind(|at| {
            let point = timeline.point(*at);
            let is_to_item = point.is_mark() && timeline.key(*at) == Some(key);
            point.list == *list && (is_to_item || (point.replaces() && !point.is_local))
        })?;
        timeline.point(last).is_mark().then_some(last)
    }

    /// What an attempt changes itself, apart from the attempts under it.
    pub fn changes(&self, attempt: &Attempt) -> Vec<At> {
        let is_made_by_it =
            |at: &At| self.owner(*at).is_some_and(|owner| owner.events == attempt.events);
        let all = self.timeline.each(attempt.events.clone(), TracePoint::changes);
        all.into_iter().filter(is_made_by_it).collect()
    }

    /// Whether a change is made as its piece leaves, and not as it goes down.
    pub fn is_undo(&self, attempt: &Attempt, change: At) -> bool {
        let timeline = &self.timeline;
        let came_back =
            timeline.first(attempt.events.start..change, TracePoint::comes_back).is_some();
        if came_back || attempt.deeper.is_some() {
            return came_back || attempt.deeper.is_some_and(|deeper| deeper < change);
        }
        // A square that is only tried is marked and unmarked with no call in between.
        let is_its_mark = |at: &At| {
            *at < change
                && timeline.id(*at) != timeline.id(change)
                && timeline.point(*at).list == timeline.point(change).list
                && timeline.key(*at) == timeline.key(change)
        };
        timeline.first(change..attempt.events.end, TracePoint::recurses).is_none()
            && self.changes(attempt).iter().any(is_its_mark)
    }

    /// The same, for the attempt that a change lies in.
    pub fn undoes(&self, change: At) -> bool {
        self.owner(change).is_some_and(|owner| self.is_undo(owner, change))
    }

    /// Whether a write fills a row's own slot, as `board[row] = col` does. The next try
    /// overwrites that, so it needs no undoing.
    pub fn is_slot(&self, write: &TracePoint) -> bool {
        let above_row = |at: At| {
            let attempt = self.owner(at)?;
            let row = attempt.square.map_or(attempt.depth as i32, |square| square.row);
            Some(self.timeline.value(at).wrapping_sub(row))
        };
        let offsets =
            Vec::from_iter(self.timeline.passages(write).into_iter().filter_map(above_row));
        let is_always =
            |offset: i32| !offsets.is_empty() && offsets.iter().all(|other| *other == offset);
        self.is_by_rows()
            && matches!(write.role, Role::Mark { row: None, .. })
            && !write.reads.is_empty()
            && (is_always(0) || is_always(1))
    }

    /// Whether a variable plays no part in steering the search.
    pub fn is_tally(&self, write: &TracePoint) -> bool {
        let steers = |point: &TracePoint| {
            let is_steering = point.is_gate()
                || point.is_depth_test()
                || point.is_read()
                || point.is_mark()
                || point.is_of_loop();
            is_steering && point.reads(&write.name)
        };
        (write.is_write() || write.reads.is_empty()) && !self.timeline.has(steers)
    }
}
