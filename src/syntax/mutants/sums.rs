//! Mutants of a sum that the search builds up on its way down.

use itertools::Itertools;

use super::{Genre, Maker, Slot};
use crate::syntax::{Node, Operator};

impl<'s> Maker<'_, 's> {
    /// A recursive call passes on what its function was given, and not only the newest part of that.
    pub(super) fn carried_on(&mut self, call: Node<'s>) {
        let (Some(made), Some((_, callee))) = (call.as_call(), self.setting.call(call)) else {
            return;
        };
        if !callee.body.holds(call) || callee.parameters.len() != made.arguments.len() {
            return;
        }
        for (parameter, &argument) in callee.parameters.iter().zip(&made.arguments) {
            let name = parameter.name.text();
            let is_new = argument.names().iter().all(|read| read.text() != name);
            let is_number = self.setting.variables.is_number(parameter.name);
            if is_new && is_number && !argument.is_literal() && self.is_replaceable(argument) {
                let is_bit = argument.operator().is_some_and(Operator::is_shift);
                let code =
                    format!("{name} {} {}", if is_bit { '|' } else { '+' }, self.copy(argument));
                self.instead(Genre::Far, argument, code);
            }
        }
    }

    /// A term that stands alone, as the sum that the recursive call makes of it.
    pub(super) fn whole_sum(&mut self, term: Node<'s>) {
        let is_alone = term.parent().is_some_and(|outer| {
            outer.is_assignment() || outer.operator().is_some_and(Operator::is_comparison)
        });
        let calls =
            self.setting.recursive_calls.iter().filter(|it| it.function() == term.function());
        let passed = calls.filter_map(|call| call.as_call()).flat_map(|call| call.arguments);
        let is_its_sum = |sum: &Node<'s>| {
            sum.binary().is_some_and(|sum| sum.operator.is_sum() && sum.right.text() == term.text())
                && self.is_in_scope(*sum, Slot::Before, term)
        };
        if is_alone && !term.is_literal() {
            for sum in passed.filter(is_its_sum).map(Node::text).unique().collect_vec() {
                self.instead(Genre::Rebuilt, term, sum.to_owned());
            }
        }
    }
}
