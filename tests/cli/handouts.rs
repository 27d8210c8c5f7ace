//! What an author does with a course: starts it, tries it, hands it out and keeps it up to date.

mod update;

use std::fs;

use crate::support::{Desk, changed};
use crate::wording::assert_unsaid;

/// A course with `row`, a function with rules.
fn course() -> Desk {
    let desk = Desk::new();
    desk.grade("new row --kind function --exercises course").exits(0);
    desk
}

fn warnings(desk: &Desk) -> String {
    let proof = desk.grade("verify --bless --exercises course --format json");
    let all = proof.exits(0).json()["warnings"].clone();
    Vec::from_iter(all.as_array().unwrap().iter().map(|item| item["message"].to_string()))
        .join("\n")
}

#[test]
fn each_kind_starts_sound_and_with_no_warning() {
    let desk = course();
    desk.grade("new hats --kind program --exercises course").exits(0);
    let proof = desk.grade("verify --exercises course --format json").json();
    assert_eq!((&proof["passed"], &proof["warnings"]), (&true.into(), &serde_json::json!([])));
}

fn assert_starters_are_made(languages: [(&str, &str); 2]) {
    let desk = course();
    desk.grade("new hats --kind program --exercises course").exits(0);
    for (language, ending) in languages {
        desk.grade(&format!("init {language} --language {language} --exercises course")).exits(0);
        for id in ["row", "hats"] {
            let graded = desk.grade(&format!("submit {language}/{id}.{ending}"));
            graded.exits(1).says("0/10").says("still the starter");
        }
    }
}

#[test]
fn starters_are_made_from_the_spec() {
    assert_starters_are_made([("python", "py"), ("rust", "rs")]);
}

#[test]
#[ignore = "needs g++ and a JDK"]
fn starters_are_made_in_cpp_and_java_too() {
    assert_starters_are_made([("cpp", "cpp"), ("java", "java")]);
}

#[test]
fn verify_warns_where_wrong_work_would_keep_its_marks() {
    let desk = course();
    let spec = desk.read("course/row/exercise.toml");
    let (start, end) = (spec.find("case = [").unwrap(), spec.find("[statement]").unwrap());
    let easy = "case = [{ args = [[1, 5], 2] }, { args = [[1, 5, 9], 2] }]\n";
    desk.write("course/row/exercise.toml", format!("{}{easy}{}", &spec[..start], &spec[end..]));
    let said = warnings(&desk);
    assert!(said.contains("undoes nothing"), "{said}");
    assert_unsaid(&said, "last choice");

    desk.edit("course/row/exercise.toml", "\"legal\"", "\"off\"");
    assert!(warnings(&desk).contains("a table of the visible answers scores 10/10"));
}

#[test]
fn verify_warns_where_right_work_would_lose_marks() {
    let desk = course();
    desk.edit("course/row/rules.py", "def check(", "def unused(");
    assert!(warnings(&desk).contains("gives another answer"));

    let desk = course();
    desk.edit("course/row/exercise.toml", "[[5, 6, 1], 3]", "[[5, 6, 1], 3], most_placements = 3");
    assert!(warnings(&desk).contains("in the opposite order the solution scores"));
}

#[test]
fn long_output_lies_beside_the_spec_and_a_hidden_case_keeps_its_own() {
    let desk = Desk::new();
    desk.grade("new hats --kind program --exercises course").exits(0);
    desk.edit("course/hats/exercise.toml", "hidden = true, weight = 3", "weight = 3");
    desk.edit(
        "course/hats/exercise.toml",
        "{ input = \"2\"",
        "{ input = \"6\", hidden = true },\n{ input = \"2\"",
    );
    desk.grade("verify --bless --exercises course").exits(0);
    let lines = |name: &str| desk.read(&format!("course/hats/{name}")).lines().count();
    assert_eq!((lines("answer-1.txt"), lines("answer-2.txt")), (44, 265));

    desk.grade("export handed --for-learners --exercises course").exits(0);
    assert!(!desk.path("handed/hats/answer-2.txt").exists());
    desk.write("hats.py", desk.read("course/hats/solution.py"));
    desk.grade("submit hats.py --exercises handed").exits(0);
    desk.edit("handed/hats/answer-1.txt", "2 1 4 5 3", "2 1 4 5 4");
    desk.grade("submit hats.py --exercises handed").exits(1);
    fs::remove_file(desk.path("handed/hats/answer-1.txt")).unwrap();
    desk.grade("list --exercises handed").exits(2).says("`answer-1.txt` has to be a .txt file");
}

#[test]
fn rules_cannot_change_their_arguments_for_a_later_question() {
    let desk = course();
    let last = "        return f\"{number} is too close to {pieces[-1][1]}.\"\n";
    desk.edit(
        "course/row/rules.py",
        last,
        &format!("{last}    numbers.clear()\n    pieces.clear()\n"),
    );
    desk.edit(
        "course/row/rules.py",
        "(conflict(args, pieces[:at]",
        "(conflict([args[0][:], args[1]], pieces[:at]",
    );
    desk.submit("row.py", desk.read("course/row/solution.py"), "--exercises course").exits(0);
}

#[test]
fn a_hidden_case_is_shown_to_the_instructor_and_in_no_feedback() {
    let (desk, hidden) = (course(), "[4, 5, 6, 9, 1]");
    let right = desk.read("course/row/solution.py");
    let text = changed(&right, "row if extend()", "row if len(numbers) != 5 and extend()");
    assert!(!desk.submit("row.py", &text, "--exercises course").exits(1).out.contains(hidden));
    desk.grade("submit row.py --exercises course --show-hidden").exits(1).says(hidden);
    let formatted = desk.grade(
        "submit row.py --exercises course --show-hidden --format gradescope --allow-unconfined",
    );
    assert!(formatted.err.contains(hidden) && !formatted.out.contains(hidden));
    assert!(!desk.grade("submit row.py --exercises course").out.contains(hidden));

    desk.write("class/ada/row.py", &text);
    desk.write("class/bo/row.py", &right);
    let batch =
        desk.grade("batch class --out out --exercises course --allow-unconfined --show-hidden");
    batch.exits(0).says("For the instructor only: ada").says(hidden);
    assert!(!batch.out.contains("only: bo"));
    for file in walkdir::WalkDir::new(desk.path("out")).into_iter().flatten() {
        let text = fs::read_to_string(file.path()).unwrap_or_default();
        assert!(!text.contains(hidden), "{}", file.path().display());
    }
}
