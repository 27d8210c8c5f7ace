//! A fault of the host or of the course is never a learner's mark.
#![cfg(target_os = "linux")]

use std::fs;
use std::process::Stdio;

use crate::classes::{batch, class};
use crate::support::{Desk, Run, program, sample, wait_until};

#[test]
fn a_low_ulimit_is_the_hosts_fault_and_is_not_kept() {
    let desk = Desk::private();
    for file in ["ex1.py", "ex1.rs"] {
        desk.write(file, sample(&file.replace("ex1", "ex1/solution")));
        let script = format!("ulimit -f 20; exec \"$0\" submit {file}");
        Run::of(desk.program("bash").args(["-c", &script, &program()])).exits(3);
        desk.grade(&format!("submit {file}")).exits(0);
    }
}

#[test]
fn a_case_killed_from_outside_gets_no_mark() {
    let desk = Desk::new();
    desk.write("ex3.py", "import time\ndef solve(n):\n    time.sleep(5)");
    let child = desk.command("submit ex3.py").stderr(Stdio::piped()).spawn().unwrap();
    // A case that has not yet begun is simply started again.
    let has_socket = |id: &str| {
        let open = fs::read_dir(format!("/proc/{id}/fd")).into_iter().flatten().flatten();
        open.filter_map(|fd| fs::read_link(fd.path()).ok())
            .any(|to| to.to_string_lossy().starts_with("socket"))
    };
    let children =
        |id: &str| fs::read_to_string(format!("/proc/{id}/task/{id}/children")).unwrap_or_default();
    wait_until(|| {
        let cases: String =
            children(&child.id().to_string()).split_whitespace().map(children).collect();
        let is_case = |id: &&str| {
            let read =
                |file: &str| fs::read_to_string(format!("/proc/{id}/{file}")).unwrap_or_default();
            read("cmdline").contains("ex3.py\0number")
                && read("status").contains("State:\tS")
                && !has_socket(id)
        };
        // SAFETY: the call takes no pointers, and the process is one that this test's `grade` started.
        cases
            .split_whitespace()
            .find(is_case)
            .is_some_and(|id| unsafe { libc::kill(id.parse().unwrap(), libc::SIGKILL) } == 0)
    });
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(3));
    assert!(String::from_utf8_lossy(&output.stderr).contains("from outside"));
}

#[test]
fn a_learner_cannot_pose_as_the_host() {
    for attempt in [
        "os.kill(os.getpid(), 9)",
        "signal.raise_signal(15)",
        "resource.setrlimit(resource.RLIMIT_CPU, (0, 0))",
    ] {
        let text = format!("import os, resource, signal\ndef solve(n):\n    {attempt}");
        Desk::new().submit("ex3.py", text, "").exits(1).says("crashed");
    }
}

#[test]
fn a_course_that_contradicts_itself_is_refused() {
    let desk = class(&["ada/ex3.py"]);
    desk.grade("export course").exits(0);
    let steps = desk.read("course/ex2/steps.txt");
    let cut_short = steps.trim_end().rsplit_once(' ').unwrap().0.to_owned();
    for (text, said) in [
        (cut_short, "steps.txt has"),
        (steps.replacen("+0,0", "+0,99", 1), "is outside the case's size"),
    ] {
        desk.write("course/ex2/steps.txt", text);
        desk.grade("submit class/ada/ex3.py --exercises course").exits(2).says(said);
    }
}

#[test]
fn every_exercise_is_proved_before_anything_new_is_graded() {
    let desk = class(&["ada/ex1.py"]);
    let cache = desk.path("cache");
    let desk = desk.with("GRADE_CACHE_DIR", cache);
    desk.grade("export course").exits(0);
    batch(&desk, "class --exercises course").exits(0);
    desk.write("course/ex3/solution.py", sample("ex3/starter.py"));
    batch(&desk, "class --exercises course").exits(0);
    desk.write("class/bo/ex1.py", sample("ex1/solution.py"));
    batch(&desk, "class --exercises course").exits(3).says("ex3/solution.py did not pass");
}

#[test]
fn a_long_answer_is_read_to_its_end() {
    let desk = Desk::new();
    let items: Vec<u32> = (0..3000).collect();
    let spec = format!(
        "format_version = 1\ntitle = \"t\"\nstatement = \"s\"\npoints = 1\nreturns = \"list\"\nsteps = \"off\"\ncase = [{{ input = 3000, answer = {items:?} }}]"
    );
    desk.write("course/long/exercise.toml", spec);
    for form in ["def solve(n): return LIST", "n = int(input())\nprint(LIST)"] {
        for (list, code) in
            [("list(range(n))", 0), ("list(range(n - 1)) + [0]", 1), ("[7] + list(range(n))", 1)]
        {
            desk.submit("long.py", form.replace("LIST", list), "--exercises course").exits(code);
        }
    }
}

/// A desk whose `bin` comes first on PATH.
fn with_bin() -> Desk {
    let desk = Desk::private();
    let path = format!("{}:{}", desk.path("bin").display(), std::env::var("PATH").unwrap());
    desk.with("PATH", path)
}

#[test]
fn a_broken_toolchain_ahead_of_a_working_one_is_passed_over() {
    let desk = with_bin();
    desk.script("bin/python3", "echo 'Python was not found' >&2; exit 9");
    desk.submit("ex3.py", sample("ex3/solution.py"), "").exits(0);
    desk.script("bin/cc", "echo 'ccache: cannot write its cache' >&2; exit 1");
    desk.submit("ex3.rs", sample("ex3/solution.rs"), "").exits(0);
}
