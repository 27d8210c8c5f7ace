//! `grade verify`

use super::context::{Context, Exit, Plain, language_parser};
use crate::authoring::{bless, verify};
use crate::course::{Course, Expectations};
use crate::language::Language;
use crate::render::json;
use crate::render::style::{NOTICE, item, mark, paint};
use crate::support::catalogue::msg;
use crate::support::error::Result;
use crate::support::text;

#[derive(clap::Args)]
pub struct Args {
    /// First record the expected answers and steps from each solution
    #[arg(long, requires = "exercises")]
    bless: bool,
    /// Only this exercise; may be repeated
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    exercise: Vec<String>,
    /// Only the samples in this language
    #[arg(long, value_parser = language_parser())]
    language: Option<&'static Language>,
    #[command(flatten)]
    format: Plain,
}

pub fn run(args: &Args, context: &Context) -> Result<Exit> {
    let folder = context.common.exercises.as_deref();
    if args.bless {
        let course = Course::load(folder, Expectations::Ignored)?;
        let grader = context.grader(&course);
        for exercise in course.select(&args.exercise)? {
            bless::bless(&grader, exercise, args.language)?;
        }
    }
    let course = Course::load_for(folder, &args.exercise, Expectations::Unproved)?;
    let proof =
        verify::verify(&context.grader(&course), &course.select(&args.exercise)?, args.language)?;
    if args.format.is_json() {
        context.print(&json::to_text(&proof))?;
    } else {
        let faults = proof.faults.iter().map(|fault| (mark(false), fault));
        for (sign, fault) in
            faults.chain(proof.warnings.iter().map(|warning| (paint(NOTICE, "!"), warning)))
        {
            let message = item(&text::visible(&fault.message));
            context.log(&format!("{} {}\n{message}\n", sign, text::one_line(&fault.file)))?;
        }
        for language in &proof.skipped {
            context.tell(&msg!("verify.skipped", language = language))?;
        }
        let key = if proof.passed { "verify.passed" } else { "verify.failed" };
        context.tell(&msg!(key, samples = proof.samples, faults = proof.faults.len()))?;
        if !proof.warnings.is_empty() {
            context.tell(&msg!("verify.warnings", count = proof.warnings.len()))?;
        }
    }
    Ok(Exit::passing(proof.passed))
}
