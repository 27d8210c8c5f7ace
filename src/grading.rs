//! One submission, from source to report.

use std::path::Path;

use crate::course::{Course, Exercise, Origin};
use crate::explain;
use crate::judge::judge;
use crate::language::source::{Language, Source};
use crate::language::{Runner, Runs};
use crate::model::observation::{Ending, Observation, Stop};
use crate::model::report::{Note, Report, Ungraded};
use crate::support::cache::Cache;
use crate::support::catalogue::{Locale, say};
use crate::support::error::{Error, Result};

#[derive(Debug)]
pub struct Grader<'a> {
    pub course: &'a Course,
    pub runner: Runner,
    pub locale: Locale,
    /// Whether results are read from the cache and written to it.
    pub reuse: bool,
}

impl Grader<'_> {
    /// Builds and runs a submission, never from the cache.
    pub fn run(&self, exercise: &Exercise, source: &Source) -> Result<Runs> {
        let course = match &self.course.origin {
            Origin::Folder(folder) => Some(folder.as_path()),
            Origin::BuiltIn => None,
        };
        let temporary = std::env::temp_dir();
        for place in [course, self.runner.cache.root(), Some(&temporary)].into_iter().flatten() {
            self.runner.keep_private(source.language, place)?;
        }
        self.runner.run(exercise, source, self.locale)
    }

    pub fn grade(&self, exercise: &Exercise, source: &Source) -> Result<Report> {
        let key = self.key(exercise, source.language, &source.text)?;
        let report = match self.reuse.then(|| self.runner.cache.get(&key)).flatten() {
            Some(known) => known,
            None => {
                let runs = self.run(exercise, source)?;
                let report = self.report(exercise, source, &runs);
                if self.reuse && is_repeatable(&runs) {
                    self.runner.cache.put(&key, &report);
                }
                report
            }
        };
        Ok(Report { file: source.name.clone(), ..report })
    }

    /// Grades the file at `path`. One that cannot be read scores nothing, and says why.
    pub fn grade_file(&self, exercise: &Exercise, path: &Path, name: &str) -> Result<Report> {
        match Source::read(path, name) {
            Ok(source) => {
                self.runner.keep_private(source.language, path)?;
                self.grade(exercise, &source)
            }
            Err(refusal @ Error::Input(_)) => {
                let message = refusal.describe(self.locale);
                Ok(explain::ungraded(exercise, Ungraded::Unreadable, name, &message, self.locale))
            }
            Err(other) => Err(other),
        }
    }

    pub fn report(&self, exercise: &Exercise, source: &Source, runs: &Runs) -> Report {
        let mut report = match runs {
            Ok(seen) => explain::report(&judge(exercise, seen), source, self.locale),
            Err(failure) => explain::not_run(exercise, failure.problems.clone(), self.locale),
        };
        report.file.clone_from(&source.name);
        report.protections = self.runner.sandbox.protections;
        if !report.protections.are_complete() {
            report.notes.push(Note {
                id: "unconfined".into(),
                message: say!(self.locale, "note.unconfined"),
            });
        }
        report
    }

    /// A report holds nothing of the file's name, so files with the same text share a key.
    fn key(&self, exercise: &Exercise, language: Language, text: &str) -> Result<String> {
        let toolchain = self.runner.toolchain(language)?.identity();
        let spec = exercise.fingerprint.to_string();
        Ok(Cache::key(&(
            "report",
            text,
            language,
            spec,
            toolchain,
            self.locale,
            self.runner.sandbox.protections,
        )))
    }
}

/// A limit on the clock can be the host's doing, so that result is not kept.
fn is_repeatable(runs: &Runs) -> bool {
    match runs {
        Ok(seen) => {
            !seen.iter().any(|seen: &Observation| seen.ending == Ending::Stopped(Stop::Wall))
        }
        Err(failure) => failure.repeatable,
    }
}
