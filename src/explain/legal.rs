//! Explains a step that the rules do not allow.

use crate::course::Exercise;
use crate::judge::{Deviation, JudgedCase, Reason};
use crate::model::report::{DiffLine, Side};
use crate::model::ruling::{Drawing, Grid};
use crate::support::catalogue::{Locale, Msg, msg};
use crate::support::text;

/// How many of the steps before the wrong one are shown.
const CONTEXT: usize = 3;

/// The kind of fault and its message, where they do not speak of depths and choices.
pub fn reason(
    judged: &JudgedCase,
    wrong: &Deviation,
    is_legal: bool,
    locale: Locale,
) -> Option<(&'static str, Msg)> {
    if let Some(why) = judged.conflict() {
        return Some(("illegal", msg!("step.illegal", why = text::one_line(why.get(locale)))));
    }
    Some(match Some(wrong.reason).filter(|_| is_legal)? {
        Reason::TooMany => ("too-many", msg!("step.too-many", most = judged.case.most_placements)),
        Reason::OffBoard => ("off-board", msg!("step.out-of-range")),
        Reason::NotNewest(Some(_)) => ("not-newest", msg!("step.other-piece")),
        Reason::NotNewest(None) => ("not-newest", msg!("step.no-piece")),
        _ => return None,
    })
}

/// The steps that lead up to the wrong one. No other is expected in its place.
pub fn steps(judged: &JudgedCase, wrong: &Deviation) -> Vec<DiffLine> {
    let shown = judged
        .seen
        .moves()
        .enumerate()
        .take(wrong.step + 1)
        .skip(wrong.step.saturating_sub(CONTEXT));
    let side = |at| if at == wrong.step { Side::Actual } else { Side::Both };
    shown.map(|(at, what)| DiffLine { side: side(at), text: what.to_string() }).collect()
}

pub fn drawing(exercise: &Exercise, judged: &JudgedCase, wrong: &Deviation) -> Option<Drawing> {
    // The rules draw the last step that they were asked about, which is this one unless they had
    // no part in refusing it.
    let is_drawn = wrong.reason != Reason::TooMany
        && exercise.puzzle.conflict(&wrong.board, wrong.square).is_none();
    let drawing = judged.seen.ruling.drawing.as_ref().filter(|_| is_drawn)?;
    Some(Drawing { rows: shown(&drawing.rows), marked: drawing.marked.clone() })
}

/// A grid whose cells are safe for a terminal.
fn shown(grid: &Grid) -> Grid {
    grid.iter().map(|row| row.iter().map(|cell| text::one_line(cell)).collect()).collect()
}
