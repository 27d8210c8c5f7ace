//! What the page may ask. Each request but the first three is one of the program's commands.

use serde::Deserialize;
use serde_json::{Value, json};

use super::browser::Browser;
use super::{feedback, outline};
use crate::course::{Course, Exercise};
use crate::grading::{self, Grader};
use crate::language::source::Source;
use crate::render::replay;
use crate::support::cache::Cache;
use crate::support::catalogue::Locale;
use crate::support::error::Result;

#[derive(Deserialize)]
pub struct Request {
    pub locale: Locale,
    #[serde(flatten)]
    command: Command,
}

#[derive(Deserialize)]
#[serde(tag = "command", rename_all = "kebab-case")]
enum Command {
    Outline,
    Prepare,
    /// The code in a file that a learner opens.
    Open {
        name: String,
    },
    Grade(Work),
    Run {
        input: String,
        #[serde(flatten)]
        work: Work,
    },
    Hint(Work),
    Replay(Work),
    ByHand {
        exercise: String,
    },
}

#[derive(Deserialize)]
struct Work {
    exercise: String,
    /// That of the file.
    name: String,
}

impl Request {
    pub fn answer(&self, course: &Course, code: &[u8]) -> Result<Value> {
        let (locale, executor, cache) = (self.locale, Box::new(Browser), Cache::of_user());
        let grader = Grader { course, executor, cache, locale, reuse: true, course_flag: None };
        let read = |work: &Work| -> Result<_> {
            Ok((course.exercise(&work.exercise)?, Source::from_bytes(&work.name, code)?))
        };
        match &self.command {
            Command::Outline => Ok(json!({ "outline": outline::of(course)? })),
            Command::Prepare => Browser::prepare().map(|_| json!({})),
            Command::Open { name } => Ok(json!({ "text": Source::from_bytes(name, code)?.text })),
            Command::Grade(work) => {
                let (exercise, source) = read(work)?;
                feedback::report(&grader.grade(exercise, &source)?, locale)
            }
            Command::Run { input, work } => {
                let (exercise, source) = read(work)?;
                match grader.try_out(exercise, &source, &exercise.custom_case(input)?)? {
                    Ok(run) => feedback::custom_run(&run, &source.name, locale),
                    Err(report) => feedback::report(&report, locale),
                }
            }
            Command::Hint(work) => {
                read(work).and_then(|(exercise, source)| hint(&grader, exercise, &source))
            }
            Command::Replay(work) => {
                let (exercise, source) = read(work)?;
                player(&grader, exercise, Some(&source))
            }
            Command::ByHand { exercise } => player(&grader, course.exercise(exercise)?, None),
        }
    }
}

fn hint(grader: &Grader, exercise: &Exercise, source: &Source) -> Result<Value> {
    let locale = grader.locale;
    match grader.hint(exercise, source, None, || {})? {
        (report, Some((level, hint))) => {
            feedback::hint(&hint, &report, [level, exercise.hint_levels()], locale)
        }
        (report, None) if report.passed() || report.is_untouched() => {
            let parts = grading::checklist::of(exercise, source, &report);
            feedback::no_hint(&report, parts.as_ref(), locale)
        }
        (report, None) => feedback::report(&report, locale),
    }
}

/// The replay page, fitted to a frame beside the editor. A file that does not run gets its feedback.
fn player(grader: &Grader, exercise: &Exercise, source: Option<&Source>) -> Result<Value> {
    const FITTING: &str = concat!(
        "<style>",
        include_str!("frame/frame.css"),
        "</style><script>",
        include_str!("frame/frame.js"),
        "</script></body>"
    );
    let locale = grader.locale;
    let page = match source {
        Some(source) => {
            let (report, stories) = grader.replay(exercise, source, None)?;
            if stories.is_empty() || report.is_untouched() {
                return feedback::report(&report, locale);
            }
            replay::render(exercise, stories, Some((source, &report)), None, locale)?
        }
        None => replay::render(exercise, grader.stories(exercise, None)?, None, None, locale)?,
    };
    Ok(json!({ "frame": page.replace("</body>", FITTING) }))
}
