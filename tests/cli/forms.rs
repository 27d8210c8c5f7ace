//! C, the habits of IDEs, and functions and inputs that are not as the exercise has them.

use serde_json::json;

use crate::support::{Desk, Run, changed, corpus, notes, sample};

fn form(path: &str) -> String {
    corpus(&format!("forms/{path}"))
}

#[test]
fn a_c_repository_builds_by_itself_and_passes() {
    let desk = Desk::new();
    desk.grade("init . --language c").exits(0);
    for id in ["ex1", "ex2", "ex3"] {
        Run::of(desk.program("cc").args([&format!("{id}.c"), "-o", "solver"])).exits(0);
        desk.write(&format!("{id}.c"), sample(&format!("{id}/solution.c")));
        Run::of(desk.program("cc").args(["-c", &format!("{id}.c"), "-o", "solver"])).exits(0);
    }
    desk.grade("check").exits(0).says("total 30/30");
}

#[test]
fn c_says_what_it_cannot_take() {
    let desk = Desk::new();
    desk.submit("ex1.c", form("right/pch_ex1.cpp"), "").exits(1).says("ends in `.cpp`");
    desk.submit("ex2.c", "int solve(int n) { return n; }", "").says("`int *solve(int n)`");
    desk.submit("ex1.c", "int solve(int *at) { return *at; }", "").says("`int solve(int n)`");
    let fixed = "int go(int *at, int row) { return row == *at ? 1 : go(at, row + 1); }
        int count(int *at) { return go(at, 0); }
        int main(int argc, char **argv) { int n = 4; return count(&n); }";
    let said = desk.submit("ex1.c", fixed, "").says("never on the command line").feedback();
    assert!(!said.contains("`count`"), "{said}");
    desk.submit("ex1.c", "int solve(int n) { return conut(n); }", "").says("defined nowhere");
    desk.submit("ex1.c", "int solve(int n) { return m; }", "").says("ex1.c:1").says("undeclared");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs clang"]
fn clang_builds_c_too() {
    let desk = Desk::with_clang_alone();
    for name in ["marks_ex1.c", "static-array_ex2.c", "numbered-boards_ex1.c"] {
        desk.submit(name, form(&format!("right/{name}")), "").exits(0);
    }
    let report = desk.report("ex2.c", form("wrong/edge_ex2.c"));
    assert_eq!(
        (&report["causes"][0]["line"], &report["causes"][0]["checked"]),
        (&json!(8), &json!(true))
    );
}

#[test]
#[ignore = "needs g++"]
fn what_another_compiler_would_refuse_passes_with_a_note() {
    let desk = Desk::sharing();
    for (name, words) in [
        ("pch", "refuse them: `pch.h`."),
        ("void-main", "refuse them: `void main`."),
        ("int64", "`stdafx.h`, `__int64`"),
        ("missing-include", "a standard name without the header that declares it"),
        ("global-named-size", "builds as C++14"),
    ] {
        desk.submit("ex1.cpp", form(&format!("right/{name}_ex1.cpp")), "").exits(0).says(words);
    }
    for first in ["", "#include <format>\n#include <print>\n"] {
        let report = desk.report("ex1.cpp", first.to_owned() + &sample("ex1/solution.cpp"));
        assert_eq!(notes(&report), ["praise"], "{report:#}");
    }
    // The learner's own error is shown, and not those that were allowed for.
    let misspelt = changed(&form("right/missing-include_ex1.cpp"), "cout << total", "cout << totl");
    let report = desk.report("ex1.cpp", misspelt);
    assert_eq!(report["problems"].as_array().unwrap().len(), 1, "{report:#}");
    assert!(report["problems"][0]["message"].as_str().unwrap().contains("totl"));
}

#[test]
fn the_one_function_that_fits_is_graded_under_any_name() {
    let desk = Desk::new();
    for ending in ["py", "rs", "c"] {
        let renamed = sample(&format!("ex1/solution.{ending}")).replace("solve", "queens");
        desk.submit(&format!("ex1.{ending}"), renamed, "").exits(0).says("so `queens` was graded");
    }
    let twice = form("right/other-name_ex1.py") + "def other(n):\n    return ways(n) + 1\n";
    desk.submit("ex1.py", twice, "").exits(1).says("There is no function called `solve`");
    let unrelated = form("right/other-name_ex1.py") + "def double(n):\n    return 2 * n\n";
    desk.submit("ex1.py", unrelated, "").exits(0);
}

/// The line that the feedback gives is added to the file, which then has to pass.
fn assert_the_line_counts(name: &str, text: &str, add: fn(&str, &str) -> String) {
    let desk = Desk::sharing();
    let report = desk.report(name, text);
    assert_eq!(
        (&report["verdict"], notes(&report)[0]),
        (&json!("fail"), "not-counted"),
        "{report:#}"
    );
    let (words, line) =
        report["notes"][0]["message"].as_str().unwrap().split_once("\n    ").unwrap();
    assert!(words.contains("ueens` gives the boards"), "{words}");
    desk.submit(name, add(text, line), "").exits(0);
}

fn at_the_end(text: &str, line: &str) -> String {
    format!("{text}\n{line}\n")
}

#[test]
fn a_function_that_gives_boards_is_given_the_line_that_counts_them() {
    assert_the_line_counts("ex1.py", &form("wrong/returns-boards_ex1.py"), at_the_end);
    let rust = "fn fill(n: usize, at: &mut Vec<usize>, all: &mut Vec<Vec<usize>>) {
    let row = at.len();
    if row == n { return all.push(at.clone()); }
    for col in 0..n {
        if at.iter().enumerate().all(|(r, &c)| c != col && c.abs_diff(col) != row - r) {
            at.push(col); fill(n, at, all); at.pop();
        }
    }
}
fn queens(n: i32) -> Vec<Vec<usize>> { let mut all = Vec::new(); fill(n as usize, &mut Vec::new(), &mut all); all }";
    assert_the_line_counts("ex1.rs", rust, at_the_end);
}

#[test]
#[ignore = "needs g++ and a JDK"]
fn so_is_one_in_cpp_or_java() {
    assert_the_line_counts("ex1.cpp", &form("wrong/judge-class-no-includes_ex1.cpp"), at_the_end);
    let java = "class Solution {
    List<int[]> all = new ArrayList<>();
    void fill(int[] at, int row) {
        if (row == at.length) { all.add(at.clone()); return; }
        for (int col = 0; col < at.length; col++) {
            boolean ok = true;
            for (int r = 0; r < row; r++) ok &= at[r] != col && Math.abs(at[r] - col) != row - r;
            if (ok) { at[row] = col; fill(at, row + 1); }
        }
    }
    List<int[]> solveNQueens(int n) { fill(new int[n], 0); return all; }
}";
    assert_the_line_counts("ex1.java", java, |text, line| {
        format!("{}{line}}}", text.trim_end_matches('}'))
    });
}

#[test]
fn a_fixed_n_is_underlined_and_not_the_size_of_the_arrays() {
    let plain = changed(&form("right/plain_ex1.c"), "scanf(\"%d\", &size); ", "");
    let desk = Desk::new();
    for (fixed, line) in
        [("#define size 6 // queens", 4), ("const int size = 6;", 4), ("int size = 6;", 4)]
    {
        let text = changed(
            &plain,
            "int size, at[16];",
            &format!("#define ROOM 5 + 11\n{fixed}\nint at[ROOM];"),
        );
        let report = desk.report("ex1.c", text);
        assert_eq!(report["causes"].as_array().unwrap().len(), 1, "{report:#}");
        assert_eq!((&report["causes"][0]["line"], notes(&report)[0]), (&json!(line), "same-steps"));
    }
}

#[test]
fn a_helper_called_solve_does_not_hide_a_fixed_n() {
    let fixed = changed(&form("right/marks_ex1.c"), "scanf_s(\"%d\", &n);", "n = 5;");
    Desk::new()
        .submit("ex1.c", fixed.replace("place", "solve"), "")
        .says("is 5 whatever the input");
}

#[test]
fn a_count_of_cases_is_named_only_where_it_is_all_that_is_wrong() {
    let desk = Desk::new();
    let text = form("wrong/case-count-first_ex1.py");
    desk.submit("ex1.py", &text, "").exits(1).says("the input is n alone");
    let in_c = changed(
        &form("right/plain_ex1.c"),
        "scanf(\"%d\", &size); printf(\"%d\\n\", go(0));",
        "int t; scanf(\"%d\", &t); while (t--) { scanf(\"%d\", &size); printf(\"%d\\n\", go(0)); }",
    );
    desk.submit("ex1.c", in_c, "").exits(1).says("the input is n alone");
    let wrong = desk.submit("ex1.py", changed(&text, "abs(c - q)", "c - q"), "");
    wrong.exits(1).never_says("n alone");
}

#[test]
#[ignore = "a long sweep"]
fn a_closing_question_does_no_harm_and_hides_no_bug() {
    let desk = Desk::new();
    let again = changed(
        &form("right/plain_ex1.c"),
        "scanf(\"%d\", &size); printf(\"%d\\n\", go(0));",
        "char more = 'y';\nwhile (more != 'n') { scanf(\"%d\", &size); printf(\"%d\\nAgain? \", go(0)); scanf(\" %c\", &more); }",
    );
    desk.submit("ex1.c", &again, "").exits(0);
    let report = desk.report("ex1.c", changed(&again, "int c = 0", "int c = 1"));
    let cause = &report["causes"][0];
    assert_eq!((&cause["line"], &cause["checked"]), (&json!(7), &json!(true)), "{report:#}");
}
