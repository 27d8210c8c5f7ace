//! Starting points for an author: a new exercise, or a copy of a course.

use std::path::{Path, PathBuf};

use include_dir::{Dir, DirEntry, include_dir};

use crate::course::{BUILT_IN, Course, export, handout, is_valid_id};
use crate::support::catalogue::msg;
use crate::support::error::{Error, Result};
use crate::support::files;

static KINDS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/src/authoring/kinds");

/// The kinds of exercise. Each has a folder in `kinds`.
#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Kind {
    /// A program that reads text and prints its answer, with cases in files
    Io,
    /// A function of n, held to the solution's own search
    Count,
    /// A function with `args`, and rules that any search may follow
    Function,
    /// A program on standard input, with rules
    Program,
}

/// Writes a small exercise that passes `verify` as it is. Returns its folder.
pub fn new_exercise(course: &Path, id: &str, kind: Kind) -> Result<PathBuf> {
    if !is_valid_id(id) {
        return Err(Error::Input(msg!("spec.bad-id", id = id)));
    }
    let folder = course.join(id);
    let template = KINDS
        .get_dir(format!("{kind:?}").to_lowercase())
        .ok_or_else(|| Error::host("no such kind"))?;
    copy(template, &folder).map(|()| folder)
}

pub fn export(folder: &Path) -> Result<()> {
    copy(&BUILT_IN, folder)
}

pub fn export_for_learners(course: &Course, to: &Path) -> Result<()> {
    let all = handout::files(&course.origin, &course.exercises)?;
    if !to.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip")) {
        require_empty(to, "error.not-empty-handout")?;
        return all.iter().try_for_each(|(name, text)| files::replace(&to.join(name), text));
    }
    match files::create(to, export::zipped(&all).map_err(Error::host)?)? {
        true => Ok(()),
        false => Err(Error::Input(msg!("error.zip-exists", path = to.display()))),
    }
}

fn require_empty(folder: &Path, refusal: &'static str) -> Result<()> {
    let holds_work = |entry: std::fs::DirEntry| entry.file_name() != ".git";
    if std::fs::read_dir(folder).is_ok_and(|entries| entries.flatten().any(holds_work)) {
        return Err(Error::Input(msg!(refusal, folder = folder.display())));
    }
    Ok(())
}

fn copy(from: &Dir, folder: &Path) -> Result<()> {
    require_empty(folder, "error.not-empty")?;
    let mut pending: Vec<&DirEntry> = from.entries().iter().collect();
    while let Some(entry) = pending.pop() {
        match entry {
            DirEntry::Dir(dir) => pending.extend(dir.entries()),
            DirEntry::File(file) => {
                let name = file.path().strip_prefix(from.path()).unwrap_or(file.path());
                files::replace(&folder.join(name), file.contents())?;
            }
        }
    }
    Ok(())
}
