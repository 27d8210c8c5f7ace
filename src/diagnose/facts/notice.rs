//! Whether a test saw the attack on a square that was then taken.

use super::{At, Facts, Fault, Taken};
use crate::model::trace::Role;
use crate::puzzle::Rule;

/// A test has to have given its other value on so many free squares before this one says anything.
const ENOUGH_FREE_SQUARES: usize = 3;

impl Facts<'_> {
    /// The attacked square that was taken, if no test saw the attack.
    pub fn unnoticed(&self) -> Option<&Taken> {
        let Fault::Taken(taken) = &self.fault else { return None };
        self.noticed(taken).is_none().then_some(taken)
    }

    /// Whether a test saw the attack on a square that was taken, or looks up a mark by that attack's rule.
    pub fn has_check(&self) -> bool {
        let Fault::Taken(taken) = &self.fault else { return false };
        let mut reads = taken.gates.iter().flat_map(|(_, gate)| self.reads_of(*gate));
        self.noticed(taken).is_some()
            || reads.any(|read| self.rule_of(read) == Some(taken.clash.rule))
    }

    /// The first test that saw the attack.
    pub fn noticed(&self, taken: &Taken) -> Option<At> {
        let gates = taken.gates.iter().map(|(_, gate)| *gate);
        gates.filter(|gate| !self.is_on_full_board(*gate) && self.notices(taken, *gate)).min()
    }

    fn notices(&self, taken: &Taken, gate: At) -> bool {
        let is_akin = |rule| self.rules.are_akin(rule, taken.clash.rule);
        let Some(free_squares) = self.stands_out(gate, is_akin) else { return false };
        let truth = self.timeline.truth(gate);
        let finds_match = match self.timeline.point(gate).role {
            Role::Test { matches_if: Some(matches), .. } => truth == matches,
            _ => truth && free_squares > 0,
        };
        finds_match || free_squares >= ENOUGH_FREE_SQUARES
    }

    /// On how many squares the test ran that break none of the rules that it watches, if it gave its
    /// other value on all of them.
    pub fn stands_out(&self, test: At, is_watched: impl Fn(Rule) -> bool) -> Option<usize> {
        let timeline = &self.timeline;
        let is_free = |at: &At| {
            let known = self.owner(*at).and_then(|owner| owner.board.as_ref().zip(owner.square));
            known.is_some_and(|(board, square)| {
                let clashes = self.rules.clashes(board, square);
                !clashes.iter().any(|clash| is_watched(clash.rule))
            })
        };
        let on_free =
            Vec::from_iter(timeline.passages(timeline.point(test)).into_iter().filter(is_free));
        let differs = |at: &At| timeline.truth(*at) != timeline.truth(test);
        on_free.iter().all(differs).then_some(on_free.len())
    }
}
