//! Output formats. Each is a function of a finished report.

mod board;
pub mod checklist;
pub mod custom_run;
pub mod editor;
mod excerpt;
pub mod feedback;
pub mod github;
pub mod hint;
pub mod json;
pub mod junit;
pub mod page;
pub mod replay;
pub mod screen;
pub mod style;
mod table;
