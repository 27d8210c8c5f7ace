//! Mutants that add a `return`, a base case, or a use of what a call returns.

use super::flow::{action, has_room_after, holder, is_in_loop, is_jump};
use super::{Genre, Maker, Phrase, Slot};
use crate::model::trace::CallKind;
use crate::syntax::{Detail, Edits, Node};

/// So many of a function's parameters are tried as its depth.
const MOST_DEPTHS: usize = 3;

impl<'s> Maker<'_, 's> {
    /// The ways in which this statement's function may return, going by how it does elsewhere.
    fn returns(&self, statement: Node<'s>) -> Vec<String> {
        let Some(function) = statement.function() else { return Vec::new() };
        let words = if self.gives_truth(function) {
            [true, false].map(|truth| format!("return {}", self.say(Phrase::Truth(truth)))).into()
        } else if self.returned(function).is_empty() {
            vec!["return".to_owned()]
        } else if self.gives_count(function) {
            vec!["return 1".to_owned(), "return 0".to_owned()]
        } else {
            Vec::new()
        };
        words.iter().map(|words| self.say(Phrase::Statement(words))).collect()
    }

    fn returned(&self, function: Node<'s>) -> Vec<Node<'s>> {
        let tails = function.as_function().map(|read| self.writer.tails(&read)).unwrap_or_default();
        let value = |node: &Node<'s>| match node.detail() {
            Some(Detail::Return(value)) if node.function() == Some(function) => value,
            _ => None,
        };
        // The nodes are in the order of the text.
        let up_to = |offset| self.nodes.partition_point(|node| node.span().start < offset);
        let within = &self.nodes[up_to(function.span().start)..up_to(function.span().end)];
        within.iter().filter_map(value).chain(tails).collect()
    }

    fn gives_truth(&self, function: Node<'s>) -> bool {
        self.returned(function).iter().any(|value| self.truth(*value).is_some())
    }

    fn gives_count(&self, function: Node<'s>) -> bool {
        self.returned(function).iter().any(|value| self.setting.variables.is_number(*value))
    }

    /// Whether it is a recursive call that gives a number.
    pub(super) fn is_count(&self, value: Node<'s>) -> bool {
        self.setting.recurses(value)
            && value.function().is_some_and(|function| self.gives_count(function))
    }

    /// A bare `return`, in a function that gives a value elsewhere.
    pub(super) fn value_returned(&mut self, statement: Node<'s>, action: Node<'s>) {
        let gives_value =
            statement.function().is_some_and(|function| !self.returned(function).is_empty());
        if matches!(action.detail(), Some(Detail::Return(None))) && gives_value {
            for code in self.returns(statement) {
                self.replace_statement(Genre::Respelt, statement, code);
            }
        }
    }

    /// A `return` at the end of an `if` that comes before the loop.
    pub(super) fn base_case_returns(&mut self, branch: Node<'s>) {
        let is_on_top = holder(branch).is_none() && self.setting.is_in_search(branch);
        let Some(last) = branch.body().pop() else { return };
        if !is_on_top || is_in_loop(last) || !has_room_after(last) {
            return;
        }
        for code in self.returns(branch) {
            self.add(Genre::Returned, branch, Slot::After, last, code);
        }
    }

    /// A base case, in a function that has no `return` above its recursive call.
    pub(super) fn base_case(&mut self, first: Node<'s>) {
        let Some(function) = first.function().and_then(Node::as_function) else { return };
        let is_open = |statement: &Node| !matches!(statement.detail(), Some(Detail::ScopeNote));
        let statements = function.body.children();
        let Some(call) = self.recursions_beside(function.name).first().copied() else { return };
        let mut above = statements.iter().take_while(|statement| !statement.holds(call));
        if statements.iter().copied().find(is_open) != Some(first)
            || above.any(|statement| statement.has(is_jump))
        {
            return;
        }
        let numbers = self.numbers_at(first);
        let names = function.parameters.iter().map(|parameter| parameter.name.text());
        for depth in names.filter(|name| numbers.contains(name)).take(MOST_DEPTHS) {
            for new in numbers.iter().filter(|limit| **limit != depth) {
                let test =
                    format!("{depth} == {}", self.say(Phrase::InPlaceOf { old: depth, new }));
                for exit in self.returns(first) {
                    let code = self.say(Phrase::When(&test, &exit));
                    self.add(Genre::BaseCase, function.name, Slot::Before, first, code);
                }
            }
        }
    }

    /// A call of the search that ends its function, and gives it its result if it has one.
    pub(super) fn returns_after_call(&mut self, statement: Node<'s>) {
        let (Some(call), Some(function)) = (action(statement), statement.function()) else {
            return;
        };
        let Some((kind, callee)) = self.setting.call(call) else { return };
        if kind == CallKind::Helper || !has_room_after(statement) {
            return;
        }
        let gives_value = !self.returned(function).is_empty();
        let types = result_type(function).zip(callee.body.function().and_then(result_type));
        let fits = callee.returns_value && types.is_none_or(|(one, other)| one == other);
        if fits && (gives_value || self.writer.may_fall_off(function)) {
            let code = self.with_call(statement, call, &self.say(Phrase::Statement("return \0")));
            self.replace_statement(Genre::Returned, statement, code);
        } else if kind == CallKind::Recurses && !gives_value {
            let code = self.say(Phrase::Statement("return"));
            self.add(Genre::Returned, statement, Slot::After, statement, code);
        }
    }

    /// A `return` at the end of a function that can do without one.
    pub(super) fn last_return(&mut self, last: Node<'s>) {
        let Some(outer) = last.function() else { return };
        let Some(function) = outer.as_function() else { return };
        let is_last = function.body.children().last() == Some(&last);
        if !is_last || !self.writer.may_fall_off(outer) || !has_room_after(last) {
            return;
        }
        let added_to = self.totals(last).into_iter().map(|total| format!("return {total}"));
        for code in self.returns(last).into_iter().chain(added_to) {
            self.add(Genre::Returned, function.name, Slot::After, last, code);
        }
    }

    /// The variables of its function that start at 0.
    fn totals(&self, statement: Node<'s>) -> Vec<&'s str> {
        let start = |name: Node| name.parent()?.as_assign()?.value.integer();
        let is_total = |name: &Node| {
            name.function() == statement.function() && !is_in_loop(*name) && start(*name) == Some(0)
        };
        let (variables, offset) = (&self.setting.variables.all, statement.span().start);
        let in_scope = variables.iter().filter(|variable| variable.scope.contains(&offset));
        in_scope.map(|variable| variable.name).filter(is_total).map(Node::text).collect()
    }

    /// A recursive call whose result is dropped, or returned whatever it is.
    pub(super) fn result_used(&mut self, statement: Node<'s>) {
        let (Some(action), Some(function)) = (action(statement), statement.function()) else {
            return;
        };
        let call = match action.detail() {
            Some(Detail::Return(Some(value))) if is_in_loop(statement) => value,
            _ => action,
        };
        if !self.setting.recurses(call) {
            return;
        }
        let mut uses = Vec::new();
        if self.gives_truth(function) {
            let success = format!("return {}", self.say(Phrase::Truth(true)));
            uses.push(self.say(Phrase::When("\0", &self.say(Phrase::Statement(&success)))));
        }
        if self.is_count(call) {
            let added = |total| self.say(Phrase::Statement(&format!("{total} += \0")));
            uses.extend(self.totals(statement).into_iter().map(added));
        }
        for words in uses {
            self.replace_statement(
                Genre::Rebuilt,
                statement,
                self.with_call(statement, call, &words),
            );
        }
    }

    /// `words`, with the statement's call in the place of their `\0`.
    pub(super) fn with_call(&self, statement: Node<'s>, call: Node<'s>, words: &str) -> String {
        let (before, after) = words.split_once('\0').unwrap_or_default();
        if action(statement) != Some(call) || statement.span() == call.span() {
            return format!("{before}{}{after}", self.copy(call));
        }
        // Some languages have their probe round the whole statement, so that has to be kept.
        let mut edits = Edits::default();
        edits.blank(statement.span().start..call.span().start);
        edits.blank(call.span().end..statement.span().end);
        edits.wrap(call.span(), before, after);
        let edits = edits.and(&self.probes.within(statement.span()));
        edits.apply_to(self.syntax.text(), statement.span())
    }
}

fn result_type<'s>(function: Node<'s>) -> Option<&'s str> {
    function.field("return_type").or_else(|| function.field("type")).map(Node::text)
}
