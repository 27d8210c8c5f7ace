//! Makes an exercise of a judge's problem package, in the Kattis format.
//!
//! It is put together in a hidden folder of the course, where its own programs are tried on it. Only
//! then does it get its name, so no half of one is ever left.

mod judging;
mod latex;
mod package;
mod programs;
mod spec;
mod statement;

use std::fs;
use std::path::{Path, PathBuf};

use judging::Judging;
use package::Package;
use programs::{Program, Timing};
use spec::{CASE_FOLDER, Spec, VALIDATOR_FOLDER};
use tempfile::TempDir;

use crate::course::case_file::{self, CaseFile, SECRET_FOLDER};
use crate::course::{Course, Expectations, SPEC_FILE};
use crate::grading::Grader;
use crate::support::catalogue::{Msg, msg};
use crate::support::error::{Error, Result};
use crate::support::{files, interrupt};

const SAMPLE_FOLDER: &str = "sample";

/// An exercise that has its cases, and waits for its programs to be tried.
pub struct Draft {
    package: Package,
    spec: Spec,
    programs: Vec<Program>,
    notices: Vec<Msg>,
    /// It is a course of that one exercise.
    stage: Stage,
    destination: PathBuf,
}

pub struct Imported {
    pub id: String,
    pub folder: PathBuf,
    pub visible: usize,
    pub hidden: usize,
    pub programs: usize,
    /// What its author has to know of what was left out, or changed.
    pub notices: Vec<Msg>,
}

impl Draft {
    /// Refuses whatever is not supported before it writes anything.
    pub fn new(package: &Path, course: &Path) -> Result<Self> {
        let package = Package::open(package)?;
        let destination = course.join(&package.id);
        let is_taken = |name: &std::ffi::OsStr| name.eq_ignore_ascii_case(&package.id);
        if fs::read_dir(course).into_iter().flatten().flatten().any(|it| is_taken(&it.file_name()))
        {
            return Err(Error::Input(msg!("import.exists", folder = destination.display())));
        }
        package.refuse_unsupported()?;
        let (cases, mut notices) = (cases(&package)?, Vec::new());
        let judging = Judging::of(&package, &cases)?;
        let statements = statement::all(&package, &mut notices)?;
        let programs = programs::all(&package, &mut notices)?;

        let stage = Stage::within(course)?;
        let folder = stage.path().join(&package.id);
        let copy = |from: &Path, name: String| {
            interrupt::check()?;
            files::replace_by_copy(&folder.join(name), package.within(from)?)
        };
        for (group, case) in &cases {
            let name = format!("{CASE_FOLDER}/{group}/{}", case.name);
            if let Some(answer) = &case.answer {
                let stem = name.rsplit_once('.').unwrap_or_default().0;
                copy(&answer.path, format!("{stem}.{}", case_file::ANSWER_ENDINGS[0]))?;
            }
            copy(&case.input.path, name)?;
        }
        for (name, path) in &judging.validator {
            copy(path, format!("{VALIDATOR_FOLDER}/{name}"))?;
        }
        let spec = Spec::new(&package, statements, judging);
        files::replace(&folder.join(SPEC_FILE), spec.text(&spec.trial_time()))?;
        Ok(Self { package, spec, programs, notices, stage, destination })
    }

    pub fn course(&self) -> Result<Course> {
        Course::load(Some(self.stage.path()), Expectations::Required).map_err(|e| self.shown(e))
    }

    /// `grader` is for [`Self::course`].
    pub fn finish(mut self, grader: &Grader) -> Result<Imported> {
        let (exercise, folder) =
            (&grader.course.exercises[0], self.stage.path().join(&self.package.id));
        let tried = programs::try_all(grader, &self.programs, self.spec.stated_seconds())
            .map_err(|error| self.shown(error))?;
        let programs = programs::write(&tried, &folder, &mut self.notices)?;
        let time = self.spec.time(&Timing::of(&tried), &mut self.notices);
        files::replace(&folder.join(SPEC_FILE), self.spec.text(&time))?;
        interrupt::check()?;
        fs::rename(folder, &self.destination).map_err(|e| Error::writing(&self.destination, e))?;

        let hidden = exercise.cases.iter().filter(|case| case.hidden).count();
        let visible = exercise.cases.len() - hidden;
        let Self { package, destination: folder, notices, .. } = self;
        Ok(Imported { id: package.id, folder, visible, hidden, programs, notices })
    }

    /// An error at a file of the draft, which is about to go, is told of the package.
    fn shown(&self, error: Error) -> Error {
        let Error::Spec { place, problem } = error else { return error };
        let folder = self.stage.path().join(&self.package.id).display().to_string();
        Error::Spec { place: place.replacen(&folder, &self.package.shown, 1), problem }
    }
}

/// Each case, with the folder of its group.
fn cases(package: &Package) -> Result<Vec<(&'static str, CaseFile)>> {
    let mut all = Vec::new();
    for group in [SAMPLE_FOLDER, SECRET_FOLDER] {
        let folder = package.root.join("data").join(group);
        let mut cases =
            if folder.is_dir() { case_file::list(package.within(&folder)?)? } else { vec![] };
        cases.retain(|case| !case.name.split('/').any(package::is_ignored));
        if let Some(case) = cases.iter().find(|case| case.answer.is_none()) {
            let file = format!("data/{group}/{}", case.name);
            return Err(package.fault(msg!("import.no-answer", file = file)));
        }
        if cases.is_empty() && group == SAMPLE_FOLDER {
            return Err(package.fault(msg!("import.no-sample")));
        }
        all.extend(cases.into_iter().map(|case| (group, case)));
    }
    Ok(all)
}

/// A hidden folder in the course. If the course's folder was made for it, that goes too if it is left empty.
struct Stage {
    folder: Option<TempDir>,
    made_course: Option<PathBuf>,
}

impl Stage {
    fn within(course: &Path) -> Result<Self> {
        let mut stage =
            Self { folder: None, made_course: (!course.exists()).then(|| course.into()) };
        let made = fs::create_dir_all(course)
            .and_then(|()| tempfile::Builder::new().prefix(files::PARTIAL).tempdir_in(course));
        stage.folder = Some(made.map_err(|cause| Error::writing(course, cause))?);
        Ok(stage)
    }

    fn path(&self) -> &Path {
        self.folder.as_ref().map_or(Path::new(""), TempDir::path)
    }
}

impl Drop for Stage {
    fn drop(&mut self) {
        drop(self.folder.take());
        // It fails, as it should, once the course has an exercise.
        let _ = self.made_course.as_ref().map(fs::remove_dir);
    }
}
