//! Source code as a tree. It says where to look and where to point, and decides no verdict.
//!
//! A [`Dialect`] reads one language's nodes as the few [`Construct`]s that all languages share, so
//! that everything else here is written once.

mod dialect;
mod edits;
mod functions;
mod node;
pub mod outline;
pub mod probes;
pub mod skeleton;

use std::ops::{ControlFlow, Range};
use std::time::{Duration, Instant};

pub use dialect::{Assign, Call, Construct, Detail, Dialect, Function, Loop, Parameter, Shift};
pub use edits::Edits;
pub use node::Node;

/// The parser runs outside the sandbox, so it is given no longer than this.
pub const PARSE_SECONDS: u64 = 5;

pub struct Syntax<'s> {
    text: &'s str,
    tree: tree_sitter::Tree,
    dialect: &'s dyn Dialect,
}

impl<'s> Syntax<'s> {
    /// Parses `text`, errors and all. `None` if that takes too long.
    pub fn parse(text: &'s str, dialect: &'s dyn Dialect) -> Option<Self> {
        let as_written = Self::parse_as(text, text.as_bytes(), dialect)?;
        match dialect.respell(&as_written) {
            Some(spelling) => Self::parse_as(text, &spelling, dialect),
            None => Some(as_written),
        }
    }

    fn parse_as(text: &'s str, spelling: &[u8], dialect: &'s dyn Dialect) -> Option<Self> {
        let mut parser = tree_sitter::Parser::new();
        parser.set_language(&dialect.grammar()).ok()?;
        let deadline = Instant::now() + Duration::from_secs(PARSE_SECONDS);
        let mut in_time = |_: &tree_sitter::ParseState| {
            if Instant::now() < deadline {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        };
        let options = tree_sitter::ParseOptions::new().progress_callback(&mut in_time);
        let mut read = |offset: usize, _| spelling.get(offset..).unwrap_or_default();
        let tree = parser.parse_with_options(&mut read, None, Some(options))?;
        Some(Self { text, tree, dialect })
    }

    pub fn text(&self) -> &'s str {
        self.text
    }

    pub fn root(&self) -> Node<'_> {
        Node::new(self.tree.root_node(), self)
    }

    pub fn has_error(&self) -> bool {
        self.tree.root_node().has_error()
    }

    /// The file's tokens, without its comments and its imports.
    pub fn code_words(&self) -> Vec<&str> {
        self.root().tokens().into_iter().map(Node::text).collect()
    }

    /// The innermost node that holds the byte at `offset`.
    pub fn at(&self, offset: usize) -> Option<Node<'_>> {
        let raw = self.tree.root_node().descendant_for_byte_range(offset, offset + 1)?;
        Some(Node::new(raw, self))
    }

    /// Where `word` stands as a whole word, in or out of the tree's errors and the file's macros.
    pub fn words(&self, word: &str) -> impl Iterator<Item = Range<usize>> {
        let is_letter = |c: char| c.is_alphanumeric() || c == '_';
        let found = self.text.match_indices(word).map(|(at, word)| at..at + word.len());
        found.filter(move |span| {
            !self.text[..span.start].ends_with(is_letter)
                && !self.text[span.end..].starts_with(is_letter)
        })
    }

    /// Whether the byte at `offset` lies in a string or a comment.
    pub fn is_quoted(&self, offset: usize) -> bool {
        let around = self.at(offset).map(Node::lineage).unwrap_or_default();
        around.iter().any(|node| matches!(node.construct(), Construct::Quoted))
    }
}
