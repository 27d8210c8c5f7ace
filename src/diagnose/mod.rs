//! Why a file failed: the lines that caused it, and the course's names for its bugs.
//!
//! `facts` reads a detailed trace, each detector in `causes` draws findings from those, and `rank` chooses
//! what is shown. Nothing here changes a verdict or a score.

mod causes;
mod facts;
pub mod focus;
mod names;
mod rank;

use facts::Facts;
use itertools::Itertools;
pub use names::Match;
use names::{Evidence, Grounds};

use crate::course::Exercise;
use crate::course::signature::Signature;
use crate::judge::{JudgedCase, Judgement, judge};
use crate::model::cause::Cause;
use crate::model::cause_kind::{CauseKind, Ground};
use crate::model::observation::{Effort, Observations, Oddity};

/// A judgement, and what accounts for it.
#[derive(Debug)]
pub struct Diagnosed<'a> {
    pub judgement: Judgement<'a>,
    /// At most two, on different lines.
    pub causes: Vec<Cause>,
    /// The signatures that name the bugs. Empty for a pass.
    pub names: Vec<Match<'a>>,
    /// The trace shows that the pieces are not where the steps have them, so no step is shown.
    pub is_misread: bool,
}

pub fn diagnose<'a>(exercise: &'a Exercise, seen: &'a Observations) -> Diagnosed<'a> {
    let judgement = judge(exercise, seen);
    let facts = seen.trace.as_ref().map(|trace| Facts::new(&judgement, seen, trace));
    let mut found = facts.as_ref().map(causes::detect).unwrap_or_default();
    let is_misread = facts.as_ref().is_some_and(Facts::is_misread);
    let (causes, names) = match &seen.unset {
        _ if judgement.passed() => Default::default(),
        // Whatever the run looks like, it looks so by chance.
        Some(place) => (vec![place.clone()], Vec::new()),
        None if lacks_only_the_count(&judgement) || skips_only(&judgement) => Default::default(),
        // Its search is set against other boards than its own, so no step of it tells anything.
        None if judgement.oddity == Some(Oddity::FixedInput) && all_answer(&judgement) => (
            found.into_iter().filter(|cause| cause.kind == CauseKind::FixedInput).collect(),
            Vec::new(),
        ),
        None => {
            if is_misread {
                found.retain(|cause| cause.kind.ground() != Ground::Decision);
            }
            let causes = rank::shown(&found, seen.repairs.best());
            let grounds = Grounds::of(&judgement, Evidence::of(&causes, &found, facts.as_ref()));
            let names = grounds.names();
            (causes, names)
        }
    };
    drop(facts);
    Diagnosed { judgement, causes, names, is_misread }
}

/// Whether a search with no wrong step gives its solutions in the place of their number.
fn lacks_only_the_count(judgement: &Judgement) -> bool {
    matches!(judgement.oddity, Some(Oddity::PrintsSolutions | Oddity::ReturnsSolutions))
        && judgement.cases.iter().all(|judged| judged.walk.deviation.is_none())
}

/// Whether the cut found no search behind the steps of any case that fails. They then show no bug.
fn skips_only(judgement: &Judgement) -> bool {
    let failures = focus::failures(judgement);
    let is_unsearched =
        |judged: &&JudgedCase| judged.answer_is_right() && judged.seen.effort == Effort::NoSearch;
    judgement.has_steps() && !failures.is_empty() && failures.iter().all(is_unsearched)
}

fn all_answer(judgement: &Judgement) -> bool {
    judgement.cases.iter().all(|judged| judged.seen.answer().is_some())
}

/// Every line at which a detector found something, the likeliest first.
pub fn suspects(judgement: &Judgement, seen: &Observations) -> Vec<u32> {
    let Some(trace) = &seen.trace else { return Vec::new() };
    causes::detect(&Facts::new(judgement, seen, trace)).iter().map(Cause::line).unique().collect()
}

impl<'a> Diagnosed<'a> {
    /// The case on which the fault is explained.
    pub fn featured(&self) -> Option<&JudgedCase<'a>> {
        self.judgement.cases.get(focus::featured(&self.judgement)?)
    }

    /// Every signature that matches, whatever its group and the verdict.
    pub fn matching(&self) -> Vec<&'a Signature> {
        let (grounds, signatures) = (self.grounds(), self.judgement.exercise.signatures.iter());
        signatures.filter(|signature| grounds.matches(signature).is_some()).collect()
    }

    /// For each way in which the signature may show, the key of the first condition that does not hold.
    pub fn unmet(&self, signature: &Signature) -> Vec<Option<&'static str>> {
        let grounds = self.grounds();
        signature.patterns.iter().map(|pattern| grounds.holds(&pattern.when).err()).collect()
    }

    fn grounds(&self) -> Grounds<'a, '_> {
        Grounds::of(&self.judgement, Evidence::of(&self.causes, &[], None))
    }
}
