//! Lists every file of a download, whether it is a folder or an archive.

mod archive;
mod entry;
mod handed_out;
pub mod table;
mod unmatched;

use std::collections::HashSet;
use std::path::Path;

use archive::{DOWNLOAD, Unpacker};
pub use entry::{Entry, Refusal, archive_stem};
pub use handed_out::is_handed_out;
pub use unmatched::Unmatched;
use walkdir::{DirEntry, WalkDir};

use crate::class::out;
use crate::language;
use crate::support::catalogue::Locale;
use crate::support::error::{Error, Result};
use crate::support::{encoding, files, interrupt, text};

/// Files from archives are put in `scratch`. The folder `out` is passed over. Besides sources,
/// only the files that `metadata` names can be read.
pub fn entries(
    download: &Path,
    scratch: &Path,
    out: &Path,
    metadata: &[&str],
    locale: Locale,
) -> Result<Vec<Entry>> {
    let found = std::fs::metadata(download).map_err(|cause| Error::reading(download, cause))?;
    let mut unpacker = Unpacker::new(scratch, metadata);
    let listed = if found.is_file() {
        unpacker.download(download)?
    } else {
        in_folder(download, out, &mut unpacker)?
    };
    let entries = listed.and_then(unless_all_locked).map(without_earlier_results);
    entries.map_err(|why| why.of_download(download.display(), locale))
}

/// Where nothing at all can be opened, the download is at fault and not the class.
fn unless_all_locked(entries: Vec<Entry>) -> std::result::Result<Vec<Entry>, Refusal> {
    let refusals = entries.iter().filter_map(|entry| entry.content.as_ref().err());
    let locked = refusals.into_iter().find(|why| {
        matches!(why, Refusal::Encrypted | Refusal::BadArchive(_) | Refusal::Unreadable(_))
    });
    match locked {
        Some(why) if entries.iter().all(|entry| entry.content.is_err()) => Err(why.clone()),
        _ => Ok(entries),
    }
}

fn in_folder(download: &Path, out: &Path, unpacker: &mut Unpacker) -> archive::Unpacked {
    let root = download.canonicalize().and_then(|root| root.read_dir().map(|_| root));
    let root = root.map_err(|cause| Error::reading(download, cause))?;
    let out = out.canonicalize().ok();
    let wanted = |entry: &DirEntry| {
        !files::is_clutter(&entry.file_name().to_string_lossy())
            && Some(entry.path()) != out.as_deref()
    };

    let mut entries = Vec::new();
    let walk = WalkDir::new(&root).min_depth(1).sort_by_file_name();
    let mut walk = walk.into_iter().filter_entry(wanted);
    while let Some(found) = walk.next() {
        interrupt::check()?;
        if entries.len() > DOWNLOAD.entries {
            return Ok(Err(Refusal::ArchiveTooBig(DOWNLOAD)));
        }
        let found = match found {
            Ok(found) => found,
            Err(error) => {
                let path = name(error.path().unwrap_or(&root), &root) + "/";
                let cause = error.io_error().map(ToString::to_string).unwrap_or_default();
                entries.push(Entry::refused(path, Refusal::Unreadable(cause)));
                continue;
            }
        };
        let (path, kind) = (name(found.path(), &root), found.file_type());
        if entry::is_too_long(&path) {
            entries.push(Entry::too_long(&path));
            if kind.is_dir() {
                walk.skip_current_dir();
            }
        } else if kind.is_dir() {
            // A student's folder with nothing in it still names a student.
            let empty = Entry::refused(path + "/", Refusal::EmptyFolder);
            entries.extend(is_empty(found.path()).then_some(empty));
        } else if kind.is_file() && archive_stem(&path).is_some() {
            entries.extend(unpacker.student(found.path(), &path)?);
        } else {
            let content =
                refusal(&found, &path, unpacker.metadata).map_or(Ok(found.into_path()), Err);
            entries.push(Entry { path, content });
        }
    }
    Ok(Ok(entries))
}

fn refusal(found: &DirEntry, path: &str, metadata: &[&str]) -> Option<Refusal> {
    if found.file_type().is_symlink() {
        return Some(Refusal::Link);
    }
    if found.file_type().is_file() && metadata.iter().any(|name| found.file_name() == *name) {
        return None;
    }
    let is_large =
        || found.metadata().is_ok_and(|metadata| metadata.len() > language::most_bytes(path));
    Refusal::of_name(path).or_else(|| is_large().then_some(Refusal::TooLarge))
}

fn is_empty(folder: &Path) -> bool {
    let is_clutter =
        |entry: std::fs::DirEntry| files::is_clutter(&entry.file_name().to_string_lossy());
    folder.read_dir().is_ok_and(|entries| entries.flatten().all(is_clutter))
}

/// `unzip` on Linux leaves the names from a Korean Windows zip in CP949.
fn name(path: &Path, root: &Path) -> String {
    let part = |part: &std::ffi::OsStr| encoding::decode(part.as_encoded_bytes());
    let parts: Vec<_> = path.strip_prefix(root).unwrap_or(path).iter().map(part).collect();
    text::composed(&parts.join("/"))
}

/// Puts one entry in place of all that an earlier run wrote into a folder of the download.
fn without_earlier_results(mut entries: Vec<Entry>) -> Vec<Entry> {
    let paths: HashSet<String> = entries.iter().map(|entry| entry.path.clone()).collect();
    let has = |folder: &str, name: &str| paths.contains(&format!("{folder}{name}"));
    let folders = paths.iter().filter_map(|path| {
        let folder = &path[..path.rfind('/').map_or(0, |slash| slash + 1)];
        out::holds_results(|name| has(folder, name)).then_some(folder)
    });
    for folder in folders.collect::<std::collections::BTreeSet<_>>() {
        entries.retain(|entry| !entry.path.strip_prefix(folder).is_some_and(out::is_output));
        entries.push(Entry::refused(format!("{folder}{}", out::GRADES), Refusal::EarlierResults));
    }
    entries
}
