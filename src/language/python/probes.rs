//! How a probe and the cut are spelled in Python. `exec/python/harness/grader_probes.py` is the other half.

use super::dialect::{self, PythonSyntax};
use crate::syntax::probes::{CutWriter, Depth, ProbeWriter, Record, Value};
use crate::syntax::{Edits, Function, Node};

/// A built-in name. With underscores at both ends, it is not mangled inside a class.
const PROBES: &str = "__grade__";
const TRACE: &str = "__grade__.trace";

impl ProbeWriter for PythonSyntax {
    /// Each value is behind a lambda, so that one that is not bound yet raises nothing.
    fn probe(&self, &Record { site, depth, values, .. }: &Record) -> String {
        let depth = match depth {
            Depth::Zero => "lambda: 0".to_owned(),
            Depth::OfRecursion => "None".to_owned(),
            Depth::Counter(counter) => format!("lambda: {}", counter.text()),
            Depth::Length(list) => format!("lambda: {}.__len__()", list.text()),
        };
        let mut probe = format!("{PROBES}.probe({site}, {depth}");
        for value in values {
            probe += &match value {
                Value::Variable(name) => format!(", lambda: {}", name.text()),
                Value::Item { list, index } => {
                    format!(", lambda: {PROBES}.item({}, {})", list.text(), index.text())
                }
            };
        }
        probe + ")"
    }

    fn before(&self, expression: Node, probe: &str, edits: &mut Edits) {
        edits.wrap(unstarred(expression), &format!("({probe} or ("), "))");
    }

    fn show(&self, number: usize, variable: &str) -> String {
        format!("{TRACE}.show({number}, lambda: {variable})")
    }

    fn note(&self, point: usize, variable: Option<Node>) -> String {
        format!("{TRACE}.note({point}, {})", variable.map_or("None", Node::text))
    }

    fn pass(&self, expression: Node, point: usize, edits: &mut Edits) {
        edits.wrap(unstarred(expression), &format!("({TRACE}.see({point}, ("), ")))");
    }

    fn before_statement(&self, statement: Node, probe: &str, edits: &mut Edits) {
        edits.insert(statement.span().start, &format!("{probe}; "));
    }

    fn before_turn(&self, looped: Node, probe: &str, edits: &mut Edits) {
        if let Some(test) = looped.field("condition") {
            self.before(test, probe, edits);
        }
    }

    fn each_turn(&self, looped: Node, point: usize, variable: Option<Node>, edits: &mut Edits) {
        if let Some(test) = looped.field("condition") {
            let variable = variable.map_or("None", Node::text);
            return edits.wrap(
                test.span(),
                " (",
                &format!(") and {TRACE}.turn({point}, lambda: {variable})"),
            );
        }
        let head = dialect::clauses(looped).pop().unwrap_or(looped);
        if let Some(over) = head.field("right") {
            edits.wrap(over.span(), &format!(" {TRACE}.turns({point}, ("), "))");
        }
    }

    fn round_call(&self, call: Node, _: &Function, [start, result]: [usize; 2], edits: &mut Edits) {
        let before = format!("({TRACE}.called({start}, {result}, {} or (", self.note(start, None));
        edits.wrap(unstarred(call), &before, ")))");
    }

    /// An `IndexError` gives neither the index nor the length.
    fn indexed(&self, list: Node, index: Node, point: usize, edits: &mut Edits) {
        edits.wrap(unstarred(list), &format!("({TRACE}.sized({point}, "), "))");
        self.pass(index, point, edits);
    }
}

impl CutWriter for PythonSyntax {
    fn cut_call(&self, call: Node, _: &Function, edits: &mut Edits) {
        edits.wrap(unstarred(call), &format!("({PROBES}.NOTHING if {PROBES}.IS_CUT else ("), "))");
    }

    fn cut_handed_on(&self, name: Node, function: &Function, edits: &mut Edits) {
        self.cut_call(name, function, edits);
    }

    fn cut_loop(&self, looped: Node, edits: &mut Edits) {
        if let Some(test) = looped.field("condition") {
            edits.wrap(test.span(), &format!(" not {PROBES}.IS_CUT and ("), ")");
        }
    }
}

/// `*go(row)` is parsed as a call of `*go`, and the star has to stay outside.
fn unstarred(expression: Node) -> std::ops::Range<usize> {
    let stars = expression.text().bytes().take_while(|byte| *byte == b'*').count();
    expression.span().start + stars..expression.span().end
}
