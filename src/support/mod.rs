//! Tools that know nothing of grading: files, text, the cache, the catalogue and errors.

pub mod cache;
pub mod catalogue;
pub mod clock;
pub mod document;
pub mod encoding;
pub mod error;
pub mod files;
pub mod interrupt;
pub mod naming;
pub mod packed;
pub mod pasted;
pub mod text;
