//! Which of the tests that an attacked square passed should have refused it.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use itertools::Itertools;

use super::{At, Attempt, Facts};
use crate::model::steps::Square;
use crate::model::trace::{Role, TestKind, TracePointId};
use crate::puzzle::Rule;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Suspicion {
    /// It watches another rule.
    None,
    /// It watches a rule that the missing test would stand beside.
    Neighbour,
    /// It never refuses anything.
    Idle,
    /// It watches this very rule, or refuses squares that are safe.
    Likely,
}

/// By test: for each square that it refused, the rules that the square broke.
type Refusals = HashMap<TracePointId, Vec<BTreeSet<Rule>>>;

/// The tests of an attempt that broke `rule`, the most suspect first.
pub fn gates(facts: &Facts, attempt: &Attempt, rule: Rule) -> Vec<(Suspicion, At)> {
    let kinds = [TestKind::Gate, TestKind::Relay, TestKind::Aside];
    let mut of_each_kind = kinds.into_iter().map(|kind| {
        facts.timeline.each(facts.check(attempt), |point| point.test_kind() == Some(kind))
    });
    let mut gates = of_each_kind.find(|tests| !tests.is_empty()).unwrap_or_default();
    let leads_on =
        |gate: &At| matches!(facts.timeline.point(*gate).role, Role::Test { leads_on: true, .. });
    if !gates.iter().all(leads_on) {
        gates.retain(|gate| !leads_on(gate));
    }
    let refusals = refusals(facts);
    let judged = |gate: At| (suspicion(facts, &refusals, gate, rule), gate);
    gates.into_iter().map(judged).sorted_by_key(|(suspicion, _)| Reverse(*suspicion)).collect()
}

fn refusals(facts: &Facts) -> Refusals {
    let mut refusals = Refusals::new();
    for attempt in facts.attempts.iter().filter(|attempt| facts.is_refused(attempt)) {
        let (Some(board), Some(square), Some(test)) =
            (&attempt.board, attempt.square, facts.decisive(attempt))
        else {
            continue;
        };
        let broken =
            BTreeSet::from_iter(facts.rules.clashes(board, square).iter().map(|clash| clash.rule));
        // A safe square in the last row is often counted without being placed.
        if !broken.is_empty() || board.len() + 1 < facts.size() {
            refusals.entry(facts.timeline.id(test)).or_default().push(broken);
        }
    }
    refusals
}

fn suspicion(facts: &Facts, refusals: &Refusals, gate: At, broken: Rule) -> Suspicion {
    let for_watching = |rule: Rule| match rule {
        _ if rule == broken => Suspicion::Likely,
        _ if facts.rules.are_akin(rule, broken) => Suspicion::Neighbour,
        _ => Suspicion::None,
    };
    let looked_up =
        Vec::from_iter(facts.reads_of(gate).into_iter().map(|read| facts.rule_of(read)));
    match looked_up[..] {
        [Some(rule)] => return for_watching(rule),
        _ if looked_up.contains(&Some(broken)) => return Suspicion::Likely,
        _ => {}
    }
    let Some(refused) = refusals.get(&facts.timeline.id(gate)) else { return Suspicion::Idle };
    let has_caught_it = refused.contains(&BTreeSet::from([broken]));
    let is_in_all = |rule: &Rule| refused.iter().all(|rules| rules.contains(rule));
    match facts.rules.all().into_iter().find(is_in_all) {
        Some(rule) if !has_caught_it => for_watching(rule),
        _ => Suspicion::Likely,
    }
}

impl Facts<'_> {
    /// The one rule whose key an index follows, from square to square.
    pub fn rule_of(&self, read: At) -> Option<Rule> {
        let (timeline, point) = (&self.timeline, self.timeline.point(read));
        let is_constant = point.reads.iter().all(|name| *name == point.name);
        if is_constant || point.is_in_grid() || timeline.scan_of(point).is_some() {
            return None;
        }
        let sample = |at: At| Some((self.owner(at)?.square?, i64::from(timeline.value(at))));
        let samples: Vec<(Square, i64)> =
            timeline.passages(point).into_iter().filter_map(sample).collect();
        let follows = |rule: Rule, sign: i64| {
            let offset =
                |(square, index): &(Square, i64)| index - sign * self.rules.key(rule, *square);
            samples.iter().map(offset).all_equal()
        };
        let rules = self.rules.all().into_iter();
        rules.filter(|rule| follows(*rule, 1) || follows(*rule, -1)).exactly_one().ok()
    }
}
