//! What C++'s variables and library calls mean.

use std::ops::Range;

use super::dialect::CppSyntax;
use crate::syntax::{Call, Method, Node, Vocabulary};

/// C has the same.
pub trait CFamily {}

impl CFamily for CppSyntax {}

impl<Language: CFamily> Vocabulary for Language {
    fn method(&self, call: &Call) -> Option<Method> {
        let (name, arguments) = call.spelling();
        Some(match (name, &arguments[..]) {
            ("swap", _) => Method::Swap,
            _ if !call.is_method() => return None,
            ("size", []) => Method::Length,
            ("contains" | "count" | "find" | "test", _) => Method::Find,
            ("insert" | "set", _) => Method::Put,
            ("erase", [_]) => Method::Remove,
            ("push" | "push_back" | "emplace_back", [_]) => Method::Push,
            ("pop" | "pop_back", []) => Method::PopLast,
            ("pop_front", []) => Method::PopFirst,
            ("clear" | "resize" | "erase" | "assign", _) => Method::Shrink,
            _ => return None,
        })
    }

    fn declared<'s>(&self, node: Node<'s>) -> Vec<(Node<'s>, Range<usize>)> {
        let outer = || node.parent().map(Node::span).unwrap_or_default();
        let scope = match node.kind() {
            "declaration" => node.span().start..outer().end,
            "field_declaration" => outer(),
            "for_range_loop" => node.field("body").map_or(0..0, Node::span),
            "parameter_declaration" | "optional_parameter_declaration" => {
                let holders = ["function_definition", "lambda_expression", "declaration"];
                // Those of a prototype are no variables.
                match node.lineage().find(|outer| holders.contains(&outer.kind())) {
                    Some(function) if function.kind() != "declaration" => function.span(),
                    _ => return Vec::new(),
                }
            }
            _ => return Vec::new(),
        };
        let values = ["right", "default_value"].map(|field| node.field(field));
        let declarators = node.children().into_iter().filter(|part| !values.contains(&Some(*part)));
        declarators.filter_map(declared_name).map(|name| (name, scope.clone())).collect()
    }

    fn is_declared_number(&self, name: Node) -> bool {
        let mut round =
            name.lineage().skip(1).skip_while(|outer| outer.kind() == "init_declarator");
        let kind = round.next().and_then(|declaration| declaration.field("type"));
        kind.is_some_and(|kind| kind.text() == "int" || kind.kind() == "sized_type_specifier")
    }

    fn macro_number<'s>(&self, node: Node<'s>) -> Option<(Node<'s>, i64)> {
        if node.kind() != "preproc_def" {
            return None;
        }
        let body = node.field("value")?.text();
        let number = body.split('/').next()?.trim().trim_matches(['(', ')']).parse().ok()?;
        Some((node.field("name")?, number))
    }

    /// A `*`, a `&` or a `[]` would stand between the name and its declaration.
    fn is_by_value(&self, parameter: Node) -> bool {
        parameter.parent().is_some_and(|outer| outer.kind().ends_with("parameter_declaration"))
    }
}

/// The name under any `*`, `&`, `[]` and initialiser.
fn declared_name(declarator: Node) -> Option<Node> {
    let wrappers =
        ["reference_declarator", "init_declarator", "array_declarator", "pointer_declarator"];
    // In a function, `vector<int> board(n)` is a variable, though it reads as a function's head.
    let is_made = declarator.kind() == "function_declarator" && declarator.function().is_some();
    let mut part = if is_made { declarator.field("declarator")? } else { declarator };
    while wrappers.contains(&part.kind()) {
        part = part.field("declarator").or_else(|| part.children().pop())?;
    }
    matches!(part.kind(), "identifier" | "field_identifier").then_some(part)
}
