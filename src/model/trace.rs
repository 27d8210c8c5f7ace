//! What a second run of one failing case records: loop turns, conditions part by part, and writes.

use std::ops::Range;

use super::probe::Probe;
use super::quote::Quote;
use super::trap::TrapSite;

#[derive(Clone, Debug)]
pub struct Trace {
    /// An index into the exercise's cases.
    pub case: usize,
    pub points: Vec<TracePoint>,
    pub traps: Vec<TrapSite>,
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

/// An index into a detailed trace's points.
pub type TracePointId = usize;

/// One passage of a trace point.
#[derive(Clone, Copy, Debug)]
pub struct Event {
    pub point: TracePointId,
    /// A truth is 1 or 0.
    pub value: i32,
}

impl Event {
    /// A detailed trace records no more events than this.
    pub const MOST: usize = 250_000;
    /// Stands for a value that is no small integer.
    pub const OTHER: i32 = Probe::NONE;
    /// Stands for a list whose rows are all one list.
    pub const SHARED_ROWS: i32 = Self::OTHER + 1;
    /// Stands for a tuple that has `False` in it.
    pub const HOLDS_FALSE: i32 = Self::OTHER + 2;
    /// From here up, a value is the digest of a tuple.
    const DIGESTS: u32 = 1 << 30;

    /// The value, if it stands for itself.
    pub fn number(self) -> Option<i32> {
        (self.value.unsigned_abs() < Self::DIGESTS).then_some(self.value)
    }
}

/// A piece of code that is watched.
#[derive(Clone, Debug)]
pub struct TracePoint {
    pub role: Role,
    pub shown: Quote,
    /// In bytes. For a loop's head and its turns, it is the whole loop.
    pub span: Range<usize>,
    /// The variable, the list, the parameter or the function that it concerns.
    pub name: String,
    /// The same for every name under which one list is passed round.
    pub list: String,
    /// The variables that it reads.
    pub reads: Vec<String>,
    /// It asks for the length of a list.
    pub reads_length: bool,
    /// What it names belongs to its own function, and is gone when the call ends.
    pub is_local: bool,
    /// It lies in a function that searches.
    pub in_search: bool,
}

#[derive(Clone, Debug)]
pub enum Role {
    /// One part of a condition, which is `whole`.
    Test {
        kind: TestKind,
        whole: Quote,
        /// All that hangs on it is more tests.
        leads_on: bool,
        /// What it gives where two things are the same, if it asks that.
        matches_if: Option<bool>,
    },
    /// A number that a test reads.
    Operand {
        of: TracePointId,
    },
    /// The index or the key at which a list is read. In a grid, `row` is the trace point of the first.
    Read {
        row: Option<TracePointId>,
    },
    /// The same, where it is written.
    Mark {
        row: Option<TracePointId>,
        change: Change,
    },
    /// A grid that is about to be indexed.
    Grid,
    /// The first index into a grid.
    Row,
    /// A list grows by an item.
    Push,
    /// A list loses items.
    Pop,
    /// A variable is given a value.
    Write {
        change: Change,
        source: Origin,
    },
    /// A variable is declared. It has no probe, and so no event.
    Declared,
    /// A loop is come to.
    Head,
    /// A loop turns. With `chooses`, a piece may go down in that turn.
    Turn {
        chooses: bool,
        is_while: bool,
    },
    /// With a label, it may leave a loop that is further out than its own.
    Break {
        has_label: bool,
    },
    Continue,
    Return,
    /// A statement that prints. Its event only shows that the line ran.
    Output,
    Call(CallKind),
    /// What a call gave back.
    Result {
        kind: CallKind,
        fate: Fate,
    },
    Argument {
        kind: CallKind,
        computes: bool,
    },
}

/// What a write makes of the old value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Replaces,
    Adds,
    Subtracts,
    SetsBits,
    /// The old value has some other part in the new one.
    Updates,
}

/// Where the value of a write comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Constant,
    /// A recursive call.
    Search,
    Other,
}

/// What becomes of a call's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Used,
    Dropped,
    /// The function gives none.
    Void,
    /// A failure ends the caller at once, as with Rust's `?`.
    MayLeave,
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
    /// It decides nothing but which items are written.
    Aside,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CallKind {
    Starts,
    Recurses,
    Helper,
}

impl TracePoint {
    pub fn holds(&self, inner: &Self) -> bool {
        self.span.start <= inner.span.start && inner.span.end <= self.span.end
    }

    pub fn line(&self) -> u32 {
        self.shown.place.line
    }

    pub fn reads(&self, name: &str) -> bool {
        self.reads.iter().any(|read| read == name)
    }

    pub fn test_kind(&self) -> Option<TestKind> {
        match self.role {
            Role::Test { kind, .. } => Some(kind),
            _ => None,
        }
    }

    pub fn is_test(&self) -> bool {
        self.test_kind().is_some_and(|kind| kind != TestKind::Aside)
    }

    pub fn is_gate(&self) -> bool {
        self.test_kind() == Some(TestKind::Gate)
    }

    pub fn is_relay(&self) -> bool {
        self.test_kind() == Some(TestKind::Relay)
    }

    /// Whether it has a part in deciding on a square.
    pub fn checks(&self) -> bool {
        self.is_gate() || self.is_relay()
    }

    pub fn is_depth_test(&self) -> bool {
        self.test_kind() == Some(TestKind::Depth)
    }

    pub fn is_turn(&self) -> bool {
        matches!(self.role, Role::Turn { .. })
    }

    /// Whether it is the head, the test or a turn of a loop.
    pub fn is_of_loop(&self) -> bool {
        matches!(self.role, Role::Head | Role::Turn { .. })
            || self.test_kind() == Some(TestKind::Loop)
    }

    pub fn chooses(&self) -> bool {
        matches!(self.role, Role::Turn { chooses: true, .. })
    }

    pub fn is_while(&self) -> bool {
        matches!(self.role, Role::Turn { is_while: true, .. })
    }

    pub fn recurses(&self) -> bool {
        matches!(self.role, Role::Call(CallKind::Recurses))
    }

    pub fn starts(&self) -> bool {
        matches!(self.role, Role::Call(CallKind::Starts))
    }

    pub fn calls_search(&self) -> bool {
        self.starts() || self.recurses()
    }

    pub fn is_result(&self, of: CallKind, that_is: Fate) -> bool {
        matches!(self.role, Role::Result { kind, fate } if kind == of && fate == that_is)
    }

    /// What it makes of the old value of a variable or an item.
    pub fn change(&self) -> Option<Change> {
        match self.role {
            Role::Write { change, .. } | Role::Mark { change, .. } => Some(change),
            _ => None,
        }
    }

    /// Whether it is where a recursive call comes back.
    pub fn comes_back(&self) -> bool {
        matches!(self.role, Role::Result { kind: CallKind::Recurses, .. })
    }

    pub fn is_read(&self) -> bool {
        matches!(self.role, Role::Read { .. })
    }

    pub fn is_mark(&self) -> bool {
        matches!(self.role, Role::Mark { .. })
    }

    pub fn is_push(&self) -> bool {
        matches!(self.role, Role::Push)
    }

    pub fn is_pop(&self) -> bool {
        matches!(self.role, Role::Pop)
    }

    pub fn is_write(&self) -> bool {
        matches!(self.role, Role::Write { .. })
    }

    /// Whether it gives a variable a value in which the old one has no part.
    pub fn replaces(&self) -> bool {
        matches!(self.role, Role::Write { change: Change::Replaces, .. })
    }

    /// Whether it changes what a list holds.
    pub fn changes_list(&self) -> bool {
        matches!(self.role, Role::Mark { .. } | Role::Push | Role::Pop)
    }

    /// Whether it changes a list or a variable that is already there.
    pub fn changes(&self) -> bool {
        self.changes_list() || (self.is_write() && !self.replaces())
    }

    pub fn writes_from(&self, wanted: Origin) -> bool {
        matches!(self.role, Role::Write { source, .. } if source == wanted)
    }

    pub fn is_return(&self) -> bool {
        matches!(self.role, Role::Return)
    }

    pub fn is_jump(&self) -> bool {
        matches!(self.role, Role::Break { .. } | Role::Return)
    }

    pub fn is_in_grid(&self) -> bool {
        matches!(self.role, Role::Read { row: Some(_) } | Role::Mark { row: Some(_), .. })
    }
}
