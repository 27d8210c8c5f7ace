//! Remarks on a submission that are not diagnoses.

use super::{ending, failure};
use crate::course::{Finds, StepMode};
use crate::diagnose::{Diagnosed, focus};
use crate::judge::{JudgedCase, Judgement, Reason};
use crate::language::source::Source;
use crate::model::answer::{Answer, Returns};
use crate::model::observation::{Effort, Form, Oddity, StepSource};
use crate::model::outline::Outline;
use crate::model::report::{CaseVerdict, Evidence, Note, NoteId};
use crate::support::catalogue::{Locale, Msg, fill, msg, say};
use crate::support::text;

const VALUE_COLUMNS: usize = 40;
/// Fewer steps than this are a piece that is placed twice, and no search that is run twice.
const SHORTEST_SEARCH: usize = 3;

pub fn notes(
    diagnosed: &Diagnosed,
    source: &Source,
    outline: &Outline,
    locale: Locale,
) -> Vec<Note> {
    let (judgement, featured) = (&diagnosed.judgement, diagnosed.featured());
    if judgement.passed() {
        return on_a_pass(judgement, locale);
    }
    let remarks = [
        oddity(diagnosed, source, outline, locale),
        focus::failures(judgement)
            .into_iter()
            .find_map(|judged| judged.seen.crash()?.advice.as_ref())
            .map(|advice| (NoteId::Advice, failure::advice(advice, judgement.exercise, source))),
        share_kept(judgement),
        unseen(judgement, source, outline),
        unsearched(judgement, locale),
        featured.and_then(|shown| slip(judgement, shown)),
        featured.and_then(|shown| answer_form(judgement, shown, source, locale)),
        fails_out_of_sight(judgement).then(|| (NoteId::HiddenCase, msg!("note.hidden-case"))),
    ];
    let worded = |(id, message): (NoteId, Msg)| Note { id, message: locale.say(&message) };
    let mut notes: Vec<Note> = remarks.into_iter().flatten().map(worded).collect();

    let is_unanswered = |judged: &JudgedCase| judged.seen.answer().is_none();
    let unanswered = focus::failures(judgement).into_iter().find(|judged| is_unanswered(judged));
    if let Some(judged) = unanswered
        && !featured.is_some_and(is_unanswered)
    {
        let Evidence { mut message, line, .. } =
            ending::evidence(judgement, judged, source.language, locale).0;
        if let (Some(line), Some(_)) = (line, judged.seen.crash()) {
            message = format!("{message} ({})", source.cite(line, locale));
        }
        notes.push(Note { id: NoteId::NoAnswer, message });
    }
    notes
}

/// Whether nothing but a hidden case is known to be wrong.
fn fails_out_of_sight(judgement: &Judgement) -> bool {
    let mut wrong = judgement.cases.iter().filter(|judged| !judged.answer_is_right()).peekable();
    let only_hidden = wrong.peek().is_some() && wrong.all(|judged| judged.case.hidden);
    let fails = |judged: &JudgedCase| judged.verdict != CaseVerdict::Pass;
    (focus::failures(judgement).is_empty() && judgement.cases.iter().any(fails))
        || (only_hidden && judgement.step_source == StepSource::Unfollowed)
}

fn on_a_pass(judgement: &Judgement, locale: Locale) -> Vec<Note> {
    let exercise = judgement.exercise;
    let mut notes = Vec::new();
    if judgement.oddity == Some(Oddity::Uncut) {
        notes.push(Note { id: NoteId::Uncut, message: say!(locale, "note.uncut") });
    } else if judgement.step_source == StepSource::Unfollowed {
        notes.push(Note { id: NoteId::Recognised, message: say!(locale, "note.recognised") });
    } else if let Some((praise, headline)) = exercise.praise.as_ref().zip(judgement.cases.first()) {
        let counts = [
            ("placements", headline.counts.placements.to_string()),
            ("removals", headline.counts.removals.to_string()),
        ];
        notes.push(Note { id: NoteId::Praise, message: fill(praise.get(locale), &counts) });
    }
    let mut visible = judgement.cases.iter().filter(|judged| !judged.case.hidden);
    let differs = visible.find(|c| c.case.counts.is_some_and(|counts| counts != c.calls()));
    let reports_rows =
        judgement.step_source == StepSource::Calls && judgement.mode != StepMode::Legal;
    if reports_rows && let Some(judged) = differs {
        let (calls, case) = (judged.calls(), exercise.phrase(judged.case, locale));
        let message = say!(
            locale,
            "note.counts-differ",
            case = case,
            placements = calls.placements,
            removals = calls.removals
        );
        notes.push(Note { id: NoteId::CountsDiffer, message });
    }
    notes
}

fn oddity(
    diagnosed: &Diagnosed,
    source: &Source,
    outline: &Outline,
    locale: Locale,
) -> Option<(NoteId, Msg)> {
    let Diagnosed { judgement, causes, .. } = diagnosed;
    let signature = failure::signature(judgement.exercise, source);
    Some(match judgement.oddity? {
        Oddity::FixedInput => (NoteId::SameSteps, msg!("note.same-steps", signature = signature)),
        // The note asks questions that a cause has answered.
        Oddity::NeverDeeper(_) if !causes.is_empty() => return None,
        Oddity::NeverDeeper(line) => {
            (NoteId::NeverReached, msg!("note.never-deeper", place = source.cite(line, locale)))
        }
        Oddity::Dummy(_) if judgement.step_source == StepSource::Idle => return None,
        Oddity::Dummy(_) => {
            (NoteId::DummySearch, msg!("note.dummy", percent = judgement.exercise.answer_percent))
        }
        Oddity::Uncut => return None,
        Oddity::GraderFault => (NoteId::GraderFault, msg!("note.grader-fault")),
        Oddity::Unset => (NoteId::Unset, msg!("note.unset")),
        Oddity::PrintsSolutions => (NoteId::NotCounted, msg!("note.prints-solutions")),
        Oddity::ReturnsSolutions => {
            let entry = outline.entries.first()?;
            let message = match (source.language.counting)(entry) {
                Some(line) if entry.is_guessed => {
                    msg!("note.count-solutions", name = entry.name, line = line)
                }
                _ => msg!("note.returns-solutions", name = entry.name),
            };
            (NoteId::NotCounted, message)
        }
    })
}

/// Why there are no steps, where there are none.
fn unseen(judgement: &Judgement, source: &Source, outline: &Outline) -> Option<(NoteId, Msg)> {
    let is_explained = matches!(
        judgement.oddity,
        Some(Oddity::FixedInput | Oddity::NeverDeeper(_) | Oddity::Unset)
    );
    if judgement.mode == StepMode::Off || judgement.has_steps() || is_explained {
        return None;
    }
    let all_finish = judgement.cases.iter().all(|judged| judged.search.finished);
    let right = judgement.cases.iter().filter(|judged| judged.answer_is_right()).count();
    if judgement.step_source == StepSource::Idle && right * 2 > judgement.cases.len() {
        return Some((NoteId::Idle, msg!("note.idle")));
    }
    if all_finish && outline.own_grader {
        return Some((NoteId::OwnGrader, msg!("note.own-grader")));
    }
    if all_finish && outline.calls_grader && judgement.effort() != Effort::Search {
        return Some((NoteId::NeverReached, msg!("note.never-reached")));
    }
    // Where the exercise observes, calls would earn nothing.
    let would_help = right == judgement.cases.len()
        && judgement.mode == StepMode::Legal
        && !judgement.exercise.observe;
    would_help.then(|| {
        let language = source.language;
        let [place, remove] = ["place", "remove"]
            .map(|name| (language.grader_call)(name, &judgement.exercise.piece_names()));
        let import = language.grader_import.map(|line| format!("\n    {line}")).unwrap_or_default();
        let place = text::pad(&place, text::width(&remove));
        (NoteId::NoCalls, msg!("note.no-calls", import = import, place = place, remove = remove))
    })
}

/// Why a file with no right answer to show has the search's points.
fn share_kept(judgement: &Judgement) -> Option<(NoteId, Msg)> {
    let (shares, cases) = (judgement.search_shares(), &judgement.cases);
    let earned = shares.iter().filter(|earns| **earns).count();
    if cases.iter().any(|judged| judged.seen.searches_given_n) {
        return Some((NoteId::GivenN, msg!("note.given-n", earned = earned, all = cases.len())));
    }
    let is_silent = cases.iter().all(|judged| judged.seen.is_silent());
    (is_silent && earned == cases.len()).then(|| (NoteId::NoAnswer, msg!("note.only-silent")))
}

/// Right answers for which the cut found no search.
fn unsearched(judgement: &Judgement, locale: Locale) -> Option<(NoteId, Msg)> {
    let Judgement { exercise, cases, step_source, oddity, .. } = judgement;
    let right = cases.iter().filter(|judged| judged.answer_is_right()).count();
    if oddity.is_some() || right * 2 <= cases.len() {
        return None;
    }
    let skipped = cases.iter().find(|judged| judged.seen.effort == Effort::NoSearch);
    match (judgement.effort(), step_source) {
        (Effort::Search, _) => {
            let case = exercise.phrase(skipped?.case, locale);
            Some((NoteId::NeverReached, msg!("note.skips-case", case = case)))
        }
        (Effort::NoSearch, StepSource::Calls) => {
            Some((NoteId::StrayCalls, msg!("note.stray-calls", percent = exercise.answer_percent)))
        }
        (Effort::NoSearch | Effort::Untested, StepSource::Unfollowed)
        | (Effort::NoSearch, StepSource::Probes) => {
            Some((NoteId::Unfollowed, msg!("note.unfollowed", percent = exercise.answer_percent)))
        }
        _ => None,
    }
}

/// What is wrong with how the answer is given, as against what it is.
fn answer_form(
    judgement: &Judgement,
    shown: &JudgedCase,
    source: &Source,
    locale: Locale,
) -> Option<(NoteId, Msg)> {
    let (returns, failures) = (judgement.exercise.returns, focus::failures(judgement));
    let is_explained = matches!(
        judgement.oddity,
        Some(Oddity::FixedInput | Oddity::PrintsSolutions | Oddity::ReturnsSolutions)
    );
    if returns == Returns::Text || is_explained {
        return None;
    }
    let signature = failure::signature(judgement.exercise, source);
    let is_empty_for_none = |judged: &&JudgedCase| {
        judged.case.answer == Answer::None
            && judged.seen.answer() == Some(&Answer::List(Vec::new()))
            && !judged.answer_is_right()
    };
    if failures.iter().any(is_empty_for_none) {
        return Some((NoteId::OtherKind, msg!("note.empty-is-not-none", signature = signature)));
    }
    if keeps_its_answer(shown, returns) {
        return Some((NoteId::NotReturned, msg!("note.not-returned")));
    }
    let other_kind = failures.into_iter().filter_map(|judged| {
        Some((judged, judged.seen.answer().filter(|answer| !answer.is_of(returns))?))
    });
    // An empty list shows less than a full one.
    let (judged, answer) =
        other_kind.min_by_key(|(_, answer)| answer.to_string().len() <= "[]".len())?;
    let case = judgement.exercise.phrase(judged.case, locale);
    match shown.seen.form {
        Form::Function => {
            let key = match returns {
                Returns::Number => "note.not-a-number",
                Returns::List => "note.not-a-list",
                _ => "note.not-a-value",
            };
            let value = text::clip(&text::one_line(&answer.to_string()), VALUE_COLUMNS);
            Some((NoteId::OtherKind, msg!(key, case = case, value = value)))
        }
        Form::Program => Some((
            NoteId::RanAsProgram,
            msg!("note.ran-as-program", signature = signature, case = case),
        )),
        Form::Unstarted => None,
    }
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

/// A slip outside the search that would account for its steps.
fn slip(judgement: &Judgement, shown: &JudgedCase) -> Option<(NoteId, Msg)> {
    if !judgement.has_steps() || judgement.mode == StepMode::Legal {
        return None;
    }
    let wrong = shown.deviation.as_ref()?;
    let placements = Vec::from_iter(shown.seen.placements());
    let (before, after) = placements.split_at(shown.search.placements_before(wrong.step));
    if wrong.reason == Reason::Repeated
        && wrong.step >= SHORTEST_SEARCH
        && after.starts_with(before)
    {
        return Some((NoteId::SearchedTwice, msg!("note.searched-twice")));
    }
    let ended_early = judgement.exercise.finds == Finds::All && wrong.reason == Reason::Missed;
    (ended_early && focus::failures(judgement).into_iter().all(stops_at_first))
        .then(|| (NoteId::StopsAtFirst, msg!("note.stops-at-first")))
}

/// Whether the search is right up to its first solution, and places nothing after that.
fn stops_at_first(judged: &JudgedCase) -> bool {
    let (search, last_row) = (&judged.search, judged.case.size - 1);
    let solved = search.placements.iter().position(|placed| placed.square.row == last_row);
    search.finished
        && solved.is_some_and(|index| index + 1 == search.placements.len())
        && judged.deviation.as_ref().is_none_or(|wrong| !search.goes_on_from(wrong.step))
}
