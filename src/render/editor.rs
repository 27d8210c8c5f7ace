//! Lines for an editor's problem matcher: `FILE:LINE:FROM-TO: SEVERITY: MESSAGE`, where the columns
//! may be left out. The task that `init` writes has the pattern.

use serde::Serialize;

use crate::model::report::{Report, Summary};
use crate::support::text;

/// What an editor underlines.
#[derive(Serialize)]
pub struct Underline<'a> {
    file: &'a str,
    line: u32,
    columns: Option<[usize; 2]>,
    severity: &'static str,
    message: String,
}

/// `folder` leads from the workspace to the folder that the reports' file names start from.
pub fn problems(summary: &Summary, folder: &str) -> String {
    let line = |Underline { file, line, columns, severity, message }: Underline| {
        let columns = columns.map(|[from, to]| format!(":{from}-{to}")).unwrap_or_default();
        format!("{folder}{}:{line}{columns}: {severity}: {message}\n", text::one_line(file))
    };
    summary.results.iter().flat_map(underlines).map(line).collect()
}

pub fn underlines<'a>(report: &'a Report) -> Vec<Underline<'a>> {
    let mut all = Vec::new();
    let mut add = |file: &'a Option<String>, line, columns, severity, message: &str| {
        // A notebook is stored as JSON, whose lines are not those of its code.
        if !report.is_in_cells(file.as_deref()) {
            let file = file.as_ref().unwrap_or(&report.file);
            all.push(Underline { file, line, columns, severity, message: text::one_line(message) });
        }
    };
    for problem in &report.problems {
        let Some(line) = problem.line else { continue };
        let said = Vec::from_iter(problem.explanation.iter().chain([&problem.message]).cloned());
        add(&problem.file, line, None, "error", &said.join(" "));
    }
    for (index, cause) in report.causes.iter().enumerate() {
        let severity = if index == 0 { "error" } else { "warning" };
        add(&cause.file, cause.line, cause.columns, severity, &cause.message);
    }
    if let Some(evidence) = &report.evidence
        && let Some(line) = evidence.line
        && report.causes.is_empty()
    {
        add(&evidence.file, line, None, "error", &evidence.message);
    }
    all
}
