//! The grader of the web page. `worker/grader.ts` is the other half.
//!
//! The two hand each other files, in a file system that lies in memory, so no pointer crosses.

mod browser;
mod feedback;
mod job;
mod old_libc;
mod outline;
mod requests;

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use serde_json::json;

use crate::course::{Course, Expectations, export};
use crate::support::error::{Error, Result};
use requests::Request;

const REQUEST: &str = "/request.json";
/// The code that a request is about.
const SOURCE: &str = "/source";
const REPLY: &str = "/reply.json";
/// The site's own course, if it has one.
const EXPORT: &str = "/course.zip";

static COURSE: LazyLock<Result<Course>> = LazyLock::new(|| {
    if !Path::new(EXPORT).exists() {
        return Course::load(None, Expectations::Required);
    }
    let folder = export::open(Path::new(EXPORT), Path::new("/course"))?;
    Course::load(Some(&folder), Expectations::Required)
});

/// Reads the request, and writes its reply or `{"error": …}`.
#[unsafe(no_mangle)]
extern "C" fn answer() {
    let request = fs::read(REQUEST).ok().and_then(|json| serde_json::from_slice(&json).ok());
    // With no reply, the page says that the fault is ours.
    let Some(request): Option<Request> = request else { return };
    let reply = COURSE
        .as_ref()
        .map_err(Clone::clone)
        .and_then(|course| request.answer(course, &fs::read(SOURCE).map_err(Error::host)?));
    let reply = reply.unwrap_or_else(|error| json!({ "error": error.describe(request.locale) }));
    let _ = fs::write(REPLY, reply.to_string());
}
