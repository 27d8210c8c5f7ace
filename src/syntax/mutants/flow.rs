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
    let mut between = statement.lineage().take_while(|inner| *inner != outer);
    (outer.is_statement() && !is_callable(outer) && !between.any(is_callable)).then_some(outer)
}

/// Whether its body runs apart from the code round it.
fn is_callable(node: Node) -> bool {
    node.is_function() || node.is_closure()
}

/// The statements of its block, itself among them.
pub fn siblings(statement: Node) -> Vec<Node> {
    let block = statement.parent().filter(|outer| outer.is_block());
    block.map_or(vec![statement], Node::children)
}

/// Those of them that come before it.
pub fn preceding(statement: Node) -> impl Iterator<Item = Node> {
    siblings(statement).into_iter().take_while(move |other| *other != statement)
}

/// Those of them that come after it.
pub fn following(statement: Node) -> impl Iterator<Item = Node> {
    siblings(statement).into_iter().skip_while(move |other| *other != statement).skip(1)
}

pub fn is_in_loop(node: Node) -> bool {
    node.lineage().skip(1).take_while(|outer| !is_callable(*outer)).any(Node::is_loop)
}

/// Whether nothing of its function can come after it, so that it may be what gives the value.
pub fn is_final(statement: Node) -> bool {
    let mut round = std::iter::successors(Some(statement), |inner| holder(*inner));
    !is_in_loop(statement) && round.all(|inner| siblings(inner).last() == Some(&inner))
}

/// Whether a statement can be put after this one.
pub fn has_room_after(statement: Node) -> bool {
    let needs_value = |function: Node| {
        function.as_function().is_some_and(|read| read.returns_value)
            && !function.dialect().may_fall_off(function)
    };
    let is_tail = is_final(statement) && statement.function().is_some_and(needs_value);
    statement.is_statement() && !is_tail && !action(statement).is_some_and(is_jump)
}
