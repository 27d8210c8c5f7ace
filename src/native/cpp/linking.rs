//! What the linker is given, on the system that this is.

use std::ffi::OsString;

/// The name under which the harness's object file is written.
pub const HARNESS: &str = "harness.obj";

/// A program gets no PATH, on which it would find MinGW's libraries. The harness stands in for the
/// console.
const WINDOWS_FLAGS: [&str; 2] =
    ["-static", "-Wl,--wrap=getch,--wrap=_getch,--wrap=clrscr,--wrap=system"];

/// The harness has to start first, and then `objects` in their order. macOS starts objects in the
/// order in which they are linked, whatever their priority, and MinGW starts the last one first.
pub fn arguments(objects: Vec<String>, program: &str, stack_mib: u64) -> Vec<OsString> {
    let mut words = [vec![HARNESS.to_owned()], objects].concat();
    if cfg!(windows) {
        words.reverse();
        words.extend(WINDOWS_FLAGS.map(str::to_owned));
        words.push(format!("-Wl,--stack,{}", stack_mib << 20));
    }
    words.extend(["-s", "-pthread", "-lm", "-o", program].map(str::to_owned));
    words.into_iter().map(OsString::from).collect()
}
