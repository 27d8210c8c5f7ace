//! The marks as they go back to an LMS: in whose row, and out of how many points. Having no work
//! never replaces a grade that the LMS holds.

use std::collections::HashSet;

use serde::Serialize;

use super::row::{Mark, Row};
use crate::class::intake::table::Rows;
use crate::class::lms;
use crate::class::lms::gradebook::{self, Assignment, Gradebook};
use crate::class::lms::worksheet::{Participant, Worksheet};
use crate::class::model::{Doubt, Points, Scheme, squeezed};
use crate::class::people::Known;
use crate::class::people::students::Student;
use crate::course::Exercise;
use crate::support::catalogue::msg;
use crate::support::error::{Error, Result};

/// What `--scale` asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    Off,
    /// The maximum that the worksheet or the gradebook gives.
    ToLms,
    To(Points),
}

/// Where the marks are to go. That is settled before anything is graded.
pub struct Targets<'a> {
    scale: Scale,
    exercises: &'a [&'a Exercise],
    worksheet: Option<&'a Worksheet>,
    column: Option<Column>,
}

/// The assignment in the gradebook.
struct Column {
    gradebook: &'static dyn Gradebook,
    heading: String,
    /// What the LMS has for it, if that is known.
    maximum: Option<Points>,
    /// Whether the LMS may hold grades for it that the roster does not show.
    is_unseen: bool,
}

#[derive(Default)]
pub struct Uploads {
    /// By participant.
    pub worksheet: Vec<(usize, Points)>,
    /// The table to import, with the mark of each student who has an account.
    pub gradebook: Option<Rows>,
    pub scaled: Vec<Scaled>,
    pub replaced: Vec<Replaced>,
    /// Each with its row, if it is one's.
    pub doubts: Vec<(Option<usize>, Doubt)>,
}

#[derive(Debug, Serialize)]
pub struct Scaled {
    /// The heading of the gradebook's column, or nothing for the worksheet.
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
        exercises: &'a [&'a Exercise],
        students: &[Student],
        known: Known<'a>,
    ) -> Result<Self> {
        let columns = known.roster.map_or(&[][..], |roster| &roster.assignments);
        let title = assignment.unwrap_or(course);
        let mut called = called(title, columns);
        if assignment.is_none() && scale == Scale::ToLms && columns.len() == 1 {
            called = Vec::from_iter(columns);
        }
        let (heading, maximum) = match called[..] {
            [] => (title, None),
            [Assignment { heading, maximum }] => (heading.as_str(), Some(*maximum)),
            _ => {
                let choices = Vec::from_iter(called.iter().map(|one| &*one.heading)).join(", ");
                let problem = msg!("batch.several-columns", title = title, choices = choices);
                return Err(Error::Input(problem));
            }
        };
        let mut column = None;
        if let Some(gradebook) = lms::gradebooks().next()
            && students.iter().any(|student| student.account().is_some())
        {
            let is_unseen = assignment.is_some() && columns.is_empty();
            column = Some(Column { gradebook, heading: heading.to_owned(), maximum, is_unseen });
        }
        let maxima = known.worksheet.map(|sheet| sheet.maximum).into_iter();
        let maxima: Vec<Option<Points>> =
            maxima.chain(column.as_ref().map(|column| column.maximum)).collect();
        if scale != Scale::Off && maxima.is_empty() {
            return Err(Error::Input(msg!("batch.nothing-to-scale")));
        }
        if scale == Scale::ToLms && maxima.contains(&None) {
            return Err(Error::Input(msg!("batch.no-maximum")));
        }
        Ok(Self { scale, exercises, worksheet: known.worksheet, column })
    }

    pub fn uploads(&self, rows: &[Row]) -> Uploads {
        let mut uploads = Uploads::default();
        if let Some(worksheet) = self.worksheet {
            self.fill_worksheet(worksheet, rows, &mut uploads);
        }
        if let Some(column) = &self.column {
            self.fill_gradebook(column, rows, &mut uploads);
        }
        uploads
    }

    fn fill_gradebook(&self, column: &Column, rows: &[Row], uploads: &mut Uploads) {
        let ours = self.exercises.iter().map(|exercise| Points::from(exercise.points)).sum();
        let maximum = self.maximum(ours, column.maximum, Some(&column.heading), uploads);
        let mut marks = Vec::new();
        for (index, row) in rows.iter().enumerate() {
            let Some((name, id)) = row.student.account() else { continue };
            let points = row.total().scaled(ours, maximum);
            if let Some(doubt) = column.why_left_alone(row, points) {
                uploads.doubts.push((Some(index), doubt));
                continue;
            }
            if row.marks.iter().any(|mark| mark.is_penalised) {
                uploads.doubts.push((Some(index), Doubt::SecondPenalty));
            }
            marks.push(gradebook::Mark { name: name.to_owned(), account: id.to_owned(), points });
        }
        let assignment = Assignment { heading: column.heading.clone(), maximum };
        uploads.gradebook = Some(column.gradebook.table(&assignment, &marks));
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

    fn fill_worksheet(&self, worksheet: &Worksheet, rows: &[Row], uploads: &mut Uploads) {
        let included = of_the_worksheet(self.exercises.len(), rows);
        let ours = included.iter().map(|at| Points::from(self.exercises[*at].points)).sum();
        let maximum = self.maximum(ours, worksheet.maximum, None, uploads);
        uploads.doubts.extend(worksheet.is_on_a_scale.then_some((None, Doubt::NoMaximum)));
        let mut taken = HashSet::new();
        for (index, row) in rows.iter().enumerate() {
            let marks = || included.iter().map(|at| &row.marks[*at]);
            let is_absent = marks().all(|mark| is_absence(row, mark));
            let Some(place) = row.student.participant.filter(|place| taken.insert(*place)) else {
                let has_work = marks().any(|mark| mark.file.is_some());
                uploads.doubts.extend(has_work.then_some((Some(index), Doubt::NotInWorksheet)));
                continue;
            };
            let mark = marks().map(|mark| mark.score).sum::<Points>().scaled(ours, maximum);
            let Participant { grade, is_locked, .. } = &worksheet.participants[place];
            let differs = !grade.is_empty() && Points::read(grade) != Some(mark);
            if is_absent && differs {
                uploads.doubts.push((Some(index), Doubt::GradeKept(grade.clone())));
                continue;
            }
            // The worksheet may list more students than the download was made for.
            if is_absent && row.student.member.is_none() && row.student.files.is_empty() {
                continue;
            }
            if differs {
                let (student, before) = (row.label.shown.clone(), grade.clone());
                uploads.replaced.push(Replaced { student, before, after: mark });
            }
            uploads.doubts.extend(is_locked.then_some((Some(index), Doubt::Locked)));
            uploads.worksheet.push((place, mark));
        }
    }
}

impl Column {
    /// `None` if the student's mark of so many `points` is to go to the gradebook.
    fn why_left_alone(&self, row: &Row, points: Points) -> Option<Doubt> {
        let is_absent = row.marks.iter().all(|mark| is_absence(row, mark));
        if self.is_unseen && is_absent && row.student.files.is_empty() {
            return Some(Doubt::GradeUnseen);
        }
        let held = row.student.member.as_ref()?.grades.get(&self.heading)?;
        let is_excused = self.gradebook.is_excused(held)
            && !row.marks.iter().any(|mark| row.student.has_set_mark(&mark.exercise));
        let is_kept = is_excused || (is_absent && Points::read(held) != Some(points));
        is_kept.then(|| Doubt::GradeKept(held.clone()))
    }
}

/// The assignments that have this title or heading, or else its letters and digits.
fn called<'a>(title: &str, all: &'a [Assignment]) -> Vec<&'a Assignment> {
    let by = |key: fn(&str) -> String| {
        let is_called = |Assignment { heading, .. }: &&Assignment| {
            let without_id = heading.rsplit_once(" (").map_or(&**heading, |(title, _)| title);
            [without_id, heading].map(key).contains(&key(title))
        };
        Vec::from_iter(all.iter().filter(is_called))
    };
    let exact = by(str::to_owned);
    if exact.is_empty() { by(squeezed) } else { exact }
}

/// Whether the mark is 0 only because nothing was handed in.
fn is_absence(row: &Row, mark: &Mark) -> bool {
    mark.file.is_none()
        && mark.score == Points::default()
        && !row.student.has_set_mark(&mark.exercise)
}

/// The indices of the exercises that are the worksheet's assignment. Where several downloads were
/// graded together, those are the ones that its numbers came with.
fn of_the_worksheet(count: usize, rows: &[Row]) -> Vec<usize> {
    let files = |at: usize| rows.iter().filter_map(move |row| row.marks[at].file);
    let is_ours = |at: &usize| files(*at).any(|file| file.is_in_worksheet);
    let is_anothers = |at: &usize| {
        !is_ours(at) && files(*at).any(|file| file.claim.who.scheme == Scheme::Participant)
    };
    let is_shared = (0..count).any(|at| is_anothers(&at)) && (0..count).any(|at| is_ours(&at));
    (0..count).filter(|at| !is_shared || is_ours(at)).collect()
}
