//! What Java's variables and library calls mean.

use std::ops::Range;

use super::dialect::JavaSyntax;
use crate::syntax::{Call, Construct, Method, Node, Vocabulary};

impl Vocabulary for JavaSyntax {
    fn method(&self, call: &Call) -> Option<Method> {
        let (name, arguments) = call.spelling();
        let is_last = |index: &Node| {
            index.binary().is_some_and(|binary| binary.left.method() == Some(Method::Length))
        };
        Some(match (name, &arguments[..]) {
            _ if !call.is_method() => return None,
            ("size", []) => Method::Length,
            ("contains" | "containsKey" | "get", _) => Method::Find,
            ("add", [_]) => Method::Add,
            ("add" | "put" | "set", _) => Method::Put,
            ("push" | "addLast" | "offer", [_]) => Method::Push,
            ("pop" | "removeLast" | "pollLast", []) => Method::PopLast,
            ("poll" | "pollFirst" | "removeFirst" | "remove", []) | ("remove", ["0"]) => {
                Method::PopFirst
            }
            ("remove", [_]) if is_last(&call.arguments[0]) => Method::PopLast,
            ("remove", [index]) if index.contains("Integer") => Method::Remove,
            ("remove", _) => Method::RemoveAt,
            ("clear", _) => Method::Shrink,
            ("swap", _) => Method::Swap,
            _ => return None,
        })
    }

    fn declared<'s>(&self, node: Node<'s>) -> Vec<(Node<'s>, Range<usize>)> {
        let outer = || node.parent().map(Node::span).unwrap_or_default();
        let declarators = || {
            let parts = node.children().into_iter();
            let declarators = parts.filter(|part| part.kind() == "variable_declarator");
            declarators.filter_map(|declarator| declarator.field("name")).collect()
        };
        let (names, scope): (Vec<Node>, _) = match (node.kind(), node.construct()) {
            ("local_variable_declaration", _) => (declarators(), node.span().start..outer().end),
            ("field_declaration", _) => (declarators(), outer()),
            ("formal_parameter", _) => {
                let method = node.parent().and_then(Node::parent);
                (Vec::from_iter(node.field("name")), method.map_or(0..0, Node::span))
            }
            ("enhanced_for_statement", Construct::Loop(looped)) => {
                (looped.variables, node.field("body").map_or(0..0, Node::span))
            }
            (_, Construct::Closure { variables, .. }) => (variables, node.span()),
            _ => return Vec::new(),
        };
        names.into_iter().map(|name| (name, scope.clone())).collect()
    }

    fn is_declared_number(&self, name: Node) -> bool {
        let is_array = name.parent().is_some_and(|outer| outer.field("dimensions").is_some());
        let kind = name.lineage().skip(1).take(2).find_map(|outer| outer.field("type"));
        !is_array && kind.is_some_and(|kind| ["int", "long"].contains(&kind.text()))
    }

    fn shallow_copy_of<'s>(&self, value: Node<'s>) -> Option<Node<'s>> {
        let call = value.as_call()?;
        match call.name.text() {
            "clone" => call.receiver,
            "copyOf" => call.arguments.first().copied(),
            _ => None,
        }
    }
}
