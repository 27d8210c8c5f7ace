//! The loops within one check, which compare a square with the pieces that stand.

use std::ops::Range;

use super::scene::Scene;
use crate::model::closeup::{Quote, Role, Spot, TestKind};

pub struct Scan<'a> {
    /// The spot of its turns.
    pub looped: &'a Spot,
    /// The first event of each.
    pub turns: Vec<usize>,
    /// From the first turn to the end of the last, with the helpers that they call.
    pub events: Range<usize>,
    /// The `break` or the `return` by which it was left.
    pub exit: Option<usize>,
}

impl<'a> Scan<'a> {
    pub fn shown(&self) -> &'a Quote {
        &self.looped.shown
    }
}

impl<'a> Scene<'a> {
    /// The loops with a test in them that are come to within `check`.
    pub fn scans(&self, check: Range<usize>) -> Vec<Scan<'a>> {
        let line = &self.line;
        let mut scans: Vec<Scan> = Vec::new();
        let is_of_loop = |spot: &Spot| {
            matches!(spot.role, Role::Head | Role::Turn { .. }) || spot.is_test(TestKind::Loop)
        };
        for at in line.each(check.clone(), is_of_loop) {
            let Some(looped) = line.loop_of(line.spot(at)).filter(|looped| !looped.chooses())
            else {
                continue;
            };
            let has_test = line.spots.iter().any(|spot| {
                looped.holds(spot)
                    && (spot.is_test(TestKind::Gate) || spot.is_test(TestKind::Relay))
            });
            if has_test && scans.iter().all(|scan| scan.looped.span != looped.span) {
                let is_turn = |spot: &Spot| std::ptr::eq(spot, looped);
                let turns = line.each(check.clone(), is_turn);
                let since = turns.last().copied().unwrap_or(at);
                let jumps = line.each(since..check.end, |spot| {
                    spot.is_jump() && line.loop_of(spot).is_some_and(|own| own.span == looped.span)
                });
                // A helper that is written in the loop returns without leaving it.
                let exit = jumps.into_iter().find(|jump| line.frame(*jump) == line.frame(since));
                let last_turn = turns.last().and_then(|turn| line.round(*turn).next());
                let events =
                    last_turn.map_or(at..at, |scope| turns[0]..line.scopes[scope].events.end);
                scans.push(Scan { looped, turns, events, exit });
            }
        }
        scans
    }
}
