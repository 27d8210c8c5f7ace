//! The one seam for running code: build this, run that, and give back bytes.
//!
//! Nothing above it knows of processes, files or threads. `native` stands behind it, `web` does in a
//! browser, and in tests a stand-in does.

mod build;
pub mod python;
mod run;

use std::fmt::Debug;
use std::path::Path;

pub(crate) use build::harness;
pub use build::{Attempt, Build, BuildRequest, Purpose, Recipe};
pub use run::{
    End, Input, Output, Settings, Setup, Sharing, Stdin, Take, head, tail, with_line_end,
};

use crate::course::validator::Validator;
use crate::language::Language;
use crate::model::failure::Complaint;
use crate::model::report::Protections;
use crate::support::error::Result;

pub trait Executor: Debug + Sync {
    /// Fails if the language cannot be run here.
    fn version(&self, language: &'static Language) -> Result<Version>;

    fn protections(&self) -> Protections;

    /// Refuses a place that code in this language could read.
    fn keep_private(&self, language: &'static Language, place: &Path) -> Result<()>;

    fn build(&self, request: &BuildRequest) -> Attempt<Program>;

    /// What the compiler warns of in the plain file, read as its earlier build was. It builds
    /// nothing. The columns count bytes.
    fn warnings(&self, _request: &BuildRequest) -> Result<Vec<Complaint>> {
        Ok(Vec::new())
    }

    /// Runs Python of our own, apart from any learner's code. It can read `text` as `rules.txt`.
    fn run_rules(&self, host: &str, text: &str, setup: &Setup, input: &Input) -> Result<Output>;

    /// Has a validator judge one output, apart from any learner's code. Its message is the channel.
    fn validate(&self, validator: &Validator, texts: &Validated) -> Result<Output>;
}

/// What a validator is given.
pub struct Validated<'a> {
    pub input: &'a str,
    pub answer: &'a str,
    pub output: &'a [u8],
}

impl Validated<'_> {
    /// What the package format gives a validator, to build and for each output.
    pub const SECONDS: u64 = 60;
    /// The folder that it may write in.
    pub const FEEDBACK: &'static str = "feedback/";
    /// The first of these that it writes there is its message.
    pub const MESSAGE_FILES: [&'static str; 2] = ["teammessage.txt", "judgemessage.txt"];
    pub const MESSAGE_BYTES: usize = 2048;

    /// The names and texts of the files in its folder. The output is its standard input.
    pub fn files(&self) -> [(&'static str, &str); 2] {
        [("case.in", self.input), ("case.ans", self.answer)]
    }

    pub fn args<'v>(&self, validator: &'v Validator) -> Vec<&'v str> {
        let paths = self.files().map(|(name, _)| name).into_iter().chain([Self::FEEDBACK]);
        paths.chain(validator.args.iter().map(String::as_str)).collect()
    }
}

/// The version of a language's toolchain.
pub struct Version {
    /// Such as "rustc 1.95.0".
    pub name: String,
    /// It changes whenever the toolchain does.
    pub stamp: String,
}

/// A submission that is ready to run, any number of times.
pub struct Program {
    pub build: Build,
    pub executable: Box<dyn Executable>,
}

pub trait Executable {
    /// Runs it afresh on each input, and hands over each output as it comes. The runs start in
    /// order, and several may be under way at a time.
    fn run_each(&self, setup: &Setup, inputs: &[Input], take: &mut Take);
}
