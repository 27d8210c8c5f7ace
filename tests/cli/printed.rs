//! Answers as people print them.

use serde_json::{Value, json};

use crate::support::{Desk, changed, diagnoses, notes};

/// After it, `found` holds the first solution, or all of them.
fn search(stops: bool) -> String {
    let stop = if stops { "True" } else { "False" };
    format!(
        "import time
n = int(input())
found = []
def go(at):
    if len(at) == n:
        found.append(at)
        return {stop}
    for c in range(n):
        if all(c != q and abs(c - q) != len(at) - r for r, q in enumerate(at)) and go(at + [c]):
            return True
    return False
print('Enter n: ', end='')
go([])
"
    )
}

fn first(shown: &str, otherwise: &str) -> String {
    let indented = shown.replace('\n', "\n    ");
    format!(
        "{}if found:\n    at = found[0]\n    {indented}\nelse:\n    {otherwise}\n",
        search(true)
    )
}

fn counting(shown: &str) -> Value {
    Desk::new().report("ex1.py", search(false) + shown)
}

const BOARDS: [&str; 14] = [
    "for q in at: print(*[int(c == q) for c in range(n)])",
    "for q in at: print(''.join('Q' if c == q else '.' for c in range(n)))",
    "for q in at: print('\\t'.join('X' if c == q else '-' for c in range(n)), end='\\n\\n')",
    "for q in at: print([c == q for c in range(n)])",
    "print([[int(c == q) for c in range(n)] for q in at])",
    "print(['.' * q + 'Q' + '.' * (n - q - 1) for q in at])",
    "for r, q in enumerate(at): print(*[(r + 1) * (c == q) for c in range(n)])",
    "for q in at: print('+---' * n + '+'); print('|', ' | '.join('♛' if c == q else ' ' for c in range(n)), '|')",
    "print(); print(*range(1, n + 1))\nfor r, q in enumerate(at): print(r + 1, *['Q' if c == q else '*' for c in range(n)])",
    "print(list(enumerate(at)))",
    "for r, q in enumerate(at): print(f'Queen {r + 1}: row {r + 1}, column {q + 1}')",
    "print(*at)\nprint('took', time.process_time(), 's')",
    "print('columns:', *at)\nprint('calls:', 17 * n)",
    "print('Solution 1')\nfor q in at: print(' '.join('Q' if c == q else 'x' for c in range(n)))\nprint('Bye')",
];

#[test]
fn a_board_is_read_however_it_is_drawn() {
    let desk = Desk::new();
    for board in BOARDS {
        let report = desk.report("ex2.py", first(board, "print('None')"));
        assert_eq!(report["score"], 10, "{board}\n{:#}", report["cases"]);
    }
}

#[test]
fn a_wrong_board_is_shown_as_its_columns() {
    let desk = Desk::new();
    for board in &BOARDS[..11] {
        let wrong = changed(&first(board, "pass"), "abs(c - q)", "c - q");
        let report = desk.report("ex2.py", wrong);
        assert_eq!(diagnoses(&report), ["one-diagonal"], "{board}");
        assert_eq!(report["cases"][2]["actual"]["answer"], json!([1, 0]), "{board}");
    }
}

#[test]
fn no_solution_is_said_in_any_words_or_in_none() {
    let desk = Desk::new();
    for otherwise in [
        "print('Geht nicht')",
        "print(f'{n}×{n}에는 놓을 수 있는 방법이 0가지')",
        "print(-1)",
        "pass",
        "[print(*[0] * n) for _ in range(n)]",
    ] {
        for board in [BOARDS[0], "print(*at)"] {
            if board.contains("*at") && otherwise.starts_with('[') {
                continue;
            }
            let report = desk.report("ex2.py", first(board, otherwise));
            assert_eq!(report["score"], 10, "{otherwise}\n{:#}", report["cases"]);
        }
    }
}

#[test]
fn a_board_of_truth_values_is_read_in_any_letter_case() {
    for (queen, blank) in [("true", "false"), ("True", "False"), ("TRUE", "FALSE")] {
        let board =
            format!("for q in at: print(*['{queen}' if c == q else '{blank}' for c in range(n)])");
        let empty = format!("[print(*['{blank}'] * n) for _ in range(n)]");
        let report = Desk::new().report("ex2.py", first(&board, &empty));
        assert_eq!(report["score"], 10, "{blank}\n{:#}", report["cases"]);
    }
}

#[test]
fn a_prompt_may_have_numbers_and_may_run_into_the_board() {
    for (prompt, otherwise) in [("1 to 20 for n", "pass"), ("n (1 to 20): ", "print('Sorry')")] {
        let text = changed(&first(BOARDS[1], otherwise), "Enter n: ", prompt);
        assert_eq!(Desk::new().report("ex2.py", text)["score"], 10, "{prompt}");
    }
}

#[test]
fn a_prompt_with_no_closing_sign_is_no_part_of_the_first_row() {
    for board in &BOARDS[..3] {
        let text = changed(&first(board, "print('No solution')"), "Enter n: ", "Enter the size");
        assert_eq!(Desk::new().report("ex2.py", text)["score"], 10, "{board}");
    }
}

#[test]
fn a_board_that_is_drawn_at_every_step_is_read_when_it_is_full() {
    let drawing = "def go(at):
    print('step')
    for r in range(n): print(*['.Q'[at[r:r + 1] == [c]] for c in range(n)])";
    let right = changed(&(search(true) + "if not found: print('None')"), "def go(at):", drawing);
    let desk = Desk::new();
    assert_eq!(desk.report("ex2.py", &right)["score"], 10);
    let report = desk.report("ex2.py", changed(&right, "abs(c - q)", "c - q"));
    assert_eq!(report["cases"][2]["actual"]["answer"], json!([1, 0]), "{report:#}");
}

#[test]
fn a_board_of_a_fixed_size_is_not_read_as_none_and_gets_no_counts() {
    for size in ["4", "8"] {
        let text = changed(&first(BOARDS[2], "pass"), "int(input())", size);
        let text = changed(&text, "print('Enter n: ', end='')", "").replace("\\t", " ");
        let report = Desk::new().report("ex2.py", text);
        assert!(notes(&report).contains(&"same-steps"), "{report:#}");
        let fitting = &report["cases"][if size == "4" { 0 } else { 6 }];
        assert_eq!(fitting["actual"]["answer"], fitting["expected"]["answer"]);
        for case in report["cases"].as_array().unwrap() {
            assert_ne!(
                case["actual"]["answer"], report["cases"][2]["expected"]["answer"],
                "{case}"
            );
            assert_eq!(case["actual"]["placements"], Value::Null, "{case}");
        }
    }
}

#[test]
fn silence_is_no_answer_where_nothing_was_searched() {
    let desk = Desk::new();
    let skips = changed(
        &first("print(*at)", "pass"),
        "print('Enter n: ', end='')\ngo([])",
        "if n not in (2, 3): go([])",
    );
    let report = desk.report("ex2.py", skips);
    assert_eq!(report["cases"][2]["verdict"], "no-answer", "{report:#}");
    assert_eq!(desk.report("ex2.py", "n = int(input())")["score"], 0);
}

#[test]
fn one_place_that_is_right_on_every_case_is_the_answer() {
    for shown in [
        "print(len(found)); print(time.process_time())",
        "print(len(found)); print(int(time.process_time() * 1e6))",
        "print(f'{len(found)} solutions for {n} queens, after {3 * n} tries')",
        "print('total', len(found))\nfor at in found: print(*at)",
        "for k, at in enumerate(found): print('Solution', k + 1); print(*at)",
        "print(f'{len(found)} ways' if found else 'Impossible')",
        "for k, at in enumerate(found):\n  print('Solution', k + 1); print(*range(1, n + 1))\n  for r, q in enumerate(at): print(r + 1, *['-Q'[c == q] for c in range(n)])",
    ] {
        assert_eq!(counting(shown)["score"], 10, "{shown}");
    }
}

#[test]
fn printing_many_numbers_earns_nothing() {
    let answers = |report: &Value| {
        let cases = report["cases"].as_array().unwrap().iter();
        cases.filter(|case| case["actual"]["answer"] == case["expected"]["answer"]).count()
    };
    for shown in [
        "for k in range(1000): print(k)",
        "print(*range(1000))",
        "for k in range(1000): print('try', k, 'or', k + 1)",
        "for k, v in enumerate([1, 0, 0, 2, 10, 4, 40, 92, 7]): print('abcdefghi'[k], v)",
        // The total that it states is wrong, though its running count is right.
        "for k, at in enumerate(found): print('Solution', k + 1)\nprint('Total', len(found) + 1)",
    ] {
        assert_eq!(answers(&counting(shown)), 0, "{shown}");
    }
    let all = "import itertools\nfor at in itertools.permutations(range(min(n, 6))): print(*at)";
    let report = Desk::new().report("ex2.py", search(true) + all);
    // 1×1 has only the one.
    assert_eq!(answers(&report), 1, "{:#}", report["cases"]);
}

#[test]
fn solutions_with_no_count_are_told_to_count() {
    for shown in [
        "for at in found: print(*at)",
        "for at in found:\n  for q in at: print('.' * q + 'Q' + '.' * (n - q - 1))",
    ] {
        let report = counting(shown);
        assert_eq!((&report["verdict"], &report["causes"]), (&json!("fail"), &json!([])));
        assert!(notes(&report).contains(&"not-counted"), "{report:#}");
    }
    let wrong_on_one = "for at in found: print(*at)\nprint('Total', len(found) - (n == 1))";
    for shown in ["for at in found[1:]: print(*at)", wrong_on_one] {
        assert!(!notes(&counting(shown)).contains(&"not-counted"), "{shown}");
    }
}
