//! The one place where causes are put in order.

use crate::model::cause::{Bearing, Cause};

/// By their bearing. Of two with the same, the one that was detected first stays first.
pub fn sorted(mut causes: Vec<Cause>) -> Vec<Cause> {
    causes.sort_by_key(|cause| cause.bearing);
    causes
}

/// The two causes to show. A line that the repair search `proved` comes first, and the line of a crash
/// or a hang is never left out.
pub fn shown(causes: Vec<Cause>, proved: Option<&Cause>) -> Vec<Cause> {
    let causes = sorted(causes);
    let first = match proved {
        Some(proved) => {
            let seen_there = causes.iter().find(|cause| cause.line() == proved.line());
            Cause { proof: proved.proof, ..seen_there.unwrap_or(proved).clone() }
        }
        None if causes.is_empty() => return Vec::new(),
        None => causes[0].clone(),
    };
    let mut elsewhere =
        Vec::from_iter(causes.into_iter().filter(|cause| cause.line() != first.line()));
    // The surer the first cause is, the more a second has to bear to be worth the reading.
    let least = match (first.bearing, first.proof) {
        (Bearing::Root, _) => Bearing::Fault,
        (_, Some(_)) => Bearing::Decision,
        (_, None) => Bearing::Background,
    };
    elsewhere.retain(|cause| cause.bearing <= least);
    let ending = elsewhere.iter().find(|cause| cause.finding.is_ending());
    // Most findings count rows as the steps do.
    let holds = |next: &&Cause| !first.finding.shifts_rows() || next.finding.moves_piece();
    let next = elsewhere.first().filter(holds);
    let second = ending.or(next).cloned();
    [first].into_iter().chain(second).collect()
}
