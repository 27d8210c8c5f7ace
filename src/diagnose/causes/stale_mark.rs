//! A change that was made for a piece is still there after the piece has left. Either a test was seen
//! to refuse a safe square by it, or undoing it was seen to help.
//!
//! ```toml
//! file = "exercises/ex2/bugs/missing-remove.py"
//! code = ".add("
//! says = "This change still holds after the search has taken its choice back."
//! ```
//!
//! ```toml
//! file = "exercises/ex2/solution.py"
//! edit = ["d1.remove(row - col)", "d1.discard(row + col)"]
//! code = "d1.discard"
//! says = "This undo changes index 3, but the mark of the queen on 1,2 was made at index -1."
//! ```

use crate::diagnose::facts::{At, Facts, Fault};
use crate::model::cause::Cause;
use crate::model::cause_kind::CauseKind;
use crate::model::repair::{Genre, Mutant};
use crate::model::trace::TracePoint;

pub fn detect(facts: &Facts) -> Vec<Cause> {
    let mut causes = Vec::new();
    // Marks are not at fault where mending a slip such as `go(++row)` is enough.
    if matches!(facts.repairs.best(), [only] if only.genre == Genre::Respelt) {
        return causes;
    }
    if let (Fault::Refused(refused), true) = (&facts.fault, facts.recurses()) {
        let mut reads = facts.reads_of(refused.test).into_iter();
        causes.extend(reads.find_map(|read| left_behind(facts, read)).unwrap_or_default());
    }
    let stale = |edit: &Mutant| Cause::new(CauseKind::StaleMark, "cause.stale-mark", &edit.at);
    // A second undo may help by chance.
    let has_no_undo = |edit: &&Mutant| {
        let is_repair = facts.repairs.best().iter().any(|best| best.number == edit.number);
        is_repair
            || !facts
                .timeline
                .has(|mark| mark.is_push() && edit.at.covers(&mark.shown) && is_popped(facts, mark))
    };
    // An undo that takes the place of another was not missing.
    if facts.repairs.best().iter().all(|edit| edit.genre != Genre::LeftOut) {
        causes.extend(facts.helped(Genre::Undone).filter(has_no_undo).map(stale));
    }
    causes
}

fn is_popped(facts: &Facts, push: &TracePoint) -> bool {
    facts.timeline.has(|pop| pop.is_pop() && pop.list == push.list)
}

/// The causes, if the item at `read` was last written for a piece that has left, and not as an undo.
fn left_behind(facts: &Facts, read: At) -> Option<Vec<Cause>> {
    let (timeline, change) = (&facts.timeline, facts.writer(read)?);
    let (attempt, point) = (facts.owner(change)?, timeline.point(change));
    let is_made_anew = |other: &TracePoint| other.replaces() && other.name == point.name;
    let is_on_copy = timeline.first(attempt.events.start..change, is_made_anew).is_some();
    if attempt.events.end > read
        || facts.is_undo(attempt, change)
        || is_on_copy
        || facts.is_slot(point)
    {
        return None;
    }
    let mut same_list = facts.changes(attempt);
    same_list.retain(|at| timeline.point(*at).list == point.list);
    let (undos, marks): (Vec<At>, Vec<At>) =
        same_list.into_iter().partition(|at| facts.is_undo(attempt, *at));
    let key = timeline.key(change);
    let may_undo_it =
        |undo: &At| key.is_none() || timeline.key(*undo).is_none_or(|undone| Some(undone) == key);
    if undos.iter().any(may_undo_it) {
        return None;
    }

    // The undo that misses is one whose item the attempt never set. A deeper call's is another's.
    let search_call = |at: At| timeline.round(at).find(|scope| timeline.opener(*scope).recurses());
    let misses = |undo: &At| {
        search_call(*undo) == search_call(change)
            && marks.iter().all(|mark| timeline.key(*mark) != timeline.key(*undo))
    };
    let wrong_undo = undos.into_iter().find(misses).and_then(|undo| {
        let (marked, undone) = (timeline.number(change)?, timeline.number(undo)?);
        let cause =
            facts.cause(undo, CauseKind::WrongUndo, "cause.wrong-undo").piece(attempt.square?);
        (marked != undone).then(|| cause.number("marked", marked).number("undone", undone))
    });
    let stale = facts.cause(change, CauseKind::StaleMark, "cause.stale-mark");
    Some(wrong_undo.into_iter().chain([stale]).collect())
}
