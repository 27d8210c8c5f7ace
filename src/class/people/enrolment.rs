//! Matches the students of a download to the roster, and adds those who handed in nothing.

use std::collections::{BTreeMap, BTreeSet};

use super::roster::{Member, Roster, ids_in};
use super::students::Student;
use crate::class::lms;
use crate::class::model::{Doubt, Identity, Scheme, squeezed, team_name};

/// A roster that matches no more than one student in this many is taken to be the wrong one.
const ALMOST_NO_ONE: usize = 5;
/// Where no more than one id in this many lacks the look of the others, that row is odd.
const ODD_ONE_IN: usize = 4;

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
    let from_lms = students.iter().any(|student| student.who.number.is_some());
    let (mut strangers, mut handed_in) = (Vec::new(), students.len());
    let groups = likely_groups(students);
    for mut student in std::mem::take(students) {
        match find(&mut student, roster, &groups) {
            Match::None if student.is_team => {
                handed_in -= 1;
                students.push(student);
            }
            Match::ById(at) => claimants.entry(at).or_default().push((student, true)),
            Match::ByName(at) => claimants.entry(at).or_default().push((student, false)),
            Match::Unclear(members) => {
                student.doubts.push(Doubt::SeveralOnRoster(describe(&members)));
                students.push(student);
            }
            Match::None => strangers.push(student),
        }
    }

    for (at, member) in roster.members.iter().enumerate() {
        let (owner, rivals) = settle(claimants.remove(&at).unwrap_or_default(), at, roster);
        for mut rival in rivals {
            rival.doubts.push(Doubt::SharedRosterEntry(member.describe()));
            students.push(rival);
        }
        let who = match (member.ids.first(), &member.name) {
            (Some(id), Some(name)) if from_lms => Identity::numbered(name, id, Scheme::School),
            (id, name) => Identity::plain(id.or(name.as_ref()).map_or("", String::as_str)),
        };
        let listed_as = Some(Identity { section: member.section.clone(), ..who.clone() });
        let student = owner.unwrap_or_else(|| Student::new(who));
        students.push(Student { member: Some(member.clone()), listed_as, ..student });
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
    let (mut sure, mut rivals) = (Vec::new(), Vec::new());
    for claimant in claimants {
        if is_sure(&claimant) { sure.push(claimant.0) } else { rivals.push(claimant.0) }
    }
    // An LMS knows best: two of its numbers are two people.
    if sure.iter().filter(|student| student.who.number.is_some()).count() > 1 {
        rivals.append(&mut sure);
    }
    (sure.into_iter().reduce(Student::joined_with), rivals)
}

/// What is odd about the roster itself, once the rows are final.
pub fn doubts(roster: &Roster, students: &[Student]) -> Vec<Doubt> {
    let is_numbered = |member: &Member| member.ids.first().is_some_and(|id| !ids_in(id).is_empty());
    let unnumbered = roster.members.iter().filter(|member| !is_numbered(member)).count();
    let are_numbered = unnumbered * ODD_ONE_IN <= roster.members.len();
    let mut doubts = roster.doubts.clone();
    for member in students.iter().filter(|one| one.files.is_empty()).flat_map(|one| &one.member) {
        if roster.maybe_headings.as_ref() == Some(member) {
            doubts.push(Doubt::RosterHeadings(member.describe()));
        } else if are_numbered && !is_numbered(member) {
            doubts.push(Doubt::RosterRow(member.describe()));
        }
    }
    doubts
}

/// What stands before a hyphen in several participants' names, and so may be a group's name.
fn likely_groups(students: &[Student]) -> BTreeSet<String> {
    let names = students
        .iter()
        .filter(|one| one.who.scheme == Scheme::Participant)
        .map(|one| &one.who.name);
    let mut seen = BTreeSet::new();
    let groups = names.flat_map(|name| team_name::group_and_name(name)).map(|(group, _)| group);
    let likely = groups.filter(|group| !seen.insert(*group) || team_name::is_plain(group));
    likely.map(str::to_owned).collect()
}

fn find(student: &mut Student, roster: &Roster, groups: &BTreeSet<String>) -> Match {
    let account = student.who.account();
    let has_account = account.is_some();
    if let Some(at) = account.and_then(|number| roster.with_account(number)) {
        as_uploader(student, &roster.members[at]);
        return Match::ById(at);
    }
    let readings =
        team_name::group_and_name(&student.who.name).filter(|(group, _)| groups.contains(*group));
    let enrolled: Vec<String> =
        readings.map(|(_, name)| name.to_owned()).filter(|name| roster.has(name)).collect();
    if !enrolled.is_empty() && !roster.has(&student.who.name) {
        student.aliases.extend(enrolled);
        student.is_team = false;
        student.files.iter_mut().for_each(|file| file.claim.team = None);
    }
    if student.is_team {
        return Match::None;
    }
    match look_up(student, roster) {
        // Two accounts are two people, whatever they are called.
        Match::ByName(at) if has_account && roster.members[at].account.is_some() => Match::None,
        found => found,
    }
}

/// A group's files are named for the group, with the account of the member who uploaded them.
fn as_uploader(student: &mut Student, member: &Member) {
    student.is_team = false;
    let gradebook = lms::of(&student.who).and_then(|lms| lms.gradebook());
    let (Some(name), Some(gradebook)) = (&member.name, gradebook) else { return };
    let is_own = |spelled: &str| {
        member.ids.iter().chain([name]).any(|known| gradebook.is_spelling_of(spelled, known))
    };
    for file in &mut student.files {
        file.claim.team = Some(file.claim.who.name.clone()).filter(|spelled| !is_own(spelled));
    }
    let personal = student.files.iter().find(|file| file.claim.team.is_none());
    student.who.name = personal.map_or(name, |file| &file.claim.who.name).clone();
}

fn look_up(student: &Student, roster: &Roster) -> Match {
    let Identity { name, number, scheme, section, .. } = &student.who;
    let mut by_name = BTreeSet::new();
    for name in [name, &without_ids(name)].into_iter().chain(&student.aliases) {
        by_name.extend(roster.with_name(name));
    }

    let mut ids = ids_in(name);
    ids.extend(student.aliases.iter().map(String::as_str));
    match scheme {
        Scheme::Plain => ids.push(name),
        Scheme::School => ids.extend(number.as_deref()),
        Scheme::Account | Scheme::Anonymous | Scheme::Participant | Scheme::Lasting => {}
    }
    let mut by_id: BTreeSet<usize> =
        ids.iter().flat_map(|id| roster.with_id(id)).copied().collect();
    if by_id.is_empty() {
        // An LMS's own number can equal another student's id by chance, so a name has to confirm it.
        let is_confirmed =
            |at: &&usize| by_name.contains(*at) || roster.members[**at].name.is_none();
        by_id.extend(number.iter().flat_map(|number| roster.with_id(number)).filter(is_confirmed));
    }

    let in_section = |at: &usize| {
        roster.members[*at].section.as_deref().map(squeezed) == section.as_deref().map(squeezed)
    };
    if section.is_some() && by_name.iter().any(in_section) && by_id.is_empty() {
        by_name.retain(in_section);
    }
    let only =
        |found: &BTreeSet<usize>| if found.len() == 1 { found.first().copied() } else { None };
    match (only(&by_id), only(&by_name)) {
        (Some(at), _) if by_name.is_empty() || by_name.contains(&at) => Match::ById(at),
        (_, Some(at)) if by_id.is_empty() || by_id.contains(&at) => Match::ByName(at),
        _ if by_id.is_empty() && by_name.is_empty() => Match::None,
        _ => Match::Unclear(&by_id | &by_name),
    }
}

fn without_ids(name: &str) -> String {
    squeezed(&ids_in(name).iter().fold(name.to_owned(), |rest, id| rest.replace(id, "")))
}
