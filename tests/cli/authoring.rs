//! Writing and proving a course.

use crate::support::{Desk, Run, line_of, project, sample};

fn started() -> Desk {
    let desk = Desk::new();
    desk.grade("new subsets --exercises course").exits(0);
    desk
}

const SPEC: &str = "course/subsets/exercise.toml";

fn verify(desk: &Desk) -> Run {
    desk.grade("verify --exercises course --language python")
}

#[test]
#[ignore = "a long sweep"]
fn the_built_in_course_is_sound() {
    for language in ["rust", "python", "c"] {
        Desk::new().grade(&format!("verify --language {language}")).exits(0);
    }
}

#[test]
#[ignore = "needs g++ and a JDK"]
fn the_built_in_course_is_sound_in_cpp_and_java_too() {
    for language in ["cpp", "java"] {
        let proof = Desk::new()
            .grade(&format!("verify --language {language} --format json"))
            .exits(0)
            .json();
        assert!(proof["samples"].as_u64() > Some(6), "{proof}");
    }
}

#[test]
#[ignore = "a long sweep"]
fn the_example_course_is_sound_and_shows_diffs() {
    let desk = Desk::new();
    let run = |args: &str| {
        Run::of(
            desk.command(args)
                .args(["--exercises", "."])
                .current_dir(project("docs/example-course")),
        )
    };
    run("verify").exits(0);
    run("submit perms/bugs/missing-remove.py")
        .exits(1)
        .says("[missing-remove]")
        .says("remove 0,0 - place 0,1");
    run("submit reverse/bugs/unnamed.first-line-only.py").exits(1).says("- d - c b a");
}

#[test]
fn a_new_exercise_passes_verify_alone_and_beside_the_built_in_ones() {
    let desk = started();
    desk.grade("verify --exercises course").exits(0);
    desk.grade("new subsets --exercises course").exits(2).says("not empty");
    desk.grade("new ../up --exercises course").exits(2).says("cannot be an id");
    desk.grade("export queens").exits(0);
    desk.grade("new ex4 --exercises queens").exits(0);
    desk.grade("verify --exercises queens --exercise ex4").exits(0);
}

#[test]
fn bless_records_a_new_case_and_keeps_the_rest_of_the_file() {
    let desk = started();
    let before = desk.read(SPEC);
    desk.edit(SPEC, "case = [\n", "case = [\n    { input = 4 },\n");
    verify(&desk).exits(2).says("--bless");
    desk.grade("verify --exercises course --bless").exits(0);
    assert_eq!(
        desk.read(SPEC)
            .replace("    { input = 4, answer = 16, placements = 15, removals = 15 },\n", ""),
        before
    );

    desk.write("course/subsets/solution.rs", "fn solve(_: u8) -> u8 { panic!() }");
    let blessed = desk.read(SPEC);
    desk.grade("verify --exercises course --bless").exits(2).says("nothing was recorded");
    assert_eq!(desk.read(SPEC), blessed);
}

#[test]
fn verify_finds_each_kind_of_fault() {
    let signature = |id: &str, when: &str| {
        format!(
            "[[signature]]\nid = \"{id}\"\ntitle = \"t\"\nhint = \"h\"\nmatch = [{{ message = \"m\", when = {when} }}]\n[[signature]]"
        )
    };
    for (file, from, to, words) in [
        (SPEC, "answer = 8", "answer = 9", "the spec says answer = 9, and the solution gives 8"),
        (SPEC, "placements = 7", "placements = 6", "the spec says placements = 6"),
        ("course/subsets/steps.txt", "+0,1 -0,1", "", "not those in steps.txt"),
        ("course/subsets/accepted/no-calls.py", "total = 1", "total = 2", "it should pass"),
        (
            "course/subsets/starter.py",
            "return 0",
            "return 1 + sum(solve(k) for k in range(n))",
            "a starter should score 0",
        ),
        ("course/subsets/bugs/forgets-the-empty-set.py", " - 1", "", "no case shows this bug"),
        (
            "course/subsets/bugs/forgets-the-empty-set.py",
            " - 1",
            " - 2",
            "but it is diagnosed as []",
        ),
        (
            SPEC,
            "[[signature]]",
            &signature("lonely", "{ crash = \"index\" }"),
            "signature `lonely` has no sample",
        ),
        (
            SPEC,
            "[[signature]]",
            &signature("loose", "{ answers = { 3 = 8 } }"),
            "signature `loose` fires on it",
        ),
        (
            SPEC,
            "[[signature]]",
            &signature("twin", "{ answers = { 3 = 7 } }"),
            "cannot be told apart",
        ),
    ] {
        let desk = started();
        desk.edit(file, from, to);
        verify(&desk).exits(1).says(words);
    }
}

#[test]
fn a_spec_error_names_the_file_the_line_and_the_key() {
    for (from, to, key, words) in [
        ("points = 10", "pionts = 10", "pionts", "there is no key"),
        ("points = 10", "points = \"ten\"", "points", "a whole number"),
        ("points = 10", "points =\u{a0}10", "points", "no-break"),
        ("points = 10", "points = 0", "points", "from 1 to"),
        ("steps = \"equivalent\"", "steps = \"loose\"", "steps", "`exact`"),
        ("answer = 8", "answer = [8]", "answer", "not of the kind"),
        ("input = 1,", "input = 3 ,", "input", "same input"),
        (
            "format_version = 1",
            "format_version = 2\nnovel = true",
            "format_version",
            "Install a newer grade",
        ),
        ("search = \"right\"", "serch = \"right\"", "serch", "there is no key"),
        ("hint.ko = \"{0", "hint.kr = \"{0", "hint.kr", "`ko`"),
    ] {
        let desk = started();
        let line = line_of(&desk.read(SPEC), from);
        desk.edit(SPEC, from, to);
        desk.grade("list --exercises course")
            .exits(2)
            .says(&format!("{SPEC}:{line}: {key}"))
            .says(words);
    }
    let desk = started();
    desk.edit(SPEC, "format_version = 1\n", "");
    desk.grade("list --exercises course").exits(2).says("format_version");
}

#[test]
fn with_steps_off_only_answers_count() {
    let desk = Desk::new();
    desk.grade("export course").exits(0);
    desk.edit("course/ex1/exercise.toml", "\"equivalent\"", "\"off\"");
    desk.submit("ex1.py", sample("ex1/bugs/no-search.table.py"), "--exercises course").exits(0);
    let run = desk.submit(
        "ex1.py",
        sample("ex1/bugs/one-diagonal.py"),
        "--exercises course --format json",
    );
    assert_eq!(crate::support::diagnoses(&run.json()), ["one-diagonal"]);
    let run = desk.submit("ex1.py", "def solve(n): return n", "--exercises course --format json");
    assert_eq!(crate::support::diagnoses(&run.json()), [""; 0]);
}

#[test]
fn the_expected_replay_holds_no_solution() {
    let desk = Desk::new();
    desk.grade("replay --exercise ex2 --out page.html").exits(0);
    let page = desk.read("page.html");
    assert!(
        page.contains("Try it by hand") && !page.contains("grader::place") && !page.contains("://")
    );
    desk.submit("ex2.py", "def solve(", "").exits(1);
    desk.grade("replay ex2.py --out other.html").exits(1).says("SyntaxError");
    assert!(!desk.path("other.html").exists());
}

#[test]
fn a_course_that_names_a_retired_cause_opens_and_is_told_so() {
    let desk = started();
    let signature = r#"format_version = 1
[[signature]]
id = "old"
title = "Old"
hint = "Look again."
[[signature.match]]
when.cause = ["kept-mark"]
message = "A mark is kept."
"#;
    desk.write("course/course.toml", signature);
    verify(&desk).says("`kept-mark`, which this grade no longer looks for");
}

#[test]
fn bless_shows_the_solutions_error_with_its_line() {
    let desk = started();
    let solution = "import grader\n\n\ndef solve(n):\n    grader.place(0, 'ab')\n";
    desk.write("course/subsets/solution.py", solution);
    desk.grade("verify --bless --exercises course --language python")
        .exits(2)
        .says("course/subsets/solution.py:5: nothing was recorded.")
        .says("TypeError: grader takes two integers, not 0 and 'ab' 5 | grader.place(0, 'ab')");
    desk.write("course/subsets/solution.py", "x = 1\ndef solve(n:\n");
    desk.grade("verify --bless --exercises course --language python")
        .exits(2)
        .says("solution.py:2:");
}

#[test]
fn one_exercise_is_blessed_while_another_is_not() {
    let desk = started();
    desk.grade("new mean --kind io --exercises course").exits(0);
    desk.write("course/mean/data/9.in", "1\n9\n");
    desk.grade("verify --bless --exercises course --exercise subsets --language python").exits(0);
    assert!(!desk.path("course/mean/data/9.ans").exists());
    verify(&desk).exits(2).says("9.in: this input has no .ans");
}

#[test]
fn bless_leaves_no_stale_answer_file() {
    let desk = Desk::new();
    let spec = "format_version = 1\ntitle = 'T'\nstatement = 'S'\npoints = 1\nreturns = 'text'\nsteps = 'off'\n";
    desk.write(
        "course/up/exercise.toml",
        format!("{spec}case = [{{ input = 30 }}, {{ input = 40 }}, {{ input = 50 }}]"),
    );
    desk.write("course/up/solution.py", "print(*range(int(input())), sep='\\n')");
    desk.write("course/up/answer-notes.txt", "mine");
    desk.grade("verify --bless --exercises course").exits(0);
    desk.edit("course/up/exercise.toml", "input = 30", "input = 3");
    desk.edit("course/up/exercise.toml", r#", { input = 50, answer_file = "answer-3.txt" }"#, "");
    desk.grade("verify --bless --exercises course").exits(0);
    let is_there = |name| desk.path(&format!("course/up/answer-{name}.txt")).exists();
    assert_eq!(["1", "2", "3", "notes"].map(is_there), [false, true, false, true]);
}

#[test]
fn verify_says_why_a_signature_does_not_match() {
    let desk = Desk::new();
    desk.grade("new apart --kind function --exercises course").exits(0);
    let signature = "[[signature]]\nid = 'near'\ntitle = 'T'\nhint = 'H'\n\
                     [[signature.match]]\nwhen.rule = 'no such words'\nmessage = 'M'\n";
    desk.write(
        "course/apart/exercise.toml",
        desk.read("course/apart/exercise.toml") + "\n" + signature,
    );
    let solution = desk.read("course/apart/solution.py");
    desk.write(
        "course/apart/bugs/near.py",
        solution.replace("gap", "_gap").replacen("):\n", "):\n    _gap = 0\n", 1),
    );
    desk.write(
        "course/apart/bugs/near.silent.py",
        "def solve(numbers, gap):\n    return numbers\n",
    );
    desk.write("course/apart/bugs/far.py", "def solve(numbers, gap):\n    return numbers\n");
    verify(&desk)
        .exits(1)
        .says("Signature `near` does not match, as `when.rule` does not hold. The file has: `")
        .says("This exercise has no signature `far`.");
}
