//! Puts one small slip into a right solver. It knows nothing of the bug signatures.

use tree_sitter::Node;

use super::corpus::{Solver, Truth};
use super::drawn;
use super::source::{Edit, Language, Source, around, is_function, is_loop, line, within};

const FOR_EACH_SOLVER: usize = 4;

const SWAPS: [(&str, &str); 16] = [
    ("+", "-"),
    ("-", "+"),
    ("<", "<="),
    ("==", "!="),
    ("!=", "=="),
    ("&&", "||"),
    ("||", "&&"),
    ("and", "or"),
    ("or", "and"),
    ("0", "1"),
    ("1", "2"),
    ("true", "false"),
    ("false", "true"),
    ("True", "False"),
    ("False", "True"),
    ("continue", "break"),
];

pub fn of(right: &Solver) -> Vec<Solver> {
    let Some(source) = Source::parse(&right.name, &right.text) else { return Vec::new() };
    let is_in_work = |node: &Node| around(*node).any(|outer| is_function(&outer));
    let nodes = source.nodes().into_iter().filter(is_in_work);
    let mut slips: Vec<(Edit, Vec<u64>)> =
        nodes.filter_map(|node| swapped(&source, node).or(left_out(&source, node))).collect();
    slips.sort_by_key(|(edit, _)| drawn(&format!("{} {:?}", right.name, edit.span)));
    let solver = |(edit, lines): (Edit, Vec<u64>)| Solver {
        set: "slips".into(),
        name: format!("byte-{}.{}", edit.span.start, right.name),
        text: source.edited(vec![edit]).text,
        truth: Truth::Slip,
        lines,
        is_respelt: false,
        ..right.clone()
    };
    slips.into_iter().take(FOR_EACH_SOLVER).map(solver).collect()
}

fn swapped(source: &Source, token: Node) -> Option<(Edit, Vec<u64>)> {
    let (_, other) = SWAPS.iter().find(|(from, _)| *from == source.of(token))?;
    let is_bracket = source.of(token) == "<" && !token.parent()?.kind().ends_with("expression");
    let is_bracket = is_bracket && source.language != Language::Python;
    (token.child_count() == 0 && !is_bracket)
        .then(|| (Edit::replace(token, (*other).into()), vec![line(token)]))
}

/// A statement that is gone has no line, so any line that uses its first name stands for it.
fn left_out(source: &Source, statement: Node) -> Option<(Edit, Vec<u64>)> {
    let is_simple = statement.kind() == "expression_statement"
        && !source.of(statement).contains(['\n', '{'])
        && around(statement).any(|outer| is_loop(&outer));
    if !is_simple {
        return None;
    }
    let is_name = |node: &Node| node.kind().ends_with("identifier") && source.of(*node) != "self";
    let name = source.of(within(statement).into_iter().find(is_name)?);
    let uses = source.nodes().into_iter().filter(|node| source.of(*node) == name);
    let mut lines: Vec<u64> = uses.map(line).collect();
    lines.dedup();
    let nothing = if source.language == Language::Python { "pass" } else { ";" };
    Some((Edit::replace(statement, nothing.into()), lines))
}
