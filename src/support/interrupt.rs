//! Ctrl-C as a flag, so that children are ended and temporary files removed on the way out.
//!
//! Reading and parsing a file fail at once when it is raised. A caller may take that for the file's
//! fault, so the flag is checked again before any result is kept or shown.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use crate::support::error::{Error, Result};

static RAISED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

#[cfg(not(target_family = "wasm"))]
pub fn listen() {
    use signal_hook::consts::{SIGINT, SIGTERM};

    // Under `ulimit -f`, a write that is too long should fail, and not end the program unexplained.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::default());
    for signal in [SIGINT, SIGTERM] {
        // Without a handler the signal still ends the program, only less tidily.
        let _ = signal_hook::flag::register(signal, Arc::clone(&RAISED));
    }
}

pub fn check() -> Result<()> {
    if RAISED.load(Ordering::Relaxed) { Err(Error::Interrupted) } else { Ok(()) }
}
