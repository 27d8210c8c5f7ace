//! Takes the source files out of a zip. No name in it is ever used as a path on disk.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek};
use std::path::{Path, PathBuf};

use zip::ZipArchive;

use super::entry::Entry;
use crate::language::source::MAX_BYTES;
use crate::repo::find;
use crate::support::catalogue::{Locale, Msg, msg};
use crate::support::error::{Error, Result};
use crate::support::{encoding, interrupt, text};

/// How many entries a zip may have, and how many bytes may be taken out of it.
#[derive(Clone, Copy)]
pub struct Budget {
    pub entries: usize,
    pub bytes: u64,
}

pub const DOWNLOAD: Budget = Budget { entries: 200_000, bytes: 1 << 30 };
/// For a student's own zip, with the zips inside it.
const STUDENT: Budget = Budget { entries: 20_000, bytes: 64 << 20 };
/// A student's zip may hold a zip, and that one none.
const MOST_NESTING: usize = 2;

pub fn refuse_download(path: &Path, cause: &str) -> Error {
    Error::Input(msg!("batch.bad-download", path = path.display(), cause = cause))
}

pub fn is_zip(name: &str) -> bool {
    name.to_lowercase().ends_with(".zip")
}

/// Why a zip gives no files.
enum Refusal {
    Zip(Msg),
    Fatal(Error),
}

impl From<zip::result::ZipError> for Refusal {
    fn from(cause: zip::result::ZipError) -> Self {
        Self::Zip(msg!("batch.bad-zip", cause = cause))
    }
}

pub struct Unpacker<'a> {
    scratch: &'a Path,
    files: usize,
    bytes: u64,
}

impl<'a> Unpacker<'a> {
    pub fn new(scratch: &'a Path) -> Self {
        Self { scratch, files: 0, bytes: 0 }
    }

    /// The entries of the zip that is the whole download.
    pub fn download(&mut self, zip: &Path, locale: Locale) -> Result<Vec<Entry>> {
        self.unpack(zip, "", 0, &mut { DOWNLOAD }).map_err(|refusal| match refusal {
            Refusal::Zip(why) => refuse_download(zip, &locale.say(&why)),
            Refusal::Fatal(error) => error,
        })
    }

    /// The entries of a student's zip, or one entry that says why it has none.
    pub fn student(&mut self, zip: &Path, path: &str) -> Result<Vec<Entry>> {
        match self.unpack(zip, &format!("{path}/"), 1, &mut { STUDENT }) {
            Ok(entries) if !entries.is_empty() => Ok(entries),
            Ok(_) => Ok(vec![refused(path, msg!("batch.empty-zip"))]),
            Err(Refusal::Zip(why)) => Ok(vec![refused(path, why)]),
            Err(Refusal::Fatal(error)) => Err(error),
        }
    }

    fn unpack(
        &mut self,
        zip: &Path,
        prefix: &str,
        depth: usize,
        budget: &mut Budget,
    ) -> std::result::Result<Vec<Entry>, Refusal> {
        let limits = if depth == 0 { DOWNLOAD } else { STUDENT };
        let too_big = || {
            Refusal::Zip(msg!(
                "batch.zip-too-big",
                entries = limits.entries,
                mib = limits.bytes >> 20
            ))
        };
        let file = File::open(zip).map_err(zip::result::ZipError::from)?;
        let mut archive = ZipArchive::new(BufReader::new(file))?;
        budget.entries = budget.entries.checked_sub(archive.len()).ok_or_else(too_big)?;

        // Sizes are added up first, so that a bomb is refused before any of it is unpacked.
        let mut listed = list(&mut archive)?;
        for item in &mut listed {
            if item.refusal.is_none() && is_zip(&item.name) && depth >= MOST_NESTING {
                item.refusal = Some(msg!("batch.nested", most = MOST_NESTING));
            } else if item.refusal.is_none() {
                budget.bytes = budget.bytes.checked_sub(item.size).ok_or_else(too_big)?;
            }
        }

        let mut entries = Vec::new();
        if archive.has_duplicate_names() {
            entries.push(refused(&format!("{prefix}*"), msg!("batch.same-names")));
        }
        for item in listed {
            interrupt::check().map_err(Refusal::Fatal)?;
            let path = format!("{prefix}{}", item.name);
            let content = match item.refusal {
                Some(why) => Err(why),
                None => {
                    self.extract(&mut archive, item.index, item.size).map_err(Refusal::Fatal)?
                }
            };
            match content {
                Ok(inner) if is_zip(&path) => {
                    entries.extend(match depth {
                        0 => self.student(&inner, &path).map_err(Refusal::Fatal)?,
                        _ => self.unpack(&inner, &format!("{path}/"), depth + 1, budget).or_else(
                            |refusal| match refusal {
                                Refusal::Zip(why) => Ok(vec![refused(&path, why)]),
                                fatal => Err(fatal),
                            },
                        )?,
                    });
                    let _ = std::fs::remove_file(inner);
                }
                content => entries.push(Entry { path, content, modified: item.modified }),
            }
            if entries.len() > DOWNLOAD.entries {
                return Err(too_big());
            }
        }
        Ok(entries)
    }

    /// Copies an entry to a file with a name of ours. It may be no longer than it claims.
    fn extract(
        &mut self,
        archive: &mut ZipArchive<impl Read + Seek>,
        index: usize,
        size: u64,
    ) -> Result<std::result::Result<PathBuf, Msg>> {
        self.files += 1;
        self.bytes += size;
        if self.bytes > 2 * DOWNLOAD.bytes {
            return Ok(Err(msg!(
                "batch.zip-too-big",
                entries = DOWNLOAD.entries,
                mib = DOWNLOAD.bytes >> 20
            )));
        }
        let mut bytes = Vec::new();
        let read = archive
            .by_index(index)
            .map_err(io::Error::from)
            .and_then(|entry| entry.take(size + 1).read_to_end(&mut bytes));
        let cause = match read {
            Ok(length) if length as u64 == size => {
                let path = self.scratch.join(self.files.to_string());
                return std::fs::write(&path, bytes).map(|()| Ok(path)).map_err(Error::host);
            }
            Ok(_) => io::ErrorKind::InvalidData.to_string(),
            Err(cause) => cause.to_string(),
        };
        Ok(Err(msg!("batch.bad-zip", cause = cause)))
    }
}

fn refused(path: &str, why: Msg) -> Entry {
    Entry { path: path.to_owned(), content: Err(why), modified: 0 }
}

struct Listed {
    index: usize,
    name: String,
    size: u64,
    modified: i64,
    refusal: Option<Msg>,
}

fn list(archive: &mut ZipArchive<impl Read + Seek>) -> zip::result::ZipResult<Vec<Listed>> {
    let mut listed = Vec::new();
    for index in 0..archive.len() {
        let entry = archive.by_index_data(index)?;
        let name = text::composed(&encoding::decode(entry.name_raw())).replace('\\', "/");
        let parts: Vec<_> = name.split('/').filter(|part| !["", "."].contains(part)).collect();
        if name.ends_with('/') || parts.iter().any(|part| find::is_clutter(part)) {
            continue;
        }
        let outside = name.starts_with('/')
            || parts.contains(&"..")
            || name.contains('\0')
            || name.get(1..3) == Some(":/");
        let refusal = match () {
            () if outside => Some(msg!("batch.outside")),
            () if entry.is_symlink() => Some(msg!("batch.link")),
            () if is_zip(&name) => (entry.size() > STUDENT.bytes).then(|| {
                msg!("batch.zip-too-big", entries = STUDENT.entries, mib = STUDENT.bytes >> 20)
            }),
            () if !find::is_work(&name) => Some(msg!("batch.not-source")),
            () if entry.size() > MAX_BYTES => {
                Some(msg!("file.too-large", file = parts.last().unwrap_or(&"")))
            }
            () => None,
        };
        let stamp = entry
            .last_modified()
            .map_or(0, |time| i64::from(time.datepart()) << 16 | i64::from(time.timepart()));
        let name = if outside { name.clone() } else { parts.join("/") };
        listed.push(Listed { index, name, size: entry.size(), modified: stamp, refusal });
    }
    Ok(listed)
}
