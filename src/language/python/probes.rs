//! How a probe is spelled in Python. `harness/grader_probes.py` is the other half.

use super::dialect::{self, PythonSyntax};
use crate::syntax::probes::{Depth, ProbeWriter, Record, Value};
use crate::syntax::{Edits, Node};

/// A built-in name. With underscores at both ends, it is not mangled inside a class.
const PROBES: &str = "__grade__";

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
        // `*go(row)` is parsed as a call of `*go`, and the star has to stay outside.
        let stars = expression.text().bytes().take_while(|byte| *byte == b'*').count();
        let span = expression.span();
        edits.wrap(span.start + stars..span.end, &format!("({probe} or ("), "))");
    }

    fn each_turn(&self, looped: Node, probe: &str, edits: &mut Edits) {
        if let Some(test) = looped.field("condition") {
            return self.before(test, probe, edits);
        }
        let heads = [looped].into_iter().chain(dialect::clauses(looped));
        for over in heads.filter_map(|head| head.field("right")) {
            edits.wrap(over.span(), &format!("({PROBES}.turns(lambda: {probe}, ("), ")))");
        }
    }
}
