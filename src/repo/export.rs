//! Finds the course in an export, which comes as a folder or as a zip of one.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::find;
use crate::course::COURSE_FILE;
use crate::support::catalogue::msg;
use crate::support::error::{Error, Result};
use crate::support::files;

const MOST_MIB: u64 = 256;
const MOST_FILES: usize = 10_000;
/// A zip often wraps its contents in a folder or two.
const DEEPEST: usize = 3;

/// The course's folder. A zip is unpacked into `scratch`.
pub fn open(export: &Path, scratch: &Path) -> Result<PathBuf> {
    let mut root = export;
    if !export.is_dir() {
        unpack(export, scratch)?;
        root = scratch;
    }
    let is_wanted = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !find::is_clutter(&entry.file_name().to_string_lossy())
    };
    let entries = WalkDir::new(root).max_depth(DEEPEST).sort_by_file_name().into_iter();
    let specs =
        entries.filter_entry(is_wanted).flatten().filter(|own| own.file_name() == COURSE_FILE);
    let spec = specs.min_by_key(walkdir::DirEntry::depth);
    Ok(spec.map_or(root.into(), |spec| files::folder_of(spec.path()).into()))
}

fn unpack(zip: &Path, folder: &Path) -> Result<()> {
    let damaged = |cause: &dyn std::fmt::Display| {
        Error::Input(msg!("error.not-an-export", path = zip.display(), cause = cause))
    };
    let too_large = || {
        Error::Input(msg!(
            "error.large-export",
            path = zip.display(),
            mib = MOST_MIB,
            files = MOST_FILES
        ))
    };
    let file = File::open(zip).map_err(|cause| Error::reading(zip, cause))?;
    let mut archive = zip::ZipArchive::new(file).map_err(|cause| damaged(&cause))?;
    if archive.len() > MOST_FILES {
        return Err(too_large());
    }
    let mut room = MOST_MIB << 20;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(|cause| damaged(&cause))?;
        let Some(name) = entry.enclosed_name().filter(|_| entry.is_file()) else { continue };
        let mut bytes = Vec::new();
        entry.take(room + 1).read_to_end(&mut bytes).map_err(|cause| damaged(&cause))?;
        room = room.checked_sub(bytes.len() as u64).ok_or_else(too_large)?;
        files::replace(&folder.join(name), bytes)?;
    }
    Ok(())
}
