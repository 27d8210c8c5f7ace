//! Mutants of one statement: left out, written another way, or moved.

use super::flow::{action, holder, is_final, is_in_loop, is_jump, siblings};
use super::{Change, Genre, Maker, Phrase, Slot};
use crate::syntax::{Assign, Construct, Detail, Edits, Method, Node, Operator, variables};

impl<'s> Maker<'_, 's> {
    pub(super) fn statement(&mut self, statement: Node<'s>) {
        self.comparison_as_statement(statement);
        let Some(action) = action(statement) else { return };
        if is_jump(action) && is_final(statement) {
            return;
        }
        self.add(Genre::LeftOut, statement, Slot::Statement, statement, String::new());
        let jumps: &[&str] = match action.detail() {
            Some(Detail::Break) => &["continue"],
            Some(Detail::Continue) => &["break"],
            Some(Detail::Return(_)) if is_in_loop(statement) => &["continue", "break"],
            _ => &[],
        };
        for jump in jumps {
            let genre = if jumps.len() == 1 { Genre::Token } else { Genre::Rebuilt };
            self.add(
                genre,
                statement,
                Slot::Statement,
                statement,
                self.say(Phrase::Statement(jump)),
            );
        }
        if let Construct::Assign(assign) = action.construct() {
            self.other_assignments(statement, action, &assign);
        }
        self.other_list(statement, action);
        self.only_the_last(statement, action);
        if !self.setting.recurses_within(statement) {
            self.moves(statement, action);
        }
    }

    /// `used[col] = False` for `used[col] == False`.
    fn comparison_as_statement(&mut self, statement: Node<'s>) {
        let compared = statement.children().pop().and_then(Node::binary);
        if let (Some(Detail::Drop), Some(binary)) = (statement.detail(), compared)
            && binary.operator == Operator::Equal
        {
            let code = self.reworded(statement, &[(binary.sign, "=")]);
            self.add(Genre::Token, statement, Slot::Statement, statement, code);
        }
    }

    fn other_assignments(&mut self, statement: Node<'s>, action: Node<'s>, assign: &Assign<'s>) {
        let [target] = assign.targets[..] else { return };
        let is_plain =
            assign.value != action && !matches!(assign.value.construct(), Construct::Assign(_));
        let counts = assign.value.integer().is_some() || self.is_count(assign.value);
        let signs: &[&str] = match action.updating_operator().filter(|_| assign.is_compound) {
            _ if !is_plain => &[],
            Some(Operator::Add) => &["-=", "="],
            Some(Operator::Subtract) => &["+="],
            Some(Operator::BitOr | Operator::BitAnd) => &["^="],
            None if counts && !assign.is_compound => &["+="],
            None if assign
                .value
                .operator()
                .is_some_and(|own| own.is_logic() || own.is_comparison()) =>
            {
                &["&=", "|="]
            }
            _ => &[],
        };
        for sign in signs {
            let mut edits = Edits::default();
            edits.replace(target.span().end..assign.value.span().start, &format!(" {sign} "));
            self.add(
                Genre::Token,
                statement,
                Slot::Statement,
                statement,
                self.copy_with(statement, &edits),
            );
        }
    }

    /// The same change, to another of the lists that its block changes in that way.
    fn other_list(&mut self, statement: Node<'s>, own: Node<'s>) {
        let subject = |action: Node<'s>| match action.construct() {
            Construct::Call(call) => {
                Some((call.receiver?, action.method().map(|_| call.name.text())?))
            }
            Construct::Assign(assign) => match assign.targets.first()?.detail()? {
                Detail::Index { list, .. } if assign.value.is_literal() => {
                    Some((list, assign.value.text()))
                }
                _ => None,
            },
            _ => None,
        };
        let Some((list, way)) = subject(own) else { return };
        let others = siblings(statement).into_iter().filter_map(action).filter_map(subject);
        for (other, _) in others
            .filter(|(other, own)| *own == way && other.is_path() && other.text() != list.text())
        {
            let code = self.reworded(statement, &[(list, other.text())]);
            self.add(Genre::Number, statement, Slot::Statement, statement, code);
        }
    }

    /// The last item of a list is taken out, in place of any others.
    fn only_the_last(&mut self, statement: Node<'s>, action: Node<'s>) {
        let (Construct::Call(call), Some(Method::Shrink | Method::PopFirst | Method::RemoveAt)) =
            (action.construct(), self.setting.method(action))
        else {
            return;
        };
        if let Some(list) = call.receiver.filter(|_| self.setting.is_in_search(statement)) {
            let code = self.say(Phrase::Statement(&self.say(Phrase::Pop { list: list.text() })));
            self.add(Genre::Token, statement, Slot::Statement, statement, code);
        }
    }

    /// One level out or in, past its neighbour, or to the other side of the recursive call.
    fn moves(&mut self, statement: Node<'s>, action: Node<'s>) {
        let all = siblings(statement);
        let at = all.iter().position(|own| *own == statement).unwrap_or(0);
        let (previous, next) = (at.checked_sub(1).map(|at| all[at]), all.get(at + 1).copied());
        let mut places = Vec::new();
        if let Some(outer) = holder(statement).filter(|outer| !outer.body().is_empty()) {
            places.extend(previous.is_none().then_some((Slot::Before, outer)));
            places.extend(next.is_none().then_some((Slot::After, outer)));
        }
        places.extend(previous.and_then(|own| own.body().pop()).map(|last| (Slot::After, last)));
        places.extend(
            next.and_then(|own| own.body().first().copied()).map(|first| (Slot::Before, first)),
        );
        places.extend(previous.filter(|own| !own.body().is_empty()).map(|own| (Slot::Before, own)));
        places.extend(next.filter(|own| !own.body().is_empty()).map(|own| (Slot::After, own)));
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
                self.add_changes(Genre::Moved, statement.line(), changes);
            }
        }
    }

    /// The statement that makes the recursive call, in the same function.
    pub(super) fn recursion_beside(&self, statement: Node<'s>) -> Option<Node<'s>> {
        let function = statement.function()?;
        let is_it =
            |node: &&Node<'s>| self.setting.recurses(**node) && node.function() == Some(function);
        let call = self.nodes.iter().find(is_it)?.statement();
        (!call.holds(statement)).then_some(call)
    }

    /// Whether each name in `code` means the same variable beside `site`.
    pub(super) fn is_in_scope(&self, code: Node<'s>, slot: Slot, site: Node<'s>) -> bool {
        let (known, offset) = (&self.setting.variables, site.span().start);
        let is_seen = |name: &Node<'s>| {
            let Some(variable) = known.named(*name).filter(|_| !variables::is_member(*name)) else {
                return true;
            };
            let is_declared_there = slot == Slot::After && variable.declaration == site;
            let is_too_soon = slot == Slot::Before && variable.declaration == site;
            (variable.scope.contains(&offset) && !is_too_soon) || is_declared_there
        };
        variables::within(code).iter().all(is_seen)
    }
}
