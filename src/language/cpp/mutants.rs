//! How a mutant is spelled in C++. `native/cpp/harness/harness.h` is the other half.

use super::dialect::CppSyntax;
use crate::language::braces;
use crate::syntax::mutants::{Choice, IsText, MutantWriter, Phrase, Switches};
use crate::syntax::{Edits, Node};

const MUTANT: &str = "__grade_on";

impl MutantWriter for CppSyntax {
    fn spell(&self, phrase: Phrase) -> String {
        match phrase {
            Phrase::Absolute(number) => format!("__grade::__absolute({number})"),
            Phrase::InPlaceOf { old, new } => format!("(__typeof__({old}))({new})"),
            Phrase::Pop { list } => format!("{list}.pop_back()"),
            Phrase::Add { set, key } => format!("{set}.insert({key})"),
            Phrase::Remove { set, key } => format!("{set}.erase({key})"),
            _ => braces::spell(phrase),
        }
    }

    fn spell_plainly(&self, phrase: Phrase) -> String {
        match phrase {
            Phrase::Absolute(number) => format!("abs({number})"),
            Phrase::Extreme(which, best, new) => format!("std::{which}({best}, {new})"),
            _ => self.spell(phrase),
        }
    }

    fn opposites(&self) -> &'static [[&'static str; 2]] {
        &[["any_of", "all_of"], ["min", "max"], ["floor", "ceil"], ["lower_bound", "upper_bound"]]
    }

    fn cut_off(&self, text: &str, end: &str) -> Option<String> {
        Some(format!("{text}.resize({text}.size() - (std::string() + ({end})).size())"))
    }

    fn sort_of(&self, name: Node) -> Option<String> {
        let declaration = name.lineage().find(|outer| outer.kind().ends_with("declaration"))?;
        let (of, list) = (declaration.field("type")?.text(), name.text());
        let is_plain = of.matches('<').count() == 1 && !declaration.text().starts_with("const");
        (is_plain && of.contains("vector<"))
            .then(|| format!("std::sort({list}.begin(), {list}.end())"))
    }

    fn slips_in<'s>(&self, node: Node<'s>, _: IsText) -> Vec<(Node<'s>, String)> {
        Vec::from_iter(spaced_format(node).or_else(|| length_for_end(node)))
    }

    fn switch_expression(&self, expression: Node, choices: &[Choice], edits: &mut Edits) {
        braces::switch_expression(expression, choices, MUTANT, edits);
    }

    fn switch_statement(&self, statement: Node, switches: &Switches, edits: &mut Edits) {
        braces::switch_statement(statement, switches, MUTANT, edits);
    }
}

/// `%c` also reads the space before a letter.
fn spaced_format(node: Node) -> Option<(Node, String)> {
    if node.kind() != "expression_statement" || !node.text().starts_with("scanf") {
        return None;
    }
    let format = *node.children().first()?.as_call()?.arguments.first()?;
    let mended = format.text().replace(" %c", "%c").replace("%c", " %c");
    (mended != format.text()).then_some((format, mended))
}

/// `substr` takes a length, where other languages take an end.
fn length_for_end(end: Node) -> Option<(Node, String)> {
    let call = end.parent()?.parent()?.as_call().filter(|call| call.name.text() == "substr")?;
    let [start, second] = call.arguments[..] else { return None };
    let code = format!("{} - {}", end.text(), start.text());
    (second == end && start.is_name()).then_some((end, code))
}
