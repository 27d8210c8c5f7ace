//! Candidates at the base case, and in what follows the recursive call.

use tree_sitter::Node;

use super::super::source::{Edit, Language, Source, around, is_function, is_loop, line, within};
use super::syntax::{
    call, dropped, guarded, in_place, is_size, lines, operator, recursive_call, sides, words,
};
use super::{Candidate, undo};

pub fn a_row_early(source: &Source) -> Vec<Candidate> {
    let candidate = |test: Node| {
        let (depth, size) = sides(test)?;
        let is_base_case = ["==", ">="].contains(&operator(source, test))
            && is_size(source, size)
            && sides(depth).is_none();
        let edits = vec![Edit::replace(size, format!("{} - 1", source.of(size)))];
        is_base_case.then(|| Candidate { edits, lines: lines(test) })
    };
    source.nodes().into_iter().filter_map(candidate).collect()
}

/// Drops a statement after the recursive call that is the inverse of one before it.
pub fn without_an_undo(source: &Source) -> Vec<Candidate> {
    let candidate = |later: Node| {
        let scope = around(later).find(|outer| is_loop(outer) || is_function(outer))?;
        let descent = recursive_call(source, scope)?;
        let mut before = within(scope).into_iter().filter(|node| is_before(*node, descent));
        let done = before.rfind(|earlier| undo::is_inverse(source, *earlier, later))?;
        let (edits, lines) = (vec![dropped(source, later)], [lines(later), lines(done)].concat());
        is_before(descent, later).then_some(Candidate { edits, lines })
    };
    let is_simple = |node: &Node| node.kind() == "expression_statement";
    source.nodes().into_iter().filter(is_simple).filter_map(candidate).collect()
}

/// Drops the `return` or the `break` by which a loop ends when the rows below have succeeded.
pub fn without_the_stop(source: &Source) -> Vec<Candidate> {
    let candidate = |test: Node| {
        let exit = guarded(test)?;
        if !["return", "break"].contains(&words(source.of(exit)).next()?) {
            return None;
        }
        let descent = recursive_call(source, around(test).find(is_loop)?)?;
        let condition = test.child_by_field_name("condition")?;
        let has_other_clause =
            within(condition).iter().any(|n| ["&&", "||", "and", "or"].contains(&n.kind()));
        let edit = if is_before(descent, test) && recursive_call(source, test).is_none() {
            dropped(source, test)
        } else if !within(condition).contains(&descent) {
            return None;
        } else if has_other_clause {
            dropped(source, exit)
        } else {
            let end = if source.language == Language::Python { "" } else { ";" };
            let statement = format!("{}{end}", source.of(descent).replace('\n', " "));
            in_place(source, test.byte_range(), &statement, test)
        };
        Some(Candidate { edits: vec![edit], lines: [lines(test), lines(descent)].concat() })
    };
    source.nodes().into_iter().filter_map(candidate).collect()
}

/// `=` for the `+=` that adds the count from below, or that adds 1 to a counter.
pub fn with_count_overwritten(source: &Source) -> Vec<Candidate> {
    let candidate = |sum: Node| {
        let (count, added) = sides(sum)?;
        let sign = sum.child_by_field_name("operator").filter(|sign| sign.kind() == "+=")?;
        let counts = if source.of(added) == "1" {
            is_counter(source, count)
        } else {
            call(source, added).is_some()
        };
        let edits = vec![Edit::replace(sign, "=".into())];
        counts.then(|| Candidate { edits, lines: vec![line(sum)] })
    };
    source.nodes().into_iter().filter_map(candidate).collect()
}

/// A row, a column or a mark is also compared or taken from, and a counter is not.
fn is_counter(source: &Source, variable: Node) -> bool {
    let steers = |node: Node| {
        let outer = node.parent().map_or("", |outer| operator(source, outer));
        source.of(node) == source.of(variable) && ["<", "==", ">=", "-="].contains(&outer)
    };
    !source.nodes().into_iter().any(steers)
}

fn is_before(one: Node, other: Node) -> bool {
    one.end_byte() <= other.start_byte()
}
