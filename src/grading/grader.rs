//! Takes a file through the stages, puts the result into words, and keeps it.

use std::path::Path;

use super::diagnostic::Diagnostics;
use super::repair::Budget;
use super::session::Session;
use super::stages::{self, Observed};
use super::{address, causes, elsewhere, observing};
use crate::course::{Course, Exercise};
use crate::diagnose::{Diagnosed, diagnose};
use crate::exec::{Attempt, Executor, Version};
use crate::explain;
use crate::judge::judge;
use crate::language::source::Source;
use crate::model::failure::Failure;
use crate::model::observation::Oddity;
use crate::model::report::{Note, NoteId, Report, Ungraded};
use crate::runner;
use crate::support::cache::Cache;
use crate::support::catalogue::{Locale, say};
use crate::support::error::{Error, Result};
use crate::support::interrupt;

/// What was seen of a file, or why it could not be run.
pub type Runs = std::result::Result<Observed, Failure>;

/// How much is found out about a file that does not pass.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    /// Its mark.
    Mark,
    /// Its causes too.
    Causes,
}

/// A report, and the diagnosis behind it if the file ran.
pub struct Assessment<'a> {
    pub diagnosed: Option<Diagnosed<'a>>,
    pub report: Report,
}

#[derive(Debug)]
pub struct Grader<'a> {
    pub course: &'a Course,
    pub executor: Box<dyn Executor + 'a>,
    pub cache: Cache,
    pub locale: Locale,
    /// Whether results are read from the cache and written to it.
    pub reuse: bool,
    /// The `--exercises` that the reader of the feedback has to give.
    pub course_flag: Option<&'a Path>,
}

/// Takes a built file through the stages.
pub(super) fn examine(
    diagnostics: &Diagnostics,
    exercise: &Exercise,
    depth: Depth,
) -> Attempt<Observed> {
    let mut runs = stages::mark(&diagnostics.session, exercise)?;
    if let Ok(observed) = &mut runs
        && observed.seen.unset.is_none()
        && depth == Depth::Causes
    {
        causes::find(diagnostics, exercise, observed, Budget::at_once())?;
    }
    interrupt::check().and(Ok(runs))
}

impl Grader<'_> {
    /// Builds and runs a submission, never from the cache.
    #[tracing::instrument(level = "debug", name = "grade", skip_all, fields(exercise = ?exercise.id))]
    pub fn run(&self, exercise: &Exercise, source: &Source, depth: Depth) -> Attempt<Observed> {
        match self.open(exercise, source, false)? {
            Ok(built) => examine(&built, exercise, depth),
            Err(failure) => Ok(Err(failure)),
        }
    }

    /// Builds a submission. `wants_snapshots` says whether its variables will be asked for.
    pub(super) fn open<'a>(
        &'a self,
        exercise: &'a Exercise,
        source: &'a Source,
        wants_snapshots: bool,
    ) -> Attempt<Diagnostics<'a>> {
        let session = Session::open(&*self.executor, exercise, source)?;
        Ok(session.map(|session| Diagnostics::new(session, wants_snapshots)))
    }

    /// The report on a file that has been graded before.
    pub fn recall(&self, exercise: &Exercise, source: &Source) -> Result<Option<Report>> {
        let key = self.key(exercise, source)?;
        let known = self.reuse.then(|| self.cache.get::<Report>(&key)).flatten();
        Ok(known.map(|report| self.addressed(report, source)))
    }

    pub fn grade(&self, exercise: &Exercise, source: &Source) -> Result<Report> {
        if let Some(known) = self.recall(exercise, source)? {
            return Ok(known);
        }
        self.report(exercise, source, &self.run(exercise, source, Depth::Causes)?)
    }

    /// The report on what was seen. It is kept, if it would be the same another time.
    pub(super) fn report(
        &self,
        exercise: &Exercise,
        source: &Source,
        runs: &Runs,
    ) -> Result<Report> {
        let report = self.put_into_words(exercise, source, runs)?.report;
        if self.reuse && is_repeatable(runs) {
            self.cache.put(&self.key(exercise, source)?, &report);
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
                self.executor.keep_private(source.language, place)?;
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
    #[tracing::instrument(level = "debug", name = "explain", skip_all)]
    fn put_into_words<'a>(
        &self,
        exercise: &'a Exercise,
        source: &Source,
        runs: &'a Runs,
    ) -> Result<Assessment<'a>> {
        let (diagnosed, mut report) = match runs {
            Ok(Observed { seen, outline, remarks, .. }) => {
                let rules_caches = observing::rules_caches(exercise, &seen.cases);
                runner::consult(&*self.executor, exercise, &rules_caches, || {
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
            let toolchain = self.executor.version(source.language)?.name;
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
            (report.hint, report.question) = (None, None);
        }
        report.protections = self.executor.protections();
        if !report.protections.are_complete() {
            report.notes.push(Note {
                id: NoteId::Unconfined,
                message: say!(self.locale, "note.unconfined"),
            });
        }
        Ok(Assessment { diagnosed, report })
    }

    /// Another exercise that the file passes. It is run only for those that it already looks like.
    fn passed_instead(
        &self,
        exercise: &Exercise,
        source: &Source,
        runs: &Runs,
    ) -> Result<Option<&Exercise>> {
        let seen = runs.as_ref().map(|observed| &observed.seen);
        for other in elsewhere::lookalikes(self.course, exercise, seen) {
            if self.passes(other, source)? {
                return Ok(Some(other));
            }
        }
        Ok(None)
    }

    fn passes(&self, exercise: &Exercise, source: &Source) -> Result<bool> {
        let runs = self.run(exercise, source, Depth::Mark)?;
        Ok(runs.is_ok_and(|observed| judge(exercise, &observed.seen).passed()))
    }

    fn addressed(&self, report: Report, source: &Source) -> Report {
        let replay = address::replay_command(self.course, self.course_flag, &report, source);
        address::addressed(Report { replay, ..report }, source)
    }

    /// A report holds nothing of the file's name, so files with the same text share a key.
    fn key(&self, exercise: &Exercise, source: &Source) -> Result<String> {
        let Source { language, text, .. } = source;
        let parts =
            Vec::from_iter(source.parts.iter().map(|part| (&part.file, part.cell, part.start)));
        let Version { name, stamp } = self.executor.version(language)?;
        // A report may say that the file passes another exercise.
        let specs = self.course.exercises.iter().map(|any| any.fingerprint.to_string());
        let spec = (&exercise.id, specs.collect::<Vec<_>>());
        Ok(Cache::key(&(
            "report",
            text,
            parts,
            language.name,
            spec,
            (name, stamp),
            self.locale,
            self.executor.protections(),
        )))
    }
}

/// A result is not kept if the host may have had a hand in it, as it may in a coverage run that fails.
fn is_repeatable(runs: &Runs) -> bool {
    match runs {
        Ok(Observed { seen, .. }) => {
            seen.oddity != Some(Oddity::GraderFault)
                && !seen.met_the_clock
                && !seen.cases.iter().any(|seen| seen.ending.may_be_the_hosts_doing())
        }
        Err(failure) => failure.is_repeatable(),
    }
}
