//! Where the run crashed, and where a loop was left.

use super::{At, Attempt, Facts};
use crate::model::steps::Square;
use crate::model::trace::{Fate, Role, TracePoint};

impl Facts<'_> {
    /// The item on which the program crashed, with the index and the length of its list.
    pub fn bad_item(&self) -> Option<(At, i32, i32)> {
        let (timeline, crash) = (&self.timeline, self.judged.seen.crash()?);
        let (index, length) = crash.bounds?;
        let is_item = |point: &TracePoint| {
            point.is_read() || point.is_mark() || matches!(point.role, Role::Row)
        };
        let item = timeline.last(timeline.all(), is_item)?;
        let is_there = crash.lines.last().is_none_or(|line| *line == timeline.point(item).line());
        (is_there && timeline.value(item) == index).then_some((item, index, length))
    }

    /// The statement by which the last turn of a loop left it, with `square` still to come.
    pub fn exit_before(&self, last: &Attempt, square: Square) -> Option<At> {
        let timeline = &self.timeline;
        let (looped, frame) =
            (timeline.point(last.events.start), timeline.frame(last.events.start));
        let leaves = |at: &At| match timeline.point(*at).role {
            Role::Break { has_label: true } if *at + 1 == last.events.end => true,
            Role::Break { .. } => timeline.is_in_loop(timeline.point(*at), looped),
            Role::Return => true,
            Role::Result { fate: Fate::MayLeave, .. } => *at + 1 == last.events.end,
            _ => false,
        };
        let is_ahead =
            !self.is_by_rows() || last.square.is_some_and(|reached| reached.col < square.col);
        last.events.clone().rfind(|at| is_ahead && timeline.frame(*at) == frame && leaves(at))
    }
}
