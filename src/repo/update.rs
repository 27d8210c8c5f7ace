//! Brings the course in a learner's repository up to date.
//!
//! The course's own folder is replaced. Any other file is written only if it is new, or is still
//! exactly as the old course had it, so no work is touched.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use super::{find, init};
use crate::course::{Course, Expectations, handout};
use crate::language::{self, Language};
use crate::support::catalogue::{Locale, msg};
use crate::support::error::{Error, Result};
use crate::support::files;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Change {
    Added,
    Replaced,
    Removed,
}

/// Texts by their paths in the repository.
type Files = BTreeMap<String, String>;

/// Gives each path that it changed. With no `language`, new starters are in that of the work there.
pub fn update(
    root: &Path,
    new: &Course,
    language: Option<&'static dyn Language>,
    locale: Locale,
) -> Result<Vec<(Change, String)>> {
    let folder = handout::within(root)
        .ok_or_else(|| Error::Input(msg!("error.no-handout", dir = root.display())))?;
    // A course that no longer loads is replaced all the same.
    let old = Course::load(Some(&folder), Expectations::Required).ok();
    let mut ids = new.ids();
    ids.extend(old.iter().flat_map(Course::ids).filter(|id| !new.ids().contains(id)));
    let sources = find::list(root, new).paths;
    let work = |id: &str| {
        let mut courses = [new].into_iter().chain(&old);
        courses.find_map(|course| {
            find::candidates(&sources, id, course).first().map(|(_, path)| *path)
        })
    };
    let language = language.or_else(|| ids.iter().find_map(|id| language::of_file(work(id)?)));
    let plan = init::Plan {
        language: language.unwrap_or(language::PYTHON),
        git_url: None,
        wheel_url: None,
        gitlab: false,
    };
    let files_of =
        |course: &Course, locale| init::files(course, &plan, locale).map(Files::from_iter);
    let on_disk = |name: &str| {
        fs::read_to_string(root.join(name)).ok().map(|text| text.replace("\r\n", "\n"))
    };

    // The repository keeps the language that its statements were written in.
    let (mut before, mut locale) = (Files::new(), locale);
    if let Some(old) = &old {
        let kept = |files: &Files| {
            files.iter().filter(|(name, text)| on_disk(name).as_ref() == Some(text)).count()
        };
        let other = if locale == Locale::En { Locale::Ko } else { Locale::En };
        before = files_of(old, locale)?;
        let in_other = files_of(old, other)?;
        if kept(&in_other) > kept(&before) {
            (before, locale) = (in_other, other);
        }
    }

    let (after, mut changes) = (files_of(new, locale)?, Vec::new());
    let is_of_course = |name: &str| Path::new(name).starts_with(handout::FOLDER);
    for (name, text) in &after {
        let (path, now) = (root.join(name), on_disk(name));
        let is_begun =
            name.strip_suffix(&format!(".{}", plan.language.extension())).and_then(work).is_some();
        if path.symlink_metadata().is_err() {
            let is_new = is_of_course(name) || !(before.contains_key(name) || is_begun);
            if is_new && files::create(&path, text)? {
                changes.push((Change::Added, name.clone()));
            }
        } else if now.as_ref() != Some(text)
            && (is_of_course(name) || (now.is_some() && now.as_ref() == before.get(name)))
        {
            files::replace(&path, text)?;
            changes.push((Change::Replaced, name.clone()));
        }
    }
    for name in before.keys().filter(|name| is_of_course(name) && !after.contains_key(*name)) {
        let path = root.join(name);
        fs::remove_file(&path).map_err(|cause| Error::writing(&path, cause))?;
        // This fails, as it should, unless the folder is now empty.
        let _ = fs::remove_dir(files::folder_of(&path));
        changes.push((Change::Removed, name.clone()));
    }
    Ok(changes)
}
