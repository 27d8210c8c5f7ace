//! What the trace and the mutants know of a file: where its search is, and which names are one list.

use std::collections::HashMap;
use std::ops::Range;

use super::functions::{Cycle, Functions};
use super::repetition::{changed_in, counter, loop_round};
use super::variables::Variables;
use super::{Construct, Detail, Function, Method, Node, Shift};
use crate::model::trace::{CallKind, TestKind};

pub struct Setting<'a, 's> {
    pub variables: Variables<'s>,
    /// By the span of each call of the file's own functions.
    calls: HashMap<Range<usize>, (CallKind, &'a Function<'s>)>,
    /// In the order of the text.
    pub recursive_calls: Vec<Node<'s>>,
    /// The loops in whose turns a piece may go down, and the functions that hold such a place.
    choosing: Vec<Node<'s>>,
    searching: Vec<Node<'s>>,
    /// For a list, another name that it goes by.
    aliases: HashMap<&'s str, &'s str>,
}

impl<'a, 's> Setting<'a, 's> {
    pub fn of(functions: &'a Functions<'s>, nodes: &[Node<'s>]) -> Self {
        let mut calls = HashMap::new();
        let mut aliases = HashMap::new();
        for call in &functions.calls {
            let function = &functions.defined[call.callee].function;
            calls.insert(call.node.span(), (CallKind::Helper, function));
            let Construct::Call(made) = call.node.construct() else { continue };
            for (argument, parameter) in made.arguments.iter().zip(&function.parameters) {
                let Some(given) = whole_variable(*argument) else { continue };
                let [a, b] = [given, parameter.name].map(|name| resolved(&aliases, name.text()));
                if a != b {
                    aliases.insert(a, b);
                }
            }
        }

        let mut steps =
            Vec::from_iter(nodes.iter().copied().filter(|node| node.calls_grader("place")));
        let mut cycles = functions.cycles();
        // A search that has lost its loop still recurses.
        if cycles.iter().any(Cycle::branches) {
            cycles.retain(Cycle::branches);
        }
        for Cycle { inner, outer, .. } in cycles {
            for (made, kind) in [(inner, CallKind::Recurses), (outer, CallKind::Starts)] {
                for call in made {
                    let function = &functions.defined[call.callee].function;
                    calls.insert(call.node.span(), (kind, function));
                    steps.push(call.node);
                }
            }
        }
        if steps.is_empty() {
            let counted = |node: &Node<'s>| Some((node.span(), counter(*node)?.text()));
            let counters: HashMap<_, _> = nodes.iter().filter_map(counted).collect();
            let counter_round = |node| counters.get(&loop_round(node)?.span()).copied();
            steps.extend(nodes.iter().copied().filter(|node| advances(*node, counter_round)));
        }
        let choosing = steps.iter().filter_map(|step| loop_round(*step)).collect();
        let is_start =
            |step: &&Node| matches!(calls.get(&step.span()), Some((CallKind::Starts, _)));
        let searching = steps.iter().filter(|step| !is_start(step));
        let searching = searching.filter_map(|step| step.function()).collect();
        let (variables, recursive_calls) = (Variables::of(nodes[0]), Vec::new());
        let mut setting = Self { variables, calls, recursive_calls, choosing, searching, aliases };
        setting.recursive_calls =
            nodes.iter().copied().filter(|node| setting.recurses(*node)).collect();
        setting
    }

    /// What a library call does, once it is known whether it is made on a list or on a set.
    pub fn method(&self, node: Node<'s>) -> Option<Method> {
        let (method, receiver) = (node.method()?, node.as_call()?.receiver);
        let variable = receiver.and_then(|list| self.variables.named(list.last_token()));
        Some(match (method, variable) {
            (Method::Add, Some(list)) if list.is_list() => Method::Push,
            (Method::RemoveAt, Some(set)) if !set.is_list() && set.is_set() => Method::Remove,
            _ => method,
        })
    }

    pub fn call(&self, node: Node) -> Option<(CallKind, &'a Function<'s>)> {
        let found = *self.calls.get(&node.span())?;
        // A statement can have the span of its call.
        node.as_call().is_some().then_some(found)
    }

    pub fn list(&self, name: &'s str) -> &'s str {
        resolved(&self.aliases, name)
    }

    pub fn chooses(&self, looped: Node) -> bool {
        self.choosing.contains(&looped)
    }

    pub fn is_in_search(&self, node: Node) -> bool {
        node.function().is_some_and(|function| self.searching.contains(&function))
    }

    pub fn recurses(&self, node: Node) -> bool {
        matches!(self.call(node), Some((CallKind::Recurses, _)))
    }

    pub fn recurses_within(&self, node: Node) -> bool {
        node.has(|part| self.recurses(part))
    }

    /// The kind of a test that is no loop's own.
    pub fn kind_of(&self, test: Node<'s>) -> TestKind {
        let parts = test.descendants();
        let hands_on =
            |part: &Node| self.call(*part).is_some() || part.is_loop() || part.is_closure();
        if self.recurses_within(test) {
            return TestKind::Outcome;
        }
        if guards_writes(test) {
            return TestKind::Aside;
        }
        if test.is_name() || compares_a_flag(test) || parts.iter().any(hands_on) {
            return TestKind::Relay;
        }
        let looks_up = |part: &Node| match (part.detail(), part.construct()) {
            (Some(Detail::Index { index, .. }), _) => !index.is_literal(),
            (Some(Detail::Member { .. }), _) => true,
            _ => part.method() == Some(Method::Find),
        };
        let varies = |looped: Node| {
            let changing = changed_in(looped);
            let is_changing =
                |name: &Node| changing.iter().any(|changed| changed.text() == name.text());
            // In a loop that stands in for the recursion, the row changes too.
            let asks_how_far = !self.recurses_within(looped) && compares_plainly(test);
            !self.chooses(looped) || (test.names().iter().any(is_changing) && !asks_how_far)
        };
        let looks_at_square = parts.iter().any(looks_up) || loop_round(test).is_some_and(varies);
        if looks_at_square || !self.is_in_search(test) { TestKind::Gate } else { TestKind::Depth }
    }
}

/// The variable that an argument hands over as it is, or by reference.
fn whole_variable(argument: Node) -> Option<Node> {
    let inner =
        if argument.text().starts_with('&') { argument.children().pop()? } else { argument };
    inner.is_path().then(|| inner.last_token())
}

fn resolved<'s>(aliases: &HashMap<&'s str, &'s str>, name: &'s str) -> &'s str {
    std::iter::successors(Some(name), |name| aliases.get(name).copied()).last().unwrap_or(name)
}

/// Whether a search with no recursion may go deeper here. A loop that steps its counter does not.
fn advances<'s>(node: Node<'s>, counter_round: impl Fn(Node<'s>) -> Option<&'s str>) -> bool {
    match node.construct() {
        Construct::Call(_) => node.method() == Some(Method::Push),
        Construct::Assign(assign) if assign.shift == Some(Shift::Up) => {
            assign.targets.first().map(|target| target.text()) != counter_round(node)
        }
        _ => false,
    }
}

/// `row == n`, or `len(stack) < n`.
fn compares_plainly(test: Node) -> bool {
    let is_plain =
        |side: &Node| side.is_path() || side.is_literal() || side.method() == Some(Method::Length);
    matches!(test.detail(), Some(Detail::Comparison)) && test.children().iter().all(is_plain)
}

/// Whether a test such as `safe == 0` only asks after a name that is given nothing but constants.
fn compares_a_flag(test: Node) -> bool {
    let (Some(Detail::Comparison), &[flag, value]) = (test.detail(), &test.children()[..]) else {
        return false;
    };
    if !flag.is_name() || !value.is_literal() {
        return false;
    }
    let writes =
        test.function().map(|function| function.assignments_to(flag.text())).unwrap_or_default();
    let is_constant = |write: &Node| {
        write.as_assign().is_some_and(|assign| !assign.is_compound && assign.value.is_literal())
    };
    writes.len() > 1 && writes.iter().all(is_constant)
}

/// Whether all that hangs on a test is the writing of some items in a grid or at an offset.
fn guards_writes(test: Node) -> bool {
    let branch = test.statement();
    if !matches!(branch.construct(), Construct::Branch { test: whole, .. } if whole.holds(test)) {
        return false;
    }
    let arms = branch.children().into_iter().filter(|part| !part.holds(test));
    let mut writes = false;
    for part in arms.flat_map(Node::descendants) {
        match (part.construct(), part.detail()) {
            (Construct::Assign(assign), _) => {
                let is_item = |target: &Node| matches!(target.detail(), Some(Detail::Index { index, .. }) if !index.is_literal());
                if !assign.targets.iter().all(is_item) {
                    return false;
                }
                writes = true;
            }
            (Construct::Call(_), _)
            | (_, Some(Detail::Break | Detail::Continue | Detail::Return(_))) => return false,
            _ => {}
        }
    }
    writes
}
