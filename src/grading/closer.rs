//! A closer look at a file that did not pass: one more build, with dense probes.

use crate::course::StepMode;
use crate::judge::{focus, judge};
use crate::language::program::Order;
use crate::model::closeup::CloseUp;
use crate::model::observation::{Ending, Observations, Stop, Witness};
use crate::runner::{Built, Runner, Way};
use crate::support::error::Result;
use crate::syntax::probes;

/// Takes a close-up of the fault.
pub fn look(
    runner: &Runner,
    order: &Order,
    first: &Built,
    way: Way,
    seen: &mut Observations,
) -> Result<()> {
    let exercise = order.exercise;
    let Some(case) = focus(&judge(exercise, seen)) else { return Ok(()) };
    // Dense probes end an endless loop at once. They would not end a sleep.
    if matches!(seen.cases[case].ending, Ending::Stopped(Stop::Wall | Stop::Threads)) {
        return Ok(());
    }
    let is_unseen = matches!(seen.witness, Witness::Unfollowed | Witness::Idle);
    if exercise.mode == StepMode::Legal && !is_unseen && seen.cases[case].answer().is_some() {
        return Ok(());
    }

    let Some((spots, dense)) = probes::close_up(order.syntax) else { return Ok(()) };
    let manner = first.program.manner;
    // The search's own probes go in again, to say at which event each step was made.
    let edits = manner.probes.map_or(dense.clone(), |used| order.probes[used].and(&dense));
    let again = Order { probes: &[edits], again: Some(manner), ..*order };
    let Ok(built) = runner.build(&again, first.language)? else { return Ok(()) };
    let Ok(run) = runner.run_case(&built, exercise, way, case)? else { return Ok(()) };

    if let (Ending::Crashed(first), Some(second)) = (&mut seen.cases[case].ending, run.seen.crash())
    {
        first.bounds = first.bounds.or(second.bounds);
    }
    let mut events = run.events;
    events.all.retain(|event| event.spot < spots.len());
    seen.close_up = Some(CloseUp { case, spots, events });
    Ok(())
}
