//! Code that its language does not read as a beginner would. The syntax finds where a trap lies,
//! and only a run shows that it was sprung.

use std::ops::Range;

use super::cause::Cause;
use super::cause_kind::CauseKind;
use super::quote::Quote;

#[derive(Clone, Debug)]
pub struct TrapSite {
    pub trap: Trap,
    pub at: Quote,
    /// The variable or the function that it concerns.
    pub name: String,
    /// What the trace's points call that variable's list.
    pub list: String,
    /// The bytes that have to run for it to matter.
    pub trigger: Range<usize>,
}

impl TrapSite {
    pub fn cause(&self, kind: CauseKind, key: &'static str) -> Cause {
        Cause::new(kind, key, &self.at).name(&self.name)
    }
}

#[derive(Clone, Debug)]
pub enum Trap {
    /// A list is stored or returned, and not copied. With `is_remade`, the search also makes new
    /// lists under its name.
    LiveList { is_remade: bool },
    /// One list is given a second name before the search.
    TwoNames { other: String },
    /// A grid is copied, and its rows are not.
    ShallowCopy,
    /// The caller reads a variable of which the callee changes only a copy.
    ByValue,
    /// It makes a new variable, which hides one further out.
    Shadows,
    /// A loop's variable belongs to no one call.
    SharedLoopVariable,
    /// The items of a set are read out in the set's order.
    SetOrder,
    /// A function that gives a value can come to its end without one.
    FallsOff,
    /// A function's first parameter is used as a list, on these lines.
    TakesList { function: String, uses: Vec<u32> },
    /// An item is taken out at the index that is its value.
    RemovesByIndex,
    /// The result is used of a call that changes a list and gives nothing back.
    NoResult,
    /// A constant with this value is compared or handed on, as a size is.
    NamedNumber(i32),
}
