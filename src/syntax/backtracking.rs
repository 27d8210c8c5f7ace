//! The loops that backtrack: they go deeper and come back, by a stack or by a counter.

use itertools::Itertools;

use super::functions::Functions;
use super::{Method, Node, Shift, Syntax};

/// The innermost of them. A loop over given items cannot go back, and is none.
pub fn loops<'s>(syntax: &'s Syntax, functions: &Functions<'s>) -> Vec<Node<'s>> {
    let backtracks = |node: Node<'s>| {
        node.is_loop() && node.as_loop().is_some_and(|looped| looped.over.is_none()) && {
            let scopes = with_callees(syntax, node, functions);
            has_stack(&scopes) || has_counter(&scopes)
        }
    };
    let all = syntax.root().find_all(backtracks);
    let holds_next = |at: usize| all.get(at + 1).is_some_and(|next| all[at].holds(*next));
    (0..all.len()).filter(|at| !holds_next(*at)).map(|at| all[at]).collect()
}

/// The loop, and the body of each function that it leads to.
fn with_callees<'s>(syntax: &Syntax, looped: Node<'s>, functions: &Functions<'s>) -> Vec<Node<'s>> {
    let (mut scopes, mut next) = (vec![looped], 0);
    while let Some(&scope) = scopes.get(next)
        && syntax.spend(functions.calls.len())
    {
        for call in functions.calls.iter().filter(|call| scope.holds(call.node)) {
            let body = functions.defined[call.callee].function.body;
            if !scopes.contains(&body) {
                scopes.push(body);
            }
        }
        next += 1;
    }
    scopes
}

/// Whether some list loses its newest item, and is also added to.
fn has_stack(scopes: &[Node]) -> bool {
    let (mut popped, mut grown, mut queues) = (Vec::new(), Vec::new(), Vec::new());
    for node in scopes.iter().flat_map(|scope| scope.descendants()) {
        let list = node.as_call().and_then(|call| Some((call.receiver?.text(), call.name.text())));
        match (list, node.method()) {
            // The `pop` of a C++ queue takes the oldest.
            (Some((list, "front")), _) => queues.push(list),
            (Some((list, _)), Some(Method::PopLast)) => popped.push(list),
            (Some((list, _)), Some(Method::Push | Method::Add))
            | (Some((list, "extend" | "addAll" | "emplace" | "emplace_back")), _) => {
                grown.push(list)
            }
            _ => {
                let added_to = node.as_assign().filter(|assign| assign.is_compound);
                grown.extend(
                    added_to.iter().flat_map(|assign| &assign.targets).map(|list| list.text()),
                );
            }
        }
    }
    popped.iter().unique().any(|list| grown.contains(list) && !queues.contains(list))
}

/// Whether some number goes both up and down by one. One that starts afresh each time, as an index
/// does, keeps no depth.
fn has_counter(scopes: &[Node]) -> bool {
    let mut shifts = Vec::new();
    for scope in scopes {
        let written =
            scope.descendants().into_iter().filter_map(Node::as_assign).filter_map(|assign| {
                let counter = assign.targets.first().filter(|target| target.is_path())?;
                Some((counter.text(), assign.shift))
            });
        for (counter, ways) in written.into_group_map() {
            if ways[0].is_some() {
                shifts.extend(ways.into_iter().flatten().map(|way| (counter, way)));
            }
        }
    }
    shifts
        .iter()
        .any(|&(counter, way)| way == Shift::Up && shifts.contains(&(counter, Shift::Down)))
}
