//! Writing files so that none is ever half written or lost.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::time::Duration;

use crate::support::catalogue::msg;
use crate::support::error::{Error, Result};
use crate::support::interrupt;

/// The start of the name of a file that is still being written.
pub const PARTIAL: &str = ".grade-partial-";

/// Replaces `path` with what `write` produces, all at once or not at all.
pub fn replace_with(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<()> {
    let attempt = || -> io::Result<()> {
        // A device or a pipe, such as /dev/stdout, is written to and never replaced.
        if path.starts_with("/dev") || fs::symlink_metadata(path).is_ok_and(|m| is_special(&m)) {
            return write(&mut fs::OpenOptions::new().append(true).open(path)?);
        }
        let folder = folder_of(path);
        fs::create_dir_all(folder)?;
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        let mut out = BufWriter::new(builder.prefix(PARTIAL).tempfile_in(folder)?);
        write(&mut out)?;
        out.into_inner().map_err(io::IntoInnerError::into_error)?.persist(path)?;
        Ok(())
    };
    attempt().map_err(|cause| Error::writing(path, cause))
}

fn is_special(metadata: &fs::Metadata) -> bool {
    !(metadata.is_file() || metadata.is_dir() || metadata.is_symlink())
}

pub fn replace(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    replace_with(path, |out| out.write_all(contents.as_ref()))
}

pub fn replace_by_copy(path: &Path, original: &Path) -> Result<()> {
    replace_with(path, |out| io::copy(&mut fs::File::open(original)?, out).map(drop))
}

/// Writes `path` unless something is there already. Returns whether it wrote.
pub fn create(path: &Path, contents: impl AsRef<[u8]>) -> Result<bool> {
    if fs::symlink_metadata(path).is_ok() {
        return Ok(false);
    }
    replace(path, contents).map(|()| true)
}

/// Files and folders that tools leave behind, and that hold no one's work.
pub fn is_clutter(name: &str) -> bool {
    let folders = [
        ".git",
        "target",
        "__MACOSX",
        "__pycache__",
        "node_modules",
        ".venv",
        "venv",
        "site-packages",
        "CMakeFiles",
        ".idea",
        ".vs",
        ".ipynb_checkpoints",
        ".DS_Store",
        "Thumbs.db",
    ];
    folders.contains(&name) || name.starts_with("._") || name.starts_with("cmake-build-")
}

/// The ending under which a file is put aside: the first that is free of `ex1.py.old`,
/// `ex1.py.2.old` and so on. No language has that ending, so the file is never graded.
pub fn aside_ending(path: &Path) -> String {
    let mut endings = ["old".to_owned()].into_iter().chain((2..).map(|n| format!("{n}.old")));
    let is_free = |ending: &String| path.with_added_extension(ending).symlink_metadata().is_err();
    endings.find(is_free).unwrap_or_default()
}

/// Whether `path` is a folder, and not a link to one.
pub fn is_real_folder(path: &Path) -> bool {
    path.symlink_metadata().is_ok_and(|metadata| metadata.is_dir())
}

/// The folder that holds `path`, which is `.` for a bare name.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The path from `root`, with `/` between its parts. `None` if it lies elsewhere, or is not text.
pub fn slashed(path: &Path, root: &Path) -> Option<String> {
    Some(path.strip_prefix(root).ok()?.to_str()?.replace(std::path::MAIN_SEPARATOR, "/"))
}

/// Whether `path` is `folder` or lies under it, once links are followed.
/// A path that does not exist yet is judged by its nearest ancestor that does.
pub fn is_inside(path: &Path, folder: &Path) -> bool {
    let absolute = std::path::absolute(path).unwrap_or_default();
    let real = absolute.ancestors().find_map(|ancestor| ancestor.canonicalize().ok());
    real.zip(folder.canonicalize().ok()).is_some_and(|(path, folder)| path.starts_with(folder))
}

/// Waits for the lock on `file`, or for Ctrl-C. `on_wait` is called if another process has it.
pub fn lock(file: &fs::File, on_wait: impl FnOnce()) -> Result<()> {
    const POLL: Duration = Duration::from_millis(50);
    let mut on_wait = Some(on_wait);
    // A file system that has no locks is no reason to refuse the work.
    while let Err(fs::TryLockError::WouldBlock) = file.try_lock() {
        if let Some(tell) = on_wait.take() {
            tell();
        }
        interrupt::check()?;
        std::thread::sleep(POLL);
    }
    Ok(())
}

pub fn temporary_folder() -> Result<tempfile::TempDir> {
    // Compilers on Windows do not take the `\\?\` form that the standard library would give.
    let parent = dunce::canonicalize(std::env::temp_dir()).map_err(Error::host)?;
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    builder.prefix("grade-").tempdir_in(parent).map_err(Error::host)
}

/// Fails if the disk that holds `folder` has no room for another build.
pub fn check_room(folder: &Path) -> Result<()> {
    const BUILD_BYTES: u64 = 16 << 20;
    let fill =
        |mut file: fs::File| io::copy(&mut io::Read::take(io::repeat(1), BUILD_BYTES), &mut file);
    tempfile::tempfile_in(folder).and_then(fill).map(drop).map_err(|cause| {
        Error::Host(msg!("error.no-room", folder = std::env::temp_dir().display(), cause = cause))
    })
}
