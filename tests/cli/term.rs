//! A whole term: handing out, a policy, and handing back.

use serde_json::{Value, json};

use crate::classes::{batch, cells, class, feedback_zip, review, right, rows, totals, wrong};
use crate::support::{Desk, Run, changed, sample};

const DUE: &str = "format_version = 1\ndue = 2026-11-03T23:59:00+09:00\n[late]\npercent_per_day = 10\ngrace_minutes = 10\n";

#[test]
fn from_writing_a_course_to_handing_the_marks_back() {
    let desk = Desk::new();
    desk.grade("export mine").exits(0);
    std::fs::remove_dir_all(desk.path("mine/ex1")).unwrap();
    std::fs::remove_dir_all(desk.path("mine/ex2")).unwrap();
    std::fs::rename(desk.path("mine/ex3"), desk.path("mine/week3")).unwrap();
    desk.edit("mine/week3/exercise.toml", "input = 9,", "input = 9, hidden = true,");
    desk.edit("mine/week3/exercise.toml", "case = [", "# secret remark\ncase = [");

    // Hand out.
    desk.grade("init repo --exercises mine --language python").exits(0);
    for entry in walkdir::WalkDir::new(desk.path("repo"))
        .into_iter()
        .flatten()
        .filter(|e| e.file_type().is_file())
    {
        let text = std::fs::read_to_string(entry.path()).unwrap();
        for secret in ["secret remark", "input = 9", "input \"9\"", "d2.remove", "GRADE_COURSE_URL"]
        {
            assert!(!text.contains(secret), "{secret} in {:?}", entry.path());
        }
    }
    let learner = |args: &str| Run::of(desk.command(args).current_dir(desk.path("repo")));
    desk.write("repo/week3.py", wrong());
    learner("submit week3.py").exits(1).says("Using the course in course").says("[one-diagonal]");
    learner("list").says("week3");
    desk.write("repo/week3.py", right());
    learner("check").exits(1).says("add `--exercises course`");
    learner("check --exercises course").exits(0);

    // Collect and grade.
    desk.write(
        "roster.csv",
        "학번,이름,분반\n20260001,가나다,1\n20260002,라마바,2\n20260003,사아자,2\n",
    );
    desk.write("class/가나다_11_9001_week3.py", right());
    desk.write("class/라마바_LATE_12_9002_week3.py", right().replace("cols", "taken") + "# mine");
    desk.write("class/nickname_13_9003_week3.py", wrong());
    desk.write("class/nickname_13_9004_week3_other.py", sample("ex3/bugs/missing-remove.py"));
    desk.write("policy.toml", DUE);
    let args = "class --exercises mine --roster roster.csv --policy policy.toml --strict";
    batch(&desk, args).exits(1).says("`days_late`").says("`same_as`").says("`files.week3`");
    assert_eq!(
        review(&desk),
        [
            "canvas-penalty",
            "nickname (13) not-on-roster",
            "nickname (13) week3 several-files",
            "라마바 (20260002) week3 late"
        ]
    );
    assert_eq!(
        rows(&desk, "copies.csv"),
        ["week3,1,가나다 (20260001)", "week3,1,라마바 (20260002)"]
    );
    assert_eq!(desk.read("out/sources/week3/가나다_20260001.py"), right());

    // Settle, extend and adjust.
    let settled = format!(
        "reviewed = ['canvas-penalty']\n{DUE}[student.20260002]\ndays_late = 3\n[student.20260003]\nsame_as = [\"nickname (13)\"]\n\
         files = {{ week3 = \"week3.py\" }}\nadjust = {{ week3 = 2.25 }}\ncomment = \"See me.\"\n"
    );
    desk.write("policy.toml", &settled);
    batch(&desk, args).exits(0).says("라마바 (20260002) week3 9 → 7");
    assert_eq!(
        cells(&desk, "grades.csv", &["id", "section", "week3", "late"]),
        ["20260001 1 10", "20260002 2 7 week3", "20260003 2 2.25"]
    );
    assert!(
        desk.read("out/feedback/라마바_20260002.txt")
            .contains("-3   days late: 3, which takes 30% off")
    );

    // Mend the spec, regrade and export.
    desk.edit("mine/week3/exercise.toml", "points = 10", "points = 20");
    batch(&desk, args).exits(0);
    assert_eq!(
        rows(&desk, "changes.csv"),
        ["가나다 (20260001),week3,10,20", "라마바 (20260002),week3,7,14"]
    );
    assert_eq!(
        rows(&desk, "canvas.csv")[1..],
        ["가나다,11,,20", "라마바,12,,14", "nickname,13,,2.25"]
    );
    let entries = feedback_zip(&desk);
    assert_eq!(entries[1].0, "feedback_12_9002_feedback.txt");
    assert!(entries[1].1.contains("Final mark: 14/20"));
    let results: Value = serde_json::from_str(&desk.read("out/results.json")).unwrap();
    let late = &results["students"][1];
    assert_eq!(
        (&late["score"], &late["total"], &late["marks"][0]["changes"][0]["points"]),
        (&json!(20), &json!(14), &json!(-6))
    );
    assert_eq!(desk.read("policy.toml"), settled);
}

#[test]
fn penalties_follow_the_times_and_the_attempt_that_counts() {
    let name = |who: &str, time: &str| format!("Queens_{who}_attempt_2026-11-{time}_ex3.py");
    let files = [
        name("ada", "04-00-09-00"),
        name("bo", "04-00-09-01"),
        name("cy", "03-10-00-00"),
        format!("!{}", name("cy", "05-10-00-00")),
        name("di", "30-00-00-00"),
        name("ed", "05-00-00-00"),
    ];
    let desk = class(&files.each_ref().map(String::as_str));
    let extension = "[student.ed]\ndue = 2026-11-04T15:00:00Z\n";
    for (attempts, cy) in [("", "cy 0"), ("attempts = \"best\"\n", "cy 10")] {
        desk.write("policy.toml", format!("{DUE}{attempts}{extension}"));
        batch(&desk, "class --exercise ex3 --policy policy.toml --strict").exits(0);
        assert_eq!(totals(&desk), ["ada 10", "bo 9", cy, "di 0", "ed 10"]);
    }
}

#[test]
fn a_faulty_policy_is_refused_by_line() {
    let desk = class(&["ada/ex3.py", "bo/ex3.py"]);
    for (text, words) in [
        ("[late]\npercent = 1", "policy.toml:3: percent"),
        ("due = 2026-11-03T23:59:00", "policy.toml:2: due: expected a date, a time and a zone"),
        ("\n[student.cy]", "policy.toml:3: there is no student `cy`"),
        ("[student.ada]\nadjust = { ex9 = 1 }", "policy.toml:3: ex9: there is no exercise"),
        (
            "[student.ada]\nfiles = { ex3 = \"x.py\" }",
            "no file `x.py`. Their files are: ada/ex3.py",
        ),
        ("zone = 'Seoul'", "policy.toml:2: zone: expected the name of a zone"),
        ("[exercise.ex9]\ndue = 2026-11-03T23:59:00Z", "there is no exercise"),
        (
            "[student.ada]\ndue = { ex3 = 2026-11-03 }",
            "policy.toml:3: due: expected a date, a time",
        ),
        ("[student.ada]\nset = { ex3 = 11 }", "policy.toml:3: ex3: expected a mark from 0 to 10"),
        ("[student.ada]\nmembers = ['bo']", "belongs in a `[team"),
        ("[team.red]\ndays_late = 1", "policy.toml:2: there is no team `red`"),
        ("team.a.members = ['ada']\nteam.b.members = ['ada']", "member of another team"),
        ("[student.ada]\nsame_as = [\"bo\"]\n[student.bo]", "already named"),
    ] {
        desk.write("policy.toml", format!("format_version = 1\n{text}"));
        batch(&desk, "class --policy policy.toml").exits(2).says(words);
    }
    desk.write("policy.toml", DUE);
    batch(&desk, "class --exercise ex3 --policy policy.toml").exits(0);
    assert_eq!(review(&desk), ["no-time"]);
    desk.write("policy.toml", changed(DUE, "[late]", "reviewed = [\"no-time\"]\n[late]"));
    batch(&desk, "class --exercise ex3 --policy policy.toml --strict").exits(0);
}

#[test]
fn a_moodle_worksheet_gives_the_times_and_takes_the_marks() {
    let desk = class(&[
        "Ada Lee_5117_assignsubmission_file/ex3.py",
        "Bo Roe_5118_assignsubmission_file/ex3.py",
    ]);
    let sheet = |ada: &str, bo: &str| {
        format!(
            "\u{feff}식별자,이름,상태,성적,최고 성적,변경 가능,최종 수정(제출),최종 수정(성적),댓글\n\
             참가자 5117,Ada Lee,제출,{ada},10.00,예,\"2026년 11월 3일, 화요일, 오후 9:15\",-,\"=a, b\"\n\
             참가자 5118,Bo Roe,제출,{bo},10.00,예,\"2026년 11월 5일, 목요일, 오전 12:30\",-,\n\
             참가자 5119,Cy Poe,없음,,10.00,예,-,-,\n"
        )
    };
    desk.write("sheet.csv", sheet("", "3.00"));
    desk.write("policy.toml", changed(DUE, "= 10\ngrace", "= 12.5\ngrace"));
    batch(&desk, "class --exercise ex3 --policy policy.toml --worksheet sheet.csv --strict")
        .exits(0);
    assert_eq!(desk.read("out/worksheet.csv"), sheet("10", "7.5"));
    assert_eq!(feedback_zip(&desk)[0].0, "Ada Lee_5117_assignsubmission_file/feedback.txt");
    batch(&desk, "class --worksheet sheet.csv").exits(0);
    assert_eq!(review(&desk), ["other-maximum"]);
}

#[test]
fn changes_are_read_from_the_last_releases_results() {
    let desk = class(&["ada/ex3.py", "bo/ex3.py"]);
    let student = |name: &str, score: u32| json!({"student": name, "feedback": "feedback/x.txt", "score": score, "results": [{"exercise": "ex3", "score": score}]});
    desk.write(
        "out/results.json",
        json!({"format_version": 1, "students": [student("ada", 10), student("bo", 4)]})
            .to_string(),
    );
    batch(&desk, "class --exercise ex3").exits(0);
    assert_eq!(rows(&desk, "changes.csv"), ["bo,ex3,4,10"]);
}

#[test]
fn starters_and_the_lessons_function_are_no_copies() {
    let desk = Desk::new();
    for who in ["ada", "bo"] {
        desk.write(&format!("class/{who}/ex1.rs"), sample("ex1/starter.rs"));
        desk.write(&format!("class/{who}/ex3.py"), sample("ex3/accepted/lesson-function.py"));
    }
    desk.write("class/ada/ex2.py", sample("ex2/solution.py"));
    desk.write("class/bo/ex2.py", sample("ex2/bugs/one-diagonal.py"));
    batch(&desk, "class").exits(0);
    assert_eq!(rows(&desk, "copies.csv"), [""; 0]);
}
