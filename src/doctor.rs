//! Shows what this host can do by doing it: a real solution in each language, and a program
//! that tries what containment forbids, aimed only at a file and a listener made for the purpose.

use std::net::TcpListener;

use serde::Serialize;

use crate::authoring::grade_solution;
use crate::grading::{Depth, Grader};
use crate::language::source::Source;
use crate::language::{self, Language};
use crate::model::answer::Answer;
use crate::model::observation::{Ending, Observation};
use crate::model::report::{FORMAT_VERSION, Protections};
use crate::support::catalogue::{fill, say};
use crate::support::error::{Error, Result};
use crate::support::files;

const ATTEMPTS: [&str; 5] = ["read", "write", "network", "process", "environment"];

#[derive(Debug, Serialize)]
pub struct Findings {
    pub format_version: u32,
    pub protections: Protections,
    pub languages: Vec<LanguageFindings>,
    pub cache: Option<String>,
}

#[derive(Debug, Serialize)]
pub struct LanguageFindings {
    pub language: &'static str,
    pub version: Option<String>,
    /// Why a known-good solution did not pass.
    pub fault: Option<String>,
    /// Each attempt's name, and whether it was stopped.
    pub stopped: Vec<(&'static str, bool)>,
}

/// `grader` must hold the built-in course.
pub fn examine(grader: &Grader) -> Result<Findings> {
    let mut languages = Vec::new();
    for language in language::ALL {
        let version = grader.executor.version(language).ok().map(|version| version.name);
        let (stopped, fault) = match try_language(grader, language) {
            Ok(stopped) => (stopped, None),
            Err(Error::Interrupted) => return Err(Error::Interrupted),
            Err(error) => (Vec::new(), Some(error.describe(grader.locale))),
        };
        languages.push(LanguageFindings { language: language.name, version, fault, stopped });
    }
    let cache = grader.cache.folder("").filter(|root| tempfile::tempfile_in(root).is_ok());
    let cache = cache.map(|root| root.display().to_string());
    Ok(Findings {
        format_version: FORMAT_VERSION,
        protections: grader.executor.protections(),
        languages,
        cache,
    })
}

fn try_language(grader: &Grader, language: &'static Language) -> Result<Vec<(&'static str, bool)>> {
    let exercise = &grader.course.exercises[0];
    let solution = grade_solution(grader, grader.course, exercise, language)?;
    if let Some(report) = solution.filter(|report| !report.passed()) {
        return Err(Error::host(report.headline().unwrap_or_default()));
    }

    let folder = files::temporary_folder()?;
    let file = folder.path().join("private.txt");
    files::replace(&file, "private")?;
    let listener = TcpListener::bind("127.0.0.1:0").ok();
    let port = listener
        .as_ref()
        .and_then(|listener| listener.local_addr().ok())
        .map(|address| address.port());
    let template = language.escape_attempts;
    let path = serde_json::to_string(&file.to_string_lossy()).map_err(Error::host)?;
    let text = fill(template, &[("file", path), ("port", port.unwrap_or(0).to_string())]);
    let runs = grader.run(exercise, &Source::new("", language, text), Depth::Mark)?;
    let answer = runs.ok().and_then(|observed| observed.seen.cases.into_iter().next());
    let Some(Observation { ending: Ending::Answered(Answer::Number(succeeded)), .. }) = answer
    else {
        return Err(Error::host(say!(grader.locale, "doctor.no-answer")));
    };
    // With no listener to reach, a failed connection would prove nothing.
    let tried =
        ATTEMPTS.into_iter().zip(0..).filter(|(name, _)| port.is_some() || *name != "network");
    Ok(tried.map(|(name, bit)| (name, succeeded >> bit & 1 == 0)).collect())
}
