//! Follows what a test reads back to the write that made it so.

use super::scene::{Attempt, Scene};
use crate::model::cause::{Cause, CauseKind};
use crate::model::closeup::{CallKind, Role, Spot, TestKind};

fn is_change(spot: &Spot) -> bool {
    matches!(
        spot.role,
        Role::Mark { .. } | Role::Push | Role::Pop | Role::Write { updates: true, .. }
    )
}

impl Scene<'_> {
    /// The items that the test at `at` reads.
    pub fn reads_of(&self, at: usize) -> Vec<usize> {
        self.line.each(self.line.within(at), |spot| matches!(spot.role, Role::Read { .. }))
    }

    /// The last write to the item that is read at `read`.
    pub fn writer(&self, read: usize) -> Option<usize> {
        let (list, key) = (&self.line.spot(read).list, self.line.key(read)?);
        (0..read).rfind(|at| {
            let spot = self.line.spot(*at);
            matches!(spot.role, Role::Mark { .. })
                && spot.list == *list
                && self.line.key(*at) == Some(key)
        })
    }

    /// What an attempt changes itself, apart from the attempts under it.
    pub fn changes(&self, attempt: &Attempt) -> Vec<usize> {
        let is_own = |at: &usize| {
            self.owner(*at).is_some_and(|owner| self.attempts[owner].events == attempt.events)
        };
        self.line.each(attempt.events.clone(), is_change).into_iter().filter(is_own).collect()
    }

    /// Whether a change is made as its piece leaves, and not as it goes down.
    pub fn is_undo(&self, attempt: &Attempt, change: usize) -> bool {
        let line = &self.line;
        let came_back = line.first(attempt.events.start..change, |spot| {
            matches!(spot.role, Role::Result { kind: CallKind::Recurses, .. })
        });
        let was_set = |at: &usize| {
            *at < change
                && line.id(*at) != line.id(change)
                && line.spot(*at).list == line.spot(change).list
                && line.key(*at) == line.key(change)
        };
        came_back.is_some()
            || attempt.deeper.is_some_and(|deeper| deeper < change)
            || self.changes(attempt).iter().any(was_set)
    }

    /// Whether the write at `at` fills a row's own slot, as `board[row] = col` does. The next
    /// try overwrites that, so it needs no undoing.
    pub fn is_slot(&self, at: usize) -> bool {
        let line = &self.line;
        let same = line.all().filter(|other| line.id(*other) == line.id(at));
        let mut offsets = same.filter_map(|other| {
            let square = self.attempts[self.owner(other)?].square?;
            Some(line.value(other).wrapping_sub(square.row))
        });
        let first = offsets.next();
        matches!(line.spot(at).role, Role::Mark { row: None })
            && !line.spot(at).reads.is_empty()
            && first.is_some_and(|first| {
                (0..=1).contains(&first) && offsets.all(|other| other == first)
            })
    }

    /// Whether the attempt made a copy of its own to change.
    fn is_on_copy(&self, attempt: &Attempt, change: usize) -> bool {
        let name = &self.line.spot(change).name;
        let copies = |spot: &Spot| {
            matches!(spot.role, Role::Write { updates: false, .. }) && spot.name == *name
        };
        self.line.first(attempt.events.start..change, copies).is_some()
    }

    /// The causes, if `change` was made for a piece that had left by `now`, and was not undone.
    pub fn left_behind(&self, change: usize, now: usize) -> Option<Vec<Cause>> {
        let (line, attempt) = (&self.line, &self.attempts[self.owner(change)?]);
        if attempt.events.end > now
            || self.is_undo(attempt, change)
            || self.is_slot(change)
            || self.is_on_copy(attempt, change)
        {
            return None;
        }
        let stale = self.cause(CauseKind::StaleMark, change).by(attempt.square?);
        let undoes = |at: &usize| {
            line.spot(*at).list == line.spot(change).list && self.is_undo(attempt, *at)
        };
        let undos: Vec<usize> = self.changes(attempt).into_iter().filter(undoes).collect();
        let Some((_, key)) = line.key(change) else { return undos.is_empty().then(|| vec![stale]) };

        if undos.iter().any(|undo| {
            *undo > change && line.key(*undo).is_none_or(|own| Some(own) == line.key(change))
        }) {
            return None;
        }
        // The undo that misses is one whose item the attempt never set.
        let was_set = |undo: usize| {
            self.changes(attempt).into_iter().any(|at| {
                at < undo
                    && !self.is_undo(attempt, at)
                    && line.spot(at).list == line.spot(undo).list
                    && line.key(at) == line.key(undo)
            })
        };
        let stray = undos.into_iter().find(|undo| line.key(*undo).is_some() && !was_set(*undo));
        let wrong_undo = stray.map(|undo| {
            self.cause(CauseKind::WrongUndo, undo).by(attempt.square).with([line.value(undo), key])
        });
        Some(wrong_undo.into_iter().chain([stale]).collect())
    }

    /// The causes, if a piece that had left by `now` is still in a list or a mask that tests read.
    pub fn unbalanced(&self, now: usize) -> Option<Vec<Cause>> {
        let line = &self.line;
        let is_tested = |change: &Spot| {
            let tests = line.spots.iter().filter(|spot| match spot.role {
                Role::Test { kind: TestKind::Relay | TestKind::Outcome, .. } => false,
                Role::Test { kind, .. } => {
                    kind != TestKind::Loop || matches!(change.role, Role::Push)
                }
                Role::Head => true,
                _ => false,
            });
            let names = line
                .spots
                .iter()
                .filter(|other| other.list == change.list)
                .map(|other| &other.name);
            let names: Vec<_> = names.collect();
            tests.into_iter().any(|test| test.reads.iter().any(|name| names.contains(&name)))
        };
        let is_state = |spot: &Spot| match spot.role {
            Role::Push => true,
            // A mask may be kept in a list, at a fixed index.
            Role::Mark { row: None } if spot.reads.is_empty() && spot.shown.code.contains("|=") => {
                true
            }
            // A set that is looped over is read as a list is.
            Role::Mark { row: None } => line
                .spots
                .iter()
                .any(|head| matches!(head.role, Role::Head) && head.reads == [spot.name.as_str()]),
            // A variable that the check has read, and that is then replaced, carries over to the next turn.
            Role::Write { updates: false, is_literal: false, from_search: false } => {
                line.loop_of(spot).is_some_and(|looped| {
                    let mut near = line.spots.iter().filter(|other| looped.holds(other));
                    let writes = near.clone().filter(|other| {
                        matches!(other.role, Role::Write { .. }) && other.name == spot.name
                    });
                    writes.count() == 1
                        && near.any(|test| {
                            test.is_test(TestKind::Gate)
                                && test.span.end < spot.span.start
                                && test.reads.contains(&spot.name)
                        })
                })
            }
            Role::Write { updates, from_search, .. } => {
                updates
                    && !from_search
                    && !line.spots.iter().any(|turn| {
                        matches!(turn.role, Role::Turn { .. }) && turn.name == spot.name
                    })
            }
            _ => false,
        };
        let suspects: Vec<bool> =
            line.spots.iter().map(|spot| is_state(spot) && is_tested(spot)).collect();
        let recurses = line.spots.iter().any(Spot::recurses);
        let goes_on = |change: usize| {
            let attempt = self.owner(change).map(|owner| &self.attempts[owner]);
            attempt.is_some_and(|attempt| {
                line.first(change..attempt.events.end, Spot::recurses).is_some()
            })
        };
        let mut changes = (0..now).filter(|at| recurses && suspects[line.id(*at)] && goes_on(*at));
        changes.find_map(|change| self.left_behind(change, now))
    }
}
