//! The author's rules for a puzzle: Python source, which `runner::rules` runs.

use toml::Spanned;

use super::origin::{Origin, is_valid_id};
use crate::model::ruling::Trouble;
use crate::support::catalogue::msg;
use crate::support::document::Document;
use crate::support::error::{Error, Result};
use crate::support::text;

const MESSAGE_COLUMNS: usize = 300;

#[derive(Clone, Debug)]
pub struct Script {
    /// Within the exercise's folder.
    pub name: String,
    /// For the author, when the rules fail.
    pub path: String,
    pub text: String,
}

impl Script {
    /// What its author is told.
    pub fn error(&self, trouble: &Trouble) -> Error {
        let tidy = |message: &str| text::clip(&text::one_line(message.trim()), MESSAGE_COLUMNS);
        let (line, problem) = match trouble {
            Trouble::Raised { line, message } => {
                (*line, msg!("rules.raised", message = tidy(message)))
            }
            Trouble::BadReason { line, message } => {
                (*line, msg!("rules.bad-reason", value = tidy(message)))
            }
            Trouble::BadDrawing { line } => (*line, msg!("rules.bad-drawing")),
            Trouble::NoFunction {} => (0, msg!("rules.no-function")),
        };
        let place = if line == 0 { self.path.clone() } else { format!("{}:{line}", self.path) };
        Error::Spec { place, problem }
    }

    pub(super) fn load(
        origin: &Origin,
        id: &str,
        name: &Spanned<String>,
        document: &Document,
    ) -> Result<Self> {
        let (span, name) = (name.span(), name.get_ref().clone());
        let file = format!("{id}/{name}");
        // Learners are handed this file, so it cannot be a solution or lie outside the course.
        let is_free = |stem| is_valid_id(stem) && !["solution", "starter"].contains(&stem);
        let text =
            if name.strip_suffix(".py").is_some_and(is_free) { origin.text(&file)? } else { None };
        let text = text.ok_or_else(|| document.error(span, msg!("spec.no-rules", name = name)))?;
        Ok(Self { name, path: origin.path(&file).display().to_string(), text })
    }
}
