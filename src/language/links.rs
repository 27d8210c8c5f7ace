//! What one file of a project needs of the others. Paths have `/` between their components.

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
