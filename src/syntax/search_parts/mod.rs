//! Which parts of a backtracking search a file has.
//!
//! A part counts as missing only in a plain recursion or in plain loops. Any other way to write a
//! search is taken to be whole.

mod loops;
mod recursion;

use super::functions::Functions;
use super::{Construct, Detail, Method, Node, Syntax, backtracking, uses};
use crate::model::checklist::SearchPart;

/// With any of these, a search can repeat in a way that the tree does not show.
const HIDDEN_REPEATS: [&str; 9] = [
    "goto",
    "macro_rules",
    "permutations",
    "next_permutation",
    "combinations",
    "combinations_with_replacement",
    "product",
    "reduce",
    "exec",
];

#[derive(Default)]
pub struct Found {
    parts: Vec<SearchPart>,
    pub is_recursive: bool,
}

impl Found {
    /// Takes whether each of [`SearchPart::ALL`] is there.
    fn new(are_there: [bool; 5], is_recursive: bool) -> Self {
        let parts = SearchPart::ALL.into_iter().zip(are_there);
        Self {
            parts: parts.filter_map(|(part, is_there)| is_there.then_some(part)).collect(),
            is_recursive,
        }
    }

    pub fn has(&self, part: SearchPart) -> bool {
        self.parts.contains(&part)
    }
}

/// `None` if the file is written in a way that does not show them.
pub fn find(syntax: &Syntax) -> Option<Found> {
    let functions = Functions::of(syntax);
    let is_in_code = |word| syntax.words(word).any(|span| !syntax.is_quoted(span.start));
    if syntax.has_error()
        || HIDDEN_REPEATS.into_iter().any(is_in_code)
        || syntax.root().has(|node| node.kind() == "preproc_function_def")
        || !backtracking::loops(syntax, &functions).is_empty()
        || !uses::handed_on(syntax, &functions).is_empty()
    {
        return None;
    }
    let cycles = functions.cycles();
    if !cycles.iter().any(|cycle| cycle.branches()) && loops::may_search(syntax) {
        return None;
    }
    let recursions = cycles.iter().map(|cycle| recursion::parts(syntax, &functions, cycle));
    let fullest = recursions.max_by_key(|found| found.parts.len());
    Some(fullest.unwrap_or_else(|| loops::parts(syntax)))
}

/// What this code decides by, with each `and`, `or` and `not` taken apart. A loop's own test is none.
fn tests_in(code: Node<'_>) -> Vec<Node<'_>> {
    let mut tests = Vec::<Node>::new();
    for node in code.descendants() {
        let test = match (node.construct(), node.detail()) {
            (Construct::Branch { test, .. }, _) | (_, Some(Detail::Filter(test))) => test,
            (_, Some(Detail::Comparison | Detail::Member { .. } | Detail::Logic(_))) => node,
            _ if is_other_choice(node) => node.children().first().copied().unwrap_or(node),
            _ => continue,
        };
        let is_joined =
            |part: Node| matches!(part.detail(), Some(Detail::Logic(_) | Detail::Group(_)));
        let is_new = !tests.iter().rev().take(1).any(|last| last.span().end > test.span().start);
        if is_new && !is_in_loop_test(test) {
            tests.extend(test.frontier(is_joined));
        }
    }
    tests
}

/// A `?:`, a `switch`, a `match` or a `try`.
fn is_other_choice(node: Node) -> bool {
    let kinds = ["conditional_", "ternary_", "switch_", "match_", "try_"];
    kinds.iter().any(|start| node.kind().starts_with(start))
}

fn is_in_loop_test(test: Node) -> bool {
    test.lineage().any(|outer| {
        outer.as_loop().and_then(|looped| looped.test).is_some_and(|head| head.holds(test))
    })
}

/// The list that `node` adds to.
fn added_to(node: Node<'_>) -> Option<Node<'_>> {
    let adds = matches!(node.method()?, Method::Add | Method::Push | Method::Put);
    if adds { node.as_call()?.receiver } else { None }
}

/// The item of a list that `node` writes.
fn written_in(node: Node<'_>) -> Option<Node<'_>> {
    node.as_assign()?.targets.into_iter().find(|target| target.is_item())
}
