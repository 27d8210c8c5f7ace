//! Making a class, and reading what `batch` wrote of it.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;

use crate::support::{Desk, Run, landlock_level, sample};

pub fn right() -> String {
    sample("ex3/solution.py")
}

pub fn wrong() -> String {
    sample("ex3/bugs/one-diagonal.py")
}

pub fn zipped<B: AsRef<[u8]>>(files: &[(&str, B)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(contents.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A gzipped tar.
pub fn tarred(files: &[(&str, String)]) -> Vec<u8> {
    let gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    let mut tar = tar::Builder::new(gzip);
    for (name, text) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(text.len() as u64);
        tar.append_data(&mut header, name, text.as_bytes()).unwrap();
    }
    tar.into_inner().unwrap().finish().unwrap()
}

/// The words of a run. Students' code is contained wherever the kernel can do that.
pub fn batch_args(args: &str) -> String {
    let open = if landlock_level() == 0 { "--allow-unconfined" } else { "" };
    let out = if args.contains("--out") { "" } else { "--out out" };
    format!("batch {args} {out} {open}")
}

pub fn batch(desk: &Desk, args: &str) -> Run {
    desk.grade(&batch_args(args))
}

/// The rows of a CSV below its headings.
pub fn rows(desk: &Desk, name: &str) -> Vec<String> {
    desk.read(&format!("out/{name}")).lines().skip(1).map(str::to_owned).collect()
}

/// These columns of each row, with spaces between.
pub fn cells(desk: &Desk, name: &str, headings: &[&str]) -> Vec<String> {
    let mut reader = csv::Reader::from_path(desk.path(&format!("out/{name}"))).unwrap();
    let all = reader.headers().unwrap().clone();
    let column = |heading: &&str| all.iter().position(|own| own == *heading).unwrap();
    let row = |row: csv::StringRecord| {
        let cells = headings.iter().map(|heading| &row[column(heading)]);
        cells.filter(|cell| !cell.is_empty()).collect::<Vec<_>>().join(" ")
    };
    reader.into_records().map(|record| row(record.unwrap())).collect()
}

pub fn totals(desk: &Desk) -> Vec<String> {
    cells(desk, "grades.csv", &["student", "total"])
}

pub fn review(desk: &Desk) -> Vec<String> {
    cells(desk, "review.csv", &["student", "exercise", "reason"])
}

/// A desk with these files under `class`. A name that starts with `!` holds a wrong solver of ex3.
pub fn class(files: &[&str]) -> Desk {
    let desk = Desk::new();
    for file in files {
        let text = if file.starts_with('!') { wrong() } else { right() };
        desk.write(&format!("class/{}", file.trim_start_matches('!')), text);
    }
    desk
}
