//! The parts of a search, as each of the languages spells them.

use std::ops::Range;

use tree_sitter::Node;

use super::super::source::{Edit, Language, Source, around, line, within};

const SIZES: [&str; 4] = ["n", "N", "size", "SIZE"];

pub fn lines(node: Node) -> Vec<u64> {
    (line(node)..=node.end_position().row as u64 + 1).collect()
}

/// The named nodes directly within it, less the comments.
pub fn parts(node: Node) -> Vec<Node> {
    let is_code = |part: &Node| !part.kind().contains("comment");
    node.named_children(&mut node.walk()).filter(is_code).collect()
}

pub fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// Empty for a node that has none.
pub fn operator<'t>(source: &Source<'t>, node: Node) -> &'t str {
    source.part(node, "operator").or(source.part(node, "operators")).unwrap_or_default()
}

/// The two sides of a binary operator or of an assignment.
pub fn sides(node: Node) -> Option<(Node, Node)> {
    match parts(node)[..] {
        [left, right] if node.kind() == "comparison_operator" => Some((left, right)),
        _ => Some((node.child_by_field_name("left")?, node.child_by_field_name("right")?)),
    }
}

/// `n`, `self.size` and the like.
pub fn is_size(source: &Source, node: Node) -> bool {
    let name = source.of(node).rsplit(['.', '>']).next().unwrap_or_default();
    sides(node).is_none() && SIZES.contains(&name.split(" as ").next().unwrap_or(name))
}

pub fn is_if(node: &Node) -> bool {
    matches!(node.kind(), "if_statement" | "if_expression")
}

/// The one statement that an `if` with no `else` guards.
pub fn guarded(test: Node) -> Option<Node> {
    if !is_if(&test) || test.child_by_field_name("alternative").is_some() {
        return None;
    }
    let body = test.child_by_field_name("consequence")?;
    match parts(body)[..] {
        _ if !is_block(body) => Some(body),
        [statement] => Some(statement),
        _ => None,
    }
}

fn is_block(node: Node) -> bool {
    matches!(node.kind(), "block" | "compound_statement")
}

/// A call, as its text before the arguments and the arguments.
pub fn call<'t, 'n>(source: &Source<'t>, node: Node<'n>) -> Option<(&'t str, Vec<Node<'n>>)> {
    if !matches!(node.kind(), "call" | "call_expression" | "method_invocation") {
        return None;
    }
    let arguments = node.child_by_field_name("arguments")?;
    Some((&source.text[node.start_byte()..arguments.start_byte()], parts(arguments)))
}

/// `grader.place` reports a step. It changes no state, and is not a search that is named `place`.
pub fn is_report(callee: &str) -> bool {
    words(callee).any(|word| word.eq_ignore_ascii_case("grader") || word.starts_with("grader_"))
}

/// The first call within the node to a function that holds it.
pub fn recursive_call<'n>(source: &Source, node: Node<'n>) -> Option<Node<'n>> {
    let is_recursive = |inner: &Node| {
        let Some((callee, _)) = call(source, *inner) else { return false };
        let Some(called) = words(callee).next_back() else { return false };
        let is_within = around(*inner).any(|outer| defined(source, outer) == Some(called));
        (is_within || called == "self") && !is_report(callee)
    };
    within(node).into_iter().find(is_recursive)
}

/// The name of a function, or of the variable that holds a lambda.
fn defined<'t>(source: &Source<'t>, node: Node) -> Option<&'t str> {
    let head = match node.kind() {
        "function_definition" | "function_item" | "method_declaration" | "init_declarator" => {
            source.part(node, "name").or(source.part(node, "declarator"))?
        }
        _ => return None,
    };
    words(head.split('(').next()?).next_back()
}

/// Puts `text` in the place of `span`, and keeps the span's line breaks.
pub fn in_place(source: &Source, span: Range<usize>, text: &str, origin: Node) -> Edit {
    let old = &source.text[span.clone()];
    let line_break = if old.contains("\\\n") { "\\\n" } else { "\n" };
    let text = format!("{text}{}", line_break.repeat(old.matches('\n').count()));
    Edit { span, text, origin: line(origin) }
}

/// Leaves a statement out, with an empty one in its place where the grammar needs that.
pub fn dropped(source: &Source, statement: Node) -> Edit {
    let block = statement.parent().filter(|outer| is_block(*outer));
    let nothing = match block {
        Some(block) if source.language == Language::Python => {
            let is_one_of_several = parts(block).len() > 1 && !source.of(block).contains(';');
            if is_one_of_several { "" } else { "pass" }
        }
        None if source.language != Language::Rust => ";",
        _ => "",
    };
    in_place(source, statement.byte_range(), nothing, statement)
}
