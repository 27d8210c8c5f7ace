//! The numbers that the code writes just before a probe, or passes there. A piece whose meaning is
//! the author's is two of them.

use std::collections::HashSet;

use super::candidates::statements_before;
use super::traits::indexing;
use crate::syntax::repetition::surroundings;
use crate::syntax::{Construct, Detail, Method, Node};

/// The names that a file uses as lists, and that are so no numbers.
pub struct Lists<'s>(HashSet<&'s str>);

impl<'s> Lists<'s> {
    pub fn of(root: Node<'s>) -> Self {
        let list = |node: Node<'s>| match node.construct() {
            Construct::Call(call) if node.method().is_some() => call.receiver,
            _ => indexing(node).map(|(list, _)| list),
        };
        Self(root.descendants().into_iter().filter_map(list).map(Node::text).collect())
    }

    /// What is given to the call or the push that `expression` is.
    pub fn passed(&self, expression: Node<'s>) -> Vec<Node<'s>> {
        expression.as_call().map(|call| self.terms(&call.arguments)).unwrap_or_default()
    }

    /// The indices and the values of the writes that always come before `expression`, within the
    /// same turn of its loop, and that nothing has changed since.
    pub fn written(&self, expression: Node<'s>) -> Vec<Node<'s>> {
        let (mut found, mut assigned) = (Vec::new(), HashSet::new());
        let in_turn = surroundings(expression)
            .take_while(|(_, outer)| !outer.is_loop() && !outer.is_closure());
        let in_blocks = in_turn.filter(|(_, outer)| outer.is_block());
        for statement in in_blocks.flat_map(|(inner, _)| statements_before(inner)) {
            let paths = statement.targets().filter(|target| target.is_path());
            assigned.extend(paths.map(|path| path.last_token().text()));
            let is_changed = |name: Node| name.is_name() && assigned.contains(name.text());
            let terms = self.terms(&stored(statement));
            found.splice(0..0, terms.into_iter().filter(|term| !term.has(is_changed)));
        }
        found
    }

    /// The expressions that may be numbers: each whole one, and then the parts of those.
    fn terms(&self, expressions: &[Node<'s>]) -> Vec<Node<'s>> {
        let reached = expressions
            .iter()
            .flat_map(|expression| expression.reach(|node| is_open(node) && !is_term(node)));
        let mut wholes = Vec::from_iter(reached.filter(|node| is_term(*node)));
        let splits = |node: Node| node.binary().is_some() || node.is_bracketed();
        let mut parts = Vec::from_iter(wholes.iter().flat_map(|whole| whole.reach(splits)));
        parts.retain(|part| !part.is_literal() && part.binary().is_none() && is_term(*part));
        wholes.extend(parts);
        // Neither a list, nor one with more joined on.
        let is_list = |node: Node| self.0.contains(node.text());
        wholes
            .retain(|term| !is_list(*term) && !term.binary().is_some_and(|sum| is_list(sum.left)));
        wholes
    }
}

/// What a plain statement puts into a list: the indices, and then the value.
fn stored(statement: Node) -> Vec<Node> {
    let action = match statement.children().first() {
        Some(&action) if statement.kind() == "expression_statement" => action,
        _ => return Vec::new(),
    };
    match action.construct() {
        Construct::Call(call)
            if matches!(action.method(), Some(Method::Push | Method::Add | Method::Put)) =>
        {
            call.arguments
        }
        Construct::Assign(assign) => {
            let mut indices = Vec::new();
            for &target in &assign.targets {
                let levels = std::iter::successors(indexing(target), |(list, _)| indexing(*list));
                indices.extend(Vec::from_iter(levels.map(|(_, index)| index)).into_iter().rev());
            }
            if !indices.is_empty() {
                indices.push(assign.value);
            }
            indices
        }
        _ => Vec::new(),
    }
}

/// Whether each of its parts is always worked out, and is a value.
fn is_open(node: Node) -> bool {
    let is_guarded = ["conditional", "ternary", "range", "slice", "keyword"]
        .iter()
        .any(|word| node.kind().contains(word));
    let is_plain = matches!(node.construct(), Construct::Other)
        && !matches!(node.detail(), Some(Detail::Logic(_)));
    is_plain && !is_guarded && !node.is_macro() && node.member().is_none()
}

/// Whether it is arithmetic on names and items, which has no effect, on one line.
fn is_term(node: Node) -> bool {
    let is_number_like = |part: Node| {
        let is_arithmetic = part.binary().is_some()
            && !matches!(part.detail(), Some(Detail::Logic(_) | Detail::Comparison));
        part.is_path()
            || part.integer().is_some()
            || indexing(part).is_some()
            || is_arithmetic
            || part.is_bracketed()
    };
    let is_inert = |part: Node| {
        let is_read = part.is_path() || indexing(part).is_some() || is_open(part);
        is_read && !["list", "tuple", "set", "array_expression"].contains(&part.kind())
    };
    is_number_like(node)
        && !node.text().contains('\n')
        && node.descendants().into_iter().all(is_inert)
}
