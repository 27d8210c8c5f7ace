//! What went wrong first, in the terms of the trace.

use std::ops::Range;

use super::suspicion::{self, Suspicion};
use super::{At, Attempt, Facts};
use crate::course::Finds;
use crate::diagnose::focus;
use crate::judge::{Deviation, Judgement, Reason};
use crate::model::observation::Oddity;
use crate::model::steps::{Action, Square};
use crate::model::trace::{Change, TracePoint};
use crate::puzzle::Clash;

pub enum Fault {
    Taken(Taken),
    Refused(Refused),
    /// The loop turned, these times, and never came to a safe square.
    NotReached {
        turns: Vec<usize>,
        square: Square,
    },
    /// No square at all was tried under the pieces that stand. `events` came after the last of them.
    NoTurn {
        events: Range<At>,
        board: Vec<Square>,
        square: Square,
    },
    /// The search went on from its first solution. `events` lie between that and the next step.
    PastSolution {
        events: Range<At>,
    },
    /// A piece is not in the row after the last one's, so the steps are not as they were read.
    Misread,
    /// A step that is wrong in another way.
    Stray(Deviation),
    /// The steps are right, and the answer is not.
    Answer,
    /// No wrong step was seen.
    Unknown,
}

/// An attacked square was taken.
pub struct Taken {
    pub attempt: usize,
    pub square: Square,
    pub clash: Clash,
    /// The attempt that put the attacker down.
    pub attacker: Option<usize>,
    /// The tests that it passed, the most suspect first.
    pub gates: Vec<(Suspicion, At)>,
}

/// A test refused a safe square.
pub struct Refused {
    pub attempt: usize,
    pub square: Square,
    pub standing: usize,
    pub test: At,
}

impl<'a> Facts<'a> {
    pub(super) fn find_fault(&mut self) {
        if !self.is_followed() {
            return;
        }
        let judged = self.judged;
        let Some(wrong) = judged.walk.deviation.as_ref().or(judged.deviation.as_ref()) else {
            // A legal search that lacks a solution may have gone wrong where nothing shows it.
            let is_whole = self.is_by_rows() || self.lacks_no_solution();
            let has_ended = judged.seen.answer().is_some() && !self.timeline.is_cut;
            if is_whole && has_ended && self.judgement.oddity.is_none() {
                self.fault = self.in_last_row().unwrap_or(Fault::Answer);
            }
            return;
        };
        let next_seen = (wrong.step..judged.seen.steps.len()).find_map(|step| self.event_of(step));
        // The recording may have ended before the wrong step.
        if focus::steps_matter(judged) && (next_seen.is_some() || !self.timeline.is_cut) {
            self.now = next_seen.unwrap_or(self.now);
            self.fault = self.of_step(wrong);
        }
    }

    /// The judge looked for a solution that the steps turn away from, and found none.
    fn lacks_no_solution(&self) -> bool {
        !self.judged.case.solutions.is_empty()
            && !self.judged.answer_is_right()
            && self.judgement.has_steps()
    }

    /// A search that never goes deeper has no steps to follow, and its first one is the missing one.
    /// One that has every answer right only had no need to, on so small a case.
    fn is_followed(&self) -> bool {
        let never_deeper = self.recurses()
            && self.timeline.first(self.timeline.all(), TracePoint::recurses).is_none();
        let Judgement { exercise, cases, oddity, .. } = self.judgement;
        let is_wrong = exercise.right_answers(cases.iter().map(|judged| judged.seen)) < cases.len();
        self.judgement.has_steps()
            || (never_deeper && is_wrong && *oddity != Some(Oddity::FixedInput))
    }

    fn of_step(&self, wrong: &Deviation) -> Fault {
        let known = match wrong.reason {
            Reason::Attacked => self.attacked(wrong.step),
            Reason::Missed => self.missed(wrong),
            Reason::PastSolution => {
                let steps = self.judged.seen.steps[..wrong.step].iter().enumerate().rev();
                let mut placements = steps.filter(|(_, step)| step.what.action == Action::Place);
                let solved = placements.find_map(|(step, _)| self.event_of(step)).unwrap_or(0);
                Some(Fault::PastSolution { events: solved..self.now })
            }
            _ => None,
        };
        known.unwrap_or_else(|| Fault::Stray(wrong.clone()))
    }

    fn attacked(&self, step: usize) -> Option<Fault> {
        let index = self.attempts.iter().position(|attempt| attempt.step == Some(step))?;
        if self.has_odd_row(&self.attempts[index]) {
            Some(Fault::Misread)
        } else {
            self.taken(index)
        }
    }

    fn taken(&self, index: usize) -> Option<Fault> {
        let attempt = &self.attempts[index];
        let (board, square) = (attempt.board.as_ref()?, attempt.square?);
        let clash = *self.rules.clashes(board, square).first()?;
        Some(Fault::Taken(Taken {
            attempt: index,
            square,
            clash,
            attacker: clash.with.and_then(|with| self.placer(with, attempt.events.start)),
            gates: suspicion::gates(self, attempt, clash.rule),
        }))
    }

    fn missed(&self, wrong: &Deviation) -> Option<Fault> {
        let (square, standing) = (wrong.square, wrong.board.len());
        let is_here = |index: &usize| self.attempts[*index].board.as_ref() == Some(&wrong.board);
        let turns: Vec<usize> = (0..self.attempts.len()).filter(is_here).collect();
        // The choices of a legal search may be written out one by one, with no loop.
        if !self.is_by_rows() && !self.timeline.has(TracePoint::chooses) {
            return None;
        }
        let Some(&first) = turns.first() else { return self.no_turn(wrong) };
        let Some(&index) = turns.iter().find(|turn| self.attempts[**turn].square == Some(square))
        else {
            // The turns of a loop that stands in for the recursion are no columns.
            let is_driver = self.timeline.point(self.attempts[first].events.start).is_while();
            return (self.recurses() || !is_driver).then_some(Fault::NotReached { turns, square });
        };
        let attempt = &self.attempts[index];
        // A square that waits on a stack was not refused, and the trace does not follow it there.
        let is_put_off = !self.recurses() && !self.changes(attempt).is_empty();
        if !self.is_refused(attempt) || is_put_off {
            return None;
        }
        let on_depth = self.timeline.last(self.check(attempt), TracePoint::is_depth_test);
        let test = self.decisive(attempt).filter(|test| on_depth.is_none_or(|at| at < *test))?;
        Some(Fault::Refused(Refused { attempt: index, square, standing, test }))
    }

    fn no_turn(&self, wrong: &Deviation) -> Option<Fault> {
        let (board, square) = (wrong.board.clone(), wrong.square);
        let Some((&newest, above)) = wrong.board.split_last() else {
            return Some(Fault::NoTurn { events: self.timeline.all(), board, square });
        };
        let placer = self.placer(newest, self.now.saturating_sub(1))?;
        let attempt = &self.attempts[placer];
        let events = attempt.placed?..attempt.events.end;
        // A callee may check the square that it was called for, and refuse it.
        Some(match self.timeline.last(events.clone(), TracePoint::is_gate) {
            Some(test) if attempt.deeper.is_none() => {
                let (square, standing) = (newest, above.len());
                Fault::Refused(Refused { attempt: placer, square, standing, test })
            }
            _ => Fault::NoTurn { events, board, square },
        })
    }

    /// A count may place nothing on its last row, and then has no step there to be wrong.
    fn in_last_row(&self) -> Option<Fault> {
        if !self.judgement.style.last_row_unplaced || self.judgement.exercise.finds != Finds::All {
            return None;
        }
        let adds =
            |point: &TracePoint| point.change() == Some(Change::Adds) && self.is_tally(point);
        let counted = |attempt: &Attempt| self.timeline.first(attempt.events.clone(), adds);
        let is_last = |attempt: &Attempt| {
            attempt.deeper.is_none()
                && attempt.board.as_ref().is_some_and(|board| board.len() + 1 == self.size())
        };
        let last_row = self.attempts.iter().enumerate().filter(|(_, attempt)| is_last(attempt));
        // A count that every square adds to is told by its amount, which is not looked into.
        if last_row.clone().all(|(_, attempt)| counted(attempt).is_some()) {
            return None;
        }
        last_row
            .filter(|(_, attempt)| counted(attempt).is_some())
            .find_map(|(index, _)| self.taken(index))
    }
}
