//! One case's row of a report.

use serde_json::Value;

use crate::course::{Case, Exercise, StepMode};
use crate::judge::{JudgedCase, Judgement};
use crate::model::answer::Answer;
use crate::model::observation::{Oddity, StepSource};
use crate::model::report::{CaseReport, CaseVerdict, Figures, Growth};
use crate::model::steps::Counts;
use crate::support::catalogue::{Locale, say};
use crate::support::text;

const INPUT_COLUMNS: usize = 74;
const INPUT_LINES: usize = 12;
const ANSWER_COLUMNS: usize = 2000;

pub fn report(judgement: &Judgement, judged: &JudgedCase, locale: Locale) -> CaseReport {
    let (exercise, case) = (judgement.exercise, judged.case);
    if case.hidden {
        let passed = judged.verdict == CaseVerdict::Pass;
        return CaseReport {
            input: String::new(),
            label: say!(locale, "table.hidden"),
            is_board: false,
            verdict: if passed { CaseVerdict::Pass } else { CaseVerdict::WrongAnswer },
            hidden: true,
            expected: Figures::default(),
            actual: Figures::default(),
            calls: None,
        };
    }
    let outcome = |answer: Option<&Answer>, counts: Option<Counts>| Figures {
        answer: answer.map(bounded),
        placements: counts.map(|counts| counts.placements),
        removals: counts.map(|counts| counts.removals),
    };
    let counted = case.counts.is_some()
        && judged.verdict != CaseVerdict::Skipped
        && !judged.seen.ending.came_by_chance()
        && !judged.seen.cut_short
        // The search of a file whose n is fixed is not looked for.
        && (judgement.step_source == StepSource::Calls || judgement.oddity != Some(Oddity::FixedInput))
        && judgement.step_source != StepSource::Unfollowed;
    let shows_calls =
        counted && judgement.step_source == StepSource::Calls && judged.calls() != judged.counts;
    // A legal search need not have the solution's counts.
    let expected = if judgement.mode == StepMode::Legal { None } else { case.counts };
    CaseReport {
        input: case.input.clone(),
        label: exercise.label(case),
        is_board: exercise.is_board(case),
        verdict: judged.verdict,
        hidden: false,
        expected: outcome(Some(&case.answer), expected),
        actual: outcome(judged.seen.answer(), counted.then_some(judged.counts)),
        calls: shows_calls.then(|| judged.calls()),
    }
}

pub fn growth(judgement: &Judgement) -> Vec<Growth> {
    if !judgement.exercise.growth || !judgement.passed() || !judgement.has_steps() {
        return Vec::new();
    }
    let mut cases = Vec::from_iter(judgement.cases.iter().filter(|judged| !judged.case.hidden));
    cases.sort_by_key(|judged| judged.case.size);
    let mut before = 0;
    let row = |judged: &JudgedCase| {
        let placements = judged.counts.placements;
        let factor = (before > 0).then(|| format!("{:.1}", placements as f64 / before as f64));
        before = placements;
        Growth { label: judgement.exercise.label(judged.case), placements, factor }
    };
    cases.into_iter().map(row).collect()
}

pub fn shown_input(exercise: &Exercise, case: &Case, locale: Locale) -> Vec<String> {
    if exercise.is_board(case) || exercise.label(case) == case.input.trim() {
        return Vec::new();
    }
    let whole = text::revealed(case.input.trim_end());
    let options =
        textwrap::Options::new(INPUT_COLUMNS).word_splitter(textwrap::WordSplitter::NoHyphenation);
    let mut lines: Vec<String> =
        textwrap::wrap(&whole, options).into_iter().map(Into::into).collect();
    if lines.len() > INPUT_LINES {
        lines.truncate(INPUT_LINES);
        lines.push(match &case.file {
            Some(file) => say!(locale, "feedback.input-in", file = text::one_line(&file.name)),
            None => say!(locale, "feedback.input-cut"),
        });
    }
    lines
}

fn bounded(answer: &Answer) -> Answer {
    match answer {
        Answer::List(items) if items.len() <= ANSWER_COLUMNS => answer.clone(),
        Answer::Value(Value::String(text)) => bounded(&Answer::Text(text.clone())),
        Answer::Value(_) if answer.to_string().len() <= ANSWER_COLUMNS => answer.clone(),
        Answer::List(_) | Answer::Text(_) | Answer::Value(_) => {
            Answer::Text(text::clip(&text::revealed(&answer.to_string()), ANSWER_COLUMNS))
        }
        _ => answer.clone(),
    }
}
