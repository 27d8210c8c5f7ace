//! What there is to tell of a finished run.

use super::changes::Change;
use super::overview::Overview;
use super::row::{Row, Spool};
use super::upload::Uploads;
use crate::class::intake::Unmatched;
use crate::class::model::Line;
use crate::course::Exercise;
use crate::grading::Grader;
use crate::model::report::Report;

/// All that the results folder is made from.
pub struct Results<'a> {
    pub grader: &'a Grader<'a>,
    pub exercises: &'a [&'a Exercise],
    pub outcome: &'a Outcome,
    pub rows: &'a [Row<'a>],
    pub spool: &'a Spool,
}

pub struct Outcome {
    pub overview: Overview,
    pub layouts: Vec<&'static str>,
    pub unmatched: Vec<Unmatched>,
    pub review: Vec<Line>,
    pub uploads: Uploads,
    /// How many teams have work, and how many students share it.
    pub teams: (usize, usize),
    /// For the download of an LMS that has a gradebook, how many rows have no account there.
    pub left_out_of_gradebook: usize,
    /// `None` if the folder held no earlier results.
    pub changes: Option<Vec<Change>>,
    /// If they were asked for, the reports on hidden cases that failed, each with its student.
    pub hidden: Vec<(String, Report)>,
}
