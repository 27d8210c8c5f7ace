//! Deadlines, extensions and what being late costs.

use crate::classes::{UNFOLLOWED, batch, cells, class, moodle_sheet, review, totals};
use crate::support::{Desk, sample};

const DUE: &str =
    "format_version = 1\ndue = 2026-10-13T23:59:00+09:00\nlate.percent_per_day = 10\n";

/// A Blackboard download of right solvers, each given as a student, an exercise and a day of October.
fn handed_in(work: &[(&str, &str, u32)]) -> Desk {
    let desk = Desk::new();
    for (who, id, day) in work {
        let name = format!("class/Queens_{who}_attempt_2026-10-{day:02}-12-00-00_{id}.py");
        desk.write(&name, sample(&format!("{id}/solution.py")));
    }
    desk
}

#[track_caller]
fn marked(desk: &Desk, policy: &str, args: &str) -> (Vec<String>, Vec<String>) {
    desk.write("policy.toml", policy);
    batch(desk, &format!("class --policy policy.toml {args}")).exits(0);
    (totals(desk), review(desk))
}

#[track_caller]
fn assert_marked(desk: &Desk, policy: &str, args: &str, marks: &[&str], lines: &[&str]) {
    let (own_marks, own_lines) = marked(desk, policy, args);
    assert_eq!(own_marks, marks, "{policy}");
    assert_eq!(own_lines, lines, "{policy}");
}

#[test]
fn each_exercise_has_its_deadline_and_an_extension_says_which_it_is_for() {
    let desk =
        handed_in(&[("ada", "ex1", 15), ("ada", "ex2", 22), ("bo", "ex1", 13), ("bo", "ex2", 20)]);
    let policy = format!("{DUE}exercise.ex2.due = 2026-10-20T23:59:00+09:00\n");
    for (adas_table, ada, lines) in [
        ("", "ada 16", &[][..]),
        ("due = 2026-10-16T23:59:00+09:00", "ada 18", &[]),
        ("due.ex2 = 2026-10-23T23:59:00+09:00", "ada 18", &[]),
        ("due = 2026-10-23T23:59:00+09:00", "ada 20", &["ada ex1 which-deadline"]),
        ("due.ex2 = 2026-10-16T23:59:00+09:00", "ada 16", &["ada ex2 early-extension"]),
        ("days_late.ex1 = 0", "ada 18", &[]),
    ] {
        let policy = format!("{policy}[student.ada]\n{adas_table}");
        assert_marked(&desk, &policy, "--exercise ex1,ex2", &[ada, "bo 20"], lines);
    }
}

#[test]
fn a_penalty_has_a_cap_a_cut_off_and_free_days() {
    let desk =
        handed_in(&[("ada", "ex1", 14), ("ada", "ex2", 16), ("bo", "ex1", 20), ("bo", "ex2", 15)]);
    for (keys, marks) in [
        ("late.max_percent = 25", ["ada 16.5", "bo 15.5"]),
        ("late.cutoff_days = 3", ["ada 16", "bo 8"]),
        ("late.free_days = 2", ["ada 18", "bo 13"]),
        ("late.free_days = 2\nlate.cutoff_days = 3", ["ada 18", "bo 10"]),
        ("late.free_days = 2\nstudent.ada.free_days = 4", ["ada 20", "bo 13"]),
    ] {
        assert_marked(&desk, &format!("{DUE}{keys}"), "--exercise ex1,ex2", &marks, &[]);
    }
    let feedback = desk.read("out/feedback/bo.txt");
    assert!(feedback.contains("days late: 7, of which free: 2"), "{feedback}");
    assert!(feedback.contains("days that were not free: 5, which takes 50% off"), "{feedback}");
    let policy = format!("{DUE}late.free_days = 2\nstudent.bo.free_days = 0");
    assert_marked(&desk, &policy, "--exercise ex2", &["ada 9", "bo 8"], &["ada ex2 free-days"]);
}

#[test]
fn a_day_is_a_day_on_the_zones_clocks() {
    let desk = class(&["submission_1/ex3.py"]);
    let metadata =
        "submission_1:\n  :submitters:\n  - :sid: ada\n  :created_at: 2026-11-02 00:30:00.1 Z\n";
    desk.write("class/submission_metadata.yml", metadata);
    for (due, mark) in [
        ("due = 2026-10-31T20:00:00-04:00", "ada 8"),
        ("due = 2026-10-31T20:00:00-04:00\nzone = 'America/New_York'", "ada 9"),
        ("due = 2026-10-31T20:00:00\nzone = 'America/New_York'", "ada 9"),
    ] {
        let policy = format!("format_version = 1\nlate.percent_per_day = 10\n{due}");
        assert_marked(&desk, &policy, "--exercise ex3", &[mark], &[]);
    }
}

#[test]
fn a_worksheets_extension_is_used_or_reviewed() {
    let desk = class(&["Ada Lee_1_assignsubmission_file/ex3.py"]);
    let until = "Saturday, 17 October 2026, 11:59 PM";
    for (column, cells, mark, line) in [
        ("", format!("\"Submitted - Extension granted until: {until}\""), 10, ""),
        ("", "\"Remis - Prolongation jusqu'au : samedi 17 octobre 2026, 23:59\"".into(), 10, ""),
        ("Due date,", format!("Submitted,\"{until}\""), 10, ""),
        (
            "Due date,",
            "Submitted,\"Monday, 12 October 2026, 9:00 AM\"".into(),
            7,
            "Ada Lee (1) ex3 early-extension",
        ),
        (
            "",
            "\"Palautettu - Lisäaika: 17. lokakuuta 2026, 23.59\"".into(),
            7,
            "Ada Lee (1) ex3 unread-date",
        ),
        ("Termin,", format!("Submitted,\"{until}\""), 7, "unknown-column"),
    ] {
        let row = format!("1,Ada Lee,{cells}");
        desk.write("sheet.csv", moodle_sheet(column, &[&row], "Friday, 16 October 2026, 9:00 AM"));
        let (marks, lines) = marked(&desk, DUE, "--exercise ex3 --worksheet sheet.csv");
        assert_eq!(
            (marks.concat(), lines.concat()),
            (format!("Ada Lee (1) {mark}"), line.into()),
            "{row}"
        );
    }
}

#[test]
fn a_worksheet_in_another_language_gives_the_right_time_or_none() {
    let desk = class(&["Ada Lee_11_assignsubmission_file/ex3.py"]);
    for (time, mark, lines) in [
        ("mardi 20 octobre 2026, 09:15", "Ada Lee (11) 3", &[][..]),
        ("tiistai 20. lokakuuta 2026, 09.15", "Ada Lee (11) 10", &["no-time"]),
    ] {
        let headings =
            "Identifiant,Nom complet,Statut,Note,Note maximale,Modifiable,Remis le,Noté le";
        desk.write(
            "sheet.csv",
            format!("{headings}\nParticipant11,Ada Lee,Remis,,10,Oui,\"{time}\",-\n"),
        );
        assert_marked(&desk, DUE, "--exercise ex3 --worksheet sheet.csv", &[mark], lines);
        assert_eq!(cells(&desk, "worksheet.csv", &["Note"]), [&mark["Ada Lee (11) ".len()..]]);
    }
}

#[test]
fn one_members_extension_is_the_teams_and_is_reviewed() {
    let desk = handed_in(&[("ada", "ex3", 15)]);
    desk.write("roster.csv", "ID,Team\nada,Owls\nbo,Owls");
    let (args, until) = ("--exercise ex3 --roster roster.csv", "due = 2026-10-16T23:59:00+09:00");
    let policy = format!("{DUE}reviewed = ['roster-team']\nstudent.ada.{until}\n");
    assert_marked(&desk, &policy, args, &["ada 10", "bo 10"], &["bo ex3 team-extension"]);
    assert_marked(&desk, &format!("{policy}team.Owls.{until}"), args, &["ada 10", "bo 10"], &[]);
    assert_marked(
        &desk,
        &format!("{policy}student.bo.days_late = 2"),
        args,
        &["ada 10", "bo 8"],
        &[],
    );
}

#[test]
fn a_mark_that_is_set_is_still_penalised_and_the_feedback_has_one_total() {
    let desk = Desk::new();
    desk.write("class/Queens_ada_attempt_2026-10-15-12-00-00_ex1.py", UNFOLLOWED);
    assert_eq!(marked(&desk, DUE, "--exercise ex1").1, ["ada ex1 unfollowed"]);
    assert!(desk.read("out/review.csv").contains("`set.ex1`"));
    assert_marked(
        &desk,
        &format!("{DUE}student.ada.set.ex1 = 10"),
        "--exercise ex1",
        &["ada 8"],
        &[],
    );
    let feedback = desk.read("out/feedback/ada.txt");
    assert!(feedback.contains("Final mark: 8/10") && feedback.contains("raw mark"), "{feedback}");
    assert!(!feedback.contains("total"), "{feedback}");
}

#[test]
fn canvas_marks_late_work_in_either_case() {
    let desk = class(&["leeada_late_701_88001_ex3.py", "late_702_88002_ex3.py"]);
    let marks = ["late (702) 10", "leeada (701) 9"];
    assert_marked(
        &desk,
        DUE,
        "--exercise ex3",
        &marks,
        &["canvas-penalty", "leeada (701) ex3 late"],
    );
}

#[test]
fn brightspace_has_a_row_for_each_student_and_gives_the_times() {
    let desk = class(&[
        "!40112-9001 - Ada Lee - Oct 9, 2026 905 PM/ex3.py",
        "40112-9001 - Ada Lee - Oct 12, 2026 1130 AM/ex3.py",
        "40155-9001 - Bo Kim - 14 October 2026 1201 AM - my - ex3.py",
        "index.html",
    ]);
    assert_marked(&desk, DUE, "--exercise ex3", &["Ada Lee (40112) 10", "Bo Kim (40155) 9"], &[]);
}

#[test]
fn a_penalty_shows_its_times_and_its_cap() {
    let desk = handed_in(&[("ada", "ex3", 20)]);
    let policy = format!("{DUE}late.max_percent = 25\nstudent.ada.due = 2026-10-15T09:00:30Z");
    assert_marked(&desk, &policy, "--exercise ex3", &["ada 7.5"], &[]);
    for file in ["out/feedback/ada.txt", "out/report.html"] {
        // The page keeps a date from being broken at its hyphens.
        let text = desk.read(file).replace("<span class=\"whole\">", "").replace("</span>", "");
        for words in [
            "deadline: 2026-10-13 23:59 +09:00",
            "extended to: 2026-10-15 18:00:30 +09:00",
            "handed in: 2026-10-20 12:00 +09:00",
            "takes 10% off, and 25% at most",
        ] {
            assert!(text.contains(words), "{words} in {file}");
        }
    }
}

#[test]
fn a_teams_days_late_count_against_a_mark_that_is_set_with_no_file() {
    let desk = handed_in(&[("ada", "ex3", 12)]);
    let policy = format!("{DUE}[team.Owls]\nmembers = ['bo', 'cy']\nset.ex3 = 10\ndays_late = 2");
    let marks = ["ada 10", "bo 8", "cy 8"];
    assert_marked(&desk, &policy, "--exercise ex3", &marks, &["bo team-no-work"]);
}
