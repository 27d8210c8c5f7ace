//! The detailed trace of a file that did not pass: one more build, with dense probes.

use super::session::Session;
use crate::diagnose::focus;
use crate::judge::{Judgement, judge};
use crate::language::program::Purpose;
use crate::model::observation::{Ending, Observations, Stop};
use crate::model::trace::Trace;
use crate::support::error::Result;
use crate::syntax::probes::{self, TraceProbes};

/// The featured case, if running it again is safe to wait for. Counted turns end an endless loop at
/// once. They would not end a sleep.
pub fn case_to_look_at(judgement: &Judgement) -> Option<usize> {
    let waits = |case: &usize| {
        matches!(judgement.cases[*case].seen.ending, Ending::Stopped(Stop::Wall | Stop::Threads))
    };
    focus::featured(judgement).filter(|case| !waits(case))
}

/// Takes a detailed trace of the fault.
pub fn look(session: &Session, seen: &mut Observations) -> Result<()> {
    let Session { runner, request, entry_mode, .. } = *session;
    // A detailed trace is read as one sequence, and threads would shuffle it.
    if seen.has_threads {
        return Ok(());
    }
    let exercise = request.exercise;
    let Some(case) = case_to_look_at(&judge(exercise, seen)) else { return Ok(()) };
    let Some(TraceProbes { points, traps, edits: dense }) = probes::trace(request.syntax) else {
        return Ok(());
    };
    // The search's own probes go in again, to say at which event each step was made.
    let edits = session.search_probes().and(&dense);
    let Ok(mut built) = session.build_with(edits, Purpose::Watch)? else { return Ok(()) };
    built.allow_for_recording(exercise);
    let Ok(run) = runner.run_case(&built, exercise, entry_mode, case)? else { return Ok(()) };
    seen.met_the_clock |= run.seen.ending.may_be_the_hosts_doing();

    if let (Ending::Crashed(first), Some(second)) = (&mut seen.cases[case].ending, run.seen.crash())
    {
        first.bounds = first.bounds.or(second.bounds);
    }
    let has_crashed = run.seen.crash().is_some();
    let mut events = run.events;
    events.is_cut |= run.seen.ending.is_stopped() && !seen.cases[case].ending.is_stopped();
    events.all.retain(|event| event.point < points.len());
    seen.trace = Some(Trace { case, points, traps, events, has_crashed });
    Ok(())
}
