//! The step player: one offline page with a search to play and a board to try by hand.

use serde::Serialize;
use serde_json::json;

use super::page;
use crate::course::{Case, Exercise};
use crate::language::source::Source;
use crate::model::report::{Evidence, Report};
use crate::model::trace::{Action, Move, Square, Step};
use crate::puzzle::queens::Line;
use crate::support::catalogue::Locale;
use crate::support::error::Result;
use crate::support::text;

/// A trace is cut here, or a little after its first wrong step if that comes later.
const MOST_STEPS: usize = 5000;
const STEPS_AFTER_WRONG: usize = 50;
/// The page draws a square for every row and column.
const LARGEST: i32 = 20;

/// A learner's run on one case.
pub struct Played<'a> {
    pub case: &'a Case,
    pub steps: &'a [Step],
    pub wrong: Option<Evidence>,
}

pub struct Submission<'a> {
    pub source: &'a Source,
    pub report: &'a Report,
    pub runs: Vec<Played<'a>>,
}

#[derive(Serialize)]
struct Trace<'a> {
    input: &'a str,
    label: String,
    size: i32,
    /// Each is `[1 to place or 0 to remove, row, column, source line]`.
    steps: Vec<[i64; 4]>,
    total: usize,
    wrong: Option<&'a Evidence>,
    /// Whether a first piece in the corner leads to a solution.
    corner: bool,
}

/// The page for a submission, or with none, for the expected search.
pub fn render(
    exercise: &Exercise,
    submission: Option<&Submission>,
    locale: Locale,
) -> Result<String> {
    let trace = |case, steps: Vec<Step>, wrong| trace(exercise, case, &steps, wrong);
    let mut traces: Vec<Trace> = match submission {
        Some(submission) => {
            let runs = submission.runs.iter().filter(|run| !run.case.hidden);
            runs.map(|run| trace(run.case, run.steps.to_vec(), run.wrong.as_ref())).collect()
        }
        None => {
            let expected =
                |case: &Case| case.moves.iter().map(|&what| Step { what, line: 0 }).collect();
            let cases = exercise.cases.iter().filter(|case| !case.hidden);
            cases.map(|case| trace(case, expected(case), None)).collect()
        }
    };
    traces.retain(|trace| trace.size <= LARGEST);
    let report = submission.map(|submission| submission.report);
    let featured =
        report.and_then(|report| report.evidence.as_ref()).map(|evidence| evidence.input.as_str());
    let first = featured.or(traces.first().map(|trace| trace.input));
    traces.sort_by_key(|trace| trace.size);

    let side = traces.iter().map(|trace| trace.size).max().unwrap_or(0);
    let keys = |line: &Line| {
        let row = |row| (0..side).map(|col| line.key(Square { row, col })).collect::<Vec<_>>();
        json!({ "column": *line == Line::Column, "keys": (0..side).map(row).collect::<Vec<_>>() })
    };
    let labels = locale.section("replay");
    let data = json!({
        "labels": labels,
        "traces": traces,
        "first": first,
        "lines": exercise.puzzle.lines.iter().map(keys).collect::<Vec<_>>(),
        "piece": if exercise.puzzle.board { "♛" } else { "●" },
    });
    let context = json!({
        "lang": locale,
        "t": labels,
        "id": exercise.id,
        "title": exercise.title.get(locale),
        "by_hand": exercise.puzzle.board,
        "report": report,
        "status": report.map(|report| super::feedback::status(report, locale)),
        "file": submission.map(|submission| text::one_line(&submission.source.name)),
        "source": submission.map(|s| s.source.text.lines().map(text::visible).collect::<Vec<_>>()),
        "style": format!("{}{}", page::BASE_STYLE, include_str!("pages/replay.css")),
        "script": concat!(include_str!("pages/board.js"), include_str!("pages/player.js"), include_str!("pages/hand.js")),
        "data": page::script_data(&data)?,
    });
    page::fill("replay.html", include_str!("pages/replay.html"), &context)
}

fn trace<'a>(
    exercise: &Exercise,
    case: &'a Case,
    steps: &[Step],
    wrong: Option<&'a Evidence>,
) -> Trace<'a> {
    let wrong_at = wrong.and_then(|wrong| wrong.step.as_ref()).map_or(0, |step| step.number);
    let compact = |&Step { what, line }: &Step| {
        [
            i64::from(what.action == Action::Place),
            what.square.row.into(),
            what.square.col.into(),
            line.into(),
        ]
    };
    let mut board = Vec::new();
    let solves_from_corner = |what: &Move| {
        what.apply(&mut board);
        board.len() as i32 == case.size && board.first().is_some_and(|piece| piece.col == 0)
    };
    Trace {
        input: &case.input,
        label: exercise.label(case),
        size: case.size,
        steps: steps
            .iter()
            .take(MOST_STEPS.max(wrong_at + STEPS_AFTER_WRONG))
            .map(compact)
            .collect(),
        total: steps.len(),
        wrong,
        corner: case.moves.iter().any(solves_from_corner),
    }
}
