//! Other ways to write the same solver.

use std::collections::{BTreeMap, BTreeSet};

use tree_sitter::Node;

use super::source::{
    Edit, Language, Source, Spelling, around, holds, is_function, is_loop, line, within,
};

type Way = fn(&Source) -> Vec<Edit>;

const WAYS: [(&str, Way); 5] = [
    ("other names", renamed),
    ("`a = a + b`", spelt_out),
    ("`while`", with_while),
    ("a helper", with_helper),
    ("another layout", laid_out),
];

/// The respellings that change anything, each with its name.
pub fn all(file_name: &str, text: &str) -> Vec<(&'static str, Spelling)> {
    let Some(source) = Source::parse(file_name, text) else { return Vec::new() };
    let spellings = WAYS.iter().map(|(name, way)| (*name, source.edited(way(&source))));
    spellings.filter(|(_, spelling)| spelling.text != text).collect()
}

/// Gives a meaningless name to each variable and function that only the file itself knows.
fn renamed(source: &Source) -> Vec<Edit> {
    const KNOWN_OUTSIDE: [&str; 6] = ["solve", "solution", "main", "place", "self", "_"];
    let leaves = source.nodes().into_iter().filter(|node| node.child_count() == 0);
    let (names, others): (Vec<Node>, Vec<Node>) = leaves.partition(|node| is_plain_name(*node));
    let words = |node: &Node| source.of(*node).split(|c: char| !c.is_alphanumeric() && c != '_');
    let uncommented = others.iter().filter(|node| !node.kind().contains("comment"));
    let kept: BTreeSet<&str> = uncommented.flat_map(words).chain(KNOWN_OUTSIDE).collect();

    let mut numbers: BTreeMap<&str, usize> = BTreeMap::new();
    for name in names.iter().filter(|name| is_declared(**name)).map(|name| source.of(*name)) {
        let is_api = name.starts_with("__") || name.to_lowercase().contains("queens");
        if !kept.contains(name) && !is_api {
            let next = numbers.len();
            numbers.entry(name).or_insert(next);
        }
    }
    let edit =
        |name: Node| Some(Edit::replace(name, format!("v{}_", numbers.get(source.of(name))?)));
    names.into_iter().filter_map(edit).collect()
}

fn is_field(node: Node, fields: &[&str]) -> bool {
    let is_this =
        |field: &&str| node.parent().and_then(|p| p.child_by_field_name(field)) == Some(node);
    fields.iter().any(is_this)
}

/// A name that is not that of a member, a class or a keyword argument.
fn is_plain_name(node: Node) -> bool {
    let outer = node.parent().map_or("", |outer| outer.kind());
    let is_member = is_field(node, &["attribute", "field"])
        || outer.starts_with("shorthand")
        || (is_field(node, &["name"]) && (outer.contains("class") || outer == "keyword_argument"));
    node.kind() == "identifier" && !is_member
}

fn is_declared(name: Node) -> bool {
    let Some(outer) = name.parent() else { return false };
    match outer.kind() {
        "parameters" | "closure_parameters" | "pattern_list" => true,
        "assignment" | "for_statement" | "for_in_clause" => is_field(name, &["left"]),
        "variable_declarator" | "formal_parameter" => is_field(name, &["name"]),
        _ => {
            is_field(name, &["pattern", "declarator"])
                || (is_function(&outer) && is_field(name, &["name"]))
        }
    }
}

/// `a |= b` as `a = a | (b)`, where neither side has an effect.
fn spelt_out(source: &Source) -> Vec<Edit> {
    let edit = |node: Node| {
        let operator = source.part(node, "operator")?.strip_suffix('=')?;
        let is_compound = node.kind().contains("assignment") && !operator.is_empty();
        let text = source.of(node);
        let has_effect = text.contains("++") || text.contains("--") || text.contains(['{', '\n']);
        let calls = holds(node, &["call", "call_expression", "method_invocation", "list"]);
        let (left, right) = (source.part(node, "left")?, source.part(node, "right")?);
        let right = if right.contains(' ') { format!("({right})") } else { right.into() };
        (is_compound && !has_effect && !calls)
            .then(|| Edit::replace(node, format!("{left} = {left} {operator} {right}")))
    };
    source.nodes().into_iter().filter_map(edit).collect()
}

/// Each counted loop that has no `continue` becomes a `while`.
fn with_while(source: &Source) -> Vec<Edit> {
    let is_plain = |node: &Node| {
        matches!(node.kind(), "for_statement" | "for_expression") && !holds(*node, &["continue"])
    };
    let loops = source.nodes().into_iter().filter(is_plain);
    // An inner loop's step goes in before that of an outer one that ends with it.
    loops.rev().filter_map(|looped| as_while(source, looped)).flatten().collect()
}

fn as_while(source: &Source, looped: Node) -> Option<[Edit; 2]> {
    let body = looped.child_by_field_name("body")?;
    let indent = source.indent(looped)?;
    let head =
        |text| Edit { span: looped.start_byte()..body.start_byte(), text, origin: line(looped) };
    let step = |offset, text| Edit::insert(offset, text, looped);
    match source.language {
        Language::Python => {
            let (name, inner) = (source.part(looped, "left")?, source.indent(body)?);
            let bounds = source.part(looped, "right")?.strip_prefix("range(")?.strip_suffix(')')?;
            let (from, to) = bounds.split_once(", ").unwrap_or(("0", bounds));
            let text = format!("{name} = {from}\n{indent}while {name} < {to}:\n{inner}");
            let last = format!("\n{inner}{name} += 1");
            (!to.contains(',')).then(|| [head(text), step(body.end_byte(), last)])
        }
        Language::Rust => {
            let range = looped.child_by_field_name("value")?;
            let (name, (from, to)) =
                (source.part(looped, "pattern")?, source.of(range).split_once("..")?);
            let text = format!("let mut {name} = {from};\n{indent}while {name} < {to} ");
            let last = format!("    {name} += 1;\n{indent}");
            (range.kind() == "range_expression" && !to.starts_with('=') && name != "_")
                .then(|| [head(text), step(body.end_byte() - 1, last)])
        }
        Language::C | Language::Cpp | Language::Java => {
            let first = source.part(looped, "initializer").or(source.part(looped, "init"))?;
            let (test, next) = (source.part(looped, "condition")?, source.part(looped, "update")?);
            let text = format!("{{ {};\n{indent}while ({test}) {{", first.trim_end_matches(';'));
            let last = format!("\n{indent}{next}; }} }}");
            (line(body) == line(looped)).then(|| [head(text), step(body.end_byte(), last)])
        }
    }
}

/// The longest test in a loop moves into a function of its own.
fn with_helper(source: &Source) -> Vec<Edit> {
    let can_move = |node: &Node| {
        let is_if = matches!(node.kind(), "if_statement" | "if_expression");
        let is_in_loop = around(*node).any(|outer| is_loop(&outer));
        is_if && is_in_loop && source.indent(*node).is_some()
    };
    let tests = source.nodes().into_iter().filter(can_move);
    let tests = tests.filter_map(|node| node.child_by_field_name("condition"));
    let is_pure = |test: &Node| {
        let function = around(*test).find(is_function).map(|function| source.of(function));
        let signature = function.and_then(|text| text.split('(').next());
        let name = signature.and_then(|text| text.split_whitespace().last());
        let recurses = within(*test).into_iter().any(|node| Some(source.of(node)) == name);
        !recurses && !holds(*test, &["let", ":=", "?", "yield", "++", "--"])
    };
    let longest = tests.filter(is_pure).max_by_key(|test| test.byte_range().len());
    longest.and_then(|test| extracted(source, test)).unwrap_or_default()
}

/// Each line of the test keeps its origin, so that a cause in it is found where it was.
fn extracted(source: &Source, test: Node) -> Option<Vec<Edit>> {
    let (statement, code) = (test.parent()?, source.of(test));
    let indent = source.indent(statement)?;
    let moved = |offset: usize, head: &str, tail: &str| {
        let lines = code.split_inclusive('\n').zip(line(test)..);
        let lines =
            lines.map(|(text, origin)| Edit { span: offset..offset, text: text.into(), origin });
        let mut edits = vec![Edit::insert(offset, head.into(), test)];
        edits.extend(lines);
        edits.push(Edit::insert(offset, tail.into(), test));
        edits
    };
    let before =
        |head: &str, tail: &str| moved(statement.start_byte(), head, &format!("{tail}\n{indent}"));
    let (mut edits, call) = match source.language {
        Language::Python => {
            (before(&format!("def holds_():\n{indent}    return "), ""), "holds_()".into())
        }
        Language::Rust => (before("let holds_ = || ", ";"), "holds_()".into()),
        // A function within a function is GCC's own.
        Language::C => (before("int holds_(void) { return ", "; }"), "(holds_())".into()),
        Language::Cpp => (before("auto holds_ = [&] { return ", "; };"), "(holds_())".into()),
        Language::Java => {
            let method = around(test).find(is_function)?;
            let (names, parameters): (Vec<_>, Vec<_>) =
                java_locals(source, method, test).into_iter().unzip();
            let modifier = if holds(method, &["static"]) { "static " } else { "" };
            let head = format!("\n{modifier}boolean holds_({}) {{ return ", parameters.join(", "));
            (moved(method.end_byte(), &head, "; }"), format!("(holds_({}))", names.join(", ")))
        }
    };
    edits.push(Edit::replace(test, call));
    Some(edits)
}

/// The method's variables that `test` uses, each with its declaration as a parameter.
fn java_locals<'t>(source: &Source<'t>, method: Node, test: Node) -> BTreeMap<&'t str, String> {
    let used: BTreeSet<&str> = within(test).into_iter().map(|node| source.of(node)).collect();
    let declared = |node: Node| {
        let typed = match node.kind() {
            "formal_parameter" | "enhanced_for_statement" => node,
            "variable_declarator" => node.parent()?,
            _ => return None,
        };
        let name = source.part(node, "name").filter(|name| used.contains(name))?;
        Some((name, format!("{} {name}", source.part(typed, "type")?)))
    };
    within(method).into_iter().filter_map(declared).collect()
}

/// A comment and a blank line before each loop and function, and a line for each opening brace.
fn laid_out(source: &Source) -> Vec<Edit> {
    let comment = if source.language == Language::Python { "#" } else { "//" };
    let edit = |node: Node| {
        if matches!(node.kind(), "block" | "compound_statement")
            && source.of(node).starts_with("{\n")
        {
            return Some(Edit::insert(node.start_byte(), "\n".into(), node));
        }
        if !is_loop(&node) && !is_function(&node) {
            return None;
        }
        let indent = source.indent(node)?;
        let text = format!("\n{indent}{comment} 퀸을 놓는다\n{indent}");
        Some(Edit::insert(node.start_byte(), text, node))
    };
    source.nodes().into_iter().filter_map(edit).collect()
}
