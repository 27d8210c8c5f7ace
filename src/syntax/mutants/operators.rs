//! Mutants of operators, of truths and of tests.

use super::{Genre, Maker, Phrase, Slot};
use crate::syntax::operator::Binary;
use crate::syntax::{Construct, Detail, Edits, Node, Operator, Shift};

impl<'s> Maker<'_, 's> {
    pub(super) fn operators(&mut self, node: Node<'s>) {
        if let Some(truth) = self.truth(node)
            && node.is_value()
            && !is_loops_test(node)
        {
            self.instead(Genre::Constant, node, self.say(Phrase::Truth(!truth)));
        }
        if is_test(node) && node.binary().is_none() {
            self.instead(Genre::Condition, node, self.say(Phrase::Not(&self.copy(node))));
        }
        self.opposite_call(node);
        self.assignment_as_value(node);
        self.chain_apart(node);
        self.signed(node);
        self.unsigned(node);
        let Some(binary) = node.binary() else { return };
        if self.joins_text(node) {
            return;
        }
        if binary.operator.is_logic() {
            return self.logic(node, binary);
        }
        for sign in self.other_signs(node, binary) {
            let code = self.reworded(node, &[(binary.sign, sign)]);
            self.add(Genre::Operator, binary.sign, Slot::Expression, node, code);
        }
        self.difference_compared(node, binary);
        self.difference_kept(node);
        self.regrouped(node, binary);
        self.rounded(node, binary);
        self.other_lines(node, binary);
    }

    pub(super) fn truth(&self, node: Node) -> Option<bool> {
        let is_it =
            |truth: &bool| node.is_literal() && node.text() == self.say(Phrase::Truth(*truth));
        [true, false].into_iter().find(is_it)
    }

    fn opposite_call(&mut self, node: Node<'s>) {
        let Construct::Call(call) = node.construct() else { return };
        let pairs = self.writer.opposites().iter();
        for (written, other) in pairs.flat_map(|&[one, other]| [(one, other), (other, one)]) {
            if call.name.text() == written && self.setting.call(node).is_none() {
                let code = self.reworded(node, &[(call.name, other)]);
                self.add(Genre::Respelt, call.name, Slot::Expression, node, code);
            }
        }
    }

    /// `row == n` for a test `row = n`, and `row + 1` for an argument `row++`.
    fn assignment_as_value(&mut self, node: Node<'s>) {
        let Construct::Assign(assign) = node.construct() else { return };
        let [target] = assign.targets[..] else { return };
        if assign.shift == Some(Shift::Up) && node.is_value() {
            self.instead(Genre::Respelt, node, self.say(Phrase::Plus(target.text(), 1)));
        } else if !assign.is_compound && is_test(node) {
            let code = format!("{} == ({})", self.copy(target), self.copy(assign.value));
            self.instead(Genre::Operator, node, code);
        }
    }

    pub(super) fn joins_text(&self, node: Node<'s>) -> bool {
        let is_text = |part: Node<'s>| {
            matches!(part.construct(), Construct::Quoted) || self.setting.variables.is_text(part)
        };
        let is_sum = |part: Node| part.operator() == Some(Operator::Add) || part.is_bracketed();
        is_sum(node) && node.frontier(is_sum).into_iter().any(is_text)
    }

    pub(super) fn other_signs(&self, node: Node, binary: Binary) -> &'static [&'static str] {
        let variables = &self.setting.variables;
        let counts = variables.is_number(binary.left) && variables.is_number(binary.right);
        match binary.operator {
            Operator::Add => &["-"],
            Operator::Subtract => &["+"],
            Operator::Multiply if counts => &["+"],
            Operator::Divide if !self.writer.whole_division().contains(&binary.sign.text()) => {
                self.writer.whole_division()
            }
            Operator::Divide if counts => &["%"],
            Operator::Equal if counts => &["!=", ">=", ">"],
            Operator::Equal => &["!="],
            Operator::Unequal => &["=="],
            Operator::Less => &["<=", ">", ">="],
            Operator::AtMost => &["<", ">=", ">"],
            Operator::Greater => &[">=", "<", "<="],
            Operator::AtLeast => &[">", "<=", "<"],
            Operator::BitAnd => &["|"],
            Operator::BitOr => &["&"],
            Operator::BitXor => &["|"],
            Operator::ShiftLeft if !is_stream(node) => &[">>"],
            Operator::ShiftRight if !is_stream(node) => &["<<"],
            _ => &[],
        }
    }

    /// `and` for `or`, at one place or all along, and each side by itself.
    fn logic(&mut self, node: Node<'s>, binary: Binary<'s>) {
        if !binary.left.can_be_wrapped() || !binary.right.can_be_wrapped() {
            return;
        }
        let other =
            self.say(if binary.operator == Operator::And { Phrase::Or } else { Phrase::And });
        let code = self.reworded(node, &[(binary.sign, &other)]);
        self.add(Genre::Operator, binary.sign, Slot::Expression, node, code);

        let is_link = |part: Node| part.operator() == Some(binary.operator);
        let links = node.reach(is_link).into_iter().filter(|part| is_link(*part));
        let signs =
            Vec::from_iter(links.filter_map(|link| Some((link.binary()?.sign, other.as_str()))));
        if signs.len() > 1 && !node.parent().is_some_and(is_link) {
            self.instead(Genre::Operator, node, self.reworded(node, &signs));
        }
        if !node.parent().is_some_and(is_link) {
            self.bounds(node, binary.operator);
        }
        if is_whole_test(node) {
            self.instead(Genre::Condition, node, self.say(Phrase::Not(&self.copy(node))));
        }
        for (kept, dropped) in [(binary.left, binary.right), (binary.right, binary.left)] {
            let code = self.say(Phrase::Not(&self.say(Phrase::Not(&self.copy(kept)))));
            self.add(Genre::LeftOut, dropped, Slot::Expression, node, code);
        }
    }

    /// `(mask & bit) == 0`, `(1 << n) - 1` and `(mask | bit) << 1`.
    fn regrouped(&mut self, node: Node<'s>, binary: Binary<'s>) {
        let Some(inner) = binary.right.binary() else { return };
        let binds_sooner = (binary.operator.is_bitwise()
            && (inner.operator.is_comparison() || inner.operator.is_shift()))
            || (binary.operator.is_shift() && inner.operator.is_sum() && !is_stream(node));
        if binds_sooner {
            let mut edits = Edits::default();
            edits.wrap(node.span().start..inner.left.span().end, "(", ")");
            self.instead(Genre::Bracketed, node, self.copy_with(node, &edits));
        }
    }

    /// `a == b or c == d` for Python's `a == b | c == d`, and `0 <= x && x < n` for C's `0 <= x < n`.
    fn chain_apart(&mut self, chain: Node<'s>) {
        if !matches!(chain.detail(), Some(Detail::Comparison)) {
            return;
        }
        let is_bitwise = |link: &Binary| link.operator.is_bitwise();
        let parts = chain.children();
        let links =
            Vec::from_iter(parts.iter().filter_map(|part| part.binary()).filter(is_bitwise));
        if parts.len() > 2 && !links.is_empty() {
            let [and, or] = [Phrase::And, Phrase::Or].map(|word| self.say(word));
            let word = |link: &Binary<'s>| {
                (
                    link.sign,
                    if link.operator == Operator::BitAnd { and.as_str() } else { or.as_str() },
                )
            };
            let code = self.reworded(chain, &Vec::from_iter(links.iter().map(word)));
            self.instead(Genre::Bracketed, chain, code);
        } else if let Some(Binary { left, sign, right, .. }) = chain.binary()
            && let Some(inner) = left.binary().filter(|inner| inner.operator.is_comparison())
        {
            let (and, middle) = (self.say(Phrase::And), self.copy(inner.right));
            let code =
                format!("{} {and} {middle} {} {}", self.copy(left), sign.text(), self.copy(right));
            self.instead(Genre::Bracketed, chain, code);
        }
    }

    /// `(a + b - 1) / b` and `(a + b) % b`.
    fn rounded(&mut self, node: Node<'s>, Binary { left, sign, operator, right }: Binary<'s>) {
        if operator != Operator::Divide || !(right.is_path() || right.is_literal()) {
            return;
        }
        let dividend = if left.is_bracketed() { left.children().pop() } else { None };
        let (dividend, divisor) = (self.copy(dividend.unwrap_or(left)), right.text());
        let (sign, less) = (sign.text(), if sign.text() == "%" { "" } else { " - 1" });
        self.instead(
            Genre::Rounded,
            node,
            format!("({dividend} + {divisor}{less}) {sign} {divisor}"),
        );
    }
}

/// Whether it is the whole condition of an `if` or of a comprehension.
pub(super) fn is_whole_test(node: Node) -> bool {
    let is_its = |outer: Node| {
        matches!(outer.construct(), Construct::Branch { test, variables } if test == node && variables.is_empty())
            || matches!(outer.detail(), Some(Detail::Filter(test)) if test == node)
    };
    node.lineage().skip(1).take(2).any(is_its)
}

pub(super) fn is_logic(node: Node) -> bool {
    node.operator().is_some_and(Operator::is_logic)
}

fn is_test(node: Node) -> bool {
    let in_logic = node.parent().is_some_and(is_logic);
    let is_member = matches!(node.detail(), Some(Detail::Member { .. }));
    (is_whole_test(node) || in_logic || is_member) && node.can_be_wrapped()
}

/// A compiler may count on a `while (true)`.
fn is_loops_test(node: Node) -> bool {
    node.lineage().take(3).filter_map(Node::as_loop).any(|looped| looped.test == Some(node))
}

/// Whether it is a link of `cout << a << b` or of `cin >> a`, and no shift within an item of those.
pub(super) fn is_stream(node: Node) -> bool {
    let is_enclosed = |outer: Node| outer.is_bracketed() || outer.is_item();
    let mut round = node.lineage().skip(1).take_while(|outer| !outer.is_statement());
    (is_output(node) && !round.any(is_enclosed)) || node.reads_input()
}

pub(super) fn is_output(node: Node) -> bool {
    matches!(node.statement().detail(), Some(Detail::Output))
}
