//! One submission, from source to report.

mod address;
mod coverage;
mod custom_run;
mod dialogue;
mod elsewhere;
mod hidden;
mod hints;
mod repair;
mod session;
mod snapshots;
mod stories;
mod trace;
mod unprobed;
mod unrecorded;
mod unset;
mod watching;

use std::path::Path;

use session::Session;
pub use watching::{Depth, Watched};

use crate::course::{Course, Exercise, Origin};
use crate::diagnose::{Diagnosed, diagnose};
use crate::explain;
use crate::language::program::Attempt;
use crate::language::source::Source;
use crate::model::failure::Failure;
use crate::model::observation::{Observations, Oddity};
use crate::model::report::{Note, NoteId, Report, Ungraded};

use crate::runner::Runner;
use crate::sandbox::Hidden;
use crate::support::cache::Cache;
use crate::support::catalogue::{Locale, msg, say};
use crate::support::error::{Error, Result};
use crate::support::{files, interrupt};

/// What was seen of a file, or why it could not be run.
pub type Runs = std::result::Result<Watched, Failure>;

/// A report, and the diagnosis behind it if the file ran.
pub struct Assessment<'a> {
    pub diagnosed: Option<Diagnosed<'a>>,
    pub report: Report,
}

#[derive(Debug)]
pub struct Grader<'a> {
    pub course: &'a Course,
    pub runner: Runner,
    pub locale: Locale,
    /// Whether results are read from the cache and written to it.
    pub reuse: bool,
    /// The `--exercises` that the reader of the feedback has to give.
    pub course_flag: Option<&'a Path>,
}

impl Grader<'_> {
    /// Keeps the course's secrets from a stranger's code until the result is dropped, or refuses.
    pub fn hide_course(&mut self) -> Result<Hidden> {
        let is_contained = self.runner.sandbox.protections.are_complete();
        let (false, Some(folder)) = (is_contained, self.course.secret_folder()) else {
            return Ok(Hidden::default());
        };
        // Through `/proc`, a visible case could read a hidden one that ran beside it.
        self.runner.lanes = 1;
        // Jobs read what is built for them in these.
        let needed = [self.runner.cache.root().map(Path::to_owned), Some(std::env::temp_dir())];
        let is_needed = needed.iter().flatten().any(|place| files::is_inside(place, folder));
        let hidden = if is_needed { None } else { self.runner.sandbox.hide(folder) };
        hidden.ok_or_else(|| Error::Host(msg!("error.open-course", course = folder.display())))
    }

    /// Builds and runs a submission, never from the cache.
    pub fn run(&self, exercise: &Exercise, source: &Source, depth: Depth) -> Attempt<Watched> {
        Ok(self.run_and(exercise, source, depth, |_, _| Ok(()))?.map(|(watched, ())| watched))
    }

    /// The same, and then some `further` work while the build is still there.
    fn run_and<T>(
        &self,
        exercise: &Exercise,
        source: &Source,
        depth: Depth,
        further: impl FnOnce(&Session, &mut Observations) -> Result<T>,
    ) -> Attempt<(Watched, T)> {
        let course = match &self.course.origin {
            Origin::Folder(folder) => Some(folder.as_path()),
            Origin::BuiltIn => None,
        };
        let temporary = std::env::temp_dir();
        for place in [course, self.runner.cache.root(), Some(&temporary)].into_iter().flatten() {
            self.runner.keep_private(source.language, place)?;
        }
        let watched = watching::watch(&self.runner, exercise, source, depth, further);
        interrupt::check().and(watched)
    }

    /// The report on a file that has been graded before.
    pub fn recall(&self, exercise: &Exercise, source: &Source) -> Result<Option<Report>> {
        let key = self.key(exercise, source)?;
        let known = self.reuse.then(|| self.runner.cache.get::<Report>(&key)).flatten();
        Ok(known.map(|report| self.addressed(report, source)))
    }

    pub fn grade(&self, exercise: &Exercise, source: &Source) -> Result<Report> {
        if let Some(known) = self.recall(exercise, source)? {
            return Ok(known);
        }
        let runs = self.run(exercise, source, Depth::Causes)?;
        let report = self.put_into_words(exercise, source, &runs)?.report;
        if self.reuse && is_repeatable(&runs) {
            self.runner.cache.put(&self.key(exercise, source)?, &report);
        }
        Ok(self.addressed(report, source))
    }

    /// Grades what was read from `place`. A file that could not be read scores nothing, and says why.
    pub fn grade_read(
        &self,
        exercise: &Exercise,
        read: Result<Source>,
        (place, name): (&Path, &str),
    ) -> Result<Report> {
        match read {
            Ok(source) => {
                self.runner.keep_private(source.language, place)?;
                self.grade(exercise, &source)
            }
            Err(refusal @ Error::Input(_)) => {
                let message = refusal.describe(self.locale);
                Ok(explain::ungraded(exercise, Ungraded::Unreadable, name, &message, self.locale))
            }
            Err(other) => Err(other),
        }
    }

    /// Judges what was seen, and puts the judgement into words.
    pub fn assess<'a>(
        &self,
        exercise: &'a Exercise,
        source: &Source,
        runs: &'a Runs,
    ) -> Result<Assessment<'a>> {
        let Assessment { diagnosed, report } = self.put_into_words(exercise, source, runs)?;
        Ok(Assessment { diagnosed, report: self.addressed(report, source) })
    }

    /// Its lines are still those of the joined text.
    fn put_into_words<'a>(
        &self,
        exercise: &'a Exercise,
        source: &Source,
        runs: &'a Runs,
    ) -> Result<Assessment<'a>> {
        let (diagnosed, mut report) = match runs {
            Ok(Watched { seen, outline, remarks }) => {
                let rules_caches = watching::rules_caches(exercise, &seen.cases);
                self.runner.consult(exercise, &rules_caches, || {
                    let diagnosed = diagnose(exercise, seen);
                    let mut report = explain::report(&diagnosed, source, outline, self.locale);
                    let worded = |remark| explain::remark(remark, exercise, source, self.locale);
                    report.notes.extend(remarks.iter().map(worded));
                    (Some(diagnosed), report)
                })?
            }
            Err(failure) => (None, explain::not_run(exercise, failure, source, self.locale)),
        };
        if let Err(Failure::Rejected(_) | Failure::NotLinked) = runs {
            let toolchain = &self.runner.toolchain(source.language)?.version;
            let message = say!(self.locale, "note.toolchain", toolchain = toolchain);
            report.notes.push(Note { id: NoteId::Toolchain, message });
        }
        let other =
            if report.passed() { None } else { self.passed_instead(exercise, source, runs)? };
        if let Some(other) = other {
            let message = say!(
                self.locale,
                "note.other-exercise",
                id = other.id,
                title = other.title.get(self.locale)
            );
            report.notes.insert(0, Note { id: NoteId::OtherExercise, message });
            report.hint = None;
        }
        report.protections = self.runner.sandbox.protections;
        if !report.protections.are_complete() {
            report.notes.push(Note {
                id: NoteId::Unconfined,
                message: say!(self.locale, "note.unconfined"),
            });
        }
        Ok(Assessment { diagnosed, report })
    }

    /// A report holds nothing of the file's name, so files with the same text share a key.
    fn key(&self, exercise: &Exercise, source: &Source) -> Result<String> {
        let Source { language, text, .. } = source;
        let parts =
            Vec::from_iter(source.parts.iter().map(|part| (&part.file, part.cell, part.start)));
        let toolchain = self.runner.toolchain(*language)?.identity();
        // A report may say that the file passes another exercise.
        let specs = self.course.exercises.iter().map(|any| any.fingerprint.to_string());
        let spec = (&exercise.id, specs.collect::<Vec<_>>());
        Ok(Cache::key(&(
            "report",
            text,
            parts,
            language.name(),
            spec,
            toolchain,
            self.locale,
            self.runner.sandbox.protections,
        )))
    }
}

/// A result is not kept if the host may have had a hand in it, as it may in a coverage run that fails.
fn is_repeatable(runs: &Runs) -> bool {
    match runs {
        Ok(Watched { seen, .. }) => {
            seen.oddity != Some(Oddity::GraderFault)
                && !seen.met_the_clock
                && !seen.cases.iter().any(|seen| seen.ending.may_be_the_hosts_doing())
        }
        Err(failure) => failure.is_repeatable(),
    }
}
