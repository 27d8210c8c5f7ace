//! What the HTML pages and the other templates share.

use minijinja::Environment;
use minijinja::value::Serde;
use serde::Serialize;

use crate::support::error::{Error, Result};

pub const BASE_STYLE: &str = include_str!("pages/base.css");

/// Fills a template. Values are escaped as HTML when its name ends in `.html`.
pub fn fill(name: &str, template: &str, context: &impl Serialize) -> Result<String> {
    let filled = Environment::new().render_named_str(name, template, Serde(context));
    Ok(filled.map_err(Error::host)? + "\n")
}

/// JSON that cannot end the `<script>` element that holds it.
pub fn script_data(value: &impl Serialize) -> Result<String> {
    Ok(serde_json::to_string(value).map_err(Error::host)?.replace('<', "\\u003c"))
}
