//! The lesson's search with one fault. A changed file has a bug if it gives this search's answers.

use serde_json::{Value, json};

use super::super::grader::{Case, Ending};
use super::Bug;

/// A bug can multiply the work, so that a board of this size or more meets a limit.
const LARGE_BOARD: usize = 7;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fault {
    None,
    NoDifference,
    NoSum,
    NoDiagonals,
    NoColumn,
    NoCheck,
    SkipsFirst,
    SkipsLast,
    RowEarly,
    Breaks,
    /// `total = search(row + 1)`
    KeepsLastCount,
    /// `count = 1`
    CountsToOne,
}

/// Each fault, with the diagnosis that names it.
const FAULTS: [(Fault, &str); 11] = [
    (Fault::NoDifference, "one-diagonal"),
    (Fault::NoSum, "one-diagonal"),
    (Fault::NoDiagonals, "no-diagonal-check"),
    (Fault::NoColumn, "no-column-check"),
    (Fault::NoCheck, "no-check"),
    (Fault::SkipsFirst, "skips-a-column"),
    (Fault::SkipsLast, "skips-a-column"),
    (Fault::RowEarly, "stops-a-row-early"),
    (Fault::Breaks, "break-for-continue"),
    (Fault::KeepsLastCount, "overwritten-count"),
    (Fault::CountsToOne, "overwritten-count"),
];

/// The diagnoses that are true of a file with these cases, or `None` if it does not have the bug.
pub fn true_names(bug: Bug, exercise: &str, cases: &[Case]) -> Option<Vec<&'static str>> {
    if !cases.iter().any(|case| is_missed(exercise, case)) {
        return None;
    }
    // The answers of these two depend on the style, so only edits that are sure are proposed.
    if matches!(bug, Bug::MissingRemove | Bug::DoesNotStop) {
        return Some(vec![bug.id()]);
    }
    let explains = |fault| cases.iter().all(|case| agrees(fault, exercise, case));
    let (fault, _) = FAULTS.into_iter().find(|(fault, id)| *id == bug.id() && explains(*fault))?;
    let steps = |fault, case: &Case| Search::run(fault, exercise, case.size).placements;
    let is_twin = |other| cases.iter().all(|case| steps(other, case) == steps(fault, case));
    Some(FAULTS.into_iter().filter(|(other, _)| is_twin(*other)).map(|(_, id)| id).collect())
}

fn is_missed(exercise: &str, case: &Case) -> bool {
    case.ending != Ending::Skipped && !agrees(Fault::None, exercise, case)
}

fn agrees(fault: Fault, exercise: &str, case: &Case) -> bool {
    match case.ending {
        Ending::Answered => {}
        Ending::Crashed | Ending::NoAnswer => return false,
        Ending::Limited | Ending::Skipped => return case.size >= LARGE_BOARD,
    }
    let expected = Search::run(fault, exercise, case.size).answer(exercise);
    if fault == Fault::RowEarly && exercise == "ex2" {
        // A list of fixed length has something in the row that was never filled.
        let filled = |answer: &Value| {
            let columns = answer.as_array().into_iter().flatten();
            Vec::from_iter(columns.take(case.size - 1).cloned())
        };
        return filled(&case.answer) == filled(&expected);
    }
    case.answer == expected
}

struct Search {
    fault: Fault,
    size: usize,
    stops_at_first: bool,
    board: Vec<usize>,
    /// The row and the column of each.
    placements: Vec<(usize, usize)>,
    solutions: usize,
}

impl Search {
    fn run(fault: Fault, exercise: &str, size: usize) -> Self {
        let (board, placements, solutions) = Default::default();
        let stops_at_first = exercise != "ex1";
        let mut search = Self { fault, size, stops_at_first, board, placements, solutions };
        search.solutions = search.fill();
        search
    }

    fn answer(&self, exercise: &str) -> Value {
        let most = if self.fault == Fault::CountsToOne { 1 } else { usize::MAX };
        match exercise {
            "ex1" => json!(self.solutions.min(most)),
            "ex2" if self.solutions == 0 => Value::Null,
            "ex2" => json!(self.board),
            _ => json!(self.placements.len().min(most)),
        }
    }

    /// The number of solutions below the board as it stands.
    fn fill(&mut self) -> usize {
        let row = self.board.len();
        if row + usize::from(self.fault == Fault::RowEarly) == self.size {
            return 1;
        }
        let first = usize::from(self.fault == Fault::SkipsFirst);
        let end = self.size - usize::from(self.fault == Fault::SkipsLast);
        let mut total = 0;
        for col in first..end {
            if self.is_refused(row, col) {
                if self.fault == Fault::Breaks {
                    break;
                }
                continue;
            }
            self.board.push(col);
            self.placements.push((row, col));
            let below = self.fill();
            total = if self.fault == Fault::KeepsLastCount { below } else { total + below };
            if self.stops_at_first && total > 0 {
                break;
            }
            self.board.pop();
        }
        total
    }

    fn is_refused(&self, row: usize, col: usize) -> bool {
        self.board.iter().enumerate().any(|(other_row, &other_col)| {
            let column = col == other_col;
            let difference = row + other_col == other_row + col;
            let sum = row + col == other_row + other_col;
            match self.fault {
                Fault::NoDifference => column || sum,
                Fault::NoSum => column || difference,
                Fault::NoDiagonals => column,
                Fault::NoColumn => difference || sum,
                Fault::NoCheck => false,
                _ => column || difference || sum,
            }
        })
    }
}
