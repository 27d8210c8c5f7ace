//! Takes the source files out of an archive, within limits. No name in it is used as a path on disk.

use std::collections::BTreeSet;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::entry::{Entry, Refusal, archive_stem, is_too_long};
use crate::support::packed::{Budget, Kind, Member, Packed};

use crate::language;
use crate::repo::find;
use crate::support::error::{Error, Result};
use crate::support::{interrupt, text};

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

        let damage = self.read(&mut packed, &members, &mut found, budget.bytes)?;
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

    /// Gives each wanted entry its place on disk, and refuses each damaged one. Up to `spare` bytes
    /// of the other files are read for their checksums. Returns the first damage that it met.
    fn read(
        &mut self,
        packed: &mut Packed,
        members: &[Member],
        found: &mut [Option<Entry>],
        spare: u64,
    ) -> Result<Option<String>> {
        let most = (self.checked + spare).min(2 * DOWNLOAD.bytes);
        let files = (0..members.len()).filter(|at| members[*at].kind == Kind::File);
        let (mut outcome, mut damage) = (Ok(()), None);
        let read = packed.read(&Vec::from_iter(files), |at, reader| {
            if outcome.is_ok() {
                match self.take(reader, &members[at], found[at].as_mut(), most) {
                    Ok(cause) => damage = damage.take().or(cause),
                    Err(error) => outcome = Err(error),
                }
            }
        });
        outcome?;
        read.map_err(Error::host)?;
        Ok(damage)
    }

    /// Stores one member if it is wanted, and otherwise checks it. Returns its damage, if it has any.
    fn take(
        &mut self,
        reader: io::Result<&mut dyn Read>,
        member: &Member,
        mut entry: Option<&mut Entry>,
        most: u64,
    ) -> Result<Option<String>> {
        interrupt::check()?;
        let cause = match &mut entry {
            Some(Entry { content: Ok(place), .. }) => match whole(reader, member.size) {
                Ok(bytes) => {
                    *place = self.store(&bytes)?;
                    return Ok(None);
                }
                Err(cause) => cause,
            },
            _ => match self.check(reader, member.size, most) {
                Err(cause) if is_damage(&cause) => cause,
                _ => return Ok(None),
            },
        };
        if let Some(entry) = entry {
            entry.content = Err(Refusal::BadArchive(cause.to_string()));
        }
        Ok(is_damage(&cause).then(|| format!("{}: {cause}", text::one_line(&member.name))))
    }

    /// Reads a member to its end, unless that takes all that was checked past `most`.
    fn check(&mut self, reader: io::Result<&mut dyn Read>, size: u64, most: u64) -> io::Result<()> {
        let room = most - self.checked;
        let mut reader = reader?.take(room);
        let copied = io::copy(&mut reader, &mut io::sink());
        self.checked += room - reader.limit();
        if [size, room].contains(&copied?) {
            Ok(())
        } else {
            Err(io::ErrorKind::InvalidData.into())
        }
    }

    /// Puts a member's bytes in a file with a name of ours.
    fn store(&mut self, bytes: &[u8]) -> Result<PathBuf> {
        self.files += 1;
        let path = self.scratch.join(self.files.to_string());
        std::fs::write(&path, bytes).map(|()| path).map_err(Error::host)
    }
}

/// A member has to be just as long as it claims.
fn whole(reader: io::Result<&mut dyn Read>, size: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let length = reader?.take(size + 1).read_to_end(&mut bytes)?;
    if length as u64 == size { Ok(bytes) } else { Err(io::ErrorKind::InvalidData.into()) }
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
    let is_kept = |parts: &[&str]| !parts.is_empty() && !parts.iter().any(|p| find::is_clutter(p));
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
