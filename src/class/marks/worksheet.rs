//! Moodle's grading worksheet: it says when each student handed in, and takes the marks back.
//!
//! Its headings are in the teacher's language, so where they are not English its columns are found
//! by what they hold and by their fixed order.

use std::collections::{HashMap, HashSet};
use std::io::{self, Write};
use std::path::Path;

use super::row::Row;
use crate::class::intake::table::{self, Csv, Rows};
use crate::class::model::identity::{Scheme, squeezed};
use crate::class::model::moment::Moment;
use crate::class::model::points::Points;
use crate::class::model::review::Doubt;
use crate::class::people::students::{Handed, Student};
use crate::course::Exercise;
use crate::support::catalogue::msg;
use crate::support::error::{Error, Result};
use crate::support::text;

pub struct Worksheet {
    csv: Csv,
    rows: Rows,
    grade: usize,
    maximum: Option<usize>,
    submitted: Option<usize>,
    /// The rows that each participant's number, and each other cell's text, stand in.
    by_number: HashMap<String, usize>,
    by_cell: HashMap<String, Vec<usize>>,
}

impl Worksheet {
    pub fn read(path: &Path) -> Result<Self> {
        let refuse = || Error::Input(msg!("batch.not-a-worksheet", file = path.display()));
        let (csv, all) = table::whole(path)?.ok_or_else(refuse)?;
        let (headings, rows) = all.split_first().ok_or_else(refuse)?;
        let headed = |heading: &str| headings.iter().position(|cell| cell == heading);
        let cells =
            |column: usize| rows.iter().map(move |row| row.get(column).map_or("", String::as_str));
        let is_maximum = |column: &usize| {
            cells(*column).all(|cell| {
                number(cell).is_some()
                    && cell.contains(['.', ','])
                    && Some(cell) == cells(*column).next()
            })
        };
        let maximum = headed("Maximum grade").or_else(|| (2..headings.len()).rfind(is_maximum));
        let grade = headed("Grade")
            .or(maximum.and_then(|column| column.checked_sub(1)))
            .ok_or_else(refuse)?;
        let is_time = |column: &usize| {
            cells(*column).all(|cell| cell == "-" || cell.is_empty() || cell.contains(':'))
        };
        let submitted = headed("Last modified (submission)")
            .or_else(|| (grade + 2..headings.len()).find(is_time));

        let identifier = headed("Identifier").unwrap_or(0);
        let digits = |cell: &str| {
            cell[cell.trim_end_matches(|c: char| c.is_ascii_digit()).len()..].to_owned()
        };
        let by_number: HashMap<String, usize> = cells(identifier).map(digits).zip(1..).collect();
        if by_number.keys().all(String::is_empty) {
            return Err(refuse());
        }
        let mut by_cell: HashMap<String, Vec<usize>> = HashMap::new();
        for (row, at) in rows.iter().zip(1..) {
            let own: HashSet<String> =
                row.iter().take(grade).skip(1).map(|cell| key(cell)).collect();
            own.into_iter().for_each(|cell| by_cell.entry(cell).or_default().push(at));
        }
        Ok(Self { csv, rows: all, grade, maximum, submitted, by_number, by_cell })
    }

    fn row_of_file(&self, file: &Handed) -> Option<usize> {
        let who = &file.claim.who;
        self.by_number.get(who.number.as_ref().filter(|_| who.scheme == Scheme::Moodle)?).copied()
    }

    /// By Moodle's number, or for work that came another way, by an id or a name that only one row has.
    fn row_of(&self, student: &Student) -> Option<usize> {
        let sole = |name: &str| {
            self.by_cell.get(&key(name)).filter(|rows| rows.len() == 1).map(|rows| rows[0])
        };
        let ids = student.member.iter().flat_map(|member| &member.ids).map(String::as_str);
        let mut names = ids.chain(student.name()).chain([student.who.name.as_str()]);
        student
            .files
            .iter()
            .find_map(|file| self.row_of_file(file))
            .or_else(|| names.find_map(sole))
    }

    /// Gives each file of this assignment the time of its submission.
    pub fn set_times(&self, students: &mut [Student]) {
        for file in students.iter_mut().flat_map(|student| &mut student.files) {
            let cell = self
                .row_of_file(file)
                .zip(self.submitted)
                .and_then(|(row, column)| self.rows[row].get(column));
            file.claim.time = cell
                .and_then(|cell| Moment::worded(cell).or_else(|| Moment::numeric(cell)))
                .or(file.claim.time);
        }
    }

    /// The indices of the exercises that are this assignment's. Where several downloads were graded
    /// together, those are the ones that only its numbers came with.
    fn exercises(&self, rows: &[Row]) -> Vec<usize> {
        let count = rows.first().map_or(0, |row| row.marks.len());
        let files = |at: usize| rows.iter().filter_map(move |row| row.marks[at].file);
        let is_ours = |at: &usize| files(*at).any(|file| self.row_of_file(file).is_some());
        let is_anothers = |at: &usize| {
            !is_ours(at) && files(*at).any(|file| file.claim.who.scheme == Scheme::Moodle)
        };
        let is_shared = (0..count).any(|at| is_anothers(&at)) && (0..count).any(|at| is_ours(&at));
        (0..count).filter(|at| !is_shared || is_ours(at)).collect()
    }

    /// Each student's row of the worksheet. One that two students would share is nobody's.
    fn places(&self, rows: &[Row]) -> Vec<Option<usize>> {
        let places: Vec<Option<usize>> = rows.iter().map(|row| self.row_of(row.student)).collect();
        let is_numbered =
            |row: &Row| row.student.files.iter().any(|file| self.row_of_file(file).is_some());
        let mut claims: HashMap<usize, usize> = HashMap::new();
        places.iter().flatten().for_each(|place| *claims.entry(*place).or_default() += 1);
        let settled = |(place, row): (Option<usize>, &Row)| {
            place.filter(|place| claims[place] == 1 || is_numbered(row))
        };
        places.iter().copied().zip(rows).map(settled).collect()
    }

    /// What is unclear, and for which row if it is one's.
    pub fn doubts(&self, exercises: &[&Exercise], rows: &[Row]) -> Vec<(Option<usize>, Doubt)> {
        let own = self.exercises(rows);
        let ours: u32 = own.iter().map(|at| exercises[*at].points).sum();
        let theirs = self.maximum.and_then(|column| self.rows.get(1)?.get(column));
        let other = theirs.filter(|theirs| number(theirs) != Some(ours.into()));
        let mut doubts = Vec::from_iter(
            other.map(|theirs| (None, Doubt::OtherMaximum { theirs: theirs.clone(), ours })),
        );
        for (index, place) in self.places(rows).into_iter().enumerate() {
            let has_work = own.iter().any(|at| rows[index].marks[*at].file.is_some());
            doubts.extend(
                (place.is_none() && has_work).then_some((Some(index), Doubt::NotInWorksheet)),
            );
        }
        doubts
    }

    /// Writes the worksheet with the marks in it, and every other cell as it was.
    pub fn fill(&self, out: &mut dyn Write, rows: &[Row]) -> io::Result<()> {
        let (own, mut filled) = (self.exercises(rows), self.rows.clone());
        let has_commas = self
            .maximum
            .and_then(|column| filled.get(1)?.get(column))
            .is_some_and(|cell| !cell.contains('.') && cell.contains(','));
        for (row, place) in rows.iter().zip(self.places(rows)) {
            let mark: Points = own.iter().map(|at| row.marks[*at].score).sum();
            if let Some(cell) = place.and_then(|place| filled[place].get_mut(self.grade)) {
                *cell = mark.to_string().replace('.', if has_commas { "," } else { "." });
            }
        }
        self.csv.write_like(out, &filled)
    }
}

fn number(cell: &str) -> Option<Points> {
    cell.trim().replace(',', ".").parse().ok().map(Points::nearest)
}

fn key(cell: &str) -> String {
    squeezed(&text::composed(cell))
}
