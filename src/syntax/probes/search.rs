//! Probes for the places at which a search may go a row deeper.

use super::candidates::{self, Candidates};
use super::handled::Lists;
use super::{Depth, Probes, Record, Value};
use crate::model::probe::{CANDIDATES, Site, SiteKind};
use crate::syntax::functions::{Cycle, Functions, LocalCall};
use crate::syntax::{Edits, Method, Node, Shift, Syntax};

/// The harnesses keep a depth for each group.
const MOST_GROUPS: usize = 16;
/// A group with more places than this is no search that a person wrote.
const MOST_SITES: usize = 32;

/// What the probes have to be able to tell of a piece.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sought {
    /// Its first number is the depth.
    Column,
    BothNumbers,
}

/// The places that may be one search.
struct Group<'s> {
    /// The recursive functions, as indices into the file's.
    functions: Vec<usize>,
    planned: Vec<PlannedSite<'s>>,
}

/// An expression that is to get a probe.
struct PlannedSite<'s> {
    expression: Node<'s>,
    kind: SiteKind,
    depth: Depth<'s>,
}

/// The recursions, or where nothing recurses, the lists and the counters in loops.
fn groups<'s>(syntax: &'s Syntax, functions: &Functions<'s>) -> Vec<Group<'s>> {
    let cycles = functions.cycles();
    let mut groups: Vec<Group> = cycles.iter().take(MOST_GROUPS).filter_map(recursion).collect();
    if groups.is_empty() {
        groups = iteration(syntax);
    }
    groups.retain(|group| group.planned.len() <= MOST_SITES);
    groups.truncate(MOST_GROUPS);
    groups
}

/// The expressions that get a probe.
pub(super) fn probed_expressions<'s>(syntax: &'s Syntax) -> Vec<Node<'s>> {
    let groups = groups(syntax, &Functions::of(syntax));
    groups.iter().flat_map(|group| &group.planned).map(|site| site.expression).collect()
}

/// A probe at each place where the search may go deeper.
pub fn search(syntax: &Syntax, sought: Sought) -> Probes {
    let functions = Functions::of(syntax);
    let groups = groups(syntax, &functions);
    if groups.is_empty() {
        return Probes::default();
    }

    let writer = syntax.dialect;
    let mut sites = Vec::new();
    let lists = (sought == Sought::BothNumbers).then(|| Lists::of(syntax.root()));
    // One for each of the `ways` below.
    let mut variants = vec![Edits::default(); if lists.is_some() { 3 } else { 2 }];
    for (group, Group { functions: members, planned }) in groups.iter().enumerate() {
        for member in members {
            let function = &functions.defined[*member].function;
            variants.iter_mut().for_each(|edits| writer.track_depth(function, group, edits));
        }
        for &PlannedSite { expression, kind, depth } in planned {
            let Candidates { values, loop_variables } = candidates::at(expression, kind);
            let looped = values[..loop_variables].to_vec();
            let mut site = Site {
                group,
                kind,
                line: expression.line(),
                loop_variables,
                handled: loop_variables,
                stepped: Vec::new(),
                arguments: Vec::new(),
            };
            // Reading a variable can fail to compile, say once it has moved. A loop's seldom does.
            let ways = match &lists {
                Some(lists) => {
                    let passed = lists.passed(expression);
                    let written = with(&looped, &lists.written(expression));
                    let mut all = with(&written, &passed);
                    site.handled = all.len();
                    site.stepped =
                        (written.len()..all.len()).filter(|at| is_stepped(all[*at])).collect();
                    candidates::add(&mut all, &values, CANDIDATES);
                    all.truncate(CANDIDATES);
                    site.arguments = arguments_among(expression, &all);
                    vec![all, with(&looped, &passed), looped]
                }
                None => vec![values, looped],
            };
            for (edits, values) in variants.iter_mut().zip(&ways) {
                let record = Record { site: sites.len(), group, depth, values };
                writer.before(expression, &writer.probe(&record), edits);
            }
            sites.push(site);
        }
    }
    Probes { sites, variants }
}

fn arguments_among(call: Node, values: &[Value]) -> Vec<Option<usize>> {
    let slot = |argument: Node| {
        let is_it = |value: &Value| matches!(value, Value::Variable(term) if term.text() == argument.text());
        values.iter().position(is_it)
    };
    call.as_call().into_iter().flat_map(|call| call.arguments).map(slot).collect()
}

fn is_stepped(value: Value) -> bool {
    matches!(value, Value::Variable(term) if term.binary().is_some_and(|binary| binary.right.is_literal()))
}

fn with<'s>(values: &[Value<'s>], more: &[Node<'s>]) -> Vec<Value<'s>> {
    /// So that what is written leaves room for what is passed.
    const MOST: usize = 5;
    let mut all = values.to_vec();
    candidates::add(&mut all, &candidates::variables(more), MOST);
    all
}

fn recursion<'s>(cycle: &Cycle<'_, 's>) -> Option<Group<'s>> {
    let site =
        |call: &LocalCall<'s>, kind, depth| PlannedSite { expression: call.node, kind, depth };
    let inner = cycle.inner.iter().map(|call| site(call, SiteKind::Recurse, Depth::OfRecursion));
    let outer = cycle.outer.iter().map(|call| site(call, SiteKind::Start, Depth::Zero));
    let planned = inner.chain(outer).take(MOST_SITES).collect();
    cycle.branches().then(|| Group { functions: cycle.members.clone(), planned })
}

/// A group for each list that a loop pushes to, and each counter that a loop moves both ways.
fn iteration<'s>(syntax: &'s Syntax) -> Vec<Group<'s>> {
    let outermost = syntax.root().frontier(|node| !node.is_loop()).into_iter();
    let looped: Vec<Node> = outermost.flat_map(Node::descendants).collect();
    let lowered = looped.iter().filter_map(|node| shifted(*node, Shift::Down));
    let goes_down = Vec::from_iter(lowered.map(|(counter, _)| counter.text()).take(MOST_SITES));

    let mut groups: Vec<(&str, Vec<PlannedSite>)> = Vec::new();
    for node in looped {
        let Some((subject, site)) = advance(node, &goes_down).or_else(|| list_change(node)) else {
            continue;
        };
        match groups.iter().position(|(name, _)| *name == subject.text()) {
            Some(known) => groups[known].1.push(site),
            None if groups.len() < MOST_GROUPS => groups.push((subject.text(), vec![site])),
            None => {}
        }
    }
    groups.into_iter().map(|(_, planned)| Group { functions: Vec::new(), planned }).collect()
}

/// The counter that `node` moves up, if it is among those that also go down.
fn advance<'s>(node: Node<'s>, goes_down: &[&str]) -> Option<(Node<'s>, PlannedSite<'s>)> {
    let (counter, expression) = shifted(node, Shift::Up)?;
    let site = PlannedSite { expression, kind: SiteKind::Advance, depth: Depth::Counter(counter) };
    goes_down.contains(&counter.text()).then_some((counter, site))
}

/// The variable that `node` moves by one, and the expression that it is moved by.
fn shifted(node: Node, way: Shift) -> Option<(Node, Node)> {
    let assign = node.as_assign()?;
    let counter = *assign.targets.first()?;
    (assign.shift == Some(way) && counter.is_name()).then_some((counter, assign.value))
}

/// The list that `node` pushes to or pops from.
fn list_change(node: Node) -> Option<(Node, PlannedSite)> {
    let call = node.as_call()?;
    let kind = match node.method()? {
        Method::Push | Method::Add => SiteKind::Push,
        Method::PopLast => SiteKind::PopLast,
        Method::PopFirst => SiteKind::PopFirst,
        _ => return None,
    };
    let list = call.receiver.filter(|list| !call.is_path && candidates::is_plain(*list))?;
    Some((list, PlannedSite { expression: node, kind, depth: Depth::Length(list) }))
}
