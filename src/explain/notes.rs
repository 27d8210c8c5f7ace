//! Remarks on a submission that are not diagnoses.

use super::ending;
use super::featured::failures;
use crate::course::{Finds, StepMode};
use crate::judge::{JudgedCase, Judgement, Reason};
use crate::language::problem;
use crate::language::source::Source;
use crate::model::answer::{Answer, Returns};
use crate::model::observation::Form;
use crate::model::report::{CaseVerdict, Note};
use crate::support::catalogue::{Locale, fill, say};

pub fn notes(
    judgement: &Judgement,
    featured: Option<&JudgedCase>,
    source: &Source,
    locale: Locale,
) -> Vec<Note> {
    let exercise = judgement.exercise;
    let mut notes = Vec::new();
    let mut note = |id: &str, message| notes.push(Note { id: id.to_owned(), message });
    let mut visible = judgement.cases.iter().filter(|judged| !judged.case.hidden);
    if judgement.passed() {
        if let Some((praise, headline)) = exercise.praise.as_ref().zip(judgement.cases.first()) {
            let counts = [
                ("placements", headline.counts.placements),
                ("removals", headline.counts.removals),
            ];
            note(
                "praise",
                fill(praise.get(locale), &counts.map(|(name, count)| (name, count.to_string()))),
            );
        }
        if let Some(judged) =
            visible.find(|c| c.case.counts.is_some_and(|counts| counts != c.calls()))
        {
            let (calls, label) = (judged.calls(), exercise.phrase(judged.case, locale));
            note(
                "counts-differ",
                say!(
                    locale,
                    "note.counts-differ",
                    case = label,
                    placements = calls.placements,
                    removals = calls.removals
                ),
            );
        }
        return notes;
    }

    let same_words = |starter: &str| starter.split_whitespace().eq(source.text.split_whitespace());
    if exercise.starter(source.language).is_some_and(same_words) {
        note("untouched", say!(locale, "note.untouched"));
    }
    if let Some((id, key)) = likely_cause(judgement, featured, source) {
        note(id, say!(locale, key));
    }
    if featured.is_some_and(|judged| keeps_its_answer(judged, exercise.returns)) {
        note("not-returned", say!(locale, "note.not-returned"));
    }
    let misread = |c: &JudgedCase| {
        c.seen.form == Form::Program && matches!(c.seen.answer(), Some(Answer::Text(_)))
    };
    let as_program =
        featured.is_some_and(|c| c.seen.form == Form::Program) && judgement.score() == 0;
    if exercise.returns != Returns::Text && (as_program || visible.any(misread)) {
        note(
            "ran-as-program",
            say!(
                locale,
                "note.ran-as-program",
                signature = problem::signature(source.language, exercise.returns)
            ),
        );
    }
    let unanswered = |c: &&JudgedCase| c.seen.answer().is_none();
    let unexplained = failures(judgement)
        .into_iter()
        .find(unanswered)
        .filter(|_| !featured.is_some_and(|c| unanswered(&c)));
    if let Some(judged) = unexplained {
        note("no-answer", ending::evidence(exercise, judged, locale).0.message);
    }
    if featured.is_none() {
        note("hidden-case", say!(locale, "note.hidden-case"));
    }
    notes
}

/// Whether a function returned nothing, though it printed the answer or a number is due.
fn keeps_its_answer(judged: &JudgedCase, returns: Returns) -> bool {
    let printed = || Answer::from_output(&judged.seen.printed, returns) == judged.case.answer;
    judged.seen.form == Form::Function
        && judged.seen.answer() == Some(&Answer::None)
        && !judged.answer_is_right()
        && !judged.seen.steps.is_empty()
        && (returns == Returns::Number || printed())
}

/// A slip outside the search that would account for its steps: the note's id and its message.
fn likely_cause(
    judgement: &Judgement,
    featured: Option<&JudgedCase>,
    source: &Source,
) -> Option<(&'static str, &'static str)> {
    if judgement.exercise.mode == StepMode::Off {
        return None;
    }
    if !judgement.has_steps() && judgement.cases.iter().all(|c| c.search.finished) {
        return if has_code(source, &["modgrader{", "classgrader:", "classgrader("]) {
            Some(("own-grader", "note.own-grader"))
        } else {
            has_code(source, &["grader::place(", "grader.place("])
                .then_some(("never-reached", "note.never-reached"))
        };
    }
    let shown = featured?;
    let wrong = shown.deviation.as_ref()?;
    let made: Vec<_> = shown.seen.moves().collect();
    let (before, after) = made.split_at_checked(wrong.step)?;
    if before.len() > 2 && wrong.reason == Reason::Repeated && after.starts_with(before) {
        return Some(("searched-twice", "note.searched-twice"));
    }
    let ended_early = judgement.exercise.finds == Finds::All && wrong.reason == Reason::Missed;
    if ended_early && failures(judgement).into_iter().all(stops_at_first) {
        return Some(("stops-at-first", "note.stops-at-first"));
    }
    let right_for = |c: &JudgedCase| !c.case.hidden && c.verdict == CaseVerdict::Pass;
    let fixed = made.len() > 2
        && judgement.cases.iter().any(|c| right_for(c) && c.seen.moves().eq(shown.seen.moves()));
    fixed.then_some(("same-steps", "note.same-steps"))
}

/// Whether the search is right up to its first solution, and places nothing after that.
fn stops_at_first(judged: &JudgedCase) -> bool {
    let (search, last_row) = (&judged.search, judged.case.size - 1);
    let solved = search.placements.iter().position(|placed| placed.square.row == last_row);
    search.finished
        && solved.is_some_and(|index| index + 1 == search.placements.len())
        && judged.deviation.as_ref().is_none_or(|wrong| !search.goes_on_from(wrong.step))
}

/// Whether a line that is not a comment holds one of `pieces`, once its spaces are taken out.
fn has_code(source: &Source, pieces: &[&str]) -> bool {
    source.text.lines().any(|line| {
        let code: String = line.split_whitespace().collect();
        !code.starts_with(['/', '#']) && pieces.iter().any(|piece| code.contains(piece))
    })
}
