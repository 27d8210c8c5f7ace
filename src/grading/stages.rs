//! The stages that a built file goes through for its mark.

use super::retries::{self, Tried};
use super::session::Session;
use super::{coverage, cut, fixed_n, hidden_runs, method};
use crate::course::{Case, Exercise};
use crate::exec::Attempt;
use crate::judge::judge;
use crate::model::failure::Failure;
use crate::model::observation::{CrashKind, Ending, Observation, Observations};
use crate::model::outline::Outline;
use crate::model::remark::Remark;
use crate::observe::rulings;
use crate::runner::{EntryMode, Start};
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
