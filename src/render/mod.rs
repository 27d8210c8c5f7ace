//! Output formats. Each is a function of a finished report.

mod board;
mod excerpt;
pub mod feedback;
pub mod github;
pub mod json;
pub mod junit;
pub mod page;
pub mod replay;
pub mod style;
mod table;
