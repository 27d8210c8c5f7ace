//! What a detailed trace has to know of a whole file: where its search is, and which names are one list.

use std::collections::HashMap;

use super::candidates;
use crate::model::trace::{CallKind, TestKind};
use crate::syntax::functions::Functions;
use crate::syntax::outline::is_placement;
use crate::syntax::variables::Variables;
use crate::syntax::{Construct, Detail, Function, Method, Node, Shift};

pub struct Setting<'a, 's> {
    pub variables: Variables<'s>,
    /// By the span of each call of the file's own functions.
    calls: HashMap<(usize, usize), (CallKind, &'a Function<'s>)>,
    /// The loops in whose turns a piece may go down, and the functions that hold such a place.
    choosing: Vec<Node<'s>>,
    searching: Vec<Node<'s>>,
    /// For a list, another name that it goes by.
    aliases: HashMap<&'s str, &'s str>,
}

impl<'a, 's> Setting<'a, 's> {
    pub fn of(functions: &'a Functions<'s>, nodes: &[Node<'s>]) -> Self {
        let key = |node: Node| (node.span().start, node.span().end);
        let mut calls = HashMap::new();
        let mut aliases = HashMap::new();
        for call in &functions.calls {
            let function = &functions.defined[call.callee].function;
            calls.insert(key(call.node), (CallKind::Helper, function));
            let Construct::Call(made) = call.node.construct() else { continue };
            for (argument, parameter) in made.arguments.iter().zip(&function.parameters) {
                let Some(given) = whole_variable(*argument) else { continue };
                let [a, b] = [given, parameter.name].map(|name| resolved(&aliases, name.text()));
                aliases.extend((a != b).then_some((a, b)));
            }
        }

        let mut steps: Vec<Node> =
            nodes.iter().copied().filter(|node| is_placement(*node)).collect();
        let cycles = functions.cycles();
        let branching = cycles.iter().filter(|cycle| cycle.branches());
        // A search that has lost its loop still recurses.
        let searches: Vec<_> = branching.collect();
        for cycle in if searches.is_empty() { cycles.iter().collect() } else { searches } {
            for (own, kind) in
                [(&cycle.inner, CallKind::Recurses), (&cycle.outer, CallKind::Starts)]
            {
                for call in own {
                    calls.insert(key(call.node), (kind, &functions.defined[call.callee].function));
                    steps.push(call.node);
                }
            }
        }
        if steps.is_empty() {
            let counted = |node: &Node<'s>| Some((key(*node), candidates::counter(*node)?.text()));
            let counters: HashMap<_, _> = nodes.iter().filter_map(counted).collect();
            let counter_round = |node| counters.get(&key(loop_round(node)?)).copied();
            steps.extend(nodes.iter().copied().filter(|node| advances(*node, counter_round)));
        }
        let choosing = steps.iter().filter_map(|step| loop_round(*step)).collect();
        let is_start =
            |step: &&Node| matches!(calls.get(&key(**step)), Some((CallKind::Starts, _)));
        let searching = steps.iter().filter(|step| !is_start(step));
        let searching = searching.filter_map(|step| step.function()).collect();
        Self { variables: Variables::of(nodes[0]), calls, choosing, searching, aliases }
    }

    /// What a library call does, once it is known whether it is made on a list or on a set.
    pub fn method(&self, node: Node<'s>) -> Option<Method> {
        let (Construct::Call(call), method) = (node.construct(), node.method()?) else {
            return None;
        };
        let variable = call.receiver.and_then(|list| self.variables.named(list.last_token()));
        let is_list = variable.is_some_and(|variable| variable.is_list());
        Some(match method {
            Method::Add if is_list => Method::Push,
            Method::RemoveAt if !is_list && variable.is_some_and(|own| own.is_set()) => {
                Method::Remove
            }
            _ => method,
        })
    }

    pub fn call(&self, node: Node) -> Option<(CallKind, &'a Function<'s>)> {
        let is_call = matches!(node.construct(), Construct::Call(_));
        self.calls.get(&(node.span().start, node.span().end)).copied().filter(|_| is_call)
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
        node.descendants().into_iter().any(|part| self.recurses(part))
    }

    /// The kind of a test that is no loop's own.
    pub fn kind_of(&self, test: Node<'s>) -> TestKind {
        let parts = test.descendants();
        let hands_on = |part: &Node| {
            self.call(*part).is_some()
                || matches!(part.construct(), Construct::Loop(_) | Construct::Closure { .. })
        };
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
            let is_changing = |name: &Node| changing.iter().any(|own| own.text() == name.text());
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
    let Some(function) = test.function().filter(|_| flag.is_name() && value.is_literal()) else {
        return false;
    };
    let mut writes = 0;
    for part in function.descendants() {
        let Construct::Assign(assign) = part.construct() else { continue };
        if assign.targets.iter().any(|target| target.text() == flag.text()) {
            if assign.is_compound || !assign.value.is_literal() {
                return false;
            }
            writes += 1;
        }
    }
    writes > 1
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

/// The nearest loop or closure that repeats `node`, within its function.
fn loop_round(node: Node) -> Option<Node> {
    let repeats = |(inner, outer): &(Node, Node)| match outer.construct() {
        // What follows a loop's `else` is not repeated.
        Construct::Loop(_) if outer.field("alternative") == Some(*inner) => false,
        Construct::Loop(looped) => looped.over.is_none_or(|over| !over.holds(node)),
        Construct::Closure { .. } => true,
        _ => false,
    };
    candidates::surroundings(node).find(repeats).map(|(_, outer)| outer)
}

/// A loop's own variables, and then the names that its body assigns.
pub fn changed_in(looped: Node) -> Vec<Node> {
    let mut names = match looped.construct() {
        Construct::Loop(looped) => looped.variables,
        Construct::Closure { variables, .. } => variables,
        _ => Vec::new(),
    };
    for part in looped.descendants() {
        if let Construct::Assign(assign) = part.construct() {
            names.extend(assign.targets.into_iter().filter(|target| target.is_name()));
        }
    }
    names
}
