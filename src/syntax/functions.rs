//! A file's functions, the calls between them, and which of them can reach themselves.

use itertools::Itertools;
use petgraph::graph::{DiGraph, NodeIndex};

use super::{Call, Construct, Function, Node, Syntax, repetition};

/// The class in which online judges expect the function.
pub const JUDGES_CLASS: &str = "Solution";
/// Calls are matched by name, so a name that more functions share than this says too little.
const MOST_NAMESAKES: usize = 8;

pub struct Functions<'s> {
    pub defined: Vec<Defined<'s>>,
    /// The calls of the file's own functions, in the order of the text.
    pub calls: Vec<LocalCall<'s>>,
}

pub struct Defined<'s> {
    pub function: Function<'s>,
    /// It stands inside another function.
    pub is_nested: bool,
}

impl Defined<'_> {
    /// Whether it can be called from outside.
    pub fn is_in_reach(&self) -> bool {
        let is_any_class_allowed = self.function.name.facts().has_only_methods;
        let is_of_another_class = self.function.owner.is_some_and(|owner| owner != JUDGES_CLASS);
        !self.is_nested && (is_any_class_allowed || !is_of_another_class)
    }
}

pub struct LocalCall<'s> {
    pub node: Node<'s>,
    /// An index into `defined`, or `None` at the top level.
    pub caller: Option<usize>,
    pub callee: usize,
}

/// Functions that reach themselves, directly or through one another.
pub struct Cycle<'a, 's> {
    pub members: Vec<usize>,
    /// The calls by which they do.
    pub inner: Vec<&'a LocalCall<'s>>,
    /// The calls that start the recursion.
    pub outer: Vec<&'a LocalCall<'s>>,
}

impl Cycle<'_, '_> {
    /// A search branches. A function that calls itself just once, outside any loop, is none.
    pub fn branches(&self) -> bool {
        self.inner.len() > 1 || repetition::is_repeated(self.inner[0].node)
    }
}

impl<'s> Functions<'s> {
    pub fn of(syntax: &'s Syntax) -> Self {
        let mut defined: Vec<Defined> = Vec::new();
        let mut made: Vec<(Node, Call, Option<usize>)> = Vec::new();
        let mut open: Vec<(Node, usize)> = Vec::new();
        for node in syntax.root().descendants() {
            while open.pop_if(|(outer, _)| !outer.holds(node)).is_some() {}
            let within = open.last().map(|(_, index)| *index);
            match node.construct() {
                Construct::Function(function) => {
                    open.push((node, defined.len()));
                    defined.push(Defined { function, is_nested: within.is_some() });
                }
                Construct::Call(call) => made.push((node, call, within)),
                _ => {}
            }
        }

        let by_name =
            defined.iter().map(|found| found.function.name.text()).zip(0_usize..).into_group_map();
        let mut calls = Vec::new();
        for (node, call, caller) in made {
            let namesakes = by_name.get(call.name.text()).map_or(&[][..], Vec::as_slice);
            let mut callees = Vec::from_iter(namesakes.iter().copied().take(MOST_NAMESAKES));
            callees.retain(|callee| may_call(&call, &defined[*callee].function));
            let fits = |callee: &usize| defined[*callee].function.takes(call.arguments.len());
            if callees.iter().any(fits) {
                callees.retain(fits);
            }
            calls.extend(callees.into_iter().map(|callee| LocalCall { node, caller, callee }));
        }
        Self { defined, calls }
    }

    /// A piece of code, and the body of each function that it leads to.
    pub fn with_callees(&self, syntax: &Syntax, code: Node<'s>) -> Vec<Node<'s>> {
        let (mut scopes, mut next) = (vec![code], 0);
        while let Some(&scope) = scopes.get(next)
            && syntax.spend(self.calls.len())
        {
            for call in self.calls.iter().filter(|call| scope.holds(call.node)) {
                let body = self.defined[call.callee].function.body;
                if !scopes.contains(&body) {
                    scopes.push(body);
                }
            }
            next += 1;
        }
        scopes
    }

    pub fn cycles(&self) -> Vec<Cycle<'_, 's>> {
        let edges = self.calls.iter().filter_map(|call| Some((call.caller?, call.callee)));
        let graph = DiGraph::<(), (), usize>::from_edges(edges);
        let components = petgraph::algo::kosaraju_scc(&graph);

        let mut component_of = vec![None; self.defined.len()];
        let mut cycles = Vec::new();
        for (index, component) in components.iter().enumerate() {
            let members: Vec<usize> = component.iter().copied().map(NodeIndex::index).collect();
            members.iter().for_each(|member| component_of[*member] = Some(index));
            cycles.push(Cycle { members, inner: Vec::new(), outer: Vec::new() });
        }
        for call in &self.calls {
            let Some(index) = component_of[call.callee] else { continue };
            let is_inner = call.caller.is_some_and(|caller| component_of[caller] == Some(index));
            let Cycle { inner, outer, .. } = &mut cycles[index];
            let calls = if is_inner { inner } else { outer };
            // A call that may mean two namesakes is still one call.
            if calls.last().is_none_or(|last| last.node != call.node) {
                calls.push(call);
            }
        }
        cycles.retain(|cycle| !cycle.inner.is_empty());
        cycles.sort_by_key(|cycle| cycle.inner[0].node.span().start);
        cycles
    }
}

/// `cols.remove(col)` is not a call of a free function `remove`, nor `grader.place` of `place`.
fn may_call(call: &Call, function: &Function) -> bool {
    match call.receiver.map(Node::text) {
        Some("grader") => false,
        Some(_) if function.owner.is_none() => call.is_path,
        Some(_) => true,
        None => function.owner.is_none() || call.name.facts().has_implicit_receiver,
    }
}
