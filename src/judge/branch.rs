//! Where a legal search with a wrong answer turned away from a solution.
//!
//! A search may leave out many legal pieces, by its order or by pruning. One counts against it only
//! if it lies on the way to a recorded solution that the search never came to.

use std::collections::HashMap;

use super::search::{Placement, Search};
use super::walk::Walk;
use crate::course::spelling::Given;
use crate::course::{Case, Finds, StepMode};
use crate::model::steps::{Action, Square};
use crate::puzzle::Rules;

/// A piece that the rules allow, and that was never tried under these.
pub struct Branch {
    pub board: Vec<Square>,
    pub piece: Square,
}

/// The boards that a search came to.
struct Boards {
    /// For each board, the pieces that went down on it, with the boards that they made.
    children: Vec<Vec<(Square, usize)>>,
    /// For each depth, the first number of the first piece that went down there.
    usual_first: Vec<i32>,
}

/// `given` are the solutions that the wrong answer names.
pub fn never_tried(
    finds: Finds,
    case: &Case,
    given: &[Given],
    search: &Search,
    walk: &Walk,
    rules: &dyn Rules,
) -> Option<Branch> {
    let boards = Boards::of(search, walk);
    let height = boards.usual_first.len();
    let gives_one = given.iter().any(|solution| solution.pieces() > 1);
    let is_solved = gives_one || case.solution_length.is_some_and(|length| height >= length);
    if height == 0 || (finds == Finds::First && is_solved) {
        return None;
    }
    let any_order = has_free_order(case, rules);
    case.solutions.iter().find_map(|solution| {
        let (board, node) = boards.furthest_towards(solution, any_order);
        let mut missing =
            Vec::from_iter(solution.iter().copied().filter(|piece| !board.contains(piece)));
        if !any_order {
            missing = Vec::from_iter(solution.get(board.len()).copied());
        }
        // A count may put down no last piece at all.
        let is_left_unplaced =
            finds == Finds::All && board.len() == height && height + 1 == solution.len();
        let first = boards.first_number(node, board.len());
        let piece = *missing.iter().find(|piece| Some(piece.row) == first).or(missing.first())?;
        (!is_left_unplaced).then_some(Branch { board, piece })
    })
}

/// A piece that the recorded search takes, and that this one never tried on the same board though
/// it gave that board up. That is no fault by itself. It may account for a failure on another case.
pub fn left_out(case: &Case, search: &Search, walk: &Walk, rules: &dyn Rules) -> Option<Branch> {
    let boards = Boards::of(search, walk);
    let any_order = has_free_order(case, rules);
    let kept = search.board_after(usize::MAX);
    let (mut board, mut nodes) = (Vec::new(), vec![Some(0)]);
    for what in &case.moves {
        let (piece, here) = (what.square, nodes.last().copied().flatten());
        if what.action == Action::Remove {
            board.pop();
            nodes.pop();
            continue;
        }
        let child = here.and_then(|node| boards.child(node, piece));
        if let (Some(node), None) = (here, child) {
            let is_given_up = kept.is_empty() || !kept.starts_with(&board);
            // In a free order, the search may have gone on to another place than the solution did.
            let is_its_turn =
                !any_order || boards.first_number(node, board.len()) == Some(piece.row);
            if is_given_up && is_its_turn {
                return Some(Branch { board, piece });
            }
        }
        board.push(piece);
        nodes.push(child);
    }
    None
}

fn has_free_order(case: &Case, rules: &dyn Rules) -> bool {
    let (mut board, mut fullest) = (Vec::new(), Vec::new());
    for &what in &case.moves {
        StepMode::Legal.play(what, &mut board);
        if board.len() > fullest.len() {
            fullest.clone_from(&board);
        }
    }
    let longest = case.solutions.iter().max_by_key(|solution| solution.len());
    is_order_free(longest.unwrap_or(&fullest), rules)
}

/// Whether a solution's pieces may go down in other orders too, as those of a route may not.
fn is_order_free(solution: &[Square], rules: &dyn Rules) -> bool {
    let backwards = Vec::from_iter(solution.iter().rev().copied());
    let alternate = Vec::from_iter(
        solution.iter().step_by(2).chain(solution.iter().skip(1).step_by(2)).copied(),
    );
    let is_legal =
        |order: &Vec<Square>| (0..order.len()).all(|at| rules.allows(&order[..at], order[at]));
    [backwards, alternate].iter().all(is_legal)
}

impl Boards {
    fn of(search: &Search, walk: &Walk) -> Self {
        let placements = search.sound().iter().filter(|placed| !walk.is_try(placed.step));
        let mut boards = Self { children: vec![Vec::new()], usual_first: Vec::new() };
        let (mut path, mut known) = (vec![0], HashMap::new());
        for &Placement { square, depth, .. } in placements {
            path.truncate(depth as usize + 1);
            let (parent, new) = (path[path.len() - 1], boards.children.len());
            let node = *known.entry((parent, square)).or_insert(new);
            if node == new {
                boards.children[parent].push((square, node));
                boards.children.push(Vec::new());
            }
            if depth as usize == boards.usual_first.len() {
                boards.usual_first.push(square.row);
            }
            path.push(node);
        }
        boards
    }

    fn child(&self, node: usize, piece: Square) -> Option<usize> {
        self.children[node].iter().find(|(placed, _)| *placed == piece).map(|(_, child)| *child)
    }

    /// The first number of the pieces that go down on a board, or else on others of its depth.
    fn first_number(&self, node: usize, depth: usize) -> Option<i32> {
        let beside = self.children[node].first().map(|(piece, _)| piece.row);
        beside.or(self.usual_first.get(depth).copied())
    }

    /// The first of the fullest boards that hold only pieces of `solution`.
    fn furthest_towards(&self, solution: &[Square], any_order: bool) -> (Vec<Square>, usize) {
        let (mut furthest, mut pending) = ((Vec::new(), 0), vec![(Vec::new(), 0)]);
        while let Some((board, node)) = pending.pop() {
            for &(piece, child) in self.children[node].iter().rev() {
                let is_next = solution.get(board.len()) == Some(&piece);
                if is_next || (any_order && solution.contains(&piece) && !board.contains(&piece)) {
                    pending.push(([&board[..], &[piece]].concat(), child));
                }
            }
            if board.len() > furthest.0.len() {
                furthest = (board, node);
            }
        }
        furthest
    }
}
