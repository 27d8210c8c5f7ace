//! Source code as a tree. It says where to look and where to point, and decides no verdict.
//!
//! A [`Dialect`] reads one language's nodes as the few [`Construct`]s that all languages share, so
//! that everything else here is written once.

mod backtracking;
pub mod cut;
mod dialect;
mod edits;
mod functions;
mod guess;
pub mod lints;
pub mod mutants;
mod node;
mod operator;
pub mod outline;
pub mod probes;
mod repetition;
pub mod rewrites;
pub mod search_parts;
mod setting;
pub mod skeleton;
mod traps;
mod tree;
pub mod uses;
mod variables;
mod vocabulary;

use std::cell::Cell;
use std::collections::HashMap;
use std::ops::{ControlFlow, Range};
use std::time::Duration;

pub use dialect::{
    Assign, Call, Construct, Detail, Dialect, Facts, Function, Loop, Parameter, Shift,
};
pub use edits::Edits;
pub use node::Node;
use operator::Operator;
use tree::{MOST_DEPTH, Tree};
pub use vocabulary::{Method, Vocabulary};

use crate::model::failure::Excess;
use crate::support::{clock, interrupt};

// All this runs outside the sandbox, so it has limits of its own.
const PARSE_SECONDS: u64 = 5;
/// The steps that may be taken over one file's tree: so many for each node, and some to spare.
const STEPS_FOR_A_NODE: usize = 200;
const SPARE_STEPS: usize = 5_000_000;

/// When parsing has to stop: at this time on the thread's CPU clock, or at Ctrl-C.
#[derive(Clone, Copy)]
struct Deadline(Duration);

impl Deadline {
    fn start() -> Self {
        Self(clock::thread_time() + Duration::from_secs(PARSE_SECONDS))
    }

    fn has_passed(self) -> bool {
        clock::thread_time() > self.0 || interrupt::check().is_err()
    }
}

pub struct Syntax<'s> {
    text: &'s str,
    tree: Tree,
    has_error: bool,
    /// Some of the text was left out of the tree.
    has_gaps: bool,
    /// The grammar's number for each field. Its own look-up goes through them all.
    fields: HashMap<String, u16>,
    /// The grammar's name for each kind of node.
    kinds: Vec<String>,
    dialect: &'s dyn Dialect,
    facts: Facts,
    /// Once these are spent, every walk comes back empty, so no file can make the work quadratic.
    steps_left: Cell<usize>,
}

impl<'s> Syntax<'s> {
    /// Parses `text`, errors and all.
    pub fn parse(text: &'s str, dialect: &'s dyn Dialect) -> Result<Self, Excess> {
        let deadline = Deadline::start();
        let as_written = Self::parse_as(text, text.as_bytes(), dialect, deadline)?;
        match dialect.respell(&as_written) {
            Some(spelling) => Self::parse_as(text, &spelling, dialect, deadline),
            None => Ok(as_written),
        }
    }

    /// The same, for a text whose `cells` are run one by one. A cell with an error is left out,
    /// since the parser would take its neighbours for a part of it.
    pub fn parse_cells(
        text: &'s str,
        cells: &[Range<usize>],
        dialect: &'s dyn Dialect,
    ) -> Result<Self, Excess> {
        let whole = Self::parse(text, dialect)?;
        if !whole.has_error || cells.len() < 2 {
            return Ok(whole);
        }
        let deadline = Deadline::start();
        let mut broken = Edits::default();
        for cell in cells {
            let code = &text[cell.clone()];
            if deadline.has_passed() {
                return Err(Excess::Seconds(PARSE_SECONDS));
            }
            if Self::parse_as(code, code.as_bytes(), dialect, deadline)?.has_error {
                broken.blank(cell.clone());
            }
        }
        let rest = Self::parse_as(text, broken.apply(text).as_bytes(), dialect, deadline)?;
        Ok(Self { has_gaps: true, ..rest })
    }

    fn parse_as(
        text: &'s str,
        spelling: &[u8],
        dialect: &'s dyn Dialect,
        deadline: Deadline,
    ) -> Result<Self, Excess> {
        let (grammar, mut parser) = (dialect.grammar(), tree_sitter::Parser::new());
        let mut in_time = |_: &tree_sitter::ParseState| {
            if deadline.has_passed() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let options = tree_sitter::ParseOptions::new().progress_callback(&mut in_time);
        let mut read = |offset: usize, _| spelling.get(offset..).unwrap_or_default();
        let parsed = parser.set_language(&grammar).ok();
        let parsed =
            parsed.and_then(|()| parser.parse_with_options(&mut read, None, Some(options)));
        let parsed = parsed.ok_or(Excess::Seconds(PARSE_SECONDS))?;

        let tree = Tree::copy(&parsed).ok_or(Excess::Depth(MOST_DEPTH))?;
        let kind = |id| grammar.node_kind_for_id(id as u16).unwrap_or_default().to_owned();
        let field = |id| Some((grammar.field_name_for_id(id)?.to_owned(), id));
        Ok(Self {
            text,
            has_error: parsed.root_node().has_error(),
            has_gaps: false,
            kinds: (0..grammar.node_kind_count()).map(kind).collect(),
            steps_left: Cell::new(SPARE_STEPS + STEPS_FOR_A_NODE * tree.0.len()),
            tree,
            fields: (1..=grammar.field_count() as u16).filter_map(field).collect(),
            facts: dialect.facts(),
            dialect,
        })
    }

    /// Takes some steps. False once there are none left.
    pub fn spend(&self, steps: usize) -> bool {
        self.steps_left.set(self.steps_left().saturating_sub(steps));
        self.steps_left() > 0
    }

    pub fn steps_left(&self) -> usize {
        self.steps_left.get()
    }

    /// Fails if the steps ran out. What has been read from the tree is then incomplete.
    pub fn was_read_whole(&self) -> Result<(), Excess> {
        if self.steps_left() > 0 { Ok(()) } else { Err(Excess::Steps) }
    }

    pub fn text(&self) -> &'s str {
        self.text
    }

    pub fn root(&self) -> Node<'_> {
        Node::new(0, self)
    }

    pub fn has_error(&self) -> bool {
        self.has_error
    }

    /// The file's tokens, without its comments and its imports.
    pub fn code_words(&self) -> Vec<&str> {
        self.root().tokens().into_iter().map(Node::text).collect()
    }

    /// The innermost node that holds the byte at `offset`.
    pub fn at(&self, offset: usize) -> Option<Node<'_>> {
        (offset < self.text.len() && self.spend(1)).then(|| Node::new(self.tree.at(offset), self))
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
        let mut around = self.at(offset).into_iter().flat_map(Node::lineage);
        around.any(|node| matches!(node.construct(), Construct::Quoted))
    }
}
