//! The names under which students appear in the results.

use std::collections::{HashMap, HashSet};

use super::students::Student;
use crate::class::model::Identity;
use crate::support::text;

const LONGEST_STEM: usize = 60;

pub struct Label {
    /// Safe to show, and unique in the class.
    pub shown: String,
    /// For the student's files: valid on Windows, and unique even where case is ignored.
    pub stem: String,
}

pub fn of(students: &[Student]) -> Vec<Label> {
    unique(&Vec::from_iter(students.iter().map(Student::identity)))
}

/// The labels that the download alone gives.
pub fn in_download(students: &[Student]) -> Vec<Label> {
    unique(&Vec::from_iter(students.iter().map(|student| &student.who)))
}

fn unique(people: &[&Identity]) -> Vec<Label> {
    let mut holders: HashMap<String, usize> = HashMap::new();
    people.iter().for_each(|who| *holders.entry(who.label()).or_default() += 1);
    // A number that is added to a name must not make it another student's.
    let mut labels: HashSet<String> = HashSet::new();
    let mut stems = HashSet::new();
    let label = |who: &&Identity| {
        let mut base = who.label();
        if let Some(section) = &who.section
            && holders[&base] > 1
        {
            base = format!("{base} ({section})");
        }
        let base = text::one_line(&base);
        let is_free = |name: &String| {
            (*name == base || !holders.contains_key(name)) && labels.insert(name.clone())
        };
        let shown = numbered(&base).find(is_free).unwrap_or_default();
        let stem = numbered(&file_stem(&shown)).find(|stem| stems.insert(stem.to_lowercase()));
        Label { shown, stem: stem.unwrap_or_default() }
    };
    people.iter().map(label).collect()
}

fn numbered(base: &str) -> impl Iterator<Item = String> {
    (1..).map(move |n| if n == 1 { base.to_owned() } else { format!("{base}-{n}") })
}

fn file_stem(label: &str) -> String {
    let words =
        label.split(|c: char| !c.is_alphanumeric() && c != '-').filter(|word| !word.is_empty());
    let joined = words.collect::<Vec<_>>().join("_");
    let stem: String = joined.trim_start_matches('-').chars().take(LONGEST_STEM).collect();
    let lower = stem.to_lowercase();
    let port = lower.strip_prefix("com").or(lower.strip_prefix("lpt"));
    let is_port = port.is_some_and(|digit| digit.parse().is_ok_and(char::is_numeric));
    if is_port || ["con", "prn", "aux", "nul"].contains(&lower.as_str()) {
        return stem + "_";
    }
    if stem.is_empty() { "student".to_owned() } else { stem }
}
