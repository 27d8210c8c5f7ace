//! Puts an exercise's starter back. The work that was there is kept beside it.

use std::fs;
use std::path::{Path, PathBuf};

use super::work::Work;
use super::{find, init};
use crate::course::{Course, Exercise};
use crate::language::{self, Language};
use crate::support::error::{Error, Result};
use crate::support::files;

pub struct Reset {
    pub starter: PathBuf,
    /// Where the old file went. `None` if there was none, or if it was the starter already.
    pub kept: Option<PathBuf>,
}

/// With no `language`, the starter is in that of the old file, or else of the other work there.
pub fn reset(
    root: &Path,
    course: &Course,
    exercise: &Exercise,
    language: Option<&'static Language>,
) -> Result<Reset> {
    let work = Work::under(root, course)?;
    let old = work.find(exercise).map_err(Error::Input)?.filter(|path| language::is_code(path));
    let others = work.paths.iter().filter(|path| find::is_work(path));
    let in_use = old.iter().chain(others).find_map(|path| language::of_file(path));
    let language = language.or(in_use).unwrap_or(language::PYTHON);
    let text = language::starter(exercise, language);

    let usual = work.top.join(init::starter_name(exercise, language));
    let old = old.map(|path| work.top.join(path));
    // A notebook, or a file in another language, cannot take the starter under its own name.
    let can_take_it = |path: &&PathBuf| path.extension() == usual.extension();
    let starter = old.as_ref().filter(can_take_it).unwrap_or(&usual).clone();
    if fs::read(&starter).is_ok_and(|now| now == text.as_bytes()) && old.as_ref() == Some(&starter)
    {
        return Ok(Reset { starter, kept: None });
    }
    let kept = old.as_deref().map(put_aside).transpose()?;
    if starter.symlink_metadata().is_ok() {
        put_aside(&starter)?;
    }
    files::replace(&starter, text)?;
    Ok(Reset { starter, kept })
}

fn put_aside(path: &Path) -> Result<PathBuf> {
    let aside = path.with_added_extension(files::aside_ending(path));
    fs::rename(path, &aside).map_err(|cause| Error::writing(&aside, cause))?;
    Ok(aside)
}
