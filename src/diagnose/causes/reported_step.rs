//! The `grader` call that reported a step which no search makes.

use crate::diagnose::facts::{Facts, Fault};
use crate::judge::Reason;
use crate::model::cause::{Bearing, Cause, Finding};
use crate::model::observation::StepSource;
use crate::model::quote::Quote;

pub fn detect(facts: &Facts) -> Vec<Cause> {
    let Fault::Stray(wrong) = &facts.fault else { return Vec::new() };
    let is_in_the_call = matches!(
        wrong.reason,
        Reason::OffBoard
            | Reason::Repeated
            | Reason::Unexpected
            | Reason::RowSkipped
            | Reason::NotNewest(_)
            | Reason::SolutionRemoved
    );
    match facts.judged.seen.steps.get(wrong.step) {
        Some(step) if is_in_the_call && facts.judgement.step_source == StepSource::Calls => {
            let finding = Finding::Reports { square: step.what.square };
            vec![Cause::new(finding, Bearing::Decision, &Quote::line(step.line))]
        }
        _ => Vec::new(),
    }
}
