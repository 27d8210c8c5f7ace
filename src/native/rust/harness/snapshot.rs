//! Writes down a submission's variables. `language::rust::probes` writes the calls.

use std::fmt::{self, Debug, Write};
use std::ops::Deref;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::OnceLock;

use crate::{probe, send, setting};

const MOST_BYTES: usize = 2040;

static ALLOWED: OnceLock<usize> = OnceLock::new();
static WRITTEN: AtomicUsize = AtomicUsize::new(0);

pub struct Snapshot<'a, T: ?Sized>(pub &'a T);

impl<T: Debug + ?Sized> Snapshot<'_, T> {
    pub fn show(&self, number: u32) {
        if probe::recorded() != probe::Recorded::Snapshots {
            return;
        }
        probe::spend();
        let allowed = ALLOWED.get_or_init(|| setting("GRADE_SNAPSHOTS").unwrap_or(0));
        if WRITTEN.load(Relaxed) >= *allowed {
            return;
        }
        let mut text = Short(String::new());
        let _ = write!(text, "{:?}", self.0);
        WRITTEN.fetch_add(1 + text.0.len() / 100, Relaxed);
        send(format_args!("y {number} {}", text.0.replace('\n', " ")));
    }
}

/// Where a value has no `Debug`, the compiler goes on to this type's method.
pub struct Opaque;

impl Opaque {
    pub fn show(&self, _number: u32) {}
}

impl<T: ?Sized> Deref for Snapshot<'_, T> {
    type Target = Opaque;

    fn deref(&self) -> &Opaque {
        &Opaque
    }
}

/// It refuses more text once it is full, which ends the formatting of a long list.
struct Short(String);

impl Write for Short {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.push_str(text);
        if self.0.len() < MOST_BYTES {
            Ok(())
        } else {
            Err(fmt::Error)
        }
    }
}
