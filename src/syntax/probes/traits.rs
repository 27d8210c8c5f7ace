//! What a trace point says of its code, so that no detector has to read the source.

use crate::model::trace::Change;
use crate::syntax::{Construct, Detail, Node, Operator, variables};

pub fn indexing(node: Node) -> Option<(Node, Node)> {
    let Detail::Index { list, index } = node.detail()? else { return None };
    index.can_be_wrapped().then_some((list, index))
}

pub fn leads_on(test: Node) -> bool {
    let is_branch = |node: &Node| matches!(node.construct(), Construct::Branch { .. });
    let only_tests =
        |node: &Node| is_branch(node) || node.children().first().is_some_and(is_branch);
    let inner = test.statement().body();
    !inner.is_empty() && inner.iter().all(only_tests)
}

pub fn matches_if(test: Node) -> Option<bool> {
    let is_of_constant = test.children().iter().any(|part| part.is_literal());
    match (test.operator(), test.detail()) {
        (Some(Operator::Equal), _) if !is_of_constant => Some(true),
        (Some(Operator::Unequal), _) if !is_of_constant => Some(false),
        (_, Some(Detail::Member { .. })) => Some(test.field("operators")?.kind() == "in"),
        _ => None,
    }
}

/// A literal, with or without brackets round it.
pub fn constant(node: Node<'_>) -> Option<&str> {
    match node.detail()? {
        Detail::Group(inner) if node.is_bracketed() && inner.is_literal() => Some(inner.text()),
        Detail::Literal => Some(node.text()),
        _ => None,
    }
}

pub fn computes(node: Node) -> bool {
    node.has(|part| part.binary().is_some())
}

pub fn change(assignment: Node, target: Node) -> Change {
    let reads_itself = matches!(assignment.construct(), Construct::Assign(assign)
        if assign.is_compound || names(assign.value).iter().any(|name| name == last_name(target).text()));
    match assignment.updating_operator() {
        Some(Operator::Add) => Change::Adds,
        Some(Operator::Subtract) => Change::Subtracts,
        Some(Operator::BitOr) => Change::SetsBits,
        _ if reads_itself => Change::Updates,
        _ => Change::Replaces,
    }
}

pub fn names(node: Node) -> Vec<String> {
    variables::within(node).into_iter().map(|name| name.text().to_owned()).collect()
}

/// The `cols` of `self.cols` and of `*cols`.
pub fn last_name(node: Node) -> Node {
    variables::within(node).pop().unwrap_or(node)
}
