//! A wrong step, as the author's rules draw it.

use crate::judge::{Deviation, JudgedCase, Reason};
use crate::model::rules_cache::{RulesCache, Topic};
use crate::model::ruling::{Drawing, Grid, Said, Trouble};
use crate::model::steps::Square;
use crate::support::text;

/// `None` if the rules do not draw.
pub fn picture(rules_cache: &RulesCache, board: &[Square]) -> Result<Option<Grid>, Trouble> {
    match rules_cache.reply(Topic::Picture, board, None) {
        Some(Said::Picture(grid)) => Ok(Some(grid)),
        Some(Said::Failed(trouble)) => Err(trouble),
        _ => Ok(None),
    }
}

/// `culprit` is the piece that forbids the step, if one does.
pub fn of_step(judged: &JudgedCase, wrong: &Deviation, culprit: Option<Square>) -> Option<Drawing> {
    let (board, square) = (&wrong.board, wrong.square);
    let drawn = |pieces: &[Square]| picture(&judged.seen.rules_cache, pieces).ok().flatten();
    // Rules that index a grid would draw a piece from outside it on some cell within.
    let is_drawn = match wrong.reason {
        Reason::Missed | Reason::TooMany => true,
        Reason::Attacked | Reason::Unexpected => culprit.is_some() || judged.case.spans(square),
        _ => false,
    };
    let after = if is_drawn { drawn(&[board, &[square][..]].concat()) } else { None };
    let clashing = board.iter().position(|piece| Some(*piece) == culprit).map(|at| {
        drawn(&board[..at])
            .zip(drawn(&board[..=at]))
            .map(|(before, after)| changed(&before, &after))
    });
    let before = drawn(board)?;
    let after = after.unwrap_or_else(|| before.clone());
    let marked = changed(&before, &after);
    let mut clashing = clashing.flatten().unwrap_or_default();
    clashing.retain(|cell| !marked.contains(cell));
    let rows = after.iter().map(|row| row.iter().map(|cell| text::one_line(cell)).collect());
    Some(Drawing { rows: rows.collect(), marked, clashing })
}

fn changed(before: &Grid, after: &Grid) -> Vec<(usize, usize)> {
    let cells = after
        .iter()
        .enumerate()
        .flat_map(|(row, cells)| (0..cells.len()).map(move |col| (row, col)));
    let was = |row: usize, col: usize| before.get(row)?.get(col);
    cells.filter(|&(row, col)| was(row, col) != Some(&after[row][col])).collect()
}
