//! Puzzles other than the queens: values, an author's rules, and any legal search.

use std::fs;

use serde_json::{Value, json};

use crate::support::{
    Desk, Run, changed, diagnoses, notes, project, solver, verdicts, without_calls,
};

fn example(path: &str) -> String {
    fs::read_to_string(project("docs/example-course").join(path)).unwrap()
}

/// A course with one of the example's exercises.
fn course(id: &str) -> Desk {
    let desk = Desk::new();
    for name in ["exercise.toml", "rules.py", "steps.txt", "solution.py", "starter.py"] {
        desk.write(&format!("course/{id}/{name}"), example(&format!("{id}/{name}")));
    }
    desk
}

fn submit(desk: &Desk, name: &str, text: &str) -> Run {
    desk.submit(name, text, "--exercises course")
}

fn report(desk: &Desk, name: &str, text: &str) -> Value {
    desk.submit(name, text, "--exercises course --format json").json()
}

const ECHO: &str = r#"format_version = 1
title = "Echo"
statement = "Write `{signature}`."
points = 10
parameters = ["word", "grid", "keep"]
returns = "value"
steps = "off"
case = [
    { args = ["퀸 \"q\"", [[1, -2], []], true], answer = ["퀸 \"q\"", "2"] },
    { args = ["", [], true], answer = ["", "0"] },
    { args = ["x", [[3]], false], answer = "none" },
    { args = ["y", [[3], [4], [5]], true], answer = [] },
]
"#;

fn echo() -> Desk {
    let desk = Desk::new();
    desk.write("course/echo/exercise.toml", ECHO);
    desk
}

#[test]
fn values_pass_in_natural_types_and_none_is_not_an_empty_list() {
    let python = "def solve(word, grid, keep):\n    return None if not keep else [] if len(grid) > 2 else (word, str(len(grid)))";
    let rust = "fn solve(word: &str, grid: &[Vec<i32>], keep: bool) -> Option<Vec<String>> {
        keep.then(|| if grid.len() > 2 { vec![] } else { vec![word.into(), grid.len().to_string()] }) }";
    let desk = echo();
    submit(&desk, "echo.py", python).exits(0);
    submit(&desk, "echo.rs", rust).exits(0);
    for (from, to, wrong) in [("None if", "[] if", 2), ("else [] if", "else None if", 3)] {
        let report = report(&desk, "echo.py", &changed(python, from, to));
        assert_eq!(verdicts(&report).iter().position(|verdict| *verdict != "pass"), Some(wrong));
    }
    submit(&desk, "echo.py", "def solve(word, grid, keep): return {1}")
        .exits(1)
        .says("returns `{1}`");
    submit(&desk, "echo.py", "print(input())")
        .exits(1)
        .says("Write `def solve(word, grid, keep):`");
    submit(&desk, "echo.rs", "fn solve(n: u8) -> u8 { n }")
        .exits(1)
        .says("fn solve(word: String, grid: Vec<Vec<i64>>, keep: bool) -> Option<Vec<String>>");
    submit(&desk, "echo.rs", &changed(rust, "i32", "u32")).exits(1).says("argument 2 does not fit");
    desk.grade("show echo --exercises course --language java")
        .says("static String[] solve(String word, int[][] grid, boolean keep)");
}

#[test]
#[ignore = "needs g++ and a JDK"]
fn values_pass_in_cpp_and_java_too() {
    let cpp = "#include <bits/stdc++.h>\nusing namespace std;
        optional<vector<string>> solve(const string& word, vector<vector<int>> grid, bool keep) {
            if (!keep) return nullopt;
            return grid.size() > 2 ? vector<string>{} : vector<string>{word, to_string(grid.size())}; }";
    let java = "class Solution { List<String> solve(String word, int[][] grid, boolean keep) {
        return !keep ? null : grid.length > 2 ? List.of() : List.of(word, \"\" + grid.length); } }";
    submit(&echo(), "echo.cpp", cpp).exits(0);
    submit(&echo(), "echo.java", java).exits(0);
}

#[test]
fn an_illegal_step_is_shown_with_its_reason_its_drawing_and_its_line() {
    let (desk, text) = (course("sudoku"), example("sudoku/bugs/no-box-check.py"));
    submit(&desk, "sudoku.py", &text)
        .exits(1)
        .says("cell 4 has a 2 in its box already")
        .says("places (cell 4, digit 2)")
        .says("It clashes with (cell 1, digit 2)")
        .says("1 (2) 4 3")
        .says("[2] . . 1")
        .says("| [[0, 0, 0, 0], [0, 0, 0, 1], [0, 3, 0, 0], [0, 0, 0, 4]]");
    let report = report(&desk, "sudoku.py", &text);
    assert_eq!(
        (diagnoses(&report), &report["evidence"]["kind"]),
        (vec!["no-box-check"], &json!("illegal"))
    );
    assert_eq!(report["evidence"]["step"]["culprit"], json!({ "row": 1, "col": 2 }));
    desk.grade("submit sudoku.py --exercises course --lang ko").says("상자에 같은 숫자(2)");
}

#[test]
fn a_piece_that_is_taken_straight_back_is_a_try() {
    let (desk, right) = (course("subset-sum"), example("subset-sum/solution.py"));
    let trying = changed(
        &right,
        "    continue",
        "    grader.place(index, number); grader.remove(index, number); continue",
    );
    let [plain, tried] = [&right, &trying].map(|text| report(&desk, "subset-sum.py", text));
    assert_eq!(
        (&tried["verdict"], &tried["cases"][0]["actual"]),
        (&json!("pass"), &plain["cases"][0]["actual"])
    );
    assert!(
        tried["cases"][0]["calls"]["placements"].as_u64()
            > plain["cases"][0]["actual"]["placements"].as_u64()
    );
}

#[test]
fn right_answers_with_wrong_steps_earn_only_the_answers_share() {
    let (desk, right) = (course("subset-sum"), example("subset-sum/solution.py"));
    let other_piece = changed(&right, "remove(index, number)", "remove(0, 0)");
    submit(&desk, "subset-sum.py", &other_piece)
        .exits(1)
        .says("takes back (index 0, number 0), but the newest piece is");

    // A token call neither costs a real search its marks, nor hides its wrong steps.
    let token = "import grader\ndef solve(numbers, target):\n    grader.place(0, numbers[0]); grader.remove(0, numbers[0])";
    let with_token =
        |text: &str| changed(&without_calls(text), "def solve(numbers, target):", token);
    submit(&desk, "subset-sum.py", &with_token(&right)).exits(0);
    let unpruned = with_token(&solver("puzzles/subset-sum_no_pruning.py"));
    submit(&desk, "subset-sum.py", &unpruned).exits(1).says("which is not allowed");

    desk.edit("course/subset-sum/exercise.toml", "13], answer", "13], most_placements = 8, answer");
    submit(&desk, "subset-sum.py", &right).exits(1).says("places more than 8 pieces").says("9/10");
    submit(&desk, "subset-sum.py", &example("subset-sum/accepted/take-or-leave.py")).exits(0);
}

#[test]
fn only_an_exercise_that_is_not_observed_asks_for_calls() {
    let (desk, text) = (course("maze"), without_calls(&example("maze/solution.py")));
    submit(&desk, "maze.py", &text).exits(0);
    desk.edit("course/maze/exercise.toml", "points =", "observe = false\npoints =");
    submit(&desk, "maze.py", &text).exits(1).says("5/10").says("grader.place(row, col)");
    assert_eq!(notes(&report(&desk, "maze.py", &text)), ["no-calls"]);

    let one_liner = "from itertools import combinations\ndef solve(n, m): return list(combinations(range(1, n + 1), m))";
    submit(&course("combinations"), "combinations.py", one_liner).exits(1).says("0/10");
}

#[test]
#[ignore = "a long sweep"]
fn a_fault_in_the_rules_is_the_courses_and_names_its_line() {
    let solution = example("maze/solution.py");
    for (rules, place, words) in [
        ("def conflict(args, pieces, piece):\n    return 1 / 0", ":2", "ZeroDivisionError"),
        ("\n\ndef check(args):\n    pass", ":3", "TypeError"),
        ("x = 1\ndef check(", ":2", "SyntaxError"),
        ("\ndef check(args, answer, expected):\n    return True", ":2", "gave back True"),
        ("def draw(args, pieces):\n    return 5", ":1", "a list of rows"),
        ("open('made.txt', 'w')", ":1", "PermissionError"),
        ("import time\nend = time.time() + 30\nwhile time.time() < end: pass", ":3", "out of time"),
        ("", "", "define none of"),
    ] {
        let desk = course("maze");
        desk.write("course/maze/rules.py", rules);
        submit(&desk, "maze.py", &solution)
            .exits(2)
            .says(&format!("course/maze/rules.py{place}:"))
            .says(words);
    }
    let desk = course("maze");
    desk.write("course/maze/rules.py", "def check(args, answer, expected): raise KeyError");
    desk.write("class/ada/maze.py", &solution);
    desk.grade("batch class --out out --exercises course --allow-unconfined").exits(2);
    assert!(!desk.path("out/grades.csv").exists());
}

#[test]
fn an_answer_of_another_kind_is_the_learners_fault_even_if_the_rules_fail_on_it() {
    let text = changed(&example("maze/solution.py"), "return route if", "return len(route) if");
    assert_eq!(verdicts(&report(&course("maze"), "maze.py", &text))[0], "wrong-answer");
}

#[test]
fn a_change_of_rules_is_no_hit_in_the_cache_and_learners_get_them() {
    let desk = course("maze");
    desk.write("maze.py", example("maze/solution.py"));
    desk.grade("submit maze.py --exercises course").exits(0);
    desk.grade("export handed --for-learners --exercises course").exits(0);
    desk.grade("submit maze.py --exercises handed").exits(0);
    desk.edit("course/maze/rules.py", "== \"#\"", "== \".\"");
    desk.grade("submit maze.py --exercises course").exits(1);
    desk.grade("verify --bless --exercises course").exits(2).says("it breaks the rules");
}

#[test]
fn a_program_may_print_any_valid_answer() {
    let desk = Desk::new();
    desk.write(
        "course/robot/exercise.toml",
        "format_version = 1\ntitle = 'Robot'\nstatement = 'Go.'\npoints = 10\nreturns = 'text'\nsteps = 'off'\nrules = 'rules.py'\ncase = [{ input = '2 1', answer = 'RRU' }]",
    );
    desk.write(
        "course/robot/rules.py",
        "def check(args, answer, expected):\n    return None if sorted(answer) == sorted(expected) else f'that does not lead to {args}\\x1b.'",
    );
    submit(&desk, "robot.py", "print('URR')").exits(0);
    let from_file = "x, y = map(int, open('input.txt').read().split())\nprint('U' * y + 'R' * x)";
    submit(&desk, "robot.py", from_file).exits(0);
    submit(&desk, "robot.py", "print('UUR')").exits(1).says("that does not lead to 2 1\\x1b.");
}

#[test]
fn no_queen_is_mentioned_even_in_a_course_of_queens() {
    let desk = course("subset-sum");
    desk.write("course/course.toml", crate::support::sample("course.toml"));
    desk.write("subset-sum.py", example("subset-sum/bugs/takes-twice.py"));
    for lang in ["en", "ko"] {
        let flags = format!("subset-sum.py --exercises course --lang {lang}");
        desk.grade(&format!("replay {flags}")).exits(0);
        let said =
            (desk.grade(&format!("submit {flags}")).out + &desk.read("replay.html")).to_lowercase();
        for word in ["queen", "attack", "row {row}", "♛", "퀸", "번 줄", "노리"] {
            assert!(!said.contains(word), "{word}");
        }
    }
}

#[test]
fn verify_refuses_calls_that_the_step_mode_misreads() {
    let desk = course("maze");
    desk.edit("course/maze/exercise.toml", "\"legal\"", "\"equivalent\"");
    desk.edit("course/maze/exercise.toml", "{ args", "{ size = 9, args");
    desk.grade("verify --bless --exercises course")
        .exits(2)
        .says("reads the first number as the depth");
}

#[test]
fn spec_errors_are_in_the_authors_words() {
    for (from, to, words) in [
        ("hidden = true", "weight = 0", "weight: this has to be a whole number from 1 to 65535"),
        ("hidden = true", "hidden = 'yes'", "hidden: this has to be `true` or `false`"),
        ("hidden = true", "input = 3", "either `input` or `args`"),
        ("[[2, 4], 5]", "[[2, { a = 4 }], 5]", "numbers, strings, booleans"),
        ("[[2, 4], 5]", "[[2, 4]]", "the same number of `args`"),
        ("= 60", "= 160", "answer_percent: this has to be a whole number from 0 to 100"),
        ("\"legal\"", "\"lawful\"", "`lawful` is not one of the choices"),
        ("\"rules.py\"", "\"solution.py\"", "a Python file of its own"),
        ("rules =", "rule =", "there is no key `rule`"),
    ] {
        let desk = course("subset-sum");
        desk.edit("course/subset-sum/exercise.toml", from, to);
        desk.grade("list --exercises course").exits(2).says(words);
    }
}
