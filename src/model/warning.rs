//! Code that builds, and most likely does not do what its writer meant.

use super::quote::Quote;

#[derive(Clone, Debug)]
pub struct Warning {
    /// In the learner's text, with no probes.
    pub at: Quote,
    /// That of its message, which has no placeholders.
    pub key: &'static str,
}
