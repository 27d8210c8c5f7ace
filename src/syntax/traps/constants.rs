//! The numbers that the compiler puts in, and that no probe can see being written.

use std::collections::HashSet;

use super::Finder;
use crate::model::trap::{Trap, TrapSite};
use crate::syntax::{Assign, Construct, Detail, Node};

impl<'s> Finder<'_, 's> {
    /// Those that are compared or handed to a call. One that only sizes an array is no n.
    pub(super) fn named_numbers(&self) -> Vec<TrapSite> {
        let mut used = HashSet::new();
        for node in self.nodes {
            let operands = match (node.construct(), node.detail()) {
                (Construct::Call(call), _) => call.arguments,
                (Construct::Assign(assign), _) => vec![assign.value],
                (_, Some(Detail::Comparison)) => node.names(),
                _ => Vec::new(),
            };
            used.extend(operands.into_iter().filter(|operand| operand.is_name()).map(Node::text));
        }
        let mut sites = Vec::new();
        for &node in self.nodes {
            for (name, value) in numbers(node) {
                if used.contains(name.text())
                    && let Ok(value) = i32::try_from(value)
                {
                    sites.push(self.site(Trap::NamedNumber(value), node, name));
                }
            }
        }
        sites
    }
}

fn numbers<'s>(node: Node<'s>) -> Vec<(Node<'s>, i64)> {
    if !matches!(node.detail(), Some(Detail::Constant)) {
        return Vec::from_iter(node.dialect().macro_number(node));
    }
    let named = |assign: Assign<'s>| Some((*assign.targets.first()?, assign.value.integer()?));
    node.children().into_iter().filter_map(Node::as_assign).filter_map(named).collect()
}
