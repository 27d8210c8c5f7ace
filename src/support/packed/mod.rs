//! Reads zip and tar files alike, as a list of members and then their bytes.

mod member;
mod tarred;
mod unpack;
mod zipped;

use std::io;
use std::path::Path;

pub use member::{Contents, Kind, Member};
use tarred::Tarred;
pub use unpack::{Refusals, unpack};
use zipped::Zipped;

use crate::support::error::{Error, Result};
use crate::support::interrupt;

/// The most that an archive may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    pub entries: usize,
    /// The bytes of all their paths.
    pub names: usize,
    /// The bytes that are taken out of it.
    pub bytes: u64,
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
        matches!(self, Self::Zip(zip) if zip.archive.has_duplicate_names())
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

    /// Hands `take` each file among its `members`, by its index, until that fails. `fault` words a
    /// failure of the archive as a whole.
    pub fn read_files(
        &mut self,
        members: &[Member],
        fault: impl Fn(io::Error) -> Error,
        mut take: impl FnMut(usize, Contents) -> Result<()>,
    ) -> Result<()> {
        let is_file = |at: usize| members.get(at).is_some_and(|member| member.kind == Kind::File);
        match self {
            Self::Zip(zip) => {
                for at in (0..members.len()).filter(|at| is_file(*at)) {
                    interrupt::check()?;
                    match zip.archive.by_index(at) {
                        Ok(mut entry) => take(at, Ok(&mut entry))?,
                        Err(cause) => take(at, Err(cause.into()))?,
                    }
                }
            }
            Self::Tar(tar) => {
                let mut archive = tar::Archive::new(tar.stream().map_err(&fault)?);
                let entries = archive.entries().map_err(&fault)?.enumerate();
                for (at, entry) in entries.filter(|(at, _)| is_file(*at)) {
                    interrupt::check()?;
                    take(at, Ok(&mut entry.map_err(&fault)?))?;
                }
            }
        }
        Ok(())
    }
}
