//! From the first wrong step to the code that caused it, by what a close-up saw that code do.
//!
//! Every cause states something that was observed. Only their order is a judgement.

mod answer;
mod depth;
mod ending;
mod marks;
mod passed;
mod scans;
mod scene;
mod shape;
mod taken;
mod timeline;

use scene::Scene;

use super::{Deviation, Judgement, Reason};
use crate::course::StepMode;
use crate::model::answer::Returns;
use crate::model::cause::{Cause, CauseKind};
use crate::model::closeup::{CallKind, CloseUp, Quote, Role, Spot};
use crate::model::failure::Place;
use crate::model::observation::{CrashKind, Ending, Oddity, Witness};
use crate::model::trace::Action;

/// The causes of the fault on the close-up's case, the likeliest first.
pub fn find(judgement: &Judgement, close_up: &CloseUp) -> Vec<Cause> {
    let scene = Scene::new(judgement, close_up);
    let crash = scene.judged.seen.crash();
    if judgement.mode == StepMode::Legal {
        return of_ending(&scene);
    }
    let mut causes = shape::causes(&scene);
    // A search that never goes deeper has no steps to follow, and its first one is the missing one.
    let never_deeper = scene.line.spots.iter().any(Spot::recurses)
        && scene.line.first(scene.line.all(), Spot::recurses).is_none();
    let is_followed = !matches!(judgement.witness, Witness::Unfollowed | Witness::Idle)
        || (never_deeper && judgement.oddity != Some(Oddity::FixedInput));
    let wrong = scene
        .judged
        .walk
        .deviation
        .as_ref()
        .or(scene.judged.deviation.as_ref())
        .filter(|_| is_followed);
    let is_explained = causes.iter().any(|cause| cause.kind != CauseKind::SharedRows);
    if !is_explained {
        let now = wrong.and_then(|wrong| moment(&scene, wrong)).unwrap_or(scene.line.all().end);
        let went_wrong = wrong.is_some() || crash.is_some();
        causes.extend(
            depth::odd_step(&scene, scene.line.all().end.min(now + 20))
                .filter(|_| went_wrong && judgement.exercise.puzzle.board),
        );
        causes.extend(scene.unbalanced(now).filter(|_| went_wrong).unwrap_or_default());
        causes.extend(wrong.map(|wrong| of_step(&scene, wrong)).unwrap_or_default());
    }
    match &scene.judged.seen.ending {
        Ending::Crashed(crash) => {
            // A bad index is a fault in itself. Another crash after a wrong step comes of that step.
            let mut found = ending::crashed(&scene, crash);
            found
                .sort_by_key(|cause| !causes.is_empty() && cause.kind == CauseKind::BaseCaseMissed);
            let at =
                if crash.kind == CrashKind::Other { causes.len() } else { causes.len().min(1) };
            causes.splice(at..at, found);
        }
        Ending::Stopped(_) => {
            let stuck = ending::endless(&scene);
            causes.splice(0..0, stuck);
        }
        Ending::Answered(_)
            if wrong.is_none()
                && is_followed
                && !is_explained
                && judgement.oddity.is_none()
                && matches!(judgement.exercise.returns, Returns::Number | Returns::List) =>
        {
            causes.extend(answer::causes(&scene))
        }
        _ => {}
    }
    causes
}

/// The causes that hold whatever the pieces mean. An illegal step is shown at its own line.
fn of_ending(scene: &Scene) -> Vec<Cause> {
    use CauseKind::{BadIndex, Crashes, Endless, MakesList};
    let mut causes = match &scene.judged.seen.ending {
        _ if scene
            .judged
            .deviation
            .as_ref()
            .is_some_and(|wrong| wrong.reason != Reason::TooMany) =>
        {
            Vec::new()
        }
        Ending::Crashed(crash) => ending::crashed(scene, crash),
        Ending::Stopped(_) => Vec::from_iter(ending::endless(scene)),
        _ => Vec::new(),
    };
    causes.retain(|cause| [BadIndex, Crashes, Endless, MakesList].contains(&cause.kind));
    causes
}

/// The first event after the wrong step, or after the next one that was seen.
fn moment(scene: &Scene, wrong: &Deviation) -> Option<usize> {
    (wrong.step..scene.judged.seen.steps.len()).find_map(|step| scene.event_of(step))
}

fn of_step(scene: &Scene, wrong: &Deviation) -> Vec<Cause> {
    let (line, steps) = (&scene.line, &scene.judged.seen.steps);
    let now = moment(scene, wrong).unwrap_or(line.all().end);
    let attempt = now
        .checked_sub(1)
        .and_then(|before| scene.owner(before))
        .map(|owner| &scene.attempts[owner]);
    let gives = attempt.map(|attempt| passed::gives(scene, attempt));
    let reported = steps.get(wrong.step).filter(|_| scene.judgement.witness == Witness::Calls);
    let reports = reported
        .map(|step| Cause::new(CauseKind::Reports, &whole_line(step.line)).on(step.what.square));
    let mut causes = match wrong.reason {
        Reason::Attacked(attack) => taken::causes(scene, wrong, attack),
        Reason::Missed => passed::causes(scene, wrong),
        Reason::PastSolution => {
            let solved = (0..wrong.step).rev().find_map(|step| {
                scene.event_of(step).filter(|_| steps[step].what.action == Action::Place)
            });
            return depth::went_on(scene, solved.unwrap_or(0)..now);
        }
        Reason::OffBoard if wrong.square.row >= scene.judged.case.size => {
            [depth::base_case_missed(scene), reports].into_iter().flatten().collect()
        }
        Reason::Repeated if wrong.board.is_empty() => {
            let starts =
                line.last(0..now, |spot| matches!(spot.role, Role::Call(CallKind::Starts)));
            [
                starts
                    .filter(|at| line.first(0..*at, |spot| spot.recurses()).is_some())
                    .map(|at| scene.cause(CauseKind::StartsAgain, at)),
                gives,
            ]
            .into_iter()
            .flatten()
            .collect()
        }
        Reason::OffBoard | Reason::Repeated | Reason::Unexpected => {
            [gives, reports].into_iter().flatten().collect()
        }
        Reason::RowSkipped => [depth::start(scene), reports].into_iter().flatten().collect(),
        Reason::NotNewest(_) | Reason::SolutionRemoved => return Vec::from_iter(reports),
        Reason::UnreportedRemove | Reason::BreadthFirst | Reason::Illegal | Reason::TooMany => {
            return Vec::new();
        }
    };
    // Marks that are passed down as arguments are made in the call.
    let has_lists = line.first(0..now, |spot| matches!(spot.role, Role::Read { .. })).is_some();
    let call = line.last(0..now, Spot::recurses).filter(|call| {
        !has_lists
            && line.spots.iter().any(|spot| {
                line.spot(*call).holds(spot)
                    && matches!(spot.role, Role::Argument { is_sum: false, .. })
                    && spot.shown.code.contains(['|', '<', '>', '+'])
            })
    });
    let is_from_one = scene.attempts.iter().any(|attempt| {
        attempt.square.is_some_and(|square| line.value(attempt.events.start) == square.col + 1)
    });
    let second = depth::start(scene)
        .filter(|_| !is_from_one)
        .or(call.map(|at| scene.cause(CauseKind::GoesOn, at)));
    let at = causes.len().min(1);
    causes.splice(at..at, second);
    causes
}

/// A line that has no spot of its own.
fn whole_line(line: u32) -> Quote {
    Quote { place: Place { line, columns: 0..usize::MAX, label: None }, code: String::new() }
}
