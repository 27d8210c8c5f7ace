//! One node of a parsed file. No walk here recurses, since a file can nest without bound.

use std::num::NonZeroU16;
use std::ops::Range;

use super::tree::{Entry, Shape};
use super::{Assign, Call, Construct, Detail, Dialect, Facts, Function, Loop, Syntax};
use crate::model::failure::Place;
use crate::model::quote::Quote;

/// So many bytes of text are copied or compared for one step.
const BYTES_FOR_A_STEP: usize = 64;
/// Text that is only lent costs this many times less, and text that a report keeps as many more.
const TEXT_COST_RATIO: usize = 8;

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

    fn shape(self) -> Shape {
        let shape = self.entry().shape.get().unwrap_or_else(|| match self.construct() {
            Construct::Function(_) => Shape::Function,
            Construct::Closure { .. } => Shape::Closure,
            Construct::Loop(_) => Shape::Loop,
            Construct::Assign(_) => Shape::Assign,
            Construct::Block => Shape::Block,
            Construct::Name => Shape::Name,
            _ => Shape::Other,
        });
        self.entry().shape.set(Some(shape));
        shape
    }

    pub fn as_function(self) -> Option<Function<'s>> {
        if let Construct::Function(function) = self.construct() { Some(function) } else { None }
    }

    pub fn as_call(self) -> Option<Call<'s>> {
        if let Construct::Call(call) = self.construct() { Some(call) } else { None }
    }

    pub fn as_loop(self) -> Option<Loop<'s>> {
        if let Construct::Loop(looped) = self.construct() { Some(looped) } else { None }
    }

    pub fn as_assign(self) -> Option<Assign<'s>> {
        if let Construct::Assign(assign) = self.construct() { Some(assign) } else { None }
    }

    pub fn dialect(self) -> &'s dyn Dialect {
        self.syntax.dialect
    }

    pub fn facts(self) -> &'s Facts {
        &self.syntax.facts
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
        self.syntax.spend((before.len() + code.len() * TEXT_COST_RATIO) / BYTES_FOR_A_STEP);
        let start = before.chars().count() + 1;
        let columns = start..start + code.chars().count();
        Quote { place: Place { line: self.line(), columns, label: None }, code: code.to_owned() }
    }

    pub fn span(self) -> Range<usize> {
        self.entry().span.clone()
    }

    pub fn text(self) -> &'s str {
        let is_read = self.syntax.spend(1 + self.span().len() / BYTES_FOR_A_STEP / TEXT_COST_RATIO);
        if is_read { self.syntax.text.get(self.span()).unwrap_or_default() } else { "" }
    }

    /// Its first line, counted from 1.
    pub fn line(self) -> u32 {
        self.entry().line
    }

    pub fn holds(self, inner: Self) -> bool {
        self.span().start <= inner.span().start && inner.span().end <= self.span().end
    }

    pub fn field(self, name: &str) -> Option<Self> {
        let wanted = NonZeroU16::new(*self.syntax.fields.get(name)?);
        for index in self.entry().children.clone() {
            if !self.syntax.spend(1) {
                break;
            }
            if self.syntax.tree.0[index].field == wanted {
                return Some(Self { index, ..self });
            }
        }
        None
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
        let outer = |inner: &Self| if inner.syntax.spend(1) { inner.parent() } else { None };
        std::iter::successors(Some(self), outer)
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

    /// Those of its descendants that are `wanted`.
    pub fn find_all(self, wanted: impl Fn(Self) -> bool) -> Vec<Self> {
        self.descendants().into_iter().filter(|node| wanted(*node)).collect()
    }

    /// Whether it or any node within it is `wanted`.
    pub fn has(self, wanted: impl Fn(Self) -> bool) -> bool {
        self.descendants().into_iter().any(wanted)
    }

    /// The nodes at which a walk ends that looks only into those that it `enters`.
    pub fn frontier(self, enters: impl Fn(Self) -> bool) -> Vec<Self> {
        self.reach(&enters).into_iter().filter(|node| !enters(*node)).collect()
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

    pub fn is_comment(self) -> bool {
        self.lineage().any(|outer| outer.entry().is_comment)
    }

    pub fn is_name(self) -> bool {
        self.shape() == Shape::Name
    }

    pub fn is_function(self) -> bool {
        self.shape() == Shape::Function
    }

    pub fn is_closure(self) -> bool {
        self.shape() == Shape::Closure
    }

    pub fn is_loop(self) -> bool {
        self.shape() == Shape::Loop
    }

    pub fn is_assignment(self) -> bool {
        self.shape() == Shape::Assign
    }

    pub fn is_block(self) -> bool {
        self.shape() == Shape::Block
    }

    /// Whether it is `list[index]`.
    pub fn is_item(self) -> bool {
        matches!(self.detail(), Some(Detail::Index { .. }))
    }

    /// Whether a probe can go round it.
    pub fn can_be_wrapped(self) -> bool {
        !matches!(self.detail(), Some(Detail::NoValue))
    }

    /// A closure that a method is given runs once for each item. This is that call, and its receiver.
    pub fn as_loop_body(self) -> Option<(Self, Self)> {
        let whole = self.parent()?.parent()?;
        Some((whole, whole.as_call().filter(|call| !call.is_path)?.receiver?))
    }

    pub fn is_macro(self) -> bool {
        self.facts().macro_kinds.contains(&self.kind())
    }

    pub fn reads_input(self) -> bool {
        self.tokens().iter().any(|token| self.facts().input_names.contains(&token.text()))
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
            _ => outer.binary().is_some() || self.facts().value_lists.contains(&outer.kind()),
        }
    }

    pub fn is_top_level(self) -> bool {
        self.parent() == Some(self.syntax.root())
    }

    /// The function that it is written in.
    pub fn function(self) -> Option<Self> {
        self.lineage().find(|outer| outer.is_function())
    }

    /// Whether it stands in a block, or as the whole body of an `if` or of a loop.
    pub fn is_statement(self) -> bool {
        self.parent().is_some_and(Self::is_block)
            || (self.kind().ends_with("_statement") && !self.is_block())
    }

    /// The statement that it is a part of.
    pub fn statement(self) -> Self {
        self.lineage().find(|outer| outer.is_statement()).unwrap_or(self)
    }

    /// For a loop's statement, those of its body. For an `if`, those of its first arm.
    pub fn body(self) -> Vec<Self> {
        let is_compound =
            |node: &Self| node.is_loop() || matches!(node.construct(), Construct::Branch { .. });
        let compound = [self].into_iter().chain(self.children().first().copied()).find(is_compound);
        match compound.and_then(|node| node.field("body").or(node.field("consequence"))) {
            Some(block) if block.is_block() => block.children(),
            Some(single) if single.is_statement() => vec![single],
            _ => Vec::new(),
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
        self.find_all(Self::is_name)
    }

    /// All that the assignments within it write.
    pub fn targets(self) -> impl Iterator<Item = Self> {
        let assignments = self.descendants().into_iter().filter_map(Self::as_assign);
        assignments.flat_map(|assign| assign.targets)
    }

    /// The assignments within it to the target that is spelled `name`.
    pub fn assignments_to(self, name: &str) -> Vec<Self> {
        let writes = |assign: Assign| assign.targets.iter().any(|target| target.text() == name);
        self.find_all(|part| part.as_assign().is_some_and(writes))
    }
}
