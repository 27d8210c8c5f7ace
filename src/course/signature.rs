//! Bug signatures as a course declares them. `diagnose::names` gives the conditions meaning.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::mode::{Finds, StepMode};
use crate::model::answer::{Answer, Returns};
use crate::model::cause_kind::AskedKind;
use crate::model::observation::CrashKind;
use crate::puzzle::queens::Line;
use crate::support::catalogue::Text;

/// The bugs that belong to all backtracking.
pub static COMMON: LazyLock<Vec<Signature>> = LazyLock::new(|| {
    let file: BTreeMap<String, Vec<Signature>> =
        toml::from_str(include_str!("common.toml")).expect("it is built in, and a test reads it");
    file.into_values().flatten().collect()
});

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

impl Signature {
    /// The kinds of cause that it names, and that no cause is of any more.
    pub fn retired_kinds(&self) -> impl Iterator<Item = &'static str> {
        let conditions = self.patterns.iter().map(|pattern| &pattern.when);
        conditions.flat_map(|when| when.cause.iter().chain(&when.confirmed_by)).filter_map(|kind| {
            match kind {
                AskedKind::Retired(name) => Some(*name),
                AskedKind::Known(_) => None,
            }
        })
    }
}

/// One way in which a bug shows.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pattern {
    pub when: Conditions,
    pub message: Text,
    /// In place of the signature's.
    pub hint: Option<Text>,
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
    /// The model that is fitted to the search has this part changed. `like` and `also_like` are
    /// then compared with that part alone.
    pub part: Option<Part>,
    /// There is a cause of one of these kinds.
    pub cause: Vec<AskedKind>,
    /// Where `part` is the only one changed and there is any cause, one is of these kinds or the
    /// repair lies in that part.
    #[serde(rename = "borne_out_by")]
    pub confirmed_by: Vec<AskedKind>,
    /// The search is right once its squares are read in one of these ways.
    pub reads_as: Vec<Coordinates>,
    pub first_wrong: Option<FirstWrong>,
    /// On some case, the first reason that the author's rules give has these words in English.
    pub rule: Option<String>,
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
pub enum Coordinates {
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
    /// It compares a square with only these of the pieces above it.
    pub scans: Option<Scanned>,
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
    /// It gives a row up at the first square that it refuses.
    pub breaks: bool,
    /// A solution is declared this many rows early.
    pub rows_short: u8,
    /// No square below this row is ever free.
    pub deepest_row: Option<u8>,
}

/// The parts of a search, each of which can be wrong by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Part {
    Checks,
    Scan,
    Marks,
    Loop,
    BaseCase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Scanned {
    NotFirst,
    NotPrevious,
    OnlyFirst,
    OnlyPrevious,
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
    /// This model with only `part` changed.
    pub fn part(&self, part: Part) -> Self {
        let (changed, right) = (self.clone(), Self::default());
        match part {
            Part::Checks => Self { checks: changed.checks, ..right },
            Part::Scan => Self { scans: changed.scans, ..right },
            Part::Loop => Self {
                skips: changed.skips,
                breaks: changed.breaks,
                gives_up_from: changed.gives_up_from,
                ..right
            },
            Part::BaseCase => {
                Self { rows_short: changed.rows_short, deepest_row: changed.deepest_row, ..right }
            }
            Part::Marks => Self {
                checks: None,
                scans: None,
                skips: None,
                breaks: false,
                gives_up_from: None,
                rows_short: 0,
                deepest_row: None,
                ..changed
            },
        }
    }

    pub fn changes(&self, part: Part) -> bool {
        self.part(part) != Self::default()
    }

    /// The lines whose marks outlive their piece in this model.
    pub fn stale_lines(&self) -> impl Iterator<Item = Line> {
        self.leaves.iter().chain(&self.leaves_below).chain(&self.leaves_in_branch).copied()
    }
}

#[test]
fn the_common_signatures_are_read() {
    assert!(!COMMON.is_empty());
}
