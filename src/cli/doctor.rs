//! `grade doctor`

use super::context::{Context, Exit, Plain};
use crate::course::{Course, Expectations};
use crate::doctor::{self, Findings};
use crate::render::json;
use crate::render::style::{BOLD, COLUMNS, mark, paint};
use crate::support::catalogue::{Locale, say};
use crate::support::error::Result;
use crate::support::text;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    format: Plain,
}

pub fn run(args: &Args, context: &Context) -> Result<Exit> {
    let course = Course::load(None, Expectations::Required)?;
    let findings = doctor::examine(&context.grader(&course))?;
    context.print(&if args.format.is_json() {
        json::to_text(&findings)
    } else {
        describe(&findings, context.locale)
    })?;
    // One language is enough for a learner.
    Ok(if findings.languages.iter().any(|found| found.fault.is_none()) {
        Exit::Passed
    } else {
        Exit::GraderFailed
    })
}

fn describe(findings: &Findings, locale: Locale) -> String {
    let item = |good, said: &str| {
        format!(
            "  {} {}",
            mark(good),
            text::wrap(&text::visible(said), COLUMNS - 4).replace('\n', "\n    ")
        )
    };
    let mut lines = Vec::new();
    for found in &findings.languages {
        lines
            .push(paint(BOLD, &found.version.clone().unwrap_or_else(|| found.language.to_owned())));
        lines.push(item(
            found.fault.is_none(),
            &found.fault.clone().unwrap_or_else(|| say!(locale, "doctor.passes")),
        ));
        for (attempt, stopped) in &found.stopped {
            let what = locale.template(&format!("doctor.{attempt}")).to_owned();
            lines.push(item(
                *stopped,
                &say!(
                    locale,
                    if *stopped { "doctor.stopped" } else { "doctor.allowed" },
                    what = what
                ),
            ));
        }
        lines.push(String::new());
    }
    let protections = findings.protections;
    lines.push(paint(BOLD, &say!(locale, "doctor.protections")));
    let landlock = if protections.landlock > 0 { "doctor.landlock" } else { "doctor.no-landlock" };
    lines.push(item(
        protections.landlock > 0,
        &say!(locale, landlock, level = protections.landlock),
    ));
    lines.extend([
        item(protections.seccomp, "seccomp"),
        item(protections.rlimits, "rlimits"),
        String::new(),
    ]);
    lines.push(text::wrap(
        &say!(locale, if protections.are_complete() { "doctor.safe" } else { "batch.unconfined" }),
        COLUMNS,
    ));
    lines.push(findings.cache.as_ref().map_or_else(
        || say!(locale, "doctor.no-cache"),
        |path| say!(locale, "doctor.cache", path = path),
    ));
    lines.join("\n") + "\n"
}
