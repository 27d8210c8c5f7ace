//! The filled cells of a table's sheets. One far cell costs no more than a near one.

use std::collections::BTreeSet;

use crate::support::text;

/// The limit for a table's file, and for the text in it.
pub const MOST_BYTES: u64 = 32 << 20;
pub const MOST_CELLS: usize = 1_000_000;

pub type Rows = Vec<Vec<String>>;

pub enum Fault {
    TooLarge,
    Unreadable,
}

impl<E: std::error::Error> From<E> for Fault {
    fn from(_: E) -> Self {
        Self::Unreadable
    }
}

struct Cell {
    sheet: usize,
    row: usize,
    column: usize,
    text: String,
}

#[derive(Default)]
pub struct Grid {
    cells: Vec<Cell>,
    sheet: usize,
    bytes: u64,
}

impl Grid {
    pub fn next_sheet(&mut self) {
        self.sheet += 1;
    }

    pub fn put(&mut self, row: usize, column: usize, text: &str) -> Result<(), Fault> {
        if text.is_empty() {
            return Ok(());
        }
        self.bytes += text.len() as u64;
        if self.cells.len() == MOST_CELLS || self.bytes > MOST_BYTES {
            return Err(Fault::TooLarge);
        }
        self.cells.push(Cell { sheet: self.sheet, row, column, text: text::composed(text) });
        Ok(())
    }

    /// The sheets, without their empty rows and columns.
    pub fn into_sheets(mut self) -> Result<Vec<Rows>, Fault> {
        self.cells.sort_unstable_by_key(|cell| (cell.sheet, cell.row, cell.column));
        let (mut sheets, mut held) = (Vec::new(), 0);
        for sheet in self.cells.chunk_by_mut(|a, b| a.sheet == b.sheet) {
            let used = Vec::from_iter(BTreeSet::from_iter(sheet.iter().map(|cell| cell.column)));
            let place = |cell: &Cell| used.partition_point(|column| *column < cell.column);
            let mut rows = Rows::new();
            for cells in sheet.chunk_by_mut(|a, b| a.row == b.row) {
                let mut row = vec![String::new(); cells.last().map_or(0, place) + 1];
                held += row.len();
                if held > 2 * MOST_CELLS {
                    return Err(Fault::TooLarge);
                }
                cells.iter_mut().for_each(|cell| row[place(cell)] = std::mem::take(&mut cell.text));
                rows.push(row);
            }
            sheets.push(rows);
        }
        Ok(sheets)
    }
}
