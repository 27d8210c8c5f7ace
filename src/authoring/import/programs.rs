//! A package's submissions, which become the exercise's solutions and samples.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use itertools::Itertools;
use rayon::prelude::*;

use super::package::Package;
use crate::grading::{Depth, Grader};
use crate::judge::judge;
use crate::language;
use crate::language::source::Source;
use crate::support::catalogue::{Msg, msg};
use crate::support::error::Result;
use crate::support::files;

const ACCEPTED: &str = "accepted";
const TOO_SLOW: &str = "time_limit_exceeded";
const REJECTED: [&str; 5] = ["wrong_answer", TOO_SLOW, "run_time_error", "rejected", "brute_force"];

pub struct Program {
    /// Its folder under `submissions`.
    verdict: String,
    source: Source,
}

/// What became of a program on this host.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trial {
    /// With the time of its slowest case.
    Passes(Duration),
    Fails,
    /// It is meant to run out of time, and does not.
    FastEnough,
    /// It does not build, or answers no case, as where it is for another version of its language.
    CannotRun,
    /// It is meant to fail, or its toolchain is not installed.
    NotJudged,
}

/// Those that are one file, in a language of ours, under a verdict that the format has.
pub fn all(package: &Package, notices: &mut Vec<Msg>) -> Result<Vec<Program>> {
    let (mut programs, mut left_out) = (Vec::new(), Vec::new());
    for (verdict, folder) in
        package.entries("submissions").into_iter().filter(|(_, it)| it.is_dir())
    {
        if verdict != ACCEPTED && !REJECTED.contains(&verdict.as_str()) {
            left_out.push(format!("{verdict}/"));
            continue;
        }
        for (name, path) in package.entries(folder.strip_prefix(&package.root).unwrap_or(&folder)) {
            let inner = package.entries(path.strip_prefix(&package.root).unwrap_or(&path));
            let file = if let [(_, only)] = &inner[..] { only } else { &path };
            match source(package, file)? {
                Some(source) => programs.push(Program { verdict: verdict.clone(), source }),
                None => left_out.push(format!("{verdict}/{name}")),
            }
        }
    }
    if !left_out.is_empty() {
        notices.push(msg!("import.left-out", names = left_out.join(", ")));
    }
    Ok(programs)
}

fn source(package: &Package, file: &Path) -> Result<Option<Source>> {
    let ending = file.extension().unwrap_or_default().to_string_lossy();
    let language = language::with_extension(match &*ending {
        "C" | "c++" => "cpp",
        "py3" => "py",
        other => other,
    });
    let Some(language) = language else { return Ok(None) };
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let name = format!("{stem}.{}", language.extension());
    Ok(package.text(file)?.map(|text| Source::new(&name, language, text)))
}

/// One that is meant to be too slow is stopped after `seconds`.
pub fn try_all<'a>(
    grader: &Grader,
    programs: &'a [Program],
    seconds: u64,
) -> Result<Vec<(&'a Program, Trial)>> {
    programs.par_iter().map(|program| Ok((program, program.trial(grader, seconds)?))).collect()
}

impl Program {
    fn trial(&self, grader: &Grader, seconds: u64) -> Result<Trial> {
        if grader.executor.version(self.source.language).is_err() {
            return Ok(Trial::NotJudged);
        }
        let (mut exercise, is_accepted) =
            (grader.course.exercises[0].clone(), self.verdict == ACCEPTED);
        if !is_accepted {
            exercise.limits.cpu_seconds = seconds;
            // One case shows whether it builds.
            exercise.cases.truncate(if self.verdict == TOO_SLOW { usize::MAX } else { 1 });
        }
        let Ok(observed) = grader.run(&exercise, &self.source, Depth::Mark)? else {
            return Ok(Trial::CannotRun);
        };
        let (runs, passes) = (&observed.seen.cases, judge(&exercise, &observed.seen).passed());
        Ok(match (is_accepted, passes) {
            (true, true) => {
                Trial::Passes(runs.iter().map(|run| run.time).max().unwrap_or_default())
            }
            (true, false) if runs.iter().any(|run| run.answer().is_some()) => Trial::Fails,
            (true, false) => Trial::CannotRun,
            (false, true) if self.verdict == TOO_SLOW => Trial::FastEnough,
            (false, _) => Trial::NotJudged,
        })
    }

    fn shown(&self) -> String {
        format!("{}/{}", self.verdict, self.source.name)
    }
}

/// What the programs show of this host's speed.
pub struct Timing {
    /// The longest that a right program took on a case, by its language.
    pub slowest: BTreeMap<&'static str, Duration>,
    /// A program that is meant to be too slow kept to the limit.
    pub is_too_lax: bool,
}

impl Timing {
    pub fn of(tried: &[(&Program, Trial)]) -> Self {
        let timed = tried.iter().filter_map(|(program, trial)| match trial {
            Trial::Passes(time) => Some((program.source.language.name, *time)),
            _ => None,
        });
        let slowest = timed.into_grouping_map().max().into_iter().collect();
        Self { slowest, is_too_lax: tried.iter().any(|(_, trial)| *trial == Trial::FastEnough) }
    }
}

/// The first right program in each language is the solution. Gives how many were written.
pub fn write(tried: &[(&Program, Trial)], folder: &Path, notices: &mut Vec<Msg>) -> Result<usize> {
    let mut names: Vec<String> = Vec::new();
    for (Program { verdict, source }, trial) in
        tried.iter().filter(|(_, it)| *it != Trial::CannotRun)
    {
        let solution = format!("solution.{}", source.language.extension());
        let (start, name) = match verdict.as_str() {
            ACCEPTED if *trial != Trial::Fails && !names.contains(&solution) => {
                (String::new(), &solution)
            }
            ACCEPTED => (format!("{ACCEPTED}/"), &source.name),
            _ => (format!("bugs/unnamed.{verdict}."), &source.name),
        };
        // `a.cc` and `a.cpp` have come to one name.
        let numbered = (2..).map(|number| format!("{start}{number}.{name}"));
        let mut choices = [format!("{start}{name}")].into_iter().chain(numbered);
        let name = choices.find(|name| !names.contains(name)).unwrap_or_default();
        files::replace(&folder.join(&name), &source.text)?;
        names.push(name);
    }
    for (outcome, key) in [(Trial::CannotRun, "import.cannot-run"), (Trial::Fails, "import.fails")]
    {
        let mut programs =
            tried.iter().filter(|(_, trial)| *trial == outcome).map(|(it, _)| it.shown());
        let all = programs.join(", ");
        notices.extend((!all.is_empty()).then(|| msg!(key, names = all)));
    }
    if !names.iter().any(|name| name.starts_with("solution.")) {
        notices.push(msg!("import.no-solution"));
    }
    Ok(names.len())
}
