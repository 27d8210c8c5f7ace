//! The marks as they go back to an LMS: in whose row, and out of how many points.

use std::collections::HashSet;

use serde::Serialize;

use super::row::Row;
use crate::class::lms::canvas::{self, Assignment};
use crate::class::lms::moodle::Worksheet;
use crate::class::model::identity::Scheme;
use crate::class::model::points::Points;
use crate::class::model::review::Doubt;
use crate::class::people::Known;
use crate::class::people::students::Student;
use crate::course::Exercise;
use crate::support::catalogue::msg;
use crate::support::error::{Error, Result};

/// What `--scale` asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    Off,
    /// The maximum that the worksheet or Canvas's gradebook gives.
    ToLms,
    To(Points),
}

/// Where the marks are to go. That is settled before anything is graded.
pub struct Targets<'a> {
    scale: Scale,
    worksheet: Option<&'a Worksheet>,
    /// The heading in canvas.csv, and the maximum that Canvas has for it, if that is known.
    canvas: Option<(String, Option<Points>)>,
}

#[derive(Default)]
pub struct Uploads {
    /// By participant.
    pub moodle: Vec<(usize, Points)>,
    /// The column, and the mark of each student whom Canvas knows.
    pub canvas: Option<(Assignment, Vec<canvas::Mark>)>,
    pub scaled: Vec<Scaled>,
    pub replaced: Vec<Replaced>,
    /// Each with its row, if it is one's.
    pub doubts: Vec<(Option<usize>, Doubt)>,
}

#[derive(Debug, Serialize)]
pub struct Scaled {
    /// The heading of the column in Canvas, or nothing for Moodle's worksheet.
    pub assignment: Option<String>,
    pub from: Points,
    pub to: Points,
}

/// A grade that the worksheet held, and that differs from the mark.
#[derive(Debug, Serialize)]
pub struct Replaced {
    pub student: String,
    pub before: String,
    pub after: Points,
}

impl<'a> Targets<'a> {
    /// `assignment` is the title that was given, and `course` the one to use without it.
    pub fn new(
        scale: Scale,
        (assignment, course): (Option<&str>, &str),
        students: &[Student],
        known: Known<'a>,
    ) -> Result<Self> {
        let columns = known.roster.map_or(&[][..], |roster| &roster.assignments);
        let title = assignment.unwrap_or(course);
        let canvas = match (columns.iter().find(|column| column.is_called(title)), columns) {
            (Some(column), _) => (title.to_owned(), Some(column.maximum)),
            (None, [only]) if assignment.is_none() && scale == Scale::ToLms => {
                (only.heading.clone(), Some(only.maximum))
            }
            _ => (title.to_owned(), None),
        };
        let canvas = students.iter().any(|one| one.in_canvas().is_some()).then_some(canvas);
        let maxima = known.worksheet.map(|sheet| sheet.maximum).into_iter();
        let maxima: Vec<Option<Points>> = maxima.chain(canvas.as_ref().map(|own| own.1)).collect();
        if scale != Scale::Off && maxima.is_empty() {
            return Err(Error::Input(msg!("batch.nothing-to-scale")));
        }
        if scale == Scale::ToLms && maxima.contains(&None) {
            return Err(Error::Input(msg!("batch.no-maximum")));
        }
        Ok(Self { scale, worksheet: known.worksheet, canvas })
    }

    pub fn uploads(&self, exercises: &[&Exercise], rows: &[Row]) -> Uploads {
        let mut uploads = Uploads::default();
        if let Some(worksheet) = self.worksheet {
            self.fill_moodle(worksheet, exercises, rows, &mut uploads);
        }
        if let Some((heading, theirs)) = &self.canvas {
            let ours = exercises.iter().map(|exercise| Points::from(exercise.points)).sum();
            let maximum = self.maximum(ours, *theirs, Some(heading), &mut uploads);
            let line = |row: &Row| {
                let (name, id) = row.student.in_canvas()?;
                let points = row.total().scaled(ours, maximum);
                Some(canvas::Mark { name: name.to_owned(), id: id.to_owned(), points })
            };
            let assignment = Assignment { heading: heading.clone(), maximum };
            uploads.canvas = Some((assignment, rows.iter().filter_map(line).collect()));
        }
        uploads
    }

    /// What the marks are to be out of. It notes a scaling, or a maximum that is not the LMS's.
    fn maximum(
        &self,
        ours: Points,
        theirs: Option<Points>,
        column: Option<&String>,
        uploads: &mut Uploads,
    ) -> Points {
        let to = match self.scale {
            Scale::Off => ours,
            Scale::ToLms => theirs.unwrap_or(ours),
            Scale::To(maximum) => maximum,
        };
        if self.scale != Scale::Off {
            uploads.scaled.push(Scaled { assignment: column.cloned(), from: ours, to });
        }
        if let Some(theirs) = theirs.filter(|theirs| *theirs != to) {
            uploads.doubts.push((None, Doubt::OtherMaximum { theirs, ours: to }));
        }
        to
    }

    fn fill_moodle(
        &self,
        worksheet: &Worksheet,
        exercises: &[&Exercise],
        rows: &[Row],
        uploads: &mut Uploads,
    ) {
        let own = of_the_worksheet(exercises.len(), rows);
        let ours = own.iter().map(|at| Points::from(exercises[*at].points)).sum();
        let maximum = self.maximum(ours, worksheet.maximum, None, uploads);
        uploads.doubts.extend(worksheet.is_on_a_scale().then_some((None, Doubt::NoMaximum)));
        let mut taken = HashSet::new();
        for (index, row) in rows.iter().enumerate() {
            let Some(place) = row.student.participant.filter(|place| taken.insert(*place)) else {
                let has_work = own.iter().any(|at| row.marks[*at].file.is_some());
                uploads.doubts.extend(has_work.then_some((Some(index), Doubt::NotInWorksheet)));
                continue;
            };
            let mark =
                own.iter().map(|at| row.marks[*at].score).sum::<Points>().scaled(ours, maximum);
            let participant = &worksheet.participants[place];
            if !participant.grade.is_empty() && Points::read(&participant.grade) != Some(mark) {
                let (student, before) = (row.label.shown.clone(), participant.grade.clone());
                uploads.replaced.push(Replaced { student, before, after: mark });
            }
            uploads.doubts.extend(participant.is_locked.then_some((Some(index), Doubt::Locked)));
            uploads.moodle.push((place, mark));
        }
    }
}

/// The indices of the exercises that are the worksheet's assignment. Where several downloads were
/// graded together, those are the ones that its numbers came with.
fn of_the_worksheet(count: usize, rows: &[Row]) -> Vec<usize> {
    let files = |at: usize| rows.iter().filter_map(move |row| row.marks[at].file);
    let is_ours = |at: &usize| files(*at).any(|file| file.is_in_worksheet);
    let is_anothers =
        |at: &usize| !is_ours(at) && files(*at).any(|file| file.claim.who.scheme == Scheme::Moodle);
    let is_shared = (0..count).any(|at| is_anothers(&at)) && (0..count).any(|at| is_ours(&at));
    (0..count).filter(|at| !is_shared || is_ours(at)).collect()
}
