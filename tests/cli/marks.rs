//! A mark rests on what the code does, and not on how well its steps were read.

use serde_json::{Value, json};

use crate::classes::{batch, review, totals};
use crate::support::{Desk, changed, corpus, diagnoses, notes, sample, solver, verdicts};

const MEMO: &str = "reported/right/memo_ex1.py";

fn passwords() -> Desk {
    let desk = Desk::new();
    desk.copy("puzzles/course/password", "course/password");
    desk
}

fn password(desk: &Desk, text: &str) -> Value {
    desk.submit("password.py", text, "--exercises course --format json").json()
}

#[test]
fn a_wrong_constant_gets_the_same_mark_with_calls_and_without() {
    let desk = passwords();
    for name in ["one-consonant", "one-consonant-with-calls"] {
        let report = password(&desk, &corpus(&format!("puzzles/wrong/{name}_password.py")));
        assert_eq!(report["score"], 8);
        assert_eq!(verdicts(&report)[..3], ["pass", "pass", "wrong-answer"]);
    }
}

#[test]
fn answers_that_no_search_found_earn_their_half_and_go_to_review() {
    let desk = passwords();
    let wrong = |name: &str| corpus(&format!("puzzles/wrong/{name}_password.py"));
    let calls = "import grader\ngrader.place(0, 0)\n";
    desk.write("class/ada/password.py", wrong("itertools-dummy"));
    desk.write("class/bo/password.py", wrong("itertools"));
    desk.write("class/cy/password.py", calls.to_owned() + &wrong("itertools"));
    desk.write("class/di/password.py", wrong("one-consonant"));
    desk.write("class/ed/password.py", corpus("puzzles/right/compare-last_password.py"));
    batch(&desk, "class --exercises course --exercise password").exits(0);
    assert_eq!(totals(&desk), ["ada 5", "bo 5", "cy 5", "di 8", "ed 10"]);
    let reasons =
        ["ada password dummy-search", "bo password unfollowed", "cy password stray-calls"];
    assert_eq!(review(&desk), reasons);

    let run = desk.grade("submit class/ada/password.py --exercises course");
    run.says("no search").says("9 | dfs(k - 1, path)").never_shows("grader.place");
}

#[test]
fn a_search_that_does_less_passes_with_its_counts_beside_the_lessons() {
    let desk = Desk::new();
    desk.submit("ex1.py", corpus(MEMO), "").exits(0).says("1980 (lesson 2056)");
    let looks_ahead = corpus("reported/right/forward-checking_ex2.py");
    desk.submit("ex2.py", looks_ahead, "").exits(0).says("53 (lesson 113)");
}

#[test]
fn it_does_not_if_it_knows_a_small_board_by_heart() {
    let unread = corpus("reported/right/list-of-children_ex1.py");
    let by_heart = [
        changed(&corpus(MEMO), "return dp(0, 0, 0)", "return 0 if n == 3 else dp(0, 0, 0)"),
        changed(&unread, "return go(n,())", "return 0 if n == 3 else go(n,())"),
    ];
    for text in by_heart {
        let (report, run) = Desk::new().both("ex1.py", text);
        assert_eq!(report["score"], 9);
        assert_eq!(verdicts(&report)[1..], ["pass"; 7]);
        assert!(diagnoses(&report).is_empty());
        run.says("no search").says("treats 3×3 as a special case");
    }
}

#[test]
fn an_unread_search_that_does_more_earns_its_answers_half() {
    let every_order = "def go(q, free):
    if not free:
        return int(all(abs(ord(a) - ord(b)) != j - i for j, b in enumerate(q) for i, a in enumerate(q[:j])))
    return sum(go(q + letter, free.replace(letter, '')) for letter in free)
def solve(n):
    return go('', 'abcdefgh'[:n]) if n < 8 else 92
";
    let report = Desk::new().report("ex1.py", every_order);
    assert_eq!((&report["score"], verdicts(&report)), (&json!(5), vec!["too-much-work"; 8]));
}

#[test]
fn a_right_search_that_prints_nothing_keeps_its_half() {
    let (report, run) = Desk::new().both("ex1.c", corpus("reported/wrong/forgot-print_ex1.c"));
    assert_eq!((&report["score"], verdicts(&report)), (&json!(5), vec!["no-answer"; 8]));
    run.says("no answer").never_says("crashed");

    let right = corpus("puzzles/right/append-pop_password.py");
    let report = password(&passwords(), &changed(&right, "print(", "str("));
    assert_eq!((&report["score"], verdicts(&report)[0]), (&json!(5), "no-answer"));
}

#[test]
fn a_fixed_n_keeps_the_half_of_each_case_that_its_search_gets_right() {
    let text = corpus("reported/wrong/fixed-side_ex1.py");
    let report = Desk::new().report("ex1.py", &text);
    assert_eq!((&report["score"], notes(&report)), (&json!(5), vec!["same-steps", "given-n"]));
    let one_diagonal = changed(&text, "abs(c - x)", "c - x");
    assert_eq!(Desk::new().report("ex1.py", one_diagonal)["score"], 0);
}

#[test]
fn a_call_with_a_letter_gets_advice_that_mends_the_file() {
    let (desk, text) = (passwords(), solver("faulty/letter-in-a-call_password.py"));
    desk.submit("password.py", &text, "--exercises course").says("Delete the lines that call it");
    let followed = Vec::from_iter(text.lines().filter(|line| !line.contains("grader")));
    assert_eq!(password(&desk, &followed.join("\n"))["score"], 10);
}

#[test]
fn a_hidden_case_that_meets_a_limit_skips_no_visible_one() {
    let desk = Desk::new();
    let spec = "format_version = 1\ntitle = 'Twice'\nstatement = ''\npoints = 4\nreturns = 'number'
steps = 'off'\nlimits.memory_mib = 64
case = [{ input = 1, answer = 2 }, { input = 9, answer = 18, hidden = true }, { input = 2, answer = 4 }]";
    desk.write("course/twice/exercise.toml", spec);
    let text = "def solve(n):\n    return 2 * n if n < 9 else len(b'x' * (200 << 20))";
    let report = desk.submit("twice.py", text, "--exercises course --format json").json();
    assert_eq!(verdicts(&report), ["pass", "wrong-answer", "pass"]);
}

#[test]
fn exact_stays_exact() {
    // It leaves out the corner of 4×4, which leads to no solution.
    let right = sample("ex3/solution.py");
    let prunes =
        changed(&right, "for col in range(n):", "for col in range((n, row) == (4, 0), n):");
    let knows = changed(&prunes, "return placements", "return 8 if n == 4 else placements");
    assert!(verdicts(&Desk::new().report("ex3.py", knows)).contains(&"wrong-steps"));
}

/// Gives every count by trying each order, after a call of `go` whose result it drops.
fn beside_every_order(go: &str) -> String {
    format!(
        "{go}
fn solve(n: usize) -> usize {{
    let _ = go(n);
    let order = |mut rest: usize| {{
        let mut free: Vec<usize> = (0..n).collect();
        Vec::from_iter((1..=n).rev().map(|left| {{ let at = rest % left; rest /= left; free.remove(at) }}))
    }};
    let is_safe = |p: &Vec<usize>| (0..n).all(|i| (0..i).all(|j| p[i].abs_diff(p[j]) != i - j));
    (0..(1..=n).product()).map(order).filter(is_safe).count()
}}"
    )
}

#[test]
fn a_dummy_is_cut_whatever_it_gives_or_else_goes_to_review() {
    let desk = Desk::new();
    let dummies = [
        "fn go(d: usize) -> Result<(), u8> { for _ in 0..d.min(2) { go(d - 1)? } Ok(()) }",
        "fn go(n: usize) -> u8 { let mut open = vec![0]; loop {
            let Some(d) = open.pop() else { return 0 }; if d < n { open.extend([d + 1; 2]) } } }",
        "enum Done { Yes }\nfn go(d: usize) -> Done { for _ in 0..d.min(2) { go(d - 1); } Done::Yes }",
    ];
    for (student, go) in ["ada", "bo", "cy"].into_iter().zip(dummies) {
        desk.write(&format!("class/{student}/ex1.rs"), beside_every_order(go));
    }
    batch(&desk, "class --exercise ex1").exits(0);
    assert_eq!(totals(&desk), ["ada 5", "bo 5", "cy 10"]);
    assert_eq!(review(&desk), ["ada ex1 dummy-search", "bo ex1 dummy-search", "cy ex1 uncut"]);
}

#[test]
fn a_legal_search_is_found_where_it_has_no_call_of_itself() {
    let start = "L, C = map(int, input().split())\nletters = sorted(input().split())
def longer(word):
    return [word + c for c in letters if len(word) < L and c > word[-1:]]
def show(word):
    if len(word) == L and 1 <= sum(c in 'aeiou' for c in word) <= L - 2:
        print(word)\n";
    let searches = [
        "def go(word):\n    show(word)\n    list(map(go, longer(word)))\ngo('')",
        "todo = ['']\nwhile todo:\n    word = todo[-1]\n    del todo[-1]\n    show(word)\n    todo += longer(word)[::-1]",
    ];
    for search in searches {
        assert_eq!(password(&passwords(), &format!("{start}{search}"))["score"], 10, "{search}");
    }
}
