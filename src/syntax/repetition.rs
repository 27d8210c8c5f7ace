//! The loops that repeat a piece of code, and the variables that they move.

use super::{Construct, Loop, Node};

/// Each node round the expression with the one that holds it, out to the expression's function.
pub fn surroundings(expression: Node) -> impl Iterator<Item = (Node, Node)> {
    let within = expression.lineage().take_while(|inner| !inner.is_function());
    within.filter_map(|inner| Some((inner, inner.parent()?)))
}

/// Whether `outer` is a loop or a closure that may run `inner` many times.
fn repeats(outer: Node, inner: Node) -> bool {
    outer.is_closure()
        || outer.as_loop().is_some_and(|looped| looped.over.is_none_or(|over| !over.holds(inner)))
}

/// Whether a loop or a closure in its own function holds the expression.
pub fn is_repeated(expression: Node) -> bool {
    surroundings(expression).any(|(inner, outer)| repeats(outer, inner))
}

/// The nearest loop or closure that repeats `node`, within its function.
pub fn loop_round(node: Node) -> Option<Node> {
    // What follows a loop's `else` is not repeated.
    let is_it = |&(inner, outer): &(Node, Node)| {
        repeats(outer, node) && outer.field("alternative") != Some(inner)
    };
    surroundings(node).find(is_it).map(|(_, outer)| outer)
}

/// The variable of a `while` that counts as a `for` does: no turn passes by the statement that
/// moves it.
pub fn counter(looped: Node) -> Option<Node> {
    let (counter, step) = stepped(looped)?;
    (step.statement().parent() == looped.field("body")).then_some(counter)
}

/// The variable that a `while` asks after, and the one assignment in it, which moves that by one.
pub fn stepped(looped: Node) -> Option<(Node, Node)> {
    let Loop { test, variables, .. } = looped.as_loop()?;
    if !variables.is_empty() {
        return None;
    }
    let (test, body) = (test?, looped.field("body")?);
    test.names().into_iter().find_map(|name| {
        let [step] = body.assignments_to(name.text())[..] else { return None };
        step.as_assign()?.shift.is_some().then_some((name, step))
    })
}

/// A loop's own variables, and then the names that its body assigns.
pub fn changed_in(looped: Node) -> Vec<Node> {
    let mut names = match looped.construct() {
        Construct::Loop(Loop { variables, .. }) | Construct::Closure { variables, .. } => variables,
        _ => Vec::new(),
    };
    names.extend(looped.targets().filter(|target| target.is_name()));
    names
}
