//! How a probe, the cut and a mutant are spelled in C. `native/cpp/harness/c.h` is the other half.

use super::dialect::CSyntax;
use crate::language::braces;
use crate::language::cpp::CppSyntax;
use crate::syntax::mutants::{Choice, IsText, MutantWriter, Phrase, Switches};
use crate::syntax::probes::{CutWriter, Depth, ProbeWriter, Record, Value};
use crate::syntax::{Assign, Detail, Edits, Function, Node};

fn number(expression: Node) -> String {
    format!("__grade_of(({}))", expression.text())
}

impl ProbeWriter for CSyntax {
    fn probe(&self, &Record { site, depth, values, .. }: &Record) -> String {
        let value = |value: &Value| match *value {
            Value::Variable(name) => format!(", {}", number(name)),
            Value::Item { list, index } => {
                format!(", __grade_item({}, ({}))", list.text(), index.text())
            }
        };
        let depth = match depth {
            Depth::Zero => "0".to_owned(),
            Depth::OfRecursion => "__grade_depth".to_owned(),
            Depth::Counter(counter) | Depth::Length(counter) => number(counter),
        };
        let (count, values) = (values.len() + 1, values.iter().map(value).collect::<String>());
        format!("__grade_record({site}, ((__grade_number[]){{{depth}{values}}}), {count})")
    }

    fn before(&self, expression: Node, probe: &str, edits: &mut Edits) {
        CppSyntax.before(expression, probe, edits);
    }

    fn track_depth(&self, function: &Function, _: usize, edits: &mut Edits) {
        self.before(function.body, "__grade_enter_frame", edits);
    }

    fn show(&self, number: usize, variable: &str) -> String {
        format!("__grade_show({number}, {variable})")
    }

    fn note(&self, point: usize, variable: Option<Node>) -> String {
        format!("__grade_note({point}, {})", variable.map_or("__grade_none".to_owned(), number))
    }

    fn pass(&self, expression: Node, point: usize, edits: &mut Edits) {
        let seen = format!("__grade_seen{point}");
        edits.wrap(
            expression.span(),
            &format!(" ({{__auto_type {seen} = ("),
            &format!("); __grade_note({point}, __grade_of({seen})); {seen};}})"),
        );
    }

    fn before_statement(&self, statement: Node, probe: &str, edits: &mut Edits) {
        braces::before_statement(statement, probe, edits);
    }

    fn round_call(
        &self,
        call: Node,
        of: &Function,
        [start, result]: [usize; 2],
        edits: &mut Edits,
    ) {
        if of.returns_value {
            self.pass(call, result, edits);
        } else {
            edits.wrap(call.span(), "(", &format!(", __grade_note({result}, 0))"));
        }
        self.before(call, &self.note(start, None), edits);
    }

    fn written(&self, statement: Node, assign: &Assign, point: usize, edits: &mut Edits) {
        match assign.value {
            value if value == statement => self.before(value, &self.note(point, None), edits),
            value if matches!(value.detail(), Some(Detail::NoValue)) => {}
            value => self.pass(value, point, edits),
        }
    }
}

impl CutWriter for CSyntax {
    fn cut_call(&self, call: Node, function: &Function, edits: &mut Edits) {
        let nothing = if function.returns_value {
            format!("(__typeof__({})){{0}}", call.text())
        } else {
            "(void)0".to_owned()
        };
        edits.wrap(call.span(), &format!("(__grade_is_cut ? {nothing} : "), ")");
    }

    fn cut_handed_on(&self, _: Node, function: &Function, edits: &mut Edits) {
        let value = if function.returns_value { "0" } else { "" };
        self.before(function.body, &format!("if (__grade_is_cut) return {value}"), edits);
    }

    fn cut_loop(&self, looped: Node, edits: &mut Edits) {
        CppSyntax.cut_loop(looped, edits);
    }
}

impl MutantWriter for CSyntax {
    fn spell(&self, phrase: Phrase) -> String {
        match phrase {
            Phrase::Truth(truth) => u8::from(truth).to_string(),
            Phrase::Absolute(number) => format!("__builtin_abs({number})"),
            _ => braces::spell(phrase),
        }
    }

    fn spell_plainly(&self, phrase: Phrase) -> String {
        match phrase {
            Phrase::Absolute(number) => format!("abs({number})"),
            Phrase::Extreme(which, best, new) => {
                let test = format!("{new} {} {best}", if which == "max" { '>' } else { '<' });
                self.spell(Phrase::Either { test: &test, then: new, or: best })
            }
            _ => self.spell(phrase),
        }
    }

    fn opposites(&self) -> &'static [[&'static str; 2]] {
        &[]
    }

    fn slips_in<'s>(&self, node: Node<'s>, is_text: IsText) -> Vec<(Node<'s>, String)> {
        CppSyntax.slips_in(node, is_text)
    }

    fn switch_expression(&self, expression: Node, choices: &[Choice], edits: &mut Edits) {
        CppSyntax.switch_expression(expression, choices, edits);
    }

    fn switch_statement(&self, statement: Node, switches: &Switches, edits: &mut Edits) {
        CppSyntax.switch_statement(statement, switches, edits);
    }
}
