//! Whether a final mark counts as a pass.

use crate::class::model::Points;
use crate::model::report::Report;

/// The sign beside a final mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Tick {
    Good,
    /// The work passed, and the policy left it some of its points.
    Reduced,
    Bad,
}

impl Tick {
    pub fn of(mark: Points, report: &Report) -> Self {
        let is_full = mark == report.max_score.into();
        if is_full && (report.passed() || report.score < report.max_score) {
            Self::Good
        } else if report.passed() && mark > Points::default() {
            Self::Reduced
        } else {
            Self::Bad
        }
    }

    pub fn sign(self) -> &'static str {
        match self {
            Self::Good => "✓",
            Self::Reduced => "△",
            Self::Bad => "✗",
        }
    }
}
