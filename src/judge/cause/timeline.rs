//! The events of a close-up, with the calls and the loop turns that each lies in.

use std::ops::Range;

use crate::model::closeup::{CloseUp, Event, Role, Spot, TestKind};

/// Calls that nest deeper than this are runaway, and the rest of the run is left out.
const DEEPEST: usize = 400;

/// One call, or one turn of a loop.
pub struct Scope {
    /// The first is the call or the turn itself.
    pub events: Range<usize>,
    pub parent: Option<usize>,
}

pub struct Timeline<'a> {
    pub spots: &'a [Spot],
    events: &'a [Event],
    pub scopes: Vec<Scope>,
    /// For each event, the innermost scope that holds it.
    scope_of: Vec<Option<usize>>,
}

impl<'a> Timeline<'a> {
    pub fn new(close_up: &'a CloseUp) -> Self {
        let (spots, events) = (&close_up.spots[..], &close_up.events.all[..]);
        let mut line = Self { spots, events, scopes: Vec::new(), scope_of: Vec::new() };
        let mut open: Vec<usize> = Vec::new();
        for at in 0..events.len() {
            let kept = line.still_open(&open, at);
            open.drain(kept..).for_each(|scope| line.scopes[scope].events.end = at);
            if open.len() > DEEPEST {
                line.events = &events[..at];
                break;
            }
            if matches!(line.spot(at).role, Role::Call(_) | Role::Turn { .. }) {
                line.scopes.push(Scope { events: at..at, parent: open.last().copied() });
                open.push(line.scopes.len() - 1);
            }
            line.scope_of.push(open.last().copied());
        }
        open.into_iter().for_each(|scope| line.scopes[scope].events.end = line.events.len());
        line
    }

    /// How many of the `open` scopes the event at `at` lies in.
    fn still_open(&self, open: &[usize], at: usize) -> usize {
        let spot = self.spot(at);
        if matches!(spot.role, Role::Result { .. }) {
            let is_its_call = |scope: &usize| self.opener(*scope).span == spot.span;
            return open.iter().rposition(is_its_call).unwrap_or(open.len());
        }
        let goes_on = |scope: &usize| {
            let opener = self.opener(*scope);
            let is_own =
                opener.span == spot.span && matches!(spot.role, Role::Turn { .. } | Role::Head);
            let is_own_test = spot.is_test(TestKind::Loop)
                && self.loop_of(spot).is_some_and(|own| own.span == opener.span);
            matches!(opener.role, Role::Call(_)) || (opener.holds(spot) && !is_own && !is_own_test)
        };
        open.iter().rposition(goes_on).map_or(0, |last| last + 1)
    }

    pub fn all(&self) -> Range<usize> {
        0..self.events.len()
    }

    pub fn spot(&self, at: usize) -> &'a Spot {
        &self.spots[self.events[at].spot]
    }

    pub fn id(&self, at: usize) -> usize {
        self.events[at].spot
    }

    pub fn value(&self, at: usize) -> i32 {
        self.events[at].value
    }

    pub fn opener(&self, scope: usize) -> &'a Spot {
        self.spot(self.scopes[scope].events.start)
    }

    /// The scopes that hold an event, from the innermost out.
    pub fn round(&self, at: usize) -> impl Iterator<Item = usize> {
        let innermost = self.scope_of.get(at).copied().flatten();
        std::iter::successors(innermost, |scope| self.scopes[*scope].parent)
    }

    /// The call in which an event happens.
    pub fn frame(&self, at: usize) -> Option<usize> {
        self.round(at).find(|scope| matches!(self.opener(*scope).role, Role::Call(_)))
    }

    /// The innermost loop that a spot is written in.
    pub fn loop_of(&self, spot: &Spot) -> Option<&'a Spot> {
        let loops = self.spots.iter().filter(|outer| matches!(outer.role, Role::Turn { .. }));
        loops.filter(|outer| outer.holds(spot)).min_by_key(|outer| outer.span.len())
    }

    pub fn first(&self, mut within: Range<usize>, is: impl Fn(&Spot) -> bool) -> Option<usize> {
        within.find(|at| is(self.spot(*at)))
    }

    pub fn last(&self, mut within: Range<usize>, is: impl Fn(&Spot) -> bool) -> Option<usize> {
        within.rfind(|at| is(self.spot(*at)))
    }

    pub fn each(&self, within: Range<usize>, is: impl Fn(&Spot) -> bool) -> Vec<usize> {
        within.filter(|at| is(self.spot(*at))).collect()
    }

    /// The row, in a grid, and the index of an item that is read or written.
    pub fn key(&self, at: usize) -> Option<(Option<i32>, i32)> {
        let (Role::Read { row } | Role::Mark { row }) = self.spot(at).role else { return None };
        let row = row.and_then(|row| self.events[..at].iter().rfind(|event| event.spot == row));
        (self.value(at) != Event::OTHER).then(|| (row.map(|event| event.value), self.value(at)))
    }

    /// The events of evaluating the test at `at`, which come just before it.
    pub fn within(&self, at: usize) -> Range<usize> {
        let (test, frame) = (self.spot(at), self.frame(at));
        let is_part = |before: &usize| {
            self.id(*before) != self.id(at)
                && (test.holds(self.spot(*before))
                    || self
                        .frame(*before)
                        .is_some_and(|own| Some(own) != frame && test.holds(self.opener(own))))
        };
        at - (0..at).rev().take_while(is_part).count()..at
    }

    /// The last value given, in the same call, to a variable that the event at `at` reads.
    pub fn feeder(&self, at: usize, since: usize) -> Option<usize> {
        let (reads, frame) = (&self.spot(at).reads, self.frame(at));
        (since..at).rfind(|before| {
            let spot = self.spot(*before);
            matches!(spot.role, Role::Write { is_literal: false, updates: false, .. })
                && reads.contains(&spot.name)
                && self.frame(*before) == frame
        })
    }
}
