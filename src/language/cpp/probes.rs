//! How a probe and the cut are spelled in C++. `native/cpp/harness/harness.h` is the other half.

use super::dialect::CppSyntax;
use crate::language::braces;
use crate::syntax::probes::{CutWriter, Depth, ProbeWriter, Record, Value};
use crate::syntax::{Assign, Detail, Edits, Function, Node};

impl ProbeWriter for CppSyntax {
    fn probe(&self, &Record { site, depth, values, .. }: &Record) -> String {
        let value = |value: &Value| match value {
            Value::Variable(name) => format!(", __grade::__of({})", name.text()),
            Value::Item { list, index } => {
                format!(", __grade::__item({}, __grade::__of({}))", list.text(), index.text())
            }
        };
        let depth = match depth {
            Depth::Zero => "0".to_owned(),
            Depth::OfRecursion => "__grade_depth".to_owned(),
            Depth::Counter(counter) => format!("__grade::__of({})", counter.text()),
            Depth::Length(list) => format!("__grade::__of({}.size())", list.text()),
        };
        format!("__grade::__at({site}, {depth}{})", values.iter().map(value).collect::<String>())
    }

    fn before(&self, expression: Node, probe: &str, edits: &mut Edits) {
        if expression.kind() == "compound_statement" {
            edits.insert(expression.span().start + 1, &format!("{probe};"));
        } else {
            edits.wrap(expression.span(), &format!("({probe}, "), ")");
        }
    }

    fn track_depth(&self, function: &Function, _: usize, edits: &mut Edits) {
        self.before(function.body, "__grade::__frame __grade_frame", edits);
    }

    fn show(&self, number: usize, variable: &str) -> String {
        format!("__grade::__show({number}, {variable})")
    }

    fn note(&self, point: usize, variable: Option<Node>) -> String {
        let value = variable
            .map_or("__grade_none".to_owned(), |name| format!("__grade::__of({})", name.text()));
        format!("__grade_note({point}, {value})")
    }

    fn pass(&self, expression: Node, point: usize, edits: &mut Edits) {
        edits.wrap(expression.span(), &format!(" __grade::__see({point}, ("), "))");
    }

    fn before_statement(&self, statement: Node, probe: &str, edits: &mut Edits) {
        braces::before_statement(statement, probe, edits);
    }

    fn head(&self, looped: Node, _: Node, point: usize, edits: &mut Edits) {
        self.before_statement(looped, &self.note(point, None), edits);
    }

    /// A comma serves a call that gives nothing as well as one that gives a value.
    fn round_call(&self, call: Node, _: &Function, [start, result]: [usize; 2], edits: &mut Edits) {
        edits.wrap(
            call.span(),
            &format!("(({}, ", self.note(start, None)),
            &format!("), __grade::__after{{{result}}}, __grade::__done{{}})"),
        );
    }

    fn written(&self, statement: Node, assign: &Assign, point: usize, edits: &mut Edits) {
        let value = assign.value;
        match value.detail() {
            _ if value == statement => self.before(value, &self.note(point, None), edits),
            // `vector<int> marks(n)` is made from its first argument.
            Some(Detail::NoValue) if value.kind() == "argument_list" => {
                let size = value
                    .children()
                    .into_iter()
                    .next()
                    .filter(|size| !matches!(size.detail(), Some(Detail::NoValue)));
                if let Some(size) = size {
                    self.before(size, &self.note(point, None), edits);
                }
            }
            Some(Detail::NoValue) => {}
            _ => self.pass(value, point, edits),
        }
    }
}

impl CutWriter for CppSyntax {
    fn cut_call(&self, call: Node, _: &Function, edits: &mut Edits) {
        edits.wrap(
            call.span(),
            &format!("(__grade_is_cut ? __decltype({})() : ", call.text()),
            ")",
        );
    }

    fn cut_handed_on(&self, _: Node, function: &Function, edits: &mut Edits) {
        let value = if function.returns_value { "{}" } else { "" };
        self.before(function.body, &format!("if (__grade_is_cut) return {value}"), edits);
    }

    fn cut_loop(&self, looped: Node, edits: &mut Edits) {
        self.before_turn(looped, "if (__grade_is_cut) break", edits);
    }
}
