//! Mutants that add the undo of a mark, or the mark of an undo.

use super::flow::{action, has_room_after, is_in_loop, siblings};
use super::{Change, Genre, Maker, Phrase, Slot};
use crate::syntax::{Construct, Detail, Method, Node, Operator};

impl<'s> Maker<'_, 's> {
    /// The undo of a mark that is made before the recursive call, or the mark of an undo after it.
    pub(super) fn counterpart(&mut self, statement: Node<'s>) {
        let Some((call, code)) = self.recursion_beside(statement).zip(self.opposite(statement))
        else {
            return;
        };
        let slot =
            if statement.span().start < call.span().start { Slot::After } else { Slot::Before };
        let site = if slot == Slot::After { self.end_of_call(call) } else { call };
        if is_in_loop(statement) && self.fits(statement, slot, site) {
            self.add(Genre::Added, statement, slot, site, code);
        }
    }

    /// The undos of all the marks before a recursive call, at once.
    pub(super) fn all_undos(&mut self, call: Node<'s>) {
        let before = siblings(call).into_iter().take_while(|own| *own != call);
        let mut marks =
            Vec::from_iter(before.filter(|own| self.recursion_beside(*own) == Some(call)));
        let site = self.end_of_call(call);
        let subject = |own: &Node<'s>| own.names().first().map(|name| name.text());
        let after = siblings(call).into_iter().skip_while(|own| *own != call).skip(1);
        let undone = Vec::from_iter(after.filter_map(|own| subject(&own)));
        marks.retain(|mark| subject(mark).is_none_or(|name| !undone.contains(&name)));
        let undo = |mark: &Node<'s>| {
            let code = self
                .opposite(*mark)
                .filter(|_| self.fits(*mark, Slot::After, site) && !self.counts(*mark))?;
            Some((mark.line(), Change { site, slot: Slot::After, code }))
        };
        let (lines, changes): (Vec<u32>, Vec<Change>) = marks.iter().filter_map(undo).unzip();
        // It counts for each of the lines, so that the one that the trace suspects is proved.
        for line in lines.into_iter().filter(|_| changes.len() > 1) {
            self.add_changes(Genre::Added, line, changes.clone());
        }
    }

    /// The call's statement, or the `if` after it that acts on its result.
    fn end_of_call(&self, call: Node<'s>) -> Node<'s> {
        let next = siblings(call).into_iter().skip_while(|own| *own != call).nth(1);
        next.filter(|own| !own.body().is_empty() && call.body().is_empty()).unwrap_or(call)
    }

    /// Whether `code` can stand beside `site`.
    pub(super) fn fits(&self, code: Node<'s>, slot: Slot, site: Node<'s>) -> bool {
        // A copy that is made for the call may have been given away.
        let is_turns_own = |name: &Node<'s>| {
            let variable = self.setting.variables.named(*name);
            variable.is_some_and(|own| {
                is_in_loop(own.declaration) && !self.setting.variables.is_number(*name)
            })
        };
        (slot == Slot::Before || has_room_after(site))
            && site.is_statement()
            && self.is_in_scope(code, slot, site)
            && !code.names().first().is_some_and(is_turns_own)
    }

    fn counts(&self, statement: Node<'s>) -> bool {
        matches!(action(statement).map(Node::construct), Some(Construct::Assign(assign))
            if assign.shift.is_some() && !matches!(assign.targets[0].detail(), Some(Detail::Index { index, .. }) if !index.is_literal()))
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
                let sign = action.field("operator").filter(|_| assign.value != action);
                let opposite = match action.updating_operator()? {
                    Operator::Add => "-=",
                    Operator::Subtract => "+=",
                    Operator::BitOr | Operator::BitXor => "^=",
                    _ => return None,
                };
                return Some(match sign {
                    Some(sign) => self.reworded(statement, &[(sign, opposite)]),
                    None => self.say(Phrase::Statement(&format!(
                        "{} {opposite} 1",
                        assign.targets.first()?.text()
                    ))),
                });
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
