//! Grades one student, and accounts for every file that they handed in.

use std::collections::HashMap;
use std::path::Path;

use super::choice::{self, Names};
use super::proof::Proof;
use super::review::{Doubt, Unmatched};
use super::students::{Handed, Student};
use crate::course::Exercise;
use crate::explain;
use crate::grading::Grader;
use crate::language::source::Source;
use crate::model::report::{NoteId, Report, Ungraded};
use crate::support::catalogue::say;
use crate::support::error::{Error, Result};

pub struct Marker<'a> {
    pub grader: &'a Grader<'a>,
    pub exercises: &'a [&'a Exercise],
    pub names: Names<'a>,
    pub proof: Proof<'a>,
    /// What students' code must not be able to read.
    pub private: [&'a Path; 2],
}

/// One student's results, before any policy.
pub struct Marked<'s> {
    /// One for each exercise.
    pub results: Vec<Graded<'s>>,
    pub unmatched: Vec<Unmatched>,
}

pub struct Graded<'s> {
    pub file: Option<&'s Handed>,
    pub report: Report,
    pub doubts: Vec<Doubt>,
}

impl Marker<'_> {
    pub fn mark<'s>(&self, student: &'s Student, label: &str) -> Result<Marked<'s>> {
        let results = self.exercises.iter().map(|exercise| self.best(student, exercise));
        let mut results = results.collect::<Result<Vec<_>>>()?;

        let kept: HashMap<&str, &Graded> =
            self.exercises.iter().map(|exercise| exercise.id.as_str()).zip(&results).collect();
        let listed = student.files.iter().filter_map(|file| {
            Some(Unmatched::new(&file.entry, Some(label), &self.why_not_graded(file, &kept)?))
        });
        let unmatched = listed.collect();
        self.doubt_leftovers(student, &mut results);
        Ok(Marked { results, unmatched })
    }

    fn best<'s>(&self, student: &'s Student, exercise: &Exercise) -> Result<Graded<'s>> {
        let locale = self.grader.locale;
        let mut graded = Vec::new();
        for file in choice::contenders(&student.files, exercise, &self.names) {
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
        doubts.extend(
            report.note(NoteId::Unfollowed).map(|_| Doubt::Unfollowed(report.file.clone())),
        );
        if report.ungraded.is_some() {
            doubts.push(Doubt::Refused {
                file: report.file.clone(),
                why: self.refusal(file, &report),
            });
        }
        Ok(Graded { file: Some(file), report, doubts })
    }

    fn report(&self, file: &Handed, exercise: &Exercise) -> Result<Report> {
        let (grader, name) = (self.grader, &file.entry.path);
        let refusal = match file.entry.content.as_ref().map(|path| Source::read(path, name)) {
            Ok(Ok(source)) => {
                // The student has the file under its own name, and not under the download's.
                let path = file.claim.own_path.rsplit('/').next().unwrap_or_default().to_owned();
                return self.grade(exercise, &Source { path, ..source });
            }
            Ok(Err(refusal @ Error::Input(_))) => refusal.describe(grader.locale),
            Ok(Err(other)) => return Err(other),
            Err(why) => {
                let why = grader.locale.say(&why.message());
                say!(grader.locale, "batch.refused", file = name, why = why)
            }
        };
        Ok(explain::ungraded(exercise, Ungraded::Unreadable, name, &refusal, grader.locale))
    }

    fn grade(&self, exercise: &Exercise, source: &Source) -> Result<Report> {
        if let Some(known) = self.grader.recall(exercise, source)? {
            return Ok(known);
        }
        for place in self.private {
            self.grader.runner.keep_private(source.language, place)?;
        }
        self.proof.require(source.language)?;
        self.grader.grade(exercise, source)
    }

    fn refusal(&self, file: &Handed, report: &Report) -> String {
        match &file.entry.content {
            Err(why) => self.grader.locale.say(&why.message()),
            Ok(_) => report.headline().unwrap_or_default().trim_end_matches('.').to_owned(),
        }
    }

    /// `None` for a file that was graded.
    fn why_not_graded(&self, file: &Handed, kept: &HashMap<&str, &Graded>) -> Option<String> {
        let locale = self.grader.locale;
        if let Some(Graded { report, .. }) = kept.values().find(|graded| graded.is_of(file)) {
            return report.ungraded.map(|_| self.refusal(file, report));
        }
        let mut named = self.names.of(file);
        named.extend(self.names.only.filter(|_| named.is_empty()));
        Some(match (&file.entry.content, &named[..]) {
            (Err(why), _) => locale.say(&why.message()),
            _ if !file.entry.may_be_work() || !choice::is_own(file) => {
                say!(locale, "batch.support")
            }
            (_, []) => say!(locale, "batch.no-exercise"),
            (_, [id]) => match kept.get(id) {
                Some(graded) => say!(locale, "batch.superseded", file = graded.report.file),
                None => say!(locale, "batch.not-chosen", id = id),
            },
            (_, several) => say!(locale, "batch.several-exercises", ids = several.join(", ")),
        })
    }

    /// A file that was not graded may be the very one that was meant to be.
    fn doubt_leftovers(&self, student: &Student, results: &mut [Graded]) {
        let is_left = |file: &&Handed| {
            file.entry.may_be_work()
                && choice::is_own(file)
                && !results.iter().any(|r| r.is_of(file))
        };
        let leftovers: Vec<&Handed> = student.files.iter().filter(is_left).collect();
        for (graded, exercise) in results.iter_mut().zip(self.exercises) {
            let has_no_work = graded.file.is_none() || graded.report.is_untouched();
            let doubt = |file: &&Handed| {
                let (named, path) = (self.names.of(file), file.entry.path.clone());
                let may_be_it = named.is_empty() || named.contains(&exercise.id.as_str());
                let is_earlier =
                    graded.file.is_some_and(|kept| file.claim.attempt < kept.claim.attempt);
                match &file.entry.content {
                    _ if !may_be_it || is_earlier || graded.report.passed() => None,
                    Ok(_) => (has_no_work && named.len() != 1).then_some(Doubt::NoExercise(path)),
                    Err(why) if has_no_work || why.hides_files() || !named.is_empty() => {
                        Some(Doubt::Refused {
                            file: path,
                            why: self.grader.locale.say(&why.message()),
                        })
                    }
                    Err(_) => None,
                }
            };
            let found = leftovers
                .iter()
                .find_map(doubt)
                .filter(|_| graded.report.ungraded != Some(Ungraded::Unreadable));
            graded.doubts.extend(found);
        }
    }
}

impl Graded<'_> {
    fn is_of(&self, file: &Handed) -> bool {
        self.file.is_some_and(|kept| std::ptr::eq(kept, file))
    }
}
