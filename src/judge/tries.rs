//! Tells a solver that places first and checks afterwards from one whose check is wrong.

use std::collections::BTreeSet;

use super::search::{Placement, Search};
use crate::model::steps::Square;
use crate::puzzle::{Rule, Rules};

/// A search, and the rules on its case.
pub type Ruled<'a> = (&'a Search<'a>, &'a dyn Rules);

/// A solver with a check missing also leaves attacked squares, when they are dead ends. Only
/// one that checks after placing leaves an attacked square that has a free square below it.
pub fn are_made(searches: &[Ruled], answers_right: bool) -> bool {
    let mut went_on = false;
    for (search, rules) in searches {
        search.each_attacked(*rules, |index, _| went_on |= search.is_leaf(index) == Some(false));
    }
    if (answers_right && !went_on) || searches.iter().all(|(_, rules)| !rules.can_refuse()) {
        return true;
    }
    let turned_back = BTreeSet::from_iter(searches.iter().flat_map(turned_back));
    if !went_on || turned_back.is_empty() {
        return !turned_back.is_empty();
    }
    // What is left to a later check is placed on every time. A solver that refuses such a square
    // beforehand in one place, and not in another, has a wrong check, and dead ends of its own.
    let refused = BTreeSet::from_iter(searches.iter().flat_map(passed_over));
    turned_back.iter().any(|tried| !refused.iter().any(|broken| broken.is_subset(tried)))
}

fn broken(rules: &dyn Rules, board: &[Square], square: Square) -> BTreeSet<Rule> {
    rules.clashes(board, square).iter().map(|clash| clash.rule).collect()
}

/// The rules broken by each attacked square that was left, though it has a free square below it.
fn turned_back(&(search, rules): &Ruled) -> BTreeSet<BTreeSet<Rule>> {
    let mut found = BTreeSet::new();
    search.each_attacked(rules, |index, board| {
        let is_free = |col| rules.allows(board, Square::after(board, col));
        if let (Some(true), Some((square, above))) = (search.is_leaf(index), board.split_last())
            && (board.len() as i32) < search.size
            && (0..search.size).any(is_free)
        {
            found.insert(broken(rules, above, *square));
        }
    });
    found
}

/// The rules broken by each square that a search left out between two that it placed on, or before
/// the first. A search that does not go from the left has none.
fn passed_over(&(search, rules): &Ruled) -> BTreeSet<BTreeSet<Rule>> {
    let (mut board, mut found) = (Vec::<Square>::new(), BTreeSet::new());
    for &Placement { square, .. } in search.sound() {
        let from = board.get(square.row as usize).map_or(0, |left| left.col + 1);
        if square.col < from {
            return BTreeSet::new();
        }
        board.truncate(square.row as usize);
        let between = (from..square.col).map(|col| Square { col, ..square });
        found.extend(between.map(|left_out| broken(rules, &board, left_out)));
        board.push(square);
    }
    found
}
