//! Containment on Linux: Landlock, seccomp, rlimits and a supervising parent.

mod closed;
mod confine;
mod files;
mod forker;
mod supervisor;
mod syscalls;
mod usage;

pub use closed::{Closed, close};
pub use forker::Forker;
pub use supervisor::run;

use crate::model::report::Protections;

/// Asks the kernel what it can enforce. `GRADE_LANDLOCK` holds Landlock to a lower level.
pub fn probe() -> Protections {
    let held = std::env::var("GRADE_LANDLOCK").ok().and_then(|level| level.parse().ok());
    Protections {
        landlock: files::level().min(held.unwrap_or(u8::MAX)),
        seccomp: syscalls::available(),
        rlimits: true,
    }
}
