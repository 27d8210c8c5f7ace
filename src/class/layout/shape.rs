//! Tells a student's folder from one that holds students: a wrapper, a section or an exercise's.

use std::collections::{BTreeSet, HashMap};

use super::names;
use super::tree::Top;
use crate::class::intake::Refusal;
use crate::class::lms::{self, Item};
use crate::class::model::{Claim, is_majority, squeezed};
use crate::repo::find;
use crate::support::naming::Exercises;

const SECTIONS: [&str; 7] = ["section", "sec", "class", "lab", "분반", "반", "교시"];

#[derive(Clone, Copy)]
pub struct Shape<'a> {
    pub exercises: Exercises<'a>,
    /// Whether the roster has someone of this id or name.
    pub is_enrolled: &'a dyn Fn(&str) -> bool,
}

impl Shape<'_> {
    /// Whether it is somebody's, unlike a README, a roster or a shared `grader.py`.
    pub fn is_hand_in(&self, top: &Top) -> bool {
        if top.name.starts_with('.') {
            return false;
        }
        if !top.is_file {
            let mut entries = top.items.iter().map(|item| item.entry);
            return top.name != "src"
                && !entries.all(|entry| entry.is_refused_as(&Refusal::EarlierResults));
        }
        let entry = top.items[0].entry;
        let is_named = !top.name.ends_with(".md") && self.names_exercise(top);
        match &entry.content {
            Err(Refusal::NotSource) => is_named,
            Ok(_) => find::is_work(top.name),
            Err(_) => entry.may_be_work(),
        }
    }

    pub fn names_exercise(&self, top: &Top) -> bool {
        !self.exercises.of(top.name).is_empty()
    }

    pub fn names_somebody(&self, top: &Top) -> bool {
        names::names_somebody(top.stem(), self.exercises) || (self.is_enrolled)(top.stem())
    }

    /// Whether an LMS made it.
    fn is_download(&self, top: &Top) -> bool {
        let (children, metadata) = (top.children(), lms::metadata_files());
        children.iter().any(|child| metadata.contains(&child.name))
            || self.named_by_lms(&children).is_some()
    }

    /// See [`lms::claims`].
    pub fn named_by_lms(&self, tops: &[Top]) -> Option<(usize, Vec<Option<Claim>>)> {
        let items = tops.iter().map(|top| Item {
            name: top.name,
            is_folder: top.is_folder(),
            may_hold_work: top.may_hold_work(),
        });
        let names_somebody = |name: &str| names::names_somebody(name, Exercises::default());
        let clues = lms::Clues { names_somebody: &names_somebody, is_enrolled: self.is_enrolled };
        lms::claims(&items.collect::<Vec<_>>(), &clues)
    }

    /// The people whom the names within it may stand for, and how many hand-ins name nobody.
    fn inside(&self, top: &Top) -> (BTreeSet<String>, usize) {
        let (mut people, mut bare) = (BTreeSet::new(), 0);
        let mut pending = top.children();
        while let Some(child) = pending.pop() {
            let is_source = child.is_file && child.items[0].entry.content.is_ok();
            if !self.is_hand_in(&child) || !child.may_hold_work() {
                bare += usize::from(child.name == "src");
            } else if !self.names_somebody(&child) && !child.is_file {
                pending.extend(child.children());
            } else if !self.names_somebody(&child) {
                bare += usize::from(is_source);
            } else {
                people.insert(child.stem().to_owned());
            }
        }
        let stems: Vec<&str> = people.iter().map(String::as_str).collect();
        let read = names::read(&stems, self.exercises).into_iter().flatten();
        (read.map(|name| squeezed(&name.student)).collect(), bare)
    }

    /// Whether it looks like a class by itself.
    pub fn holds_students(&self, top: &Top) -> bool {
        let (people, bare) = self.inside(top);
        people.len() > 1 && people.len() > bare && !self.is_project(top)
    }

    /// Whether all that is in it may be one program's. Loose files with names of their own are as
    /// likely modules, and so are the folders beside a `main`.
    fn is_project(&self, top: &Top) -> bool {
        let mut pending = top.children();
        let has_main =
            pending.iter().any(|child| child.is_file && child.stem().eq_ignore_ascii_case("main"));
        while let Some(child) = pending.pop() {
            let has_id = names::has_id(child.stem());
            let is_somebodys = !child.is_file && !has_main && self.names_somebody(&child);
            if has_id || is_somebodys || self.names_exercise(&child) || self.is_on_roster(&child) {
                return false;
            }
            if !child.is_file {
                pending.extend(child.children());
            }
        }
        true
    }

    fn is_on_roster(&self, top: &Top) -> bool {
        (self.is_enrolled)(top.stem())
    }

    /// Whether the only folder there is wraps the class, and is not its only student.
    pub fn is_wrapper(&self, top: &Top) -> bool {
        let (people, bare) = self.inside(top);
        let has_student = !people.is_empty() && bare == 0;
        !top.is_file
            && !self.is_on_roster(top)
            && (self.is_download(top)
                || self.holds_students(top)
                || (has_student && (people.len() > 1 || !self.names_somebody(top))))
    }

    /// Whether it is named for an exercise and nobody, or is an LMS's download for one.
    pub fn is_for_exercise(&self, top: &Top, are_downloads: bool) -> bool {
        !top.is_file && self.names_exercise(top) && (are_downloads || !self.names_somebody(top))
    }

    /// Whether these are all downloads of an LMS. One alone among students may be a forgery.
    pub fn are_downloads(&self, tops: &[&Top]) -> bool {
        tops.iter().all(|top| self.is_download(top) || !self.names_somebody(top) && top.is_file)
    }

    /// Whether each of these holds a section's students.
    pub fn are_sections(&self, tops: &[&Top]) -> bool {
        let people: Vec<_> = tops.iter().map(|top| self.inside(top).0).collect();
        if people.iter().any(BTreeSet::is_empty) && !self.are_downloads(tops) {
            return false;
        }
        if self.are_downloads(tops) || tops.iter().all(|top| is_section_name(top.stem())) {
            return true;
        }
        // Folders that every student has, such as `part-a` and `part-b`, are nobody.
        let mut holders: HashMap<&String, usize> = HashMap::new();
        people.iter().flatten().for_each(|name| *holders.entry(name).or_default() += 1);
        let unshared = holders.values().filter(|count| **count == 1).count();
        let classes = tops.iter().filter(|top| self.holds_students(top)).count();
        is_majority(unshared, holders.len())
            && is_majority(classes, tops.len())
            && !tops.iter().any(|top| self.is_on_roster(top))
    }
}

/// As `section-2`, `sec_A` and `01분반` are.
fn is_section_name(name: &str) -> bool {
    let name = name.to_lowercase();
    SECTIONS.iter().any(|word| {
        let rest = name.strip_prefix(word).or_else(|| name.strip_suffix(word)).map(squeezed);
        rest.is_some_and(|rest| {
            rest.is_ascii() && (rest.len() == 1 || (rest.len() <= 3 && rest.parse::<u16>().is_ok()))
        })
    })
}
