//! Finds each exercise's file in a learner's repository.

use std::path::Path;

use itertools::Itertools;
use walkdir::{DirEntry, WalkDir};

use crate::course::{Course, handout};
use crate::language;
use crate::support::files;

/// A Java project's packages lie deepest.
const DEPTH: usize = 12;
/// No more files and folders than this are looked at. The likeliest places come first.
pub const MOST_ENTRIES: usize = 20_000;

/// How well a path, with `/` between its parts, stands for the exercise that it names.
/// A greater one is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// Somewhere that `grade check` does not look.
    Elsewhere,
    /// Further down in the exercise's folder, or in `src`.
    Deep,
    /// Any source file in the exercise's folder.
    InFolder,
    /// Named for the exercise, or the `main` file of its folder.
    Named,
}

/// Whether the file is a learner's source, and not a test, a hidden file or the stand-in.
pub fn is_work(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or(path).to_lowercase();
    let stem = name.split('.').next().unwrap_or_default();
    let support = [
        "",
        "grader",
        "build",
        "__init__",
        "conftest",
        "module-info",
        "package-info",
        "pch",
        "stdafx",
    ]
    .contains(&stem);
    language::of_file(&name).is_some()
        && !support
        && !is_of_course(path)
        && !["test", "tests"].contains(&stem)
        && !stem.starts_with("test_")
        && !stem.ends_with("_test")
}

/// Whether the file is a part of the course that `grade init` copied into the repository.
fn is_of_course(path: &str) -> bool {
    let parts: Vec<&str> = path.rsplit('/').take(3).collect();
    matches!(parts[..], [name, _, handout::FOLDER] if name.starts_with("starter.") || name == "rules.py")
}

fn fit(path: &str, id: &str, course: &Course) -> Fit {
    let names = |part: &str| course.exercises_of(part).contains(&id);
    let within = ["src/bin/", "src/"].iter().find_map(|top| path.strip_prefix(top));
    match within.unwrap_or(path).split('/').collect::<Vec<_>>()[..] {
        [_] => Fit::Named,
        [folder, file] | [folder, "src", file] if names(folder) => {
            if names(file) || file.to_lowercase().starts_with("main.") {
                Fit::Named
            } else {
                Fit::InFolder
            }
        }
        [folder, ..] if names(folder) || within.is_some() => Fit::Deep,
        _ => Fit::Elsewhere,
    }
}

/// The sources and headers under a folder, as paths from it. No link is followed.
pub struct Listing {
    pub paths: Vec<String>,
    /// False if the folder has more entries than are looked at.
    pub is_whole: bool,
}

pub fn list(root: &Path, course: &Course) -> Listing {
    let name = |entry: &DirEntry| entry.file_name().to_string_lossy().into_owned();
    // No file of a course is a learner's, and a solution must not become a part of their program.
    let in_use = course.origin.folder().map(Path::to_owned);
    let courses = Vec::from_iter(in_use.into_iter().chain(handout::within(root)));
    let is_course = |folder: &Path| {
        courses.iter().any(|course| same_file::is_same_file(course, folder).unwrap_or(false))
    };
    let wanted = |entry: &DirEntry| {
        let is_closed = || name(entry).starts_with('.') || is_course(entry.path());
        !(files::is_clutter(&name(entry)) || (entry.file_type().is_dir() && is_closed()))
    };
    let ids = Vec::from_iter(course.ids().into_iter().map(str::to_owned).chain(["src".to_owned()]));
    let order = move |entry: &DirEntry| {
        let is_folder = entry.file_type().is_dir();
        (is_folder, is_folder && !ids.contains(&name(entry).to_lowercase()), name(entry))
    };
    let walk = WalkDir::new(root).min_depth(1).max_depth(DEPTH).sort_by_key(order);
    let mut entries = walk.into_iter().filter_entry(wanted).flatten();
    let files = entries.by_ref().take(MOST_ENTRIES).filter(|entry| !entry.file_type().is_dir());
    let paths = files.filter_map(|entry| files::slashed(entry.path(), root));
    let mut paths: Vec<String> = paths.filter(|path| language::is_code(path)).collect();
    paths.sort();
    Listing { paths, is_whole: entries.next().is_none() }
}

/// The one folder that has the work, with its slash, where the repository itself has none, as an
/// upload of a zipped folder does. Otherwise nothing.
pub fn wrapper<'a>(paths: &'a [String], course: &Course) -> &'a str {
    let is_found = |path: &str| placed(path, course).is_some();
    if paths.iter().any(|path| is_found(path)) {
        return "";
    }
    let inner = paths.iter().filter_map(|path| Some(path.split_at(path.find('/')? + 1)));
    let folders = inner.filter(|(_, rest)| is_found(rest)).map(|(folder, _)| folder);
    let folders = folders.filter(|folder| folder.trim_end_matches('/') != handout::FOLDER);
    folders.dedup().exactly_one().unwrap_or("")
}

/// The exercise that a file stands for, and how well.
fn placed<'c>(path: &str, course: &'c Course) -> Option<(&'c str, Fit)> {
    let [id] = course.exercises_of(path)[..] else { return None };
    Some((id, fit(path, id, course))).filter(|(_, fit)| *fit > Fit::Elsewhere && is_work(path))
}

/// A file such as `ex3.pdf`, which is named for the exercise and is no source file.
pub fn other_kind(root: &Path, id: &str, course: &Course) -> Option<String> {
    let is_meant = |name: &String| {
        let has_ending = name
            .rsplit_once('.')
            .is_some_and(|(_, ending)| !["md", "html", "class", "o", "old"].contains(&ending));
        has_ending && !language::is_code(name) && course.exercises_of(name) == [id]
    };
    let entries = WalkDir::new(root).min_depth(1).max_depth(1).sort_by_file_name();
    let files = entries.into_iter().flatten().filter(|entry| entry.file_type().is_file());
    let names = files.filter_map(|entry| entry.file_name().to_str().map(str::to_owned));
    names.filter(|name| !name.starts_with('.') && !files::is_clutter(name)).find(is_meant)
}

/// The files among `paths` that stand for exercise `id`, the best first.
pub fn candidates<'a>(paths: &'a [String], id: &str, course: &Course) -> Vec<(Fit, &'a str)> {
    let with_fit = |path: &'a String| {
        let (_, fit) = placed(path, course).filter(|(named, _)| *named == id)?;
        Some((fit, path.as_str()))
    };
    paths.iter().filter_map(with_fit).sorted_by_key(|(fit, _)| std::cmp::Reverse(*fit)).collect()
}
