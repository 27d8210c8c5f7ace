//! Explains how a run ended, when that was not with the right answer.

use super::diff;
use crate::judge::{JudgedCase, Judgement};
use crate::model::observation::{CrashKind, Ending, Form, Stop, Witness};
use crate::model::report::Evidence;
use crate::support::catalogue::{Locale, msg};
use crate::support::text;

const PRINTED_LINES: usize = 3;

/// The evidence, and the learner's lines that it concerns.
pub fn evidence(
    judgement: &Judgement,
    judged: &JudgedCase,
    locale: Locale,
) -> (Evidence, Vec<u32>) {
    let exercise = judgement.exercise;
    let (seen, limits) = (judged.seen, exercise.limits);
    let mut evidence = Evidence::default();
    let mut lines = Vec::new();
    let (kind, mut message) = match &seen.ending {
        Ending::Answered(_) if judged.answer_is_right() => match judgement.witness {
            Witness::Unfollowed => ("unfollowed", msg!("run.unfollowed")),
            Witness::Idle => ("no-steps", msg!("run.idle")),
            _ if judgement.has_steps() && !judgement.has_search => {
                ("no-steps", msg!("run.no-search"))
            }
            _ => ("no-steps", msg!("run.no-steps")),
        },
        Ending::Answered(answer) => {
            evidence.answer_diff = diff::answers(&judged.case.answer, answer, locale);
            let why = seen.ruling.objection.as_ref().map(|why| text::one_line(why.get(locale)));
            (
                "wrong-answer",
                why.map_or(msg!("run.wrong-answer"), |why| msg!("run.rejected", why = why)),
            )
        }
        Ending::Left(0) if seen.form == Form::Program => ("no-answer", msg!("run.silent")),
        Ending::Left(status) => ("no-answer", msg!("run.left", status = status)),
        Ending::Crashed(crash) => {
            lines.clone_from(&crash.lines);
            let said = text::clip(&text::one_line(&crash.message), 240);
            match crash.kind {
                CrashKind::Recursion => ("crash", msg!("run.stack")),
                _ if said.is_empty() => ("crash", msg!("run.killed")),
                _ => ("crash", msg!("run.crash", message = said)),
            }
        }
        Ending::Stopped(stop) => {
            lines.extend(seen.steps.last().filter(|_| *stop == Stop::Steps).map(|step| step.line));
            match stop {
                // Which of the two clocks runs out first depends on the host, so they read alike.
                Stop::Cpu | Stop::Wall => {
                    ("timeout", msg!("run.timeout", limit = limits.cpu_seconds))
                }
                Stop::Memory => ("memory", msg!("run.memory", limit = limits.memory_mib)),
                Stop::Output => ("output", msg!("run.output", limit = limits.output_mib)),
                Stop::Threads => ("threads", msg!("run.threads", limit = limits.threads)),
                Stop::Steps => ("steps", msg!("run.steps", limit = limits.steps)),
            }
        }
        Ending::Skipped => ("skipped", msg!("run.skipped")),
    };
    message.args.push(("case", exercise.phrase(judged.case, locale)));
    evidence.kind = kind.to_owned();
    evidence.message = locale.say(&message);
    evidence.line = lines.last().copied();
    (evidence, lines)
}

/// The last lines printed.
pub fn printed(judged: &JudgedCase) -> Vec<String> {
    if judged.seen.ending.came_by_chance() {
        return Vec::new();
    }
    let lines: Vec<_> =
        judged.seen.printed.lines().filter(|line| !line.trim().is_empty()).collect();
    let last = &lines[lines.len().saturating_sub(PRINTED_LINES)..];
    last.iter().map(|line| text::clip(&text::visible(line), 74)).collect()
}
