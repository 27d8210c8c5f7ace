//! A bounded store of results and toolchain facts. Whatever goes wrong in it is a miss.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use etcetera::BaseStrategy;
use itertools::Itertools;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::support::files;

/// Entries are spread over 256 folders and each is bounded alone, so that a write looks at
/// few files. Together they hold at most 256 MiB.
const FOLDER_BYTES: u64 = 1 << 20;
/// Small files take up a whole block.
const BLOCK_BYTES: u64 = 4096;

#[derive(Clone, Debug, Default)]
pub struct Cache {
    root: Option<PathBuf>,
}

impl Cache {
    /// The cache in the user's cache folder. A relative path is no such folder: it would lie
    /// in whichever repository is being graded.
    pub fn of_user() -> Self {
        let chosen = env::var_os("GRADE_CACHE_DIR").map(PathBuf::from);
        let usual =
            etcetera::choose_base_strategy().map(|folders| folders.cache_dir().join("grade"));
        Self { root: chosen.into_iter().chain(usual).find(|root| root.is_absolute()) }
    }

    pub fn root(&self) -> Option<&Path> {
        self.root.as_deref()
    }

    /// A key for `parts`, which no other build of the grader shares.
    pub fn key(parts: &impl Serialize) -> String {
        static BUILD: LazyLock<Option<String>> =
            LazyLock::new(|| env::current_exe().ok().map(|exe| stamp(&exe)));
        let json = serde_json::to_vec(&(env!("CARGO_PKG_VERSION"), &*BUILD, parts));
        blake3::hash(&json.unwrap_or_default()).to_hex().to_string()
    }

    fn path(&self, key: &str) -> Option<PathBuf> {
        Some(self.root.as_ref()?.join("entries").join(key.get(..2)?).join(key))
    }

    pub fn get<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        serde_json::from_slice(&self.read(key)?).ok()
    }

    pub fn put(&self, key: &str, value: &impl Serialize) {
        if let Ok(json) = serde_json::to_vec(value) {
            self.write(key, &json);
        }
    }

    /// The bytes that are kept under `key`, or else those that `make` gives, which are then kept.
    pub fn bytes_or<E>(
        &self,
        key: &str,
        make: impl FnOnce() -> Result<Vec<u8>, E>,
    ) -> Result<Vec<u8>, E> {
        self.read(key).map_or_else(|| make().inspect(|made| self.write(key, made)), Ok)
    }

    fn read(&self, key: &str) -> Option<Vec<u8>> {
        let bytes = fs::read(self.path(key)?).ok()?;
        let (digest, body) = bytes.split_at_checked(2 * blake3::OUT_LEN)?;
        (checksum(key, body).as_bytes() == digest).then(|| body.to_vec())
    }

    fn write(&self, key: &str, body: &[u8]) {
        if let Some(path) = self.path(key)
            && self.make_root()
            && files::replace(&path, [checksum(key, body).as_bytes(), body].concat()).is_ok()
        {
            trim(files::folder_of(&path), FOLDER_BYTES);
        }
    }

    /// A folder for files that are not entries, if one can be made.
    pub fn folder(&self, name: &str) -> Option<PathBuf> {
        let folder = self.root.as_ref()?.join(name);
        (folder.is_dir() || (self.make_root() && fs::create_dir_all(&folder).is_ok()))
            .then_some(folder)
    }

    /// The same, with a lock on it. Several runs may start at once, and each would take seconds to
    /// make the same file there.
    pub fn locked_folder(&self, name: &str) -> Option<(PathBuf, fs::File)> {
        let folder = self.folder(name)?;
        let lock = fs::File::create(folder.with_extension("lock")).ok()?;
        files::lock(&lock, || {}).ok().map(|()| (folder, lock))
    }

    /// Results hold lines of students' code, so the root is its owner's alone.
    fn make_root(&self) -> bool {
        let mut builder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        self.root.as_ref().is_some_and(|root| builder.recursive(true).create(root).is_ok())
    }
}

fn checksum(key: &str, body: &[u8]) -> String {
    blake3::Hasher::new().update(key.as_bytes()).update(body).finalize().to_hex().to_string()
}

/// Changes when the file at `path` does.
pub fn stamp(path: &Path) -> String {
    let facts = fs::metadata(path).map(|metadata| (metadata.len(), metadata.modified().ok()));
    format!("{:?} {:?}", path.canonicalize().ok(), facts.ok())
}

/// Removes the oldest files in `folder` until the rest take up no more than `most` bytes.
pub fn trim(folder: &Path, most: u64) {
    let facts = |entry: fs::DirEntry| {
        let metadata = entry.metadata().ok()?;
        let bytes = metadata.len().next_multiple_of(BLOCK_BYTES);
        Some((metadata.modified().ok()?, bytes, entry.path()))
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut kept = 0;
    for (_, bytes, path) in entries.filter_map(facts).sorted().rev() {
        kept += bytes;
        if kept > most {
            let _ = fs::remove_file(path);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_damaged_entry_is_a_miss() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache { root: Some(folder.path().into()) };
        let key = Cache::key(&"a");
        cache.put(&key, &10);
        assert_eq!(cache.get(&key), Some(10));
        let path = cache.path(&key).unwrap();
        let text = fs::read_to_string(&path).unwrap();
        fs::write(&path, format!("{}99", &text[..text.len() - 2])).unwrap();
        assert_eq!(cache.get::<i32>(&key), None);
    }

    #[test]
    fn the_size_is_bounded() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache { root: Some(folder.path().into()) };
        for i in 0..30 {
            cache.put(&format!("00{i}"), &"x".repeat(100_000));
        }
        let kept = (0..30).filter(|i| cache.get::<String>(&format!("00{i}")).is_some()).count();
        assert_eq!(kept, 10);
    }
}
