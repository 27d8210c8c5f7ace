//! The two JVMs that stay for a Java submission: its compiler, and the one that runs its mutants.

use serde_json::Value;

use crate::support::{Desk, changed, line_of, sample};

const SLIP: &str = "board[above] - col == row - above";
const START: &str = "queens.fill(0);";

/// A program that lacks the check of a diagonal, with one thing more changed.
fn wrong_with(from: &str, to: &str) -> String {
    let right = sample("ex3/accepted/no-calls.java");
    changed(&changed(&right, "Math.abs(board[above] - col)", "board[above] - col"), from, to)
}

#[track_caller]
fn assert_proved(report: &Value, text: &str) {
    let cause = &report["causes"][0];
    assert!(cause["line"] == line_of(text, SLIP) && cause["checked"] == true, "{report:#}");
}

#[test]
#[ignore = "needs a JDK"]
fn a_line_is_proved_with_and_without_containment() {
    let text = wrong_with(START, "queens.fill(0); System.out.println(\"\\0\");");
    for desk in [Desk::sharing(), Desk::unconfined()] {
        assert_proved(&desk.report("ex3.java", &text), &text);
        desk.assert_tidy();
    }
}

#[test]
#[ignore = "needs a JDK"]
fn a_mutant_that_ends_the_jvm_costs_no_other_its_run() {
    let halts = "queens.fill(0); if (queens.placements < 2) Runtime.getRuntime().halt(1);";
    let text = wrong_with(START, halts);
    assert_proved(&Desk::sharing().report("ex3.java", &text), &text);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs a JDK"]
fn a_file_that_opens_its_own_input_is_proved() {
    let text = wrong_with("(System.in)", "(in)");
    let opens = "args) throws Exception { var in = new java.io.FileInputStream(\"/dev/stdin\");";
    let text = changed(&text, "args) {", opens);
    assert_proved(&Desk::sharing().report("ex3.java", &text), &text);
}

#[test]
#[ignore = "needs a JDK, and waits for a time limit"]
fn a_compiler_whose_time_ran_out_while_it_waited_is_replaced() {
    let desk = Desk::new();
    desk.grade("export course").exits(0);
    let limits = "[limits]\ncpu_seconds = 4\nbuild_seconds = 2\n[puzzle]";
    desk.edit("course/course.toml", "[puzzle]", limits);
    desk.edit("course/ex3/exercise.toml", "input = 10,", "input = 10, hidden = true,");
    // The compiler may run or sleep for 9 s. No mutant is run on the hidden case.
    let text =
        wrong_with(START, "queens.fill(0); Thread.sleep(queens.board.length / 10 * 10_000);");
    let text = changed(&text, "String[] args)", "String[] args) throws Exception");
    let run = desk.submit("ex3.java", &text, "--exercises course --format json");
    assert_proved(&run.exits(1).json(), &text);
    desk.assert_tidy();
}
