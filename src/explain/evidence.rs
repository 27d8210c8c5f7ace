//! The fault on the featured case: how the run ended, and its first wrong step.

use super::{case, diff, ending, excerpt, step};
use crate::diagnose::{Diagnosed, focus};
use crate::judge::JudgedCase;
use crate::language::source::Source;
use crate::model::answer::{Answer, Returns};
use crate::model::cause_kind::{CauseKind, Ground};
use crate::model::observation::StepSource;
use crate::model::report::{Evidence, Excerpt};
use crate::support::catalogue::Locale;

/// `excerpts` are those of the causes. Where there are none, the lines of the fault stand in.
pub fn evidence(
    diagnosed: &Diagnosed,
    judged: &JudgedCase,
    excerpts: Vec<Excerpt>,
    source: &Source,
    locale: Locale,
) -> Evidence {
    let exercise = diagnosed.judgement.exercise;
    let (mut evidence, mut lines) = told(diagnosed, judged, source, locale);
    // A crash or a hang is the headline, at its own line.
    let ending = diagnosed.causes.iter().find(|cause| cause.kind.ground() == Ground::Ending);
    let crash_line = judged.seen.crash().and_then(|crash| crash.lines.last().copied());
    let first_cause = diagnosed.causes.first().map(|cause| cause.line());
    let line = ending.map(|cause| cause.line()).or(crash_line).or(first_cause).or(evidence.line);
    evidence.line = line.filter(|line| source.line(*line).is_some());

    let whole = |line: u32| excerpt::whole(source, line);
    if excerpts.is_empty() {
        lines.dedup();
        evidence.excerpts = lines.into_iter().filter_map(whole).collect();
    } else {
        let is_new = |line: &u32| excerpts.iter().all(|excerpt| excerpt.line != *line);
        evidence.excerpts = Vec::from_iter(evidence.line.filter(is_new).and_then(whole));
        evidence.excerpts.extend(excerpts);
        evidence.excerpts.sort_by_key(|excerpt| excerpt.line);
    }

    evidence.input.clone_from(&judged.case.input);
    evidence.shown_input = case::shown_input(exercise, judged.case, locale);
    // An answer is in the diff already.
    let is_answer = |answer: &Answer| {
        exercise.returns == Returns::Text || answer.to_string() == judged.seen.printed.trim()
    };
    if !judged.seen.answer().is_some_and(is_answer) {
        evidence.printed = ending::printed(judged);
    }
    evidence
}

/// What happened, and the lines that it concerns.
fn told(
    diagnosed: &Diagnosed,
    judged: &JudgedCase,
    source: &Source,
    locale: Locale,
) -> (Evidence, Vec<u32>) {
    let judgement = &diagnosed.judgement;
    let (ending, mut lines) = ending::evidence(judgement, judged, source.language, locale);
    // An answer that was known without a search has no wrong step to show.
    let is_known = judged.seen.steps.is_empty() && judged.answer_is_right();
    let has_searched = !is_known && judgement.has_steps() && focus::steps_matter(judged);
    let step = if has_searched { step::evidence(diagnosed, judged, locale) } else { None };
    let evidence = match step {
        Some(step) if judged.seen.answer().is_none() => {
            let message = format!("{}. {}", ending.message.trim_end_matches('.'), step.message);
            Evidence { message, line: ending.line, ..step }
        }
        Some(step) => {
            // A call reports the step itself. The line of a probe is only where it was seen.
            let line = if judgement.step_source == StepSource::Calls { step.line } else { None };
            lines.extend(line);
            let Evidence { answer_diff, differing_token, whole_answers, .. } = ending;
            Evidence { answer_diff, differing_token, whole_answers, line, ..step }
        }
        None if is_stuck(diagnosed)
            && judged.seen.ending.is_stopped()
            && !judged.seen.steps.is_empty() =>
        {
            let made = Vec::from_iter(judged.seen.moves());
            let to_come = judged.case.moves.strip_prefix(&made[..]).unwrap_or_default();
            Evidence { step_diff: diff::steps(&made, to_come, &[], locale), ..ending }
        }
        None => ending,
    };
    (evidence, lines)
}

/// Whether the run stood still in a loop, so that its last steps are the same every time.
fn is_stuck(diagnosed: &Diagnosed) -> bool {
    diagnosed.causes.iter().any(|cause| cause.kind == CauseKind::Endless)
}
