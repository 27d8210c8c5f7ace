//! Why a file was not run, as data. `explain::failure` puts it into words.

use super::outline::Entry;
use crate::support::pasted::Pasted;

#[derive(Clone, Debug)]
pub enum Failure {
    Empty,
    /// It is valid, and has neither an entry nor a program that does anything.
    NoEntry,
    /// It is valid, and its entry cannot be called as the exercise asks.
    WrongSignature(Entry),
    /// The exercise asks for a function that the file's language cannot write.
    NotInLanguage,
    /// It gives every answer, but only if it is first told how many cases there are.
    CountsCases,
    /// The compiler's errors, the first of them first.
    Rejected(Vec<Complaint>),
    /// The compiler failed on a character that came with pasted text.
    Pasted(Pasted),
    NotLinked,
    /// `by_clock` if it was not the CPU's time that ran out.
    TooSlow {
        seconds: u64,
        by_clock: bool,
    },
    TooBig,
    /// The grader's own reading of it met a limit.
    Refused(Excess),
}

/// A limit on reading a file, which is done outside the sandbox.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Excess {
    Seconds(u64),
    /// How deeply its syntax may nest.
    Depth(usize),
    Steps,
}

impl Failure {
    /// False if a busy host may be to blame.
    pub fn is_repeatable(&self) -> bool {
        !matches!(
            self,
            Self::NotLinked
                | Self::TooBig
                | Self::TooSlow { by_clock: true, .. }
                | Self::Refused(Excess::Seconds(_))
        )
    }
}

/// One error, in the compiler's own words.
#[derive(Clone, Debug, Default)]
pub struct Complaint {
    pub message: String,
    pub code: Option<String>,
    /// The main one first.
    pub places: Vec<Place>,
    pub help: Vec<String>,
    /// Set where the error comes of how submissions are built, and the compiler's help would
    /// mislead.
    pub advice: Option<Advice>,
}

/// A stretch of one line.
#[derive(Clone, Debug)]
pub struct Place {
    pub line: u32,
    /// Characters, counted from 1.
    pub columns: std::ops::Range<usize>,
    pub label: Option<String>,
}

/// A slip that is better put in the learner's own language than in the toolchain's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    OnlyStandardLibrary,
    /// It refers to a file that was not handed in with it.
    OneFile,
    /// A function is declared or called, and nowhere defined.
    Undefined,
    /// A `.c` file is written in C++.
    IsCpp,
    ImportGrader,
    /// `grader` is called as in another language.
    GraderSpelling,
    /// `grader` is given something else than whole numbers.
    TwoNumbers,
    /// A function changes a variable from outside, and lacks this declaration.
    Declare(String),
    /// The standard library has this name too.
    LibrarysName(String),
    HugeArray,
}
