//! How a probe and the cut are spelled in Java. `native/java/harness/GradeProbe.java` is the other half.

use super::dialect::JavaSyntax;
use crate::language::braces;
use crate::syntax::probes::{CutWriter, Depth, ProbeWriter, Record, Value};
use crate::syntax::{Assign, Construct, Detail, Edits, Function, Node};

/// A local of each recursive method. A lambda that outlives the call still knows it.
const DEPTH: &str = "__gradeDepth";
const IS_CUT: &str = "__grade.GradeProbe.IS_CUT";

impl ProbeWriter for JavaSyntax {
    fn probe(&self, &Record { site, group, depth, values }: &Record) -> String {
        let value = |value: &Value| match value {
            Value::Variable(name) => format!(", __grade.GradeProbe.of({})", name.text()),
            Value::Item { list, index } => {
                format!(", __grade.GradeProbe.item({}, {})", list.text(), index.text())
            }
        };
        let values: String = values.iter().map(value).collect();
        match depth {
            Depth::Zero => format!("__grade.GradeProbe.call({site}, {group}, 0{values})"),
            Depth::OfRecursion => {
                format!("__grade.GradeProbe.call({site}, {group}, {DEPTH}{values})")
            }
            Depth::Counter(counter) => {
                format!(
                    "__grade.GradeProbe.at({site}, __grade.GradeProbe.of({}){values})",
                    counter.text()
                )
            }
            Depth::Length(list) => {
                format!("__grade.GradeProbe.at({site}, {}.size(){values})", list.text())
            }
        }
    }

    fn before(&self, expression: Node, probe: &str, edits: &mut Edits) {
        match statement_of(expression) {
            _ if expression.kind() == "block" => {
                edits.insert(expression.span().start + 1, &format!("{probe};"))
            }
            Some(statement) => braces::before_statement(statement, probe, edits),
            None if is_void_body(expression) => {
                edits.wrap(expression.span(), &format!("{{{probe};"), ";}")
            }
            None => {
                edits.wrap(expression.span(), &format!(" __grade.GradeProbe.then({probe}, "), ")")
            }
        }
    }

    fn track_depth(&self, function: &Function, group: usize, edits: &mut Edits) {
        self.before(
            function.body,
            &format!("final int {DEPTH} = __grade.GradeProbe.entered({group})"),
            edits,
        );
    }

    fn show(&self, number: usize, variable: &str) -> String {
        format!("__grade.GradeProbe.show({number}, {variable})")
    }

    fn note(&self, point: usize, variable: Option<Node>) -> String {
        format!(
            "__grade.GradeProbe.note({point}, __grade.GradeProbe.of({}))",
            variable.map_or("\"\"", Node::text)
        )
    }

    fn pass(&self, expression: Node, point: usize, edits: &mut Edits) {
        edits.wrap(expression.span(), &format!(" __grade.GradeProbe.see({point}, "), ")");
    }

    fn before_statement(&self, statement: Node, probe: &str, edits: &mut Edits) {
        braces::before_statement(statement, probe, edits);
    }

    fn head(&self, looped: Node, _: Node, point: usize, edits: &mut Edits) {
        self.before_statement(looped, &self.note(point, None), edits);
    }

    fn round_call(
        &self,
        call: Node,
        function: &Function,
        [start, result]: [usize; 2],
        edits: &mut Edits,
    ) {
        let (before, after) =
            (self.note(start, None), format!("__grade.GradeProbe.note({result}, 0);"));
        match statement_of(call) {
            _ if function.returns_value => edits.wrap(
                call.span(),
                &format!(" __grade.GradeProbe.see({result}, __grade.GradeProbe.then({before}, "),
                "))",
            ),
            Some(statement) => {
                edits.wrap(statement.span(), &format!("{{{before};"), &format!("{after}}}"))
            }
            None if is_void_body(call) => {
                edits.wrap(call.span(), &format!("{{{before};"), &format!(";{after}}}"))
            }
            None => {}
        }
    }

    fn written(&self, statement: Node, assign: &Assign, point: usize, edits: &mut Edits) {
        match assign.value.detail() {
            _ if assign.value == statement => {
                self.before(statement, &self.note(point, None), edits)
            }
            Some(Detail::NoValue) => {}
            _ => self.pass(assign.value, point, edits),
        }
    }
}

impl CutWriter for JavaSyntax {
    fn cut_call(&self, call: Node, function: &Function, edits: &mut Edits) {
        let unless_cut = format!("{{if (!{IS_CUT}) ");
        match statement_of(call) {
            Some(statement) => edits.wrap(statement.span(), &unless_cut, "}"),
            None if is_void_body(call) || !function.returns_value => {
                edits.wrap(call.span(), &unless_cut, ";}");
            }
            None => edits.wrap(call.span(), &format!("({IS_CUT} ? {} : ", nothing(function)), ")"),
        }
    }

    fn cut_handed_on(&self, _: Node, function: &Function, edits: &mut Edits) {
        let value = if function.returns_value { nothing(function) } else { String::new() };
        self.before(function.body, &format!("if ({IS_CUT}) return {value}"), edits);
    }

    /// A method that ends with a loop has no `return` for a `break` to come to.
    fn cut_loop(&self, looped: Node, edits: &mut Edits) {
        let ends = |method: &Function| {
            method.body.children().last().is_some_and(|last| last.span().end == looped.span().end)
        };
        let leave = match looped.function().and_then(Node::as_function).filter(ends) {
            Some(method) if method.returns_value => format!("return {}", nothing(&method)),
            _ => "break".to_owned(),
        };
        self.before_turn(looped, &format!("if ({IS_CUT}) {leave}"), edits);
    }
}

/// The emptiest value that a method can give.
fn nothing(method: &Function) -> String {
    match method.name.parent().and_then(|whole| whole.field("type")) {
        Some(given) if given.kind() == "boolean_type" => "false".to_owned(),
        Some(given) if matches!(given.kind(), "integral_type" | "floating_point_type") => {
            format!("({}) 0", given.text())
        }
        _ => "null".to_owned(),
    }
}

fn statement_of(expression: Node) -> Option<Node> {
    expression.parent().filter(|parent| parent.kind() == "expression_statement")
}

/// Whether it is a lambda's whole body, and a call that may give nothing.
pub fn is_void_body(expression: Node) -> bool {
    let lambda = expression.parent().filter(|parent| parent.kind() == "lambda_expression");
    let given_to = lambda.and_then(Node::parent).and_then(Node::parent).map(Node::construct);
    let takes_action =
        |name: &str| name.starts_with("forEach") || ["execute", "ifPresent"].contains(&name);
    match given_to {
        Some(Construct::Call(call)) => takes_action(call.name.text()),
        // `new Thread(() -> search(0))`
        other => other.is_some(),
    }
}
