//! The detectors. Each gives its cause only where a run confirms the whole sentence.
//!
//! Each file opens with an example of each of its sentences: a wrong solver, an edit of it if one is
//! needed, code on the line that is shown, and what is said there. `tests/cli/messages.rs` grades them.

mod any_row;
mod bad_index;
mod base_case;
mod by_value;
mod cleared_mark;
mod crash;
mod dropped;
mod endless;
mod falls_off;
mod fixed_input;
mod late_check;
mod lets_through;
mod live_list;
mod loop_exit;
mod loop_range;
mod miscount;
mod never_called;
mod no_recursion;
mod no_result;
mod overwritten;
mod precedence;
mod refuses;
mod removes_by_index;
mod repaired;
mod self_compare;
mod set_order;
mod shadows;
mod shallow_copy;
mod shared_loop_variable;
mod shared_rows;
mod stale_mark;
mod starts_again;
mod takes_list;
mod tuple_truth;
mod warned;

use super::facts::Facts;
use crate::model::cause::Cause;

/// Every cause, by its ground. Of two on the same ground, the earlier here comes first.
pub fn detect(facts: &Facts) -> Vec<Cause> {
    let mut causes = Vec::new();
    causes.extend(takes_list::detect(facts));
    causes.extend(by_value::detect(facts));
    causes.extend(shadows::detect(facts));
    causes.extend(no_result::detect(facts));
    causes.extend(precedence::detect(facts));
    causes.extend(removes_by_index::detect(facts));
    causes.extend(shared_loop_variable::detect(facts));
    causes.extend(shared_rows::detect(facts));
    causes.extend(shallow_copy::detect(facts));
    causes.extend(live_list::detect(facts));
    causes.extend(tuple_truth::detect(facts));
    causes.extend(set_order::detect(facts));
    causes.extend(falls_off::detect(facts));
    causes.extend(fixed_input::detect(facts));
    causes.extend(never_called::detect(facts));
    causes.extend(no_recursion::detect(facts));
    causes.extend(late_check::detect(facts));
    causes.extend(warned::detect(facts));
    causes.extend(stale_mark::detect(facts));
    causes.extend(any_row::detect(facts));
    causes.extend(starts_again::detect(facts));
    causes.extend(cleared_mark::detect(facts));
    causes.extend(self_compare::detect(facts));
    causes.extend(dropped::detect(facts));
    causes.extend(overwritten::detect(facts));
    causes.extend(bad_index::detect(facts));
    causes.extend(crash::detect(facts));
    causes.extend(endless::detect(facts));
    causes.extend(base_case::detect(facts));
    causes.extend(lets_through::detect(facts));
    causes.extend(refuses::detect(facts));
    causes.extend(loop_exit::detect(facts));
    causes.extend(loop_range::detect(facts));
    causes.extend(repaired::detect(facts));
    causes.extend(miscount::detect(facts));
    causes.sort_by_key(|cause| cause.kind.ground());
    causes
}
