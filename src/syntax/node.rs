//! One node of a parsed file. No walk here recurses, since a file can nest without bound.

use std::ops::Range;

use super::tree::Entry;
use super::{Construct, Detail, Dialect, Syntax};
use crate::model::failure::Place;
use crate::model::quote::Quote;

/// So many bytes of text are copied or compared for one step.
const BYTES_FOR_A_STEP: usize = 64;

#[derive(Clone, Copy)]
pub struct Node<'s> {
    index: usize,
    syntax: &'s Syntax<'s>,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl<'s> Node<'s> {
    pub(super) fn new(index: usize, syntax: &'s Syntax<'s>) -> Self {
        Self { index, syntax }
    }

    fn entry(self) -> &'s Entry {
        &self.syntax.tree.0[self.index]
    }

    /// Its children, with punctuation and comments.
    fn all_children(self) -> impl DoubleEndedIterator<Item = Self> {
        let children = self.entry().children.clone();
        let children = if self.syntax.spend(1 + children.len()) { children } else { 0..0 };
        children.map(move |index| Self { index, ..self })
    }

    /// The grammar's name for it. Only a dialect has any use for this.
    pub fn kind(self) -> &'s str {
        self.syntax.kinds.get(usize::from(self.entry().kind)).map_or("ERROR", String::as_str)
    }

    pub fn construct(self) -> Construct<'s> {
        self.syntax.dialect.construct(self).unwrap_or(Construct::Other)
    }

    pub fn dialect(self) -> &'s dyn Dialect {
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
        let text = if self.syntax.steps_left() > 0 { self.syntax.text } else { "" };
        let part = |span: Range<usize>| text.get(span).unwrap_or_default();
        let code = part(self.span().start..end).lines().next().unwrap_or_default().trim_end();
        let before = part(0..self.span().start).rsplit('\n').next().unwrap_or_default();
        self.syntax.spend((before.len() + code.len() * 8) / BYTES_FOR_A_STEP);
        let start = before.chars().count() + 1;
        let columns = start..start + code.chars().count();
        Quote { place: Place { line: self.line(), columns, label: None }, code: code.to_owned() }
    }

    pub fn span(self) -> Range<usize> {
        self.entry().span.clone()
    }

    pub fn text(self) -> &'s str {
        let is_read = self.syntax.spend(1 + self.span().len() / BYTES_FOR_A_STEP / 8);
        self.syntax.text.get(self.span()).filter(|_| is_read).unwrap_or_default()
    }

    /// Its first line, counted from 1.
    pub fn line(self) -> u32 {
        self.entry().line
    }

    pub fn holds(self, inner: Self) -> bool {
        self.span().start <= inner.span().start && inner.span().end <= self.span().end
    }

    pub fn field(self, name: &str) -> Option<Self> {
        let wanted = self.syntax.grammar.field_id_for_name(name)?;
        let mut children = self.entry().children.clone().take_while(|_| self.syntax.spend(1));
        let index = children.find(|index| self.syntax.tree.0[*index].field == Some(wanted))?;
        Some(Self { index, ..self })
    }

    /// Its children, without punctuation and comments.
    pub fn children(self) -> Vec<Self> {
        self.all_children().filter(|child| child.entry().is_part).collect()
    }

    pub fn parent(self) -> Option<Self> {
        self.entry().parent.map(|index| Self { index, ..self })
    }

    /// This node and then each that holds it, out to the whole file.
    pub fn lineage(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |inner| inner.parent().filter(|_| inner.syntax.spend(1)))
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
            if node.entry().is_comment || matches!(node.construct(), Construct::Import(_)) {
                continue;
            }
            found.extend(node.entry().children.is_empty().then_some(node));
            pending.extend(node.all_children().rev());
        }
        found
    }

    /// The last leaf within it, which no comment is.
    pub fn last_token(self) -> Self {
        let last = |outer: &Self| outer.all_children().rfind(|child| !child.entry().is_comment);
        std::iter::successors(Some(self), last).last().unwrap_or(self)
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

    /// Its value, if it is a whole number in plain digits.
    pub fn integer(self) -> Option<i64> {
        if self.is_literal() { self.text().parse().ok() } else { None }
    }

    pub fn is_bracketed(self) -> bool {
        matches!(self.detail(), Some(Detail::Group(_))) && self.text().starts_with('(')
    }

    /// Whether it is a name, or a field of one.
    pub fn is_path(self) -> bool {
        self.is_name() || self.member().is_some()
    }

    /// The `b` of `a.b`.
    pub fn member(self) -> Option<Self> {
        self.field("attribute").or_else(|| self.field("field"))
    }

    /// Whether it stands where only its value is wanted, so that any like expression could.
    pub fn is_value(self) -> bool {
        let Some(outer) = self.parent() else { return false };
        match (outer.construct(), outer.detail()) {
            (Construct::Assign(assign), _) => assign.value == self,
            (_, Some(Detail::Index { index, .. })) => index == self,
            (_, Some(Detail::Member { key, .. })) => key == self,
            (_, Some(Detail::Group(_) | Detail::Comparison | Detail::Return(_))) => true,
            _ => outer.binary().is_some() || self.dialect().value_lists().contains(&outer.kind()),
        }
    }

    /// The function that it is written in.
    pub fn function(self) -> Option<Self> {
        self.lineage().find(|outer| matches!(outer.construct(), Construct::Function(_)))
    }

    /// Whether it stands in a block, or as the whole body of an `if` or of a loop.
    pub fn is_statement(self) -> bool {
        let in_block =
            self.parent().is_some_and(|outer| matches!(outer.construct(), Construct::Block));
        in_block
            || (self.kind().ends_with("_statement")
                && !matches!(self.construct(), Construct::Block))
    }

    /// The statement that it is a part of.
    pub fn statement(self) -> Self {
        self.lineage().find(|outer| outer.is_statement()).unwrap_or(self)
    }

    /// For a loop's statement, those of its body. For an `if`, those of its first arm.
    pub fn body(self) -> Vec<Self> {
        let is_compound =
            |node: &Self| matches!(node.construct(), Construct::Loop(_) | Construct::Branch { .. });
        let own = [self].into_iter().chain(self.children().into_iter().take(1)).find(is_compound);
        match own.and_then(|own| own.field("body").or(own.field("consequence"))) {
            Some(block) if matches!(block.construct(), Construct::Block) => block.children(),
            single => Vec::from_iter(single.filter(|own| own.is_statement())),
        }
    }

    /// The text before it on its line.
    pub fn before_it(self) -> &'s str {
        let before = self.syntax.text.get(..self.span().start).unwrap_or_default();
        before.rsplit('\n').next().unwrap_or_default()
    }

    pub fn comments(self) -> Vec<Self> {
        let parts = self.descendants().into_iter().flat_map(Self::all_children);
        parts.filter(|part| part.entry().is_comment).collect()
    }

    /// The names within it.
    pub fn names(self) -> Vec<Self> {
        self.descendants().into_iter().filter(|node| node.is_name()).collect()
    }
}
