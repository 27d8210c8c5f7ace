//! A closer look at a file that did not pass: one more build, with dense probes.

use crate::course::{Exercise, StepMode};
use crate::judge::{focus, judge};
use crate::language::program::Order;
use crate::model::closeup::{CallKind, CloseUp, Event, Role, Spot};
use crate::model::observation::{Ending, Observations, Recording, Stop, Witness};
use crate::runner::{Built, Runner, Way};
use crate::support::error::Result;
use crate::syntax::probes;

pub struct Closer<'a> {
    runner: &'a Runner,
    exercise: &'a Exercise,
    way: Way,
    built: Built,
    spots: Vec<Spot>,
}

/// Says why there are no steps, where there are none, and takes a close-up of the fault.
pub fn look(
    runner: &Runner,
    order: &Order,
    built: &Built,
    way: Way,
    seen: &mut Observations,
) -> Result<()> {
    let exercise = order.exercise;
    let is_unseen = exercise.observe && seen.witness == Witness::Nothing;
    let is_in_doubt = is_unseen && !needs_no_count(exercise, seen);
    if is_in_doubt {
        seen.witness = Witness::Unfollowed;
    }
    let Some(case) = focus(&judge(exercise, seen)) else { return Ok(()) };
    // Dense probes end an endless loop at once. They would not end a sleep.
    if matches!(seen.cases[case].ending, Ending::Stopped(Stop::Wall | Stop::Threads)) {
        return Ok(());
    }
    if exercise.mode == StepMode::Legal && !is_in_doubt && seen.cases[case].answer().is_some() {
        return Ok(());
    }
    let Some(closer) = Closer::build(runner, order, built, way)? else { return Ok(()) };
    if is_in_doubt && closer.is_idle(seen)? {
        seen.witness = Witness::Idle;
    }
    let Some(run) = closer.run(case)? else { return Ok(()) };
    if let (Ending::Crashed(first), Some(second)) = (&mut seen.cases[case].ending, run.seen.crash())
    {
        first.bounds = first.bounds.or(second.bounds);
    }
    let mut events = run.events;
    events.all.retain(|event| event.spot < closer.spots.len());
    seen.close_up = Some(CloseUp { case, spots: closer.spots, events });
    Ok(())
}

/// A file that gives no answers, or crashes on the way to them, is no table.
fn needs_no_count(exercise: &Exercise, seen: &Observations) -> bool {
    let crashes = seen.cases.iter().any(|seen| seen.crash().is_some());
    seen.cases.iter().all(|seen| seen.answer().is_none())
        || (crashes && exercise.right_answers(&seen.cases) <= 1)
}

impl<'a> Closer<'a> {
    fn build(
        runner: &'a Runner,
        order: &Order<'a>,
        first: &Built,
        way: Way,
    ) -> Result<Option<Self>> {
        let Some((spots, dense)) = probes::close_up(order.syntax) else { return Ok(None) };
        let manner = first.program.manner;
        // The search's own probes go in again, to say at which event each step was made.
        let edits = manner.probes.map_or(dense.clone(), |used| order.probes[used].and(&dense));
        let again = Order { probes: &[edits], again: Some(manner), ..*order };
        let built = runner.build(&again, first.language)?.ok();
        Ok(built.map(|built| Self { runner, exercise: order.exercise, way, built, spots }))
    }

    fn run(&self, case: usize) -> Result<Option<Recording>> {
        Ok(self.runner.run_case(&self.built, self.exercise, self.way, case)?.ok())
    }

    /// Counts the turns of the file's loops on its easiest and its hardest case. A table's do not
    /// grow with the case. Wherever they cannot be counted, the file is taken to search.
    fn is_idle(&self, seen: &Observations) -> Result<bool> {
        let exercise = self.exercise;
        let placements =
            |index: &usize| exercise.cases[*index].counts.unwrap_or_default().placements;
        let answered = (0..seen.cases.len()).filter(|index| seen.cases[*index].answer().is_some());
        let ends = answered.clone().min_by_key(placements).zip(answered.max_by_key(placements));
        let met_limit = seen.cases.iter().any(|seen| matches!(seen.ending, Ending::Stopped(_)));
        let Some((easiest, hardest)) = ends.filter(|_| !met_limit) else { return Ok(false) };
        if !self.spots.iter().any(repeats) {
            return Ok(true);
        }
        let Some((few, many)) = self.turns(easiest)?.zip(self.turns(hardest)?) else {
            return Ok(false);
        };
        // A search turns at least once for each placement, or for half of them by symmetry.
        // A wrong one may give up early, and a legal one may prune, so there any growth will do.
        let is_mostly_right = exercise.right_answers(&seen.cases) * 2 > seen.cases.len()
            && exercise.mode != StepMode::Legal;
        let needed =
            if is_mostly_right { (placements(&hardest) - placements(&easiest)) / 2 } else { 1 };
        Ok(many.saturating_sub(few) < needed)
    }

    fn turns(&self, case: usize) -> Result<Option<u64>> {
        let is_turn = |event: &&Event| self.spots.get(event.spot).is_some_and(repeats);
        let whole = self.run(case)?.filter(|run| !run.events.is_cut && run.seen.answer().is_some());
        Ok(whole.map(|run| run.events.all.iter().filter(is_turn).count() as u64))
    }
}

fn repeats(spot: &Spot) -> bool {
    matches!(spot.role, Role::Turn { .. } | Role::Call(CallKind::Recurses))
}
