//! `grade list` and `grade show`

use std::path::Path;

use serde_json::{Value, json};

use super::context::{Context, Exit, Plain, language_parser};
use crate::course::Exercise;
use crate::language::{self, Language};
use crate::model::report::FORMAT_VERSION;
use crate::render::json;
use crate::render::style::{BOLD, COLUMNS, paint};
use crate::support::catalogue::{Locale, say};
use crate::support::error::Result;
use crate::support::text;

#[derive(clap::Args)]
pub struct ShowArgs {
    /// The exercise
    id: String,
    /// The language in which code is shown [default: that of your file here, or else Python]
    #[arg(long, value_parser = language_parser())]
    language: Option<&'static Language>,
    #[command(flatten)]
    format: Plain,
}

fn describe(exercise: &Exercise, locale: Locale) -> Value {
    json!({ "id": exercise.id, "title": exercise.title.get(locale), "points": exercise.points, "steps": exercise.mode })
}

pub fn list(format: &Plain, context: &Context) -> Result<Exit> {
    let (course, locale) = (context.course()?, context.locale);
    let text = if format.is_json() {
        let exercises: Vec<_> =
            course.exercises.iter().map(|exercise| describe(exercise, locale)).collect();
        json::to_text(&json!({ "format_version": FORMAT_VERSION, "exercises": exercises }))
    } else {
        let row = |exercise: &Exercise| {
            let points = say!(locale, "feedback.points", points = exercise.points);
            vec![exercise.id.clone(), exercise.title.get(locale).to_owned(), points]
        };
        text::columns(&course.exercises.iter().map(row).collect::<Vec<_>>()).join("\n") + "\n"
    };
    context.print(&text).map(|()| Exit::Passed)
}

pub fn show(args: &ShowArgs, context: &Context) -> Result<Exit> {
    let (course, locale) = (context.course()?, context.locale);
    let exercise = course.exercise(&args.id)?;
    let has_file = |language: &&Language| {
        Path::new(&format!("{}.{}", exercise.id, language.extension())).is_file()
    };
    let language =
        args.language.or(language::ALL.into_iter().find(has_file)).unwrap_or(language::PYTHON);
    let statement = language::statement(exercise, language, locale);
    let text = if args.format.is_json() {
        let mut described = describe(exercise, locale);
        described["format_version"] = FORMAT_VERSION.into();
        described["statement"] = statement.into();
        json::to_text(&described)
    } else {
        let heading = paint(BOLD, &format!("{}  {}", exercise.id, exercise.title.get(locale)));
        format!("{heading}\n\n{}\n", text::wrap(&text::visible(&statement), COLUMNS))
    };
    context.print(&text).map(|()| Exit::Passed)
}
