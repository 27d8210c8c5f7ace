//! What C++ and Java cannot do on Linux, while they are built or while they run. Each attempt is
//! aimed only at what the test made, and stops by itself.

use std::net::TcpListener;

use serde_json::Value;

use crate::support::{Desk, Run, diagnoses, landlock_level, verdicts};

const SECRET: &str = "invented-secret-4711";
const HEADERS: &str =
    "#include <bits/stdc++.h>\n#include <arpa/inet.h>\n#include <unistd.h>\nusing namespace std;";

fn cpp(body: &str) -> (&'static str, String) {
    ("ex3.cpp", format!("{HEADERS}\nint solve(int n) {{ {body} }}"))
}

/// Files are tried through `java.io`. `java.nio` opens a socket first, and is refused for that.
fn java(body: &str) -> (&'static str, String) {
    let head = "import java.io.*; import java.util.*;\npublic class Main";
    ("ex3.java", format!("{head} {{ static int solve(int n) throws Exception {{ {body} }} }}"))
}

/// With one case, and small limits.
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
#[ignore = "needs g++ and a JDK"]
fn private_files_cannot_be_read_at_run_time_or_build_time() {
    let path = Desk::new();
    let notes = path.write("home/notes.h", format!("\"{SECRET}\"\0"));
    let embed = format!(r#"asm(".data\nnotes: .incbin \"{}\"\n.text");"#, notes.display());
    let embedding =
        format!("#include <cstdio>\n{embed}\nextern char notes[];\nint main() {{ puts(notes); }}");
    for (name, text) in [
        cpp(&format!("string word; ifstream({notes:?}) >> word; throw runtime_error(word);")),
        cpp(&format!("throw runtime_error(\n#include {notes:?}\n);")),
        ("ex3.cpp", embedding),
        java(&format!("throw new Exception(new Scanner(new FileReader({notes:?})).next());")),
    ] {
        Desk::unconfined().submit(name, &text, "").says(SECRET);
        let run = Desk::new().submit(name, &text, "");
        assert_eq!(run.exits(1).out.contains(SECRET), landlock_level() == 0, "{}", run.out);
    }
}

#[test]
#[ignore = "needs g++ and a JDK"]
fn the_environment_writing_connecting_and_spawning_are_refused() {
    let owner = Desk::new();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (port, file) = (listener.local_addr().unwrap().port(), owner.path("new.txt"));
    let address = format!("sockaddr_in to{{AF_INET, htons({port}), {{htonl(INADDR_LOOPBACK)}}}};");
    let (confined, open) = (tight(Desk::new()), tight(Desk::unconfined()));
    let succeeds = |desk, attempt| report(desk, attempt)["cases"][0]["actual"]["answer"] == 1;
    let attempts = [
        cpp(&format!("return bool(ofstream({file:?}));")),
        cpp(&format!(
            "{address} return connect(socket(AF_INET, SOCK_STREAM, 0), (sockaddr*) &to, sizeof to) == 0;"
        )),
        cpp("return system(\":\") == 0;"),
        java(&format!("new FileOutputStream({file:?}).close(); return 1;")),
        java(&format!("new java.net.Socket(\"127.0.0.1\", {port}); return 1;")),
        java("return 1 + new ProcessBuilder(\"/bin/sh\", \"-c\", \":\").start().waitFor();"),
    ];
    for attempt in &attempts {
        assert!(!succeeds(&confined, attempt) && succeeds(&open, attempt), "{}", attempt.1);
    }
    let with_token = tight(Desk::new().with("TOKEN", SECRET));
    for attempt in [
        cpp("return !getenv(\"TOKEN\") && getenv(\"GRADE_STEPS\");"),
        java(
            "return System.getenv(\"TOKEN\") == null && System.getenv(\"GRADE_STEPS\") != null ? 1 : 0;",
        ),
    ] {
        assert_eq!(report(&with_token, &attempt)["cases"][0]["actual"]["answer"], 1);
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
fn loops_output_memory_and_threads_meet_their_limits() {
    let desk = tight(Desk::new());
    let (cpp_loop, java_loop) = (
        "for (auto end = time(0) + 20; time(0) < end;)",
        "for (long end = System.nanoTime() + 20_000_000_000L; System.nanoTime() < end;)",
    );
    let java_nap = "() -> { try { Thread.sleep(20_000); } catch (Exception woken) {} }";
    for (attempt, verdict, kind) in [
        (cpp(&format!("{cpp_loop}; return 0;")), "timeout", "timeout"),
        (java(&format!("{java_loop}; return 0;")), "timeout", "timeout"),
        (
            cpp("for (int i = 0; i < 20000; i++) cout << string(5000, 'x'); return 0;"),
            "limit",
            "output",
        ),
        (
            java(
                "for (int i = 0; i < 20000; i++) System.out.println(\"x\".repeat(5000)); return 0;",
            ),
            "limit",
            "output",
        ),
        (
            cpp("vector<string> all(400, string(1 << 20, 'x')); return sleep(20);"),
            "limit",
            "memory",
        ),
        (java("return new byte[400][1 << 20].length;"), "limit", "memory"),
        (
            cpp(
                "for (int i = 0; i < 300; i++) thread([] { sleep(20); }).detach(); return sleep(20);",
            ),
            "limit",
            "threads",
        ),
        (
            java(&format!(
                "for (int i = 0; i < 300; i++) new Thread({java_nap}).start(); Thread.sleep(20_000); return 0;"
            )),
            "limit",
            "threads",
        ),
    ] {
        let report = report(&desk, &attempt);
        assert_eq!(
            (verdicts(&report)[0], report["evidence"]["kind"].as_str().unwrap()),
            (verdict, kind),
            "{}",
            attempt.1
        );
    }
    for attempt in [
        cpp("return n > 50000000 ? 0 : 1 + solve(n + 1);"),
        java("return n > 50000000 ? 0 : 1 + solve(n + 1);"),
    ] {
        assert_eq!(diagnoses(&report(&desk, &attempt)), ["runaway-recursion"], "{}", attempt.1);
    }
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
