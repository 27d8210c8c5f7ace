//! Two calls that the libraries name, and that Debian 12's wasi-libc lacks.

use std::ffi::{c_char, c_int};

unsafe extern "C" {
    static mut errno: c_int;
}

#[unsafe(no_mangle)]
extern "C" fn __errno_location() -> *mut c_int {
    &raw mut errno
}

/// It fails. The page's files have no links, so a path needs no resolving.
#[unsafe(no_mangle)]
extern "C" fn realpath(_path: *const c_char, _resolved: *mut c_char) -> *mut c_char {
    std::ptr::null_mut()
}
