//! The integers in scope at a probe, one of which may be the column.

use std::collections::HashSet;

use super::Value;
use crate::model::probe::SiteKind;
use crate::syntax::repetition::{is_repeated, stepped, surroundings};
use crate::syntax::{Construct, Method, Node};

/// How many statements before a probe are looked at, in each block round it.
const LOOK_BACK: usize = 16;
const MOST_VALUES: usize = 8;
const MOST_LOOP_VARIABLES: usize = 4;
/// Of the other kinds of candidate, so that no kind crowds out the rest.
const MOST_OF_A_KIND: usize = 3;
/// Items of lists come before the locals, and so get less room.
const MOST_ITEMS: usize = 2;

pub struct Candidates<'s> {
    /// The likeliest first.
    pub values: Vec<Value<'s>>,
    /// How many of them, from the first, are the variables of loops and closures.
    pub loop_variables: usize,
}

/// What the code round a probe binds and touches, the nearest first.
#[derive(Default)]
struct Scope<'s> {
    looped: Vec<Node<'s>>,
    locals: Vec<Node<'s>>,
    parameters: Vec<Node<'s>>,
    written_items: Vec<Value<'s>>,
    read_items: Vec<Value<'s>>,
    /// The names in the probed expression, and in the tests of the loops round it.
    mentioned: Vec<Node<'s>>,
    /// The names that were last pushed to a list.
    pushed: Vec<Node<'s>>,
    /// Outside a closure, reading an item would make the closure capture the list.
    has_left_closure: bool,
    /// The probe is at a call, so a `while` round it is not the search's own.
    is_at_call: bool,
}

pub fn at(expression: Node, kind: SiteKind) -> Candidates {
    let is_at_call = matches!(kind, SiteKind::Start | SiteKind::Recurse);
    let mut scope = Scope { is_at_call, ..Scope::default() };
    scope.mention(expression);
    scope.look_at(expression);
    for (inner, outer) in surroundings(expression) {
        scope.step_out(inner, outer);
    }

    // A name that nothing here binds may be a function or a type.
    let bound: HashSet<&str> =
        scope.locals.iter().chain(&scope.parameters).map(|name| name.text()).collect();
    let is_bound = |name: &Node| bound.contains(name.text());
    let mentioned: Vec<Node> = scope.mentioned.iter().copied().filter(is_bound).collect();
    let unlooped = if is_repeated(expression) { &[][..] } else { &scope.parameters };

    let mut values = Vec::new();
    add(&mut values, &variables(&scope.looped), MOST_LOOP_VARIABLES);
    let loop_variables = values.len();
    add(&mut values, &[scope.written_items, scope.read_items].concat(), MOST_ITEMS);
    for kind in [&scope.locals, unlooped, &mentioned] {
        add(&mut values, &variables(kind), MOST_OF_A_KIND);
    }
    if loop_variables == 0 {
        add(&mut values, &variables(&scope.pushed), 1);
    }
    add(&mut values, &variables(&scope.locals), MOST_VALUES);
    values.truncate(MOST_VALUES);
    Candidates { values, loop_variables }
}

/// Whether it is a name or a chain of fields, which can be read again with no effect.
pub fn is_plain(expression: Node) -> bool {
    let is_inert = |node: Node| matches!(node.construct(), Construct::Name | Construct::Other);
    expression.frontier(is_inert).is_empty()
}

/// The nearest few that come before this one in its block, the nearest first.
pub fn statements_before(statement: Node) -> impl Iterator<Item = Node> {
    let all = statement.parent().map(Node::children).unwrap_or_default();
    all.into_iter().rev().skip_while(move |other| *other != statement).skip(1).take(LOOK_BACK)
}

pub fn variables<'s>(names: &[Node<'s>]) -> Vec<Value<'s>> {
    names.iter().copied().map(Value::Variable).collect()
}

/// Adds the first `most` of `more` that are not there yet.
pub fn add<'s>(values: &mut Vec<Value<'s>>, more: &[Value<'s>], most: usize) {
    let spelling = |value: &Value<'s>| match value {
        Value::Variable(name) => (name.text(), ""),
        Value::Item { list, index } => (list.text(), index.text()),
    };
    let full = values.len() + most;
    for value in more {
        if values.len() < full && values.iter().all(|known| spelling(known) != spelling(value)) {
            values.push(*value);
        }
    }
}

/// The parts of `node` that are evaluated in its own scope.
fn surface(node: Node) -> Vec<Node> {
    node.reach(|inner| match inner.construct() {
        Construct::Block | Construct::Closure { .. } | Construct::Function(_) => false,
        Construct::Opaque => false,
        // What a test binds is not in scope after it.
        Construct::Loop(looped) => looped.variables.is_empty(),
        Construct::Branch { variables, .. } => variables.is_empty(),
        _ => true,
    })
}

impl<'s> Scope<'s> {
    /// Takes in what `outer` does before it comes to `inner`.
    fn step_out(&mut self, inner: Node<'s>, outer: Node<'s>) {
        match outer.construct() {
            Construct::Loop(looped) => {
                let head = looped.over.or(looped.test);
                if head.is_none_or(|head| !head.holds(inner)) {
                    self.looped.extend(looped.variables);
                    if self.is_at_call
                        && let Some((counter, _)) = stepped(outer)
                    {
                        self.looped.push(counter);
                    }
                    if let Some(test) = looped.test {
                        self.mention(test);
                    }
                }
            }
            Construct::Closure { variables, .. } => {
                self.looped.extend(variables);
                self.has_left_closure = true;
            }
            Construct::Branch { test, variables } if !test.holds(inner) => {
                // A binding reaches only the first arm, which follows the test.
                let first_arm =
                    outer.children().into_iter().find(|arm| arm.span().start >= test.span().end);
                if first_arm == Some(inner) {
                    self.locals.extend(variables);
                    self.look_at(test);
                }
            }
            Construct::Block => {
                for statement in statements_before(inner) {
                    self.look_at(statement);
                }
            }
            Construct::Function(function) => {
                let integers = function.parameters.iter().filter(|p| p.may_be_integer);
                self.parameters.extend(integers.map(|parameter| parameter.name));
            }
            _ => {}
        }
    }

    fn mention(&mut self, node: Node<'s>) {
        self.mentioned.extend(surface(node).into_iter().filter(|part| part.is_name()));
    }

    fn look_at(&mut self, statement: Node<'s>) {
        for part in surface(statement) {
            match part.construct() {
                Construct::Assign(assign) => {
                    for target in assign.targets {
                        if target.is_name() && assign.may_be_integer {
                            self.locals.push(target);
                        }
                        self.written_items.extend(self.item(target));
                    }
                }
                // `board.swap(row, other)` writes `board[row]`.
                Construct::Call(call) if part.method() == Some(Method::Swap) && !call.is_path => {
                    let Some(list) = call.receiver.filter(|list| is_plain(*list)) else { continue };
                    let indices = call.arguments.into_iter().filter(|index| index.is_name());
                    self.written_items.extend(indices.map(|index| Value::Item { list, index }));
                }
                Construct::Call(call) if part.method() == Some(Method::Push) => {
                    self.pushed.extend(call.arguments.into_iter().filter(|item| item.is_name()));
                }
                _ => self.read_items.extend(self.item(part)),
            }
        }
    }

    fn item(&self, node: Node<'s>) -> Option<Value<'s>> {
        match node.construct() {
            Construct::Item { list, index } if !self.has_left_closure => {
                Some(Value::Item { list, index })
            }
            _ => None,
        }
    }
}
