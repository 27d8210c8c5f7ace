//! Gathers the review lines that the policy has not settled: the class's first, then each student's.

use super::row::Row;
use crate::class::model::review::{Doubt, Line};
use crate::class::people::Class;
use crate::class::policy::Policy;
use crate::support::catalogue::Locale;

/// `of_uploads` are the doubts on handing back, each with its row if it is one's.
pub fn lines(
    class: &Class,
    rows: &[Row],
    of_uploads: &[(Option<usize>, Doubt)],
    policy: &Policy,
    locale: Locale,
) -> Vec<Line> {
    let mut doubts: Vec<(Option<usize>, Doubt)> =
        class.doubts.iter().map(|doubt| (None, doubt.clone())).collect();
    doubts.extend_from_slice(of_uploads);
    let mut own: Vec<Line> = rows.iter().flat_map(|row| row.review.clone()).collect();
    // Where nobody has a time or a deadline, that is one fault, and not one for each student.
    let mut files = class.students.iter().flat_map(|student| &student.files);
    let is_timed = files.any(|file| file.claim.time.is_some());
    let is_everyones = |line: &mut Line| {
        line.reason == "no-time" && !(is_timed && policy.due(&line.exercise).is_some())
    };
    if own.extract_if(.., is_everyones).count() > 0 {
        doubts.push((None, Doubt::NoTime));
    }
    let line = |(row, doubt): (Option<usize>, Doubt)| {
        let row = row.map(|at| &rows[at]);
        let is_open = policy.leaves_open(&doubt, row.and_then(|row| row.student.rule.as_deref()));
        is_open.then(|| doubt.line(row.map_or("", |row| &row.label.shown), "", locale))
    };
    doubts.into_iter().filter_map(line).chain(own).collect()
}
