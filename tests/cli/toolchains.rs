//! What its own toolchain builds is valid: under any standard, and laid out in any of the usual ways.

use serde_json::{Value, json};

use crate::support::{Desk, changed, corpus, diagnoses, line_of, notes, solver};

/// A search that is C and C++ too, and leaves its check to `safe`.
const SEARCH: &str = "int at[16];
int go(int r, int n) {
    int total = 0, c;
    if (r == n) return 1;
    for (c = 0; c < n; c++)
        if (safe(at, r, c)) { at[r] = c; total += go(r + 1, n); }
    return total;
}
int solve(int n) { return go(0, n); }
";
const SAFE: &str = "int safe(int *at, int r, int c) {
    int k;
    for (k = 0; k < r; k++)
        if (at[k] == c || at[k] - c == r - k || c - at[k] == r - k) return 0;
    return 1;
}
";
const SAFE_HEAD: &str = "int safe(int *at, int r, int c);\n";

const RUST_SEARCH: &str = "fn go(at: &mut Vec<usize>, n: usize) -> u64 {
    let r = at.len();
    if r == n { return 1; }
    let mut total = 0;
    for c in 0..n {
        if !rules::safe(at, r, c) { continue; }
        at.push(c);
        total += go(at, n);
        at.pop();
    }
    total
}
pub fn solve(n: usize) -> u64 { go(&mut vec![], n) }
";
const RUST_SAFE: &str = "pub fn safe(at: &[usize], r: usize, c: usize) -> bool {
    at.iter().enumerate().all(|(k, &x)| x != c && x.abs_diff(c) != r - k)
}
";

#[track_caller]
fn assert_passes(report: &Value, what: &str) {
    // C++98, and the C of a C++ project, take no probes.
    let is_unread = report["notes"][0]["id"] == "recognised";
    let placements = if is_unread { Value::Null } else { json!(2056) };
    let found = (&report["score"], &report["cases"][7]["actual"]["placements"]);
    assert_eq!(found, (&json!(10), &placements), "{what}\n{:#}", report["problems"]);
}

/// Each of `starts` is put before a right solver.
fn assert_taken(desk: &Desk, name: &str, starts: &[&str]) {
    for start in starts {
        assert_passes(&desk.report(name, format!("{start}\n{SAFE}{SEARCH}")), start);
    }
}

fn project(desk: &Desk, folder: &str, files: &[(&str, &str)]) -> Value {
    for (path, text) in files {
        desk.write(&format!("{folder}/{path}"), text);
    }
    desk.grade(&format!("submit {folder} --exercise ex1 --no-cache --format json")).json()
}

const ANY_C: [&str; 4] = [
    "int thousand = 1'000;",
    "#include <math.h>\n#include <string.h>\nint y1, index, linux;",
    "int restrict;",
    "#include <stdlib.h>\nint less(int *a, int *b) { return *a - *b; }
    void sort(int *all) { qsort(all, 8, sizeof *all, less); }",
];
const ANY_CPP: [&str; 6] = [
    "#include <span>\nstd::span<int> nothing;",
    "#include <vector>\nvoid tidy(std::vector<int>& all) { std::erase(all, 9); }",
    "#include <string>\nbool has(std::string text) { return text.contains('Q'); }",
    "#include <iostream>\nusing namespace std;\nint size;\nint twice() { return 2 * size; }",
    "#include <iostream>\nusing namespace std;\nint next;\nint twice() { return 2 * next; }",
    "int narrow(long wide) { register int all[] = {wide}; return all[0]; }",
];

#[test]
fn c_is_taken_under_any_standard() {
    assert_taken(&Desk::new(), "ex1.c", &ANY_C);
}

#[test]
#[ignore = "needs g++"]
fn cpp_is_taken_under_any_standard() {
    let desk = Desk::new();
    assert_taken(&desk, "ex1.cpp", &ANY_CPP);
    desk.submit("ex1.cpp", format!("{}\n{SAFE}{SEARCH}", ANY_CPP[4]), "").says("builds as C++98");

    // The errors of a file that needs a newer standard are only its own.
    let wrong = format!("{}\n{SAFE}{}", ANY_CPP[1], changed(SEARCH, "return total", "return totl"));
    let problems = &desk.report("ex1.cpp", &wrong)["problems"];
    let lines = Vec::from_iter(problems.as_array().unwrap().iter().map(|one| one["line"].clone()));
    assert_eq!(lines, [line_of(&wrong, "totl")]);
}

#[test]
#[ignore = "needs Clang 19"]
fn a_new_clang_takes_what_gcc_lets_pass_and_c23() {
    let [c, cpp] = ["clang-19", "clang++-19"].map(|name| which::which(name).unwrap());
    let desk = Desk::new().with("GRADE_C", c).with("GRADE_CPP", cpp);
    assert_taken(&desk, "ex1.c", &[&ANY_C[..], &["constexpr int MOST = 16;"]].concat());
    assert_taken(&desk, "ex1.cpp", &ANY_CPP);
    desk.submit("ex1.c", "int solve(int n) { return m; }", "").says("Checked with clang-19 19.");
}

#[test]
fn rust_is_taken_in_any_edition() {
    for start in ["fn small(n: u8) -> bool { matches!(n, 0...3) }", "fn async(dyn: u8) {}"] {
        let text = format!("{start}\nmod rules {{ {RUST_SAFE} }}\n{RUST_SEARCH}");
        assert_passes(&Desk::new().report("ex1.rs", text), start);
    }
}

#[test]
#[ignore = "needs a JDK"]
fn java_is_taken_as_java_8_and_with_previews() {
    // The second is in preview from Java 17 to 20, and standard after that.
    for class in [
        "class record {}",
        "class Kinds { int of(Object o) { return switch (o) { case String s -> 1; default -> 0; }; } }",
    ] {
        let text = solver("java/any-name_ex1.java") + class;
        assert_passes(&Desk::new().report("ex1.java", text), class);
    }
}

#[test]
fn a_compile_error_names_the_toolchain() {
    let itoa = changed(&corpus("forms/right/plain_ex1.c"), "printf(\"%d\\n\",", "itoa_elsewhere(");
    for (name, text, toolchain) in [
        ("ex1.c", &*itoa, "gcc"),
        ("ex1.rs", "fn solve(n: usize) -> u64 { n.from_the_future() }", "rustc 1."),
        ("ex1.py", "def solve(n) return", "Python 3."),
    ] {
        let (report, run) = Desk::new().both(name, text);
        assert_eq!(notes(&report)[0], "toolchain");
        run.exits(1).says("COMPILE ERROR").says(&format!("Checked with {toolchain}"));
    }
}

#[cfg(unix)]
#[test]
fn a_variable_names_the_toolchain() {
    let desk = Desk::private();
    desk.script("chosen", "echo 'not this one' >&2; exit 1");
    let chosen = desk.path("chosen");
    let desk = desk.with("GRADE_PYTHON", chosen);
    desk.submit("ex1.py", "def solve(n): pass", "").exits(3).says("not this one");
}

#[test]
fn a_cargo_package_may_have_a_library_and_paths() {
    let desk = Desk::new();
    let main = format!("use queens::rules;\n{RUST_SEARCH}fn main() {{}} // the end");
    let library = ("src/lib.rs", "pub mod rules;");
    let files = [("src/main.rs", &*main), library, ("src/rules.rs", RUST_SAFE)];
    assert_passes(&project(&desk, "uses", &files), "a library that main uses");

    let search = format!("use crate::rules;\n{RUST_SEARCH}");
    let main = "use std::io;\nfn main() {\n    let mut line = String::new();
    io::stdin().read_line(&mut line).unwrap();
    println!(\"{}\", queens::queens::solve(line.trim().parse::<usize>().unwrap()));\n}\n";
    let mut files = [
        ("src/bin/ex1.rs", main),
        ("src/lib.rs", "#![allow(unused)]\nmod rules;\npub mod queens;"),
        ("src/queens.rs", &search),
        ("src/rules.rs", RUST_SAFE),
    ];
    assert_passes(&project(&desk, "searches", &files), "a search in the library");

    let slip = changed(RUST_SAFE, "x.abs_diff(c) != r - k", "x + k != r + c");
    files[3].1 = &slip;
    let report = project(&desk, "slips", &files);
    assert_eq!(diagnoses(&report), ["one-diagonal"]);
    assert_eq!(report["causes"][0]["file"], "slips/src/rules.rs");

    let main = "extern crate queens as mine;\nfn solve(n: usize) -> u64 { mine::search::count(n) }";
    let search = format!("use rules;\n{}", changed(RUST_SEARCH, "fn solve", "fn count"));
    let files = [
        ("src/main.rs", main),
        ("src/lib.rs", "mod rules;\npub mod search;"),
        ("src/search.rs", &search),
        ("src/rules.rs", RUST_SAFE),
    ];
    assert_passes(&project(&desk, "old", &files), "edition 2015");

    let main = format!("#[path = \"../common/check.rs\"]\nmod rules;\n{RUST_SEARCH}");
    let files = [("src/main.rs", &*main), ("common/check.rs", RUST_SAFE)];
    assert_passes(&project(&desk, "paths", &files), "#[path]");

    let files = [
        ("main.rs", "#[path = \"mine.rs\"]\nmod search;\nfn main() {}"),
        ("mine.rs", &format!("mod rules {{ {RUST_SAFE} }}\n{RUST_SEARCH}")),
    ];
    assert_passes(&project(&desk, "entry", &files), "an entry behind #[path]");
}

#[test]
fn an_include_may_be_spelled_as_windows_takes_it() {
    let desk = Desk::new();
    for (number, (include, file)) in [
        ("\"Util.h\"", "src/util.h"),
        ("\"util.h\"", "src/UTIL.H"),
        ("\"..\\Include\\util.h\"", "include/Util.h"),
        ("\"..\\src\\util.h\"", "src/util.h"),
        ("\"safe.inc\"", "src/safe.inc"),
    ]
    .into_iter()
    .enumerate()
    {
        let main = format!("#include <Stdio.h>\n#include {include}\n{SEARCH}");
        let files = [("src/ex1.c", &*main), (file, SAFE)];
        assert_passes(&project(&desk, &format!("work{number}"), &files), include);
    }

    let main = format!("int sizes[] = {{\n#include \"sizes.inc\"\n}};\n{SAFE}{SEARCH}");
    let files = [("ex1.c", &*main), ("sizes.inc", "1, 2,\n3, 4\n")];
    assert_passes(&project(&desk, "fragment", &files), "a fragment");
}

#[test]
#[ignore = "needs g++"]
fn cpp_may_have_a_helper_in_c() {
    let desk = Desk::new();
    let main = format!("extern \"C\" {{\n#include \"safe.h\"\n}}\n{SEARCH}");
    let only_c =
        format!("#include <stdlib.h>\nint *new(int class) {{ return malloc(class); }}\n{SAFE}");
    let files = [("ex1.cpp", &*main), ("safe.h", SAFE_HEAD), ("safe.c", &only_c)];
    assert_passes(&project(&desk, "linked", &files), "as C");

    let main = format!("#include <bits\\stdc++.h>\n#include \"safe.h\"\n{SEARCH}");
    let files = [("ex1.cpp", &*main), ("safe.h", SAFE_HEAD), ("safe.c", SAFE)];
    assert_passes(&project(&desk, "joined", &files), "as g++ reads it");

    let main = "#include <iostream>\nextern \"C\" int go(int r, int n);
    int main() { int n; std::cin >> n; std::cout << go(0, n); }";
    let search = format!("{SAFE}{SEARCH}");
    assert_passes(&project(&desk, "searches", &[("ex1.cpp", main), ("go.c", &search)]), "in C");
}
