//! One TOML file, and errors that name its line and key.

use std::ops::Range;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::de::{DeTable, Deserializer};

use crate::support::catalogue::{Msg, msg};
use crate::support::error::{Error, Result};
use crate::support::pasted::Pasted;

const FORMAT_VERSION: u32 = 1;

#[derive(Debug, Default)]
pub struct Document {
    path: String,
    pub text: String,
}

impl Document {
    pub fn new(path: &std::path::Path, text: String) -> Self {
        Self { path: path.display().to_string(), text }
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        #[derive(Deserialize)]
        struct Versioned {
            format_version: toml::Spanned<u32>,
        }
        let invalid = |error: toml::de::Error| {
            let span = error.span().unwrap_or_default();
            // The parser stops at the character that it cannot take.
            let elsewhere = |offset| !(span.start..=span.end).contains(&offset);
            let pasted = Pasted::find(&self.text, self.line_at(span.start) as u32, elsewhere);
            let pasted = pasted.as_ref().map(Pasted::message);
            self.error(span, pasted.unwrap_or_else(|| in_authors_words(error.message())))
        };
        let table = DeTable::parse(&self.text).map_err(invalid)?;
        // The version is read first: a newer file's unknown keys are not the real fault.
        let entry = table.get_ref().iter().filter(|(key, _)| key.get_ref() == "format_version");
        let alone: DeTable = entry.map(|(key, value)| (key.clone(), value.clone())).collect();
        let alone = toml::Spanned::new(table.span(), alone);
        let version =
            Versioned::deserialize(Deserializer::from(alone)).map_err(invalid)?.format_version;
        if *version.get_ref() != FORMAT_VERSION {
            let problem = msg!("spec.version", found = version.get_ref(), known = FORMAT_VERSION);
            return Err(self.error(version.span(), problem));
        }
        T::deserialize(Deserializer::from(table)).map_err(invalid)
    }

    fn line_at(&self, offset: usize) -> usize {
        self.text.bytes().take(offset).filter(|byte| *byte == b'\n').count() + 1
    }

    /// An error at `span`, named by the key that is set there.
    pub fn error(&self, span: Range<usize>, problem: Msg) -> Error {
        let (before, after) = self.text.split_at_checked(span.start).unwrap_or(("", ""));
        let number = self.line_at(span.start);
        let line_start = before.rsplit('\n').next().unwrap_or_default();
        let rest_of_line = after.lines().next().unwrap_or_default();
        // The span is a value that follows its key, or else it starts within the key itself.
        let up_to_key = match line_start.trim_end().strip_suffix('=') {
            Some(left) => Some(left.to_owned()),
            None if span == (0..0) => None,
            None => rest_of_line.split_once('=').map(|(key, _)| format!("{line_start}{key}")),
        };
        let key = up_to_key.as_ref().and_then(|text| text.rsplit(['{', ',']).next());
        let key = key.map(|key| format!(": {}", key.trim())).unwrap_or_default();
        Error::Spec { place: format!("{}:{number}{key}", self.path), problem }
    }

    /// The span of the first `needle`, for faults that are found after parsing.
    pub fn find(&self, needle: &str) -> Range<usize> {
        self.text.find(needle).map_or(0..0, |at| at..at + needle.len())
    }
}

/// The parser speaks of Rust's types and of fields. An author knows only keys and values.
fn in_authors_words(message: &str) -> Msg {
    let (found, wanted) = message.rsplit_once(", expected ").unwrap_or((message, ""));
    let name = found.split('`').nth(1).unwrap_or_default();
    let choices = wanted.trim_start_matches("one of ").replace(" or ", ", ");
    let range = |least: u8, most: u32| msg!("spec.range", least = least, most = most);
    match wanted {
        _ if found.starts_with("unknown field") => {
            msg!("spec.unknown-key", name = name, choices = choices)
        }
        _ if found.starts_with("unknown variant") => {
            msg!("spec.unknown-value", name = name, choices = choices)
        }
        _ if found.starts_with("missing field") => msg!("spec.missing-key", name = name),
        "u8" => range(0, u8::MAX.into()),
        "u16" => range(0, u16::MAX.into()),
        "a nonzero u16" => range(1, u16::MAX.into()),
        "a nonzero u32" => range(1, u32::MAX),
        "u32" | "u64" | "usize" => msg!("spec.wants-count"),
        "i64" | "i32" => msg!("spec.wants-integer"),
        "f64" => msg!("spec.wants-number"),
        "a boolean" => msg!("spec.wants-truth"),
        "a sequence" => msg!("spec.wants-list"),
        _ if wanted == "a string" || found.starts_with("wanted string or table") => {
            msg!("spec.wants-string")
        }
        _ if wanted == "a map" || wanted.starts_with("struct ") => msg!("spec.wants-table"),
        _ => msg!("spec.invalid", problem = message),
    }
}
