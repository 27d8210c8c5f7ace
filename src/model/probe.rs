//! What probes record of a search that makes no `grader` calls.

/// How many integers one probe records.
pub const CANDIDATES: usize = 12;

/// A place in the source that has a probe.
#[derive(Clone, Debug)]
pub struct Site {
    /// The sites of one recursion, one list or one counter share a group. The search is one group.
    pub group: usize,
    pub kind: SiteKind,
    pub line: u32,
    /// How many of its integers, from the first, are the variables of loops and closures round it.
    pub loop_variables: usize,
    /// How many, from the first, are those or else what the code writes or passes there.
    pub handled: usize,
    /// Those that are only passed on, as `i + 1` is. That is mostly where the next piece will go.
    pub stepped: Vec<usize>,
    /// For each argument of the call there, which of its integers that is.
    pub arguments: Vec<Option<usize>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SiteKind {
    /// A call that starts a recursion.
    Start,
    /// A call by which a function reaches itself.
    Recurse,
    /// A row counter goes up.
    Advance,
    /// A list grows at its end.
    Push,
    PopLast,
    PopFirst,
}

/// One passage of a site.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Probe {
    pub site: u16,
    pub thread: u16,
    /// How many probes and steps came before it.
    pub moment: u32,
    /// The depth of the recursion, the counter's value or the list's length.
    pub depth: u32,
    /// The integers that may be the column. [`Probe::NONE`] stands for any other value.
    pub values: [i32; CANDIDATES],
}

impl Probe {
    pub const NONE: i32 = i32::MIN;
}

/// The text of one variable, as it was just before a probe or a `grader` call.
#[derive(Clone, Debug)]
pub struct Snapshot {
    /// The moment of that probe or call.
    pub moment: u32,
    /// The number of the variable's own probe.
    pub number: usize,
    pub text: String,
}

impl Snapshot {
    /// A run writes no more than so many. A long one counts once more for each hundred bytes.
    pub const MOST: usize = 60_000;
}
