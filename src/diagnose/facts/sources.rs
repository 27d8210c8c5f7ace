//! Where a value, a list or an early exit came from. Several detectors ask these.

use super::{At, Attempt, Facts};
use crate::model::cause::{Bearing, Cause, Finding};
use crate::model::steps::Square;
use crate::model::trace::{Fate, Role, TracePoint};

impl Facts<'_> {
    /// The write, after `since`, of a variable that the event at `read` used in deciding on `square`.
    pub fn fed(&self, read: At, since: At, square: Square, bearing: Bearing) -> Option<Cause> {
        let write = self.timeline.feeder(read, since)?;
        let name = self.timeline.point(write).name.clone();
        Some(self.cause(write, bearing, Finding::Feeds { square, name }))
    }

    /// Where the index was worked out at which a test looks up a mark, if it follows no rule.
    pub fn odd_index(&self, test: At, since: At, square: Square) -> Option<Cause> {
        let [read] = self.reads_of(test)[..] else { return None };
        let point = self.timeline.point(read);
        let is_look_up = !point.is_in_grid()
            && point.reads.len() == 1
            && self.timeline.loop_of(point).is_some_and(TracePoint::chooses);
        if !is_look_up || self.rule_of(read).is_some() {
            return None;
        }
        self.fed(read, since, square, Bearing::Decision)
    }

    /// The write or the push by which a list has the item of a piece.
    pub fn made_so(&self, write: At, square: Square, bearing: Bearing) -> Cause {
        let list = self.timeline.point(write).name.clone();
        self.cause(write, bearing, Finding::MadeSo { square, list })
    }

    /// The statement that made the list of which `item` is read or written.
    pub fn maker(&self, item: At, length: Option<i32>, bearing: Bearing) -> Option<Cause> {
        let (timeline, list) = (&self.timeline, &self.timeline.point(item).list);
        let assigned = timeline.last(0..item, |point| point.replaces() && point.list == *list);
        let is_its =
            |point: &&TracePoint| matches!(point.role, Role::Declared) && point.list == *list;
        let declared = Vec::from_iter(timeline.points.iter().filter(is_its));
        let made = match (assigned, &declared[..]) {
            (Some(write), _) => timeline.point(write),
            (None, [only]) => only,
            _ => return None,
        };
        let finding = Finding::MakesList { list: made.name.clone(), length };
        Some(Cause::new(finding, bearing, &made.shown))
    }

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
            Role::Return { .. } => true,
            Role::Result { fate: Fate::MayLeave, .. } => *at + 1 == last.events.end,
            _ => false,
        };
        let is_ahead =
            !self.is_by_rows() || last.square.is_some_and(|reached| reached.col < square.col);
        last.events.clone().rfind(|at| is_ahead && timeline.frame(*at) == frame && leaves(at))
    }
}
