//! A CSV, in whichever encoding and with whichever delimiter it was saved.

use std::io::{self, Write};
use std::path::Path;

use super::grid::{Fault, Grid, Rows};
use crate::support::catalogue::msg;
use crate::support::encoding;
use crate::support::error::{Error, Result};

/// Without this mark, Excel on Windows reads a CSV in the legacy code page and garbles Hangul.
pub const BYTE_ORDER_MARK: &str = "\u{feff}";

const DELIMITERS: [u8; 4] = [b'|', b',', b';', b'\t'];

#[derive(Clone)]
pub struct Csv {
    text: String,
    delimiter: u8,
    has_mark: bool,
}

impl Csv {
    /// `None` if the bytes are not text. Unless the file declares its delimiter, that is the one
    /// that splits the most rows.
    pub(super) fn decode(bytes: &[u8], path: &Path) -> Result<Option<Self>> {
        let Some(mut text) = encoding::text_file(bytes) else { return Ok(None) };
        let declared = take_declaration(&mut text);
        let split_rows =
            |delimiter: &u8| records(&text, *delimiter).filter(|row| row.len() > 1).count();
        let delimiter =
            declared.or_else(|| DELIMITERS.into_iter().max_by_key(split_rows)).unwrap_or(b',');
        if let Some(line) = unclosed_quote(&text, delimiter) {
            return Err(Error::Input(msg!("batch.open-quote", file = path.display(), line = line)));
        }
        Ok(Some(Self { text, delimiter, has_mark: bytes.starts_with(BYTE_ORDER_MARK.as_bytes()) }))
    }

    pub(super) fn records(&self) -> impl Iterator<Item = csv::StringRecord> {
        records(&self.text, self.delimiter)
    }

    pub(super) fn fill(&self, grid: &mut Grid) -> std::result::Result<(), Fault> {
        for (row, record) in self.records().enumerate() {
            record.iter().enumerate().try_for_each(|(column, cell)| grid.put(row, column, cell))?;
        }
        Ok(())
    }

    /// Writes other rows in the manner of this file.
    pub fn write_like(&self, out: &mut dyn Write, rows: &Rows) -> io::Result<()> {
        if self.has_mark {
            out.write_all(BYTE_ORDER_MARK.as_bytes())?;
        }
        let mut writer =
            csv::WriterBuilder::new().delimiter(self.delimiter).flexible(true).from_writer(out);
        rows.iter().try_for_each(|row| writer.write_record(row))?;
        writer.flush()
    }
}

/// Empties a first line such as Excel's `sep=;`, which is no row. Gives the delimiter, unless a
/// spreadsheet has since saved that line as cells.
fn take_declaration(text: &mut String) -> Option<u8> {
    let line = text.lines().next()?;
    let declared = match line.trim_matches('"').strip_prefix("sep=")?.as_bytes() {
        [delimiter] => Some(*delimiter),
        _ => None,
    };
    text.replace_range(..line.len(), "");
    declared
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
