//! The stages that a built file goes through.

use super::diagnostic::Diagnostics;
use super::repair::Budget;
use super::retries::{self, Tried};
use super::session::Session;
use super::{coverage, cut, fixed_n, hidden_runs, method, repair, trace, warnings};
use crate::course::{Case, Exercise};
use crate::diagnose::focus;
use crate::exec::Attempt;
use crate::judge::judge;
use crate::model::failure::Failure;
use crate::model::observation::{CrashKind, Ending, Observation, Observations, Stop};
use crate::model::outline::Outline;
use crate::model::remark::Remark;
use crate::observe::rulings;
use crate::runner::{EntryMode, Runner, Start};
use crate::support::error::Result;

/// What was seen of a file that ran.
pub struct Observed {
    pub seen: Observations,
    pub outline: Outline,
    pub remarks: Vec<Remark>,
    /// How it was started.
    pub start: Start,
}

/// Finds out all that the file's mark rests on.
pub fn mark(session: &Session, exercise: &Exercise) -> Attempt<Observed> {
    let visible = exercise.without_hidden_cases();
    let mut tried = match retries::run(session, &visible)? {
        Ok(best) => best,
        Err(failure) => return Ok(Err(session.parsed.plainest(failure))),
    };
    blame_the_rules(&visible, &tried.seen)?;
    if retries::counts_cases(session, &tried.runner, &tried.seen)? {
        return Ok(Err(Failure::CountsCases));
    }
    let is_real = cut::settle(session, &mut tried)?;
    let Tried { runner, seen, .. } = &mut tried;
    coverage::settle(session, runner, is_real, seen)?;
    let (start, breach) = (runner.start, method::breach(session, runner, &seen.cases)?);

    let mut seen = Observations { breach, ..hidden_runs::add(session, exercise, tried)? };
    if visible.cases.len() < exercise.cases.len() {
        blame_the_rules(exercise, &seen)?;
    }
    fixed_n::credit(session, exercise, start, &mut seen)?;
    let (outline, remarks) =
        (session.parsed.outline.clone(), remarks(session, exercise, start, &seen));
    locate_recursion(&mut seen, &outline);
    Ok(Ok(Observed { seen, outline, remarks, start }))
}

/// Finds out why it did not pass.
pub fn find_causes(
    diagnostics: &Diagnostics,
    exercise: &Exercise,
    Observed { seen, start, .. }: &mut Observed,
    budget: Budget,
) -> Result<()> {
    let runner = Runner::new(&diagnostics.session.program, exercise, *start);
    let judgement = judge(exercise, seen);
    // Counted turns end an endless loop at once. They would not end a sleep.
    let waits = |case: &usize| {
        matches!(seen.cases[*case].ending, Ending::Stopped(Stop::Wall | Stop::Threads))
    };
    let Some(case) = focus::featured(&judgement).filter(|case| !waits(case)) else {
        return Ok(());
    };
    // A trace is read as one sequence, and threads would shuffle it.
    let is_traced = !seen.has_threads;
    let is_repaired = repair::is_worth_trying(&judgement, &diagnostics.session.parsed.outline);

    diagnostics.build_shared(is_traced, is_repaired, seen)?;
    if is_traced && seen.trace.is_none() {
        seen.warnings = warnings::of(&diagnostics.session)?;
        trace::record(diagnostics, &runner, case, seen)?;
    }
    if is_repaired { repair::search(diagnostics, &runner, budget, seen) } else { Ok(()) }
}

/// Fails if the author's rules failed on something that they have to expect.
fn blame_the_rules(exercise: &Exercise, seen: &Observations) -> Result<()> {
    let Some(script) = &exercise.script else { return Ok(()) };
    rulings::trouble(&judge(exercise, seen)).map_or(Ok(()), |trouble| Err(script.error(&trouble)))
}

/// What was allowed for.
fn remarks(
    session: &Session,
    exercise: &Exercise,
    start: Start,
    seen: &Observations,
) -> Vec<Remark> {
    let (request, mut remarks) = (session.parsed.request(), Vec::new());
    if let Some(entry) = request.entry()
        && entry.is_guessed
        && start.entry_mode == EntryMode::Function
    {
        remarks.push(Remark::OtherName(entry.name.clone()));
    }
    remarks.extend(session.program.build.remarks.iter().chain(&seen.cases[0].passed_over).cloned());
    remarks.extend(odd_status(exercise, seen));
    remarks
}

/// A status other than 0 that came after a right answer. That of a hidden case could tell its input.
fn odd_status(exercise: &Exercise, seen: &Observations) -> Option<Remark> {
    let is_odd = |(case, run): (&Case, &Observation)| {
        run.status != 0 && !case.hidden && run.is_right(&case.answer)
    };
    let case = exercise.cases.iter().zip(&seen.cases).position(is_odd)?;
    Some(Remark::ExitStatus { case, status: seen.cases[case].status })
}

/// In compiled code a full stack leaves no line behind, so the first call by which a function
/// reaches itself stands in.
fn locate_recursion(seen: &mut Observations, outline: &Outline) {
    for case in &mut seen.cases {
        if let Ending::Crashed(crash) = &mut case.ending
            && crash.kind == CrashKind::Recursion
            && crash.lines.is_empty()
        {
            crash.lines.extend(outline.recursive_call);
        }
    }
}
