//! A program that says whether an output is right, as a judge's problem package has one.

use toml::Spanned;

use super::origin::{Origin, is_plain_name};
use crate::support::catalogue::msg;
use crate::support::document::Document;
use crate::support::error::Result;

/// The endings of its sources, by language.
const CPP: [&str; 4] = ["cpp", "cc", "cxx", "c++"];
const C: [&str; 1] = ["c"];
const PYTHON: [&str; 1] = ["py"];
/// Of several Python files, the one with such a name is run.
const PYTHON_MAINS: [&str; 2] = ["__main__.py", "main.py"];

#[derive(Clone, Debug, serde::Serialize)]
pub struct Validator {
    /// Within the exercise's folder.
    pub folder: String,
    /// For the author, when it fails.
    pub path: String,
    /// The names and texts of all its files.
    pub files: Vec<(String, String)>,
    pub sources: Sources,
    pub args: Vec<String>,
}

/// The names of the files that are compiled, or that of the one that is run.
#[derive(Clone, Debug, serde::Serialize)]
pub enum Sources {
    Cpp(Vec<String>),
    C(Vec<String>),
    Python(String),
}

impl Sources {
    /// `None` unless the files with these names are one program, in a language that a validator may have.
    pub fn among(names: &[String]) -> Option<Self> {
        let ending_in = |endings: &[&str]| {
            let has_ending = |name: &&String| {
                name.rsplit_once('.').is_some_and(|(_, ending)| endings.contains(&ending))
            };
            Vec::from_iter(names.iter().filter(has_ending).cloned())
        };
        let (cpp, c, mut python) = (ending_in(&CPP), ending_in(&C), ending_in(&PYTHON));
        if python.len() > 1 {
            python.retain(|name| PYTHON_MAINS.contains(&name.as_str()));
        }
        match (cpp.is_empty(), c.is_empty()) {
            (false, _) => Some(Self::Cpp([cpp, c].concat())),
            (true, false) => Some(Self::C(c)),
            (true, true) => python.into_iter().next().map(Self::Python),
        }
    }
}

impl Validator {
    pub(super) fn load(
        origin: &Origin,
        id: &str,
        (folder, args): (&Spanned<String>, &[String]),
        document: &Document,
    ) -> Result<Self> {
        let (span, folder) = (folder.span(), folder.get_ref().clone());
        let within = format!("{id}/{folder}");
        // Learners are handed it, so it cannot be the samples or lie outside the exercise.
        let is_free = is_plain_name(&folder) && !["accepted", "bugs"].contains(&folder.as_str());
        let mut names = if is_free { origin.names(&within) } else { Vec::new() };
        names.retain(|name| origin.path(&format!("{within}/{name}")).is_file());
        let sources = Sources::among(&names)
            .ok_or_else(|| document.error(span, msg!("spec.no-validator", name = folder)))?;
        let mut files = Vec::new();
        for name in names {
            files.extend(origin.text(&format!("{within}/{name}"))?.map(|text| (name, text)));
        }
        let path = origin.path(&within).display().to_string();
        Ok(Self { folder, path, files, sources, args: args.to_vec() })
    }
}
