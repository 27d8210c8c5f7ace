//! The kinds of finding, as a spec names them.

use serde::Deserialize;

use super::cause::{Cause, Finding};

/// The names by which a course's signatures ask for findings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CauseKind {
    AnyRow,
    BadDiagonal,
    BadIndex,
    BaseCaseEarly,
    BaseCaseMissed,
    ByValue,
    ChecksLate,
    ClearedMark,
    Concludes,
    Counts,
    Crashes,
    Decides,
    Dropped,
    Endless,
    Feeds,
    FixedInput,
    Gives,
    GoesOn,
    KeptMark,
    LeftLoop,
    LeftOnRefusal,
    LeftScan,
    LetsThrough,
    LiveList,
    LongScan,
    LoopGives,
    LoopSkips,
    MadeSo,
    MakesList,
    NeverCalled,
    NeverRuns,
    NoCall,
    NoMark,
    NoRecursion,
    NoReturn,
    NoValue,
    OddStep,
    OtherMark,
    Overrules,
    Overwritten,
    Precedence,
    Refuses,
    RemovesByIndex,
    Reports,
    Returns,
    SelfCompare,
    SetOrder,
    Shadows,
    ShallowCopy,
    SharedLoopVariable,
    SharedRows,
    ShortScan,
    StaleMark,
    Starts,
    StartsAgain,
    StartsCount,
    TupleTruth,
    Unchecked,
    Undeclared,
    WrongUndo,
}

impl Cause {
    pub fn is_among(&self, kinds: &[CauseKind]) -> bool {
        self.finding.kind().is_some_and(|kind| kinds.contains(&kind))
    }
}

impl Finding {
    fn kind(&self) -> Option<CauseKind> {
        use CauseKind as Kind;
        Some(match self {
            Self::Mendable
            | Self::Empties { .. }
            | Self::UnpairedPop { .. }
            | Self::SelfAssigned { .. }
            | Self::Wraps { .. }
            | Self::LastAssigned { .. }
            | Self::OnlyDeclared { .. }
            | Self::NoResult { .. } => return None,
            Self::LetsThrough { .. } | Self::CountsAttacked { .. } => Kind::LetsThrough,
            Self::Overrules { .. } | Self::Unheeded { .. } => Kind::Overrules,
            Self::Unchecked { .. } => Kind::Unchecked,
            Self::ChecksLate => Kind::ChecksLate,
            Self::EmptyScan { .. } | Self::ShortScan { .. } | Self::FewTurns { .. } => {
                Kind::ShortScan
            }
            Self::LeftScan { .. } => Kind::LeftScan,
            Self::OtherMark { .. } => Kind::OtherMark,
            Self::ClearedMark { .. } | Self::LostMark { .. } => Kind::ClearedMark,
            Self::NoMark { .. } => Kind::NoMark,
            Self::Refuses { .. } => Kind::Refuses,
            Self::Concludes { .. } | Self::StaleFlag { .. } => Kind::Concludes,
            Self::StaleMark { .. } | Self::KeptItem { .. } => Kind::StaleMark,
            Self::WrongUndo { .. } | Self::OtherItem { .. } => Kind::WrongUndo,
            Self::KeptMark { .. } => Kind::KeptMark,
            Self::SelfCompare { .. } => Kind::SelfCompare,
            Self::LongScan { .. } => Kind::LongScan,
            Self::MadeSo { .. } | Self::FirstUndo { .. } => Kind::MadeSo,
            Self::Feeds { .. } => Kind::Feeds,
            Self::PassedDown => Kind::GoesOn,
            Self::MakesList { .. } | Self::Remade { .. } => Kind::MakesList,
            Self::LoopSkips { .. } => Kind::LoopSkips,
            Self::LoopGives { .. } => Kind::LoopGives,
            Self::LeftLoop { .. } | Self::LeftSearch { .. } => Kind::LeftLoop,
            Self::LeftOnRefusal { .. } => Kind::LeftOnRefusal,
            Self::AnyRow => Kind::AnyRow,
            Self::BaseCaseEarly { .. } => Kind::BaseCaseEarly,
            Self::BaseCaseMissed { .. } | Self::NoBaseCase => Kind::BaseCaseMissed,
            Self::Decides { .. } => Kind::Decides,
            Self::OddStep { .. } | Self::OtherRow { .. } => Kind::OddStep,
            Self::Starts { .. } => Kind::Starts,
            Self::StartsAgain | Self::CallsTwice { .. } => Kind::StartsAgain,
            Self::NoCall { .. } => Kind::NoCall,
            Self::NoRecursion => Kind::NoRecursion,
            Self::NeverCalled { .. } => Kind::NeverCalled,
            Self::Dropped | Self::GoesOnAfterSolution => Kind::Dropped,
            Self::Returns { .. } => Kind::Returns,
            Self::Reports { .. } => Kind::Reports,
            Self::Overwritten { .. } => Kind::Overwritten,
            Self::Counts { .. } | Self::TakesUp | Self::Uncounts { .. } => Kind::Counts,
            Self::StartsCount { .. } => Kind::StartsCount,
            Self::NeverRuns => Kind::NeverRuns,
            Self::Gives | Self::OnlyPrints => Kind::Gives,
            Self::FixedInput { .. } | Self::FixedConstant { .. } => Kind::FixedInput,
            Self::Crashes | Self::BeforeCrash => Kind::Crashes,
            Self::BadIndex { is_diagonal: true, .. } => Kind::BadDiagonal,
            Self::BadIndex { .. } => Kind::BadIndex,
            Self::EndlessLoop { .. } | Self::EndlessRecursion => Kind::Endless,
            Self::SharedRows { .. } => Kind::SharedRows,
            Self::LiveList { .. } | Self::TwoNames { .. } => Kind::LiveList,
            Self::ShallowCopy { .. } => Kind::ShallowCopy,
            Self::ByValue { .. } => Kind::ByValue,
            Self::Shadows { .. } => Kind::Shadows,
            Self::Undeclared { .. } => Kind::Undeclared,
            Self::SharedLoopVariable { .. } => Kind::SharedLoopVariable,
            Self::TupleTruth => Kind::TupleTruth,
            Self::SetOrder { .. } => Kind::SetOrder,
            Self::Precedence { .. } => Kind::Precedence,
            Self::RemovesByIndex => Kind::RemovesByIndex,
            Self::NoValue => Kind::NoValue,
            Self::NoReturn | Self::FallsOff => Kind::NoReturn,
        })
    }
}
