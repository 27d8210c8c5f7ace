//! The loops that backtrack: they go deeper and come back, by a stack or by a counter.

use itertools::Itertools;

use super::functions::Functions;
use super::{Assign, Detail, Method, Node, Shift, Syntax};

/// The innermost of them. A loop over given items cannot go back, and is none.
pub fn loops<'s>(syntax: &'s Syntax, functions: &Functions<'s>) -> Vec<Node<'s>> {
    let backtracks = |node: Node<'s>| {
        node.is_loop() && node.as_loop().is_some_and(|looped| looped.over.is_none()) && {
            let scopes = functions.with_callees(syntax, node);
            has_stack(&scopes) || has_counter(&scopes)
        }
    };
    let all = syntax.root().find_all(backtracks);
    let holds_next = |at: usize| all.get(at + 1).is_some_and(|next| all[at].holds(*next));
    (0..all.len()).filter(|at| !holds_next(*at)).map(|at| all[at]).collect()
}

/// Whether some list is added to, and loses its newest item.
fn has_stack(scopes: &[Node]) -> bool {
    let changes = scopes.iter().flat_map(|scope| scope.descendants()).filter_map(change);
    changes.into_group_map().values().any(|changes| {
        let has = |change| changes.contains(&change);
        // The `pop` of a C++ queue takes what its `front` gives.
        let pops_last = has(Change::PopLast) && !has(Change::ReadFirst);
        (has(Change::Push) && pops_last) || (has(Change::PushFirst) && has(Change::PopFirst))
    })
}

#[derive(PartialEq)]
enum Change {
    Push,
    PopLast,
    PushFirst,
    PopFirst,
    ReadFirst,
}

/// The list that `node` changes, and how.
fn change(node: Node<'_>) -> Option<(&str, Change)> {
    if let Some(Detail::Shrinks(list)) = node.detail() {
        return node.text().ends_with("[-1]").then(|| (list.text(), Change::PopLast));
    }
    if let Some(assign) = node.as_assign().filter(|assign| assign.is_compound) {
        return Some((assign.targets.first()?.text(), Change::Push));
    }
    let call = node.as_call()?;
    let change = match (call.name.text(), node.method()) {
        ("push_front" | "appendleft" | "addFirst", _) => Change::PushFirst,
        ("front", _) => Change::ReadFirst,
        ("extend" | "addAll" | "emplace" | "emplace_back", _)
        | (_, Some(Method::Push | Method::Add)) => Change::Push,
        ("pop_front", _) | (_, Some(Method::PopFirst)) => Change::PopFirst,
        (_, Some(Method::PopLast)) => Change::PopLast,
        _ => return None,
    };
    Some((call.receiver?.text(), change))
}

/// Whether some number goes both up and down by one. One that starts afresh each time, as an index
/// does, keeps no depth.
fn has_counter(scopes: &[Node]) -> bool {
    let mut shifts = Vec::new();
    for scope in scopes {
        let assignments = scope.descendants().into_iter().filter_map(Node::as_assign);
        for (counter, ways) in assignments.flat_map(written).into_group_map() {
            if ways[0].is_some() {
                shifts.extend(ways.into_iter().flatten().map(|way| (counter, way)));
            }
        }
    }
    shifts.into_iter().into_group_map().values().any(|ways| !ways.iter().all_equal())
}

/// Each variable that an assignment writes, and the way in which it moves by one, if it does.
fn written(assign: Assign<'_>) -> Vec<(&str, Option<Shift>)> {
    let values = assign.value.children();
    let shift = |at: usize, target| match assign.targets.len() {
        1 => assign.shift,
        _ => Shift::of(target, "=", *values.get(at)?),
    };
    let variables = assign.targets.iter().enumerate().filter(|(_, target)| target.is_path());
    variables.map(|(at, target)| (target.text(), shift(at, *target))).collect()
}
