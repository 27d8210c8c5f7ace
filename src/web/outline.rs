//! What the page shows before anything is graded: its own words, and the course's.

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};
use serde_json::{Value, json};

use crate::course::{Course, Exercise, StepMode};
use crate::language::{self, PYTHON};
use crate::support::catalogue::{Locale, msg};
use crate::support::error::{Error, Result};

/// The page asks for this first, so a course that is refused here is never shown.
pub fn of(course: &Course) -> Result<Value> {
    if course.origin.folder().is_some() && !course.is_fit_for_learners() {
        return Err(Error::Input(msg!("page.has-secrets")));
    }
    Ok(json!({ "en": worded(course, Locale::En), "ko": worded(course, Locale::Ko) }))
}

fn worded(course: &Course, locale: Locale) -> Value {
    let exercise = |exercise: &Exercise| {
        let has_steps = exercise.mode != StepMode::Off;
        json!({
            "id": exercise.id,
            "title": exercise.title.get(locale),
            "points": exercise.points,
            "statement": html(&language::statement(exercise, PYTHON, locale)),
            "starter": language::starter(exercise, PYTHON),
            "input": exercise.cases[0].input,
            "hasSteps": has_steps,
            "hasBoard": has_steps && exercise.puzzle.board,
        })
    };
    let exercises = Vec::from_iter(course.exercises.iter().map(exercise));
    json!({ "labels": locale.section("page"), "title": course.title(locale), "exercises": exercises })
}

/// An author's HTML stays text. Of a link or a picture, only the words are kept.
fn html(markdown: &str) -> String {
    let events =
        Parser::new_ext(markdown, Options::ENABLE_TABLES).filter_map(|event| match event {
            Event::Html(text) | Event::InlineHtml(text) => Some(Event::Text(text)),
            Event::Start(Tag::Link { .. } | Tag::Image { .. })
            | Event::End(TagEnd::Link | TagEnd::Image) => None,
            // The page has the two levels above.
            Event::Start(Tag::Heading { .. }) => Some(Event::Html("<h3>".into())),
            Event::End(TagEnd::Heading(_)) => Some(Event::End(TagEnd::Heading(HeadingLevel::H3))),
            other => Some(other),
        });
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events);
    html
}
