//! Which square each turn of a loop was deciding on.

use std::collections::HashMap;
use std::hash::Hash;
use std::ops::Range;

use super::{At, Facts};
use crate::judge::Placement;
use crate::model::steps::Square;
use crate::model::trace::{Origin, TracePoint, TracePointId};

/// One turn of a loop that chooses a square.
#[derive(Default)]
pub struct Attempt {
    pub events: Range<At>,
    /// The scope that its loop runs in.
    pub holder: Option<usize>,
    /// The attempt that it is made under.
    pub above: Option<usize>,
    /// How many attempts it is made under.
    pub depth: usize,
    /// The pieces that stand, where that can be told.
    pub board: Option<Vec<Square>>,
    pub square: Option<Square>,
    /// The step that placed its piece.
    pub step: Option<usize>,
    /// The first event after that step.
    pub placed: Option<At>,
    /// The event at which the next row is come to.
    pub deeper: Option<At>,
}

/// A loop over the columns counts from 0 or from 1.
fn is_first_column(value: &i32) -> bool {
    (0..=1).contains(value)
}

/// Notes `value` under `key`. Where two values disagree, neither is kept.
pub(super) fn agree<K: Hash + Eq, V: PartialEq>(
    known: &mut HashMap<K, Option<V>>,
    key: K,
    value: Option<V>,
) {
    let agreed = match known.get(&key) {
        Some(earlier) if *earlier != value => None,
        _ => value,
    };
    known.insert(key, agreed);
}

impl Facts<'_> {
    pub(super) fn find_attempts(&mut self) {
        self.find_turns();
        self.find_descents();
        self.find_placements();
        self.find_boards();
    }

    fn find_turns(&mut self) {
        for (index, scope) in self.timeline.scopes.iter().enumerate() {
            if self.timeline.opener(index).chooses() {
                let (events, holder) = (scope.events.clone(), scope.parent);
                let above = self.owner_index(events.start);
                let depth = above.map_or(0, |above| self.attempts[above].depth + 1);
                self.attempt_of.insert(index, self.attempts.len());
                self.attempts.push(Attempt { events, holder, above, depth, ..Attempt::default() });
            }
        }
    }

    fn find_descents(&mut self) {
        for at in self.timeline.each(self.timeline.all(), |point| self.is_choosing(point)) {
            let owner = match self.owner_index(at) {
                Some(index) if self.attempts[index].events.start == at => {
                    self.attempts[index].above
                }
                owner => owner,
            };
            if let Some(owner) = owner {
                self.attempts[owner].deeper.get_or_insert(at);
            }
        }
    }

    fn find_placements(&mut self) {
        let mut board = Vec::new();
        for placement in self.judged.search.sound() {
            board.truncate(placement.depth as usize);
            board.push(placement.square);
            let Some(at) = self.event_of(placement.step) else { continue };
            let Some(owner) = at.checked_sub(1).and_then(|before| self.owner_index(before)) else {
                continue;
            };
            let attempt = &mut self.attempts[owner];
            if attempt.placed.is_none() {
                (attempt.step, attempt.placed) = (Some(placement.step), Some(at));
                attempt.square = Some(placement.square);
                attempt.board = Some(board[..board.len() - 1].to_vec());
            }
        }
    }

    /// Gives a board to the turns that placed nothing: that of the other turns of their loop, or
    /// else the one that their call was made for.
    fn find_boards(&mut self) {
        let mut boards = HashMap::new();
        for attempt in self.attempts.iter().filter(|attempt| attempt.placed.is_some()) {
            agree(&mut boards, self.loop_run(attempt), attempt.board.clone());
        }
        let opening = self.opening();
        for index in 0..self.attempts.len() {
            let attempt = &self.attempts[index];
            if attempt.placed.is_none() {
                self.attempts[index].board = match boards.get(&self.loop_run(attempt)) {
                    Some(known) => known.clone(),
                    None if self.recurses() => self.board_in_call(attempt.above, &opening),
                    None => None,
                };
            }
        }
    }

    /// In a search by rows, gives a square to the turns that placed nothing.
    pub(super) fn find_squares(&mut self) {
        let timeline = &self.timeline;
        // By loop: what its variable is above the column. `None` if it is no column at all.
        let mut offsets: HashMap<TracePointId, Option<i32>> = HashMap::new();
        for attempt in &self.attempts {
            let (Some(square), turn) = (attempt.square, attempt.events.start) else { continue };
            let offset = timeline.value(turn).checked_sub(square.col).filter(is_first_column);
            agree(&mut offsets, timeline.id(turn), offset);
        }
        let usual = offsets.values().flatten().max().copied();
        for attempt in self.attempts.iter_mut().filter(|attempt| attempt.placed.is_none()) {
            let turn = attempt.events.start;
            let (id, value) = (timeline.id(turn), timeline.value(turn));
            // A loop that never places is taken to count from where it starts.
            let offset =
                *offsets.entry(id).or_insert(usual.or(Some(value).filter(is_first_column)));
            if let (Some(board), Some(offset)) = (&attempt.board, offset) {
                attempt.square = Some(Square::after(board, value.saturating_sub(offset)));
            }
        }
    }

    /// The same for all the turns of one run of one loop.
    pub(super) fn loop_run(&self, attempt: &Attempt) -> (Option<usize>, TracePointId) {
        (attempt.holder, self.timeline.id(attempt.events.start))
    }

    /// The pieces that stand in the call that an attempt makes, or else in the first call.
    fn board_in_call(&self, caller: Option<usize>, opening: &[Square]) -> Option<Vec<Square>> {
        let Some(caller) = caller else { return Some(opening.to_vec()) };
        let caller = &self.attempts[caller];
        caller.placed?;
        Some([&caller.board.as_ref()?[..], &[caller.square?]].concat())
    }

    /// The pieces that went down before any loop turned.
    fn opening(&self) -> Vec<Square> {
        let first_turn = self.attempts.first().map_or(At::MAX, |attempt| attempt.events.start);
        let is_early = |placed: &&Placement| {
            !self.is_by_rows() && self.event_of(placed.step).is_some_and(|at| at <= first_turn)
        };
        let last = self.judged.search.sound().iter().take_while(is_early).last();
        last.map(|placed| self.judged.search.board_after(placed.step + 1)).unwrap_or_default()
    }

    /// Whether the file has a recursive call.
    pub fn recurses(&self) -> bool {
        self.timeline.has(TracePoint::recurses)
    }

    /// Whether it is the head, the test or a turn of a loop that chooses.
    pub fn is_choosing(&self, point: &TracePoint) -> bool {
        point.is_of_loop() && self.timeline.loop_of(point).is_some_and(TracePoint::chooses)
    }

    /// The first event after a step. `None` for one that is only implied, or was not recorded.
    pub fn event_of(&self, step: usize) -> Option<At> {
        let at = self.timeline.after_moment(self.judged.seen.steps.get(step)?.moment?);
        (at < self.timeline.all().end || !self.timeline.is_cut).then_some(at)
    }

    pub(super) fn owner_index(&self, at: At) -> Option<usize> {
        self.timeline.round(at).find_map(|scope| self.attempt_of.get(&scope).copied())
    }

    /// The innermost attempt that an event lies in.
    pub fn owner(&self, at: At) -> Option<&Attempt> {
        Some(&self.attempts[self.owner_index(at)?])
    }

    /// The attempt that put down a piece which stands at `at`.
    pub fn placer(&self, piece: Square, at: At) -> Option<usize> {
        self.attempts.iter().rposition(|attempt| {
            attempt.placed.is_some_and(|placed| placed <= at) && attempt.square == Some(piece)
        })
    }

    /// The events in which an attempt's square is checked.
    pub fn check(&self, attempt: &Attempt) -> Range<At> {
        let start = attempt.events.start;
        // Under `legal`, a piece that has been written is taken to have had its check.
        let is_checked =
            |point: &TracePoint| point.checks() || (!self.is_by_rows() && point.changes_list());
        let end = match attempt.placed {
            Some(placed)
                if !self.makes_tries
                    && self.timeline.first(start..placed, is_checked).is_some() =>
            {
                placed
            }
            _ => attempt.deeper.unwrap_or(attempt.events.end),
        };
        self.last_square_from(attempt, end).unwrap_or(start)..end
    }

    /// A turn of a loop that stands in for the recursion may go over several squares, in a loop of
    /// its own. Only the last turn of that concerns the square that is taken.
    fn last_square_from(&self, attempt: &Attempt, end: At) -> Option<At> {
        let (timeline, driver) = (&self.timeline, self.timeline.point(attempt.events.start));
        if self.recurses() || !driver.is_while() {
            return None;
        }
        let is_between = |inner: &TracePoint, other: &TracePoint| {
            other.is_turn()
                && other.holds(inner)
                && driver.holds(other)
                && ![&inner.span, &driver.span].contains(&&other.span)
        };
        timeline.last(attempt.events.start + 1..end, |inner| {
            inner.is_turn()
                && driver.holds(inner)
                && !timeline.has(|other| is_between(inner, other))
        })
    }

    /// Whether an event comes after the base case, in the call that a piece in the last row makes.
    pub fn is_on_full_board(&self, at: At) -> bool {
        let timeline = &self.timeline;
        let Some(attempt) = self.owner(at).filter(|owner| owner.depth + 1 == self.size()) else {
            return false;
        };
        timeline.first(attempt.events.start..at, TracePoint::recurses).is_some_and(|call| {
            timeline.opened_by(call).contains(&at)
                && timeline.first(call..at, TracePoint::is_depth_test).is_some()
        })
    }

    pub fn is_refused(&self, attempt: &Attempt) -> bool {
        attempt.placed.is_none() || (self.makes_tries && attempt.deeper.is_none())
    }

    /// The test that had the last word on an attempt.
    pub fn decisive(&self, attempt: &Attempt) -> Option<At> {
        let check = self.check(attempt);
        self.flagging(attempt, check.clone())
            .or_else(|| self.timeline.last(check.clone(), TracePoint::is_gate))
            .or_else(|| self.timeline.last(check, TracePoint::is_relay))
    }

    /// In a scan that sets a flag and looks on, the test after which the flag was last set.
    fn flagging(&self, attempt: &Attempt, check: Range<At>) -> Option<At> {
        if !self.is_refused(attempt) {
            return None;
        }
        let timeline = &self.timeline;
        let relay = timeline.last(check.clone(), TracePoint::is_relay)?;
        let sets_it =
            |point: &TracePoint| point.is_write() && timeline.point(relay).reads(&point.name);
        let write = timeline.last(check.start..relay, sets_it)?;
        let gate = write.checked_sub(1).filter(|at| timeline.point(*at).is_gate())?;
        timeline.point(write).writes_from(Origin::Constant).then_some(gate)
    }

    /// The values that an attempt's loop takes, if they are all numbers.
    pub fn loop_values(&self, of: &Attempt) -> Option<Vec<i32>> {
        let turns = self.attempts.iter().filter(|other| self.loop_run(other) == self.loop_run(of));
        let values: Vec<i32> =
            turns.map(|turn| self.timeline.number(turn.events.start)).collect::<Option<_>>()?;
        // A loop over pairs shows only the first number of each.
        let counts = values.windows(2).all(|pair| {
            pair[0].abs_diff(pair[1]) == values[0].abs_diff(values[1]) && pair[0] != pair[1]
        });
        (self.is_by_rows() || counts).then_some(values)
    }

    /// Whether the loops number the columns from 1.
    pub fn counts_from_one(&self) -> bool {
        self.attempts.iter().any(|attempt| {
            let value = self.timeline.value(attempt.events.start);
            attempt.square.is_some_and(|square| value.checked_sub(1) == Some(square.col))
        })
    }
}
