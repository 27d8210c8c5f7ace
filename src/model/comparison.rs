//! How an answer is compared with the expected one, where they need not be the same text.

use serde::Deserialize;
use serde_json::Value;

use super::answer::{Answer, Returns};
use crate::support::text;

/// So much is kept of a token, and of its line on either side.
const KEPT_COLUMNS: usize = 30;
/// Of two tokens that start alike, so many characters of that start are kept with them.
const SHARED_CHARACTERS: usize = 12;

/// Which white space counts in a program's output.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Compare {
    /// All but that at the end of a line, and at the very end.
    #[default]
    Lines,
    /// None.
    Tokens,
    /// All.
    Exact,
}

/// A number may be off by either.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Tolerance {
    pub absolute: f64,
    /// As a share of the expected number.
    pub relative: f64,
}

impl Tolerance {
    pub const fn either(most: f64) -> Self {
        Self { absolute: most, relative: most }
    }

    fn allows(self, expected: f64, given: f64) -> bool {
        (expected - given).abs() <= self.absolute.max(self.relative * expected.abs())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Comparison {
    pub compare: Compare,
    /// That of ASCII letters.
    pub ignores_case: bool,
    pub tolerance: Option<Tolerance>,
}

/// Where an output first parts from the expected one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    /// In the given output, from 1.
    pub line: usize,
    /// It lies in the white space before the tokens.
    pub is_in_spacing: bool,
    pub expected: Token,
    pub given: Token,
}

/// A token with a little of its line. Past the end of the output, it is empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token {
    pub before: String,
    pub text: String,
    pub after: String,
}

impl Comparison {
    /// A program's whole output as an answer, without the white space that never counts.
    pub fn answer_in(self, output: &str) -> Answer {
        match self.compare {
            // There, the C library and Python end each line with two characters.
            Compare::Exact if cfg!(windows) => Answer::Text(output.replace("\r\n", "\n")),
            Compare::Exact => Answer::Text(output.to_owned()),
            Compare::Lines | Compare::Tokens => Answer::from_output(output, Returns::Text),
        }
    }

    /// The text of a file from which [`Self::answer_in`] reads this answer.
    pub fn file_of(self, answer: &Answer) -> String {
        if self.compare == Compare::Exact { answer.to_string() } else { format!("{answer}\n") }
    }

    /// Both texts are as [`Self::answer_in`] gives them.
    pub fn difference(self, expected: &str, given: &str) -> Option<Difference> {
        if expected == given {
            return None;
        }
        let (mut wanted, mut found) = (Cursor::new(expected), Cursor::new(given));
        loop {
            let (wanted_space, found_space) = (wanted.advance(), found.advance());
            let is_same = self.is_same_token(wanted.token(), found.token());
            let is_in_spacing =
                is_same && self.compare != Compare::Tokens && wanted_space != found_space;
            if !is_same || is_in_spacing {
                let (wanted_token, found_token) = (wanted.token().chars(), found.token().chars());
                let shared = wanted_token.zip(found_token).take_while(|(a, b)| a == b).count();
                let skipped = shared.saturating_sub(SHARED_CHARACTERS);
                return Some(Difference {
                    line: given[..found.start].matches('\n').count() + 1,
                    is_in_spacing,
                    expected: wanted.excerpt(skipped),
                    given: found.excerpt(skipped),
                });
            }
            if wanted.token().is_empty() {
                return None;
            }
        }
    }

    fn is_same_token(self, expected: &str, given: &str) -> bool {
        if expected == given || (self.ignores_case && expected.eq_ignore_ascii_case(given)) {
            return true;
        }
        let number = |token: &str| token.parse::<f64>().ok().filter(|number| number.is_finite());
        let Some(tolerance) = self.tolerance else { return false };
        number(expected).zip(number(given)).is_some_and(|(a, b)| tolerance.allows(a, b))
    }

    /// Whether a function's value will do. A whole number is the same with a point or without.
    pub fn is_same_value(self, expected: &Value, given: &Value) -> bool {
        match (expected, given) {
            (Value::Array(expected), Value::Array(given)) => {
                expected.len() == given.len()
                    && expected.iter().zip(given).all(|(a, b)| self.is_same_value(a, b))
            }
            (Value::Number(_), Value::Number(_)) if self.tolerance.is_some() || given.is_f64() => {
                let (tolerance, numbers) =
                    (self.tolerance.unwrap_or_default(), expected.as_f64().zip(given.as_f64()));
                numbers.is_some_and(|(a, b)| tolerance.allows(a, b))
            }
            _ => expected == given,
        }
    }
}

/// The place of one token in a text.
struct Cursor<'a> {
    text: &'a str,
    start: usize,
    end: usize,
}

impl<'a> Cursor<'a> {
    fn new(text: &'a str) -> Self {
        Self { text, start: 0, end: 0 }
    }

    /// Moves to the next token, and gives the white space before it.
    fn advance(&mut self) -> &'a str {
        let bytes = self.text.as_bytes();
        let is_space = |byte: &&u8| matches!(**byte, b' ' | b'\t'..=b'\r');
        let space_start = self.end;
        self.start = space_start + bytes[space_start..].iter().take_while(is_space).count();
        self.end = self.start + bytes[self.start..].iter().take_while(|b| !is_space(b)).count();
        &self.text[space_start..self.start]
    }

    fn token(&self) -> &'a str {
        &self.text[self.start..self.end]
    }

    /// So many characters of the token's start are `skipped`.
    fn excerpt(&self, skipped: usize) -> Token {
        let before = self.text[..self.start].rsplit('\n').next().unwrap_or_default();
        let after = self.text[self.end..].split('\n').next().unwrap_or_default();
        let (before, token) = match self.token().char_indices().nth(skipped) {
            Some((at, _)) if skipped > 0 => (String::new(), format!("…{}", &self.token()[at..])),
            _ => (text::clip_start(before, KEPT_COLUMNS), self.token().to_owned()),
        };
        let text = text::clip(&token, KEPT_COLUMNS);
        Token { before, text, after: text::clip(after, KEPT_COLUMNS) }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    const TOKENS: Comparison =
        Comparison { compare: Compare::Tokens, ignores_case: false, tolerance: None };

    fn difference(comparison: Comparison, expected: &str, given: &str) -> Option<Difference> {
        let [expected, given] =
            [expected, given].map(|text| comparison.answer_in(text).to_string());
        comparison.difference(&expected, &given)
    }

    #[test]
    fn each_way_to_compare_heeds_its_own_white_space() {
        let agree = |compare, given| {
            difference(Comparison { compare, ..TOKENS }, "a b\nc\n", given).is_none()
        };
        for (given, verdicts) in [
            ("a b\nc\n", [true, true, true]),
            ("a b \r\nc\n\n", [true, true, false]),
            ("a b\nc", [true, true, false]),
            (" a\tb  c\n", [true, false, false]),
            ("ab\nc\n", [false, false, false]),
            ("a b\nC\n", [false, false, false]),
        ] {
            let modes = [Compare::Tokens, Compare::Lines, Compare::Exact];
            assert_eq!(modes.map(|compare| agree(compare, given)), verdicts, "{given:?}");
        }
    }

    #[test]
    fn a_number_may_be_off_by_either_tolerance() {
        let agree = |absolute, relative, expected, given| {
            let tolerance = Some(Tolerance { absolute, relative });
            difference(Comparison { tolerance, ..TOKENS }, expected, given).is_none()
        };
        assert!(agree(0.0, 0.0, "3.0", "3.0000") && agree(0.0, 0.0, "1000", "1e3"));
        assert!(agree(0.5, 0.0, "1", "1.5") && !agree(0.5, 0.0, "1", "1.5001"));
        assert!(agree(0.0, 0.1, "-200", "-215") && !agree(0.0, 0.1, "0", "0.01"));
        for (expected, given) in [("1", "nan"), ("inf", "1e308"), ("1", "1x"), ("1", "")] {
            assert!(!agree(1.0, 1.0, expected, given), "{expected} {given}");
        }
        assert!(difference(TOKENS, "3.0", "3.0000").is_some());
    }

    #[test]
    fn the_difference_has_the_token_and_its_line() {
        let found = difference(TOKENS, "1 2 3 4", "1\n2 5 4\n").unwrap();
        assert_eq!((found.line, &*found.expected.text), (2, "3"));
        assert_eq!(
            found.given,
            Token { before: "2 ".into(), text: "5".into(), after: " 4".into() }
        );
        let long = |end| format!("{}{end}", "가".repeat(500));
        let found = difference(TOKENS, &long("a"), &long("b")).unwrap();
        assert!(found.expected.text.starts_with('…') && found.expected.text.ends_with("가a"));
    }

    #[test]
    fn values_are_compared_item_by_item() {
        let near = Comparison { tolerance: Some(Tolerance::either(1e-9)), ..TOKENS };
        assert!(near.is_same_value(&json!([0.3, [2]]), &json!([0.1 + 0.2, [2.0]])));
        assert!(!near.is_same_value(&json!([0.3]), &json!([0.3, 0.3])));
        assert!(!TOKENS.is_same_value(&json!(1_i64 << 60), &json!((1_i64 << 60) + 1)));
    }
}
