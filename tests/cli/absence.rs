//! Having no work replaces nothing that an LMS holds, and a later upload erases no earlier one.

use crate::classes::{batch_with, cells, class, detail, moodle_sheet, review, rows, totals};
use crate::support::{Run, changed};

const GRADEBOOK: &str = "Student,ID,SIS User ID,HW 1: N-Queens (8812),Quiz (1),Quiz (2),Final Score\n\
    ,,,Manual Posting,,,\n    Points Possible,,,10.00,5,5,(read only)\n\"Lee, Ada\",4021,1,3.00,,,\n\
    \"Kim, Bo\",4022,2,,EX,,\n\"Cho, Di\",4023,3,EX,,,\n\"Han, Ed\",4024,4,9.00,,,\n\"Oh, Fa\",4025,5,0.00,,,\n";
const LATE: &str = "zone = 'Asia/Seoul'\ndue = 2026-11-03T23:59:00\nlate.percent_per_day = 10\n";

#[test]
fn canvas_keeps_a_grade_or_an_excuse_under_its_own_heading() {
    let desk = class(&["leeada_4021_880113_ex3.py"]);
    let graded = |policy: &str, title: &str| -> Run {
        batch_with(
            &desk,
            &[("roster", GRADEBOOK), ("policy", policy)],
            &format!("--assignment {title}"),
        )
    };
    let uploaded = || cells(&desk, "canvas.csv", &["ID", "HW 1: N-Queens (8812)"])[1..].to_vec();
    graded("", "hw1-n-queens").exits(0).says("Cho, Di (4023): EX; Han, Ed (4024): 9.00.");
    assert_eq!(uploaded(), ["4022 0", "4021 10", "4025 0"]);
    assert_eq!(review(&desk), ["grade-kept"]);

    desk.write("class/chodi_4023_880114_ex3.py", "def solve(n): return 0");
    graded("student.4024.set.ex3 = 0\nstudent.4023.adjust.ex3 = -1", "hw1-n-queens")
        .exits(0)
        .says("alone: Cho, Di (4023): EX.");
    assert_eq!(uploaded(), ["4024 0", "4022 0", "4021 10", "4025 0"]);
    graded("", "Quiz").exits(2).says("Quiz (1), Quiz (2)");
}

#[test]
fn no_zero_goes_to_a_cell_of_canvas_that_the_roster_does_not_show() {
    let desk = class(&["leeada_701_88001_ex3.py"]);
    let groups = "name,canvas_user_id\nAda Lee,701\nBo Kim,702\n";
    batch_with(&desk, &[("roster", groups)], "--assignment Queens").exits(0);
    assert_eq!(rows(&desk, "canvas.csv")[1..], ["Ada Lee,701,,10"]);
    assert!(detail(&desk, "grade-kept").contains("Bo Kim"));
}

#[test]
fn a_worksheet_keeps_the_grade_of_someone_with_no_work() {
    let desk = class(&["Ada Lee_1_assignsubmission_file/ex3.py"]);
    let sheet = moodle_sheet("", &["1,Ada Lee,", "2,Bo Kim,", "3,Cy Park,"], "");
    let sheet = changed(&sheet, "Kim,,", "Kim,,7.50");
    let roster = "Name\n\"Lee, Ada\"\n\"Kim, Bo\"\n\"Park, Cy\"\n";
    batch_with(&desk, &[("worksheet", &sheet), ("roster", roster)], "").exits(0);
    assert_eq!(cells(&desk, "worksheet.csv", &["Grade"]), ["10", "7.50", "0"]);
    assert!(detail(&desk, "grade-kept").contains("Kim, Bo: 7.50"));
}

#[test]
fn an_upload_after_the_cut_off_leaves_the_last_one_before_it() {
    let desk = class(&[
        "W_io_attempt_2026-11-03-10-00-00_ex3.py",
        "W_io_attempt_2026-11-20-10-00-00_ex3.py",
        "!W_jo_attempt_2026-11-03-10-00-00_ex3.py",
        "W_jo_attempt_2026-11-05-10-00-00_ex3.py",
        "!W_jo_attempt_2026-11-20-10-00-00_ex3.py",
        "W_ko_attempt_2026-11-20-10-00-00_ex3.py",
    ]);
    batch_with(&desk, &[("policy", &format!("{LATE}late.cutoff_days = 7"))], "--strict").exits(0);
    assert_eq!(totals(&desk), ["io 10", "jo 8", "ko 0"]);
    assert!(rows(&desk, "unmatched.csv")[0].contains("after the cut-off"));
}

#[test]
fn a_moodle_draft_goes_to_review() {
    let desk =
        class(&["Ada Lee_1_assignsubmission_file/ex3.py", "Bo Kim_2_assignsubmission_file/ex3.py"]);
    for draft in ["Draft (not submitted) -  - ", "Brouillon (non remis)"] {
        let (bo, cy) = (format!("2,Bo Kim,{draft}"), format!("3,Cy Park,{draft}"));
        let sheet = moodle_sheet("", &["1,Ada Lee,Submitted for grading -  - ", &bo, &cy], "");
        batch_with(&desk, &[("worksheet", &sheet)], "--strict").exits(1);
        assert_eq!(review(&desk), ["Bo Kim (2) draft"]);
    }
}

#[test]
fn one_line_warns_that_canvas_may_penalise_again() {
    let desk = class(&["ada_LATE_1_11_ex3.py", "bo_LATE_2_12_ex3.py", "cy_3_13_ex3.py"]);
    batch_with(&desk, &[("policy", &format!("reviewed = ['late']\n{LATE}"))], "").exits(0);
    assert_eq!(review(&desk), ["canvas-penalty"]);
    assert!(detail(&desk, "canvas-penalty").contains("penalty: ada (1); bo (2). "));
    batch_with(&desk, &[], "--strict").exits(0);
}
