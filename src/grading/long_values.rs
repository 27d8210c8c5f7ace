//! Cuts a long value down to the part that is in use.

use itertools::Itertools;

use crate::model::story::Variable;
use crate::support::text;
use crate::syntax::probes::{Indexing, Watched};

const MOST_COLUMNS: usize = 200;
/// A list is shown whole up to this length, which is that of the diagonals of 8×8.
const MOST_ITEMS: usize = 16;
/// Of a longer one, so many items are shown on each side of the one in use.
const NEIGHBOURS: usize = 4;
/// Where the puzzle has no board, a grid keeps at least this many rows and columns.
const USUAL_SIDE: usize = 9;
/// It stands for the items that are left out. A harness ends a list that it has cut with it.
const MORE: &str = "…";

/// The variables of one passage. `size` is the side of the board, or 0.
pub fn shortened(values: &[(&Watched, String)], size: i32) -> Vec<Variable> {
    let value_of =
        |name: &str| values.iter().find(|(watched, _)| watched.name == name)?.1.parse::<i64>().ok();
    let side = if size > 0 { size as usize } else { USUAL_SIDE };
    let short = |(watched, value): &(&Watched, String)| {
        let part = match &watched.indexing {
            Indexing::Grid => grid(value, side),
            Indexing::List(indices) => {
                list(value, indices.iter().find_map(|index| index.value(value_of)))
            }
            Indexing::None => None,
        };
        (text::one_line(&watched.name), part.unwrap_or_else(|| text::clip(value, MOST_COLUMNS)))
    };
    values.iter().map(short).collect()
}

/// The items of a list of plain values, and whether those are all of it.
fn items(list: &str) -> Option<(Vec<&str>, bool)> {
    let inner = list.strip_prefix('[')?;
    if inner.contains(['[', '(', '{']) {
        return None;
    }
    let closed = inner.strip_suffix(']');
    let mut items = Vec::from_iter(closed.unwrap_or(inner).split(", "));
    let is_whole = closed.is_some() && items.last() != Some(&MORE);
    if !is_whole {
        items.pop();
    }
    Some((items, is_whole))
}

/// A long list's start or, if the item in use lies further on, the items round that with their indices.
fn list(value: &str, in_use: Option<i64>) -> Option<String> {
    let (items, is_whole) = items(value)?;
    if items.len() <= MOST_ITEMS {
        return None;
    }
    // As in Python, an index below zero counts from the end.
    let from_start =
        |index: i64| if index < 0 && is_whole { index + items.len() as i64 } else { index };
    let in_use = in_use.and_then(|index| usize::try_from(from_start(index)).ok());
    let shown = match in_use {
        Some(at) if (MOST_ITEMS - 1..items.len()).contains(&at) => {
            let end = items.len().min(at + NEIGHBOURS + 1);
            let round = (at - NEIGHBOURS..end).map(|index| format!("{index}: {}", items[index]));
            let more = (end < items.len() || !is_whole).then(|| MORE.to_owned());
            [MORE.to_owned()].into_iter().chain(round).chain(more).join(", ")
        }
        _ => format!("{}, {MORE}", items[..MOST_ITEMS].join(", ")),
    };
    Some(text::clip(&format!("[{shown}]"), MOST_COLUMNS))
}

/// A line for each row. Beyond `side`, the rows and columns that are only filling are left out.
fn grid(value: &str, side: usize) -> Option<String> {
    let texts = value.strip_prefix("[[")?.split("], [").map(|row| row.split(']').next());
    let texts = Vec::from_iter(texts.flatten().map(|row| format!("[{row}]")));
    let mut rows: Vec<_> = texts.iter().map(|row| items(row)).collect::<Option<_>>()?;
    let has_all_rows = value.ends_with("]]");
    if !has_all_rows && !value.ends_with(&format!("], {MORE}]")) {
        rows.pop();
    }
    let filling = *rows.last()?.0.last()?;
    let used =
        |cells: &[&str]| cells.iter().rposition(|cell| *cell != filling).map_or(0, |at| at + 1);
    let height =
        rows.iter().rposition(|(cells, _)| used(cells) > 0).map_or(0, |at| at + 1).max(side);
    let width = rows.iter().map(|(cells, _)| used(cells)).fold(side, usize::max);

    let line = |(cells, is_whole): &(Vec<&str>, bool)| {
        let more = (cells.len() > width || !is_whole).then_some(&MORE);
        format!("[{}]", cells.iter().take(width).chain(more).join(", "))
    };
    let more = (rows.len() > height || !has_all_rows).then(|| MORE.to_owned());
    Some(format!("[{}]", rows.iter().take(height).map(line).chain(more).join(",\n ")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_list_is_shown_round_the_item_in_use() {
        let long = format!("{:?}", Vec::from_iter(100..130));
        let shown = |index| list(&long, index).unwrap();
        assert!(shown(Some(20)).starts_with("[…, 16: 116, 17: 117,"));
        assert!(shown(Some(20)).ends_with("24: 124, …]"));
        assert!(shown(Some(-1)).ends_with("28: 128, 29: 129]"));
        for index in [None, Some(3), Some(30), Some(-31)] {
            assert!(shown(index).starts_with("[100, 101,") && shown(index).ends_with("115, …]"));
        }
        assert_eq!(list("[1, 2]", Some(1)), None);
    }

    #[test]
    fn a_grid_loses_only_its_filling() {
        assert_eq!(grid("[[1, 0], [0, 0]]", 2).unwrap(), "[[1, 0],\n [0, 0]]");
        let large = "[[0, 0, 0, …], [0, 1, 0, …], [0, 0, 0, …], [0, 0…";
        assert_eq!(grid(large, 1).unwrap(), "[[0, 0, …],\n [0, 1, …],\n …]");
        assert_eq!(grid("[[1], [0], …]", 2).unwrap(), "[[1],\n [0],\n …]");
        assert_eq!(grid("['.#', '#.']", 2), None);
    }
}
