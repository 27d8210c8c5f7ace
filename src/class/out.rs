//! The results folder: one run at a time, no input overwritten, and nothing stale left behind.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, BufReader, Write};
use std::path::{Component, Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::support::catalogue::msg;
use crate::support::error::{Error, Result};
use crate::support::files;

pub const GRADES: &str = "grades.csv";
pub const RESULTS: &str = "results.json";
pub const REPORT: &str = "report.html";
pub const UNMATCHED: &str = "unmatched.csv";
pub const REVIEW: &str = "review.csv";
pub const GRADEBOOK: &str = "canvas.csv";
pub const FEEDBACK: &str = "feedback";
pub const CHANGES: &str = "changes.csv";
pub const COPIES: &str = "copies.csv";
pub const WORKSHEET: &str = "worksheet.csv";
pub const FEEDBACK_ZIP: &str = "feedback.zip";
pub const SOURCES: &str = "sources";
const MANIFEST: &str = ".grade-written.json";
const LOCK: &str = ".grade-lock";
const OUTPUTS: [&str; 14] = [
    GRADES,
    RESULTS,
    REPORT,
    UNMATCHED,
    REVIEW,
    GRADEBOOK,
    FEEDBACK,
    CHANGES,
    COPIES,
    WORKSHEET,
    FEEDBACK_ZIP,
    SOURCES,
    MANIFEST,
    LOCK,
];

/// The path of the feedback for the student whose files have this `stem`.
pub fn feedback_file(stem: &str) -> String {
    format!("{FEEDBACK}/{stem}.txt")
}

/// Whether a run may write this path, from the results folder.
pub fn is_output(path: &str) -> bool {
    OUTPUTS.contains(&path.split('/').next().unwrap_or_default())
}

/// Whether a folder is one that a run wrote to, given what it `has`.
pub fn holds_results(has: impl Fn(&str) -> bool) -> bool {
    has(LOCK) || [GRADES, RESULTS, REPORT].into_iter().all(has)
}

/// Refuses an `out` in which writing would cost the download or one of the other `inputs`.
pub fn check(out: &Path, download: &Path, inputs: &[&Path]) -> Result<()> {
    if files::is_inside(download, out) && files::is_inside(out, download) {
        return Err(Error::Input(msg!("batch.same-folder")));
    }
    let is_filled = fs::read_dir(out).is_ok_and(|mut entries| entries.next().is_some());
    let is_ours = holds_results(|name| out.join(name).exists());
    if files::is_inside(out, download) && is_filled && !is_ours {
        return Err(Error::Input(msg!("batch.out-in-download", out = out.display())));
    }
    for input in inputs.iter().chain([&download]) {
        if OUTPUTS.iter().any(|name| files::is_inside(input, &out.join(name))) {
            return Err(Error::Input(msg!("batch.input-in-out", path = input.display())));
        }
    }
    Ok(())
}

/// The files that runs have written here and not yet removed.
#[derive(Serialize, Deserialize)]
struct Manifest {
    format_version: u32,
    files: BTreeSet<String>,
}

pub struct Out {
    folder: PathBuf,
    earlier: BTreeSet<String>,
    /// Held until this is dropped.
    _lock: File,
}

impl Out {
    /// Takes the folder, once any other run has finished with it. `on_wait` is called if one has not.
    pub fn open(folder: &Path, on_wait: impl FnOnce()) -> Result<Self> {
        let lock = fs::create_dir_all(folder.join(FEEDBACK))
            .and_then(|()| File::options().create(true).append(true).open(folder.join(LOCK)))
            .map_err(|cause| Error::writing(folder, cause))?;
        files::lock(&lock, on_wait)?;

        // A killed run may have been in the middle of writing.
        let exercises = folder.join(SOURCES).read_dir().into_iter().flatten().flatten();
        let exercises = exercises.map(|entry| entry.path());
        for folder in exercises.chain([folder.to_owned(), folder.join(FEEDBACK)]) {
            for entry in folder.read_dir().into_iter().flatten().flatten() {
                if entry.file_name().to_string_lossy().starts_with(files::PARTIAL) {
                    let _ = fs::remove_file(entry.path());
                }
            }
        }
        Ok(Self { folder: folder.to_owned(), earlier: written_earlier(folder), _lock: lock })
    }

    /// Notes the files that are about to be written, so that a killed run leaves none unknown.
    pub fn plan(&self, planned: &BTreeSet<String>) -> Result<()> {
        self.note(&self.earlier | planned)
    }

    pub fn write(
        &self,
        name: &str,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<()> {
        files::replace_with(&self.folder.join(name), write)
    }

    /// Removes what earlier runs wrote and this one did not.
    pub fn finish(self, written: BTreeSet<String>) -> Result<()> {
        for name in self.earlier.difference(&written) {
            let is_plain = Path::new(name).components().all(|c| matches!(c, Component::Normal(_)));
            let path = self.folder.join(name);
            if is_plain
                && is_output(name)
                && files::is_inside(files::folder_of(&path), &self.folder)
            {
                let _ = fs::remove_file(&path);
                if name.starts_with(SOURCES) {
                    // This fails, as it should, unless the folder is now empty.
                    let _ = fs::remove_dir(files::folder_of(&path));
                }
            }
        }
        self.note(written)
    }

    fn note(&self, files: BTreeSet<String>) -> Result<()> {
        let manifest = Manifest { format_version: 1, files };
        self.write(MANIFEST, |out| Ok(serde_json::to_writer(out, &manifest)?))
    }
}

/// A folder with no manifest has its feedback files named in its results.
fn written_earlier(folder: &Path) -> BTreeSet<String> {
    #[derive(Deserialize)]
    struct Results {
        students: Vec<Student>,
    }
    #[derive(Deserialize)]
    struct Student {
        feedback: String,
    }
    if let Some(Manifest { files, .. }) = read_json(&folder.join(MANIFEST)) {
        return files;
    }
    let Some(Results { students }) = read_json(&folder.join(RESULTS)) else {
        return BTreeSet::new();
    };
    students.into_iter().map(|student| student.feedback).chain([GRADEBOOK.to_owned()]).collect()
}

pub fn read_json<T: serde::de::DeserializeOwned>(path: &Path) -> Option<T> {
    serde_json::from_reader(BufReader::new(File::open(path).ok()?)).ok()
}
