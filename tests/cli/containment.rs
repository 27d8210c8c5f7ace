//! What learner code cannot do on Linux, beyond the table for every language. Each attempt has a
//! control that succeeds unconfined, and is aimed only at files, listeners and processes that the test made.

use std::fs;
use std::net::TcpListener;
use std::os::unix::fs::symlink;
use std::process::{Child, Stdio};

use crate::support::{Desk, Run, changed, landlock_level, sample, wait_until};

const SECRET: &str = "invented-secret-4711";

fn has_landlock() -> bool {
    landlock_level() > 0
}

#[test]
fn the_kernels_own_landlock_level_is_used() {
    assert_eq!(Desk::new().report("ex3.py", "")["protections"]["landlock"], landlock_level());
}

/// Whether `attempt`, a Rust expression, was true.
fn succeeds(desk: &Desk, attempt: &str) -> bool {
    let text = format!(
        "unsafe extern \"C\" {{ fn kill(pid: i32, signal: i32) -> i32; fn getppid() -> i32; }}\nfn solve(_: u8) -> u8 {{ u8::from({attempt}) }}"
    );
    let report = desk.report("ex3.rs", text);
    desk.assert_tidy();
    report["cases"][0]["actual"]["answer"].as_i64().unwrap_or_else(|| panic!("{report:#}")) == 1
}

#[test]
fn the_graders_environment_is_out_of_reach() {
    let desk = Desk::new().with("TOKEN", SECRET);
    assert!(succeeds(&desk, "std::env::var(\"GRADE_ARGS\").is_ok()"));
    assert!(!succeeds(&desk, "std::env::var(\"TOKEN\").is_ok()"));
    assert!(succeeds(&desk, "option_env!(\"PATH\").is_some()"));
    assert!(!succeeds(&desk, "option_env!(\"TOKEN\").is_some()"));
    let through_proc = "std::fs::read(format!(\"/proc/{}/environ\", unsafe { getppid() })).is_ok()";
    assert!(succeeds(&Desk::unconfined(), through_proc));
    assert!(!has_landlock() || !succeeds(&desk, through_proc));
}

#[test]
fn writing_connecting_spawning_and_signalling_are_refused() {
    let owner = Desk::new();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (address, file) = (listener.local_addr().unwrap(), owner.write("kept.txt", "kept"));
    let socket = owner.path("socket");
    let _unix = std::os::unix::net::UnixListener::bind(&socket).unwrap();
    for attempt in [
        format!("std::fs::write({:?}, \"x\").is_ok()", owner.path("new.txt")),
        format!("std::fs::OpenOptions::new().append(true).open({file:?}).is_ok()"),
        format!(
            "std::fs::set_permissions({file:?}, std::os::unix::fs::PermissionsExt::from_mode(0o600)).is_ok()"
        ),
        format!("std::fs::rename({file:?}, {file:?}).is_ok()"),
        "std::fs::write(\"beside-the-program\", \"x\").is_ok()".to_owned(),
        format!("std::net::TcpStream::connect(\"{address}\").is_ok()"),
        "std::net::UdpSocket::bind(\"127.0.0.1:0\").is_ok()".to_owned(),
        format!("std::os::unix::net::UnixStream::connect({socket:?}).is_ok()"),
        "std::process::Command::new(\"/bin/sh\").args([\"-c\", \":\"]).status().is_ok()".to_owned(),
        // Signal 0 only asks for permission.
        "unsafe { kill(getppid(), 0) } == 0".to_owned(),
    ] {
        assert!(!succeeds(&Desk::new(), &attempt), "{attempt}");
        assert!(succeeds(&Desk::unconfined(), &attempt), "{attempt}");
    }
}

#[test]
fn toolchain_files_beside_a_submission_have_no_effect() {
    let desk = Desk::private();
    desk.write("rust-toolchain.toml", "[toolchain]\npath = \"/nowhere\"");
    desk.write(".python-version", "0.0.0");
    desk.write("grader.py", "raise SystemExit");
    desk.submit("ex3.rs", sample("ex3/solution.rs"), "").exits(0);
    desk.submit("ex3.py", sample("ex3/solution.py"), "").exits(0);
}

/// A desk whose PATH holds only these of the real programs.
fn with_only(tools: &Desk, names: &[&str]) -> Desk {
    let ask = |program: &str, args: &[&str]| {
        Run::of(tools.program(program).args(args)).out.trim().to_owned()
    };
    fs::create_dir_all(tools.path("bin")).unwrap();
    for name in names {
        let real = match *name {
            "rustc" => ask("rustc", &["--print", "sysroot"]) + "/bin/rustc",
            _ => ask("python3", &["-c", "import sys; print(sys.executable)"]),
        };
        symlink(real, tools.path("bin").join(name)).unwrap();
    }
    Desk::new().with("PATH", tools.path("bin")).with("GRADE_CACHE_DIR", tools.path("cache"))
}

#[test]
fn a_missing_tool_is_the_hosts_fault_and_python_needs_no_rust() {
    let tools = Desk::new();
    let desk = with_only(&tools, &[]);
    desk.submit("ex3.py", sample("ex3/solution.py"), "").exits(3).says("Install Python");
    desk.grade("doctor").exits(3);
    let desk = with_only(&tools, &["python3"]);
    desk.submit("ex3.py", sample("ex3/solution.py"), "").exits(0);
    desk.submit("ex3.rs", sample("ex3/solution.rs"), "").exits(3).says("rustup");
    desk.submit("ex3.cpp", sample("ex3/solution.cpp"), "").exits(3).says("apt install g++");
    desk.submit("ex3.c", sample("ex3/solution.c"), "").exits(3).says("apt install gcc");
    desk.submit("ex3.java", sample("ex3/solution.java"), "")
        .exits(3)
        .says("apt install default-jdk");
    let desk = with_only(&tools, &["rustc"]);
    desk.submit("ex3.rs", sample("ex3/solution.rs"), "").exits(3).says("build-essential");

    tools.script("bin/cc", "exit 1");
    desk.submit("ex3.rs", sample("ex3/solution.rs"), "")
        .exits(3)
        .says("cannot build even a correct program");
    desk.write("class/ada/ex3.rs", sample("ex3/solution.rs"));
    desk.grade("batch class --out out --allow-unconfined").exits(3);
    assert!(!desk.path("out/grades.csv").exists());
}

#[test]
fn a_place_that_learners_could_read_is_refused() {
    let desk = Desk::new().with("GRADE_CACHE_DIR", "/usr/lib/os-release/not-a-folder");
    desk.submit("ex3.py", sample("ex3/solution.py"), "").exits(2).says("Move it elsewhere");
}

#[test]
#[ignore = "runs `doctor` three times, in every language"]
fn an_open_host_says_so_and_batch_refuses_it() {
    for desk in [Desk::unconfined(), Desk::new().with("GRADE_LANDLOCK", "0")] {
        let submitted = desk.submit("class/ada/ex3.py", sample("ex3/solution.py"), "");
        assert!(!submitted.exits(0).out.contains("contain"), "{}", submitted.out);
        desk.grade("submit class/ada/ex3.py --format json").says("cannot fully contain");
        desk.grade("check class/ada").says("cannot fully contain");
        desk.grade("batch class --out out").exits(3).says("--allow-unconfined");
        desk.grade("batch class --out out --allow-unconfined").exits(0);
        assert!(desk.read("out/feedback/ada.txt").contains("cannot fully contain"));
        desk.grade("doctor").exits(0).says("NOT stopped: reading a private file");
    }
    let doctor = Desk::new().grade("doctor");
    doctor.exits(0).says("✓ stopped: opening a connection").says("✓ stopped: starting a process");
    assert_eq!(doctor.out.contains("NOT stopped"), !has_landlock());
}

/// The processes that run in one of the desk's temporary folders.
fn processes(desk: &Desk) -> usize {
    let temporary = desk.path(".tmp").canonicalize().unwrap();
    let folders = fs::read_dir("/proc")
        .unwrap()
        .filter_map(|entry| fs::read_link(entry.ok()?.path().join("cwd")).ok());
    folders.filter(|folder| folder.starts_with(&temporary)).count()
}

fn start_sleeper(desk: &Desk) -> Child {
    desk.write(
        "ex3.py",
        changed(&sample("ex3/solution.py"), "return placements", "import time; time.sleep(20)"),
    );
    let child =
        desk.command("submit ex3.py").stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    wait_until(|| processes(desk) > 0);
    child
}

#[test]
fn ctrl_c_leaves_no_process_and_no_file() {
    for desk in [Desk::new(), Desk::unconfined()] {
        let mut child = start_sleeper(&desk);
        crate::support::interrupt(&child);
        assert_eq!(child.wait().unwrap().code(), Some(130));
        assert_eq!(processes(&desk), 0);
        desk.assert_tidy();
    }
}

#[test]
fn a_program_that_cannot_start_is_blamed_on_the_right_party() {
    let tools = Desk::new();
    tools.script("bin/python3", "printf 'Python 3.12.0\\n/bin/false\\n/none\\n/none\\n'");
    with_only(&tools, &[])
        .submit("ex3.py", sample("ex3/solution.py"), "")
        .exits(3)
        .says("Repair it");

    let desk = Desk::new();
    let right = sample("ex3/solution.rs");
    desk.submit("ex3.rs", format!("#![crate_type = \"lib\"]\n{right}"), "").exits(0);
    let early = "extern \"C\" fn leave() { std::process::exit(127) }\n#[used] #[unsafe(link_section = \".init_array.00200\")] static EARLY: extern \"C\" fn() = leave;";
    desk.submit("ex3.rs", format!("{right}{early}"), "").exits(1).says("status 127");
}

#[test]
fn rust_builds_under_landlocks_first_level() {
    let desk = Desk::private().with("GRADE_LANDLOCK", "1");
    desk.submit("ex3.rs", sample("ex3/solution.rs"), "").exits(0);
    desk.submit("ex3.rs", "fn solve() {}", "").exits(1).says("does not have the signature");
}

#[test]
fn a_python_case_that_is_forked_is_as_confined_and_as_fresh_as_one_that_is_started() {
    let desk = Desk::new();
    let answers = |body: &str| {
        let attempt = format!(
            "def solve(n):\n    try:\n        {body}\n    except OSError:\n        return -1"
        );
        let report = desk.report("ex3.py", format!("import builtins, os\n{attempt}"));
        let cases = report["cases"].as_array().unwrap().iter();
        cases.map(|case| case["actual"]["answer"].as_i64().unwrap()).collect::<Vec<_>>()
    };
    for refused in [
        "return os.fork() or os._exit(0)",
        "return os.kill(os.getpid(), 15) or 1",
        "return os.wait()[0]",
    ] {
        assert_eq!(answers(refused), [-1; 7], "{refused}");
    }
    assert_eq!(answers("builtins.runs = getattr(builtins, 'runs', 0) + 1; return runs"), [1; 7]);
    assert_eq!(answers("return int(input())"), [8, 4, 5, 6, 7, 9, 10]);
    let open = "return sum(1 for fd in range(512) if os.path.exists(fd))";
    assert_eq!(answers(open), [4; 7]);
    assert_eq!(
        answers(
            "return sum(__import__('stat').S_ISSOCK(os.stat(fd).st_mode) for fd in range(512) if os.path.exists(fd))"
        ),
        [0; 7]
    );
}
