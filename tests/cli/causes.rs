//! Feedback points at the line that is wrong.

use serde_json::Value;

use crate::support::{
    Desk, changed, corpus, diagnoses, line_of, notes, sample, solver, without_calls,
};
use crate::wording::assert_unsaid;

fn lines(report: &Value) -> Vec<usize> {
    report["causes"]
        .as_array()
        .unwrap()
        .iter()
        .map(|cause| cause["line"].as_u64().unwrap() as usize)
        .collect()
}

/// Each slip's own line is the first cause, which says this of it.
fn assert_causes(name: &str, right: &str, slips: &[(&str, &str, &str)]) {
    let desk = Desk::new();
    for (from, to, words) in slips {
        let report = desk.report(name, changed(right, from, to));
        assert_eq!(
            lines(&report).first(),
            Some(&line_of(right, from)),
            "{to}: {:#}",
            report["causes"]
        );
        assert!(
            report["causes"][0]["message"].as_str().unwrap().contains(words),
            "{to}: {:#}",
            report["causes"]
        );
        // A crash is the headline at its own line, which then comes second.
        let crashed = report["evidence"]["message"].as_str().unwrap().contains("crashed");
        assert_eq!(report["evidence"]["line"], report["causes"][usize::from(crashed)]["line"]);
    }
}

#[test]
#[ignore = "a long sweep"]
fn slips_in_a_scan_are_found() {
    assert_causes(
        "ex1.py",
        &solver("observed/scan_ex1.py"),
        &[
            ("abs(board[above] - col)", "board[above] - col", "lets 1,1 through"),
            ("range(row)", "range(1, row)", "another value"),
            ("return False", "return True", "another value"),
            ("return True", "return False", "another value"),
            ("in range(n)", "in range(n - 1)", "ends without coming to 1,2"),
            ("continue", "break", "leaves the loop after 1,0"),
            ("row == n", "row == n - 1", "only 1 of the 2 choices"),
            ("row + 1, n)", "row + 2, n)", "another value"),
            ("total += count", "total = count", "what was counted before is lost"),
            ("total = 0", "total = 1", "another value"),
            ("return 1", "return 2", "another value"),
        ],
    );
}

#[test]
fn slips_in_marks_are_found_with_and_without_calls() {
    let right = sample("ex2/solution.py");
    for text in [without_calls(&right), right] {
        assert_causes(
            "ex2.py",
            &text,
            &[
                (
                    "d1.remove(row - col)",
                    "d1.discard(row + col)",
                    "but the mark of the queen on 1,2 was made at index",
                ),
                ("if place(row + 1):", "if place(row + 1) and False:", "Checked"),
            ],
        );
    }
}

#[test]
fn a_mark_that_stays_is_shown_where_it_is_set() {
    let (desk, text) = (Desk::new(), solver("faulty/stale-mark_ex3.rs"));
    let report = desk.report("ex3.rs", &text);
    assert_eq!(lines(&report), [line_of(&text, "cols[col] = true")]);
    assert_eq!(report["diagnoses"][0]["line"], report["causes"][0]["line"]);
    assert_eq!(report["evidence"]["step"]["mark"], "missed");
    assert_eq!(report["evidence"]["step"]["square"], serde_json::json!({"row": 0, "col": 1}));
    desk.submit("ex3.rs", &text, "")
        .says("`row - col`")
        .says("still holds after the search has taken its choice back");
    desk.submit("ex3.rs", &text, "--format github").says(&format!("line={}", lines(&report)[0]));
}

#[test]
fn two_bugs_in_one_file_are_both_named_where_the_steps_show_both() {
    let desk = Desk::new();
    let report = |name: &str| desk.report(name, solver(&format!("faulty/{name}")));
    assert_eq!(diagnoses(&report("two-bugs_ex1.py")), ["one-diagonal", "missing-remove"]);
    // This search never turns back, so it takes a repair of both to bear the names out.
    assert_eq!(diagnoses(&report("two-bugs_ex2.py")), ["one-diagonal", "stops-a-row-early"]);
}

#[test]
fn a_pass_has_no_causes_and_a_hidden_case_gives_none_away() {
    let (desk, right) = (Desk::new(), sample("ex1/solution.py"));
    assert_eq!(lines(&desk.report("ex1.py", &right)), [0; 0]);
    desk.grade("export course").exits(0);
    desk.edit("course/ex1/exercise.toml", "input = 7,", "input = 7, hidden = true,");
    let text = changed(&right, "range(n)", "range(n - (n == 7))");
    let report = desk.submit("ex1.py", text, "--exercises course --format json").exits(1).json();
    assert_eq!((lines(&report), notes(&report)), (vec![], vec!["hidden-case"]));
}

#[test]
fn an_index_error_speaks_of_diagonals_only_when_it_is_one() {
    let desk = Desk::new();
    let run = desk.submit("ex1.rs", solver("faulty/empty-vec_ex1.rs"), "");
    run.says("used index 0 where the length is 0").never_says("diagonal");
    desk.write("ex1.py", sample("ex1/bugs/index-out-of-bounds.py"));
    desk.grade("hint ex1.py").says("2n - 1 diagonals");
}

#[test]
fn slips_of_python_get_a_sentence() {
    let (desk, right) = (Desk::new(), sample("ex3/solution.py"));
    let global = "total = 0\ndef solve(n):\n    total += n\n    return total";
    desk.submit("ex3.py", global, "--lang ko").says("함수 첫머리에 `global total`");
    desk.submit("ex3.py", changed(&right, "nonlocal placements", "pass"), "")
        .says("`nonlocal placements`");
    desk.submit("ex3.py", changed(&right, "import grader", ""), "")
        .says("Put `import grader` at the top");
    desk.submit("ex3.py", changed(&right, "grader.place", "grader::place"), "")
        .says("write `grader.place(row, col)`");
}

#[test]
fn work_for_another_exercise_is_told_which() {
    let desk = Desk::new();
    desk.submit("ex1.py", sample("ex3/solution.py"), "").exits(1).says("This file passes ex3");
    desk.submit("ex1.rs", sample("ex2/solution.rs"), "").exits(1).says("This file passes ex2");
}

#[test]
fn the_replay_line_can_be_pasted() {
    let desk = Desk::new();
    desk.grade("export course").exits(0);
    let name = format!("my work/{}/it's mine.py", "long".repeat(20));
    let run =
        desk.submit(&name, sample("ex2/bugs/one-diagonal.py"), "--exercise ex2 --exercises course");
    let line = run.out.lines().find_map(|line| line.strip_prefix("Watch it: grade")).unwrap();
    let status = desk
        .program("bash")
        .arg("-c")
        .arg(format!("\"$0\"{line}"))
        .arg(crate::support::program())
        .output()
        .unwrap()
        .status;
    assert!(status.success() && line.contains("--exercises course"), "{line}");
    assert!(desk.read("replay.html").contains("A diagonal is not checked"));
}

#[test]
fn a_starter_is_not_started_in_every_format() {
    let desk = Desk::new();
    for format in ["text", "junit", "gradescope", "github"] {
        let run = desk.submit("ex1.py", sample("ex1/starter.py"), &format!("--format {format}"));
        assert!(run.out.contains("NOT STARTED") && !run.out.contains("no-search"), "{}", run.out);
    }
}

#[test]
fn a_pass_on_counting_shows_the_growth() {
    Desk::new()
        .submit("ex1.py", sample("ex1/solution.py"), "")
        .exits(0)
        .says("7×7 551 ×3.6")
        .says("8×8 2056 ×3.7");
}

#[test]
fn a_test_that_two_columns_differ_is_not_taken_for_a_find() {
    let text = "def solve(n, queens=()):
    if len(queens) == n:
        return 1
    safe = lambda col: all(c != col and c - r != col - len(queens) for r, c in enumerate(queens))
    return sum(solve(n, queens + (col,)) for col in range(n) if safe(col))";
    let run = Desk::new().submit("ex1.py", text, "");
    run.exits(1).says("1,0").never_says("takes it anyway");
}

#[test]
fn a_scan_that_asks_a_helper_is_not_blamed_for_the_helpers_slip() {
    let right = "def attacks(r, c, row, col):
    return c == col or abs(c - col) == row - r

def solve(n, row=1, board=None):
    board = board or [0] * (n + 1)
    if row > n:
        return 1
    total = 0
    for col in range(1, n + 1):
        safe = True
        for above in range(1, row):
            if attacks(above, board[above], row, col):
                safe = False
        if safe:
            board[row] = col
            total += solve(n, row + 1, board)
    return total";
    assert_causes(
        "ex1.py",
        right,
        &[
            ("abs(c - col)", "c - col", "lets 1,1 through"),
            ("range(1, row)", "range(2, row)", "with another value here"),
        ],
    );
}

#[test]
fn a_test_of_a_flag_is_not_blamed_for_the_test_that_sets_it() {
    let right = "def solve(n, board=()):
    row, total = len(board), 0
    if row == n:
        return 1
    for col in range(n):
        safe = True
        for r in range(row):
            if board[r] == col or board[r] - r == col - row or board[r] + r == col + row:
                safe = False
        if safe == True:
            total += solve(n, board + (col,))
    return total";
    assert_causes("ex1.py", right, &[(" or board[r] + r == col + row", "", "lets 1,0 through")]);
}

#[test]
fn a_parameter_that_a_loop_walks_with_is_no_lost_change() {
    let text = "def is_free(board, r, c):
    while r >= 0:
        if board[r][c]:
            return False
        r = r - 1
    return True
def solve(n):
    board = [[0] * n for _ in range(n)]
    def go(row):
        if row == n:
            return 1
        total = 0
        for col in range(n):
            if is_free(board, row, col):
                board[row][col] = 1
                total += go(row + 1)
                board[row][col] = 0
        return total
    return go(0)
";
    let report = Desk::new().report("ex1.py", text);
    assert_eq!(diagnoses(&report), ["no-diagonal-check"], "{report:#}");
    assert_unsaid(&report.to_string(), "its own copy");
}

#[test]
fn answers_that_many_faults_give_name_no_bug() {
    let right = corpus("fresh/right/for-else_ex3.py");
    let text = changed(&right, "abs(other - col)", "other - col");
    assert!(!diagnoses(&Desk::new().report("ex3.py", text)).contains(&"no-column-check"));
}
