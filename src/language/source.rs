//! Reading a learner's file, or saying why it is not source code.

use std::fs;
use std::io::Read;
use std::path::Path;

use super::Language;
use crate::model::report::Cell;
use crate::support::catalogue::msg;
use crate::support::encoding;
use crate::support::error::{Error, Result};

#[derive(Clone, Debug)]
pub struct Source {
    /// The name to show in feedback.
    pub name: String,
    /// The path by which its author can give it to a command.
    pub path: String,
    pub language: &'static dyn Language,
    pub text: String,
    /// Empty, except for a notebook.
    pub cells: Vec<Cell>,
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
            .and_then(|file| file.take(super::most_bytes(name) + 1).read_to_end(&mut bytes))
            .map_err(|cause| Error::reading(Path::new(name), cause))?;
        Self::from_bytes(name, &bytes)
    }

    pub fn from_bytes(name: &str, bytes: &[u8]) -> Result<Self> {
        let refuse = |key| Error::Input(msg!(key, file = name));
        if bytes.len() as u64 > super::most_bytes(name) {
            return Err(refuse("file.too-large"));
        }
        let text = encoding::text_file(bytes);
        if let Some(key) = document_kind(bytes, text.as_deref().unwrap_or_default()) {
            return Err(refuse(key));
        }
        let text = text.ok_or_else(|| refuse("file.binary"))?;
        let language = super::of_file(name).ok_or_else(|| {
            Error::Input(msg!("file.language", file = name, endings = super::endings()))
        })?;
        let (text, cells) = language.extract(name, text).ok_or_else(|| refuse("file.notebook"))?;
        if text.len() as u64 > super::MOST_BYTES {
            return Err(refuse("file.too-large"));
        }
        Ok(Self { cells, ..Self::new(name, language, text) })
    }

    pub fn new(name: &str, language: &'static dyn Language, text: String) -> Self {
        Self { name: name.to_owned(), path: name.to_owned(), language, text, cells: Vec::new() }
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
