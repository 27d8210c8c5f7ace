//! Changes several files of a repository, all of them or none.
//!
//! Every new text is written to a staging folder first. What is left is renames, which can be undone.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::catalogue::msg;
use crate::support::error::{Error, Result};
use crate::support::{files, interrupt};

/// Paths are from the top of the repository.
pub struct Edit {
    pub name: String,
    pub old: Old,
    pub new: Option<String>,
}

/// What becomes of whatever has the name now.
#[derive(Clone, PartialEq, Eq)]
pub enum Old {
    Absent,
    Discarded,
    /// It is renamed to this.
    Kept(String),
}

struct Rename {
    from: PathBuf,
    to: PathBuf,
    /// The file to name if it fails.
    subject: PathBuf,
}

pub fn apply(root: &Path, edits: &[Edit]) -> Result<()> {
    if edits.is_empty() {
        return Ok(());
    }
    // A rename works only within one disk.
    let staging = tempfile::Builder::new().prefix(files::PARTIAL).tempdir_in(root);
    let staging = staging.map_err(|cause| unchanged(root, cause))?;
    let renames = stage(root, edits, staging.path())?;
    interrupt::check()?;
    let outcome = rename_all(&renames);
    for edit in edits {
        remove_empty_folders(root, &edit.name);
    }
    outcome
}

fn stage(root: &Path, edits: &[Edit], staging: &Path) -> Result<Vec<Rename>> {
    let mut renames = Vec::new();
    for (number, edit) in edits.iter().enumerate() {
        let path = root.join(&edit.name);
        let mut plan = |from, to| renames.push(Rename { from, to, subject: path.clone() });
        match &edit.old {
            Old::Absent => {}
            Old::Discarded => plan(path.clone(), staging.join(format!("old-{number}"))),
            Old::Kept(aside) => plan(path.clone(), root.join(aside)),
        }
        if let Some(text) = &edit.new {
            let staged = staging.join(format!("new-{number}"));
            fs::write(&staged, text).map_err(|cause| unchanged(&path, cause))?;
            plan(staged, path.clone());
        }
    }
    Ok(renames)
}

fn rename_all(renames: &[Rename]) -> Result<()> {
    for (done, Rename { from, to, subject }) in renames.iter().enumerate() {
        if let Err(cause) = rename_to_free_name(from, to) {
            undo(&renames[..done])?;
            return Err(unchanged(subject, cause));
        }
    }
    Ok(())
}

fn rename_to_free_name(from: &Path, to: &Path) -> std::io::Result<()> {
    if to.symlink_metadata().is_ok() {
        return Err(std::io::ErrorKind::AlreadyExists.into());
    }
    fs::create_dir_all(files::folder_of(to))?;
    fs::rename(from, to)
}

fn undo(renames: &[Rename]) -> Result<()> {
    for Rename { from, to, subject } in renames.iter().rev() {
        // A folder may have been made where a file was.
        if from.is_dir() {
            fs::remove_dir(from).map_err(|cause| Error::writing(subject, cause))?;
        }
        fs::rename(to, from).map_err(|cause| Error::writing(subject, cause))?;
    }
    Ok(())
}

fn remove_empty_folders(root: &Path, name: &str) {
    for (end, _) in name.rmatch_indices('/') {
        let folder = root.join(&name[..end]);
        if !files::is_real_folder(&folder) || fs::remove_dir(folder).is_err() {
            break;
        }
    }
}

fn unchanged(path: &Path, cause: std::io::Error) -> Error {
    Error::Input(msg!("error.not-updated", path = path.display(), cause = cause))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_at_the_last_edit_undoes_the_others() {
        let root = tempfile::tempdir().unwrap();
        let names = ["edited", "in-the-way", "renewed", "retired"];
        for name in names {
            fs::write(root.path().join(name), name).unwrap();
        }
        let edit = |name: &str, old, new: Option<&str>| Edit {
            name: name.to_owned(),
            old,
            new: new.map(str::to_owned),
        };
        let edits = [
            edit("edited", Old::Kept("edited.old".into()), Some("new")),
            edit("in-the-way", Old::Kept("in-the-way.old".into()), None),
            edit("renewed", Old::Discarded, Some("new")),
            edit("retired", Old::Discarded, None),
            edit("in-the-way/added", Old::Absent, Some("new")),
            edit("folder/added", Old::Absent, Some("new")),
            edit("renewed/under-a-file", Old::Absent, Some("new")),
        ];
        assert!(apply(root.path(), &edits).is_err());
        assert_eq!(fs::read_dir(root.path()).unwrap().count(), names.len());
        for name in names {
            assert_eq!(fs::read_to_string(root.path().join(name)).unwrap(), name);
        }
    }
}
