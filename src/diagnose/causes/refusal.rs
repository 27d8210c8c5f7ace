//! The test, or the verdict after it, that refused a safe square.

use crate::diagnose::facts::{At, Facts, Fault, Refused};
use crate::model::cause::{Bearing, Cause, Finding};
use crate::model::trace::{Origin, TracePoint};

pub fn detect(facts: &Facts) -> Vec<Cause> {
    let timeline = &facts.timeline;
    match &facts.fault {
        Fault::Refused(refused) => of_check(facts, refused),
        &Fault::Withheld { attempt, square } => {
            let test =
                timeline.last(facts.check(&facts.attempts[attempt]), TracePoint::is_depth_test);
            let finding = |test| Finding::Decides { square, truth: timeline.truth(test) };
            Vec::from_iter(test.map(|test| facts.cause(test, Bearing::Decision, finding(test))))
        }
        _ => Vec::new(),
    }
}

fn of_check(facts: &Facts, refused: &Refused) -> Vec<Cause> {
    let (square, start) = (refused.square, facts.attempts[refused.attempt].events.start);
    let refuses = |test: At| {
        let finding = Finding::Refuses { square, truth: facts.timeline.truth(test) };
        facts.cause(test, Bearing::Decision, finding)
    };
    if let Some((verdict, relay)) = verdict(facts, refused) {
        return vec![
            facts.cause(verdict, Bearing::Fault, Finding::Concludes { square }),
            refuses(relay),
        ];
    }
    let mut sources = facts.reads_of(refused.test).into_iter().chain([refused.test]);
    let feeds = sources.find_map(|read| facts.fed(read, start, square, Bearing::Background));
    let odd_index = facts.odd_index(refused.test, start, square);
    odd_index.into_iter().chain([refuses(refused.test)]).chain(feeds).collect()
}

/// Where no test broke the check off, a helper's last word or a flag's first value refused. Gives
/// that, and the test that acted on it.
fn verdict(facts: &Facts, refused: &Refused) -> Option<(At, At)> {
    let (timeline, test) = (&facts.timeline, refused.test);
    let events = facts.attempts[refused.attempt].events.clone();
    let relay = timeline.last(test..events.end, TracePoint::is_relay)?;
    let concludes = |point: &TracePoint| {
        let is_flag =
            point.writes_from(Origin::Constant) && timeline.point(relay).reads(&point.name);
        is_flag || (point.constant().is_some() && !point.in_search)
    };
    let verdict = timeline.last(events.start..relay, concludes)?;
    let follows_at_once =
        verdict > test && (test + 1..verdict).all(|at| timeline.point(at).is_write());
    let scan = timeline.scan_of(timeline.point(test));
    let has_left_scan = scan.is_some_and(|looped| !looped.holds(timeline.point(verdict)));
    (!follows_at_once || has_left_scan).then_some((verdict, relay))
}
