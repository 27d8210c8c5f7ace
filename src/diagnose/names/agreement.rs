//! Steps can look like those of a known bug, and come of something else. A name for them is shown
//! only where the cause beside it agrees.

use super::Match;
use crate::course::signature::{FirstWrong, Part, SearchIs};
use crate::model::cause::{Bearing, Cause, Finding};

/// Whether `found` may be shown beside these causes.
pub fn agrees(found: &Match, causes: &[Cause]) -> bool {
    let when = &found.pattern.when;
    // What the rules say against such an answer is true of the list, and not of the search.
    let spoils_answer = |cause: &Cause| matches!(cause.finding, Finding::KeptItem { .. });
    if when.rule.is_some() && causes.iter().any(spoils_answer) {
        return false;
    }
    if when.crash.is_some() || when.rule.is_some() || !when.answers.is_empty() {
        return true;
    }
    let is_named = |cause: &Cause| cause.is_among(&when.cause);
    if when.search == Some(SearchIs::Absent) && when.like.is_empty() {
        // A cause within the search shows that there is one.
        return causes.iter().all(|cause| cause.finding == Finding::NoRecursion);
    }
    // A proved step of the wrong size accounts for whatever else was seen, as a root does.
    let is_root = |cause: &&Cause| {
        let is_proved_step =
            cause.proof.is_some() && matches!(cause.finding, Finding::OddStep { .. });
        cause.bearing == Bearing::Root || is_proved_step
    };
    if let Some(root) = causes.iter().find(is_root) {
        return is_named(root);
    }
    let counts_attacked = |cause: &Cause| matches!(cause.finding, Finding::CountsAttacked { .. });
    if when.search == Some(SearchIs::Right) && causes.iter().any(counts_attacked) {
        return false;
    }
    // A piece that is compared with itself keeps the search in its first row.
    let stays_on_top = found.models.iter().any(|model| model.deepest_row == Some(0));
    let is_self_compare = |cause: &Cause| matches!(cause.finding, Finding::SelfCompare { .. });
    if stays_on_top && causes.iter().any(is_self_compare) {
        return true;
    }
    let Some(blamed) = causes.iter().find_map(|cause| parts(cause)) else { return true };
    match when.first_wrong {
        Some(FirstWrong::AttackedAfterRemoval) => blamed.contains(&Part::Marks),
        _ if found.models.is_empty() || causes.iter().any(is_named) => true,
        _ => found.models.iter().any(|model| {
            blamed
                .iter()
                .any(|part| model.changes(*part) || (model.tries_mark && *part == Part::Marks))
        }),
    }
}

/// Whether a cause blames this part of the search, and can mean no other.
pub fn blames_only(causes: &[Cause], part: Part) -> bool {
    causes.iter().any(|cause| parts(cause) == Some(&[part]))
}

/// The parts of a search that a cause blames. `None` if it could be in any.
fn parts(cause: &Cause) -> Option<&'static [Part]> {
    use Finding::*;
    Some(match cause.finding {
        EmptyScan { .. } | ShortScan { .. } | FewTurns { .. } | LeftScan { .. } => {
            &[Part::Scan, Part::Checks]
        }
        // The test was seen to look under the right key, so its check is not missing.
        OtherMark { .. } | NoMark { .. } | LostMark { .. } if cause.bearing == Bearing::Fault => {
            &[Part::Marks]
        }
        OtherMark { .. } | NoMark { .. } => &[Part::Checks, Part::Marks],
        StaleMark { .. }
        | WrongUndo { .. }
        | OtherItem { .. }
        | KeptMark { .. }
        | ClearedMark { .. } => &[Part::Marks],
        Refuses { .. } => &[Part::Checks, Part::Scan, Part::Marks],
        // A loop that is left on a success is left rightly.
        LeftLoop { .. } if cause.bearing > Bearing::Fault => return None,
        LeftLoop { .. } | LeftOnRefusal { .. } => &[Part::Loop],
        BaseCaseEarly { .. } => &[Part::BaseCase],
        Overrules { .. }
        | Unheeded { .. }
        | Concludes { .. }
        | SelfCompare { .. }
        | LongScan { .. }
        | OddStep { .. }
        | OtherRow { .. }
        | UnpairedPop { .. } => &[],
        _ => return None,
    })
}
