//! Reading a learner's file, or saying why it is not source code.

use std::fs;
use std::io::Read;
use std::path::Path;

use super::Language;
use super::python::notebook;
use crate::model::failure::Failure;
use crate::model::part::{Joined, Part};
use crate::support::catalogue::{Locale, msg, say};
use crate::support::error::{Error, Result};
use crate::support::{encoding, interrupt, text};
use crate::syntax::{Edits, Syntax};

#[derive(Clone, Debug)]
pub struct Source {
    /// The name to show in feedback. For a project, that of the file that it starts from.
    pub name: String,
    /// The path by which its author can give it to a command.
    pub path: String,
    pub language: &'static Language,
    pub text: String,
    /// Empty for a plain file.
    pub parts: Vec<Part>,
}

impl Source {
    pub fn read(path: &Path, name: &str) -> Result<Self> {
        Self::from_text(name, read_text(path, name)?)
    }

    pub fn from_bytes(name: &str, bytes: &[u8]) -> Result<Self> {
        Self::from_text(name, decode(name, bytes)?)
    }

    fn from_text(name: &str, text: String) -> Result<Self> {
        let refuse = |key| Error::Input(msg!(key, file = name));
        let language = super::of_file(name).ok_or_else(|| {
            Error::Input(msg!("file.language", file = name, endings = super::endings()))
        })?;
        let Joined { text, parts, .. } = if super::is_notebook(name) {
            notebook::code(&text).ok_or_else(|| refuse("file.notebook"))?
        } else {
            Joined::whole(text)
        };
        if text.len() as u64 > super::MOST_BYTES {
            return Err(refuse("file.too-large"));
        }
        Ok(Self { parts, ..Self::new(name, language, text) })
    }

    pub fn new(name: &str, language: &'static Language, text: String) -> Self {
        Self { name: name.to_owned(), path: name.to_owned(), language, text, parts: Vec::new() }
    }

    /// Its syntax, or the failure that it is past a limit.
    pub fn parse(&self) -> std::result::Result<Syntax<'_>, Failure> {
        let cells = Part::spans(&self.parts, &self.text).filter(|(part, _)| part.cell.is_some());
        let cells = Vec::from_iter(cells.map(|(_, span)| span));
        Syntax::parse_cells(&self.text, &cells, self.language.dialect).map_err(Failure::Refused)
    }

    /// The same submission after these edits, which may add lines or take them out.
    pub fn edited(&self, edits: &Edits) -> Self {
        // No text file has this character.
        let mut cuts = edits.clone();
        self.parts.iter().for_each(|part| cuts.insert(part.start, "\0"));
        let marked = cuts.apply(&self.text);
        let mut pieces = marked.split('\0');
        let (mut text, mut parts) = (pieces.next().unwrap_or_default().to_owned(), Vec::new());
        for (part, piece) in self.parts.iter().zip(pieces) {
            let heading = text.lines().count() as u32 + 1;
            parts.push(Part { heading, start: text.len(), ..part.clone() });
            text += piece;
        }
        Self { text, parts, ..self.clone() }
    }

    /// Line `number`, counted from 1.
    pub fn line(&self, number: u32) -> Option<&str> {
        self.text.lines().nth((number as usize).checked_sub(1)?)
    }

    /// The parts that are files of their own.
    pub fn files(&self) -> impl Iterator<Item = &Part> {
        self.parts.iter().filter(|part| part.cell.is_none())
    }

    /// The text of each part, without its heading.
    pub fn code_of_parts(&self) -> impl Iterator<Item = &str> {
        let texts = Part::spans(&self.parts, &self.text).map(|(_, span)| &self.text[span]);
        texts.map(|text| text.split_once('\n').unwrap_or_default().1)
    }

    /// The file that a line of the text is in, and its number there. A notebook's lines are
    /// counted through all its cells.
    pub fn locate(&self, line: u32) -> (&str, u32) {
        match Part::of(&self.parts, line) {
            Some((part, line_in_part)) if part.cell.is_none() => (&part.shown, line_in_part),
            _ => (&self.name, line),
        }
    }

    /// The line of the text that [`Self::locate`] gave this place for.
    pub fn line_at(&self, file: Option<&str>, line: u32) -> u32 {
        line + self.files().find(|part| file == Some(&part.shown)).map_or(0, |part| part.heading)
    }

    /// A line of the text, as a sentence names it.
    pub fn cite(&self, line: u32, locale: Locale) -> String {
        match Part::of(&self.parts, line) {
            None => say!(locale, "feedback.at-line", line = line),
            Some((Part { cell: Some(cell), .. }, line)) => {
                say!(locale, "feedback.in-cell", cell = cell, line = line)
            }
            Some((part, line)) => {
                say!(locale, "feedback.in-file", file = text::one_line(part.name()), line = line)
            }
        }
    }
}

pub fn read_text(path: &Path, name: &str) -> Result<String> {
    interrupt::check()?;
    let metadata = fs::metadata(path).map_err(|cause| Error::reading(Path::new(name), cause))?;
    if !metadata.is_file() {
        return Err(Error::Input(msg!("file.special", file = name)));
    }
    let mut bytes = Vec::new();
    fs::File::open(path)
        .and_then(|file| file.take(super::most_bytes(name) + 1).read_to_end(&mut bytes))
        .map_err(|cause| Error::reading(Path::new(name), cause))?;
    decode(name, &bytes)
}

fn decode(name: &str, bytes: &[u8]) -> Result<String> {
    let refuse = |key| Error::Input(msg!(key, file = name));
    if bytes.len() as u64 > super::most_bytes(name) {
        return Err(refuse("file.too-large"));
    }
    let text = encoding::text_file(bytes);
    if let Some(key) = document_kind(bytes, text.as_deref().unwrap_or_default()) {
        return Err(refuse(key));
    }
    text.ok_or_else(|| refuse("file.binary"))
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
