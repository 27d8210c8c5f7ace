//! Cases in files, and the ways to compare an output.

use serde_json::json;

use crate::support::{Desk, Run, verdicts};

const SPEC: &str = "course/double/exercise.toml";
const DOUBLE: &str = "for word in open(0).read().split():\n    print(2 * int(word))\n";

/// An exercise whose program prints each number of its input twice as large.
fn double(keys: &str, cases: &[(&str, &str)]) -> Desk {
    let desk = Desk::new();
    let usual = "format_version = 1\ntitle = 'Double'\nstatement = 'Double them.'\npoints = 10\n\
                 returns = 'text'\nsteps = 'off'\ncase_files = 'data'\n";
    desk.write(SPEC, format!("{usual}{keys}\n"));
    desk.write("course/double/solution.py", DOUBLE);
    for (name, text) in cases {
        desk.write(&format!("course/double/data/{name}"), text);
    }
    desk
}

fn submit(desk: &Desk, program: &str) -> Run {
    desk.submit("double.py", program, "--exercises course")
}

fn bless(desk: &Desk) -> Run {
    desk.grade("verify --bless --exercises course")
}

#[test]
fn each_input_has_its_answer_and_secret_ones_stay_out_of_every_copy() {
    let desk = double(
        "",
        &[
            ("10.in", "5"),
            ("10.out", "10"),
            ("2.in", "1 2"),
            ("2.ans", "2\n4\n"),
            ("2.out", "not this"),
            ("secret/deep/x.in", "3141"),
            ("secret/deep/x.ans", "6282"),
            ("notes.txt", "none of them"),
        ],
    );
    let report = desk.submit("double.py", "print(2)", "--exercises course --format json");
    let labels = Vec::from_iter(
        report.json()["cases"].as_array().unwrap().iter().map(|c| c["label"].clone()),
    );
    assert_eq!(labels, [json!("2.in"), json!("10.in"), json!("hidden")]);
    assert!(
        !report.out.contains("3141")
            && !report.out.contains("6282")
            && !report.out.contains("x.in")
    );
    submit(&desk, DOUBLE).exits(0);

    desk.grade("export copy --for-learners --exercises course").exits(0);
    desk.grade("init repo --language python --exercises course").exits(0);
    for folder in ["copy", "repo"] {
        for entry in walkdir::WalkDir::new(desk.path(folder)).into_iter().flatten() {
            let text = std::fs::read_to_string(entry.path()).unwrap_or_default();
            assert!(!text.contains("6282") && !entry.path().ends_with("secret"), "{entry:?}");
        }
    }
    desk.submit("repo/double.py", DOUBLE, "").exits(0).says("✓ 10.in");
    desk.grade("run repo/double.py 2.in").exits(0).says("| 2 | 4");
}

#[test]
fn files_as_windows_saves_them_give_the_same_result() {
    let desk = double("", &[]);
    let long = "7\r\n".repeat(2000);
    let wide = |text: &str| {
        Vec::from_iter(
            "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes),
        )
    };
    desk.write("course/double/data/a.IN", "\u{feff}1\r\n2\r\n");
    desk.write("course/double/data/a.ans", wide("2\r\n4\r\n"));
    desk.write("course/double/data/b.in", wide(&long));
    desk.write("course/double/data/b.ans", format!("\u{feff}{}", long.replace('7', "14")));
    let strict = "import sys\nfor line in sys.stdin.buffer:\n    print(2 * int(line[:-1].decode().replace('\\r', 'x')))\n";
    submit(&desk, strict).exits(0).says("✓ a.IN");
}

#[test]
fn faulty_folders_are_named() {
    let refused = |cases: &[(&str, &str)], words: &str| {
        submit(&double("", cases), DOUBLE).exits(2).says(words);
    };
    refused(&[], "case_files: `data` has to be a folder");
    refused(&[("1.in", "1")], "1.in: this input has no .ans or .out file");
    refused(&[("1.in", "1"), ("1.ans", "2"), ("2.ans", "4")], "2.ans: this answer has no .in");
    refused(&[("secret/1.in", "1"), ("secret/1.ans", "2")], "every case is under secret/");
    refused(&[("1.in", "\0\0\u{1}"), ("1.ans", "2")], "1.in: this file is not text");
    let desk = double("tolerance = -1", &[("1.in", "1"), ("1.ans", "2")]);
    submit(&desk, DOUBLE).exits(2).says("tolerance: a tolerance is a number, 0 or more");
    desk.edit(SPEC, "'data'\ntolerance = -1", "'../double/data'");
    submit(&desk, DOUBLE).exits(2).says("has to be a folder beside this spec");
}

#[test]
fn bless_writes_the_missing_answers_whole_and_no_others() {
    let long = "21\n".repeat(600_000);
    let desk =
        double("", &[("1.in", "1"), ("secret/long.in", &long), ("2.in", "2"), ("2.out", "5")]);
    bless(&desk).exits(1).says("on 2.in its output is not the one in course/double/data/2.out");
    assert_eq!(desk.read("course/double/data/1.ans"), "2\n");
    assert!(desk.read("course/double/data/secret/long.ans") == "42\n".repeat(600_000));
    assert!(!desk.path("course/double/data/2.ans").exists());
    assert!(!desk.read(SPEC).contains("case ="));
}

#[test]
fn a_changed_case_is_graded_again() {
    let desk = double("", &[("1.in", "1"), ("1.ans", "2")]);
    desk.write("double.py", DOUBLE);
    desk.grade("submit double.py --exercises course").exits(0);
    desk.write("course/double/data/1.ans", "22");
    desk.grade("submit double.py --exercises course").exits(1);
}

#[test]
fn a_difference_deep_in_a_long_output_fails_and_is_shown() {
    let input = Vec::from_iter((0..5000).map(|number| number.to_string())).join("\n");
    let desk = double("", &[("big.in", &input)]);
    bless(&desk).exits(0);
    let slip = DOUBLE.replace("2 * int(word)", "8643 if word == '4321' else 2 * int(word)");
    submit(&desk, &slip)
        .exits(1)
        .says("line 4322 of the output has `8643` where `8642` is expected")
        .says("the course's file big.in has all of it")
        .says("double.py:2");
}

#[test]
fn many_cases_are_summed_up_beside_the_smallest_that_fails() {
    let desk = double("", &[]);
    for number in 1..=30 {
        let folder = if number > 20 { "secret/" } else { "" };
        desk.write(&format!("course/double/data/{folder}{number}.in"), "3 ".repeat(31 - number));
    }
    bless(&desk).exits(0);
    let program = "words = input().split()\nassert len(words) < 30\nprint(*['6'] * min(len(words), 14), sep='\\n')\n";
    let run = submit(&desk, program);
    run.exits(1)
        .says("✗ 4 of 20 cases passed wrong answer: 15, crashed: 1 ✓ 10 of 10 hidden cases passed")
        .says("On the input `16.in` the answer is not");
    assert_eq!(run.out.matches('✗').count(), 2, "{}", run.out);
    submit(&desk, DOUBLE).exits(0).says("✓ 20 of 20 cases passed ✓ 10 of 10 hidden");
}

#[test]
fn tokens_and_a_tolerance_take_what_lines_do_not() {
    let cases = [("1.in", "1"), ("1.ans", "Mean: 3.0 100\n")];
    let passes = |keys: &str, printed: &str| {
        submit(&double(keys, &cases), &format!("input()\nprint({printed:?})")).code == 0
    };
    assert!(!passes("", "Mean:  3.0 100") && passes("compare = 'tokens'", "Mean:  3.0\n100"));
    assert!(
        !passes("compare = 'tokens'", "Mean: 3.0000 100")
            && passes("tolerance = 0", "Mean: 3.0000 100")
    );
    assert!(
        !passes("compare = 'tokens'", "MEAN: 3.0 100")
            && passes("ignore_case = true", "MEAN: 3.0 100")
    );
    assert!(
        passes("tolerance.relative = 0.01", "Mean: 3 101")
            && !passes("tolerance.absolute = 0.01", "Mean: 3 101")
    );
    assert!(
        passes("compare = 'exact'", "Mean: 3.0 100")
            && !passes("compare = 'exact'", "Mean: 3.0 100 ")
    );
}

#[test]
fn the_diff_points_at_the_token() {
    let desk = double(
        "compare = 'tokens'\ntolerance = 1e-3",
        &[("1.in", "1"), ("1.ans", "가 1.0 2.0 3.0")],
    );
    let run = submit(&desk, "input()\nprint('가   1.0001 7.25 3')");
    assert!(
        run.out.contains("  - 가 1.0 2.0 3.0\n  + 가   1.0001 7.25 3\n                ^^^^\n"),
        "{}",
        run.out
    );
    submit(&desk, "input()\nprint('가 1')").says("ends too soon. `2.0` should come next");
    submit(&desk, "input()\nprint('가 1 2 3\\n\\x1b[2J')").says(r"with `\x1b[2J` on line 2");
}

#[test]
fn a_language_may_have_more_time() {
    let desk = double(
        "limits = { cpu_seconds = 1, python.cpu_seconds = 4 }",
        &[("1.in", "1"), ("1.ans", "2")],
    );
    let slow = format!("import time\nwhile time.process_time() < 1.3:\n    pass\n{DOUBLE}");
    submit(&desk, &slow).exits(0);
    desk.grade("show double --exercises course --language python").says("has 4 s of CPU time");
    desk.grade("show double --exercises course --language c").says("has 1 s of CPU time");
    desk.edit(SPEC, "python.", "pyhton.");
    submit(&desk, &slow).exits(2).says("there is no key `pyhton`");
}

#[test]
#[cfg(target_os = "linux")]
fn the_stack_is_as_large_as_its_limit() {
    let deep = "#include <stdio.h>\nint down(int n) { volatile char room[200]; room[0] = 1; \
                return n ? down(n - 1) * room[0] : 2; }\nint main(void) { printf(\"%d\", down(200000)); }\n";
    for (keys, verdict) in [("", "crash"), ("limits.stack_mib = 128", "pass")] {
        let desk = double(keys, &[("1.in", "1"), ("1.ans", "2")]);
        let report = desk.submit("double.c", deep, "--exercises course --format json").json();
        assert_eq!(verdicts(&report), [verdict]);
    }
}

#[test]
fn a_search_and_its_rules_take_their_cases_from_files_too() {
    let desk = Desk::new();
    desk.grade("new picks --kind program --exercises course").exits(0);
    let spec: toml::Table = desk.read("course/picks/exercise.toml").parse().unwrap();
    let mut moved = spec.clone();
    moved.remove("case");
    moved.insert("case_files".into(), "data".into());
    desk.write("course/picks/exercise.toml", moved.to_string());
    for (number, case) in spec["case"].as_array().unwrap().iter().enumerate() {
        let folder = if case.get("hidden").is_some() { "secret/" } else { "" };
        desk.write(
            &format!("course/picks/data/{folder}{number}.in"),
            case["input"].as_str().unwrap(),
        );
    }
    bless(&desk).exits(0);
    assert!(!desk.path("course/picks/answer-1.txt").exists());
    desk.grade("export copy --for-learners --exercises course").exits(0);
    desk.grade("submit course/picks/solution.py --exercises copy").exits(0).says("placements");
}

#[test]
fn a_statement_has_the_first_visible_cases_and_the_limits() {
    let desk = Desk::new();
    desk.grade("new mean --kind io --exercises course").exits(0);
    desk.grade("verify --exercises course").exits(0).says("all 2 samples");
    let shown = desk.grade("show mean --exercises course");
    shown
        .says("Example 2, input: 2 3 4 Example 2, output: 3.5 Each case has 2 s")
        .says("off by 1e-6");
    assert!(!shown.out.contains("Example 3"));
    desk.grade("init repo --exercises course --lang ko").exits(0);
    assert!(desk.read("repo/mean.md").contains("예제 입력 1:\n\n    3\n    1 2 6\n"));
    desk.grade("show ex2")
        .says("n = 1 to n = 8")
        .says("solve(4) → [1, 3, 0, 2] solve(1) → [0] solve(2) → none");
}

#[test]
fn an_update_renews_the_cases_of_a_learners_copy() {
    let cases = [("a/1.in", "1"), ("a/1.ans", "2"), ("2.in", "2"), ("2.ans", "4")];
    let desk = double("", &cases);
    desk.grade("init repo --language python --exercises course").exits(0);
    desk.write("course/double/data/a/1.in", "3");
    desk.write("course/double/data/a/1.ans", "6");
    for name in ["2.in", "2.ans"] {
        std::fs::remove_file(desk.path(&format!("course/double/data/{name}"))).unwrap();
    }
    desk.grade("export newer --for-learners --exercises course").exits(0);
    desk.grade("update newer --dir repo").exits(0);
    assert_eq!(desk.read("repo/course/double/data/a/1.ans"), "6");
    assert!(!desk.path("repo/course/double/data/2.in").exists());
}

#[test]
fn a_likely_slip_in_a_name_neither_loses_a_case_nor_gives_one_away() {
    let cases = [("1.in", "1"), ("1.ans", "2"), ("Hidden/2.in", "2"), ("Hidden/2.ans", "4")];
    let desk = double("", &cases);
    desk.grade("export copy --for-learners --exercises course").exits(0);
    assert!(!desk.path("copy/double/data/Hidden").exists());
    desk.write("double.py", DOUBLE);
    desk.grade("run double.py 9.in --exercises course").exits(2).says("no visible case `9.in`");
    desk.write("course/double/data/3.in.txt", "3");
    bless(&desk).exits(2).says("3.in.txt").says("added .txt");
}
