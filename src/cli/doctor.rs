//! `grade doctor`

use super::context::{Context, Exit, Plain};
use crate::course::{Course, Expectations};
use crate::doctor::{self, Findings};
use crate::error::Result;
use crate::i18n::{Lang, say};
use crate::render::json;
use crate::render::style::{BOLD, COLUMNS, mark, paint};
use crate::text;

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
        describe(&findings, context.lang)
    })?;
    // One language is enough for a learner.
    Ok(if findings.languages.iter().any(|found| found.fault.is_none()) {
        Exit::Passed
    } else {
        Exit::GraderFailed
    })
}

fn describe(findings: &Findings, lang: Lang) -> String {
    let item = |good, said: &str| {
        format!(
            "  {} {}",
            mark(good),
            text::wrap(&text::visible(said), COLUMNS - 4).replace('\n', "\n    ")
        )
    };
    let mut lines = Vec::new();
    for found in &findings.languages {
        lines.push(paint(
            BOLD,
            &found.version.clone().unwrap_or_else(|| format!("{:?}", found.language)),
        ));
        lines.push(item(
            found.fault.is_none(),
            &found.fault.clone().unwrap_or_else(|| say!(lang, "doctor.passes")),
        ));
        for (attempt, stopped) in &found.stopped {
            let what = lang.template(&format!("doctor.{attempt}")).to_owned();
            lines.push(item(
                *stopped,
                &say!(
                    lang,
                    if *stopped { "doctor.stopped" } else { "doctor.allowed" },
                    what = what
                ),
            ));
        }
        lines.push(String::new());
    }
    let protections = findings.protections;
    lines.push(paint(BOLD, &say!(lang, "doctor.protections")));
    let landlock = if protections.landlock > 0 { "doctor.landlock" } else { "doctor.no-landlock" };
    lines.push(item(protections.landlock > 0, &say!(lang, landlock, level = protections.landlock)));
    lines.extend([
        item(protections.seccomp, "seccomp"),
        item(protections.rlimits, "rlimits"),
        String::new(),
    ]);
    lines.push(text::wrap(
        &say!(lang, if protections.are_complete() { "doctor.safe" } else { "batch.unconfined" }),
        COLUMNS,
    ));
    lines.push(findings.cache.as_ref().map_or_else(
        || say!(lang, "doctor.no-cache"),
        |path| say!(lang, "doctor.cache", path = path),
    ));
    lines.join("\n") + "\n"
}
