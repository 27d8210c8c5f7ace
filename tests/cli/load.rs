//! No mark depends on how busy the host is, and Ctrl-C is heeded however much there is to read.

use std::process::Stdio;

use serde_json::Value;

use crate::crowd;
use crate::support::{Desk, Run, interrupt, program, sample, wait_until};

const STUDENTS: usize = 20;

/// Grades the class on one core, all at once. Each time limit is one second.
fn assert_full_marks_on_one_core(desk: &Desk, files: impl Fn(usize) -> Vec<(String, String)>) {
    desk.grade("export course").exits(0);
    desk.write("course/ex1/exercise.toml", sample("ex1/exercise.toml") + LIMITS);
    for student in 0..STUDENTS {
        for (name, text) in files(student) {
            desk.write(&format!("class/student{student}/{name}"), text);
        }
    }
    let allowed = std::fs::read_to_string("/proc/self/status").unwrap();
    let (_, cores) = allowed.split_once("Cpus_allowed_list:").unwrap();
    let core = cores.trim_start().split(|c: char| !c.is_ascii_digit()).next().unwrap();
    let batch = "batch class --out out --exercises course --exercise ex1 --allow-unconfined";
    let mut command = desk.program("taskset");
    command.args(["-c", core, &program()]).args(batch.split(' '));
    Run::of(command.args(["--no-cache", "--jobs", &STUDENTS.to_string()])).exits(0);

    let results: Value = serde_json::from_str(&desk.read("out/results.json")).unwrap();
    let totals = results["students"].as_array().unwrap().iter().map(|row| row["score"].clone());
    let short = results["students"].as_array().unwrap().iter().find(|row| row["score"] != 10);
    assert_eq!(Vec::from_iter(totals), [10; STUDENTS], "{}", short.unwrap_or(&Value::Null));
}

/// The tighter they are, the less load it takes to show a clock that counts the wait for a core.
const LIMITS: &str = "\n[limits]\ncpu_seconds = 1\nbuild_seconds = 2\n";

fn cpp_project(student: usize) -> Vec<(String, String)> {
    let main = format!("#include <iostream>\n#include \"name.h\"\n{}", sample("ex1/solution.cpp"));
    let name = format!("#include <iostream>\nvoid sign() {{ std::cout << {student}; }}");
    [("ex1.cpp", main), ("name.h", "void sign();".into()), ("name.cpp", name)]
        .map(|(file, text)| (file.to_owned(), text))
        .into()
}

/// `.ci/run` leaves these to `.ci/release`.
mod release {
    use super::*;

    #[test]
    #[ignore = "needs g++, and loads a core"]
    fn twenty_cpp_projects_share_one_core() {
        assert_full_marks_on_one_core(&Desk::new(), cpp_project);
    }

    #[test]
    #[ignore = "needs g++, and loads a core"]
    fn the_same_without_linuxs_sandbox() {
        assert_full_marks_on_one_core(&Desk::unconfined(), cpp_project);
    }

    #[test]
    #[ignore = "needs a JDK, and loads a core"]
    fn twenty_java_files_share_one_core() {
        assert_full_marks_on_one_core(&Desk::new(), |student| {
            vec![("ex1.java".into(), format!("{}// {student}\n", sample("ex1/solution.java")))]
        });
    }
}

fn write_crowd(desk: &Desk) {
    for (name, text) in crowd::files() {
        desk.write(&format!("work/ex1/{name}"), text);
    }
}

#[test]
fn attempts_that_share_a_module_are_named() {
    let desk = Desk::new();
    write_crowd(&desk);
    let run = desk.grade("check work");
    run.exits(1).says("More than one file could be ex1: ex1/attempt0.py, ex1/attempt1.py");
}

#[test]
fn ctrl_c_while_files_are_read_leaves_no_mark() {
    let desk = Desk::new();
    write_crowd(&desk);
    // If the reading is over too soon, this keeps the grader at work.
    desk.write("work/ex2.py", "import time\ndef solve(n):\n    time.sleep(5)\n");
    let mut check = desk.command("check work --format json --output marks.json");
    let child = check.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // It starts threads only once it listens for the signal.
    wait_until(|| std::fs::read_dir(format!("/proc/{}/task", child.id())).unwrap().count() > 1);
    interrupt(&child);
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &*output.stdout), (Some(130), &b""[..]));
    assert!(!desk.path("marks.json").exists());
    desk.assert_tidy();
}
