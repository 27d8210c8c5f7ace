//! The tests that an attacked square passed, or that there were none.

use crate::diagnose::facts::{At, Facts, Fault, Suspicion, Taken};
use crate::model::cause::{Bearing, Cause, Finding};
use crate::model::trace::Role;

pub fn detect(facts: &Facts) -> Vec<Cause> {
    let Fault::Taken(taken) = &facts.fault else { return Vec::new() };
    let (square, attempt) = (taken.square, &facts.attempts[taken.attempt]);
    let turn = attempt.events.start;
    let feeds = |read: At, since: At, bearing| facts.fed(read, since, square, bearing);
    let mut causes = Vec::new();
    if let (Some(count), Some(attacker)) = (taken.counted, taken.clash.with) {
        let finding = Finding::CountsAttacked { square, attacker };
        causes.push(facts.cause(count, Bearing::Decision, finding));
    }
    // A test that saw the attack did not let it through, and no other test had to.
    if facts.noticed(taken).is_some() {
        return causes;
    }
    let Some(&(highest, _)) = taken.gates.first() else {
        // The loop may be given only the squares that are thought to be safe.
        causes.extend(feeds(turn, facts.timeline.start_of(attempt.holder), Bearing::Decision));
        causes.push(facts.cause(turn, Bearing::Decision, Finding::Unchecked { square }));
        return causes;
    };
    for &(suspicion, gate) in &taken.gates {
        if suspicion > Suspicion::None || suspicion == highest {
            causes.extend(facts.odd_index(gate, turn, square));
            causes.push(lets_through(facts, taken, suspicion, gate));
            let mut sources = facts.reads_of(gate).into_iter().chain([gate]);
            causes.extend(sources.find_map(|read| feeds(read, turn, Bearing::Background)));
        }
    }
    causes
}

/// One part of a condition is underlined only where no other test is as suspect.
fn lets_through(facts: &Facts, taken: &Taken, suspicion: Suspicion, gate: At) -> Cause {
    let timeline = &facts.timeline;
    let finding = Finding::LetsThrough { square: taken.square, attacker: taken.clash.with };
    let gate = against_attacker(facts, taken, gate);
    let cause = facts.cause(gate, Bearing::Decision, finding);
    let is_rival = |(other, at): &(Suspicion, At)| {
        *other >= suspicion && timeline.id(*at) != timeline.id(gate)
    };
    let is_sole = suspicion >= Suspicion::Idle && !taken.gates.iter().any(is_rival);
    match &timeline.point(gate).role {
        Role::Test { whole, .. } if !is_sole && whole.place.line == cause.line() => {
            Cause { at: whole.clone(), ..cause }
        }
        _ => cause,
    }
}

/// Of a scan's passages of one test, the one that concerns the attacker. Its values tell the most.
fn against_attacker(facts: &Facts, taken: &Taken, gate: At) -> At {
    let timeline = &facts.timeline;
    let mut passages = Vec::from_iter(taken.gates.iter().map(|(_, at)| *at));
    passages.retain(|at| timeline.id(*at) == timeline.id(gate));
    passages.sort_unstable();
    let written =
        taken.attacker.map(|index| facts.changes(&facts.attempts[index])).unwrap_or_default();
    let reads_it = |test: &&At| {
        let mut writers = facts.reads_of(**test).into_iter().filter_map(|read| facts.writer(read));
        writers.any(|write| written.contains(&write))
    };
    let in_its_turn = || passages.get(usize::try_from(taken.clash.with?.row).ok()?);
    passages.iter().find(reads_it).or_else(in_its_turn).copied().unwrap_or(gate)
}
