//! One case's row of a report.

use crate::judge::{JudgedCase, Judgement};
use crate::model::answer::Answer;
use crate::model::observation::Witness;
use crate::model::report::{CaseReport, CaseVerdict, Figures};
use crate::model::trace::Counts;
use crate::support::catalogue::{Locale, say};
use crate::support::text;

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
        && judgement.witness != Witness::Unfollowed;
    let calls = Some(judged.calls())
        .filter(|calls| counted && judgement.witness == Witness::Calls && *calls != judged.counts);
    CaseReport {
        input: case.input.clone(),
        label: exercise.label(case),
        is_board: exercise.is_board(case),
        verdict: judged.verdict,
        hidden: false,
        expected: outcome(Some(&case.answer), case.counts),
        actual: outcome(judged.seen.answer(), counted.then_some(judged.counts)),
        calls,
    }
}

fn bounded(answer: &Answer) -> Answer {
    match answer {
        Answer::List(items) if items.len() <= ANSWER_COLUMNS => answer.clone(),
        Answer::List(_) | Answer::Text(_) => {
            Answer::Text(text::clip(&text::visible(&answer.to_string()), ANSWER_COLUMNS))
        }
        _ => answer.clone(),
    }
}
