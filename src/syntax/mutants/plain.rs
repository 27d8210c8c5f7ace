//! A mutant as a person would write it into the file, to be shown as a hint.

use super::{Change, Slot, make};
use crate::syntax::{Edits, Node, Syntax};

/// Ways to write a repair, by the numbers of its mutants. None is sure to mean what the mutants do,
/// so each has to be graded. A changed expression comes without brackets, and then with.
pub fn written_out(syntax: &Syntax, numbers: &[usize]) -> Vec<Edits> {
    let Some(mutants) = make(syntax, None) else { return Vec::new() };
    let changes = Vec::from_iter(numbers.iter().flat_map(|number| mutants.changes_of(*number)));
    let has_expression = changes.iter().any(|change| change.slot == Slot::Expression);
    let bracketings: &[bool] = if has_expression { &[false, true] } else { &[false] };
    let written = |in_brackets: &bool| {
        let mut edits = Edits::default();
        edits.close_up_blanks();
        changes.iter().for_each(|change| write(change, syntax.text(), *in_brackets, &mut edits));
        edits
    };
    bracketings.iter().map(written).collect()
}

pub(super) fn sum(number: &str, amount: i32) -> String {
    match number.parse::<i64>() {
        Ok(value) => value.saturating_add(amount.into()).to_string(),
        Err(_) if amount < 0 => format!("{number} - {}", -amount),
        Err(_) => format!("{number} + {amount}"),
    }
}

fn write(Change { site, slot, code }: &Change, text: &str, in_brackets: bool, edits: &mut Edits) {
    let (span, code) = (site.span(), code.trim());
    let indent = site.before_it();
    let rest = text[span.end..].split('\n').next().unwrap_or_default();
    let has_own_line = indent.trim().is_empty() && is_last_on_its_line(*site);
    let in_block = site.parent().is_some_and(Node::is_block);
    let then = |first: &str| if first.ends_with([';', '}']) { " " } else { "; " };
    let [open, close] = if in_block { ["", ""] } else { ["{ ", " }"] };
    match slot {
        Slot::Expression if in_brackets => edits.replace(span, &format!("({code})")),
        Slot::Statement if code.is_empty() && has_own_line => {
            edits.blank(span.start - indent.len()..text.len().min(span.end + rest.len() + 1));
        }
        Slot::Expression | Slot::Statement => {
            edits.blank(span.clone());
            edits.wrap_lines(span, code, "");
        }
        Slot::Before if has_own_line && in_block => {
            edits.wrap_lines(span, &format!("{code}\n{indent}"), "");
        }
        Slot::After if has_own_line && in_block => {
            let end = span.end + rest.len();
            edits.wrap_lines(end..end, &format!("\n{indent}{code}"), "");
        }
        Slot::Before => edits.wrap(span, &format!("{open}{code}{}", then(code)), close),
        Slot::After => edits.wrap(span, open, &format!("{}{code}{close}", then(site.text()))),
    }
}

/// Whether only a comment can follow it there.
fn is_last_on_its_line(statement: Node) -> bool {
    let siblings = statement.parent().map(Node::children).unwrap_or_default();
    let next = siblings.into_iter().find(|other| other.span().start >= statement.span().end);
    next.is_none_or(|next| next.line() > statement.last_token().line())
}
