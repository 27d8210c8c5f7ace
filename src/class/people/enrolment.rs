//! Matches the students of a download to the roster, and adds those who handed in nothing.

use std::collections::{BTreeMap, BTreeSet};

use super::roster::Roster;
use super::students::Student;
use crate::class::model::identity::{Identity, Scheme, squeezed};
use crate::class::model::review::Doubt;

/// A roster that matches no more than one student in this many is taken to be the wrong one.
const ALMOST_NO_ONE: usize = 5;
const SHORTEST_ID: usize = 4;

enum Match {
    ById(usize),
    ByName(usize),
    Unclear(BTreeSet<usize>),
    None,
}

/// Returns a doubt about the roster as a whole, if there is one.
pub fn enrol(students: &mut Vec<Student>, roster: &Roster) -> Option<Doubt> {
    let describe = |members: &BTreeSet<usize>| {
        members.iter().map(|at| roster.members[*at].describe()).collect()
    };
    let mut claimants: BTreeMap<usize, Vec<(Student, bool)>> = BTreeMap::new();
    let (mut strangers, handed_in) = (Vec::new(), students.len());
    for mut student in std::mem::take(students) {
        match look_up(&student, roster) {
            Match::ById(at) => claimants.entry(at).or_default().push((student, true)),
            Match::ByName(at) => claimants.entry(at).or_default().push((student, false)),
            Match::Unclear(members) => {
                student.doubts.push(Doubt::SeveralOnRoster(describe(&members)));
                students.push(student);
            }
            Match::None => strangers.push(student),
        }
    }

    let from_lms =
        strangers.iter().chain(&*students).chain(claimants.values().flatten().map(|c| &c.0));
    let from_lms = from_lms.into_iter().any(|student| student.who.number.is_some());
    for (at, member) in roster.members.iter().enumerate() {
        let (owner, rivals) = settle(claimants.remove(&at).unwrap_or_default(), at, roster);
        for mut rival in rivals {
            rival.doubts.push(Doubt::SharedRosterEntry(member.describe()));
            students.push(rival);
        }
        let absent = || {
            Student::new(match (member.ids.first(), &member.name) {
                (Some(id), Some(name)) if from_lms => Identity::numbered(name, id, Scheme::School),
                (id, name) => Identity::plain(id.or(name.as_ref()).map_or("", String::as_str)),
            })
        };
        students.push(Student { member: Some(member.clone()), ..owner.unwrap_or_else(absent) });
    }

    let matched = handed_in - strangers.len();
    let is_wrong_roster = handed_in > 1 && matched * ALMOST_NO_ONE <= handed_in;
    for mut stranger in strangers {
        stranger.doubts.extend((!is_wrong_roster).then_some(Doubt::NotOnRoster));
        students.push(stranger);
    }
    is_wrong_roster.then_some(Doubt::WrongRoster { matched, handed_in })
}

/// Of those who match one member, the one who is that member, and the rest. Hand-ins that give the
/// member's id, and nothing against it, are one student's.
fn settle(
    mut claimants: Vec<(Student, bool)>,
    member: usize,
    roster: &Roster,
) -> (Option<Student>, Vec<Student>) {
    if claimants.len() == 1 {
        return (claimants.pop().map(|(student, _)| student), Vec::new());
    }
    let is_sure = |(student, by_id): &(Student, bool)| {
        let rest = without_ids(&student.who.name);
        let agrees = rest.is_empty() || roster.with_name(&rest).contains(&member);
        *by_id && (agrees || roster.with_id(&student.who.name).contains(&member))
    };
    let (sure, rivals): (Vec<_>, Vec<_>) = claimants.into_iter().partition(is_sure);
    let [mut sure, mut rivals] =
        [sure, rivals].map(|all| all.into_iter().map(|c| c.0).collect::<Vec<_>>());
    // An LMS knows best: two of its numbers are two people.
    if sure.iter().filter(|student| student.who.number.is_some()).count() > 1 {
        rivals.append(&mut sure);
    }
    (sure.into_iter().reduce(Student::joined_with), rivals)
}

fn look_up(student: &Student, roster: &Roster) -> Match {
    let Identity { name, number, scheme, section } = &student.who;
    let mut by_name: BTreeSet<usize> = [name, &without_ids(name)]
        .into_iter()
        .chain(&student.aliases)
        .flat_map(|name| roster.with_name(name))
        .copied()
        .collect();

    let mut ids = ids_in(name);
    ids.extend(student.aliases.iter().map(String::as_str));
    match scheme {
        Scheme::Plain => ids.push(name),
        Scheme::School => ids.extend(number.as_deref()),
        Scheme::Canvas | Scheme::Anonymous | Scheme::Moodle => {}
    }
    let mut by_id: BTreeSet<usize> =
        ids.iter().flat_map(|id| roster.with_id(id)).copied().collect();
    if by_id.is_empty() {
        // An LMS's own number can equal another student's id by chance, so a name has to bear it out.
        let numbered = number.iter().flat_map(|number| roster.with_id(number));
        by_id.extend(
            numbered.filter(|at| by_name.contains(at) || roster.members[**at].name.is_none()),
        );
    }

    let in_section = |at: &usize| {
        roster.members[*at].section.as_deref().map(squeezed) == section.as_deref().map(squeezed)
    };
    if section.is_some() && by_name.iter().any(in_section) && by_id.is_empty() {
        by_name.retain(in_section);
    }
    let only = |found: &BTreeSet<usize>| found.first().copied().filter(|_| found.len() == 1);
    match (only(&by_id), only(&by_name)) {
        (Some(at), _) if by_name.is_empty() || by_name.contains(&at) => Match::ById(at),
        (_, Some(at)) if by_id.is_empty() || by_id.contains(&at) => Match::ByName(at),
        _ if by_id.is_empty() && by_name.is_empty() => Match::None,
        _ => Match::Unclear(&by_id | &by_name),
    }
}

/// The long numbers in a name, as in `20260001_가나다`.
fn ids_in(name: &str) -> Vec<&str> {
    let runs =
        name.split(|c: char| !c.is_ascii_digit() && c != '-').map(|run| run.trim_matches('-'));
    let words = name.split(['_', ' ']).filter(|word| word.contains(|c: char| c.is_ascii_digit()));
    runs.chain(words)
        .filter(|id| id.chars().filter(char::is_ascii_digit).count() >= SHORTEST_ID)
        .collect()
}

fn without_ids(name: &str) -> String {
    squeezed(&ids_in(name).iter().fold(name.to_owned(), |rest, id| rest.replace(id, "")))
}
