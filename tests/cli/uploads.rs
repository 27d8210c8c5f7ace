//! The marks that go back to an LMS.

use crate::classes::{batch, cells, class, moodle_sheet, review, rows, totals};
use crate::support::changed;

const GRADEBOOK: &str = "Student,ID,SIS User ID,Section,Queens (8812),Late quiz (8813),Current Score\n\
    ,,,,Manual Posting,,\n    Points Possible,,,,100.00,5.00,(read only)\n\
    \"Lee, Ada\",701,5500,A,,3,\n\"Kim, Bo\",702,5501,A,,,\n\"Student, Test\",799,,A,,,\n";

#[test]
fn canvass_gradebook_gives_the_ids_and_the_maximum() {
    let desk = class(&["leeada_701_88001_ex3.py", "studenttest_799_88002_ex3.py"]);
    desk.write("roster.csv", GRADEBOOK);
    let args = "class --exercise ex3 --roster roster.csv";
    batch(&desk, &format!("{args} --assignment Queens"))
        .exits(0)
        .says("Test Student is no student");
    assert_eq!(
        rows(&desk, "canvas.csv"),
        ["Points Possible,,,10", "\"Kim, Bo\",702,,0", "\"Lee, Ada\",701,,10"]
    );
    assert_eq!(review(&desk), ["other-maximum"]);

    batch(&desk, &format!("{args} --assignment Queens --scale --strict"))
        .exits(0)
        .says("out of 10 are scaled to 100");
    assert_eq!(cells(&desk, "canvas.csv", &["ID", "Queens (8812)"]), ["100", "702 0", "701 100"]);
    assert_eq!(totals(&desk), ["Kim, Bo (702) 0", "Lee, Ada (701) 10"]);
    batch(&desk, &format!("{args} --scale")).exits(2).says("`--scale 100`");
    batch(&desk, &format!("{args} --scale 2.5 --assignment New")).exits(0);
    assert_eq!(cells(&desk, "canvas.csv", &["New"]), ["2.5", "0", "2.5"]);
}

#[test]
fn a_worksheet_is_scaled_and_says_which_grades_it_replaces() {
    let desk =
        class(&["Ada Lee_1_assignsubmission_file/ex3.py", "Bo Kim_2_assignsubmission_file/ex3.py"]);
    let sheet = moodle_sheet("", &["1,Ada Lee,", "2,Bo Kim,"], "").replace(",10,Yes", ",100,Yes");
    let sheet = changed(&changed(&sheet, "Lee,,", "Lee,,80"), "Kim,,,100,Yes", "Kim,,33.33,100,No");
    desk.write("sheet.csv", sheet);
    batch(&desk, "class --worksheet sheet.csv --scale")
        .exits(0)
        .says("already held: 1 Ada Lee (1) 80 → 33.33");
    assert_eq!(cells(&desk, "worksheet.csv", &["Grade"]), ["33.33", "33.33"]);
    assert_eq!(review(&desk), ["Bo Kim (2) locked"]);
    batch(&desk, "class --scale 100").exits(2).says("there are none");
    batch(&desk, "class --worksheet sheet.csv --scale 0").exits(2).says("above 0");
}

#[test]
fn namesakes_are_told_apart_by_their_addresses() {
    let desk = class(&[
        "Ada Lee_1_assignsubmission_file/ex3.py",
        "!Ada Lee_2_assignsubmission_file/ex3.py",
    ]);
    let people = ["1,Ada Lee,,two@example.edu", "2,Ada Lee,,one@example.edu"];
    desk.write("sheet.csv", moodle_sheet("Email address,", &people, ""));
    desk.write(
        "roster.csv",
        "ID,Name,Email\n5501,Ada Lee,One@example.edu\n5502,Ada Lee,two@example.edu",
    );
    batch(&desk, "class --exercise ex3 --worksheet sheet.csv --roster roster.csv --strict")
        .exits(0);
    assert_eq!(cells(&desk, "grades.csv", &["id", "total"]), ["5501 0", "5502 10"]);
}

#[test]
fn a_participant_who_changed_their_name_is_found_by_number() {
    let files = ["Ada Lee_1", "Bo Kim_2", "Cy Park_3"]
        .map(|name| format!("{name}_assignsubmission_file/ex3.py"));
    let desk = class(&files.each_ref().map(String::as_str));
    desk.write("sheet.csv", moodle_sheet("", &["1,Ada Lee,", "2,Bo Kim,", "3,가나다,"], ""));
    batch(&desk, "class --exercise ex3 --worksheet sheet.csv --strict").exits(0);
    assert_eq!(cells(&desk, "worksheet.csv", &["Grade"]), ["10"; 3]);
}

#[test]
fn a_worksheet_may_start_with_excels_line_for_its_delimiter() {
    let desk = class(&["Ada Lee_1_assignsubmission_file/ex3.py"]);
    let sheet = moodle_sheet("", &["1,Ada Lee,"], "").replace(',', ";");
    desk.write("sheet.csv", format!("\u{feff}sep=;\r\n{sheet}"));
    batch(&desk, "class --exercise ex3 --worksheet sheet.csv --strict").exits(0);
    assert!(desk.read("out/worksheet.csv").starts_with("\u{feff}Identifier;"));
    assert_eq!(rows(&desk, "worksheet.csv"), ["Participant 1;Ada Lee;;10;10;Yes;;-"]);
}
