//! Mutants of names: another variable, another list, or a copy.

use itertools::Itertools;

use super::{Change, Genre, Maker, Phrase, Slot};
use crate::syntax::variables::{Variable, is_member};
use crate::syntax::{Construct, Detail, Method, Node, Operator};

/// A name is swapped for this many of the nearest variables.
const MOST_OTHER_NAMES: usize = 6;

impl<'s> Maker<'_, 's> {
    pub(super) fn names(&mut self, node: Node<'s>) {
        self.exchanged(node);
        self.other_list_read(node);
        self.other_start(node);
        self.carried_on(node);
        if !self.is_replaceable(node) {
            return;
        }
        self.whole_sum(node);
        if node.is_name() && self.setting.variables.is_number(node) {
            self.renamed(Genre::Renamed, node);
            self.doubled(node);
        } else if node.is_path() {
            self.copied(node);
        } else if (node.integer().is_some() && is_in_head_or_call(node)) || self.is_step(node) {
            self.renamed(Genre::Far, node);
        }
    }

    /// Whether it is an argument such as `start + 1`, of a recursive call.
    fn is_step(&self, node: Node<'s>) -> bool {
        let call = node.parent().and_then(Node::parent);
        node.binary().is_some_and(|sum| {
            sum.operator.is_sum() && sum.left.is_name() && sum.right.integer().is_some()
        }) && call.is_some_and(|call| self.setting.recurses(call))
    }

    /// The variables that hold a number and can be written at this place, the nearest first.
    pub(super) fn numbers_at(&self, place: Node<'s>) -> Vec<&'s str> {
        let (variables, offset) = (&self.setting.variables, place.span().start);
        // A variable is not yet there in its own declaration.
        let is_being_made = |other: &Variable| {
            other.declaration.holds(place)
                && matches!(other.declaration.construct(), Construct::Assign(_) | Construct::Other)
        };
        // Reading the input into a variable is no use of it.
        let is_forgotten = |other: &Variable| other.uses.len() <= 1;
        let is_used_here =
            |(used, _): &(Node, _)| used.function() == place.function() && !is_member(*used);
        let is_at_hand = |other: &&Variable| {
            other.scope.contains(&offset)
                && other.name.text() != place.text()
                && variables.at(other.name.text(), offset).map(|seen| seen.name) == Some(other.name)
                && (other.uses.iter().any(is_used_here) || is_forgotten(other))
                && !is_being_made(other)
                && variables.is_number(other.name)
        };
        let others =
            variables.all.iter().filter(is_at_hand).sorted_by_key(|other| other.scope.len());
        others.take(MOST_OTHER_NAMES).map(|other| other.name.text()).collect()
    }

    fn renamed(&mut self, genre: Genre, node: Node<'s>) {
        for new in self.numbers_at(node) {
            self.instead(genre, node, self.say(Phrase::InPlaceOf { old: node.text(), new }));
        }
        if node.is_name() && is_in_head_or_call(node) {
            self.instead(Genre::Far, node, "0".to_owned());
        }
    }

    /// A list of marks for the diagonals is twice as long as the board is wide.
    fn doubled(&mut self, name: Node<'s>) {
        let is_factor =
            matches!(name.parent().and_then(Node::operator), None | Some(Operator::Multiply));
        let may_be_size =
            name.lineage().filter_map(Node::as_assign).any(|assign| assign.value != name);
        if is_factor && may_be_size && !self.setting.is_in_search(name) {
            let old = name.text();
            let twice = self.say(Phrase::InPlaceOf { old, new: &format!("(2 * {old})") });
            self.instead(Genre::Far, name, twice);
        }
    }

    /// A range that starts at 0 with no word of that, from another number, or backwards.
    fn other_start(&mut self, range: Node<'s>) {
        let Some(end) = self.writer.end_of_range_from_zero(range) else { return };
        for start in self.numbers_at(end).into_iter().chain(["1"]) {
            let bounds = format!("{start}, {}", end.text());
            self.instead(Genre::Far, range, self.reworded(range, &[(end, &bounds)]));
        }
        self.instead(Genre::Rebuilt, range, format!("reversed({})", self.copy(range)));
    }

    /// An item is read in another of the lists that its function reads in that way.
    fn other_list_read(&mut self, read: Node<'s>) {
        let Some(list) = list_read_by(read) else { return };
        let variables = &self.setting.variables;
        let sort = |name: Node| {
            let list = variables.named(name)?;
            Some((list.holds_truths(), list.written_type()))
        };
        let is_alike = |other: &Node<'s>| {
            other.text() != list.text()
                && sort(*other) == sort(list)
                && self.is_in_scope(*other, Slot::Before, read)
        };
        let near = self.nodes.iter().filter(|other| other.kind() == read.kind());
        let near = near.filter(|other| other.function() == read.function());
        let others = near.filter_map(|other| list_read_by(*other)).filter(is_alike).map(Node::text);
        for other in Vec::from_iter(others.unique().take(MOST_OTHER_NAMES)) {
            let code = self.reworded(read, &[(list, other)]);
            self.add(Genre::Renamed, list, Slot::Expression, read, code);
        }
    }

    /// A list that is stored, added or returned in the search, as a copy.
    fn copied(&mut self, list: Node<'s>) {
        let Some(outer) = list.parent() else { return };
        let is_added = outer.parent().and_then(Node::method) == Some(Method::Push);
        let is_kept = outer.is_assignment()
            || outer.kind() == "yield"
            || matches!(outer.detail(), Some(Detail::Return(_)));
        if (is_added || is_kept)
            && self.setting.is_in_search(list)
            && let Some(copy) = self.writer.copy_of(list.text())
        {
            self.instead(Genre::Copied, list, copy);
        }
    }

    /// Two names in each other's places: `a[i] = j`, `grid[i][j]`, `f(i, j)` or `i - j`.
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
            _ => {
                let difference = node.binary().filter(|sum| sum.operator == Operator::Subtract);
                Vec::from_iter(difference.map(|sum| (sum.left, sum.right)))
            }
        };
        for (one, other) in pairs {
            self.exchange(node, one, other);
        }
    }

    pub(super) fn exchange(&mut self, node: Node<'s>, one: Node<'s>, other: Node<'s>) {
        let is_fit = |name: Node<'s>| {
            (name.is_name() || name.integer().is_some())
                && self.setting.variables.is_number(name)
                && !self.is_changed_by_call(name)
        };
        let change = |(site, new): (Node<'s>, Node)| {
            let code = self.say(Phrase::InPlaceOf { old: site.text(), new: new.text() });
            Change { site, slot: Slot::Expression, code }
        };
        if is_fit(one) && is_fit(other) && one.text() != other.text() {
            let changes = [(one, other), (other, one)].map(change).into();
            self.add_changes(Genre::Exchanged, node, changes);
        }
    }
}

/// Whether it is a bound of a loop or an argument, where a constant and a variable are mixed up.
fn is_in_head_or_call(node: Node) -> bool {
    let statement = node.statement();
    let is_call = |outer: Node| outer.as_call().is_some();
    let is_head =
        |outer: Node| outer.is_loop() || matches!(outer.detail(), Some(Detail::Bookkeeping));
    let is_term = node.parent().and_then(Node::operator).is_some_and(Operator::is_sum);
    let mut round = node.lineage().skip(1).take(2).filter(|outer| statement.holds(*outer));
    !is_term && round.any(|outer| is_call(outer) || is_head(outer))
}

/// The `list` of `key in list`, or of a `list[index]` that is no row of a grid and is only read.
fn list_read_by(node: Node) -> Option<Node> {
    let is_tested = || node.parent().is_some_and(|outer| outer.kind().starts_with("if_"));
    match node.detail()? {
        Detail::Member { list, .. } if list.is_name() => Some(list),
        Detail::Index { list, .. } if list.is_name() && (node.is_value() || is_tested()) => {
            Some(list)
        }
        _ => None,
    }
}
