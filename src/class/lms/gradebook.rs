//! A gradebook, which an LMS exports as a class list and takes back with a column of marks.

use crate::class::intake::table::Rows;
use crate::class::model::Points;

pub trait Gradebook {
    /// The column of the accounts' numbers, if the class list is one of its exports.
    fn account_column(&self, headings: &[String], rows: &[&Vec<String>]) -> Option<usize>;

    /// Whether a row holds the assignments' maxima, and no student.
    fn is_maxima(&self, row: &[String]) -> bool;

    /// Whether a cell excuses its student.
    fn is_excused(&self, cell: &str) -> bool;

    /// Whether it is the account with which a teacher tries the course out.
    fn is_test_student(&self, name: &str) -> bool;

    /// Whether a name in the download is what the LMS makes of a name in the gradebook.
    fn is_spelling_of(&self, spelled: &str, name: &str) -> bool;

    /// The table to import.
    fn table(&self, assignment: &Assignment, marks: &[Mark]) -> Rows;
}

/// A column of marks.
#[derive(Clone, Debug)]
pub struct Assignment {
    /// `Queens (8812)`
    pub heading: String,
    pub maximum: Points,
}

/// A student's row of the table to import.
pub struct Mark {
    pub name: String,
    pub account: String,
    pub points: Points,
}
