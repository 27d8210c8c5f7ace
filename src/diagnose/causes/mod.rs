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

type Detector = fn(&Facts) -> Vec<Cause>;

/// Those that hold whatever the pieces mean.
const OF_THE_LANGUAGE: [Detector; 7] = [
    plain_traps::detect,
    shared_rows::detect,
    shallow_copy::detect,
    live_list::detect,
    tuple_truth::detect,
    set_order::detect,
    falls_off::detect,
];

/// Those that look at the first wrong step.
const OF_THE_SEARCH: [Detector; 29] = [
    fixed_input::detect,
    never_called::detect,
    no_recursion::detect,
    late_check::detect,
    odd_step::detect,
    other_row::detect,
    stale_flag::detect,
    wrapped_index::detect,
    stale_mark::detect,
    any_row::detect,
    base_case::detect,
    start::detect,
    repeated_call::detect,
    overruled::detect,
    short_scan::detect,
    lost_mark::detect,
    attackers_mark::detect,
    lets_through::detect,
    written_out::detect,
    long_scan::detect,
    list_change::detect,
    refusal::detect,
    blocking_mark::detect,
    loop_exit::detect,
    left_search::detect,
    loop_range::detect,
    no_call::detect,
    lost_success::detect,
    passed_down::detect,
];

const OF_THE_ANSWER: [Detector; 6] = [
    unreturned::detect,
    kept_item::detect,
    lost_count::detect,
    count::detect,
    given_answer::detect,
    reported_step::detect,
];

const OF_THE_ENDING: [Detector; 4] =
    [bad_index::detect, crash::detect, crash_source::detect, endless::detect];

/// Every finding, in the order of the lists above.
pub fn detect(facts: &Facts) -> Vec<Cause> {
    let detectors = [&OF_THE_LANGUAGE[..], &OF_THE_SEARCH, &OF_THE_ANSWER, &OF_THE_ENDING].concat();
    detectors.into_iter().flat_map(|detector| detector(facts)).collect()
}
