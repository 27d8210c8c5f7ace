//! From a download to its students: the stage that says who handed in what.

mod assign;
pub mod directory;
mod enrolment;
mod gathering;
mod known;
pub mod labels;
mod participants;
pub mod roster;
pub mod students;
mod teams;

use std::collections::HashSet;

pub use known::Known;
use students::Student;

use crate::class::intake::{Entry, Refusal, Unmatched};
use crate::class::layout::{self, Layout, Shape};
use crate::class::model::Doubt;
use crate::repo::find;
use crate::support::catalogue::{Locale, say};
use crate::support::error::Result;

#[derive(Debug)]
pub struct Class {
    pub students: Vec<Student>,
    pub layouts: Vec<Layout>,
    /// The files that are nobody's.
    pub strays: Vec<Unmatched>,
    /// Those that concern no one student.
    pub doubts: Vec<Doubt>,
}

impl Class {
    /// How many teams have work, and how many students share it.
    pub fn teams(&self) -> (usize, usize) {
        let has_shared = |one: &&Student| !one.is_team && one.teams_of_files().next().is_some();
        let members = self.students.iter().filter(has_shared);
        let teams: HashSet<&str> = members.clone().flat_map(Student::teams_of_files).collect();
        (teams.len(), members.count())
    }
}

pub fn sort(entries: Vec<Entry>, known: Known, locale: Locale) -> Result<Class> {
    let Known { exercises, roster, worksheet, policy, .. } = known;
    let is_enrolled = |name: &str| roster.is_some_and(|roster| roster.has(name));
    let ownership =
        layout::read(&entries, known.pattern, Shape { exercises, is_enrolled: &is_enrolled })?;
    let layouts: Vec<Layout> = ownership.layouts.iter().copied().collect();
    let (mut students, mut strays) = gathering::gather(entries, ownership);

    if layouts.contains(&Layout::ExerciseFolders) {
        refuse_damaged_downloads(&strays, known, locale)?;
    }

    let mut doubts = Vec::new();
    if let Some(worksheet) = worksheet {
        doubts.extend(participants::read_in(worksheet, &mut students));
    }
    students = gathering::join_downloads(students);
    teams::recognise(&mut students, known);
    let wrong_roster = roster.and_then(|roster| enrolment::enrol(&mut students, roster));
    join_the_policy(&mut students, known)?;
    doubts.extend(teams::form(&mut students, known)?);
    assign::files(policy, &mut students, &mut strays)?;
    if let Some(worksheet) = worksheet {
        participants::flag_drafts(worksheet, &mut students);
    }

    let of_testers = take_test_students(&mut students, locale);
    students.iter_mut().for_each(Student::form_projects);
    gathering::flag_lookalikes(&mut students);
    students.sort_by(|a, b| {
        let (a, b) = (a.identity(), b.identity());
        natord::compare(&a.name, &b.name).then(a.cmp(b))
    });

    doubts.extend(strays.iter().filter_map(|entry| doubt(entry, locale)));
    if students.iter().any(|student| student.member.is_none()) {
        doubts.extend(wrong_roster);
    }
    doubts.extend(roster.into_iter().flat_map(|roster| enrolment::doubts(roster, &students)));
    let strays = strays.iter().map(|entry| listed(entry, locale)).chain(of_testers).collect();
    Ok(Class { students, layouts, strays, doubts })
}

/// Gives the policy's tables to their students, and everyone their row of the worksheet. Where there
/// is no roster, those two say who else is in the class.
fn join_the_policy(students: &mut Vec<Student>, known: Known) -> Result<()> {
    let Known { roster, worksheet, policy, .. } = known;
    if let Some(worksheet) = worksheet {
        participants::find_the_rest(worksheet, roster, students);
        participants::add_named(worksheet, policy, students);
    }
    if roster.is_none() {
        assign::add_members(known, students);
    }
    assign::rules(known, students)?;
    if let Some(worksheet) = worksheet {
        // Rows that `same_as` has joined are no longer rivals for one participant.
        participants::find_the_rest(worksheet, roster, students);
        participants::add(worksheet, students, |_| roster.is_none());
    }
    Ok(())
}

/// Where each exercise has a download of its own, a damaged one would fail the whole class.
fn refuse_damaged_downloads(strays: &[Entry], known: Known, locale: Locale) -> Result<()> {
    for stray in strays {
        let name = stray.path.rsplit('/').next().unwrap_or_default();
        let is_graded = known.exercises.of(name).iter().any(|id| known.graded.contains(id));
        if is_graded && let Err(why @ Refusal::BadArchive(_)) = &stray.content {
            return Err(why.of_download(&stray.path, locale));
        }
    }
    Ok(())
}

/// Takes the row of an LMS's test student away, and lists its files.
fn take_test_students(students: &mut Vec<Student>, locale: Locale) -> Vec<Unmatched> {
    let files = students.extract_if(.., |one| one.is_test_student()).flat_map(|one| one.files);
    let reason = say!(locale, "batch.test-student");
    files.map(|file| Unmatched::new(&file.entry, None, &reason)).collect()
}

fn listed(stray: &Entry, locale: Locale) -> Unmatched {
    let reason = match &stray.content {
        Err(why) => locale.say(&why.message()),
        Ok(_) if !find::is_work(&stray.path) => say!(locale, "batch.support"),
        Ok(_) => say!(locale, "batch.no-student"),
    };
    Unmatched::new(stray, None, &reason)
}

/// Whether a file that is nobody's may be somebody's work.
fn doubt(entry: &Entry, locale: Locale) -> Option<Doubt> {
    let file = entry.path.clone();
    match &entry.content {
        Ok(_) => find::is_work(&file).then_some(Doubt::NoStudent(file)),
        Err(Refusal::Document) => None,
        Err(why @ (Refusal::Outside | Refusal::SameNames | Refusal::Link)) => {
            Some(Doubt::Refused { file, why: locale.say(&why.message()) })
        }
        Err(_) => entry.may_be_work().then_some(Doubt::NoStudent(file)),
    }
}
