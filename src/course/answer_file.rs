//! An expected answer that is too long for the spec lies in a file beside it: a program's output
//! as it is, and any other answer as JSON.

use serde_json::Value;
use toml::Spanned;

use super::origin::{Origin, is_valid_id};
use super::recorded;
use super::spec::ExerciseSpec;
use crate::model::answer::{Answer, Returns};
use crate::support::catalogue::msg;
use crate::support::document::Document;
use crate::support::error::Result;

/// The case's key that names it.
pub const KEY: &str = "answer_file";
/// A longer answer than this would bury the spec.
const MOST_LINES: usize = 20;
const MOST_BYTES: usize = 400;

pub fn is_long(answer: &Answer) -> bool {
    let text = answer.to_string();
    text.lines().count() > MOST_LINES || text.len() > MOST_BYTES
}

/// Learners are handed the files of visible cases, so one cannot be a solution or lie elsewhere.
pub fn is_valid_name(name: &str) -> bool {
    name.strip_suffix(".txt").is_some_and(is_valid_id) && name != recorded::FILE
}

/// Gives each case that names a file the answer in it. Returns the files' texts.
pub(super) fn read(
    origin: &Origin,
    id: &str,
    spec: &mut ExerciseSpec,
    document: &Document,
) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for case in spec.cases.iter_mut().map(Spanned::get_mut) {
        let Some(name) = &case.answer_file else { continue };
        let fault = |key| document.error(name.span(), msg!(key, name = name.get_ref()));
        if case.answer.is_some() {
            return Err(fault("spec.two-answers"));
        }
        let file = format!("{id}/{}", name.get_ref());
        let text = if is_valid_name(name.get_ref()) { origin.text(&file)? } else { None };
        let text = text.ok_or_else(|| fault("spec.no-answer-file"))?;
        let answer = match spec.returns {
            Returns::Text => Value::from(text.as_str()),
            _ => serde_json::from_str(&text).map_err(|_| fault("spec.bad-answer-file"))?,
        };
        case.answer = Some(Spanned::new(name.span(), answer));
        texts.push(text);
    }
    Ok(texts)
}
