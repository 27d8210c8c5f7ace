//! An export of a course, which comes as a folder or as a zip of one.

use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::origin::COURSE_FILE;
use crate::support::error::Result;
use crate::support::files;
use crate::support::packed::{Budget, Refusals, unpack};

const MOST: Budget = Budget { entries: 10_000, names: 4 << 20, bytes: 256 << 20 };
const REFUSALS: Refusals = Refusals {
    damaged: "error.not-an-export",
    too_large: "error.large-export",
    same_names: "error.export-names",
    bad_member: "error.export-member",
};
/// A zip often wraps its contents in a folder or two.
const DEEPEST: usize = 3;

/// The course's folder. A zip is unpacked into `scratch`.
pub fn open(export: &Path, scratch: &Path) -> Result<PathBuf> {
    let mut root = export;
    if !export.is_dir() {
        unpack(export, scratch, (MOST, REFUSALS), files::is_clutter)?;
        root = scratch;
    }
    let is_wanted = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !files::is_clutter(&entry.file_name().to_string_lossy())
    };
    let entries = WalkDir::new(root).max_depth(DEEPEST).sort_by_file_name().into_iter();
    let specs =
        entries.filter_entry(is_wanted).flatten().filter(|entry| entry.file_name() == COURSE_FILE);
    let spec = specs.min_by_key(walkdir::DirEntry::depth);
    Ok(spec.map_or(root.into(), |spec| files::folder_of(spec.path()).into()))
}

/// A zip of files with these paths and texts.
pub fn zipped(files: &[(String, String)]) -> io::Result<Vec<u8>> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, text) in files {
        zip.start_file(path, zip::write::SimpleFileOptions::default())?;
        zip.write_all(text.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}
