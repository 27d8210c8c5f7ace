//! Mutants of a whole `if`: apart from the one before it, after the next, or with its body back.
//!
//! A switch cannot be put into an `if`'s own words, so the build gets other code that does the same.

use std::cmp::Reverse;

use itertools::Itertools;

use super::flow::{action, following, has_room_after, is_jump};
use super::{Change, Genre, Maker, Phrase, Slot};
use crate::syntax::{Construct, Node};

impl<'s> Maker<'_, 's> {
    pub(super) fn branches(&mut self, branch: Node<'s>) {
        let Some(test) = sole_test(branch) else { return };
        let is_whole = |outer: &Node| outer.parent().is_some_and(Node::is_block);
        let Some(whole) = branch.lineage().find(is_whole) else { return };
        if whole.span().start == branch.span().start {
            self.stray_semicolon(branch, test);
            self.after_the_next(whole, test);
        } else if whole.span().end == branch.span().end {
            self.apart(whole);
        }
    }

    /// A `break` at the end of a `case`.
    pub(super) fn case_ends(&mut self, last: Node<'s>) {
        let is_case = |outer: &Node| {
            ["case_statement", "switch_block_statement_group"].contains(&outer.kind())
        };
        let Some(case) = last.parent().filter(is_case) else { return };
        if case.children().last() == Some(&last) && action(last).is_some_and(|it| !is_jump(it)) {
            self.add(Genre::Added, last, Slot::After, last, self.say(Phrase::Statement("break")));
        }
    }

    /// `if (safe(row));`
    fn stray_semicolon(&mut self, branch: Node<'s>, test: Node<'s>) {
        let Some(body) = branch.field("consequence").filter(|body| body.text() == ";") else {
            return;
        };
        let Some(next) = following(branch).next() else { return };
        if self.is_plain {
            self.instead(Genre::Respelt, body, String::new());
        } else {
            let code = self.say(Phrase::When(&self.copy(test), &self.copy(next)));
            // The test may be the recursive call, so it is made only once.
            let never = self.say(Phrase::Truth(false));
            let changes = vec![
                Change { site: test, slot: Slot::Expression, code: never },
                Change { site: next, slot: Slot::Statement, code },
            ];
            self.add_changes(Genre::Respelt, body, changes);
        }
    }

    /// `if` for each `elif` or `else if` of `whole` from one of them on.
    fn apart(&mut self, whole: Node<'s>) {
        let is_link = |node: Node| node == whole || node.span().end == whole.span().end;
        let links = whole.reach(|node| is_link(node) && !node.is_block());
        let later = links.into_iter().filter(|link| link.span().start > whole.span().start);
        let mut changes = Vec::new();
        for branch in later.sorted_by_key(|link| Reverse(link.span().start)) {
            let Construct::Branch { test, .. } = branch.construct() else { continue };
            let is_before = |token: &Node| token.span().end <= test.span().start;
            let mut before = whole.tokens().into_iter().filter(is_before);
            let word = before.rfind(|token| ["else", "elif"].contains(&token.text()));
            let Some((word, mut new)) = word.zip(self.put_after(branch, test, whole)) else {
                return;
            };
            if self.is_plain {
                let code = if word.text() == "elif" { "if" } else { "" }.to_owned();
                new = vec![Change { site: word, slot: Slot::Expression, code }];
            }
            changes.splice(..0, new);
            self.add_changes(Genre::Respelt, word, changes.clone());
        }
    }

    /// Two `if`s in the other order, of which the first leaves.
    fn after_the_next(&mut self, statement: Node<'s>, test: Node<'s>) {
        let leaves = statement.body().pop().and_then(action).is_some_and(is_jump);
        let next = following(statement).next().filter(|next| !next.body().is_empty());
        let Some(next) = next.filter(|next| leaves && !next.is_loop()) else { return };
        let Some(mut changes) = self.put_after(statement, test, next) else { return };
        if self.is_plain {
            changes = vec![
                Change { site: statement, slot: Slot::Statement, code: String::new() },
                Change { site: next, slot: Slot::After, code: self.copy(statement) },
            ];
        }
        self.add_changes(Genre::Moved, statement, changes);
    }

    /// The changes that turn a branch off, and run a copy of it after `site`.
    fn put_after(
        &self,
        branch: Node<'s>,
        test: Node<'s>,
        site: Node<'s>,
    ) -> Option<Vec<Change<'s>>> {
        let body = branch.body();
        let is_simple = !body.is_empty() && body.iter().all(|inner| action(*inner).is_some());
        if !is_simple || !is_plain(test) || !has_room_after(site) {
            return None;
        }
        let copies =
            body.iter().map(|inner| self.copy(*inner).trim().trim_end_matches(';').to_owned());
        let body = self.say(Phrase::Statement(&Vec::from_iter(copies).join("; ")));
        let copy = self.say(Phrase::When(&self.copy(test), &body));
        Some(vec![
            Change { site: test, slot: Slot::Expression, code: self.say(Phrase::Truth(false)) },
            Change { site, slot: Slot::After, code: copy },
        ])
    }
}

/// The condition of an `if` that has no `else`.
pub fn sole_test(branch: Node) -> Option<Node> {
    let Construct::Branch { test, variables } = branch.construct() else { return None };
    (variables.is_empty() && is_plain(test) && branch.field("alternative").is_none())
        .then_some(test)
}

/// Whether a test can be copied into a line of its own.
pub fn is_plain(test: Node) -> bool {
    test.can_be_wrapped() && !test.text().contains('\n')
}
