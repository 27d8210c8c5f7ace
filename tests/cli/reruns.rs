//! A student is the same row in every run, and keeps their team.

use crate::classes::{batch, batch_with, cells, class, moodle_sheet, right, rows, totals};

const ROSTER: &str =
    "Student ID,Name,Email\n5501,Ada Lee,ada@example.edu\n5502,Bo Kim,bk@example.edu\n";

#[test]
fn a_first_hand_in_is_one_change() {
    for (first, second, label) in [
        ("leeada_701_88001_ex3.py", "kimbo_702_88002_ex3.py", "Bo Kim (5502)"),
        (
            "Ada Lee_1_assignsubmission_file/ex3.py",
            "Bo Kim_2_assignsubmission_file/ex3.py",
            "Bo Kim (5502)",
        ),
        ("ada/ex3.py", "bk/ex3.py", "5502"),
    ] {
        let desk = class(&[first]);
        desk.write("roster.csv", ROSTER);
        batch(&desk, "class --roster roster.csv").exits(0);
        desk.write(&format!("class/{second}"), right());
        batch(&desk, "class --roster roster.csv").exits(0);
        assert_eq!(rows(&desk, "changes.csv"), [format!("{label},ex3,0,10")]);
    }
}

#[test]
fn giving_a_roster_changes_no_mark() {
    let desk = class(&["leeada_701_88001_ex3.py"]);
    batch_with(&desk, &[], "").exits(0);
    batch_with(&desk, &[("roster", ROSTER)], "").exits(0);
    assert_eq!(totals(&desk), ["Ada Lee (5501) 10", "Bo Kim (5502) 0"]);
    assert_eq!(rows(&desk, "changes.csv"), [""; 0]);
}

#[test]
fn a_team_with_no_work_keeps_its_rows_and_its_name() {
    let desk = class(&["Owls_7_assignsubmission_file/ex3.py"]);
    let people = ["1,Ada Lee,,Owls", "2,Bo Kim,,Larks", "3,Cy Park,,Larks"];
    let sheet = moodle_sheet("Group,", &people, "");
    let roster = "Name,Team\nAda Lee,Owls\nBo Kim,Larks\nCy Park,Larks";
    for input in [("roster", roster), ("worksheet", &sheet)] {
        batch_with(&desk, &[input], "--strict").exits(0);
        assert_eq!(
            cells(&desk, "grades.csv", &["team", "total"]),
            ["Owls 10", "Larks 0", "Larks 0"]
        );
    }
    assert_eq!(cells(&desk, "worksheet.csv", &["Grade"]), ["10", "", ""]);
}

#[test]
fn a_policy_can_name_anyone_in_the_worksheet() {
    let desk = class(&["Ada Lee_1_assignsubmission_file/ex3.py"]);
    let people =
        ["1,Ada Lee,,a@example.edu", "2,Bo Kim,,b@example.edu", "3,Cy Park,,c@example.edu"];
    let sheet = moodle_sheet("Email address,", &people, "");
    for (bo, cy) in [("Bo Kim (2)", "Cy Park"), ("b@example.edu", "Participant 3")] {
        let policy = format!("student.'{bo}'.set.ex3 = 4\nstudent.'{cy}'.set.ex3 = 5");
        let inputs = [("worksheet", &*sheet), ("policy", &policy), ("roster", ROSTER)];
        for inputs in [&inputs[..2], &inputs] {
            batch_with(&desk, inputs, "--strict").exits(0);
            assert_eq!(cells(&desk, "grades.csv", &["total"]), ["10", "4", "5"]);
            assert_eq!(cells(&desk, "worksheet.csv", &["Grade"]), ["10", "4", "5"]);
        }
    }
}
