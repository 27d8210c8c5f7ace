//! The stages that find out why a file did not pass.

use super::diagnostic::Diagnostics;
use super::repair::{self, Budget};
use super::stages::Observed;
use super::{trace, warnings};
use crate::course::Exercise;
use crate::diagnose::focus;
use crate::judge::judge;
use crate::model::observation::{Ending, Stop};
use crate::support::error::Result;

pub fn find(
    diagnostics: &Diagnostics,
    exercise: &Exercise,
    Observed { seen, start, .. }: &mut Observed,
    budget: Budget,
) -> Result<()> {
    let runner = diagnostics.session.runner(exercise, *start);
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
