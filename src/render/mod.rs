//! Output formats. Each is a function of a finished report.

pub mod board;
pub mod checklist;
pub mod custom_run;
pub mod editor;
mod excerpt;
pub mod feedback;
pub mod github;
pub mod hint;
#[cfg(not(target_family = "wasm"))]
pub mod json;
#[cfg(not(target_family = "wasm"))]
pub mod junit;
pub mod page;
pub mod replay;
pub mod screen;
pub mod style;
pub mod table;
