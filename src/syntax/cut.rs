//! The cut: a switch that has a file's recursions, and its loops that backtrack, take no choice.
//!
//! Whatever may be a search is cut. `grading::cut` finds out from a run whether the answers came of it.

use super::functions::{Cycle, Functions};
use super::probes::{Depth, Record};
use super::{Edits, Node, Syntax, backtracking, uses};

#[derive(Default)]
pub struct Cut {
    pub switch: Edits,
    /// A probe for each call and each turn. Its site is the number of its search.
    pub counters: Edits,
    /// A search that is begun passes a counter, as one that is handed to a thread does not.
    pub counts_starts: bool,
    /// The line at which each search goes on.
    pub lines: Vec<u32>,
}

impl Cut {
    /// Of the recursions that branch, and the loops that backtrack. A function that is handed on has
    /// no call to count, so it is among them only where the work is `uncounted`.
    pub fn of_searches(syntax: &Syntax, uncounted: bool) -> Option<Self> {
        let (functions, mut cut) = (Functions::of(syntax), Self::default());
        for cycle in functions.cycles().iter().filter(|cycle| cycle.branches()) {
            cut.add_recursion(cycle, &functions);
        }
        if uncounted {
            cut.add_handed_on(syntax, &functions);
        }
        for looped in backtracking::loops(syntax, &functions) {
            syntax.dialect.before_turn(looped, &cut.counter(looped), &mut cut.counters);
            syntax.dialect.cut_loop(looped, &mut cut.switch);
            cut.counts_starts = true;
            cut.lines.push(looped.line());
        }
        (!cut.lines.is_empty()).then_some(cut)
    }

    /// Of every recursion.
    pub fn of_recursions(syntax: &Syntax) -> Option<Self> {
        let (functions, mut cut) = (Functions::of(syntax), Self::default());
        functions.cycles().iter().for_each(|cycle| cut.add_recursion(cycle, &functions));
        cut.add_handed_on(syntax, &functions);
        (!cut.lines.is_empty()).then_some(cut)
    }

    fn add_recursion(&mut self, cycle: &Cycle, functions: &Functions) {
        for call in cycle.inner.iter().chain(&cycle.outer) {
            call.node.dialect().before(call.node, &self.counter(call.node), &mut self.counters);
        }
        for call in &cycle.inner {
            let callee = &functions.defined[call.callee].function;
            call.node.dialect().cut_call(call.node, callee, &mut self.switch);
        }
        self.counts_starts |= !cycle.outer.is_empty();
        self.lines.push(cycle.inner[0].node.line());
    }

    fn add_handed_on(&mut self, syntax: &Syntax, functions: &Functions) {
        for (name, function) in uses::handed_on(syntax, functions) {
            syntax.dialect.cut_handed_on(name, function, &mut self.switch);
            self.lines.push(name.line());
        }
    }

    fn counter(&self, at: Node) -> String {
        let site = self.lines.len();
        at.dialect().probe(&Record { site, group: 0, depth: Depth::Zero, values: &[] })
    }
}
