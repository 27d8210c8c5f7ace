//! Mutants of numbers and of names: one more, one less, or another variable.

use super::{Change, Genre, Maker, Phrase, Slot};
use crate::syntax::variables::Variable;
use crate::syntax::{Construct, Detail, Method, Node, Operator};

/// A name is swapped for this many of the nearest variables.
const MOST_OTHER_NAMES: usize = 4;

impl<'s> Maker<'_, 's> {
    pub(super) fn numbers(&mut self, node: Node<'s>) {
        self.exchanged(node);
        if !node.is_value() || self.is_changed_by_call(node) {
            return;
        }
        if let Some(value) = node.integer() {
            self.instead(Genre::Token, node, value.saturating_add(1).to_string());
            let less =
                if value > 0 { (value - 1).to_string() } else { self.say(Phrase::Plus("0", -1)) };
            return self.instead(Genre::Token, node, less);
        }
        if self.is_whole_number(node) {
            let is_result = matches!(node.parent().and_then(Node::detail), Some(Detail::Return(_)))
                || matches!(node.statement().detail(), Some(Detail::Output));
            let genre = if is_result { Genre::Offset } else { Genre::Number };
            for amount in [1, -1] {
                self.instead(genre, node, self.say(Phrase::Plus(&self.copy(node), amount)));
            }
        }
        if node.is_name() && self.setting.variables.is_number(node) {
            self.renamed(node);
        } else if node.is_path() {
            self.copied(node);
        }
    }

    /// An argument that may be taken by reference has to stay a variable.
    fn is_changed_by_call(&self, node: Node<'s>) -> bool {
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
    fn is_whole_number(&self, node: Node<'s>) -> bool {
        let (variables, Some(outer)) = (&self.setting.variables, node.parent()) else {
            return false;
        };
        let is_given_to_number = matches!(outer.construct(), Construct::Assign(assign)
            if matches!(assign.targets[..], [only] if variables.is_number(only)) && node.method().is_some());
        let is_term = outer.operator().is_some_and(Operator::is_sum) || outer.is_bracketed();
        (variables.is_number(node) || is_given_to_number) && !is_term
    }

    fn renamed(&mut self, name: Node<'s>) {
        let (variables, offset) = (&self.setting.variables, name.span().start);
        let (old, function) = (name.text(), name.function());
        // A variable is not yet there in its own declaration.
        let is_being_made = |other: &Variable| {
            other.declaration.holds(name)
                && matches!(other.declaration.construct(), Construct::Assign(_) | Construct::Other)
        };
        let is_at_hand = |other: &&Variable| {
            other.scope.contains(&offset)
                && other.name.text() != old
                && variables.at(other.name.text(), offset).map(|seen| seen.name) == Some(other.name)
                && other.uses.iter().any(|(used, _)| used.function() == function)
                && !is_being_made(other)
                && variables.is_number(other.name)
        };
        let mut others = Vec::from_iter(variables.all.iter().filter(is_at_hand));
        others.sort_by_key(|other| other.scope.len());
        let others =
            Vec::from_iter(others.iter().take(MOST_OTHER_NAMES).map(|other| other.name.text()));
        for new in others {
            self.instead(Genre::Renamed, name, self.say(Phrase::InPlaceOf { old, new }));
        }
        // A list of marks for the diagonals is twice as long as the board is wide.
        let is_factor =
            matches!(name.parent().and_then(Node::operator), None | Some(Operator::Multiply));
        let may_be_size =
            name.lineage().filter_map(Node::as_assign).any(|assign| assign.value != name);
        if is_factor && may_be_size && !self.setting.is_in_search(name) {
            let twice = self.say(Phrase::InPlaceOf { old, new: &format!("(2 * {old})") });
            self.instead(Genre::Rebuilt, name, twice);
        }
    }

    /// A list that is stored, added or returned in the search, as a copy.
    fn copied(&mut self, list: Node<'s>) {
        let Some(outer) = list.parent() else { return };
        let is_added = outer.parent().and_then(Node::method) == Some(Method::Push);
        let is_kept = outer.is_assignment() || matches!(outer.detail(), Some(Detail::Return(_)));
        if (is_added || is_kept)
            && self.setting.is_in_search(list)
            && let Some(copy) = self.writer.copy_of(list.text())
        {
            self.instead(Genre::Token, list, copy);
        }
    }

    /// Two names in each other's places: `a[i] = j`, `grid[i][j]` or `f(i, j)`.
    fn exchanged(&mut self, node: Node<'s>) {
        let index = |item: Node<'s>| match item.detail()? {
            Detail::Index { index, .. } => Some(index),
            _ => None,
        };
        let pairs: Vec<(Node, Node)> = match (node.construct(), node.detail()) {
            (Construct::Assign(assign), _) => Vec::from_iter(
                assign.targets.first().and_then(|item| index(*item)).zip(Some(assign.value)),
            ),
            (Construct::Call(call), _) => {
                call.arguments.windows(2).map(|pair| (pair[0], pair[1])).collect()
            }
            (_, Some(Detail::Index { list, index: column })) => {
                Vec::from_iter(index(list).zip(Some(column)))
            }
            _ => Vec::new(),
        };
        for (one, other) in pairs {
            let is_fit = |name: Node<'s>| {
                name.is_name()
                    && self.setting.variables.is_number(name)
                    && !self.is_changed_by_call(name)
            };
            let change = |(site, new): (Node<'s>, Node)| {
                let code = self.say(Phrase::InPlaceOf { old: site.text(), new: new.text() });
                Change { site, slot: Slot::Expression, code }
            };
            if is_fit(one) && is_fit(other) && one.text() != other.text() {
                let changes = [(one, other), (other, one)].map(change).into();
                self.add_changes(Genre::Number, node.line(), changes);
            }
        }
    }
}
