//! Recognises a search that builds each row's boards as a new list, from the row before.

use crate::course::{Case, Exercise};
use crate::model::observation::Recording;
use crate::model::probe::{CANDIDATES, Site, SiteKind};
use crate::model::steps::{Move, Square, Step};

/// Each case's steps, if one site pushes exactly the expected boards, a whole row at a time.
pub fn read(
    exercise: &Exercise,
    recordings: &[Recording],
    sites: &[Site],
) -> Option<Vec<Vec<Step>>> {
    // A list that is also popped is a stack or a queue, which `visits` follows.
    let is_popped =
        |group| sites.iter().any(|site| site.group == group && site.kind != SiteKind::Push);
    let mut pushes =
        sites.iter().zip(0_u16..).filter(|(site, _)| !is_popped(site.group)).peekable();
    pushes.peek()?;
    let expected = Vec::from_iter(exercise.cases.iter().map(row_by_row));

    let (site, _) = pushes.find(|(_, number)| {
        (0..CANDIDATES).any(|slot| {
            recordings.iter().zip(&expected).all(|(run, squares)| {
                let pushes = run.probes.iter().filter(|probe| probe.site == *number);
                pushes.map(|probe| probe.values[slot]).eq(squares.iter().map(|square| square.col))
            })
        })
    })?;
    let step = |square: Square| Step::implied(Move::place(square), site.line);
    Some(expected.into_iter().map(|squares| squares.into_iter().map(step).collect()).collect())
}

fn row_by_row(case: &Case) -> Vec<Square> {
    let placed = case.moves.iter().filter(|what| what.is_placement());
    let mut squares = Vec::from_iter(placed.map(|what| what.square));
    squares.sort_by_key(|square| square.row);
    squares
}
