//! Feedback that is shortened until it fits a terminal.

use super::feedback;
use super::style::strip;
use crate::model::report::{DiffLine, NoteId, Report, Side};
use crate::support::catalogue::Locale;
use crate::support::text;

/// A diff that has been cut keeps so many lines.
const DIFF_LINES: usize = 4;

/// What is given up, in this order. The headline, the line at fault and the board are left.
const CUTS: [fn(&mut Report); 8] = [
    drop_extras,
    drop_table,
    keep_first_fault,
    drop_advice,
    keep_main_line,
    shorten_diffs,
    drop_second_telling,
    drop_sentence_under_name,
];

#[derive(Clone, Copy)]
pub struct Room {
    pub columns: usize,
    pub rows: usize,
}

impl Room {
    pub fn holds(self, text: &str) -> bool {
        self.rows_of(text) <= self.rows
    }

    /// What is left beside this text.
    pub fn beside(self, text: &str) -> Self {
        Self { rows: self.rows.saturating_sub(self.rows_of(text)), ..self }
    }

    /// A terminal wraps a line that is too long for it.
    fn rows_of(self, text: &str) -> usize {
        strip(text).lines().map(|line| text::width(line).div_ceil(self.columns).max(1)).sum()
    }
}

/// As much of the feedback as the room holds, and an empty line if there is room for that too.
pub fn fitted(report: &Report, room: Room, locale: Locale) -> String {
    let mut report = report.clone();
    let mut text = feedback::for_author(&report, locale);
    for cut in CUTS {
        if room.holds(&text) {
            break;
        }
        cut(&mut report);
        text = feedback::for_author(&report, locale);
    }
    if !room.holds(&text) {
        return first_rows(&text, room);
    }
    if room.beside(&text).rows > 0 { text + "\n" } else { text }
}

/// The lines that are not empty, as far as they fit.
fn first_rows(text: &str, mut room: Room) -> String {
    let mut kept = String::new();
    for line in text.split_inclusive('\n').filter(|line| *line != "\n") {
        if !room.holds(line) {
            break;
        }
        room = room.beside(line);
        kept += line;
    }
    kept
}

fn drop_extras(report: &mut Report) {
    report.replay = None;
    report.growth.clear();
}

fn drop_table(report: &mut Report) {
    report.cases.clear();
}

fn keep_first_fault(report: &mut Report) {
    report.diagnoses.truncate(1);
    report.problems.truncate(1);
}

/// Where no fault is shown, the notes are all that there is to read.
fn drop_advice(report: &mut Report) {
    report.hint = None;
    if report.evidence.is_some() || !report.problems.is_empty() {
        report.notes.retain(|note| note.id == NoteId::NoAnswer);
    }
}

fn keep_main_line(report: &mut Report) {
    let Some((file, line)) = report.place() else { return };
    let main = (file.map(str::to_owned), line);
    let of_problems = report.problems.iter_mut().map(|problem| &mut problem.excerpts);
    for excerpts in of_problems.chain(report.evidence.as_mut().map(|shown| &mut shown.excerpts)) {
        excerpts.retain(|excerpt| (&excerpt.file, excerpt.line) == (&main.0, main.1));
    }
}

fn shorten_diffs(report: &mut Report) {
    let Some(evidence) = &mut report.evidence else { return };
    evidence.whole_answers = None;
    evidence.printed.clear();
    evidence.shown_input.truncate(DIFF_LINES);
    if !evidence.step_diff.is_empty() {
        (evidence.answer_diff, evidence.differing_token) = Default::default();
    }
    for diff in [&mut evidence.step_diff, &mut evidence.answer_diff] {
        if diff.len() > DIFF_LINES {
            *diff = first_differences(diff);
        }
    }
}

/// The line before the two sides part, and the start of each side.
fn first_differences(diff: &[DiffLine]) -> Vec<DiffLine> {
    let shared = diff.iter().take_while(|line| line.side == Side::Both).last();
    let first_of = |side| diff.iter().find(|line| line.side == side);
    let kept = [shared, first_of(Side::Expected), first_of(Side::Actual)];
    let more = DiffLine { side: Side::Both, text: "…".to_owned() };
    kept.into_iter().flatten().cloned().chain([more]).collect()
}

/// A bug's summary says its title again, and a compiler's help goes beyond its error.
fn drop_second_telling(report: &mut Report) {
    report.diagnoses.iter_mut().for_each(|diagnosis| diagnosis.summary.clear());
    report.problems.iter_mut().for_each(|problem| problem.help.clear());
}

/// A bug's name is headline enough, and the board shows the step.
fn drop_sentence_under_name(report: &mut Report) {
    if let Some(evidence) = &mut report.evidence
        && !report.diagnoses.is_empty()
    {
        evidence.message.clear();
    }
}
