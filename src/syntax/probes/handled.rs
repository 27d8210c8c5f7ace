//! The numbers that the code writes just before a probe, or passes there. A piece whose meaning is
//! the author's is two of them.

use std::collections::HashSet;

use super::candidates::{LOOK_BACK, surroundings};
use super::traits::indexing;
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
        let Construct::Call(call) = expression.construct() else { return Vec::new() };
        self.terms(&call.arguments)
    }

    /// The indices and the values of the writes that always come before `expression`, within the
    /// same turn of its loop, and that nothing has changed since.
    pub fn written(&self, expression: Node<'s>) -> Vec<Node<'s>> {
        let (mut found, mut assigned) = (Vec::new(), HashSet::new());
        let in_turn = |(_, outer): &(Node, Node)| {
            !matches!(outer.construct(), Construct::Loop(_) | Construct::Closure { .. })
        };
        for (inner, outer) in surroundings(expression).take_while(in_turn) {
            if !matches!(outer.construct(), Construct::Block) {
                continue;
            }
            let earlier = outer.children().into_iter().rev().skip_while(|own| *own != inner);
            for statement in earlier.skip(1).take(LOOK_BACK) {
                assigned.extend(assigned_names(statement));
                let is_unchanged =
                    |term: &Node| !term.names().iter().any(|own| assigned.contains(own.text()));
                let own = self.terms(&stored(statement)).into_iter().filter(is_unchanged);
                found.splice(0..0, own);
            }
        }
        found
    }

    /// The expressions that may be numbers: each whole one, and then the parts of those.
    fn terms(&self, expressions: &[Node<'s>]) -> Vec<Node<'s>> {
        let (mut wholes, mut parts) = (Vec::new(), Vec::new());
        for expression in expressions {
            for whole in expression.reach(|node| is_open(node) && !is_term(node)) {
                if is_term(whole) {
                    wholes.push(whole);
                    parts
                        .extend(whole.reach(|node| node.binary().is_some() || node.is_bracketed()));
                }
            }
        }
        parts.retain(|part| !part.is_literal() && part.binary().is_none() && is_term(*part));
        wholes.extend(parts);
        wholes.retain(|term| !self.0.contains(term.text()) && !self.is_joined_list(*term));
        wholes
    }

    fn is_joined_list(&self, term: Node) -> bool {
        term.binary().is_some_and(|own| self.0.contains(own.left.text()))
    }
}

/// What a plain statement puts into a list: the indices, and then the value.
fn stored(statement: Node) -> Vec<Node> {
    let is_wrapper = statement.kind() == "expression_statement";
    let Some(action) = statement.children().first().copied().filter(|_| is_wrapper) else {
        return Vec::new();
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

fn assigned_names(statement: Node<'_>) -> Vec<&str> {
    let mut names = Vec::new();
    for part in statement.descendants() {
        if let Construct::Assign(assign) = part.construct() {
            names.extend(
                assign
                    .targets
                    .iter()
                    .filter(|own| own.is_path())
                    .map(|own| own.last_token().text()),
            );
        }
    }
    names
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
