//! C++ whose result is left to chance fails at the line, and code that merely warns does not.

use serde_json::json;

use crate::support::{Desk, changed, corpus, diagnoses, line_of, notes};

fn assert_chance_decides_nothing(desk: &Desk) {
    let unset = corpus("reported/wrong/uninitialised_ex1.cpp");
    let right = changed(&unset, "int total;", "int total = 0;");
    let loop_variable = changed(&right, "int c = 0;", "int c;");
    let no_return = changed(&right, "    return true;\n", "");
    let local_array =
        changed(&right, "int total = 0;", "int totals[2]; int &total = totals[row % 2];");
    for (text, line) in [
        (&unset, line_of(&unset, "int total;")),
        (&loop_variable, line_of(&right, "int c = 0;")),
        (&no_return, line_of(&right, "return true;")),
        (&local_array, line_of(&right, "int total")),
    ] {
        let report = desk.report("ex1.cpp", text);
        assert_eq!(report["verdict"], "fail", "{text}");
        assert_eq!(report["causes"][0]["line"], line, "{text}");
        assert!(notes(&report).contains(&"unset") && diagnoses(&report).is_empty(), "{report:#}");
    }

    let set_later = changed(&right, "int total = 0;", "int total, unused; if (n) total = 0;");
    let never_at_the_end = changed(&right, "return total;", "if (total >= 0) return total;");
    let result_unused = changed(
        &changed(&right, "board[row] = c;", "put(row, c);"),
        "int dfs(",
        "int put(int row, int c) { board[row] = c; }\nint dfs(",
    );
    for text in [set_later, never_at_the_end, result_unused] {
        let report = desk.report("ex1.cpp", &text);
        assert_eq!(
            (&report["verdict"], notes(&report)),
            (&json!("pass"), vec!["praise"]),
            "{text}"
        );
    }
}

#[test]
#[ignore = "needs g++"]
fn with_gcc() {
    assert_chance_decides_nothing(&Desk::new());
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs clang++"]
fn with_clang() {
    assert_chance_decides_nothing(&Desk::with_clang_alone());
}

/// A solver in C, and in C++, whose marks are kept in the memory that `@` gives.
const MARKS: &str = "#include <stdbool.h>
#include <stdlib.h>
bool *marks;
int go(int r, int n) {
    if (r == n) return 1;
    int total = 0;
    for (int c = 0; c < n; c++) {
        if (!marks[c] && !marks[n + r + c] && !marks[4 * n + r - c]) {
            marks[c] = marks[n + r + c] = marks[4 * n + r - c] = true;
            total += go(r + 1, n);
            marks[c] = marks[n + r + c] = marks[4 * n + r - c] = false;
        }
    }
    return total;
}
int solve(int n) {
    marks = @;
    return go(0, n);
}
";

fn assert_fresh_memory_is_junk(name: &str, unset: &str, set: &[&str]) {
    let desk = Desk::new();
    let report = desk.report(name, MARKS.replace('@', unset));
    let found = (&report["verdict"], &report["causes"][0]["line"]);
    assert_eq!(found, (&json!("fail"), &json!(line_of(MARKS, "@"))), "{unset}");
    assert!(notes(&report).contains(&"unset"));
    for memory in set {
        assert_eq!(desk.report(name, MARKS.replace('@', memory))["score"], 10, "{memory}");
    }
}

#[test]
fn memory_from_malloc_has_no_value() {
    let cleared = "malloc(5 * n); for (int at = 0; at < 5 * n; at++) marks[at] = 0";
    // It would be over the limit on memory if it were all filled.
    let untouched = "calloc(5, n); for (int at = 0; at < 10000; at++) malloc(200000)";
    assert_fresh_memory_is_junk("ex1.c", "malloc(5 * n)", &["calloc(5, n)", cleared, untouched]);
}

#[test]
#[ignore = "needs g++"]
fn memory_from_new_has_no_value() {
    let freed = "new bool[5 * n]{}; delete[] new int[n]; delete new long";
    assert_fresh_memory_is_junk("ex1.cpp", "new bool[5 * n]", &["new bool[5 * n]()", freed]);
    let member =
        "nullptr; struct Board { bool all[80]; Board(int) {} }; marks = (new Board(n))->all";
    assert_fresh_memory_is_junk("ex1.cpp", member, &[&member.replace("(int)", "(int) : all()")]);
}
