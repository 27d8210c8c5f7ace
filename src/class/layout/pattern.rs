//! `--pattern`, with which an instructor says how the names are made.

use super::names::numbers_in;
use crate::class::model::{Claim, Identity};
use crate::support::naming::Exercises;

const FIELDS: [(&str, Piece); 5] = [
    ("{student}", Piece::Student),
    ("{exercise}", Piece::Exercise),
    ("{attempt}", Piece::Attempt),
    ("{section}", Piece::Section),
    ("*", Piece::Anything),
];
/// Matching backtracks, so a pattern is kept short.
const MOST_FIELDS: usize = 6;
const LONGEST_PATH: usize = 400;

#[derive(Clone, Debug)]
pub struct Pattern(Vec<Piece>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Piece {
    Student,
    Exercise,
    Attempt,
    Section,
    Anything,
    Literal(char),
}

impl std::str::FromStr for Pattern {
    type Err = String;

    fn from_str(mut text: &str) -> Result<Self, String> {
        let mut pieces = Vec::new();
        while let Some(first) = text.chars().next() {
            let (length, piece) = match FIELDS.iter().find(|(name, _)| text.starts_with(name)) {
                Some((name, piece)) => (name.len(), *piece),
                None if first == '{' => {
                    let known = FIELDS.map(|(name, _)| name).join(", ");
                    return Err(format!("the fields are {known}"));
                }
                None => (first.len_utf8(), Piece::Literal(first)),
            };
            pieces.push(piece);
            text = &text[length..];
        }
        let fields = pieces.iter().filter(|piece| !matches!(piece, Piece::Literal(_))).count();
        let students = pieces.iter().filter(|piece| **piece == Piece::Student).count();
        if students != 1 || fields > MOST_FIELDS {
            return Err(format!("it needs one {{student}}, and at most {MOST_FIELDS} fields"));
        }
        Ok(Self(pieces))
    }
}

impl Pattern {
    /// Reads the start of `path`, up to the end of a folder's name or of a file's without its ending.
    pub fn claim(&self, path: &str, exercises: Exercises) -> Option<Claim> {
        if path.len() > LONGEST_PATH {
            return None;
        }
        let mut matcher = Matcher { exercises, values: Vec::new(), failed: Default::default() };
        let rest = matcher.run(&self.0, path)?;
        let value = |wanted| matcher.values.iter().find(|(piece, _)| *piece == wanted).map(|v| v.1);
        let section = value(Piece::Section).map(str::to_owned);
        let who = Identity { section, ..Identity::plain(value(Piece::Student)?) };
        let own_path = format!("{}{rest}", value(Piece::Exercise).unwrap_or_default());
        let attempt = numbers_in(value(Piece::Attempt).unwrap_or_default());
        Some(Claim { attempt, ..Claim::new(who, own_path.trim_start_matches('/')) })
    }
}

struct Matcher<'a> {
    exercises: Exercises<'a>,
    values: Vec<(Piece, &'a str)>,
    /// The lengths of pieces and of text that are known not to match.
    failed: std::collections::HashSet<(usize, usize)>,
}

impl<'a> Matcher<'a> {
    /// What is left of `text` once `pieces` have matched. Each field takes as little as it can.
    fn run(&mut self, pieces: &[Piece], text: &'a str) -> Option<&'a str> {
        let Some((&piece, later)) = pieces.split_first() else {
            return is_ending(text.split('/').next().unwrap_or_default()).then_some(text);
        };
        if let Piece::Literal(literal) = piece {
            return self.run(later, text.strip_prefix(literal)?);
        }
        if !self.failed.insert((pieces.len(), text.len())) {
            return None;
        }
        let part = text.split('/').next().unwrap_or_default();
        for end in (0..=part.len()).filter(|end| part.is_char_boundary(*end)) {
            let value = &part[..end];
            let fits = match piece {
                Piece::Anything => true,
                Piece::Exercise => self.exercises.is_one(value),
                Piece::Attempt => !numbers_in(value).is_empty(),
                _ => !value.is_empty(),
            };
            if fits && let Some(rest) = self.run(later, &text[end..]) {
                self.values.push((piece, value));
                return Some(rest);
            }
        }
        None
    }
}

/// Whether this is nothing, or only the ending of a file's kind. The `.kim` of a folder is not.
fn is_ending(text: &str) -> bool {
    use crate::class::intake::{Refusal, archive_stem};
    let is_kind =
        |text| archive_stem(text) == Some("") || Refusal::of_name(text) != Some(Refusal::NotSource);
    text.is_empty()
        || (text.starts_with('.') && is_kind(text) && text.matches('.').count() == 1)
        || text == ".tar.gz"
}
