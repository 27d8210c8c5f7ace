//! How a mutant is spelled in Rust. `native/rust/harness/mutant.rs` is the other half.

use super::dialect::RustSyntax;
use crate::language::braces;
use crate::syntax::mutants::{Choice, IsText, MutantWriter, Phrase, Switches};
use crate::syntax::{Edits, Node};

const MUTANT: &str = "::grader::mutant";

impl MutantWriter for RustSyntax {
    /// Numbers of two types do not mix, so the harness does the arithmetic.
    fn spell(&self, phrase: Phrase) -> String {
        match phrase {
            Phrase::Absolute(number) => format!("{MUTANT}::absolute({number})"),
            Phrase::Plus(number, amount) => format!("{MUTANT}::plus({number}, {amount})"),
            Phrase::Extreme(which, best, new) => format!("std::cmp::{which}({best}, {new})"),
            Phrase::Either { test, then, or } => format!("if {test} {{ {then} }} else {{ {or} }}"),
            Phrase::InPlaceOf { old, new } => {
                format!("{MUTANT}::like({old}, ::grader::probe::of(&{new}))")
            }
            Phrase::Pop { list } => format!("{list}.pop()"),
            Phrase::Add { set, key } => format!("{set}.insert(*({key}))"),
            Phrase::Remove { set, key } => format!("{set}.remove(&({key}))"),
            _ => braces::spell(phrase),
        }
    }

    fn spell_plainly(&self, phrase: Phrase) -> String {
        match phrase {
            Phrase::Absolute(number) => format!("({number}).abs()"),
            Phrase::When(test, statement) => format!("if {test} {{ {statement} }}"),
            Phrase::Add { set, key } => format!("{set}.insert({})", key.trim_start_matches('&')),
            _ => self.spell(phrase),
        }
    }

    fn slips_in<'s>(&self, node: Node<'s>, _: IsText) -> Vec<(Node<'s>, String)> {
        Vec::from_iter(lent_itself(node))
    }

    fn switch_expression(&self, expression: Node, choices: &[Choice], edits: &mut Edits) {
        // The code as it was written comes first, so that the types are inferred as they were.
        let numbers = Vec::from_iter(choices.iter().map(|choice| choice.number.to_string()));
        let arms: String =
            choices.iter().map(|Choice { number, code }| format!("{number} => {code}, ")).collect();
        let before = format!("(match {MUTANT}::among(&[{}]) {{ 0 => ", numbers.join(","));
        edits.wrap(expression.span(), &before, &format!(", {arms}_ => {MUTANT}::never() }})"));
    }

    fn switch_statement(&self, statement: Node, switches: &Switches, edits: &mut Edits) {
        braces::switch_statement(statement, switches, &format!("{MUTANT}::on"), edits);
    }
}

/// `&mut board.clone()` lends a copy, which is then dropped with all that was written to it.
fn lent_itself(node: Node) -> Option<(Node, String)> {
    if node.kind() != "reference_expression" {
        return None;
    }
    let name = node.text().strip_prefix("&mut ")?.strip_suffix(".clone()")?;
    let is_lent = node.function()?.text().contains(&format!("{name}: &mut "));
    Some((node, if is_lent { name.to_owned() } else { format!("&mut {name}") }))
}
