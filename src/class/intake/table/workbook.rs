//! The workbooks of Excel and LibreOffice, a cell at a time.

use std::io::{self, Cursor, Read};

use calamine::{Cell, Data, DataRef, Reader, Xls, XlsError, XlsOptions, Xlsb, Xlsx, XlsxError};
use zip::ZipArchive;

use super::grid::{Fault, Grid, MOST_BYTES, MOST_CELLS};
use super::ods;

pub fn fill(bytes: &[u8], grid: &mut Grid) -> Result<(), Fault> {
    let Ok(mut zip) = ZipArchive::new(Cursor::new(bytes)) else { return xls(bytes, grid) };
    // This also holds each part to its checksum, which a reader that stops early would not.
    let mut left = MOST_BYTES;
    for index in 0..zip.len() {
        let length = io::copy(&mut zip.by_index(index)?.take(left + 1), &mut io::sink())?;
        left = left.checked_sub(length).ok_or(Fault::TooLarge)?;
    }
    if let Ok(content) = zip.by_name("content.xml") {
        return ods::fill(&io::read_to_string(content)?, grid);
    }
    match Xlsx::new(Cursor::new(bytes)) {
        Ok(book) => xlsx(book, grid),
        Err(_) => xlsb(Xlsb::new(Cursor::new(bytes))?, grid),
    }
}

fn xlsx(mut book: Xlsx<Cursor<&[u8]>>, grid: &mut Grid) -> Result<(), Fault> {
    for name in book.sheet_names() {
        let mut cells = match book.worksheet_cells_reader(&name) {
            Err(XlsxError::NotAWorksheet(_)) => continue,
            cells => cells?,
        };
        while let Some(cell) = cells.next_cell()? {
            put(grid, &cell)?;
        }
        grid.next_sheet();
    }
    Ok(())
}

fn xlsb(mut book: Xlsb<Cursor<&[u8]>>, grid: &mut Grid) -> Result<(), Fault> {
    for name in book.sheet_names() {
        let Ok(mut cells) = book.worksheet_cells_reader(&name) else { continue };
        while let Some(cell) = cells.next_cell()? {
            put(grid, &cell)?;
        }
        grid.next_sheet();
    }
    Ok(())
}

fn put(grid: &mut Grid, cell: &Cell<DataRef>) -> Result<(), Fault> {
    let (row, column) = cell.get_position();
    grid.put(row as usize, column as usize, &Data::from(cell.get_value().clone()).to_string())
}

/// The old format can only be read whole, so its empty cells count toward the limit.
fn xls(bytes: &[u8], grid: &mut Grid) -> Result<(), Fault> {
    let mut options = XlsOptions::default();
    options.max_cells = MOST_CELLS;
    let mut book = match Xls::new_with_options(Cursor::new(bytes), options) {
        Err(XlsError::CellLimitExceeded { .. }) => return Err(Fault::TooLarge),
        book => book?,
    };
    for (_, sheet) in book.worksheets() {
        for (row, column, value) in sheet.used_cells() {
            grid.put(row, column, &value.to_string())?;
        }
        grid.next_sheet();
    }
    Ok(())
}
