//! How a mutant is spelled in C++. `native/cpp/harness/harness.h` is the other half.

use super::dialect::CppSyntax;
use crate::language::braces;
use crate::syntax::mutants::{Choice, MutantWriter, Phrase, Switches};
use crate::syntax::{Edits, Node};

const MUTANT: &str = "__grade_mutant";

impl MutantWriter for CppSyntax {
    fn spell(&self, phrase: Phrase) -> String {
        match phrase {
            Phrase::Absolute(number) => format!("__grade::__absolute({number})"),
            Phrase::Pop { list } => format!("{list}.pop_back()"),
            Phrase::Add { set, key } => format!("{set}.insert({key})"),
            Phrase::Remove { set, key } => format!("{set}.erase({key})"),
            _ => braces::spell(phrase),
        }
    }

    fn spell_plainly(&self, phrase: Phrase) -> String {
        match phrase {
            Phrase::Absolute(number) => format!("abs({number})"),
            _ => self.spell(phrase),
        }
    }

    fn quantifiers(&self) -> [&'static str; 2] {
        ["any_of", "all_of"]
    }

    fn switch_expression(&self, expression: Node, choices: &[Choice], edits: &mut Edits) {
        braces::switch_expression(expression, choices, MUTANT, edits);
    }

    fn switch_statement(&self, statement: Node, switches: &Switches, edits: &mut Edits) {
        braces::switch_statement(statement, switches, MUTANT, edits);
    }
}
