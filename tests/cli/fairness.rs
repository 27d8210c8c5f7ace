//! An author's own puzzle is marked as fairly, and explained as well, as the queens.

use std::fs;

use serde_json::{Value, json};

use crate::support::{
    Desk, Run, changed, corpus, diagnoses, notes, project, solver, without_calls,
};

/// A course that was written for an earlier release, by following its guide.
const UNIT: &str = "tests/solvers/puzzles/course";
const EXAMPLES: &str = "docs/example-course";

fn report(course: &str, name: &str, text: &str) -> Value {
    let desk = Desk::new();
    desk.write(name, text);
    let mut command = desk.command(&format!("submit {name} --format json --exercises"));
    Run::of(command.arg(project(course))).json()
}

fn graded(name: &str) -> Value {
    let course = if name.starts_with("subset-sum") { EXAMPLES } else { UNIT };
    report(course, name, &solver(&format!("puzzles/{name}")))
}

fn lines(report: &Value) -> Vec<u64> {
    report["causes"]
        .as_array()
        .unwrap()
        .iter()
        .map(|cause| cause["line"].as_u64().unwrap())
        .collect()
}

fn square(report: &Value) -> (Value, Value) {
    let step = &report["evidence"]["step"];
    (step["mark"].clone(), json!([step["square"]["row"], step["square"]["col"]]))
}

#[track_caller]
fn assert_explained(name: &str, (mark, piece): (&str, [i32; 2]), line: u64, id: &str) {
    let report = graded(name);
    assert_eq!(square(&report), (json!(mark), json!(piece)), "{name}");
    assert_eq!((lines(&report)[0], diagnoses(&report)), (line, vec![id]), "{name}");
}

#[test]
fn right_work_has_full_marks_with_no_calls_and_in_any_order() {
    for name in ["knight_right.py", "knight_other_order.py"] {
        assert_eq!(graded(name)["score"], 25, "{name}");
    }
}

#[test]
#[ignore = "needs g++ and a JDK"]
fn right_work_has_full_marks_in_cpp_and_java_too() {
    for name in ["knight_right.cpp", "knight_right.java", "color_degree_order.java"] {
        let report = graded(name);
        assert_eq!((&report["score"], notes(&report)), (&json!(25), vec![]), "{name}");
    }
    let report = graded("color_empty_vector.cpp");
    assert!(report["notes"][0]["message"].as_str().unwrap().contains("not the same as none"));
}

#[test]
fn a_search_whose_pieces_cannot_be_read_has_full_marks_only_if_it_backtracks() {
    let sorted = corpus("puzzles/right/sorted_subset-sum.py");
    let unread = report(EXAMPLES, "subset-sum.py", &sorted);
    assert_eq!((&unread["score"], notes(&unread)), (&json!(10), vec!["recognised"]));

    let with_a_recursion_for_show = "from itertools import combinations
def spin(k): return k < 1 or spin(k - 1) + spin(k - 1)
def solve(numbers, target):
    spin(4)
    for size in range(len(numbers) + 1):
        for some in combinations(numbers, size):
            if sum(some) == target: return list(some)";
    assert_eq!(report(EXAMPLES, "subset-sum.py", with_a_recursion_for_show)["score"], 6);
}

#[test]
fn a_route_that_is_searched_from_its_end_is_shown_no_illegal_step() {
    let forwards = corpus("puzzles/right/four-calls_maze.py");
    let backwards = changed(&forwards, "r == h - 1 and c == w - 1", "r == 0 and c == 0");
    let backwards = changed(&backwards, "route if go(0, 0)", "route[::-1] if go(h - 1, w - 1)");
    assert_eq!(report(EXAMPLES, "maze.py", &backwards)["score"], 10);
}

#[test]
fn calls_that_do_not_lead_to_the_answer_earn_nothing_and_go_to_review() {
    let desk = Desk::new();
    for name in ["nm_itertools.py", "nm_fake_search.py", "color_fake_search.py"] {
        assert_eq!(graded(name)["score"], 12, "{name}");
    }
    desk.write("class/ada/nm.py", solver("puzzles/nm_fake_search.py"));
    let mut batch =
        desk.command("batch class --out out --exercise nm --allow-unconfined --exercises");
    assert!(batch.arg(project(UNIT)).output().unwrap().status.success());
    assert!(desk.read("out/review.csv").contains("ada,nm,stray-calls"));
}

#[test]
fn a_wrong_answer_earns_no_search_points() {
    for name in ["color_greedy.py", "nm_no_unmark.py"] {
        let report = graded(name);
        let cases = report["cases"].as_array().unwrap();
        let passed = cases.iter().filter(|case| case["verdict"] == "pass").count();
        assert_eq!(report["score"], 25 * passed / cases.len(), "{name}");
    }
}

#[test]
fn a_wrong_search_is_shown_its_true_step_its_line_and_its_name() {
    assert_explained("color_one_way.py", ("wrong", [1, 1]), 3, "one-way-edge");
    assert_explained("color_greedy.py", ("missed", [1, 2]), 8, "first-choice-only");
    assert_explained("knight_no_unmark.py", ("missed", [1, 2]), 13, "no-undo");
    assert_explained("nm_no_unmark.py", ("missed", [1, 3]), 13, "no-undo");
    assert_explained("subset-sum_no_pruning.py", ("wrong", [2, 6]), 9, "no-pruning");

    let unpopped = graded("subset-sum_no_pop.py");
    assert_eq!((lines(&unpopped)[0], diagnoses(&unpopped)), (11, vec!["no-undo"]));
    assert!(unpopped["evidence"]["step"].is_null());
    let live =
        report(EXAMPLES, "combinations.py", &corpus("puzzles/wrong/live-list_combinations.py"));
    assert_eq!(diagnoses(&live), ["live-list"]);
}

#[test]
#[ignore = "needs g++ and a JDK"]
fn a_wrong_search_is_explained_in_cpp_and_java_too_even_if_only_a_hidden_case_fails() {
    let report = graded("knight_seven_moves.cpp");
    assert_eq!((lines(&report)[0], square(&report)), (9, (json!("missed"), json!([2, 1]))));
    assert_explained("color_hidden_only.cpp", ("missed", [0, 2]), 10, "no-undo");
    let report = graded("color_too_few_colours.java");
    assert_eq!((lines(&report)[0], diagnoses(&report)), (6, vec!["missed-choice"]));
    assert_eq!(square(&report), (json!("missed"), json!([2, 2])));
}

#[test]
fn a_piece_from_outside_the_grid_is_not_drawn_inside_it() {
    let right = fs::read_to_string(project(EXAMPLES).join("maze/solution.py")).unwrap();
    let wrapping = changed(&right, "0 <= col < width", "-1 <= col < width");
    let wrapping = changed(&wrapping, "MOVES = [", "MOVES = [(0, -1), ");
    let report = report(EXAMPLES, "maze.py", &wrapping);
    assert_eq!(square(&report), (json!("wrong"), json!([0, -1])));
    assert_eq!(report["evidence"]["step"]["drawing"]["marked"], json!([]));
}

#[test]
fn a_long_answer_is_shown_whole() {
    let text = corpus("puzzles/wrong/live-list_combinations.py");
    let text = changed(&text, "result.append(path)", "result.append(path[:] if n < 5 else path)");
    let whole = &report(EXAMPLES, "combinations.py", &text)["evidence"]["whole_answers"][0];
    let lines = Vec::from_iter(whole.as_array().unwrap().iter().map(|line| line.as_str().unwrap()));
    assert!(lines.len() > 1 && lines.join(" ").ends_with("[2, 4, 5], [3, 4, 5]]"), "{lines:?}");
}

#[test]
#[ignore = "waits for time limits"]
fn a_search_that_never_takes_a_piece_back_is_stopped_at_its_first_illegal_one() {
    let text = "import grader\ndef solve(maze):\n    while True: grader.place(0, 0)";
    let report = report(EXAMPLES, "maze.py", text);
    assert_eq!((&report["evidence"]["step"]["number"], &report["score"]), (&json!(2), &json!(0)));
}

#[test]
fn a_legal_search_may_be_longer_than_what_is_recorded() {
    let desk = Desk::new();
    desk.grade("new row --kind function --exercises course").exits(0);
    desk.edit("course/row/exercise.toml", "points =", "limits.steps = 8\npoints =");
    let text = desk.read("course/row/solution.py");
    let report = desk.submit("row.py", &text, "--exercises course --format json").json();
    assert_eq!(
        (&report["score"], &report["cases"][0]["actual"]["placements"]),
        (&json!(10), &Value::Null)
    );
}

#[test]
fn choices_that_are_written_out_are_shown_the_test_that_let_a_wall_through() {
    let report = report(EXAMPLES, "maze.py", &corpus("puzzles/wrong/walls_maze.py"));
    assert_eq!((square(&report).1, lines(&report)), (json!([0, 1]), vec![9]));
}

#[test]
fn with_a_yes_or_no_answer_the_next_index_is_not_taken_for_the_piece() {
    let desk = Desk::new();
    let spec =
        "format_version = 1\ntitle = 'Bins'\nstatement = 'Pack.'\npoints = 10\nreturns = 'value'
finds = 'first'\nsteps = 'legal'\nrules = 'rules.py'
case = [{ args = [[2, 3, 4, 5], 7] }, { args = [[4, 4, 4], 7] }, { args = [[3, 3, 2, 2, 2], 6] }]";
    let rules = "def conflict(args, pieces, piece):
    (items, room), (item, bin) = args, piece
    if not 0 <= item < len(items) or item in dict(pieces): return 'no such item is left.'
    if items[item] + sum(items[i] for i, b in pieces if b == bin) > room: return 'it overflows.'";
    let solution = "import grader
def solve(items, room):
    load = [0, 0]
    def go(i):
        if i == len(items): return True
        for b in range(2):
            if load[b] + items[i] > room: continue
            grader.place(i, b)
            load[b] += items[i]
            if go(i + 1): return True
            load[b] -= items[i]
            grader.remove(i, b)
        return False
    return go(0)";
    for (name, text) in [("exercise.toml", spec), ("rules.py", rules), ("solution.py", solution)] {
        desk.write(&format!("course/bins/{name}"), text);
    }
    desk.grade("verify --bless --exercises course").exits(0);
    let wrong = changed(&without_calls(solution), "load[b] + items[i] >", "load[b] >");
    let report = desk.submit("bins.py", wrong, "--exercises course --format json").json();
    assert_eq!(
        (&report["evidence"]["input"], square(&report).1),
        (&json!("[4, 4, 4], 7"), json!([1, 0]))
    );
}

#[test]
#[ignore = "needs g++"]
fn the_two_numbers_of_a_piece_are_not_swapped_where_both_ways_are_legal() {
    let report = report(
        "tests/corpus/puzzles/course",
        "jobs.cpp",
        &corpus("puzzles/wrong/hours-stay_jobs.cpp"),
    );
    assert_eq!(report["evidence"]["step"]["board"], json!([{ "row": 0, "col": 1 }]));
}

#[test]
fn a_list_of_results_is_no_mark() {
    let graded = |name: &str| {
        report("tests/corpus/puzzles/course", name, &corpus(&format!("puzzles/wrong/{name}")))
    };
    assert_eq!(diagnoses(&graded("no-pruning_sums.py")), ["no-pruning"]);
}

#[test]
fn a_loop_over_cell_numbers_is_not_taken_for_one_over_columns() {
    let report = report(
        "tests/corpus/puzzles/course",
        "guards.py",
        &corpus("puzzles/wrong/no-pop_guards.py"),
    );
    assert_eq!(lines(&report), [17]);
}

/// The built-in course as `plain`, and as `course` with the queens' rules in Python and no `lines`.
fn with_scripted_queens() -> Desk {
    let desk = Desk::sharing();
    for name in ["plain", "course"] {
        desk.grade(&format!("export {name}")).exits(0);
    }
    for id in ["ex1", "ex2", "ex3"] {
        desk.write(&format!("course/{id}/rules.py"), solver("puzzles/queens-rules.py"));
        let scripted = "rules = 'rules.py'\npuzzle = { board = true, mirror = true }\npoints =";
        desk.edit(&format!("course/{id}/exercise.toml"), "points =", scripted);
    }
    desk
}

fn assert_scripted_queens_are_alike(ending: &str) {
    let (usual, without_six) = (with_scripted_queens(), with_scripted_queens());
    // any-square.py needs nearly the whole limit for 6×6, so the host would decide that case.
    for spec in ["plain/ex1/exercise.toml", "course/ex1/exercise.toml"] {
        without_six.edit(spec, "{ input = 6,", "# { input = 6,");
    }
    let mut compared = 0;
    for id in ["ex1", "ex2", "ex3"] {
        for sample in fs::read_dir(project("exercises").join(id).join("bugs")).unwrap() {
            let path = sample.unwrap().path();
            if path.extension().is_none_or(|found| found != ending) {
                continue;
            }
            let text = fs::read_to_string(&path).unwrap();
            let desk = if path.ends_with("any-square.py") { &without_six } else { &usual };
            let [built_in, scripted] = ["plain", "course"].map(|course| {
                let flags = format!("--format json --exercises {course}");
                let report = desk.submit(&format!("{id}.{ending}"), &text, &flags).json();
                let step = &report["evidence"]["step"];
                let place = json!([report["evidence"]["input"], step["number"], step["board"]]);
                (report["score"].clone(), place, square(&report), lines(&report))
            });
            assert_eq!(built_in, scripted, "{}", path.display());
            compared += 1;
        }
    }
    assert!(compared > 10);
}

/// `.ci/run` leaves these to `.ci/release`.
mod release {
    use super::*;

    #[test]
    #[ignore = "a long sweep"]
    fn queens_as_a_script_get_the_same_steps_and_causes_in_python() {
        assert_scripted_queens_are_alike("py");
    }

    #[test]
    #[ignore = "a long sweep"]
    fn queens_as_a_script_get_the_same_steps_and_causes_in_rust() {
        assert_scripted_queens_are_alike("rs");
    }
}
