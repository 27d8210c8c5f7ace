//! What the sort of repair says of the bug, whatever the steps show. These causes have no sentence of
//! their own, and give a name its evidence.
//!
//! ```toml
//! file = "tests/corpus/varied/right/map-children_ex1.py"
//! edit = ["in range(n)", "in range(n - 1)"]
//! code = "range(n - 1)"
//! says = "Checked: every visible case passes without the underlined code."
//! ```

use itertools::Itertools;

use super::loop_exit;
use crate::diagnose::facts::Facts;
use crate::model::answer::Answer;
use crate::model::cause::Cause;
use crate::model::cause_kind::CauseKind;
use crate::model::repair::{Genre, Mutant};
use crate::model::trace::{Role, TracePoint};

pub fn detect(facts: &Facts) -> Option<Cause> {
    let [edit] = facts.repairs.best() else { return None };
    let by_place = |point: &TracePoint| match point.role {
        Role::Break { .. } if only_continue_mends(facts, edit) => Some(CauseKind::LeftOnRefusal),
        Role::Turn { .. } if lacks_a_column(facts, point) => Some(CauseKind::ColumnShort),
        _ if point.is_depth_test() && drops_minus_one(edit) && !facts.tries_last_row() => {
            Some(CauseKind::RowShort)
        }
        _ => None,
    };
    let kind = match edit.genre {
        // A second test of the same attack only works round whatever keeps the first from seeing it.
        Genre::Diagonal | Genre::Column if facts.has_check() => return None,
        Genre::Diagonal => CauseKind::LacksDiagonal,
        Genre::Column => CauseKind::LacksColumn,
        _ => facts.repaired().find_map(by_place)?,
    };
    Some(Cause::unworded(kind, &edit.at))
}

fn drops_minus_one(edit: &Mutant) -> bool {
    edit.genre == Genre::Shortened && edit.at.code.replace(' ', "") == "-1"
}

/// A `break` that may as well be left out comes after a choice that was made, and not after a refusal.
fn only_continue_mends(facts: &Facts, edit: &Mutant) -> bool {
    let is_left_out = |other: &Mutant| other.genre == Genre::LeftOut && other.line() == edit.line();
    edit.genre == Genre::Respelt
        && loop_exit::detect(facts).is_none()
        && !facts.repairs.found.iter().flatten().any(is_left_out)
}

/// Whether the loop turns once less than there are columns, however often it is run.
fn lacks_a_column(facts: &Facts, looped: &TracePoint) -> bool {
    let values = facts.timeline.passages(looped).into_iter().map(|turn| facts.timeline.value(turn));
    let is_of_board = facts.is_by_rows() && facts.judgement.exercise.puzzle.board;
    is_of_board && values.unique().count() + 1 == facts.size() && finds_nothing(facts)
}

/// No board can be filled without one of its columns.
fn finds_nothing(facts: &Facts) -> bool {
    let answers = facts.judgement.cases.iter().filter_map(|judged| judged.seen.answer());
    matches!(answers.dedup().exactly_one(), Ok(Answer::None | Answer::Number(0)))
}
