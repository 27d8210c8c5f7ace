//! No right solver is failed, and every bug is named, whatever the style.

use serde_json::Value;

use crate::solvers::{STYLES, Style};
use crate::support::{Desk, changed, diagnoses, notes, sample};

/// Grades named solvers as one class, and returns their reports in the same order.
fn grade_all(exercise: &str, solvers: &[&String]) -> Vec<Value> {
    let desk = Desk::new();
    for (index, text) in solvers.iter().enumerate() {
        desk.write(&format!("class/s{index:04}/{exercise}.rs"), text);
    }
    desk.grade(&format!("batch class --out out --allow-unconfined --exercise {exercise}")).exits(0);
    let results: Value = serde_json::from_str(&desk.read("out/results.json")).unwrap();
    let students = results["students"].as_array().unwrap();
    assert_eq!(students.len(), solvers.len());
    students.iter().map(|student| student["results"][0].clone()).collect()
}

#[test]
#[ignore = "a long sweep"]
fn right_solvers_pass_in_every_style() {
    for exercise in ["ex1", "ex2", "ex3"] {
        let solvers = STYLES.map(|style| style.solver(exercise));
        for (style, report) in STYLES.iter().zip(grade_all(exercise, &solvers.each_ref())) {
            let fault = if exercise == "ex3" { style.exact_fault() } else { None };
            assert_eq!(diagnoses(&report), Vec::from_iter(fault), "{exercise} {}", style.name);
            assert_eq!(report["verdict"] == "pass", fault.is_none(), "{}: {report:#}", style.name);
            if fault.is_some() {
                continue;
            }
            for case in report["cases"].as_array().unwrap() {
                assert_eq!(case["actual"], case["expected"], "{exercise} {}", style.name);
            }
        }
    }
}

/// The style's name, and the bug's id, variant and text.
type Bug = (&'static str, (&'static str, &'static str, String));

fn bugs(exercise: &str, styles: &[Style]) -> Vec<Bug> {
    styles
        .iter()
        .flat_map(|style| style.bugs(exercise).into_iter().map(|bug| (style.name, bug)))
        .collect()
}

fn assert_named(exercise: &str, bugs: &[Bug]) {
    let reports = grade_all(exercise, &bugs.iter().map(|(_, (.., text))| text).collect::<Vec<_>>());
    let mut misses = Vec::new();
    for ((style, (id, variant, _)), report) in bugs.iter().zip(&reports) {
        // A bug may lead to a crash as well, which is then named second.
        let found = diagnoses(report);
        let crashed =
            report["cases"].as_array().unwrap().iter().any(|case| case["verdict"] == "crash");
        if report["verdict"] != "fail" || found.first() != Some(id) || (found.len() > 1 && !crashed)
        {
            misses.push(format!(
                "{style} {id}.{variant}: {} {found:?} {}",
                report["verdict"], report["causes"]
            ));
        }
    }
    assert!(misses.is_empty(), "{} of {}:\n{}", misses.len(), bugs.len(), misses.join("\n"));
}

#[test]
fn every_bug_is_named_in_the_lessons_style() {
    assert_named("ex2", &bugs("ex2", &STYLES[..1]));
}

/// `.ci/run` leaves this to `.ci/release`, as it does most of the `generated` set.
mod release {
    use super::*;

    /// That set has every other style and exercise, and `tests/accuracy` holds it to its names.
    #[test]
    #[ignore = "a long sweep"]
    fn every_bug_is_named_under_exact_steps_where_the_style_is_a_fault_too() {
        let styles =
            Vec::from_iter(STYLES.into_iter().filter(|style| style.exact_fault().is_some()));
        assert!(!styles.is_empty());
        let mut bugs = bugs("ex3", &styles);
        // Only a repair bears out shared state, and none passes while the removals are not reported.
        for (_, (.., text)) in bugs.iter_mut().filter(|(_, (_, variant, _))| *variant == "shared") {
            let report = Desk::new().report("ex3.rs", &text);
            assert!(diagnoses(&report).is_empty(), "{report:#}");
            assert_eq!(report["causes"][0]["kind"], "refuses");
            *text = changed(text, "/* next column */", "grader::remove(row, col);");
        }
        assert_named("ex3", &bugs);
    }
}

#[test]
fn a_bug_that_has_no_signature_gets_no_name_but_still_a_wrong_step() {
    let (desk, right) = (Desk::new(), sample("ex1/solution.py"));
    for (from, to, kind) in [
        ("range(n)", "range(row, n)", "missed"),
        ("range(n)", "range(n + 1)", "off-board"),
        // These first go wrong on a square that a departed queen happens to have attacked.
        ("range(n)", "range(n if row else 1)", "missed"),
        ("range(n)", "range(min(row, 1), n)", "missed"),
        ("if col in cols", "if 0 < row == col or col in cols", "missed"),
        ("row - col", "row - col + n * (row < col)", "missed"),
        ("count(0)", "count(1)", "row-skipped"),
        ("count(row + 1)", "count(row + 2)", "row-skipped"),
    ] {
        let text = changed(&right, from, to)
            .replace(".remove(row -", ".discard(row -")
            .replace(".remove(row +", ".discard(row +");
        let report = desk.report("ex1.py", text);
        assert_eq!(
            (diagnoses(&report), report["evidence"]["kind"].as_str()),
            (vec![], Some(kind)),
            "{to}"
        );
    }
}

#[test]
fn clearing_the_wrong_mark_is_a_missing_remove() {
    let desk = Desk::new();
    for (from, to) in [
        ("cols.remove(col)", "cols.discard(row)"),
        ("d1.remove(row - col)", "d1.discard(row + col)"),
        ("d1.remove(row - col)", "d1.discard(row)"),
        ("d2.remove(row + col)", "d2.discard(row - col)"),
        ("d2.remove(row + col)", "d2.discard(row + col + 1)"),
    ] {
        for id in ["ex1", "ex2", "ex3"] {
            let text = changed(&sample(&format!("{id}/solution.py")), from, to);
            let report = desk.report(&format!("{id}.py"), text);
            assert_eq!(diagnoses(&report), ["missing-remove"], "{id}: {to}");
        }
    }
}

#[test]
fn a_grid_that_is_not_cleared_is_a_missing_remove_however_it_is_scanned() {
    let grid = |scanned: &str, first: &str| {
        format!(
            "import grader
def solve(n):
    grid, placed = set(), []
    def search(row):
        if row == n:
            return 1
        total = 0
        for col in range(n):
            if not any({scanned} and abs(c - col) in (0, abs(r - row)) for r, c in grid):
                grid.add((row, col))
                placed.append(col)
                grader.place(row, col)
                total += search(row + 1)
                if total and {first}:
                    break
                grader.remove(row, col)
        return total
    total = search(0)
    return len(placed) if {first} else total"
        )
    };
    let desk = Desk::new();
    for scanned in ["r < row", "r <= row", "(r < row or c == col)", "True"] {
        for (name, first) in [("ex1.py", "False"), ("ex3.py", "True")] {
            let report = desk.report(name, grid(scanned, first));
            assert_eq!(diagnoses(&report), ["missing-remove"], "{name}: {scanned}");
        }
    }
}

#[test]
fn other_ways_to_miss_a_square_are_not_taken_for_marks_left_behind() {
    let desk = Desk::new();
    let gives_up = changed(&sample("ex2/solution.py"), "range(n)", "range(n if row else 1)");
    let one_set = changed(&sample("ex3/solution.py"), "placements = 0", "placements, d2 = 0, d1");
    let one_set = changed(&one_set, "d2.remove", "d2.discard");
    for (name, text) in [("ex2.py", gives_up), ("ex3.py", one_set)] {
        let report = desk.report(name, text);
        assert_eq!((diagnoses(&report), &report["evidence"]["kind"]), (vec![], &"missed".into()));
    }
}

#[test]
fn calls_that_are_never_reached_are_pointed_out() {
    let text = changed(&sample("ex1/solution.py"), "row == n", "row <= n");
    Desk::new()
        .submit("ex1.py", text, "")
        .exits(1)
        .says("only 0 of the 2 choices")
        .says("never reached");
}

#[test]
#[ignore = "a long sweep"]
fn a_slip_outside_the_search_gets_a_note_and_no_name() {
    let desk = Desk::new();
    for (id, from, to, note) in [
        ("ex1", "return count(0)", "count(0); return count(0)", "searched-twice"),
        (
            "ex2",
            "    return board if",
            "    place(0); [s.clear() for s in (cols, d1, d2, board)]\n    return board if",
            "searched-twice",
        ),
        (
            "ex3",
            "    place(0)",
            "    place(0); [s.clear() for s in (cols, d1, d2)]; placements = 0; place(0)",
            "searched-twice",
        ),
        ("ex1", "count(row + 1)", "count(row + 1)\n            if total: break", "stops-at-first"),
        ("ex2", "return board if place(0) else None", "print(place(0) and board)", "not-returned"),
        ("ex1", "def solve(n):", "def solve(_, n=3):", "same-steps"),
        ("ex2", "def solve(n):", "def solve(_, n=4):", "same-steps"),
        ("ex3", "def solve(n):", "def solve(_, n=8):", "same-steps"),
    ] {
        let text = changed(&sample(&format!("{id}/solution.py")), from, to);
        let report = desk.report(&format!("{id}.py"), text);
        let mut said = notes(&report);
        said.retain(|id| *id != "given-n");
        assert_eq!((diagnoses(&report), said), (vec![], vec![note]), "{id}: {to}");
    }
}

#[test]
fn a_count_that_is_never_returned_is_pointed_out() {
    let (desk, right) = (Desk::new(), sample("ex1/solution.py"));
    let report = desk.report("ex1.py", changed(&right, "return count(0)", "count(0)"));
    assert_eq!(notes(&report), ["not-returned"]);
    let finds_nothing = desk.report("ex2.py", sample("ex2/bugs/missing-remove.py"));
    assert_eq!(notes(&finds_nothing), [""; 0]);
}

#[test]
fn a_grader_of_the_learners_own_is_looked_past_or_pointed_out() {
    let desk = Desk::new();
    desk.grade("export course").exits(0);
    desk.edit("course/ex3/exercise.toml", "observe = true", "");
    let rust = "mod grader{ pub fn place(_: i32, _: i32) {} pub fn remove(_: i32, _: i32) {} }";
    let python = "class grader:\n    place = remove = max";
    for (ending, module) in [("rs", rust), ("py", python)] {
        let text = format!("{}\n{module}\n", sample(&format!("ex3/solution.{ending}")));
        let name = format!("ex3.{ending}");
        assert_eq!(
            desk.submit(&name, &text, "--format json").exits(0).json()["observed"],
            "automatic"
        );
        let report = desk.submit(&name, text, "--exercises course --format json").json();
        assert_eq!((diagnoses(&report), notes(&report)), (vec!["no-search"], vec!["own-grader"]));
    }
}

#[test]
fn a_board_answered_from_memory_is_told_to_search() {
    let shortcut = "def solve(n):\n    if n in (2, 3):\n        return None";
    let text = changed(&sample("ex2/solution.py"), "def solve(n):", shortcut);
    let run = Desk::new().submit("ex2.py", text, "");
    run.exits(1).says("On 2×2 the answer is right, but no step was reported");
}

#[test]
fn the_diff_shows_an_attacked_placement_as_the_learners_alone() {
    // The expected search takes 2,0 too, but later and under other queens.
    let last_row_only = "def solve(n, above=()):
    row = len(above)
    for col in range(n if row < n else 0):
        if not above or abs(col - above[-1]) > 1:
            grader.place(row, col)
            return solve(n, (*above, col))
    return row";
    let run = Desk::new().submit("ex3.py", format!("import grader\n{last_row_only}"), "");
    run.exits(1).says("puts a queen on row 2, column 0").says("+ place 2,0");
}
