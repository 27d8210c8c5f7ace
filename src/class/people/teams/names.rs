//! Marks the files of a download that are named for a team.

use std::collections::{BTreeSet, HashMap};

use crate::class::model::{Doubt, Identity, Scheme, digits, is_number, team_name};
use crate::class::people::known::Known;
use crate::class::people::roster::{Roster, id_key, ids_in};
use crate::class::people::students::{Handed, Student};

/// These join two people.
const JOINERS: &str = "+&,";

/// Each whom a name lists gets a row.
pub fn recognise(students: &mut Vec<Student>, known: Known) {
    let listed = listed_teams(known);
    let mut members: Vec<(String, String)> = Vec::new();
    for student in students.iter_mut().filter(|one| one.participant.is_none() && !one.is_team) {
        let name = student.who.name.clone();
        let people = people_in(&student.who, known.roster);
        for file in student.files.iter_mut().filter(|file| file.claim.team.is_none()) {
            if !people.is_empty() || names_a_team(file, &listed, known.roster) {
                file.claim.team = Some(file.claim.who.name.clone());
            }
        }
        let is_named = |file: &Handed| file.claim.team.as_ref() == Some(&file.claim.who.name);
        student.is_team = student.files.iter().all(is_named);
        if known.roster.is_none() && !student.is_team && has_several_ids(&name) {
            student.doubts.push(Doubt::TeamMembers(name.clone()));
        }
        members.extend(people.into_iter().map(|person| (person, name.clone())));
    }

    let plain = students.iter().enumerate().filter(|(_, one)| one.who.number.is_none());
    let mut rows: HashMap<String, usize> =
        plain.map(|(at, one)| (id_key(&one.who.name), at)).collect();
    for (person, team) in members {
        let row = *rows.entry(id_key(&person)).or_insert_with(|| {
            students.push(Student::new(Identity::plain(&person)));
            students.len() - 1
        });
        students[row].teams.insert(team);
    }
}

/// The cores of the names that the roster, the worksheet and the policy have for teams.
fn listed_teams(known: Known) -> BTreeSet<String> {
    let on_roster = known.roster.iter().flat_map(|roster| &roster.members);
    let in_worksheet = known.worksheet.iter().flat_map(|sheet| &sheet.participants);
    let mut names: Vec<&String> = on_roster.flat_map(|one| &one.team).collect();
    names.extend(in_worksheet.flat_map(|one| &one.team));
    names.extend(known.policy.teams.keys().map(|name| name.get_ref()));
    names.into_iter().map(|name| team_name::core(name)).collect()
}

fn names_a_team(file: &Handed, listed: &BTreeSet<String>, roster: Option<&Roster>) -> bool {
    let who = &file.claim.who;
    let is_enrolled =
        |roster: &Roster| roster.has(&who.name) || !enrolled_ids(&who.name, roster).is_empty();
    if who.scheme == Scheme::School || roster.is_some_and(is_enrolled) {
        return false;
    }
    // With no roster and no LMS, nothing asks for people, and `team_1` is as good a row as any.
    let wants_people = roster.is_some() || who.number.is_some() || file.is_of_one_assignment();
    (wants_people && team_name::is_plain(&who.name)) || listed.contains(&team_name::core(&who.name))
}

/// The people in `550100+550101`, and where the roster knows them, in `550100_550101` or
/// `가나다_라마바`. None, unless there are several.
fn people_in(who: &Identity, roster: Option<&Roster>) -> Vec<String> {
    let name = who.name.as_str();
    if who.scheme != Scheme::Plain || roster.is_some_and(|roster| roster.has(name)) {
        return Vec::new();
    }
    let joined = parts(name, JOINERS);
    let readings = match roster {
        None => vec![if_all(joined, |part| !ids_in(part).is_empty())],
        Some(roster) => vec![
            if_all(joined, |part| roster.has(part) || is_number(part)),
            enrolled_ids(name, roster),
            if_all(parts(name, &format!("{JOINERS}_")), |part| !roster.with_name(part).is_empty()),
        ],
    };
    let several = readings.into_iter().find(|people| people.len() > 1).unwrap_or_default();
    several.into_iter().map(str::to_owned).collect()
}

fn parts<'a>(name: &'a str, marks: &str) -> Vec<&'a str> {
    let parts = name.split(|c| marks.contains(c)).map(|part| part.trim_matches([' ', '_']));
    parts.filter(|part| !part.is_empty()).collect()
}

fn if_all(parts: Vec<&str>, fits: impl Fn(&str) -> bool) -> Vec<&str> {
    if parts.iter().all(|part| fits(part)) { parts } else { Vec::new() }
}

/// The ids in a name that are one member's each. A hyphen may be within an id, or between two.
fn enrolled_ids<'a>(name: &'a str, roster: &Roster) -> Vec<&'a str> {
    let mut ids = ids_in(name);
    ids.extend(name.split('-').flat_map(ids_in));
    let mut seen = BTreeSet::new();
    ids.retain(|id| matches!(roster.with_id(id), [member] if seen.insert(*member)));
    ids
}

/// Whether it has two long numbers of one length, as `550100_550101` has.
fn has_several_ids(name: &str) -> bool {
    const SHORTEST: usize = 5;
    let numbers: BTreeSet<&str> = name.split(|c: char| !c.is_ascii_digit()).collect();
    let mut lengths = BTreeSet::new();
    numbers.into_iter().map(digits).any(|length| length >= SHORTEST && !lengths.insert(length))
}
