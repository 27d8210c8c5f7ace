//! Steps can look like those of a known bug, and come of something else. A name needs evidence of
//! its own, and none is shown that disagrees with a repair or a trap.

use super::Match;
use crate::course::signature::{Conditions, FirstWrong, Part, SearchIs};
use crate::diagnose::facts::Facts;
use crate::model::cause::Cause;
use crate::model::cause_kind::{AskedKind, CauseKind, Ground};
use crate::model::repair::{Genre, Mutant};
use crate::model::trace::{Role, TestKind, TracePoint};

/// What the trace and the repair search have to say about the names.
#[derive(Clone, Default)]
pub struct Evidence {
    /// The kinds of the causes that blame their lines, and of the crash.
    blamed: Vec<CauseKind>,
    /// Those that only tell where the wrong step was decided.
    decided: Vec<CauseKind>,
    is_repaired: bool,
    /// A test does look for the very attack that was missed.
    has_check: bool,
    /// The parts of the search that the repair lies in, where that is known.
    parts: Option<Vec<Part>>,
}

impl Evidence {
    pub fn of(shown: &[Cause], found: &[Cause], facts: Option<&Facts>) -> Self {
        let is_repaired = shown.iter().any(|cause| cause.proof.is_some());
        let (parts, has_check) =
            (facts.and_then(repaired_parts), facts.is_some_and(Facts::has_check));
        let mut evidence = Self { is_repaired, has_check, parts, ..Self::default() };
        for cause in shown.iter().chain(found) {
            let is_shown = shown.iter().any(|other| other.line() == cause.line());
            match cause.kind.ground() {
                Ground::Ending => evidence.blamed.push(cause.kind),
                Ground::Decision if !(is_shown && is_repaired) => evidence.decided.push(cause.kind),
                Ground::Harm => evidence.blamed.push(cause.kind),
                _ if is_shown || !is_repaired => evidence.blamed.push(cause.kind),
                _ => {}
            }
        }
        evidence
    }

    /// Whether there is a cause of a kind that these conditions ask for. A decision counts only beside a model.
    pub fn has_cause(&self, when: &Conditions) -> bool {
        let decided = if when.part.is_some() { &self.decided[..] } else { &[] };
        when.cause.is_empty() || is_any(self.blamed.iter().chain(decided), &when.cause)
    }

    /// Whether a cause of these kinds, or a repair, bears out a model in which only `part` is changed.
    pub fn confirms(&self, kinds: &[AskedKind], part: Part) -> bool {
        let is_asked = kinds.iter().any(|kind| matches!(kind, AskedKind::Known(_)));
        let has_none = self.blamed.is_empty() && self.decided.is_empty();
        !is_asked
            || has_none
            || is_any(self.blamed.iter().chain(&self.decided), kinds)
            || self.blames(part)
    }

    /// Whether the repair or a cause lies in this part.
    pub fn blames(&self, part: Part) -> bool {
        let is_stale =
            |kind: &CauseKind| matches!(kind, CauseKind::StaleMark | CauseKind::WrongUndo);
        self.parts.as_ref().is_some_and(|parts| parts.contains(&part))
            || (part == Part::Marks && self.blamed.iter().any(is_stale))
            || (part == Part::BaseCase && self.decided.contains(&CauseKind::BaseCaseEarly))
    }

    /// Whether `found` may be shown.
    pub fn agrees(&self, found: &Match) -> bool {
        let when = &found.pattern.when;
        // What the rules say against such an answer is true of the list, and not of the search.
        if when.rule.is_some() && self.is_repaired && self.blamed.contains(&CauseKind::StaleMark) {
            return false;
        }
        if when.crash.is_some() || when.rule.is_some() || !when.answers.is_empty() {
            return true;
        }
        if when.search == Some(SearchIs::Absent) && when.like.is_empty() && when.cause.is_empty() {
            // A cause within the search shows that there is one.
            return self
                .blamed
                .iter()
                .chain(&self.decided)
                .all(|kind| *kind == CauseKind::NoRecursion);
        }
        if let Some(trap) = self.blamed.iter().find(|kind| kind.ground() == Ground::Trap) {
            return is_any([trap], &when.cause);
        }
        if !when.cause.is_empty() {
            return true;
        }
        if when.part == Some(Part::Checks) && self.has_check {
            return false;
        }
        let Some(parts) = &self.parts else { return true };
        match when.first_wrong {
            // Without steps, a test of the depth cannot be told from a check.
            _ if when.search == Some(SearchIs::Absent) => true,
            Some(FirstWrong::AttackedAfterRemoval) => parts.contains(&Part::Marks),
            Some(FirstWrong::Attacked) => parts.contains(&Part::Checks),
            Some(FirstWrong::PastSolution) => parts.contains(&Part::Loop),
            _ if when.search == Some(SearchIs::Right) => {
                !(parts == &[Part::BaseCase] || parts.contains(&Part::Checks))
            }
            _ if found.models.is_empty() => true,
            _ if when.part.is_some() => when.part.is_some_and(|part| self.blames(part)),
            _ => found.models.iter().any(|model| parts.iter().any(|part| model.changes(*part))),
        }
    }
}

fn is_any<'a>(kinds: impl IntoIterator<Item = &'a CauseKind>, asked: &[AskedKind]) -> bool {
    kinds.into_iter().any(|kind| asked.contains(&AskedKind::Known(*kind)))
}

/// The parts of the search that the repair lies in. `None` if there is no repair, or it could be in any.
fn repaired_parts(facts: &Facts) -> Option<Vec<Part>> {
    let of_edit = |edit: &Mutant| {
        match edit.genre {
            Genre::BaseCase => return Some(vec![Part::BaseCase]),
            Genre::Accumulated => return Some(Vec::new()),
            Genre::Undone => return Some(vec![Part::Marks]),
            _ => {}
        }
        let there = facts.repaired().filter(|point| point.line() == edit.line());
        there
            .filter_map(|point| parts(facts, edit, point))
            .map(<[Part]>::to_vec)
            .reduce(|a, b| [a, b].concat())
    };
    let each: Vec<Vec<Part>> = facts.repairs.best().iter().map(of_edit).collect::<Option<_>>()?;
    (!each.is_empty()).then(|| each.concat())
}

fn parts(facts: &Facts, edit: &Mutant, point: &TracePoint) -> Option<&'static [Part]> {
    let is_in_scan = facts.timeline.scan_of(point).is_some();
    Some(match point.role {
        Role::Test { kind: TestKind::Depth, .. } => &[Part::BaseCase],
        // With no recursion, one list and one loop do the work of several parts.
        Role::Test { .. } if !facts.recurses() => &[Part::Checks, Part::Scan, Part::BaseCase],
        Role::Mark { .. } | Role::Push if !facts.recurses() => &[Part::Marks, Part::Loop],
        Role::Test { kind: TestKind::Gate | TestKind::Relay, .. } => &[Part::Checks, Part::Scan],
        Role::Mark { .. } | Role::Push | Role::Pop => &[Part::Marks],
        // A variable that should have kept its value may hold the marks, or a flag.
        _ if edit.genre == Genre::LeftOut && point.replaces() => {
            &[Part::Marks, Part::Loop, Part::Scan]
        }
        Role::Argument { .. } => &[],
        Role::Result { .. } if point.comes_back() && edit.at.covers(&point.shown) => &[Part::Loop],
        _ if !(point.is_of_loop() || point.is_jump()) => return None,
        _ if is_in_scan => &[Part::Scan, Part::Checks],
        _ if point.in_search => &[Part::Loop, Part::BaseCase],
        _ => return None,
    })
}
