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

use indicatif::ProgressBar;
pub use layout::Pattern;
pub use marks::changes::Change;
use marks::changes::Earlier;
pub use marks::outcome::Outcome;
use marks::outcome::Results;
use marks::overview::Overview;
use marks::row::{Row, Spool};
use marks::upload::Targets;
pub use marks::upload::{Scale, Uploads};
use marks::{Marker, unsettled};
pub use model::{Line, Points};
use out::Out;
use people::directory::Directory;
use people::roster::Roster;
use people::{Class, Known, labels};
use policy::Policy;
use rayon::prelude::*;

use crate::course::Exercise;
use crate::grading::Grader;
use crate::model::report::Report;
use crate::support::catalogue::msg;
use crate::support::error::{Error, Result};
use crate::support::naming::Exercises;
use crate::support::{files, interrupt};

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
    /// The title of the assignment's column in the LMS's gradebook.
    pub assignment: Option<&'a str>,
    pub scale: Scale,
}

impl Batch<'_> {
    /// `on_wait` is called if another run is writing to the same folder.
    pub fn run(&self, progress: &ProgressBar, on_wait: impl FnOnce()) -> Result<Outcome> {
        let inputs: Vec<&Path> =
            [self.roster, self.policy, self.worksheet].into_iter().flatten().collect();
        out::check(self.out, self.download, &inputs)?;
        let (course, locale) = (self.grader.course, self.grader.locale);
        let points: Vec<_> = course.exercises.iter().map(|one| (&*one.id, one.points)).collect();
        let policy =
            self.policy.map(|path| Policy::read(path, &points)).transpose()?.unwrap_or_default();
        let worksheet = self.worksheet.map(lms::read_worksheet).transpose()?;
        let roster = self.roster.map(Roster::read).transpose()?;
        let known = Known {
            exercises: Exercises { ids: &course.ids(), titles: &course.titles() },
            graded: &Vec::from_iter(self.exercises.iter().map(|exercise| exercise.id.as_str())),
            pattern: self.pattern,
            roster: roster.as_ref(),
            worksheet: worksheet.as_ref(),
            policy: &policy,
        };
        let scratch = files::temporary_folder()?;
        let class = self.gather(known, scratch.path())?;
        let titles = (self.assignment, course.title(locale));
        let targets = Targets::new(self.scale, titles, self.exercises, &class.students, known)?;
        let labels = labels::of(&class.students);

        let out = Out::open(self.out, on_wait)?;
        let spool = Spool::new().map_err(Error::host)?;
        let private = [self.download, self.out];
        let marker = Marker::new(self.grader, self.exercises, &class.students, known, private);
        progress.set_length(labels.len() as u64);
        let rows =
            class.students.par_iter().zip(&labels).with_max_len(1).map(|(student, label)| {
                interrupt::check()?;
                marker.row(student, label, &spool).inspect(|_| progress.inc(1))
            });
        let rows: Vec<Row> = rows.collect::<Result<_>>()?;
        interrupt::check()?;

        let mut outcome = self.outcome(&class, &rows, known, targets.uploads(&rows));
        let Self { grader, exercises, .. } = *self;
        let results = Results { grader, exercises, outcome: &outcome, rows: &rows, spool: &spool };
        export::write(&results, known.worksheet, out)?;
        if self.shows_hidden {
            let hidden = rows.par_iter().map(|row| self.hidden(row, &spool));
            outcome.hidden = hidden.collect::<Result<Vec<_>>>()?.concat();
        }
        Ok(outcome)
    }

    fn hidden(&self, row: &Row, spool: &Spool) -> Result<Vec<(String, Report)>> {
        let reports = spool.get(row.stored).map_err(Error::host)?.summary.results;
        let mut found = Vec::new();
        for ((exercise, mark), report) in self.exercises.iter().zip(&row.marks).zip(&reports) {
            interrupt::check()?;
            if let Some(source) = mark.source() {
                let shown = self.grader.on_hidden_cases(exercise, &source, report)?;
                found.extend(shown.map(|shown| (row.label.shown.clone(), shown)));
            }
        }
        Ok(found)
    }

    fn gather(&self, known: Known, scratch: &Path) -> Result<Class> {
        const MOST_SHOWN: usize = 5;
        let (metadata, locale) = (lms::metadata_files(), self.grader.locale);
        let mut entries = intake::entries(self.download, scratch, self.out, &metadata, locale)?;
        entries.retain(|entry| !intake::is_handed_out(entry, self.grader.course));
        let class = people::sort(entries, known, locale)?;
        if class.students.iter().all(|student| student.files.is_empty()) {
            let strays = class.strays.iter().take(MOST_SHOWN);
            let found: String =
                strays.map(|file| format!("\n  {}: {}", file.file, file.reason)).collect();
            let problem = msg!("batch.nobody", path = self.download.display(), found = found);
            return Err(Error::Input(problem));
        }
        Ok(class)
    }

    fn outcome(&self, class: &Class, rows: &[Row], known: Known, uploads: Uploads) -> Outcome {
        let (policy, directory) = (known.policy, Directory::of(&class.students, known.worksheet));
        let mut unmatched = class.strays.clone();
        unmatched.extend(rows.iter().flat_map(|row| row.unmatched.clone()));
        unmatched.sort_by(|a, b| a.file.cmp(&b.file));
        let left_out = rows.iter().filter(|row| row.student.account().is_none()).count();
        let has_gradebook = class.layouts.iter().any(|layout| layout.has_gradebook());
        let earlier: Option<Earlier> = out::read_json(&self.out.join(out::RESULTS));
        Outcome {
            overview: Overview::new(self.exercises, rows, self.grader.locale),
            layouts: class.layouts.iter().map(|layout| layout.name()).collect(),
            unmatched,
            review: unsettled::lines(class, rows, &uploads.doubts, policy, self.grader.locale),
            uploads,
            teams: class.teams(),
            left_out_of_gradebook: if has_gradebook { left_out } else { 0 },
            hidden: Vec::new(),
            changes: earlier.map(|earlier| earlier.changes(self.exercises, rows, &directory)),
        }
    }
}
