//! Making other people's text safe to show, and laying text out by its width on a terminal.

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Writes out control characters, and those that hide, reorder or break text, as escapes.
/// Line feeds stay. The result is safe for a terminal and legal in XML.
pub fn visible(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\n' => out.push(c),
            '\t' => out.push_str("    "),
            '\0'..='\x1f' | '\x7f'..='\u{9f}' => out.push_str(&format!("\\x{:02x}", c as u32)),
            '\u{ad}'
            | '\u{200b}'..='\u{200f}'
            | '\u{2028}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}'
            | '\u{3164}'
            | '\u{feff}'
            | '\u{fffe}'
            | '\u{ffff}' => {
                out.extend(c.escape_unicode());
            }
            _ => out.push(c),
        }
    }
    out
}

/// Like [`visible`], for an answer, in which a space of another kind makes a difference too.
pub fn revealed(text: &str) -> String {
    let is_odd_space = |c: char| c.is_whitespace() && c != ' ' && c != '\n';
    let spell =
        |c: char| if is_odd_space(c) { c.escape_default().collect() } else { c.to_string() };
    visible(&text.chars().map(spell).collect::<String>())
}

/// Like [`visible`], for text that has to stay on one line.
pub fn one_line(text: &str) -> String {
    visible(text).replace('\n', "\\n")
}

/// Reads a program's output, writing out bytes that are not UTF-8 as escapes.
pub fn from_bytes(bytes: &[u8]) -> String {
    let mut out = String::new();
    for chunk in bytes.utf8_chunks() {
        out.push_str(chunk.valid());
        out.extend(chunk.invalid().iter().map(|byte| format!("\\x{byte:02x}")));
    }
    out
}

/// Composes Hangul, which macOS stores in file names as separate letters.
pub fn composed(text: &str) -> String {
    text.nfc().collect()
}

pub fn width(text: &str) -> usize {
    text.width()
}

/// The offset in bytes at which `text` has filled `columns`.
pub fn offset(text: &str, columns: usize) -> usize {
    let mut starts = text.char_indices().map(|(at, _)| at);
    starts.find(|at| width(&text[..*at]) >= columns).unwrap_or(text.len())
}

/// The offset in bytes of a line's character, both counted from 1.
pub fn offset_of(text: &str, line: u32, column: usize) -> Option<usize> {
    let before = text.split_inclusive('\n').take(line.checked_sub(1)? as usize);
    let start: usize = before.map(str::len).sum();
    text[start..].char_indices().nth(column.checked_sub(1)?).map(|(at, _)| start + at)
}

/// Cuts `text` to `most` columns, and marks the cut.
pub fn clip(text: &str, most: usize) -> String {
    let mut used = 0;
    let mut keep = 0;
    for (at, c) in text.char_indices() {
        if used < most {
            keep = at;
        }
        // A run of zero-width characters must count for something, or it has no bound.
        used += c.width().unwrap_or(1).max(1);
        if used > most {
            return format!("{}…", &text[..keep]);
        }
    }
    text.to_owned()
}

/// The same, but it keeps the end.
pub fn clip_start(text: &str, most: usize) -> String {
    let end: String = text.chars().rev().take(most + 1).collect();
    clip(&end, most).chars().rev().collect()
}

pub fn pad(text: &str, to: usize) -> String {
    format!("{text}{}", " ".repeat(to.saturating_sub(width(text))))
}

/// Wraps at spaces only, so that Korean words, flags and paths stay whole. So does a short
/// stretch of `code`, which is there to be copied.
pub fn wrap(text: &str, columns: usize) -> String {
    let options = textwrap::Options::new(columns)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .break_words(false);
    // No text holds this character: `visible` writes it out.
    const GLUE: &str = "\u{fffe}";
    // Longer code would leave most of the line before it empty.
    let longest_kept = columns * 3 / 4;
    let glued = text.split('`').enumerate().map(|(at, part)| {
        let is_kept = at % 2 == 1 && width(part) < longest_kept;
        part.replace(' ', if is_kept { GLUE } else { " " })
    });
    textwrap::fill(&glued.collect::<Vec<_>>().join("`"), options).replace(GLUE, " ")
}

/// Lays rows out in columns two spaces apart.
pub fn columns(rows: &[Vec<String>]) -> Vec<String> {
    let widest = |i: usize| rows.iter().filter_map(|row| row.get(i)).map(|c| width(c)).max();
    let count = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widths: Vec<_> = (0..count).filter_map(widest).collect();
    let line =
        |row: &Vec<String>| row.iter().zip(&widths).map(|(cell, to)| pad(cell, *to)).join("  ");
    rows.iter().map(|row| line(row).trim_end().to_owned()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_are_written_out() {
        assert_eq!(visible(&from_bytes(b"a\x1b[2J\0\xff\r\n")), "a\\x1b[2J\\x00\\xff\\x0d\n");
    }

    #[test]
    fn code_is_not_broken_across_lines() {
        assert_eq!(wrap("and then run `grade verify`.", 20), "and then run\n`grade verify`.");
    }

    #[test]
    fn hangul_is_two_columns_wide() {
        let rows = [vec!["판".into(), "x".into()], vec!["abc".into(), "y".into()]];
        assert_eq!(columns(&rows), ["판   x", "abc  y"]);
        assert_eq!(clip("가나다라", 6), "가나…");
        assert_eq!(clip("가나다", 6), "가나다");
    }
}
