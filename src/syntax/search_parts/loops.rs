//! The parts of a search in a file with no recursion.

use super::{Found, added_to, tests_in, written_in};
use crate::syntax::{Detail, Node, Syntax, repetition};

/// A row, a column and the queens above take three. More are a loop for each row.
const MOST_NESTED: usize = 4;

/// Such loops cannot go back.
pub fn parts(syntax: &Syntax) -> Found {
    let loops = Vec::from_iter(
        syntax.root().find_all(Node::is_loop).into_iter().filter(|looped| !only_prints(*looped)),
    );
    let choosing = Vec::from_iter(loops.iter().copied().filter(|looped| keeps_a_choice(*looped)));
    let has_tests = |looped: &Node| !tests_in(*looped).is_empty();
    let checks = loops.iter().any(has_tests);
    let tries = !choosing.is_empty() || loops.iter().any(|looped| !gives_a_verdict(*looped));
    // The outer loop goes from one row to the next, and ends after the last.
    let goes_deeper = choosing.iter().any(|looped| depth(*looped) > 1 && has_tests(looped));
    let stops = goes_deeper || has_base_case(syntax);
    Found::new([stops, tries, checks, goes_deeper, false], false)
}

/// Whether the file's loops may be a whole search of some other shape.
pub fn may_search(syntax: &Syntax) -> bool {
    let is_open_ended = |node: Node| {
        node.as_loop().is_some_and(|looped| looped.variables.is_empty()) && !only_prints(node)
    };
    syntax.root().has(|node| {
        node.is_closure()
            || (may_recurse(node) && repetition::is_repeated(node))
            || is_open_ended(node)
            || (node.is_loop() && (depth(node) > MOST_NESTED || goes_by_levels(node)))
    })
}

/// Whether it may lead back to its function by a way that no name shows: through a generator, a
/// constructor, a table of functions, a parameter or a path.
fn may_recurse(node: Node) -> bool {
    let is_from_table = node.field("function").is_some_and(Node::is_item);
    if is_from_table
        || ["yield", "object_creation_expression", "new_expression"].contains(&node.kind())
    {
        return true;
    }
    let Some(name) = node.as_call().map(|call| call.name.last_token().text()) else { return false };
    let Some(function) = node.function().and_then(Node::as_function) else { return false };
    ["self", function.name.last_token().text()].contains(&name)
        || function.owner == Some(name)
        || function.parameters.iter().any(|parameter| parameter.name.text() == name)
}

/// Whether it goes over a list that the loop round it makes anew, as a search by breadth does.
fn goes_by_levels(looped: Node) -> bool {
    let head = looped.as_loop().and_then(|looped| looped.over.or(looped.test));
    let names = head.map(Node::names).unwrap_or_default();
    let is_counter = |outer: Node, name: &Node| {
        let inner_loops = outer.descendants().into_iter().filter_map(Node::as_loop);
        inner_loops
            .flat_map(|looped| looped.variables)
            .any(|variable| variable.text() == name.text())
    };
    looped.lineage().skip(1).filter(|outer| outer.is_loop()).any(|outer| {
        names
            .iter()
            .any(|name| !outer.assignments_to(name.text()).is_empty() && !is_counter(outer, name))
    })
}

fn depth(looped: Node) -> usize {
    looped.lineage().filter(|outer| outer.is_loop()).count()
}

fn only_prints(looped: Node) -> bool {
    let prints =
        |statement: &Node| statement.has(|part| matches!(part.detail(), Some(Detail::Output)));
    let body = looped.body();
    !body.is_empty() && body.iter().all(prints) && !keeps_a_choice(looped)
}

/// Whether the loop itself, and not one within it, stores something in a list.
fn keeps_a_choice(looped: Node) -> bool {
    let its_nodes = looped.reach(|node| node == looped || !node.is_loop());
    its_nodes.into_iter().any(|node| added_to(node).or_else(|| written_in(node)).is_some())
}

/// Whether it returns a constant from within, as the loop of a check does.
fn gives_a_verdict(looped: Node) -> bool {
    looped.has(|node| matches!(node.detail(), Some(Detail::Return(Some(value))) if value.children().is_empty() && !value.is_name()))
}

/// Whether the first test of some function compares a parameter with a variable, as `row == n` does.
fn has_base_case(syntax: &Syntax) -> bool {
    let mut functions = syntax.root().descendants().into_iter().filter_map(Node::as_function);
    functions.any(|function| {
        let Some(first) =
            function.body.children().into_iter().find(|part| !tests_in(*part).is_empty())
        else {
            return false;
        };
        let is_parameter = |name: &Node| {
            function.parameters.iter().any(|parameter| parameter.name.text() == name.text())
        };
        let is_stop = |test: Node| {
            matches!(test.detail(), Some(Detail::Comparison))
                && !test.has(Node::is_item)
                && test.names().len() > 1
                && test.names().iter().any(is_parameter)
        };
        !first.has(Node::is_loop) && matches!(tests_in(first)[..], [test] if is_stop(test))
    })
}
