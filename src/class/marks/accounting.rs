//! Accounts for every file of a student's that was not graded.

use super::choice;
use super::marking::{Graded, Marker};
use crate::class::intake::Unmatched;
use crate::class::model::Doubt;
use crate::class::people::students::{Handed, Student};
use crate::model::report::Ungraded;
use crate::support::catalogue::say;

impl Marker<'_> {
    /// `results` has one for each exercise.
    pub fn unmatched(&self, student: &Student, label: &str, results: &[Graded]) -> Vec<Unmatched> {
        let listed = |file: &Handed| {
            let reason = self.why_not_graded(student, file, results)?;
            Some(Unmatched::new(&file.entry, Some(label), &reason))
        };
        student.files.iter().filter_map(listed).collect()
    }

    /// `None` for a file that was graded.
    fn why_not_graded(&self, student: &Student, file: &Handed, kept: &[Graded]) -> Option<String> {
        let locale = self.grader.locale;
        if let Some(Graded { report, .. }) = kept.iter().find(|graded| graded.is_of(file)) {
            return report.ungraded.map(|_| self.refusal(file, report));
        }
        let is_too_late = |id, file| self.calendar.is_past_cutoff(student, id, file);
        let mut named = self.names.of(file);
        if named.is_empty() {
            named.extend(self.names.only);
        }
        Some(match (&file.entry.content, &named[..]) {
            (Err(why), _) => locale.say(&why.message()),
            _ if !file.entry.may_be_work() || !choice::is_own(file) => {
                say!(locale, "batch.support")
            }
            (_, []) => say!(locale, "batch.no-exercise"),
            (_, [id]) => {
                match self.exercises.iter().position(|one| one.id == *id).map(|at| &kept[at]) {
                    Some(graded)
                        if is_too_late(id, file)
                            && !graded.file.is_some_and(|kept| is_too_late(id, kept)) =>
                    {
                        say!(locale, "batch.past-cutoff", file = graded.report.file)
                    }
                    Some(graded) => say!(locale, "batch.superseded", file = graded.report.file),
                    None => say!(locale, "batch.not-chosen", id = id),
                }
            }
            (_, several) => say!(locale, "batch.several-exercises", ids = several.join(", ")),
        })
    }

    /// A file that was not graded may be the very one that was meant to be.
    pub fn doubt_leftovers(&self, student: &Student, results: &mut [Graded]) {
        let is_left = |file: &&Handed| {
            file.entry.may_be_work()
                && choice::is_own(file)
                && !results.iter().any(|r| r.is_of(file))
        };
        let leftovers: Vec<&Handed> = student.files.iter().filter(is_left).collect();
        for (graded, exercise) in results.iter_mut().zip(self.exercises) {
            let is_settled = student.chosen.contains_key(&exercise.id)
                || student.rule.as_ref().is_some_and(|rule| rule.marks(&exercise.id));
            if is_settled || graded.report.ungraded == Some(Ungraded::Unreadable) {
                continue;
            }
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
                        let why = self.grader.locale.say(&why.message());
                        Some(Doubt::Refused { file: path, why })
                    }
                    Err(_) => None,
                }
            };
            let found = leftovers.iter().find_map(doubt);
            graded.doubts.extend(found);
        }
    }
}
