//! Probes must not cost a file its answers. Where they may have, the plain file is run as well.

use super::round::Round;
use crate::exec::Purpose;
use crate::model::observation::{CrashKind, Recording};
use crate::support::error::Result;

/// So many probes may have taken a good part of a run's time.
const MANY_PROBES: usize = 10_000;

/// Takes the plain file's ending wherever that alone is right.
pub fn rescue(round: &mut Round) -> Result<()> {
    if round.unset.is_some()
        || round.session.program.build.probes.is_none()
        || !probes_are_suspect(round)
    {
        return Ok(());
    }
    let Round { session, runner, recordings, .. } = round;
    let Ok(plain) = session.rebuild(Purpose::Search, None)? else { return Ok(()) };
    let unprobed = runner.of(&plain).all_cases()?.unwrap_or_default();
    for ((case, run), plain) in runner.exercise.cases.iter().zip(recordings).zip(unprobed) {
        let lacks_answer = run.seen.answer().is_none() && plain.seen.answer().is_some();
        if lacks_answer || (plain.seen.is_right(&case.answer) && !run.seen.is_right(&case.answer)) {
            *run = Recording { probes: std::mem::take(&mut run.probes), probes_cut: true, ..plain };
        }
    }
    Ok(())
}

fn probes_are_suspect(Round { session, runner, recordings, .. }: &Round) -> bool {
    let right = runner.exercise.right_answers(recordings.iter().map(|run| &run.seen));
    let answered = recordings.iter().filter(|run| run.seen.answer().is_some()).count();
    let was_slowed =
        |run: &Recording| run.seen.ending.has_timed_out() && run.probes.len() > MANY_PROBES;
    // A probe takes no index, but it takes some stack, and reads what the code may not have.
    let was_broken = |run: &Recording| {
        run.seen.crashed_by(CrashKind::Other) || run.seen.crashed_by(CrashKind::Recursion)
    };
    // They were placed by a tree that may be wrong.
    let may_be_misplaced = session.parsed.syntax.has_error() && right < recordings.len();
    (right == answered && answered > 0 && recordings.iter().any(was_slowed))
        || recordings.iter().any(was_broken)
        || may_be_misplaced
}
