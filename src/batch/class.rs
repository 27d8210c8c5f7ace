//! Sorts a download's files by student and exercise. Every file is either chosen or listed.

use std::collections::BTreeMap;

use serde::Serialize;

use super::entry::Entry;
use super::owner::{self, Identity, Owned};
use crate::repo::find::{self, Fit};
use crate::support::catalogue::{Locale, Msg, msg};
use crate::support::naming;
use crate::support::text;

#[derive(Debug)]
pub struct Student {
    pub who: Identity,
    /// The name that the roster gives.
    pub roster_name: Option<String>,
    /// By exercise id.
    pub files: BTreeMap<String, Handed>,
}

#[derive(Debug)]
pub struct Handed {
    pub entry: Entry,
    pub owned: Owned,
}

#[derive(Debug, Serialize)]
pub struct Unmatched {
    pub file: String,
    pub student: Option<String>,
    pub reason: String,
    /// False for a file that plainly holds no work, such as a README.
    #[serde(skip)]
    pub notable: bool,
}

#[derive(Debug, Default)]
pub struct Class {
    pub students: Vec<Student>,
    pub unmatched: Vec<Unmatched>,
}

/// `ids` are the course's exercises, and `graded` those that this batch grades.
pub fn sort(entries: Vec<Entry>, ids: &[&str], graded: &[&str], locale: Locale) -> Class {
    let wrapper = wrapper(&entries, ids);
    let mut students: BTreeMap<Identity, BTreeMap<String, Vec<Handed>>> = BTreeMap::new();
    let mut unmatched = Vec::new();
    let mut list = |entry: &Entry, who: Option<&Identity>, why: &Msg| {
        let (file, reason) = (text::one_line(&entry.path), text::one_line(&locale.say(why)));
        let notable =
            !(why.key == "batch.not-source" && who.is_some() && !looks_like_work(&entry.path, ids));
        unmatched.push(Unmatched {
            file,
            student: who.map(|who| text::one_line(&who.label())),
            reason,
            notable,
        });
    };

    for entry in entries {
        let inside =
            entry.path.strip_prefix(&wrapper).filter(|_| !is_refused_as(&entry, "batch.outside"));
        let Some(owned) = inside.and_then(|path| owner::of(path, ids)) else {
            list(&entry, None, entry.content.as_ref().err().unwrap_or(&msg!("batch.no-student")));
            continue;
        };
        let files = students.entry(owned.who.clone()).or_default();
        let named = match naming::exercises_of(&owned.own_path, ids) {
            named if named.is_empty() && graded.len() == 1 => graded.to_vec(),
            named => named,
        };
        let why = match (&entry.content, &named[..]) {
            (Err(why), _) if !find::is_work(&entry.path) || why.key == "batch.not-source" => {
                why.clone()
            }
            (_, [id]) if graded.contains(id) => {
                files.entry((*id).to_owned()).or_default().push(Handed { entry, owned });
                continue;
            }
            (_, [id]) => msg!("batch.not-chosen", id = id),
            (_, []) => msg!("batch.no-exercise"),
            (_, several) => msg!("batch.several-exercises", ids = several.join(", ")),
        };
        list(&entry, Some(&owned.who), &why);
    }

    let mut class = Vec::new();
    for (who, by_exercise) in students {
        let mut files = BTreeMap::new();
        for (id, mut handed) in by_exercise {
            handed.sort_by_cached_key(|handed| precedence(handed, &id));
            let Some(chosen) = handed.pop() else { continue };
            for other in handed {
                let apart = who.number.is_none() && may_be_two_students(&chosen, &other, ids);
                let key = if apart { "batch.several-students" } else { "batch.superseded" };
                let superseded = msg!(key, file = chosen.entry.path, folder = who.name);
                list(
                    &other.entry,
                    Some(&who),
                    other.entry.content.as_ref().err().unwrap_or(&superseded),
                );
            }
            if let Err(why) = &chosen.entry.content {
                list(&chosen.entry, Some(&who), why);
            }
            files.insert(id, chosen);
        }
        class.push(Student { who, roster_name: None, files });
    }
    unmatched.sort_by(|a, b| a.file.cmp(&b.file));
    Class { students: class, unmatched }
}

/// Whether two files would have different owners, were their folder a class by itself. A
/// section's folder cannot be told from that of a student who keeps `v1` and `v2`.
fn may_be_two_students(a: &Handed, b: &Handed, ids: &[&str]) -> bool {
    let inner = |handed: &Handed| {
        let in_folder = handed.entry.path.ends_with(&format!("/{}", handed.owned.own_path));
        owner::of(&handed.owned.own_path, ids).filter(|_| in_folder).map(|owned| owned.who)
    };
    inner(a).zip(inner(b)).is_some_and(|(a, b)| a != b)
}

fn is_refused_as(entry: &Entry, key: &str) -> bool {
    entry.content.as_ref().is_err_and(|why| why.key == key)
}

/// A file such as `ex3.cpp` or `work.7z`, which a student meant to be graded.
fn looks_like_work(path: &str, ids: &[&str]) -> bool {
    let name = path.rsplit('/').next().unwrap_or(path).to_lowercase();
    let packed =
        [".7z", ".rar", ".egg", ".alz", ".gz", ".tar", ".ipynb", "_text.html", "_link.html"];
    packed.iter().any(|ending| name.ends_with(ending))
        || !(name.ends_with(".md") || naming::mentioned(&name, ids).is_empty())
}

/// Of a student's files for one exercise, the greatest is graded.
fn precedence(Handed { entry, owned }: &Handed, id: &str) -> impl Ord + use<> {
    let inside_zip = owned.own_path.rsplit(".zip/").next().unwrap_or_default();
    let unwrapped = inside_zip.split_once('/').map_or("", |(_, rest)| rest);
    let fit = find::fit(inside_zip, id);
    let fit_unwrapped = if fit == Fit::Elsewhere { find::fit(unwrapped, id) } else { fit };
    let named = !naming::exercises_of(&owned.own_path, &[id]).is_empty();
    (
        named,
        owned.upload,
        fit,
        fit_unwrapped,
        copy_number(&owned.own_path, id),
        entry.modified,
        entry.path.clone(),
    )
}

/// The 2 of `ex3-2.rs`, `ex3 (2).rs` or `ex3_v2.rs`.
fn copy_number(path: &str, id: &str) -> u32 {
    let stem = path.rsplit('/').next().unwrap_or(path).split('.').next().unwrap_or_default();
    let stem = stem.trim_end_matches(')');
    let before = stem.trim_end_matches(|c: char| c.is_ascii_digit());
    let number = stem[before.len()..].parse().ok().filter(|number| *number < 100);
    number.filter(|_| !naming::mentioned(before, &[id]).is_empty()).unwrap_or(0)
}

/// The folders, if any, that wrap the whole class. A single student's folder is not one.
fn wrapper(entries: &[Entry], ids: &[&str]) -> String {
    let sources = entries
        .iter()
        .filter(|entry| find::is_work(&entry.path) && !is_refused_as(entry, "batch.outside"));
    let mut paths: Vec<&str> = sources.map(|entry| entry.path.as_str()).collect();
    let (mut passed, mut wrapper) = (String::new(), String::new());
    while let Some((top, _)) = paths.first().and_then(|path| path.split_once('/')) {
        let top = format!("{top}/");
        let inner: Option<Vec<&str>> = paths.iter().map(|path| path.strip_prefix(&top)).collect();
        let Some(inner) = inner.filter(|_| owner::by_lms(paths[0]).is_none()) else { break };
        passed += &top;
        // `ex3_final.rs` has a word beside the exercise, but that is no student's name.
        let has_student = |path: &&&str| {
            owner::of(path, ids).is_some_and(|owned| {
                path.contains('/')
                    || path.starts_with(&owned.who.name)
                    || owned.who.number.is_some()
            })
        };
        if inner.iter().filter(has_student).count() * 2 <= inner.len() {
            break;
        }
        wrapper.clone_from(&passed);
        paths = inner;
    }
    wrapper
}
