//! Where a statement stands in the flow of its function.

use crate::syntax::{Construct, Detail, Node};

/// The assignment, the call or the jump that a simple statement makes.
pub fn action(statement: Node) -> Option<Node> {
    let inner = match statement.detail() {
        Some(Detail::Drop) => *statement.children().first()?,
        Some(Detail::Break | Detail::Continue | Detail::Return(_) | Detail::Shrinks(_)) => {
            return Some(statement);
        }
        _ => return None,
    };
    (is_jump(inner) || matches!(inner.construct(), Construct::Assign(_) | Construct::Call(_)))
        .then_some(inner)
}

pub fn is_jump(node: Node) -> bool {
    matches!(node.detail(), Some(Detail::Break | Detail::Continue | Detail::Return(_)))
}

/// The `if` or the loop whose body the statement is in.
pub fn holder(statement: Node) -> Option<Node> {
    let outer = statement.parent()?.statement();
    let is_own =
        |own: &Node| !matches!(own.construct(), Construct::Function(_) | Construct::Closure { .. });
    let mut between = statement.lineage().take_while(|own| *own != outer);
    (outer.is_statement() && is_own(&outer) && between.all(|own| is_own(&own))).then_some(outer)
}

/// The statements of its block, itself among them.
pub fn siblings(statement: Node) -> Vec<Node> {
    let block = statement.parent().filter(|outer| matches!(outer.construct(), Construct::Block));
    block.map_or(vec![statement], Node::children)
}

pub fn is_in_loop(node: Node) -> bool {
    let is_edge = |outer: &Node| {
        matches!(outer.construct(), Construct::Function(_) | Construct::Closure { .. })
    };
    let mut round = node.lineage().skip(1).take_while(|outer| !is_edge(outer));
    round.any(|outer| matches!(outer.construct(), Construct::Loop(_)))
}

/// Whether nothing of its function can come after it, so that it may be what gives the value.
pub fn is_final(statement: Node) -> bool {
    let mut round = std::iter::successors(Some(statement), |inner| holder(*inner));
    !is_in_loop(statement) && round.all(|own| siblings(own).last() == Some(&own))
}

/// Whether a statement can be put after this one.
pub fn has_room_after(statement: Node) -> bool {
    let gives_value = matches!(statement.function().map(Node::construct), Some(Construct::Function(own)) if own.returns_value);
    let is_tail = gives_value
        && is_final(statement)
        && !statement.function().is_some_and(|own| own.dialect().may_fall_off(own));
    statement.is_statement() && !is_tail && !action(statement).is_some_and(is_jump)
}
