//! Runs the faulty searches that signatures describe.

use crate::course::signature::{Edge, Model, Scanned, Unpopped};
use crate::course::{Exercise, Finds};
use crate::judge::walk::{Guide, walk};
use crate::judge::{Search, Style};
use crate::model::answer::{Answer, Returns};
use crate::model::steps::Square;
use crate::puzzle::queens::{self, Line};

/// A model that is run on its own gives up after this many placements.
const MOST_PLACEMENTS: usize = 500_000;
/// A model that never pops may miss its base case. It is stopped at this many pieces for each row.
const RUNAWAY: i32 = 4;

/// The index of the first placement at which `search` is not the model's. `None` if it never is.
pub fn parts_from(
    model: &Model,
    exercise: &Exercise,
    search: &Search,
    style: Style,
) -> Option<usize> {
    if model.never_pops.is_none() {
        let guide = Marks::new(model, exercise, search.size);
        let deviation = walk(search, guide, style, &exercise.puzzle).deviation?;
        return Some(search.placements_before(deviation.step));
    }
    // Such a solver loses track of its rows, so there is no tree to walk.
    let modelled =
        Rehearsal::new(model, exercise, search.size, search.placements.len() + 1).placements;
    let same = modelled.iter().zip(&search.placements).take_while(|(a, b)| **a == b.square).count();
    let whole = same == search.placements.len() && (same == modelled.len() || !search.finished);
    (!whole).then_some(same)
}

/// Whether `given` is what the model answers.
pub fn answers(model: &Model, exercise: &Exercise, size: i32, given: &Answer) -> bool {
    let run = Rehearsal::new(model, exercise, size, MOST_PLACEMENTS);
    let number = |count: usize| *given == Answer::Number(count as i64);
    match (exercise.returns, exercise.finds, &run.first, given) {
        _ if run.placements.len() >= MOST_PLACEMENTS => false,
        (Returns::Number, Finds::All, ..) => number(run.solutions),
        (Returns::Number, Finds::First, ..) => number(run.placements.len()),
        // A row that the model never fills can hold anything.
        (Returns::List, _, Some(first), Answer::List(items)) => items.starts_with(first),
        (Returns::List, _, first, Answer::None) => first.as_ref().is_none_or(Vec::is_empty),
        _ => false,
    }
}

/// What a model remembers as it searches.
struct Marks<'a> {
    model: &'a Model,
    checks: &'a [Line],
    size: i32,
    finds: Finds,
    live: Vec<(Line, i64)>,
    departed: Vec<Square>,
    /// The departed pieces whose parent still stands.
    departed_in_branch: Vec<Square>,
    /// The row that a piece has just left.
    just_left: Option<i32>,
    /// The columns of every placement so far, for models that never pop.
    pushed: Vec<i32>,
}

impl<'a> Marks<'a> {
    fn new(model: &'a Model, exercise: &'a Exercise, size: i32) -> Self {
        Self {
            model,
            checks: model.checks.as_ref().unwrap_or(&exercise.puzzle.lines),
            size,
            finds: exercise.finds,
            live: Vec::new(),
            departed: Vec::new(),
            departed_in_branch: Vec::new(),
            just_left: None,
            pushed: Vec::new(),
        }
    }

    fn depth(&self) -> i32 {
        self.size - i32::from(self.model.rows_short)
    }

    fn is_marked(&self, board: &[Square], square: Square) -> bool {
        let model = self.model;
        let hits =
            |pieces: &[Square], lines: &[Line]| queens::attack(pieces, square, lines).is_some();
        if let Some(reading) = model.never_pops {
            let rows = if reading == Unpopped::Prefix { 0..square.row } else { 0..i32::MAX };
            return rows
                .zip(&self.pushed)
                .any(|(row, &col)| hits(&[Square { row, col }], self.checks));
        }
        if let Some(scanned) = model.scans {
            let (first, last) = (board.len().min(1), board.len().saturating_sub(1));
            let seen = match scanned {
                Scanned::NotFirst => &board[first..],
                Scanned::NotPrevious => &board[..last],
                Scanned::OnlyFirst => &board[..first],
                Scanned::OnlyPrevious => &board[last..],
            };
            return hits(seen, self.checks);
        }
        let from_above =
            |piece: &Square| piece.row < square.row && hits(&[*piece], &model.leaves_below);
        self.live.iter().any(|(line, key)| line.key(square) == *key)
            || hits(&self.departed, &model.leaves)
            || hits(&self.departed_in_branch, &model.leaves_in_branch)
            || self.departed.iter().any(from_above)
            || (model.leaves_square && self.departed.contains(&square))
    }

    fn unmark(&mut self, square: Square) {
        self.live.retain(|(line, key)| line.key(square) != *key);
        self.departed_in_branch.retain(|piece| piece.row <= square.row);
        for pieces in [&mut self.departed, &mut self.departed_in_branch] {
            if !pieces.contains(&square) {
                pieces.push(square);
            }
        }
    }
}

impl Guide for Marks<'_> {
    fn due(&self, board: &[Square]) -> Vec<Square> {
        (0..self.size).map(|col| Square::after(board, col)).collect()
    }

    fn allows(&self, board: &[Square], square: Square) -> bool {
        let model = self.model;
        let skipped = match model.skips {
            Some(Edge::FirstColumn) => square.col == 0,
            Some(Edge::LastColumn) => square.col == self.size - 1,
            None => false,
        };
        let gave_up = self.just_left == Some(square.row)
            && model.gives_up_from.is_some_and(|row| square.row >= row.into());
        let too_deep = model.deepest_row.is_some_and(|row| square.row > row.into())
            || (square.row >= self.depth() && model.never_pops.is_none());
        let refuses = |col| self.is_marked(board, Square { col, ..square });
        let first = i32::from(model.skips == Some(Edge::FirstColumn));
        let broke_off = model.breaks && (first..square.col).any(refuses);
        !(skipped || gave_up || too_deep || broke_off || refuses(square.col))
    }

    fn stops_at(&self, board: &[Square]) -> bool {
        self.finds == Finds::First && board.len() as i32 == self.depth()
    }

    fn enter(&mut self, square: Square) {
        self.just_left = None;
        if self.model.never_pops.is_some() {
            self.pushed.push(square.col);
        } else {
            self.live.extend(self.checks.iter().map(|line| (*line, line.key(square))));
        }
    }

    fn leave(&mut self, square: Square) {
        self.just_left = Some(square.row);
        self.unmark(square);
    }

    fn tried(&mut self, square: Square) {
        if self.model.tries_mark {
            self.unmark(square);
        }
    }
}

/// A model's whole search.
struct Rehearsal<'a> {
    marks: Marks<'a>,
    most: usize,
    board: Vec<Square>,
    placements: Vec<Square>,
    solutions: usize,
    first: Option<Vec<i64>>,
}

impl<'a> Rehearsal<'a> {
    fn new(model: &'a Model, exercise: &'a Exercise, size: i32, most: usize) -> Self {
        let marks = Marks::new(model, exercise, size);
        let (board, placements) = (Vec::new(), Vec::new());
        let mut run = Self { marks, most, board, placements, solutions: 0, first: None };
        run.descend();
        run
    }

    /// Returns whether the search is over.
    fn descend(&mut self) -> bool {
        let reading = self.marks.model.never_pops;
        let row_on_entry = match reading {
            Some(Unpopped::Length | Unpopped::LengthOnEntry) => self.marks.pushed.len(),
            _ => self.board.len(),
        };
        if row_on_entry as i32 == self.marks.depth() {
            self.solutions += 1;
            self.first.get_or_insert_with(|| self.board.iter().map(|p| p.col.into()).collect());
            return self.marks.finds == Finds::First;
        }
        for col in 0..self.marks.size {
            let by_length = reading == Some(Unpopped::Length);
            let row = if by_length { self.marks.pushed.len() } else { row_on_entry };
            let square = Square { row: row as i32, col };
            if !self.marks.allows(&self.board, square) {
                continue;
            }
            self.placements.push(square);
            self.board.push(square);
            self.marks.enter(square);
            let runaway = self.board.len() as i32 > self.marks.size * RUNAWAY;
            if self.placements.len() >= self.most || runaway || self.descend() {
                return true;
            }
            self.marks.leave(square);
            self.board.pop();
        }
        false
    }
}
