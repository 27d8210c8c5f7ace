//! The test that a piece passed although the rules forbid it, or that there was none.
//!
//! ```toml
//! file = "exercises/ex2/bugs/one-diagonal.py"
//! code = "col in cols"
//! says = "This test lets 1,0 through (row = 1, col = 0)."
//! ```
//!
//! ```toml
//! file = "tests/corpus/fresh/wrong/pass-for-continue_ex1.py"
//! code = "c in cols"
//! says = "This test finds that 1,0 is not allowed, and the search takes it anyway"
//! ```
//!
//! ```toml
//! file = "exercises/ex2/bugs/no-check.py"
//! code = "range(n)"
//! says = "This loop comes to 1,0, and no test stands between that and taking it."
//! ```

use crate::diagnose::facts::{At, Facts, Fault, Suspicion, Taken};
use crate::judge::{Deviation, Reason};
use crate::model::cause::Cause;
use crate::model::cause_kind::CauseKind;
use crate::model::observation::StepSource;
use crate::model::trace::{Role, TracePoint};

pub fn detect(facts: &Facts) -> Option<Cause> {
    match &facts.fault {
        Fault::Taken(taken) => Some(in_a_turn(facts, taken)?.square(taken.square)),
        Fault::Stray(wrong) => Some(written_out(facts, wrong)?.square(wrong.square)),
        _ => None,
    }
}

fn in_a_turn(facts: &Facts, taken: &Taken) -> Option<Cause> {
    let (timeline, attempt) = (&facts.timeline, &facts.attempts[taken.attempt]);
    let turn = attempt.events.start;
    if let Some(gate) = facts.noticed(taken) {
        return Some(facts.cause(gate, CauseKind::Overrules, "cause.unheeded"));
    }
    if let Some(&(suspicion, gate)) = taken.gates.first() {
        return Some(passed(facts, taken, suspicion, gate));
    }
    // The loop may be given only the squares that are thought to be safe.
    let start = timeline.start_of(attempt.holder);
    let filters =
        |point: &TracePoint| point.is_test() && !point.is_depth_test() && !point.is_of_loop();
    let choosing = timeline.first(start..turn, filters).or(timeline.feeder(turn, start));
    choosing.is_none().then(|| facts.cause(turn, CauseKind::Unchecked, "cause.unchecked"))
}

/// One part of a condition is underlined only where no other test is as suspect.
fn passed(facts: &Facts, taken: &Taken, suspicion: Suspicion, gate: At) -> Cause {
    let timeline = &facts.timeline;
    let gate = against_attacker(facts, taken, gate);
    let cause = facts.cause(gate, CauseKind::LetsThrough, "cause.lets-through");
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

/// The test before an illegal piece, in a search whose choices are written out with no loop.
fn written_out(facts: &Facts, wrong: &Deviation) -> Option<Cause> {
    let timeline = &facts.timeline;
    if wrong.reason != Reason::Attacked || facts.is_by_rows() || timeline.has(TracePoint::chooses) {
        return None;
    }

    // A probe stands at the call, and so before a check that the callee makes.
    let check = if facts.judgement.step_source == StepSource::Probes && facts.makes_tries {
        let until = timeline.all().end.min(facts.now + 1);
        let call =
            timeline.last(0..until, TracePoint::calls_search).filter(|at| at + 1 >= facts.now)?;
        let rest = call + 1..timeline.opened_by(call).end;
        let end =
            timeline.first(rest.clone(), |point| point.calls_search() || point.changes_list());
        rest.start..end.unwrap_or(rest.end)
    } else {
        let before = 0..facts.now.checked_sub(1)?;
        timeline.last(before, |point| point.calls_search() || point.comes_back())?..facts.now
    };
    let test = timeline.last(check, TracePoint::checks)?;
    let Role::Test { whole, .. } = &timeline.point(test).role else { return None };
    Some(Cause::new(CauseKind::LetsThrough, "cause.lets-through", whole))
}
