//! Candidates that take a part out of the test for an attack.

use tree_sitter::Node;

use super::super::source::{Edit, Source, around, within};
use super::Candidate;
use super::syntax::{
    call, dropped, guarded, in_place, lines, operator, parts, recursive_call, sides, words,
};

const JOINS: [&str; 5] = ["||", "&&", "or", "and", "|"];
const ORDERINGS: [&str; 4] = ["<", "<=", ">", ">="];

/// What a clause seems to look along.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Along {
    Column,
    OneDiagonal,
    BothDiagonals,
}

struct Clause {
    along: Along,
    without: Candidate,
}

pub fn without_a_diagonal(source: &Source) -> Vec<Candidate> {
    let mut all = Vec::from_iter(source.nodes().into_iter().filter_map(|n| without_abs(source, n)));
    for check in checks(source) {
        let diagonals = Vec::from_iter(check.into_iter().filter(|c| c.along == Along::OneDiagonal));
        if diagonals.len() > 1 {
            all.extend(diagonals.into_iter().map(|clause| clause.without));
        }
    }
    all
}

pub fn without_the_column(source: &Source) -> Vec<Candidate> {
    let has_diagonal = |check: &Vec<Clause>| check.iter().any(|c| c.along != Along::Column);
    let clauses = checks(source).into_iter().filter(has_diagonal).flatten();
    clauses.filter(|clause| clause.along == Along::Column).map(|clause| clause.without).collect()
}

/// A comparison, with every `abs` in it taken out.
fn without_abs(source: &Source, comparison: Node) -> Option<Candidate> {
    if !["==", "!="].contains(&operator(source, comparison)) {
        return None;
    }
    let edits = Vec::from_iter(within(comparison).into_iter().filter_map(|n| signed(source, n)));
    (!edits.is_empty()).then(|| Candidate { edits, lines: lines(comparison) })
}

/// A call of `abs`, as the difference with its sign.
fn signed(source: &Source, node: Node) -> Option<Edit> {
    let (callee, arguments) = call(source, node)?;
    let text = match (words(callee).next_back()?, &arguments[..]) {
        ("abs", [difference]) => source.of(*difference).into(),
        ("abs", []) => callee.strip_suffix(".abs")?.into(),
        // A plain subtraction would underflow, which is another bug.
        ("abs_diff", [_]) => source.of(node).replace("abs_diff", "wrapping_sub"),
        _ => return None,
    };
    Some(Edit::replace(node, text))
}

/// Each chain such as `a || b || c`, and each block's `if`s that guard the same statement.
fn checks(source: &Source) -> Vec<Vec<Clause>> {
    let both = |node| [chained(source, node), in_a_row(source, node)];
    source.nodes().into_iter().flat_map(both).collect()
}

fn chained(source: &Source, chain: Node) -> Vec<Clause> {
    let join = operator(source, chain);
    let is_whole = chain.parent().is_some_and(|outer| operator(source, outer) != join);
    if !JOINS.contains(&join) || !is_whole {
        return Vec::new();
    }
    let operands = operands(source, chain, join);
    // `cols | bit` sets a mark, and tests none.
    if join == "|" && operands.len() < 3 {
        return Vec::new();
    }
    let clause = |(index, operand): (usize, &Node)| {
        // A bare name is a flag or a pointer, except among masks.
        if operand.kind() == "identifier" && join != "|" {
            return None;
        }
        let span = match operands.get(index + 1) {
            Some(next) => operand.start_byte()..next.start_byte(),
            None => operands[index.checked_sub(1)?].end_byte()..operand.end_byte(),
        };
        let edits = vec![in_place(source, span, "", *operand)];
        let without = Candidate { edits, lines: lines(chain) };
        Some(Clause { along: along(source, *operand)?, without })
    };
    operands.iter().enumerate().filter_map(clause).collect()
}

fn operands<'n>(source: &Source, node: Node<'n>, join: &str) -> Vec<Node<'n>> {
    match sides(node) {
        Some((left, right)) if operator(source, node) == join => {
            [operands(source, left, join), operands(source, right, join)].concat()
        }
        _ => vec![node],
    }
}

/// A test that is gone has no line, so those beside it stand for it.
fn in_a_row(source: &Source, block: Node) -> Vec<Clause> {
    // Rust wraps an `if` in a statement.
    let unwrapped = |node| match parts(node)[..] {
        [inner] if node.kind() == "expression_statement" => inner,
        _ => node,
    };
    let action = |test: &Node| guarded(*test).map(|statement| source.of(statement));
    let mut tests = Vec::from_iter(parts(block).into_iter().map(unwrapped));
    tests.retain(|test| action(test).is_some());
    let last_action = tests.last().and_then(action);
    tests.retain(|test| action(test) == last_action);
    let all_lines = Vec::from_iter(tests.iter().copied().flat_map(lines));
    let clause = |test: &Node| {
        let without = Candidate { edits: vec![dropped(source, *test)], lines: all_lines.clone() };
        Some(Clause { along: along(source, test.child_by_field_name("condition")?)?, without })
    };
    tests.iter().filter_map(clause).collect()
}

/// A diagonal takes a sum, a difference or a shift. `None` for a bound such as `r < row`, and for
/// a recursive call.
fn along(source: &Source, clause: Node) -> Option<Along> {
    let has = |operators: &[&str]| {
        let is_one = |node| sides(node).is_some() && operators.contains(&operator(source, node));
        within(clause).into_iter().any(is_one)
    };
    if has(&ORDERINGS) || recursive_call(source, clause).is_some() {
        None
    } else if within(clause).into_iter().any(|node| signed(source, node).is_some()) {
        Some(Along::BothDiagonals)
    } else if has(&["+", "-"]) || is_shifted(source, clause) {
        Some(Along::OneDiagonal)
    } else {
        Some(Along::Column)
    }
}

/// A mask that moves from row to row, as `left` does in `(left | bit) << 1`.
fn is_shifted(source: &Source, mask: Node) -> bool {
    let mut uses = source.nodes().into_iter().filter(|node| source.of(*node) == source.of(mask));
    uses.any(|node| is_in_a_shift(source, node))
}

fn is_in_a_shift(source: &Source, node: Node) -> bool {
    around(node).any(|outer| {
        ["<<", ">>"].contains(&operator(source, outer)) && source.part(outer, "right") == Some("1")
    })
}
