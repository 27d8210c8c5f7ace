//! Reads zip and tar files alike, as a list of members and then their bytes.

mod tarred;
mod zipped;

use std::io::{self, Read};
use std::path::Path;

use tarred::Tarred;
use zipped::Zipped;

use crate::support::{encoding, text};

/// A member's name is cut here, which is past the longest path that is taken.
const LONGEST_NAME: usize = 4096;

/// The most that an archive may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    pub entries: usize,
    /// The bytes of all their paths.
    pub names: usize,
    /// The bytes that are taken out of it.
    pub bytes: u64,
}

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
    Zip(Box<Zipped>),
    Tar(Tarred<'a>),
}

impl<'a> Packed<'a> {
    /// Goes by what the file holds, whatever it is called.
    pub fn open(path: &'a Path) -> io::Result<Self> {
        Ok(match infer::get_from_path(path)?.map(|kind| kind.extension()) {
            Some("gz") => Self::Tar(Tarred { path, gzipped: true }),
            Some("tar") => Self::Tar(Tarred { path, gzipped: false }),
            _ => Self::Zip(Box::new(Zipped::open(path)?)),
        })
    }

    /// Whether some member is hidden by a later one of the same name.
    pub fn hides_members(&self) -> bool {
        matches!(self, Self::Zip(zip) if zip.hides_members())
    }

    /// The members in order, or an error if the list is damaged. `None` if it is over the budget,
    /// in which all of a tar counts, because it has to be read through to be listed.
    pub fn members(&mut self, budget: Budget) -> io::Result<Option<Vec<Member>>> {
        let (mut members, mut name_bytes) = (Vec::new(), 0);
        let mut add = |member: Member| {
            name_bytes += member.name.len();
            members.push(member);
            members.len() <= budget.entries && name_bytes <= budget.names
        };
        let is_whole = match self {
            Self::Zip(zip) => zip.list(&mut add)?,
            Self::Tar(tar) => tar.list(budget.bytes, &mut add)?,
        };
        Ok(is_whole.then_some(members))
    }

    /// Hands `take` each of the members at the sorted `wanted` indices. A zip's member fails at its
    /// end if its checksum is wrong.
    pub fn read(
        &mut self,
        wanted: &[usize],
        take: impl FnMut(usize, io::Result<&mut dyn Read>),
    ) -> io::Result<()> {
        match self {
            Self::Zip(zip) => zip.read(wanted, take),
            Self::Tar(tar) => tar.read(wanted, take)?,
        }
        Ok(())
    }
}

/// Each name is decoded by itself, so that one odd name does not garble the others.
fn name(raw: &[u8]) -> String {
    text::composed(&encoding::decode(&raw[..raw.len().min(LONGEST_NAME)])).replace('\\', "/")
}

fn damage(cause: &str) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, cause)
}
