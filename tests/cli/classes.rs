//! Making a class, and reading what `batch` wrote of it.

use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;

use crate::support::{Desk, Run, landlock_level, sample};

/// A right solver of ex1 whose search cannot be followed.
pub const UNFOLLOWED: &str = "import itertools\ndef solve(n):\n    return sum(1 for p in itertools.permutations(range(n)) if len({r + c for r, c in enumerate(p)}) == n == len({r - c for r, c in enumerate(p)}))";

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
    let column = |heading: &&str| all.iter().position(|cell| cell == *heading).unwrap();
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

/// The detail of the one review line that has this reason.
#[track_caller]
pub fn detail(desk: &Desk, reason: &str) -> String {
    let lines = cells(desk, "review.csv", &["reason", "detail"]);
    let found = Vec::from_iter(lines.iter().filter_map(|line| line.strip_prefix(reason)));
    assert_eq!(found.len(), 1, "{lines:#?}");
    found[0].trim().to_owned()
}

/// Grades ex3 of `class` with each of these inputs, given as its flag and its text.
#[track_caller]
pub fn batch_with(desk: &Desk, inputs: &[(&str, &str)], args: &str) -> Run {
    let mut args = format!("class --exercise ex3 {args}");
    for (flag, text) in inputs {
        let head = if *flag == "policy" { "format_version = 1\n" } else { "" };
        desk.write(flag, format!("{head}{text}"));
        args += &format!(" --{flag} {flag}");
    }
    batch(desk, &args)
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

pub fn feedback_zip(desk: &Desk) -> Vec<(String, String)> {
    let mut zip =
        zip::ZipArchive::new(std::fs::File::open(desk.path("out/feedback.zip")).unwrap()).unwrap();
    let count = zip.len();
    let entry = |at| {
        let (mut file, mut text) = (zip.by_index(at).unwrap(), String::new());
        file.read_to_string(&mut text).unwrap();
        (file.name().unwrap().to_string(), text)
    };
    (0..count).map(entry).collect()
}

/// A Moodle worksheet. Each of `people` is a number, a name, a status and the `extra` columns.
pub fn moodle_sheet(extra: &str, people: &[&str], submitted: &str) -> String {
    let rows = people.iter().map(|row| format!("Participant {row},,10,Yes,\"{submitted}\",-\n"));
    let last =
        "Grade,Maximum grade,Grade can be changed,Last modified (submission),Last modified (grade)";
    format!("Identifier,Full name,Status,{extra}{last}\n{}", String::from_iter(rows))
}

/// An .xlsx and an .ods roster of the student 20260001, each with further rows in its own XML.
pub fn workbooks(xlsx_rows: &str, ods_rows: &str) -> [Vec<u8>; 2] {
    let cell = |text: &str| format!("<c t=\"inlineStr\"><is><t>{text}</t></is></c>");
    let sheet = format!(
        "<worksheet><sheetData><row>{}{}</row><row><c><v>20260001</v></c>{}</row>{xlsx_rows}</sheetData></worksheet>",
        cell("학번"),
        cell("이름"),
        cell("가나다")
    );
    let office = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |kind: &str, target: &str| {
        format!(
            "<Relationships><Relationship Id=\"r1\" Type=\"{office}/{kind}\" Target=\"{target}\"/></Relationships>"
        )
    };
    let xlsx = zipped(&[
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml")),
        (
            "xl/workbook.xml",
            format!(
                "<workbook xmlns:r=\"{office}\"><sheets><sheet name=\"a\" sheetId=\"1\" r:id=\"r1\"/></sheets></workbook>"
            ),
        ),
        ("xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/sheet1.xml")),
        ("xl/worksheets/sheet1.xml", sheet),
    ]);
    let row = |cells: [&str; 2]| {
        let cells = cells.map(|text| format!("<table:table-cell office:value-type=\"string\"><text:p>{text}</text:p></table:table-cell>"));
        format!("<table:table-row>{}</table:table-row>", cells.concat())
    };
    let ods = zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet".to_owned()),
        ("META-INF/manifest.xml", "<manifest:manifest/>".to_owned()),
        (
            "content.xml",
            format!(
                "<table:table table:name=\"a\">{}{}{ods_rows}</table:table>",
                row(["학번", "이름"]),
                row(["20260001", "가나다"])
            ),
        ),
    ]);
    [xlsx, ods]
}
