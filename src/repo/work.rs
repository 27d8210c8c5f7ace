//! The work in a repository, by exercise.

use std::path::{Path, PathBuf};

use super::find;
use super::folder::{self, Folder};
use crate::course::{Course, Exercise};
use crate::language::source::Source;
use crate::support::catalogue::{Msg, msg};
use crate::support::error::{Error, Result};

pub struct Work<'a> {
    course: &'a Course,
    /// The folder that has the work, which may lie one down from the repository's top.
    pub top: PathBuf,
    /// The sources and headers, as paths from there.
    pub paths: Vec<String>,
    pub folder: Folder,
}

impl<'a> Work<'a> {
    pub fn under(root: &Path, course: &'a Course) -> Result<Self> {
        std::fs::read_dir(root).map_err(|cause| Error::reading(root, cause))?;
        let all = find::list(root, course).paths;
        let wrapper = find::wrapper(&all, course);
        let inner = all.iter().filter_map(|path| path.strip_prefix(wrapper));
        let (top, paths) = (root.join(wrapper), Vec::from_iter(inner.map(str::to_owned)));
        let folder = Folder::new(top.clone(), wrapper.to_owned(), &paths);
        Ok(Self { course, top, paths, folder })
    }

    /// The file that `grade check` grades for the exercise. Where several may be it, the error names them.
    pub fn find(&self, exercise: &Exercise) -> std::result::Result<Option<String>, Msg> {
        let candidates = find::candidates(&self.paths, &exercise.id, self.course);
        match self.folder.choose(&candidates, exercise)[..] {
            [] => Ok(find::other_kind(&self.top, &exercise.id, self.course)),
            [only] => Ok(Some(only.to_owned())),
            ref several => Err(self.folder.ambiguity(several, exercise)),
        }
    }

    pub fn read(&self, exercise: &Exercise) -> Result<Source> {
        let path = self.find(exercise).map_err(Error::Input)?;
        self.folder
            .read(&path.ok_or(Error::Input(msg!("file.missing", id = exercise.id)))?, exercise)
    }
}

/// Reads what a learner names: a file, a folder, or else an exercise whose file is in this folder.
pub fn named<'c>(
    course: &'c Course,
    path: &Path,
    id: Option<&str>,
) -> Result<(&'c Exercise, Source)> {
    match course.exercise(&path.to_string_lossy()) {
        Ok(exercise) if !path.exists() => {
            let source = Work::under(Path::new("."), course)?.read(exercise)?;
            Ok((id.map_or(Ok(exercise), |id| course.exercise(id))?, source))
        }
        _ => folder::submission(course, path, id),
    }
}
