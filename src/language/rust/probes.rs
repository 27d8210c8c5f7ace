//! How a probe and the cut are spelled in Rust. `native/rust/harness/probe.rs` is the other half.

use super::dialect::{self, RustSyntax};
use crate::syntax::probes::{CutWriter, Depth, ProbeWriter, Record, Value};
use crate::syntax::{Assign, Edits, Function, Node};

const PROBE: &str = "::grader::probe";
/// A local of each recursive function. A closure that outlives the call still knows it.
const DEPTH: &str = "__grade_depth";
const NOTHING: &str = "Default::default()";

impl ProbeWriter for RustSyntax {
    fn probe(&self, &Record { site, group, depth, values }: &Record) -> String {
        let value = |value: &Value| match value {
            Value::Variable(name) => format!("{PROBE}::of(&({}))", name.text()),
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

    fn show(&self, number: usize, variable: &str) -> String {
        format!("::grader::snapshot::Snapshot(&{variable}).show({number})")
    }

    fn note(&self, point: usize, variable: Option<Node>) -> String {
        format!("{PROBE}::note({point}, {PROBE}::of(&{}))", variable.map_or("()", Node::text))
    }

    fn pass(&self, expression: Node, point: usize, edits: &mut Edits) {
        edits.wrap(expression.span(), &format!(" {PROBE}::see({point}, "), ")");
    }

    fn before_statement(&self, statement: Node, note: &str, edits: &mut Edits) {
        if statement.kind() == "let_declaration" {
            edits.insert(statement.span().start, &format!("{note};"));
        } else {
            edits.wrap(statement.span(), &format!("({{{note};"), "})");
        }
    }

    fn before_turn(&self, looped: Node, probe: &str, edits: &mut Edits) {
        if let Some(body) = looped.field("body") {
            self.before(body, probe, edits);
        }
    }

    /// Passing a value through a function would move a reference, or end a temporary's life.
    fn written(&self, statement: Node, assign: &Assign, point: usize, edits: &mut Edits) {
        let is_plain = assign.may_be_integer || assign.value.kind() == "boolean_literal";
        if is_plain && statement.field("alternative").is_none() {
            self.pass(assign.value, point, edits);
        } else {
            self.before_statement(statement, &self.note(point, None), edits);
        }
    }

    fn track_depth(&self, function: &Function, group: usize, edits: &mut Edits) {
        self.before(function.body, &format!("let {DEPTH} = {PROBE}::entered({group})"), edits);
    }
}

impl CutWriter for RustSyntax {
    fn cut_call(&self, call: Node, function: &Function, edits: &mut Edits) {
        let before = format!("(match {PROBE}::is_cut() {{ false => ");
        edits.wrap(call.span(), &before, &format!(", true => {} }})", nothing(function)));
    }

    fn cut_handed_on(&self, _: Node, function: &Function, edits: &mut Edits) {
        self.before(
            function.body,
            &format!("if {PROBE}::is_cut() {{ return {} }}", nothing(function)),
            edits,
        );
    }

    fn cut_loop(&self, looped: Node, edits: &mut Edits) {
        let value = if looped.kind() == "loop_expression" { NOTHING } else { "" };
        self.before_turn(looped, &format!("if {PROBE}::is_cut() {{ break {value} }}"), edits);
    }
}

/// The emptiest value that a function can give. These types have no default.
fn nothing(function: &Function) -> String {
    let given = function.name.parent().and_then(|whole| whole.field("return_type"));
    match given.and_then(|given| given.field("type")).map(|generic| generic.last_token().text()) {
        Some("Result") => format!("Ok({NOTHING})"),
        Some("ControlFlow") => format!("::std::ops::ControlFlow::Continue({NOTHING})"),
        Some("Box") if given.is_some_and(|given| given.text().contains("dyn Iterator")) => {
            "Box::new(::std::iter::empty())".to_owned()
        }
        _ => NOTHING.to_owned(),
    }
}
