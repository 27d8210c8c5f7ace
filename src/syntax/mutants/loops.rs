//! Mutants of a loop: a step, a new start or a `break` that it lacks, or the other direction.

use super::flow::{action, following, has_room_after, is_in_loop, siblings};
use super::{Change, Genre, Maker, Phrase, Slot};
use crate::syntax::{Loop, Method, Node, Operator, Shift};

impl<'s> Maker<'_, 's> {
    /// In a search with no recursion, a counter is set back where another moves or a list changes.
    pub(super) fn columns_start_again(&mut self, statement: Node<'s>) {
        if !self.setting.recursive_calls.is_empty() || !is_in_loop(statement) {
            return;
        }
        let method = action(statement).and_then(|action| self.setting.method(action));
        let changes_row = stepped(statement).is_some_and(|counter| self.is_compared(counter))
            || matches!(method, Some(Method::Push | Method::PopLast));
        if !changes_row {
            return;
        }
        let function = statement.function();
        let others =
            self.nodes.iter().filter(|other| **other != statement && other.function() == function);
        let mut counters = Vec::from_iter(others.filter_map(|other| stepped(*other)));
        counters.retain(|counter| self.is_in_scope(*counter, Slot::After, statement));
        counters.sort_by_key(|counter| counter.text());
        counters.dedup_by_key(|counter| counter.text());
        let below_zero = self.say(Phrase::Plus("0", -1));
        for counter in counters {
            for slot in [Slot::After, Slot::Before] {
                for start in ["0", &below_zero] {
                    let code =
                        self.say(Phrase::Statement(&format!("{} = {start}", counter.text())));
                    self.add(Genre::Added, statement, slot, statement, code);
                }
            }
        }
    }

    fn is_compared(&self, name: Node) -> bool {
        let mut tests =
            self.nodes.iter().filter(|node| node.operator().is_some_and(Operator::is_comparison));
        name.is_name()
            && tests.any(|test| test.names().iter().any(|read| read.text() == name.text()))
    }

    /// At the end of a `while`, a step of the number that it asks after first.
    pub(super) fn loop_steps_on(&mut self, statement: Node<'s>) {
        let loops = [statement].into_iter().chain(statement.children()).filter_map(Node::as_loop);
        let test =
            loops.filter(|looped| looped.variables.is_empty()).find_map(|looped| looped.test);
        let counter = test.and_then(|test| test.names().first().copied());
        let (Some(counter), Some(last)) = (counter, statement.body().pop()) else { return };
        let variables = &self.setting.variables;
        let is_assigned = variables.is_local(counter)
            && variables.named(counter).is_some_and(|variable| !variable.is_parameter());
        if variables.is_number(counter) && is_assigned && has_room_after(last) {
            let code = self.say(Phrase::Statement(&format!("{} += 1", counter.text())));
            self.add(Genre::Added, statement, Slot::After, last, code);
        }
    }

    /// A `for` that counts up to its bound, counting down from there.
    pub(super) fn loop_backwards(&mut self, statement: Node<'s>) {
        let Some(Loop { variables, test: Some(test), .. }) = statement.as_loop() else { return };
        let (&[counter], Some(step)) = (&variables[..], statement.field("update")) else { return };
        let start = counter.parent().and_then(Node::as_assign).map(|start| start.value);
        let bound = test.binary().filter(|bound| bound.operator == Operator::Less);
        let (Some(start), Some(bound)) = (start, bound) else { return };
        let counts_up = step.as_assign().is_some_and(|step| step.shift == Some(Shift::Up));
        // Any other loop gives the same in either direction.
        let pushes = statement.has(|part| self.setting.method(part) == Some(Method::Push));
        if counts_up && (pushes || self.setting.recurses_within(statement)) {
            let (name, end) = (counter.text(), bound.right.text());
            let first = start.text();
            let changes = if self.is_plain {
                let last = self.say(Phrase::Plus(end, -1));
                vec![
                    (start, last),
                    (test, format!("{name} >= {first}")),
                    (step, format!("{name}--")),
                ]
            } else {
                // Java takes no switch in the step, so the test outweighs that.
                let beyond = self.say(Phrase::Plus(end, 1));
                vec![(start, beyond), (test, format!("({name} -= 2) >= {first}"))]
            };
            let change = |(site, code)| Change { site, slot: Slot::Expression, code };
            self.add_changes(Genre::Rebuilt, step, changes.into_iter().map(change).collect());
        }
    }

    /// A flag that is set up before a loop is set again in each of its turns.
    pub(super) fn flag_starts_again(&mut self, statement: Node<'s>) {
        let Some(assign) =
            statement.reach(|part| part == statement).into_iter().find_map(Node::as_assign)
        else {
            return;
        };
        let (&[flag], Some(_)) = (&assign.targets[..], self.truth(assign.value)) else { return };
        let looped = following(statement).find(|next| next.has(Node::is_loop));
        if let Some(&first) = looped.map(Node::body).unwrap_or_default().first() {
            let code =
                self.say(Phrase::Statement(&format!("{} = {}", flag.text(), assign.value.text())));
            self.add(Genre::Added, statement, Slot::Before, first, code);
        }
    }

    /// A `break` after a flag is set in a loop.
    pub(super) fn scan_stops(&mut self, statement: Node<'s>) {
        let Some(assign) = action(statement).and_then(Node::as_assign) else { return };
        let is_flag = self.truth(assign.value).is_some()
            && assign.targets.iter().all(|target| target.is_name());
        if is_flag && is_in_loop(statement) && siblings(statement).last() == Some(&statement) {
            let code = self.say(Phrase::Statement("break"));
            self.add(Genre::Added, statement, Slot::After, statement, code);
        }
    }
}

/// The counter that a statement in a loop moves by one.
fn stepped(statement: Node) -> Option<Node> {
    let assign = action(statement)?.as_assign()?;
    let counter = *assign.targets.first()?;
    (assign.shift.is_some() && is_in_loop(statement)).then_some(counter)
}
