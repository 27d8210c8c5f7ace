//! Where the one value that is no number, of those that the line of a crash uses, came from.

use std::collections::BTreeSet;

use crate::diagnose::facts::Facts;
use crate::model::cause::{Bearing, Cause, Finding};
use crate::model::observation::CrashKind;
use crate::model::trace::{Role, TracePoint};

pub fn detect(facts: &Facts) -> Option<Cause> {
    let crash = facts.judged.seen.crash()?;
    let line = *crash.lines.last()?;
    let is_explained = crash.kind == CrashKind::Recursion || facts.bad_item().is_some();
    if is_explained || facts.before_crash.is_none() {
        return None;
    }
    let mut used = BTreeSet::new();
    for point in facts.timeline.points.iter().filter(|point| point.line() == line) {
        used.extend(&point.reads);
        used.extend(point.changes_list().then_some(&point.name));
    }
    let mut sources = Vec::from_iter(used.into_iter().filter_map(|name| source(facts, name)));
    // Of several, nothing says which one is at fault.
    if sources.len() == 1 { sources.pop() } else { None }
}

fn source(facts: &Facts, name: &str) -> Option<Cause> {
    let timeline = &facts.timeline;
    if timeline.has(|point| point.is_turn() && point.name == name) {
        return None;
    }
    if let Some(write) =
        timeline.last(timeline.all(), |point| point.is_write() && point.name == name)
    {
        let finding = Finding::LastAssigned { name: name.to_owned() };
        let is_no_number = timeline.point(write).replaces() && timeline.number(write).is_none();
        return is_no_number.then(|| facts.cause(write, Bearing::Background, finding));
    }
    let declares = |point: &&TracePoint| matches!(point.role, Role::Declared) && point.name == name;
    let [only] = Vec::from_iter(timeline.points.iter().filter(declares))[..] else { return None };
    let finding = Finding::OnlyDeclared { name: name.to_owned() };
    Some(Cause::new(finding, Bearing::Background, &only.shown))
}
