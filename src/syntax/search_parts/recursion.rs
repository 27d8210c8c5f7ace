//! The parts of a recursive search.

use itertools::Itertools;

use super::{Found, added_to, tests_in, written_in};
use crate::syntax::functions::{Cycle, Functions};
use crate::syntax::{Detail, Function, Method, Node, Syntax, repetition};

/// A function that calls itself from one place.
struct Search<'a, 's> {
    functions: &'a Functions<'s>,
    function: &'a Function<'s>,
    call: Node<'s>,
    /// The loop over the choices, which holds the call.
    choices: Option<Node<'s>>,
    /// Its body, and that of each function that it leads to.
    scopes: Vec<Node<'s>>,
}

pub fn parts<'s>(syntax: &'s Syntax, functions: &Functions<'s>, cycle: &Cycle<'_, 's>) -> Found {
    let whole = Found::new([true; 5], true);
    let [call] = cycle.inner[..] else { return whole };
    let function = &functions.defined[call.callee].function;
    let choices = repetition::loop_round(call.node);
    let scopes = functions.with_callees(syntax, function.body);
    let search = Search { functions, function, call: call.node, choices, scopes };
    if !search.is_plain() {
        return whole;
    }
    let tries = choices.is_some() || function.body.has(Node::is_loop);
    Found::new([search.stops(), tries, search.checks(), true, tries && search.goes_back()], true)
}

impl<'s> Search<'_, 's> {
    /// Whether every call goes over the same choices. If not, the loop's head may be both the check
    /// and the stop, as with bit masks.
    fn is_plain(&self) -> bool {
        // Another object may answer the call with a method of its own.
        let receiver = self.call.as_call().and_then(|call| call.receiver);
        if receiver.is_some_and(|receiver| !["self", "Self", "this"].contains(&receiver.text())) {
            return false;
        }
        let Some(choices) = self.choices else { return true };
        let Some(looped) = choices.as_loop() else { return false };
        let mut heads = Vec::from_iter(looped.over.into_iter().chain(looped.test));
        heads.extend(["initializer", "init"].into_iter().filter_map(|field| choices.field(field)));
        let is_counter = |name: Node| looped.variables.iter().any(|it| it.text() == name.text());
        let varies = |node: Node| {
            node.is_item()
                || self.functions.calls.iter().any(|call| call.node == node)
                || matches!(node.detail(), Some(Detail::Logic(_)))
                || (node.is_name() && !is_counter(node) && self.changes(node.text()))
        };
        !looped.variables.is_empty() && !heads.into_iter().any(|head| head.has(varies))
    }

    /// Whether a variable may differ from one call to the next.
    fn changes(&self, name: &str) -> bool {
        let arguments = self.call.as_call().map(|call| call.arguments).unwrap_or_default();
        let is_parameter = self.function.parameters.iter().any(|it| it.name.text() == name);
        let is_passed_on = arguments.iter().any(|argument| argument.text() == name);
        let is_a_length =
            |assignment: &Node| assignment.has(|part| part.method() == Some(Method::Length));
        let assignments = self.function.body.assignments_to(name);
        let is_size = !assignments.is_empty() && assignments.iter().all(is_a_length);
        (is_parameter && !is_passed_on) || (self.is_local(name) && !is_size)
    }

    /// Whether the function's body declares the variable, or gives it a value.
    fn is_local(&self, name: &str) -> bool {
        let declares = |part: Node| {
            part.dialect().declared(part).iter().any(|(declared, _)| declared.text() == name)
        };
        self.function.body.has(declares) || !self.function.body.assignments_to(name).is_empty()
    }

    /// Its tests, but for that of the call's own result.
    fn tests(&self) -> Vec<Node<'s>> {
        let mut tests = tests_in(self.function.body);
        tests.retain(|test| !test.holds(self.call));
        tests
    }

    /// Whether this code depends on the choice that is being tried.
    fn is_of_choice(&self, code: Node) -> bool {
        let Some(choices) = self.choices.filter(|choices| choices.holds(code)) else {
            return false;
        };
        let loops = choices.descendants().into_iter().filter_map(Node::as_loop);
        let variables = Vec::from_iter(loops.flat_map(|looped| looped.variables).map(Node::text));
        let is_flag = code.is_name() && !choices.assignments_to(code.text()).is_empty();
        is_flag || code.names().iter().any(|name| variables.contains(&name.text()))
    }

    fn stops(&self) -> bool {
        self.tests().into_iter().any(|test| !self.is_of_choice(test))
    }

    /// One test outside the loop is the stop. Any other may be a check, and so may a helper's.
    fn checks(&self) -> bool {
        let mut tests = self.tests();
        tests.retain(|test| !self.calls_a_stub(*test));
        let is_in_loop = |test: &Node| self.choices.is_some_and(|choices| choices.holds(*test));
        let helpers_test = self.scopes[1..].iter().any(|helper| !tests_in(*helper).is_empty());
        helpers_test || tests.len() > 1 || tests.iter().any(is_in_loop)
    }

    /// Whether the test is a call of a function that reads no variable, such as `return True`.
    fn calls_a_stub(&self, test: Node) -> bool {
        let mut calls = self.functions.calls.iter().filter(|call| call.node == test);
        calls.any(|call| self.functions.defined[call.callee].function.body.names().is_empty())
    }

    /// A call that returns goes back by itself, unless it leaves marks and nothing takes any away.
    fn goes_back(&self) -> bool {
        let Some(choices) = self.choices else { return true };
        let marks = choices.find_all(|node| self.is_part_of_the_choice(node) && self.is_mark(node));
        let mut marked = marks.iter().filter_map(|mark| written_in(*mark)).map(Node::text);
        let may_undo = |node: Node| {
            let is_compound =
                node.as_assign().is_some_and(|assign| assign.is_compound && assign.shift.is_none());
            let overwrites =
                is_compound || written_in(node).is_some() || node.method() == Some(Method::Put);
            takes_out(node)
                || (overwrites && !node.holds(self.call) && !self.is_part_of_the_choice(node))
        };
        marks.is_empty()
            || !marked.all_unique()
            || self.acts_after_call(choices)
            || self.scopes.iter().any(|scope| scope.has(may_undo))
    }

    /// Whether it stands in the loop, before the call, and in no loop of its own, which could be clearing a row.
    fn is_part_of_the_choice(&self, node: Node) -> bool {
        node.span().end <= self.call.span().start && repetition::loop_round(node) == self.choices
    }

    /// Whether any statement of the loop follows the one with the call, and does more than to leave.
    fn acts_after_call(&self, choices: Node) -> bool {
        let end = self.call.statement().span().end;
        choices.has(|node| {
            node.span().start >= end && (node.is_assignment() || node.as_call().is_some())
        })
    }

    /// Whether it adds to a list that the calls share, or sets an item of one to a constant. The
    /// next choice overwrites `board[row] = col`, so that is none.
    fn is_mark(&self, node: Node) -> bool {
        let is_constant = |value: Node| value.names().is_empty() || value.is_assignment();
        let sets_constant = node.as_assign().is_some_and(|assign| is_constant(assign.value));
        let list = if sets_constant { written_in(node) } else { added_to(node) };
        let Some(list) = list.filter(|list| list.is_path() || list.is_item()) else { return false };
        let is_shared = list.names().first().is_some_and(|name| !self.is_local(name.text()));
        is_shared && self.is_of_choice(node)
    }
}

fn takes_out(node: Node) -> bool {
    use Method::{PopFirst, PopLast, Remove, RemoveAt, Shrink, Swap};
    matches!(node.method(), Some(Remove | RemoveAt | PopLast | PopFirst | Shrink | Swap))
        || matches!(node.detail(), Some(Detail::Shrinks(_)))
}
