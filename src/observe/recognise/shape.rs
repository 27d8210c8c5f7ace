//! Trees with no labels.

use crate::course::Case;

/// The depth of each node, in the order in which a depth-first search comes to them.
pub type Shape = Vec<usize>;

/// Whether `traced` is the tree of the expected search.
pub fn is_expected(traced: &Shape, case: &Case) -> bool {
    let placed = case.moves.iter().filter(|what| what.is_placement());
    let rows = Shape::from_iter(placed.map(|what| what.square.row as usize));
    // A search may be done once it has a safe square in the last row.
    let but_last = rows.iter().copied().filter(|row| *row as i32 + 1 < case.size).collect();
    // One that checks after placing has a leaf for each square that it refuses.
    let inner = traced.windows(2).filter(|pair| pair[1] > pair[0]).map(|pair| pair[0]).collect();
    // A root may be the call for the empty board.
    let rootless = |shape: &Shape| shape.iter().filter_map(|depth| depth.checked_sub(1)).collect();
    let readings = [rootless(traced), rootless(&inner), traced.clone(), inner];
    // A single square is often answered with no search.
    rows.len() <= 1 || readings.contains(&rows) || readings.contains(&but_last)
}
