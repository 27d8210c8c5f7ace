//! Feedback for a person at a terminal.

use anstyle::Style;

use super::excerpt::{excerpts, short_name};
use super::style::{BAD, BOLD, COLUMNS, DIM, GOOD, NOTICE, item, mark, paint, strip, wrap};
use super::{board, table};
use crate::model::report::{
    Diagnosis, DiffLine, Evidence, NoteId, Problem, Report, Side, Summary, Ungraded, Verdict,
};
use crate::support::catalogue::{Locale, say};
use crate::support::text;

/// A picture that is wider than this leaves no room for the steps beside it.
const WIDEST_BESIDE: usize = 48;
const KEY_GAP: &str = "      ";
/// In the overview, a longer name would push the diagnosis off the line.
const FILE_COLUMNS: usize = 22;

pub fn status(report: &Report, locale: Locale) -> String {
    let key = match (report.ungraded, report.verdict) {
        (Some(Ungraded::Missing), _) => "status.missing",
        (Some(Ungraded::Ambiguous), _) => "status.ambiguous",
        (Some(Ungraded::Unreadable), _) => "status.unreadable",
        _ if report.is_untouched() => "status.not-started",
        (None, Verdict::Pass) => "status.pass",
        (None, Verdict::Fail) => "status.fail",
        (None, Verdict::CompileError) => "status.compile-error",
    };
    say!(locale, key)
}

pub fn report(report: &Report, locale: Locale) -> String {
    let (heading, body) = (heading(report, locale), body(report, locale));
    // The table's own heading sets it off.
    let gap = if has_table(report) { "" } else { "\n" };
    if body.is_empty() { heading + "\n" } else { format!("{heading}\n{gap}{body}\n") }
}

fn has_table(report: &Report) -> bool {
    !report.cases.is_empty() && !report.is_untouched()
}

/// The feedback for a learner on their own code. That it was not fully contained is no news to them.
pub fn for_author(report: &Report, locale: Locale) -> String {
    let mut report = report.clone();
    report.notes.retain(|note| note.id != NoteId::Unconfined);
    self::report(&report, locale)
}

/// All of a report below its heading.
pub fn body(report: &Report, locale: Locale) -> String {
    let mut blocks = Vec::new();
    if has_table(report) {
        blocks.push(table::of_report(report, locale).join("\n"));
    }
    blocks.extend(report.problems.iter().map(|found| problem(found, report, locale)));
    let notes = |wanted: &dyn Fn(NoteId) -> bool| {
        let notes = report.notes.iter().filter(|note| wanted(note.id));
        notes.map(|note| wrap(&note.message)).collect::<Vec<_>>()
    };

    blocks.extend(first_fault(report, locale));
    blocks.extend(report.diagnoses.iter().skip(1).map(named));
    blocks.extend(table::growth(&report.growth, locale));
    blocks.extend(notes(&|id| id != NoteId::Unconfined));

    let hint = report.hint.iter().map(|hint| wrap(&say!(locale, "feedback.hint", hint = hint)));
    let mut closing = Vec::from_iter(hint);
    // It is not wrapped, so that it can be pasted.
    let replay =
        report.replay.iter().map(|command| say!(locale, "feedback.replay", command = command));
    closing.extend(replay.map(|line| paint(DIM, &line)));
    closing.extend(notes(&|id| id == NoteId::Unconfined).iter().map(|note| paint(NOTICE, note)));
    blocks.extend((!closing.is_empty()).then(|| closing.join("\n")));
    blocks.join("\n\n")
}

/// The feedback without colour, for files and pages.
pub fn plain(report: &Report, locale: Locale) -> String {
    strip(&self::report(report, locale))
}

/// The feedback on each exercise that has a file, each under a rule.
pub fn reports(summary: &Summary, locale: Locale) -> String {
    let shown = summary.results.iter().filter(|found| found.ungraded != Some(Ungraded::Missing));
    let rule = paint(DIM, &"─".repeat(COLUMNS));
    shown.map(|found| format!("\n{rule}\n{}", report(found, locale))).collect()
}

/// A line for each exercise, and the total.
pub fn overview(summary: &Summary, locale: Locale) -> String {
    let row = |report: &Report| {
        let remark = match report.diagnoses.first() {
            _ if report.ungraded == Some(Ungraded::Missing) => {
                say!(locale, "feedback.expected-file", id = report.exercise)
            }
            Some(diagnosis) => diagnosis.id.clone(),
            None => String::new(),
        };
        let score = format!("{}/{}", report.score, report.max_score);
        let file = short_name(&report.file, FILE_COLUMNS);
        vec![report.exercise.clone(), file, status(report, locale), score, remark]
    };
    let mut rows = Vec::from_iter(summary.results.iter().map(row));
    let total = format!("{}/{}", summary.score, summary.max_score);
    rows.push(vec![say!(locale, "feedback.total"), String::new(), String::new(), total]);
    let marks = summary.results.iter().map(|report| mark(report.passed())).chain([" ".to_owned()]);
    marks.zip(text::columns(&rows)).map(|(mark, line)| format!("{mark} {line}\n")).collect()
}

fn heading(report: &Report, locale: Locale) -> String {
    let result = format!("{}  {}/{}", status(report, locale), report.score, report.max_score);
    let room = COLUMNS.saturating_sub(text::width(&result) + 2);
    let title =
        text::pad(&text::clip(&format!("{}  {}", report.exercise, report.title), room), room);
    let colour = if report.passed() { GOOD } else { BAD };
    format!("{}  {}", paint(BOLD, &title), paint(colour.bold(), &result))
}

fn named(diagnosis: &Diagnosis) -> String {
    let title = paint(BOLD, &wrap(&format!("{}  [{}]", diagnosis.title, diagnosis.id)));
    if diagnosis.summary.is_empty() {
        title
    } else {
        format!("{title}\n{}", wrap(&diagnosis.summary))
    }
}

/// The bug's name, if it has one, heads the first block of the evidence.
fn first_fault(report: &Report, locale: Locale) -> Vec<String> {
    let mut blocks = report.evidence.iter().flat_map(|found| evidence(found, report, locale));
    let name = report.diagnoses.first().map(named);
    let first = Vec::from_iter(name.into_iter().chain(blocks.next())).join("\n");
    (!first.is_empty()).then_some(first).into_iter().chain(blocks).collect()
}

fn problem(problem: &Problem, report: &Report, locale: Locale) -> String {
    let label = problem.code.as_ref().map(|code| format!("  [{code}]")).unwrap_or_default();
    let message = wrap(&format!("{}{label}", problem.message));
    let mut lines = match &problem.explanation {
        Some(explanation) => vec![paint(BOLD, &wrap(explanation)), message],
        None if problem.line.is_some() => vec![paint(BOLD, &message)],
        None => vec![message],
    };
    if let Some(line) = problem.line {
        lines.extend(excerpts(report, &problem.excerpts, (problem.file.as_deref(), line), locale));
    }
    lines.extend(problem.help.iter().map(|help| item(help)));
    lines.join("\n")
}

pub(super) fn evidence(evidence: &Evidence, report: &Report, locale: Locale) -> Vec<String> {
    let mut said = Vec::from_iter(wrap(&evidence.message).lines().map(str::to_owned));
    if let Some(line) = evidence.line {
        said.extend(excerpts(report, &evidence.excerpts, (evidence.file.as_deref(), line), locale));
    }
    let mut blocks = vec![said];
    blocks.extend(quoted("feedback.input", &evidence.shown_input, locale));

    blocks.extend(picture_and_diff(evidence, locale));
    if let Some([expected, given]) = &evidence.whole_answers {
        let both = [("feedback.expected-answer", expected), ("feedback.given-answer", given)];
        let quotes = both.into_iter().filter_map(|(key, lines)| quoted(key, lines, locale));
        blocks.push(quotes.flatten().collect());
    }
    blocks.extend(quoted("feedback.printed", &evidence.printed, locale));
    blocks.retain(|lines| !lines.is_empty());
    blocks.into_iter().map(|lines| lines.join("\n")).collect()
}

/// The picture stands beside the steps and the answers that differ, or above them if it is wide.
fn picture_and_diff(evidence: &Evidence, locale: Locale) -> Vec<Vec<String>> {
    let mut blocks = Vec::new();
    let (mut left, mut key) =
        evidence.step.as_ref().and_then(|step| board::draw(step, locale)).unwrap_or_default();
    if left.first().is_some_and(|line| text::width(&strip(line)) > WIDEST_BESIDE) {
        left.push(format!("  {}", paint(DIM, &std::mem::take(&mut key))));
        blocks.push(std::mem::take(&mut left));
    }
    let indent = left.first().map_or(2, |line| text::width(&strip(line)) + 6);

    let mut right = Vec::from_iter(evidence.step_diff.iter().map(|line| diff_line(line, "")));
    if evidence.whole_answers.is_none() {
        let label =
            if right.is_empty() { String::new() } else { say!(locale, "table.answer") + " " };
        for line in &evidence.answer_diff {
            let text = text::clip(&line.text, COLUMNS - indent - 2 - text::width(&label));
            right.push(diff_line(&DiffLine { text, ..*line }, &label));
        }
        right.extend(evidence.differing_token.map(|(start, width)| {
            let before = " ".repeat(2 + text::width(&label) + start);
            format!("{before}{}", paint(BAD, &"^".repeat(width)))
        }));
    }
    if right.is_empty() {
        return blocks;
    }
    // The picture's key goes beside the diff's where it fits, and otherwise below the picture.
    let mut legend = say!(locale, "feedback.diff-legend");
    let with_key = format!("{legend}{KEY_GAP}{key}");
    if !key.is_empty() && indent + text::width(&with_key) <= COLUMNS {
        (legend, key) = (with_key, String::new());
    }
    right.insert(0, paint(DIM, &legend));
    let row = |at: usize| {
        let left = left.get(at).map_or("", String::as_str);
        let gap = " ".repeat(indent - text::width(&strip(left)));
        right.get(at).map_or(left.trim_end().to_owned(), |right| format!("{left}{gap}{right}"))
    };
    let mut rows: Vec<_> = (0..left.len().max(right.len())).map(row).collect();
    rows.extend((!key.is_empty()).then(|| format!("  {}", paint(DIM, &key))));
    blocks.push(rows);
    blocks
}

/// Lines of a program's input or output, under a heading.
pub(super) fn quoted(
    heading: &'static str,
    lines: &[String],
    locale: Locale,
) -> Option<Vec<String>> {
    let rows = lines.iter().map(|line| format!("{} {line}", paint(DIM, "  |")));
    (!lines.is_empty()).then(|| [say!(locale, heading)].into_iter().chain(rows).collect())
}

fn diff_line(line: &DiffLine, label: &str) -> String {
    let (sign, style) = match line.side {
        Side::Both => (' ', Style::new()),
        Side::Expected => ('-', GOOD),
        Side::Actual => ('+', BAD),
    };
    paint(style, format!("{sign} {label}{}", line.text).trim_end())
}
