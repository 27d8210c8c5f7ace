//! Runs a build of `grade` as a learner does, and keeps the parts of its report that are measured.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use super::corpus::Solver;

/// The tests keep their cache beside it. Whatever one of them has graded is not graded again.
const BUILT: &str = env!("CARGO_BIN_EXE_grade");

/// The verdicts of a case whose answer is right.
const RIGHT_ANSWER: [&str; 4] = ["pass", "wrong-steps", "no-search", "too-much-work"];

pub struct Grader {
    program: PathBuf,
}

pub struct Mark {
    pub passed: bool,
    pub score: u64,
    pub names: Vec<String>,
    /// The lines of the causes, the likeliest first. A crash's line stands in for none.
    pub causes: Vec<u64>,
    /// The causes as the report has them.
    pub shown: Vec<Cause>,
    /// The first wrong step, if one is shown.
    pub wrong_step: Option<String>,
    /// It compiled, and had a way in.
    pub ran: bool,
    pub answers: Vec<Value>,
    pub visible_verdicts: Vec<String>,
    pub visible_cases: Vec<Case>,
    /// A case ended without its right answer.
    pub has_wrong_answer: bool,
    /// The verdict, the score, the names, the causes and the line of a crash.
    pub in_full: String,
}

pub struct Cause {
    pub line: u64,
    /// The detector that found it.
    pub kind: String,
    /// An edit proved it.
    pub is_checked: bool,
}

/// What the file did on one board.
pub struct Case {
    pub size: usize,
    pub ending: Ending,
    pub answer: Value,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Answered,
    NoAnswer,
    Crashed,
    /// It met a limit, such as that on time.
    Limited,
    Skipped,
}

impl Grader {
    pub fn new(program: &Path) -> Result<Self, String> {
        let found = program.canonicalize();
        Ok(Self { program: found.map_err(|error| format!("{}: {error}", program.display()))? })
    }

    /// The mark that `text` gets in the solver's place.
    pub fn mark(&self, solver: &Solver, text: &str) -> Result<Mark, String> {
        let failed = |error: std::io::Error| format!("{}: {error}", solver.title());
        let desk = tempfile::tempdir().map_err(failed)?;
        let file = desk.path().join(&solver.name);
        std::fs::write(&file, text).map_err(failed)?;
        let file = solver.folder.as_ref().unwrap_or(&file);
        let output = Command::new(&self.program)
            .args(["submit", "--lang", "en", "--format", "json", "--exercise"])
            .args([solver.exercise.as_ref(), file.as_os_str()])
            .args(
                solver
                    .course
                    .iter()
                    .flat_map(|course| ["--exercises".as_ref(), course.as_os_str()]),
            )
            .current_dir(desk.path())
            .env("GRADE_CACHE_DIR", Path::new(BUILT).with_file_name("test-cache"))
            .output()
            .map_err(failed)?;
        let report = serde_json::from_slice(&output.stdout).map_err(|_| {
            format!("{}: no report: {}", solver.title(), String::from_utf8_lossy(&output.stderr))
        })?;
        Ok(Mark::of(&report))
    }
}

impl Mark {
    pub fn of(report: &Value) -> Self {
        let items = |key: &str| report[key].as_array().into_iter().flatten();
        let causes = Vec::from_iter(items("causes").filter_map(|cause| cause["line"].as_u64()));
        let evidence = &report["evidence"];
        let crash_line = if evidence["kind"] == "crash" { evidence["line"].as_u64() } else { None };
        let is_answered = |case: &Value| RIGHT_ANSWER.iter().any(|word| case["verdict"] == *word);
        let ids = items("diagnoses").filter_map(|found| found["id"].as_str());
        Self {
            passed: report["verdict"] == "pass",
            score: report["score"].as_u64().unwrap_or_default(),
            names: ids.map(String::from).collect(),
            causes: if causes.is_empty() { Vec::from_iter(crash_line) } else { causes },
            shown: items("causes").filter_map(Cause::of).collect(),
            wrong_step: wrong_step(evidence),
            ran: items("cases").any(|case| case["verdict"] != "skipped"),
            answers: items("cases").map(|case| case["actual"]["answer"].clone()).collect(),
            visible_verdicts: items("cases")
                .filter(|case| case["hidden"] == false)
                .map(|case| text(&case["verdict"]))
                .collect(),
            visible_cases: items("cases")
                .filter(|case| case["hidden"] == false)
                .filter_map(Case::of)
                .collect(),
            has_wrong_answer: !items("cases").all(is_answered),
            in_full: in_full(report),
        }
    }

    /// What a respelling must not change.
    pub fn summary(&self) -> String {
        let verdict = if self.passed { "pass" } else { "fail" };
        let mut parts = vec![format!("{verdict} {}", self.score)];
        parts.extend(self.names.iter().cloned());
        parts.extend(self.causes.iter().map(|line| format!("line {line}")));
        parts.join(", ")
    }
}

impl Cause {
    fn of(cause: &Value) -> Option<Self> {
        Some(Self {
            line: cause["line"].as_u64()?,
            kind: cause["kind"].as_str().unwrap_or("-").into(),
            is_checked: cause["checked"] == true,
        })
    }
}

impl Case {
    /// `None` if the input is not the size of a board.
    fn of(case: &Value) -> Option<Self> {
        let ending = match case["verdict"].as_str()? {
            verdict if verdict == "wrong-answer" || RIGHT_ANSWER.contains(&verdict) => {
                Ending::Answered
            }
            "no-answer" => Ending::NoAnswer,
            "crash" => Ending::Crashed,
            "skipped" => Ending::Skipped,
            _ => Ending::Limited,
        };
        let size = case["input"].as_str()?.parse().ok()?;
        Some(Self { size, ending, answer: case["actual"]["answer"].clone() })
    }
}

fn in_full(report: &Value) -> String {
    let items = |key: &str| report[key].as_array().into_iter().flatten();
    let place = |found: &Value| match found["file"].as_str() {
        Some(file) if items("files").count() > 1 => {
            format!("{}:{}", file.rsplit('/').next().unwrap_or(file), found["line"])
        }
        _ => format!("line {}", found["line"]),
    };
    let mut parts = vec![format!("{} {}", text(&report["verdict"]), report["score"])];
    parts.extend(items("diagnoses").map(|diagnosis| text(&diagnosis["id"])));
    for cause in items("causes") {
        let proof = if cause["checked"] == true { " checked" } else { "" };
        parts.push(format!("{}{proof}", place(cause)));
    }
    let evidence = &report["evidence"];
    if evidence["kind"] == "crash" && !evidence["line"].is_null() {
        parts.push(format!("crash at {}", place(evidence)));
    }
    parts.join("; ")
}

fn wrong_step(evidence: &Value) -> Option<String> {
    let (step, input) = (&evidence["step"], &evidence["input"]);
    let (number, mark, square) = (step.get("number")?, text(&step["mark"]), &step["square"]);
    Some(format!("step {number} on {input} {mark} {},{}", square["row"], square["col"]))
}

fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}
