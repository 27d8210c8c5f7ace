//! Puts a judgement into words: from verdicts and deviations to a [`Report`].

mod case;
mod cause;
mod custom_run;
mod diff;
pub mod drawing;
mod ending;
mod evidence;
mod excerpt;
mod failure;
mod legal;
mod method;
mod names;
mod notes;
mod remarks;
mod step;
pub mod story;

pub use custom_run::{custom_run, trouble};
use evidence::evidence;
use names::Naming;
use notes::notes;
pub use remarks::remark;

use crate::course::Exercise;
use crate::diagnose::Diagnosed;
use crate::language::source::Source;
use crate::model::failure::Failure;
use crate::model::observation::{Effort, StepSource};
use crate::model::outline::Outline;
use crate::model::report::{
    FORMAT_VERSION, Note, NoteId, Observed, Problem, Report, Ungraded, Verdict,
};
use crate::support::catalogue::{Locale, say};
use crate::support::text;

/// The report on a file that was not run.
pub fn not_run(exercise: &Exercise, why: &Failure, source: &Source, locale: Locale) -> Report {
    let problems = failure::problems(exercise, why, source, locale);
    let ungraded =
        matches!(why, Failure::Refused(_) | Failure::NotInLanguage).then_some(Ungraded::Unreadable);
    Report { verdict: failure::verdict(why), problems, ungraded, ..blank(exercise, locale) }
}

/// A failing report with nothing in it.
fn blank(exercise: &Exercise, locale: Locale) -> Report {
    Report {
        format_version: FORMAT_VERSION,
        exercise: exercise.id.clone(),
        title: exercise.title.get(locale).to_owned(),
        max_score: exercise.points,
        ..Report::default()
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

pub fn report(diagnosed: &Diagnosed, source: &Source, outline: &Outline, locale: Locale) -> Report {
    let judgement = &diagnosed.judgement;
    let exercise = judgement.exercise;
    let cases = judgement.cases.iter().map(|judged| case::report(judgement, judged, locale));
    let scored =
        Report { score: judgement.score(), cases: cases.collect(), ..blank(exercise, locale) };
    if outline.is_starter && !judgement.passed() {
        // Nothing has been tried yet, so there is no bug to explain.
        let notes = vec![Note { id: NoteId::Untouched, message: say!(locale, "note.untouched") }];
        return Report { notes, ..scored };
    }
    let worded =
        diagnosed.causes.iter().filter_map(|found| cause::worded(exercise, found, source, locale));
    let (causes, excerpts) = worded.unzip();
    let evidence =
        diagnosed.featured().map(|judged| evidence(diagnosed, judged, excerpts, source, locale));
    let naming = Naming { diagnosed, evidence: evidence.as_ref(), source, locale };
    let mut report = Report {
        verdict: if judgement.passed() { Verdict::Pass } else { Verdict::Fail },
        diagnoses: naming.diagnoses(),
        hint: naming.hint(),
        question: naming.question(),
        notes: notes(diagnosed, source, outline, locale),
        evidence,
        causes,
        growth: case::growth(judgement),
        observed: match judgement.step_source {
            StepSource::Calls => Observed::Calls,
            StepSource::Probes => Observed::Automatic,
            _ if judgement.effort() >= Effort::Search => Observed::Automatic,
            _ => Observed::None,
        },
        ..scored
    };
    if let Some(breach) = judgement.breach {
        method::tell(&mut report, breach, exercise, source, locale);
    }
    report
}
