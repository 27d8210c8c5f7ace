//! What the learner's code was seen to do where a run went wrong. `explain::cause` words it.

use serde::Deserialize;

use super::closeup::Quote;
use super::trace::Square;

#[derive(Clone, Debug)]
pub struct Cause {
    pub kind: CauseKind,
    pub at: Quote,
    /// The square that was being decided on.
    pub square: Option<Square>,
    /// The other piece that has a part in it.
    pub piece: Option<Square>,
    /// What was seen there. Each kind has its own meaning for these.
    pub values: Vec<i32>,
}

/// Signatures name these under `cause`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CauseKind {
    LetsThrough,
    Overrules,
    Concludes,
    Unchecked,
    ShortScan,
    LeftScan,
    OtherMark,
    ClearedMark,
    NoMark,
    Refuses,
    MadeSo,
    Feeds,
    StaleMark,
    WrongUndo,
    KeptMark,
    SelfCompare,
    LongScan,
    LoopSkips,
    LoopGives,
    LeftLoop,
    LeftOnRefusal,
    BaseCaseEarly,
    BaseCaseMissed,
    Decides,
    OddStep,
    Starts,
    StartsAgain,
    GoesOn,
    NoCall,
    NoRecursion,
    Dropped,
    Returns,
    Overwritten,
    Counts,
    StartsCount,
    NeverRuns,
    Gives,
    Reports,
    Crashes,
    BadIndex,
    BadDiagonal,
    MakesList,
    Endless,
    SharedRows,
    AnyRow,
    FixedInput,
    NoValue,
    NoReturn,
}

impl Cause {
    pub fn new(kind: CauseKind, at: &Quote) -> Self {
        Self { kind, at: at.clone(), square: None, piece: None, values: Vec::new() }
    }

    pub fn on(self, square: Square) -> Self {
        Self { square: Some(square), ..self }
    }

    pub fn by(self, piece: impl Into<Option<Square>>) -> Self {
        Self { piece: piece.into(), ..self }
    }

    pub fn with(self, values: impl Into<Vec<i32>>) -> Self {
        Self { values: values.into(), ..self }
    }
}
