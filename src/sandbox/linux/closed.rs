//! Keeps a folder from jobs on a kernel with no Landlock, where the grader is root.
//!
//! A job has given up the capability by which root reads any file, and cannot change a file's mode.
//! So a folder with no permissions is closed to it, and open to the grader. Running jobs as another
//! user would not do: the folder is usually open to all, and root's toolchains are not.

use std::fs::{self, File, Permissions};
use std::io;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::Path;

use walkdir::WalkDir;

use crate::support::files;

/// A folder that is closed until this is dropped.
#[derive(Debug)]
pub struct Closed {
    /// It is locked, or one run would open it again while another is under way.
    folder: File,
    before: Permissions,
}

/// Closes `folder`, and the history of any git repository that holds it. `None` if jobs could
/// still read what is in it.
pub fn close(folder: &Path) -> Option<Vec<Closed>> {
    let folder = folder.canonicalize().ok()?;
    let entries = WalkDir::new(&folder).into_iter().flatten();
    let mut links = entries.filter(|entry| entry.path_is_symlink());
    if links.any(|link| !files::is_inside(link.path(), &folder)) {
        return None;
    }
    let histories = folder.ancestors().map(|outer| outer.join(".git")).filter(|git| git.exists());
    let mut places = Vec::from_iter(histories);
    // A file in its place says that the history lies somewhere else.
    if !places.iter().all(|git| git.is_dir() && !git.is_symlink()) {
        return None;
    }
    places.insert(0, folder);
    places.iter().map(|place| Closed::new(place).ok()).collect()
}

impl Closed {
    fn new(path: &Path) -> io::Result<Self> {
        let folder = File::open(path)?;
        // Another user would be shut out of their own folder, and for good if the grader is killed.
        if !rustix::process::geteuid().is_root() || folder.metadata()?.uid() != 0 {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        files::lock(&folder, || {}).map_err(|_| io::ErrorKind::Interrupted)?;
        let closed = Self { before: folder.metadata()?.permissions(), folder };
        closed.folder.set_permissions(Permissions::from_mode(0o000))?;
        // Some file systems keep no modes, and some hosts leave root no capabilities.
        if closed.folder.metadata()?.mode() & 0o777 != 0 {
            return Err(io::ErrorKind::Unsupported.into());
        }
        fs::read_dir(path).map(|_| closed)
    }
}

impl Drop for Closed {
    fn drop(&mut self) {
        let _ = self.folder.set_permissions(self.before.clone());
    }
}
