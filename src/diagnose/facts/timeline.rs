//! The events of a detailed trace, with the calls and the loop turns that each lies in.

use std::ops::Range;

use itertools::Itertools;

use crate::model::trace::{Event, Origin, Role, TestKind, Trace, TracePoint, TracePointId};

/// Calls that nest deeper than this are runaway, and the rest of the run is left out.
const DEEPEST: usize = 400;

/// An index into the events.
pub type At = usize;

/// One call, or one turn of a loop.
pub struct Scope {
    /// The first is the call or the turn itself.
    pub events: Range<At>,
    pub parent: Option<usize>,
}

pub struct Timeline<'a> {
    pub points: &'a [TracePoint],
    events: Vec<Event>,
    /// The events that only give a value, each with the event that it comes before.
    asides: Vec<(At, Event)>,
    /// For each moment of a step, the event that comes next.
    moments: Vec<At>,
    /// The run went on after the last event.
    pub is_cut: bool,
    pub scopes: Vec<Scope>,
    /// For each event, the innermost scope that holds it.
    scope_of: Vec<Option<usize>>,
}

impl<'a> Timeline<'a> {
    pub fn new(trace: &'a Trace) -> Self {
        let (mut events, mut asides, mut kept_before) = (Vec::new(), Vec::new(), Vec::new());
        for &event in &trace.events.all {
            kept_before.push(events.len());
            match trace.points[event.point].role {
                Role::Operand { .. } | Role::Grid => asides.push((events.len(), event)),
                _ => events.push(event),
            }
        }
        let kept = |moment: &usize| kept_before.get(*moment).copied().unwrap_or(events.len());
        let mut timeline = Self {
            points: &trace.points,
            moments: trace.events.moments.iter().map(kept).collect(),
            events,
            asides,
            is_cut: trace.events.is_cut,
            scopes: Vec::new(),
            scope_of: Vec::new(),
        };
        timeline.find_scopes();
        timeline
    }

    fn find_scopes(&mut self) {
        let mut open: Vec<usize> = Vec::new();
        for at in self.all() {
            let kept = self.still_open(&open, at);
            open.drain(kept..).for_each(|scope| self.scopes[scope].events.end = at);
            if open.len() > DEEPEST {
                self.events.truncate(at);
                self.is_cut = true;
                break;
            }
            if matches!(self.point(at).role, Role::Call(_) | Role::Turn { .. }) {
                self.scopes.push(Scope { events: at..at, parent: open.last().copied() });
                open.push(self.scopes.len() - 1);
            }
            self.scope_of.push(open.last().copied());
        }
        open.into_iter().for_each(|scope| self.scopes[scope].events.end = self.events.len());
    }

    /// How many of the `open` scopes the event at `at` lies in.
    fn still_open(&self, open: &[usize], at: At) -> usize {
        let point = self.point(at);
        if matches!(point.role, Role::Result { .. }) {
            let is_its_call = |scope: &usize| self.opener(*scope).span == point.span;
            return open.iter().rposition(is_its_call).unwrap_or(open.len());
        }
        let goes_on = |scope: &usize| {
            let opener = self.opener(*scope);
            let is_next_turn =
                opener.span == point.span && matches!(point.role, Role::Turn { .. } | Role::Head);
            let is_its_test =
                point.test_kind() == Some(TestKind::Loop) && self.is_in_loop(point, opener);
            matches!(opener.role, Role::Call(_))
                || (opener.holds(point) && !is_next_turn && !is_its_test)
        };
        open.iter().rposition(goes_on).map_or(0, |last| last + 1)
    }

    pub fn all(&self) -> Range<At> {
        0..self.events.len()
    }

    pub fn point(&self, at: At) -> &'a TracePoint {
        &self.points[self.events[at].point]
    }

    pub fn id(&self, at: At) -> TracePointId {
        self.events[at].point
    }

    pub fn value(&self, at: At) -> i32 {
        self.events[at].value
    }

    /// The value, if it is a number that can be shown.
    pub fn number(&self, at: At) -> Option<i32> {
        self.events[at].number()
    }

    pub fn truth(&self, at: At) -> bool {
        self.value(at) != 0
    }

    /// The first event after the step that was made at `moment`.
    pub fn after_moment(&self, moment: u32) -> At {
        self.moments.get(moment as usize).copied().unwrap_or(At::MAX).min(self.all().end)
    }

    /// Whether the file has a trace point of this kind, whether or not it was passed.
    pub fn has(&self, is: impl Fn(&TracePoint) -> bool) -> bool {
        self.points.iter().any(is)
    }

    /// The last event, if it is a `return` from the outermost call.
    pub fn final_return(&self) -> Option<At> {
        self.all().last().filter(|at| self.point(*at).is_return() && self.frame(*at).is_none())
    }

    pub fn opener(&self, scope: usize) -> &'a TracePoint {
        self.point(self.scopes[scope].events.start)
    }

    /// The scopes that hold an event, from the innermost out.
    pub fn round(&self, at: At) -> impl Iterator<Item = usize> {
        let innermost = self.scope_of.get(at).copied().flatten();
        std::iter::successors(innermost, |scope| self.scopes[*scope].parent)
    }

    /// The events of the call or the turn that starts at `at`.
    pub fn opened_by(&self, at: At) -> Range<At> {
        self.round(at).next().map_or(at..at, |scope| self.scopes[scope].events.clone())
    }

    /// The call in which an event happens.
    pub fn frame(&self, at: At) -> Option<usize> {
        self.round(at).find(|scope| matches!(self.opener(*scope).role, Role::Call(_)))
    }

    /// The first event of a scope. `None` stands for the whole run.
    pub fn start_of(&self, scope: Option<usize>) -> At {
        scope.map_or(0, |scope| self.scopes[scope].events.start)
    }

    /// The innermost loop that a trace point is written in.
    pub fn loop_of(&self, point: &TracePoint) -> Option<&'a TracePoint> {
        let loops = self.points.iter().filter(|outer| outer.is_turn() && outer.holds(point));
        loops.min_by_key(|outer| outer.span.len())
    }

    /// Whether that is `looped`.
    pub fn is_in_loop(&self, point: &TracePoint, looped: &TracePoint) -> bool {
        self.loop_of(point).is_some_and(|innermost| innermost.span == looped.span)
    }

    /// That loop, if it chooses no square, as one over the pieces that stand does not.
    pub fn scan_of(&self, point: &TracePoint) -> Option<&'a TracePoint> {
        self.loop_of(point).filter(|looped| !looped.chooses())
    }

    pub fn first(&self, mut within: Range<At>, is: impl Fn(&TracePoint) -> bool) -> Option<At> {
        within.find(|at| is(self.point(*at)))
    }

    pub fn last(&self, mut within: Range<At>, is: impl Fn(&TracePoint) -> bool) -> Option<At> {
        within.rfind(|at| is(self.point(*at)))
    }

    pub fn each(&self, within: Range<At>, is: impl Fn(&TracePoint) -> bool) -> Vec<At> {
        within.filter(|at| is(self.point(*at))).collect()
    }

    /// Every passage of one trace point.
    pub fn passages(&self, of: &TracePoint) -> Vec<At> {
        self.each(self.all(), |point| std::ptr::eq(point, of))
    }

    /// The row, in a grid, and the index of an item that is read or written.
    pub fn key(&self, at: At) -> Option<(Option<i32>, i32)> {
        let (Role::Read { row } | Role::Mark { row, .. }) = self.point(at).role else {
            return None;
        };
        let row = row.and_then(|row| self.events[..at].iter().rfind(|event| event.point == row));
        (self.value(at) != Event::OTHER).then(|| (row.map(|event| event.value), self.value(at)))
    }

    /// The events of evaluating the test at `at`, which come just before it.
    pub fn within(&self, at: At) -> Range<At> {
        let (test, frame) = (self.point(at), self.frame(at));
        let is_in_its_call = |before: At| {
            self.frame(before)
                .is_some_and(|call| Some(call) != frame && test.holds(self.opener(call)))
        };
        let is_part = |before: &At| {
            self.id(*before) != self.id(at)
                && (test.holds(self.point(*before)) || is_in_its_call(*before))
        };
        at - (0..at).rev().take_while(is_part).count()..at
    }

    /// The numbers that the test at `at` read, by their code and in the order of that.
    pub fn operands(&self, at: At) -> Vec<(String, i32)> {
        let since = self.within(at).start;
        let during = self.asides.iter().filter(|(before, _)| (since..=at).contains(before));
        let mut events: Vec<Event> = during.map(|(_, event)| *event).collect();
        events.retain(|event| matches!(self.points[event.point].role, Role::Operand { of } if of == self.id(at)));
        events.sort_by_key(|event| event.point);
        let operand =
            |event: &Event| Some((self.points[event.point].shown.code.clone(), event.number()?));
        events.iter().filter_map(operand).unique_by(|(code, _)| code.clone()).collect()
    }

    /// The first use of a grid whose rows are all one list, and the event that comes after it.
    pub fn shared_rows(&self) -> Option<(&'a TracePoint, At)> {
        let (before, event) =
            self.asides.iter().find(|(_, event)| event.value == Event::SHARED_ROWS)?;
        Some((&self.points[event.point], self.all().end.min(*before)))
    }

    /// The last value worked out, in the same call, for a variable that the event at `at` reads.
    pub fn feeder(&self, at: At, since: At) -> Option<At> {
        let (reader, frame) = (self.point(at), self.frame(at));
        (since..at).rfind(|before| {
            let point = self.point(*before);
            point.replaces()
                && !point.writes_from(Origin::Constant)
                && reader.reads(&point.name)
                && self.frame(*before) == frame
        })
    }
}
