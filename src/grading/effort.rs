//! Tells a search that could not be followed from a table of answers, by how much it does.

use crate::language::Language;
use crate::language::program::Order;
use crate::model::observation::{Ending, Observations, Witness};
use crate::runner::{Runner, Way};
use crate::support::error::Result;
use crate::syntax::probes;

/// Counts the turns of the file's loops on its easiest and its hardest case. A table's do not grow
/// with the case. Wherever they cannot be counted, the file is taken to search.
pub fn witness(
    runner: &Runner,
    order: &Order,
    language: &'static dyn Language,
    way: Way,
    seen: &Observations,
) -> Result<Witness> {
    let exercise = order.exercise;
    let placements = |index: &usize| exercise.cases[*index].counts.unwrap_or_default().placements;
    let answered = (0..seen.cases.len()).filter(|index| seen.cases[*index].answer().is_some());
    let (Some(easiest), Some(hardest)) =
        (answered.clone().min_by_key(placements), answered.max_by_key(placements))
    else {
        return Ok(Witness::Nothing);
    };
    if seen.cases.iter().any(|seen| matches!(seen.ending, Ending::Crashed(_)))
        && exercise.right_answers(&seen.cases) <= 1
    {
        return Ok(Witness::Nothing);
    }
    let met_limit = seen.cases.iter().any(|seen| matches!(seen.ending, Ending::Stopped(_)));
    if met_limit || order.syntax.has_error() {
        return Ok(Witness::Unfollowed);
    }
    let variants = probes::effort(order.syntax).variants;
    if variants.is_empty() {
        return Ok(Witness::Idle);
    }
    let built = runner.build(&Order { probes: &variants, ..*order }, language)?;
    let Some(built) = built.ok().filter(|built| built.program.probed) else {
        return Ok(Witness::Unfollowed);
    };

    let turns = |index| -> Result<Option<u64>> {
        let run = runner.run_case(&built, exercise, way, index)?.ok();
        let whole = run.filter(|run| !run.probes_cut && run.seen.answer().is_some());
        Ok(whole.map(|run| run.probes.len() as u64))
    };
    let Some((few, many)) = turns(easiest)?.zip(turns(hardest)?) else {
        return Ok(Witness::Unfollowed);
    };
    // A search turns at least once for each placement, or for half of them by symmetry.
    // A wrong one may give up early, and then any growth will do.
    let is_mostly_right = exercise.right_answers(&seen.cases) * 2 > seen.cases.len();
    let needed =
        if is_mostly_right { (placements(&hardest) - placements(&easiest)) / 2 } else { 1 };
    Ok(if many.saturating_sub(few) >= needed { Witness::Unfollowed } else { Witness::Idle })
}
