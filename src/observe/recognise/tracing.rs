//! The ways in which two points of a program can trace a tree.

use std::collections::HashMap;

use super::shape::Shape;
use crate::model::coverage::{Coverage, CoveragePoint};

/// For each point, the thread and the moment of each of its passages, in that order.
pub struct Passed(HashMap<CoveragePoint, Vec<(u32, usize)>>);

impl Passed {
    pub fn of(coverage: &Coverage) -> Self {
        let mut passed: HashMap<CoveragePoint, Vec<(u32, usize)>> = HashMap::new();
        for (moment, passage) in coverage.hits.iter().enumerate() {
            passed.entry(passage.point).or_default().push((passage.thread, moment));
        }
        passed.values_mut().for_each(|passages| passages.sort_unstable());
        Self(passed)
    }

    fn at(&self, point: CoveragePoint) -> &[(u32, usize)] {
        self.0.get(&point).map_or(&[], Vec::as_slice)
    }
}

/// One point is passed for each piece. This says what the other is passed for.
#[derive(Clone, Copy)]
pub enum Tracing {
    /// The search leaves a piece: a call returns, or a row counter goes down.
    Leaves,
    /// The same, but a full board is left by another way.
    LeavesUnlessFull,
    /// A board goes on a stack, from which the first point takes it.
    Pushes,
    /// A square is tried. Every row that is left has had all its squares tried.
    Tries,
    /// A loop over a row's squares is tested, which is once more than it has squares.
    Tests,
}

/// Which of the two points was passed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Which {
    Piece,
    Other,
}

impl Tracing {
    pub const ALL: [Self; 5] =
        [Self::Leaves, Self::LeavesUnlessFull, Self::Pushes, Self::Tries, Self::Tests];

    /// Each thread makes trees of its own, and they are set side by side.
    pub fn trace(self, passed: &Passed, [piece, other]: [CoveragePoint; 2], size: usize) -> Shape {
        let passings = |point, which| passed.at(point).iter().map(move |when| (*when, which));
        let mut all: Vec<_> =
            passings(piece, Which::Piece).chain(passings(other, Which::Other)).collect();
        all.sort_by_key(|(when, _)| *when);
        let of_thread = |passings: &[((u32, usize), Which)]| {
            let passings = passings.iter().map(|(_, which)| *which);
            match self {
                Self::Leaves => nested(passings, usize::MAX),
                Self::LeavesUnlessFull => nested(passings, size),
                Self::Pushes => stacked(passings),
                Self::Tries => tried(passings, size, size),
                Self::Tests => tried(passings, size, size + 1),
            }
        };
        all.chunk_by(|a, b| a.0.0 == b.0.0).flat_map(of_thread).collect()
    }
}

/// A piece that makes `full` of them is left at once.
fn nested(passings: impl Iterator<Item = Which>, full: usize) -> Vec<usize> {
    let (mut depths, mut standing) = (Vec::new(), 0);
    for which in passings {
        match which {
            Which::Piece => {
                depths.push(standing);
                standing += usize::from(standing + 1 < full);
            }
            Which::Other => standing = standing.saturating_sub(1),
        }
    }
    depths
}

/// A board that is taken without having been seen to go in was there from the start.
fn stacked(passings: impl Iterator<Item = Which>) -> Vec<usize> {
    let (mut depths, mut waiting) = (Vec::new(), Vec::new());
    for which in passings {
        match which {
            Which::Piece => depths.push(waiting.pop().unwrap_or(0)),
            Which::Other => waiting.push(depths.last().map_or(0, |parent| parent + 1)),
        }
    }
    depths
}

/// Each row below the first has `turns`, and a piece lies in the row whose turn came last.
fn tried(passings: impl Iterator<Item = Which>, size: usize, turns: usize) -> Vec<usize> {
    let (mut depths, mut turns_left) = (Vec::new(), Vec::new());
    for which in passings {
        match which {
            Which::Piece => {
                depths.push(turns_left.len());
                if turns_left.len() + 1 < size {
                    turns_left.push(turns);
                }
            }
            Which::Other => {
                while turns_left.pop_if(|left| *left == 0).is_some() {}
                if let Some(left) = turns_left.last_mut() {
                    *left -= 1;
                }
            }
        }
    }
    depths
}
