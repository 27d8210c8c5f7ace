//! From each student's files to their marks.

mod accounting;
pub mod changes;
pub mod choice;
mod copies;
pub mod deadline;
pub mod final_marks;
mod marking;
pub mod outcome;
pub mod overview;
mod proof;
pub mod row;
pub mod tick;
pub mod unsettled;
pub mod upload;

use std::path::Path;

use choice::Names;
use deadline::Calendar;
use final_marks::{Counted, FinalMark, Finaliser, Work};
use marking::{Graded, Marker};
use proof::Proof;
use row::{Mark, Record, Row, Spool};

use crate::class::out;
use crate::class::people::Known;
use crate::class::people::labels::Label;
use crate::class::people::students::Student;
use crate::class::policy::Policy;
use crate::course::Exercise;
use crate::grading::Grader;
use crate::model::report::Summary;
use crate::support::error::{Error, Result};
use crate::support::text;

/// Makes each student's row.
pub struct Markbook<'a> {
    marker: Marker<'a>,
    finaliser: Finaliser<'a>,
    policy: &'a Policy,
}

impl<'a> Markbook<'a> {
    /// `private` is what students' code must not be able to read.
    pub fn new(
        (grader, exercises): (&'a Grader, &'a [&'a Exercise]),
        (students, calendar): (&'a [Student], &'a Calendar<'a>),
        known: Known<'a>,
        private: [&'a Path; 2],
    ) -> Self {
        let files = students.iter().flat_map(|student| &student.files);
        let names = Names::new((grader.course, known.exercises), known.graded, files);
        Self {
            marker: Marker {
                grader,
                exercises,
                names,
                calendar,
                proof: Proof::new(grader, exercises),
                private,
            },
            finaliser: Finaliser::new(calendar, known, grader.locale),
            policy: known.policy,
        }
    }

    /// Grades a student, and puts their full reports in `spool`.
    pub fn row<'s>(
        &self,
        student: &'s Student,
        label: &'s Label,
        spool: &Spool,
    ) -> Result<Row<'s>> {
        let Marker { exercises, grader, .. } = self.marker;
        let (mut results, final_marks) = self.counted(student)?;
        let unmatched = self.marker.unmatched(student, &label.shown, &results);
        self.marker.doubt_leftovers(student, &mut results);

        let each = results.iter().zip(exercises).zip(&final_marks);
        let marks = each
            .map(|((graded, exercise), final_mark)| {
                Mark::of(graded, exercise, final_mark, grader.locale)
            })
            .collect();
        let late = final_marks.iter().filter(|one| one.days_late > 0);
        let late: Vec<String> = late.map(|one| one.exercise.clone()).collect();
        let record = Record {
            student: label.shown.clone(),
            name: student.name().map(text::one_line),
            late: late.clone(),
            feedback: out::feedback_file(&label.stem),
            summary: Summary::new(results.into_iter().map(|graded| graded.report).collect()),
            id: student.id().map(text::one_line),
            section: student.section().map(text::one_line),
            team: student.team().as_deref().map(text::one_line),
            total: final_marks.iter().map(|one| one.mark).sum(),
            marks: final_marks,
            comment: student
                .rule
                .as_ref()
                .and_then(|rule| rule.comment.as_deref())
                .map(text::visible),
        };
        let stored = spool.put(&record).map_err(Error::host)?;
        Ok(Row { student, label, late, marks, unmatched, stored })
    }

    /// For each exercise, the attempt that counts and its mark.
    fn counted<'s>(&self, student: &'s Student) -> Result<(Vec<Graded<'s>>, Vec<FinalMark>)> {
        let (mut attempts, mut work) = (Vec::new(), Vec::new());
        for exercise in self.marker.exercises {
            let of_exercise = self.marker.attempts(student, exercise, self.policy.late.attempts)?;
            let raw = of_exercise.iter().map(|graded| (graded.file, graded.report.score)).collect();
            work.push(Work { exercise: &exercise.id, points: exercise.points, attempts: raw });
            attempts.push(of_exercise);
        }
        let settle = |(counted, mut attempts): (Counted, Vec<Graded<'s>>)| {
            let mut graded = attempts.swap_remove(counted.attempt);
            if student.rule.as_ref().is_some_and(|rule| rule.marks(&counted.final_mark.exercise)) {
                graded.doubts.retain(|doubt| !doubt.is_settled_by_a_mark());
            }
            graded.doubts.extend(counted.doubts);
            (graded, counted.final_mark)
        };
        Ok(self.finaliser.final_marks(student, &work).into_iter().zip(attempts).map(settle).unzip())
    }
}
