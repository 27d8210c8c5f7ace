//! Explains how a run ended, when that was not with the right answer.

use super::diff;
use crate::course::{Exercise, Finds};
use crate::diagnose::focus;
use crate::judge::{JudgedCase, Judgement};
use crate::language::Language;
use crate::model::answer::Answer;
use crate::model::observation::{Crash, CrashKind, Effort, Ending, Oddity, StepSource, Stop};
use crate::model::report::{CaseVerdict, Evidence};
use crate::support::catalogue::{Locale, Msg, msg};
use crate::support::text;

const PRINTED_LINES: usize = 3;
const PRINTED_COLUMNS: usize = 74;
const CRASH_COLUMNS: usize = 240;

/// The evidence, and the learner's lines that it concerns.
pub fn evidence(
    judgement: &Judgement,
    judged: &JudgedCase,
    language: &Language,
    locale: Locale,
) -> (Evidence, Vec<u32>) {
    let exercise = judgement.exercise;
    let seen = judged.seen;
    let mut evidence = Evidence::default();
    let mut lines = Vec::new();
    let (kind, mut message) = match &seen.ending {
        Ending::Answered(_) if judged.answer_is_right() => match judgement.oddity {
            _ if judgement.step_source == StepSource::Idle => ("no-steps", msg!("run.idle")),
            Some(Oddity::Dummy(line)) => {
                lines.push(line);
                ("no-steps", msg!("run.dummy"))
            }
            _ if judged.verdict == CaseVerdict::TooMuchWork => {
                let key = if exercise.finds == Finds::First {
                    "run.searches-on"
                } else {
                    "run.too-much-work"
                };
                ("too-much-work", msg!(key))
            }
            _ if seen.steps.is_empty()
                && (judgement.effort() == Effort::Search || !exercise.observe) =>
            {
                ("no-steps", msg!("run.no-steps"))
            }
            _ if judgement.step_source == StepSource::Unfollowed => {
                ("unfollowed", msg!("run.unfollowed"))
            }
            _ if judged.deviation.is_none() => ("no-steps", msg!("run.no-search")),
            _ if seen.steps.is_empty() => ("no-steps", msg!("run.no-steps")),
            _ => ("unexpected", msg!("run.other-steps")),
        },
        _ if seen.is_silent() => ("no-answer", msg!("run.silent")),
        Ending::Answered(answer) => ("wrong-answer", wrong(judged, answer, &mut evidence, locale)),
        Ending::Left(status) => ("no-answer", left(exercise, *status)),
        Ending::Crashed(crash) => {
            lines.clone_from(&crash.lines);
            ("crash", crashed(crash))
        }
        Ending::Stopped(stop) => {
            if *stop == Stop::Steps {
                lines.extend(seen.steps.last().map(|step| step.line));
            }
            stopped(judgement, judged, *stop, language, locale)
        }
        Ending::Skipped => ("skipped", msg!("run.skipped")),
    };
    message.args.push(("case", exercise.phrase(judged.case, locale)));
    evidence.kind = kind.to_owned();
    evidence.message = locale.say(&message);
    evidence.line = lines.last().copied();
    (evidence, lines)
}

/// Says what is wrong with an answer, and gives the evidence its diff.
fn wrong(judged: &JudgedCase, answer: &Answer, evidence: &mut Evidence, locale: Locale) -> Msg {
    let ruling = &judged.seen.ruling;
    let Some(difference) = &ruling.difference else {
        evidence.answer_diff = diff::answers(&judged.case.answer, answer, locale);
        evidence.whole_answers = diff::whole(&judged.case.answer, answer, locale);
        return match &ruling.objection {
            Some(why) => msg!("run.rejected", why = text::one_line(why.get(locale))),
            None => msg!("run.wrong-answer"),
        };
    };
    let (lines, columns) = diff::tokens(difference);
    (evidence.answer_diff, evidence.differing_token) = (lines, Some(columns));
    let [expected, given] =
        [&difference.expected, &difference.given].map(|token| text::revealed(&token.text));
    let key = match (expected.is_empty(), given.is_empty()) {
        _ if difference.is_in_spacing => "run.other-spacing",
        (true, _) => "run.goes-on",
        (_, true) => "run.ends-early",
        _ => "run.other-token",
    };
    msg!(key, line = difference.line, expected = expected, given = given)
}

pub fn left(exercise: &Exercise, status: i32) -> Msg {
    msg!(
        if exercise.strict_exit && status != 0 { "run.status" } else { "run.left" },
        status = status
    )
}

pub fn crashed(crash: &Crash) -> Msg {
    let said = text::clip(&text::one_line(&crash.message), CRASH_COLUMNS);
    match crash.kind {
        CrashKind::Recursion => msg!("run.stack"),
        _ if said.is_empty() => msg!("run.killed"),
        _ => msg!("run.crash", message = said),
    }
}

fn stopped(
    judgement: &Judgement,
    judged: &JudgedCase,
    stop: Stop,
    language: &Language,
    locale: Locale,
) -> (&'static str, Msg) {
    let limits = judgement.exercise.limits_in(language.name);
    let (kind, usual) = match stop {
        // Which of the two clocks runs out first depends on the host, so they read alike.
        Stop::Cpu | Stop::Wall => ("timeout", msg!("run.timeout", limit = limits.cpu_seconds)),
        Stop::Steps => ("steps", msg!("run.steps", limit = limits.steps)),
        Stop::Memory => return ("memory", msg!("run.memory", limit = limits.memory_mib)),
        Stop::Output => return ("output", msg!("run.output", limit = limits.output_mib)),
        Stop::Threads => return ("threads", msg!("run.threads", limit = limits.threads)),
    };
    let phrase = |other: &JudgedCase| judgement.exercise.phrase(other.case, locale);
    if let Some(ended) = focus::unpruned(judgement)
        && ended.case.placements() < judged.case.placements()
    {
        let (made, needed) = (ended.counts.placements, ended.case.placements());
        let message = msg!("run.unpruned", smaller = phrase(ended), made = made, needed = needed);
        return (kind, message);
    }
    // A loop that never ends would have shown on a case with this many placements.
    const LONG_ENOUGH: u64 = 100;
    let is_smaller = |other: &&JudgedCase| {
        (LONG_ENOUGH..judged.case.placements()).contains(&other.case.placements())
            && !other.case.hidden
    };
    match judgement.cases.iter().filter(is_smaller).rfind(|other| other.answer_is_right()) {
        Some(smaller) if stop == Stop::Cpu => {
            (kind, msg!("run.outgrown", limit = limits.cpu_seconds, smaller = phrase(smaller)))
        }
        _ => (kind, usual),
    }
}

/// The last lines printed.
pub fn printed(judged: &JudgedCase) -> Vec<String> {
    if judged.seen.ending.came_by_chance() {
        return Vec::new();
    }
    let lines: Vec<_> =
        judged.seen.printed.lines().filter(|line| !line.trim().is_empty()).collect();
    let last = &lines[lines.len().saturating_sub(PRINTED_LINES)..];
    last.iter().map(|line| text::clip(&text::visible(line), PRINTED_COLUMNS)).collect()
}
