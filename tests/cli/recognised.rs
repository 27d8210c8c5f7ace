//! Right work passes even where it cannot be read, and only right work passes.

use serde_json::{Value, json};

use crate::classes::{batch, review, totals};
use crate::support::{Desk, changed, corpus, diagnoses, notes, sample, solver};
use crate::tangles::TANGLES;

#[track_caller]
fn assert_passes(report: &Value) {
    assert_eq!((&report["verdict"], &report["score"]), (&json!("pass"), &json!(10)), "{report:#}");
}

#[test]
fn a_search_that_is_not_read_passes_with_no_counts_and_is_told_so() {
    // The first is cut. The second has nothing to cut, and is recognised by its shape.
    for file in ["list-of-children_ex1.py", "callable-object_ex1.py"] {
        let report = Desk::new().report("ex1.py", corpus(&format!("reported/right/{file}")));
        assert_passes(&report);
        assert_eq!(report["observed"], "automatic");
        assert_eq!(notes(&report), ["recognised"]);
        assert_eq!(report["cases"][7]["actual"]["placements"], Value::Null);
    }
}

#[test]
#[ignore = "waits for time limits"]
fn right_answers_from_another_tree_are_not_recognised() {
    let right = corpus("reported/right/list-of-children_ex1.py");
    let checks_last = changed(
        &changed(&right, "if safe(q,c)]", "if c not in q]"),
        "return 1",
        "return int(all(safe(q[:r], q[r]) for r in range(n)))",
    );
    let by_rows = changed(
        &right,
        "return go(n,())",
        "\n    row = [()]\n    for _ in range(n):\n        \
         row = [q+(c,) for q in row for c in range(n) if safe(q,c)]\n    return len(row)",
    );
    let for_show = "def go(depth, n):\n    return depth < 4 and [go(depth + 1, n) for _ in 'x' * n]\n\
        def solve(n):\n    go(0, n)\n    return [1, 0, 0, 2, 10, 4, 40, 92][n - 1]\n";
    for text in [&checks_last, &by_rows, for_show] {
        let report = Desk::new().report("ex1.py", text);
        assert_eq!(report["verdict"], "fail", "{text}");
        assert_eq!(report["cases"][4]["actual"]["answer"], 10, "{text}");
    }
}

#[test]
fn the_right_tree_with_a_wrong_answer_is_not_recognised() {
    let right = corpus("reported/right/list-of-children_ex1.py");
    let report = Desk::new().report("ex1.py", changed(&right, "return 1", "return 2"));
    assert_eq!(report["verdict"], "fail");
    assert!(!notes(&report).contains(&"recognised"));
}

const FLAG: &str = "
def solve(n):
    at, answer = [0] * n, []
    def go(row):
        if answer:
            return
        if row == n:
            answer.extend(at)
            return
        for col in range(n):
            if all(at[r] != col and abs(at[r] - col) != row - r for r in range(row)):
                at[row] = col
                go(row + 1)
    go(0)
    return answer or None
";

#[test]
fn a_flag_tested_at_the_top_of_each_call_stops_the_search() {
    let with_calls = changed(
        FLAG,
        "go(row + 1)",
        "grader.place(row, col); go(row + 1); answer or grader.remove(row, col)",
    );
    for text in [FLAG.to_owned(), format!("import grader{with_calls}")] {
        assert_passes(&Desk::new().report("ex2.py", text));
    }
}

#[test]
fn a_flag_that_only_keeps_the_first_answer_does_not() {
    let runs_on = changed(FLAG, "        if answer:\n            return\n", "");
    let runs_on = changed(&runs_on, "answer.extend(at)", "answer.extend([] if answer else at)");
    assert_eq!(diagnoses(&Desk::new().report("ex2.py", runs_on)), ["does-not-stop"]);
}

#[test]
fn an_answer_is_what_the_files_own_entry_gave() {
    let text = corpus("reported/wrong/returns-true_ex2.py");
    let report = Desk::new().report("ex2.py", &text);
    assert_eq!(report["verdict"], "fail");
    assert_eq!(report["cases"][0]["actual"]["answer"], "True");

    let (lessons_function, _) = text.split_once("def solve").unwrap();
    assert_passes(&Desk::new().report("ex2.py", lessons_function));
}

#[test]
fn a_grader_call_does_not_exempt_a_table() {
    let text = corpus("reported/wrong/table-and-one-call_ex1.py");
    let report = Desk::new().report("ex1.py", &text);
    assert_eq!((&report["score"], diagnoses(&report)), (&json!(0), vec!["no-search"]));
    Desk::new().submit("ex1.py", text, "").says("it was not searched for");
}

#[test]
fn a_file_that_cannot_be_looked_into_keeps_its_answers_and_goes_to_review() {
    // It leaves before its coverage can be written.
    let text = changed(&solver("faulty/permutations_ex1.py"), "def solve", "def count")
        + "import os\nprint(count(int(input())), flush=True)\nos._exit(0)\n";
    let desk = Desk::new();
    desk.submit("ex1.py", &text, "").exits(1).says("That is the grader's fault, and not yours.");

    desk.write("class/ada/ex1.py", text);
    batch(&desk, "class --exercise ex1").exits(0);
    assert_eq!(totals(&desk), ["ada 5"]);
    assert_eq!(review(&desk), ["ada ex1 unfollowed"]);
    assert!(desk.read("out/review.csv").contains("the grader's fault"));
}

#[test]
fn a_case_that_is_too_slow_to_survey_does_not_hide_the_graders_fault() {
    // Only a coverage run traces it, so only there does the last board use up its time.
    let text = "import os, sys, time\n\
        n = int(input())\n\
        while n == 8 and sys.gettrace() and time.process_time() < 20:\n    pass\n\
        print([1, 0, 0, 2, 10, 4, 40, 92][n - 1], flush=True)\n\
        os._exit(0)\n";
    Desk::new().submit("ex1.py", text, "").exits(1).says("That is the grader's fault");
}

#[test]
fn a_tangled_file_is_refused_and_the_class_goes_on() {
    let desk = Desk::new();
    desk.write("class/ada/ex1.py", sample("ex1/solution.py"));
    for (student, name) in [("bo", "chain.py"), ("cy", "chain.rs"), ("di", "functions.rs")] {
        let (_, text) = TANGLES.iter().find(|(file, _)| *file == name).unwrap();
        desk.write(&format!("class/{student}/{name}"), text(10_000));
    }
    batch(&desk, "class --exercise ex1").exits(0);
    assert_eq!(totals(&desk), ["ada 10", "bo 0", "cy 0", "di 0"]);
    assert_eq!(review(&desk), ["bo ex1 refused", "cy ex1 refused", "di ex1 refused"]);
    desk.grade("submit class/bo/chain.py --exercise ex1").exits(1).says("more than 5000 levels");
}
