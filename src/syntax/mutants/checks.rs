//! Mutants that test a mark which is made and never looked at, in the way that another is tested.

use super::flow::{action, preceding};
use super::operators::{is_logic, is_whole_test};
use super::{Genre, Maker, Phrase, Slot};
use crate::syntax::{Detail, Method, Node};

/// `list[key] = true`, or `list.add(key)`.
#[derive(Clone, Copy)]
struct Mark<'s> {
    list: Node<'s>,
    key: Node<'s>,
}

impl<'s> Maker<'_, 's> {
    pub(super) fn untested_marks(&mut self, call: Node<'s>) {
        if !self.setting.recurses_within(call) {
            return;
        }
        let changes = preceding(call).filter_map(action).flat_map(Node::descendants);
        let marks = Vec::from_iter(changes.filter_map(|change| self.mark(change)));
        if marks.len() < 2 {
            return;
        }
        let clauses = Vec::from_iter(self.nodes.iter().copied().filter(|node| is_clause(*node)));
        let tested = |mark: &Mark<'s>| {
            clauses.iter().rev().find_map(|clause| {
                let list = namesake(*clause, mark.list)?;
                Some((*clause, Mark { list, key: namesake(*clause, mark.key)? }))
            })
        };
        let Some((clause, read)) = marks.iter().rev().find_map(tested) else { return };
        let test = clause.lineage().skip(1).take_while(|outer| is_logic(*outer)).last();
        let test = test.unwrap_or(clause);
        let is_unread = |mark: &&Mark| clauses.iter().all(|it| namesake(*it, mark.list).is_none());
        for mark in marks.iter().filter(is_unread) {
            let is_bare = read.key.parent().is_some_and(|outer| outer.text().starts_with('&'));
            let key =
                if is_bare { format!("({})", mark.key.text()) } else { mark.key.text().into() };
            let twin = self.reworded(clause, &[(read.list, mark.list.text()), (read.key, &key)]);
            for word in [Phrase::Or, Phrase::And] {
                let code = format!("{} {} {twin}", self.copy(clause), self.say(word));
                self.add(Genre::Condition, test, Slot::Expression, clause, code);
            }
        }
    }

    fn mark(&self, change: Node<'s>) -> Option<Mark<'s>> {
        if let Some(assign) = change.as_assign() {
            let Detail::Index { list, index } = assign.targets.first()?.detail()? else {
                return None;
            };
            let is_flag = assign.value.is_literal() || assign.value.is_assignment();
            return is_flag.then_some(Mark { list, key: index });
        }
        let call = change.as_call()?;
        let adds = matches!(self.setting.method(change), Some(Method::Add | Method::Put));
        adds.then_some(Mark { list: call.receiver?, key: *call.arguments.first()? })
    }
}

/// Whether it is one of the parts that a test is made of.
fn is_clause(node: Node) -> bool {
    (is_whole_test(node) || node.parent().is_some_and(is_logic))
        && !node.has(is_logic)
        && node.can_be_wrapped()
}

/// The part of `clause` that is written as `code` is.
fn namesake<'s>(clause: Node<'s>, code: Node) -> Option<Node<'s>> {
    clause.descendants().into_iter().find(|part| part.text() == code.text())
}
