//! What Python's variables and library calls mean.

use std::ops::Range;

use super::dialect::{PythonSyntax, statements_in};
use crate::syntax::{Call, Construct, Method, Node, Vocabulary};

impl Vocabulary for PythonSyntax {
    fn method(&self, call: &Call) -> Option<Method> {
        let (name, arguments) = call.spelling();
        Some(match (name, &arguments[..]) {
            ("len", [_]) => Method::Length,
            _ if !call.is_method() => return None,
            ("count" | "get", _) => Method::Find,
            ("add", [_]) => Method::Add,
            ("insert", _) => Method::Put,
            ("remove" | "discard", _) => Method::Remove,
            ("append", [_]) => Method::Push,
            ("pop", [] | ["-1"]) => Method::PopLast,
            ("pop", ["0"]) | ("popleft", []) => Method::PopFirst,
            ("pop", _) => Method::RemoveAt,
            ("clear", []) => Method::Shrink,
            _ => return None,
        })
    }

    /// Any assignment makes a variable of the whole function, unless that says otherwise.
    fn declared<'s>(&self, node: Node<'s>) -> Vec<(Node<'s>, Range<usize>)> {
        let is_statement = node.kind() == "for_statement";
        let (names, opens_scope) = match node.construct() {
            Construct::Function(function) => {
                (function.parameters.iter().map(|parameter| parameter.name).collect(), true)
            }
            Construct::Closure { variables, .. } => (variables, true),
            Construct::Loop(looped) => (looped.variables, !is_statement),
            Construct::Assign(assign) => (assign.targets, false),
            _ => return Vec::new(),
        };
        let scoped = |name: Node<'s>| {
            let scope = if opens_scope { node } else { scope_of(name)? };
            Some((name, scope.span()))
        };
        names.into_iter().filter(|name| name.is_name()).filter_map(scoped).collect()
    }

    fn is_declared_number(&self, name: Node) -> bool {
        let over = name.parent().and_then(|looped| looped.field("right"));
        over.and_then(Node::as_call).is_some_and(|call| call.name.text() == "range")
    }

    fn gives_none(&self, method: Method) -> bool {
        matches!(method, Method::Push | Method::Add | Method::Put | Method::Remove)
    }

    fn may_fall_off(&self, function: Node) -> bool {
        function.kind() == "function_definition" && !function.has(|part| part.kind() == "yield")
    }

    fn shallow_copy_of<'s>(&self, value: Node<'s>) -> Option<Node<'s>> {
        if value.field("subscript").is_some_and(|index| index.text() == ":") {
            return value.field("value");
        }
        let call = value.as_call()?;
        match (call.name.text(), &call.arguments[..]) {
            ("copy", []) => call.receiver,
            ("copy" | "list", [list]) => Some(*list),
            _ => None,
        }
    }
}

/// The function or the file whose variable an assigned name is. `None` for a `nonlocal` one.
fn scope_of(name: Node) -> Option<Node> {
    let file = name.lineage().last();
    let Some(function) = name.function() else { return file };
    // A lambda that has a name holds no statements.
    let statements = function.field("body").map(statements_in).unwrap_or_default();
    let declares = |kind: &str| {
        let notes = statements.iter().filter(|statement| statement.kind() == kind);
        notes.flat_map(|note| note.names()).any(|noted| noted.text() == name.text())
    };
    if declares("global_statement") {
        return file;
    }
    (!declares("nonlocal_statement")).then_some(function)
}
