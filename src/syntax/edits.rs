//! Changes to a file. All but `wrap_lines` and `close_up_blanks` leave every line its number.

use std::cmp::Reverse;
use std::ops::Range;

/// No UTF-8 text has this byte.
const GONE: u8 = 0xFF;

#[derive(Clone, Debug, Default)]
pub struct Edits {
    wraps: Vec<Wrap>,
    blanked: Vec<Range<usize>>,
    closes_up: bool,
}

#[derive(Clone, Debug)]
struct Wrap {
    span: Range<usize>,
    before: String,
    after: String,
}

impl Edits {
    /// Puts text on both sides of `span`. Wraps nest as their spans do, and of two with the same
    /// span, the earlier is the outer.
    pub fn wrap(&mut self, span: Range<usize>, before: &str, after: &str) {
        self.wrap_lines(span, &before.replace('\n', " "), &after.replace('\n', " "));
    }

    /// The same, with any line breaks in the text kept.
    pub fn wrap_lines(&mut self, span: Range<usize>, before: &str, after: &str) {
        self.wraps.push(Wrap { span, before: before.to_owned(), after: after.to_owned() });
    }

    /// Puts `text` in the place of `span`.
    pub fn replace(&mut self, span: Range<usize>, text: &str) {
        self.blank(span.clone());
        self.wrap(span, text, "");
    }

    /// The wraps that lie inside `span`.
    pub fn within(&self, span: Range<usize>) -> Self {
        let is_inside = |wrap: &&Wrap| match wrap.span.end {
            usize::MAX => span.start < wrap.span.start && wrap.span.start < span.end,
            end => span.start <= wrap.span.start && end <= span.end,
        };
        Self { wraps: self.wraps.iter().filter(is_inside).cloned().collect(), ..Self::default() }
    }

    /// Puts text at `offset`, outside the wraps that start there.
    pub fn insert(&mut self, offset: usize, text: &str) {
        self.wrap(offset..usize::MAX, text, "");
    }

    /// Turns the text of `span` into spaces.
    pub fn blank(&mut self, span: Range<usize>) {
        self.blanked.push(span);
    }

    /// Has what is blanked taken out instead, line breaks and all, for text that a person reads.
    pub fn close_up_blanks(&mut self) {
        self.closes_up = true;
    }

    /// These edits and then those.
    pub fn and(&self, more: &Self) -> Self {
        Self {
            wraps: [&self.wraps[..], &more.wraps].concat(),
            blanked: [&self.blanked[..], &more.blanked].concat(),
            closes_up: self.closes_up,
        }
    }

    pub fn apply(&self, text: &str) -> String {
        self.apply_to(text, 0..text.len())
    }

    /// The edited `part` of the text, which holds all the edits.
    pub fn apply_to(&self, text: &str, part: Range<usize>) -> String {
        let mut bytes = text.as_bytes().get(part.clone()).unwrap_or_default().to_vec();
        let local = |offset: usize| offset.saturating_sub(part.start).min(part.len());
        for span in &self.blanked {
            let blanked = bytes.get_mut(local(span.start)..local(span.end)).unwrap_or_default();
            if self.closes_up {
                blanked.fill(GONE);
            } else {
                blanked.iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
            }
        }

        // At one offset, wraps close from the inside out, and then open from the outside in.
        let mut pieces = Vec::new();
        for (order, Wrap { span, before, after }) in self.wraps.iter().enumerate() {
            pieces.push(((span.start, true, Reverse(span.end), order), before));
            pieces.push(((span.end, false, Reverse(span.start), usize::MAX - order), after));
        }
        pieces.sort();

        let (mut edited, mut copied) = (Vec::new(), 0);
        for ((offset, ..), piece) in pieces {
            let offset = local(offset).min(bytes.len());
            edited.extend_from_slice(&bytes[copied..offset]);
            edited.extend_from_slice(piece.as_bytes());
            copied = offset;
        }
        edited.extend_from_slice(&bytes[copied..]);
        edited.retain(|byte| *byte != GONE);
        String::from_utf8_lossy(&edited).into_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wraps_nest_and_lines_stay() {
        let mut edits = Edits::default();
        edits.wrap(0..1, "(", ")");
        edits.wrap(0..2, "[", "]");
        edits.wrap(0..2, "<", ">");
        edits.wrap(1..2, "{", "}");
        edits.insert(0, "one\ntwo ");
        edits.blank(2..7);
        assert_eq!(edits.apply("ab퀸\ncd"), "one two [<(a){b}>]   \n d");
    }
}
