//! Teams: one hand-in, a row for each member, and one mark.

use crate::classes::{batch, cells, class, feedback_zip, moodle_sheet, review, rows, totals};
use crate::support::{Desk, sample};

const ROSTER: &str =
    "Student ID,Name\n550100,Ada Lee\n550101,Bo Kim\n550102,Cy Park\n550103,Di Roe\n";
const GROUPED: &str = "Student ID,Name,Group\n550100,Ada Lee,Owls\n550101,Bo Kim,Owls\n\
    550102,Cy Park,Team 2\n550103,Di Roe,Team 2\n";
const BOTH_TEAMS: [&str; 4] = ["Ada Lee 10", "Bo Kim 10", "Cy Park 0", "Di Roe 0"];

/// Each member of the roster with their mark.
fn by_name(desk: &Desk) -> Vec<String> {
    let mut marks = cells(desk, "grades.csv", &["name", "total"]);
    marks.sort();
    marks
}

#[track_caller]
fn graded(files: &[&str], roster: &str, policy: &str) -> Desk {
    let desk = class(files);
    desk.write("roster.csv", roster);
    desk.write("policy.toml", format!("format_version = 1\n{policy}"));
    batch(&desk, "class --exercise ex3 --roster roster.csv --policy policy.toml").exits(0);
    desk
}

#[test]
fn every_way_to_name_a_team_gives_its_members_one_mark() {
    let export = "name,canvas_user_id,user_id,login_id,sections,group_name,canvas_group_id,group_id\n\
        Ada Lee,701,1,ada,A,Owls,5,\nBo Kim,702,2,bo,A,Owls,5,\nCy Park,703,3,cy,A,Team 2,6,\nDi Roe,704,4,di,B,Team 2,6,\n";
    let declared =
        "team.owls.members = ['550100', 'Bo Kim']\nteam.'Team 2'.members = ['550102', '550103']";
    for (files, roster, policy) in [
        (["550100+550101_ex3.py", "!550102_550103_ex3.py"], ROSTER, ""),
        (["Ada Lee & Bo Kim/ex3.py", "!Cy Park_Di Roe/ex3.py"], ROSTER, ""),
        (["owls/ex3.py", "!2조/ex3.py"], GROUPED, ""),
        (["550101_ex3.py", "!550102_ex3.py"], GROUPED, "reviewed = ['roster-team']"),
        (["owls_702_88001_ex3.py", "!team_2_703_88002_ex3.py"], export, ""),
        (
            ["Owls_3_assignsubmission_file/ex3.py", "!Team 2_4_assignsubmission_file/ex3.py"],
            GROUPED,
            "",
        ),
        (["owls/ex3.py", "!550103/ex3.py"], ROSTER, declared),
    ] {
        let desk = graded(&files, roster, policy);
        assert_eq!(
            (by_name(&desk), review(&desk)),
            (BOTH_TEAMS.map(String::from).into(), vec![]),
            "{files:?}"
        );
        assert_eq!(rows(&desk, "copies.csv"), [""; 0]);
        if roster == export {
            assert_eq!(
                cells(&desk, "canvas.csv", &["ID", "Backtracking: N-Queens"])[1..],
                ["701 10", "702 10", "703 0", "704 0"]
            );
        }
    }
}

#[test]
fn with_no_roster_a_name_or_the_policy_lists_the_members() {
    let desk = class(&["550100+550101_ex3.py", "!red/ex3.py", "550104_550105_ex3.py"]);
    desk.write("policy.toml", "format_version = 1\nteam.red.members = ['ada', 'bo']");
    batch(&desk, "class --exercise ex3 --policy policy.toml").exits(0).says("Teams: 2.");
    assert_eq!(totals(&desk), ["550100 10", "550101 10", "550104_550105 10", "ada 0", "bo 0"]);
    assert_eq!(review(&desk), ["550104_550105 team-members"]);
}

#[test]
fn a_moodle_groups_number_is_no_participants() {
    let desk =
        class(&["Owls_3_assignsubmission_file/ex3.py", "!Team B_4_assignsubmission_file/ex3.py"]);
    let people = ["1,Ada Lee,,Owls", "2,Bo Kim,,Team B", "3,Cy Park,,Team B", "4,Di Roe,,Owls"];
    let sheet = moodle_sheet("Group,", &people, "");
    for sheet in [sheet.clone(), sheet.replace("Status,Group", "Tila,Ryhmä")] {
        desk.write("sheet.csv", sheet);
        batch(&desk, "class --exercise ex3 --worksheet sheet.csv --strict").exits(0);
        assert_eq!(
            cells(&desk, "worksheet.csv", &["Full name", "Grade"]),
            ["Ada Lee 10", "Bo Kim 0", "Cy Park 0", "Di Roe 10"]
        );
    }
    desk.write("sheet.csv", moodle_sheet("", &["3,Cy Park,"], ""));
    batch(&desk, "class --exercise ex3 --worksheet sheet.csv").exits(0);
    assert_eq!(cells(&desk, "worksheet.csv", &["Full name", "Grade"]), ["Cy Park"]);
    assert_eq!(
        review(&desk),
        ["Owls (3) not-in-worksheet", "Team B (4) not-in-worksheet", "Team B (4) team-members"]
    );
}

#[test]
fn each_members_copy_in_moodle_is_found_on_the_roster() {
    let names = ["Owls-Ada Lee_1", "Owls-Bo Kim_2", "!Team 2-Cy Park_3", "!Team 2-Di Roe_4"];
    let files = names.map(|name| format!("{name}_assignsubmission_file_/ex3.py"));
    let desk = graded(&files.each_ref().map(String::as_str), ROSTER, "");
    assert_eq!((by_name(&desk), review(&desk)), (BOTH_TEAMS.map(String::from).into(), vec![]));
}

#[test]
fn a_canvas_group_with_unknown_members_goes_to_review_until_the_policy_lists_them() {
    let gradebook = "Student,ID,SIS User ID\n\"Lee, Ada\",701,1\n\"Kim, Bo\",702,2\n";
    let desk = graded(&["owls_701_88001_ex3.py"], gradebook, "");
    assert_eq!(totals(&desk), ["Kim, Bo (702) 0", "Lee, Ada (701) 10"]);
    assert_eq!(review(&desk), ["Lee, Ada (701) team-members"]);
    for name in ["owls", "first"] {
        let desk = graded(
            &["owls_701_88001_ex3.py"],
            gradebook,
            &format!("team.{name}.members = ['701', '702']"),
        );
        assert_eq!(by_name(&desk), ["Kim, Bo 10", "Lee, Ada 10"]);
        assert_eq!(review(&desk), [""; 0]);
    }
}

#[test]
fn groups_whose_members_hand_in_their_own_work_share_nothing() {
    let desk = graded(&["550100_ex3.py", "!550101_ex3.py", "550102_ex3.py"], GROUPED, "");
    assert_eq!(by_name(&desk), ["Ada Lee 10", "Bo Kim 0", "Cy Park 10", "Di Roe 0"]);
    assert_eq!(review(&desk), ["team-column", "roster-team"]);

    let labs = GROUPED.replace("Team 2", "Owls");
    let desk = graded(&["550100_ex3.py", "550101_ex3.py"], &labs, "");
    assert_eq!(
        (by_name(&desk), review(&desk)),
        (BOTH_TEAMS.map(String::from).into(), vec!["team-column".into(), "roster-team".into()])
    );

    let files = ["550100+550101_ex3.py", "!550101_ex3.py"];
    assert!(review(&graded(&files, ROSTER, "")).contains(&"550100 team-hand-ins".to_owned()));
}

#[test]
fn each_section_may_number_its_own_teams() {
    let roster = "학번,이름,분반,조\n1001,가,1,1\n1002,나,1,1\n1003,다,2,1\n1004,라,2,1\n";
    let desk = graded(&["01분반/1조/ex3.py", "!02분반/1조/ex3.py"], roster, "");
    assert_eq!(by_name(&desk), ["가 10", "나 10", "다 0", "라 0"]);
    assert_eq!(review(&desk), [""; 0]);
    let desk = graded(&["1001_ex3.py"], roster, "");
    assert_eq!(review(&desk), ["roster-team", "1003 team-no-work"]);
}

#[test]
fn the_policy_marks_a_team_or_one_member_and_the_teams_feedback_tells_on_nobody() {
    let files = ["!Owls_3_assignsubmission_file/ex3.py", "!Team 2_4_assignsubmission_file/ex3.py"];
    let policy = "team.Owls.set.ex3 = 8\nteam.'Team 2' = { set.ex3 = 6, comment = 'For all.' }\n\
        student.550101 = { adjust.ex3 = -3, comment = 'For Bo.' }";
    let desk = graded(&files, GROUPED, policy);
    assert_eq!(by_name(&desk), ["Ada Lee 8", "Bo Kim 5", "Cy Park 6", "Di Roe 6"]);
    let [(name, owls), (_, second)] = &feedback_zip(&desk)[..] else { panic!() };
    assert_eq!(name, "Owls_3_assignsubmission_file/feedback.txt");
    assert!(["Ada", "Bo", "Final mark"].iter().all(|word| !owls.contains(word)), "{owls}");
    assert!(second.contains("Final mark: 6/10") && second.contains("For all."), "{second}");
}

#[test]
fn a_team_and_its_members_may_hand_in_different_exercises() {
    let desk = class(&["Owls/ex3.py", "!Team 2/ex3.py"]);
    for (id, text) in
        [("550100", sample("ex1/solution.py")), ("550101", "def solve(n): pass".into())]
    {
        desk.write(&format!("class/{id}/ex1.py"), text);
    }
    desk.write("roster.csv", GROUPED);
    batch(&desk, "class --exercise ex1,ex3 --roster roster.csv").exits(0);
    assert_eq!(by_name(&desk), ["Ada Lee 20", "Bo Kim 10", "Cy Park 0", "Di Roe 0"]);
}

#[test]
fn one_id_beside_a_teams_name_is_that_student() {
    let desk = graded(&["550100_team 7_ex3.py", "550101_Bo Kim_ex3.py"], ROSTER, "");
    assert_eq!((by_name(&desk), review(&desk)), (BOTH_TEAMS.map(String::from).into(), vec![]));
}
