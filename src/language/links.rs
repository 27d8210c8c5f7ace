//! What one file of a project needs of the others. Paths have `/` between their components.

use std::collections::HashMap;

/// Only so many files of one name are looked through.
const MOST_NAMESAKES: usize = 500;

#[derive(Debug, Default)]
pub struct Links {
    /// The files that it names. Those that the project lacks are taken for the library's.
    pub files: Vec<Wanted>,
    /// The names that it declares, and that the linker has to find.
    pub declares: Vec<String>,
    pub defines: Vec<String>,
}

/// A path, and where it is looked for.
#[derive(Debug)]
pub enum Wanted {
    /// From the folder of the file that names it.
    Beside(String),
    /// From there, or from the nearest folder above that has it.
    Above(String),
    /// From those, or else from any folder.
    Anywhere(String),
    /// The same, and failing that in any letter case, as Windows and macOS find it.
    Included(String),
}

/// The paths of a project's files, by their last component in small letters.
#[derive(Debug, Default)]
pub struct Paths(HashMap<String, Vec<String>>);

impl Paths {
    pub fn new<'a>(paths: impl IntoIterator<Item = &'a String>) -> Self {
        let mut by_name = HashMap::<_, Vec<_>>::new();
        for path in paths {
            by_name.entry(name_of(path).to_ascii_lowercase()).or_default().push(path.clone());
        }
        Self(by_name)
    }

    /// The path that the file at `from` means.
    pub fn find(&self, from: &str, wanted: &Wanted) -> Option<&str> {
        let exact = self.find_by(from, wanted, |one, other| one == other);
        match wanted {
            Wanted::Included(_) => {
                exact.or_else(|| self.find_by(from, wanted, str::eq_ignore_ascii_case))
            }
            _ => exact,
        }
    }

    fn find_by(&self, from: &str, wanted: &Wanted, same: fn(&str, &str) -> bool) -> Option<&str> {
        let (path, most_folders, may_be_far) = match wanted {
            Wanted::Beside(path) => (path, 1, false),
            Wanted::Above(path) => (path, usize::MAX, false),
            Wanted::Anywhere(path) | Wanted::Included(path) => (path, usize::MAX, true),
        };
        let namesakes = self.0.get(&name_of(path).to_ascii_lowercase())?;
        let namesakes = namesakes.iter().take(MOST_NAMESAKES).map(String::as_str);
        let under = |folder: &str| {
            let whole = plain(&format!("{folder}{path}"))?;
            namesakes.clone().find(|other| same(other, &whole))
        };
        let near = folders_of(from).take(most_folders).find_map(under);
        if near.is_some() || !may_be_far {
            return near;
        }
        let ends_so = |other: &&str| folders_of(other).any(|top| same(&other[top.len()..], path));
        namesakes.filter(ends_so).max_by_key(|other| shared_folder(from, other).len())
    }
}

pub fn name_of(path: &str) -> &str {
    &path[folder_of(path).len()..]
}

/// With its last slash, or empty.
pub fn folder_of(path: &str) -> &str {
    &path[..path.rfind('/').map_or(0, |slash| slash + 1)]
}

/// The folder of `path`, and each one above it.
pub fn folders_of(path: &str) -> impl Iterator<Item = &str> {
    path.rmatch_indices('/').map(|(slash, _)| &path[..=slash]).chain([""])
}

/// The nearest folder that holds both.
pub fn shared_folder<'a>(path: &'a str, other: &str) -> &'a str {
    folders_of(path).find(|folder| other.starts_with(folder)).unwrap_or_default()
}

/// The path without `.` and `..`. `None` if it leads out of the project.
pub fn plain(path: &str) -> Option<String> {
    let mut components = Vec::new();
    for component in path.split(['/', '\\']) {
        match component {
            "" | "." => {}
            ".." => drop(components.pop()?),
            _ => components.push(component),
        }
    }
    Some(components.join("/"))
}
