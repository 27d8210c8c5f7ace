//! Whether one statement is sure to undo another.

use tree_sitter::Node;

use super::super::source::Source;
use super::syntax::{call, is_report, operator, parts, sides, words};

/// How the names of functions start.
const ADDS: [&str; 8] = ["add", "append", "insert", "push", "set", "put", "place", "mark"];
const REMOVES: [&str; 8] = ["remove", "pop", "discard", "erase", "clear", "reset", "un", "lift"];

const OPPOSITES: [(&str, &str); 5] =
    [("+=", "-="), ("-=", "+="), ("|=", "&="), ("|=", "^="), ("^=", "^=")];
const TRUTHS: [&str; 6] = ["true", "false", "True", "False", "1", "0"];

pub fn is_inverse(source: &Source, earlier: Node, later: Node) -> bool {
    let (Some(done), Some(undone)) = (expression(earlier), expression(later)) else { return false };
    let ways = [by_call, by_assignment, by_decrement];
    ways.iter().any(|way| way(source, done, undone) == Some(true))
}

fn expression(statement: Node) -> Option<Node> {
    match parts(statement)[..] {
        [expression] if statement.kind() == "expression_statement" => Some(expression),
        _ => None,
    }
}

/// `cols.add(c)` and `cols.remove(c)`, or `mark(r, c, true)` and `mark(r, c, false)`.
fn by_call(source: &Source, done: Node, undone: Node) -> Option<bool> {
    let ((doer, given), (undoer, taken)) = (call(source, done)?, call(source, undone)?);
    let (verb, other_verb) = (words(doer).next_back()?, words(undoer).next_back()?);
    let receiver = doer.strip_suffix(verb)?;
    if receiver != undoer.strip_suffix(other_verb)? || is_report(doer) {
        return None;
    }
    if verb == other_verb {
        let is_switch =
            |last: &Node| TRUTHS.contains(&source.of(*last).trim_start_matches(['-', '+']));
        let (on, off) = (given.last()?, taken.last()?);
        return Some(is_switch(on) && is_switch(off) && source.of(*on) != source.of(*off));
    }
    let starts = |name: &str, starts: &[&str]| starts.iter().any(|start| name.starts_with(start));
    Some(starts(verb, &ADDS) && starts(other_verb, &REMOVES))
}

/// `used[c] = true` and `used[c] = false`, or `mask |= bit` and `mask ^= bit`.
fn by_assignment(source: &Source, done: Node, undone: Node) -> Option<bool> {
    let ((target, _), (other_target, _)) = (sides(done)?, sides(undone)?);
    if source.of(target) != source.of(other_target) {
        return None;
    }
    if OPPOSITES.contains(&(operator(source, done), operator(source, undone))) {
        return Some(true);
    }
    // `board[row] = col` is left out, as the next column overwrites it.
    let value = |assignment| {
        let text = source.of(assignment).rsplit_once('=')?.1.trim();
        let is_mark = text.contains(['"', '\'']) || words(text).all(|word| TRUTHS.contains(&word));
        is_mark.then_some(text)
    };
    Some(value(done)? != value(undone)?)
}

/// `threats[c]++` and `threats[c]--`.
fn by_decrement(source: &Source, done: Node, undone: Node) -> Option<bool> {
    let text = source.of(done);
    Some(text.contains("++") && text.replace("++", "--") == source.of(undone))
}
