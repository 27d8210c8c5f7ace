//! Tells a solver that places first and checks afterwards from one whose check is wrong.

use std::collections::BTreeSet;

use super::search::{Placement, Search};
use crate::model::trace::Square;
use crate::puzzle::queens::{self, Line};

/// The lines along which a square is attacked, by their places among the puzzle's.
type Attacks = BTreeSet<usize>;

/// A solver with a check missing also leaves attacked squares, when they are dead ends. Only
/// one that checks after placing leaves an attacked square that has a free square below it.
pub fn are_made(lines: &[Line], searches: &[Search], answers_right: bool) -> bool {
    if lines.is_empty() {
        return true;
    }
    let (mut turned_back, mut went_on) = (BTreeSet::new(), false);
    for search in searches {
        search.each_attacked(lines, |index, board| {
            let is_free = |col| queens::attack(board, Square::after(board, col), lines).is_none();
            let has_free_below =
                || (board.len() as i32) < search.size && (0..search.size).any(is_free);
            match (search.is_leaf(index), board.split_last()) {
                (Some(true), Some((square, above))) if has_free_below() => {
                    turned_back.insert(attacks(above, *square, lines));
                }
                (Some(false), _) => went_on = true,
                _ => {}
            }
        });
    }
    if !went_on {
        return answers_right || !turned_back.is_empty();
    }
    // What is left to a later check is placed on every time. A solver that refuses such a square
    // beforehand in one place, and not in another, has a wrong check, and dead ends of its own.
    let refused = BTreeSet::from_iter(searches.iter().flat_map(|own| passed_over(own, lines)));
    turned_back.iter().any(|tried| !refused.iter().any(|attacks| attacks.is_subset(tried)))
}

fn attacks(board: &[Square], square: Square, lines: &[Line]) -> Attacks {
    let is_held = |at: &usize| board.iter().any(|piece| lines[*at].joins(*piece, square));
    (0..lines.len()).filter(is_held).collect()
}

/// The attacks on each square that a search left out between two that it placed on, or before the first.
/// A search that does not go from the left has none.
fn passed_over(search: &Search, lines: &[Line]) -> BTreeSet<Attacks> {
    let (mut board, mut found) = (Vec::<Square>::new(), BTreeSet::new());
    for &Placement { square, .. } in search.sound() {
        let from = board.get(square.row as usize).map_or(0, |left| left.col + 1);
        if square.col < from {
            return BTreeSet::new();
        }
        board.truncate(square.row as usize);
        let between = (from..square.col).map(|col| Square { col, ..square });
        found.extend(between.map(|left_out| attacks(&board, left_out, lines)));
        board.push(square);
    }
    found
}
