//! Programs that do not end well. Each would stop by itself, even if its limit did not work.

use serde_json::Value;

use crate::support::{Desk, changed, diagnoses, sample, verdicts};

const FOR_A_WHILE: &str =
    "let start = std::time::Instant::now(); while start.elapsed().as_secs() < 20";

/// The strongest containment, and the fallback for other systems.
fn hosts() -> [Desk; 2] {
    [Desk::new(), Desk::unconfined()].map(|desk| {
        desk.grade("export course").exits(0);
        desk.edit("course/course.toml", "[puzzle]", "[limits]\ncpu_seconds = 1\noutput_mib = 4\nsteps = 20000\nmemory_mib = 64\nbuild_seconds = 2\n[puzzle]");
        desk
    })
}

fn run(desk: &Desk, name: &str, text: &str) -> Value {
    let report = desk.submit(name, text, "--exercises course --format json").exits(1).json();
    desk.assert_tidy();
    report
}

fn rust(desk: &Desk, body: &str) -> Value {
    run(desk, "ex3.rs", &format!("fn solve(n: usize) -> u64 {{ {body}; 113 }}"))
}

#[test]
#[ignore = "waits for time limits"]
fn a_loop_and_a_sleeper_time_out_and_the_rest_is_skipped() {
    for desk in hosts() {
        for body in [
            format!("{FOR_A_WHILE} {{}}"),
            "std::thread::sleep(std::time::Duration::from_secs(20))".into(),
            format!("{FOR_A_WHILE} {{ std::io::stdin().read_line(&mut String::new()).unwrap(); }}"),
        ] {
            let report = rust(&desk, &body);
            assert_eq!(verdicts(&report), [&["timeout"][..], &["skipped"; 6]].concat(), "{body}");
            assert_eq!(report["score"], 0);
        }
    }
}

#[test]
#[ignore = "runs into a limit"]
fn endless_output_and_endless_steps_meet_their_limits() {
    for desk in hosts() {
        for (report, kind) in [
            (rust(&desk, "for _ in 0..20_000 { println!(\"{}\", \"x\".repeat(5000)); }"), "output"),
            (
                rust(&desk, "for _ in 0..20_000 { eprintln!(\"{}\", \"x\".repeat(5000)); }"),
                "output",
            ),
            (
                run(
                    &desk,
                    "ex3.py",
                    "def solve(n):\n    for _ in range(20_000): print('x' * 5000)",
                ),
                "output",
            ),
            (rust(&desk, &format!("{FOR_A_WHILE} {{ println!(\"searching...\"); }}")), "output"),
            (rust(&desk, "for _ in 0..1_000_000 { grader::place(0, 0); }"), "missed"),
        ] {
            assert_eq!(
                (verdicts(&report)[0], report["evidence"]["kind"].as_str().unwrap()),
                ("limit", kind)
            );
            assert!(report.to_string().len() < 10_000);
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn endless_allocation_and_endless_threads_meet_their_limits() {
    let [desk, _] = hosts();
    let nap = "std::thread::sleep(std::time::Duration::from_secs(20))";
    for (report, kind) in [
        (
            rust(
                &desk,
                &format!(
                    "let all: Vec<_> = (0..400).map(|_| vec![1_u8; 1 << 20]).collect(); {nap}"
                ),
            ),
            "memory",
        ),
        (rust(&desk, "std::hint::black_box(Vec::<u8>::with_capacity(1 << 44))"), "memory"),
        (
            run(
                &desk,
                "ex3.py",
                "import time\ndef solve(n):\n    kept = [b'x' * 2**20 for _ in range(400)]\n    time.sleep(20)",
            ),
            "memory",
        ),
        (
            rust(&desk, &format!("for _ in 0..300 {{ std::thread::spawn(|| {nap}); }} {nap}")),
            "threads",
        ),
    ] {
        assert_eq!(
            (verdicts(&report)[0], report["evidence"]["kind"].as_str().unwrap()),
            ("limit", kind)
        );
    }
}

#[test]
fn endless_recursion_is_named_on_any_thread() {
    for desk in hosts() {
        let dive = "fn dive(depth: u64) -> u64 { if depth > 50_000_000 { 0 } else { 1 + dive(depth + 1) } }";
        for call in ["dive(0)", "std::thread::spawn(|| dive(0)).join().unwrap()"] {
            assert_eq!(diagnoses(&rust(&desk, &format!("{dive} {call}"))), ["runaway-recursion"]);
        }
    }
}

#[test]
fn steps_that_are_cut_short_are_counted_and_name_no_bug() {
    let [desk, _] = hosts();
    for end in ["std::process::abort();".to_owned(), format!("{FOR_A_WHILE} {{}}")] {
        let text = changed(
            &sample("ex3/bugs/one-diagonal.rs"),
            "    search.placements\n",
            &format!("{end} 0"),
        );
        let report = run(&desk, "ex3.rs", &text);
        assert_eq!(diagnoses(&report), [""; 0], "{end}");
        let is_counted = report["cases"][0]["actual"]["placements"].as_u64() > Some(0);
        assert!(is_counted || report["evidence"]["kind"] == "attacked", "{end}");
    }
}

#[test]
fn leaving_early_or_imitating_a_result_is_never_a_pass() {
    for desk in hosts() {
        let imitation = r#"println!("{{\"verdict\": \"pass\"}}\nn {0}\n{0}", search.placements);"#;
        for (end, verdict) in
            [("std::process::exit(0)", "no-answer"), ("std::process::abort()", "crash")]
        {
            let text = changed(
                &sample("ex3/solution.rs"),
                "    search.placements\n",
                &format!("{imitation} {end}"),
            );
            assert_eq!(verdicts(&run(&desk, "ex3.rs", &text)), [verdict; 7]);
        }
        let text =
            changed(&sample("ex3/solution.py"), "return placements", "print(placements); exit(0)");
        assert_eq!(verdicts(&run(&desk, "ex3.py", &text)), ["no-answer"; 7]);
    }
}

#[test]
fn odd_bytes_are_shown_escaped() {
    let desk = Desk::new();
    let text = "import os\ndef solve(n):\n    os.write(1, b'\\x1b[2J\\0\\xff\\n')\n    raise ValueError('\\x1b]0;x\\x07')";
    let run = desk.submit("ex3.py", text, "--color always");
    run.exits(1).says("\\x1b[2J\\x00\\xff").says("\\x1b]0;x\\x07");
    assert!(!run.out.contains("\x1b[2J") && !run.out.contains(['\0', '\x07']));
    assert_eq!(desk.report("ex3.py", text)["evidence"]["printed"][0], "\\x1b[2J\\x00\\xff");
}

#[test]
#[ignore = "waits for time limits"]
fn a_build_that_does_not_end_or_floods_is_a_compile_error() {
    for desk in hosts() {
        let slow = "#![allow(long_running_const_eval)]\nconst N: u64 = { let mut i = 0; while i < 100_000_000 { i += 1; } i };\nfn solve(_: u8) -> u64 { N }";
        let errors = format!("fn solve(_: u8) -> u64 {{\n{}}}", "let _: u8 = \"\";\n".repeat(300));
        for (text, words) in [(slow, "did not finish"), (&errors, "There are more errors")] {
            let report = run(&desk, "ex3.rs", text);
            assert_eq!(report["verdict"], "compile-error");
            assert!(
                report["problems"].to_string().contains(words) && report.to_string().len() < 10_000,
                "{report}"
            );
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_build_that_floods_memory_is_a_compile_error() {
    let text = "static BIG: [u8; 1_500_000_000] = [1; 1_500_000_000];\nfn solve(n: usize) -> u8 { BIG[n] }";
    Desk::new().submit("ex3.rs", text, "").exits(1).says("too much memory");
}

#[test]
fn honest_solvers_pass_on_every_host() {
    for desk in hosts() {
        for file in ["solution.rs", "solution.py", "accepted/large-stack.rs"] {
            desk.grade(&format!("submit course/ex3/{file} --no-cache")).exits(0);
        }
    }
}

#[test]
fn a_wild_pointer_is_not_taken_for_recursion() {
    for desk in hosts() {
        let report = rust(&desk, "unsafe { (n as *mut u8).write_volatile(1) }");
        assert_eq!((verdicts(&report)[0], diagnoses(&report)), ("crash", vec![]));
    }
}
