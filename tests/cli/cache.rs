//! What is reused between runs, and what is not.

use crate::support::{Desk, sample};

/// Its answer is different on every run.
const RESTLESS: &str = "import time\ndef solve(n):\n    return time.time_ns()";

#[test]
fn a_result_is_reused_until_something_that_it_depends_on_changes() {
    let desk = Desk::private();
    desk.grade("export course").exits(0);
    desk.write("ex3.py", RESTLESS);
    desk.write("copy_ex3.py", RESTLESS);
    let answer = |args: &str| {
        desk.grade(&format!("submit --exercises course --format json {args}")).json()["cases"][0]["actual"]["answer"].clone()
    };
    let first = answer("ex3.py");
    assert_eq!((answer("ex3.py"), answer("copy_ex3.py")), (first.clone(), first.clone()));
    assert_ne!(answer("ex3.py --no-cache"), first);
    assert_ne!(answer("ex3.py --lang ko"), first);
    desk.edit("copy_ex3.py", "import time", "import  time");
    assert_ne!(answer("copy_ex3.py"), first);
    desk.edit("course/ex3/exercise.toml", "points = 10", "points = 20");
    assert_ne!(answer("ex3.py"), first);
}

#[test]
fn a_damaged_harness_is_built_again() {
    let desk = Desk::private();
    desk.submit("ex3.rs", sample("ex3/solution.rs"), "").exits(0);
    let harness = std::fs::read_dir(desk.path("cache/harness")).unwrap().next().unwrap().unwrap();
    std::fs::write(harness.path(), "damaged").unwrap();
    desk.submit("ex3.rs", sample("ex3/solution.rs"), "").exits(0);
}

#[test]
fn no_writable_cache_is_no_obstacle() {
    let desk = Desk::private();
    desk.write("cache", "a file, where the folder would be");
    desk.write("ex3.rs", sample("ex3/solution.rs"));
    desk.grade("submit ex3.rs").exits(0);
    desk.assert_tidy();
    #[cfg(unix)]
    desk.with("GRADE_CACHE_DIR", "/dev/null").grade("submit ex3.rs").exits(0);
}

#[cfg(unix)]
#[test]
fn a_changed_toolchain_is_noticed() {
    let desk = Desk::private();
    let path = std::env::var("PATH").unwrap();
    desk.script("bin/python3", &format!("PATH='{path}' exec python3 \"$@\""));
    let bin = desk.path("bin");
    let desk = desk.with("PATH", bin);
    desk.submit("ex3.py", sample("ex3/solution.py"), "").exits(0);
    desk.script("bin/python3", "printf 'Python 3.2.0\\n/a\\n/b\\n/c\\n'");
    desk.grade("submit ex3.py").exits(3).says("too old");
}

#[test]
fn graders_that_fill_one_cache_together_do_not_disturb_each_other() {
    let desk = Desk::private();
    desk.write("ex3.rs", sample("ex3/solution.rs"));
    let start = |index: u64| {
        std::thread::sleep(std::time::Duration::from_millis(index * 10));
        desk.command("submit ex3.rs --no-cache")
            .stdout(std::process::Stdio::null())
            .spawn()
            .unwrap()
    };
    let children: Vec<_> = (0..10).map(start).collect();
    let passed = children.into_iter().map(|mut child| child.wait().unwrap().success());
    assert_eq!(passed.collect::<Vec<_>>(), [true; 10]);
}
