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
    if let Some(csv) = Csv::read(path)? {
        let composed = |row: &Vec<String>| row.iter().map(|cell| text::composed(cell)).collect();
        return Ok(vec![csv.rows.iter().map(composed).collect()]);
    }
    let bytes = std::fs::read(path).map_err(|cause| Error::reading(path, cause))?;
    let book = calamine::open_workbook_auto_from_rs(Cursor::new(bytes));
    let sheets = book
        .map_err(|_| Error::Input(msg!("batch.not-a-table", file = path.display())))?
        .worksheets();
    let row = |cells: &[calamine::Data]| cells.iter().map(ToString::to_string).collect();
    Ok(sheets.iter().map(|(_, sheet)| sheet.rows().map(row).collect()).collect())
}

pub struct Csv {
    pub rows: Rows,
    pub delimiter: u8,
    /// Empty, if the file had none.
    pub byte_order_mark: &'static str,
}

impl Csv {
    /// `None` if the file is not text.
    pub fn read(path: &Path) -> Result<Option<Self>> {
        if std::fs::metadata(path).is_ok_and(|metadata| metadata.len() > MOST_BYTES) {
            return Err(Error::Input(msg!(
                "batch.table-too-large",
                file = path.display(),
                mib = MOST_BYTES >> 20
            )));
        }
        let bytes = std::fs::read(path).map_err(|cause| Error::reading(path, cause))?;
        let Some(text) = encoding::text_file(&bytes) else { return Ok(None) };
        let byte_order_mark =
            if bytes.starts_with("\u{feff}".as_bytes()) { "\u{feff}" } else { "" };
        Ok(Some(Self { byte_order_mark, ..Self::parse(&text, path)? }))
    }

    /// The delimiter is the one that splits the most rows.
    pub fn parse(text: &str, path: &Path) -> Result<Self> {
        let split_rows =
            |delimiter: &u8| records(text, *delimiter).filter(|row| row.len() > 1).count();
        let delimiter =
            [b'|', b',', b';', b'\t'].into_iter().max_by_key(split_rows).unwrap_or(b',');
        if let Some(line) = unclosed_quote(text, delimiter) {
            return Err(Error::Input(msg!("batch.open-quote", file = path.display(), line = line)));
        }
        let rows = records(text, delimiter).map(|row| row.iter().map(str::to_owned).collect());
        Ok(Self { rows: rows.collect(), delimiter, byte_order_mark: "" })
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
