//! The detectors. Each states the condition under which its findings are true, and gives none
//! where the recording does not confirm that.

mod any_row;
mod attackers_mark;
mod bad_index;
mod base_case;
mod blocking_mark;
mod count;
mod crash;
mod crash_source;
mod endless;
mod falls_off;
mod fixed_input;
mod given_answer;
mod kept_item;
mod late_check;
mod left_search;
mod lets_through;
mod list_change;
mod live_list;
mod long_scan;
mod loop_exit;
mod loop_range;
mod lost_count;
mod lost_mark;
mod lost_success;
mod never_called;
mod no_call;
mod no_recursion;
mod odd_step;
mod other_row;
mod overruled;
mod passed_down;
mod plain_traps;
mod refusal;
mod repeated_call;
mod reported_step;
mod set_order;
mod shallow_copy;
mod shared_rows;
mod short_scan;
mod stale_flag;
mod stale_mark;
mod start;
mod tuple_truth;
mod unreturned;
mod wrapped_index;
mod written_out;

use super::facts::Facts;
use crate::model::cause::Cause;

/// Every finding. Of two with the same bearing, the earlier here is shown first.
pub fn detect(facts: &Facts) -> Vec<Cause> {
    let mut causes = Vec::new();
    // These hold whatever the pieces mean.
    causes.extend(plain_traps::detect(facts));
    causes.extend(shared_rows::detect(facts));
    causes.extend(shallow_copy::detect(facts));
    causes.extend(live_list::detect(facts));
    causes.extend(tuple_truth::detect(facts));
    causes.extend(set_order::detect(facts));
    causes.extend(falls_off::detect(facts));
    // These look at the first wrong step.
    causes.extend(fixed_input::detect(facts));
    causes.extend(never_called::detect(facts));
    causes.extend(no_recursion::detect(facts));
    causes.extend(late_check::detect(facts));
    causes.extend(odd_step::detect(facts));
    causes.extend(other_row::detect(facts));
    causes.extend(stale_flag::detect(facts));
    causes.extend(wrapped_index::detect(facts));
    causes.extend(stale_mark::detect(facts));
    causes.extend(any_row::detect(facts));
    causes.extend(base_case::detect(facts));
    causes.extend(start::detect(facts));
    causes.extend(repeated_call::detect(facts));
    causes.extend(overruled::detect(facts));
    causes.extend(short_scan::detect(facts));
    causes.extend(lost_mark::detect(facts));
    causes.extend(attackers_mark::detect(facts));
    causes.extend(lets_through::detect(facts));
    causes.extend(written_out::detect(facts));
    causes.extend(long_scan::detect(facts));
    causes.extend(list_change::detect(facts));
    causes.extend(refusal::detect(facts));
    causes.extend(blocking_mark::detect(facts));
    causes.extend(loop_exit::detect(facts));
    causes.extend(left_search::detect(facts));
    causes.extend(loop_range::detect(facts));
    causes.extend(no_call::detect(facts));
    causes.extend(lost_success::detect(facts));
    causes.extend(passed_down::detect(facts));
    // These look at the answer.
    causes.extend(unreturned::detect(facts));
    causes.extend(kept_item::detect(facts));
    causes.extend(lost_count::detect(facts));
    causes.extend(count::detect(facts));
    causes.extend(given_answer::detect(facts));
    causes.extend(reported_step::detect(facts));
    // These look at how the run ended.
    causes.extend(bad_index::detect(facts));
    causes.extend(crash::detect(facts));
    causes.extend(crash_source::detect(facts));
    causes.extend(endless::detect(facts));
    causes
}
