//! The course's own files, which every submission is built and run with.

use toml::Spanned;

use super::origin::{Origin, is_plain_name};
use crate::support::catalogue::msg;
use crate::support::document::Document;
use crate::support::error::Result;

/// Learners are handed what is supplied, so no file that is named so may be.
const RESERVED_STEMS: [&str; 7] =
    ["solution", "starter", "grader", "exercise", "course", "steps", "answer"];

#[derive(Clone, Debug, serde::Serialize)]
pub struct Supplied {
    pub name: String,
    pub text: String,
}

impl Supplied {
    /// Windows and macOS find it in any letter case.
    pub fn is_named(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }
}

/// Each file lies beside the exercise's spec, or else beside the course's.
pub(super) fn load(
    origin: &Origin,
    id: &str,
    names: &[Spanned<String>],
    document: &Document,
) -> Result<Vec<Supplied>> {
    let supplied = |written: &Spanned<String>| {
        let name = written.get_ref().clone();
        let is_free = |(stem, _): (&str, &str)| {
            !RESERVED_STEMS
                .contains(&stem.split('-').next().unwrap_or(stem).to_lowercase().as_str())
        };
        if !(is_plain_name(&name) && name.split_once('.').is_some_and(is_free)) {
            return Err(document.error(written.span(), msg!("spec.no-supply", name = name)));
        }
        let text = origin.text(&format!("{id}/{name}"))?.or(origin.text(&name)?);
        let missing = || document.error(written.span(), msg!("spec.absent-supply", name = name));
        Ok(Supplied { text: text.ok_or_else(missing)?, name })
    };
    names.iter().map(supplied).collect()
}
