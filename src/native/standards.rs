//! A file is valid if its compiler takes it under any standard that it has.

use crate::exec::Attempt;
use crate::model::failure::{Complaint, Failure};

/// Builds a file that had these `errors` under the usual standard, or else gives the errors to show.
///
/// Each of `ranges` lists the standards on one side of the usual one, the nearest first, and the
/// nearest that takes the file is used. An error that stands at both ends of a range stands all
/// through it, so the far end is tried first, and a plain slip costs one try for each range.
pub fn try_others<Standard: Copy, Built>(
    mut errors: Vec<Complaint>,
    ranges: &[impl AsRef<[Standard]>],
    build: impl Fn(Standard) -> Attempt<Built>,
) -> Attempt<Built> {
    for range in ranges {
        let Some((&farthest, nearer)) = range.as_ref().split_last() else { continue };
        let at_far_end = build(farthest)?;
        if let Err(Failure::Rejected(left)) = &at_far_end {
            let still_stands = errors.first().is_some_and(|first| is_among(first, left));
            narrow(&mut errors, left);
            if still_stands {
                continue;
            }
        }
        for &standard in nearer {
            match build(standard)? {
                Ok(built) => return Ok(Ok(built)),
                Err(Failure::Rejected(left)) => narrow(&mut errors, &left),
                Err(_) => {}
            }
        }
        if at_far_end.is_ok() {
            return Ok(at_far_end);
        }
    }
    Ok(Err(Failure::Rejected(errors)))
}

/// Drops the errors that were only the standard's.
fn narrow(errors: &mut Vec<Complaint>, left: &[Complaint]) {
    if are_fewer(left, errors) {
        *errors = left.to_vec();
    }
}

/// Whether some of `errors` are gone from those that are `left`, and none is new.
pub fn are_fewer(left: &[Complaint], errors: &[Complaint]) -> bool {
    (1..errors.len()).contains(&left.len()) && left.iter().all(|error| is_among(error, errors))
}

fn is_among(error: &Complaint, others: &[Complaint]) -> bool {
    let line = |error: &Complaint| error.places.first().map(|place| place.line);
    others.iter().any(|other| line(other) == line(error) && other.message == error.message)
}
