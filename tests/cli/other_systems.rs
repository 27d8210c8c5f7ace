//! What macOS does differently, imitated with a compiler that is given one more flag.
//! `tests/windows` runs the real thing for Windows.

use crate::support::{Desk, corpus, sample};

/// A desk on which `program` is the real one with `flag` added.
fn imitating(program: &str, flag: &str) -> Desk {
    let desk = Desk::private();
    let real = which::which(program).unwrap();
    desk.script(&format!("bin/{program}"), &format!("exec {} '{flag}' \"$@\"", real.display()));
    let path = format!("{}:{}", desk.path("bin").display(), std::env::var("PATH").unwrap());
    desk.with("PATH", path).with("GRADE_SANDBOX", "portable")
}

#[test]
#[ignore = "needs g++"]
fn cpp_passes_where_constructors_have_no_priority() {
    let desk = imitating("g++", "-Dconstructor(x)=constructor");
    desk.submit("ex3.cpp", sample("ex3/solution.cpp"), "").exits(0);
}

#[test]
#[ignore = "waits for time limits"]
fn an_endless_loop_is_shown_at_its_line_without_linuxs_sandbox() {
    let text = corpus("reported/wrong/endless_loop_ex2.py");
    Desk::unconfined().submit("ex2.py", text, "").exits(1).says("ex2.py:15");
}

#[test]
fn c_passes_where_constructors_have_no_priority() {
    let desk = imitating("gcc", "-Dconstructor(x)=constructor");
    desk.submit("ex3.c", sample("ex3/solution.c"), "").exits(0);
}

#[test]
#[ignore = "needs g++"]
fn the_stand_in_for_the_whole_library_has_what_learners_use() {
    let desk = Desk::new();
    let library = include_str!("../../src/native/cpp/harness/library.h");
    let uses = "std::mt19937 dice; std::ifstream file; std::thread thread; \
        std::chrono::seconds pause_for; auto all = std::views::iota(0, 8);";
    desk.write("uses.cpp", format!("{}{uses}", library.replace("c++config.h", "absent.h")));
    let status = desk.program("g++").args(["-std=gnu++20", "-fsyntax-only", "uses.cpp"]).status();
    assert!(status.unwrap().success());
}
