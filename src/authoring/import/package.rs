//! A problem package: where its files are, and what its `problem.yaml` says.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use tempfile::TempDir;
use walkdir::{DirEntry, WalkDir};
use yaml_rust2::{Yaml, YamlLoader};

use crate::course::is_valid_id;
use crate::support::catalogue::{Msg, msg};
use crate::support::error::{Error, Result};
use crate::support::packed::{Budget, Refusals, unpack};
use crate::support::{encoding, files, text};

const CONFIG: &str = "problem.yaml";
const LEGACY: [&str; 2] = ["legacy", "legacy-icpc"];
/// The first two are drafts of the last.
const NEWER: [&str; 3] = ["2023-07-draft", "2025-09-draft", "2025-09"];
const MOST: Budget = Budget { entries: 100_000, names: 16 << 20, bytes: 4 << 30 };
const REFUSALS: Refusals = Refusals {
    damaged: "import.damaged",
    too_large: "import.too-large",
    same_names: "import.same-names",
    bad_member: "import.bad-member",
};
/// A zip often wraps its contents in a folder or two.
const DEEPEST: usize = 3;
/// No statement, program or settings file is longer.
const MOST_TEXT_BYTES: u64 = 1 << 20;

pub struct Package {
    pub id: String,
    /// What it was called on the command line.
    pub shown: String,
    pub root: PathBuf,
    pub config: Yaml,
    _unpacked: TempDir,
}

/// The format has these passed over.
pub fn is_ignored(name: &str) -> bool {
    name.starts_with(['.', '-']) || name == "__MACOSX"
}

/// The words of a string, or of a list of strings and numbers.
pub fn words(value: &Yaml) -> Vec<String> {
    match value {
        Yaml::Array(items) => items.iter().filter_map(scalar).collect(),
        one => scalar(one).unwrap_or_default().split_whitespace().map(str::to_owned).collect(),
    }
}

pub fn scalar(value: &Yaml) -> Option<String> {
    match value {
        Yaml::String(text) | Yaml::Real(text) => Some(text.clone()),
        Yaml::Integer(number) => Some(number.to_string()),
        _ => None,
    }
}

impl Package {
    pub fn open(given: &Path) -> Result<Self> {
        let (unpacked, shown) = (files::temporary_folder()?, given.display().to_string());
        if !given.is_dir() {
            unpack(given, unpacked.path(), (MOST, REFUSALS), is_ignored)?;
        }
        let top = if given.is_dir() { given } else { unpacked.path() };
        let is_wanted = |entry: &DirEntry| {
            entry.depth() == 0 || !is_ignored(&entry.file_name().to_string_lossy())
        };
        let entries = WalkDir::new(top).max_depth(DEEPEST).sort_by_file_name().into_iter();
        let configs =
            entries.filter_entry(is_wanted).flatten().filter(|it| it.file_name() == CONFIG);
        let root = match &configs.min_set_by_key(DirEntry::depth)[..] {
            [] => return Err(Error::Input(msg!("import.no-config", path = shown))),
            [only] => files::folder_of(only.path()).to_owned(),
            several => {
                let first = several[0].path().strip_prefix(top).unwrap_or(top);
                let (count, first) = (several.len(), files::folder_of(first).display());
                return Err(Error::Input(msg!(
                    "import.several",
                    path = shown,
                    count = count,
                    first = first
                )));
            }
        };
        let named = if root == unpacked.path() {
            given.with_extension("")
        } else {
            dunce::canonicalize(&root).map_err(|cause| Error::reading(&root, cause))?
        };
        let id = named.file_name().unwrap_or_default().to_string_lossy().into_owned();
        if !is_valid_id(&id) {
            return Err(Error::Input(msg!("import.bad-name", path = shown, id = id)));
        }
        let mut package = Self { id, shown, root, config: Yaml::Null, _unpacked: unpacked };
        package.config = package.yaml(&package.root.join(CONFIG))?;
        Ok(package)
    }

    pub fn is_legacy(&self) -> bool {
        self.version().is_none_or(|version| LEGACY.contains(&version.as_str()))
    }

    fn version(&self) -> Option<String> {
        scalar(&self.config["problem_format_version"])
    }

    /// What its settings and its folders ask for. Its cases may ask for more.
    pub fn refuse_unsupported(&self) -> Result<()> {
        let config = &self.config;
        if let Some(version) = self.version()
            && !self.is_legacy()
            && !NEWER.contains(&version.as_str())
        {
            return Err(self.fault(msg!("import.version", version = version)));
        }
        for word in [words(&config["type"]), words(&config["validation"])].concat() {
            let refusal = match word.as_str() {
                "pass-fail" | "default" | "custom" => continue,
                "interactive" => msg!("import.interactive"),
                "scoring" | "score" => msg!("import.scoring"),
                _ => msg!("import.other-type", name = word),
            };
            return Err(self.fault(refusal));
        }
        let asked = [
            ("constants", config["constants"].as_hash().is_some_and(|all| !all.is_empty())),
            ("allow_file_writing", config["allow_file_writing"].as_bool() == Some(true)),
            ("libraries", !words(&config["libraries"]).is_empty()),
            ("include/", !self.entries("include").is_empty()),
        ];
        match asked.into_iter().find(|(_, is_asked)| *is_asked) {
            Some((name, _)) => Err(self.fault(msg!("import.feature", name = name))),
            None => Ok(()),
        }
    }

    pub fn fault(&self, problem: Msg) -> Error {
        Error::Spec { place: self.shown.clone(), problem }
    }

    /// A path from the package's top.
    pub fn name_of(&self, path: &Path) -> String {
        text::one_line(&files::slashed(path, &self.root).unwrap_or_default())
    }

    /// The same path, unless a link leads from it to one of this host's own files.
    pub fn within<'a>(&self, path: &'a Path) -> Result<&'a Path> {
        if files::is_inside(path, &self.root) {
            return Ok(path);
        }
        Err(self.fault(msg!("import.outside", file = self.name_of(path))))
    }

    /// What one of its folders holds, by name. That is nothing if it has no such folder.
    pub fn entries(&self, folder: impl AsRef<Path>) -> Vec<(String, PathBuf)> {
        let entries = fs::read_dir(self.root.join(folder)).into_iter().flatten().flatten();
        let named =
            entries.filter_map(|entry| Some((entry.file_name().into_string().ok()?, entry.path())));
        named.filter(|(name, _)| !is_ignored(name)).sorted().collect()
    }

    /// `None` if there is no such file.
    pub fn text(&self, path: &Path) -> Result<Option<String>> {
        let Some(metadata) = path.metadata().ok().filter(fs::Metadata::is_file) else {
            return Ok(None);
        };
        let mut text = None;
        if metadata.len() <= MOST_TEXT_BYTES {
            let bytes =
                fs::read(self.within(path)?).map_err(|cause| Error::reading(path, cause))?;
            text = encoding::text_file(&bytes);
        }
        let refusal = || self.fault(msg!("import.not-text", file = self.name_of(path)));
        text.ok_or_else(refusal).map(Some)
    }

    /// A file that is not there says nothing.
    pub fn yaml(&self, path: &Path) -> Result<Yaml> {
        let text = self.text(path)?.unwrap_or_default();
        let documents = YamlLoader::load_from_str(&text).map_err(|cause| {
            self.fault(msg!("import.bad-yaml", file = self.name_of(path), cause = cause))
        })?;
        Ok(documents.into_iter().next().unwrap_or(Yaml::Null))
    }
}
