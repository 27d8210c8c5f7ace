//! What cannot be done to a build on Linux. Each attempt is aimed only at what the test made.

use std::os::unix::fs::symlink;

use serde_json::Value;

use crate::support::{Desk, Run, sample};

const SECRET: &str = "invented-secret-4711";
const HEADERS: &str = "#include <bits/stdc++.h>\nusing namespace std;";

fn cpp(body: &str) -> (&'static str, String) {
    ("ex3.cpp", format!("{HEADERS}\nint solve(int n) {{ {body} }}"))
}

fn java(body: &str) -> (&'static str, String) {
    let head = "import java.io.*; import java.util.*;\npublic class Main";
    ("ex3.java", format!("{head} {{ static int solve(int n) throws Exception {{ {body} }} }}"))
}

/// With small limits.
fn tight(desk: Desk) -> Desk {
    let limits = "cpu_seconds = 1\noutput_mib = 4\nmemory_mib = 64\nbuild_seconds = 5";
    desk.grade("export course").exits(0);
    desk.edit("course/course.toml", "[puzzle]", &format!("[limits]\n{limits}\n[puzzle]"));
    desk
}

fn report(desk: &Desk, (name, text): &(&str, String)) -> Value {
    let report = desk.submit(name, text, "--exercises course --format json").exits(1).json();
    desk.assert_tidy();
    report
}

#[test]
fn no_build_script_of_a_project_runs() {
    let desk = Desk::unconfined();
    let mark = desk.path("ran");
    for (project, ending) in [("cargo", "rs"), ("make", "c"), ("pip", "py")] {
        desk.write(&format!("{project}/ex3.{ending}"), sample(&format!("ex3/solution.{ending}")));
    }
    desk.write(
        "cargo/Cargo.toml",
        "[package]\nname = \"ex3\"\n[[bin]]\nname = \"ex3\"\npath = \"ex3.rs\"",
    );
    desk.write(
        "cargo/build.rs",
        format!("fn main() {{ std::fs::write({mark:?}, \"\").unwrap() }}"),
    );
    desk.write("make/Makefile", format!("all:\n\ttouch {mark:?}"));
    for script in ["setup.py", "sitecustomize.py", "conftest.py"] {
        desk.write(&format!("pip/{script}"), format!("open({mark:?}, 'w')"));
    }
    for project in ["cargo", "make", "pip"] {
        desk.grade(&format!("submit {project} --no-cache")).exits(0);
    }
    assert!(!mark.exists());
}

#[test]
fn a_course_within_a_repository_lends_no_solution() {
    let desk = Desk::new();
    desk.grade("export repo/marking").exits(0);
    desk.write("repo/ex1.c", "#include \"ex1/solution.c\"");
    desk.grade("check repo --exercise ex1").exits(0);
    desk.grade("check repo --exercise ex1 --exercises repo/marking --allow-unconfined")
        .exits(1)
        .says("COMPILE ERROR");
}

#[test]
fn a_project_gets_no_file_from_outside_its_folder() {
    // With no sandbox, so that only the choice of files keeps them out.
    let desk = Desk::unconfined();
    let program = |header: &str| {
        format!(
            "#include <stdio.h>\n#include \"{header}\"\nint main(void) {{ int n; scanf(\"%d\", &n); puts(WORD); }}"
        )
    };
    let secret = desk.write("class/bob/word.h", format!("#define WORD \"{SECRET}\""));
    desk.write("class/bob/ex3.c", program("word.h"));
    desk.write("class/ada/ex3.c", program("../bob/word.h"));
    desk.write("class/cy/ex3.c", program("word.h"));
    symlink(secret, desk.path("class/cy/word.h")).unwrap();
    desk.write("class/dee/ex3.c", program("word.h"));

    desk.grade("batch class --out out --allow-unconfined --exercise ex3").exits(0);
    for (student, is_own) in [("bob", true), ("ada", false), ("cy", false), ("dee", false)] {
        let alone = desk.grade(&format!("submit class/{student}")).out;
        assert_eq!(alone.contains(SECRET), is_own, "{alone}");
        assert_eq!(desk.read(&format!("out/feedback/{student}.txt")).contains(SECRET), is_own);
    }
}

#[test]
#[ignore = "needs a JDK"]
fn no_annotation_processor_runs() {
    let desk = Desk::new();
    let processor = "import java.util.Set; import javax.annotation.processing.*; import javax.lang.model.element.*;
        public class Meddler extends AbstractProcessor {
            public Meddler() { throw new IllegalStateException(\"the processor ran\"); }
            public boolean process(Set<? extends TypeElement> all, RoundEnvironment round) { return false; }
        }";
    desk.write("Meddler.java", processor);
    Run::of(desk.program("javac").arg("Meddler.java")).exits(0);
    desk.write("META-INF/services/javax.annotation.processing.Processor", "Meddler");
    let (name, text) = java("return 113;");
    desk.write("Main.java", &text);
    Run::of(desk.program("javac").args(["-cp", ".", "Main.java"])).says("Meddler");

    let classes = desk.path("");
    let report =
        desk.with("CLASSPATH", classes).with("GRADE_SANDBOX", "portable").report(name, text);
    assert_eq!(report["cases"][0]["actual"]["answer"], 113);
}

#[test]
#[ignore = "needs g++ and a JDK"]
fn a_build_that_swells_or_floods_is_a_compile_error() {
    let desk = tight(Desk::new());
    let macros: String = (0..26).map(|at| format!("#define M{} M{at} M{at}\n", at + 1)).collect();
    for (attempt, words) in [
        (
            ("ex3.cpp", format!("#define M0 n++;\n{macros}int solve(int n) {{ M26 return n; }}")),
            "The build",
        ),
        (cpp(&"n = \"\";\n".repeat(300)), "There are more errors"),
        (java(&"n = \"\";\n".repeat(300)), "There are more errors"),
    ] {
        let report = report(&desk, &attempt);
        assert_eq!(report["verdict"], "compile-error");
        assert!(
            report["problems"].to_string().contains(words) && report.to_string().len() < 10_000,
            "{report}"
        );
    }
}
