//! Probes that write down the learner's variables, as text, wherever a step may be made.

use itertools::Itertools;

use super::Value;
use super::candidates::{self, Candidates};
use super::indices::{Indexing, indexing_of};
use super::search::probed_expressions;
use crate::model::probe::SiteKind;
use crate::syntax::functions::Functions;
use crate::syntax::variables::{self, Variables};
use crate::syntax::{Construct, Detail, Edits, Node, Syntax};

/// More than this would not be read at a glance.
const MOST_AT_A_PLACE: usize = 10;
/// So many more come from the functions that it calls.
const MOST_OF_HELPERS: usize = 4;
const MOST_PLACES: usize = 32;
/// What a method calls its own object.
const SELVES: [&str; 2] = ["self", "this"];

pub struct SnapshotProbes {
    /// What each probe reads, by the probe's number.
    pub watched: Vec<Watched>,
    /// Ways to put them in, of which the first that builds is used. A later one lacks what only a
    /// helper uses. The last has only integers, which can be read where a list that has been moved or lent cannot.
    pub variants: Vec<Edits>,
}

pub struct Watched {
    pub name: String,
    pub indexing: Indexing,
    /// It is read at the line that was asked for, and not at a step.
    pub is_at_line: bool,
}

/// Probes at the file's `grader` calls, or else at those places where its search is watched. With
/// a `line`, there are probes on that too.
pub fn snapshots(syntax: &Syntax, at_calls: bool, line: Option<u32>) -> SnapshotProbes {
    let steps = if at_calls {
        syntax.root().find_all(Node::reports_step)
    } else {
        probed_expressions(syntax)
    };
    let at_line = line.and_then(|line| heart_of(syntax, line)).map(|place| (place, true));
    let at_steps = steps.into_iter().take(MOST_PLACES).map(|place| (place, false));

    let (known, functions) = (Variables::of(syntax.root()), Functions::of(syntax));
    // The code that starts a search may have no right to what the search uses.
    let cycles = functions.cycles();
    let starts = Vec::from_iter(cycles.iter().flat_map(|cycle| &cycle.outer).map(|call| call.node));
    let mut ways = [Vec::new(), Vec::new(), Vec::new()];
    for (place, is_at_line) in at_line.into_iter().chain(at_steps) {
        let function = place.function().or(place.lineage().last()).unwrap_or(place);
        let near = if is_at_line { vec![place, function] } else { vec![function] };
        let mut reached = near.clone();
        if !starts.contains(&place) {
            reached.extend(functions.with_callees(syntax, function).into_iter().skip(1));
        }
        let [mut of_function, mut of_helpers, mut numbers] = [
            in_use(&known, place, &near),
            in_use(&known, place, &reached),
            integers(&known, place),
        ];
        of_helpers.retain(|name| !of_function.contains(name));
        of_helpers.truncate(MOST_OF_HELPERS);
        of_function.truncate(MOST_AT_A_PLACE);
        numbers.truncate(MOST_AT_A_PLACE);
        let names = [[&of_function[..], &of_helpers].concat(), of_function, numbers];
        for (way, names) in ways.iter_mut().zip(names) {
            let probe = |name| (place, name, indexing_of(name, &reached), is_at_line);
            way.extend(names.into_iter().map(probe));
        }
    }
    let (mut watched, mut variants) = (Vec::new(), Vec::new());
    for way in ways.into_iter().dedup() {
        let mut edits = Edits::default();
        for (place, name, indexing, is_at_line) in way {
            syntax.dialect.before(place, &syntax.dialect.show(watched.len(), name), &mut edits);
            watched.push(Watched { name: name.to_owned(), indexing, is_at_line });
        }
        variants.push(edits);
    }
    SnapshotProbes { watched, variants }
}

/// What a line decides or works out: its innermost test, or else its first value.
fn heart_of<'s>(syntax: &'s Syntax, line: u32) -> Option<Node<'s>> {
    let is_closed = |node: Node| {
        node.is_macro() || matches!(node.detail(), Some(Detail::Constant | Detail::Bookkeeping))
    };
    let mut nodes = syntax.root().reach(|node| !is_closed(node));
    nodes.retain(|node| node.line() == line && !is_closed(*node));
    let branch_test = |node: &Node<'s>| match (node.construct(), node.detail()) {
        (Construct::Branch { test, variables }, _) if variables.is_empty() => Some(test),
        (_, Some(Detail::Filter(test))) => Some(test),
        _ => None,
    };
    let is_test = |node: &Node| {
        matches!(node.detail(), Some(Detail::Logic(_) | Detail::Comparison | Detail::Member { .. }))
    };
    let value = |node: &Node<'s>| match (node.construct(), node.detail()) {
        (Construct::Assign(assign), _) => Some(assign.value),
        (Construct::Loop(looped), _) => looped.over,
        (Construct::Call(_), _) => Some(*node),
        (_, Some(Detail::Return(value))) => value,
        _ => None,
    };
    let mut heart = nodes
        .iter()
        .rev()
        .find_map(branch_test)
        .or_else(|| nodes.iter().copied().find(is_test))
        .or_else(|| nodes.iter().find_map(value))?;
    while let Some(Detail::Group(inner)) = heart.detail() {
        heart = inner;
    }
    // In `any(...)` and the like, the test of each item sees more.
    if heart.as_call().is_some() {
        let each_item = heart.find_all(|node| node.is_closure() || node.is_loop());
        let mut within = each_item.into_iter().flat_map(Node::descendants);
        heart = within.find(is_test).unwrap_or(heart);
    }
    heart.can_be_wrapped().then_some(heart)
}

/// The variables and the fields that the pieces of `code` use, and that can be seen at `place`.
fn in_use<'s>(known: &Variables<'s>, place: Node<'s>, code: &[Node<'s>]) -> Vec<&'s str> {
    let offset = place.span().start;
    // As a lambda that calls itself is, within its own body.
    let is_being_made = |name: Node| {
        place.lineage().any(|outer| match outer.construct() {
            Construct::Assign(assign) => assign.targets.contains(&name),
            Construct::Function(function) => function.name == name,
            _ => false,
        })
    };
    // It is named after the code that reads it.
    let is_of_comprehension = |name: Node| {
        place.lineage().any(|outer| match outer.construct() {
            Construct::Closure { variables, .. } => variables.contains(&name),
            Construct::Loop(looped) => looped.variables.contains(&name),
            _ => false,
        })
    };
    let can_be_seen = |name: Node| {
        let Some((there, here)) = known.named(name).zip(known.at(name.text(), offset)) else {
            return SELVES.contains(&name.text()) && name.function() == place.function();
        };
        let is_bound = here.name.span().end <= offset || is_of_comprehension(here.name);
        there.name == here.name && !is_being_made(here.name) && (is_bound || !known.is_local(name))
    };
    let mut names = Vec::new();
    for path in code.iter().copied().flat_map(variables::within).filter_map(whole_path) {
        let text = path.text();
        let is_plain = text.chars().all(|c| c.is_alphanumeric() || "_.->".contains(c));
        if is_plain
            && !names.contains(&text)
            && path.tokens().first().copied().is_some_and(can_be_seen)
        {
            names.push(text);
        }
    }
    names
}

/// `self.cols` for its `cols`, and nothing for its `self`.
fn whole_path(name: Node) -> Option<Node> {
    let path = if variables::is_member(name) { name.parent()? } else { name };
    let has_field = path.parent().and_then(Node::member).is_some_and(variables::is_variable);
    (!has_field).then_some(path)
}

fn integers<'s>(known: &Variables<'s>, place: Node<'s>) -> Vec<&'s str> {
    let Candidates { values, loop_variables } = candidates::at(place, SiteKind::Recurse);
    let integer = |(at, value)| match value {
        Value::Variable(name) if at < loop_variables || known.is_number(name) => Some(name.text()),
        _ => None,
    };
    values.into_iter().enumerate().filter_map(integer).collect()
}
