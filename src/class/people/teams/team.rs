//! One team, and finding it by a name.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::class::model::team_name;
use crate::class::policy::Rule;

/// What says who a team's members are. A later one outranks an earlier one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum ListedBy {
    /// A hand-in's name or metadata, which speaks of that hand-in alone.
    #[default]
    HandIn,
    Roster,
    Worksheet,
    Policy,
}

#[derive(Debug, Default)]
pub struct Team {
    pub name: String,
    /// As it was listed. The name has the section too, where each numbers its own teams.
    pub listed_as: String,
    pub section: Option<String>,
    pub listed_by: ListedBy,
    pub members: BTreeSet<usize>,
    /// The rows that stand for the team, and for no student.
    pub rows: BTreeSet<usize>,
    pub rule: Option<Arc<Rule>>,
    /// Whether having no work is a sign that the team was listed wrongly.
    pub expects_work: bool,
}

impl Team {
    pub fn new(name: &str) -> Self {
        Self { name: name.to_owned(), listed_as: name.to_owned(), ..Self::default() }
    }
}

/// The teams that a name may stand for.
pub fn called(name: &str, teams: &[Team]) -> Vec<usize> {
    match teams.iter().position(|team| team.name == name) {
        Some(at) => vec![at],
        None => team_name::find(name, teams.iter().map(|team| &*team.listed_as)),
    }
}
