//! What was handed out to a repository, by which an update tells the course's files from work.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::init::{self, Files, Plan};
use crate::course::{Course, handout};
use crate::language::{self, Language};
use crate::render::json;
use crate::support::catalogue::Locale;
use crate::support::encoding;
use crate::support::error::Result;

/// Its path in the repository.
pub const FILE: &str = "course/.handed-out.json";
const FORMAT_VERSION: u32 = 1;

pub struct Record {
    pub language: &'static Language,
    pub locale: Locale,
    /// The digest of each file, by its path. `None` if nothing tells what the file held.
    digests: BTreeMap<String, Option<String>>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    format_version: u32,
    language: String,
    locale: Locale,
    files: BTreeMap<String, String>,
}

/// The files that `course` gives a repository, with the record of them. Those that name where CI
/// gets `grade` are recorded with no URL, so that an update never takes one out.
pub fn with_files(
    course: &Course,
    language: &'static Language,
    locale: Locale,
) -> Result<(Files, String)> {
    let files = Files::from_iter(init::files(course, &Plan::plain(language), locale)?);
    let stored = Stored {
        format_version: FORMAT_VERSION,
        language: language.name.to_owned(),
        locale,
        files: files.iter().map(|(name, text)| (name.clone(), digest(text))).collect(),
    };
    Ok((files, json::to_text(&stored)))
}

impl Record {
    /// `None` if there is none, or if it is damaged or of another version.
    pub fn read(root: &Path) -> Option<Self> {
        let text = text_of(&root.join(FILE))?;
        let stored: Stored = serde_json::from_str(&text).ok()?;
        if stored.format_version != FORMAT_VERSION {
            return None;
        }
        let files = stored.files.into_iter().chain([(FILE.to_owned(), digest(&text))]);
        Some(Self {
            language: language::named(&stored.language)?,
            locale: stored.locale,
            digests: files.map(|(name, digest)| (name, Some(digest))).collect(),
        })
    }

    /// For a repository with no record, from its `course`, if that loads. `locale` is the one to
    /// take where the files do not tell.
    pub fn infer(
        root: &Path,
        course: Option<&Course>,
        language: &'static Language,
        locale: Locale,
    ) -> Result<Self> {
        let Some(course) = course else {
            return Ok(Self { language, locale, digests: BTreeMap::new() });
        };
        let likely = Self::made_from(course, language, locale)?;
        let other_locale = if locale == Locale::En { Locale::Ko } else { Locale::En };
        let other = Self::made_from(course, language, other_locale)?;
        let untouched = |record: &Self| {
            record.digests.keys().filter(|name| record.is_untouched(root, name)).count()
        };
        Ok(if untouched(&other) > untouched(&likely) { other } else { likely })
    }

    /// The course may have been edited, so it is no proof of its own files, or of copies of them.
    fn made_from(course: &Course, language: &'static Language, locale: Locale) -> Result<Self> {
        let mut digests = BTreeMap::new();
        for (name, text) in init::files(course, &Plan::plain(language), locale)? {
            let is_copy = init::starter_of(&name, course, language)
                .is_some_and(|exercise| exercise.starter(language.extension()).is_some());
            let is_known = !(is_copy || handout::holds(&name));
            digests.insert(name, is_known.then(|| digest(&text)));
        }
        Ok(Self { language, locale, digests })
    }

    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.digests.keys()
    }

    pub fn lists(&self, name: &str) -> bool {
        self.digests.contains_key(name)
    }

    /// Whether the file is known to be as it was handed out.
    pub fn is_untouched(&self, root: &Path, name: &str) -> bool {
        let Some(Some(recorded)) = self.digests.get(name) else { return false };
        text_of(&root.join(name)).is_some_and(|text| digest(&text) == *recorded)
    }
}

/// Whether `path` is a file with this text, however git or an editor has saved it.
pub fn has_text(path: &Path, text: &str) -> bool {
    text_of(path).is_some_and(|saved| digest(&saved) == digest(text))
}

/// No link is followed.
fn text_of(path: &Path) -> Option<String> {
    if !path.symlink_metadata().ok()?.is_file() {
        return None;
    }
    encoding::text_file(&fs::read(path).ok()?)
}

/// A template has Windows's line endings if `grade` was built from a checkout that has them.
fn digest(text: &str) -> String {
    blake3::hash(text.replace("\r\n", "\n").as_bytes()).to_string()
}
