//! Cases that lie in files: each `NAME.in`, with its `NAME.ans` or `NAME.out`.
//!
//! They may be large and many, so a course holds only the start of each until its case is run.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::support::catalogue::{Msg, msg};
use crate::support::error::{Error, Result};
use crate::support::{cache, encoding};

pub const INPUT_ENDING: &str = "in";
/// Where a case has both, the first counts.
pub const ANSWER_ENDINGS: [&str; 2] = ["ans", "out"];
pub const SECRET_FOLDER: &str = "secret";
/// The cases anywhere under a folder of such a name are hidden.
const SECRET_FOLDERS: [&str; 2] = [SECRET_FOLDER, "hidden"];
/// So much is kept of a long input or output.
pub const KEPT_BYTES: usize = 2048;
const MOST_CASES: usize = 10_000;
const MOST_MIB: u64 = 256;

#[derive(Clone, Debug)]
pub struct CaseFile {
    /// That of its input, from the folder of all the cases.
    pub name: String,
    pub is_secret: bool,
    pub input: TextFile,
    pub answer: Option<TextFile>,
}

#[derive(Clone, Debug)]
pub struct TextFile {
    pub path: PathBuf,
    pub bytes: usize,
}

/// The visible cases by name, and then the hidden ones from the smallest up. So a program that is too
/// slow for the large ones has had its turn on the others.
pub fn list(folder: &Path) -> Result<Vec<CaseFile>> {
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || name == "__MACOSX")
    };
    let (mut inputs, mut answers) = (Vec::new(), Vec::new());
    // The web page's files have no links, nor a way to tell a loop of them.
    let has_links = cfg!(not(target_family = "wasm"));
    for entry in WalkDir::new(folder).follow_links(has_links).into_iter().filter_entry(is_wanted) {
        let entry = entry.map_err(|cause| Error::reading(folder, cause))?;
        let ending = entry.path().extension().unwrap_or_default().to_ascii_lowercase();
        if entry.file_type().is_file() && ending == INPUT_ENDING {
            inputs.push(TextFile::of(&entry)?);
        } else if let Some(rank) = ANSWER_ENDINGS.iter().position(|known| ending == *known) {
            answers.push((entry.path().with_extension(""), rank, TextFile::of(&entry)?));
        } else if ending == "txt" && is_of_a_case(&entry.path().with_extension("")) {
            return Err(fault(entry.path(), msg!("spec.two-endings")));
        }
        if inputs.len() > MOST_CASES {
            return Err(fault(folder, msg!("spec.many-case-files", most = MOST_CASES)));
        }
    }
    answers.sort_by_key(|(_, rank, _)| std::cmp::Reverse(*rank));
    let answers = answers.into_iter().map(|(stem, _, file)| (stem, file));
    let mut answers = BTreeMap::from_iter(answers);

    let mut cases = Vec::new();
    for input in inputs {
        let name = input.path.strip_prefix(folder).unwrap_or(&input.path).to_string_lossy();
        let name = name.replace(std::path::MAIN_SEPARATOR, "/");
        let is_secret = is_secret(&name);
        let answer = answers.remove(&input.path.with_extension(""));
        cases.push(CaseFile { name, is_secret, input, answer });
    }
    // Its input may have been misnamed, and the case would be lost without a word.
    if let Some(stray) = answers.values().next() {
        return Err(fault(&stray.path, msg!("spec.stray-answer")));
    }
    cases.sort_by(|one, other| natord::compare(&one.name, &other.name));
    cases.sort_by_key(|case| case.is_secret.then_some(case.input.bytes));
    Ok(cases)
}

fn is_of_a_case(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
    ending == INPUT_ENDING || ANSWER_ENDINGS.iter().any(|known| ending == *known)
}

/// Whether a path with `/` between its parts leads through a secret folder.
pub fn is_secret(path: &str) -> bool {
    path.split('/').any(|part| SECRET_FOLDERS.contains(&part.to_lowercase().as_str()))
}

fn fault(path: &Path, problem: Msg) -> Error {
    Error::Spec { place: path.display().to_string(), problem }
}

impl CaseFile {
    /// Where `--bless` writes its answer.
    pub fn answer_path(&self) -> PathBuf {
        self.input.path.with_extension(ANSWER_ENDINGS[0])
    }

    /// It changes whenever either file does.
    pub fn stamp(&self) -> Vec<String> {
        let both = [&self.input].into_iter().chain(&self.answer);
        both.map(|file| cache::stamp(&file.path)).collect()
    }
}

impl TextFile {
    fn of(entry: &DirEntry) -> Result<Self> {
        let path = entry.path().to_owned();
        let bytes = entry.metadata().map_err(|cause| Error::reading(&path, cause))?.len();
        if bytes > MOST_MIB << 20 {
            return Err(fault(&path, msg!("spec.large-case-file", mib = MOST_MIB)));
        }
        Ok(Self { path, bytes: bytes as usize })
    }

    pub fn is_long(&self) -> bool {
        self.bytes > KEPT_BYTES
    }

    pub fn read(&self) -> Result<String> {
        self.decoded(&std::fs::read(&self.path).map_err(|cause| Error::reading(&self.path, cause))?)
    }

    /// All of a short file. Of a long one, its start and then its name, by which it differs from any other.
    pub fn abridged(&self, name: &str) -> Result<String> {
        if !self.is_long() {
            return self.read();
        }
        let mut start = Vec::new();
        File::open(&self.path)
            .and_then(|file| file.take(KEPT_BYTES as u64).read_to_end(&mut start))
            .map_err(|cause| Error::reading(&self.path, cause))?;
        // Half a character would pass for another encoding.
        start.truncate(start.iter().rposition(u8::is_ascii).unwrap_or(0));
        Ok(format!("{}… ({name})", self.decoded(&start)?))
    }

    fn decoded(&self, bytes: &[u8]) -> Result<String> {
        encoding::text_file(bytes).ok_or_else(|| fault(&self.path, msg!("spec.binary-file")))
    }
}
