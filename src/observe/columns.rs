//! The ways in which one site's probes could hold a square, judged from their values alone.

use std::collections::HashSet;

use itertools::Itertools;

use super::reading::Column;
use super::visits::Visit;
use crate::model::probe::{CANDIDATES, Probe, Site};

/// One visit of a site.
pub struct ColumnSample<'a> {
    pub case: usize,
    pub size: i32,
    pub visit: Visit<'a>,
}

/// The ways to read a site, the most usual first. `None` looks through it.
pub fn choices(site: &Site, samples: &[ColumnSample]) -> Vec<Option<Column>> {
    let mut choices: Vec<_> = columns_of(site, samples).into_iter().map(Some).collect();
    // Where the tree branches, a choice is being made. Looking through such a site would move
    // every row up by one, and could hide a wrong first piece.
    let branches = !samples.iter().map(|sample| (sample.case, sample.visit.parent)).all_unique();
    if !branches || choices.is_empty() {
        let at = if site.loop_variables > 0 { choices.len() } else { 0 };
        choices.insert(at, None);
    }
    choices
}

fn columns_of(site: &Site, samples: &[ColumnSample]) -> Vec<Column> {
    let is_once = samples.windows(2).all(|pair| pair[0].case != pair[1].case);
    if is_once && site.loop_variables == 0 {
        // Any integer that happens to be 0 would read as a first piece here.
        let on_odd_boards = samples.iter().all(|sample| sample.size % 2 == 1);
        return if on_odd_boards { vec![Column::Middle] } else { Vec::new() };
    }
    if site.loop_variables >= 2 && runs_over_rows_too(samples) {
        return vec![Column::AnySquare];
    }

    let values = |column: &Column| {
        let read = |sample: &ColumnSample| column.square(sample.visit.probe, 0, sample.size).col;
        samples.iter().map(read).collect_vec()
    };
    (0..CANDIDATES).flat_map(|slot| readings_of(slot, samples)).unique_by(values).collect()
}

/// The ways in which the integers in `slot` could be columns.
fn readings_of(slot: usize, samples: &[ColumnSample]) -> Vec<Column> {
    let values = || samples.iter().map(|sample| (sample.visit.probe.values[slot], sample.size));
    let mut columns = Vec::new();
    if values().any(|(value, _)| value == Probe::NONE) {
        return columns;
    }
    // Moving every piece one column over breaks no rule, so the fit cannot tell where counting
    // starts. The range does.
    if values().all(|(value, size)| (1..=size).contains(&value))
        && values().any(|(value, size)| value == size)
    {
        columns.push(Column::Counted { slot, first: 1 });
    } else if values().filter(|(value, size)| (0..=*size).contains(value)).count() * 2
        > samples.len()
    {
        columns.push(Column::Counted { slot, first: 0 });
    }
    if values().all(|(value, size)| value > 0 && (value.trailing_zeros() as i32) < size) {
        columns.push(Column::Bit { slot });
    }
    columns
}

/// Whether the innermost loop starts over under one piece, each time that the next loop out turns.
fn runs_over_rows_too(samples: &[ColumnSample]) -> bool {
    let (mut columns, mut squares) = (HashSet::new(), HashSet::new());
    for ColumnSample { case, size, visit } in samples {
        let square = Column::AnySquare.square(visit.probe, 0, *size);
        if !square.is_within(*size) || !squares.insert((case, visit.parent, square)) {
            return false;
        }
        columns.insert((case, visit.parent, square.col));
    }
    columns.len() < squares.len()
}
