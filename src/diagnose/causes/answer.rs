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
//! says = "Your search makes no wrong step on this case, and this line gives the wrong answer."
//! ```

use crate::diagnose::facts::{Facts, Fault};
use crate::model::answer::{Answer, Returns};
use crate::model::cause::Cause;
use crate::model::cause_kind::CauseKind;
use crate::model::observation::Form;
use crate::model::trace::{Change, Origin, Role, TracePoint};

pub fn detect(facts: &Facts) -> Vec<Cause> {
    if !matches!(facts.fault, Fault::Answer) || facts.judgement.exercise.returns == Returns::Text {
        return Vec::new();
    }
    let timeline = &facts.timeline;
    let given = match facts.judged.seen.form {
        Form::Program => timeline.last(timeline.all(), TracePoint::is_output),
        _ => timeline.final_return(),
    };
    let gives = given.map(|at| facts.cause(at, CauseKind::Gives, "cause.gives"));
    // Arithmetic at the very end is the likelier fault than a count that shows nothing odd.
    if given
        .is_some_and(|at| matches!(timeline.point(at).role, Role::Return { computes: true, .. }))
    {
        return Vec::from_iter(gives);
    }
    let counts = timeline.points.iter().filter_map(|point| miscount(facts, point));
    counts.chain(gives).collect()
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
