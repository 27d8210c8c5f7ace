//! Where a wrong answer is given, when the search is right, and the write that it is made from.

use crate::course::Finds;
use crate::diagnose::facts::{At, Facts, Fault};
use crate::model::answer::{Answer, Returns};
use crate::model::cause::{Bearing, Cause, Finding};
use crate::model::observation::Form;
use crate::model::trace::{Role, TracePoint};

pub fn detect(facts: &Facts) -> Vec<Cause> {
    let returns = facts.judgement.exercise.returns;
    if !matches!(facts.fault, Fault::Answer) || returns == Returns::Text {
        return Vec::new();
    }
    let Some(given) = giving(facts) else { return Vec::new() };
    let mut causes = Vec::new();
    if returns != Returns::Number {
        causes.extend(false_verdict(facts, given));
        causes.extend(emptied(facts, given));
        causes.extend(last_item(facts, given));
    }
    causes.push(facts.cause(given, bearing(facts, facts.timeline.point(given)), Finding::Gives));
    causes
}

fn bearing(facts: &Facts, given: &TracePoint) -> Bearing {
    let is_its_count =
        |write: &TracePoint| write.is_write() && write.changes() && given.reads(&write.name);
    match given.role {
        // Arithmetic at the very end is the likelier fault than a count that shows nothing odd.
        Role::Return { computes: true, .. } => Bearing::Fault,
        _ if facts.timeline.has(is_its_count) => Bearing::Background,
        _ => Bearing::Decision,
    }
}

fn giving(facts: &Facts) -> Option<At> {
    let timeline = &facts.timeline;
    if facts.judged.seen.form == Form::Program {
        return timeline.last(timeline.all(), TracePoint::is_output);
    }
    timeline.final_return()
}

/// The search says that it has a solution where there is none, or the other way round.
fn false_verdict(facts: &Facts, given: At) -> Option<Cause> {
    let timeline = &facts.timeline;
    let last = timeline.last(0..given, |point| point.in_search && point.is_return())?;
    let finding = Finding::Returns { constant: timeline.point(last).constant()?.to_owned() };
    let is_solvable = facts.judged.case.answer != Answer::None;
    (timeline.truth(last) != is_solvable).then(|| facts.cause(last, Bearing::Fault, finding))
}

/// Whether `write` changes the list that is given as the answer.
fn changes_answer(facts: &Facts, given: At, write: &TracePoint) -> bool {
    write.changes_list() && facts.timeline.reads_list(facts.timeline.point(given), &write.list)
}

/// The solution's pieces are taken out of the answer on the way back.
fn emptied(facts: &Facts, given: At) -> Option<Cause> {
    let (timeline, wanted) = (&facts.timeline, &facts.judged.case.answer);
    let solved = facts.attempts.iter().filter_map(|attempt| attempt.placed).max()?;
    let pops = |point: &TracePoint| point.is_pop() && changes_answer(facts, given, point);
    let pop = timeline.first(solved..given, pops)?;
    let finding = Finding::Empties { list: timeline.point(pop).name.clone() };
    (*wanted != Answer::None && facts.judgement.exercise.finds == Finds::First)
        .then(|| facts.cause(pop, Bearing::Fault, finding))
}

fn last_item(facts: &Facts, given: At) -> Option<Cause> {
    let timeline = &facts.timeline;
    let is_given = |write: &TracePoint| !write.is_pop() && changes_answer(facts, given, write);
    let write = timeline.last(0..given, is_given)?;
    let piece = facts.owner(write)?.square?;
    let has_items = matches!(facts.judged.seen.answer(), Some(Answer::List(_)))
        && facts.judged.case.answer != Answer::None;
    // What a right search read its pieces from holds the right pieces.
    let name = &timeline.point(write).name;
    let is_searched = timeline.point(write).is_push()
        && timeline.has(|point| {
            point.in_search && (point.is_gate() || point.is_of_loop()) && point.reads(name)
        });
    let bearing = if is_searched { Bearing::Background } else { Bearing::Decision };
    has_items.then(|| facts.made_so(write, piece, bearing))
}
