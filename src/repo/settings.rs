//! What a repository remembers of how it was made: the language of its feedback.

use std::fs;
use std::path::Path;

use serde::Deserialize;

use crate::course::handout;
use crate::support::catalogue::Locale;

/// Its path in the repository.
pub const FILE: &str = ".grade.toml";
const FORMAT_VERSION: u32 = 1;
/// The repository may be a stranger's.
const MOST_BYTES: u64 = 4096;

#[derive(Deserialize)]
struct Settings {
    format_version: u32,
    lang: Locale,
}

/// The language of the repository that `folder` is in, if that has one.
pub fn locale_near(folder: &Path) -> Option<Locale> {
    handout::folders_round(folder).find_map(|folder| locale_in(&folder.join(FILE)))
}

/// `None` if it is no plain file, or is damaged or of another version.
fn locale_in(path: &Path) -> Option<Locale> {
    let found = path.symlink_metadata().ok()?;
    if !found.is_file() || found.len() > MOST_BYTES {
        return None;
    }
    let settings: Settings = toml::from_str(&fs::read_to_string(path).ok()?).ok()?;
    (settings.format_version == FORMAT_VERSION).then_some(settings.lang)
}
