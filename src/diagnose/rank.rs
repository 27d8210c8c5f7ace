//! Chooses the causes that are shown.

use crate::model::cause::{Cause, Proof};
use crate::model::cause_kind::{CauseKind, Ground};
use crate::model::quote::Quote;
use crate::model::repair::{Genre, Mutant};

/// The lines of the repair, if there is one. Otherwise the first of the causes that were `found`, and a
/// second only if that blames its line too.
pub fn shown(found: &[Cause], repair: &[Mutant]) -> Vec<Cause> {
    match repair {
        [] => {}
        [one, other] if one.line() != other.line() => {
            return vec![
                proved(found, one, Some(other.line())),
                proved(found, other, Some(one.line())),
            ];
        }
        [one, _] => {
            let both = Mutant { genre: Genre::Rebuilt, at: Quote::line(one.line()), ..one.clone() };
            return vec![proved(found, &both, None)];
        }
        [only, ..] => return vec![proved(found, only, None)],
    }
    let Some(first) = found.first() else { return Vec::new() };
    let blames_another = |cause: &&Cause| {
        cause.line() != first.line()
            && cause.kind != first.kind
            && cause.kind.ground() <= Ground::Warning
    };
    [first].into_iter().chain(found.iter().find(blames_another)).cloned().collect()
}

/// The edit's place, with what was seen to happen there.
fn proved(found: &[Cause], edit: &Mutant, with: Option<u32>) -> Cause {
    // A trap may be mended beside its own code.
    let is_there = |cause: &&Cause| {
        let is_near = cause.line() == edit.line() && cause.kind.ground() < Ground::Ending;
        is_near || cause.at.covers(&edit.at) || edit.at.covers(&cause.at)
    };
    // That a line counts the answer adds nothing to its repair.
    let tells_more = |cause: &&Cause| cause.kind != CauseKind::Counts;
    let seen = found.iter().filter(tells_more).find(is_there).cloned();
    let cause = seen.unwrap_or_else(|| Cause::unworded(CauseKind::Repair, &edit.at));
    // The sentence about the edit says "here", so that is what is underlined.
    Cause { at: edit.at.clone(), proof: Some(Proof { genre: edit.genre, with }), ..cause }
}
