//! A tuple such as `(False, 0)` that is tested for truth. Any tuple with an item in it is true.
//!
//! ```toml
//! file = "exercises/ex2/bugs/tuple-truth.py"
//! code = "if"
//! says = "This is a tuple, which counts as true even with `False` in it."
//! ```

use crate::diagnose::facts::Facts;
use crate::model::cause::Cause;
use crate::model::cause_kind::CauseKind;
use crate::model::trace::Event;

pub fn detect(facts: &Facts) -> Option<Cause> {
    let timeline = &facts.timeline;
    let is_it =
        |at: &usize| timeline.point(*at).is_test() && timeline.value(*at) == Event::HOLDS_FALSE;
    Some(facts.cause(timeline.all().find(is_it)?, CauseKind::TupleTruth, "cause.tuple-truth"))
}
