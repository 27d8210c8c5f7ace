//! How a mutant is spelled in Python. `exec/python/harness/grader_mutants.py` says which are on.

use super::dialect::PythonSyntax;
use crate::syntax::mutants::{Choice, IsText, MutantWriter, Phrase, Switches};
use crate::syntax::{Edits, Node};

const MUTANT: &str = "__grade_mutants__";

impl MutantWriter for PythonSyntax {
    fn spell(&self, phrase: Phrase) -> String {
        match phrase {
            Phrase::Truth(truth) => if truth { "True" } else { "False" }.to_owned(),
            Phrase::And => "and".to_owned(),
            Phrase::Or => "or".to_owned(),
            Phrase::Not(test) => format!("not ({test})"),
            Phrase::Absolute(number) => format!("abs({number})"),
            Phrase::Plus(number, amount) => format!("({number}) + {amount}"),
            Phrase::Extreme(which, best, new) => format!("{which}({best}, {new})"),
            Phrase::Either { test, then, or } => format!("{then} if {test} else {or}"),
            Phrase::InPlaceOf { new, .. } => new.to_owned(),
            Phrase::Statement(code) => code.to_owned(),
            Phrase::When(test, statement) => format!("if {test}: {statement}"),
            Phrase::Pop { list } => format!("{list}.pop()"),
            Phrase::Add { set, key } => format!("{set}.add({key})"),
            Phrase::Remove { set, key } => format!("{set}.remove({key})"),
        }
    }

    fn copy_of(&self, list: &str) -> Option<String> {
        Some(format!("{list}.copy()"))
    }

    fn cut_off(&self, text: &str, end: &str) -> Option<String> {
        Some(format!("{text} = {text}[:-len({end})]"))
    }

    fn whole_division(&self) -> &'static [&'static str] {
        &["//"]
    }

    fn sort_of(&self, name: Node) -> Option<String> {
        Some(format!("{}.sort()", name.text()))
    }

    fn end_of_range_from_zero<'s>(&self, range: Node<'s>) -> Option<Node<'s>> {
        let call = range.as_call().filter(|call| call.name.text() == "range")?;
        if let [end] = call.arguments[..] { Some(end) } else { None }
    }

    fn slips_in<'s>(&self, node: Node<'s>, _: IsText) -> Vec<(Node<'s>, String)> {
        let meant =
            toward_zero(node).or_else(|| rows_copied(node)).into_iter().map(|code| (node, code));
        meant.chain(read_as_numbers(node)).collect()
    }

    fn switch_expression(&self, expression: Node, choices: &[Choice], edits: &mut Edits) {
        let option =
            |Choice { number, code }: &Choice| format!("({code}) if {number} in {MUTANT} else ");
        let options: String = choices.iter().map(option).collect();
        // One test serves the many runs in which none of these is on.
        let numbers: String = choices.iter().map(|choice| format!("{},", choice.number)).collect();
        let after = format!(") if {MUTANT}.isdisjoint(({numbers})) else {options}None)");
        // `*go(row)` is parsed as a call of `*go`.
        if !expression.text().starts_with('*') {
            edits.wrap_lines(expression.span(), " ((", &after);
        }
    }

    /// Each statement gets a line of its own, on which an `if` can start.
    fn switch_statement(&self, statement: Node, switches: &Switches, edits: &mut Edits) {
        let line = format!("\n{}", indentation(statement));
        let guarded = |keyword: &str, Choice { number, code }: &Choice| {
            let code = if code.is_empty() { "pass" } else { code.trim() };
            format!("{keyword} {number} in {MUTANT}:{line} {code}")
        };
        let mut before = if starts_line(statement) { String::new() } else { line.clone() };
        before.extend(switches.before.iter().map(|choice| guarded("if", choice) + &line));
        for (index, choice) in switches.instead.iter().enumerate() {
            before += &(guarded(if index == 0 { "if" } else { "elif" }, choice) + &line);
        }
        if !switches.instead.is_empty() {
            before += "else: ";
        }
        let after: String =
            switches.after.iter().map(|choice| line.clone() + &guarded("if", choice)).collect();
        edits.wrap_lines(statement.span(), &before, &after);
    }
}

/// `//` rounds a negative number down, and other languages drop the fraction.
fn toward_zero(node: Node) -> Option<String> {
    let [left, sign, right] = ["left", "operator", "right"].map(|field| node.field(field));
    let (left, right) = (left?.text(), right?.text());
    match sign?.text() {
        "//" => Some(format!("int({left} / {right})")),
        "//=" => Some(format!("{left} = int({left} / ({right}))")),
        _ => None,
    }
}

/// A copy of a list shares the lists that it holds.
fn rows_copied(node: Node) -> Option<String> {
    let grid = node.dialect().shallow_copy_of(node)?;
    Some(format!("[row[:] for row in {}]", grid.text()))
}

/// What `input` gives is text, until it is made a number.
fn read_as_numbers(statement: Node) -> Vec<(Node, String)> {
    let read =
        if statement.kind() == "expression_statement" { statement.children().pop() } else { None };
    let Some((read, assign)) = read.and_then(|read| Some((read, read.as_assign()?))) else {
        return Vec::new();
    };
    if !assign.value.reads_input() || assign.value.has(|part| part.text() == "int") {
        return Vec::new();
    }
    let names = assign.targets.iter().filter(|name| name.is_name()).map(|name| name.text());
    names.map(|name| (read, format!("{}; {name} = int({name})", read.text()))).collect()
}

fn starts_line(statement: Node) -> bool {
    statement.before_it().trim().is_empty()
}

/// That of its block, or for one that is written after a `:`, a little more than that line's.
fn indentation(statement: Node) -> String {
    let block = statement.parent().unwrap_or(statement);
    match block.children().first() {
        Some(first) if starts_line(*first) => first.before_it().to_owned(),
        _ => format!("{} ", block.parent().map_or("", Node::before_it)),
    }
}
