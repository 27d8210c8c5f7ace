//! Lines for an editor's problem matcher: `FILE:LINE:FROM-TO: SEVERITY: MESSAGE`, where the columns
//! may be left out. The task that `init` writes has the pattern.

use crate::model::report::{Report, Summary};
use crate::support::text;

/// `folder` leads from the workspace to the folder that the reports' file names start from.
pub fn problems(summary: &Summary, folder: &str) -> String {
    summary.results.iter().flat_map(|report| lines(report, folder)).collect()
}

fn lines(report: &Report, folder: &str) -> Vec<String> {
    let mut lines = Vec::new();
    let mut add = |file: &Option<String>, place: String, severity: &str, message: &str| {
        // A notebook is stored as JSON, whose lines are not those of its code.
        if !report.is_in_cells(file.as_deref()) {
            let file = text::one_line(file.as_ref().unwrap_or(&report.file));
            lines
                .push(format!("{folder}{file}:{place}: {severity}: {}\n", text::one_line(message)));
        }
    };
    for problem in &report.problems {
        let Some(line) = problem.line else { continue };
        let said = Vec::from_iter(problem.explanation.iter().chain([&problem.message]).cloned());
        add(&problem.file, line.to_string(), "error", &said.join(" "));
    }
    for (index, cause) in report.causes.iter().enumerate() {
        let columns = cause.columns.map(|[from, to]| format!(":{from}-{to}")).unwrap_or_default();
        let severity = if index == 0 { "error" } else { "warning" };
        add(&cause.file, format!("{}{columns}", cause.line), severity, &cause.message);
    }
    if let Some(evidence) = &report.evidence
        && let Some(line) = evidence.line
        && report.causes.is_empty()
    {
        add(&evidence.file, line.to_string(), "error", &evidence.message);
    }
    lines
}
