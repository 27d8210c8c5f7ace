//! Mutants of a test that keeps both a row and a column within a grid.

use itertools::Itertools;

use super::{Genre, Maker, Phrase};
use crate::syntax::operator::Binary;
use crate::syntax::{Node, Operator};

impl<'s> Maker<'_, 's> {
    /// `test` is a whole chain of `and` or of `or`.
    pub(super) fn bounds(&mut self, test: Node<'s>, joined_by: Operator) {
        let parts = test.descendants().into_iter().filter_map(Node::binary);
        let bounds = Vec::from_iter(parts.filter(|part| part.operator.is_ordering()));
        self.all_signs(test, &bounds);
        let (lower, upper): (Vec<_>, Vec<_>) = bounds
            .into_iter()
            .partition(|bound| bound.right.is_literal() || bound.left.is_literal());
        let [row, column] = upper[..] else { return };
        self.exchange(test, row.right, column.right);
        if lower.is_empty() && row.left.is_name() && column.left.is_name() {
            self.lower_bounds(test, joined_by, [row.left, column.left]);
        }
    }

    /// A slip in the bound of the rows is made again in that of the columns.
    fn all_signs(&mut self, test: Node<'s>, bounds: &[Binary<'s>]) {
        for (old, new) in [("<", "<="), ("<=", "<"), (">", ">="), (">=", ">")] {
            let alike = bounds.iter().filter(|bound| bound.sign.text() == old);
            let words = Vec::from_iter(alike.map(|bound| (bound.sign, new)));
            if words.len() > 1 {
                self.instead(Genre::Operator, test, self.reworded(test, &words));
            }
        }
    }

    fn lower_bounds(&mut self, test: Node<'s>, joined_by: Operator, indices: [Node<'s>; 2]) {
        let (sign, word) =
            if joined_by == Operator::And { (">=", Phrase::And) } else { ("<", Phrase::Or) };
        let added = indices.iter().map(|index| format!("{} {sign} 0", index.text()));
        let code = added.chain([self.copy(test)]).join(&format!(" {} ", self.say(word)));
        self.instead(Genre::Condition, test, code);
    }
}
