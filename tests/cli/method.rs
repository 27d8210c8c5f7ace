//! What an exercise forbids and requires.

use serde_json::{Value, json};

use crate::support::{Desk, line_of, notes};

/// A course in which `solve(n)` gives n factorial, with steps off.
fn course(method: &str) -> Desk {
    let desk = Desk::new();
    let spec = format!(
        "format_version = 1\ntitle = 'Orders'\nstatement = 'Count them.'\npoints = 10\nreturns = 'number'
steps = 'off'\nanswer_percent = 30\n{method}
case = [{{ input = 1, answer = 1 }}, {{ input = 3, answer = 6 }}, {{ input = 4, answer = 24 }}]"
    );
    desk.write("course/orders/exercise.toml", spec);
    desk
}

fn report(desk: &Desk, ending: &str, text: &str) -> Value {
    desk.submit(&format!("orders.{ending}"), text, "--exercises course --format json").json()
}

#[track_caller]
fn assert_passes(desk: &Desk, ending: &str, text: &str) {
    let report = report(desk, ending, text);
    assert_eq!(report["score"], 10, "{text}\n{report:#}");
}

/// `code` is on the line that is shown, if one is.
#[track_caller]
fn assert_breaks(desk: &Desk, ending: &str, text: &str, code: Option<&str>) {
    let report = report(desk, ending, text);
    assert_eq!(
        (&report["score"], notes(&report)),
        (&json!(3), vec!["method"]),
        "{text}\n{report:#}"
    );
    assert_eq!(report["evidence"]["line"], json!(code.map(|code| line_of(text, code))), "{text}");
}

const LOOP: &str = "def solve(n):\n    total = 1\n    for k in range(n):\n        total *= k + 1\n    return total\n";
const RECURSIVE: &str = "def solve(n):\n    return n * solve(n - 1) if n else 1\n";

#[test]
fn a_forbidden_name_is_found_under_any_alias() {
    let desk = course("forbid = ['itertools', 'factorial']");
    for (start, call, shown) in [
        ("import itertools as it", "len(list(it.permutations(range(n))))", "import"),
        ("from itertools import permutations as p", "len(list(p(range(n))))", "import"),
        ("it = __import__('itertools')", "len(list(it.permutations(range(n))))", "__import__"),
        ("from math import *", "factorial(n)", "factorial"),
        ("import math\nf = math.factorial", "f(n)", "f = "),
        ("import math\ndef factorial(n):\n    return math.factorial(n)", "factorial(n)", "math.f"),
    ] {
        let text = format!("# A comment.\n{start}\ndef solve(n):\n    return {call}\n");
        assert_breaks(&desk, "py", &text, Some(shown));
    }
    let aliased = "use std::iter::successors as chain;\n\
        fn solve(n: u64) -> u64 { chain(Some(1), |k| Some(k + 1)).take(n as usize).product() }";
    assert_breaks(&course("forbid = ['successors']"), "rs", aliased, Some("use std"));
}

#[test]
fn comments_strings_and_the_files_own_names_do_not_count() {
    let desk = course("forbid = ['itertools', 'factorial']");
    let python = "import os  # not itertools\n'No itertools here.'\n\
        def factorial(n):\n    itertools = n\n    return itertools * factorial(n - 1) if n else 1\n\
        def solve(n):\n    return factorial(n)\n";
    assert_passes(&desk, "py", python);
    let c = "/* itertools */ const char* why = \"itertools\";\n\
        int factorial(int n) { return n ? n * factorial(n - 1) : 1; }\n\
        int solve(int n) { return factorial(n); }";
    assert_passes(&desk, "c", c);
}

#[test]
fn recursion_is_required_of_the_code_that_gives_the_answer() {
    let desk = course("require = ['recursion']");
    assert_passes(&desk, "py", RECURSIVE);
    assert_passes(
        &desk,
        "rs",
        "fn solve(n: u64) -> u64 { if n == 0 { 1 } else { n * solve(n - 1) } }",
    );
    assert_breaks(&desk, "py", LOOP, None);
    let python = format!("def down(k):\n    return k and down(k - 1)\ndown(3)\n{LOOP}");
    assert_breaks(&desk, "py", &python, Some("down(k - 1)"));
    let rust = "fn down(k: u64) {\n if k > 0 { down(k - 1) } }\nfn solve(n: u64) -> u64 { down(n); (1..=n).product() }";
    assert_breaks(&desk, "rs", rust, Some("down(k - 1)"));
    let c = "void down(int k) {\n if (k) down(k - 1); }\n\
        int solve(int n) { int all = 1; down(n); while (n) all *= n--; return all; }";
    assert_breaks(&desk, "c", c, Some("down(k - 1)"));
}

#[test]
fn recursion_can_be_forbidden_and_a_name_required() {
    let desk = course("forbid = ['recursion']");
    assert_passes(&desk, "py", LOOP);
    assert_breaks(&desk, "py", RECURSIVE, Some("solve(n - 1)"));
    let desk = course("require = ['reduce']");
    assert_breaks(&desk, "py", &format!("# reduce\n{LOOP}"), None);
    let folds = "from functools import reduce\ndef solve(n):\n    return reduce(int.__mul__, range(1, n + 1))";
    assert_passes(&desk, "py", folds);
}

#[test]
#[ignore = "needs C++ and Java"]
fn it_holds_in_cpp_and_java() {
    let desk = course("forbid = ['next_permutation', 'LongStream']\nrequire = ['recursion']");
    let by_macro = "#include <algorithm>\n#define NEXT std::next_permutation\n\
        int solve(int n) { int a[] = {0, 1, 2, 3}, all = 0; do all++; while (NEXT(a, a + n)); return all; }";
    assert_breaks(&desk, "cpp", by_macro, Some("#define"));
    assert_passes(
        &desk,
        "cpp",
        "// next_permutation\nint solve(int n) { return n ? n * solve(n - 1) : 1; }",
    );

    let java = |body: &str| format!("import java.util.stream.*;\nclass Main {{\n{body}\n}}");
    let streams = "static long solve(int n) { return LongStream.rangeClosed(1, n).reduce(1, (a, b) -> a * b); }";
    assert_breaks(&desk, "java", &java(streams), Some("LongStream"));
    assert_passes(
        &desk,
        "java",
        &java("static long solve(int n) { return n > 0 ? n * solve(n - 1) : 1; }"),
    );
    let overloads = "static long solve(int n) { return solve(n, 1); }\n\
        static long solve(int n, long all) { while (n > 0) all *= n--; return all; }";
    assert_breaks(&desk, "java", &java(overloads), None);
}

#[test]
fn the_statement_lists_them_and_verify_holds_the_solution_to_them() {
    let desk = course("forbid = ['itertools', 'math']\nrequire = ['recursion']");
    let shown = desk.grade("show orders --exercises course");
    shown.says("You may not use: `itertools`, `math`.").says("You have to use: recursion.");
    desk.grade("show orders --exercises course --lang ko").says("꼭 써야 하는 것: 재귀");

    desk.write("course/orders/solution.py", LOOP);
    desk.grade("verify --exercises course").exits(1).says("asks for recursion");
    desk.write("course/orders/solution.py", RECURSIVE);
    desk.grade("verify --exercises course").exits(0);
}

#[test]
fn a_breach_fails_in_junit_and_is_the_first_hint() {
    let desk = course("forbid = ['recursion']");
    let junit = desk.submit("orders.py", RECURSIVE, "--exercises course --format junit");
    junit.exits(1).says("failures=\"1\"").says("orders method");
    desk.grade("hint orders.py --exercises course").says("does not allow recursion");
}

#[test]
fn a_word_that_could_never_match_is_refused() {
    let show = |method| course(method).grade("show orders --exercises course");
    show("forbid = ['std::sort']").exits(2).says("`std::sort` is not a plain name");
    show("forbid = ['sort']\nrequire = ['sort']").exits(2).says("`sort` stands twice");
}
