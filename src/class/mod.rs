//! Grades a class: download → hand-ins → students → results → policy → exports.

mod export;
mod intake;
mod layout;
mod lms;
mod marks;
mod model;
mod out;
mod people;
mod policy;
#[cfg(test)]
mod properties;

use std::path::Path;

use export::Results;
use indicatif::ProgressBar;
pub use intake::Unmatched;
pub use layout::Pattern;
pub use marks::changes::Change;
use marks::changes::Earlier;
use marks::choice::Names;
use marks::marking::Marker;
pub use marks::overview::Overview;
use marks::proof::Proof;
use marks::row::{Mark, Record, Row, Spool};
use marks::worksheet::Worksheet;
use marks::{reckoning, unsettled};
pub use model::claim::Layout;
pub use model::review::Line;
use out::Out;
use people::Class;
use people::labels::{self, Label};
use people::roster::Roster;
use people::students::Student;
use policy::Policy;
use rayon::prelude::*;

use crate::course::Exercise;
use crate::grading::Grader;
use crate::model::report::{Report, Summary};
use crate::support::catalogue::msg;
use crate::support::error::{Error, Result};
use crate::support::{files, interrupt, text};

pub struct Batch<'a> {
    pub grader: &'a Grader<'a>,
    pub exercises: &'a [&'a Exercise],
    pub download: &'a Path,
    pub pattern: Option<&'a Pattern>,
    pub roster: Option<&'a Path>,
    pub policy: Option<&'a Path>,
    pub worksheet: Option<&'a Path>,
    pub out: &'a Path,
    pub shows_hidden: bool,
    /// The title of the assignment's column in Canvas.
    pub assignment: &'a str,
}

/// What there is to tell of a finished run.
pub struct Outcome {
    pub overview: Overview,
    pub layouts: Vec<Layout>,
    pub unmatched: Vec<Unmatched>,
    pub review: Vec<Line>,
    /// For a Canvas download, how many rows have no Canvas id.
    pub left_out_of_canvas: Option<usize>,
    /// `None` if the folder held no earlier results.
    pub changes: Option<Vec<Change>>,
    /// If they were asked for, the reports on hidden cases that failed, each with its student.
    pub hidden: Vec<(String, Report)>,
}

impl Batch<'_> {
    /// `on_wait` is called if another run is writing to the same folder.
    pub fn run(&self, progress: &ProgressBar, on_wait: impl FnOnce()) -> Result<Outcome> {
        let inputs: Vec<&Path> =
            [self.roster, self.policy, self.worksheet].into_iter().flatten().collect();
        out::check(self.out, self.download, &inputs)?;
        let policy = self.policy.map(|path| Policy::read(path, &self.grader.course.ids()));
        let policy = policy.transpose()?.unwrap_or_default();
        let worksheet = self.worksheet.map(Worksheet::read).transpose()?;
        let scratch = files::temporary_folder()?;
        let mut class = self.gather(&policy, scratch.path())?;
        worksheet.iter().for_each(|worksheet| worksheet.set_times(&mut class.students));
        let labels = labels::of(&class.students);

        let out = Out::open(self.out, on_wait)?;
        let spool = Spool::new().map_err(Error::host)?;
        let rows = self.grade_all(&class.students, &labels, (&policy, &spool), progress)?;
        let outcome = self.outcome(&class, &rows, &policy, worksheet.as_ref());
        let worksheet = worksheet.as_ref();
        Results { batch: self, outcome: &outcome, rows: &rows, spool: &spool, worksheet }
            .write(out)?;
        let wanted = if self.shows_hidden { &rows[..] } else { &[] };
        let hidden: Vec<Vec<_>> =
            wanted.par_iter().map(|row| self.hidden(row, &spool)).collect::<Result<_>>()?;
        Ok(Outcome { hidden: hidden.concat(), ..outcome })
    }

    fn hidden(&self, row: &Row, spool: &Spool) -> Result<Vec<(String, Report)>> {
        let reports = spool.get(row.stored).map_err(Error::host)?.summary.results;
        let mut found = Vec::new();
        for ((exercise, mark), report) in self.exercises.iter().zip(&row.marks).zip(&reports) {
            interrupt::check()?;
            if let Some(source) = mark.file.and_then(|file| file.source()) {
                let shown = self.grader.on_hidden_cases(exercise, &source, report)?;
                found.extend(shown.map(|shown| (row.label.shown.clone(), shown)));
            }
        }
        Ok(found)
    }

    fn gather(&self, policy: &Policy, scratch: &Path) -> Result<Class> {
        const MOST_SHOWN: usize = 5;
        let (locale, ids) = (self.grader.locale, self.grader.course.ids());
        let roster = self.roster.map(Roster::read).transpose()?;
        let entries = intake::entries(self.download, scratch, self.out, locale)?;
        let class = people::sort(entries, &ids, self.pattern, (roster.as_ref(), policy), locale)?;
        if class.students.iter().all(|student| student.files.is_empty()) {
            let strays = class.strays.iter().take(MOST_SHOWN);
            let found: String =
                strays.map(|file| format!("\n  {}: {}", file.file, file.reason)).collect();
            return Err(Error::Input(msg!(
                "batch.nobody",
                path = self.download.display(),
                found = found
            )));
        }
        Ok(class)
    }

    fn grade_all<'s>(
        &self,
        students: &'s [Student],
        labels: &'s [Label],
        (policy, spool): (&Policy, &Spool),
        progress: &ProgressBar,
    ) -> Result<Vec<Row<'s>>> {
        let (grader, exercises, ids) = (self.grader, self.exercises, self.grader.course.ids());
        let graded: Vec<&str> = exercises.iter().map(|exercise| exercise.id.as_str()).collect();
        let marker = Marker {
            grader,
            exercises,
            names: Names::new(
                (grader.course, &ids),
                &graded,
                students.iter().flat_map(|student| &student.files),
            ),
            proof: Proof::new(grader, exercises),
            private: [self.download, self.out],
        };
        progress.set_length(students.len() as u64);
        let rows = students.par_iter().zip(labels).with_max_len(1).map(|(student, label)| {
            interrupt::check()?;
            let row = self.grade(&marker, student, label, (policy, spool))?;
            progress.inc(1);
            Ok(row)
        });
        rows.collect()
    }

    fn grade<'s>(
        &self,
        marker: &Marker,
        student: &'s Student,
        label: &'s Label,
        (policy, spool): (&Policy, &Spool),
    ) -> Result<Row<'s>> {
        let (locale, shown) = (self.grader.locale, &label.shown);
        let rule = student.rule.as_deref().cloned().unwrap_or_default();
        let mut counted = Vec::new();
        for exercise in self.exercises {
            let attempts = marker.attempts(student, exercise, policy.late.attempts)?;
            counted.extend(reckoning::best(policy, &rule, attempts, locale));
        }
        let (mut results, reckonings): (Vec<_>, Vec<_>) = counted.into_iter().unzip();
        let unmatched = marker.unmatched(student, shown, &results);
        marker.doubt_leftovers(student, &mut results);

        let of_exercises = results.iter().flat_map(|graded| {
            graded.doubts.iter().map(|doubt| (doubt, graded.report.exercise.as_str()))
        });
        let doubts = student.doubts.iter().map(|doubt| (doubt, "")).chain(of_exercises);
        let open = doubts.filter(|(doubt, _)| {
            !doubt.is_among(&rule.reviewed) && !doubt.is_among(&policy.reviewed)
        });
        let review = open.map(|(doubt, exercise)| doubt.line(shown, exercise, locale)).collect();
        let each = results.iter().zip(self.exercises).zip(&reckonings);
        let marks = each
            .map(|((graded, exercise), reckoning)| {
                Mark::of(graded, exercise, reckoning.mark, locale)
            })
            .collect();
        let late: Vec<String> = reckonings
            .iter()
            .filter(|one| one.days_late > 0)
            .map(|one| one.exercise.clone())
            .collect();
        let record = Record {
            student: shown.clone(),
            name: student.name().map(text::one_line),
            late: late.clone(),
            feedback: export::feedback_file(label),
            summary: Summary::new(results.into_iter().map(|graded| graded.report).collect()),
            id: student.id().map(text::one_line),
            section: student.section().map(text::one_line),
            total: reckonings.iter().map(|one| one.mark).sum(),
            marks: reckonings,
            comment: rule.comment.as_deref().map(text::visible),
        };
        let stored = spool.put(&record).map_err(Error::host)?;
        Ok(Row { student, label, late, marks, review, unmatched, stored })
    }

    fn outcome(
        &self,
        class: &Class,
        rows: &[Row],
        policy: &Policy,
        worksheet: Option<&Worksheet>,
    ) -> Outcome {
        let mut unmatched = class.strays.clone();
        unmatched.extend(rows.iter().flat_map(|row| row.unmatched.clone()));
        unmatched.sort_by(|a, b| a.file.cmp(&b.file));
        let left_out = rows.iter().filter(|row| row.student.in_canvas().is_none()).count();
        let earlier = Earlier::read(&self.out.join(out::RESULTS));
        Outcome {
            overview: Overview::new(self.exercises, rows, self.grader.locale),
            layouts: class.layouts.clone(),
            unmatched,
            review: unsettled::lines(
                self.exercises,
                class,
                rows,
                policy,
                worksheet,
                self.grader.locale,
            ),
            left_out_of_canvas: class.layouts.contains(&Layout::Canvas).then_some(left_out),
            hidden: Vec::new(),
            changes: earlier.map(|earlier| earlier.changes(self.exercises, rows)),
        }
    }
}
