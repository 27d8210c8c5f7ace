//! A zip. Its checksums cover no name, so its directory is held against each member's own header.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::Path;

use zip::ZipArchive;

use super::member::{Kind, Member, damage, name};

/// Where a kind of header keeps its fields, from its start.
struct Fields {
    /// The flags, which the method of compression follows.
    flags: usize,
    name_length: usize,
    name: usize,
}

const OWN_HEADER: Fields = Fields { flags: 6, name_length: 26, name: 30 };
const DIRECTORY: Fields = Fields { flags: 8, name_length: 28, name: 46 };
const MEMBER_MARK: &[u8] = b"PK\x03\x04";
const DIRECTORY_MARK: &[u8] = b"PK\x01\x02";

pub struct Zipped {
    pub archive: ZipArchive<BufReader<File>>,
    raw: File,
}

impl Zipped {
    pub fn open(path: &Path) -> io::Result<Self> {
        let archive = ZipArchive::new(BufReader::new(File::open(path)?))?;
        let zip = Self { archive, raw: File::open(path)? };
        // In a zip that has lost its end, the directory that is found may be an inner zip's.
        if zip.archive.offset() > 0 && zip.bytes(0, MEMBER_MARK.len())? == MEMBER_MARK {
            return Err(damage("it is cut short"));
        }
        Ok(zip)
    }

    /// Gives `add` each member until it says no. False if it did.
    pub fn list(&self, mut add: impl FnMut(Member) -> bool) -> io::Result<bool> {
        let mut end = self.archive.central_directory_start();
        for index in 0..self.archive.len() {
            let entry = self.archive.by_index_data(index)?;
            let listed = entry.central_header_start();
            if self.header(listed, &DIRECTORY)? != self.header(entry.header_start(), &OWN_HEADER)? {
                return Err(damage("its directory does not agree with its files"));
            }
            end = end.max(self.end_of_listing(listed)?);
            let name = name(entry.name_raw());
            let kind = if name.ends_with('/') {
                Kind::Folder
            } else if entry.is_symlink() {
                Kind::Link
            } else if entry.encrypted() {
                Kind::Encrypted
            } else {
                Kind::File
            };
            if !add(Member { name, kind, size: entry.size() }) {
                return Ok(false);
            }
        }
        let next = self.bytes(end, DIRECTORY_MARK.len())?;
        if next == DIRECTORY_MARK || !next.starts_with(b"PK") {
            return Err(damage("its directory is not whole"));
        }
        Ok(true)
    }

    /// What both of a member's headers say: whether it is encrypted, its method and its name.
    fn header(&self, start: u64, fields: &Fields) -> io::Result<(bool, usize, Vec<u8>)> {
        let fixed = self.bytes(start, fields.name)?;
        let mut name = self.bytes(start + fields.name as u64, word(&fixed, fields.name_length))?;
        name.iter_mut().filter(|byte| **byte == b'\\').for_each(|byte| *byte = b'/');
        Ok((word(&fixed, fields.flags) & 1 == 1, word(&fixed, fields.flags + 2), name))
    }

    /// A listing ends with a name, extra fields and a comment, whose lengths stand in a row.
    fn end_of_listing(&self, start: u64) -> io::Result<u64> {
        let fixed = self.bytes(start, DIRECTORY.name)?;
        let lengths: usize = (0..3).map(|at| word(&fixed, DIRECTORY.name_length + 2 * at)).sum();
        Ok(start + (DIRECTORY.name + lengths) as u64)
    }

    fn bytes(&self, start: u64, length: usize) -> io::Result<Vec<u8>> {
        let mut bytes = vec![0; length];
        (&self.raw).seek(SeekFrom::Start(start))?;
        (&self.raw).read_exact(&mut bytes).map(|()| bytes)
    }
}

fn word(bytes: &[u8], at: usize) -> usize {
    u16::from_le_bytes([bytes[at], bytes[at + 1]]).into()
}
