//! Mutants of what is set up before the search starts.

use super::flow::{holder, is_in_loop};
use super::{Genre, Maker, Phrase, Slot};
use crate::model::trace::CallKind;
use crate::syntax::variables::{Access, Variable};
use crate::syntax::{Construct, Detail, Node, Operator};

/// Beyond any answer of an exercise, and within an `int`.
const FAR: [i32; 2] = [1_000_000_000, -1_000_000_000];

impl<'s> Maker<'_, 's> {
    /// A list that the search only reads is sorted before that starts.
    pub(super) fn sorted_first(&mut self, start: Node<'s>) {
        let (setting, offset) = (&self.setting, start.span().start);
        if !self.starts_search(start) {
            return;
        }
        let is_item_of = |item: Node<'s>, name: &'s str| {
            matches!(item.detail(), Some(Detail::Index { list, .. })
                if setting.list(list.text()) == setting.list(name))
        };
        let is_read = |name| {
            let mut in_search = self.nodes.iter().filter(|node| is_item_of(**node, name));
            in_search.any(|item| setting.is_in_search(*item))
        };
        let is_written = |name| {
            let mut written = self.nodes.iter().filter_map(|node| node.as_assign());
            written.any(|assign| {
                setting.is_in_search(assign.value)
                    && assign.targets.iter().any(|item| is_item_of(*item, name))
            })
        };
        let mut sorts = Vec::new();
        for list in setting.variables.all.iter().filter(|list| list.scope.contains(&offset)) {
            if let Some(sort) = self.writer.sort_of(list.name)
                && is_read(list.name.text())
                && !is_written(list.name.text())
            {
                sorts.push((list.name, self.say(Phrase::Statement(&sort))));
            }
        }
        for (name, code) in sorts {
            self.add(Genre::Sorted, name, Slot::Before, start, code);
        }
    }

    /// The best value so far starts as one that any other beats.
    pub(super) fn records_start_far(&mut self) {
        let mut made = Vec::new();
        for record in self.setting.variables.all.iter().filter(|variable| is_record(variable)) {
            let (name, mut values) = (record.name, self.first_values(record).peekable());
            for far in FAR.map(|far| self.say(Phrase::Plus("0", far))) {
                // The first value of a global is the compiler's to set.
                if values.peek().is_none() {
                    let code = self.say(Phrase::Statement(&format!("{} = {far}", name.text())));
                    let starts = self.nodes.iter().filter(|start| {
                        self.starts_search(**start) && record.scope.contains(&start.span().start)
                    });
                    made.extend(starts.map(|start| (name, Slot::Before, *start, code.clone())));
                }
                made.extend(values.clone().map(|at| (at, Slot::Expression, at, far.clone())));
            }
        }
        for (at, slot, site, code) in made {
            self.add(Genre::Constant, at, slot, site, code);
        }
    }

    /// The values that a variable is given outside the search and its loops.
    fn first_values(&self, variable: &Variable<'s>) -> impl Iterator<Item = Node<'s>> + Clone {
        let is_it = |name: Node| {
            self.setting.variables.of_plain_name(name).is_some_and(|it| it.name == variable.name)
        };
        let assignments = self.nodes.iter().filter_map(|node| node.as_assign());
        assignments
            .filter(move |assign| matches!(assign.targets[..], [only] if is_it(only)))
            .map(|assign| assign.value)
            .filter(|value| {
                self.is_replaceable(*value)
                    && !is_in_loop(*value)
                    && !self.setting.is_in_search(*value)
            })
    }

    fn starts_search(&self, statement: Node<'s>) -> bool {
        let starts = |call: Node| matches!(self.setting.call(call), Some((CallKind::Starts, _)));
        statement.has(|call| starts(call) && call.statement() == statement)
    }
}

/// Whether it keeps the least or the greatest of some values: by `min` or `max`, or by an `if`.
fn is_record(variable: &Variable) -> bool {
    let is_extreme =
        |node: Node| node.as_call().is_some_and(|call| ["min", "max"].contains(&call.name.text()));
    let compares_it = |node: Node| {
        let is_side = |side: &Node| side.text() == variable.name.text();
        node.operator().is_some_and(Operator::is_ordering) && node.children().iter().any(is_side)
    };
    let is_guarded = |write: Node| {
        matches!(holder(write).map(Node::construct), Some(Construct::Branch { test, .. })
            if test.has(compares_it))
    };
    variable.uses.iter().any(|(name, access)| match access {
        Access::Reads => false,
        Access::Sets => is_guarded(name.statement()),
        Access::Updates => name.statement().has(is_extreme),
    })
}
