//! The traps of what is left unwritten: a `return`, a result, or brackets.

use super::Finder;
use crate::model::trap::{Trap, TrapSite};
use crate::syntax::{Construct, Detail, Node, Operator};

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

    /// `mask & bit == 0` and `0 <= x < n` in C++, or `a == b | c == d` in Python.
    pub(super) fn precedence(&self, node: Node<'s>) -> Option<TrapSite> {
        let compares = |part: &Node| matches!(part.detail(), Some(Detail::Comparison));
        let is_bitwise = |part: &Node| part.operator().is_some_and(Operator::is_bitwise);
        let is_chained = |part: &Node| part.operator().is_some_and(Operator::is_comparison);
        let first = match node.children()[..] {
            [left, right] if is_bitwise(&node) && !compares(&left) => Some(right).filter(compares),
            [left, _] if [node, left].iter().all(is_chained) => Some(left),
            [_, middle, _] if compares(&node) => Some(middle).filter(is_bitwise),
            _ => None,
        }?;
        Some(self.site(Trap::Precedence { part: first.quote().code }, node, node))
    }
}
