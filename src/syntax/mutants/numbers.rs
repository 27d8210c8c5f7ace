//! Mutants of numbers: a little higher, or a little lower.

use super::operators::is_output;
use super::{Change, Genre, Maker, Phrase, Slot};
use crate::syntax::{Construct, Detail, Method, Node, Operator};

impl<'s> Maker<'_, 's> {
    pub(super) fn numbers(&mut self, node: Node<'s>) {
        self.both_indices(node);
        if !self.is_replaceable(node) {
            return;
        }
        if let Some(value) = node.integer() {
            return self.constant(node, value);
        }
        if self.is_whole_number(node) {
            let is_returned =
                matches!(node.parent().and_then(Node::detail), Some(Detail::Return(_)));
            let genre =
                if is_returned || is_output(node) { Genre::Offset } else { Genre::OffByOne };
            for amount in [1, -1] {
                self.instead(genre, node, self.say(Phrase::Plus(&self.copy(node), amount)));
            }
        }
    }

    /// A cell of a grid that is counted from 0 in place of 1, or the other way.
    fn both_indices(&mut self, cell: Node<'s>) {
        let Some(Detail::Index { list, index: column }) = cell.detail() else { return };
        let Some(Detail::Index { index: row, .. }) = list.detail() else { return };
        let recurses = self.setting.is_in_search(cell) && !self.setting.recursive_calls.is_empty();
        if recurses || !row.is_name() || !column.is_name() {
            return;
        }
        for amount in [1, -1] {
            let change = |site: Node<'s>| {
                let code = self.say(Phrase::Plus(site.text(), amount));
                Change { site, slot: Slot::Expression, code }
            };
            self.add_changes(Genre::OffByOne, cell, [row, column].map(change).into());
        }
    }

    /// Nobody writes `n - 0` or `count += 0`. The term goes, or the statement.
    fn constant(&mut self, node: Node<'s>, value: i64) {
        let Some(outer) = node.parent() else { return };
        let sum = outer.binary().filter(|sum| sum.operator.is_sum() && sum.right == node);
        if let Some(sum) = sum {
            let at = sum.sign.quote_before(outer.span().end);
            let change = Change { site: outer, slot: Slot::Expression, code: self.copy(sum.left) };
            self.add_at(Genre::Shortened, at, vec![change]);
        }
        let is_amount = sum.is_some() || outer.updating_operator().is_some_and(Operator::is_sum);
        for (genre, amount) in
            [(Genre::Constant, 1), (Genre::Constant, -1), (Genre::Far, 2), (Genre::Far, -2)]
        {
            match value.saturating_add(amount) {
                ..=0 if is_amount => {}
                -1 => self.instead(Genre::Far, node, self.say(Phrase::Plus("0", -1))),
                ..=-2 => {}
                other => self.instead(genre, node, other.to_string()),
            }
        }
    }

    /// Whether any like value can stand in its place.
    pub(super) fn is_replaceable(&self, node: Node<'s>) -> bool {
        node.is_value() && !self.is_changed_by_call(node)
    }

    /// An argument that may be taken by reference has to stay a variable.
    pub(super) fn is_changed_by_call(&self, node: Node<'s>) -> bool {
        let Some(call) = node.parent().and_then(Node::parent) else { return false };
        let Construct::Call(made) = call.construct() else { return false };
        let Some(index) = made.arguments.iter().position(|argument| *argument == node) else {
            return false;
        };
        match self.setting.call(call) {
            Some((_, function)) => {
                !function.parameters.get(index).is_some_and(|parameter| parameter.may_be_integer)
            }
            None => call.method() == Some(Method::Swap),
        }
    }

    /// A number that is no mere term of a sum.
    pub(super) fn is_whole_number(&self, node: Node<'s>) -> bool {
        let (variables, Some(outer)) = (&self.setting.variables, node.parent()) else {
            return false;
        };
        let is_given_to_number = matches!(outer.construct(), Construct::Assign(assign)
            if matches!(assign.targets[..], [only] if variables.is_number(only)) && node.method().is_some());
        let is_term = outer.operator().is_some_and(Operator::is_sum) || outer.is_bracketed();
        (variables.is_number(node) || is_given_to_number) && !is_term
    }
}
