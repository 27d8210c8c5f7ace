//! The warnings that mean a fault: the compiler's, and those that the syntax shows.

use super::session::Session;
use crate::exec::{BuildRequest, Purpose};
use crate::language::CommonWarning;
use crate::model::failure::{Complaint, Place};
use crate::model::quote::Quote;
use crate::model::warning::Warning;
use crate::support::error::Result;
use crate::syntax::{Construct, Node, Syntax, lints};

/// Each costs a look through the text, and a file with more has no one fault to point at.
const MOST_COMPLAINTS: usize = 200;

/// They are in the order of their lines, with at most one on each.
#[tracing::instrument(level = "debug", name = "warnings", skip_all)]
pub fn of(session: &Session) -> Result<Vec<Warning>> {
    let (syntax, table) = (&session.parsed.syntax, session.parsed.source.language.common_warnings);
    let mut warnings = lints::all(syntax);
    if !table.is_empty() {
        let earlier = Some(&session.program.build);
        let request = BuildRequest {
            probes: &[],
            earlier,
            purpose: Purpose::Diagnosis,
            ..session.parsed.request()
        };
        let complaints = session.executor.warnings(&request)?;
        let complaints = complaints.iter().take(MOST_COMPLAINTS);
        let faults = complaints.filter_map(|complaint| fault(complaint, table, syntax));
        let faults = Vec::from_iter(faults.filter(|fault| !is_an_echo(fault, &warnings)));
        warnings.extend(faults);
    }
    warnings.sort_by_key(|warning| warning.at.place.line);
    warnings.dedup_by_key(|warning| warning.at.place.line);
    Ok(warnings)
}

/// What a compiler's warning means, if the language's table has it.
fn fault(complaint: &Complaint, table: &[CommonWarning], syntax: &Syntax) -> Option<Warning> {
    let at = code_at(complaint.places.first()?, syntax)?;
    let said = complaint.message.replace(['‘', '’'], "'");
    let fits = |row: &&CommonWarning| {
        row.words.iter().any(|words| said.contains(words)) && (row.confirms)(&said, &at.code)
    };
    let key = table.iter().find(fits)?.key;
    Some(Warning { at, key })
}

/// After `if (…);` the next line is wrongly indented too, and the `;` is the fault.
fn is_an_echo(fault: &Warning, lints: &[Warning]) -> bool {
    let is_just_above = |lint: &Warning| {
        lint.key != "warning.self-assignment" && lint.at.place.line + 1 == fault.at.place.line
    };
    fault.key == "warning.indentation" && lints.iter().any(is_just_above)
}

/// The statement, or the part of the head of a branch or a loop, that holds this place.
fn code_at(place: &Place, syntax: &Syntax) -> Option<Quote> {
    let mut lines = syntax.text().split_inclusive('\n');
    let start: usize = lines.by_ref().take(place.line.checked_sub(1)? as usize).map(str::len).sum();
    let last = lines.next()?.trim_end().len().saturating_sub(1);
    let token = syntax.at(start + place.columns.start.saturating_sub(1).min(last))?;
    let has_statements = |node: Node| {
        matches!(node.construct(), Construct::Block | Construct::Branch { .. } | Construct::Loop(_))
    };
    // A keyword stands for all that it starts.
    let is_keyword = ["if", "for", "while", "do"].contains(&token.kind());
    let mut node = if is_keyword { token.parent()? } else { token };
    while let Some(parent) = node.parent()
        && parent.line() == place.line
        && !has_statements(parent)
    {
        node = parent;
    }
    Some(node.quote())
}
