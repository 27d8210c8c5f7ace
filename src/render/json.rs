//! JSON: our own, Gradescope's and Classroom 50's.

use serde::Serialize;
use serde_json::{Value, json};

use super::feedback;
use crate::model::report::{Report, Summary};
use crate::support::catalogue::Locale;

/// GitHub Actions obeys `##[` anywhere in a log line. It can only occur inside a JSON string,
/// where an escape means the same.
pub fn to_text(value: &impl Serialize) -> String {
    serde_json::to_string_pretty(value).unwrap_or_default().replace("##[", "##\\u005b") + "\n"
}

fn name(report: &Report) -> String {
    format!("{} {}", report.exercise, report.title)
}

pub fn gradescope(summary: &Summary, locale: Locale) -> String {
    let test = |(report, number): (&Report, u32)| {
        json!({
            "name": name(report),
            "name_format": "text",
            "number": number.to_string(),
            "score": report.score,
            "max_score": report.max_score,
            "status": if report.passed() { "passed" } else { "failed" },
            "output": feedback::plain(report, locale),
            // The default reads `Vec<usize>` as a tag.
            "output_format": "text",
            "visibility": "visible",
            "tags": report.diagnoses.iter().map(|diagnosis| &diagnosis.id).collect::<Vec<_>>(),
        })
    };
    to_text(&json!({
        "score": summary.score,
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "tests": summary.results.iter().zip(1..).map(test).collect::<Vec<_>>(),
    }))
}

/// `variable` reads the environment that Classroom 50's runner sets.
pub fn classroom50(
    summary: &Summary,
    variable: impl Fn(&str) -> String,
    now: jiff::Timestamp,
) -> String {
    let test = |report: &Report| -> Value {
        json!({
            "test-name": name(report),
            "passed": report.passed(),
            "score": report.score,
            "max-score": report.max_score,
        })
    };
    let review = Some(variable("REVIEW_URL")).filter(|url| !url.is_empty());
    to_text(&json!({
        "schema": "classroom50/result/v1",
        "classroom": variable("CLASSROOM"),
        "assignment": variable("ASSIGNMENT"),
        "submission": variable("SUBMISSION_TAG"),
        "commit": variable("COMMIT_URL"),
        "release": variable("RELEASE_URL"),
        "review": review.unwrap_or_else(|| variable("COMMIT_URL")),
        "datetime": format!("{now:.0}"),
        "score": summary.score,
        "max-score": summary.max_score,
        "tests": summary.results.iter().map(test).collect::<Vec<_>>(),
    }))
}
