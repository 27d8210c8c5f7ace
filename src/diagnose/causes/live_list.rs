//! A list that is kept or given a second name, and not copied, while the search goes on changing it.
//!
//! ```toml
//! file = "tests/corpus/varied/wrong/solutions-alias_ex2.py"
//! code = "board"
//! says = "This keeps `board` itself and not a copy, and the list is changed afterwards."
//! ```

use crate::diagnose::facts::{At, Facts};
use crate::model::answer::Returns;
use crate::model::cause::Cause;
use crate::model::cause_kind::CauseKind;
use crate::model::trace::TracePoint;
use crate::model::trap::{Trap, TrapSite};

pub fn detect(facts: &Facts) -> Vec<Cause> {
    let shared = |(site, kept): (&TrapSite, At)| {
        let list = match &site.trap {
            &Trap::LiveList { is_remade } if does_harm(facts, site, kept, is_remade) => &site.name,
            Trap::TwoNames { other } if is_marked(facts, &site.name) && is_marked(facts, other) => {
                other
            }
            _ => return None,
        };
        Some(Cause::new(CauseKind::LiveList, "cause.live-list", &site.at).name(list))
    };
    facts.sprung(|_| true).filter_map(shared).collect()
}

fn is_marked(facts: &Facts, name: &str) -> bool {
    let timeline = &facts.timeline;
    timeline.first(timeline.all(), |point| point.changes_list() && point.name == name).is_some()
}

fn does_harm(facts: &Facts, site: &TrapSite, kept: At, is_remade: bool) -> bool {
    let keeper = facts.timeline.point(kept);
    // A search that only counts its solutions may keep them in any state, unless it takes them up again.
    let is_taken_up = facts.timeline.has(|point| point.is_pop() && point.list == keeper.list);
    let is_only_counted =
        facts.judgement.exercise.returns == Returns::Number && !keeper.is_write() && !is_taken_up;
    !is_only_counted && is_changed_later(facts, site, kept, is_remade)
}

/// Where the search makes new lists under the same name, only a change before it does so is sure
/// to be to the one that was kept.
fn is_changed_later(facts: &Facts, site: &TrapSite, kept: At, is_remade: bool) -> bool {
    let (timeline, keeper) = (&facts.timeline, facts.timeline.point(kept));
    let is_its_name = |point: &TracePoint| {
        point.name == site.name || (keeper.is_write() && point.name == keeper.name)
    };
    let mut later = kept + 1..timeline.all().end;
    if !is_remade {
        return later.any(|at| {
            let point = timeline.point(at);
            point.changes_list() && (point.list == site.list || is_its_name(point))
        });
    }
    let is_same_list = |at: &At| {
        let point = timeline.point(*at);
        let leaves = point.is_return() && timeline.frame(*at) == timeline.frame(kept);
        !(leaves || (point.replaces() && is_its_name(point)))
    };
    let is_change = |at: At| {
        let point = timeline.point(at);
        point.changes_list() && is_its_name(point) && timeline.frame(at) == timeline.frame(kept)
    };
    later.take_while(is_same_list).any(is_change)
}
