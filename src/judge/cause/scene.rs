//! A close-up read as a search: which square each turn of a loop was deciding on.

use std::collections::HashMap;
use std::ops::Range;

use super::timeline::Timeline;
use crate::judge::{JudgedCase, Judgement};
use crate::model::cause::{Cause, CauseKind};
use crate::model::closeup::{CloseUp, Role, Spot, TestKind};
use crate::model::trace::{Move, Square};
use crate::puzzle::queens::Line;

/// One turn of a loop that chooses a square.
pub struct Attempt {
    pub events: Range<usize>,
    /// The scope that its loop runs in.
    pub holder: Option<usize>,
    /// The attempt that it is made under.
    pub above: Option<usize>,
    /// The pieces that stand, where that can be told.
    pub board: Option<Vec<Square>>,
    pub square: Option<Square>,
    /// The step that placed its piece, and the event at which that was.
    pub placed: Option<(usize, usize)>,
    /// The event at which the next row is come to.
    pub deeper: Option<usize>,
}

pub struct Scene<'a> {
    pub judgement: &'a Judgement<'a>,
    pub judged: &'a JudgedCase<'a>,
    pub line: Timeline<'a>,
    pub attempts: Vec<Attempt>,
    moments: &'a [usize],
    /// By scope.
    attempt_of: HashMap<usize, usize>,
}

impl<'a> Scene<'a> {
    pub fn new(judgement: &'a Judgement<'a>, close_up: &'a CloseUp) -> Self {
        let mut scene = Self {
            judgement,
            judged: &judgement.cases[close_up.case],
            line: Timeline::new(close_up),
            attempts: Vec::new(),
            moments: &close_up.events.moments,
            attempt_of: HashMap::new(),
        };
        scene.find_attempts();
        scene.find_placements();
        scene.find_squares();
        scene
    }

    fn find_attempts(&mut self) {
        for (index, scope) in self.line.scopes.iter().enumerate() {
            if self.line.opener(index).chooses() {
                let (events, holder) = (scope.events.clone(), scope.parent);
                let above = self.owner(events.start);
                self.attempt_of.insert(index, self.attempts.len());
                let (board, square, placed, deeper) = Default::default();
                self.attempts.push(Attempt {
                    events,
                    holder,
                    above,
                    board,
                    square,
                    placed,
                    deeper,
                });
            }
        }
        for at in self.line.each(self.line.all(), |spot| self.is_choosing(spot)) {
            let owner = self.owner(at);
            let is_own_turn = owner.is_some_and(|owner| self.attempts[owner].events.start == at);
            let owner =
                if is_own_turn { owner.and_then(|own| self.attempts[own].above) } else { owner };
            if let Some(owner) = owner {
                self.attempts[owner].deeper.get_or_insert(at);
            }
        }
    }

    fn find_placements(&mut self) {
        let mut board = Vec::new();
        for placement in self.judged.search.sound() {
            Move::place(placement.square).apply(&mut board);
            let Some(at) = self.event_of(placement.step) else { continue };
            let Some(owner) = at.checked_sub(1).and_then(|before| self.owner(before)) else {
                continue;
            };
            let attempt = &mut self.attempts[owner];
            if attempt.placed.is_none() {
                attempt.placed = Some((placement.step, at));
                attempt.square = Some(placement.square);
                attempt.board = Some(board[..board.len() - 1].to_vec());
            }
        }
    }

    /// Gives a board and a square to the turns that placed nothing.
    fn find_squares(&mut self) {
        // By loop: what its variable is above the column. `None` if it is no column at all.
        let mut offsets: HashMap<usize, Option<i32>> = HashMap::new();
        let mut boards: HashMap<(Option<usize>, usize), Option<Vec<Square>>> = HashMap::new();
        for attempt in &self.attempts {
            let Some(square) = attempt.square else { continue };
            let (id, value) =
                (self.line.id(attempt.events.start), self.line.value(attempt.events.start));
            let offset = value.checked_sub(square.col).filter(|offset| (0..=1).contains(offset));
            offsets.entry(id).or_insert(offset).take_if(|known| Some(*known) != offset);
            let board = boards.entry((attempt.holder, id)).or_insert(attempt.board.clone());
            board.take_if(|known| Some(&*known) != attempt.board.as_ref());
        }
        let recurses = self.line.spots.iter().any(Spot::recurses);
        let usual = offsets.values().flatten().max().copied();
        for index in 0..self.attempts.len() {
            let attempt = &self.attempts[index];
            let (id, value) =
                (self.line.id(attempt.events.start), self.line.value(attempt.events.start));
            if attempt.placed.is_some() {
                continue;
            }
            let from_above = || match attempt.above.map(|above| &self.attempts[above]) {
                _ if !recurses => None,
                Some(above) if above.placed.is_some() => {
                    Some([&above.board.clone()?[..], &[above.square?]].concat())
                }
                Some(_) => None,
                None => Some(Vec::new()),
            };
            let board = boards.get(&(attempt.holder, id)).cloned().unwrap_or_else(from_above);
            // A loop that never places is taken to count from where it starts.
            let offset = *offsets
                .entry(id)
                .or_insert(usual.or(Some(value).filter(|first| (0..=1).contains(first))));
            let square = board
                .as_ref()
                .zip(offset)
                .map(|(board, offset)| Square::after(board, value.saturating_sub(offset)));
            (self.attempts[index].board, self.attempts[index].square) = (board, square);
        }
    }

    /// Whether it is the head, the test or a turn of a loop that chooses.
    pub fn is_choosing(&self, spot: &Spot) -> bool {
        let is_of_loop =
            matches!(spot.role, Role::Head | Role::Turn { .. }) || spot.is_test(TestKind::Loop);
        is_of_loop && self.line.loop_of(spot).is_some_and(Spot::chooses)
    }

    /// The first event after a step.
    pub fn event_of(&self, step: usize) -> Option<usize> {
        let moment = self.judged.seen.steps.get(step)?.moment? as usize;
        Some(self.moments.get(moment).copied().unwrap_or(usize::MAX).min(self.line.all().end))
    }

    /// The innermost attempt that an event lies in.
    pub fn owner(&self, at: usize) -> Option<usize> {
        self.line.round(at).find_map(|scope| self.attempt_of.get(&scope).copied())
    }

    pub fn attempt_of_step(&self, step: usize) -> Option<&Attempt> {
        self.attempts.iter().find(|attempt| attempt.placed.is_some_and(|(own, _)| own == step))
    }

    /// The attempt that put down a piece which stands at `step`.
    pub fn placer(&self, piece: Square, step: usize) -> Option<&Attempt> {
        let is_it = |attempt: &&Attempt| {
            attempt.placed.is_some_and(|(own, _)| own <= step) && attempt.square == Some(piece)
        };
        self.attempts.iter().filter(is_it).max_by_key(|attempt| attempt.placed)
    }

    /// The events in which an attempt's square is checked.
    pub fn check(&self, attempt: &Attempt) -> Range<usize> {
        let checks = |spot: &Spot| spot.is_test(TestKind::Gate) || spot.is_test(TestKind::Relay);
        let is_checked_by =
            |at: &usize| self.line.first(attempt.events.start..*at, checks).is_some();
        let placed = attempt
            .placed
            .map(|(_, at)| at)
            .filter(|at| !self.judgement.style.tries && is_checked_by(at));
        attempt.events.start..placed.or(attempt.deeper).unwrap_or(attempt.events.end)
    }

    pub fn is_refused(&self, attempt: &Attempt) -> bool {
        attempt.placed.is_none() || (self.judgement.style.tries && attempt.deeper.is_none())
    }

    /// The test that had the last word on an attempt.
    pub fn decisive(&self, attempt: &Attempt) -> Option<usize> {
        let last = |kind| self.line.last(self.check(attempt), |spot| spot.is_test(kind));
        last(TestKind::Gate).or_else(|| last(TestKind::Relay))
    }

    /// The other turns of an attempt's loop, with itself.
    pub fn siblings(&self, of: &Attempt) -> Vec<&Attempt> {
        let is_alike = |other: &&Attempt| {
            other.holder == of.holder
                && self.line.id(other.events.start) == self.line.id(of.events.start)
        };
        self.attempts.iter().filter(is_alike).collect()
    }

    pub fn lines(&self) -> &'a [Line] {
        &self.judgement.exercise.puzzle.lines
    }

    pub fn cause(&self, kind: CauseKind, at: usize) -> Cause {
        Cause::new(kind, &self.line.spot(at).shown)
    }

    /// The same, with the value that was seen there.
    pub fn valued(&self, kind: CauseKind, at: usize) -> Cause {
        self.cause(kind, at).with([self.line.value(at)])
    }
}
