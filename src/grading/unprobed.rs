//! Probes must not cost a file its answers. Where they may have, the plain file is run as well.

use crate::language::program::BuildRequest;
use crate::model::observation::{CrashKind, Ending, Recording};
use crate::runner::{Built, EntryMode, Runner};
use crate::support::error::Result;

const MANY_PROBES: usize = 10_000;

/// The recordings, with the plain file's ending wherever that alone is right.
pub fn rescue(
    runner: &Runner,
    built: &Built,
    request: &BuildRequest,
    entry_mode: EntryMode,
    mut recordings: Vec<Recording>,
) -> Result<Vec<Recording>> {
    let (exercise, config) = (request.exercise, built.program.config);
    if config.probes.is_none() || !probes_are_suspect(request, &recordings) {
        return Ok(recordings);
    }
    let again = BuildRequest { probes: &[], again: Some(config), ..*request };
    let Ok(plain) = runner.build(&again, built.language)? else { return Ok(recordings) };
    let unprobed = runner.run(&plain, exercise, entry_mode)?.unwrap_or_default();
    for ((case, run), plain) in exercise.cases.iter().zip(&mut recordings).zip(unprobed) {
        let lacks_answer = run.seen.answer().is_none() && plain.seen.answer().is_some();
        if lacks_answer || (plain.seen.is_right(&case.answer) && !run.seen.is_right(&case.answer)) {
            *run = Recording { probes: std::mem::take(&mut run.probes), probes_cut: true, ..plain };
        }
    }
    Ok(recordings)
}

fn probes_are_suspect(request: &BuildRequest, recordings: &[Recording]) -> bool {
    let right = request.exercise.right_answers(recordings.iter().map(|run| &run.seen));
    let answered = recordings.iter().filter(|run| run.seen.answer().is_some()).count();
    let was_slowed = |run: &Recording| {
        matches!(run.seen.ending, Ending::Stopped(stop) if stop.is_timeout())
            && run.probes.len() > MANY_PROBES
    };
    // A probe takes no index, but it takes some stack, and reads what the code may not have.
    let was_broken = |run: &Recording| {
        run.seen.crashed_by(CrashKind::Other) || run.seen.crashed_by(CrashKind::Recursion)
    };
    // They were placed by a tree that may be wrong.
    let may_be_misplaced = request.syntax.has_error() && right < recordings.len();
    (right == answered && answered > 0 && recordings.iter().any(was_slowed))
        || recordings.iter().any(was_broken)
        || may_be_misplaced
}
