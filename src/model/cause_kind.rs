//! The kinds of cause, as a spec and a report name them, and the ground on which each is shown.

use serde::de::IntoDeserializer;
use serde::{Deserialize, Deserializer, Serialize};

/// Why a line may be shown with no repair there, from the surest ground to the weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ground {
    /// The code does not do what it seems to say, which accounts for whatever follows.
    Trap,
    /// The compiler warns of it.
    Warning,
    /// It did harm that no right search does.
    Harm,
    /// The run crashed there, or was stuck.
    Ending,
    /// The first wrong step, or the wrong answer, was decided there. That is a fact, and no blame.
    Decision,
}

/// Makes the kinds and their grounds from one table.
macro_rules! kinds {
    ($($ground:ident: $($kind:ident)*,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub enum CauseKind { $($($kind,)*)* }

        impl CauseKind {
            pub fn ground(self) -> Ground {
                match self { $($(Self::$kind)|* => Ground::$ground,)* }
            }
        }
    };
}

kinds! {
    Trap: ByValue ChecksLate FixedInput LiveList NeverCalled NoRecursion NoResult NoReturn NoValue
        Precedence RemovesByIndex SetOrder Shadows ShallowCopy SharedLoopVariable
        SharedRows TakesList TupleTruth Undeclared,
    Warning: Warning,
    Harm: AnyRow ClearedMark Dropped MakesList Overwritten Repair SelfCompare StaleMark StartsAgain
        WrongUndo,
    Ending: BadDiagonal BadIndex Crashes Endless,
    Decision: BaseCaseEarly BaseCaseMissed ColumnShort Counts LacksColumn LacksDiagonal LeftLoop
        LeftOnRefusal LetsThrough LoopGives LoopSkips Overrules Refuses RowShort Unchecked,
}

/// A stored course may name these, and no cause is of them.
const RETIRED: [&str; 19] = [
    "concludes",
    "decides",
    "feeds",
    "gives",
    "goes-on",
    "kept-mark",
    "left-scan",
    "long-scan",
    "made-so",
    "never-runs",
    "no-call",
    "no-mark",
    "odd-step",
    "other-mark",
    "reports",
    "returns",
    "short-scan",
    "starts",
    "starts-count",
];

/// A kind that a signature asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AskedKind {
    Known(CauseKind),
    Retired(&'static str),
}

impl<'de> Deserialize<'de> for AskedKind {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        match RETIRED.into_iter().find(|retired| *retired == name) {
            Some(retired) => Ok(Self::Retired(retired)),
            None => CauseKind::deserialize(name.into_deserializer()).map(Self::Known),
        }
    }
}
