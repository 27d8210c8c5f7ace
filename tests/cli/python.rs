//! Python submissions, and the lesson's own function.

use crate::support::{Desk, changed, diagnoses, line_of, sample};

#[test]
fn both_languages_are_judged_alike() {
    let desk = Desk::sharing();
    for file in ["ex1/bugs/one-diagonal", "ex2/bugs/missing-remove", "ex3/solution"] {
        let [rust, python] = ["rs", "py"].map(|ending| {
            desk.report(&format!("{}.{ending}", &file[..3]), sample(&format!("{file}.{ending}")))
        });
        for key in ["verdict", "score", "cases"] {
            assert_eq!(rust[key], python[key], "{file}");
        }
        assert_eq!(diagnoses(&rust), diagnoses(&python));
    }
}

#[test]
fn judge_style_habits_work() {
    let (desk, right) = (Desk::new(), sample("ex3/solution.py"));
    let global = changed(
        &changed(&right, "    placements = 0\n", ""),
        "nonlocal placements",
        "global placements",
    ) + "placements = 0\n";
    let unnamed = changed(&right, "def solve", "def count");
    for text in [
        format!(
            "import sys, math, itertools, collections, typing, dataclasses, copy, time, random, heapq\nsys.setrecursionlimit(10**9)\n{right}"
        ),
        format!(
            "from __future__ import annotations\n{}",
            changed(&right, "solve(n)", "solve(n: Later = 8) -> int | None")
        ),
        format!("{global}print(solve(8))\n"),
        format!(
            "{global}result = solve(8)\nassert result == 113\ninput()\ninput('Press Enter')\nexit()\n"
        ),
        format!("{global}def main():\n    print(solve(int(input())))\nmain()\n"),
        format!(
            "{global}import threading\nthreading.Thread(target=lambda: print(solve(8))).start()\n"
        ),
        format!("{right}if __name__ == '__main__':\n    raise SystemExit(input() + 1)\n"),
        format!("{unnamed}solve = count\n"),
        changed(&right, "return placements", "print(placements)") + "solve(int(input()))\n",
        format!("{unnamed}if __name__ == '__main__':\n    print(count(int(input('n? '))))\n"),
        format!(
            "{unnamed}import sys\nprint(count(int(sys.stdin.buffer.readline())))\nsys.exit(0)\n"
        ),
        format!(
            "{}if __name__ == '__main__':\n    N = int(input())\n    print(solve(N))\n",
            changed(&right, "range(n)", "range(N)")
        ),
        changed(
            &right,
            "grader.place(row, col)",
            "print('놓기', row); grader.place(row=row, col=col)",
        ),
    ] {
        let run = desk.submit("ex3.py", &text, "");
        assert_eq!(run.code, 0, "{text}\n{}{}", run.out, run.err);
    }
}

#[test]
fn errors_show_only_the_learners_lines() {
    let (desk, right) = (Desk::new(), sample("ex3/solution.py"));
    let line = line_of(&right, "placements += 1");
    for (broken, verdict, words) in [
        ("placements +== 1", "COMPILE ERROR", "SyntaxError"),
        ("placements += oops", "FAIL", "NameError"),
        ("import json; json.loads('{')", "FAIL", "JSONDecodeError"),
        ("grader.place('a', 1)", "FAIL", "takes two integers"),
        ("[][row]", "FAIL", "[index-out-of-bounds]"),
        ("again = lambda: again(); again()", "FAIL", "[runaway-recursion]"),
        (
            "import sys; sys.setrecursionlimit(10**9); again = lambda: again(); again()",
            "FAIL",
            "[runaway-recursion]",
        ),
    ] {
        let run = desk.submit("mine_ex3.py", changed(&right, "placements += 1", broken), "");
        run.exits(1).says(verdict).says(words).says(&format!("mine_ex3.py:{line} "));
        assert!(
            !["harness", "runner", "decoder", "Traceback"]
                .iter()
                .any(|ours| run.out.contains(ours)),
            "{}",
            run.out
        );
    }
    desk.submit("ex3.py", changed(&right, "def solve", "def solv"), "")
        .exits(0)
        .says("`solv` was graded");
    desk.submit("ex3.py", changed(&right, "def solve(n", "def solv(n, m"), "")
        .exits(1)
        .says("no function called `solve`");
    desk.submit("ex3.py", changed(&right, "solve(n)", "solve(n, m)"), "")
        .exits(1)
        .says("def solve(n):");
}

#[test]
fn the_lessons_function_is_graded_with_no_line_added() {
    let (desk, lesson) = (Desk::new(), sample("ex2/accepted/lesson-function.py"));
    let without = |words: &[&str]| {
        lesson
            .lines()
            .filter(|line| !words.iter().any(|w| line.contains(w)))
            .collect::<Vec<_>>()
            .join("\n")
    };
    let copies = changed(
        &without(&[".add", ".remove"]),
        "n, cols, d1, d2):\n            return",
        "n, cols | {col}, d1 | {row - col}, d2 | {row + col}):\n            return",
    );
    for (text, bugs) in [
        (lesson.clone(), vec![]),
        (changed(&lesson, ".remove", ".discard"), vec![]),
        (copies, vec![]),
        (
            changed(
                &lesson,
                "if place(row + 1, n, cols, d1, d2):",
                "if row == n - 1 or place(row=row + 1, n=n, cols=cols, d1=d1, d2=d2):",
            ),
            vec![],
        ),
        (changed(&without(&["d2.remove"]), " or row + col in d2", ""), vec!["one-diagonal"]),
        (
            changed(&changed(&lesson, " or row + col in d2", ""), ".remove", ".discard"),
            vec!["one-diagonal"],
        ),
        (without(&[".remove"]), vec!["missing-remove"]),
        (without(&["cols.remove"]), vec!["missing-remove"]),
        (changed(&without(&["cols."]), "col in cols or ", ""), vec!["no-column-check"]),
    ] {
        for exercise in ["ex2", "ex3"] {
            let run =
                desk.submit("place.py", &text, &format!("--exercise {exercise} --format json"));
            let report = run.exits(bugs.len() as i32).json();
            assert_eq!(diagnoses(&report), bugs, "{text}");
            if !bugs.is_empty() {
                let line = report["diagnoses"][0]["line"].as_u64().unwrap() as usize;
                let shown = text.lines().nth(line - 1).unwrap();
                assert!(shown.contains(" in d1") || shown.contains(".add("), "{shown}");
            }
        }
    }
}

#[test]
fn a_function_that_only_shares_the_lessons_name_is_not_called_as_it() {
    let text = "def place(row, n, cols, left, right):
    if row == n:
        return []
    for col in range(n):
        bit = 1 << col
        if not (cols | left | right) & bit:
            rest = place(row + 1, n, cols | bit, (left | bit) << 1, (right | bit) >> 1)
            if rest is not None:
                return [col] + rest
def solve(n):
    return place(0, n, 0, 0, 0)";
    Desk::new().submit("ex2.py", text, "").exits(0);
}
