//! Grades a class: from a download to a gradebook, feedback files and a report.

mod archive;
mod class;
mod documents;
mod entry;
mod gradebook;
mod intake;
mod overview;
mod owner;
mod roster;
mod row;

use std::collections::HashSet;
use std::path::Path;

use indicatif::ProgressBar;
use rayon::prelude::*;

pub use class::Unmatched;
use class::{Class, Student};
use documents::Results;
pub use overview::Overview;
use row::{Mark, Record, Row, Spool};

use crate::authoring::grade_solution;
use crate::course::{Course, Exercise, Expectations};
use crate::explain;
use crate::grading::Grader;
use crate::language::{self, Language};
use crate::model::report::{Report, Summary, Ungraded};
use crate::render::{feedback, style};
use crate::support::catalogue::{msg, say};
use crate::support::error::{Error, Result};
use crate::support::{files, interrupt, text};

pub struct Batch<'a> {
    pub grader: &'a Grader<'a>,
    pub exercises: &'a [&'a Exercise],
    pub download: &'a Path,
    pub roster: Option<&'a Path>,
    pub out: &'a Path,
    /// The title of the assignment's column in Canvas.
    pub assignment: &'a str,
}

impl Batch<'_> {
    pub fn run(&self, progress: &ProgressBar) -> Result<(Overview, Vec<Unmatched>)> {
        let scratch = files::temporary_folder()?;
        let class = self.gather(scratch.path())?;
        for language in language::ALL {
            let mut paths = class.students.iter().flat_map(|student| student.files.values());
            if paths.any(|handed| language::of_file(&handed.entry.path) == Some(language)) {
                for place in [self.download, self.out] {
                    self.grader.runner.keep_private(language, place)?;
                }
                self.prove_host(language)?;
            }
        }
        self.prepare_out()?;

        let spool = Spool::new().map_err(Error::host)?;
        progress.set_length(class.students.len() as u64);
        let students = class.students.par_iter().zip(names(&class.students)).with_max_len(1);
        let graded = students.map(|(student, names)| {
            self.grade(student, names, &spool).inspect(|_| progress.inc(1))
        });
        let rows = graded.collect::<Result<Vec<_>>>()?;

        let (locale, exercises) = (self.grader.locale, self.exercises);
        let overview = Overview::new(exercises, &rows, locale);
        let title = self.grader.course.title(locale);
        let results = Results {
            title,
            overview: &overview,
            rows: &rows,
            spool: &spool,
            unmatched: &class.unmatched,
            locale,
        };
        let path = |name| self.out.join(name);
        files::replace_with(&path("results.json"), |out| results.write_json(out))?;
        files::replace_with(&path("report.html"), |out| results.write_html(out))?;
        files::replace_with(&path("unmatched.csv"), |out| {
            gradebook::unmatched(out, &class.unmatched)
        })?;
        if class.students.iter().any(|student| student.who.canvas) {
            files::replace_with(&path("canvas.csv"), |out| {
                gradebook::canvas(out, self.assignment, overview.max_score, &rows)
            })?;
        }
        files::replace_with(&path("grades.csv"), |out| gradebook::grades(out, exercises, &rows))?;
        Ok((overview, class.unmatched))
    }

    fn gather(&self, scratch: &Path) -> Result<Class> {
        let locale = self.grader.locale;
        let members = self.roster.map(roster::read).transpose()?;
        let entries = intake::entries(self.download, scratch, self.out, locale)?;
        let graded: Vec<_> = self.exercises.iter().map(|exercise| exercise.id.as_str()).collect();
        let mut class = class::sort(entries, &self.grader.course.ids(), &graded, locale);
        if let Some(members) = members {
            roster::merge(&mut class.students, members);
        }
        if class.students.is_empty() {
            let found = class
                .unmatched
                .iter()
                .take(5)
                .map(|file| format!("\n  {}: {}", file.file, file.reason));
            let (path, found) = (self.download.display(), found.collect::<String>());
            return Err(Error::Input(msg!("batch.nobody", path = path, found = found)));
        }
        Ok(class)
    }

    /// Runs a known-good solution, so that a broken host stops the batch and fails no one.
    fn prove_host(&self, language: &'static dyn Language) -> Result<()> {
        let built_in = Course::load(None, Expectations::Required)?;
        let own = self.exercises.iter().map(|exercise| (self.grader.course, *exercise));
        for (course, exercise) in
            own.chain(built_in.exercises.iter().map(|exercise| (&built_in, exercise)))
        {
            let Some(report) = grade_solution(self.grader, course, exercise, language)? else {
                continue;
            };
            if report.passed() {
                break;
            }
            let reason = report.headline().unwrap_or_default();
            return Err(Error::Host(msg!(
                "batch.host-broken",
                file = report.file,
                reason = reason
            )));
        }
        Ok(())
    }

    /// Makes the output folder, and clears away what a killed run was in the middle of writing.
    fn prepare_out(&self) -> Result<()> {
        for folder in [self.out.to_owned(), self.out.join("feedback")] {
            let entries = std::fs::create_dir_all(&folder).and_then(|()| folder.read_dir());
            for entry in entries.map_err(|cause| Error::writing(&folder, cause))?.flatten() {
                if entry.file_name().to_string_lossy().starts_with(files::PARTIAL) {
                    let _ = std::fs::remove_file(entry.path());
                }
            }
        }
        Ok(())
    }

    fn grade<'s>(
        &self,
        student: &'s Student,
        (label, file): (String, String),
        spool: &Spool,
    ) -> Result<Row<'s>> {
        interrupt::check()?;
        let locale = self.grader.locale;
        let reports = self.exercises.iter().map(|exercise| self.report(student, exercise));
        let summary = Summary::new(reports.collect::<Result<_>>()?);
        let text = format!("{label}\n\n{}", style::strip(&feedback::summary(&summary, locale)));
        files::replace(&self.out.join(&file), text)?;

        let late: Vec<_> = student
            .files
            .iter()
            .filter(|(_, handed)| handed.owned.late)
            .map(|(id, _)| id.clone())
            .collect();
        let marks = summary.results.iter().map(Mark::of).collect();
        let name = student.roster_name.as_deref().map(text::one_line);
        let record = Record { student: label, name, late, feedback: file, summary };
        let stored = spool.put(&record).map_err(Error::host)?;
        Ok(Row { student, label: record.student, late: record.late, marks, stored })
    }

    fn report(&self, student: &Student, exercise: &Exercise) -> Result<Report> {
        let locale = self.grader.locale;
        let Some(handed) = student.files.get(&exercise.id) else {
            return Ok(explain::ungraded(
                exercise,
                Ungraded::Missing,
                "",
                &say!(locale, "file.missing", id = exercise.id),
                locale,
            ));
        };
        let name = &handed.entry.path;
        match &handed.entry.content {
            Ok(path) => self.grader.grade_file(exercise, path, name),
            Err(why) => Ok(explain::ungraded(
                exercise,
                Ungraded::Unreadable,
                name,
                &locale.say(why),
                locale,
            )),
        }
    }
}

/// Each student's label and feedback file, both unique even where file names ignore case.
fn names(students: &[Student]) -> Vec<(String, String)> {
    let (mut labels, mut files) = (HashSet::new(), HashSet::new());
    let unique = |taken: &mut HashSet<String>, base: String| {
        let mut tries = (1..).map(|n| if n == 1 { base.clone() } else { format!("{base}-{n}") });
        tries.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default()
    };
    let name = |student: &Student| {
        let label = unique(&mut labels, text::one_line(&student.who.label()));
        let words =
            label.split(|c: char| !c.is_alphanumeric() && c != '-').filter(|word| !word.is_empty());
        let stem: String =
            words.collect::<Vec<_>>().join("_").trim_start_matches('-').chars().take(60).collect();
        let file = unique(&mut files, if stem.is_empty() { "student".into() } else { stem });
        (label, format!("feedback/{file}.txt"))
    };
    students.iter().map(name).collect()
}
