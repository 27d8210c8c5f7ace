//! Finds the team that a file is named for.

use std::collections::BTreeSet;

use super::team::{ListedBy, Team, called};
use crate::class::model::{Doubt, squeezed};
use crate::class::people::students::Student;

/// Gives each such file its team's very name, and notes the rows that stand for a team. Whoever
/// holds a file of a team whose members nothing lists goes to review.
pub fn settle(teams: &mut [Team], students: &mut [Student]) {
    for (at, student) in students.iter_mut().enumerate() {
        let names = BTreeSet::from_iter(student.files.iter().filter_map(|f| f.claim.team.clone()));
        for name in names {
            let found = owner(&name, (at, student), teams);
            let holds_it = |team: &&mut Team| {
                team.members.contains(&at) || (student.is_team && !team.members.is_empty())
            };
            let Some(team) = found.map(|found| &mut teams[found]).filter(holds_it) else {
                student.join(&name, found.and_then(|found| teams[found].rule.as_ref()));
                student.doubts.push(Doubt::TeamMembers(name));
                continue;
            };
            team.rows.extend(student.is_team.then_some(at));
            for file in student.files.iter_mut().filter(|f| f.claim.team.as_ref() == Some(&name)) {
                file.claim.team = Some(team.name.clone());
            }
        }
    }
}

/// Of several teams that a name fits, it is the one that has the file's holder, or their section.
/// Where it fits none that has members, it is the holder's team in the policy, under whichever name.
fn owner(name: &str, (at, holder): (usize, &Student), teams: &[Team]) -> Option<usize> {
    let section = holder.who.section.as_deref().map(squeezed).unwrap_or_default();
    let is_theirs = |team: &Team| {
        let is_in_section =
            team.section.as_ref().is_some_and(|listed| is_same_section(listed, &section));
        team.members.contains(&at) || (holder.is_team && is_in_section)
    };
    let mut found = called(name, teams);
    if found.len() > 1 {
        found.retain(|team| is_theirs(&teams[*team]));
    }
    let named = if let [only] = found[..] { Some(only) } else { None };
    let is_declared =
        |team: &Team| team.listed_by == ListedBy::Policy && team.members.contains(&at);
    let with_members = named.filter(|team| !teams[*team].members.is_empty());
    with_members.or_else(|| teams.iter().position(is_declared)).or(named)
}

/// A roster's section `1` is the folder `01분반`.
fn is_same_section(one: &str, other: &str) -> bool {
    let number = |name: &str| name.trim_matches(|c: char| !c.is_ascii_digit()).parse::<u64>().ok();
    one == other || number(one).is_some_and(|first| Some(first) == number(other))
}
