//! Lists every file of a download, whether it is a folder or a zip.

use std::path::Path;
use std::time::UNIX_EPOCH;

use walkdir::{DirEntry, WalkDir};

use super::archive::{DOWNLOAD, Unpacker, is_zip, refuse_download};
use super::entry::Entry;
use crate::repo::find;
use crate::support::catalogue::{Locale, msg};
use crate::support::error::{Error, Result};
use crate::support::{encoding, interrupt, text};

/// Files from zips are put in `scratch`. The folder `out` is passed over: it holds our own output.
pub fn entries(download: &Path, scratch: &Path, out: &Path, locale: Locale) -> Result<Vec<Entry>> {
    let metadata = std::fs::metadata(download).map_err(|cause| Error::reading(download, cause))?;
    let mut unpacker = Unpacker::new(scratch);
    if metadata.is_file() {
        return unpacker.download(download, locale);
    }
    let root = download.canonicalize().and_then(|root| root.read_dir().map(|_| root));
    let root = root.map_err(|cause| Error::reading(download, cause))?;
    let out = out.canonicalize().ok();
    let wanted = |entry: &DirEntry| {
        !find::is_clutter(&entry.file_name().to_string_lossy())
            && Some(entry.path()) != out.as_deref()
    };

    let mut entries = Vec::new();
    for found in
        WalkDir::new(&root).min_depth(1).sort_by_file_name().into_iter().filter_entry(wanted)
    {
        interrupt::check()?;
        if entries.len() > DOWNLOAD.entries {
            return Err(refuse_download(
                download,
                &locale.say(&msg!("batch.too-many", entries = DOWNLOAD.entries)),
            ));
        }
        let found = match found {
            Ok(found) => found,
            Err(error) => {
                let path = name(error.path().unwrap_or(&root), &root);
                let cause = error.io_error().map(ToString::to_string).unwrap_or_default();
                entries.push(Entry {
                    content: Err(msg!("error.read", path = path, cause = cause)),
                    path,
                    modified: 0,
                });
                continue;
            }
        };
        let (path, kind) = (name(found.path(), &root), found.file_type());
        let content = match () {
            // A student's folder with nothing in it still names a student.
            () if kind.is_dir() && found.depth() <= 2 && is_empty(found.path()) => {
                entries.push(Entry {
                    path: format!("{path}/"),
                    content: Err(msg!("batch.empty-folder")),
                    modified: 0,
                });
                continue;
            }
            () if kind.is_dir() => continue,
            () if kind.is_symlink() => Err(msg!("batch.link")),
            () if kind.is_file() && is_zip(&path) => {
                entries.extend(unpacker.student(found.path(), &path)?);
                continue;
            }
            () if find::is_work(&path) => Ok(found.path().to_owned()),
            () => Err(msg!("batch.not-source")),
        };
        let since =
            found.metadata().ok().and_then(|m| m.modified().ok()?.duration_since(UNIX_EPOCH).ok());
        entries.push(Entry {
            path,
            content,
            modified: since.map_or(0, |since| since.as_secs() as i64),
        });
    }
    Ok(entries)
}

fn is_empty(folder: &Path) -> bool {
    let is_clutter =
        |entry: std::fs::DirEntry| find::is_clutter(&entry.file_name().to_string_lossy());
    folder.read_dir().is_ok_and(|entries| entries.flatten().all(is_clutter))
}

/// `unzip` on Linux leaves the names from a Korean Windows zip in CP949.
fn name(path: &Path, root: &Path) -> String {
    let part = |part: &std::ffi::OsStr| encoding::decode(part.as_encoded_bytes());
    text::composed(
        &path.strip_prefix(root).unwrap_or(path).iter().map(part).collect::<Vec<_>>().join("/"),
    )
}
