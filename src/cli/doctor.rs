//! `grade doctor`

use super::context::{Context, Exit, Plain};
use crate::course::{Course, Expectations};
use crate::doctor::{self, Findings};
use crate::model::report::Protections;
use crate::render::json;
use crate::render::style::{BOLD, COLUMNS, mark, paint};
use crate::support::catalogue::{Locale, say};
use crate::support::error::Result;
use crate::support::text;

pub fn run(format: &Plain, context: &Context) -> Result<Exit> {
    let course = Course::load(None, Expectations::Required)?;
    let findings = doctor::examine(&context.grader(&course))?;
    let text = if format.is_json() {
        json::to_text(&findings)
    } else {
        describe(&findings, context.locale)
    };
    context.print(&text)?;
    // One language is enough for a learner.
    let can_grade = findings.languages.iter().any(|found| found.fault.is_none());
    Ok(if can_grade { Exit::Passed } else { Exit::GraderFailed })
}

fn describe(findings: &Findings, locale: Locale) -> String {
    let item = |good, said: &str| {
        let wrapped = text::wrap(&text::visible(said), COLUMNS - 4);
        format!("  {} {}", mark(good), wrapped.replace('\n', "\n    "))
    };
    let mut lines = Vec::new();
    for found in &findings.languages {
        lines.push(paint(BOLD, found.version.as_deref().unwrap_or(found.language)));
        lines.push(match &found.fault {
            Some(fault) => item(false, fault),
            None => item(true, &say!(locale, "doctor.passes")),
        });
        for (attempt, stopped) in &found.stopped {
            let what = locale.template(&format!("doctor.{attempt}")).to_owned();
            let key = if *stopped { "doctor.stopped" } else { "doctor.allowed" };
            lines.push(item(*stopped, &say!(locale, key, what = what)));
        }
        lines.push(String::new());
    }
    let protections @ Protections { landlock, seccomp, rlimits } = findings.protections;
    let landlock_key = if landlock > 0 { "doctor.landlock" } else { "doctor.no-landlock" };
    let verdict = if protections.are_complete() { "doctor.safe" } else { "batch.unconfined" };
    lines.extend([
        paint(BOLD, &say!(locale, "doctor.protections")),
        item(landlock > 0, &say!(locale, landlock_key, level = landlock)),
        item(seccomp, "seccomp"),
        item(rlimits, "rlimits"),
        String::new(),
        text::wrap(&say!(locale, verdict), COLUMNS),
    ]);
    lines.push(match &findings.cache {
        Some(path) => say!(locale, "doctor.cache", path = path),
        None => say!(locale, "doctor.no-cache"),
    });
    lines.join("\n") + "\n"
}
