//! What a learner uses while working: `run`, `hint`, `reset`, the editor's task and the help.

use serde_json::Value;

use crate::support::{Desk, Run, changed, line_of, project, sample, solver, without_calls};

/// Runs a command on the example course. `input` is one more argument, spaces and all.
fn on_examples(desk: &Desk, args: &str, input: &str) -> Run {
    Run::of(desk.command(args).arg(input).arg("--exercises").arg(project("docs/example-course")))
}

fn example(path: &str) -> String {
    std::fs::read_to_string(project("docs/example-course").join(path)).unwrap()
}

/// The data of the page that `replay` has written.
fn page_data(desk: &Desk) -> Value {
    let page = desk.read("replay.html");
    let data = page.split("type=\"application/json\">").nth(1).unwrap();
    serde_json::from_str(data.split("</script>").next().unwrap()).unwrap()
}

#[test]
fn an_exercises_id_finds_its_file() {
    let desk = Desk::new();
    desk.grade("submit ex3").exits(2).says("No file was found for ex3");
    desk.write("src/ex3.py", sample("ex3/solution.py"));
    desk.grade("submit ex3").exits(0).says("113");
    desk.write("ex3.rs", sample("ex3/solution.rs"));
    desk.grade("submit EX3").exits(2).says("ex3.rs, src/ex3.py");
}

#[test]
fn run_gives_the_lessons_figures_on_a_board_that_is_no_case() {
    let desk = Desk::new();
    let first = "Answer: [0, 2, 5, 7, 9, 4, 8, 1, 3, 6] Placements: 102. Removals: 92.";
    for name in ["solution.py", "accepted/generator.py", "accepted/try-then-check.rs"] {
        let file = format!("ex2.{}", name.rsplit('.').next().unwrap());
        desk.write(&file, sample(&format!("ex2/{name}")));
        let run = desk.grade(&format!("run {file} 10"));
        run.exits(0).says(first).says("was not checked");
    }
    for text in [sample("ex1/accepted/judge-style.py"), solver("observed/scan_ex1.py")] {
        desk.write("ex1.py", text);
        let run = desk.grade("run ex1 9");
        run.exits(0).says("Answer: 352 Placements: 8393. Removals: 8393.");
    }
}

#[test]
fn run_gives_no_counts_that_it_did_not_see() {
    let desk = Desk::new();
    // The last row is never placed on, and only an exercise's own case can supply it.
    desk.write("ex2.py", solver("observed/last-row-returns_ex2.py"));
    desk.grade("run ex2.py 9")
        .exits(0)
        .says("Answer: [0, 2, 5, 7, 1, 3, 8, 6, 4]")
        .says("not be counted");
    desk.grade("replay ex2.py --input 9").exits(2).says("nothing to draw");
    desk.grade("run ex2.py 8").exits(0).says("113 105");
}

#[test]
fn run_shows_every_print_even_before_a_bad_ending() {
    let desk = Desk::new();
    let chatty = "import sys\ndef solve(n):\n    for i in range(3000): print('turn', i)\n    \
        print('\\x1b[2Jodd', file=sys.stderr)\n    return 1 // (n - 9)";
    desk.write("ex1.py", chatty);
    let run = desk.grade("run ex1.py 9");
    run.exits(1).says("| turn 0 | turn 1").says("| turn 2999").says("| \\x1b[2Jodd");
    run.says("ZeroDivisionError").says("line 5 | return 1 // (n - 9)");
    desk.grade("run ex1.py").exits(0).says("ex1.py on 3×3").says("-1 (want 0)");

    let c = "#include <stdio.h>\nint solve(int n) { printf(\"so far\"); return n == 9 ? *(int*)0 : 0; }";
    desk.write("ex1.c", c);
    desk.grade("run ex1.c 9").exits(1).says("| so far").says("crashed");
    desk.write("ex1.py", "def solve(n):\n    print('so far')\n    while n == 9: pass");
    desk.grade("run ex1.py 9").exits(1).says("| so far").says("stopped at the time limit");
    desk.write("ex1.py", "def solve(n:");
    desk.grade("run ex1.py 9").exits(1).says("COMPILE ERROR");
}

#[test]
fn run_takes_arguments_and_text_and_refuses_other_forms() {
    let desk = Desk::new();
    desk.write("subset-sum.py", without_calls(&example("subset-sum/solution.py")));
    let run = on_examples(&desk, "run subset-sum.py", "[9, 2, 30], 32");
    run.exits(0).says("Answer: [2, 30] Placements: 4. Removals: 2.");
    for slip in ["[9, 2]", "5, 5", "[9, 2], 1.5", "[9"] {
        on_examples(&desk, "run subset-sum.py", slip).exits(2).says("takes arguments like these");
    }
    desk.write("reverse.py", example("reverse/solution.py"));
    let mut piped = desk.command("run reverse.py - --exercises");
    let input = std::fs::File::open(desk.write("input.txt", "가\r\n나\r\n")).unwrap();
    Run::of(piped.arg(project("docs/example-course")).stdin(input)).exits(0).says("| 나 | 가");

    desk.write("ex1.py", sample("ex1/solution.py"));
    desk.grade("run ex1 four").exits(2).says("one whole number, such as 3");
    desk.grade("run ex1 -1").exits(2).says("from 0 to 255");
    desk.grade("replay --exercise ex1 --input 9").exits(2).says("only on the exercise's own");
}

/// The variables at the second placement on 4×4.
fn variables_of(name: &str, text: &str) -> Vec<String> {
    let desk = Desk::new();
    desk.write(name, text);
    desk.grade(&format!("replay {name}")).exits(0);
    let data = page_data(&desk);
    let story =
        data["traces"].as_array().unwrap().iter().find(|trace| trace["input"] == "4").unwrap();
    let all = story["variables"][1].as_array().unwrap_or_else(|| panic!("{name}")).iter();
    all.map(|pair| format!("{} = {}", pair[0].as_str().unwrap(), pair[1].as_str().unwrap()))
        .collect()
}

fn assert_variables(name: &str, text: &str, wanted: &[&str]) {
    let shown = variables_of(name, text);
    for start in wanted {
        assert!(
            shown.iter().any(|variable| variable.starts_with(start)),
            "{name}: {start}: {shown:?}"
        );
    }
}

#[test]
fn a_replay_has_the_learners_variables() {
    let marks = ["row = 1", "col = 2", "cols = {0, 2}", "d1 = {-1, 0}", "d2 = {0, 3}"];
    assert_variables("ex3.py", &sample("ex3/accepted/no-calls.py"), &marks);
    assert_variables("ex3.py", &sample("ex3/solution.py"), &marks[..2]);
    let fields = ["row = 1", "col = 2", "search.placements = 2"];
    assert_variables("ex3.rs", &sample("ex3/accepted/no-calls.rs"), &fields);
    assert_variables("ex3.c", &sample("ex3/solution.c"), &["col = 2", "cols = [1, 0, 1, 0"]);
    // The list has been given away by then, so only the integers can be read.
    assert!(!variables_of("ex1.rs", &solver("observed/moved-value_ex1.rs")).is_empty());
}

#[test]
#[ignore = "needs g++ and a JDK"]
fn a_replay_has_the_variables_of_cpp_and_java() {
    assert_variables(
        "ex3.cpp",
        &sample("ex3/accepted/no-calls.cpp"),
        &["col = 2", "cols = [1, 0, 1, 0]"],
    );
    assert_variables(
        "ex3.java",
        &sample("ex3/accepted/no-calls.java"),
        &["col = 2", "board = [0, 2, 0, 0]"],
    );
}

#[test]
fn a_replay_opens_on_the_input_that_is_asked_for() {
    let desk = Desk::new();
    desk.write("ex2.py", without_calls(&sample("ex2/solution.py")));
    desk.grade("replay ex2 --input 11").exits(0);
    let data = page_data(&desk);
    let custom = data["traces"].as_array().unwrap().last().unwrap();
    assert_eq!((&data["first"], &custom["label"]), (&"11".into(), &"11×11".into()));
    assert_eq!(custom["frames"].as_array().unwrap().last().unwrap()["placements"], 52);
    assert_eq!(custom["ending"], "Answer: [0, 2, 4, 6, 8, 10, 1, 3, 5, 7, 9]");
}

#[test]
fn a_hint_goes_deeper_on_the_same_fault_and_starts_again_on_another() {
    let (desk, right) = (Desk::new(), solver("observed/scan_ex1.py"));
    let wrong = changed(&right, "continue", "break");
    desk.write("ex1.py", &wrong);
    let first = desk.grade("hint ex1");
    first.exits(0).says("Hint 1 of 3").says("What should step 2 of the search be");
    assert!(!first.out.contains("break"), "{}", first.out);

    desk.write("ex1.py", format!("# A remark moves every line.\n{wrong}"));
    let second = desk.grade("hint ex1");
    second.says("Hint 2 of 3").says("passes over row 1, column 2").says("Your variables at step 1");
    assert!(!second.out.contains("continue"), "{}", second.out);
    let line = line_of(&wrong, "break") + 1;
    desk.grade("hint ex1").says(&format!("edit at line {line}")).says("- break + continue");
    desk.grade("hint ex1").says("Hint 3 of 3");

    desk.write("ex1.py", changed(&right, "row == n", "row == n - 1"));
    desk.grade("hint ex1").says("Hint 1 of 3");
    desk.write("ex1.py", right);
    desk.grade("hint ex1").exits(0).says("needs no hint");
}

/// Applies the lines of a hint to the file, as a learner would. Their indentation is relative.
fn follow(text: &str, hint: &str) -> String {
    let rows = hint.split("\n\n").nth(2).unwrap_or_else(|| panic!("{hint}")).lines();
    let rows = Vec::from_iter(
        rows.map(|row| (row.chars().nth(2).unwrap_or(' '), row.get(4..).unwrap_or(""))),
    );
    let without = |sign| Vec::from_iter(rows.iter().filter(|row| row.0 != sign).map(|row| row.1));
    let (old, lines) = (without('+'), Vec::from_iter(text.lines()));
    let is_it =
        |lines: &[&str]| lines.iter().zip(&old).all(|(line, row)| line.trim() == row.trim());
    let at = lines.windows(old.len()).position(is_it).unwrap_or_else(|| panic!("{hint}"));
    let indent = " ".repeat(lines[at].trim_end().len() - old[0].len());
    let new = without('-').into_iter().map(|row| format!("{indent}{row}\n")).collect::<String>();
    format!("{}\n{new}{}\n", lines[..at].join("\n"), lines[at + old.len()..].join("\n"))
}

fn assert_edits_mend(slips: &[(&str, String, &str, &str)]) {
    let desk = Desk::new();
    for (name, right, from, to) in slips {
        let wrong = changed(right, from, to);
        desk.write(name, &wrong);
        let hint = desk.grade(&format!("hint {name} --level 3")).out;
        assert!(hint.contains("With this edit") && !hint.contains("__"), "{to}: {hint}");
        desk.submit(name, follow(&wrong, &hint), "").exits(0);
    }
}

#[test]
fn the_edit_of_a_hint_can_be_typed_in_and_passes() {
    let (python, rust) = (sample("ex3/accepted/no-calls.py"), sample("ex3/accepted/no-calls.rs"));
    let undo = python.lines().find(|line| line.contains("d1.remove")).unwrap().to_owned() + "\n";
    assert_edits_mend(&[
        ("ex3.py", python.clone(), "range(n)", "range(n - 1)"),
        ("ex3.py", python.clone(), &undo, ""),
        ("ex3.rs", rust, "0..n", "0..n - 1"),
        ("ex3.c", sample("ex3/solution.c"), "col < n", "col <= n"),
    ]);
}

#[test]
#[ignore = "needs g++ and a JDK"]
fn the_edit_of_a_hint_passes_in_cpp_and_java() {
    assert_edits_mend(&[
        ("ex3.cpp", sample("ex3/accepted/no-calls.cpp"), "col = 0", "col = 1"),
        ("ex3.java", sample("ex3/accepted/no-calls.java"), "col = 0", "col = 1"),
    ]);
}

#[test]
fn a_hint_never_writes_the_solution_and_a_course_can_turn_edits_off() {
    let desk = Desk::new();
    desk.write("ex1.py", sample("ex1/starter.py"));
    desk.grade("hint ex1 --level 3").exits(0).says("still the starter");
    desk.write("ex1.py", sample("ex1/bugs/no-recursion.py"));
    desk.grade("hint ex1 --level 3").exits(0).says("No small edit, and no pair of them");

    desk.grade("export mine").exits(0);
    desk.edit("mine/course.toml", "format_version = 1", "format_version = 1\nhint_edits = false");
    desk.grade("init repo --exercises mine --language python").exits(0);
    desk.write("repo/ex1.py", sample("ex1/bugs/break-for-continue.py"));
    for level in [1, 2, 2] {
        desk.grade("hint repo/ex1.py").says(&format!("Hint {level} of 2"));
    }
    desk.grade("hint repo/ex1.py --level 3").exits(2).says("shows no edits");
}

#[test]
#[ignore = "waits for the search's time to run out"]
fn a_hint_says_so_if_its_time_runs_out() {
    let desk = Desk::new();
    let slow = "import time\ndef solve(n):\n    time.sleep(0.3)\n";
    let sums = String::from_iter((1..20).map(|term| format!("    n = n * 2 + {term}\n")));
    desk.write("ex1.py", format!("{slow}{sums}    return n\n"));
    desk.grade("hint ex1 --level 3").exits(0).says("The time ran out");
}

#[test]
fn a_hint_on_an_unfinished_search_goes_through_its_parts() {
    let desk = Desk::new();
    desk.write("ex1.py", sample("ex1/starter.py"));
    let starter = desk.grade("hint ex1");
    starter.exits(0).says("✗ When to stop").says("✗ Going back").never_shows("✓");

    desk.write("ex2.py", solver("faulty/two-loops_ex2.py"));
    let first = desk.grade("hint ex2");
    first.says("Hint 1 of 3").says("✓ The check").says("✗ Going back").never_shows("result");
    desk.grade("hint ex2 --level 1 --lang ko").says("✓ 검사: 이미 있어요").says("✗ 되돌아가기");
    desk.grade("hint ex2").says("Hint 2 of 3");

    desk.write("reverse.py", example("reverse/starter.py"));
    on_examples(&desk, "hint", "reverse.py").says("still the starter").never_says("When to stop");
    desk.write("maze.py", example("maze/starter.py"));
    on_examples(&desk, "hint", "maze.py").says("When to stop").never_says("queen");
}

#[test]
fn a_hint_that_cannot_be_remembered_says_how_to_get_the_next() {
    let desk = Desk::new();
    let desk = Desk::new().with("GRADE_CACHE_DIR", desk.write("a-file", "").join("cache"));
    desk.write("ex1.py", sample("ex1/bugs/break-for-continue.py"));
    desk.grade("hint ex1").says("add `--level 2`");
}

#[test]
fn reset_keeps_every_old_file() {
    let desk = Desk::new();
    desk.grade("init . --language python").exits(0);
    let starter = desk.read("ex1.py");
    desk.grade("reset ex1").exits(0).says("no work to keep");
    for (work, kept) in [("# first", "ex1.py.old"), ("# second", "ex1.py.2.old")] {
        desk.write("ex1.py", work);
        desk.grade("reset ex1.py").exits(0).says(kept);
        assert_eq!((desk.read("ex1.py"), desk.read(kept)), (starter.clone(), work.to_owned()));
    }
    assert_eq!(desk.read("ex1.py.old"), "# first");
    desk.grade("submit ex1").exits(1).says("NOT STARTED");

    std::fs::rename(desk.path("ex2.py"), desk.path("ex2.ipynb")).unwrap();
    desk.grade("reset ex2").exits(0).says("ex2.py is the starter again").says("ex2.ipynb.old");
    desk.grade("reset ex3 --language c").exits(0).says("ex3.c is the starter").says("ex3.py.old");
    desk.grade("reset ex9").exits(2).says("there is no exercise");
}

#[test]
fn what_init_and_reset_leave_needs_no_review_in_a_class() {
    let desk = Desk::new();
    desk.grade("init class/ada --language python").exits(0);
    desk.write("class/ada/ex1.py", "# given up");
    desk.grade("reset ex1 --dir class/ada").exits(0);
    desk.grade("batch class --out out --allow-unconfined --strict").exits(0);
}

#[test]
fn init_talks_of_ci_only_when_asked() {
    let desk = Desk::new();
    let plain = desk.grade("init plain");
    assert!(!plain.exits(0).out.contains("CI") && !desk.read("plain/README.md").contains("CI"));
    desk.grade("init asked --gitlab").exits(0).says("CI does not know where to get grade");
}

#[test]
fn help_and_usage_errors_follow_the_language() {
    let desk = Desk::new();
    for args in ["--lang ko --help", "help --lang ko", "--help --lang=ko"] {
        desk.grade(args).exits(0).says("사용법:").says("파일 하나를 채점해요");
    }
    let korean = Desk::new().with("LC_ALL", "ko_KR.UTF-8");
    korean.grade("help check").exits(0).says("[기본값: 100]");
    korean.grade("help check --lang en").exits(0).says("Usage:");
    for (args, words) in [
        ("sumbit", "혹시 `submit`인가요?"),
        ("submit", "빠진 인자가 있어요: <FILE>"),
        ("submit a --fromat json", "혹시 `--format`인가요?"),
        ("submit a --format", "값을 써 주세요"),
        ("init a --language go", "쓸 수 있는 값: rust, python"),
        ("check --min-score 200", "0부터 100까지"),
        ("init a --git-url a --wheel-url b", "함께 쓸 수 없어요"),
    ] {
        korean.grade(args).exits(2).says(words);
    }
    desk.grade("sumbit").exits(2).says("unrecognized subcommand");
}
