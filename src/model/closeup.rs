//! What a second run of one failing case records: loop turns, conditions part by part, and writes.

use std::ops::Range;

use super::failure::Place;
use super::probe::Probe;

#[derive(Clone, Debug)]
pub struct CloseUp {
    /// An index into the exercise's cases.
    pub case: usize,
    pub spots: Vec<Spot>,
    pub events: Events,
}

#[derive(Clone, Debug, Default)]
pub struct Events {
    pub all: Vec<Event>,
    /// For each moment of a step, how many events came before it.
    pub moments: Vec<usize>,
    /// Recording stopped before the run was over.
    pub is_cut: bool,
}

/// One passage of a spot.
#[derive(Clone, Copy, Debug)]
pub struct Event {
    pub spot: usize,
    /// A truth is 1 or 0.
    pub value: i32,
}

impl Event {
    /// A close-up records no more events than this.
    pub const MOST: usize = 250_000;
    /// Stands for a value that is no small integer.
    pub const OTHER: i32 = Probe::NONE;
    /// Stands for a list whose rows are all one list.
    pub const SHARED_ROWS: i32 = Self::OTHER + 1;
}

/// A piece of code that is watched.
#[derive(Clone, Debug)]
pub struct Spot {
    pub role: Role,
    pub shown: Quote,
    /// In bytes. For a loop's head and its turns, it is the whole loop.
    pub span: Range<usize>,
    /// The variable, the list or the parameter that it concerns.
    pub name: String,
    /// The same for every name under which one list is passed round.
    pub list: String,
    /// The names that it reads.
    pub reads: Vec<String>,
}

/// Code to underline.
#[derive(Clone, Debug)]
pub struct Quote {
    pub place: Place,
    pub code: String,
}

#[derive(Clone, Debug)]
pub enum Role {
    /// One part of a condition, which is `whole`.
    Test {
        kind: TestKind,
        whole: Quote,
    },
    /// The index or the key at which a list is read. In a grid, `row` is the spot of the first.
    Read {
        row: Option<usize>,
    },
    /// The same, where it is written.
    Mark {
        row: Option<usize>,
    },
    /// The first index into a grid.
    Row,
    /// A list grows or shrinks at its end.
    Push,
    Pop,
    /// A variable is given a value. With `updates`, its old one has a part in that.
    Write {
        updates: bool,
        is_literal: bool,
        from_search: bool,
    },
    /// A loop is come to.
    Head,
    /// A loop turns. With `chooses`, a piece may go down in that turn.
    Turn {
        chooses: bool,
        is_while: bool,
    },
    Break,
    Continue,
    Return {
        is_literal: bool,
        in_search: bool,
    },
    Output,
    Call(CallKind),
    /// What a call gave back.
    Result {
        kind: CallKind,
        is_dropped: bool,
    },
    /// With `is_sum`, it only adds and subtracts.
    Argument {
        kind: CallKind,
        is_sum: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TestKind {
    /// It looks at the square or at the marks.
    Gate,
    /// It only hands on what other tests found, as a flag or a helper's call does.
    Relay,
    /// It looks at what the rows below gave back.
    Outcome,
    /// It says whether a loop goes on.
    Loop,
    /// It looks at how deep the search is.
    Depth,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CallKind {
    Starts,
    Recurses,
    Helper,
}

impl Spot {
    pub fn holds(&self, inner: &Self) -> bool {
        self.span.start <= inner.span.start && inner.span.end <= self.span.end
    }

    pub fn is_test(&self, wanted: TestKind) -> bool {
        matches!(self.role, Role::Test { kind, .. } if kind == wanted)
    }

    pub fn chooses(&self) -> bool {
        matches!(self.role, Role::Turn { chooses: true, .. })
    }

    pub fn recurses(&self) -> bool {
        matches!(self.role, Role::Call(CallKind::Recurses))
    }

    pub fn is_jump(&self) -> bool {
        matches!(self.role, Role::Break | Role::Return { .. })
    }
}
