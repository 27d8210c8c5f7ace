//! Puts a judgement into words: from verdicts and deviations to a [`Report`].

mod case;
mod cause;
mod diff;
mod ending;
mod excerpt;
mod failure;
mod legal;
mod notes;
mod step;
pub mod story;

use notes::notes;

use crate::course::Exercise;
use crate::judge::{JudgedCase, Judgement, Match};
use crate::language::source::Source;
use crate::model::answer::Returns;
use crate::model::failure::Failure;
use crate::model::observation::Witness;
use crate::model::outline::Outline;
use crate::model::report::{
    Diagnosis, Evidence, FORMAT_VERSION, Note, NoteId, Observed, Problem, Protections, Report,
    Ungraded, Verdict,
};
use crate::support::catalogue::{Locale, Text, fill, say};
use crate::support::text;

/// The report on a file that was not run.
pub fn not_run(exercise: &Exercise, why: &Failure, source: &Source, locale: Locale) -> Report {
    let problems = failure::problems(exercise, why, source, locale);
    let ungraded = matches!(why, Failure::Refused(_)).then_some(Ungraded::Unreadable);
    Report { verdict: failure::verdict(why), problems, ungraded, ..blank(exercise, locale) }
}

/// A failing report with nothing in it.
fn blank(exercise: &Exercise, locale: Locale) -> Report {
    Report {
        format_version: FORMAT_VERSION,
        exercise: exercise.id.clone(),
        title: exercise.title.get(locale).to_owned(),
        file: String::new(),
        verdict: Verdict::Fail,
        score: 0,
        max_score: exercise.points,
        ungraded: None,
        diagnoses: Vec::new(),
        causes: Vec::new(),
        cases: Vec::new(),
        problems: Vec::new(),
        evidence: None,
        hint: None,
        notes: Vec::new(),
        protections: Protections::default(),
        observed: Observed::None,
        replay: None,
        growth: Vec::new(),
        cells: Vec::new(),
    }
}

/// The report on an exercise that has no one file to grade.
pub fn ungraded(
    exercise: &Exercise,
    why: Ungraded,
    file: &str,
    message: &str,
    locale: Locale,
) -> Report {
    let problems = vec![Problem { message: text::one_line(message), ..Problem::default() }];
    Report { problems, ungraded: Some(why), file: file.into(), ..blank(exercise, locale) }
}

pub fn report(judgement: &Judgement, source: &Source, outline: &Outline, locale: Locale) -> Report {
    let exercise = judgement.exercise;
    if outline.is_starter && !judgement.passed() {
        // Nothing has been tried yet, so there is no bug to explain.
        let notes = vec![Note { id: NoteId::Untouched, message: say!(locale, "note.untouched") }];
        let cases = judgement.cases.iter().map(|judged| case::report(judgement, judged, locale));
        return Report {
            score: judgement.score(),
            notes,
            cases: cases.collect(),
            ..blank(exercise, locale)
        };
    }
    let featured = judgement.featured();
    let worded = judgement
        .shown_causes()
        .into_iter()
        .filter_map(|found| cause::worded(exercise, found, source, locale));
    let (causes, mut excerpts): (Vec<_>, Vec<_>) = worded.unzip();
    excerpts.sort_by_key(|excerpt| excerpt.line);
    let evidence = featured.map(|judged| evidence(judgement, judged, source, locale));
    let evidence = evidence.map(|evidence| match causes.first() {
        Some(first) => Evidence { line: Some(first.line), excerpts, ..evidence },
        None => evidence,
    });
    let word = |text: &Text, found: Option<&Match>| {
        fill(text.get(locale), &placeholders(judgement, found, source))
    };
    let diagnose = |(index, found): (usize, &Match)| {
        let summary = word(&found.pattern.message, Some(found));
        let own =
            judgement.crashed(found).map(|judged| ending::evidence(judgement, judged, locale).0);
        let shown = own.as_ref().or(evidence.as_ref().filter(|_| index == 0));
        Diagnosis {
            id: found.signature.id.clone(),
            title: found.signature.title.get(locale).to_owned(),
            message: shown.map_or(summary.clone(), |shown| format!("{summary} {}", shown.message)),
            line: evidence.as_ref().filter(|_| index == 0).or(shown).and_then(|shown| shown.line),
            summary,
        }
    };
    let first = judgement.diagnoses.first();
    // The exercise's own hint is about the search, and says nothing to a crash or a time-out.
    let about_search = evidence.as_ref().is_none_or(|shown| shown.step.is_some())
        || featured.is_some_and(|c| c.search.finished);
    // Nor does it help where the search was not seen, or the fault lies outside it.
    let is_elsewhere = judgement.witness == Witness::Unfollowed || judgement.oddity.is_some();
    let hint = first
        .map(|found| found.pattern.hint.as_ref().unwrap_or(&found.signature.hint))
        .or(exercise.hint.as_ref().filter(|_| about_search && !is_elsewhere));
    Report {
        verdict: if judgement.passed() { Verdict::Pass } else { Verdict::Fail },
        score: judgement.score(),
        diagnoses: judgement.diagnoses.iter().enumerate().map(diagnose).collect(),
        cases: judgement
            .cases
            .iter()
            .map(|judged| case::report(judgement, judged, locale))
            .collect(),
        hint: hint.filter(|_| !judgement.passed()).map(|hint| word(hint, first)),
        notes: notes(judgement, featured, source, outline, locale),
        evidence,
        causes,
        growth: case::growth(judgement),
        observed: match judgement.witness {
            Witness::Calls => Observed::Calls,
            Witness::Probes | Witness::Shape => Observed::Automatic,
            Witness::Unfollowed | Witness::Idle | Witness::Nothing => Observed::None,
        },
        ..blank(exercise, locale)
    }
}

fn evidence(
    judgement: &Judgement,
    judged: &JudgedCase,
    source: &Source,
    locale: Locale,
) -> Evidence {
    let (ending, mut lines) = ending::evidence(judgement, judged, locale);
    let about_crash =
        judgement.diagnoses.first().is_some_and(|found| found.pattern.when.crash.is_some());
    // An answer that was known without a search has no wrong step to show.
    let known = judged.seen.steps.is_empty() && judged.answer_is_right();
    let searched = !known && judgement.has_steps();
    let mut evidence = match step::evidence(judgement, judged, locale).filter(|_| searched) {
        None => ending,
        Some(step) if about_crash => Evidence {
            message: format!("{} {}", ending.message, step.message),
            line: ending.line.or(step.line),
            ..step
        },
        Some(mut step) => {
            lines.splice(0..0, step.line);
            if judged.seen.answer().is_none() {
                step.message = format!("{} {}", step.message, ending.message);
            }
            Evidence { answer_diff: ending.answer_diff, ..step }
        }
    };
    lines.dedup();
    evidence.input.clone_from(&judged.case.input);
    evidence.shown_input = case::shown_input(judgement.exercise, judged.case, locale);
    evidence.line = evidence.line.filter(|line| source.line(*line).is_some());
    evidence.excerpts = lines.iter().filter_map(|line| excerpt::whole(source, *line)).collect();
    if judgement.exercise.returns != Returns::Text || judged.seen.answer().is_none() {
        evidence.printed = ending::printed(judged);
    }
    evidence
}

/// What a course's messages and hints may mention.
fn placeholders(
    judgement: &Judgement,
    found: Option<&Match>,
    source: &Source,
) -> Vec<(&'static str, String)> {
    let call = |name| source.language.grader_call(name, &judgement.exercise.piece_names());
    let marks = found.map(|found| found.stale_lines(judgement.exercise)).unwrap_or_default();
    let marks: Vec<_> = marks.iter().map(|line| format!("`{}`", line.formula())).collect();
    let crashed = found.and_then(|found| judgement.crashed(found)?.seen.crash()?.bounds);
    let [index, length] = crashed.map_or(["?"; 2].map(String::from), |(index, length)| {
        [index, length].map(|number| number.to_string())
    });
    vec![
        ("place", call("place")),
        ("remove", call("remove")),
        ("marks", marks.join(", ")),
        ("index", index),
        ("length", length),
    ]
}
