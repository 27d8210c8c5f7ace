//! Mutants of one statement: left out, written another way, or moved.

use super::flow::{action, has_room_after, holder, is_final, is_in_loop, is_jump, siblings};
use super::{Change, Genre, Maker, Phrase, Slot};
use crate::syntax::{Assign, Construct, Detail, Edits, Method, Node, Operator, variables};

impl<'s> Maker<'_, 's> {
    pub(super) fn statement(&mut self, statement: Node<'s>) {
        self.comparison_as_statement(statement);
        let Some(action) = action(statement) else { return };
        self.value_returned(statement, action);
        if is_jump(action) && is_final(statement) {
            return;
        }
        self.replace_statement(Genre::LeftOut, statement, String::new());
        let jumps: &[&str] = match action.detail() {
            Some(Detail::Break) => &["continue"],
            Some(Detail::Continue) => &["break"],
            Some(Detail::Return(_)) if is_in_loop(statement) => &["continue", "break"],
            _ => &[],
        };
        for jump in jumps {
            let genre = if jumps.len() == 1 { Genre::Respelt } else { Genre::Rebuilt };
            self.replace_statement(genre, statement, self.say(Phrase::Statement(jump)));
        }
        if let Construct::Assign(assign) = action.construct() {
            self.other_assignments(statement, action, &assign);
            self.best_kept(statement, &assign);
        }
        self.other_list(statement, action);
        self.only_the_last(statement, action);
        if !self.setting.recurses_within(statement) {
            self.moves(statement, action);
        }
    }

    /// A slip that only one language allows.
    pub(super) fn respelt(&mut self, node: Node<'s>) {
        for (part, mended) in self.writer.slips_in(node, &|it| self.setting.variables.is_text(it)) {
            if part == node && self.is_replaceable(part) {
                self.instead(Genre::Respelt, part, mended);
            } else {
                let statement = node.statement();
                let code = self.reworded(statement, &[(part, &mended)]);
                self.add(Genre::Respelt, part, Slot::Statement, statement, code);
            }
        }
    }

    /// `used[col] = False` for `used[col] == False`.
    fn comparison_as_statement(&mut self, statement: Node<'s>) {
        let compared = statement.children().pop().and_then(Node::binary);
        if let (Some(Detail::Drop), Some(binary)) = (statement.detail(), compared)
            && binary.operator == Operator::Equal
        {
            let code = self.reworded(statement, &[(binary.sign, "=")]);
            self.add(Genre::Operator, binary.sign, Slot::Statement, statement, code);
        }
    }

    fn other_assignments(&mut self, statement: Node<'s>, action: Node<'s>, assign: &Assign<'s>) {
        let [target] = assign.targets[..] else { return };
        if assign.value == action || assign.value.is_assignment() {
            return;
        }
        // A search may come back to itself by ways that are not known for recursion.
        let takes_a_number = assign.value.as_call().is_some()
            && is_in_loop(statement)
            && self.setting.variables.is_number(target);
        let counts =
            assign.value.integer().is_some() || self.is_count(assign.value) || takes_a_number;
        let is_truth = |operator: Operator| operator.is_logic() || operator.is_comparison();
        let updating = if assign.is_compound { action.updating_operator() } else { None };
        let signs: &[&str] = match updating {
            Some(Operator::Add) => &["-=", "="],
            Some(Operator::Subtract) => &["+="],
            Some(Operator::BitOr | Operator::BitAnd) => &["^="],
            None if counts && !assign.is_compound => &["+="],
            None if assign.value.operator().is_some_and(is_truth) => &["&=", "|="],
            _ => &[],
        };
        for sign in signs {
            let mut edits = Edits::default();
            edits.replace(target.span().end..assign.value.span().start, &format!(" {sign} "));
            let adds_up = *sign == "+=" && updating.is_none();
            let genre = if adds_up { Genre::Accumulated } else { Genre::Operator };
            self.replace_statement(genre, statement, self.copy_with(statement, &edits));
        }
    }

    /// The least or the greatest of the values that the search comes to, for the last or the sum.
    fn best_kept(&mut self, statement: Node<'s>, assign: &Assign<'s>) {
        let (&[best], value) = (&assign.targets[..], assign.value) else { return };
        let variables = &self.setting.variables;
        let outlives_call = !variables.is_local(best) && variables.is_number(value);
        let is_result = self.setting.is_in_search(statement)
            && (outlives_call || value.has(|part| self.is_count(part)));
        if !is_result || !best.is_name() || value.is_literal() || assign.shift.is_some() {
            return;
        }
        for which in ["max", "min"] {
            let kept = self.say(Phrase::Extreme(which, best.text(), "\0"));
            let words = self.say(Phrase::Statement(&format!("{} = {kept}", best.text())));
            let code = self.with_call(statement, value, &words);
            self.replace_statement(Genre::Extreme, statement, code);
        }
    }

    /// The same change, to another of the lists that its block changes in that way.
    fn other_list(&mut self, statement: Node<'s>, change: Node<'s>) {
        let subject = |action: Node<'s>| match action.construct() {
            Construct::Call(call) if action.method().is_some() => {
                Some((call.receiver?, call.name.text()))
            }
            Construct::Assign(assign) => match assign.targets.first()?.detail()? {
                Detail::Index { list, .. } if assign.value.is_literal() => {
                    Some((list, assign.value.text()))
                }
                _ => None,
            },
            _ => None,
        };
        let Some((list, way)) = subject(change) else { return };
        let others = siblings(statement).into_iter().filter_map(action).filter_map(subject);
        for (other, other_way) in others {
            if other_way == way && other.is_path() && other.text() != list.text() {
                let code = self.reworded(statement, &[(list, other.text())]);
                self.add(Genre::Renamed, list, Slot::Statement, statement, code);
            }
        }
    }

    /// The last item of a list is taken out, in place of any others.
    fn only_the_last(&mut self, statement: Node<'s>, action: Node<'s>) {
        let method = self.setting.method(action);
        let pushes_to_it = |other: Node<'s>| {
            let list = |call: Node<'s>| Some(call.as_call()?.receiver?.text());
            self.setting.method(other) == Some(Method::Push) && list(other) == list(action)
        };
        let is_from_list = match method {
            Some(Method::Shrink | Method::PopFirst | Method::RemoveAt) => true,
            Some(Method::Push | Method::PopLast) => false,
            _ => siblings(statement).iter().any(|other| other.has(pushes_to_it)),
        };
        if is_from_list
            && self.setting.is_in_search(statement)
            && let Some(list) = action.as_call().and_then(|call| call.receiver)
        {
            let code = self.say(Phrase::Statement(&self.say(Phrase::Pop { list: list.text() })));
            self.replace_statement(Genre::Popped, statement, code);
        }
    }

    /// One level out or in, past its neighbour, or to the other side of the recursive call.
    fn moves(&mut self, statement: Node<'s>, action: Node<'s>) {
        let all = siblings(statement);
        let at = all.iter().position(|other| *other == statement).unwrap_or(0);
        let (previous, next) = (at.checked_sub(1).map(|at| all[at]), all.get(at + 1).copied());
        let mut places = Vec::new();
        if let Some(outer) = holder(statement).filter(|outer| !outer.body().is_empty()) {
            places.extend(previous.is_none().then_some((Slot::Before, outer)));
            places.extend(next.is_none().then_some((Slot::After, outer)));
        }
        if let Some(previous) = previous
            && let Some(last) = previous.body().pop()
        {
            places.extend([(Slot::After, last), (Slot::Before, previous)]);
        }
        if let Some(next) = next
            && let Some(&first) = next.body().first()
        {
            places.extend([(Slot::Before, first), (Slot::After, next)]);
        }
        let shares_a_name = |next: &Node| {
            next.names().iter().any(|name| action.names().iter().any(|it| it.text() == name.text()))
        };
        let is_step = |next: &Node| next.body().is_empty() && next.has(Node::is_assignment);
        if action.is_assignment() {
            places.extend(next.filter(is_step).filter(shares_a_name).map(|at| (Slot::After, at)));
        }
        if let Some(call) = self.recursion_beside(statement) {
            let is_before = statement.span().start < call.span().start;
            places.extend((!is_before).then_some((Slot::Before, call)));
            places.extend((previous != Some(call)).then_some((Slot::After, call)));
        }
        places.sort_by_key(|(slot, site)| (site.span().start, *slot == Slot::After));
        places.dedup();

        for (slot, site) in places {
            let needs_loop = matches!(action.detail(), Some(Detail::Break | Detail::Continue));
            // A jump that is moved up, or out of its `if`, would be taken every time.
            let is_idle_jump = is_jump(action)
                && (slot == Slot::Before || (site.holds(statement) && !is_in_loop(statement)));
            if (is_in_loop(site) || !needs_loop)
                && !is_idle_jump
                && self.fits(statement, slot, site)
            {
                let gone = Change { site: statement, slot: Slot::Statement, code: String::new() };
                let changes = vec![gone, Change { site, slot, code: self.copy(statement) }];
                self.add_changes(Genre::Moved, statement, changes);
            }
        }
    }

    /// The statements of its function that make a recursive call.
    pub(super) fn recursions_beside(&self, statement: Node<'s>) -> Vec<Node<'s>> {
        let calls = self.setting.recursive_calls.iter().map(|call| call.statement());
        let mut calls =
            Vec::from_iter(calls.filter(|call| call.function() == statement.function()));
        calls.dedup();
        calls.retain(|call| !call.holds(statement));
        calls
    }

    /// The first of them after it, or else the last.
    pub(super) fn recursion_beside(&self, statement: Node<'s>) -> Option<Node<'s>> {
        let calls = self.recursions_beside(statement);
        calls
            .iter()
            .find(|call| call.span().start > statement.span().start)
            .or(calls.last())
            .copied()
    }

    /// Whether `code` can stand beside `site`.
    pub(super) fn fits(&self, code: Node<'s>, slot: Slot, site: Node<'s>) -> bool {
        let known = &self.setting.variables;
        // A copy that is made for the call may have been given away.
        let is_made_each_turn = |name: &Node<'s>| {
            known.named(*name).is_some_and(|variable| is_in_loop(variable.declaration))
                && !known.is_number(*name)
        };
        (slot == Slot::Before || has_room_after(site))
            && site.is_statement()
            && self.is_in_scope(code, slot, site)
            && !code.names().first().is_some_and(is_made_each_turn)
    }

    /// Whether each name in `code` means the same variable beside `site`.
    pub(super) fn is_in_scope(&self, code: Node<'s>, slot: Slot, site: Node<'s>) -> bool {
        let (known, offset) = (&self.setting.variables, site.span().start);
        let is_seen = |name: &Node<'s>| {
            let Some(variable) = known.named(*name) else { return true };
            let is_declared_there = slot == Slot::After && variable.declaration == site;
            let is_too_soon = slot == Slot::Before && variable.declaration == site;
            let is_there = variable.scope.contains(&offset) && !is_too_soon;
            is_there || is_declared_there || variables::is_member(*name)
        };
        variables::within(code).iter().all(is_seen)
    }
}
