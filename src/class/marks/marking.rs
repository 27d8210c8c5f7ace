//! Grades the files that one student handed in for one exercise.

use std::path::Path;

use super::choice::{self, Names};
use super::deadline::Calendar;
use super::proof::Proof;
use crate::class::model::Doubt;
use crate::class::people::Known;
use crate::class::people::students::{Handed, Student};
use crate::course::Exercise;
use crate::explain;
use crate::grading::Grader;
use crate::language::{self, source::Source};
use crate::model::report::{Report, Ungraded, Verdict};
use crate::support::catalogue::say;
use crate::support::error::{Error, Result};

pub struct Marker<'a> {
    pub grader: &'a Grader<'a>,
    pub exercises: &'a [&'a Exercise],
    pub names: Names<'a>,
    pub calendar: Calendar<'a>,
    proof: Proof<'a>,
    /// What students' code must not be able to read.
    private: [&'a Path; 2],
}

/// One attempt at one exercise, before any policy.
pub struct Graded<'s> {
    pub file: Option<&'s Handed>,
    pub report: Report,
    pub doubts: Vec<Doubt>,
}

impl<'a> Marker<'a> {
    pub fn new(
        grader: &'a Grader,
        exercises: &'a [&'a Exercise],
        students: &'a [Student],
        known: Known<'a>,
        private: [&'a Path; 2],
    ) -> Self {
        let files = students.iter().flat_map(|student| &student.files);
        let names = Names::new((grader.course, known.exercises), known.graded, files);
        let (calendar, proof) = (Calendar::new(students, known), Proof::new(grader, exercises));
        Self { grader, exercises, names, calendar, proof, private }
    }
    /// Each attempt that counts, the latest first. There is always one, if only of nothing.
    pub fn attempts<'s>(
        &self,
        student: &'s Student,
        exercise: &Exercise,
    ) -> Result<Vec<Graded<'s>>> {
        let mut attempts = choice::contenders(student, exercise, &self.names, &self.calendar);
        attempts.resize(attempts.len().max(1), Vec::new());
        let graded: Vec<Graded> =
            attempts.into_iter().map(|files| self.best(files, exercise)).collect::<Result<_>>()?;
        let is_too_late = |file| self.calendar.is_past_cutoff(student, &exercise.id, file);
        let lacks_it =
            graded.iter().all(|one| one.file.is_none_or(is_too_late) || one.report.is_untouched());
        let unnamed = if lacks_it { self.passing_unnamed(student, exercise)? } else { None };
        Ok(unnamed.map_or(graded, |found| vec![found]))
    }

    /// A file that names no exercise, and passes this one.
    fn passing_unnamed<'s>(
        &self,
        student: &'s Student,
        exercise: &Exercise,
    ) -> Result<Option<Graded<'s>>> {
        // A stray file in a language that this host lacks is left to its review line.
        let can_be_run = |file: &&Handed| {
            language::of_file(&file.entry.path)
                .is_some_and(|language| self.grader.executor.version(language).is_ok())
        };
        let mut unnamed = choice::unnamed(student, exercise, &self.names);
        unnamed.sort_by_key(|file| self.calendar.is_past_cutoff(student, &exercise.id, file));
        for file in unnamed.into_iter().filter(can_be_run) {
            let report = self.report(file, exercise)?;
            if report.passed() {
                let doubts = vec![Doubt::ByPassing(report.file.clone())];
                return Ok(Some(Graded { file: Some(file), report, doubts }));
            }
        }
        Ok(None)
    }

    fn best<'s>(&self, files: Vec<&'s Handed>, exercise: &Exercise) -> Result<Graded<'s>> {
        let locale = self.grader.locale;
        let mut graded = Vec::new();
        for file in files {
            graded.push((file, self.report(file, exercise)?));
        }
        graded.sort_by_key(|(_, report)| std::cmp::Reverse((report.score, report.passed())));
        let scores: Vec<_> = graded.iter().map(|(_, r)| (r.file.clone(), r.score)).collect();
        let Some((file, report)) = graded.into_iter().next() else {
            let message = say!(locale, "file.missing", id = exercise.id);
            let report = explain::ungraded(exercise, Ungraded::Missing, "", &message, locale);
            return Ok(Graded { file: None, report, doubts: Vec::new() });
        };

        let mut doubts = Vec::new();
        doubts.extend((scores.len() > 1).then_some(Doubt::SeveralFiles(scores)));
        doubts.extend(report.notes.iter().find_map(|note| Doubt::of_note(note.id, &report.file)));
        if report.ungraded.is_some() {
            let why = self.refusal(file, &report);
            doubts.push(Doubt::Refused { file: report.file.clone(), why });
        } else if report.verdict == Verdict::CompileError {
            doubts.push(Doubt::NotBuilt);
        }
        Ok(Graded { file: Some(file), report, doubts })
    }

    fn report(&self, file: &Handed, exercise: &Exercise) -> Result<Report> {
        let (grader, name) = (self.grader, &file.entry.path);
        let refusal = match file.read(&exercise.supplied) {
            Some(Ok(source)) => return self.grade(exercise, &source),
            Some(Err(refusal @ Error::Input(_))) => refusal.describe(grader.locale),
            Some(Err(other)) => return Err(other),
            None => {
                let why =
                    file.entry.content.as_ref().err().map(|why| grader.locale.say(&why.message()));
                say!(grader.locale, "batch.refused", file = name, why = why.unwrap_or_default())
            }
        };
        Ok(explain::ungraded(exercise, Ungraded::Unreadable, name, &refusal, grader.locale))
    }

    fn grade(&self, exercise: &Exercise, source: &Source) -> Result<Report> {
        if let Some(known) = self.grader.recall(exercise, source)? {
            return Ok(known);
        }
        for place in self.private {
            self.grader.executor.keep_private(source.language, place)?;
        }
        self.proof.require(source.language)?;
        self.grader.grade(exercise, source)
    }

    pub fn refusal(&self, file: &Handed, report: &Report) -> String {
        match &file.entry.content {
            Err(why) => self.grader.locale.say(&why.message()),
            Ok(_) => report.headline().unwrap_or_default().trim_end_matches('.').to_owned(),
        }
    }
}

impl Graded<'_> {
    /// Whether the file was graded, by itself or as a part.
    pub fn is_of(&self, file: &Handed) -> bool {
        self.file.is_some_and(|kept| std::ptr::eq(kept, file))
            || self.report.files.contains(&file.entry.path)
    }
}
