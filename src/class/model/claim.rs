//! What a layout says of one file.

use super::identity::Identity;
use super::moment::Moment;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Claim {
    pub who: Identity,
    /// Other whole spellings of who it is: an e-mail address, or the name before it was trimmed.
    pub aliases: Vec<String>,
    /// The path as the student handed it in, under any folder that names its exercise.
    pub own_path: String,
    /// Greater for a later attempt.
    pub attempt: Vec<u64>,
    /// The LMS's number for the file. It orders the uploads of one name.
    pub upload: u64,
    pub late: bool,
    pub time: Option<Moment>,
    /// The team whose work it is.
    pub team: Option<String>,
}

impl Claim {
    pub fn new(who: Identity, own_path: impl Into<String>) -> Self {
        Self { who, own_path: own_path.into(), ..Self::default() }
    }
}
