//! The function that is meant as the entry, in a file that has none of the exercise's names.

use std::collections::HashSet;

use super::Node;
use super::functions::{Defined, Functions};

/// Among more functions than this, a guess is worth nothing.
const MOST_FITTING: usize = 8;

/// The one outermost function that takes the exercise's arguments, gives a value, and leads to the
/// search.
pub fn entry<'a, 's>(functions: &'a Functions<'s>, arity: usize) -> Option<&'a Defined<'s>> {
    let mut callers = vec![Vec::new(); functions.defined.len()];
    for call in &functions.calls {
        callers[call.callee].extend(call.caller);
    }
    let recursive: HashSet<usize> =
        functions.cycles().into_iter().flat_map(|cycle| cycle.members).collect();
    let has_loops = |index: &usize| has_loop_in_loop(functions.defined[*index].function.body);
    let searches = match recursive.is_empty() {
        true => (0..functions.defined.len()).filter(has_loops).collect(),
        false => recursive.clone(),
    };
    let leading = with_callers(searches, &callers);

    let fits = |index: &usize| {
        let found @ Defined { function, .. } = &functions.defined[*index];
        // Such a function's one argument is the row, and not the size.
        let recurses_on_all = recursive.contains(index) && function.parameters.len() == arity;
        found.is_in_reach()
            && function.name.text() != "main"
            && function.takes(arity)
            && function.returns_value
            && !recurses_on_all
    };
    let fitting: HashSet<usize> = leading.into_iter().filter(fits).collect();
    if fitting.len() > MOST_FITTING {
        return None;
    }
    let is_outermost = |index: &&usize| {
        let above = with_callers(HashSet::from([**index]), &callers);
        above.intersection(&fitting).count() == 1
    };
    match Vec::from_iter(fitting.iter().filter(is_outermost))[..] {
        [only] => Some(&functions.defined[*only]),
        _ => None,
    }
}

/// These functions, and all that call them, directly or not.
fn with_callers(mut found: HashSet<usize>, callers: &[Vec<usize>]) -> HashSet<usize> {
    let mut pending = Vec::from_iter(found.iter().copied());
    while let Some(index) = pending.pop() {
        pending.extend(callers[index].iter().filter(|caller| found.insert(**caller)));
    }
    found
}

fn has_loop_in_loop(body: Node) -> bool {
    let outermost = body.frontier(|node| !node.is_loop());
    outermost.into_iter().any(|outer| outer.has(|inner| inner != outer && inner.is_loop()))
}
