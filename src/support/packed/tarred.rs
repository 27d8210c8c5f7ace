//! A tar or a tar.gz, read through to its closing blocks and its checksum.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use flate2::bufread::GzDecoder;

use super::member::{Kind, Member, damage, name};

const BLOCK: u64 = 512;
/// Room for one member's headers, which the `tar` crate holds in memory, or for what pads the end.
const MOST_BETWEEN_MEMBERS: u64 = 4 << 20;

pub struct Tarred<'a> {
    pub path: &'a Path,
    pub gzipped: bool,
}

impl Tarred<'_> {
    /// Gives `add` each member until it says no. False if it did, or if there is more than `bytes`.
    pub fn list(&self, bytes: u64, mut add: impl FnMut(Member) -> bool) -> io::Result<bool> {
        let (position, limit) = (Cell::new(0), Cell::new(MOST_BETWEEN_MEMBERS));
        let metered = Metered { stream: self.stream()?, position: &position, limit: &limit };
        let mut archive = tar::Archive::new(metered);
        let mut end = 0;
        for entry in archive.entries()? {
            let entry = entry?;
            end = entry.raw_file_position().saturating_add(entry.size());
            if end > bytes || !add(member(&entry)) {
                return Ok(false);
            }
            limit.set(end + MOST_BETWEEN_MEMBERS);
        }

        // The `tar` crate stops alike at a closing block and at the end of a file that was cut.
        if position.get() < end.next_multiple_of(BLOCK) + BLOCK {
            return Err(damage("it is cut short"));
        }
        let mut rest = Vec::new();
        archive.into_inner().read_to_end(&mut rest)?;
        if rest.iter().any(|byte| *byte != 0) {
            return Err(damage("it goes on after its end"));
        }
        Ok(true)
    }

    pub fn stream(&self) -> io::Result<Box<dyn Read>> {
        let file = BufReader::new(File::open(self.path)?);
        Ok(if self.gzipped { Box::new(Gunzip(Some(GzDecoder::new(file)))) } else { Box::new(file) })
    }
}

fn member(entry: &tar::Entry<impl Read>) -> Member {
    let kind = match entry.header().entry_type() {
        kind if kind.is_file() => Kind::File,
        kind if kind.is_symlink() || kind.is_hard_link() => Kind::Link,
        _ => Kind::Folder,
    };
    let is_header = entry.header().entry_type().is_pax_global_extensions();
    let name = if is_header { String::new() } else { name(&entry.path_bytes()) };
    Member { name, kind, size: entry.size() }
}

/// A stream that counts what it gives, and fails past a limit that its owner moves.
struct Metered<'a> {
    stream: Box<dyn Read>,
    position: &'a Cell<u64>,
    limit: &'a Cell<u64>,
}

impl Read for Metered<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.position.get() > self.limit.get() {
            return Err(damage("a header or the padding is over 4 MiB"));
        }
        let length = self.stream.read(buffer)?;
        self.position.set(self.position.get() + length as u64);
        Ok(length)
    }
}

/// The parts of a gzip file. Unlike `MultiGzDecoder`, it takes the zeros that macOS's tar adds.
struct Gunzip(Option<GzDecoder<BufReader<File>>>);

impl Read for Gunzip {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(mut part) = self.0.take() {
            let length = part.read(buffer)?;
            if length > 0 || buffer.is_empty() {
                self.0 = Some(part);
                return Ok(length);
            }
            let mut file = part.into_inner();
            if file.fill_buf()?.iter().any(|byte| *byte != 0) {
                self.0 = Some(GzDecoder::new(file));
            }
        }
        Ok(0)
    }
}
