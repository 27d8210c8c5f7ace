//! Mutants that add a `return`, or a use of what a call returns.

use super::flow::{action, has_room_after, holder, is_in_loop};
use super::{Genre, Maker, Phrase, Slot};
use crate::syntax::{Construct, Detail, Edits, Node};

impl<'s> Maker<'_, 's> {
    /// The ways in which this statement's function may return, going by how it does elsewhere.
    fn returns(&self, statement: Node<'s>) -> Vec<String> {
        let Some(function) = statement.function() else { return Vec::new() };
        let values = self.returned(function);
        let words = if values.iter().any(|value| self.truth(*value).is_some()) {
            [true, false].map(|truth| format!("return {}", self.say(Phrase::Truth(truth)))).into()
        } else if values.is_empty() {
            vec!["return".to_owned()]
        } else if self.gives_count(function) {
            vec!["return 1".to_owned(), "return 0".to_owned()]
        } else {
            Vec::new()
        };
        words.iter().map(|words| self.say(Phrase::Statement(words))).collect()
    }

    fn returned(&self, function: Node<'s>) -> Vec<Node<'s>> {
        let Construct::Function(own) = function.construct() else { return Vec::new() };
        let value = |node: &Node<'s>| match node.detail() {
            Some(Detail::Return(value)) if node.function() == Some(function) => value,
            _ => None,
        };
        self.nodes.iter().filter_map(value).chain(self.writer.tails(&own)).collect()
    }

    fn gives_count(&self, function: Node<'s>) -> bool {
        self.returned(function).iter().any(|value| self.setting.variables.is_number(*value))
    }

    /// Whether it is a recursive call that gives a number.
    pub(super) fn is_count(&self, value: Node<'s>) -> bool {
        self.setting.recurses(value) && value.function().is_some_and(|own| self.gives_count(own))
    }

    /// A `return` at the end of an `if` that comes before the loop.
    pub(super) fn base_case_returns(&mut self, branch: Node<'s>) {
        let is_on_top = holder(branch).is_none() && self.setting.is_in_search(branch);
        let Some(last) = branch.body().pop().filter(|last| is_on_top && !is_in_loop(*last)) else {
            return;
        };
        for code in self.returns(branch).into_iter().filter(|_| has_room_after(last)) {
            self.add(Genre::Added, branch, Slot::After, last, code);
        }
    }

    /// A `return` at the end of a function that can do without one.
    pub(super) fn last_return(&mut self, last: Node<'s>) {
        let Some(function) = last.function().filter(|own| self.writer.may_fall_off(*own)) else {
            return;
        };
        let Construct::Function(own) = function.construct() else { return };
        if own.body.children().last() != Some(&last) || !has_room_after(last) {
            return;
        }
        let added_to = self.totals(last).into_iter().map(|total| format!("return {total}"));
        for code in self.returns(last).into_iter().chain(added_to) {
            self.add(Genre::Added, own.name, Slot::After, last, code);
        }
    }

    /// The variables of its function that start at 0.
    fn totals(&self, statement: Node<'s>) -> Vec<&'s str> {
        let starts_at_zero = |name: Node| matches!(name.parent().map(Node::construct), Some(Construct::Assign(assign)) if assign.value.integer() == Some(0));
        let variables = self
            .setting
            .variables
            .all
            .iter()
            .filter(|own| own.scope.contains(&statement.span().start));
        let own = variables
            .filter(|own| own.name.function() == statement.function() && !is_in_loop(own.name));
        own.filter(|own| starts_at_zero(own.name)).map(|own| own.name.text()).collect()
    }

    /// A recursive call whose result is dropped, or returned whatever it is.
    pub(super) fn result_used(&mut self, statement: Node<'s>) {
        let (Some(action), Some(function)) = (action(statement), statement.function()) else {
            return;
        };
        let says_success = self.returned(function).iter().any(|value| self.truth(*value).is_some());
        let success =
            self.say(Phrase::Statement(&format!("return {}", self.say(Phrase::Truth(true)))));
        let (call, is_dropped) = match action.detail() {
            Some(Detail::Return(Some(value))) if is_in_loop(statement) => (value, false),
            _ => (action, true),
        };
        if !self.setting.recurses(call) {
            return;
        }
        // Some languages have their probe round the whole statement, so that has to be kept.
        let with_call = |words: &str| {
            let mut edits = Edits::default();
            let (before, after) = words.split_once('\0').unwrap_or_default();
            edits.blank(statement.span().start..call.span().start);
            edits.blank(call.span().end..statement.span().end);
            edits.wrap(call.span(), before, after);
            if is_dropped && statement.span() != call.span() {
                edits
                    .and(&self.probes.within(statement.span()))
                    .apply_to(self.syntax.text(), statement.span())
            } else {
                format!("{before}{}{after}", self.copy(call))
            }
        };
        let mut codes = Vec::from_iter(
            says_success.then(|| with_call(&self.say(Phrase::When("\0", &success)))),
        );
        for total in self.totals(statement).into_iter().filter(|_| self.is_count(call)) {
            codes.push(with_call(&self.say(Phrase::Statement(&format!("{total} += \0")))));
        }
        for code in codes {
            self.add(Genre::Rebuilt, statement, Slot::Statement, statement, code);
        }
    }
}
