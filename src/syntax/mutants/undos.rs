//! Mutants that add the undo of a mark, or the mark of an undo.

use super::flow::{action, following, is_in_loop, siblings};
use super::{Change, Genre, Maker, Phrase, Slot};
use crate::syntax::{Construct, Detail, Method, Node, Operator};

impl<'s> Maker<'_, 's> {
    /// The undo of a mark that is made before the recursive call, or the mark of an undo after it.
    pub(super) fn counterpart(&mut self, statement: Node<'s>) {
        let Some(call) = self.recursion_beside(statement) else { return };
        let Some(code) = self.opposite(statement) else { return };
        let slot =
            if statement.span().start < call.span().start { Slot::After } else { Slot::Before };
        let site = if slot == Slot::After { self.end_of_call(call) } else { call };
        if is_in_loop(statement) && self.fits(statement, slot, site) {
            self.add(Genre::Added, statement, slot, site, code);
        }
    }

    /// The undos of all the marks before a recursive call, at once.
    pub(super) fn all_undos(&mut self, call: Node<'s>) {
        let site = self.end_of_call(call);
        let subject = |statement: Node<'s>| statement.names().first().map(|name| name.text());
        let is_undone = |name| following(call).any(|later| subject(later) == Some(name));
        let (mut lines, mut changes) = (Vec::new(), Vec::new());
        for mark in siblings(call).into_iter().take_while(|statement| *statement != call) {
            if self.recursion_beside(mark) == Some(call)
                && !subject(mark).is_some_and(is_undone)
                && self.fits(mark, Slot::After, site)
                && !only_counts(mark)
                && let Some(code) = self.opposite(mark)
            {
                lines.push(mark.line());
                changes.push(Change { site, slot: Slot::After, code });
            }
        }
        // A single undo is a mutant already.
        if changes.len() > 1 {
            // It counts for each of the lines, so that the one that the trace suspects is proved.
            for line in lines {
                self.add_changes(Genre::Added, line, changes.clone());
            }
        }
    }

    /// The call's statement, or the `if` after it that acts on its result.
    fn end_of_call(&self, call: Node<'s>) -> Node<'s> {
        match following(call).next() {
            Some(next) if !next.body().is_empty() && call.body().is_empty() => next,
            _ => call,
        }
    }

    /// The statement that takes this one back.
    fn opposite(&self, statement: Node<'s>) -> Option<String> {
        let action = action(statement)?;
        let flipped = |value: Node| match (self.truth(value), value.integer()) {
            (Some(truth), _) => Some(self.say(Phrase::Truth(!truth))),
            (_, Some(number @ (0 | 1))) => Some((1 - number).to_string()),
            _ => None,
        };
        let call = match action.construct() {
            Construct::Call(call) => call,
            Construct::Assign(assign) if assign.is_compound => {
                let opposite = match action.updating_operator()? {
                    Operator::Add => "-=",
                    Operator::Subtract => "+=",
                    Operator::BitOr | Operator::BitXor => "^=",
                    _ => return None,
                };
                if assign.value != action
                    && let Some(sign) = action.field("operator")
                {
                    return Some(self.reworded(statement, &[(sign, opposite)]));
                }
                let counter = assign.targets.first()?.text();
                return Some(self.say(Phrase::Statement(&format!("{counter} {opposite} 1"))));
            }
            Construct::Assign(_) => {
                let value = action.descendants().pop().filter(|last| last.is_value())?;
                return Some(self.reworded(statement, &[(value, &flipped(value)?)]));
            }
            _ => return None,
        };
        let (Some(list), Some(method)) = (call.receiver, self.setting.method(action)) else {
            // A helper that marks with `true` may unmark with `false`.
            let last = *call.arguments.last()?;
            return Some(self.reworded(statement, &[(last, &flipped(last)?)]));
        };
        let (set, key) = (list.text(), call.arguments.first().map(|key| key.text()));
        let undo = match method {
            Method::Push => Phrase::Pop { list: set },
            Method::Add | Method::Put if call.arguments.len() == 1 => {
                Phrase::Remove { set, key: key? }
            }
            Method::Remove => Phrase::Add { set, key: key? },
            _ => return None,
        };
        Some(self.say(Phrase::Statement(&self.say(undo))))
    }
}

/// Whether it moves a plain counter by one, and so marks no square.
fn only_counts(statement: Node) -> bool {
    let Some(assign) = action(statement).and_then(Node::as_assign) else { return false };
    let target = assign.targets.first().and_then(|target| target.detail());
    assign.shift.is_some()
        && !matches!(target, Some(Detail::Index { index, .. }) if !index.is_literal())
}
