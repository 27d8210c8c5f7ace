//! Bug signatures as a course declares them. `judge::diagnose` gives the conditions meaning.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::mode::{Finds, StepMode};
use crate::model::answer::{Answer, Returns};
use crate::model::observation::CrashKind;
use crate::puzzle::queens::Line;
use crate::support::catalogue::Text;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Signature {
    pub id: String,
    pub title: Text,
    pub hint: Text,
    /// Of the signatures in one group, only the first that matches is reported.
    #[serde(default)]
    pub group: String,
    #[serde(rename = "match")]
    pub patterns: Vec<Pattern>,
}

/// One way in which a bug shows.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pattern {
    pub when: Conditions,
    pub message: Text,
}

/// All that are set must hold.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Conditions {
    /// The exercise judges steps in one of these modes.
    pub modes: Vec<StepMode>,
    pub finds: Option<Finds>,
    pub returns: Option<Returns>,
    pub search: Option<SearchIs>,
    /// The steps are those of at least one of these models.
    pub like: Vec<Model>,
    /// They are those of one of these too: the two bugs cannot be told apart here.
    pub also_like: Vec<Model>,
    pub through: Through,
    /// The search is right once its squares are read in one of these ways.
    pub reads_as: Vec<Reading>,
    pub first_wrong: Option<FirstWrong>,
    pub tries: Option<bool>,
    /// The file searches, in a way that could not be followed.
    pub unfollowed: Option<bool>,
    pub unreported_removes: Option<bool>,
    pub answer: Option<AnswerIs>,
    /// The answers given, by input.
    pub answers: BTreeMap<String, Answer>,
    pub crash: Option<CrashKind>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SearchIs {
    /// The expected search in every case, once style is set aside.
    Right,
    /// No steps in any case.
    Absent,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Through {
    #[default]
    End,
    FirstWrongStep,
    MostFirstWrongSteps,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reading {
    Mirrored,
    Transposed,
    OneBased,
    OneBasedRows,
    OneBasedColumns,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FirstWrong {
    Attacked,
    /// Attacked, and some piece has left since the attacker was placed.
    AttackedAfterRemoval,
    Missed,
    Repeated,
    PastSolution,
    BreadthFirst,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum AnswerIs {
    Right,
    Wrong,
    /// What the model in `like` would answer.
    Modelled,
    Steps,
    Calls,
    Placements,
    Removals,
    Size,
    Squares,
    /// The columns of all placements, those that were taken back too.
    EveryPlacement,
    OneBased,
    Mirrored,
    Transposed,
}

/// The lesson's search with something changed. With no key set, it is the right search.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Model {
    /// The lines that it checks, in place of the puzzle's.
    pub checks: Option<Vec<Line>>,
    /// The lines whose marks stay when a piece leaves.
    pub leaves: Vec<Line>,
    /// Lines whose marks stay, and block only the rows below the piece that left.
    pub leaves_below: Vec<Line>,
    /// Lines whose marks stay until the piece above leaves too, as in copied state.
    pub leaves_in_branch: Vec<Line>,
    /// The square that a piece has left stays taken, as in a grid that is not cleared.
    pub leaves_square: bool,
    /// A square that is only tried is marked and unmarked like one that is taken.
    pub tries_mark: bool,
    pub never_pops: Option<Unpopped>,
    /// From this row on, only a row's first free square is taken.
    pub gives_up_from: Option<u8>,
    pub skips: Option<Edge>,
    /// A solution is declared this many rows early.
    pub rows_short: u8,
    /// No square below this row is ever free.
    pub deepest_row: Option<u8>,
}

/// How a solver reads a list of columns that it pushes to and never pops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Unpopped {
    /// The row is a parameter, and the whole list is checked.
    Whole,
    /// The row is a parameter, and as many entries are checked.
    Prefix,
    /// The row is the list's length, read for each square.
    Length,
    /// The row is the list's length, read once in each call.
    LengthOnEntry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Edge {
    FirstColumn,
    LastColumn,
}

impl Model {
    /// The lines whose marks outlive their piece in this model.
    pub fn stale_lines(&self) -> impl Iterator<Item = Line> {
        self.leaves.iter().chain(&self.leaves_below).chain(&self.leaves_in_branch).copied()
    }
}
