//! A file of the download that was not graded.

use serde::Serialize;

use super::entry::Entry;
use crate::support::text;

/// A line of `unmatched.csv`.
#[derive(Clone, Debug, Serialize)]
pub struct Unmatched {
    pub file: String,
    pub student: Option<String>,
    pub reason: String,
    /// False for a file that plainly holds no work, such as a README.
    #[serde(skip)]
    pub notable: bool,
}

impl Unmatched {
    pub fn new(entry: &Entry, student: Option<&str>, reason: &str) -> Self {
        Self {
            file: text::one_line(&entry.path),
            student: student.map(str::to_owned),
            reason: text::one_line(reason),
            notable: entry.may_be_work() || student.is_none(),
        }
    }
}
