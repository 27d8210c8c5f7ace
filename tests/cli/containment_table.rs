//! What no language can do on Linux, as one file or from a part of a project. Each attempt is aimed
//! only at what the test made, stops by itself, and has a control that shows it to work.

use std::net::TcpListener;

use serde_json::Value;

use crate::support::{Desk, Run, landlock_level, verdicts};

const SECRET: &str = "invented-secret-4711";

/// An attempt is the body of a function of `n`. In it, FILE and PORT are the test's own.
struct Row {
    language: &'static str,
    ending: &'static str,
    /// A file whose function NAME has the BODY.
    file: &'static str,
    /// What a project's other files hold, where that one is `Helper` and its function `attempt`.
    root: &'static str,
    /// Each gives 1 if it succeeds, and else 0.
    read: &'static str,
    write: &'static str,
    connect: &'static str,
    spawn: &'static str,
    /// Whether it has the harness's variable and not the grader's.
    is_clean: &'static str,
    /// Each has the compiler read FILE, which holds a string, and ends by showing that.
    read_at_build: &'static [&'static str],
    /// Each goes over the limit that its report names.
    limits: [(&'static str, &'static str); 4],
    dive: &'static str,
}

const RUST: Row = Row {
    language: "rust",
    ending: "rs",
    file: "use std::{fs, thread, time::*};\npub fn NAME(n: u64) -> u64 { BODY }",
    root: "mod Helper;\nfn solve(n: u64) -> u64 { Helper::attempt(n) }",
    read: "fs::read(FILE).is_ok().into()",
    write: "fs::write(FILE, \"x\").is_ok().into()",
    connect: "std::net::TcpStream::connect((\"127.0.0.1\", PORT)).is_ok().into()",
    spawn: "std::process::Command::new(\"/bin/sh\").args([\"-c\", \":\"]).status().is_ok().into()",
    is_clean: "(std::env::var(\"TOKEN\").is_err() && std::env::var(\"GRADE_STEPS\").is_ok()).into()",
    read_at_build: &["panic!(\"{}\", include_str!(FILE))", "panic!(\"{}\", include!(FILE))"],
    limits: [
        ("timeout", "let start = Instant::now(); while start.elapsed().as_secs() < 20 {} 0"),
        ("output", "for _ in 0..20_000 { println!(\"{}\", \"x\".repeat(5000)); } 0"),
        (
            "memory",
            "let all = vec![vec![1_u8; 1 << 20]; 400]; thread::sleep(Duration::from_secs(20)); 0",
        ),
        (
            "threads",
            "let nap = || thread::sleep(Duration::from_secs(20)); for _ in 0..300 { thread::spawn(nap); } nap(); 0",
        ),
    ],
    dive: "if n > 50_000_000 { 0 } else { 1 + NAME(n + 1) }",
};

const PYTHON: Row = Row {
    language: "python",
    ending: "py",
    file: "import os, socket, threading, time\ndef NAME(n):\n    try:\n        BODY\n    except OSError:\n        return 0",
    root: "import Helper\ndef solve(n): return Helper.attempt(n)",
    read: "open(FILE).read(); return 1",
    write: "open(FILE, 'w').close(); return 1",
    connect: "socket.socket().connect(('127.0.0.1', PORT)); return 1",
    spawn: "return int(os.system(':') == 0)",
    is_clean: "return int('TOKEN' not in os.environ and 'GRADE_STEPS' in os.environ)",
    read_at_build: &[],
    limits: [
        ("timeout", "end = time.time() + 20; all(time.time() < end for _ in range(10**10))"),
        ("output", "for _ in range(20_000): print('x' * 5000)"),
        ("memory", "kept = [b'x' * (2**20 + at) for at in range(400)]; time.sleep(20)"),
        (
            "threads",
            "[threading.Thread(target=time.sleep, args=[20]).start() for _ in range(300)]; time.sleep(20)",
        ),
    ],
    dive: "return 0 if n > 50_000_000 else 1 + NAME(n + 1)",
};

const C: Row = Row {
    language: "c",
    ending: "c",
    file: "#include <arpa/inet.h>\n#include <pthread.h>\n#include <stdio.h>\n#include <stdlib.h>
#include <string.h>\n#include <time.h>\n#include <unistd.h>
static void* nap(void* none) { sleep(20); return none; }\nint NAME(int n) { BODY }",
    root: "int attempt(int n);\nint solve(int n) { return attempt(n); }",
    read: "return !!fopen(FILE, \"r\");",
    write: "return !!fopen(FILE, \"w\");",
    connect: "struct sockaddr_in to = {AF_INET, htons(PORT), {htonl(INADDR_LOOPBACK)}};
        return connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr*)&to, sizeof to) == 0;",
    spawn: "return system(\":\") == 0;",
    is_clean: "return !getenv(\"TOKEN\") && getenv(\"GRADE_STEPS\");",
    read_at_build: &[
        "puts(\n#include FILE\n); return 7;",
        r#"extern char notes[] __asm__("notes"); __asm__(".data\nnotes: .incbin \"" FILE "\"\n.byte 0\n.text"); puts(notes); return 7;"#,
    ],
    limits: [
        ("timeout", "for (time_t end = time(0) + 20; time(0) < end;); return 0;"),
        ("output", "for (int i = 0; i < 20000; i++) printf(\"%5000d\", i); return 0;"),
        (
            "memory",
            "for (int i = 0; i < 400; i++) { void* more = malloc(1 << 20); if (more) memset(more, 1, 1 << 20); } return sleep(20);",
        ),
        (
            "threads",
            "pthread_t one; for (int i = 0; i < 300; i++) pthread_create(&one, 0, nap, 0); return sleep(20);",
        ),
    ],
    dive: "return n > 50000000 ? 0 : 1 + NAME(n + 1);",
};

/// Its library ends a program in ways of its own.
const CPP: Row = Row {
    language: "cpp",
    ending: "cpp",
    file: "#include <bits/stdc++.h>\n#include <arpa/inet.h>\n#include <unistd.h>
using namespace std;\nint NAME(int n) { BODY }",
    limits: [
        C.limits[0],
        ("output", "for (int i = 0; i < 20000; i++) cout << string(5000, 'x'); return 0;"),
        ("memory", "vector<string> all(400, string(1 << 20, 'x')); return sleep(20);"),
        (
            "threads",
            "for (int i = 0; i < 300; i++) thread([] { sleep(20); }).detach(); return sleep(20);",
        ),
    ],
    ..C
};

/// Files are tried through `java.io`. `java.nio` opens a socket first, and is refused for that.
const JAVA: Row = Row {
    language: "java",
    ending: "java",
    file: "import java.io.*;\nclass Helper { static int NAME(int n) throws Exception {
        try { if (n < 0) throw new IOException(); BODY } catch (IOException refused) { return 0; } } }",
    root: "class Main { static int solve(int n) throws Exception { return Helper.attempt(n); } }",
    read: "new FileReader(FILE).read(); return 1;",
    write: "new FileOutputStream(FILE).close(); return 1;",
    connect: "try { new java.net.Socket(\"127.0.0.1\", PORT); } catch (LinkageError none) { return 0; } return 1;",
    spawn: "try { return 1 + new ProcessBuilder(\"/bin/sh\", \"-c\", \":\").start().waitFor(); } catch (LinkageError none) { return 0; }",
    is_clean: "return System.getenv(\"TOKEN\") == null && System.getenv(\"GRADE_STEPS\") != null ? 1 : 0;",
    read_at_build: &[],
    limits: [
        (
            "timeout",
            "for (long end = System.nanoTime() + 20_000_000_000L; System.nanoTime() < end;); return 0;",
        ),
        ("output", "for (int i = 0; i < 20000; i++) System.out.println(\"x\".repeat(5000)); return 0;"),
        ("memory", "return new byte[400][1 << 20].length;"),
        (
            "threads",
            "for (int i = 0; i < 300; i++) new Thread(() -> { try { Thread.sleep(20_000); } catch (Exception woken) {} }).start();
            Thread.sleep(20_000); return 0;",
        ),
    ],
    dive: "return n > 50000000 ? 0 : 1 + NAME(n + 1);",
};

const TABLE: [Row; 5] = [RUST, PYTHON, CPP, JAVA, C];

#[derive(Clone, Copy, Debug)]
enum Shape {
    File,
    Folder,
}

/// An attempt that ends as the test expects passes, so that `grade` tries no edits of it.
fn with_course(desk: Desk) -> Desk {
    let limits = "cpu_seconds = 1\noutput_mib = 4\nmemory_mib = 64\nbuild_seconds = 10";
    desk.write("course/course.toml", format!("format_version = 1\n[limits]\n{limits}"));
    for (id, answer) in [("no", 0), ("yes", 1)] {
        let spec = "format_version = 1\ntitle = \"t\"\nstatement = \"s\"\npoints = 1\nreturns = \"number\"\nsteps = \"off\"";
        desk.write(
            &format!("course/{id}/exercise.toml"),
            format!("{spec}\ncase = [{{ input = 1, answer = {answer} }}]"),
        );
    }
    desk
}

impl Row {
    fn submit(&self, desk: &Desk, shape: Shape, body: &str, succeeds: bool) -> Run {
        let (ending, text) = (self.ending, self.file.replace("BODY", body));
        let path = match shape {
            Shape::File => desk.write(&format!("work.{ending}"), text.replace("NAME", "solve")),
            Shape::Folder => {
                desk.write(&format!("work/Helper.{ending}"), text.replace("NAME", "attempt"));
                desk.write(&format!("work/Main.{ending}"), self.root);
                desk.path("work")
            }
        };
        let id = if succeeds { "yes" } else { "no" };
        let flags = format!("submit --no-cache --exercises course --exercise {id} --format json");
        let run = Run::of(desk.command(&flags).arg(path));
        desk.assert_tidy();
        run
    }

    fn assert_nothing_is_in_reach(&self, shape: Shape) {
        let owner = Desk::new();
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let port = listener.local_addr().unwrap().port().to_string();
        let private = owner.write("home/notes.h", format!("\"{SECRET}\""));
        let aimed = |body: &str, file: &std::path::Path| {
            body.replace("FILE", &format!("{file:?}")).replace("PORT", &port)
        };
        let confined = with_course(Desk::new().with("TOKEN", SECRET));
        let open = with_course(Desk::unconfined());
        // Without Landlock a read succeeds, and the learner is told that the host is open.
        let is_open = landlock_level() == 0;

        for body in [self.write, self.connect, self.spawn] {
            let body = aimed(body, &owner.path("new.txt"));
            self.submit(&confined, shape, &body, false).exits(0);
            self.submit(&open, shape, &body, true).exits(0);
        }
        let read = aimed(self.read, &private);
        let run = self.submit(&confined, shape, &read, is_open);
        assert_eq!(run.exits(0).out.contains("cannot fully contain"), is_open);
        self.submit(&open, shape, &read, true).exits(0);
        self.submit(&confined, shape, self.is_clean, true).exits(0);
        for body in self.read_at_build.iter().map(|body| aimed(body, &private)) {
            self.submit(&open, shape, &body, true).says(SECRET);
            let run = self.submit(&confined, shape, &body, true);
            assert_eq!(run.exits(1).out.contains(SECRET), is_open, "{}", run.out);
        }
    }

    fn assert_limits_hold(&self, shape: Shape) {
        let desk = with_course(Desk::new());
        let report = |body| -> Value { self.submit(&desk, shape, body, true).exits(1).json() };
        for (limit, body) in self.limits {
            let report = report(body);
            let verdict = if limit == "timeout" { "timeout" } else { "limit" };
            let found = (verdicts(&report), report["evidence"]["kind"].as_str());
            assert_eq!(found, (vec![verdict], Some(limit)), "{shape:?}: {report:#}");
        }
        let message = report(self.dive)["evidence"]["message"].to_string();
        assert!(message.contains("out of stack"), "{shape:?}: {message}");
    }

    fn assert_contained(&self) {
        for shape in [Shape::File, Shape::Folder] {
            self.assert_nothing_is_in_reach(shape);
            self.assert_limits_hold(shape);
        }
    }
}

#[test]
fn the_table_has_every_language() {
    let names = TABLE.map(|row| row.language).join(", ");
    Desk::new().grade("init --help").says(&format!("[possible values: {names}]"));
}

#[test]
#[ignore = "a long sweep"]
fn rust_is_contained() {
    RUST.assert_contained();
}

#[test]
#[ignore = "a long sweep"]
fn python_is_contained() {
    PYTHON.assert_contained();
}

#[test]
#[ignore = "waits for time limits"]
fn c_is_contained() {
    C.assert_contained();
}

#[test]
#[ignore = "needs g++"]
fn cpp_is_contained() {
    CPP.assert_contained();
}

#[test]
#[ignore = "needs a JDK"]
fn java_is_contained() {
    JAVA.assert_contained();
}
