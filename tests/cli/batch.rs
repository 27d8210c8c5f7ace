//! Grading a class.

use serde_json::Value;

use crate::classes::{batch, batch_args, review, right, rows, wrong, zipped};
use crate::support::{Desk, changed, sample, wait_until};

fn with_bytes_replaced(mut bytes: Vec<u8>, from: &[u8], to: &[u8]) -> Vec<u8> {
    while let Some(at) = bytes.windows(from.len()).position(|window| window == from) {
        bytes[at..at + to.len()].copy_from_slice(to);
    }
    bytes
}

/// A zip whose one student's folder has these bytes for a name, not flagged as UTF-8.
fn zipped_with_raw_name(name: &[u8]) -> Vec<u8> {
    let stand_in = "Q".repeat(name.len());
    with_bytes_replaced(
        zipped(&[(&format!("{stand_in}/ex3.py"), right())]),
        stand_in.as_bytes(),
        name,
    )
}

#[test]
fn folders_and_flat_files_in_both_languages() {
    let desk = Desk::new();
    desk.write("class/ada/src/ex1.rs", sample("ex1/solution.rs"));
    desk.write("class/ada/ex3.py", wrong());
    desk.write("class/ada/old/ex3.py", right());
    desk.write("class/ada/.git/ex2.py", "");
    desk.write("class/ada/target/ex2.rs", "");
    desk.write("class/20261234_ex3.py", right());
    desk.write("class/20261234_ex2.py", b"\0\0\0\x01binary");
    desk.write("class/20261234_notes.py", "");
    desk.write("class/ex3.py", right());
    std::fs::create_dir(desk.path("class/bo")).unwrap();
    batch(&desk, "class").exits(0).says("Students graded: 3");

    assert!(
        desk.read("out/grades.csv")
            .starts_with("\u{feff}student,ex1,ex2,ex3,total,late,diagnoses\r\n")
    );
    assert_eq!(
        rows(&desk, "grades.csv"),
        ["20261234,0,0,10,10,,", "ada,10,0,10,20,,", "bo,0,0,0,0,,"]
    );
    assert_eq!(
        rows(&desk, "unmatched.csv"),
        [
            "20261234_ex2.py,20261234,\"20261234_ex2.py is a binary file, not text. Give the file that you wrote, and not one that was built from it\"",
            "20261234_notes.py,20261234,its name says nothing of an exercise",
            "ada/ex3.py,ada,ada/old/ex3.py was graded in its place",
            "bo/,bo,the folder is empty",
            "ex3.py,,its name says nothing of a student",
        ]
    );
    assert!(desk.read("out/feedback/20261234.txt").contains("binary file"));
    let results: Value = serde_json::from_str(&desk.read("out/results.json")).unwrap();
    assert_eq!(results["students"][1]["results"][2]["file"], "ada/old/ex3.py");
    assert_eq!(
        review(&desk),
        ["no-student", "20261234 ex1 no-exercise", "20261234 ex2 refused", "ada ex3 several-files"]
    );
    assert!(!desk.path("out/canvas.csv").exists());
    desk.assert_tidy();
}

#[test]
fn a_canvas_download() {
    let desk = Desk::new();
    let own_zip = zipped(&[("work/ex3.py", right()), ("__MACOSX/work/._ex3.py", "\0".into())]);
    desk.write(
        "download.zip",
        zipped(&[
            ("submissions/leeada_4021_880113_ex3.py", wrong().into_bytes()),
            ("submissions/leeada_LATE_4021_880190_ex3-2.py", right().into_bytes()),
            ("submissions/가나다_4022_880201_ex3 (1).py", wrong().into_bytes()),
            (
                "submissions/가나다_4023_880204_ex3-3f2b8c1e-7a44-4c1d-9e55-0b6d2f7a9c10.py",
                right().into_bytes(),
            ),
            ("submissions/parkjo_4024_text.html", b"<p>sorry</p>".to_vec()),
            ("submissions/zed_4025_880300_homework.zip", own_zip),
        ]),
    );
    batch(&desk, "download.zip --assignment Queens").exits(0);
    assert_eq!(
        rows(&desk, "grades.csv"),
        [
            "leeada (4021),0,0,10,10,ex3,",
            "parkjo (4024),0,0,0,0,,",
            "zed (4025),0,0,10,10,,",
            "가나다 (4022),0,0,0,0,,ex3:one-diagonal",
            "가나다 (4023),0,0,10,10,,",
        ]
    );
    assert!(
        desk.read("out/canvas.csv").starts_with(
            "Student,ID,Section,Queens\r\nPoints Possible,,,30\r\nleeada,4021,,10\r\n"
        )
    );
    assert_eq!(rows(&desk, "unmatched.csv").len(), 2);
    assert_eq!(std::fs::read_dir(desk.path("out/feedback")).unwrap().count(), 5);
    desk.assert_tidy();
}

#[test]
fn canvas_downloads_of_several_exercises_are_joined() {
    let desk = Desk::new();
    let first = sample("ex1/solution.py");
    desk.write("class/ex1.zip", zipped(&[("leeada_4021_70_queens.py", first)]));
    desk.write("class/ex3/leeada_4021_81_main.py", wrong());
    desk.write("class/ex3/leeada_LATE_4021_92_main-1.py", right());
    batch(&desk, "class").exits(0);
    assert_eq!(rows(&desk, "grades.csv"), ["leeada (4021),10,0,10,20,ex3,"]);
}

#[test]
fn a_blackboard_download_is_graded_on_each_latest_attempt() {
    let desk = Desk::new();
    desk.write(
        "gradebook.zip",
        zipped(&[
            ("ex3 Queens_20261234_attempt_2026-11-03-09-15-00.txt", "Name: Ada Lee".into()),
            ("ex3 Queens_20261234_attempt_2026-11-03-09-15-00_z.py", wrong()),
            ("ex3 Queens_20261234_attempt_2026-11-10-08-00-00_main.py", right()),
            ("ex3 Queens_bo_lee_attempt_2026-11-03-10-00-00_ex3.py", wrong()),
            ("ex3 Queens_cy_lee_attempt_2026-11-03-11-00-00.txt", "Name: Cy Lee".into()),
        ]),
    );
    batch(&desk, "gradebook.zip").exits(0);
    assert_eq!(
        rows(&desk, "grades.csv"),
        ["20261234,0,0,10,10,,", "bo_lee,0,0,0,0,,ex3:one-diagonal", "cy_lee,0,0,0,0,,"]
    );
    assert_eq!(rows(&desk, "unmatched.csv").len(), 3);
    assert!(review(&desk).is_empty());
}

#[test]
fn a_moodle_download_and_a_roster() {
    let desk = Desk::new();
    desk.write(
        "download.zip",
        zipped(&[
            ("Ada Lee_5117_assignsubmission_file/ex3.py", right()),
            ("Ada Lee_5118_assignsubmission_file_ex3.py", wrong()),
            ("가나다_5119_assignsubmission_file_/ex3.py", right()),
        ]),
    );
    let roster = "명단\r\n학번;이름\r\n5117;Ada Lee\r\n5118;Ada Lee\r\n20260001;가나다\r\n20260002;라마바\r\n";
    desk.write("roster.csv", encoding_rs::EUC_KR.encode(roster).0);
    batch(&desk, "download.zip --roster roster.csv --exercise ex3").exits(0);
    assert_eq!(
        rows(&desk, "grades.csv"),
        [
            "Ada Lee (5117),10,10,,,Ada Lee,5117",
            "Ada Lee (5118),0,0,,ex3:one-diagonal,Ada Lee,5118",
            "가나다 (20260001),10,10,,,가나다,20260001",
            "라마바 (20260002),0,0,,,라마바,20260002",
        ]
    );
}

#[test]
fn korean_names_survive_every_packer() {
    let decomposed = "\u{1100}\u{1175}\u{11b7}\u{1106}\u{1175}\u{11ab}\u{1109}\u{116e}";
    for (raw, name) in [
        (&b"\xb1\xe8\xb9\xce\xbc\xf6"[..], "김민수"),
        (decomposed.as_bytes(), "김민수"),
        (b"\xc0\xcc\xb0\xa1", "이가"),
        ("Zoë Ö".as_bytes(), "Zoë Ö"),
    ] {
        let desk = Desk::new();
        desk.write("class.zip", zipped_with_raw_name(raw));
        batch(&desk, "class.zip").exits(0);
        assert_eq!(rows(&desk, "grades.csv"), [format!("{name},0,0,10,10,,")]);
    }
}

#[test]
fn no_cell_acts_as_a_formula() {
    let desk = Desk::new();
    desk.write(
        "class.zip",
        zipped(&[
            ("=A1&\"x\"/ex3.py", right()),
            ("a;=1/ex3.py", right()),
            ("＠b/ex3.py", right()),
            ("+c.txt", right()),
        ]),
    );
    batch(&desk, "class.zip --exercise ex3").exits(0);
    let students: Vec<_> = rows(&desk, "grades.csv")
        .iter()
        .map(|row| row.split(",10").next().unwrap().to_owned())
        .collect();
    assert_eq!(students, ["\"'=A1&\"\"x\"\"\"", "\"a;=1\"", "\"'＠b\""]);
    assert!(rows(&desk, "unmatched.csv")[0].starts_with("\"'+c.txt\""));
}

#[test]
fn a_bad_entry_costs_only_its_own_row() {
    let desk = Desk::new();
    let nested =
        (0..3).fold(zipped(&[("ex3.py", right())]), |inner, _| zipped(&[("again.zip", inner)]));
    let bomb: Vec<_> = (0..70).map(|i| (format!("ex3-{i}.py"), vec![b' '; 1 << 20])).collect();
    let bomb = zipped(&bomb.iter().map(|(name, bytes)| (name.as_str(), bytes)).collect::<Vec<_>>());
    desk.write(
        "in/class.zip",
        zipped(&[
            ("ada/ex3.py", right().into_bytes()),
            ("../escape/ex3.py", right().into_bytes()),
            ("bomb.zip", bomb),
            ("broken.zip", b"not a zip".to_vec()),
            ("deep.zip", nested),
            ("large/ex3.py", vec![b' '; 2 << 20]),
        ]),
    );
    batch(&desk, "in/class.zip --exercise ex3").exits(0);
    assert_eq!(
        rows(&desk, "grades.csv"),
        ["ada,10,10,,", "bomb,0,0,,", "broken,0,0,,", "deep,0,0,,", "large,0,0,,"]
    );
    let reasons = desk.read("out/unmatched.csv");
    for reason in ["leads outside", "over the limit", "not a readable zip", "nested deeper"] {
        assert!(reasons.contains(reason), "{reasons}");
    }
    assert!(desk.read("out/feedback/large.txt").contains("1 MiB"));
    // Archives are unpacked in a folder under `.tmp`, so that is where `..` would lead.
    desk.assert_tidy();
    assert!(!desk.path("escape").exists() && !desk.path("in/escape").exists());
    desk.write("empty/readme.txt", "");
    batch(&desk, "empty").exits(2).says("no student's work");
    batch(&desk, "empty/readme.txt").exits(2).says("not a readable zip");
}

#[cfg(unix)]
#[test]
fn no_link_is_followed() {
    let desk = Desk::new();
    let honest = desk.write("class/ada/ex3.py", right());
    desk.write("class/bo/readme.txt", "");
    std::os::unix::fs::symlink(&honest, desk.path("class/bo/ex3.py")).unwrap();
    std::os::unix::fs::symlink(desk.path("class/ada"), desk.path("class/cy")).unwrap();
    batch(&desk, "class --exercise ex3").exits(0);
    assert_eq!(rows(&desk, "grades.csv"), ["ada,10,10,,", "bo,0,0,,"]);
    assert!(desk.read("out/feedback/bo.txt").contains("links are not followed"));
    assert!(desk.read("out/unmatched.csv").contains("bo/ex3.py"));
}

fn outputs(desk: &Desk) -> Vec<String> {
    ["grades.csv", "results.json", "report.html", "feedback/s1.txt"]
        .map(|name| desk.read(&format!("out/{name}")))
        .into()
}

#[test]
#[ignore = "waits for time limits"]
fn the_files_are_the_same_for_any_jobs_and_after_a_kill_or_a_damaged_cache() {
    let desk = Desk::private();
    for index in 0..12 {
        let text = [right(), wrong(), "def solve(n): 1 / 0".into()][index % 3].clone();
        desk.write(&format!("class/s{index}/ex3.py"), format!("{text}\n# {index}"));
    }
    desk.write("class/spinner/ex3.py", changed(&right(), "return placements", "import time\n    while n == 5 and time.process_time() < 20: pass\n    return placements"));
    batch(&desk, "class --jobs 1 --no-cache").exits(0);
    let expected = outputs(&desk);

    std::fs::remove_dir_all(desk.path("out")).unwrap();
    let mut child = desk.command(&batch_args("class --jobs 1")).spawn().unwrap();
    wait_until(|| desk.path("out/feedback/s1.txt").exists());
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(!desk.path("out/grades.csv").exists());
    batch(&desk, "class --jobs 4").exits(0);
    assert_eq!(outputs(&desk), expected);

    for entry in walkdir::WalkDir::new(desk.path("cache"))
        .into_iter()
        .flatten()
        .filter(|entry| entry.file_type().is_file())
    {
        let text = String::from_utf8_lossy(&std::fs::read(entry.path()).unwrap()).into_owned();
        std::fs::write(entry.path(), text.replace("\"score\":0", "\"score\":9")).unwrap();
    }
    batch(&desk, "class").exits(0);
    assert_eq!(outputs(&desk), expected);
}

#[test]
fn an_entry_that_another_hides_is_reported() {
    let desk = Desk::new();
    let twins = zipped(&[("ada/ex3.py", wrong()), ("adb/ex3.py", right())]);
    desk.write("class.zip", with_bytes_replaced(twins, b"adb/", b"ada/"));
    batch(&desk, "class.zip --exercise ex3").exits(0).says("several entries with one name");
    assert_eq!(rows(&desk, "grades.csv"), ["ada,10,10,,"]);
}
