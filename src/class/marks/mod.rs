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

use final_marks::{FinalMark, Finaliser, Work};
use marking::Graded;
pub use marking::Marker;
use row::{Mark, Record, Row, Spool};

use crate::class::out;
use crate::class::people::labels::Label;
use crate::class::people::students::Student;
use crate::model::report::Summary;
use crate::support::error::{Error, Result};
use crate::support::text;

impl<'a> Marker<'a> {
    /// Grades a student, and puts their full reports in `spool`.
    pub fn row(&self, student: &'a Student, label: &'a Label, spool: &Spool) -> Result<Row<'a>> {
        let (mut results, final_marks) = self.counted(student)?;
        let unmatched = self.unmatched(student, &label.shown, &results);
        self.doubt_leftovers(student, &mut results);

        let mark = |at: usize| {
            Mark::of(&results[at], self.exercises[at], &final_marks[at], self.grader.locale)
        };
        let marks = (0..results.len()).map(mark).collect();
        let comment = student.rule.as_ref().and_then(|rule| rule.comment.as_deref());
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
            comment: comment.map(text::visible),
        };
        let stored = spool.put(&record).map_err(Error::host)?;
        Ok(Row { student, label, late, marks, unmatched, stored })
    }

    /// For each exercise, the attempt that counts and its mark.
    fn counted<'s>(&self, student: &'s Student) -> Result<(Vec<Graded<'s>>, Vec<FinalMark>)> {
        let (mut attempts, mut work) = (Vec::new(), Vec::new());
        for exercise in self.exercises {
            let of_exercise = self.attempts(student, exercise)?;
            let raw = of_exercise.iter().map(|graded| (graded.file, graded.report.score)).collect();
            work.push(Work { exercise: &exercise.id, points: exercise.points, attempts: raw });
            attempts.push(of_exercise);
        }
        let finaliser = Finaliser { calendar: &self.calendar, locale: self.grader.locale };
        let (mut results, mut marks) = (Vec::new(), Vec::new());
        for (counted, mut attempts) in
            finaliser.final_marks(student, &work).into_iter().zip(attempts)
        {
            let mut graded = attempts.swap_remove(counted.attempt);
            if student.rule.as_ref().is_some_and(|rule| rule.marks(&counted.final_mark.exercise)) {
                graded.doubts.retain(|doubt| !doubt.is_settled_by_a_mark());
            }
            graded.doubts.extend(counted.doubts);
            results.push(graded);
            marks.push(counted.final_mark);
        }
        Ok((results, marks))
    }
}
