//! A file that has been built and run, with all that it takes to build it again another way.

use crate::language::program::{Attempt, BuildRequest, Purpose};
use crate::model::probe::Site;
use crate::runner::{Built, EntryMode, Runner};
use crate::syntax::Edits;

pub struct Session<'a> {
    pub runner: &'a Runner,
    pub request: &'a BuildRequest<'a>,
    /// The build that was graded.
    pub first: &'a Built,
    pub entry_mode: EntryMode,
    /// The probes of the search.
    pub sites: &'a [Site],
}

impl Session<'_> {
    /// The edits that put those probes into the first build.
    pub fn search_probes(&self) -> Edits {
        let used = self.first.program.config.probes;
        used.map(|used| self.request.probes[used].clone()).unwrap_or_default()
    }

    /// Builds the file as it was first built, with these edits in the place of its probes.
    pub fn build_with(&self, edits: Edits, purpose: Purpose) -> Attempt<Built> {
        let again = Some(self.first.program.config);
        let request = BuildRequest { probes: &[edits], again, purpose, ..*self.request };
        self.runner.build(&request, self.first.language)
    }
}
