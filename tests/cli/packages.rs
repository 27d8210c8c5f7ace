//! Importing a judge's problem package.

use std::io::Write;

use crate::support::{Desk, Run};

const ADD: &str = "a, b = map(int, input().split())\nprint(a + b)\n";
const STATEMENT: &str =
    "\\problemname{Add}\nPrint $a + b$.\n\n\\section*{Input}\n$0 \\le a, b \\le 10^9$\n";
/// It takes any two numbers with the right sum.
const VALIDATOR: &str = r#"import sys
total = sum(map(int, open(sys.argv[1]).read().split()))
given = sum(map(int, sys.stdin.read().split()))
if given != total:
    open(sys.argv[3] + "judgemessage.txt", "w").write(f"they add up to {given}")
exit(42 if given == total and sys.argv[4:] == ["lax"] else 43)
"#;

/// Names and texts.
type Files<'a> = [(&'a str, &'a str)];

fn package(config: &str, more: &Files) -> Desk {
    let desk = Desk::new();
    let usual = [
        ("problem.yaml", config),
        ("problem_statement/problem.tex", STATEMENT),
        ("data/sample/1.in", "1 2\n"),
        ("data/sample/1.ans", "3\n"),
        ("data/secret/group/1.in", "400 21\n"),
        ("data/secret/group/1.ans", "421\n"),
        ("submissions/accepted/add.py", ADD),
    ];
    for (name, text) in usual.iter().chain(more) {
        desk.write(&format!("add/{name}"), text);
    }
    desk
}

fn import(desk: &Desk) -> Run {
    desk.grade("import add --exercises course")
}

fn submit(desk: &Desk, program: &str) -> Run {
    desk.submit("add.py", program, "--exercises course")
}

#[test]
fn a_legacy_package_becomes_an_exercise_that_verifies() {
    let desk = package(
        "author: A. Tester\nlicense: cc by\nlimits:\n  memory: 512\n",
        &[
            ("submissions/accepted/old.py", "print sum(map(int, raw_input().split()))\n"),
            ("submissions/accepted/other/main.py", "print(sum(map(int, input().split())))\n"),
            ("submissions/accepted/add.kt", "fun main() {}\n"),
            ("submissions/wrong_answer/three.py", "input()\nprint(3)\n"),
            ("submissions/run_time_error/status.py", &format!("{ADD}exit(1)\n")),
            ("submissions/drafts/empty.py", ""),
        ],
    );
    import(&desk)
        .exits(0)
        .says("Visible cases: 1. Hidden cases: 1. Programs: 4.")
        .says("standard verdict: accepted/add.kt, drafts/.")
        .says("cannot run them: accepted/old.py.")
        .says("states no time limit");
    desk.grade("verify --exercises course").exits(0).says("all 4 samples");
    desk.grade("show add --exercises course")
        .says("add Add Print a + b. ## Input 0 ≤ a, b ≤ 10⁹ By A. Tester. Licence: cc by.")
        .says("512 MiB");
    submit(&desk, &ADD.replace("a + b", "'  ', a + b, '\\n'")).exits(0);
    submit(&desk, &format!("{ADD}exit(3)"))
        .exits(1)
        .says("exited with status 3. This exercise fails any");
    submit(&desk, &ADD.replace('+', "-")).exits(1).says("add.py:2").says("Checked");
    import(&desk).exits(2).says("course/add is there already");
    assert_eq!(std::fs::read_dir(desk.path("course")).unwrap().count(), 1);
    desk.assert_tidy();
}

#[test]
fn a_zip_of_the_newer_format_brings_its_limit_flags_and_languages() {
    let desk = package(
        "problem_format_version: 2025-09\nname: {en: Sum, ko: 합}\nlimits: {time_limit: 2.5}\n",
        &[
            ("data/test_group.yaml", "output_validator_args: [float_absolute_tolerance, 0.5]\n"),
            ("statement/problem.ko.md", "$a \\times 1 + b$를 출력해요.\n"),
        ],
    );
    for (archive, top) in [("sum.zip", ""), ("download (1).zip", "wrapper/total/")] {
        let mut zip = zip::ZipWriter::new(std::fs::File::create(desk.path(archive)).unwrap());
        let files = walkdir::WalkDir::new(desk.path("add")).into_iter().flatten();
        for file in files.filter(|entry| entry.file_type().is_file()) {
            let name = file.path().strip_prefix(desk.path("add")).unwrap().display();
            zip.start_file(format!("{top}{name}"), zip::write::SimpleFileOptions::default())
                .unwrap();
            zip.write_all(&std::fs::read(file.path()).unwrap()).unwrap();
        }
        zip.finish().unwrap();
        Run::of(desk.command("import --exercises course").arg(archive)).exits(0);
    }
    desk.grade("show total --exercises course --lang ko")
        .says("total 합 a × 1 + b를 출력해요.")
        .says("3초");
    for (off, code) in [("0.4", 0), ("0.6", 1)] {
        desk.submit(
            "sum.py",
            ADD.replace("a + b", &format!("a + b + {off}")),
            "--exercises course",
        )
        .exits(code);
    }
}

#[test]
fn the_default_validators_flags_are_kept() {
    let passes = |flags: &str, printed: &str| {
        let answers = [("data/sample/1.ans", "Yes 1\n"), ("data/secret/group/1.ans", "Yes 1\n")];
        let desk = package(&format!("validator_flags: {flags}\n"), &answers);
        import(&desk).exits(0).says("These accepted programs fail here");
        submit(&desk, &format!("print({printed:?})")).code == 0
    };
    assert!(passes("", "YES\n 1") && !passes("case_sensitive", "YES 1") && !passes("", "Yes 1.0"));
    assert!(
        passes("space_change_sensitive", "yes 1") && !passes("space_change_sensitive", "Yes 1 ")
    );
    assert!(passes("float_relative_tolerance 1e-1", "Yes 1.05"));
}

#[test]
fn its_own_validator_judges_for_the_instructor_and_for_learners() {
    let files = [("output_validators/check/check.py", VALIDATOR)];
    let desk = package("validation: custom\nvalidator_flags: lax\n", &files);
    import(&desk).exits(0);
    submit(&desk, "print(input())").exits(0);
    let wrong = submit(&desk, "a, b = map(int, input().split())\nprint(a, b + 1)\n");
    wrong.exits(1).says("the answer is wrong: they add up to 4").says("add.py:2");
    assert!(!wrong.out.contains("422"));
    desk.grade("init repo --language python --exercises course").exits(0);
    desk.submit("repo/add.py", "print(input())", "").exits(0);

    desk.edit("course/add/validator/check.py", "exit(42 if", "exit(0 if");
    submit(&desk, ADD)
        .exits(2)
        .says("course/add/validator: the validator exited with 0, so nothing was graded");
}

#[test]
#[cfg(target_os = "linux")]
fn a_validator_in_c_is_built_and_contained() {
    let desk = package("problem_format_version: 2025-09\n", &[]);
    let (private, marker) = (desk.write("private.txt", "a private word"), desk.path("marker"));
    let validator = format!(
        r#"#include <stdio.h>
#include <unistd.h>
int main(int count, char **args) {{
    int given, wanted;
    if (fopen({private:?}, "r") || fopen({marker:?}, "w")) return 1;
    if (symlink({private:?}, "feedback/teammessage.txt")) perror("no link");
    return scanf("%d", &given) == 1 && fscanf(fopen(args[2], "r"), "%d", &wanted) && given == wanted ? 42 : 43;
}}"#
    );
    desk.write("add/output_validator/check.c", validator);
    if crate::support::landlock_level() == 0 {
        return;
    }
    import(&desk).exits(0);
    submit(&desk, ADD).exits(0);
    assert!(
        !submit(&desk, "input()\nprint(9, 9)").exits(1).out.contains("private") && !marker.exists()
    );
}

#[test]
fn what_is_not_supported_is_refused_by_name_and_nothing_is_written() {
    let newer = "problem_format_version: 2025-09\n";
    let refusals: [(&str, &Files, &str); 13] = [
        ("validation: custom interactive", &[], "interactive problem"),
        ("type: scoring", &[], "scoring problem"),
        (&format!("{newer}type: [pass-fail, multi-pass]"), &[], "`multi-pass` problem"),
        (&format!("{newer}constants: {{most: 5}}"), &[], "`constants`"),
        ("problem_format_version: 2031-01", &[], "format `2031-01`"),
        ("", &[("include/default/lib.h", "")], "`include/`"),
        (
            "",
            &[("data/secret/testdata.yaml", "output_validator_flags: case_sensitive")],
            "different flags",
        ),
        (newer, &[("data/sample/1.yaml", "args: [x]")], "`data/sample/1.yaml: args`"),
        ("validator_flags: float_tolerance", &[], "no flag `float_tolerance`"),
        (
            newer,
            &[("output_validator/run", ""), ("output_validator/a.c", "")],
            "no `build` or `run` script",
        ),
        (
            newer,
            &[("output_validator/a.c", "no program")],
            "add/validator: the validator does not compile",
        ),
        ("", &[("data/secret/2.in", "1 1")], "data/secret/2.in has no .ans"),
        ("name: [", &[], "problem.yaml is not valid YAML"),
    ];
    for (config, files, words) in refusals {
        let desk = package(config, files);
        import(&desk).exits(2).says(words);
        assert!(!desk.path("course").exists(), "{words}");
        desk.assert_tidy();
    }
    let desk = package("", &[]);
    desk.grade("import add").exits(2).says("`grade import add --exercises DIR`");
    desk.grade("import add/data --exercises course").exits(2).says("has no problem.yaml");
    desk.grade("import add/data/sample/1.in --exercises course")
        .exits(2)
        .says("neither a folder nor a zip");
    std::fs::remove_dir_all(desk.path("add/data/sample")).unwrap();
    import(&desk).exits(2).says("no case in data/sample");
}

#[test]
#[cfg(unix)]
fn a_link_is_followed_only_within_the_package() {
    let desk = package("", &[("data/secret/again.ans", "3\n")]);
    let link = desk.path("add/data/secret/again.in");
    std::os::unix::fs::symlink(desk.write("private.txt", "1 2"), &link).unwrap();
    import(&desk).exits(2).says("data/secret/again.in is a link that leads out of the package");
    assert!(!desk.path("course").exists());
    std::fs::remove_file(&link).unwrap();
    std::os::unix::fs::symlink("../sample/1.in", &link).unwrap();
    import(&desk).exits(0).says("Hidden cases: 2.");
}

#[test]
fn a_limit_from_a_slower_machine_gives_way_to_the_packages_rule() {
    let slow = format!("import time\nwhile time.process_time() < 1.2:\n    pass\n{ADD}");
    let desk =
        package("", &[(".timelimit", "9"), ("submissions/time_limit_exceeded/slow.py", &slow)]);
    import(&desk).exits(0).says("The time limit is 1 s in place of 9 s");
    desk.grade("verify --exercises course").exits(0);
}
