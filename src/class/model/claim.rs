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
    /// Canvas's number for the file. It orders the uploads of one name.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Layout {
    Gradescope,
    Canvas,
    Moodle,
    Blackboard,
    Brightspace,
    Pattern,
    Sections,
    ExerciseFolders,
    StudentFolders,
    FlatFiles,
}

impl Layout {
    pub fn key(self) -> &'static str {
        match self {
            Self::Gradescope => "layout.gradescope",
            Self::Canvas => "layout.canvas",
            Self::Moodle => "layout.moodle",
            Self::Blackboard => "layout.blackboard",
            Self::Brightspace => "layout.brightspace",
            Self::Pattern => "layout.pattern",
            Self::Sections => "layout.sections",
            Self::ExerciseFolders => "layout.exercise-folders",
            Self::StudentFolders => "layout.student-folders",
            Self::FlatFiles => "layout.flat-files",
        }
    }
}
