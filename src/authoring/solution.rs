//! Runs an exercise's solution, and checks that what it does is fit to be expected of others.

use super::misread::misread;
use super::named_samples;
use crate::course::{Exercise, StepMode};
use crate::explain;
use crate::grading::{Depth, Grader, Observed};
use crate::judge::{JudgedCase, Judgement, judge};
use crate::language::Language;
use crate::language::source::Source;
use crate::model::answer::{Answer, Returns};
use crate::model::observation::{Ending, StepSource};
use crate::support::catalogue::{Locale, Msg, msg};
use crate::support::error::{Error, Result};
use crate::support::text;

const CODE_COLUMNS: usize = 70;

pub struct Solved {
    pub source: Source,
    pub observed: Observed,
    /// Which of a piece's two numbers are letters.
    pub letters: [bool; 2],
}

/// What is wrong with a solution, and on which line.
type Fault = (Option<u32>, Msg);

impl Solved {
    pub fn run(
        grader: &Grader,
        exercise: &Exercise,
        language: Option<&'static Language>,
    ) -> Result<Self> {
        let mut solutions = named_samples(grader.course, exercise, "solution")?.into_iter();
        let source = solutions.find(|source| language.is_none_or(|only| only == source.language));
        let Some(source) = source else {
            let place = grader.course.origin.path(&exercise.id).display().to_string();
            return Err(Error::Spec { place, problem: msg!("verify.no-solution") });
        };
        let mut exercise = exercise.clone();
        exercise.letters = letters(grader, &exercise, &source)?;
        let observed = observed(grader, &exercise, &source)?;
        match fault(&exercise, &observed, source.language, grader.locale) {
            Some(fault) => Err(refusal(grader, &source, fault)),
            None => Ok(Self { source, observed, letters: exercise.letters }),
        }
    }
}

/// The rules are given letters as letters, so these have to be known before they are asked.
fn letters(grader: &Grader, exercise: &Exercise, source: &Source) -> Result<[bool; 2]> {
    if exercise.mode != StepMode::Legal {
        return Ok(exercise.letters);
    }
    let mut unruled = exercise.without_hidden_cases();
    unruled.script = None;
    let seen = observed(grader, &unruled, source)?.seen.cases;
    Ok([0, 1].map(|at| exercise.letters[at] || seen.iter().any(|seen| seen.letters[at])))
}

fn observed(grader: &Grader, exercise: &Exercise, source: &Source) -> Result<Observed> {
    grader.run(exercise, source, Depth::Mark)?.map_err(|failure| {
        let report = explain::not_run(exercise, &failure, source, grader.locale);
        let problem = msg!("verify.not-run", reason = report.headline().unwrap_or_default());
        refusal(grader, source, (report.place().map(|(_, line)| line), problem))
    })
}

fn refusal(grader: &Grader, source: &Source, (line, problem): Fault) -> Error {
    let file = grader.course.origin.path(&source.name).display().to_string();
    let Some((line, code)) = line.and_then(|line| Some((line, source.line(line)?))) else {
        return Error::Spec { place: file, problem };
    };
    let (said, code) = (grader.locale.say(&problem), text::clip(code.trim(), CODE_COLUMNS));
    let problem = msg!("verify.at-line", problem = said, line = line, code = code);
    Error::Spec { place: format!("{file}:{line}"), problem }
}

fn fault(
    exercise: &Exercise,
    observed: &Observed,
    language: &Language,
    locale: Locale,
) -> Option<Fault> {
    let judgement = judge(exercise, &observed.seen);
    let ran = || judgement.cases.iter().filter(|judged| judged.seen.ending != Ending::Skipped);
    if let Some(fault) = ran().find_map(|judged| trouble(&judgement, judged, language, locale)) {
        return Some(fault);
    }
    let needs_calls = exercise.observe || exercise.mode == StepMode::Legal;
    let lacks_calls = needs_calls && observed.seen.step_source != StepSource::Calls;
    let problem = misread(exercise, observed)
        .or_else(|| judgement.cases.iter().find_map(|judged| unfit(exercise, judged, locale)))
        .or(lacks_calls.then(|| msg!("verify.no-calls")))?;
    Some((None, problem))
}

/// A crash, a limit or an exit.
fn trouble(
    judgement: &Judgement,
    JudgedCase { case, seen, .. }: &JudgedCase,
    language: &Language,
    locale: Locale,
) -> Option<Fault> {
    let reason = explain::trouble(judgement, case, seen, language, locale)?;
    let line = seen.crash().and_then(|crash| crash.lines.last().copied());
    Some((line, msg!("verify.trouble", reason = reason)))
}

fn unfit(exercise: &Exercise, judged: &JudgedCase, locale: Locale) -> Option<Msg> {
    let input = exercise.label(judged.case);
    let is_of_kind = |answer: &Answer| {
        answer.is_of(exercise.returns)
            && (*answer != Answer::None
                || matches!(exercise.returns, Returns::List | Returns::Value))
    };
    if !judged.seen.answer().is_some_and(is_of_kind) {
        let given = judged.seen.answer().unwrap_or(&Answer::None).to_string();
        let (given, returns) = (text::clip(&given, CODE_COLUMNS), exercise.returns.name());
        return Some(msg!("verify.no-answer", input = input, given = given, returns = returns));
    }
    let (fault, conflict) = match exercise.mode {
        StepMode::Legal => (&judged.walk.deviation, judged.conflict()),
        StepMode::Exact | StepMode::Equivalent => (&judged.search.fault, None),
        StepMode::Off => (&None, None),
    };
    if let Some(why) = conflict.or(judged.seen.ruling.objection.clone()) {
        let why = text::one_line(why.get(locale));
        return Some(msg!("verify.breaks-rules", input = input, why = why));
    }
    fault.as_ref().map(|fault| msg!("verify.bad-step", input = input, step = fault.step + 1))
}
