//! Probes take a piece's row from the depth of its call. The code's own writes can show otherwise.

use super::{At, Attempt, Facts, Fault};
use crate::model::observation::StepSource;
use crate::model::trace::{Role, TracePoint};

impl Facts<'_> {
    /// Whether the pieces are not in the rows that the steps have them in.
    pub fn is_misread(&self) -> bool {
        let gives_row = |point: &TracePoint| {
            matches!(point.role, Role::Argument { .. })
                && self.repairs.best().iter().any(|edit| point.shown.covers(&edit.at))
                && self.timeline.has(|test| test.is_depth_test() && test.reads(&point.name))
        };
        matches!(self.fault, Fault::Misread) || (self.infers_rows() && self.timeline.has(gives_row))
    }

    /// Whether a square was seen to be tried with every other piece in its place.
    pub fn tries_last_row(&self) -> bool {
        let mut boards = self.attempts.iter().filter_map(|attempt| attempt.board.as_ref());
        boards.any(|board| board.len() + 1 == self.size())
    }

    fn infers_rows(&self) -> bool {
        self.judgement.step_source == StepSource::Probes
            && self.rules.has_rows()
            && self.is_by_rows()
    }

    /// Whether a piece, of `attempt`'s and those above it, is not written one row on from the last.
    pub(super) fn has_odd_row(&self, attempt: &Attempt) -> bool {
        let above = |turn: &&Attempt| turn.above.map(|above| &self.attempts[above]);
        let line_up = Vec::from_iter(std::iter::successors(Some(attempt), above));
        let is_odd = |pair: &[&Attempt]| {
            self.odd_row(pair[1], pair[0]).or_else(|| self.unpaired_pop(pair[1], pair[0])).is_some()
        };
        self.infers_rows() && line_up.windows(2).any(is_odd)
    }

    /// The write of the later piece, if its index is not next to that of the earlier.
    fn odd_row(&self, earlier: &Attempt, later: &Attempt) -> Option<At> {
        let timeline = &self.timeline;
        let write = self.piece_writes(later).find(|at| self.is_at_depth(timeline.point(*at)))?;
        let is_same_list = |at: &At| timeline.point(*at).list == timeline.point(write).list;
        let before = self.piece_writes(earlier).filter(is_same_list).last()?;
        let row = |at: At| timeline.key(at).map(|(row, index)| row.unwrap_or(index));
        let (from, to) = (row(before)?, row(write)?);
        (from.abs_diff(to) != 1).then_some(write)
    }

    /// Where the length of a list is the row, a pop in a turn that put nothing in.
    fn unpaired_pop(&self, earlier: &Attempt, later: &Attempt) -> Option<At> {
        let timeline = &self.timeline;
        let push_of = |attempt: &Attempt| {
            self.changes(attempt).into_iter().find(|at| timeline.point(*at).is_push())
        };
        let (before, push) = (push_of(earlier)?, timeline.point(push_of(later)?));
        let is_pop = |point: &TracePoint| point.is_pop() && point.list == push.list;
        let is_unpaired = |pop: &At| self.owner(*pop).is_some_and(|owner| push_of(owner).is_none());
        let pop =
            timeline.each(before..later.events.start, is_pop).into_iter().find(is_unpaired)?;
        let counts_rows =
            |test: &TracePoint| test.is_depth_test() && test.reads_length && test.reads(&push.name);
        timeline.has(counts_rows).then_some(pop)
    }

    /// The items that a turn writes itself, outside any inner loop, before the search goes deeper.
    fn piece_writes(&self, attempt: &Attempt) -> impl Iterator<Item = At> {
        self.changes(attempt).into_iter().filter(move |at| {
            let point = self.timeline.point(*at);
            point.is_mark()
                && self.timeline.loop_of(point).is_some_and(TracePoint::chooses)
                && !self.is_undo(attempt, *at)
        })
    }

    /// Whether its first index is made of the one variable that moves on and that the base case tests.
    fn is_at_depth(&self, write: &TracePoint) -> bool {
        let mut names = match write.role {
            Role::Mark { row: Some(row), .. } => self.timeline.points[row].reads.clone(),
            _ => write.reads.clone(),
        };
        names.retain(|name| *name != write.name);
        let [name] = &names[..] else { return false };
        let moves_it = |point: &TracePoint| {
            point.name == *name
                && (point.changes() || matches!(point.role, Role::Argument { computes: true, .. }))
        };
        self.timeline.has(moves_it)
            && self.timeline.has(|test| test.is_depth_test() && test.reads(name))
    }
}
