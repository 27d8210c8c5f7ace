//! One node of a parsed file. No walk here recurses, since a file can nest without bound.

use std::ops::Range;

use super::{Construct, Detail, Dialect, Syntax};
use crate::model::closeup::Quote;
use crate::model::failure::Place;

#[derive(Clone, Copy)]
pub struct Node<'s> {
    raw: tree_sitter::Node<'s>,
    syntax: &'s Syntax<'s>,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.raw == other.raw
    }
}

impl<'s> Node<'s> {
    pub(super) fn new(raw: tree_sitter::Node<'s>, syntax: &'s Syntax<'s>) -> Self {
        Self { raw, syntax }
    }

    fn other(self, raw: tree_sitter::Node<'s>) -> Self {
        Self { raw, ..self }
    }

    /// The grammar's name for it. Only a dialect has any use for this.
    pub fn kind(self) -> &'s str {
        self.raw.kind()
    }

    pub fn construct(self) -> Construct<'s> {
        self.syntax.dialect.construct(self).unwrap_or(Construct::Other)
    }

    pub(super) fn dialect(self) -> &'s dyn Dialect {
        self.syntax.dialect
    }

    pub fn detail(self) -> Option<Detail<'s>> {
        self.syntax.dialect.detail(self)
    }

    /// Its first line's worth of text, and where that is.
    pub fn quote(self) -> Quote {
        self.quote_before(self.span().end)
    }

    /// The same, up to the byte at `end`.
    pub fn quote_before(self, end: usize) -> Quote {
        let code =
            self.syntax.text[self.span().start..end].lines().next().unwrap_or_default().trim_end();
        let before = &self.syntax.text[..self.span().start];
        let start = before.rsplit('\n').next().unwrap_or_default().chars().count() + 1;
        let columns = start..start + code.chars().count();
        Quote { place: Place { line: self.line(), columns, label: None }, code: code.to_owned() }
    }

    pub fn span(self) -> Range<usize> {
        self.raw.byte_range()
    }

    pub fn text(self) -> &'s str {
        self.syntax.text.get(self.span()).unwrap_or_default()
    }

    /// Its first line, counted from 1.
    pub fn line(self) -> u32 {
        self.raw.start_position().row as u32 + 1
    }

    pub fn holds(self, inner: Self) -> bool {
        self.span().start <= inner.span().start && inner.span().end <= self.span().end
    }

    pub fn field(self, name: &str) -> Option<Self> {
        self.raw.child_by_field_name(name).map(|raw| self.other(raw))
    }

    /// Its children, without punctuation and comments.
    pub fn children(self) -> Vec<Self> {
        let mut cursor = self.raw.walk();
        let named = self.raw.named_children(&mut cursor).filter(|raw| !raw.is_extra());
        named.map(|raw| self.other(raw)).collect()
    }

    pub fn parent(self) -> Option<Self> {
        self.raw.parent().map(|raw| self.other(raw))
    }

    /// This node and then each that holds it, out to the whole file.
    pub fn lineage(self) -> Vec<Self> {
        let mut lineage = vec![self.syntax.root()];
        while let Some(&outer) = lineage.last().filter(|outer| **outer != self) {
            let Some(inner) = outer.raw.child_with_descendant(self.raw) else { break };
            lineage.push(self.other(inner));
        }
        lineage.reverse();
        lineage
    }

    /// This node and all within it, in the order of the text.
    pub fn descendants(self) -> Vec<Self> {
        self.reach(|_| true)
    }

    /// The same, without looking into a node for which `enters` is false.
    pub fn reach(self, enters: impl Fn(Self) -> bool) -> Vec<Self> {
        let (mut found, mut pending) = (Vec::new(), vec![self]);
        while let Some(node) = pending.pop() {
            found.push(node);
            if enters(node) {
                pending.extend(node.children().into_iter().rev());
            }
        }
        found
    }

    /// The leaves within it, punctuation too, but for those of comments and imports.
    pub fn tokens(self) -> Vec<Self> {
        let (mut found, mut pending) = (Vec::new(), vec![self]);
        while let Some(node) = pending.pop() {
            if node.raw.is_extra() && !node.raw.is_error()
                || matches!(node.construct(), Construct::Import(_))
            {
                continue;
            }
            let children: Vec<_> = node.raw.children(&mut node.raw.walk()).collect();
            found.extend(children.is_empty().then_some(node));
            pending.extend(children.into_iter().rev().map(|raw| self.other(raw)));
        }
        found
    }

    pub fn is_name(self) -> bool {
        matches!(self.construct(), Construct::Name)
    }

    pub fn is_macro(self) -> bool {
        self.dialect().macro_kinds().contains(&self.kind())
    }

    pub fn is_literal(self) -> bool {
        matches!(self.detail(), Some(Detail::Literal))
    }

    /// The names within it.
    pub fn names(self) -> Vec<Self> {
        self.descendants().into_iter().filter(|node| node.is_name()).collect()
    }
}
