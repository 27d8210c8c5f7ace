//! Finds each student's row of the worksheet, and reads in what it says of them.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::directory::Directory;
use super::roster::{Roster, id_key};
use super::students::{Handed, Student};
use crate::class::lms::worksheet::{Participant, Worksheet};
use crate::class::model::{Doubt, squeezed, team_name};
use crate::class::policy::Policy;
use crate::support::text;

/// For the names in the download of the worksheet's LMS. Each member of a team that handed in gets a row.
pub fn read_in(worksheet: &Worksheet, students: &mut Vec<Student>) -> Vec<Doubt> {
    let mut doubts: Vec<Doubt> =
        worksheet.unknown_columns.iter().cloned().map(Doubt::UnknownColumn).collect();
    // By participant, the teams whose names are in the download.
    let mut teammates: BTreeMap<usize, BTreeSet<String>> = BTreeMap::new();
    let of_participants = downloads_of_participants(worksheet, students);
    for student in students.iter_mut() {
        let name = student.who.name.clone();
        let members = worksheet.members(&name);
        if student.files.iter().any(Handed::is_of_one_assignment) && !members.is_empty() {
            doubts.extend(read_team(student, members, worksheet));
            for at in members {
                teammates.entry(*at).or_default().insert(name.clone());
            }
        } else if let Some(at) = worksheet.numbered(&student.who) {
            let participant = &worksheet.participants[at];
            if !participant.may_be_called(&name) && !of_participants.contains(student.download()) {
                continue;
            }
            seat(student, at, participant);
            for at in participant.team.iter().flat_map(|team| worksheet.members(team)) {
                teammates.entry(*at).or_default();
            }
        }
    }

    let seated = students.iter().enumerate().filter_map(|(at, one)| Some((one.participant?, at)));
    let seated: HashMap<usize, usize> = seated.collect();
    for (at, teams) in teammates {
        let row = seated.get(&at).copied().unwrap_or_else(|| {
            students.push(without_files(worksheet, at));
            students.len() - 1
        });
        students[row].teams.extend(teams);
    }
    doubts
}

/// A group's number can equal a participant's, so names have to confirm the numbers. These are the
/// downloads in which most do, and where one that does not is of someone who changed their name.
fn downloads_of_participants(worksheet: &Worksheet, students: &[Student]) -> BTreeSet<String> {
    let mut balance: BTreeMap<&str, i32> = BTreeMap::new();
    for student in students {
        let participant = worksheet.numbered(&student.who).map(|at| &worksheet.participants[at]);
        let agrees =
            participant.is_some_and(|participant| participant.may_be_called(&student.who.name));
        *balance.entry(student.download()).or_default() += if agrees { 1 } else { -1 };
    }
    balance.into_iter().filter(|(_, sum)| *sum > 0).map(|(folder, _)| folder.to_owned()).collect()
}

fn without_files(worksheet: &Worksheet, at: usize) -> Student {
    let participant = &worksheet.participants[at];
    let mut student = Student::new(participant.who.clone());
    seat(&mut student, at, participant);
    student
}

fn seat(student: &mut Student, at: usize, participant: &Participant) {
    student.participant = Some(at);
    student.listed_as = Some(participant.who.clone());
    student.aliases.extend(participant.ids.iter().cloned());
    student.aliases.insert(participant.who.name.clone());
    let is_members_copy = |team: &String| {
        let mut readings = team_name::group_and_name(&student.who.name);
        readings.any(|(group, _)| squeezed(group) == squeezed(team))
    };
    let team = participant.team.clone().filter(is_members_copy);
    for file in &mut student.files {
        file.is_in_worksheet = true;
        file.claim.time = participant.submitted;
        file.claim.team.clone_from(&team);
    }
}

/// A group has the same number in every assignment, so only its download tells them apart.
fn read_team(row: &mut Student, members: &[usize], worksheet: &Worksheet) -> Option<Doubt> {
    let downloads: BTreeSet<&str> = row.files.iter().map(Handed::download).collect();
    let is_one = downloads.len() == 1;
    let times = members.iter().filter_map(|at| worksheet.participants[*at].submitted);
    let time = if is_one { times.max_by_key(|time| time.clock) } else { None };
    row.is_team = true;
    for file in &mut row.files {
        file.is_in_worksheet = true;
        file.claim.time = time;
        file.claim.team = Some(row.who.name.clone());
    }
    (!is_one).then(|| Doubt::SeveralAssignments(row.who.name.clone()))
}

/// For work that came another way: by an id or a name that only one participant has. A row that
/// two students would share is nobody's.
pub fn find_the_rest(worksheet: &Worksheet, roster: Option<&Roster>, students: &mut [Student]) {
    let mut holders: HashMap<String, BTreeSet<usize>> = HashMap::new();
    for (at, participant) in worksheet.participants.iter().enumerate() {
        // The roster may have the words of a name in another order.
        let on_roster = roster.into_iter().flat_map(|roster| {
            roster.with_name(&participant.who.name).iter().flat_map(|at| &roster.members[*at].name)
        });
        for name in participant.cells.iter().chain(on_roster) {
            holders.entry(squeezed(name)).or_default().insert(at);
        }
    }
    let sole = |name: &str| holders.get(&squeezed(name)).filter(|all| all.len() == 1)?.first();
    let guess = |student: &Student| {
        let ids = student.member.iter().flat_map(|member| &member.ids);
        let addresses = student.aliases.iter().filter(|alias| alias.contains('@'));
        let ids = ids.chain(addresses).map(String::as_str);
        ids.chain(student.name()).chain([student.who.name.as_str()]).find_map(sole).copied()
    };
    let wanted: Vec<Option<usize>> =
        students.iter().map(|student| student.participant.or_else(|| guess(student))).collect();
    let mut claims: HashMap<usize, usize> = HashMap::new();
    wanted.iter().flatten().for_each(|at| *claims.entry(*at).or_default() += 1);
    for (student, wanted) in students.iter_mut().zip(wanted) {
        if let Some(at) = wanted.filter(|at| claims[at] == 1) {
            student.participant = Some(at);
            student.listed_as.get_or_insert_with(|| worksheet.participants[at].who.clone());
        }
    }
}

/// Gives a row to each participant whom the policy names, and who has none.
pub fn add_named(worksheet: &Worksheet, policy: &Policy, students: &mut Vec<Student>) {
    let directory = Directory::of(students, Some(worksheet));
    let unknown = policy.names().filter(|name| directory.search(name).is_empty());
    let unknown = BTreeSet::from_iter(unknown.map(|name| id_key(&text::composed(name))));
    let is_named = |one: &Participant| one.names().iter().any(|it| unknown.contains(&id_key(it)));
    add(worksheet, students, is_named);
}

/// Gives a row to each participant who has none and `is_wanted`.
pub fn add(
    worksheet: &Worksheet,
    students: &mut Vec<Student>,
    is_wanted: impl Fn(&Participant) -> bool,
) {
    let seated = BTreeSet::from_iter(students.iter().filter_map(|student| student.participant));
    for (at, participant) in worksheet.participants.iter().enumerate() {
        if !seated.contains(&at) && is_wanted(participant) {
            students.push(without_files(worksheet, at));
        }
    }
}

pub fn flag_drafts(worksheet: &Worksheet, students: &mut [Student]) {
    for student in students.iter_mut().filter(|student| !student.files.is_empty()) {
        if student.in_worksheet(Some(worksheet)).is_some_and(|one| one.is_draft) {
            student.doubts.push(Doubt::Draft);
        }
    }
}
