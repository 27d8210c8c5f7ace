//! Mutants that add what a loop lacks: a step, a new start, or a `break`.

use super::flow::{action, has_room_after, is_in_loop, siblings};
use super::{Genre, Maker, Phrase, Slot};
use crate::syntax::{Construct, Method, Node, Operator};

impl<'s> Maker<'_, 's> {
    /// In a search with no recursion, a counter is set back where another moves or a list changes.
    pub(super) fn columns_start_again(&mut self, statement: Node<'s>) {
        let stepped = |own: Node<'s>| match action(own)?.construct() {
            Construct::Assign(assign) if assign.shift.is_some() && is_in_loop(own) => {
                assign.targets.first().copied()
            }
            _ => None,
        };
        let is_compared = |name: Node| {
            let mut tests =
                self.nodes.iter().filter(|own| own.operator().is_some_and(Operator::is_comparison));
            name.is_name()
                && tests.any(|test| test.names().iter().any(|own| own.text() == name.text()))
        };
        let changes_row = stepped(statement).is_some_and(is_compared)
            || matches!(
                action(statement).and_then(|own| self.setting.method(own)),
                Some(Method::Push | Method::PopLast)
            );
        if !changes_row
            || !is_in_loop(statement)
            || self.nodes.iter().any(|node| self.setting.recurses(*node))
        {
            return;
        }
        let others = self
            .nodes
            .iter()
            .filter(|own| own.function() == statement.function() && **own != statement);
        let mut counters = Vec::from_iter(others.filter_map(|own| stepped(*own)));
        counters.retain(|counter| self.is_in_scope(*counter, Slot::After, statement));
        counters.sort_by_key(|counter| counter.text());
        counters.dedup_by_key(|counter| counter.text());
        for counter in counters {
            let below_zero = self.say(Phrase::Plus("0", -1));
            for (slot, start) in [
                (Slot::After, "0"),
                (Slot::After, &below_zero),
                (Slot::Before, "0"),
                (Slot::Before, &below_zero),
            ] {
                let code = self.say(Phrase::Statement(&format!("{} = {start}", counter.text())));
                self.add(Genre::Added, statement, slot, statement, code);
            }
        }
    }

    /// At the end of a `while`, a step of the number that it asks after first.
    pub(super) fn loop_steps_on(&mut self, statement: Node<'s>) {
        let test = [statement].into_iter().chain(statement.children()).find_map(|own| {
            match own.construct() {
                Construct::Loop(looped) if looped.variables.is_empty() => looped.test,
                _ => None,
            }
        });
        let counter = test.and_then(|test| test.names().first().copied());
        let (Some(counter), Some(last)) = (counter, statement.body().pop()) else { return };
        if self.setting.variables.is_number(counter)
            && self.is_assigned(counter)
            && has_room_after(last)
        {
            let code = self.say(Phrase::Statement(&format!("{} += 1", counter.text())));
            self.add(Genre::Added, statement, Slot::After, last, code);
        }
    }

    fn is_assigned(&self, name: Node<'s>) -> bool {
        self.setting.variables.is_local(name)
            && self.setting.variables.named(name).is_some_and(|own| !own.is_parameter())
    }

    /// A `break` after a flag is set in a loop.
    pub(super) fn scan_stops(&mut self, statement: Node<'s>) {
        let Some(Construct::Assign(assign)) = action(statement).map(Node::construct) else {
            return;
        };
        let is_flag =
            self.truth(assign.value).is_some() && assign.targets.iter().all(|own| own.is_name());
        if is_flag && is_in_loop(statement) && siblings(statement).last() == Some(&statement) {
            self.add(
                Genre::Rebuilt,
                statement,
                Slot::After,
                statement,
                self.say(Phrase::Statement("break")),
            );
        }
    }
}
