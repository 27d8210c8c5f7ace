//! Brings the course in a learner's repository up to date.
//!
//! Only a file that is known to be as it was handed out is overwritten or removed. Any other is put
//! aside if the course needs its place, and is left alone if it lies outside the course's folder.

use std::collections::BTreeSet;
use std::path::Path;

use walkdir::{DirEntry, WalkDir};

use super::find;
use super::init::{self, Files};
use super::record::{self, Record};
use super::transaction::{self, Edit, Old};
use crate::course::{Course, Expectations, SPEC_FILE, handout};
use crate::language::{self, Language};
use crate::support::catalogue::{Locale, msg};
use crate::support::error::{Error, Result};
use crate::support::files;

/// Gives what it changed. With no `language`, new starters are in that of the work there.
pub fn update(
    root: &Path,
    new: &Course,
    language: Option<&'static Language>,
    locale: Locale,
) -> Result<Vec<Edit>> {
    check_folder(root, new)?;
    // A course that no longer loads is replaced all the same.
    let old = Course::load(Some(&root.join(handout::FOLDER)), Expectations::Required).ok();
    let sources = find::list(root, new).paths;
    let in_use = [new].into_iter().chain(&old).find_map(|course| language_in(&sources, course));
    let likely = in_use.or(language).unwrap_or(language::PYTHON);
    let handed =
        Record::read(root).map_or_else(|| Record::infer(root, old.as_ref(), likely, locale), Ok)?;

    let (mut wanted, record) = record::with_files(new, handed.language, handed.locale)?;
    wanted.insert(record::FILE.to_owned(), record);
    let starters = language.or(in_use).unwrap_or(handed.language);
    fit_new_exercises(&mut wanted, new, &handed, &sources, starters);

    let (inside, outside): (Files, Files) =
        wanted.into_iter().partition(|(name, _)| handout::holds(name));
    let mut edits = course_edits(root, &handed, inside)?;
    edits.extend(outside.into_iter().filter_map(|file| outside_edit(root, &handed, file)));
    // With the record last, an update that was killed is finished by running it again.
    edits.sort_by_key(|edit| edit.name == record::FILE);
    transaction::apply(root, &edits).map(|()| edits)
}

fn check_folder(root: &Path, new: &Course) -> Result<()> {
    let folder = root.join(handout::FOLDER);
    refuse_link(&folder)?;
    if !(root.join(record::FILE).is_file() || handout::is_marked(&folder)) {
        return Err(Error::Input(msg!("error.no-handout", dir = root.display())));
    }
    // The learner's edits would be recorded as handed out.
    if same_file::is_same_file(&folder, new.origin.path("")).unwrap_or(false) {
        return Err(Error::Input(msg!("error.same-course", folder = folder.display())));
    }
    Ok(())
}

fn refuse_link(folder: &Path) -> Result<()> {
    if folder.is_symlink() {
        return Err(Error::Input(msg!("error.linked-course", folder = folder.display())));
    }
    Ok(())
}

/// The language of the first exercise that has a file.
fn language_in(sources: &[String], course: &Course) -> Option<&'static Language> {
    course.ids().into_iter().find_map(|id| language::of_file(init::begun(sources, id, course)?))
}

/// Puts the files of new exercises into `language`, and leaves out a starter where work has begun.
fn fit_new_exercises(
    wanted: &mut Files,
    course: &Course,
    handed: &Record,
    sources: &[String],
    language: &Language,
) {
    for exercise in &course.exercises {
        let usual = init::starter_name(exercise, handed.language);
        if handed.lists(&usual) {
            continue;
        }
        wanted.remove(&usual);
        let [starter, statement] = init::exercise_files(exercise, language, handed.locale);
        wanted.extend([statement]);
        if init::begun(sources, &exercise.id, course).is_none() {
            wanted.extend([starter]);
        }
    }
}

/// Makes the course's folder hold the `wanted` files, and none of the old course's.
fn course_edits(root: &Path, handed: &Record, mut wanted: Files) -> Result<Vec<Edit>> {
    let names = Vec::from_iter(wanted.keys().chain(handed.names()).cloned());
    let folders =
        names.iter().flat_map(|name| name.match_indices('/').map(|(end, _)| &name[..end]));
    let folders = BTreeSet::from_iter(folders);

    let mut edits = Vec::new();
    for name in course_entries(root, &folders)? {
        let path = root.join(&name);
        let should_be_folder = folders.contains(name.as_str());
        if should_be_folder {
            refuse_link(&path)?;
        }
        let new = wanted.remove(&name);
        if new.as_ref().is_some_and(|text| record::has_text(&path, text)) {
            continue;
        }
        // Any spec that stayed would still be an exercise.
        let is_of_course = new.is_some() || handed.lists(&name) || path.ends_with(SPEC_FILE);
        let is_in_the_way = should_be_folder && !path.is_dir();
        if handed.is_untouched(root, &name) {
            edits.push(Edit { name, old: Old::Discarded, new });
        } else if is_of_course || is_in_the_way {
            let old = Old::Kept(format!("{name}.{}", files::aside_ending(&path)));
            edits.push(Edit { name, old, new });
        }
    }
    let added = |(name, text)| Edit { name, old: Old::Absent, new: Some(text) };
    edits.extend(wanted.into_iter().map(added));
    Ok(edits)
}

/// What is in the course's folder, in its exercises' folders, and in `folders`. No link is followed.
fn course_entries(root: &Path, folders: &BTreeSet<&str>) -> Result<Vec<String>> {
    let folder = root.join(handout::FOLDER);
    let is_wanted = |entry: &DirEntry| {
        let above = files::slashed(files::folder_of(entry.path()), root);
        entry.depth() <= 2 || above.is_some_and(|above| folders.contains(above.as_str()))
    };
    let walk = WalkDir::new(&folder).min_depth(1).sort_by_file_name();
    let mut names = Vec::new();
    for entry in walk.into_iter().filter_entry(is_wanted) {
        let entry = entry.map_err(|cause| Error::reading(&folder, cause))?;
        // No course has a name that is not text.
        names.extend(files::slashed(entry.path(), root));
    }
    Ok(names)
}

/// A file is added if it is new, and renewed if it is untouched. One that was deleted stays so.
fn outside_edit(root: &Path, handed: &Record, (name, text): (String, String)) -> Option<Edit> {
    let mut folders = name.match_indices('/').map(|(end, _)| root.join(&name[..end]));
    if folders.any(|folder| folder.symlink_metadata().is_ok() && !files::is_real_folder(&folder)) {
        return None;
    }
    let path = root.join(&name);
    if path.symlink_metadata().is_err() && !handed.lists(&name) {
        return Some(Edit { name, old: Old::Absent, new: Some(text) });
    }
    let is_stale = handed.is_untouched(root, &name) && !record::has_text(&path, &text);
    is_stale.then_some(Edit { name, old: Old::Discarded, new: Some(text) })
}
