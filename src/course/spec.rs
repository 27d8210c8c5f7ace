//! The keys of `course.toml` and `exercise.toml`, as they are written.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;
use toml::Spanned;

use super::limits::LimitsSpec;
use super::mode::{Finds, StepMode};
use super::signature::Signature;
use crate::model::answer::Returns;
use crate::model::comparison::{Compare, Tolerance};
use crate::puzzle::Puzzle;
use crate::support::catalogue::Text;

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct CourseSpec {
    #[serde(rename = "format_version")]
    _version: u32,
    pub title: Option<Text>,
    /// It is a copy for learners, which their commands find by themselves.
    pub for_learners: bool,
    pub hint_edits: Option<bool>,
    pub puzzle: Option<Puzzle>,
    pub limits: LimitsSpec,
    pub supply: Vec<Spanned<String>>,
    pub wording: BTreeMap<String, Spanned<Text>>,
    #[serde(rename = "signature")]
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
    pub hint_edits: Option<bool>,
    pub praise: Option<Text>,
    pub points: Spanned<u32>,
    pub returns: Returns,
    pub steps: StepMode,
    #[serde(default)]
    pub finds: Finds,
    #[serde(default)]
    pub lesson_function: bool,
    pub observe: Option<bool>,
    #[serde(default)]
    pub growth: bool,
    pub entries: Option<Spanned<Vec<String>>>,
    pub aliases: Option<Spanned<Vec<String>>>,
    pub parameters: Option<Spanned<Vec<String>>>,
    pub rules: Option<Spanned<String>>,
    pub answer_percent: Option<Spanned<i64>>,
    pub forbid: Option<Spanned<Vec<String>>>,
    pub require: Option<Spanned<Vec<String>>>,
    pub puzzle: Option<Puzzle>,
    #[serde(default)]
    pub limits: LimitsSpec,
    #[serde(default, rename = "case")]
    pub cases: Vec<Spanned<CaseSpec>>,
    pub case_files: Option<Spanned<String>>,
    pub compare: Option<Spanned<Compare>>,
    pub ignore_case: Option<Spanned<bool>>,
    pub tolerance: Option<Spanned<ToleranceSpec>>,
    pub validator: Option<Spanned<String>>,
    #[serde(default)]
    pub validator_args: Vec<String>,
    #[serde(default)]
    pub strict_exit: bool,
    #[serde(default)]
    pub supply: Vec<Spanned<String>>,
    #[serde(default)]
    pub letters: [bool; 2],
    #[serde(default, rename = "signature")]
    pub signatures: Vec<Signature>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CaseSpec {
    pub input: Option<Spanned<Input>>,
    pub args: Option<Spanned<Vec<Value>>>,
    pub size: Option<u8>,
    pub answer: Option<Spanned<Value>>,
    pub answer_file: Option<Spanned<String>>,
    pub placements: Option<u64>,
    pub removals: Option<u64>,
    pub most_placements: Option<Spanned<u64>>,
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

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(untagged, expecting = "expected a number, or a table with `absolute` or `relative`")]
pub enum ToleranceSpec {
    Either(f64),
    Each(Tolerance),
}
