//! Reads a CSV or a workbook as rows of text.

use std::io::Cursor;
use std::path::Path;

use calamine::Reader;

use crate::support::catalogue::msg;
use crate::support::error::{Error, Result};
use crate::support::{encoding, text};

const MOST_BYTES: u64 = 32 << 20;

pub type Rows = Vec<Vec<String>>;

/// Each sheet of the file. A CSV is one.
pub fn sheets(path: &Path) -> Result<Vec<Rows>> {
    let refuse = |key| Error::Input(msg!(key, file = path.display(), mib = MOST_BYTES >> 20));
    if std::fs::metadata(path).is_ok_and(|metadata| metadata.len() > MOST_BYTES) {
        return Err(refuse("batch.table-too-large"));
    }
    let bytes = std::fs::read(path).map_err(|cause| Error::reading(path, cause))?;
    if let Some(text) = encoding::text_file(&bytes) {
        return Ok(vec![Csv::parse(&text, path)?.rows]);
    }
    let book = calamine::open_workbook_auto_from_rs(Cursor::new(bytes));
    let sheets = book.map_err(|_| refuse("batch.not-a-table"))?.worksheets();
    let row = |cells: &[calamine::Data]| cells.iter().map(ToString::to_string).collect();
    Ok(sheets.iter().map(|(_, sheet)| sheet.rows().map(row).collect()).collect())
}

pub struct Csv {
    pub rows: Rows,
}

impl Csv {
    /// The delimiter is the one that splits the most rows.
    pub fn parse(text: &str, path: &Path) -> Result<Self> {
        let split_rows =
            |delimiter: &u8| records(text, *delimiter).filter(|row| row.len() > 1).count();
        let delimiter =
            [b'|', b',', b';', b'\t'].into_iter().max_by_key(split_rows).unwrap_or(b',');
        if let Some(line) = unclosed_quote(text, delimiter) {
            return Err(Error::Input(msg!("batch.open-quote", file = path.display(), line = line)));
        }
        let rows = records(text, delimiter).map(|row| row.iter().map(text::composed).collect());
        Ok(Self { rows: rows.collect() })
    }
}

fn records(text: &str, delimiter: u8) -> impl Iterator<Item = csv::StringRecord> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true);
    builder.from_reader(text.as_bytes()).into_records().flatten()
}

/// The line of a quote that opens a cell and swallows the rows after it. The `csv` crate lets such
/// a cell run on to the end of the file, or to the quote that opens a later one.
fn unclosed_quote(text: &str, delimiter: u8) -> Option<usize> {
    let ends_cell = |byte: Option<&u8>| byte.is_none_or(|byte| [delimiter, b'\n'].contains(byte));
    let (bytes, mut at) = (text.as_bytes(), 0);
    while at < bytes.len() {
        if bytes[at] == b'"' && ends_cell(bytes[..at].last()) {
            let opened = at;
            at += 1;
            while at < bytes.len() && (bytes[at] != b'"' || bytes.get(at + 1) == Some(&b'"')) {
                at += if bytes[at] == b'"' { 2 } else { 1 };
            }
            let runs_on = at >= bytes.len()
                || (bytes[opened..at].contains(&b'\n') && !ends_cell(bytes.get(at + 1)));
            if runs_on {
                return Some(text[..opened].matches('\n').count() + 1);
            }
        }
        at += 1;
    }
    None
}
