//! Reading a learner's file, or saying why it is not source code.

use std::fs;
use std::io::Read;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::support::catalogue::msg;
use crate::support::encoding;
use crate::support::error::{Error, Result};

pub const MAX_BYTES: u64 = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    Rust,
    Python,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::Rust, Self::Python];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Rust => "rs",
            Self::Python => "py",
        }
    }

    /// The language that a file's name gives. Editors add an ending of their own to
    /// `ex3.rs`: Notepad's is harmless, and the others are refused when the file is read.
    pub fn of(name: &str) -> Option<Self> {
        let name = name.trim_end().to_lowercase();
        let added = [".txt", ".rtf", ".doc", ".docx", ".hwp", ".html", ".htm", ".pdf"];
        let name = added.iter().find_map(|ending| name.strip_suffix(ending)).unwrap_or(&name);
        let (_, extension) = name.rsplit_once('.')?;
        // A second download of `ex3.rs.txt` is `ex3.rs (1).txt`.
        let extension = extension.split([' ', '(', '-']).next()?;
        Self::ALL.into_iter().find(|language| language.extension() == extension)
    }
}

#[derive(Clone, Debug)]
pub struct Source {
    /// The name to show in feedback.
    pub name: String,
    pub language: Language,
    pub text: String,
}

impl Source {
    pub fn read(path: &Path, name: &str) -> Result<Self> {
        let metadata =
            fs::metadata(path).map_err(|cause| Error::reading(Path::new(name), cause))?;
        if metadata.is_dir() {
            return Err(Error::Input(msg!("file.folder", file = name)));
        }
        if !metadata.is_file() {
            return Err(Error::Input(msg!("file.special", file = name)));
        }
        let mut bytes = Vec::new();
        fs::File::open(path)
            .and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes))
            .map_err(|cause| Error::reading(Path::new(name), cause))?;
        Self::from_bytes(name, &bytes)
    }

    pub fn from_bytes(name: &str, bytes: &[u8]) -> Result<Self> {
        let refuse = |key| Error::Input(msg!(key, file = name));
        if bytes.len() as u64 > MAX_BYTES {
            return Err(refuse("file.too-large"));
        }
        let text = encoding::text_file(bytes);
        if let Some(key) = document_kind(bytes, text.as_deref().unwrap_or_default()) {
            return Err(refuse(key));
        }
        let text = text.ok_or_else(|| refuse("file.binary"))?;
        let language = Language::of(name).ok_or_else(|| refuse("file.language"))?;
        Ok(Self { name: name.to_owned(), language, text })
    }

    /// Line `number`, counted from 1.
    pub fn line(&self, number: u32) -> Option<&str> {
        self.text.lines().nth((number as usize).checked_sub(1)?)
    }
}

/// The message for a document that was saved in place of plain text.
fn document_kind(bytes: &[u8], text: &str) -> Option<&'static str> {
    let kind = infer::get(bytes).or_else(|| infer::get(text.trim_start().as_bytes()))?;
    match kind.extension() {
        "rtf" => Some("file.rtf"),
        // A Hangul (HWP) document has the same container as an installer.
        "doc" | "docx" | "odt" | "msi" => Some("file.word"),
        "zip" => Some("file.zip"),
        "pdf" => Some("file.pdf"),
        "html" | "xml" => Some("file.html-page"),
        _ => None,
    }
}
