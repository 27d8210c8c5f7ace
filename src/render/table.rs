//! The table of cases.

use itertools::Itertools;

use super::style::{BAD, COLUMNS, DIM, GOOD, mark, paint};
use crate::model::answer::Answer;
use crate::model::report::{CaseReport, CaseVerdict, Growth, Report};
use crate::support::catalogue::{Locale, say};
use crate::support::text;

const ANSWER_COLUMNS: usize = 32;
const NARROWEST: usize = 12;
const INDENT: usize = 4;
/// More cases than this would push the fault off the screen.
pub const MOST_ROWS: usize = 12;

pub fn verdict_word(verdict: CaseVerdict, locale: Locale) -> String {
    let key = match verdict {
        CaseVerdict::Pass => "table.pass",
        CaseVerdict::WrongAnswer => "table.wrong-answer",
        CaseVerdict::WrongSteps => "table.wrong-steps",
        CaseVerdict::NoSearch => "table.no-search",
        CaseVerdict::TooMuchWork => "table.too-much-work",
        CaseVerdict::NoAnswer => "table.no-answer",
        CaseVerdict::Crash => "table.crash",
        CaseVerdict::Timeout => "table.timeout",
        CaseVerdict::Limit => "table.limit",
        CaseVerdict::Skipped => "table.skipped",
    };
    say!(locale, key)
}

/// A row for each case, or where there are many, their sum and the one on which the fault is shown.
pub fn of_report(report: &Report, locale: Locale) -> Vec<String> {
    if report.cases.len() <= MOST_ROWS {
        return cases(&report.cases, locale);
    }
    let (hidden, visible): (Vec<_>, Vec<_>) =
        report.cases.iter().cloned().partition(|case| case.hidden);
    let hidden = (!hidden.is_empty()).then(|| summed_up("table.hidden-passed", &hidden, locale));
    if visible.len() <= MOST_ROWS / 2 {
        return cases(&visible, locale).into_iter().chain(hidden).collect();
    }
    let mut lines = vec![summed_up("table.cases-passed", &visible, locale)];
    let failed =
        visible.iter().map(|case| case.verdict).filter(|verdict| *verdict != CaseVerdict::Pass);
    let counts = failed.sorted().dedup_with_count();
    let mut counts =
        counts.map(|(count, verdict)| format!("{}: {count}", verdict_word(verdict, locale)));
    let counts = text::wrap(&counts.join(", "), COLUMNS - INDENT);
    lines.extend(counts.lines().map(|line| format!("    {line}")));
    lines.extend(hidden);
    let is_shown = |case: &&CaseReport| {
        case.verdict != CaseVerdict::Pass
            && report.evidence.as_ref().is_some_and(|evidence| evidence.input == case.input)
    };
    if let Some(shown) = visible.iter().find(is_shown) {
        lines.push(String::new());
        lines.extend(cases(std::slice::from_ref(shown), locale));
    }
    lines
}

fn summed_up(key: &'static str, cases: &[CaseReport], locale: Locale) -> String {
    let passed = cases.iter().filter(|case| case.verdict == CaseVerdict::Pass).count();
    let sum = say!(locale, key, passed = passed, all = cases.len());
    format!("  {} {sum}", mark(passed == cases.len()))
}

pub fn cases(cases: &[CaseReport], locale: Locale) -> Vec<String> {
    let line = |(verdict, line): (Option<CaseVerdict>, String)| match verdict {
        None => format!("    {}", paint(DIM, &line)),
        Some(CaseVerdict::Pass) => format!("  {} {line}", paint(GOOD, "✓")),
        Some(CaseVerdict::Skipped) => format!("  {}", paint(DIM, &format!("- {line}"))),
        Some(_) => format!("  {} {line}", paint(BAD, "✗")),
    };
    // Long answers give way to the other columns.
    let fits =
        |rows: &Vec<(_, String)>| rows.iter().all(|(_, row)| text::width(row) + INDENT <= COLUMNS);
    let mut layouts = (NARROWEST..=ANSWER_COLUMNS).rev().map(|room| layout(cases, room, locale));
    let rows = layouts.find(fits).unwrap_or_else(|| layout(cases, NARROWEST, locale));
    rows.into_iter().map(line).collect()
}

/// A case's verdict and its answer, in one line.
pub fn outcome(case: &CaseReport, locale: Locale) -> String {
    let verdict = verdict_word(case.verdict, locale);
    let [given, wanted] =
        [&case.actual, &case.expected].map(|figures| answer_word(figures.answer.as_ref(), locale));
    match case.verdict {
        right if right.has_right_answer() => {
            say!(locale, "replay.right", verdict = verdict, given = given)
        }
        CaseVerdict::WrongAnswer => {
            say!(locale, "replay.answered", verdict = verdict, given = given, wanted = wanted)
        }
        _ => say!(locale, "replay.unanswered", verdict = verdict, wanted = wanted),
    }
}

fn answer_word(answer: Option<&Answer>, locale: Locale) -> String {
    match answer {
        None | Some(Answer::None) => say!(locale, "table.none"),
        Some(Answer::Text(text)) if text.is_empty() => say!(locale, "table.empty"),
        Some(answer) => text::one_line(&answer.to_string().replace('\n', " / ")),
    }
}

/// A bar for each board, as long as its placements are many.
pub fn growth(growth: &[Growth], locale: Locale) -> Option<String> {
    const LONGEST_BAR: u64 = 50;
    let most = growth.iter().map(|row| row.placements).max()?.max(1);
    let cells = |row: &Growth| {
        let factor = row.factor.as_ref().map(|factor| format!("×{factor}")).unwrap_or_default();
        let bar = "■".repeat((row.placements * LONGEST_BAR / most) as usize);
        let count = format!("{:>1$}", row.placements, most.to_string().len());
        vec![row.label.clone(), count, factor, bar]
    };
    let rows = text::columns(&growth.iter().map(cells).collect::<Vec<_>>());
    Some(rows.iter().fold(say!(locale, "feedback.growth"), |all, row| format!("{all}\n    {row}")))
}

/// Each line, with the verdict of the case that it starts. What was wanted stands beside what
/// was given, except that a long answer goes on a line of its own.
fn layout(cases: &[CaseReport], room: usize, locale: Locale) -> Vec<(Option<CaseVerdict>, String)> {
    let mut rows = vec![(None, headings(cases, locale))];
    for case in cases {
        let (mut row, mut below) = (vec![case.label.clone()], None);
        for (given, wanted) in cells(case, locale) {
            let (given, wanted) =
                (text::clip(&given, room), wanted.map(|wanted| text::clip(&wanted, room)));
            let want = want(case, locale);
            let beside = wanted.as_ref().map(|wanted| format!("{given} ({want} {wanted})"));
            match beside {
                Some(beside) if text::width(&beside) <= room => row.push(beside),
                _ => {
                    row.push(given);
                    below = below.or(wanted.map(|wanted| vec![want, wanted]));
                }
            }
        }
        rows.push((Some(case.verdict), row));
        rows.extend(below.map(|row| (None, row)));
    }
    let (verdicts, rows): (Vec<_>, Vec<_>) = rows.into_iter().unzip();
    verdicts.into_iter().zip(text::columns(&rows)).collect()
}

pub fn headings(cases: &[CaseReport], locale: Locale) -> Vec<String> {
    let is_board = cases.first().is_some_and(|case| case.is_board);
    let mut keys = vec![if is_board { "table.board" } else { "table.input" }, "table.answer"];
    if cases.iter().any(|case| case.actual.placements.is_some()) {
        keys.extend(["table.placements", "table.removals"]);
    }
    keys.into_iter().map(|key| say!(locale, key)).collect()
}

/// The word before a figure that is not the learner's.
pub fn want(case: &CaseReport, locale: Locale) -> String {
    say!(locale, if case.verdict == CaseVerdict::Pass { "table.lesson" } else { "table.want" })
}

/// What was given in each column, and what was wanted if that is another thing.
pub fn cells(case: &CaseReport, locale: Locale) -> Vec<(String, Option<String>)> {
    let (expected, actual) = (&case.expected, &case.actual);
    let answer =
        |answer: &Option<Answer>| text::clip(&answer_word(answer.as_ref(), locale), ANSWER_COLUMNS);
    if case.hidden {
        let key = if case.verdict == CaseVerdict::Pass { "table.pass" } else { "table.failed" };
        return vec![(say!(locale, key), None)];
    }
    let is_compared = case.verdict.has_right_answer() || case.verdict == CaseVerdict::WrongAnswer;
    let mut cells = vec![match case.verdict {
        right if right.has_right_answer() => (answer(&actual.answer), None),
        CaseVerdict::WrongAnswer => (answer(&actual.answer), Some(answer(&expected.answer))),
        other => (verdict_word(other, locale), None),
    }];
    for (given, wanted) in
        [(actual.placements, expected.placements), (actual.removals, expected.removals)]
    {
        let Some(given) = given else { continue };
        let wanted = wanted.filter(|wanted| is_compared && *wanted != given);
        cells.push((given.to_string(), wanted.map(|count| count.to_string())));
    }
    // Counts that differ say by themselves that the steps do.
    let is_told = case.verdict == CaseVerdict::WrongSteps && expected.placements.is_some();
    if case.verdict.has_right_answer() && case.verdict != CaseVerdict::Pass && !is_told {
        cells.push((verdict_word(case.verdict, locale), None));
    }
    cells
}
