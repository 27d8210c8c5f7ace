//! A flag that is set up once for a whole row, so that one square's verdict falls on the next.

use crate::diagnose::facts::{At, Facts, Fault};
use crate::model::cause::{Bearing, Cause, Finding};
use crate::model::trace::{Origin, TracePoint};

pub fn detect(facts: &Facts) -> Option<Cause> {
    let Fault::Refused(refused) = &facts.fault else { return None };
    let (timeline, attempt) = (&facts.timeline, &facts.attempts[refused.attempt]);
    let turn = attempt.events.clone();
    let relay = timeline.last(turn.clone(), TracePoint::is_relay)?;
    let writes_it = |at: &At| {
        let point = timeline.point(*at);
        let is_same = !point.is_local || timeline.frame(*at) == timeline.frame(relay);
        point.is_write() && timeline.point(relay).reads(&point.name) && is_same
    };
    if (turn.start..relay).filter(writes_it).any(|at| timeline.point(at).replaces()) {
        return None;
    }
    let writes = || (0..turn.start).filter(writes_it);
    let is_in_a_turn = |at: At| facts.owner(at).is_some_and(|owner| owner.holder == attempt.holder);
    let start = writes().rfind(|at| !is_in_a_turn(*at))?;
    let turns_it = |at: &At| timeline.truth(*at) != timeline.truth(start);
    let last_word = writes().rfind(|at| timeline.point(*at).replaces() || turns_it(at))?;
    let is_set_up = timeline.point(start).writes_from(Origin::Constant)
        && !timeline.point(turn.start).holds(timeline.point(start));
    let name = timeline.point(start).name.clone();
    let finding = Finding::StaleFlag { square: refused.square, name };
    (is_set_up && last_word > start && turns_it(&last_word))
        .then(|| facts.cause(start, Bearing::Root, finding))
}
