//! Finds the course in an export, which comes as a folder or as a zip of one.

use std::fs::{self, File};
use std::io;
use std::path::{Component, Path, PathBuf};

use walkdir::WalkDir;

use super::find;
use crate::course::COURSE_FILE;
use crate::support::catalogue::msg;
use crate::support::error::{Error, Result};
use crate::support::packed::{Budget, Contents, Kind, Member, Packed};
use crate::support::{files, text};

const MOST: Budget = Budget { entries: 10_000, names: 4 << 20, bytes: 256 << 20 };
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
        entries.filter_entry(is_wanted).flatten().filter(|entry| entry.file_name() == COURSE_FILE);
    let spec = specs.min_by_key(walkdir::DirEntry::depth);
    Ok(spec.map_or(root.into(), |spec| files::folder_of(spec.path()).into()))
}

/// A course that lacks a file would lose an exercise, so one member that is left out refuses all.
fn unpack(zip: &Path, folder: &Path) -> Result<()> {
    let damaged = |cause: io::Error| {
        Error::Input(msg!("error.not-an-export", path = zip.display(), cause = cause))
    };
    fs::metadata(zip).map_err(|cause| Error::reading(zip, cause))?;
    let mut packed = Packed::open(zip).map_err(damaged)?;
    let members = packed.members(MOST).map_err(damaged)?;
    let Some(members) = members.filter(|members| size_of_all(members) <= MOST.bytes) else {
        let (path, mib, files) = (zip.display(), MOST.bytes >> 20, MOST.entries);
        let problem = msg!("error.large-export", path = path, mib = mib, files = files);
        return Err(Error::Input(problem));
    };
    if packed.hides_members() {
        return Err(Error::Input(msg!("error.export-names", path = zip.display())));
    }
    if let Some(member) = members.iter().find(|member| is_refused(member)) {
        let file = text::one_line(&member.name);
        return Err(Error::Input(msg!("error.export-member", path = zip.display(), file = file)));
    }

    let store =
        |at: usize, contents: Contents| store(contents, &members[at], folder).map_err(damaged);
    packed.read_files(&members, damaged, store)
}

fn size_of_all(members: &[Member]) -> u64 {
    members.iter().map(|member| member.size).fold(0, u64::saturating_add)
}

/// Whether it leads out of the folder, or may be a part of the course and cannot be read.
fn is_refused(Member { name, kind, .. }: &Member) -> bool {
    let is_plain = |part| matches!(part, Component::Normal(_) | Component::CurDir);
    let is_unreadable = matches!(kind, Kind::Link | Kind::Encrypted);
    !Path::new(name).components().all(is_plain)
        || (is_unreadable && !name.split('/').any(find::is_clutter))
}

fn store(contents: Contents, member: &Member, folder: &Path) -> io::Result<()> {
    let path = folder.join(&member.name);
    fs::create_dir_all(files::folder_of(&path))?;
    member.copy(Ok(contents?), &mut File::create_new(path)?)
}
