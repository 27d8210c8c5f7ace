//! A learner's repository: `init`, `check` and `watch`.

use std::fs;

use serde_json::json;

use crate::support::{Desk, Run, changed, line_of, sample, wait_until};

#[test]
fn from_init_to_an_annotation_on_the_right_line() {
    let desk = Desk::new();
    desk.grade("init repo").exits(0);
    desk.grade("check repo").exits(1).says("NOT STARTED").says("total 0/30");
    for id in ["ex1", "ex2", "ex3"] {
        desk.write(&format!("repo/{id}.rs"), sample(&format!("{id}/solution.rs")));
    }
    desk.grade("check repo").exits(0).says("total 30/30");

    let buggy = sample("ex2/bugs/one-diagonal.rs");
    desk.write("repo/ex2.rs", &buggy);
    let summary = desk.path("summary.md");
    let desk = desk.with("GITHUB_ACTIONS", "true").with("GITHUB_STEP_SUMMARY", summary);
    let run = desk.grade("check repo");
    let annotation =
        format!("::error file=repo/ex2.rs,line={},title=ex2%3A ", line_of(&buggy, "d1.contains"));
    assert_eq!(run.exits(1).out.lines().filter(|line| line.starts_with("::error")).count(), 1);
    assert!(run.out.lines().last().unwrap().starts_with(&annotation), "{}", run.out);
    assert!(desk.read("summary.md").starts_with("## grade: 22/30"));
    desk.grade("check repo --min-score 73").exits(0);
    desk.grade("check repo --min-score 74").exits(1);
    desk.grade("check repo --exercise ex1 --exercise ex3").exits(0).says("20/20");
}

#[test]
fn a_new_repository_runs_by_itself_and_holds_no_solution() {
    let desk = Desk::new();
    desk.grade("init rust").exits(0);
    desk.grade("init python --language python --lang ko").exits(0);
    assert!(desk.read("python/ex2.md").contains("막다른 길"));
    assert_eq!(desk.grade("check python --format json").json()["score"], 0);

    desk.write(
        "rust/ex3.rs",
        sample("ex3/solution.rs") + "fn main() { println!(\"{}\", solve(8)); }",
    );
    let cargo = Run::of(
        desk.program("cargo")
            .args(["run", "-q", "--bin", "ex3"])
            .env_remove("CARGO_TARGET_DIR")
            .current_dir(desk.path("rust")),
    );
    assert_eq!(cargo.exits(0).out, "113\n");
    desk.write("python/ex3.py", sample("ex3/solution.py") + "print(solve(8))");
    assert_eq!(Run::of(desk.program("python3").arg("python/ex3.py")).exits(0).out, "113\n");
}

#[test]
fn init_never_overwrites_or_doubles_work() {
    let desk = Desk::new();
    desk.write("repo/ex1.rs", "mine");
    desk.write("repo/src/ex2.py", "mine");
    desk.grade("init repo")
        .exits(0)
        .says("kept ex1.rs")
        .says("kept src/ex2.py")
        .says("wrote ex3.rs");
    assert_eq!(desk.read("repo/ex1.rs"), "mine");
    assert!(!desk.path("repo/ex2.rs").exists());
    desk.grade("init other --git-url https://example.test/$(id)").exits(2);
    assert!(!desk.path("other").exists());
    desk.grade("check repo --output repo/ex1.rs").exits(2).says("not overwritten");
}

#[test]
fn files_are_found_in_each_usual_place() {
    for place in [
        "ex3.py",
        "src/ex3.py",
        "src/bin/ex3.py",
        "ex3/main.py",
        "Ex03/src/queens.py",
        "src/bin/ex3/main.py",
    ] {
        let desk = Desk::new();
        desk.write(place, sample("ex3/solution.py"));
        for other in ["tests/ex3.py", "target/ex3.py", "old/ex3.py", "ex3/grader.py", "test_ex3.py"]
        {
            desk.write(other, "raise SystemExit");
        }
        let summary = desk.grade("check --format json").exits(1).json();
        assert_eq!((&summary["score"], &summary["max_score"]), (&json!(10), &json!(30)), "{place}");
        assert_eq!(summary["results"][2]["file"], place);
        assert_eq!(summary["results"][0]["ungraded"], "missing");
    }
}

#[test]
fn two_candidates_are_named_and_not_guessed_between() {
    let desk = Desk::new();
    desk.write("ex3.py", sample("ex3/solution.py"));
    desk.write("src/ex3.rs", sample("ex3/solution.rs"));
    desk.grade("check").exits(1).says("ex3.py, src/ex3.rs").says("ex1 MISSING").says("total 0/30");
}

#[cfg(unix)]
#[test]
fn nothing_in_the_repository_changes_the_grading() {
    let desk = Desk::new();
    desk.grade("export repo/exercises").exits(0);
    desk.edit("repo/exercises/ex1/exercise.toml", "points = 10", "points = 1000");
    desk.write("repo/ex1.py", sample("ex1/solution.py"));
    std::os::unix::fs::symlink(
        desk.write("elsewhere.py", sample("ex3/solution.py")),
        desk.path("repo/ex3.py"),
    )
    .unwrap();
    desk.write("outside/main.py", sample("ex2/solution.py"));
    std::os::unix::fs::symlink(desk.path("outside"), desk.path("repo/ex2")).unwrap();

    let cache = desk.path("repo/.cache");
    let run = Run::of(
        desk.command("check").env("GRADE_CACHE_DIR", &cache).current_dir(desk.path("repo")),
    );
    run.exits(1).says("total 10/30").says("links are not followed");
    assert!(!cache.exists());
}

#[cfg(unix)]
#[test]
fn watch_regrades_on_a_save_a_rename_and_a_new_folder_whatever_else_is_written() {
    let desk = Desk::new();
    desk.grade("init repo --language python").exits(0);
    let mut child = desk
        .command("watch repo")
        .stdout(fs::File::create(desk.path("log")).unwrap())
        .spawn()
        .unwrap();
    let outcome = std::panic::catch_unwind(|| {
        let shows = |words: &str| wait_until(|| desk.read("log").contains(words));
        shows("0/3 done. Next: ex1");
        desk.write("repo/ex1.py", sample("ex1/solution.py"));
        shows("1/3 done. Next: ex2");
        let draft = desk
            .write("repo/.draft", changed(&sample("ex2/solution.py"), "range(n)", "range(1, n)"));
        fs::rename(draft, desk.path("repo/ex2.py")).unwrap();
        shows("[skips-a-column]");

        fs::rename(desk.path("repo"), desk.path("old")).unwrap();
        desk.write("new/ex1.py", sample("ex1/solution.py"));
        desk.write("new/ex2.py", sample("ex2/solution.py"));
        fs::rename(desk.path("new"), desk.path("repo")).unwrap();
        shows("2/3 done. Next: ex3");

        // Another file is written at every turn of the wait.
        desk.write("repo/ex3.py", sample("ex3/solution.py"));
        wait_until(|| {
            desk.write("repo/server.log", "busy");
            desk.read("log").contains("3/3 done")
        });
    });
    crate::support::interrupt(&child);
    assert!(child.wait().unwrap().success() && outcome.is_ok());
}

/// The shell steps of a pipeline: the lines indented under each `|`.
fn shell_steps(yaml: &str) -> Vec<String> {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let step = |block: &str| {
        let depth = indent(block);
        block.lines().take_while(|line| indent(line) >= depth).collect::<Vec<_>>().join("\n")
    };
    yaml.split(" |\n").skip(1).map(step).collect()
}

/// Here the URL holds a small crate that hands over to the program under test, which keeps the
/// test quick and offline. `.ci/release` installs the real one from a git URL.
#[cfg(unix)]
#[test]
fn the_pipelines_install_from_a_git_url_and_grade() {
    let desk = Desk::new();
    desk.write(
        "origin/Cargo.toml",
        "[package]\nname = \"grade\"\nversion = \"0.0.0\"\nedition = \"2021\"",
    );
    let hand_over = format!(
        "use std::os::unix::process::CommandExt;\nfn main() {{ let _ = std::process::Command::new({:?}).args(std::env::args().skip(1)).exec(); }}",
        crate::support::program()
    );
    desk.write("origin/src/main.rs", hand_over);
    let shell = |folder: &str, script: &str| {
        let home = std::env::home_dir().unwrap();
        let mut bash = desk.program("bash");
        bash.args(["-ec", script])
            .current_dir(desk.path(folder))
            .env("HOME", desk.path(""))
            .env_remove("CARGO_TARGET_DIR");
        bash.env(
            "RUSTUP_HOME",
            std::env::var_os("RUSTUP_HOME").unwrap_or(home.join(".rustup").into()),
        );
        bash.env("CARGO_HOME", desk.path("cargo")).env("GITHUB_OUTPUT", desk.path("outputs"));
        Run::of(bash.env("GRADE_GIT_URL", format!("file://{}", desk.path("origin").display())))
    };
    let commit = "git init -q && git add . && git -c user.name=Test -c user.email=test@example.test commit -qm start";
    shell("origin", &format!("cargo generate-lockfile -q && {commit}")).exits(0);

    desk.grade("init repo --gitlab --git-url https://git.example.test/grade.git").exits(0);
    desk.write("repo/ex3.rs", sample("ex3/solution.rs"));
    desk.write("repo/rust-toolchain.toml", "[toolchain]\npath = \"/nowhere\"");
    shell("repo", commit).exits(0);
    let workflow = desk.read("repo/.github/workflows/grade.yml");
    assert!(workflow.contains("GRADE_GIT_URL: \"https://git.example.test/grade.git\""));
    let [find, install, check] = &shell_steps(&workflow)[..] else { panic!("{workflow}") };
    shell("repo", find).exits(0);
    assert_eq!(desk.read("outputs").trim().len(), "commit=".len() + 40);
    shell("repo", install).exits(0);
    shell("repo", check).exits(1).says("total 10/30");

    shell("repo", &shell_steps(&desk.read("repo/.gitlab-ci.yml")).concat())
        .exits(1)
        .says("total 10/30");
    assert!(desk.read("repo/report.xml").contains("<testsuites"));
}

#[test]
fn a_wheel_takes_the_place_of_a_build_in_both_pipelines() {
    let (desk, url) =
        (Desk::new(), "https://files.example.test/grade-1-py3-none-any.whl#sha256=00");
    desk.grade(&format!("init repo --gitlab --language java --wheel-url {url}")).exits(0);
    for pipeline in ["repo/.github/workflows/grade.yml", "repo/.gitlab-ci.yml"] {
        let text = desk.read(pipeline);
        assert!(text.contains(&format!("GRADE_WHEEL_URL: \"{url}\"")), "{text}");
        assert!(!text.contains("cargo") && !text.contains("vars."), "{text}");
    }
    assert!(desk.read("repo/.gitlab-ci.yml").contains("default-jdk"));
    for bad in ["https://files.example.test/$(id).whl", "https://files.example.test/grade.zip"] {
        desk.grade(&format!("init other --wheel-url {bad}")).exits(2).says("names a .whl file");
    }
}

#[test]
fn a_long_course_keeps_within_ten_annotations_and_names_every_exercise() {
    let desk = Desk::new();
    for number in 10..22 {
        desk.grade(&format!("new week{number} --exercises course")).exits(0);
    }
    desk.write("repo/week21.py", "def solve(n): return 1 / 0");
    let run = desk.grade("check repo --exercises course --format github --allow-unconfined");
    let errors: Vec<_> = run.out.lines().filter(|line| line.starts_with("::error")).collect();
    assert!(errors.len() < 10 && errors[0].contains("week21.py"), "{errors:#?}");
    assert!((10..22).all(|number| errors.concat().contains(&format!("week{number}"))));
}
