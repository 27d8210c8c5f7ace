//! The copy of a course that learners get: no solutions, no samples and no hidden cases.

use std::path::{Path, PathBuf};

use toml::{Table, Value};

use super::case_file::ANSWER_ENDINGS;
use super::exercise::{Exercise, SPEC_FILE};
use super::mode::StepMode;
use super::origin::{COURSE_FILE, Origin};
use super::spec::CourseSpec;
use super::{answer_file, recorded};
use crate::support::error::{Error, Result};

/// Where a learner's repository keeps it.
pub const FOLDER: &str = "course";
/// A learner's file lies no deeper than this in the repository.
const DEEPEST: usize = 5;

/// Each file's path and text. Specs are written anew, so no comment of the author's goes out.
pub fn files(origin: &Origin, exercises: &[Exercise]) -> Result<Vec<(String, String)>> {
    let hidden = |exercise: &Exercise| -> Vec<String> {
        exercise.cases.iter().filter(|case| case.hidden).map(|case| case.input.clone()).collect()
    };
    let mut shared = table(origin, COURSE_FILE)?;
    shared.insert("format_version".into(), 1.into());
    shared.insert("for_learners".into(), true.into());
    drop_revealing_signatures(&mut shared, &exercises.iter().flat_map(hidden).collect::<Vec<_>>());
    let mut files = vec![(COURSE_FILE.to_owned(), shared.to_string())];

    for exercise in exercises {
        let path = |name: &str| format!("{}/{name}", exercise.id);
        let mut spec = table(origin, &path(SPEC_FILE))?;
        if let Some(Value::Array(cases)) = spec.get_mut("case") {
            cases.retain(|case| case.get("hidden") != Some(&Value::Boolean(true)));
        }
        drop_revealing_signatures(&mut spec, &hidden(exercise));
        let cases = spec.get("case").and_then(Value::as_array).into_iter().flatten();
        for name in cases.filter_map(|case| case.get(answer_file::KEY)?.as_str()) {
            files.extend(origin.text(&path(name))?.map(|text| (path(name), text)));
        }
        let case_files = case_files(exercise)?;
        if case_files.is_empty() {
            spec.remove("case_files");
        }
        files.extend(case_files.into_iter().map(|(name, text)| (path(&name), text)));
        files.push((path(SPEC_FILE), spec.to_string()));

        if exercise.mode != StepMode::Off {
            let visible = exercise.cases.iter().filter(|case| !case.hidden);
            let steps = visible.map(|case| (case.input.clone(), case.moves.clone())).collect();
            files.push((path(recorded::FILE), recorded::format(&steps)));
        }
        let others = exercise.handed_out().into_iter();
        files.extend(others.map(|(name, text)| (path(&name), text.to_owned())));
    }
    Ok(files)
}

/// The files of the visible cases, by their paths within the exercise's folder.
fn case_files(exercise: &Exercise) -> Result<Vec<(String, String)>> {
    let folder = exercise.case_folder.as_deref().unwrap_or_default().trim_end_matches('/');
    let mut files = Vec::new();
    for file in exercise.cases.iter().filter(|case| !case.hidden).flat_map(|case| &case.file) {
        let stem = file.name.rsplit_once('.').unwrap_or_default().0;
        files.push((format!("{folder}/{}", file.name), file.input.read()?));
        if let Some(answer) = &file.answer {
            files.push((format!("{folder}/{stem}.{}", ANSWER_ENDINGS[0]), answer.read()?));
        }
    }
    Ok(files)
}

fn table(origin: &Origin, file: &str) -> Result<Table> {
    let text = origin.text(file)?.unwrap_or_default();
    text.parse().map_err(|cause| Error::reading(&origin.path(file), cause))
}

/// A match on the answer to a hidden input would give that input away, and could never hold.
fn drop_revealing_signatures(spec: &mut Table, hidden: &[String]) {
    let Some(Value::Array(signatures)) = spec.get_mut("signature") else { return };
    let reveals = |pattern: &Value| {
        let answers = pattern.get("when").and_then(|when| when.get("answers")?.as_table());
        answers.is_some_and(|answers| answers.keys().any(|input| hidden.contains(input)))
    };
    signatures.retain_mut(|signature| {
        let Some(Value::Array(patterns)) = signature.get_mut("match") else { return true };
        patterns.retain(|pattern| !reveals(pattern));
        !patterns.is_empty()
    });
}

/// Whether a path from the top of a repository lies in the learners' copy.
pub fn holds(name: &str) -> bool {
    Path::new(name).starts_with(FOLDER)
}

/// Whether the course in `folder` says that it is a learners' copy, even if it no longer parses.
pub fn is_marked(folder: &Path) -> bool {
    let text = Origin::Folder(folder.into()).text(COURSE_FILE).ok().flatten().unwrap_or_default();
    text.lines().any(|line| line.replace(' ', "").starts_with("for_learners=true"))
}

/// The learners' copy in `folder`, if it has one.
pub fn within(folder: &Path) -> Option<PathBuf> {
    let course = folder.join(FOLDER);
    let spec: CourseSpec =
        Origin::Folder(course.clone()).document(COURSE_FILE).ok()??.parse().ok()?;
    spec.for_learners.then(|| course.strip_prefix(".").unwrap_or(&course).to_owned())
}

/// The same, in `folder` or in the repository that it is a part of.
pub fn near(folder: &Path) -> Option<PathBuf> {
    folders_round(folder).find_map(|folder| within(&folder))
}

/// `folder`, and each above it that may be the top of its repository.
pub fn folders_round(folder: &Path) -> impl Iterator<Item = PathBuf> {
    std::iter::successors(Some(folder.to_owned()), |folder| Some(folder.join(".."))).take(DEEPEST)
}
