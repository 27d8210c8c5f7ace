//! A common compile error is explained in the reader's language, above the compiler's own words.

use std::collections::{BTreeMap, BTreeSet};

use crate::support::{Desk, project};

fn explanations(locale: &str) -> BTreeMap<String, String> {
    let path = project(&format!("src/support/messages/{locale}.toml"));
    let text = std::fs::read_to_string(path).unwrap();
    toml::from_str::<BTreeMap<String, _>>(&text).unwrap().remove("mistake").unwrap()
}

/// Each row is the name of an explanation, and the code that goes in the place of the frame's `@`.
fn assert_explained(desk: &Desk, name: &str, frame: &str, rows: &[(&str, &str)], locales: &[&str]) {
    assert!(BTreeSet::from_iter(rows.iter().map(|(key, _)| key)).len() >= 10);
    for locale in locales {
        let (wanted, flags) = (explanations(locale), format!("--format json --lang {locale}"));
        for (key, code) in rows {
            let report = desk.submit(name, frame.replace('@', code), &flags).json();
            let problem = &report["problems"][0];
            assert_eq!(problem["explanation"], wanted[*key], "{code}: {problem:#}");
        }
    }
}

#[test]
fn the_explanation_stands_above_the_compilers_words() {
    let run = Desk::new().submit("ex1.rs", "fn solve(n: usize) -> u64 { totl }", "--lang ko");
    run.exits(1).says("확인해 보세요. cannot find value `totl`");
}

#[test]
#[ignore = "needs Python 3.10 or later, whose errors say this much"]
fn errors_of_python_are_explained() {
    let rows = [
        ("colon", "if n\n        pass"),
        ("empty-block", "if n:\n    pass"),
        ("extra-indent", "a = 1\n      b = 2"),
        ("uneven-indent", "if n:\n        a = 1\n      b = 2"),
        ("tabs", "if n:\n        a = 1\n\tb = 2"),
        ("unclosed", "a = (1"),
        ("unopened", "a = 1)"),
        ("open-string", "a = 'x"),
        ("equals", "if n = 1: pass"),
        ("not-assignable", "for 1 in n: pass"),
        ("stray-return", "pass\nreturn 1"),
        ("stray-break", "break"),
        ("no-outer", "nonlocal a"),
        ("late-declaration", "a = 1\n    global a"),
        ("syntax", "n++"),
    ];
    assert_explained(&Desk::new(), "ex1.py", "def solve(n):\n    @\n", &rows, &["en", "ko"]);
}

#[test]
fn errors_of_rust_are_explained() {
    let rows = [
        ("unknown-name", "totl;"),
        ("unknown-type", "let s = HashSet::new();"),
        ("types", "let a: i32 = n;"),
        ("index-type", "let at: i32 = 0; vec![1][at];"),
        ("operands", "let a = &mut 0; a += 1;"),
        ("immutable", "let a = 0; a = 1;"),
        ("moved", "let v = vec![1]; drop(v); drop(v);"),
        ("borrowed", "let mut v = vec![1]; for a in &v { v.push(*a); }"),
        ("arguments", "solve();"),
        ("no-member", "vec![1].length();"),
        ("inner-function", "fn go() -> usize { n }"),
        ("unset", "let a: u8; drop(a);"),
        ("unclosed", "{"),
        ("unopened", "}"),
        ("semicolon", "let a = 1\nlet b = 2;"),
    ];
    assert_explained(
        &Desk::new(),
        "ex1.rs",
        "fn solve(n: usize) -> u64 {\n@\n0\n}\n",
        &rows,
        &["en", "ko"],
    );
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs g++ and clang++"]
fn errors_of_both_cpp_compilers_are_explained() {
    assert_cpp_is_explained("en");
}

#[cfg(target_os = "linux")]
fn assert_cpp_is_explained(locale: &str) {
    let rows = [
        ("unknown-name", "totl++;"),
        ("unknown-type", "} strng s; int f() {"),
        ("semicolon", "n++\nn++;"),
        ("unclosed", "{"),
        ("unopened", "return 1; } } int f() {"),
        ("ambiguous", "} namespace a { int x; } using namespace a; int x; int f() { x++;"),
        ("arguments", "solve();"),
        ("types", "int* p = n;"),
        ("operands", "int* p = 0; p * 2;"),
        ("redeclared", "int a; int a;"),
        ("no-member", "struct S {} s; s.size();"),
        ("not-assignable", "n + 1 = 2;"),
        ("return-value", "return;"),
        ("stray-break", "break;"),
    ];
    for desk in [Desk::new(), Desk::with_clang_alone()] {
        assert_explained(
            &desk,
            "ex1.cpp",
            "int solve(int n) {\n@\nreturn 0;\n}\n",
            &rows,
            &[locale],
        );
    }
}

#[test]
#[ignore = "needs a JDK"]
fn errors_of_java_are_explained() {
    assert_java_is_explained("en");
}

fn assert_java_is_explained(locale: &str) {
    let rows = [
        ("unknown-name", "totl++;"),
        ("semicolon", "n++"),
        ("unclosed", "{"),
        ("return-value", "if (n > 0) return;"),
        ("types", "if (n) n++;"),
        ("missing-return", "} static int f() {"),
        ("not-static", "return x; } int x; static int f() {"),
        ("unset", "int a; a++;"),
        ("redeclared", "int n;"),
        ("arguments", "solve();"),
        ("unreachable", "return 1;"),
        ("operands", "boolean b = !n;"),
        ("not-an-array", "n[0]++;"),
        ("exception", "System.in.read();"),
        ("stray-break", "break;"),
    ];
    let frame = "class Main { static int solve(int n) {\n@\nreturn 0;\n} }\n";
    assert_explained(&Desk::new(), "ex1.java", frame, &rows, &[locale]);
}

/// `.ci/run` leaves this to `.ci/release`, since it compiles each example a second time.
#[cfg(target_os = "linux")]
mod release {
    #[test]
    #[ignore = "needs g++, clang++ and a JDK"]
    fn errors_of_cpp_and_java_are_explained_in_korean_too() {
        super::assert_cpp_is_explained("ko");
        super::assert_java_is_explained("ko");
    }
}
