//! Waits for a learner to save their work.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use notify::event::{AccessKind, AccessMode, ModifyKind, RenameMode};
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher};
use same_file::Handle;

use super::find;
use crate::support::error::{Error, Result};
use crate::support::{interrupt, naming};

/// Where the system does not say that a file is complete, a save is taken to be over after this long.
const SETTLE: Duration = Duration::from_millis(60);
/// Work that is never left alone is graded this often all the same.
const LONGEST_BURST: Duration = Duration::from_millis(600);
const MOST_QUEUED: usize = 10_000;

pub struct Saves {
    root: PathBuf,
    /// The folder that was at that path when the watch began.
    folder: Handle,
    events: Receiver<notify::Result<Event>>,
    _watcher: RecommendedWatcher,
}

impl Saves {
    /// The folder is watched and not the files, which editors replace by renaming.
    pub fn under(root: &Path) -> Result<Self> {
        let folder = Handle::from_path(root).map_err(|cause| Error::reading(root, cause))?;
        let (sender, events) = channel();
        let mut watcher = notify::recommended_watcher(sender).map_err(Error::host)?;
        watcher.watch(root, RecursiveMode::Recursive).map_err(Error::host)?;
        Ok(Self { root: root.into(), folder, events, _watcher: watcher })
    }

    /// The exercises whose work has changed. That is all of them if the folder has been replaced.
    pub fn next<'a>(&mut self, ids: &[&'a str]) -> Result<Vec<&'a str>> {
        let mut saved = Vec::new();
        // When the first change to any work came, and the latest.
        let mut burst: Option<(Instant, Instant)> = None;
        loop {
            interrupt::check()?;
            if let Some(anew) = self.replacement() {
                *self = anew;
                return Ok(ids.to_vec());
            }
            if let Ok(Ok(event)) = self.events.recv_timeout(SETTLE / 3) {
                let touched = self.exercises_of(&event, ids);
                if !touched.is_empty() {
                    saved.extend(touched);
                    burst =
                        Some((burst.map_or_else(Instant::now, |(first, _)| first), Instant::now()));
                    if is_complete(&event) {
                        // What came while the last save was graded is part of this one.
                        let queued = self.events.try_iter().take(MOST_QUEUED).flatten();
                        saved.extend(queued.flat_map(|event| self.exercises_of(&event, ids)));
                        return Ok(saved);
                    }
                }
            }
            if burst.is_some_and(|(first, latest)| {
                latest.elapsed() > SETTLE || first.elapsed() > LONGEST_BURST
            }) {
                return Ok(saved);
            }
        }
    }

    /// A watch on the folder that has taken this one's place, if one has.
    fn replacement(&self) -> Option<Self> {
        Handle::from_path(&self.root).ok().filter(|now| *now != self.folder)?;
        Self::under(&self.root).ok()
    }

    fn exercises_of<'a>(&self, event: &Event, ids: &[&'a str]) -> Vec<&'a str> {
        // Grading reads the file, and that must not count as a save.
        let is_change = !matches!(event.kind, EventKind::Access(_)) || is_complete(event);
        let inside = event
            .paths
            .iter()
            .filter(|_| is_change)
            .filter_map(|path| path.strip_prefix(&self.root).ok()?.to_str());
        let is_work = |path: &&str| {
            !path.split(['/', '\\']).any(find::is_clutter)
                && (find::is_work(path) || !path.contains('.'))
        };
        inside.filter(is_work).flat_map(|path| naming::exercises_of(path, ids)).collect()
    }
}

/// Whether a file has been closed after writing, or renamed into place.
fn is_complete(event: &Event) -> bool {
    matches!(
        event.kind,
        EventKind::Access(AccessKind::Close(AccessMode::Write))
            | EventKind::Modify(ModifyKind::Name(RenameMode::To))
    )
}
