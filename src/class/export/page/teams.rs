//! The teams of a class, as the page names them.

use std::collections::BTreeSet;

use serde::Serialize;

use crate::class::marks::overview::Group;
use crate::class::marks::row::Row;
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
    let mut parties: Vec<Party> = Vec::new();
    for &student in &copies.students {
        let file = at.and_then(|at| rows[student].marks[at].file);
        let team = file.and_then(|file| file.claim.team.as_deref()).map(text::one_line);
        match parties.iter_mut().find(|party| team.is_some() && party.team == team) {
            Some(party) => party.students.push(student),
            None => parties.push(Party { team, students: vec![student] }),
        }
    }
    parties
}
