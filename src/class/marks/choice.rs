//! Chooses which of a student's files are graded for an exercise.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::deadline::Calendar;
use crate::class::intake::Refusal;
use crate::class::people::students::{Handed, Student};
use crate::class::policy::Attempts;
use crate::course::{Course, Exercise};
use crate::language;
use crate::repo::find;
use crate::repo::programs::{self, Nature, Natures, Rival};
use crate::support::naming::{self, Exercises};

/// No more than this many files are graded for one student and exercise.
const MOST_CONTENDERS: usize = 16;

/// How files are given to exercises in this class.
pub struct Names<'a> {
    course: &'a Course,
    exercises: Exercises<'a>,
    /// The exercise of a file that names none, where only one is graded.
    pub only: Option<&'a str>,
    /// Whether `hw3.py` names an exercise. It does not where the whole class calls its work so.
    numbers_count: bool,
    /// The same for a title.
    titles_count: bool,
}

impl<'a> Names<'a> {
    pub fn new<'h>(
        (course, exercises): (&'a Course, Exercises<'a>),
        graded: &[&'a str],
        files: impl Iterator<Item = &'h Handed> + Clone,
    ) -> Self {
        let only = if let [only] = graded { Some(*only) } else { None };
        let paths = || files.clone().map(|file| &file.claim.own_path);
        let numbers_count = only
            .is_none_or(|id| paths().any(|path| naming::exercises_of(path, exercises.ids) == [id]));
        let titles_count =
            numbers_count || paths().any(|path| naming::titled(path, exercises.titles) == only);
        Self { course, exercises, only, numbers_count, titles_count }
    }

    /// The exercises that the file's path names.
    pub fn of(&self, file: &Handed) -> Vec<&'a str> {
        let (path, Exercises { ids, titles }) = (&file.claim.own_path, self.exercises);
        let mut found = if self.numbers_count {
            naming::exercises_of(path, ids)
        } else {
            naming::ids_in(path, ids)
        };
        if found.is_empty() {
            found = self.course.aliased(path);
        }
        if found.is_empty() && self.titles_count {
            found.extend(naming::titled(path, titles));
        }
        found
    }
}

/// What a file is to an exercise. A greater one always beats a lesser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    /// It names no exercise, and neither has an entry nor reads any input.
    Helper,
    Starter,
    /// It cannot be read as source code.
    Refused,
    /// It names no exercise, or has nothing to call.
    Likely,
    Work,
}

/// The files to grade: for each attempt that counts, the latest first, those of which the best is
/// kept. None, if the student handed in nothing for it. What came after the cut-off counts only if
/// nothing came before it.
pub fn contenders<'s>(
    student: &'s Student,
    exercise: &Exercise,
    names: &Names,
    calendar: &Calendar,
) -> Vec<Vec<&'s Handed>> {
    if let Some(chosen) = student.chosen.get(&exercise.id) {
        let file = student.files.iter().find(|file| file.entry.path == *chosen);
        return vec![Vec::from_iter(file)];
    }
    let candidates = candidates(student, exercise, names).into_iter();
    let (too_late, in_time): (Vec<&Handed>, Vec<&Handed>) =
        candidates.partition(|file| calendar.is_past_cutoff(student, &exercise.id, file));
    let files = if in_time.is_empty() { too_late } else { in_time };
    let counts_each = calendar.known.policy.late.attempts == Attempts::Best;
    let mut attempts: BTreeMap<_, Vec<&Handed>> = BTreeMap::new();
    for file in files {
        let attempt = counts_each.then_some((&file.claim.attempt, file.claim.upload));
        attempts.entry(attempt).or_default().push(file);
    }
    let latest = attempts.into_values().rev().take(MOST_CONTENDERS);
    latest.map(|files| likeliest(files, exercise, names)).collect()
}

/// The files that the policy has not chosen for any exercise.
fn unchosen(student: &Student) -> impl Iterator<Item = &Handed> {
    student.files.iter().filter(|file| student.chosen.values().all(|path| *path != file.entry.path))
}

fn candidates<'s>(student: &'s Student, exercise: &Exercise, names: &Names) -> Vec<&'s Handed> {
    let id = exercise.id.as_str();
    let has_source = student.files.iter().any(|file| file.entry.content.is_ok() && is_own(file));
    let is_candidate = |file: &&Handed| match (&file.entry.content, &names.of(file)[..]) {
        (Err(Refusal::NotSource), _) => {
            let name = file.claim.own_path.rsplit('/').next().unwrap_or_default();
            // `init` writes the one beside the work, and `reset` the other.
            let is_ours = name.ends_with(".md") || name.ends_with(".old");
            names.exercises.of(name) == [id] && !is_ours
        }
        _ if !file.entry.may_be_work() || !is_own(file) => false,
        (_, [named]) => *named == id,
        (Err(why), []) if why.hides_files() => true,
        (Err(_), []) => !has_source || (names.only.is_some() && is_source(file)),
        (Ok(_), []) => names.only.is_some(),
        _ => false,
    };
    unchosen(student).filter(is_candidate).collect()
}

fn likeliest<'s>(
    candidates: Vec<&'s Handed>,
    exercise: &Exercise,
    names: &Names,
) -> Vec<&'s Handed> {
    if candidates.len() < 2 {
        return candidates;
    }

    let mut ranked = ranked(candidates, exercise, names);
    let rank = |one: &Ranked<'s>| (one.standing, &one.file.claim.attempt);
    let best = ranked.iter().map(rank).max();
    ranked.retain(|one| Some(rank(one)) == best);

    // Sorted, so that the last copy of each name is the one that stays.
    let copies = BTreeSet::from_iter(ranked.iter().map(|one| copy_of(one.file)));
    let latest: HashMap<String, (u64, u64)> = copies.into_iter().collect();
    ranked.retain(|one| {
        let (name, copy) = copy_of(one.file);
        latest[&name] == copy
    });

    // The likeliest comes first, and so is kept where scores are equal.
    ranked.sort_by(|a, b| {
        let (a, b) = (&a.file.entry.path, &b.file.entry.path);
        a.matches('/').count().cmp(&b.matches('/').count()).then_with(|| natord::compare(b, a))
    });
    let mut texts = HashSet::new();
    ranked.retain(|one| texts.insert(one.digest));
    let is_work = best.is_some_and(|(standing, _)| standing >= Standing::Likely);
    ranked.iter().map(|one| one.file).take(if is_work { MOST_CONTENDERS } else { 1 }).collect()
}

fn is_source(file: &Handed) -> bool {
    language::of_file(&file.entry.path).is_some()
}

/// Whether it is anything but a test or a file that came with the project.
pub fn is_own(file: &Handed) -> bool {
    let path = &file.claim.own_path;
    // `--pattern` may leave nothing of a name but its ending.
    !is_source(file)
        || path.starts_with('.') && !path.contains('/') && path.matches('.').count() == 1
        || (find::is_work(path)
            && !path.split('/').any(|folder| ["tests", "test"].contains(&folder)))
}

struct Ranked<'s> {
    file: &'s Handed,
    standing: Standing,
    /// Of its program's text.
    digest: Option<blake3::Hash>,
}

/// The files that are programs of their own.
fn ranked<'s>(files: Vec<&'s Handed>, exercise: &Exercise, names: &Names) -> Vec<Ranked<'s>> {
    let mut natures = Natures::new(exercise);
    let rival = |file: &'s Handed| {
        let source = file.source(&exercise.supplied);
        let digest = source.as_ref().map(|source| blake3::hash(source.text.as_bytes()));
        Rival::new((digest, file), !names.of(file).is_empty(), source.as_ref(), &mut natures)
    };
    let standing = |Rival { file: (digest, file), fit: is_named, nature, .. }| {
        let standing = match (nature, is_named) {
            (None, _) => Standing::Refused,
            (Some(Nature::Starter), _) => Standing::Starter,
            (Some(Nature::Runs), true) => Standing::Work,
            (Some(Nature::Helper), false) => Standing::Helper,
            _ => Standing::Likely,
        };
        Ranked { file, standing, digest }
    };
    programs::outermost(files.into_iter().map(rival).collect()).into_iter().map(standing).collect()
}

/// The programs that name no exercise, in a class where more than one is graded.
pub fn unnamed<'s>(student: &'s Student, exercise: &Exercise, names: &Names) -> Vec<&'s Handed> {
    let is_unnamed = |file: &&Handed| {
        file.entry.content.is_ok() && is_source(file) && is_own(file) && names.of(file).is_empty()
    };
    if names.only.is_some() || student.chosen.contains_key(&exercise.id) {
        return Vec::new();
    }
    let mut found = ranked(unchosen(student).filter(is_unnamed).collect(), exercise, names);
    found.retain(|one| one.standing == Standing::Likely);
    found.sort_by_key(|one| std::cmp::Reverse(&one.file.claim.attempt));
    found.iter().map(|one| one.file).take(MOST_CONTENDERS).collect()
}

/// A file's path without its copy mark, and which copy it is: the LMS's upload, and then the 2 of
/// `ex3-2.rs`, `ex3 (2).rs` or `ex3_v2.rs`.
fn copy_of(file: &Handed) -> (String, (u64, u64)) {
    let (mut parts, mut number) = (Vec::new(), 0);
    for part in file.claim.own_path.split('/') {
        let (stem, ending) = part.split_at(part.rfind('.').unwrap_or(part.len()));
        let (name, copy) = naming::without_copy_mark(stem);
        parts.push(format!("{name}{ending}").to_lowercase());
        number = number.max(copy);
    }
    (parts.join("/"), (file.claim.upload, number))
}
