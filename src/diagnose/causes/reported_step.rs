//! The `grader` call that reported a step which no search makes.

use crate::diagnose::facts::{Facts, Fault};
use crate::judge::Reason;
use crate::model::cause::{Bearing, Cause, Finding};
use crate::model::observation::StepSource;
use crate::model::quote::Quote;

pub fn detect(facts: &Facts) -> Option<Cause> {
    let Fault::Stray(wrong) = &facts.fault else { return None };
    let is_in_the_call = matches!(
        wrong.reason,
        Reason::OffBoard
            | Reason::Repeated
            | Reason::Unexpected
            | Reason::RowSkipped
            | Reason::NotNewest(_)
            | Reason::SolutionRemoved
    );
    let step = facts.judged.seen.steps.get(wrong.step)?;
    let finding = Finding::Reports { square: step.what.square };
    (is_in_the_call && facts.judgement.step_source == StepSource::Calls)
        .then(|| Cause::new(finding, Bearing::Decision, &Quote::line(step.line)))
}
