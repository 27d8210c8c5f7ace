//! Gathers the review lines that the policy has not settled: the class's first, then each student's.

use super::row::Row;
use super::worksheet::Worksheet;
use crate::class::model::review::{Doubt, Line};
use crate::class::people::Class;
use crate::class::policy::Policy;
use crate::course::Exercise;
use crate::support::catalogue::Locale;

pub fn lines(
    exercises: &[&Exercise],
    class: &Class,
    rows: &[Row],
    policy: &Policy,
    worksheet: Option<&Worksheet>,
    locale: Locale,
) -> Vec<Line> {
    let mut doubts: Vec<(Option<usize>, Doubt)> =
        class.doubts.iter().map(|doubt| (None, doubt.clone())).collect();
    doubts.extend(worksheet.into_iter().flat_map(|worksheet| worksheet.doubts(exercises, rows)));
    let mut own: Vec<Line> = rows.iter().flat_map(|row| row.review.clone()).collect();
    // Where nobody has a time, that is one fault, and not one for each student.
    let is_timed = class
        .students
        .iter()
        .flat_map(|student| &student.files)
        .any(|file| file.claim.time.is_some());
    if !(is_timed && policy.due.is_some())
        && own.extract_if(.., |line| line.reason == "no-time").count() > 0
    {
        doubts.push((None, Doubt::NoTime));
    }
    let line = |(row, doubt): (Option<usize>, Doubt)| {
        let row = row.map(|at| &rows[at]);
        let reviewed =
            row.and_then(|row| row.student.rule.as_ref()).map_or(&[][..], |rule| &rule.reviewed);
        let is_open = !doubt.is_among(reviewed) && !doubt.is_among(&policy.reviewed);
        is_open.then(|| doubt.line(row.map_or("", |row| &row.label.shown), "", locale))
    };
    doubts.into_iter().filter_map(line).chain(own).collect()
}
