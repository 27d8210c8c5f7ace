//! `grade submit` on Rust files.

use serde_json::json;

use crate::support::{Desk, changed, diagnoses, line_of, project, sample, verdicts};

/// n, solutions, placements to count all, and the first solution with its placements and removals.
type Facts = (u64, u64, u64, &'static [u64], u64, u64);
const FACTS: [Facts; 10] = [
    (1, 1, 1, &[0], 1, 0),
    (2, 0, 2, &[], 2, 2),
    (3, 0, 5, &[], 5, 5),
    (4, 2, 16, &[1, 3, 0, 2], 8, 4),
    (5, 10, 53, &[0, 2, 4, 1, 3], 5, 0),
    (6, 4, 152, &[1, 3, 5, 0, 2, 4], 31, 25),
    (7, 40, 551, &[0, 2, 4, 6, 1, 3, 5], 9, 2),
    (8, 92, 2056, &[0, 4, 7, 5, 2, 6, 1, 3], 113, 105),
    (9, 352, 8393, &[0, 2, 5, 7, 1, 3, 8, 6, 4], 41, 32),
    (10, 724, 35538, &[0, 2, 5, 7, 9, 4, 8, 1, 3, 6], 102, 92),
];

#[test]
fn the_grader_observes_the_lessons_facts() {
    let desk = Desk::new();
    desk.grade("export course").exits(0);
    desk.edit("course/ex1/exercise.toml", "case = [", "case = [{ input = 9 }, { input = 10 },");
    desk.edit(
        "course/ex2/exercise.toml",
        "case = [",
        "case = [{ input = 7 }, { input = 9 }, { input = 10 },",
    );
    for id in ["ex1", "ex2"] {
        for folder in ["bugs", "accepted"] {
            std::fs::remove_dir_all(desk.path(&format!("course/{id}/{folder}"))).unwrap();
        }
    }
    desk.write("course/course.toml", "format_version = 1\n[limits]\ncpu_seconds = 20");
    desk.grade("verify --exercises course --bless --exercise ex1,ex2 --language rust").exits(0);

    for (id, boards) in [("ex1", 10), ("ex2", 10), ("ex3", 7)] {
        let report = desk
            .grade(&format!("submit course/{id}/solution.rs --exercises course --format json"))
            .exits(0)
            .json();
        let cases = report["cases"].as_array().unwrap();
        assert_eq!(cases.len(), boards);
        for case in cases {
            let (_, solutions, all, first, placed, removed) =
                *FACTS.iter().find(|f| case["input"] == f.0.to_string().as_str()).unwrap();
            let (answer, placements, removals) = match id {
                "ex1" => (json!(solutions), all, all),
                "ex2" => (json!((!first.is_empty()).then_some(first)), placed, removed),
                _ => (json!(placed), placed, removed),
            };
            assert_eq!(
                case["actual"],
                json!({ "answer": answer, "placements": placements, "removals": removals })
            );
        }
    }
}

#[test]
fn the_public_keys_are_there() {
    let source = sample("ex2/bugs/one-diagonal.rs");
    let report = Desk::new().report("ex2.rs", &source);
    for (key, value) in [
        ("format_version", json!(1)),
        ("exercise", json!("ex2")),
        ("file", json!("ex2.rs")),
        ("verdict", json!("fail")),
        ("score", json!(2)),
        ("max_score", json!(10)),
    ] {
        assert_eq!(report[key], value);
    }
    assert_eq!(report["diagnoses"][0]["line"], line_of(&source, "d1.contains"));
    assert!(report["diagnoses"][0]["message"].as_str().unwrap().contains("`row + col` is not"));
    let headline = &report["cases"][0];
    assert_eq!((&headline["input"], &headline["verdict"]), (&json!("4"), &json!("wrong-steps")));
    assert_eq!(
        headline["expected"],
        json!({ "answer": [1, 3, 0, 2], "placements": 8, "removals": 4 })
    );
    assert_eq!(
        headline["actual"],
        json!({ "answer": [1, 3, 0, 2], "placements": 11, "removals": 7 })
    );
}

#[test]
fn the_lessons_two_bugs_give_the_lessons_numbers() {
    let desk = Desk::sharing();
    assert_eq!(
        desk.report("ex1.rs", sample("ex1/bugs/one-diagonal.rs"))["cases"][7]["actual"]["answer"],
        2113
    );
    assert_eq!(
        desk.report("ex2.rs", sample("ex2/bugs/missing-remove.rs"))["cases"][0]["actual"]["answer"],
        json!(null)
    );
}

#[test]
fn whole_feedback() {
    let desk = Desk::new();
    for (name, file, flags) in [
        ("pass", "ex3/solution.rs", ""),
        ("other_style", "ex2/accepted/bit-masks.rs", ""),
        ("missing_remove", "ex1/bugs/missing-remove.one-set.rs", ""),
        ("missing_remove_korean", "ex2/bugs/missing-remove.py", "--lang ko"),
        ("counts_tries", "ex3/bugs/counts-tries.rs", ""),
        ("unnamed", "ex3/bugs/unnamed.adjacent-rows.py", ""),
        ("no_search", "ex1/bugs/no-search.table.py", ""),
        ("recursion", "ex1/bugs/runaway-recursion.rs", ""),
        ("starter", "ex1/starter.rs", ""),
    ] {
        let run =
            desk.submit(&format!("{}{}", &file[..3], &file[file.len() - 3..]), sample(file), flags);
        insta::assert_snapshot!(name, run.feedback());
    }
}

#[test]
fn the_readme_shows_real_feedback() {
    let readme = std::fs::read_to_string(project("README.md")).unwrap();
    let block = |fence| readme.split(fence).nth(1).unwrap().split("```").next().unwrap();
    let (run, shown) = (Desk::new().submit("ex1.py", block("```python\n"), ""), block("```text\n"));
    assert!(shown.lines().count() > 10 && run.out.contains(shown), "{}", run.out);
}

#[test]
fn every_form_of_solve_is_accepted() {
    let desk = Desk::new();
    let (count, first) = (sample("ex3/solution.rs"), sample("ex2/solution.rs"));
    let returning = |kind: &str| {
        changed(
            &changed(&count, "-> u64", &format!("-> {kind}")),
            "    search.placements\n",
            "    search.placements as _\n",
        )
    };
    let around = format!(
        "#![deny(warnings)]\n#![forbid(unsafe_code)]\n//! Mine.\n{}\nfn main() {{ panic!() }}\n#[cfg(test)]\nmod tests {{ #[test] fn t() {{}} }} // no newline",
        changed(&count, "pub fn solve", "fn solve")
    );
    let plain_vec = changed(
        &changed(&first, "Option<Vec<usize>>", "Vec<usize>"),
        ".then_some(search.board)",
        ".then_some(search.board).unwrap_or_default()",
    );
    let program = changed(&first, "pub fn solve", "fn first")
        + "fn main() { let n = std::io::read_to_string(std::io::stdin()).unwrap(); println!(\"{:?}\", first(n.trim().parse().unwrap())); }";
    for (name, text) in [
        ("ex3.rs", returning("i32")),
        ("ex3.rs", returning("usize")),
        ("ex3.rs", changed(&count, "n: usize", "n: u8")),
        ("ex3.rs", around),
        ("ex3.rs", format!("mod grader;\n{count}")),
        (
            "ex3.rs",
            format!(
                "extern crate grader;\nuse grader::remove;\n{}",
                changed(&count, "grader::remove", "remove")
            ),
        ),
        ("ex3.rs", format!("use grader::*;\n{}", changed(&count, "grader::remove", "remove"))),
        ("ex3.rs", format!("mod inner {{ use crate::grader; {count} }}\npub use inner::solve;")),
        ("ex3.rs", changed(&count, "if row == n {", "if let 0 = n - row && n > 0 {")),
        (
            "ex3.rs",
            changed(
                &count,
                "grader::place(row, col);",
                "println!(\"0\"); dbg!(row); grader::place(&row, col as u8);",
            ),
        ),
        ("ex2.rs", plain_vec),
        ("ex2.rs", program),
    ] {
        let run = desk.submit(name, &text, "");
        assert_eq!(run.code, 0, "{text}\n{}{}", run.out, run.err);
    }
}

#[test]
fn an_argument_that_needs_a_type_is_taken_as_usize() {
    let desk = Desk::new();
    for arguments in ["row as _, col as _", "row.try_into().unwrap(), (col as u8).into()"] {
        let convert = |file| changed(&sample(file), "(row, col);", &format!("({arguments});"));
        desk.submit("ex3.rs", convert("ex3/solution.rs"), "").exits(0);
        let wrong = convert("ex3/bugs/one-diagonal.rs");
        let line = line_of(&wrong, "d1.contains");
        assert_eq!(desk.report("ex3.rs", wrong)["diagnoses"][0]["line"], line);
    }
    let untyped = "fn solve(_: usize) -> u64 { let list = Vec::new(); 0 }";
    assert_eq!(desk.report("ex3.rs", untyped)["problems"][0]["code"], "E0282");
}

#[test]
fn a_prompt_is_no_part_of_a_programs_answer() {
    let rust = changed(&sample("ex3/solution.rs"), "pub fn solve", "fn count")
        + "fn main() {
            use std::io::Write;
            let mut out = std::io::stdout().lock();
            write!(out, \"n? \").and_then(|()| out.flush()).unwrap();
            let n = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
            writeln!(out, \"{}\", std::thread::spawn(move || count(n)).join().unwrap()).unwrap();
        }";
    let python = changed(&sample("ex3/solution.py"), "def solve", "def count") + "import sys\n";
    for desk in [Desk::new(), Desk::unconfined()] {
        for (name, text) in [
            ("ex3.rs", rust.clone()),
            ("ex3.rs", format!("{rust}\nfn solve(_helper: &str) {{}}")),
            ("ex3.py", format!("{python}print('크기: ', end='')\nprint(count(int(input())))")),
            (
                "ex3.py",
                format!("{python}sys.stdout.write('1')\nprint(count(int(next(sys.stdin))))"),
            ),
        ] {
            desk.submit(name, text, "").exits(0);
        }
        let labelled = format!("{python}print('answer:', count(int(input())))");
        desk.submit("ex3.py", labelled, "").exits(0);
        let two = format!("{python}n = int(input())\nprint(count(n), 2 * n + 1)");
        desk.submit("ex3.py", &two, "").exits(0);
        let neither = changed(&two, "count(n),", "count(n) + 1,");
        desk.submit("ex3.py", neither, "").exits(1).says("the answer and no other number");
    }
}

#[test]
fn doing_nothing_earns_nothing() {
    let desk = Desk::new();
    for (name, text) in [
        ("ex1.rs", "fn solve(_: usize) -> u8 { 0 }".into()),
        ("ex2.rs", "fn solve(_: usize) -> Vec<u8> { vec![1, 3, 0, 2] }".into()),
        ("ex3.rs", sample("ex3/bugs/no-search.constant.rs")),
    ] {
        let report = desk.report(name, text);
        assert_eq!((&report["score"], diagnoses(&report)), (&json!(0), vec!["no-search"]));
    }
    assert_eq!(desk.report("ex1.py", sample("ex1/bugs/no-search.table.py"))["score"], 0);
}

#[test]
fn a_miscount_says_what_was_counted() {
    let (desk, right) = (Desk::new(), sample("ex3/solution.py"));
    let counting = |call: &str| {
        changed(
            &changed(&right, "            placements += 1\n", ""),
            call,
            &format!("placements += 1\n            {call}"),
        )
    };
    for (text, answer, words) in [
        (
            changed(&right, "grader.remove(row, col)", "grader.remove(row, col); placements += 1"),
            218,
            "placements and removals together",
        ),
        (
            changed(&right, "placements = 0", "placements = 1"),
            114,
            "how often the search function is called",
        ),
        (counting("grader.remove"), 105, "number of removals"),
        (changed(&right, "return placements", "return len(cols)"), 8, "your answer is n"),
        (counting("if col in cols"), 876, "squares checked"),
    ] {
        let report = desk.report("ex3.py", text);
        assert_eq!(diagnoses(&report), ["miscounted"]);
        assert_eq!(report["cases"][0]["actual"]["answer"], answer);
        assert!(report["diagnoses"][0]["message"].as_str().unwrap().contains(words), "{report:#}");
    }
}

#[test]
fn a_bad_removal_or_square_is_always_a_fault() {
    let (desk, right) = (Desk::new(), sample("ex1/solution.py"));
    for (from, to, kind) in [
        ("grader.remove(row, col)", "grader.remove(row, 0)", "not-newest"),
        (
            "grader.remove(row, col)",
            "grader.remove(row, col); grader.remove(row, col)",
            "not-newest",
        ),
        ("return count(0)", "total = count(0); grader.place(0, 10**30); return total", "off-board"),
        ("return count(0)", "count(0); return count(0)", "repeated"),
    ] {
        let report = desk.report("ex1.py", changed(&right, from, to));
        assert_eq!(
            (&report["evidence"]["kind"], diagnoses(&report)),
            (&json!(kind), vec![]),
            "{to}"
        );
        assert!(verdicts(&report).contains(&"wrong-steps"));
    }
}

#[test]
fn what_cannot_be_built_gets_a_plain_sentence() {
    let (desk, right) = (Desk::new(), sample("ex3/solution.rs"));
    for (text, words) in [
        (" \n".to_owned(), "The file is empty"),
        (changed(&right, "fn solve(", "fn solv(m: u8, "), "no function called `solve`"),
        (changed(&right, "n: usize", "n: usize, m: u8"), "Write it as `fn solve(n: usize) -> u64`"),
        ("fn solve(n: usize) -> bool { n > 0 }".to_owned(), "does not have the signature"),
        (format!("use rand::Rng;\n{right}"), "Only the standard library"),
        (format!("mod helper;\n{right}"), "give the folder that holds"),
        (right.trim_end().trim_end_matches('}').to_owned(), "unclosed delimiter"),
        (changed(&right, "grader::place(row, col)", "grader::place(1.5, col)"), "is not an integer"),
        ("unsafe extern \"C\" { fn nope() -> u64; }\nfn solve(_: u8) -> u64 { unsafe { nope() } }".to_owned(), "could not be linked"),
    ] {
        let run = desk.submit("my ex3.rs", text, "");
let is_valid = ["no function called", "Write it as", "does not have the"].iter().any(|start| words.starts_with(start));
run.exits(1).says(if is_valid { "FAIL" } else { "COMPILE ERROR" }).says(words);
        for ours in ["__grade", "fallback", "grade-", ".tmp", "libgrader", "Cargo"] {
            assert!(!run.out.contains(ours), "{}", run.out);
        }
    }
    desk.assert_tidy();
}

#[test]
fn errors_and_panics_point_at_the_learners_line() {
    let (desk, right) = (Desk::new(), sample("ex3/solution.rs"));
    let line = line_of(&right, "placements += 1");
    let mistyped = changed(&right, "placements += 1", "placements = \"one\"");
    desk.submit("kim_ex3.rs", &mistyped, "")
        .exits(1)
        .says("E0308")
        .says(&format!("kim_ex3.rs:{line} "));
    assert_eq!(desk.report("ex3.rs", mistyped)["verdict"], "compile-error");
    let panicking =
        changed(&right, "placements += 1", "placements += None::<u64>.expect(\"mine\")");
    desk.submit("kim_ex3.rs", panicking, "")
        .exits(1)
        .says("crashed: mine")
        .says(&format!("kim_ex3.rs:{line} "));
}

#[test]
fn list_show_and_help() {
    let desk = Desk::new();
    desk.grade("list").exits(0).says("ex3 Placements until the first solution on 8×8 10 points");
    assert_eq!(desk.grade("list --format json").json()["exercises"][2]["steps"], "exact");
    desk.grade("show ex3").exits(0).says("step for step");
    desk.grade("show ex9").exits(2).says("ex1, ex2, ex3");
    desk.grade("submit nowhere/ex3.rs").exits(2).says("cannot read nowhere/ex3.rs");
    desk.grade("--help").exits(0).says("Examples:");
    desk.grade("completions bash").exits(0).says("--min-score");
}

#[test]
fn colour_is_only_added_when_asked_for() {
    let desk = Desk::new();
    assert!(!desk.submit("ex3.py", sample("ex3/solution.py"), "").out.contains('\x1b'));
    assert!(desk.grade("submit ex3.py --color always").out.contains("\x1b[32m"));
}
