//! The line at which the program crashed.

use crate::diagnose::facts::Facts;
use crate::model::cause::{Bearing, Cause, Finding};
use crate::model::failure::Advice;
use crate::model::observation::CrashKind;
use crate::model::quote::Quote;
use crate::model::trace::TracePoint;

pub fn detect(facts: &Facts) -> Option<Cause> {
    let (timeline, crash) = (&facts.timeline, facts.judged.seen.crash()?);
    if crash.kind == CrashKind::Recursion {
        let call = timeline.last(timeline.all(), TracePoint::recurses)?;
        return Some(facts.cause(call, Bearing::Fault, Finding::EndlessRecursion));
    }
    if facts.bad_item().is_some() {
        return None;
    }
    let Some(&line) = crash.lines.last() else {
        return Some(facts.cause(facts.before_crash?, Bearing::Decision, Finding::BeforeCrash));
    };
    let (finding, bearing) = match &crash.advice {
        Some(Advice::Declare(words)) => {
            (Finding::Undeclared { declaration: words.clone() }, Bearing::Root)
        }
        _ => (Finding::Crashes, Bearing::Fault),
    };
    Some(Cause::new(finding, bearing, &Quote::line(line)))
}
