//! How a language spells a probe, and the cut.

use crate::syntax::{Assign, Edits, Function, Node};

/// What one probe is to record.
pub struct Record<'a, 's> {
    pub site: usize,
    pub group: usize,
    pub depth: Depth<'s>,
    pub values: &'a [Value<'s>],
}

#[derive(Clone, Copy)]
pub enum Depth<'s> {
    Zero,
    /// One more than that of the call that is under way.
    OfRecursion,
    Counter(Node<'s>),
    Length(Node<'s>),
}

#[derive(Clone, Copy)]
pub enum Value<'s> {
    /// A variable, or an expression that can be worked out again with no effect.
    Variable(Node<'s>),
    /// `list[index]`, if the list has such an item.
    Item { list: Node<'s>, index: Node<'s> },
}

/// No edit may change what the program does.
pub trait ProbeWriter {
    /// An expression that writes the record.
    fn probe(&self, record: &Record) -> String;

    /// Has `probe` evaluated just before `expression` is.
    fn before(&self, expression: Node, probe: &str, edits: &mut Edits);

    /// Whatever a recursive function needs in order to know its depth.
    fn track_depth(&self, _function: &Function, _group: usize, _edits: &mut Edits) {}

    /// An expression that records an event at `point`, with a variable's value.
    fn note(&self, point: usize, variable: Option<Node>) -> String;

    /// An expression that writes down a variable's value as text, if it is plain data.
    fn show(&self, number: usize, variable: &str) -> String;

    /// Has the value of `expression` recorded at `point` as it passes.
    fn pass(&self, expression: Node, point: usize, edits: &mut Edits);

    /// Has `probe` evaluated just before a statement runs.
    fn before_statement(&self, statement: Node, probe: &str, edits: &mut Edits);

    /// Has `probe` evaluated as each turn of a loop begins.
    fn before_turn(&self, looped: Node, probe: &str, edits: &mut Edits) {
        if let Some(body) = looped.field("body") {
            self.before_statement(body, probe, edits);
        }
    }

    /// Has `point` recorded on each turn of a loop.
    fn each_turn(&self, looped: Node, point: usize, variable: Option<Node>, edits: &mut Edits) {
        self.before_turn(looped, &self.note(point, variable), edits);
    }

    /// Has `point` recorded as a loop over the items of `over` is come to.
    fn head(&self, _looped: Node, over: Node, point: usize, edits: &mut Edits) {
        self.before(over, &self.note(point, None), edits);
    }

    /// Has `start` recorded before a call, and `result` after it. `function` is the one called.
    fn round_call(
        &self,
        call: Node,
        _function: &Function,
        [start, result]: [usize; 2],
        edits: &mut Edits,
    ) {
        self.pass(call, result, edits);
        self.before(call, &self.note(start, None), edits);
    }

    /// Has `point` recorded when a variable is given a value.
    fn written(&self, _statement: Node, assign: &Assign, point: usize, edits: &mut Edits) {
        self.pass(assign.value, point, edits);
    }

    /// Has the index into a list recorded.
    fn indexed(&self, _list: Node, index: Node, point: usize, edits: &mut Edits) {
        self.pass(index, point, edits);
    }
}

/// With the switch off, no edit may change what the program does.
pub trait CutWriter {
    /// Has a call of `function` give nothing, in the place of being made.
    fn cut_call(&self, call: Node, function: &Function, edits: &mut Edits);

    /// The same, for the calls that are made through `name`. It may be for all of the function's calls.
    fn cut_handed_on(&self, name: Node, function: &Function, edits: &mut Edits);

    /// Has a loop end before its first turn.
    fn cut_loop(&self, looped: Node, edits: &mut Edits);
}
