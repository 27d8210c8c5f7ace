//! The line at which the program crashed.

use crate::diagnose::facts::Facts;
use crate::model::cause::{Bearing, Cause, Finding};
use crate::model::failure::Advice;
use crate::model::observation::CrashKind;
use crate::model::quote::Quote;
use crate::model::trace::TracePoint;

pub fn detect(facts: &Facts) -> Vec<Cause> {
    let Some(crash) = facts.judged.seen.crash() else { return Vec::new() };
    let timeline = &facts.timeline;
    if crash.kind == CrashKind::Recursion {
        let call = timeline.last(timeline.all(), TracePoint::recurses);
        return Vec::from_iter(
            call.map(|call| facts.cause(call, Bearing::Fault, Finding::EndlessRecursion)),
        );
    }
    if facts.bad_item().is_some() {
        return Vec::new();
    }
    let Some(&line) = crash.lines.last() else {
        let last_seen = |at| facts.cause(at, Bearing::Decision, Finding::BeforeCrash);
        return Vec::from_iter(facts.before_crash.map(last_seen));
    };
    let (finding, bearing) = match &crash.advice {
        Some(Advice::Declare(words)) => {
            (Finding::Undeclared { declaration: words.clone() }, Bearing::Root)
        }
        _ => (Finding::Crashes, Bearing::Fault),
    };
    vec![Cause::new(finding, bearing, &Quote::line(line))]
}
