//! A course: its exercises, read from TOML and checked.

pub mod answer_file;
mod case;
pub mod case_file;
mod cases;
mod comparing;
mod custom_input;
mod exercise;
pub mod export;
mod goals;
pub mod handout;
mod limits;
mod load;
mod mode;
mod origin;
pub mod recorded;
mod script;
pub mod signature;
mod spec;
pub mod spelling;
mod supply;
pub mod validator;

use std::path::Path;

pub use case::Case;
pub use exercise::{Exercise, SPEC_FILE};
pub use limits::Limits;
pub use mode::{Expectations, Finds, StepMode};
use origin::Origin;
pub use origin::{BUILT_IN, COURSE_FILE, is_valid_id};
pub use script::Script;
use spec::CourseSpec;
pub use supply::Supplied;

use crate::support::catalogue::{Locale, Text, msg};
use crate::support::document::Document;
use crate::support::error::{Error, Result};
use crate::support::naming;

#[derive(Debug)]
pub struct Course {
    pub origin: Origin,
    pub title: Option<Text>,
    pub exercises: Vec<Exercise>,
    for_learners: bool,
}

impl Course {
    /// Reads the course in `folder`, or the built-in one.
    pub fn load(folder: Option<&Path>, expectations: Expectations) -> Result<Self> {
        Self::load_for(folder, &[], expectations)
    }

    /// The same, for work on the exercises with these ids, if there are any. The others may then be
    /// unrecorded.
    pub fn load_for(
        folder: Option<&Path>,
        ids: &[String],
        expectations: Expectations,
    ) -> Result<Self> {
        if let Some(folder) = folder {
            std::fs::read_dir(folder).map_err(|cause| Error::reading(folder, cause))?;
        }
        let origin = folder.map_or(Origin::BuiltIn, |folder| Origin::Folder(folder.into()));
        let (shared, shared_document) = match origin.document(COURSE_FILE)? {
            Some(document) => (parse_shared(&document)?, document),
            None => Default::default(),
        };
        let mut exercises = Vec::new();
        for id in origin.names("") {
            let Some(document) = origin.document(&format!("{id}/{SPEC_FILE}"))? else {
                continue;
            };
            if !is_valid_id(&id) {
                let place = origin.path(&id).display().to_string();
                return Err(Error::Spec { place, problem: msg!("spec.bad-id", id = id) });
            }
            let is_chosen = ids.is_empty() || ids.iter().any(|any| any.eq_ignore_ascii_case(&id));
            let expectations = if is_chosen { expectations } else { Expectations::Ignored };
            let shared = (&shared, &shared_document);
            exercises.push(Exercise::load(&origin, &id, &document, shared, expectations)?);
        }
        if exercises.is_empty() {
            return Err(Error::Input(msg!("spec.empty", folder = origin.path("").display())));
        }
        Ok(Self { origin, title: shared.title, exercises, for_learners: shared.for_learners })
    }

    /// The folder with its solutions and hidden cases. The built-in course and a learners' copy
    /// hold no secret.
    pub fn secret_folder(&self) -> Option<&Path> {
        if self.for_learners { None } else { self.origin.folder() }
    }

    /// Whether it holds nothing that learners may not see.
    #[cfg(target_family = "wasm")]
    pub fn is_fit_for_learners(&self) -> bool {
        let is_secret = |name: &String| {
            name.starts_with("solution.") || ["accepted", "bugs"].contains(&&**name)
        };
        let has_secret = |exercise: &Exercise| {
            exercise.cases.iter().any(|case| case.hidden)
                || self.origin.names(&exercise.id).iter().any(is_secret)
        };
        self.for_learners && !self.exercises.iter().any(has_secret)
    }

    pub fn ids(&self) -> Vec<&str> {
        self.exercises.iter().map(|exercise| exercise.id.as_str()).collect()
    }

    pub fn title(&self, locale: Locale) -> &str {
        self.title.as_ref().map_or("grade", |title| title.get(locale))
    }

    pub fn exercise(&self, id: &str) -> Result<&Exercise> {
        let found = self.exercises.iter().find(|exercise| exercise.id.eq_ignore_ascii_case(id));
        found.ok_or_else(|| {
            Error::Input(msg!("error.no-exercise", id = id, choices = self.ids().join(", ")))
        })
    }

    /// The exercises with these ids, or all of them when there are no ids.
    pub fn select(&self, ids: &[String]) -> Result<Vec<&Exercise>> {
        let named = ids.iter().map(|id| self.exercise(id)).collect::<Result<Vec<_>>>()?;
        let wanted = |e: &&Exercise| named.is_empty() || named.iter().any(|n| n.id == e.id);
        Ok(self.exercises.iter().filter(wanted).collect())
    }

    /// The exercises that a path stands for: by their ids, or else by an alias or a title.
    pub fn exercises_of(&self, path: &str) -> Vec<&str> {
        let mut found = naming::exercises_of(path, &self.ids());
        if found.is_empty() {
            found = self.aliased(path);
        }
        if found.is_empty() {
            found.extend(naming::titled(path, &self.titles()));
        }
        found
    }

    /// Each exercise's title, in each language.
    pub fn titles(&self) -> Vec<naming::Title<'_>> {
        let titles = self.exercises.iter().flat_map(|Exercise { id, title, .. }| {
            [Locale::En, Locale::Ko].map(|locale| naming::Title::new(id, title.get(locale)))
        });
        titles.collect()
    }

    /// The exercises of which a path spells out an alias.
    pub fn aliased(&self, path: &str) -> Vec<&str> {
        let all = self.exercises.iter().flat_map(|exercise| &exercise.aliases);
        let found = naming::ids_in(path, &Vec::from_iter(all.map(String::as_str)));
        let is_meant =
            |exercise: &&Exercise| exercise.aliases.iter().any(|alias| found.contains(&&**alias));
        self.exercises.iter().filter(is_meant).map(|exercise| exercise.id.as_str()).collect()
    }

    /// The exercise that `id` names, or else the one that the file's path stands for.
    pub fn exercise_for(&self, file: &Path, id: Option<&str>) -> Result<&Exercise> {
        let whole = std::path::absolute(file).unwrap_or_else(|_| file.into());
        match (id, &self.exercises_of(&whole.to_string_lossy())[..]) {
            (Some(id), _) | (None, &[id]) => self.exercise(id),
            _ => {
                let choices = self.ids().join(", ");
                let problem = msg!("error.unclear-name", file = file.display(), choices = choices);
                Err(Error::Input(problem))
            }
        }
    }
}

fn parse_shared(document: &Document) -> Result<CourseSpec> {
    let spec: CourseSpec = document.parse()?;
    load::check_signatures(document, &spec.signatures)?;
    for (name, text) in &spec.wording {
        let known = Locale::En.section("step");
        if !known.contains_key(name.as_str()) {
            let choices = known.into_keys().collect::<Vec<_>>().join(", ");
            let problem = msg!("spec.wording", name = name, choices = choices);
            return Err(document.error(text.span(), problem));
        }
    }
    Ok(spec)
}
