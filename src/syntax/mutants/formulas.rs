//! Mutants of a program that calculates: its arithmetic, its constants, and the order of its input.
//!
//! They are many, and a search seldom needs them, so only an exercise with no steps tries them.

use itertools::Itertools;

use super::operators::is_stream;
use super::{Genre, Maker, Phrase, Slot, flow};
use crate::syntax::operator::Binary;
use crate::syntax::{Construct, Detail, Edits, Node, Operator};

/// A letter or a word is swapped for this many of the file's others.
const MOST_OTHER_TEXTS: usize = 4;
/// A longer string is a message, and no value.
const LONGEST_TEXT: usize = 12;

impl<'s> Maker<'_, 's> {
    pub(super) fn formulas(&mut self, node: Node<'s>) {
        if let Some(binary) = node.binary().filter(|binary| is_arithmetic(*binary))
            && !self.joins_text(node)
        {
            self.other_arithmetic(node, binary);
            self.sum_first(node, binary);
        }
        self.other_update(node);
        self.list_never_read(node);
        if self.is_replaceable(node) {
            self.other_magnitude(node);
            self.other_text(node);
            self.result_off_by_one(node);
        }
    }

    /// The signs that `operators` has not tried.
    fn other_arithmetic(&mut self, node: Node<'s>, binary: Binary<'s>) {
        let tried = [self.other_signs(node, binary), &[binary.sign.text()]].concat();
        let whole = self.writer.whole_division().first().copied().unwrap_or("/");
        let others: &[&str] = match binary.operator {
            Operator::Add => &["*"],
            Operator::Multiply => &["+", whole],
            Operator::Divide if binary.sign.text() == "%" => &[whole],
            Operator::Divide => &["*", "/", whole, "%"],
            _ => &[],
        };
        for sign in others.iter().dedup().filter(|sign| !tried.contains(sign)) {
            let code = self.reworded(node, &[(binary.sign, sign)]);
            self.add(Genre::Formula, binary.sign, Slot::Expression, node, code);
        }
    }

    /// `(a + b) / c` for `a + b / c`, and `a * (b + c)` for `a * b + c`.
    fn sum_first(&mut self, sum: Node<'s>, Binary { left, operator, right, .. }: Binary<'s>) {
        if !operator.is_sum() {
            return;
        }
        let product = |part: Node<'s>| {
            part.binary().filter(|it| matches!(it.operator, Operator::Multiply | Operator::Divide))
        };
        let factors = std::iter::successors(product(right), |outer| product(outer.left));
        let mut spans = Vec::from_iter(factors.map(|it| sum.span().start..it.left.span().end));
        let last_term = left.binary().filter(|it| it.operator.is_sum()).map_or(left, |it| it.right);
        spans.extend(product(last_term).map(|it| it.right.span().start..sum.span().end));
        for span in spans {
            let mut edits = Edits::default();
            edits.wrap(span, "(", ")");
            self.instead(Genre::Formula, sum, self.copy_with(sum, &edits));
        }
    }

    /// The ways to change a number that `statements` has not tried.
    fn other_update(&mut self, action: Node<'s>) {
        let Construct::Assign(assign) = action.construct() else { return };
        let (&[target], statement) = (&assign.targets[..], action.statement()) else { return };
        let stands_alone = flow::action(statement) == Some(action);
        if !stands_alone || assign.value == action || assign.value.is_assignment() {
            return;
        }
        let whole = format!("{}=", self.writer.whole_division().first().unwrap_or(&"/"));
        let is_number = self.setting.variables.is_number(target) || is_calculated(assign.value);
        let signs: &[&str] = match action.updating_operator() {
            Some(Operator::Add) if assign.is_compound => &["*="],
            Some(Operator::Multiply) if assign.is_compound => &["+=", "="],
            Some(Operator::Divide) if assign.is_compound => &[&whole, "%=", "*="],
            _ if !assign.is_compound && is_number => &["+=", "-="],
            _ => &[],
        };
        for sign in signs {
            let mut edits = Edits::default();
            edits.replace(target.span().end..assign.value.span().start, &format!(" {sign} "));
            self.replace_statement(Genre::Formula, statement, self.copy_with(statement, &edits));
        }
    }

    /// A list that the file makes and never reads may be the one that was meant.
    fn list_never_read(&mut self, read: Node<'s>) {
        let Some(Detail::Index { list, .. }) = read.detail() else { return };
        let variables = &self.setting.variables;
        let (Some(written), true) = (variables.of_plain_name(list), read.is_value()) else {
            return;
        };
        let others = variables.all.iter().filter(|other| {
            other.uses.len() <= 1
                && other.name != written.name
                && other.written_type() == written.written_type()
                && other.scope.contains(&read.span().start)
                && other.declaration.text().contains('[')
        });
        for other in Vec::from_iter(others.map(|other| other.name.text())) {
            let code = self.reworded(read, &[(list, other)]);
            self.add(Genre::Formula, list, Slot::Expression, read, code);
        }
    }

    /// A zero too many, or too few.
    fn other_magnitude(&mut self, node: Node<'s>) {
        let Some(value) = node.integer().filter(|value| *value > 0 && value % 10 == 0) else {
            return;
        };
        let larger = i32::try_from(value.saturating_mul(10)).ok().map(i64::from);
        for other in larger.into_iter().chain([value / 10]) {
            self.instead(Genre::Formula, node, other.to_string());
        }
    }

    /// One of the file's letters or words, for another.
    fn other_text(&mut self, node: Node<'s>) {
        let is_value = |text: Node| {
            matches!(text.construct(), Construct::Quoted)
                && text.text().len() <= LONGEST_TEXT
                && text.text().starts_with(['"', '\''])
                && !text.text().contains(['%', '{', '\\', ' '])
        };
        if !is_value(node) {
            return;
        }
        let alike =
            self.nodes.iter().filter(|other| other.kind() == node.kind() && is_value(**other));
        let others = alike.map(|other| other.text()).filter(|other| *other != node.text());
        for other in Vec::from_iter(others.unique().take(MOST_OTHER_TEXTS)) {
            self.instead(Genre::Formula, node, other.to_owned());
        }
    }

    /// What a call or a product gives to a number.
    fn result_off_by_one(&mut self, value: Node<'s>) {
        let Some(assign) = value.parent().and_then(Node::as_assign) else { return };
        let is_number =
            matches!(assign.targets[..], [only] if self.setting.variables.is_number(only));
        let is_worked_out = value.as_call().is_some() || is_calculated(value);
        if is_number && is_worked_out && !self.is_whole_number(value) && !value.reads_input() {
            for amount in [1, -1] {
                self.instead(
                    Genre::Formula,
                    value,
                    self.say(Phrase::Plus(&self.copy(value), amount)),
                );
            }
        }
    }

    /// Two values that one statement takes in, in each other's places.
    pub(super) fn input_order(&mut self, statement: Node<'s>) {
        let Some(action) = statement.children().pop() else { return };
        let targets = match action.construct() {
            Construct::Assign(assign) => assign.targets,
            _ if is_stream(action) && action.reads_input() => {
                let links = std::iter::successors(action.binary(), |link| link.left.binary());
                links.map(|link| link.right).collect()
            }
            _ => return,
        };
        for (one, other) in targets.into_iter().tuple_windows() {
            let code = self.reworded(statement, &[(one, other.text()), (other, one.text())]);
            self.replace_statement(Genre::Formula, statement, code);
        }
    }
}

fn is_arithmetic(Binary { operator, .. }: Binary) -> bool {
    operator.is_sum() || matches!(operator, Operator::Multiply | Operator::Divide)
}

fn is_calculated(value: Node) -> bool {
    value.binary().is_some_and(is_arithmetic)
}
