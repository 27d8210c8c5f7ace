//! Who is in which team, as the download, the worksheet, the roster and the policy list them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use toml::Spanned;

use super::team::{ListedBy, Team, called};
use crate::class::model::{is_number, squeezed, team_name, words};
use crate::class::people::directory::Directory;
use crate::class::people::known::Known;
use crate::class::people::students::Student;
use crate::class::policy::{Policy, Rule};
use crate::support::catalogue::msg;
use crate::support::error::Result;
use crate::support::text;

pub fn all(students: &[Student], known: Known) -> Result<Vec<Team>> {
    let mut by_name: BTreeMap<Vec<String>, Team> = BTreeMap::new();
    for (at, student) in students.iter().enumerate() {
        let participant = student.in_worksheet(known.worksheet);
        let in_worksheet =
            participant.and_then(|one| Some((one.team.as_ref()?, ListedBy::Worksheet)));
        let on_roster =
            student.member.as_ref().and_then(|one| Some((one.team.as_ref()?, ListedBy::Roster)));
        let handed_in = student.teams.iter().map(|name| (name, ListedBy::HandIn));
        for (name, listed_by) in handed_in.chain(in_worksheet.or(on_roster)) {
            let team = by_name.entry(words(name)).or_insert_with(|| Team::new(name));
            team.listed_by = team.listed_by.max(listed_by);
            team.members.insert(at);
        }
    }
    let mut teams: Vec<Team> =
        by_name.into_values().flat_map(|team| by_section(team, students)).collect();
    if !known.policy.teams.is_empty() {
        let directory = Directory::of(students, known.worksheet);
        for (key, rule) in &known.policy.teams {
            declare(&mut teams, (key, rule), &directory, students, known.policy)?;
        }
    }
    teams.sort_by_key(|team| team.listed_by);
    Ok(teams)
}

/// A roster's team 1 is several teams, if each of several sections has two of its members or more.
/// An LMS's own list gives no two groups one name.
fn by_section(team: Team, students: &[Student]) -> Vec<Team> {
    let mut sections: BTreeMap<Option<&str>, BTreeSet<usize>> = BTreeMap::new();
    for at in &team.members {
        sections.entry(students[*at].section()).or_default().insert(*at);
    }
    let has_account =
        |at: &usize| students[*at].member.as_ref().is_some_and(|one| one.account.is_some());
    let core = team_name::core(&team.name);
    let is_several = team.listed_by == ListedBy::Roster
        && (is_number(&core) || core.chars().count() == 1)
        && !team.members.iter().any(has_account)
        && sections.values().filter(|members| members.len() > 1).count() > 1;
    if !is_several {
        return vec![team];
    }
    let expects_work = team.members.iter().any(|at| !students[*at].files.is_empty());
    let part = |(section, members): (Option<&str>, BTreeSet<usize>)| Team {
        name: format!("{}/{}", section.unwrap_or_default(), team.name),
        section: section.map(squeezed),
        listed_by: team.listed_by,
        members,
        expects_work,
        ..Team::new(&team.name)
    };
    sections.into_iter().map(part).collect()
}

/// Reads in one `[team]` table of the policy.
fn declare(
    teams: &mut Vec<Team>,
    (key, rule): (&Spanned<String>, &Rule),
    directory: &Directory,
    students: &[Student],
    policy: &Policy,
) -> Result<()> {
    let name = text::composed(key.get_ref().trim());
    let refuse = |problem| Err(policy.document.error(key.span(), problem));
    let mut found = called(&name, teams);
    // Two tables may have names that are only alike.
    found.retain(|at| teams[*at].rule.is_none() || rule.members.is_empty());
    let at = match found[..] {
        [at] if teams[at].rule.is_some() => return refuse(msg!("policy.team-twice", name = name)),
        [at] => at,
        [] if rule.members.is_empty() && !is_handed_in(&name, students) => {
            return refuse(msg!("policy.no-team", name = name));
        }
        [] => {
            teams.push(Team::new(&name));
            teams.len() - 1
        }
        _ => {
            let choices: Vec<&str> = found.iter().map(|at| &*teams[*at].name).collect();
            return refuse(msg!("policy.several-teams", name = name, choices = choices.join(", ")));
        }
    };
    teams[at].rule = Some(Arc::new(rule.clone()));
    if rule.members.is_empty() {
        return Ok(());
    }

    let mut members = BTreeSet::new();
    for member in &rule.members {
        let row = directory.find(member, policy)?;
        if teams
            .iter()
            .any(|team| team.listed_by == ListedBy::Policy && team.members.contains(&row))
        {
            let problem = msg!("policy.two-teams", name = member.get_ref());
            return Err(policy.document.error(member.span(), problem));
        }
        members.insert(row);
    }
    for team in teams.iter_mut().filter(|team| team.listed_by != ListedBy::HandIn) {
        team.members.retain(|member| !members.contains(member));
    }
    let team = &mut teams[at];
    (team.members, team.listed_by, team.expects_work) = (members, ListedBy::Policy, true);
    Ok(())
}

fn is_handed_in(name: &str, students: &[Student]) -> bool {
    !team_name::find(name, students.iter().flat_map(Student::teams_of_files)).is_empty()
}
