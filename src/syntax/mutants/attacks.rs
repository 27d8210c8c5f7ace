//! Mutants of the arithmetic by which a test finds that two squares are in line.

use super::{Change, Genre, Maker, Phrase, Slot};
use crate::syntax::operator::Binary;
use crate::syntax::{Node, Operator};

impl<'s> Maker<'_, 's> {
    /// `a - b` for `abs(a - b)`.
    pub(super) fn signed(&mut self, node: Node<'s>) {
        if let Some(call) = node.as_call().filter(|call| call.name.text() == "abs")
            && let [number] = call.arguments[..]
            && node.is_value()
        {
            self.instead(Genre::Rebuilt, node, self.copy(number));
        }
    }

    /// `a.abs_diff(b)`, for a difference that is compared, and was only kept from going below 0.
    pub(super) fn unsigned(&mut self, node: Node<'s>) {
        let is_compared =
            node.parent().and_then(Node::operator).is_some_and(Operator::is_comparison);
        if let Some(call) = node.as_call()
            && is_compared
            && ["wrapping_sub", "saturating_sub"].contains(&call.name.text())
        {
            self.instead(Genre::Diagonal, node, self.reworded(node, &[(call.name, "abs_diff")]));
        }
    }

    /// `b - a` and `abs(a - b)`, for an `a - b` that is compared.
    pub(super) fn difference_compared(&mut self, node: Node<'s>, binary: Binary<'s>) {
        let is_comparison = |test: &Node| test.operator().is_some_and(Operator::is_comparison);
        let Some(test) = user_of_difference(node).filter(is_comparison) else { return };
        let (left, right) = (self.copy(binary.left), self.copy(binary.right));
        self.instead(Genre::Condition, node, format!("({right}) - ({left})"));
        // Set against a distance, a difference with the wrong sign finds neither diagonal.
        let genre = if test.has(is_distance) { Genre::Condition } else { Genre::Diagonal };
        self.instead(genre, node, self.say(Phrase::Absolute(&self.copy(node))));
    }

    /// `abs(a - b)`, for an `a - b` that is kept, or of which the least is.
    pub(super) fn difference_kept(&mut self, node: Node<'s>) {
        let Some(user) = user_of_difference(node) else { return };
        let call = user.parent().and_then(Node::as_call);
        if user.is_assignment() || call.is_some_and(|it| it.name.text() == "min") {
            self.instead(Genre::Rebuilt, node, self.say(Phrase::Absolute(&self.copy(node))));
        }
    }

    /// `(mask | bit) << 1` for `mask | (bit << 1)`. The slip in one diagonal is made again in the other.
    pub(super) fn masks_shifted(&mut self) {
        let mended = |site: &Node<'s>| {
            let joined = site.binary().filter(|it| it.operator == Operator::BitOr)?;
            let shift = joined.right.is_bracketed().then(|| joined.right.children().pop())??;
            let shift =
                shift.binary().filter(|it| it.operator.is_shift() && !it.left.is_literal())?;
            let [mask, bit, by] =
                [joined.left, shift.left, shift.right].map(|part| self.copy(part));
            let code = format!("({mask} | {bit}) {} {by}", shift.sign.text());
            Some(Change { site: *site, slot: Slot::Expression, code })
        };
        let changes = Vec::from_iter(self.nodes.iter().filter_map(mended));
        if let Some(first) = changes.first() {
            self.add_changes(Genre::Rebuilt, first.site, changes);
        }
    }

    /// Beside a test of some lines, the test of another.
    pub(super) fn other_lines(&mut self, node: Node<'s>, test: Binary<'s>) {
        let joined = match test.operator {
            Operator::Equal => self.say(Phrase::Or),
            Operator::Unequal => self.say(Phrase::And),
            _ => return,
        };
        let whole = self.copy(node);
        if let Some(twin) = self.other_diagonal(node, test) {
            self.instead(Genre::Diagonal, node, format!("({whole}) {joined} ({twin})"));
        }
        for distance in [test.left, test.right].into_iter().filter(|side| is_distance(*side)) {
            let column = self.same_column(distance, test.sign.text());
            self.instead(Genre::Column, node, format!("{column} {joined} {whole}"));
        }
    }

    /// `a - b == c - d`, with its signs turned.
    fn other_diagonal(&self, node: Node<'s>, test: Binary<'s>) -> Option<String> {
        let bare =
            |side: Node<'s>| if side.is_bracketed() { side.children().pop() } else { Some(side) };
        let turned = |side| {
            let sum = bare(side)?.binary().filter(|inner| inner.operator.is_sum())?;
            Some((sum.sign, if sum.operator == Operator::Add { "-" } else { "+" }))
        };
        Some(self.reworded(node, &[turned(test.left)?, turned(test.right)?]))
    }

    /// `a == b` for `abs(a - b)`, or else that the distance is 0.
    fn same_column(&self, distance: Node<'s>, sign: &str) -> String {
        let measured = distance.as_call().and_then(|call| call.arguments.first()?.binary());
        match measured.filter(|it| it.operator == Operator::Subtract) {
            Some(it) => format!("{} {sign} {}", self.copy(it.left), self.copy(it.right)),
            None => format!("{} {sign} 0", self.copy(distance)),
        }
    }
}

fn is_distance(node: Node) -> bool {
    node.as_call().is_some_and(|call| ["abs", "abs_diff"].contains(&call.name.text()))
}

/// The code round `a - b`, past any brackets.
fn user_of_difference(node: Node) -> Option<Node> {
    node.binary().filter(|binary| binary.operator == Operator::Subtract)?;
    node.lineage().skip(1).find(|outer| !outer.is_bracketed())
}
