//! What each retry is given, and may better.

use crate::grading::session::Session;
use crate::model::cause::Cause;
use crate::model::observation::Recording;
use crate::runner::Runner;

/// A file's run on all the cases, in one entry mode.
pub struct Round<'a> {
    pub session: &'a Session<'a>,
    pub runner: Runner<'a>,
    pub recordings: Vec<Recording>,
    /// The value that the code never gave, and that decides a result.
    pub unset: Option<Cause>,
}
