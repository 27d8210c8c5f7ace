//! What an exercise asks of a search, and what is asked of its own expected values.

use serde::{Deserialize, Serialize};

use crate::model::steps::{Action, Move, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum StepMode {
    Exact,
    Equivalent,
    /// Any search whose steps obey the rules.
    Legal,
    Off,
}

impl StepMode {
    /// Plays a move on the pieces that stand.
    pub fn play(self, what: Move, pieces: &mut Vec<Square>) {
        match (self, what.action) {
            (Self::Legal, Action::Place) => pieces.push(what.square),
            (Self::Legal, Action::Remove) => drop(pieces.pop_if(|newest| *newest == what.square)),
            _ => what.apply(pieces),
        }
    }
}

/// Whether the search visits every solution or stops at the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Finds {
    #[default]
    All,
    First,
}

/// Whether expected values must be there. They need not be when they are about to be recorded.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Expectations {
    Required,
    /// They are there, and may disagree. `verify` says which of them is wrong.
    Unproved,
    Ignored,
}
