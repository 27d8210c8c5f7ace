//! Grades a class: download → hand-ins → students → results → exports.

mod choice;
mod enrolment;
mod export;
mod identity;
mod intake;
mod labels;
mod layout;
mod marking;
mod out;
mod overview;
mod proof;
#[cfg(test)]
mod properties;
mod review;
mod roster;
mod row;
mod sorting;
mod students;

use std::collections::BTreeSet;
use std::path::Path;

use choice::Names;
use export::Results;
use indicatif::ProgressBar;
use labels::Label;
pub use layout::{Layout, Pattern};
use marking::Marker;
use out::Out;
pub use overview::Overview;
use proof::Proof;
use rayon::prelude::*;
pub use review::{Line, Unmatched};
use roster::Roster;
use row::{Mark, Record, Row, Spool};
use sorting::Class;
use students::Student;

use crate::course::Exercise;
use crate::grading::Grader;
use crate::model::report::Summary;
use crate::support::catalogue::msg;
use crate::support::error::{Error, Result};
use crate::support::{files, interrupt, text};

pub struct Batch<'a> {
    pub grader: &'a Grader<'a>,
    pub exercises: &'a [&'a Exercise],
    pub download: &'a Path,
    pub pattern: Option<&'a Pattern>,
    pub roster: Option<&'a Path>,
    pub out: &'a Path,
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
}

impl Batch<'_> {
    /// `on_wait` is called if another run is writing to the same folder.
    pub fn run(&self, progress: &ProgressBar, on_wait: impl FnOnce()) -> Result<Outcome> {
        out::check(self.out, self.download, &Vec::from_iter(self.roster))?;
        let scratch = files::temporary_folder()?;
        let class = self.gather(scratch.path())?;
        let labels = labels::of(&class.students);

        let out = Out::open(self.out, on_wait)?;
        let mut written: BTreeSet<String> = labels.iter().map(export::feedback_file).collect();
        out.plan(&written)?;
        let spool = Spool::new().map_err(Error::host)?;
        let rows = self.grade_all(&class.students, &labels, (&out, &spool), progress)?;

        let outcome = self.outcome(&class, &rows);
        let results = Results { batch: self, outcome: &outcome, rows: &rows, spool: &spool };
        written.extend(results.write(&out)?);
        out.finish(written)?;
        Ok(outcome)
    }

    fn gather(&self, scratch: &Path) -> Result<Class> {
        const MOST_SHOWN: usize = 5;
        let (locale, ids) = (self.grader.locale, self.grader.course.ids());
        let roster = self.roster.map(Roster::read).transpose()?;
        let entries = intake::entries(self.download, scratch, self.out, locale)?;
        let class = sorting::sort(entries, &ids, self.pattern, roster.as_ref(), locale)?;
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
        (out, spool): (&Out, &Spool),
        progress: &ProgressBar,
    ) -> Result<Vec<Row<'s>>> {
        let (grader, exercises, ids) = (self.grader, self.exercises, self.grader.course.ids());
        let graded: Vec<&str> = exercises.iter().map(|exercise| exercise.id.as_str()).collect();
        let marker = Marker {
            grader,
            exercises,
            names: Names::new(&ids, &graded, students.iter().flat_map(|student| &student.files)),
            proof: Proof::new(grader, exercises),
            private: [self.download, self.out],
        };
        progress.set_length(students.len() as u64);
        let rows = students.par_iter().zip(labels).with_max_len(1).map(|(student, label)| {
            interrupt::check()?;
            let (row, record) = self.grade(&marker, student, label, spool)?;
            out.write(&record.feedback, |out| export::feedback(out, &record, grader.locale))?;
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
        spool: &Spool,
    ) -> Result<(Row<'s>, Record)> {
        let (locale, shown) = (self.grader.locale, &label.shown);
        let marked = marker.mark(student, shown)?;
        let mut review: Vec<Line> =
            student.doubts.iter().map(|doubt| doubt.line(shown, "", locale)).collect();
        let (mut late, mut reports) = (Vec::new(), Vec::new());
        for graded in marked.results {
            let id = &graded.report.exercise;
            review.extend(graded.doubts.iter().map(|doubt| doubt.line(shown, id, locale)));
            late.extend(graded.file.is_some_and(|file| file.claim.late).then(|| id.clone()));
            reports.push(graded.report);
        }
        let record = Record {
            student: shown.clone(),
            name: student
                .member
                .as_ref()
                .and_then(|member| member.name.as_deref())
                .map(text::one_line),
            late: late.clone(),
            feedback: export::feedback_file(label),
            summary: Summary::new(reports),
        };
        let marks = record.summary.results.iter().map(Mark::of).collect();
        let stored = spool.put(&record).map_err(Error::host)?;
        Ok((
            Row { student, label, late, marks, review, unmatched: marked.unmatched, stored },
            record,
        ))
    }

    fn outcome(&self, class: &Class, rows: &[Row]) -> Outcome {
        let locale = self.grader.locale;
        let mut unmatched = class.strays.clone();
        unmatched.extend(rows.iter().flat_map(|row| row.unmatched.clone()));
        unmatched.sort_by(|a, b| a.file.cmp(&b.file));
        let mut review: Vec<Line> =
            class.doubts.iter().map(|doubt| doubt.line("", "", locale)).collect();
        review.extend(rows.iter().flat_map(|row| row.review.clone()));
        let left_out = rows.iter().filter(|row| row.canvas_id().is_none()).count();
        Outcome {
            overview: Overview::new(self.exercises, rows, locale),
            layouts: class.layouts.clone(),
            unmatched,
            review,
            left_out_of_canvas: class.layouts.contains(&Layout::Canvas).then_some(left_out),
        }
    }
}
