//! The step player: one offline page with a search to play and a board to try by hand.

use serde_json::{Value, json};

use super::{feedback, page, table};
use crate::course::{Exercise, StepMode};
use crate::language::source::Source;
use crate::model::part::Part;
use crate::model::report::Report;
use crate::model::steps::Square;
use crate::model::story::Story;
use crate::puzzle::queens::Line;
use crate::support::catalogue::Locale;
use crate::support::error::Result;
use crate::support::text;

/// The page draws a square for every row and column.
const LARGEST: i32 = 20;
/// Each has its own `Board`, on which the one player draws.
const QUEENS_SCRIPT: &str = concat!(
    include_str!("pages/page.js"),
    include_str!("pages/board.js"),
    include_str!("pages/player.js"),
    include_str!("pages/hand.js")
);
const PIECES_SCRIPT: &str = concat!(
    include_str!("pages/page.js"),
    include_str!("pages/pieces.js"),
    include_str!("pages/player.js")
);

/// The page for a submission, or with none, for the expected search. It opens on the input `first`,
/// or else where the fault is shown.
pub fn render(
    exercise: &Exercise,
    mut stories: Vec<Story>,
    submission: Option<(&Source, &Report)>,
    first: Option<&str>,
    locale: Locale,
) -> Result<String> {
    let (source, report) = submission.unzip();
    let headline = stories.first().map(|story| story.input.clone());
    let featured = report.and_then(|report| Some(report.evidence.as_ref()?.input.clone()));
    stories.sort_by_key(|story| (story.size, story.input.len()));

    let side = stories.iter().map(|story| story.size).max().unwrap_or(0).min(LARGEST);
    let keys = |line: &Line| {
        let row = |row| (0..side).map(|col| line.key(Square { row, col })).collect::<Vec<_>>();
        json!({ "column": *line == Line::Column, "keys": (0..side).map(row).collect::<Vec<_>>() })
    };
    let result = |story: &Story| story.row.as_ref().map(|row| table::outcome(row, locale));
    let mut labels = locale.section("replay");
    if exercise.puzzle.board {
        labels.extend(locale.section("queens"));
    }
    let mut causes = Vec::new();
    if let Some((source, report)) = submission {
        for cause in &report.causes {
            let line = source.line_at(cause.file.as_deref(), cause.line);
            causes.push(json!({ "line": line, "place": source.cite(line, locale), "message": cause.message }));
        }
    }
    let data = json!({
        "labels": labels,
        "traces": stories,
        "results": stories.iter().map(result).collect::<Vec<_>>(),
        "first": first.or(featured.as_deref()).or(headline.as_deref()),
        "headline": headline,
        "largest": LARGEST,
        "lines": exercise.puzzle.lines.iter().map(keys).collect::<Vec<_>>(),
        "piece": exercise.puzzle.board.then_some("♛"),
        "words": exercise.piece_words(locale),
        "letters": exercise.letters,
        "hasExpected": exercise.mode != StepMode::Legal,
    });
    let (script, style) = if exercise.puzzle.board {
        (QUEENS_SCRIPT, include_str!("pages/board.css"))
    } else {
        (PIECES_SCRIPT, include_str!("pages/pieces.css"))
    };
    let context = json!({
        "lang": locale,
        "t": labels,
        "id": exercise.id,
        "title": exercise.title.get(locale),
        "by_hand": exercise.puzzle.board && stories.iter().any(|story| story.size <= LARGEST && story.corner.is_some()),
        "piece": data["piece"],
        "report": report,
        "status": report.map(|report| feedback::status(report, locale)),
        "file": source.map(|source| text::one_line(&source.name)),
        "causes": causes,
        "source": source.map(|source| listing(source, locale)),
        "style": format!("{}{}{style}", page::BASE_STYLE, include_str!("pages/replay.css")),
        "script": script,
        "has_variables": stories.iter().flat_map(|story| &story.variables).any(|values| !values.is_empty()),
        "is_board": exercise.puzzle.board,
        "data": page::script_data(&data)?,
    });
    page::fill("replay.html", include_str!("pages/replay.html"), &context)
}

/// Each line with its number in its part, and with that part if there are several. A part's heading
/// has no number.
fn listing(source: &Source, locale: Locale) -> Vec<Value> {
    let listed = |(text, line): (&str, u32)| {
        let (number, place) = match Part::of(&source.parts, line) {
            None => (Some(line), line.to_string()),
            Some((part, _)) if part.heading == line => (None, source.cite(line, locale)),
            Some((_, number)) => (Some(number), source.cite(line, locale)),
        };
        json!({ "text": text::visible(text), "number": number, "place": place })
    };
    source.text.lines().zip(1..).map(listed).collect()
}
