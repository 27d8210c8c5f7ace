//! A right answer counts, whatever status follows it, and even if it is no output at all.

use serde_json::json;

use crate::support::{Desk, changed, corpus, diagnoses, notes, verdicts};

const PYTHON: &str = "import sys
n, at = int(input()), []
def go(r):
    if r == n:
        return 1
    total = 0
    for c in range(n):
        if all(x != c and abs(x - c) != r - k for k, x in enumerate(at)):
            at.append(c)
            total += go(r + 1)
            at.pop()
    return total
print(go(0))
@
";
const RUST: &str = "fn go(at: &mut Vec<usize>, r: usize, n: usize) -> u64 {
    if r == n { return 1; }
    let mut total = 0;
    for c in 0..n {
        if at.iter().enumerate().any(|(k, &x)| x == c || x.abs_diff(c) == r - k) { continue; }
        at.push(c);
        total += go(at, r + 1, n);
        at.pop();
    }
    total
}
fn main() {
    let n = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    println!(\"{}\", go(&mut vec![], 0, n));
    @
}
";
const JAVA: &str = "public class Main {
    static int n, at[] = new int[16];
    static int go(int r) {
        if (r == n) return 1;
        int total = 0;
        next: for (int c = 0; c < n; c++) {
            for (int k = 0; k < r; k++) if (at[k] == c || Math.abs(at[k] - c) == r - k) continue next;
            at[r] = c;
            total += go(r + 1);
        }
        return total;
    }
    public static void main(String[] args) {
        n = new java.util.Scanner(System.in).nextInt();
        System.out.println(go(0));
        @
    }
}
";

/// `leave` and `crash` each go in the place of the `@`, which is after the answer.
fn assert_only_a_crash_fails(name: &str, program: &str, leave: &str, crash: &str) {
    let desk = Desk::new();
    let (report, run) = desk.both(name, program.replace('@', leave));
    assert_eq!(report["score"], 10, "{}", run.out);
    assert!(notes(&report).contains(&"exit-status"));
    run.says("On 3×3 the program gives its answer, and then ends with status 3");

    let crashed = desk.report(name, program.replace('@', crash));
    assert_eq!((&crashed["score"], verdicts(&crashed)[0]), (&json!(0), "crash"), "{name}");
}

#[test]
fn a_status_after_the_answer_is_noted_and_a_crash_is_a_crash() {
    let c = changed(&corpus("forms/right/plain_ex1.c"), "go(0)); }", "go(0)); fflush(stdout); @ }");
    assert_only_a_crash_fails("ex1.c", &c, "return 3;", "abort();");
    assert_only_a_crash_fails("ex1.py", PYTHON, "sys.exit(3)", "at[99]");
    assert_only_a_crash_fails("ex1.rs", RUST, "std::process::exit(3)", "panic!()");
}

#[test]
#[ignore = "needs a JDK"]
fn the_same_holds_in_java() {
    assert_only_a_crash_fails("ex1.java", JAVA, "System.exit(3);", "at[99]++;");
}

#[test]
fn a_status_changes_no_feedback_on_a_wrong_search() {
    let wrong = changed(PYTHON, "range(n)", "range(1, n)");
    let [plain, odd] =
        ["", "exit(3)"].map(|end| Desk::new().report("ex1.py", wrong.replace('@', end)));
    assert_eq!(diagnoses(&odd), ["skips-a-column"]);
    assert_eq!((&odd["score"], &odd["causes"]), (&plain["score"], &plain["causes"]));
}

#[test]
fn an_empty_output_can_be_the_answer() {
    let desk = Desk::new();
    let spec = r#"format_version = 1
title = "Vowels"
statement = "Print each vowel of the word on a line."
points = 10
returns = "text"
steps = "off"
case = [{ input = "queen" }, { input = "lynx" }]
"#;
    let right = "for letter in input():\n    if letter in 'aeiou':\n        print(letter)\n";
    desk.write("course/vowels/exercise.toml", spec);
    desk.write("course/vowels/solution.py", right);
    desk.grade("verify --bless --exercises course").exits(0);
    assert!(desk.read("course/vowels/exercise.toml").contains(r#""lynx", answer = """#));

    let submit = |text: &str| desk.submit("vowels.py", text, "--exercises course");
    submit(right).exits(0).says("10/10");
    submit(&format!("{right}print('done')")).exits(1);
    submit(&right.replace("aeiou", "y")).exits(1).says("queen no answer");
    submit("input()").exits(1).says("0/10").says("The program printed nothing");
}
