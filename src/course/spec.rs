//! The keys of `course.toml` and `exercise.toml`, as they are written.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::signature::Signature;
use crate::answer::{Answer, Returns};
use crate::i18n::Text;
use crate::queens::Line;

pub const FORMAT_VERSION: u32 = 1;

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CourseSpec {
    #[serde(rename = "format_version")]
    _version: u32,
    pub title: Option<Text>,
    pub puzzle: Option<Puzzle>,
    #[serde(default)]
    pub limits: LimitsSpec,
    #[serde(default)]
    pub wording: BTreeMap<String, Spanned<Text>>,
    #[serde(default, rename = "signature")]
    pub signatures: Vec<Signature>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ExerciseSpec {
    #[serde(rename = "format_version")]
    _version: u32,
    pub title: Text,
    pub statement: Text,
    pub hint: Option<Text>,
    pub praise: Option<Text>,
    pub points: Spanned<u32>,
    pub returns: Returns,
    pub steps: StepMode,
    #[serde(default)]
    pub finds: Finds,
    #[serde(default)]
    pub lesson_function: bool,
    pub puzzle: Option<Puzzle>,
    #[serde(default)]
    pub limits: LimitsSpec,
    #[serde(rename = "case")]
    pub cases: Spanned<Vec<CaseSpec>>,
    #[serde(default, rename = "signature")]
    pub signatures: Vec<Signature>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CaseSpec {
    pub input: Spanned<Input>,
    pub size: Option<u8>,
    pub answer: Option<Spanned<Answer>>,
    pub placements: Option<u64>,
    pub removals: Option<u64>,
    pub weight: Option<std::num::NonZeroU16>,
    #[serde(default)]
    pub hidden: bool,
}

#[derive(Debug, Deserialize)]
#[serde(untagged, expecting = "expected a whole number or a string")]
pub enum Input {
    Number(i64),
    Text(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum StepMode {
    Exact,
    Equivalent,
    Off,
}

/// Whether the search visits every solution or stops at the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Finds {
    #[default]
    All,
    First,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Puzzle {
    /// The lines along which two pieces may not meet.
    pub lines: Vec<Line>,
    /// A solution's mirror image is a solution, so half of the first row is enough.
    pub mirror: bool,
    /// The pieces stand on a square board, which feedback draws.
    pub board: bool,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LimitsSpec {
    cpu_seconds: Option<std::num::NonZeroU16>,
    build_seconds: Option<std::num::NonZeroU16>,
    memory_mib: Option<std::num::NonZeroU16>,
    output_mib: Option<std::num::NonZeroU16>,
    threads: Option<std::num::NonZeroU16>,
    steps: Option<std::num::NonZeroU32>,
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub cpu_seconds: u64,
    pub build_seconds: u64,
    pub memory_mib: u64,
    pub output_mib: u64,
    pub threads: u64,
    pub steps: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            cpu_seconds: 2,
            build_seconds: 8,
            memory_mib: 256,
            output_mib: 32,
            threads: 64,
            steps: 250_000,
        }
    }
}

impl LimitsSpec {
    /// `base`, with the limits that this table sets.
    pub fn over(self, base: Limits) -> Limits {
        let pick = |set: Option<std::num::NonZeroU16>, base| set.map_or(base, |n| n.get().into());
        Limits {
            cpu_seconds: pick(self.cpu_seconds, base.cpu_seconds),
            build_seconds: pick(self.build_seconds, base.build_seconds),
            memory_mib: pick(self.memory_mib, base.memory_mib),
            output_mib: pick(self.output_mib, base.output_mib),
            threads: pick(self.threads, base.threads),
            steps: self.steps.map_or(base.steps, |n| n.get() as usize),
        }
    }
}
