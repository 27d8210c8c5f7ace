//! Takes the source files out of an archive, within limits. No name in it is used as a path on disk.

use std::collections::BTreeSet;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::entry::{Entry, Refusal, archive_stem, is_too_long};
use crate::support::packed::{Budget, Contents, Kind, Member, Packed};

use crate::language;
use crate::support::error::{Error, Result};
use crate::support::{files, text};

pub const DOWNLOAD: Budget = Budget { entries: 200_000, names: 16 << 20, bytes: 1 << 30 };
/// For a student's own archive, with the archives inside it.
const STUDENT: Budget = Budget { entries: 20_000, names: 4 << 20, bytes: 64 << 20 };
/// A student's archive may hold an archive, and that one none.
const MOST_NESTING: usize = 2;

/// The entries of an archive, or why it gives none.
pub type Unpacked = Result<std::result::Result<Vec<Entry>, Refusal>>;

pub struct Unpacker<'a> {
    scratch: &'a Path,
    /// The names of the files besides sources that are read.
    pub metadata: &'a [&'a str],
    files: usize,
    bytes: u64,
    /// How much was read only for its checksum.
    checked: u64,
    /// The bytes of the paths that are held.
    names: usize,
}

impl<'a> Unpacker<'a> {
    pub fn new(scratch: &'a Path, metadata: &'a [&'a str]) -> Self {
        Self { scratch, metadata, files: 0, bytes: 0, checked: 0, names: 0 }
    }

    /// Unpacks the archive that is the whole download.
    pub fn download(&mut self, archive: &Path) -> Unpacked {
        self.unpack(archive, "", 0, &mut { DOWNLOAD })
    }

    /// The entries of a student's archive, or one entry that says why it has none.
    pub fn student(&mut self, archive: &Path, path: &str) -> Result<Vec<Entry>> {
        self.inner(archive, path, 1, &mut { STUDENT })
    }

    fn inner(
        &mut self,
        archive: &Path,
        path: &str,
        depth: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Entry>> {
        Ok(match self.unpack(archive, &format!("{path}/"), depth, budget)? {
            Ok(entries) if !entries.is_empty() => entries,
            Ok(_) => vec![Entry::refused(path, Refusal::EmptyArchive)],
            Err(why) => vec![Entry::refused(path, why)],
        })
    }

    fn unpack(&mut self, file: &Path, prefix: &str, depth: usize, budget: &mut Budget) -> Unpacked {
        let too_big = Refusal::ArchiveTooBig(if depth == 0 { DOWNLOAD } else { STUDENT });
        let listed =
            Packed::open(file).and_then(|mut packed| Ok((packed.members(*budget)?, packed)));
        let (members, mut packed) = match listed {
            Ok((Some(members), packed)) => (members, packed),
            Ok((None, _)) => return Ok(Err(too_big)),
            Err(cause) => return Ok(Err(Refusal::BadArchive(cause.to_string()))),
        };
        let mut found = sort_out(&members, depth, self.metadata);

        // Sizes are added up first, so that a bomb is refused before any of it is unpacked.
        let wanted = members.iter().zip(&found).filter(|(_, found)| is_wanted(found));
        let bytes: u64 = wanted.map(|(member, _)| member.size).sum();
        let names: usize =
            found.iter().flatten().map(|entry| prefix.len() + entry.path.len()).sum();
        if bytes > budget.bytes || names > budget.names {
            return Ok(Err(too_big));
        }
        if self.bytes + bytes > 2 * DOWNLOAD.bytes || self.names + names > DOWNLOAD.names {
            return Ok(Err(Refusal::ArchiveTooBig(DOWNLOAD)));
        }
        (budget.names, self.names) = (budget.names - names, self.names + names);
        (budget.entries, budget.bytes) = (budget.entries - members.len(), budget.bytes - bytes);
        self.bytes += bytes;

        // What is left of the budget goes to reading the other files for their checksums.
        let most = (self.checked + budget.bytes).min(2 * DOWNLOAD.bytes);
        let mut damage = None;
        packed.read_files(&members, Error::host, |at, contents| {
            damage =
                damage.take().or(self.take(contents, &members[at], found[at].as_mut(), most)?);
            Ok(())
        })?;
        // In a student's archive, the files that are whole can still be graded.
        if depth == 0
            && let Some(cause) = damage
        {
            return Ok(Err(Refusal::BadArchive(cause)));
        }

        let mut entries = Vec::new();
        if packed.hides_members() {
            entries.push(Entry::refused(format!("{prefix}*"), Refusal::SameNames));
        }
        for Entry { path, content } in found.into_iter().flatten() {
            let path = format!("{prefix}{path}");
            match content {
                Ok(inner) if archive_stem(&path).is_some() => {
                    entries.extend(match depth {
                        0 => self.student(&inner, &path)?,
                        _ => self.inner(&inner, &path, depth + 1, budget)?,
                    });
                    let _ = std::fs::remove_file(inner);
                }
                content => entries.push(Entry { path, content }),
            }
            if entries.len() > DOWNLOAD.entries {
                return Ok(Err(too_big));
            }
        }
        Ok(Ok(entries))
    }

    /// Stores one member if it is wanted, and otherwise checks it. Returns its damage, if it has any.
    fn take(
        &mut self,
        contents: Contents,
        member: &Member,
        mut entry: Option<&mut Entry>,
        most: u64,
    ) -> Result<Option<String>> {
        let cause = if let Some(Entry { content: Ok(place), .. }) = &mut entry {
            let mut bytes = Vec::new();
            let Err(cause) = member.copy(contents, &mut bytes) else {
                self.files += 1;
                *place = self.scratch.join(self.files.to_string());
                return std::fs::write(place, bytes).map(|()| None).map_err(Error::host);
            };
            cause
        } else {
            match self.check(contents, member.size, most) {
                Err(cause) if is_damage(&cause) => cause,
                _ => return Ok(None),
            }
        };
        if let Some(entry) = entry {
            entry.content = Err(Refusal::BadArchive(cause.to_string()));
        }
        Ok(is_damage(&cause).then(|| format!("{}: {cause}", text::one_line(&member.name))))
    }

    /// Reads a member to its end, unless that takes all that was checked past `most`.
    fn check(&mut self, contents: Contents, size: u64, most: u64) -> io::Result<()> {
        let room = most - self.checked;
        let mut reader = contents?.take(room);
        let copied = io::copy(&mut reader, &mut io::sink());
        self.checked += room - reader.limit();
        if [size, room].contains(&copied?) {
            Ok(())
        } else {
            Err(io::ErrorKind::InvalidData.into())
        }
    }
}

/// A method of compression that we lack is no damage.
fn is_damage(cause: &io::Error) -> bool {
    cause.kind() != io::ErrorKind::Unsupported
}

fn is_wanted(found: &Option<Entry>) -> bool {
    found.as_ref().is_some_and(|entry| entry.content.is_ok())
}

fn parts(member: &Member) -> Vec<&str> {
    member.name.split('/').filter(|part| !["", "."].contains(part)).collect()
}

/// An entry for each member that is neither clutter nor a folder with something in it. Those that
/// are to be unpacked have no place on disk yet.
fn sort_out(members: &[Member], depth: usize, metadata: &[&str]) -> Vec<Option<Entry>> {
    let is_kept = |parts: &[&str]| !parts.is_empty() && !parts.iter().any(|p| files::is_clutter(p));
    let kept = members.iter().map(parts).filter(|parts| is_kept(parts));
    let paths: BTreeSet<String> = kept.map(|parts| parts.join("/")).collect();
    let is_filled = |folder: &str| {
        let start = format!("{folder}/");
        paths.range(start.clone()..).next().is_some_and(|path| path.starts_with(&start))
    };

    let entry = |member: &Member| {
        let (name, parts) = (&member.name, parts(member));
        let path = parts.join("/");
        let is_outside = name.starts_with('/')
            || parts.contains(&"..")
            || name.contains('\0')
            || name.get(1..3) == Some(":/");
        match member.kind {
            _ if !is_kept(&parts) => None,
            _ if is_outside => Some(Entry::refused(name, Refusal::Outside)),
            Kind::Folder if is_filled(&path) => None,
            _ if is_too_long(&path) => Some(Entry::too_long(&path)),
            Kind::Folder => Some(Entry::refused(path + "/", Refusal::EmptyFolder)),
            _ => {
                let refusal = refusal(member, &path, depth, metadata);
                Some(Entry { path, content: refusal.map_or(Ok(PathBuf::new()), Err) })
            }
        }
    };
    members.iter().map(entry).collect()
}

fn refusal(member: &Member, path: &str, depth: usize, metadata: &[&str]) -> Option<Refusal> {
    let is_archive = archive_stem(path).is_some();
    let is_read_whole = is_archive || metadata.iter().any(|name| path.ends_with(name));
    match member.kind {
        Kind::Link => Some(Refusal::Link),
        _ if !is_read_whole && Refusal::of_name(path).is_some() => Refusal::of_name(path),
        Kind::Encrypted => Some(Refusal::Encrypted),
        _ if is_archive && depth >= MOST_NESTING => Some(Refusal::Nested { most: MOST_NESTING }),
        _ if is_read_whole => {
            (member.size > STUDENT.bytes).then_some(Refusal::ArchiveTooBig(STUDENT))
        }
        _ => (member.size > language::most_bytes(&member.name)).then_some(Refusal::TooLarge),
    }
}
