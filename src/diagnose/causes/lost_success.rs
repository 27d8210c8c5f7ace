//! Where the news of a first solution is lost, so that the search goes on.

use crate::diagnose::facts::{At, Facts, Fault};
use crate::model::cause::{Bearing, Cause, Finding};
use crate::model::closeup::{CallKind, Fate, Role, Spot};

pub fn detect(facts: &Facts) -> Vec<Cause> {
    let Fault::PastSolution { events } = &facts.fault else { return Vec::new() };
    let timeline = &facts.timeline;
    // The news is lost at the first of these, on its way up.
    let loses = |at: At| {
        let spot = timeline.spot(at);
        let finding = match spot.role {
            Role::Result { kind: CallKind::Recurses, fate: Fate::Dropped } => Finding::Dropped,
            Role::Return { .. } if spot.in_search && !timeline.truth(at) => {
                Finding::Returns { constant: spot.constant()?.to_owned() }
            }
            _ => return None,
        };
        Some(facts.cause(at, Bearing::Fault, finding))
    };
    let mut causes = Vec::from_iter(events.clone().find_map(loses));

    let Some(result) = timeline.first(events.clone(), Spot::comes_back) else { return causes };
    let next = timeline
        .first(result..events.end, |spot| spot.is_test() && !spot.is_of_loop() || spot.is_turn());
    match next.filter(|next| timeline.spot(*next).is_test()).zip(facts.owner(result)) {
        Some((test, owner)) if timeline.frame(test) == timeline.frame(result) => {
            let decides = |square| Finding::Decides { square, truth: timeline.truth(test) };
            causes.extend(
                owner.square.map(|square| facts.cause(test, Bearing::Decision, decides(square))),
            );
        }
        _ if matches!(timeline.spot(result).role, Role::Result { fate: Fate::Void, .. }) => {
            causes.push(facts.cause(result, Bearing::Fault, Finding::GoesOnAfterSolution));
        }
        _ => {}
    }
    causes
}
