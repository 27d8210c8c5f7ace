//! Finds the student whom a policy or an earlier run names.

use std::collections::{BTreeSet, HashMap};

use toml::Spanned;

use super::labels;
use super::roster::id_key;
use super::students::Student;
use crate::class::lms::worksheet::{Participant, Worksheet};
use crate::class::model::words;
use crate::class::policy::Policy;
use crate::support::catalogue::msg;
use crate::support::error::Result;
use crate::support::text;

type Index = HashMap<String, BTreeSet<usize>>;

pub struct Directory<'a> {
    students: &'a [Student],
    by_label: HashMap<String, usize>,
    by_id: Index,
    by_name: Index,
    /// By what the worksheet calls them.
    by_participant: Index,
}

impl<'a> Directory<'a> {
    pub fn of(students: &'a [Student], worksheet: Option<&Worksheet>) -> Self {
        let mut by_label = HashMap::new();
        for labels in [labels::in_download(students), labels::of(students)] {
            by_label.extend(labels.into_iter().map(|label| label.shown).zip(0..));
        }
        let [mut by_id, mut by_name, mut by_participant]: [Index; 3] = Default::default();
        for (at, student) in students.iter().enumerate() {
            let enrolled = student.member.iter().flat_map(|member| &member.ids);
            for id in enrolled.chain(&student.who.number).chain([&student.who.name]) {
                by_id.entry(id_key(id)).or_default().insert(at);
            }
            for name in student.aliases.iter().map(String::as_str).chain(student.name()) {
                by_name.entry(id_key(name)).or_default().insert(at);
            }
            for name in student.in_worksheet(worksheet).into_iter().flat_map(Participant::names) {
                by_participant.entry(id_key(&name)).or_default().insert(at);
            }
        }
        Self { students, by_label, by_id, by_name, by_participant }
    }

    /// By the label in grades.csv or in the download, or else by an id, a whole name or an address.
    pub fn search(&self, name: &str) -> BTreeSet<usize> {
        let name = text::composed(name.trim());
        if let Some(at) = self.by_label.get(&name) {
            return [*at].into();
        }
        let key = id_key(&name);
        let found =
            self.by_id.get(&key).or(self.by_name.get(&key)).or(self.by_participant.get(&key));
        found.cloned().unwrap_or_else(|| self.by_other_label(&name))
    }

    /// A row's label changes when more is known of it. Another label still finds the row, if it has
    /// one of the student's numbers, and no word but those of their names and files.
    fn by_other_label(&self, label: &str) -> BTreeSet<usize> {
        let given = words(label);
        let fits = |at: &usize| {
            let student = &self.students[*at];
            let mut known = words(&student.who.label());
            known.extend(student.member.iter().flat_map(|member| words(&member.describe())));
            known.extend(student.files.iter().flat_map(|file| words(&file.entry.path)));
            given.iter().all(|word| known.contains(word))
        };
        let numbers = given.iter().filter(|word| word.starts_with(|c: char| c.is_ascii_digit()));
        let holders = numbers.filter_map(|number| self.by_id.get(&id_key(number))).flatten();
        holders.copied().filter(fits).collect()
    }

    pub fn find(&self, key: &Spanned<String>, policy: &Policy) -> Result<usize> {
        let name = key.get_ref().trim();
        let problem = match Vec::from_iter(self.search(name))[..] {
            [at] => return Ok(at),
            [] => msg!("policy.no-student", name = name),
            _ => msg!("policy.several-students", name = name),
        };
        Err(policy.document.error(key.span(), problem))
    }
}
