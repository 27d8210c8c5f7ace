//! A folder of a learner's, and the program in it that is an exercise's.

use std::path::{Path, PathBuf};

use super::find::{self, Fit, Listing};
use super::programs::{self, Nature, Natures, Rival};
use crate::course::{Course, Exercise};
use crate::language::project::{File, MOST_FILES, Project};
use crate::language::source::Source;
use crate::support::catalogue::{Msg, msg};
use crate::support::error::{Error, Result};

pub struct Folder {
    root: PathBuf,
    /// What feedback puts before a path within it.
    shown: String,
    project: Project,
}

impl Folder {
    pub fn new(root: PathBuf, shown: String, paths: &[String]) -> Self {
        let mut folder = Self { root, shown, project: Project::default() };
        let files =
            paths.iter().map(|path| folder.file(path)).filter(|file| !file.place.is_symlink());
        folder.project = Project::new(files);
        folder
    }

    pub fn file(&self, path: &str) -> File {
        let shown = format!("{}{path}", self.shown);
        File { path: path.to_owned(), shown, place: self.root.join(path) }
    }

    /// The program that starts from the file at `path`.
    pub fn read(&self, path: &str, exercise: &Exercise) -> Result<Source> {
        let file = self.file(path);
        if file.place.is_symlink() {
            return Err(Error::Input(msg!("file.link", file = file.shown)));
        }
        let source = self.project.program(&file, &exercise.supplied)?;
        let is_one_file = source.files().next().is_none();
        let given = if is_one_file { file.place } else { self.root.join(&source.path) };
        let given = given.strip_prefix(".").unwrap_or(&given).to_string_lossy();
        let path = if given.is_empty() { "." } else { given.trim_end_matches('/') };
        Ok(Source { path: path.to_owned(), ..source })
    }

    /// The candidates that stand best for the exercise, of those that are programs of their own.
    /// A starter gives way to any work, and a file with no way in to one that has.
    pub fn choose<'a>(&self, candidates: &[(Fit, &'a str)], exercise: &Exercise) -> Vec<&'a str> {
        if candidates.len() == 1 || candidates.len() > MOST_FILES {
            return candidates.iter().map(|(_, path)| *path).collect();
        }
        let mut natures = Natures::new(exercise);
        let rival = |&(fit, path): &(Fit, &'a str)| {
            Rival::new(path, fit, self.read(path, exercise).ok().as_ref(), &mut natures)
        };
        let rivals = programs::outermost(candidates.iter().map(rival).collect());
        let rank = |rival: &Rival<&str, Fit>| match rival.nature {
            Some(Nature::Helper) if rival.fit < Fit::Named => (0, rival.fit, false),
            Some(Nature::Starter) => (1, rival.fit, false),
            nature => (2, rival.fit, rival.fit == Fit::Named || nature != Some(Nature::Search)),
        };
        let best = rivals.iter().map(rank).max();
        let mut chosen = Vec::from_iter(rivals.iter().filter(|rival| Some(rank(rival)) == best));
        chosen.sort_by_key(|rival| rival.file);
        if chosen.iter().all(|rival| rival.nature == Some(Nature::Starter)) {
            chosen.truncate(1);
        }
        chosen.iter().map(|rival| rival.file).collect()
    }

    pub fn ambiguity(&self, paths: &[&str], exercise: &Exercise) -> Msg {
        const MOST_NAMED: usize = 8;
        let mut files =
            Vec::from_iter(paths.iter().take(MOST_NAMED).map(|path| self.file(path).shown));
        files.extend((paths.len() > MOST_NAMED).then(|| "…".to_owned()));
        msg!("file.ambiguous", id = exercise.id, files = files.join(", "))
    }
}

/// Reads a file by itself, or the one program in a folder. `id` may name the exercise.
pub fn submission<'c>(
    course: &'c Course,
    path: &Path,
    id: Option<&str>,
) -> Result<(&'c Exercise, Source)> {
    let name = path.to_string_lossy();
    if !path.is_dir() {
        let source = Source::read(path, &name)?;
        return Ok((course.exercise_for(path, id)?, source));
    }
    let Listing { paths, is_whole } = find::list(path, course);
    if !is_whole || paths.len() > MOST_FILES {
        let (files, entries) = (MOST_FILES, find::MOST_ENTRIES);
        let problem = msg!("file.crowded", file = name, files = files, entries = entries);
        return Err(Error::Input(problem));
    }
    let work = Vec::from_iter(paths.iter().filter(|file| find::is_work(file)));
    if work.is_empty() {
        let endings = crate::language::endings();
        return Err(Error::Input(msg!("file.folder", file = name, endings = endings)));
    }
    let mut named = Vec::from_iter(work.iter().flat_map(|file| course.exercises_of(file)));
    named.sort_unstable();
    named.dedup();
    let exercise = match (id, &named[..]) {
        (Some(id), _) => course.exercise(id)?,
        (None, [only]) => course.exercise_for(path, None).or_else(|_| course.exercise(only))?,
        (None, []) => course.exercise_for(path, None)?,
        (None, _) => course.exercise_for(path, None).map_err(|_| {
            Error::Input(msg!("file.several-exercises", file = name, ids = named.join(", ")))
        })?,
    };

    let fit = |file: &str| match &course.exercises_of(file)[..] {
        [] => Fit::InFolder,
        ids if ids.contains(&exercise.id.as_str()) => Fit::Named,
        _ => Fit::Elsewhere,
    };
    let mut candidates = Vec::from_iter(work.iter().map(|file| (fit(file), file.as_str())));
    if candidates.iter().any(|(fit, _)| *fit > Fit::Elsewhere) {
        candidates.retain(|(fit, _)| *fit > Fit::Elsewhere);
    }
    let shown = if name == "." {
        String::new()
    } else {
        format!("{}/", name.trim_end_matches(['/', '\\']))
    };
    let folder = Folder::new(path.to_owned(), shown, &paths);
    match folder.choose(&candidates, exercise)[..] {
        [only] => Ok((exercise, folder.read(only, exercise)?)),
        ref several => Err(Error::Input(folder.ambiguity(several, exercise))),
    }
}
