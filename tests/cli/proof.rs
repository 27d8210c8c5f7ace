//! A line is proved by running the file with one small edit there.

use serde_json::{Value, json};

use crate::support::{Desk, Run, changed, corpus, line_of, project, sample, solver};

/// The lines of the causes, each with whether it was checked.
fn causes(report: &Value) -> Vec<(usize, bool)> {
    let cause =
        |cause: &Value| (cause["line"].as_u64().unwrap() as usize, cause["checked"] == true);
    report["causes"].as_array().unwrap().iter().map(cause).collect()
}

#[track_caller]
fn assert_proved(name: &str, code: &str) {
    let text = corpus(name);
    let report = Desk::sharing().report(name.rsplit('/').next().unwrap(), &text);
    assert_eq!(causes(&report).first(), Some(&(line_of(&text, code), true)), "{name}");
    assert!(causes(&report).iter().skip(1).all(|(_, checked)| !checked), "{name}");
}

#[test]
#[ignore = "a long sweep"]
fn each_sort_of_edit_proves_a_line_in_python_and_rust() {
    assert_proved("reported/wrong/and_for_or_ex3.rs", "if !cols.contains");
    assert_proved("reported/wrong/decrement_ex3.rs", "*count -= 1");
    assert_proved("reported/wrong/pop_after_loop_ex1.rs", "q.pop()");
    assert_proved("reported/wrong/alias_ex2.py", "answer = board");
    assert_proved("varied/wrong/any-for-all_ex1.rs", ".any(");
    assert_proved("varied/wrong/helper-falls-off_ex1.py", "def promising");
    assert_proved("varied/wrong/grid-column-only-up_ex1.py", "board[row][col] = 1");
    assert_proved("varied/wrong/loop-forgets-pop_ex3.rs", "q.push(col)");
}

#[test]
#[ignore = "needs g++ and a JDK"]
fn lines_are_proved_in_cpp_and_java() {
    assert_proved("reported/wrong/flag_overwritten_ex2.cpp", "ok = false");
    assert_proved("varied/wrong/post-increment_ex1.cpp", "dfs(row++");
    assert_proved("reported/wrong/transposed_ex2.java", "answer[col] = row");
    assert_proved("varied/wrong/result-ignored_ex3.java", "go(row + 1);");
}

#[test]
#[ignore = "needs g++ and a JDK"]
fn a_rename_that_does_not_compile_costs_its_line_no_other_mutant() {
    assert_proved("varied/wrong/arguments-swapped_ex2.cpp", "canPlace(x, y)");
    let text = changed(&sample("ex3/accepted/no-calls.java"), "int placements", "long placements");
    let text = changed(&text, "board[row] = col;", "board[row] = col + 1;");
    let report = Desk::sharing().report("ex3.java", &text);
    assert_eq!(causes(&report)[0], (line_of(&text, "= col + 1"), true));
}

#[test]
fn an_endless_mutant_that_scans_with_a_closure_is_cut_off_by_its_turns() {
    assert_proved("varied/wrong/semicolon-drops-count_ex1.rs", "if row == n");
}

#[test]
fn a_proof_is_said_and_its_edit_is_not_shown() {
    let text = changed(&solver("observed/scan_ex1.py"), "range(row)", "range(1, row)");
    let run = Desk::new().submit("ex1.py", text, "");
    run.says("Checked: every visible case passes with another value here");
    assert!(!run.out.contains("range(0") && !run.out.contains("range(row)"), "{}", run.out);
}

#[test]
fn two_faults_are_not_proved_by_an_edit_of_one() {
    let text = changed(&solver("observed/scan_ex1.py"), "range(row)", "range(1, row)");
    let report = Desk::new().report("ex1.py", changed(&text, "continue", "break"));
    assert!(matches!(causes(&report)[..], [(_, false), ..]), "{:#}", report["causes"]);
}

#[test]
fn an_edit_that_mends_only_the_answers_is_not_called_checked() {
    let report = Desk::new().report("ex2.py", sample("ex2/bugs/one-based.py"));
    assert_eq!(report["causes"], json!([]));
}

#[test]
fn a_wrong_search_with_the_right_count_on_a_small_board_is_proved() {
    let right = solver("observed/scan_ex1.py");
    let report = Desk::new().report("ex1.py", changed(&right, "== row - above", "!= row - above"));
    assert_eq!(causes(&report)[0], (line_of(&right, "== row - above"), true));
}

#[test]
fn a_solver_that_catches_everything_and_shares_lines_is_proved() {
    let text = "def go(q, n):
    if len(q) == n: return 1
    t = 0; row = len(q)
    for c in range(1, n):
        if all(abs(c - b) not in (0, row - a) for a, b in enumerate(q)): t += go(q + [c], n)
    return t
while True:
    try:
        print(go([], int(input())))
        break
    except EOFError:
        break
    except:
        pass";
    let desk = Desk::new();
    let report = desk.report("ex1.py", text);
    assert_eq!(causes(&report)[0], (4, true));
    assert_eq!(desk.report("ex1.py", text), report);
}

#[test]
#[ignore = "waits for time limits"]
fn the_trials_of_a_file_that_sleeps_come_to_an_end() {
    let text = changed(&solver("observed/scan_ex1.py"), "return 1", "return 7");
    let text = changed(&text, "def solve(n):", "import time\ndef solve(n):\n    time.sleep(0.2)");
    let report = Desk::new().report("ex1.py", &text);
    assert_eq!(report["verdict"], "fail");
    assert!(causes(&report).iter().all(|(_, checked)| !checked), "{:#}", report["causes"]);
}

#[test]
fn the_usual_slips_of_judge_problems_are_proved() {
    let course = project("tests/corpus/draw1/course");
    for (exercise, name, code) in [
        ("operators", "floor-division", "now // data[i]"),
        ("operators", "elif-chain", "elif op[1]"),
        ("snake", "string-keys", "when, where ="),
    ] {
        let (desk, text) = (Desk::new(), corpus(&format!("draw1/wrong/{name}_{exercise}.py")));
        desk.write(&format!("{exercise}.py"), &text);
        let mut submit = desk.command(&format!("submit {exercise}.py --format json --exercises"));
        let report = Run::of(submit.arg(&course)).json();
        assert_eq!(causes(&report), [(line_of(&text, code), true)], "{name}");
    }
}
