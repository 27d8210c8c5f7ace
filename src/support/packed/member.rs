//! One file or folder of an archive.

use std::io::{self, Read, Write};

use crate::support::{encoding, text};

/// A member's name is cut here, which is past the longest path that is taken.
const LONGEST_NAME: usize = 4096;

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

/// A member's bytes. Those of a zip fail at their end if its checksum is wrong.
pub type Contents<'a> = io::Result<&'a mut dyn Read>;

impl Member {
    /// It has to be just as long as it claims. Reading past its end has its checksum checked.
    pub fn copy(&self, contents: Contents, out: &mut impl Write) -> io::Result<()> {
        let length = io::copy(&mut contents?.take(self.size + 1), out)?;
        if length == self.size { Ok(()) } else { Err(io::ErrorKind::InvalidData.into()) }
    }
}

/// Each name is decoded by itself, so that one odd name does not garble the others.
pub fn name(raw: &[u8]) -> String {
    text::composed(&encoding::decode(&raw[..raw.len().min(LONGEST_NAME)])).replace('\\', "/")
}

pub fn damage(cause: &str) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, cause)
}
