//! The parts of a submission: a project's files, or a notebook's cells.
//!
//! They are joined into one text, each after a comment that names it. All that reads or runs a
//! submission counts the lines of that text, and only a report names the part.

use std::ops::Range;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Part {
    /// Its path within the project. For a cell, the file that it writes, if any.
    pub file: String,
    /// What feedback calls the file.
    pub shown: String,
    /// Counted from 1, among all the notebook's cells.
    pub cell: Option<usize>,
    /// The line of the comment.
    pub heading: u32,
    /// The byte at which the comment starts.
    pub start: usize,
}

impl Part {
    /// The part that a line of the joined text is in, and its number there.
    pub fn of(parts: &[Self], line: u32) -> Option<(&Self, u32)> {
        let part = parts[..parts.partition_point(|part| part.heading <= line)].last()?;
        Some((part, (line - part.heading).max(1)))
    }

    /// Each part of `text` with its bytes, from its heading on.
    pub fn spans<'a>(
        parts: &'a [Self],
        text: &str,
    ) -> impl Iterator<Item = (&'a Self, Range<usize>)> + use<'a> {
        let ends = parts.iter().skip(1).map(|next| next.start).chain([text.len()]);
        parts.iter().zip(ends).map(|(part, end)| (part, part.start..end))
    }

    /// The last component of its path.
    pub fn name(&self) -> &str {
        self.file.rsplit('/').next().unwrap_or_default()
    }
}

/// Parts, as they are put one after another.
#[derive(Debug, Default)]
pub struct Joined {
    pub text: String,
    pub parts: Vec<Part>,
    lines: u32,
}

impl Joined {
    /// A text that has no parts.
    pub fn whole(text: String) -> Self {
        Self { text, ..Self::default() }
    }

    /// Adds a text that has parts of its own.
    pub fn append(&mut self, text: &str, parts: &[Part]) {
        let (lines, bytes) = (self.lines, self.text.len());
        let moved = |part: &Part| Part {
            heading: part.heading + lines,
            start: part.start + bytes,
            ..part.clone()
        };
        self.parts.extend(parts.iter().map(moved));
        self.text += text;
        self.lines += text.lines().count() as u32;
    }

    pub fn push(&mut self, part: Part, comment: &str, code: &str) {
        self.parts.push(Part { heading: self.lines + 1, start: self.text.len(), ..part });
        for line in [comment].into_iter().chain(code.lines()) {
            self.text.extend([line, "\n"]);
            self.lines += 1;
        }
    }
}
