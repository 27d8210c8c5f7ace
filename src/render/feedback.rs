//! Feedback for a person at a terminal.

use anstyle::Style;

use super::excerpt::excerpts;
use super::style::{BAD, BOLD, COLUMNS, DIM, GOOD, NOTICE, mark, paint, strip};
use super::{board, table};
use crate::model::report::{
    DiffLine, Evidence, NoteId, Problem, Report, Side, Summary, Ungraded, Verdict,
};
use crate::support::catalogue::{Locale, say};
use crate::support::{naming, text};

pub fn status(report: &Report, locale: Locale) -> String {
    let key = match (report.ungraded, report.verdict) {
        (Some(Ungraded::Missing), _) => "status.missing",
        (Some(Ungraded::Ambiguous), _) => "status.ambiguous",
        (Some(Ungraded::Unreadable), _) => "status.unreadable",
        (None, Verdict::Pass) => "status.pass",
        (None, Verdict::Fail) => "status.fail",
        (None, Verdict::CompileError) => "status.compile-error",
    };
    say!(locale, key)
}

pub fn report(report: &Report, locale: Locale) -> String {
    let mut blocks = vec![heading(report, locale)];
    if !report.cases.is_empty() {
        blocks.push(table::cases(&report.cases, locale).join("\n"));
    }
    blocks.extend(report.problems.iter().map(|found| problem(found, &report.file)));
    let notes = |wanted: &dyn Fn(NoteId) -> bool| {
        let notes = report.notes.iter().filter(|note| wanted(note.id));
        notes.map(|note| text::wrap(&note.message, COLUMNS)).collect::<Vec<_>>()
    };

    if report.note(NoteId::Untouched).is_some() {
        // Nothing has been tried yet, so there is no bug to explain.
        blocks.truncate(1);
    } else {
        let named = report.diagnoses.iter().map(|diagnosis| {
            let title = text::wrap(&format!("{}  [{}]", diagnosis.title, diagnosis.id), COLUMNS);
            (paint(BOLD, &title), diagnosis)
        });
        let mut named = named.collect::<Vec<_>>().into_iter();
        blocks.extend(
            named
                .next()
                .map(|(title, first)| format!("{title}\n{}", text::wrap(&first.summary, COLUMNS))),
        );
        blocks
            .extend(report.evidence.iter().flat_map(|found| evidence(found, &report.file, locale)));
        blocks.extend(
            named.map(|(title, other)| format!("{title}\n{}", text::wrap(&other.summary, COLUMNS))),
        );
    }
    blocks.extend(notes(&|id| id != NoteId::Unconfined));

    let mut closing = Vec::new();
    closing.extend(
        report
            .hint
            .iter()
            .map(|hint| text::wrap(&say!(locale, "feedback.hint", hint = hint), COLUMNS)),
    );
    let searched =
        report.cases.iter().any(|case| case.actual.placements.is_some_and(|count| count > 0));
    let has_wrong_step = report.evidence.as_ref().is_some_and(|evidence| evidence.step.is_some());
    if (searched || has_wrong_step) && !report.passed() {
        closing.push(paint(DIM, &replay_line(report, locale)));
    }
    closing.extend(notes(&|id| id == NoteId::Unconfined).iter().map(|note| paint(NOTICE, note)));
    blocks.extend((!closing.is_empty()).then(|| closing.join("\n")));
    blocks.join("\n\n") + "\n"
}

/// The feedback without colour, for files and pages.
pub fn plain(report: &Report, locale: Locale) -> String {
    strip(&self::report(report, locale))
}

/// A line for each exercise and the total, then the feedback on each that has a file.
pub fn summary(summary: &Summary, locale: Locale) -> String {
    let shown = summary.results.iter().filter(|found| found.ungraded != Some(Ungraded::Missing));
    let rule = paint(DIM, &"─".repeat(COLUMNS));
    let feedback = shown.map(|found| format!("\n{rule}\n{}", report(found, locale)));
    [overview(summary, locale)].into_iter().chain(feedback).collect()
}

pub fn overview(summary: &Summary, locale: Locale) -> String {
    let row = |report: &Report| {
        let remark = match report.diagnoses.first() {
            _ if report.ungraded == Some(Ungraded::Missing) => {
                say!(locale, "feedback.expected-file", id = report.exercise)
            }
            _ if report.note(NoteId::Untouched).is_some() => {
                say!(locale, "feedback.not-started")
            }
            Some(diagnosis) => diagnosis.id.clone(),
            None => String::new(),
        };
        let score = format!("{}/{}", report.score, report.max_score);
        vec![
            report.exercise.clone(),
            short_name(&report.file, 22),
            status(report, locale),
            score,
            remark,
        ]
    };
    let total = [
        say!(locale, "feedback.total"),
        String::new(),
        String::new(),
        format!("{}/{}", summary.score, summary.max_score),
    ];
    let rows: Vec<_> = summary.results.iter().map(row).chain([total.to_vec()]).collect();
    let marks = summary.results.iter().map(|report| mark(report.passed())).chain([" ".to_owned()]);
    marks.zip(text::columns(&rows)).map(|(mark, line)| format!("{mark} {line}\n")).collect()
}

fn heading(report: &Report, locale: Locale) -> String {
    let result = format!("{}  {}/{}", status(report, locale), report.score, report.max_score);
    let room = COLUMNS.saturating_sub(text::width(&result) + 2);
    let title =
        text::pad(&text::clip(&format!("{}  {}", report.exercise, report.title), room), room);
    format!(
        "{}  {}",
        paint(BOLD, &title),
        paint(if report.passed() { GOOD } else { BAD }.bold(), &result)
    )
}

/// A path in at most `most` columns: its last part, if the whole is too long.
fn short_name(path: &str, most: usize) -> String {
    let last = path.rsplit(['/', '\\']).next().unwrap_or(path);
    text::clip(&text::one_line(if text::width(path) <= most { path } else { last }), most)
}

/// A command that can be pasted, unless the file's name is too long or means something to a shell.
fn replay_line(report: &Report, locale: Locale) -> String {
    let (file, id) = (report.file.as_str(), report.exercise.as_str());
    let flag = if naming::exercises_of(file, &[id]).is_empty() {
        format!(" --exercise {id}")
    } else {
        String::new()
    };
    let line = |file| say!(locale, "feedback.replay", file = format!("{file}{flag}"));
    let plain =
        file.chars().all(|c| c.is_alphanumeric() || "._-/".contains(c)) && !file.starts_with('-');
    Some(line(file))
        .filter(|line| plain && text::width(line) <= COLUMNS)
        .unwrap_or_else(|| line("FILE"))
}

fn problem(problem: &Problem, file: &str) -> String {
    let label = problem.code.as_ref().map(|code| format!("  [{code}]")).unwrap_or_default();
    let message = text::wrap(&format!("{}{label}", problem.message), COLUMNS);
    let mut lines = vec![if problem.line.is_some() { paint(BOLD, &message) } else { message }];
    lines.extend(excerpts(&problem.excerpts, &short_name(file, COLUMNS - 12), problem.line));
    lines.extend(
        problem.help.iter().map(|help| textwrap::indent(&text::wrap(help, COLUMNS - 2), "  ")),
    );
    lines.join("\n")
}

fn evidence(evidence: &Evidence, file: &str, locale: Locale) -> Vec<String> {
    let said = [text::wrap(&evidence.message, COLUMNS)];
    let mut blocks = vec![
        said.into_iter()
            .chain(excerpts(&evidence.excerpts, &short_name(file, COLUMNS - 12), evidence.line))
            .collect::<Vec<_>>(),
    ];

    let legend = || paint(DIM, &say!(locale, "feedback.diff-legend"));
    let mut diffs: Vec<String> =
        evidence.step_diff.iter().map(|line| diff_line(line, "")).collect();
    let (left, key) =
        evidence.step.as_ref().and_then(|step| board::draw(step, locale)).unwrap_or_default();
    let indent = left.first().map_or(2, |line| text::width(&strip(line)) + 6);
    let label =
        if diffs.is_empty() { String::new() } else { format!("{} ", say!(locale, "table.answer")) };
    let room = COLUMNS - indent - 2;
    let answers = evidence.answer_diff.iter().map(|line| {
        diff_line(
            &DiffLine { text: text::clip(&line.text, room - text::width(&label)), ..*line },
            &label,
        )
    });
    diffs.extend(answers);
    if !diffs.is_empty() {
        let right: Vec<_> = [legend()].into_iter().chain(diffs).collect();
        let row = |at: usize| {
            let left = left.get(at).map_or("", String::as_str);
            let gap = " ".repeat(indent - text::width(&strip(left)));
            right.get(at).map_or(left.to_owned(), |right| format!("{left}{gap}{right}"))
        };
        let mut rows: Vec<_> = (0..left.len().max(right.len())).map(row).collect();
        rows.extend((!key.is_empty()).then(|| format!("  {}", paint(DIM, &key))));
        blocks.push(rows);
    }
    if !evidence.printed.is_empty() {
        let lines = evidence.printed.iter().map(|line| format!("{} {line}", paint(DIM, "  |")));
        blocks.push([say!(locale, "feedback.printed")].into_iter().chain(lines).collect());
    }
    blocks.into_iter().map(|lines| lines.join("\n")).collect()
}

fn diff_line(line: &DiffLine, label: &str) -> String {
    let (sign, style) = match line.side {
        Side::Both => (' ', Style::new()),
        Side::Expected => ('-', GOOD),
        Side::Actual => ('+', BAD),
    };
    paint(style, format!("{sign} {label}{}", line.text).trim_end())
}
