//! Takes feedback that was laid out for a terminal apart, so that a narrow screen can wrap its
//! sentences and leave its tables and drawings as they are.

use serde::Serialize;

use crate::render::style::COLUMNS;
use crate::support::text;

#[derive(Debug, PartialEq, Serialize)]
pub struct Block {
    /// Whether its columns have to line up.
    fixed: bool,
    text: String,
}

pub fn of(feedback: &str) -> Vec<Block> {
    let mut blocks: Vec<Block> = Vec::new();
    let mut previous = "";
    for line in feedback.lines() {
        let fixed = line.starts_with([' ', '✓', '✗', '△']);
        match blocks.last_mut() {
            _ if line.is_empty() => {}
            Some(last) if !previous.is_empty() && last.fixed == fixed => {
                last.text.push(if !fixed && was_wrapped(previous, line) { ' ' } else { '\n' });
                last.text += line;
            }
            _ => blocks.push(Block { fixed, text: line.to_owned() }),
        }
        previous = line;
    }
    blocks
}

/// Whether the next line's first word, or its first stretch of `code`, had no room on this one.
fn was_wrapped(line: &str, next: &str) -> bool {
    let code = next.strip_prefix('`').and_then(|rest| rest.find('`')).unwrap_or(0);
    let end = next.match_indices(' ').map(|(at, _)| at).find(|at| *at > code);
    text::width(line) + 1 + text::width(&next[..end.unwrap_or(next.len())]) > COLUMNS
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sentences_are_joined_again_and_tables_keep_their_lines() {
        let sentence = "word ".repeat(30).trim().to_owned();
        let table = "    board  answer\n  ✓ 4×4    2";
        let laid_out =
            format!("{table}\n\nA title\n{}\n  12 | x = 1\n", text::wrap(&sentence, COLUMNS));
        let expected =
            [(true, table), (false, &format!("A title\n{sentence}")), (true, "  12 | x = 1")];
        assert_eq!(of(&laid_out), expected.map(|(fixed, text)| Block { fixed, text: text.into() }));
    }
}
