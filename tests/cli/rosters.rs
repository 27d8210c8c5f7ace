//! Matching a class to its roster.

use crate::classes::{batch, cells, class, review, workbooks};
use crate::support::Desk;

fn graded(files: &[&str], roster: impl AsRef<[u8]>) -> (Vec<String>, Vec<String>) {
    let desk = class(files);
    desk.write("roster", roster);
    batch(&desk, "class --exercise ex3 --roster roster").exits(0);
    let columns = ["student", "total", "name"];
    let has_names = desk.read("out/grades.csv").contains(",name");
    (cells(&desk, "grades.csv", &columns[..2 + usize::from(has_names)]), review(&desk))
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
        &["Ada Lee (1001) 10 Ada Lee", "Ada Park (1003) 0 Ada Park", "Bo Kim (1002) 0 Bo Kim"],
    );
    clean(
        &["0012345_ex3.py", "!al1/ex3.py"],
        "ID,Name,Email\n12345,Lee,\n7,Kim,al1@example.edu",
        &["7 0 Kim", "12345 10 Lee"],
    );
    clean(&["leeada_1_2_ex3.py"], "ID,Name\n9,Ada Lee", &["Ada Lee (9) 10 Ada Lee"]);
    clean(&["1001_ex3.py", "1001_가나다_ex1.py"], "학번,이름\n1001,가나다", &["1001 10 가나다"]);
    clean(
        &["queens-wiz77/ex3.py", "queens-dv-x/ex3.py"],
        "identifier,github_username,name\nAnn Roe,wiz77,\nBob Poe,dv-x,Bobby\nCy Doe,,",
        &["Ann Roe 10 Ann Roe", "Bob Poe 10 Bobby", "Cy Doe 0 Cy Doe"],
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
            "1003 10 라마바",
            "1003_사아자 10",
            "1004 0 사아자",
            "가나다 10",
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
    for book in workbooks("", "") {
        clean(&["20260001_ex3.py"], book, &["20260001 10 가나다"]);
    }
}

#[test]
fn a_row_or_a_column_that_is_not_understood_is_reviewed() {
    let files = ["20260001_ex3.py", "20260002_ex3.py", "20260003_ex3.py"];
    let list = |cells: &str| String::from_iter((1..=4).map(|n| format!("2026000{n},{cells}\n")));
    for (roster, rows, lines) in [
        (format!("ID,Name\n{}Total,4", list("Roe")), 4, ""),
        (format!("ID,Name\n{}799,\"Student, Test\"", list("Roe")), 4, ""),
        (format!("ID,Name\n{}Gesamt,4", list("Roe")), 5, "roster-row"),
        (
            format!("REGISTRATION_NUMBER,PROGRAMME,FAMILY\n{}", list("1630 17,Roe")),
            4,
            "roster-headings",
        ),
        (format!("ID,Extension (days)\n{}", list("2")), 4, "unknown-column"),
        (format!("ID,Team\n20260005,Owls\n{}", list("")), 5, "unknown-column"),
        (format!("OrgDefinedId,Last Name\n{}", list("Roe").replace("2026", "#2026")), 4, ""),
    ] {
        let (found, review) = graded(&files, &roster);
        assert_eq!((found.len(), review.concat()), (rows, lines.into()), "{roster}");
    }
    assert_eq!(graded(&["ada/ex3.py"], "Benutzer,Vorname\nada,Ada").1, ["roster-headings"]);
}
