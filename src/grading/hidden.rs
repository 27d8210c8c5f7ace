//! Shows an instructor a hidden case that failed.

use super::grader::{Depth, Grader};
use crate::course::Exercise;
use crate::language::source::Source;
use crate::model::report::{CaseReport, CaseVerdict, Report};
use crate::support::error::Result;

impl Grader<'_> {
    /// A second report, on the hidden cases, if `report` has one that did not pass. It is never
    /// cached, and is no part of any feedback.
    pub fn on_hidden_cases(
        &self,
        exercise: &Exercise,
        source: &Source,
        report: &Report,
    ) -> Result<Option<Report>> {
        let failed = |case: &CaseReport| case.verdict != CaseVerdict::Pass;
        if !report.cases.iter().any(|case| case.hidden && failed(case)) {
            return Ok(None);
        }
        // The visible cases that failed have been explained, and are now left out of sight instead.
        let mut revealed = exercise.clone();
        for (case, row) in revealed.cases.iter_mut().zip(&report.cases) {
            case.hidden = !row.hidden && failed(row);
        }
        let runs = self.run(&revealed, source, Depth::Causes)?;
        let mut shown = self.assess(&revealed, source, &runs)?.report;
        shown.cases.retain(|case| !case.hidden);
        Ok(Some(Report { replay: None, hint: None, score: report.score, ..shown }))
    }
}
