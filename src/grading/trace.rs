//! The detailed trace of one case that did not pass.

use super::diagnostic::Diagnostics;
use crate::model::observation::{Ending, Observations};
use crate::model::trace::Trace;
use crate::runner::Runner;
use crate::support::error::Result;
use crate::syntax::probes::TraceProbes;

#[tracing::instrument(level = "debug", name = "trace", skip_all)]
pub fn record(
    diagnostics: &Diagnostics,
    runner: &Runner,
    case: usize,
    seen: &mut Observations,
) -> Result<()> {
    let Some(build) = diagnostics.with_trace()? else { return Ok(()) };
    let Some(TraceProbes { points, traps, .. }) = &build.trace else { return Ok(()) };
    let Ok(run) = runner.recording(&build.program).case(case)? else { return Ok(()) };
    seen.met_the_clock |= run.seen.ending.may_be_the_hosts_doing();

    if let (Ending::Crashed(first), Some(second)) = (&mut seen.cases[case].ending, run.seen.crash())
    {
        first.bounds = first.bounds.or(second.bounds);
    }
    let mut events = run.events;
    events.is_cut |= run.seen.ending.is_stopped() && !seen.cases[case].ending.is_stopped();
    events.all.retain(|event| event.point < points.len());
    seen.trace = Some(Trace { case, points: points.clone(), traps: traps.clone(), events });
    Ok(())
}
