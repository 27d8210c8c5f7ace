//! What the learner's code was seen to do where a run went wrong. `explain::cause` words it.

use super::quote::Quote;
use super::steps::Square;

#[derive(Clone, Debug)]
pub struct Cause {
    pub finding: Finding,
    pub bearing: Bearing,
    pub at: Quote,
    /// The numbers that the code read there, under the learner's own names.
    pub values: Vec<(String, i32)>,
    pub proof: Option<Proof>,
}

impl Cause {
    pub fn new(finding: Finding, bearing: Bearing, at: &Quote) -> Self {
        Self { finding, bearing, at: at.clone(), values: Vec::new(), proof: None }
    }

    pub fn line(&self) -> u32 {
        self.at.place.line
    }
}

/// How much a finding has to do with the failure, from the most to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Bearing {
    /// The code does not do what it seems to say, which accounts for whatever follows.
    Root,
    /// No right search does this.
    Fault,
    /// The wrong thing was decided here. The fault may lie in what it was given.
    Decision,
    /// It only tells where a value came from.
    Background,
}

/// What came of running the file with one small edit at a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Proof {
    /// Every visible case passed. Otherwise, only all their answers were right.
    pub passes: bool,
    /// The edit added code that belongs with the line, and left the line itself alone.
    pub adds: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    // There is nothing to say but the proof.
    Mendable,

    // An attacked square was taken.
    LetsThrough { square: Square, attacker: Option<Square> },
    CountsAttacked { square: Square, attacker: Square },
    Overrules { square: Square, test: String, truth: bool },
    Unheeded { square: Square, truth: bool },
    Unchecked { square: Square },
    ChecksLate,
    EmptyScan { square: Square, attacker: Square },
    ShortScan { square: Square, attacker: Square },
    FewTurns { square: Square, turns: usize, standing: usize },
    LeftScan { square: Square },
    OtherMark { square: Square, attacker: Square, marked: i32, read: i32 },
    ClearedMark { attacker: Square, list: String },
    LostMark { attacker: Square, piece: Square, list: String },
    Remade { attacker: Square, list: String },
    NoMark { attacker: Square, list: String },

    // A safe square was refused.
    Refuses { square: Square, truth: bool },
    Concludes { square: Square },
    StaleFlag { square: Square, name: String },
    Wraps { square: Square, index: i32 },
    StaleMark { piece: Option<Square> },
    WrongUndo { piece: Square, marked: i32, undone: i32 },
    OtherItem { piece: Square },
    FirstUndo { piece: Square, square: Square },
    KeptMark { square: Square, piece: Square },
    SelfCompare { square: Square },
    LongScan { square: Square, turns: usize, standing: usize },

    // Where a test's values came from.
    MadeSo { square: Square, list: String },
    Feeds { square: Square, name: String },
    PassedDown,
    MakesList { list: String, length: Option<i32> },

    // The loop over the choices.
    LoopSkips { square: Square, values: Vec<i32> },
    LoopGives { values: Vec<i32> },
    LeftLoop { square: Square, left_at: Square },
    LeftOnRefusal { square: Square, refused: Square },
    LeftSearch { square: Square },
    AnyRow,

    // Going deeper, and stopping.
    // `needed` is 0 where solutions differ in length.
    BaseCaseEarly { made: usize, needed: usize },
    BaseCaseMissed { truth: bool },
    NoBaseCase,
    Decides { square: Square, truth: bool },
    OddStep { name: String, from: i32, to: i32 },
    OtherRow { from: i32, to: i32 },
    UnpairedPop { list: String },
    Starts { value: i32 },
    StartsAgain,
    CallsTwice { piece: Square },
    NoCall { piece: Square },
    NoRecursion,
    NeverCalled { function: String },
    Dropped,
    GoesOnAfterSolution,
    Returns { constant: String },
    Reports { square: Square },

    // The answer.
    Overwritten { old: i32, new: i32 },
    Counts { name: String, times: usize },
    Uncounts { name: String, times: usize },
    StartsCount { name: String, value: i32 },
    TakesUp,
    Empties { list: String },
    KeptItem { piece: Option<Square>, list: String },
    NeverRuns,
    Gives,
    OnlyPrints,
    FixedInput { value: i32 },
    FixedConstant { name: String, value: i32 },

    // The ending.
    Crashes,
    // The crash gave no line.
    BeforeCrash,
    // A variable that the line of the crash uses was last assigned here.
    LastAssigned { name: String },
    // The same, for one that is declared here and was not assigned anywhere else.
    OnlyDeclared { name: String },
    BadIndex { index: i32, length: i32, is_diagonal: bool },
    EndlessLoop { turns: usize },
    EndlessRecursion,

    // The traps of a language.
    SharedRows { grid: String },
    LiveList { list: String },
    TwoNames { list: String, other: String },
    ShallowCopy { grid: String },
    ByValue { name: String },
    Shadows { name: String },
    SelfAssigned { name: String },
    Undeclared { declaration: String },
    SharedLoopVariable { name: String },
    TupleTruth,
    SetOrder { set: String },
    FallsOff,
    Precedence { first: String },
    RemovesByIndex,
    NoResult { list: String },
    NoValue,
    NoReturn,
}

impl Finding {
    /// Whether the code was seen to put a piece in another row than the steps have it in.
    pub fn moves_piece(&self) -> bool {
        matches!(self, Self::OtherRow { .. } | Self::UnpairedPop { .. })
    }

    /// Whether the code's own row is not the number of pieces that stand, as the steps take it to be.
    pub fn shifts_rows(&self) -> bool {
        matches!(self, Self::OddStep { .. } | Self::Starts { .. })
    }

    /// Whether it is at the place where the run crashed, or was stuck.
    pub fn is_ending(&self) -> bool {
        matches!(
            self,
            Self::Crashes
                | Self::BadIndex { .. }
                | Self::Undeclared { .. }
                | Self::EndlessLoop { .. }
                | Self::EndlessRecursion
        )
    }
}
