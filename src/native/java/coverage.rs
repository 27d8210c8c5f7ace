//! The points of a coverage run. `javac` has no coverage of its own, so they are put into the source.

use crate::language::java::probes::is_void_body;
use crate::syntax::{Edits, Node, Syntax};

/// Ways to put the points in, of which the first that builds is used.
pub fn variants(syntax: &Syntax) -> [Edits; 2] {
    let mut numbers = 0..;
    let mut point = || format!("__grade.GradeCoverage.at({})", numbers.next().unwrap_or(0));
    let (mut in_statements, mut in_lambdas) = (Edits::default(), Edits::default());
    for node in syntax.root().descendants() {
        let (span, outer) = (node.span(), node.parent().map_or("", Node::kind));
        if is_function_body(node) {
            // Nothing may come before a constructor's call of another.
            let first = node.children().into_iter().find(|first| calls_constructor(*first));
            let start = first.map_or(span.start + 1, |call| call.span().end);
            let (entry, exit) = (point(), point());
            let after = format!("}} finally {{ {exit}; }}");
            in_statements.wrap(start..span.end - 1, &format!("{entry}; try {{"), &after);
        } else if matches!(outer, "block" | "constructor_body" | "switch_block_statement_group") {
            if node.kind() != "switch_label" && !calls_constructor(node) {
                in_statements.wrap(span, &format!("{};", point()), "");
            }
        } else if is_branch(node) {
            in_statements.wrap(span, &format!("{{{};", point()), "}");
        } else if is_body_of(node, "lambda_expression") && is_void_body(node) {
            in_lambdas.wrap(span, &format!("{{{};", point()), ";}");
        } else if is_body_of(node, "lambda_expression") {
            in_lambdas.wrap(span, &format!(" __grade.GradeProbe.then({}, ", point()), ")");
        }
    }
    // Whether a lambda gives a value cannot be told from its text.
    [in_statements.and(&in_lambdas), in_statements]
}

fn is_body_of(node: Node, kind: &str) -> bool {
    node.parent().is_some_and(|outer| outer.kind() == kind && outer.field("body") == Some(node))
}

fn is_function_body(node: Node) -> bool {
    node.kind() == "constructor_body"
        || (node.kind() == "block"
            && (is_body_of(node, "method_declaration") || is_body_of(node, "lambda_expression")))
}

fn calls_constructor(node: Node) -> bool {
    node.kind() == "explicit_constructor_invocation"
}

/// Whether it is the body of a loop, or an arm of an `if`.
fn is_branch(node: Node) -> bool {
    let loops = ["for_statement", "enhanced_for_statement", "while_statement", "do_statement"];
    let is_arm = node.parent().is_some_and(|outer| {
        outer.kind() == "if_statement" && outer.field("condition") != Some(node)
    });
    is_arm || loops.iter().any(|kind| is_body_of(node, kind))
}
