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
