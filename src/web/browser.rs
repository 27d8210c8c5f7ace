//! Runs Python in the page's worker.

use std::path::Path;
use std::sync::LazyLock;

use super::job::{self, Job};
use crate::course::Limits;
use crate::course::validator::{Sources, Validator};
use crate::exec::python::{BUNDLE, HARNESS, Layout, RUN_VALIDATOR, bundling};
use crate::exec::{
    Attempt, BuildRequest, End, Executable, Executor, Input, Output, Program, Purpose, Setup,
    Sharing, Stdin, Take, Validated, Version, head,
};
use crate::language::Language;
use crate::model::report::Protections;
use crate::support::catalogue::msg;
use crate::support::error::{Error, Result};
use crate::support::text;

/// As `worker/start.py` ends the message of an import that only a browser cannot make.
const NOT_IN_A_BROWSER: &str = "is not in a browser's Python";

/// The harness, compiled.
static COMPILED: LazyLock<Result<Vec<u8>>> = LazyLock::new(|| {
    let job = Job { may_write: true, ..job_of(&bundling(), HARNESS) };
    job.run(&setup_of_a_tool(), &Input::default())?;
    job::written(BUNDLE)
});

#[derive(Debug)]
pub struct Browser;

impl Browser {
    /// Does now what the first submission would have to wait for.
    pub fn prepare() -> Result<&'static [u8]> {
        COMPILED.as_deref().map_err(Clone::clone)
    }
}

impl Executor for Browser {
    fn version(&self, _language: &'static Language) -> Result<Version> {
        let name = std::env::var("GRADE_PYTHON").map_err(Error::host)?;
        Ok(Version { name, stamp: String::new() })
    }

    fn protections(&self) -> Protections {
        Protections::default()
    }

    fn keep_private(&self, _language: &'static Language, _place: &Path) -> Result<()> {
        Ok(())
    }

    fn build(&self, request: &BuildRequest) -> Attempt<Program> {
        let Layout { build, mut files, args, env } = Layout::new(request, Self::prepare()?);
        files.extend(request.supplied().map(|(path, text)| (path, text.into())));
        let is_diagnosis = request.purpose == Purpose::Diagnosis;
        let job = Job { args, env, files, may_write: false, is_diagnosis };
        Ok(Ok(Program { build, executable: Box::new(job) }))
    }

    fn run_rules(&self, host: &str, text: &str, setup: &Setup, input: &Input) -> Result<Output> {
        job_of(&["-c", host], [("rules.txt", text)]).run(setup, input)
    }

    fn validate(&self, validator: &Validator, texts: &Validated) -> Result<Output> {
        let Sources::Python(main) = &validator.sources else {
            return Err(Error::Input(msg!("page.compiled-validator")));
        };
        let within = |name: &str| format!("validator/{name}");
        let main = within(main);
        let args = [vec!["-c", RUN_VALIDATOR, &main], texts.args(validator)].concat();
        let given = texts.files().into_iter().chain([(Validated::FEEDBACK, "")]);
        let mut job = Job { may_write: true, ..job_of(&args, given) };
        job.files
            .extend(validator.files.iter().map(|(name, text)| (within(name), text.clone().into())));

        let (stdin, kept_bytes) = (Stdin::Bytes(texts.output.into()), Validated::MESSAGE_BYTES);
        let output =
            job.run(&setup_of_a_tool(), &Input { stdin, kept_bytes, ..Input::default() })?;
        let written = |name: &&str| job::written(&[Validated::FEEDBACK, name].concat()).ok();
        let mut messages = Validated::MESSAGE_FILES.iter().filter_map(written);
        let message = messages.find(|message| !message.trim_ascii().is_empty()).unwrap_or_default();
        Ok(Output { channel: head(&message, kept_bytes).into(), ..output })
    }
}

impl Executable for Job {
    fn run_each(&self, setup: &Setup, inputs: &[Input], take: &mut Take) {
        let run = |input| {
            let output = self.run(setup, input)?;
            match lack(&output) {
                Some(key) if !self.is_diagnosis => Err(Error::Input(msg!(key))),
                _ => Ok(output),
            }
        };
        let _ = inputs.iter().enumerate().try_for_each(|(index, input)| take(index, run(input)));
    }
}

/// The message for a run that failed for want of something that the program would have given it.
fn lack(output: &Output) -> Option<&'static str> {
    let in_record = |record: &str| match record {
        "x threads" => Some("page.no-threads"),
        _ if record.starts_with("c ") && record.ends_with(NOT_IN_A_BROWSER) => Some("page.lacking"),
        _ => None,
    };
    match output.end {
        End::OutOfStack => Some("page.no-stack"),
        End::Killed => Some("page.lacking"),
        _ => text::from_bytes(&output.channel).lines().find_map(in_record),
    }
}

fn job_of<'a>(args: &[&str], files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Job {
    let files = files.into_iter().map(|(name, text)| (name.into(), text.into())).collect();
    Job { args: args.iter().map(|&arg| arg.into()).collect(), files, ..Job::default() }
}

fn setup_of_a_tool() -> Setup {
    let limits = Limits { cpu_seconds: Validated::SECONDS, ..Limits::default() };
    Setup { settings: Vec::new(), limits, sharing: Sharing::Nothing }
}
