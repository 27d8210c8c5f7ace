//! The teams of a class, as the page names them.

use std::collections::BTreeSet;

use serde::Serialize;

use crate::class::marks::overview::Group;
use crate::class::marks::row::Row;
use crate::class::model::grouped;
use crate::course::Exercise;
use crate::support::text;

/// A student may be in one team for one exercise, and in another for the next.
pub fn of(row: &Row) -> BTreeSet<String> {
    row.student.team_names().into_iter().map(text::one_line).collect()
}

/// One of those who handed the same program in: a team, or a student alone.
#[derive(Serialize)]
pub struct Party {
    team: Option<String>,
    /// Indices of rows.
    students: Vec<usize>,
}

pub fn parties(copies: &Group, exercises: &[&Exercise], rows: &[Row]) -> Vec<Party> {
    let at = exercises.iter().position(|exercise| exercise.id == copies.id);
    let team =
        |student: &usize| rows[*student].marks[at?].file?.claim.team.as_deref().map(text::one_line);
    let party = |students: Vec<usize>| Party { team: team(&students[0]), students };
    grouped(copies.students.clone(), team).into_iter().map(party).collect()
}
