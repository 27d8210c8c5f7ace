//! The kinds of finding, as a spec names them.

use serde::Deserialize;

use super::cause::{Cause, Finding};

/// Makes the kinds and their lookup from one table, in which every finding has to have a row.
macro_rules! kinds {
    ($($kind:ident: $findings:pat,)* _: $unnamed:pat,) => {
        /// The names by which a course's signatures ask for findings.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub enum CauseKind { $($kind,)* }

        fn kind_of(finding: &Finding) -> Option<CauseKind> {
            use Finding::*;
            match finding {
                $($findings => Some(CauseKind::$kind),)*
                $unnamed => None,
            }
        }
    };
}

kinds! {
    AnyRow: AnyRow,
    BadDiagonal: BadIndex { is_diagonal: true, .. },
    BadIndex: BadIndex { .. },
    BaseCaseEarly: BaseCaseEarly { .. },
    BaseCaseMissed: BaseCaseMissed { .. } | NoBaseCase,
    ByValue: ByValue { .. },
    ChecksLate: ChecksLate,
    ClearedMark: ClearedMark { .. } | LostMark { .. },
    Concludes: Concludes { .. } | StaleFlag { .. },
    Counts: Counts { .. } | TakesUp | Uncounts { .. },
    Crashes: Crashes | BeforeCrash,
    Decides: Decides { .. },
    Dropped: Dropped | GoesOnAfterSolution,
    Endless: EndlessLoop { .. } | EndlessRecursion,
    Feeds: Feeds { .. },
    FixedInput: FixedInput { .. } | FixedConstant { .. },
    Gives: Gives | OnlyPrints,
    GoesOn: PassedDown,
    KeptMark: KeptMark { .. },
    LeftLoop: LeftLoop { .. } | LeftSearch { .. },
    LeftOnRefusal: LeftOnRefusal { .. },
    LeftScan: LeftScan { .. },
    LetsThrough: LetsThrough { .. } | CountsAttacked { .. },
    LiveList: LiveList { .. } | TwoNames { .. },
    LongScan: LongScan { .. },
    LoopGives: LoopGives { .. },
    LoopSkips: LoopSkips { .. },
    MadeSo: MadeSo { .. } | FirstUndo { .. },
    MakesList: MakesList { .. } | Remade { .. },
    NeverCalled: NeverCalled { .. },
    NeverRuns: NeverRuns,
    NoCall: NoCall { .. },
    NoMark: NoMark { .. },
    NoRecursion: NoRecursion,
    NoReturn: NoReturn | FallsOff,
    NoValue: NoValue,
    OddStep: OddStep { .. } | OtherRow { .. },
    OtherMark: OtherMark { .. },
    Overrules: Overrules { .. } | Unheeded { .. },
    Overwritten: Overwritten { .. },
    Precedence: Precedence { .. },
    Refuses: Refuses { .. },
    RemovesByIndex: RemovesByIndex,
    Reports: Reports { .. },
    Returns: Returns { .. },
    SelfCompare: SelfCompare { .. },
    SetOrder: SetOrder { .. },
    Shadows: Shadows { .. },
    ShallowCopy: ShallowCopy { .. },
    SharedLoopVariable: SharedLoopVariable { .. },
    SharedRows: SharedRows { .. },
    ShortScan: EmptyScan { .. } | ShortScan { .. } | FewTurns { .. },
    StaleMark: StaleMark { .. } | KeptItem { .. },
    Starts: Starts { .. },
    StartsAgain: StartsAgain | CallsTwice { .. },
    StartsCount: StartsCount { .. },
    TupleTruth: TupleTruth,
    Unchecked: Unchecked { .. },
    Undeclared: Undeclared { .. },
    WrongUndo: WrongUndo { .. } | OtherItem { .. },
    _: Mendable | Empties { .. } | UnpairedPop { .. } | SelfAssigned { .. } | Wraps { .. }
        | LastAssigned { .. } | OnlyDeclared { .. } | NoResult { .. },
}

impl Cause {
    pub fn is_among(&self, kinds: &[CauseKind]) -> bool {
        kind_of(&self.finding).is_some_and(|kind| kinds.contains(&kind))
    }
}
