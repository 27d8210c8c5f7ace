//! What Rust's variables and library calls mean.

use std::ops::Range;

use super::dialect::{RustSyntax, bound};
use crate::syntax::{Call, Construct, Method, Node, Vocabulary};

impl Vocabulary for RustSyntax {
    fn method(&self, call: &Call) -> Option<Method> {
        let (name, arguments) = call.spelling();
        Some(match (name, &arguments[..]) {
            ("swap", _) => Method::Swap,
            _ if !call.is_method() => return None,
            ("len", []) => Method::Length,
            ("contains" | "contains_key" | "get", _) => Method::Find,
            ("insert", _) => Method::Put,
            ("remove", ["0"]) | ("pop_front", []) => Method::PopFirst,
            ("remove", [key]) if key.starts_with('&') => Method::Remove,
            ("remove" | "swap_remove", _) => Method::RemoveAt,
            ("push" | "push_back", [_]) => Method::Push,
            ("pop" | "pop_back", []) => Method::PopLast,
            ("clear" | "truncate" | "retain", _) => Method::Shrink,
            _ => return None,
        })
    }

    fn declared<'s>(&self, node: Node<'s>) -> Vec<(Node<'s>, Range<usize>)> {
        let outer = || node.parent().map(Node::span).unwrap_or_default();
        let pattern = || node.field("pattern").map(bound).unwrap_or_default();
        let (names, scope) = match (node.kind(), node.construct()) {
            ("let_declaration", _) => (pattern(), node.span().end..outer().end),
            ("parameter", _) => {
                (pattern(), node.parent().and_then(Node::parent).map_or(0..0, Node::span))
            }
            ("static_item" | "const_item", _) => (Vec::from_iter(node.field("name")), outer()),
            (_, Construct::Loop(looped)) => {
                (looped.variables, node.field("body").map_or(0..0, Node::span))
            }
            (_, Construct::Branch { test, variables }) => {
                (variables, test.span().end..node.span().end)
            }
            (_, Construct::Closure { variables, .. }) => (variables, node.span()),
            _ => return Vec::new(),
        };
        names.into_iter().map(|name| (name, scope.clone())).collect()
    }

    fn is_declared_number(&self, name: Node) -> bool {
        let part = |field| name.parent().and_then(|outer| outer.field(field));
        let is_integer =
            |kind: Node| kind.kind() == "primitive_type" && kind.text().starts_with(['i', 'u']);
        let is_range = part("value").is_some_and(|over| over.kind() == "range_expression");
        part("type").is_some_and(is_integer) || (is_range && part("body").is_some())
    }

    fn is_by_value(&self, parameter: Node) -> bool {
        let kind = parameter.parent().and_then(|written| written.field("type"));
        kind.is_some_and(|kind| kind.kind() != "reference_type")
    }
}
