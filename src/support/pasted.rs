//! Characters that come with text pasted from a web page or a word processor.

use crate::support::catalogue::{Msg, msg};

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

/// The first such character outside a string in `code`, which is on line `line` of `file`:
/// its column, counted from 1, and a message that names it.
pub fn find(code: &str, line: usize, file: &str) -> Option<(usize, Msg)> {
    let mut quoted = false;
    let (at, c, key) = code.chars().zip(1..).find_map(|(c, at)| {
        quoted ^= c == '"';
        kind(c).filter(|_| !quoted).map(|key| (at, c, key))
    })?;
    let count = file.chars().filter(|other| kind(*other) == Some(key)).count();
    Some((at, msg!(key, line = line, code = format!("U+{:04X}", c as u32), count = count)))
}
