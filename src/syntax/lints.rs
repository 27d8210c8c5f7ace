//! Faults that show in the syntax alone, and of which only some compilers warn.

use super::{Node, Syntax};
use crate::model::warning::Warning;

pub fn all(syntax: &Syntax) -> Vec<Warning> {
    let nodes = syntax.root().descendants().into_iter();
    nodes
        .flat_map(|node| [empty_body, self_assignment, falls_through].map(|lint| lint(node)))
        .flatten()
        .collect()
}

/// As in `if (safe(row, col));`.
fn empty_body(node: Node) -> Option<Warning> {
    let (body, key) = match node.kind() {
        "if_statement" if node.field("alternative").is_none() => {
            (node.field("consequence")?, "warning.empty-if")
        }
        "do_statement" => return None,
        _ if node.is_loop() => (node.field("body")?, "warning.empty-loop"),
        _ => return None,
    };
    // A loop may do all its work in its head.
    let is_slip = body.text() == ";" && (!node.is_loop() || seems_to_have_a_body(node));
    is_slip.then(|| Warning { at: node.quote(), key })
}

/// Whether the statement after a loop is a block, or is indented further than the loop.
fn seems_to_have_a_body(looped: Node) -> bool {
    let siblings = looped.parent().map(Node::children).unwrap_or_default();
    let next = siblings.into_iter().find(|sibling| sibling.span().start >= looped.span().end);
    let column = |node: Node| node.quote().place.columns.start;
    next.is_some_and(|next| {
        next.is_block() || (next.line() > looped.line() && column(next) > column(looped))
    })
}

/// As in `n = n`.
fn self_assignment(node: Node) -> Option<Warning> {
    if !["assignment_expression", "assignment"].contains(&node.kind())
        || node.as_assign()?.is_compound
    {
        return None;
    }
    let is_same = node.field("left")?.text() == node.field("right")?.text();
    is_same.then(|| Warning { at: node.quote(), key: "warning.self-assignment" })
}

/// A `case` that does something and has no `break`, before another.
fn falls_through(node: Node) -> Option<Warning> {
    if !["case_statement", "switch_block_statement_group"].contains(&node.kind()) {
        return None;
    }
    let last = node.children().pop().filter(|last| last.kind() == "expression_statement")?;
    let has_next = node.parent()?.children().last() != Some(&node);
    has_next.then(|| Warning { at: last.quote(), key: "warning.falls-through" })
}
