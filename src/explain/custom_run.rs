//! Words a run on an input that the learner chose. It says what happened, and guesses at no cause.

use super::{case, ending, excerpt};
use crate::course::{Case, StepMode};
use crate::judge::Judgement;
use crate::language::Language;
use crate::language::source::Source;
use crate::model::answer::Answer;
use crate::model::custom_run::{CustomRun, Printed};
use crate::model::observation::{Ending, Form, Observation, Stop};
use crate::observe::CustomObservation;
use crate::support::catalogue::{Locale, msg, say};
use crate::support::text;

pub fn custom_run(
    judgement: &Judgement,
    run: &CustomObservation,
    [output, errors]: [Printed; 2],
    source: &Source,
    locale: Locale,
) -> CustomRun {
    let exercise = judgement.exercise;
    let judged = exercise.index_of(&run.case).map(|at| &judgement.cases[at]);
    let judged = judged.filter(|judged| judged.seen.ending != Ending::Skipped);
    let lines = run.seen.crash().map(|crash| &crash.lines[..]).unwrap_or_default();
    let excerpts = lines.iter().filter_map(|line| excerpt::whole(source, *line)).collect();
    CustomRun {
        label: exercise.label(&run.case),
        output,
        errors,
        answer: answer(run, locale),
        trouble: trouble(judgement, &run.case, &run.seen, source.language, locale)
            .map(|said| (with_advice(said, judgement, run, locale), excerpts)),
        has_steps: exercise.mode != StepMode::Off,
        counts: run.counts,
        row: judged.map(|judged| case::report(judgement, judged, locale)),
    }
}

pub(super) fn answer(run: &CustomObservation, locale: Locale) -> Option<String> {
    match run.seen.answer()? {
        _ if !run.is_answer_read => None,
        Answer::None => Some(say!(locale, "table.none")),
        answer => Some(text::visible(&answer.to_string())),
    }
}

/// How a run ended, if that was with no answer.
pub fn trouble(
    judgement: &Judgement,
    case: &Case,
    seen: &Observation,
    language: &Language,
    locale: Locale,
) -> Option<String> {
    let exercise = judgement.exercise;
    let limits = exercise.limits_in(language.name);
    let mut message = match &seen.ending {
        Ending::Answered(_) | Ending::Skipped => return None,
        Ending::Left(0) if seen.form == Form::Program => msg!("run.silent"),
        Ending::Left(status) => ending::left(exercise, *status),
        Ending::Crashed(crash) => ending::crashed(crash),
        Ending::Stopped(Stop::Cpu | Stop::Wall) => {
            msg!("custom-run.time", limit = limits.cpu_seconds)
        }
        Ending::Stopped(Stop::Steps) => msg!("custom-run.steps", limit = limits.steps),
        Ending::Stopped(Stop::Memory) => msg!("run.memory", limit = limits.memory_mib),
        Ending::Stopped(Stop::Output) => msg!("run.output", limit = limits.output_mib),
        Ending::Stopped(Stop::Threads) => msg!("run.threads", limit = limits.threads),
    };
    message.args.push(("case", exercise.phrase(case, locale)));
    Some(locale.say(&message))
}

/// What a limit on the time or the steps means on an input of the learner's own.
pub(super) fn with_advice(
    trouble: String,
    judgement: &Judgement,
    run: &CustomObservation,
    locale: Locale,
) -> String {
    if !matches!(run.seen.ending, Ending::Stopped(Stop::Cpu | Stop::Wall | Stop::Steps)) {
        return trouble;
    }
    let size = |case: &Case| (case.input.trim().parse::<u64>().ok(), case.input_bytes());
    let is_large = judgement.cases.iter().all(|judged| size(judged.case) < size(&run.case));
    let key = if judgement.passed() && is_large {
        "custom-run.merely-slow"
    } else {
        "custom-run.smaller"
    };
    format!("{trouble} {}", say!(locale, key))
}
