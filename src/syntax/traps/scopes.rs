//! The traps of variables: whose they are, and who sees a change to them.

use super::Finder;
use crate::model::trace::CallKind;
use crate::model::trap::{Trap, TrapSite};
use crate::syntax::variables::{self, Access, Variable};
use crate::syntax::{Construct, Detail, Method, Node, repetition};

impl<'s> Finder<'_, 's> {
    /// A call that hands over a variable, and then reads it as if the callee had changed it.
    pub(super) fn by_value(&self, node: Node<'s>) -> Option<TrapSite> {
        let ((kind, function), call) = (self.setting.call(node)?, node.as_call()?);
        let variables = &self.setting.variables;
        call.arguments.iter().zip(&function.parameters).find_map(|(&argument, parameter)| {
            let given = variables.of_plain_name(argument)?;
            let name = *variables::within(parameter.name).first()?;
            let change = self.lost_change(variables.named(name)?, kind)?;
            let is_read_later = |(read, access): &(Node, Access)| {
                *access == Access::Reads
                    && read.span().start > node.span().end
                    && read.function() == node.function()
            };
            if !node.dialect().is_by_value(name) || !given.uses.iter().any(is_read_later) {
                return None;
            }
            // Where a language has references, it is the parameter that has to change.
            let at = if node.facts().shares_lists { argument } else { name.parent()? };
            Some(TrapSite { trigger: change.span(), ..self.site(Trap::ByValue, at, name) })
        })
    }

    /// A change to a parameter whose value never leaves its function.
    fn lost_change(&self, parameter: &Variable<'s>, kind: CallKind) -> Option<Node<'s>> {
        let leaves = |name: Node<'s>| {
            name.lineage().take_while(|outer| self.setting.call(*outer).is_none()).any(|outer| {
                let is_stored = matches!(outer.construct(), Construct::Assign(assign) if assign.value.holds(name));
                is_stored || matches!(outer.detail(), Some(Detail::Return(_) | Detail::Output))
            })
        };
        let is_whole = |name: Node| !name.parent().is_some_and(Node::is_item);
        let is_measured = |name: Node| {
            name.lineage().skip(1).take(2).any(|outer| outer.method() == Some(Method::Length))
        };
        // A parameter that a loop tests is the function's own cursor.
        let steers = |name: Node<'s>| {
            name.lineage().filter_map(|outer| outer.as_loop()?.test).any(|test| test.holds(name))
        };
        let is_put_to_use =
            |name| is_whole(name) && !is_measured(name) && (leaves(name) || steers(name));
        let mut changes = Vec::new();
        for &(name, access) in &parameter.uses {
            let holder = name.lineage().skip(1).take(3).find(|outer| changes_item_of(*outer, name));
            match (access, holder) {
                // A list that is copied for each call is a style. Only the first caller misses it.
                (Access::Reads, Some(change))
                    if !name.facts().shares_lists && kind != CallKind::Recurses =>
                {
                    changes.push(change);
                }
                (Access::Reads, _) if is_put_to_use(name) => return None,
                (Access::Reads, _) => {}
                // A row that a call steps on, and back, is no news for its caller.
                (Access::Updates, _) if kind == CallKind::Recurses => return None,
                _ => changes.push(name.statement()),
            }
        }
        changes.first().copied()
    }

    /// A new variable that is written and never read, or in whose place an outer one goes without.
    pub(super) fn shadows(&self, inner: &Variable<'s>) -> Option<TrapSite> {
        let outer = self.setting.variables.hidden_by(inner)?;
        // A parameter, a loop's variable or a name in a pattern is often reused on purpose.
        let is_plain = match inner.declaration.construct() {
            Construct::Assign(assign) => assign.targets.len() == 1,
            construct => matches!(construct, Construct::Other),
        };
        let is_loops =
            matches!(outer.declaration.construct(), Construct::Loop(_) | Construct::Branch { .. });
        // `let n = n as i32` hands the outer value on.
        let is_handed_on = inner.declaration.as_assign().is_some_and(|assign| {
            assign.value.names().iter().any(|read| read.text() == inner.name.text())
        });
        if inner.is_parameter() || !is_plain || is_loops || (is_handed_on && outer.is_parameter()) {
            return None;
        }
        let is_written =
            |(name, access): &(Node, Access)| *name != outer.name && *access != Access::Reads;
        let starts_empty = match outer.name.parent().and_then(Node::as_assign) {
            Some(assign) => assign.value.is_literal(),
            None => !outer.is_parameter(),
        };
        let outer_is_read = outer.has(Access::Reads);
        let outer_is_written = outer.uses.iter().any(is_written);
        let is_unread = !inner.has(Access::Reads) && outer_is_read;
        let outer_is_unset =
            starts_empty && outer_is_read && !outer_is_written && !self.is_filled(outer);
        let outer_is_unread = outer_is_written && !outer_is_read;
        if !(is_unread || outer_is_unset || outer_is_unread) {
            return None;
        }
        let trigger = inner.name.function().map_or(inner.scope.clone(), Node::span);
        Some(TrapSite { trigger, ..self.site(Trap::Shadows, inner.declaration, inner.name) })
    }

    /// `count = self.count + 1`, where a member of that name was meant.
    pub(super) fn misses_member(&self, node: Node<'s>) -> Option<TrapSite> {
        let assign = node.as_assign().filter(|assign| !assign.is_compound)?;
        let [target] = assign.targets[..] else { return None };
        let variable = self.setting.variables.of_plain_name(target)?;
        let is_namesake = |name: &Node| name.text() == target.text() && variables::is_member(*name);
        let is_idle = |(name, _): &(Node, Access)| *name == target || variables::is_member(*name);
        let is_unused_local = self.setting.variables.is_local(target)
            && !variable.is_parameter()
            && variable.uses.iter().all(is_idle);
        (is_unused_local && self.nodes.iter().any(is_namesake))
            .then(|| self.site(Trap::Shadows, node, target))
    }

    /// Whether a variable is given its value by something else than an assignment.
    fn is_filled(&self, variable: &Variable<'s>) -> bool {
        variable.uses.iter().any(|(name, _)| name.statement().reads_input())
    }

    pub(super) fn shared_loop_variable(&self, node: Node<'s>) -> Option<TrapSite> {
        if !self.setting.chooses(node) {
            return None;
        }
        let variable =
            node.as_loop()?.variables.first().copied().or_else(|| repetition::counter(node))?;
        let variables = &self.setting.variables;
        if variables.named(variable).is_none() || variables.is_local(variable) {
            return None;
        }
        // A field is not shared with a call that is made on another object.
        let is_on_another = |call: &Node| {
            let receiver = call.as_call().and_then(|call| call.receiver);
            node.holds(*call) && receiver.is_some_and(|it| !["this", "self"].contains(&it.text()))
        };
        if self.setting.recursive_calls.iter().any(is_on_another) {
            return None;
        }
        node.function()?;
        let at = node.quote_before(node.field("body")?.span().start);
        Some(TrapSite { at, ..self.site(Trap::SharedLoopVariable, node, variable) })
    }
}

/// Whether `node` writes an item of the list called `name`, or adds one.
fn changes_item_of(node: Node, name: Node) -> bool {
    let is_its = |list: Node| list.tokens().first() == Some(&name);
    match node.construct() {
        Construct::Assign(assign) => assign.targets.into_iter().any(is_its),
        Construct::Call(call) => {
            node.method() == Some(Method::Push) && call.receiver.is_some_and(is_its)
        }
        _ => false,
    }
}
