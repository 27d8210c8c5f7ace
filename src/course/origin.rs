//! Where a course's files come from: the binary, or a folder.

use std::borrow::Cow;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use crate::support::catalogue::msg;
use crate::support::document::Document;
use crate::support::encoding;
use crate::support::error::{Error, Result};

pub const COURSE_FILE: &str = "course.toml";
pub static BUILT_IN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/exercises");

#[derive(Clone, Debug)]
pub enum Origin {
    BuiltIn,
    Folder(PathBuf),
}

impl Origin {
    pub fn folder(&self) -> Option<&Path> {
        if let Self::Folder(folder) = self { Some(folder) } else { None }
    }

    /// The path to show for one of the course's files.
    pub fn path(&self, file: &str) -> PathBuf {
        match self {
            Self::BuiltIn => Path::new("exercises").join(file),
            Self::Folder(folder) => folder.join(file),
        }
    }

    pub fn bytes(&self, file: &str) -> Result<Option<Cow<'static, [u8]>>> {
        if let Self::BuiltIn = self {
            return Ok(BUILT_IN.get_file(file).map(|file| file.contents().into()));
        }
        match fs::read(self.path(file)) {
            Ok(bytes) => Ok(Some(bytes.into())),
            Err(e) if matches!(e.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                Ok(None)
            }
            Err(cause) => Err(Error::reading(&self.path(file), cause)),
        }
    }

    pub fn text(&self, file: &str) -> Result<Option<String>> {
        if let Self::BuiltIn = self {
            let text = BUILT_IN.get_file(file).and_then(|file| file.contents_utf8());
            return Ok(text.map(Into::into));
        }
        let binary = || Error::Input(msg!("file.binary", file = self.path(file).display()));
        self.bytes(file)?.map(|bytes| encoding::text_file(&bytes).ok_or_else(binary)).transpose()
    }

    pub fn document(&self, file: &str) -> Result<Option<Document>> {
        Ok(self.text(file)?.map(|text| Document::new(&self.path(file), text)))
    }

    /// The names in one of the course's folders, sorted, without hidden ones.
    pub fn names(&self, folder: &str) -> Vec<String> {
        let paths: Vec<PathBuf> = match self {
            Self::BuiltIn => {
                let dir =
                    if folder.is_empty() { Some(&BUILT_IN) } else { BUILT_IN.get_dir(folder) };
                dir.into_iter().flat_map(Dir::entries).map(|entry| entry.path().into()).collect()
            }
            Self::Folder(_) => {
                let entries = fs::read_dir(self.path(folder)).into_iter().flatten().flatten();
                entries.map(|entry| entry.path()).collect()
            }
        };
        let names = paths.iter().filter_map(|path| path.file_name()?.to_str());
        let mut names: Vec<_> = names.filter(|n| !n.starts_with('.')).map(str::to_owned).collect();
        // Shorter first, so that a tenth exercise follows the ninth.
        names.sort_by_key(|name| {
            let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
            (stem.to_owned(), name.len(), name.clone())
        });
        names
    }
}

/// Whether `id` can name a folder, a sample file and a column, on every system.
pub fn is_valid_id(id: &str) -> bool {
    let plain = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
    id.starts_with(|c: char| c.is_ascii_alphanumeric()) && id.chars().all(plain) && id.len() <= 64
}

/// Whether it names something right inside a folder, on every system.
pub fn is_plain_name(name: &str) -> bool {
    name.split('.').all(|part| is_valid_id(part.trim_start_matches('_')))
}
