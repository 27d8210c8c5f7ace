//! Teams: one hand-in, several students, and a row for each.
//!
//! Before the roster is matched, [`recognise`] marks the files that are named for a team. After it,
//! [`form`] finds each team's members, and gives every one of them the team's files.

mod lists;
mod names;
mod owners;
mod sharing;
mod team;

use std::sync::Arc;

pub use names::recognise;

use super::known::Known;
use super::students::Student;
use crate::class::model::Doubt;
use crate::support::error::Result;

/// Returns the doubts that concern no one student.
pub fn form(students: &mut Vec<Student>, known: Known) -> Result<Vec<Doubt>> {
    let mut teams = lists::all(students, known)?;
    owners::settle(&mut teams, students);
    let doubts = sharing::share(&teams, students, known);

    // A team's own row goes, and its members take over its doubts and what the policy says of it.
    let mut is_spent = vec![false; students.len()];
    for team in &teams {
        let mut inherited = team.rule.as_deref().cloned();
        let mut passed_on = Vec::new();
        for row in team.rows.iter().filter(|row| !team.members.contains(row)) {
            is_spent[*row] = true;
            passed_on.append(&mut students[*row].doubts);
            inherited = inherited.or(students[*row].rule.as_deref().cloned());
        }
        let has_work = team.members.iter().any(|at| !students[*at].files.is_empty());
        if !has_work && team.expects_work {
            passed_on.push(Doubt::TeamWithoutWork(team.name.clone()));
        }
        let inherited = inherited.map(Arc::new);
        for member in &team.members {
            students[*member].is_team = false;
            students[*member].teams.insert(team.name.clone());
            students[*member].join(&team.name, inherited.as_ref());
            students[*member].doubts.extend(passed_on.iter().cloned());
        }
    }
    let mut is_spent = is_spent.into_iter();
    students.retain(|_| is_spent.next() != Some(true));
    Ok(doubts)
}
