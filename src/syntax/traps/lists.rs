//! The traps of lists and sets: what is shared, what has no order, and what an index is.

use super::Finder;
use crate::model::trace::CallKind;
use crate::model::trap::{Trap, TrapSite};
use crate::syntax::variables::{Access, Variable};
use crate::syntax::{Construct, Detail, Method, Node};

impl<'s> Finder<'_, 's> {
    /// `answer = board`, `answers.append(board)` or `return board`, within the search.
    pub(super) fn live_list(&self, node: Node<'s>) -> Option<TrapSite> {
        let kept = match (node.construct(), node.detail()) {
            (Construct::Assign(assign), _) if !assign.is_compound => assign.value,
            (Construct::Call(call), _) if matches!(node.method()?, Method::Push | Method::Add) => {
                *call.arguments.first()?
            }
            (_, Some(Detail::Return(value))) => value?,
            _ => return None,
        };
        if !node.facts().shares_lists || !kept.is_path() || !self.setting.is_in_search(node) {
            return None;
        }
        let list = self.setting.list(kept.last_token().text());
        let is_remade = self.nodes.iter().any(|other| *other != node && self.remakes(*other, list));
        Some(self.site(Trap::LiveList { is_remade }, node, kept))
    }

    fn remakes(&self, node: Node<'s>, list: &str) -> bool {
        let is_it = |name: Node<'s>| self.setting.list(name.last_token().text()) == list;
        match (node.construct(), self.setting.call(node)) {
            (Construct::Assign(assign), _) => {
                let is_whole_list = |target: &Node<'s>| target.is_path() && is_it(*target);
                assign.targets.iter().any(is_whole_list) && self.setting.is_in_search(node)
            }
            (Construct::Call(call), Some((CallKind::Recurses, function))) => {
                let mut given = call.arguments.iter().zip(&function.parameters);
                given.any(|(argument, parameter)| is_it(parameter.name) && !argument.is_path())
            }
            _ => false,
        }
    }

    /// `up = down = [False] * n`, or `down = up`.
    pub(super) fn two_names(&self, node: Node<'s>) -> Option<TrapSite> {
        let target = |assignment: Node<'s>| {
            let assign = assignment.as_assign().filter(|assign| !assign.is_compound)?;
            Some((*assign.targets.first()?, assign.value))
        };
        let (name, value) = target(node)?;
        let other = target(value).map_or(value, |(chained, _)| chained);
        let [written, given] = [name, other].map(|path| path.last_token().text());
        let is_shared =
            node.facts().shares_lists && name.is_path() && other.is_path() && written != given;
        let trap = Trap::TwoNames { other: given.to_owned() };
        (is_shared && !self.setting.is_in_search(node)).then(|| self.site(trap, node, name))
    }

    pub(super) fn shallow_copy(&self, node: Node<'s>) -> Option<TrapSite> {
        let original = node.dialect().shallow_copy_of(node).filter(|list| list.is_path())?;
        let holder = node.parent()?;
        let copy = match holder.as_assign() {
            Some(assign) => assign.targets.into_iter().find(|target| target.is_path())?,
            None => {
                let call = holder.parent()?;
                let position =
                    call.as_call()?.arguments.iter().position(|argument| *argument == node)?;
                self.setting.call(call)?.1.parameters.get(position)?.name
            }
        };
        let list = self.setting.list(copy.last_token().text()).to_owned();
        let trigger = node.statement().span();
        Some(TrapSite { list, trigger, ..self.site(Trap::ShallowCopy, node, original) })
    }

    /// A statement outside the search that reads a whole set.
    pub(super) fn set_order(&self, variable: &Variable<'s>) -> Option<TrapSite> {
        if !variable.is_set() {
            return None;
        }
        let is_read_out = |name: &Node<'s>| {
            let mut near = name.lineage().skip(1).take(3);
            let is_other_use = |outer: Node<'s>| {
                self.setting.call(outer).is_some()
                    || outer.method().is_some()
                    || matches!(outer.detail(), Some(Detail::Member { .. }))
            };
            !near.any(is_other_use)
        };
        let reads = variable.uses.iter().filter(|(_, access)| *access == Access::Reads);
        let name = reads.map(|(name, _)| *name).rfind(is_read_out)?;
        let trigger = name.function().map_or(variable.scope.clone(), Node::span);
        Some(TrapSite { trigger, ..self.site(Trap::SetOrder, name, name) })
    }

    /// `queens.remove(col)`, where `col` is what was added to the list.
    pub(super) fn removes_by_index(&self, node: Node<'s>) -> Option<TrapSite> {
        if node.method()? != Method::RemoveAt {
            return None;
        }
        let parts = |node: Node<'s>| {
            let call = node.as_call()?;
            Some((call.receiver?, call.arguments.first()?.text()))
        };
        let (list, index) = parts(node)?;
        let adds_it = |other: &Node<'s>| {
            self.setting.method(*other) == Some(Method::Push)
                && parts(*other).is_some_and(|(to, item)| to.text() == list.text() && item == index)
        };
        self.nodes.iter().any(adds_it).then(|| self.site(Trap::RemovesByIndex, node, list))
    }
}
