//! JUnit XML, as GitLab reads it.

use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};

use super::{feedback, table};
use crate::model::report::{CaseVerdict, NoteId, Report, Summary};
use crate::support::catalogue::Locale;
use crate::support::error::{Error, Result};
use crate::support::text;

pub fn render(summary: &Summary, locale: Locale) -> Result<String> {
    let mut document = quick_junit::Report::new("grade");
    document.add_test_suites(summary.results.iter().map(|report| suite(report, locale)));
    let xml = document.to_string().map_err(Error::host)?;
    // Character references read the same, and are no commands if the XML lands in a CI log.
    Ok(xml.replace("::", "&#58;&#58;").replace("##[", "##&#91;"))
}

fn suite(report: &Report, locale: Locale) -> TestSuite {
    // To GitLab, `[[ATTACHMENT|path]]` is an instruction.
    let feedback = feedback::plain(report, locale).replace("[[ATTACHMENT", "[ [ATTACHMENT");
    let failure = |message: String| {
        let mut status = TestCaseStatus::non_success(NonSuccessKind::Failure);
        status.set_message(message).set_description(feedback.as_str());
        status
    };
    // GitLab drops a test whose name differs from another's only in letters outside ASCII.
    let test = |name: &str, status| {
        let mut test = TestCase::new(format!("{} {name}", report.exercise), status);
        test.set_classname(report.exercise.as_str());
        if !report.file.is_empty() {
            test.extra.insert("file".into(), text::one_line(&report.file).into());
        }
        test
    };

    let mut suite = TestSuite::new(report.exercise.as_str());
    suite.add_property(("score", report.score.to_string().as_str()));
    suite.add_property(("max_score", report.max_score.to_string().as_str()));
    if report.cases.is_empty() {
        suite.add_test_case(test("build", failure(feedback::status(report, locale))));
    }
    for (case, number) in report.cases.iter().zip(1..) {
        let status = match case.verdict {
            CaseVerdict::Pass => TestCaseStatus::success(),
            CaseVerdict::Skipped => TestCaseStatus::skipped(),
            _ if case.hidden || report.is_untouched() => failure(feedback::status(report, locale)),
            verdict => failure(table::verdict_word(verdict, locale)),
        };
        suite.add_test_case(test(&format!("case {number}: {}", case.label), status));
    }
    if let Some(note) = report.note(NoteId::Method) {
        suite.add_test_case(test("method", failure(note.message.clone())));
    }
    suite
}
