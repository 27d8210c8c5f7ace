//! Characters that come with text pasted from a web page or a word processor.

use super::catalogue::{Msg, msg};

#[derive(Clone, Copy, Debug)]
pub struct Pasted {
    pub line: u32,
    /// In characters, counted from 1.
    pub column: usize,
    character: char,
    /// The key of the message on its kind.
    kind: &'static str,
    /// How many of its kind the file has.
    count: usize,
}

fn kind(c: char) -> Option<&'static str> {
    match c {
        '‘' | '’' | '“' | '”' | '„' | '′' | '″' => Some("build.smart-quote"),
        '\u{a0}' | '\u{2000}'..='\u{200d}' | '\u{202f}' | '\u{2060}' | '\u{3000}' | '\u{feff}' => {
            Some("build.odd-space")
        }
        '–' | '—' | '−' | '…' | '\u{ff01}'..='\u{ff5e}' => Some("build.odd-sign"),
        _ => None,
    }
}

impl Pasted {
    /// The first such character on a line of `file`. In a string or a comment it would be
    /// harmless, so those at offsets that are `quoted` are passed over.
    pub fn find(file: &str, line: u32, quoted: impl Fn(usize) -> bool) -> Option<Self> {
        const MOST_ASKED: usize = 100;
        let start = super::text::offset_of(file, line, 1)?;
        let characters = file[start..].lines().next()?.char_indices().zip(1..);
        let odd =
            characters.filter_map(|((at, c), column)| Some((start + at, c, column, kind(c)?)));
        let (_, character, column, found) = odd.take(MOST_ASKED).find(|(at, ..)| !quoted(*at))?;
        let count = file.chars().filter(|other| kind(*other) == Some(found)).count();
        Some(Self { line, column, character, kind: found, count })
    }

    pub fn message(&self) -> Msg {
        let code = format!("U+{:04X}", self.character as u32);
        msg!(self.kind, line = self.line, code = code, count = self.count)
    }
}
