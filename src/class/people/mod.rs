//! From a download to its students: the stage that says who handed in what.

mod assign;
mod enrolment;
pub mod labels;
pub mod roster;
pub mod students;

use crate::class::intake::Unmatched;
use crate::class::intake::{Entry, Refusal};
use crate::class::layout::{self, Pattern, Shape};
use crate::class::model::claim::Layout;
use crate::class::model::review::Doubt;
use crate::class::policy::Policy;
use crate::repo::find;
use crate::support::catalogue::{Locale, say};
use crate::support::error::Result;
use assign::assign;
use roster::Roster;
use students::Student;

#[derive(Debug)]
pub struct Class {
    pub students: Vec<Student>,
    pub layouts: Vec<Layout>,
    /// The files that are nobody's.
    pub strays: Vec<Unmatched>,
    /// Those that concern no one student.
    pub doubts: Vec<Doubt>,
}

pub fn sort(
    entries: Vec<Entry>,
    ids: &[&str],
    pattern: Option<&Pattern>,
    (roster, policy): (Option<&Roster>, &Policy),
    locale: Locale,
) -> Result<Class> {
    let is_enrolled = |name: &str| roster.is_some_and(|roster| roster.has(name));
    let reading = layout::read(&entries, pattern, Shape { ids, is_enrolled: &is_enrolled })?;
    let layouts = reading.layouts.iter().copied().collect();
    let (mut students, mut strays) = students::gather(entries, reading);
    let wrong_roster = roster.and_then(|roster| enrolment::enrol(&mut students, roster));
    assign(policy, &mut students, &mut strays)?;
    students.iter_mut().for_each(Student::form_projects);

    let mut doubts: Vec<Doubt> = strays.iter().filter_map(|entry| doubt(entry, locale)).collect();
    doubts.extend(wrong_roster.filter(|_| students.iter().any(|student| student.member.is_none())));
    students::flag_lookalikes(&mut students);
    students.sort_by(|a, b| natord::compare(&a.who.name, &b.who.name).then(a.who.cmp(&b.who)));

    let listed = |entry: &Entry| {
        let reason = match &entry.content {
            Err(why) => locale.say(&why.message()),
            Ok(_) if !find::is_work(&entry.path) => say!(locale, "batch.support"),
            Ok(_) => say!(locale, "batch.no-student"),
        };
        Unmatched::new(entry, None, &reason)
    };
    Ok(Class { students, layouts, strays: strays.iter().map(listed).collect(), doubts })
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
