//! Matching a class to its roster.

use crate::classes::{batch, cells, class, review, zipped};
use crate::support::Desk;

fn graded(files: &[&str], roster: impl AsRef<[u8]>) -> (Vec<String>, Vec<String>) {
    let desk = class(files);
    desk.write("roster", roster);
    batch(&desk, "class --exercise ex3 --roster roster").exits(0);
    (cells(&desk, "grades.csv", &["student", "total", "name"]), review(&desk))
}

#[track_caller]
fn clean(files: &[&str], roster: impl AsRef<[u8]>, expected: &[&str]) {
    let (rows, review) = graded(files, roster);
    assert_eq!(rows, expected);
    assert!(review.is_empty(), "{review:?}");
}

#[test]
fn a_match_is_whole() {
    clean(
        &["Ada Lee_1002_assignsubmission_file/ex3.py", "!Bo Kim_5118_assignsubmission_file/ex3.py"],
        "Student ID,Name,Email\n1001,Ada Lee,al1@example.edu\n1002,Bo Kim,bk@example.edu\n1003,Ada Park,ada@example.edu",
        &["Ada Lee (1002) 10 Ada Lee", "Ada Park (1003) 0 Ada Park", "Bo Kim (5118) 0 Bo Kim"],
    );
    clean(
        &["0012345_ex3.py", "!al1/ex3.py"],
        "ID,Name,Email\n12345,Lee,\n7,Kim,al1@example.edu",
        &["0012345 10 Lee", "al1 0 Kim"],
    );
    clean(&["leeada_1_2_ex3.py"], "ID,Name\n9,Ada Lee", &["leeada (1) 10 Ada Lee"]);
    clean(&["1001_ex3.py", "1001_가나다_ex1.py"], "학번,이름\n1001,가나다", &["1001 10 가나다"]);
    clean(
        &["queens-wiz77/ex3.py", "queens-dv-x/ex3.py"],
        "identifier,github_username,name\nAnn Roe,wiz77,\nBob Poe,dv-x,Bobby\nCy Doe,,",
        &["Cy Doe 0 Cy Doe", "dv-x 10 Bobby", "wiz77 10 Ann Roe"],
    );
}

#[test]
fn whatever_is_unclear_is_reviewed_and_given_to_nobody() {
    let roster = "학번,이름\n1001,가나다\n1002,가나다\n1003,라마바\n1004,사아자";
    let (rows, review) =
        graded(&["가나다_ex3.py", "라마바_ex3.py", "1003_사아자_ex3.py", "차카타_ex3.py"], roster);
    assert_eq!(
        rows,
        [
            "1001 0 가나다",
            "1002 0 가나다",
            "1003_사아자 10",
            "1004 0 사아자",
            "가나다 10",
            "라마바 10 라마바",
            "차카타 10"
        ]
    );
    assert_eq!(review, ["1003_사아자 namesakes", "가나다 namesakes", "차카타 not-on-roster"]);
    assert_eq!(graded(&["ada/ex3.py", "bo/ex3.py"], roster).1, ["wrong-roster"]);
}

#[test]
fn an_unclosed_quote_is_refused_with_its_line() {
    let desk: Desk = class(&["1_ex3.py", "ada/ex3.py"]);
    for roster in ["ID,Name\n1,\"Lee\n2,Kim\n", "ID,Name\n1,\"Lee\n2,Kim\n3,\"Park, Jo\"\n"] {
        desk.write("roster.csv", roster);
        batch(&desk, "class --roster roster.csv").exits(2).says("roster.csv:2");
    }
}

#[test]
fn workbooks_are_read() {
    let cell = |text: &str| format!("<c t=\"inlineStr\"><is><t>{text}</t></is></c>");
    let sheet = format!(
        "<worksheet><sheetData><row>{}{}</row><row><c><v>20260001</v></c>{}</row></sheetData></worksheet>",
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
                "<table:table table:name=\"a\">{}{}</table:table>",
                row(["학번", "이름"]),
                row(["20260001", "가나다"])
            ),
        ),
    ]);
    for book in [xlsx, ods] {
        clean(&["20260001_ex3.py"], book, &["20260001 10 가나다"]);
    }
}
