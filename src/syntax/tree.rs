//! The parser's tree, copied into a list, in which a node's parent is one step away.

use std::cell::Cell;
use std::num::NonZeroU16;
use std::ops::Range;

/// A tree is read outside the sandbox, so it may nest no deeper than this.
pub const MOST_DEPTH: usize = 5000;

/// The root comes first, and each node's children lie side by side.
pub struct Tree(pub Vec<Entry>);

pub struct Entry {
    pub kind: u16,
    /// Which of its parent's fields it is.
    pub field: Option<NonZeroU16>,
    pub span: Range<usize>,
    pub line: u32,
    pub parent: Option<usize>,
    pub children: Range<usize>,
    /// It is neither punctuation nor a comment.
    pub is_part: bool,
    pub is_comment: bool,
    /// Kept once it is known, since to read a function as a construct may walk its whole body.
    pub shape: Cell<Option<Shape>>,
}

/// Which construct a node is, of those that are most asked after.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Function,
    Closure,
    Loop,
    Assign,
    Block,
    Name,
    Other,
}

impl Tree {
    /// `None` if it is nested too deeply.
    pub fn copy(parsed: &tree_sitter::Tree) -> Option<Self> {
        let mut entries = vec![Entry::of(parsed.root_node(), None, None)];
        let mut pending = vec![(parsed.root_node(), 0, 0)];
        let mut cursor = parsed.walk();
        while let Some((node, index, depth)) = pending.pop() {
            if depth > MOST_DEPTH {
                return None;
            }
            let first = entries.len();
            cursor.reset(node);
            let mut has_child = cursor.goto_first_child();
            while has_child {
                pending.push((cursor.node(), entries.len(), depth + 1));
                entries.push(Entry::of(cursor.node(), Some(index), cursor.field_id()));
                has_child = cursor.goto_next_sibling();
            }
            entries[index].children = first..entries.len();
        }
        Some(Self(entries))
    }

    /// The innermost node that holds the byte at `offset`, or else the root.
    pub fn at(&self, offset: usize) -> usize {
        let inner = |outer: &usize| {
            let children = self.0[*outer].children.clone();
            let before = self.0[children.clone()].partition_point(|child| child.span.end <= offset);
            children.clone().nth(before).filter(|child| self.0[*child].span.contains(&offset))
        };
        std::iter::successors(Some(0), inner).last().unwrap_or(0)
    }
}

impl Entry {
    fn of(node: tree_sitter::Node, parent: Option<usize>, field: Option<NonZeroU16>) -> Self {
        Self {
            kind: node.kind_id(),
            field,
            span: node.byte_range(),
            line: node.start_position().row as u32 + 1,
            parent,
            children: 0..0,
            is_part: node.is_named() && !node.is_extra(),
            is_comment: node.is_extra() && !node.is_error(),
            shape: Cell::new(None),
        }
    }
}
