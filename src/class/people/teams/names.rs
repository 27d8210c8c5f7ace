//! Marks the files of a download that are named for a team.

use std::collections::BTreeSet;

use crate::class::model::identity::{Identity, Scheme, digits, is_number};
use crate::class::model::review::Doubt;
use crate::class::model::team_name;
use crate::class::people::Known;
use crate::class::people::roster::{Roster, id_key, ids_in};
use crate::class::people::students::Student;

/// These join two people, and are never within one's name.
const JOINERS: [char; 3] = ['+', '&', ','];

/// Each whom a name lists gets a row.
pub fn recognise(students: &mut Vec<Student>, known: Known) {
    let on_roster = known.roster.iter().flat_map(|roster| &roster.members);
    let in_worksheet = known.worksheet.iter().flat_map(|sheet| &sheet.participants);
    let mut listed: BTreeSet<&str> = on_roster.filter_map(|one| one.team.as_deref()).collect();
    listed.extend(in_worksheet.filter_map(|one| one.team.as_deref()));
    listed.extend(known.policy.teams.keys().map(|name| name.get_ref().as_str()));
    let listed: BTreeSet<String> = listed.into_iter().map(team_name::core).collect();

    let mut joined: Vec<(String, String)> = Vec::new();
    for student in students.iter_mut().filter(|one| one.participant.is_none() && !one.is_team) {
        let name = student.who.name.clone();
        let people = if student.who.scheme == Scheme::Plain {
            people_in(&name, known.roster)
        } else {
            Vec::new()
        };
        let is_teams = |name: &str| {
            // Where nothing lists people, a plain name is as good a row as any.
            let wants_people = known.roster.is_some() || student.who.number.is_some();
            let is_enrolled = known.roster.is_some_and(|roster| roster.has(name));
            let is_plainly = wants_people && team_name::is_plain(name);
            !is_enrolled && (is_plainly || listed.contains(&team_name::core(name)))
        };
        let is_persons = student.who.scheme == Scheme::School;
        for file in student.files.iter_mut().filter(|file| file.claim.team.is_none()) {
            let own = &file.claim.who.name;
            if !people.is_empty() || (!is_persons && is_teams(own)) {
                file.claim.team = Some(own.clone());
            }
        }
        let is_named = |team: &Option<String>, own: &String| team.as_ref() == Some(own);
        student.is_team = student.files.iter().all(|f| is_named(&f.claim.team, &f.claim.who.name));
        if people.is_empty() && known.roster.is_none() && has_several_ids(&name) && !student.is_team
        {
            student.doubts.push(Doubt::TeamMembers(name.clone()));
        }
        joined.extend(people.into_iter().map(|person| (person, name.clone())));
    }

    for (person, team) in joined {
        let is_it =
            |one: &Student| one.who.number.is_none() && id_key(&one.who.name) == id_key(&person);
        let at = students.iter().position(is_it).unwrap_or_else(|| {
            students.push(Student::new(Identity::plain(&person)));
            students.len() - 1
        });
        students[at].teams.insert(team);
    }
}

/// The people in `550100+550101`, and where the roster knows them, in `550100_550101` or
/// `가나다_라마바`. None, unless there are several.
fn people_in(name: &str, roster: Option<&Roster>) -> Vec<String> {
    let split = |marks: &[char]| -> Vec<&str> {
        name.split(marks)
            .map(|part| part.trim_matches([' ', '_']))
            .filter(|p| !p.is_empty())
            .collect()
    };
    let found = match roster {
        None => {
            let parts = split(&JOINERS);
            if parts.iter().all(|part| !ids_in(part).is_empty()) { parts } else { Vec::new() }
        }
        Some(roster) if roster.has(name) => Vec::new(),
        Some(roster) => {
            let (joined, ids) = (split(&JOINERS), split(&['+', '&', ',', '_', ' ', '-']));
            let mut ids = one_each([ids_in(name), ids].concat(), |id| {
                if ids_in(id).is_empty() { &[] } else { roster.with_id(id) }
            });
            let names = split(&['+', '&', ',', '_']);
            let is_known = |part: &&str| roster.has(part);
            if joined.len() > 1 && joined.iter().all(|part| is_known(part) || is_number(part)) {
                ids = joined;
            } else if ids.is_empty() && names.iter().all(|part| !roster.with_name(part).is_empty())
            {
                ids = names;
            }
            ids
        }
    };
    if found.len() > 1 { found.into_iter().map(str::to_owned).collect() } else { Vec::new() }
}

/// Of the `parts` that stand for one member each, the first for each member.
fn one_each<'a, 'r>(parts: Vec<&'a str>, members: impl Fn(&str) -> &'r [usize]) -> Vec<&'a str> {
    let mut seen = BTreeSet::new();
    parts.into_iter().filter(|part| matches!(members(part), [one] if seen.insert(*one))).collect()
}

/// Whether it has two long numbers of one length, as `550100_550101` has.
fn has_several_ids(name: &str) -> bool {
    const SHORTEST: usize = 5;
    let numbers: BTreeSet<&str> = name.split(|c: char| !c.is_ascii_digit()).collect();
    let mut lengths = BTreeSet::new();
    numbers.into_iter().map(digits).any(|length| length >= SHORTEST && !lengths.insert(length))
}
