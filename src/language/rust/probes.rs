//! How a probe is spelled in Rust. `harness/probe.rs` is the other half.

use super::dialect::{self, RustSyntax};
use crate::syntax::probes::{Depth, ProbeWriter, Record, Value};
use crate::syntax::{Edits, Function, Node};

const PROBE: &str = "::grader::probe";
/// A local of each recursive function. A closure that outlives the call still knows it.
const DEPTH: &str = "__grade_depth";

impl ProbeWriter for RustSyntax {
    fn probe(&self, &Record { site, group, depth, values }: &Record) -> String {
        let value = |value: &Value| match value {
            Value::Variable(name) => format!("{PROBE}::of(&{})", name.text()),
            Value::Item { list, index } => {
                format!("{PROBE}::of(&{}.get({}))", list.text(), index.text())
            }
        };
        let values = values.iter().map(value).collect::<Vec<_>>().join(", ");
        match depth {
            Depth::Zero => format!("{PROBE}::call({site}, {group}, 0, &[{values}])"),
            Depth::OfRecursion => format!("{PROBE}::call({site}, {group}, {DEPTH}, &[{values}])"),
            Depth::Counter(counter) => {
                format!("{PROBE}::at({site}, {PROBE}::of(&{}), &[{values}])", counter.text())
            }
            Depth::Length(list) => {
                format!("{PROBE}::at({site}, {}.len() as i64, &[{values}])", list.text())
            }
        }
    }

    /// A tuple and not a block, which would end the lives of the expression's temporaries.
    fn before(&self, expression: Node, probe: &str, edits: &mut Edits) {
        if expression.kind() == "block" {
            edits.insert(dialect::start_of_block(expression), &format!("{probe};"));
        } else {
            edits.wrap(expression.span(), &format!("({probe}, "), ").1");
        }
    }

    fn each_turn(&self, looped: Node, probe: &str, edits: &mut Edits) {
        looped.field("body").into_iter().for_each(|body| self.before(body, probe, edits));
    }

    fn track_depth(&self, function: &Function, group: usize, edits: &mut Edits) {
        self.before(function.body, &format!("let {DEPTH} = {PROBE}::entered({group})"), edits);
    }
}
