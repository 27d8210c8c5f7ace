//! Tells the files that `grade init` gave every student from their work.

use super::entry::Entry;
use crate::course::{Course, Exercise, handout};
use crate::repo::record;

/// Whether the file is one of the learners' copy of the course, or an unchanged copy of a supplied one.
pub fn is_handed_out(entry: &Entry, course: &Course) -> bool {
    let name = entry.path.rsplit('/').next().unwrap_or_default();
    let has_text = |text: &str| entry.content.as_ref().is_ok_and(|it| record::has_text(it, text));
    let mut supplied = course.exercises.iter().flat_map(|exercise| &exercise.supplied);
    supplied.any(|file| file.is_named(name) && has_text(&file.text))
        || course.exercises.iter().any(|exercise| is_in_copy(&entry.path, exercise))
}

fn is_in_copy(path: &str, exercise: &Exercise) -> bool {
    let folder = format!("/{}/{}/", handout::FOLDER, exercise.id);
    let Some((_, name)) = path.rsplit_once(&folder) else { return false };
    let is_in = |folder: &str| std::path::Path::new(name).starts_with(folder);
    exercise.case_folder.as_deref().is_some_and(is_in)
        || exercise.handed_out().iter().any(|(handed, _)| handed == name)
}
