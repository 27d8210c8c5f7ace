//! Solvers as people write them: with no `grader` calls, or with calls where they come naturally.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::solvers::STYLES;
use crate::support::{Desk, changed, diagnoses, notes, sample, solver, solvers_in, without_calls};

#[test]
#[ignore = "a long sweep"]
fn a_search_in_any_style_is_observed_with_the_lessons_counts() {
    let desk = Desk::sharing();
    let mut misses = Vec::new();
    for (name, text) in solvers_in("observed") {
        let report = desk.report(&name, text);
        let cases = report["cases"].as_array().unwrap();
        let counted = cases.iter().all(|case| case["actual"] == case["expected"]);
        if !(report["verdict"] == "pass" && report["observed"] == "automatic" && counted) {
            misses
                .push(format!("{name}: {} {}", report["evidence"]["message"], report["problems"]));
        }
    }
    assert!(misses.is_empty(), "{}", misses.join("\n"));
}

#[test]
fn half_of_the_first_row_and_its_middle_are_observed() {
    let report = Desk::new().report("ex1.py", solver("by-symmetry_ex1.py"));
    assert_eq!((&report["verdict"], &report["observed"]), (&json!("pass"), &json!("automatic")));
    assert_eq!(report["cases"][7]["actual"]["placements"], 2056 / 2);
}

#[test]
fn calls_in_natural_places_and_any_top_level_pass() {
    let desk = Desk::sharing();
    for (name, text) in solvers_in("calls") {
        let report = desk.report(&name, text);
        assert_eq!(
            (&report["verdict"], &report["observed"]),
            (&json!("pass"), &json!("calls")),
            "{name}"
        );
    }
}

#[test]
#[ignore = "a long sweep"]
fn what_does_not_pass_is_told_the_truth() {
    let desk = Desk::sharing();
    for (name, score, bugs, words) in [
        (
            "breadth-first_ex1.py",
            6,
            &["breadth-first"][..],
            "fills a whole row at a time, and never backtracks",
        ),
        (
            "queue_ex1.py",
            6,
            &["breadth-first"],
            "fills a whole row at a time, and never backtracks",
        ),
        ("fixed-n_ex1.py", 5, &[], "Your n is fixed"),
        ("list-of-boards_ex1.py", 5, &[], "so return the length of that list"),
        ("string-answer_ex1.py", 5, &[], "returns `'0'`"),
        ("own-module_ex1.rs", 0, &[], "give the folder that holds"),
        ("remove-inside-if-no-column_ex1.py", 1, &["no-column-check"], "same column"),
        ("table_ex1.py", 0, &["no-search"], "without searching"),
        ("table-with-a-loop_ex1.rs", 0, &["no-search"], "without searching"),
        ("permutations_ex1.py", 5, &[], "no backtracking search was found"),
    ] {
        let (report, run) = desk.both(name, solver(&format!("faulty/{name}")));
        run.exits(1).says(words);
        assert_eq!((&report["score"], &diagnoses(&report)[..]), (&json!(score), bugs), "{name}");
    }
}

#[test]
fn a_search_that_is_not_followed_shows_no_counts() {
    let report = Desk::sharing().report("ex1.py", solver("faulty/permutations_ex1.py"));
    assert_eq!((&report["observed"], notes(&report)), (&json!("none"), vec!["unfollowed"]));
    assert_eq!(
        report["cases"][7]["actual"],
        json!({ "answer": 92, "placements": null, "removals": null })
    );
}

#[test]
fn a_time_printed_last_is_not_a_miscount() {
    let program = changed(&without_calls(&sample("ex1/solution.py")), "def solve", "def count")
        + "print(count(int(input())))\n";
    for last in [
        "print(0.00123)",
        "print('Elapsed: 3 ms')",
        "print('소요 시간:', 1.5e-05)",
        "print('took', 17)",
    ] {
        let report = Desk::new().report("ex1.py", format!("{program}{last}"));
        assert_eq!(notes(&report), ["praise"], "{last}");
    }
    let wrong = changed(&program, "range(n)", "range(1, n)") + "print(0.00123)";
    assert_eq!(Desk::new().report("ex1.py", wrong)["cases"][3]["actual"]["answer"], 0);
}

#[test]
fn valid_code_with_no_entry_is_told_which_would_do() {
    let desk = Desk::new();
    for (name, text) in [
        (
            "ex1.py",
            "class Solution:\n    def solveNQueens(self, n) -> List[str]:\n        return []",
        ),
        ("ex1.rs", "use crate::Solution;\nimpl Solution { fn queens(n: i32) -> i32 { n } }"),
    ] {
        let run = desk.submit(name, text, "");
        run.exits(1).says("FAIL").says("`solution`, `totalNQueens`, `total_n_queens`");
        run.never_says("COMPILE ERROR");
    }
}

#[test]
fn ex3_still_needs_the_right_number() {
    let plain = without_calls(&sample("ex3/solution.py"));
    let report = Desk::new().report("ex3.py", changed(&plain, "placements = 0", "placements = 1"));
    assert_eq!((&report["score"], diagnoses(&report)), (&json!(5), vec!["miscounted"]));
}

#[test]
fn a_course_that_does_not_observe_grades_as_it_did() {
    let desk = Desk::new();
    desk.grade("export course").exits(0);
    desk.edit("course/ex1/exercise.toml", "observe = true", "");
    for text in [without_calls(&sample("ex1/solution.py")), sample("ex1/bugs/no-search.table.py")] {
        let report = desk.submit("ex1.py", text, "--exercises course --format json").json();
        assert_eq!((&report["score"], diagnoses(&report)), (&json!(5), vec!["no-search"]));
    }
}

#[test]
fn comments_names_and_strings_decide_nothing() {
    let desk = Desk::new();
    let runaway = sample("ex1/bugs/runaway-recursion.rs");
    let commented = format!("{runaway}// unsafe *mut stdin grader::place(");
    assert_eq!(desk.report("ex1.rs", runaway), desk.report("ex1.rs", commented));

    // The names and the string speak of other bugs, and of no bug at all.
    let plain = sample("ex2/bugs/missing-remove.py");
    let renamed = [("cols", "removed"), ("d1", "undo"), ("d2", "stdin"), ("board", "one_based")]
        .iter()
        .fold(plain.clone(), |text, (from, to)| changed(&text, from, to));
    let findings = |text: String| {
        let report = desk.report("ex2.py", text);
        let lines = report["causes"].as_array().unwrap().iter().map(|cause| cause["line"].clone());
        json!([report["score"], report["cases"], diagnoses(&report), Vec::from_iter(lines)])
    };
    let found = findings(plain);
    assert_eq!(found[2], json!(["missing-remove"]));
    assert_eq!(findings(renamed + "note = 'undo.remove(row - col); input()'"), found);

    let report = desk.report("ex1.rs", "fn solve(_: u8) -> u8 { let gen = 1; id_20241234 + gen }");
    assert_eq!(
        (report["problems"].as_array().unwrap().len(), &report["problems"][0]["code"]),
        (1, &json!("E0425"))
    );
    desk.submit("ex1.py", "print('it’s' +)", "").exits(1).says("SyntaxError");
}

#[test]
fn a_file_that_nests_without_bound_is_refused_and_nothing_panics() {
    let desk = Desk::new();
    let blocks: String = (0..700).map(|depth| format!("{}if 1:\n", " ".repeat(depth))).collect();
    let sum = format!(
        "def solve(n):\n    for c in range(n):\n        return solve(n){}",
        " + 1".repeat(100_000)
    );
    for (name, text) in [
        ("ex1.py", blocks),
        ("ex1.py", sum),
        (
            "ex1.rs",
            format!("fn solve(n: u8) -> u8 {{ for c in 0..n {{ {} }} }}", "solve(".repeat(50_000)),
        ),
    ] {
        desk.submit(name, text, "").exits(1);
    }
}

fn answers(report: &Value) -> Vec<&Value> {
    report["cases"].as_array().unwrap().iter().map(|case| &case["actual"]["answer"]).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        max_shrink_iters: 0,
        rng_seed: RngSeed::Fixed(11),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    #[ignore = "a long sweep"]
    fn probes_change_no_answer_and_see_what_calls_report(
        style in 0..STYLES.len(), exercise in prop::sample::select(&["ex1", "ex2", "ex3"][..]), bug: Option<prop::sample::Index>,
    ) {
        let style = STYLES[style];
        // The other bugs are in the calls themselves, or come before any call.
        let mut bugs = style.bugs(exercise);
        bugs.retain(|(id, variant, _)| *variant != "calls" && *id != "attacks-itself");
        let text = bug.map_or_else(|| style.solver(exercise), |bug| bug.get(&bugs).2.clone());
        prop_assume!(exercise != "ex3" || style.exact_fault().is_none());

        let (desk, name) = (Desk::sharing(), format!("{exercise}.rs"));
        let with_calls = desk.report(&name, &text);
        let observed = desk.report(&name, without_calls(&text));
        desk.grade("export course").exits(0);
        desk.edit(&format!("course/{exercise}/exercise.toml"), "observe = true", "");
        let unprobed = desk.grade(&format!("submit {name} --no-cache --exercises course --format json")).json();

        prop_assert_eq!(answers(&observed), answers(&unprobed), "{}", text);
        prop_assert_eq!(&observed["verdict"], &with_calls["verdict"], "{}", text);
        prop_assert_eq!(diagnoses(&observed), diagnoses(&with_calls), "{}", text);
    }
}
