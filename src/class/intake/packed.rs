//! Reads zip and tar files alike, as a list of members and then their bytes.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use flate2::read::MultiGzDecoder;
use zip::ZipArchive;

use crate::support::{encoding, text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    File,
    Folder,
    Link,
    Encrypted,
}

pub struct Member {
    pub name: String,
    pub kind: Kind,
    pub size: u64,
}

pub enum Packed<'a> {
    Zip(Box<ZipArchive<BufReader<File>>>),
    Tar { path: &'a Path, gzipped: bool },
}

impl<'a> Packed<'a> {
    /// Goes by what the file holds, whatever it is called.
    pub fn open(path: &'a Path) -> io::Result<Self> {
        Ok(match infer::get_from_path(path)?.map(|kind| kind.extension()) {
            Some("gz") => Self::Tar { path, gzipped: true },
            Some("tar") => Self::Tar { path, gzipped: false },
            _ => Self::Zip(Box::new(ZipArchive::new(BufReader::new(File::open(path)?))?)),
        })
    }

    /// Whether some member is hidden by a later one of the same name.
    pub fn hides_members(&self) -> bool {
        matches!(self, Self::Zip(zip) if zip.has_duplicate_names())
    }

    /// The members in order. `None` if there are more than `most`, or if a tar, which has to be
    /// read through to be listed, is longer than `bytes`.
    pub fn members(&mut self, most: usize, bytes: u64) -> io::Result<Option<Vec<Member>>> {
        let mut members = Vec::new();
        match self {
            Self::Zip(zip) if zip.len() > most => return Ok(None),
            Self::Zip(zip) => {
                for index in 0..zip.len() {
                    let entry = zip.by_index_data(index)?;
                    let name = name(entry.name_raw());
                    let kind = match () {
                        () if name.ends_with('/') => Kind::Folder,
                        () if entry.is_symlink() => Kind::Link,
                        () if entry.encrypted() => Kind::Encrypted,
                        () => Kind::File,
                    };
                    members.push(Member { name, kind, size: entry.size() });
                }
            }
            Self::Tar { path, gzipped } => {
                for entry in tar(path, *gzipped, bytes)?.entries()? {
                    let entry = entry?;
                    let end = entry.raw_file_position().saturating_add(entry.size());
                    if members.len() == most || end > bytes {
                        return Ok(None);
                    }
                    let kind = match entry.header().entry_type() {
                        kind if kind.is_file() => Kind::File,
                        kind if kind.is_symlink() || kind.is_hard_link() => Kind::Link,
                        _ => Kind::Folder,
                    };
                    let is_header = entry.header().entry_type().is_pax_global_extensions();
                    let name = if is_header { String::new() } else { name(&entry.path_bytes()) };
                    members.push(Member { name, kind, size: entry.size() });
                }
            }
        }
        Ok(Some(members))
    }

    /// Hands `take` each of the members at the sorted `wanted` indices.
    pub fn read(
        &mut self,
        wanted: &[usize],
        mut take: impl FnMut(usize, io::Result<&mut dyn Read>),
    ) -> io::Result<()> {
        match self {
            Self::Zip(zip) => {
                for &index in wanted {
                    match zip.by_index(index) {
                        Ok(mut entry) => take(index, Ok(&mut entry)),
                        Err(cause) => take(index, Err(cause.into())),
                    }
                }
            }
            Self::Tar { path, gzipped } => {
                for (index, entry) in tar(path, *gzipped, u64::MAX)?.entries()?.enumerate() {
                    if wanted.binary_search(&index).is_ok() {
                        take(index, Ok(&mut entry?));
                    }
                }
            }
        }
        Ok(())
    }
}

fn tar(path: &Path, gzipped: bool, bytes: u64) -> io::Result<tar::Archive<impl Read>> {
    let file = BufReader::new(File::open(path)?);
    let stream: Box<dyn Read> =
        if gzipped { Box::new(MultiGzDecoder::new(file)) } else { Box::new(file) };
    // A little is left for the blocks that close the archive.
    Ok(tar::Archive::new(stream.take(bytes.saturating_add(4096))))
}

/// Each name is decoded by itself, so that one odd name does not garble the others.
fn name(raw: &[u8]) -> String {
    text::composed(&encoding::decode(raw)).replace('\\', "/")
}
