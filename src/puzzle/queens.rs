//! The lines along which one piece attacks another.

use serde::{Deserialize, Serialize};

use crate::model::steps::Square;

/// A family of lines across the board. Squares with the same key lie on the same line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Line {
    Column,
    /// `row - col`
    Difference,
    /// `row + col`
    Sum,
    /// `|row - col|`, which runs two diagonals together. Only wrong searches use it.
    Distance,
}

impl Line {
    pub fn key(self, square: Square) -> i64 {
        let (row, col) = (i64::from(square.row), i64::from(square.col));
        match self {
            Self::Column => col,
            Self::Difference => row - col,
            Self::Sum => row + col,
            Self::Distance => (row - col).abs(),
        }
    }

    pub fn joins(self, a: Square, b: Square) -> bool {
        self.key(a) == self.key(b)
    }

    /// The key as a learner writes it.
    pub fn formula(self) -> &'static str {
        match self {
            Self::Column => "col",
            Self::Difference => "row - col",
            Self::Sum => "row + col",
            Self::Distance => "|row - col|",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    pub by: Square,
    pub line: Line,
}

/// The newest of `pieces` that attacks `square` along one of `lines`.
pub fn attack(pieces: &[Square], square: Square, lines: &[Line]) -> Option<Attack> {
    pieces.iter().rev().find_map(|&by| {
        lines.iter().find(|line| line.joins(by, square)).map(|&line| Attack { by, line })
    })
}

/// Every choice among `lines`, from all of them down to none.
pub fn subsets(lines: &[Line]) -> Vec<Vec<Line>> {
    let mut subsets = vec![Vec::new()];
    for line in lines {
        if subsets.iter().any(|subset| subset.contains(line)) {
            continue;
        }
        let with_it: Vec<_> =
            subsets.iter().map(|subset| [subset, &[*line][..]].concat()).collect();
        subsets.extend(with_it);
    }
    subsets.sort_by_key(|subset| std::cmp::Reverse(subset.len()));
    subsets
}
