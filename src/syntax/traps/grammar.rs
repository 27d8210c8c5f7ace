//! The traps of what is left unwritten: a `return`, a result, or a type.

use super::Finder;
use crate::model::trap::{Trap, TrapSite};
use crate::syntax::{Construct, Detail, Method, Node};

impl<'s> Finder<'_, 's> {
    pub(super) fn falls_off(&self, node: Node<'s>) -> Option<TrapSite> {
        let function = node.as_function()?;
        let ends = function.body.children().pop()?;
        let gives = matches!(ends.detail(), Some(Detail::Return(_)));
        let site = || self.site(Trap::FallsOff, function.name, function.name);
        (!gives && node.dialect().may_fall_off(node))
            .then(|| TrapSite { trigger: node.span(), ..site() })
    }

    /// `queens = queens.append(col)`, or the same call as an argument.
    pub(super) fn no_result(&self, node: Node<'s>) -> Option<TrapSite> {
        let call = node.as_call()?;
        let takes_it = |outer: Node| match outer.construct() {
            Construct::Assign(assign) => assign.value == node,
            Construct::Call(outer) => outer.arguments.contains(&node),
            _ => false,
        };
        let is_used = node.lineage().skip(1).take(2).any(takes_it);
        let list = call.receiver?;
        if !is_used || !node.dialect().gives_none(self.setting.method(node)?) {
            return None;
        }
        let (name, trigger) = (list.text().to_owned(), node.statement().span());
        Some(TrapSite { name, trigger, ..self.site(Trap::NoResult, node, list) })
    }

    /// `def solve(board):`
    pub(super) fn takes_list(&self, node: Node<'s>) -> Option<TrapSite> {
        let function = node.as_function()?;
        let first = function.parameters.first()?.name;
        let is_as_list = |name: &Node| {
            let is_measured =
                name.lineage().take(3).any(|outer| outer.method() == Some(Method::Length));
            let indexed = name.parent().and_then(Node::detail);
            is_measured || matches!(indexed, Some(Detail::Index { list, .. }) if list == *name)
        };
        let names = self.setting.variables.named(first)?.uses.iter().map(|(name, _)| *name);
        let uses = Vec::from_iter(names.filter(is_as_list).map(Node::line));
        let function = function.name.text().to_owned();
        (!uses.is_empty()).then(|| self.site(Trap::TakesList { function, uses }, first, first))
    }
}
