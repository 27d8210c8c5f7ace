//! Unpacks a whole archive into a folder, or none of it.

use std::fs::{self, File};
use std::io;
use std::path::{Component, Path};

use super::{Budget, Contents, Kind, Member, Packed};
use crate::support::catalogue::msg;
use crate::support::error::{Error, Result};
use crate::support::{files, text};

/// The messages for an archive that is refused. They say what it was to be, and what to do next.
pub struct Refusals {
    pub damaged: &'static str,
    pub too_large: &'static str,
    pub same_names: &'static str,
    pub bad_member: &'static str,
}

/// One member that cannot be unpacked refuses all, unless some part of its path `is_clutter`.
pub fn unpack(
    archive: &Path,
    folder: &Path,
    (most, refusals): (Budget, Refusals),
    is_clutter: fn(&str) -> bool,
) -> Result<()> {
    let path = archive.display();
    let damaged =
        |cause: io::Error| Error::Input(msg!(refusals.damaged, path = path, cause = cause));
    fs::metadata(archive).map_err(|cause| Error::reading(archive, cause))?;
    let mut packed = Packed::open(archive).map_err(damaged)?;
    let members = packed.members(most).map_err(damaged)?;
    let Some(members) = members.filter(|members| size_of_all(members) <= most.bytes) else {
        let (mib, files) = (most.bytes >> 20, most.entries);
        return Err(Error::Input(msg!(refusals.too_large, path = path, mib = mib, files = files)));
    };
    if packed.hides_members() {
        return Err(Error::Input(msg!(refusals.same_names, path = path)));
    }
    if let Some(member) = members.iter().find(|member| is_refused(member, is_clutter)) {
        let file = text::one_line(&member.name);
        return Err(Error::Input(msg!(refusals.bad_member, path = path, file = file)));
    }

    let store =
        |at: usize, contents: Contents| store(contents, &members[at], folder).map_err(damaged);
    packed.read_files(&members, damaged, store)
}

fn size_of_all(members: &[Member]) -> u64 {
    members.iter().map(|member| member.size).fold(0, u64::saturating_add)
}

/// Whether it leads out of the folder, or may be needed and cannot be read.
fn is_refused(Member { name, kind, .. }: &Member, is_clutter: fn(&str) -> bool) -> bool {
    let is_plain = |part| matches!(part, Component::Normal(_) | Component::CurDir);
    let is_unreadable = matches!(kind, Kind::Link | Kind::Encrypted);
    !Path::new(name).components().all(is_plain)
        || (is_unreadable && !name.split('/').any(is_clutter))
}

fn store(contents: Contents, member: &Member, folder: &Path) -> io::Result<()> {
    let path = folder.join(&member.name);
    fs::create_dir_all(files::folder_of(&path))?;
    member.copy(Ok(contents?), &mut File::create_new(path)?)
}
