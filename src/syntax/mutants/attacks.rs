//! Mutants of the arithmetic by which a test finds that two squares are in line.

use super::{Genre, Maker, Phrase};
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

    /// `b - a` and `abs(a - b)`, for an `a - b` that is compared. One that is kept may be a distance too.
    pub(super) fn difference(&mut self, node: Node<'s>, binary: Binary<'s>) {
        let outer = node.lineage().skip(1).find(|outer| !outer.is_bracketed());
        let (Operator::Subtract, Some(test)) = (binary.operator, outer) else { return };
        let absolute = self.say(Phrase::Absolute(&self.copy(node)));
        if !test.operator().is_some_and(Operator::is_comparison) {
            let is_least =
                test.parent().and_then(Node::as_call).is_some_and(|it| it.name.text() == "min");
            if is_least || test.is_assignment() {
                self.instead(Genre::Rebuilt, node, absolute);
            }
            return;
        }
        let (left, right) = (self.copy(binary.left), self.copy(binary.right));
        self.instead(Genre::Condition, node, format!("({right}) - ({left})"));
        // Set against a distance, a difference with the wrong sign finds neither diagonal.
        let genre = if test.has(is_distance) { Genre::Condition } else { Genre::Diagonal };
        self.instead(genre, node, absolute);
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
