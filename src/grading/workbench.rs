//! A file that has been built and run, with all that it takes to build it again another way.

use crate::language::program::{Attempt, Order, Purpose};
use crate::model::probe::Site;
use crate::runner::{Built, Runner, Way};
use crate::syntax::Edits;

pub struct Workbench<'a> {
    pub runner: &'a Runner,
    pub order: &'a Order<'a>,
    /// The build that was graded.
    pub first: &'a Built,
    pub way: Way,
    /// The probes of the search.
    pub sites: &'a [Site],
}

impl Workbench<'_> {
    /// The edits that put those probes into the first build.
    pub fn search_probes(&self) -> Edits {
        let used = self.first.program.manner.probes;
        used.map(|used| self.order.probes[used].clone()).unwrap_or_default()
    }

    /// Builds the file as it was first built, with these edits in the place of its probes.
    pub fn build_with(&self, edits: Edits, purpose: Purpose) -> Attempt<Built> {
        let again = Some(self.first.program.manner);
        let order = Order { probes: &[edits], again, purpose, ..*self.order };
        self.runner.build(&order, self.first.language)
    }
}
