//! Trees with no labels, and those that a right search may have.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::course::{Case, Exercise, Finds};
use crate::model::steps::{Move, Square, Step};

/// The depth of each node, in the order in which a depth-first search comes to them.
#[derive(Clone, PartialEq, Eq)]
pub struct Shape(pub Vec<usize>);

impl Shape {
    /// A search that checks after placing has a leaf for each square that it refuses.
    fn without_leaves(&self) -> Self {
        let inner = self.0.windows(2).filter(|pair| pair[1] > pair[0]);
        Self(inner.map(|pair| pair[0]).collect())
    }

    fn roots(&self) -> usize {
        self.0.iter().filter(|depth| **depth == 0).count()
    }

    /// With the children of some of its roots in their place. These are told by their numbers.
    fn without_roots(&self, is_dropped: impl Fn(usize) -> bool) -> Self {
        let trees = self.0.chunk_by(|_, next| *next > 0).enumerate();
        let kept = trees.flat_map(|(number, tree)| {
            let dropped = usize::from(is_dropped(number));
            tree[dropped..].iter().map(move |depth| depth - dropped)
        });
        Self(kept.collect())
    }

    /// A root may be a first piece, or the call for the empty board. A search by symmetry or by
    /// threads can have both.
    fn rootings(&self) -> [Self; 5] {
        let last = self.roots().saturating_sub(1);
        [
            self.clone(),
            self.without_roots(|_| true),
            self.without_roots(|number| number == 0),
            self.without_roots(|number| number == last),
            self.without_roots(|number| number != last),
        ]
    }

    /// A number that is the same for two shapes if they differ only in the order of children.
    fn unordered(&self) -> u64 {
        // From the last node back, the sum of the digests of the nodes at each depth that have
        // not met their parent yet.
        let mut sums = vec![0_u64; self.0.iter().max().map_or(1, |deepest| deepest + 2)];
        for &depth in self.0.iter().rev() {
            let mut digest = DefaultHasher::new();
            std::mem::take(&mut sums[depth + 1]).hash(&mut digest);
            sums[depth] = sums[depth].wrapping_add(digest.finish());
        }
        sums[0]
    }
}

/// How much of the search is left to symmetry.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Halving {
    None,
    FirstRow,
    /// The second row is halved too, under the middle square of the first.
    BothRows,
}

/// The shapes that one case's search may have.
pub struct Expected<'a> {
    case: &'a Case,
    finds: Finds,
    shapes: Vec<(Halving, Shape)>,
}

impl<'a> Expected<'a> {
    pub fn new(exercise: &Exercise, case: &'a Case) -> Self {
        let may_halve = exercise.finds == Finds::All && exercise.puzzle.mirror;
        let halvings = [Halving::None, Halving::FirstRow, Halving::BothRows];
        let mut shapes = Vec::new();
        for halving in halvings.into_iter().take(if may_halve { halvings.len() } else { 1 }) {
            let placed = moves(case, halving).filter(|what| what.is_placement());
            let rows: Vec<usize> = placed.map(|what| what.square.row as usize).collect();
            // A search may be done once it has a safe square in the last row.
            let but_last = rows.iter().copied().filter(|row| *row as i32 + 1 < case.size).collect();
            for shape in [Shape(rows), Shape(but_last)] {
                // The middle square needs no loop, so no point need be passed for it.
                let middle = shape.roots().saturating_sub(1);
                if halving != Halving::None && case.size % 2 == 1 {
                    shapes.push((halving, shape.without_roots(|number| number == middle)));
                }
                shapes.push((halving, shape));
            }
        }
        Self { case, finds: exercise.finds, shapes }
    }

    pub fn matches(&self, traced: &Shape) -> Option<Halving> {
        // A single square is often answered with no search.
        if self.case.placements() <= 1 {
            return Some(Halving::None);
        }
        let is_alike = |one: &Shape, other: &Shape| match self.finds {
            Finds::All => one.0.len() == other.0.len() && one.unordered() == other.unordered(),
            Finds::First => one == other,
        };
        let mut readings = [traced, &traced.without_leaves()].map(Shape::rootings).concat();
        readings.dedup();
        let is_traced = |shape: &Shape| readings.iter().any(|reading| is_alike(reading, shape));
        self.shapes.iter().find(|(_, shape)| is_traced(shape)).map(|(halving, _)| *halving)
    }

    /// They have no line, since no one line was seen to make them.
    pub fn steps(&self, halving: Halving) -> Vec<Step> {
        moves(self.case, halving).map(|what| Step::implied(what, 0)).collect()
    }
}

fn moves(case: &Case, halving: Halving) -> impl Iterator<Item = Move> {
    let last = case.size - 1;
    let mut top = [0; 2];
    case.moves.iter().copied().filter(move |what| {
        let Square { row, col } = what.square;
        if let Some(top_col) = top.get_mut(row as usize) {
            *top_col = col;
        }
        let is_under_middle = row > 0 && top[0] * 2 == last;
        match halving {
            Halving::None => true,
            Halving::BothRows if is_under_middle => top[1] * 2 < last,
            Halving::FirstRow | Halving::BothRows => top[0] * 2 <= last,
        }
    })
}
