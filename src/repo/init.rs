//! The files of a new repository.

use std::collections::BTreeMap;

use serde_json::json;

use super::{find, settings};
use crate::course::{Course, Exercise, Supplied, handout};
use crate::language::{self, Language};
use crate::render::page;
use crate::support::catalogue::{Locale, msg};
use crate::support::error::{Error, Result};

/// Texts by their paths in the repository.
pub type Files = BTreeMap<String, String>;

pub struct Plan<'a> {
    pub language: &'static Language,
    /// Where CI builds `grade` from.
    pub git_url: Option<&'a str>,
    /// A wheel that CI installs instead.
    pub wheel_url: Option<&'a str>,
    pub gitlab: bool,
}

impl Plan<'_> {
    pub fn plain(language: &'static Language) -> Self {
        Self { language, git_url: None, wheel_url: None, gitlab: false }
    }
}

/// Each file's path and text. No solution is among them.
pub fn files(course: &Course, plan: &Plan, locale: Locale) -> Result<Vec<(String, String)>> {
    if let Some(url) = plan.git_url.filter(|url| !is_plain(url)) {
        return Err(Error::Input(msg!("error.git-url", url = url)));
    }
    let names_wheel =
        |url: &str| url.split(['#', '?']).next().is_some_and(|file| file.ends_with(".whl"));
    if let Some(url) = plan.wheel_url.filter(|url| !(is_plain(url) && names_wheel(url))) {
        return Err(Error::Input(msg!("error.wheel-url", url = url)));
    }
    let extension = plan.language.extension();
    let mut files = Vec::new();
    let mut exercises = Vec::new();
    for exercise in &course.exercises {
        let (id, title) = (&exercise.id, exercise.title.get(locale));
        files.extend(exercise_files(exercise, plan.language, locale));
        exercises.push(json!({ "id": id, "title": title, "run": (plan.language.run_command)(id) }));
    }
    // So that learners can build their work themselves.
    let supplied = course.exercises.iter().flat_map(|exercise| &exercise.supplied);
    for Supplied { name, text } in supplied {
        let is_of_use = plan.language.takes_as_part(name) || !language::is_code(name);
        if is_of_use && files.iter().all(|(other, _)| other != name) {
            files.push((name.clone(), text.clone()));
        }
    }
    let has_own_course = course.origin.folder().is_some();
    if has_own_course {
        let copy = handout::files(&course.origin, &course.exercises)?;
        let placed = |(name, text)| (format!("{}/{name}", handout::FOLDER), text);
        files.extend(copy.into_iter().map(placed));
    }

    let mut templates = vec![
        (".gitignore", include_str!("templates/gitignore")),
        (".github/workflows/grade.yml", include_str!("templates/github.yml")),
        (".vscode/tasks.json", include_str!("templates/tasks.json")),
        (".devcontainer/devcontainer.json", include_str!("templates/devcontainer.json")),
        (".devcontainer/install.sh", include_str!("templates/devcontainer.sh")),
        // A shell in the container cannot read a script that git has given Windows's line endings.
        (".devcontainer/.gitattributes", "*.sh text eol=lf"),
        ("README.md", include_str!("templates/readme.md")),
    ];
    templates
        .extend(plan.gitlab.then_some((".gitlab-ci.yml", include_str!("templates/gitlab.yml"))));
    // English is what any other locale gets, so a Korean reader of an English repository keeps Korean.
    if locale != Locale::En {
        templates.push((settings::FILE, include_str!("templates/settings.toml")));
    }
    templates.extend_from_slice(plan.language.project_files);
    let context = json!({
        "t": locale.section("readme"),
        "title": course.title(locale),
        "exercises": exercises,
        "extension": extension,
        "lang": locale,
        "url": plan.git_url,
        "wheel": plan.wheel_url,
        "package": plan.language.debian_package,
        "own_course": has_own_course,
    });
    for (path, template) in templates {
        files.push((path.to_owned(), page::fill("plain", template, &context)?));
    }
    Ok(files)
}

/// The starter and the statement.
pub fn exercise_files(
    exercise: &Exercise,
    language: &Language,
    locale: Locale,
) -> [(String, String); 2] {
    let (id, title) = (&exercise.id, exercise.title.get(locale));
    let statement = language::statement(exercise, language, locale);
    [
        (starter_name(exercise, language), language::starter(exercise, language)),
        (format!("{id}.md"), format!("# {id}: {title}\n\n{statement}\n")),
    ]
}

pub fn starter_name(exercise: &Exercise, language: &Language) -> String {
    format!("{}.{}", exercise.id, language.extension())
}

/// The exercise whose starter has this name.
pub fn starter_of<'c>(name: &str, course: &'c Course, language: &Language) -> Option<&'c Exercise> {
    course.exercises.iter().find(|exercise| starter_name(exercise, language) == name)
}

/// The file among `sources` that is the exercise's already. A starter beside work that has been
/// moved or renamed would be a second candidate.
pub fn begun<'a>(sources: &'a [String], id: &str, course: &Course) -> Option<&'a str> {
    find::candidates(sources, id, course).first().map(|(_, path)| *path)
}

/// A URL goes between quotes into YAML and a shell. These characters are text to both.
fn is_plain(url: &str) -> bool {
    let is_text = |c: char| c.is_ascii_alphanumeric() || "-._~:/@%+#=?&".contains(c);
    url.chars().all(is_text) && url.contains("://") && !url.starts_with('-')
}
