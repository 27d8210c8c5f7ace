//! Running `grade` in a scratch folder.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub use crate::solvers::{changed, without_calls};

/// The program under test. `GRADE` names a copy of it, for a user who cannot read the checkout.
pub fn program() -> String {
    std::env::var("GRADE").unwrap_or_else(|_| env!("CARGO_BIN_EXE_grade").into())
}

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub static COURSE: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/exercises");

/// A file of the built-in course.
pub fn sample(path: &str) -> String {
    COURSE.get_file(path).unwrap().contents_utf8().unwrap().to_owned()
}

/// The number of the first line that holds `needle`.
pub fn line_of(text: &str, needle: &str) -> usize {
    text.lines().position(|line| line.contains(needle)).unwrap() + 1
}

pub struct Desk {
    folder: TempDir,
    env: Vec<(String, String)>,
    shares_results: bool,
}

pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            code: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{}{}", self.out, self.err))
    }

    #[track_caller]
    pub fn exits(&self, code: i32) -> &Self {
        assert_eq!(self.code, code, "{}{}", self.out, self.err);
        self
    }

    /// The output, without the notice that only some hosts add.
    pub fn feedback(&self) -> String {
        let lines = self.out.lines().filter(|line| !line.contains("`grade doctor`"));
        lines.collect::<Vec<_>>().join("\n")
    }

    /// Both streams are searched, and line breaks count as spaces.
    #[track_caller]
    pub fn says(&self, words: &str) -> &Self {
        let all = format!("{} {}", self.out, self.err);
        let flat = all.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(flat.contains(words), "no {words:?} in:\n{all}");
        self
    }
}

impl Desk {
    pub fn new() -> Self {
        let folder = tempfile::Builder::new().prefix("desk").tempdir().unwrap();
        fs::create_dir(folder.path().join(".tmp")).unwrap();
        Self { folder, env: Vec::new(), shares_results: false }
    }

    /// For a file that other tests grade too. Whichever comes first leaves its report in the cache.
    pub fn sharing() -> Self {
        Self { shares_results: true, ..Self::new() }
    }

    /// With a cache of its own, in `cache`.
    pub fn private() -> Self {
        let desk = Self::new();
        let cache = desk.path("cache");
        desk.with("GRADE_CACHE_DIR", cache)
    }

    /// With the fallback for systems other than Linux.
    pub fn unconfined() -> Self {
        Self::new().with("GRADE_SANDBOX", "portable")
    }

    /// With Clang as the only compiler on PATH. Such desks have one cache between them.
    #[cfg(target_os = "linux")]
    pub fn with_clang_alone() -> Self {
        let bin = Path::new(&program()).with_file_name("test-clang");
        fs::create_dir_all(&bin).unwrap();
        for name in ["clang", "clang++"] {
            let linked = std::os::unix::fs::symlink(which::which(name).unwrap(), bin.join(name));
            assert!(bin.join(name).exists(), "{linked:?}");
        }
        let cache = bin.with_file_name("test-clang-cache");
        Self::new().with("PATH", bin).with("GRADE_CACHE_DIR", cache)
    }

    pub fn with(mut self, name: &str, value: impl AsRef<Path>) -> Self {
        self.env.push((name.into(), value.as_ref().to_str().unwrap().into()));
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, contents).unwrap();
        path
    }

    /// Writes a shell script that can be run.
    #[cfg(unix)]
    pub fn script(&self, name: &str, body: &str) {
        let path = self.write(name, format!("#!/bin/sh\n{body}\n"));
        fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Rewrites part of a file.
    #[track_caller]
    pub fn edit(&self, name: &str, from: &str, to: &str) {
        self.write(name, changed(&self.read(name), from, to));
    }

    /// Any program, in the environment that `grade` gets.
    pub fn program(&self, name: &str) -> Command {
        let mut command = Command::new(name);
        command
            .current_dir(self.folder.path())
            .env("LC_ALL", "C.UTF-8")
            .env("TMPDIR", self.path(".tmp"));
        // Tests share a cache, or each would build the harness again.
        command.env("GRADE_CACHE_DIR", Path::new(&program()).with_file_name("test-cache"));
        for name in ["GITHUB_ACTIONS", "GITHUB_STEP_SUMMARY", "GITHUB_WORKSPACE", "CLICOLOR_FORCE"]
        {
            command.env_remove(name);
        }
        command.envs(self.env.iter().cloned());
        command
    }

    /// `args` are separated by spaces.
    pub fn command(&self, args: &str) -> Command {
        let mut command = self.program(&program());
        command.args(args.split_whitespace());
        command
    }

    pub fn grade(&self, args: &str) -> Run {
        Run::of(&mut self.command(args))
    }

    /// Writes a file and submits it. Only a desk that shares results uses the cache for them.
    pub fn submit(&self, name: &str, contents: impl AsRef<[u8]>, flags: &str) -> Run {
        self.write(name, contents);
        let submit = if self.shares_results { "submit" } else { "submit --no-cache" };
        Run::of(self.command(submit).arg(name).args(flags.split_whitespace()))
    }

    #[track_caller]
    pub fn report(&self, name: &str, contents: impl AsRef<[u8]>) -> Value {
        self.submit(name, contents, "--format json").json()
    }

    /// The report and the feedback, from one grading.
    #[track_caller]
    pub fn both(&self, name: &str, contents: impl AsRef<[u8]>) -> (Value, Run) {
        let run = self.submit(name, contents, "--format json --output .report.json");
        (serde_json::from_str(&self.read(".report.json")).unwrap(), run)
    }

    #[track_caller]
    pub fn assert_tidy(&self) {
        let left: Vec<_> = fs::read_dir(self.path(".tmp")).unwrap().collect();
        assert!(left.is_empty(), "{left:?}");
    }
}

pub fn diagnoses(report: &Value) -> Vec<&str> {
    report["diagnoses"].as_array().unwrap().iter().map(|d| d["id"].as_str().unwrap()).collect()
}

pub fn verdicts(report: &Value) -> Vec<&str> {
    report["cases"].as_array().unwrap().iter().map(|c| c["verdict"].as_str().unwrap()).collect()
}

/// Waits until `done`, for a minute at most.
#[track_caller]
pub fn wait_until(mut done: impl FnMut() -> bool) {
    for _ in 0..3000 {
        if done() {
            return;
        }
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    panic!("gave up waiting");
}

/// Presses Ctrl-C for a process that the test started.
#[cfg(unix)]
pub fn interrupt(child: &std::process::Child) {
    // SAFETY: the call takes no pointers, and the child has not been waited for.
    assert_eq!(unsafe { libc::kill(child.id() as i32, libc::SIGINT) }, 0);
}

pub fn notes(report: &Value) -> Vec<&str> {
    report["notes"].as_array().unwrap().iter().map(|note| note["id"].as_str().unwrap()).collect()
}

/// A file under `tests/solvers`.
pub fn solver(path: &str) -> String {
    fs::read_to_string(project("tests/solvers").join(path)).unwrap()
}

/// A file under `tests/corpus`.
pub fn corpus(path: &str) -> String {
    fs::read_to_string(project("tests/corpus").join(path)).unwrap()
}

/// The names and texts of the files in a folder of `tests/solvers`.
pub fn solvers_in(folder: &str) -> Vec<(String, String)> {
    let entries = fs::read_dir(project("tests/solvers").join(folder)).unwrap();
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let files: Vec<_> =
        names.map(|name| (name.clone(), solver(&format!("{folder}/{name}")))).collect();
    assert!(!files.is_empty());
    files
}

/// The Landlock level that `grade` should use here, as the kernel itself gives it.
pub fn landlock_level() -> i64 {
    #[cfg(target_os = "linux")]
    // SAFETY: with no attribute and this flag, the call only returns the version.
    let version = unsafe { libc::syscall(libc::SYS_landlock_create_ruleset, 0_usize, 0_usize, 1) };
    #[cfg(not(target_os = "linux"))]
    let version = 0_i64;
    let held = std::env::var("GRADE_LANDLOCK").ok().and_then(|level| level.parse().ok());
    version.clamp(0, 6).min(held.unwrap_or(6))
}

impl Desk {
    /// Copies a folder of `tests/corpus` to `name`.
    pub fn copy(&self, path: &str, name: &str) {
        let from = project("tests/corpus").join(path);
        for entry in walkdir::WalkDir::new(&from).into_iter().flatten() {
            if entry.file_type().is_file() {
                let within = entry.path().strip_prefix(&from).unwrap().to_str().unwrap();
                self.write(&format!("{name}/{within}"), fs::read(entry.path()).unwrap());
            }
        }
    }
}
