//! The arguments by which a learner names their work.

use std::path::PathBuf;

use crate::course::{Course, Exercise};
use crate::language::source::Source;
use crate::repo::work;
use crate::support::error::Result;

#[derive(clap::Args)]
pub struct Submission {
    /// A source file, a notebook, a project's folder, or an exercise whose file is here
    pub file: PathBuf,
    /// The exercise [default: from the file's name, or its folder's]
    #[arg(long, value_name = "ID")]
    exercise: Option<String>,
}

impl Submission {
    pub fn read<'c>(&self, course: &'c Course) -> Result<(&'c Exercise, Source)> {
        work::named(course, &self.file, self.exercise.as_deref())
    }
}
