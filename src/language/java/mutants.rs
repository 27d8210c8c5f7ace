//! How a mutant is spelled in Java. `native/java/harness/GradeMutants.java` is the other half.

use super::dialect::JavaSyntax;
use crate::language::braces;
use crate::syntax::mutants::{Choice, IsText, MutantWriter, Phrase, Switches};
use crate::syntax::{Edits, Node};

const MUTANT: &str = "__grade.GradeMutants.on";

impl MutantWriter for JavaSyntax {
    fn spell(&self, phrase: Phrase) -> String {
        match phrase {
            Phrase::Absolute(number) => format!("Math.abs({number})"),
            Phrase::Extreme(which, best, new) => format!("Math.{which}({best}, {new})"),
            Phrase::InPlaceOf { old, new } => format!("__grade.GradeMutants.like({old}, {new})"),
            Phrase::Pop { list } => format!("{list}.remove({list}.size() - 1)"),
            Phrase::Add { set, key } => format!("{set}.add({key})"),
            Phrase::Remove { set, key } => format!("{set}.remove({key})"),
            _ => braces::spell(phrase),
        }
    }

    fn opposites(&self) -> &'static [[&'static str; 2]] {
        &[["anyMatch", "allMatch"], ["min", "max"], ["floor", "ceil"]]
    }

    fn cut_off(&self, text: &str, end: &str) -> Option<String> {
        Some(format!("{text} = {text}.substring(0, {text}.length() - (\"\" + {end}).length())"))
    }

    fn sort_of(&self, name: Node) -> Option<String> {
        let of = name.lineage().take(3).find_map(|outer| outer.field("type"))?.text();
        let is_plain = ["int[]", "char[]", "long[]", "String[]"].contains(&of);
        is_plain.then(|| format!("java.util.Arrays.sort({})", name.text()))
    }

    fn slips_in<'s>(&self, node: Node<'s>, is_text: IsText) -> Vec<(Node<'s>, String)> {
        Vec::from_iter(by_equals(node, is_text).map(|code| (node, code)))
    }

    fn switch_expression(&self, expression: Node, choices: &[Choice], edits: &mut Edits) {
        braces::switch_expression(expression, choices, MUTANT, edits);
    }

    fn switch_statement(&self, statement: Node, switches: &Switches, edits: &mut Edits) {
        braces::switch_statement(statement, switches, MUTANT, edits);
    }
}

/// `==` asks whether two strings are one object.
fn by_equals(node: Node, is_text: IsText) -> Option<String> {
    let [left, sign, right] = ["left", "operator", "right"].map(|field| node.field(field));
    let not = match sign?.text() {
        "==" => "",
        "!=" => "!",
        _ => return None,
    };
    let (other, text) = (left?, right?);
    (text.kind() == "string_literal" || (is_text(text) && !other.is_literal()))
        .then(|| format!("{not}{}.equals({})", text.text(), other.text()))
}
