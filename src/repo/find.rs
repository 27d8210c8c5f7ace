//! Finds each exercise's file in a learner's repository.

use std::path::Path;

use walkdir::WalkDir;

use crate::course::handout;
use crate::language;
use crate::support::naming;

/// The deepest place is `src/bin/<exercise>/src/main.rs`.
const DEPTH: usize = 5;

/// Files and folders that tools leave behind, and that hold no one's work.
pub fn is_clutter(name: &str) -> bool {
    let folders = [
        ".git",
        "target",
        "__MACOSX",
        "__pycache__",
        "node_modules",
        ".venv",
        ".ipynb_checkpoints",
        ".DS_Store",
        "Thumbs.db",
    ];
    folders.contains(&name) || name.starts_with("._")
}

/// How well a path, with `/` between its parts, stands for the exercise that it names.
/// A greater one is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// Somewhere that `grade check` does not look.
    Elsewhere,
    /// Any source file in the exercise's folder.
    InFolder,
    /// Named for the exercise, or the `main` file of its folder.
    Named,
}

/// Whether the file is a learner's source, and not a test, a hidden file or the stand-in.
pub fn is_work(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or(path).to_lowercase();
    let stem = name.split('.').next().unwrap_or_default();
    let support = ["", "grader", "build", "__init__", "conftest"].contains(&stem);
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

pub fn fit(path: &str, id: &str) -> Fit {
    let names = |part: &str| !naming::exercises_of(part, &[id]).is_empty();
    let path = ["src/bin/", "src/"].iter().find_map(|top| path.strip_prefix(top)).unwrap_or(path);
    match path.split('/').collect::<Vec<_>>()[..] {
        [_] => Fit::Named,
        [folder, file] | [folder, "src", file] if names(folder) && !folder.starts_with('.') => {
            if names(file) || file.to_lowercase().starts_with("main.") {
                Fit::Named
            } else {
                Fit::InFolder
            }
        }
        _ => Fit::Elsewhere,
    }
}

/// The source files under `root` that may be exercises, as paths from it. No link is followed.
pub fn sources(root: &Path, ids: &[&str]) -> Vec<String> {
    let wanted = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let usual =
            ["src", "bin"].contains(&&*name) || !naming::exercises_of(&name, ids).is_empty();
        usual || !entry.file_type().is_dir()
    };
    let walk = WalkDir::new(root).min_depth(1).max_depth(DEPTH).sort_by_file_name().into_iter();
    let entries = walk.filter_entry(wanted).flatten();
    let paths = entries.filter(|entry| !entry.file_type().is_dir()).filter_map(|entry| {
        Some(
            entry.path().strip_prefix(root).ok()?.to_str()?.replace(std::path::MAIN_SEPARATOR, "/"),
        )
    });
    paths.filter(|path| is_work(path)).collect()
}

/// The sources of a repository, or else of the one folder in it that has any, as an upload of a
/// zipped folder does. That folder's name, with its slash, comes first.
pub fn sources_or_wrapped(root: &Path, ids: &[&str]) -> (String, Vec<String>) {
    let has_work = |paths: &[String]| ids.iter().any(|id| !candidates(paths, id, ids).is_empty());
    let own = sources(root, ids);
    if has_work(&own) {
        return (String::new(), own);
    }
    let folders = children(root, walkdir::FileType::is_dir)
        .into_iter()
        .filter(|name| name != handout::FOLDER);
    let mut wrapped = folders
        .map(|folder| (format!("{folder}/"), sources(&root.join(folder), ids)))
        .filter(|(_, paths)| has_work(paths));
    wrapped.next().filter(|_| wrapped.next().is_none()).unwrap_or((String::new(), own))
}

/// A file such as `ex3.pdf`, which is named for the exercise and is no source file.
pub fn other_kind(root: &Path, id: &str, ids: &[&str]) -> Option<String> {
    let is_meant = |name: &String| {
        let has_ending = name
            .rsplit_once('.')
            .is_some_and(|(_, ending)| !["md", "html", "class", "o"].contains(&ending));
        has_ending && language::of_file(name).is_none() && naming::exercises_of(name, ids) == [id]
    };
    children(root, walkdir::FileType::is_file).into_iter().find(is_meant)
}

/// The names of one kind in a folder, sorted, without hidden ones and clutter.
fn children(folder: &Path, is_kind: fn(&walkdir::FileType) -> bool) -> Vec<String> {
    let entries = WalkDir::new(folder).min_depth(1).max_depth(1).sort_by_file_name();
    let entries = entries.into_iter().flatten().filter(|entry| is_kind(&entry.file_type()));
    let names = entries.filter_map(|entry| entry.file_name().to_str().map(str::to_owned));
    names.filter(|name| !name.starts_with('.') && !is_clutter(name)).collect()
}

/// The files among `sources` that stand best for exercise `id`.
pub fn candidates<'a>(sources: &'a [String], id: &str, ids: &[&str]) -> Vec<&'a str> {
    let named = sources.iter().filter(|path| naming::exercises_of(path, ids) == [id]);
    let fits: Vec<_> = named.map(|path| (fit(path, id), path.as_str())).collect();
    let best = fits.iter().map(|(fit, _)| *fit).max().filter(|best| *best > Fit::Elsewhere);
    fits.into_iter().filter(|(fit, _)| Some(*fit) == best).map(|(_, path)| path).collect()
}
