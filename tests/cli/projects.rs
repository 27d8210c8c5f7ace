//! Submissions of several files, in `submit`, `check`, `watch` and `batch`.

use serde_json::{Value, json};

use crate::support::{Desk, changed, corpus, diagnoses, line_of, sample, wait_until};

/// A project, and a slip in one of its files that drops a diagonal.
type Slip = (&'static str, &'static str, [&'static str; 2]);

const IN_RUST_PYTHON_AND_C: [Slip; 4] = [
    ("modules_ex1.rs", "src/board.rs", ["c.abs_diff(col) != row - r", "c + r != row + col"]),
    ("package_ex1.py", "queens/rules.py", ["abs(c - col)", "c - col"]),
    ("sibling_ex2.py", "rules.py", ["abs(c - col)", "c - col"]),
    ("headers_ex1.c", "src/board.c", ["abs(cols[r] - col)", "cols[r] - col"]),
];
const IN_CPP_AND_JAVA: [Slip; 2] = [
    ("class-and-header_ex2.cpp", "Board.cpp", ["std::abs(cols[r] - col)", "cols[r] - col"]),
    ("packages_ex3.java", "src/model/Rules.java", ["Math.abs(cols[r] - col)", "cols[r] - col"]),
];

fn assert_lines_name_their_files(slips: &[Slip]) {
    for (project, part, [right, wrong]) in slips {
        let desk = Desk::new();
        desk.copy(&format!("forms/right/{project}"), project);
        let submit = || desk.grade(&format!("submit {project} --format json")).json();
        let file = format!("{project}/{part}");
        let line = line_of(&desk.read(&file), right);

        desk.edit(&file, right, wrong);
        // The second comes from the cache.
        for report in [submit(), submit()] {
            assert_eq!(diagnoses(&report), ["one-diagonal"], "{report:#}");
            let cause = &report["causes"][0];
            assert_eq!(
                (&cause["file"], &cause["line"]),
                (&json!(file), &json!(line)),
                "{report:#}"
            );
        }
        desk.grade(&format!("submit {project}")).says(&format!("{file}:{line} "));
        desk.grade(&format!("submit {project} --format github"))
            .says(&format!("::error file={file},line={line},"));

        desk.edit(&file, wrong, "1 +* 2");
        let problem = &submit()["problems"][0];
        assert_eq!((&problem["file"], &problem["line"]), (&json!(file), &json!(line)), "{problem}");

        desk.edit(&file, "1 +* 2", &right.replace("col)", "col / (row - row))"));
        let crash = &submit()["evidence"];
        assert_eq!((&crash["kind"], &crash["file"]), (&json!("crash"), &json!(file)), "{crash}");
    }
}

#[test]
#[ignore = "a long sweep"]
fn every_line_names_its_file() {
    assert_lines_name_their_files(&IN_RUST_PYTHON_AND_C);
}

#[test]
#[ignore = "needs g++ and a JDK"]
fn every_line_names_its_file_in_cpp_and_java() {
    assert_lines_name_their_files(&IN_CPP_AND_JAVA);
}

#[test]
fn an_earlier_attempt_is_no_part_of_the_program() {
    let desk = Desk::new();
    desk.copy("forms/right/headers_ex1.c", "ex1");
    desk.write(
        "ex1/src/board_old.c",
        changed(&desk.read("ex1/src/board.c"), "return 0", "return 1"),
    );
    let report = desk.grade("submit ex1 --format json").exits(0).json();
    let parts = ["include/queens.h", "src/board.c", "src/search.c", "src/main.c"];
    assert_eq!(report["files"], json!(parts.map(|part| format!("ex1/{part}"))));

    desk.write("ex1/again.c", corpus("forms/right/plain_ex1.c"));
    desk.grade("submit ex1").exits(2).says("ex1/again.c, ex1/src/main.c. Keep one");
}

#[test]
fn a_file_by_itself_gets_no_neighbour_and_is_told_so() {
    let desk = Desk::new();
    desk.copy("forms/right/headers_ex1.c", "ex1");
    desk.grade("submit ex1/src/main.c").exits(1).says("give the folder that holds all your files");
    desk.write("empty/notes.txt", "");
    desk.grade("submit empty --exercise ex1").exits(2).says("has no source file");
}

#[test]
fn the_number_and_the_size_of_the_files_are_limited() {
    let desk = Desk::new();
    let chain = |folder: &str, files: usize, padding: usize| {
        desk.write(
            &format!("{folder}/ex1.py"),
            format!("import m1\n{}", sample("ex1/solution.py")),
        );
        for at in 1..files {
            let import = if at + 1 < files { format!("import m{}", at + 1) } else { String::new() };
            desk.write(
                &format!("{folder}/m{at}.py"),
                format!("{import}\n#{}", "x".repeat(padding)),
            );
        }
        desk.grade(&format!("check {folder} --exercise ex1"))
    };
    chain("most", 50, 0).exits(0);
    chain("more", 51, 0).exits(1).says("UNREADABLE").says("A program may have 50");
    chain("large", 3, 600_000).exits(1).says("larger than 1 MiB together");
    chain("crowd", 501, 0).exits(1).says("at most 500");
    desk.grade("submit crowd").exits(2).says("more than 500 source files");
}

#[test]
fn check_finds_a_project_beside_an_untouched_starter() {
    let desk = Desk::new();
    desk.grade("init repo --language c").exits(0);
    desk.grade("check repo").says("ex1.c NOT STARTED").says("total 0/30");
    desk.copy("forms/right/modules_ex1.rs", "repo/ex1");
    desk.write("repo/ex2.py", corpus("forms/right/sibling_ex2.py/solver.py"));
    desk.write("repo/rules.py", corpus("forms/right/sibling_ex2.py/rules.py"));
    desk.write("repo/ex3.c", sample("ex3/solution.c"));
    desk.grade("check repo").exits(0).says("total 30/30");

    desk.edit("repo/rules.py", "abs(c - col)", "c - col");
    desk.grade("check repo").says("rules.py:4").says("grade replay repo --exercise ex2");
    desk.grade("replay repo --exercise ex2").exits(0);
    desk.grade("submit repo").exits(2).says("several exercises: ex1, ex2, ex3");
    desk.write("repo/ex3.py", sample("ex3/solution.py"));
    desk.grade("check repo --exercise ex3").exits(1).says("AMBIGUOUS");
}

#[cfg(unix)]
#[test]
fn watch_regrades_when_a_part_is_saved() {
    let desk = Desk::new();
    desk.write("repo/ex2.py", corpus("forms/right/sibling_ex2.py/solver.py"));
    let log = std::fs::File::create(desk.path("log")).unwrap();
    let mut child = desk.command("watch repo").stdout(log).spawn().unwrap();
    let outcome = std::panic::catch_unwind(|| {
        let shows = |words: &str| wait_until(|| desk.read("log").contains(words));
        shows("0/3 done");
        desk.write("repo/rules.py", corpus("forms/right/sibling_ex2.py/rules.py"));
        shows("1/3 done");
        desk.edit("repo/rules.py", "abs(c - col)", "c - col");
        shows("rules.py:4");
    });
    crate::support::interrupt(&child);
    child.wait().unwrap();
    outcome.unwrap();
}

fn batch(desk: &Desk, flags: &str) -> (Vec<(String, u64)>, Value) {
    desk.grade(&format!("batch class --out out --allow-unconfined {flags}")).exits(0);
    let results: Value = serde_json::from_str(&desk.read("out/results.json")).unwrap();
    let score =
        |row: &Value| (row["student"].as_str().unwrap().into(), row["score"].as_u64().unwrap());
    (results["students"].as_array().unwrap().iter().map(score).collect(), results)
}

fn scores(all: &[(&str, u64)]) -> Vec<(String, u64)> {
    all.iter().map(|(student, score)| ((*student).to_owned(), *score)).collect()
}

#[test]
#[ignore = "needs g++ and a JDK"]
fn a_class_hands_in_what_its_ides_made() {
    let desk = Desk::new();
    desk.copy("forms/right/visual-studio_ex1.cpp", "class/ines");
    desk.copy("forms/wrong/checkpoints_ex1.ipynb", "class/lena");
    desk.copy("forms/right/intellij_ex1.java", "class/mira");
    desk.copy("forms/right/eclipse_ex1.java", "class/otto");
    desk.copy("forms/right/clion_ex1.cpp", "class/yara");
    let (marks, results) = batch(&desk, "--exercise ex1");
    assert_eq!(
        marks,
        scores(&[("ines", 10), ("lena", 1), ("mira", 10), ("otto", 10), ("yara", 10)])
    );
    assert_eq!(results["review"], json!([]));
}

#[test]
fn in_a_class_rivals_are_told_from_parts() {
    let desk = Desk::new();
    desk.copy("forms/right/package_ex1.py", "class/ada");
    desk.copy("forms/right/package_ex1.py", "class/bob");
    desk.write("class/ada/view/draw.py", "def draw(): pass");
    desk.write("class/bob/first_try.py", sample("ex1/bugs/one-diagonal.py"));
    let (marks, results) = batch(&desk, "--exercise ex1");
    assert_eq!(marks, scores(&[("ada", 10), ("bob", 10)]));
    let review = results["review"].as_array().unwrap();
    assert_eq!((review.len(), &review[0]["student"]), (1, &json!("bob")));
    assert!(review[0]["detail"].as_str().unwrap().contains("bob/main.py (10), bob/first_try.py ("));
    assert!(!desk.read("out/unmatched.csv").contains("ada/queens"));
    assert!(desk.read("out/sources/ex1/ada.py").contains("# queens/rules.py\ndef is_safe"));
}

#[test]
fn a_canvas_upload_that_was_renamed_is_still_a_part() {
    let desk = Desk::new();
    let part = |name| corpus(&format!("forms/right/sibling_ex2.py/{name}.py"));
    desk.write("class/leeada_11_501_solver.py", part("solver"));
    desk.write("class/leeada_11_502_rules.py", "def is_safe(cols, col): return True");
    desk.write("class/leeada_11_503_rules-1.py", part("rules"));
    desk.write("class/kimbo_12_504_solver.py", part("solver"));
    let (marks, _) = batch(&desk, "--exercise ex2");
    assert_eq!(Vec::from_iter(marks.iter().map(|(_, score)| *score)), [0, 10]);
}

#[test]
fn a_file_that_names_no_exercise_is_graded_for_the_one_that_it_passes() {
    let desk = Desk::new();
    desk.write("class/ada/ex1.py", sample("ex1/solution.py"));
    desk.write("class/ada/queens.py", sample("ex2/solution.py"));
    desk.write("class/ada/ex3.py", sample("ex3/solution.py"));
    desk.write("class/bob/ex1.py", sample("ex1/bugs/one-diagonal.py"));
    desk.write("class/bob/queens.py", sample("ex1/solution.py"));
    let (marks, results) = batch(&desk, "");
    assert_eq!(marks[0], ("ada".to_owned(), 30));
    assert_eq!(results["students"][1]["results"][0]["file"], "bob/ex1.py");
    let line = &results["review"][0];
    assert_eq!(
        [&line["student"], &line["exercise"], &line["reason"]],
        ["ada", "ex2", "by-passing"]
    );
}

#[test]
fn an_alias_names_an_exercise_wherever_its_id_does() {
    let desk = Desk::new();
    desk.grade("export own").exits(0);
    desk.edit("own/ex1/exercise.toml", "points =", "aliases = [\"9663\", \"Main\"]\npoints =");
    desk.write("class/ada/boj9663.py", sample("ex1/solution.py"));
    desk.write("class/ada/ex2/main.py", sample("ex2/solution.py"));
    desk.write("class/bob/src/Main.py", sample("ex1/bugs/one-diagonal.py"));
    desk.grade("submit class/ada/boj9663.py --exercises own").exits(0);
    desk.grade("check class/ada --exercises own --allow-unconfined").says("total 20/30");
    let (marks, results) = batch(&desk, "--exercises own");
    assert_eq!((marks[0].1, &results["review"]), (20, &json!([])));
    assert_eq!(diagnoses(&results["students"][1]["results"][0]), ["one-diagonal"]);

    desk.edit("own/ex1/exercise.toml", "\"Main\"", "\"a/b\"");
    desk.grade("list --exercises own").exits(2).says("no folder");
}
