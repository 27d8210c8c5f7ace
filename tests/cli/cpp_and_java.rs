//! The two languages whose toolchains a fresh machine lacks. `cargo test -- --ignored` runs these.

use serde_json::{Value, json};

use crate::support::{
    Desk, changed, corpus, diagnoses, line_of, notes, sample, solver, solvers_in,
};

fn assert_all_observed(desk: &Desk, folder: &str) {
    for (name, text) in solvers_in(folder) {
        let report = desk.report(&name, text);
        let (verdict, observed) = (&report["verdict"], &report["observed"]);
        assert_eq!((verdict, observed), (&json!("pass"), &json!("automatic")), "{report:#}");
        assert_eq!(report["cases"][7]["actual"]["placements"], 2056, "{name}");
    }
}

fn causes(report: &Value) -> Vec<usize> {
    let lines = report["causes"].as_array().unwrap().iter().map(|cause| cause["line"].as_u64());
    lines.map(|line| line.unwrap() as usize).collect()
}

#[test]
#[ignore = "needs g++"]
fn cpp_is_observed_as_judges_take_it() {
    assert_all_observed(&Desk::sharing(), "cpp");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs clang++"]
fn clang_serves_where_there_is_no_gcc() {
    let desk = Desk::with_clang_alone();
    desk.grade("doctor").says("clang");
    assert_all_observed(&desk, "cpp");
    let report = desk.report("ex1.cpp", sample("ex1/bugs/index-out-of-bounds.cpp"));
    assert_eq!(diagnoses(&report), ["index-out-of-bounds"]);
    let report = desk.report("ex1.cpp", corpus("reported/right/goto_ex1.cpp"));
    assert_eq!((&report["verdict"], notes(&report)), (&json!("pass"), vec!["recognised"]));
}

#[test]
#[ignore = "needs a JDK"]
fn java_is_observed_as_judges_take_it() {
    assert_all_observed(&Desk::sharing(), "java");
}

#[test]
#[ignore = "needs g++ and a JDK"]
fn a_slip_is_named_at_its_line() {
    for (name, from, to, bug) in [
        ("cpp/lambda_ex1.cpp", " or falling[x - y + n])", ")", "one-diagonal"),
        ("cpp/lambda_ex1.cpp", "int x = 0", "int x = 1", "skips-a-column"),
        ("cpp/macros_ex1.cpp", "rep(x,size)", "FOR(x, 1, size)", "skips-a-column"),
        ("cpp/macros_ex1.cpp", " || at[k] + k == x + y", "", "one-diagonal"),
        ("java/any-name_ex1.java", "at[k] == x || ", "", "no-column-check"),
        ("java/class-solution_ex1.java", "total += ", "total = ", "overwritten-count"),
    ] {
        let right = solver(name);
        let report = Desk::new().report(name, changed(&right, from, to));
        assert_eq!((diagnoses(&report), causes(&report)[0]), (vec![bug], line_of(&right, from)));
    }
}

#[test]
#[ignore = "needs g++ and a JDK"]
fn a_crash_points_at_the_learners_line() {
    let (array, vector) = ("cpp/scanf-one-based_ex1.cxx", "cpp/lambda_ex1.cpp");
    let java = "java/any-name_ex1.java";
    for (name, from, to, at, bug) in [
        (array, "at[y + 1] = x", "at[y + 16] = x", "at[y + 1] = x", "index-out-of-bounds"),
        (vector, "rising(2 * n)", "rising(n)", "if (file[x]", "index-out-of-bounds"),
        (java, "new int[n]", "new int[n - 1]", "at[y] = x", "index-out-of-bounds"),
        (java, "go(y + 1)", "go(y)", "go(y + 1)", "runaway-recursion"),
    ] {
        let right = solver(name);
        let report = Desk::new().report(name, changed(&right, from, to));
        assert_eq!(diagnoses(&report), [bug], "{to}");
        assert_eq!(report["evidence"]["line"], line_of(&right, at), "{to}");
    }
}

#[test]
#[ignore = "needs g++ and a JDK"]
fn a_compile_error_is_the_plain_files() {
    for name in ["cpp/lambda_ex1.cpp", "java/any-name_ex1.java"] {
        let text = changed(&solver(name), "go(y + 1)", "go(why + 1)");
        let run = Desk::new().submit(name, &text, "");
        run.exits(1).says("COMPILE ERROR").says(&format!("{name}:{}", line_of(&text, "why")));
        assert!(!run.out.contains("__grade") && !run.out.contains("GradeProbe"), "{}", run.out);
    }
}

#[test]
#[ignore = "needs g++ and a JDK"]
fn a_repository_in_either_language_runs_alone_and_is_checked() {
    for language in ["cpp", "java"] {
        let desk = Desk::new();
        desk.grade(&format!("init . --language {language}")).exits(0);
        desk.grade("check").exits(1).says("NOT STARTED");
        for id in ["ex1", "ex2", "ex3"] {
            desk.write(&format!("{id}.{language}"), sample(&format!("{id}/solution.{language}")));
        }
        desk.grade("check").exits(0);
        desk.grade(&format!("replay ex3.{language} --out page.html")).exits(0);
        assert!(desk.read("page.html").contains("grader"));
    }
}

#[test]
#[ignore = "needs g++ and a JDK"]
fn a_class_may_mix_all_four_languages() {
    let desk = Desk::new();
    for ending in ["rs", "py", "cpp", "java"] {
        desk.write(
            &format!("class/{ending}fan/ex3.{ending}"),
            sample(&format!("ex3/solution.{ending}")),
        );
    }
    desk.grade("batch class --out out --exercise ex3 --allow-unconfined").exits(0);
    let results: Value = serde_json::from_str(&desk.read("out/results.json")).unwrap();
    let totals: Vec<_> =
        results["students"].as_array().unwrap().iter().map(|row| &row["score"]).collect();
    assert_eq!(totals, [&json!(10); 4]);
}
