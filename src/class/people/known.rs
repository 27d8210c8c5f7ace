//! All that is known of a class besides its download.

use super::roster::Roster;
use crate::class::layout::Pattern;
use crate::class::lms::worksheet::Worksheet;
use crate::class::policy::Policy;
use crate::support::naming::Exercises;

#[derive(Clone, Copy)]
pub struct Known<'a> {
    /// The course's exercises, and those of them that are graded.
    pub exercises: Exercises<'a>,
    pub graded: &'a [&'a str],
    pub pattern: Option<&'a Pattern>,
    pub roster: Option<&'a Roster>,
    pub worksheet: Option<&'a Worksheet>,
    pub policy: &'a Policy,
}
