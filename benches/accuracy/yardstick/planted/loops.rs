//! Candidates that keep the loop over columns from coming to each of them.

use tree_sitter::Node;

use super::super::source::{Edit, Source, around, holds, is_loop, line, within};
use super::Candidate;
use super::syntax::{call, is_if, is_size, operator, recursive_call, sides, words};

/// A loop from 0 up to the size.
struct Counted<'n> {
    looped: Node<'n>,
    /// `None` in `range(n)`.
    start: Option<Node<'n>>,
    end: Node<'n>,
}

pub fn without_a_column(source: &Source) -> Vec<Candidate> {
    let mut all = Vec::new();
    for Counted { start, end, .. } in column_loops(source) {
        let size = source.of(end);
        let from_second = match start {
            Some(start) => Edit::replace(start, "1".into()),
            None => Edit::insert(end.start_byte(), "1, ".into(), end),
        };
        for edit in [from_second, Edit::replace(end, format!("{size} - 1"))] {
            all.push(Candidate { lines: vec![edit.origin], edits: vec![edit] });
        }
    }
    all
}

pub fn with_break(source: &Source) -> Vec<Candidate> {
    let loops = Vec::from_iter(column_loops(source).into_iter().map(|counted| counted.looped));
    let is_over_columns =
        |looped: Node| loops.contains(&looped) || recursive_call(source, looped).is_some();
    let candidate = |keyword: Node| {
        let has_label = words(source.of(keyword.parent()?)).count() > 1;
        let looped = around(keyword).filter(is_loop).nth(usize::from(has_label))?;
        // The test and its `continue` are one thought, so the line of either is the bug's.
        let lines = vec![line(around(keyword).find(is_if)?), line(keyword)];
        let edits = vec![Edit::replace(keyword, "break".into())];
        is_over_columns(looped).then_some(Candidate { edits, lines })
    };
    source
        .nodes()
        .into_iter()
        .filter(|node| node.kind() == "continue")
        .filter_map(candidate)
        .collect()
}

/// The counted loops that recurse. Where none does, those that test something.
fn column_loops<'n>(source: &'n Source) -> Vec<Counted<'n>> {
    let all = source.nodes().into_iter().filter_map(|node| counted(source, node));
    let (recursing, mut others): (Vec<_>, Vec<_>) =
        all.partition(|counted| recursive_call(source, counted.looped).is_some());
    others.retain(|counted| {
        let text = source.of(counted.looped);
        holds(counted.looped, &["if"]) || words(text).any(|word| word.starts_with("filter"))
    });
    if recursing.is_empty() { others } else { recursing }
}

fn counted<'n>(source: &Source, node: Node<'n>) -> Option<Counted<'n>> {
    let (start, end) = bounds(source, node)?;
    if !is_size(source, end) || start.is_some_and(|start| source.of(start) != "0") {
        return None;
    }
    // A comprehension or a chain of iterators is a loop too.
    let is_chain = |outer: &Node| outer.parent().is_some_and(|block| block.kind() == "block");
    let holder = std::iter::once(node).chain(around(node)).find(|n| is_loop(n) || is_chain(n))?;
    let looped = if holder.kind() == "for_in_clause" { holder.parent()? } else { holder };
    Some(Counted { looped, start, end })
}

fn bounds<'n>(source: &Source, node: Node<'n>) -> Option<(Option<Node<'n>>, Node<'n>)> {
    if let Some(("range", arguments)) = call(source, node) {
        return match arguments[..] {
            [end] => Some((None, end)),
            [start, end] => Some((Some(start), end)),
            _ => None,
        };
    }
    match node.kind() {
        "range_expression" if source.of(node.child(1)?) == ".." => {
            Some((node.child(0), node.child(2)?))
        }
        "for_statement" => {
            let first =
                node.child_by_field_name("initializer").or(node.child_by_field_name("init"));
            let start = within(first?).into_iter().rfind(Node::is_named)?;
            let test = node.child_by_field_name("condition")?;
            let (_, end) = sides(test)?;
            (operator(source, test) == "<").then_some((Some(start), end))
        }
        _ => None,
    }
}
