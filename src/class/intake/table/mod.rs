//! Reads a CSV or a workbook as rows of text, holding only the cells that are filled.

mod csv;
mod grid;
mod ods;
mod workbook;

use std::path::Path;

pub use csv::{BYTE_ORDER_MARK, Csv};
pub use grid::Rows;
use grid::{Fault, Grid, MOST_BYTES, MOST_CELLS};

use crate::support::catalogue::msg;
use crate::support::error::{Error, Result};

/// Each sheet of the file. A CSV is one.
pub fn sheets(path: &Path) -> Result<Vec<Rows>> {
    let bytes = read(path)?;
    let mut grid = Grid::default();
    let filled = match Csv::decode(&bytes, path)? {
        Some(csv) => csv.fill(&mut grid),
        None => workbook::fill(&bytes, &mut grid),
    };
    filled.and_then(|()| grid.into_sheets()).map_err(|fault| match fault {
        Fault::TooLarge => too_large(path),
        Fault::Unreadable => Error::Input(msg!("batch.not-a-table", file = path.display())),
    })
}

/// A CSV that is to be written again, with every cell in its place. `None` if it is not text.
pub fn whole(path: &Path) -> Result<Option<(Csv, Rows)>> {
    let Some(csv) = Csv::decode(&read(path)?, path)? else { return Ok(None) };
    let (mut rows, mut cells) = (Rows::new(), 0);
    for record in csv.records() {
        cells += record.len();
        if cells > MOST_CELLS {
            return Err(too_large(path));
        }
        rows.push(record.iter().map(str::to_owned).collect());
    }
    Ok(Some((csv, rows)))
}

fn read(path: &Path) -> Result<Vec<u8>> {
    if std::fs::metadata(path).is_ok_and(|metadata| metadata.len() > MOST_BYTES) {
        return Err(too_large(path));
    }
    std::fs::read(path).map_err(|cause| Error::reading(path, cause))
}

fn too_large(path: &Path) -> Error {
    let (file, mib) = (path.display(), MOST_BYTES >> 20);
    Error::Input(msg!("batch.table-too-large", file = file, mib = mib, cells = MOST_CELLS))
}
