//! An archive of the classes that `javac` and a solver load. With it, `javac` takes a third less time.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use crate::native::tool::{Tool, arguments};
use crate::support::cache::{self, Cache};
use crate::support::error::{Error, Result};
use crate::support::files;

const WARM_UP: (&str, &str) = ("WarmUp.java", include_str!("WarmUp.java"));
/// An archive is about 20 MB.
const FOLDER_BYTES: u64 = 64 << 20;

/// The archive in the cache, which is made if it is not there. `java` is the JVM, and `flags` are
/// those that it will run with. With no cache, or a JVM that cannot make one, there is none.
pub fn kept(java: &Tool, flags: &[OsString], cache: &Cache, key: &str) -> Option<PathBuf> {
    let (folder, _lock) = cache.locked_folder("archives")?;
    let path = folder.join(format!("{key}.jsa"));
    match cache.get::<Option<String>>(key) {
        Some(None) => return None,
        // One that has been cut or changed could crash the JVM, and that would read as the learner's fault.
        Some(Some(was)) if cache::stamp(&path) == was => return Some(path),
        _ => {}
    }
    let made = make(java, flags, &path);
    if !matches!(made, Err(Error::Interrupted)) {
        cache.put(key, &made.is_ok().then(|| cache::stamp(&path)));
    }
    cache::trim(&folder, FOLDER_BYTES);
    made.ok().map(|()| path)
}

/// What has a JVM use the archive. It is spared reading the whole of it for a checksum.
pub fn flags(archive: &Path) -> [OsString; 2] {
    let mut named = OsString::from("-XX:SharedArchiveFile=");
    named.push(archive);
    [named, "-XX:-VerifySharedSpaces".into()]
}

fn make(java: &Tool, flags: &[OsString], path: &Path) -> Result<()> {
    let java = Tool { output_bytes: FOLDER_BYTES, ..java.clone() };
    let with = |more: &[&str]| [flags, &arguments(more)].concat();
    let list = "-XX:DumpLoadedClassList=list.txt";
    let opens = "--add-opens=java.base/java.io=ALL-UNNAMED";
    let warmed =
        java.build_ours(&[WARM_UP], with(&[list, opens, WARM_UP.0, "-proc:none", WARM_UP.0]))?;
    let classes = fs::read_to_string(warmed.path().join("list.txt")).map_err(Error::host)?;
    let dump =
        ["-Xshare:dump", "-XX:SharedClassListFile=list.txt", "-XX:SharedArchiveFile=made.jsa"];
    let dumped = java.build_ours(&[("list.txt", &classes)], with(&dump))?;
    files::replace_by_copy(path, &dumped.path().join("made.jsa"))
}
