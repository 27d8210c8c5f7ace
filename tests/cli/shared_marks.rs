//! A mark passes from one student to another on good evidence, or goes to review.

use crate::classes::{
    UNFOLLOWED, batch, batch_with, cells, class, detail, feedback_zip, moodle_sheet, review, totals,
};
use crate::support::Desk;

const FILES: [&str; 3] = ["1001_ex3.py", "!1003_ex3.py", "1005_ex3.py"];

fn roster(teams: [&str; 6]) -> String {
    let names = ["Ann Lee", "Bo Kim", "Cy Park", "Di Cho", "Ed Han", "Fa Oh"];
    let rows = (0..6).map(|at| format!("{},{},{}\n", 1001 + at, names[at], teams[at]));
    format!("id,name,Team\n{}", String::from_iter(rows))
}

#[test]
fn a_word_for_no_team_shares_no_mark_in_silence() {
    let (desk, roster) = (class(&FILES), roster(["A", "A", "B", "B", "휴학", "휴학"]));
    batch_with(&desk, &[("roster", &roster)], "--strict").exits(1);
    assert_eq!(review(&desk), ["roster-team"]);
    assert!(detail(&desk, "roster-team").contains("1006 Fa Oh was given the mark of \"휴학\""));

    let policy = "team.A.members = ['1001', '1002']\nteam.B.members = ['1003', '1004']";
    let roster = roster.replace("휴학", "-");
    batch_with(&desk, &[("roster", &roster), ("policy", policy)], "--strict").exits(0);
    assert_eq!(cells(&desk, "grades.csv", &["total"]), ["10", "10", "0", "0", "10", "0"]);
}

#[test]
fn lab_groups_list_everyone_who_has_no_file() {
    let desk = class(&FILES);
    let roster = roster(["Mon", "Mon", "Tue", "Tue", "Wed", "Wed"]) + "1007,Gu Ra,Mon\n";
    batch_with(&desk, &[("roster", &roster)], "").exits(0);
    let listed = detail(&desk, "roster-team");
    assert_eq!(
        Vec::from_iter((1001..=1007).filter(|id| listed.contains(&id.to_string()))),
        [1002, 1004, 1006, 1007]
    );

    desk.write("class/1002_ex3.py", "def solve(n): return 0");
    batch_with(&desk, &[("roster", &roster)], "").exits(0);
    assert!(detail(&desk, "roster-team").contains("1007 Gu Ra was not given a mark from \"Mon\""));
    assert_eq!(totals(&desk)[6], "1007 0");
}

#[test]
fn any_word_may_name_a_team() {
    let desk = class(&FILES);
    batch_with(&desk, &[("roster", &roster(["X", "X", "Y", "Y", "0", "0"]))], "").exits(0);
    assert_eq!(cells(&desk, "grades.csv", &["name", "total", "team"])[1], "Bo Kim 10 X");
    assert!(detail(&desk, "roster-team").contains("Bo Kim"));
}

#[test]
fn a_personal_comment_or_mark_never_enters_a_groups_file() {
    let desk = class(&["owls_4021_880190_ex3.py", "leeada_4022_880191_ex3.py"]);
    let roster =
        "Student,ID,SIS User ID\n\"Lee, Ada\",4022,s1\n\"Han, Ed\",4021,s4\n\"Oh, Fa\",4025,s5\n";
    let personal = "student.'Han, Ed' = { comment = 'For Ed.', adjust.ex3 = -3 }\n\
        student.'Lee, Ada'.comment = 'For Ada.'\nteam.owls.comment = 'For all.'\n";
    let listed = "team.owls.members = ['4021', '4025']\nstudent.4025.comment = 'For Ed.'";
    for members in ["", listed] {
        let policy = format!("{personal}{members}");
        batch_with(&desk, &[("roster", roster), ("policy", &policy)], "").exits(0);
        let [(_, owls), (_, ada)] = &feedback_zip(&desk)[..] else { panic!() };
        assert!(
            owls.contains("For all.") && !owls.contains("For Ed.") && !owls.contains("adjusted"),
            "{owls}"
        );
        assert!(ada.contains("For Ada."), "{ada}");
        assert!(desk.read("out/feedback/Han_Ed_4021.txt").contains("For Ed."));
    }
}

#[test]
fn the_uploaders_comment_stays_out_of_a_canvas_groups_file_with_no_roster() {
    let desk = class(&["team1_4021_880190_ex3.py"]);
    batch_with(&desk, &[("policy", "student.4021.comment = 'For Ed.'")], "").exits(0);
    assert!(desk.read("out/feedback/team1_4021.txt").contains("For Ed."));
    assert!(!feedback_zip(&desk)[0].1.contains("For Ed."));
}

#[test]
fn moodles_spelling_of_an_ampersand_finds_the_group() {
    let desk = class(&[
        "Tom amp; Jerry_12_assignsubmission_file/ex3.py",
        "Default group_assignsubmission_file/ex3.py",
    ]);
    let people = ["1,Ada Lee,,Tom & Jerry", "2,Bo Kim,,Tom & Jerry", "3,Ed Han,,Default group"];
    let sheet = moodle_sheet("Group,", &people, "");
    for policy in ["", "team.'Tom amp; Jerry'.members = ['Ada Lee', 'Bo Kim']"] {
        batch_with(&desk, &[("worksheet", &sheet), ("policy", policy)], "--strict").exits(0);
        assert_eq!(cells(&desk, "worksheet.csv", &["Grade"]), ["10"; 3]);
        assert_eq!(cells(&desk, "grades.csv", &["team"])[..2], ["Tom & Jerry"; 2]);
    }
}

#[test]
fn one_event_of_a_team_is_one_line() {
    let desk = Desk::new();
    for name in ["Owls-Ada Lee_1", "Owls-Bo Kim_2"] {
        desk.write(&format!("class/{name}_assignsubmission_file/ex1.py"), UNFOLLOWED);
    }
    desk.write("sheet.csv", moodle_sheet("Group,", &["1,Ada Lee,,Owls", "2,Bo Kim,,Owls"], ""));
    let args = "class --exercise ex1 --worksheet sheet.csv";
    batch(&desk, args).exits(0).says("for the team Owls: Ada Lee (1); Bo Kim (2).");
    assert_eq!(review(&desk), ["Ada Lee (1) ex1 unfollowed"]);

    desk.write("policy.toml", "format_version = 1\nteam.Owls.set.ex1 = 9");
    let run = batch(&desk, &format!("{args} --policy policy.toml --strict"));
    run.exits(0).says("Owls (2 members) ex1");
    assert_eq!(run.out.matches("→ 9").count(), 1, "{}", run.out);
    assert_eq!(
        cells(&desk, "changes.csv", &["student", "after"]),
        ["Ada Lee (1) 9", "Bo Kim (2) 9"]
    );
}
