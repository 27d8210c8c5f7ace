//! One file of a download.

use std::path::PathBuf;

use crate::support::catalogue::Msg;

#[derive(Clone, Debug)]
pub struct Entry {
    /// From the top of the download, with `/` between its parts. A zip counts as a folder.
    pub path: String,
    /// Where a source file can be read, or why this file is not graded.
    pub content: Result<PathBuf, Msg>,
    /// Greater for the newer of two files from the same folder or zip.
    pub modified: i64,
}
