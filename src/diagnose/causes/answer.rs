//! Where a wrong answer is counted or given, after a search with no wrong step.
//!
//! ```toml
//! file = "tests/corpus/varied/wrong/tries-are-counted_ex3.py"
//! code = "self.steps += 1"
//! says = "This line counts in `steps`. The number of times that it runs on this case is 26."
//! ```
//!
//! ```toml
//! file = "tests/corpus/varied/wrong/sorted-answer_ex2.py"
//! code = "return sorted(used)"
//! says = "Your search makes no wrong step on this case, so look at how this line makes the answer."
//! ```

use crate::course::Finds;
use crate::diagnose::facts::{Facts, Fault};
use crate::model::answer::{Answer, Returns};
use crate::model::cause::Cause;
use crate::model::cause_kind::CauseKind;
use crate::model::observation::Form;
use crate::model::trace::{CallKind, Change, Fate, Origin, Role, TracePoint};

pub fn detect(facts: &Facts) -> Vec<Cause> {
    if !matches!(facts.fault, Fault::Answer) || facts.judgement.exercise.returns == Returns::Text {
        return Vec::new();
    }
    let timeline = &facts.timeline;
    let given = match facts.judged.seen.form {
        Form::Program => timeline.last(timeline.all(), TracePoint::is_output),
        _ => timeline.final_return(),
    };
    let gives = |point: &TracePoint| Cause::new(CauseKind::Gives, "cause.gives", &point.shown);
    // A line that only hands a result on has made nothing of it.
    let given = given.map(|at| timeline.point(at)).filter(|point| reworks(facts, point));
    let miscounts = timeline.points.iter().filter_map(|point| miscount(facts, point));
    let takes_up = |point: &&TracePoint| {
        point.is_result(CallKind::Recurses, Fate::Used)
            && facts.judgement.exercise.finds == Finds::All
    };
    let sums = timeline.points.iter().filter(takes_up);
    miscounts.chain(given.into_iter().chain(sums).map(gives)).collect()
}

/// Whether what is given is worked out there, by arithmetic or by a call that is not the search.
fn reworks(facts: &Facts, given: &TracePoint) -> bool {
    let starts_search = facts.timeline.has(|point| point.starts() && point.line() == given.line());
    let is_call = given.is_return() && given.shown.code.contains(['(', '[']) && !starts_search;
    matches!(given.role, Role::Return { computes: true }) || is_call
}

/// A counter that goes up or down by a constant, and not as often as the answer is due to be.
fn miscount(facts: &Facts, counter: &TracePoint) -> Option<Cause> {
    let Answer::Number(wanted) = facts.judged.case.answer else { return None };
    let is_counter = matches!(counter.change(), Some(Change::Adds | Change::Subtracts))
        && !counter.writes_from(Origin::Search)
        && facts.is_tally(counter);
    if !is_counter {
        return None;
    }
    let times = facts.timeline.passages(counter).len() as i32;
    let cause = Cause::new(CauseKind::Counts, "cause.counts", &counter.shown);
    (i64::from(times) != wanted).then(|| cause.name(&counter.name).number("times", times))
}
