//! Why a file failed: the lines that caused it, and the course's names for its bugs.
//!
//! `facts` reads a close-up, each detector in `causes` draws findings from those, and `rank` chooses
//! what is shown. Nothing here changes a verdict or a score.

mod causes;
mod facts;
pub mod focus;
mod names;
mod rank;

use facts::Facts;
use names::Grounds;
pub use names::Match;

use crate::course::Exercise;
use crate::course::signature::Signature;
use crate::judge::{JudgedCase, Judgement, judge};
use crate::model::cause::Cause;
use crate::model::observation::{Observations, Witness};

/// A judgement, and what accounts for it.
#[derive(Debug)]
pub struct Diagnosed<'a> {
    pub judgement: Judgement<'a>,
    /// The index of the case on which the fault is explained.
    featured: Option<usize>,
    /// At most two, on different lines.
    pub causes: Vec<Cause>,
    /// The signatures that name the bugs. Empty for a pass.
    pub names: Vec<Match<'a>>,
    /// The close-up shows that the pieces are not where the steps have them, so no step is shown.
    pub is_misread: bool,
}

pub fn diagnose<'a>(exercise: &'a Exercise, seen: &'a Observations) -> Diagnosed<'a> {
    let judgement = judge(exercise, seen);
    let featured = focus::featured(&judgement);
    let found = findings(&judgement, seen);
    let has_moved_piece = found.iter().any(|cause| cause.finding.moves_piece());
    let (causes, names) = match &seen.unset {
        _ if judgement.passed() => Default::default(),
        // Whatever the run looks like, it looks so by chance.
        Some(place) => (vec![place.clone()], Vec::new()),
        None => {
            let causes = rank::shown(found, seen.proved.as_ref());
            let names = Grounds::of(&judgement, &causes).names();
            (causes, names)
        }
    };
    let is_proved_shift = |cause: &Cause| cause.proof.is_some() && cause.finding.shifts_rows();
    // A file that reports its own steps gives their rows, and no row is inferred.
    let has_shifted_rows = seen.witness != Witness::Calls && causes.iter().any(is_proved_shift);
    let is_misread = has_moved_piece || has_shifted_rows;
    Diagnosed { judgement, featured, causes, names, is_misread }
}

/// Every line at which a detector found something, the likeliest first.
pub fn suspects(judgement: &Judgement, seen: &Observations) -> Vec<u32> {
    rank::sorted(findings(judgement, seen)).iter().map(Cause::line).collect()
}

fn findings(judgement: &Judgement, seen: &Observations) -> Vec<Cause> {
    let Some(close_up) = &seen.close_up else { return Vec::new() };
    causes::detect(&Facts::new(judgement, close_up))
}

impl<'a> Diagnosed<'a> {
    pub fn featured(&self) -> Option<&JudgedCase<'a>> {
        self.judgement.cases.get(self.featured?)
    }

    /// Every signature that matches, whatever its group and the verdict.
    pub fn matching(&self) -> Vec<&'a Signature> {
        let grounds = Grounds::of(&self.judgement, &self.causes);
        let signatures = self.judgement.exercise.signatures.iter();
        signatures.filter(|signature| grounds.matches(signature).is_some()).collect()
    }
}
