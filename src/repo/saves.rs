//! Waits for a learner to save their work.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use notify::event::{AccessKind, AccessMode, ModifyKind, RenameMode};
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher};
use same_file::Handle;

use super::find;
use crate::course::Course;
use crate::language;
use crate::support::error::{Error, Result};
use crate::support::{files, interrupt};

/// Where the system does not say that a file is complete, a save is taken to be over after this long.
const SETTLE: Duration = Duration::from_millis(60);
/// Work that is never left alone is graded this often all the same.
const LONGEST_BURST: Duration = Duration::from_millis(600);
const MOST_QUEUED: usize = 10_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Saved<'a> {
    /// A file that is named for this exercise.
    Exercise(&'a str),
    /// A file that may be a part of any program.
    Code,
}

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

    /// What has changed. That is every exercise if the folder has been replaced, and nothing if
    /// the wait `is_called_off` first.
    pub fn next<'a>(
        &mut self,
        course: &'a Course,
        mut is_called_off: impl FnMut() -> Result<bool>,
    ) -> Result<Vec<Saved<'a>>> {
        let mut saved = Vec::new();
        // When the first change to any work came, and the latest.
        let mut burst: Option<(Instant, Instant)> = None;
        loop {
            interrupt::check()?;
            if burst.is_none() && is_called_off()? {
                return Ok(saved);
            }
            if let Some(anew) = self.replacement() {
                *self = anew;
                return Ok(course.ids().into_iter().map(Saved::Exercise).collect());
            }
            if let Ok(Ok(event)) = self.events.recv_timeout(SETTLE / 3)
                && let touched = self.saved(&event, course)
                && !touched.is_empty()
            {
                saved.extend(touched);
                if is_complete(&event) {
                    // What came while the last save was graded is part of this one.
                    let queued = self.events.try_iter().take(MOST_QUEUED).flatten();
                    saved.extend(queued.flat_map(|event| self.saved(&event, course)));
                    return Ok(saved);
                }
                let now = Instant::now();
                burst = Some((burst.map_or(now, |(first, _)| first), now));
            }
            if let Some((first, latest)) = burst
                && (latest.elapsed() > SETTLE || first.elapsed() > LONGEST_BURST)
            {
                return Ok(saved);
            }
        }
    }

    /// A watch on the folder that has taken this one's place, if one has.
    fn replacement(&self) -> Option<Self> {
        Handle::from_path(&self.root).ok().filter(|now| *now != self.folder)?;
        Self::under(&self.root).ok()
    }

    fn saved<'a>(&self, event: &Event, course: &'a Course) -> Vec<Saved<'a>> {
        // Grading reads the file, and that must not count as a save.
        if matches!(event.kind, EventKind::Access(_)) && !is_complete(event) {
            return Vec::new();
        }
        let inside =
            event.paths.iter().filter_map(|path| path.strip_prefix(&self.root).ok()?.to_str());
        let mut saved = Vec::new();
        for path in inside.filter(|path| !path.split(['/', '\\']).any(files::is_clutter)) {
            if find::is_work(path) || language::is_header(path) || !path.contains('.') {
                saved.extend(course.exercises_of(path).into_iter().map(Saved::Exercise));
            }
            saved.extend(language::is_code(path).then_some(Saved::Code));
        }
        saved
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
