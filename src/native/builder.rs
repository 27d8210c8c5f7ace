//! What each language's toolchain has to do, and the steps of a build that all of them share.

use std::fmt::Debug;
use std::fs;
use std::path::Path;

use super::process::Command;
use super::toolchain::{Search, Toolchain};
pub(super) use crate::exec::harness;
use crate::exec::{Attempt, Build, BuildRequest, Recipe};
use crate::language::Language;
use crate::model::failure::{Complaint, Failure};
use crate::sandbox::Sandbox;
use crate::support::cache::Cache;
use crate::support::error::Result;
use crate::support::files;
use crate::syntax::Edits;

#[derive(Debug)]
pub struct Backend {
    pub language: &'static Language,
    /// How its toolchain is found.
    pub search: fn() -> Search,
    /// Prepares whatever all its builds on this host share.
    pub builder: fn(Host) -> Result<Box<dyn Builder>>,
}

pub struct Host<'a> {
    pub toolchain: Toolchain,
    pub sandbox: Sandbox,
    pub cache: &'a Cache,
}

pub trait Builder: Debug + Send + Sync {
    /// Builds in a folder that has only what is supplied, and gives the command that starts the result from there.
    fn build(&self, request: &BuildRequest, folder: &Path) -> Attempt<(Build, Command)>;

    /// What the compiler warns of, if it can be asked cheaply. The folder is such a one too.
    fn warnings(&self, _request: &BuildRequest, _folder: &Path) -> Result<Vec<Complaint>> {
        Ok(Vec::new())
    }
}

/// Builds the file with the most probes that it takes. Each call of `compile` that succeeds replaces
/// the program, and one that fails leaves it. `build_plain` finds the recipe that works without
/// probes, or the errors to show.
pub fn with_most_probes(
    request: &BuildRequest,
    compile: impl Fn(Recipe, &Edits) -> Attempt<()>,
    build_plain: impl FnOnce() -> Attempt<Recipe>,
) -> Attempt<Build> {
    let built = |recipe, probes| Build { recipe, probes, ..Build::default() };
    let (first, usual) = (request.probes.first(), Recipe::default());
    if let Some(&Build { recipe, .. }) = request.earlier {
        let compiled = compile(recipe, first.unwrap_or(&Edits::default()))?;
        return Ok(compiled.map(|()| built(recipe, first.and(Some(0)))));
    }
    match first.map(|probes| compile(usual, probes)).transpose()? {
        Some(Ok(())) => return Ok(Ok(built(usual, Some(0)))),
        // Probes are too small to be the cause, and a second wait would tell no more.
        Some(Err(failure @ (Failure::TooSlow { .. } | Failure::TooBig))) => {
            return Ok(Err(failure));
        }
        _ => {}
    }
    let recipe = match build_plain()? {
        Ok(recipe) => recipe,
        Err(failure) => return Ok(Err(failure)),
    };
    let already_tried = usize::from(recipe == usual);
    for (index, probes) in request.probes.iter().enumerate().skip(already_tried) {
        if compile(recipe, probes)?.is_ok() {
            return Ok(Ok(built(recipe, Some(index))));
        }
    }
    Ok(Ok(built(recipe, None)))
}

pub fn supply(request: &BuildRequest, folder: &Path) -> Result<()> {
    request.supplied().try_for_each(|(path, text)| write_part(folder, &path, text))
}

/// Writes a file under a name that a learner chose. If the system refuses the name, the compiler
/// will say that there is no such file.
pub fn write_part(folder: &Path, path: &str, text: &str) -> Result<()> {
    let path = folder.join(path);
    let written = fs::create_dir_all(files::folder_of(&path)).and_then(|()| fs::write(&path, text));
    written.or_else(|_| files::check_room(folder))
}
