//! Chooses which of a student's files are graded for an exercise.

use std::collections::{BTreeMap, HashMap};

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
    (counted, calendar): (Attempts, &Calendar),
) -> Vec<Vec<&'s Handed>> {
    if let Some(chosen) = student.chosen.get(&exercise.id) {
        return vec![
            student.files.iter().filter(|file| file.entry.path == *chosen).take(1).collect(),
        ];
    }
    let is_free =
        |file: &&Handed| !student.chosen.values().any(|chosen| *chosen == file.entry.path);
    let candidates = candidates(&student.files, exercise, names).into_iter().filter(is_free);
    let (too_late, in_time): (Vec<&Handed>, Vec<&Handed>) =
        candidates.partition(|file| calendar.is_past_cutoff(student, &exercise.id, file));
    let files = if in_time.is_empty() { too_late } else { in_time };
    let mut attempts: BTreeMap<_, Vec<&Handed>> = BTreeMap::new();
    for file in files {
        let attempt =
            (counted == Attempts::Best).then_some((&file.claim.attempt, file.claim.upload));
        attempts.entry(attempt).or_default().push(file);
    }
    attempts
        .into_values()
        .rev()
        .take(MOST_CONTENDERS)
        .map(|files| likeliest(files, exercise, names))
        .collect()
}

fn candidates<'s>(files: &'s [Handed], exercise: &Exercise, names: &Names) -> Vec<&'s Handed> {
    let id = exercise.id.as_str();
    let has_source = files.iter().any(|file| file.entry.content.is_ok() && is_own(file));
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
    files.iter().filter(is_candidate).collect()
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
    let best = ranked.iter().map(|((standing, _), file)| (*standing, &file.claim.attempt)).max();
    let best = best.map(|(standing, attempt)| (standing, attempt.clone()));
    ranked.retain(|((standing, _), file)| best == Some((*standing, file.claim.attempt.clone())));

    let mut latest: HashMap<String, (u64, u64)> = HashMap::new();
    for (_, file) in &ranked {
        let (name, copy) = copy_of(file);
        let known = latest.entry(name).or_insert(copy);
        *known = copy.max(*known);
    }
    ranked.retain(|(_, file)| {
        let (name, copy) = copy_of(file);
        latest[&name] == copy
    });

    // The likeliest comes first, and so is kept where scores are equal.
    ranked.sort_by(|(_, a), (_, b)| {
        let depth = |file: &Handed| file.entry.path.matches('/').count();
        depth(a).cmp(&depth(b)).then_with(|| natord::compare(&b.entry.path, &a.entry.path))
    });
    let mut texts = std::collections::HashSet::new();
    ranked.retain(|((_, digest), _)| texts.insert(*digest));
    let is_work = best.is_some_and(|(standing, _)| standing >= Standing::Likely);
    ranked
        .into_iter()
        .map(|(_, file)| file)
        .take(if is_work { MOST_CONTENDERS } else { 1 })
        .collect()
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

/// The files that are programs of their own, each with its standing and a digest of its text.
fn ranked<'s>(
    files: Vec<&'s Handed>,
    exercise: &Exercise,
    names: &Names,
) -> Vec<((Standing, Option<blake3::Hash>), &'s Handed)> {
    let mut natures = Natures::new(exercise);
    let rival = |file: &'s Handed| {
        let source = file.source();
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
        ((standing, digest), file)
    };
    programs::outermost(files.into_iter().map(rival).collect()).into_iter().map(standing).collect()
}

/// The programs that name no exercise, in a class where more than one is graded.
pub fn unnamed<'s>(student: &'s Student, exercise: &Exercise, names: &Names) -> Vec<&'s Handed> {
    let is_free = |file: &&Handed| {
        let is_chosen = student.chosen.values().any(|chosen| *chosen == file.entry.path);
        file.entry.content.is_ok()
            && is_source(file)
            && is_own(file)
            && names.of(file).is_empty()
            && !is_chosen
    };
    if names.only.is_some() || student.chosen.contains_key(&exercise.id) {
        return Vec::new();
    }
    let mut found = ranked(student.files.iter().filter(is_free).collect(), exercise, names);
    found.retain(|((standing, _), _)| *standing == Standing::Likely);
    found.sort_by(|(_, one), (_, other)| other.claim.attempt.cmp(&one.claim.attempt));
    found.into_iter().map(|(_, file)| file).take(MOST_CONTENDERS).collect()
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
