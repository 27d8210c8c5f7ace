//! Times `grade` beside its baselines, and prints the ratios.
//!
//! `cargo bench --bench speed` runs every part, and `-- submit`, `-- commands`, `-- packages` or
//! `-- reading` one of them. With `-- 1000 10000` it grades classes of those sizes.

mod commands;
mod measure;
mod packages;
mod reading;

use std::fs;
use std::path::Path;
use std::process::Command;

use measure::{Measure, Watch, measure, median};

const RUST: &str = include_str!("../../exercises/ex3/accepted/no-calls.rs");
const PYTHON: &str = include_str!("../../exercises/ex3/accepted/no-calls.py");
const CPP: &str = include_str!("../../exercises/ex3/accepted/no-calls.cpp");
const C: &str = include_str!("../../exercises/ex3/accepted/no-calls.c");
const JAVA: &str = include_str!("../../exercises/ex3/accepted/no-calls.java");
/// A file whose name starts so loses the check of one diagonal, and fails with a cause.
const WRONG: &str = "wrong_";
/// Each piece of code, with what stands in its place there.
const SLIPS: [(&str, &str); 4] = [
    ("|| search.d2.contains(&(row + col))", ""),
    (" or row + col in d2", ""),
    (" || d2[row + col])", ")"),
    ("Math.abs(board[above] - col)", "board[above] - col"),
];
/// This file has its slip in three places, so all the edits and pairs are tried in vain.
const NO_REPAIR: &str = "wrong_all_ex3.rs";
const THOROUGH_SLIP: (&str, &str) = ("row + col", "col * 2");
/// It is an error in any language, and under every standard that is then tried.
const TYPO: &str = "typo;";
/// The floor for Rust: no grader can do without this part of a build.
const OBJECT_FILE: &str = "rustc bare.rs --emit=obj";
/// The floor for C++: an empty file, with the standard library as a compiled header.
const HEADER_ALONE: &str = "g++ -D_GLIBCXX_ASSERTIONS -include library.h -c empty.cpp";
const COMPILE_HEADER: &str = "g++ -D_GLIBCXX_ASSERTIONS library.h";
const WATCH: &str = "grade watch watched --exercise ex3";
/// What the solver lacks to be a program by itself.
const STAND_ALONE: &str = "fn main() { println!(\"{}\", solve(8)); }";
const STAND_ALONE_IN_C: &str = "#include <stdio.h>\nint main(void) { printf(\"%d\", solve(8)); }\n";
const CLASS: [&str; 4] = [
    RUST,
    include_str!("../../exercises/ex3/accepted/bool-arrays.rs"),
    include_str!("../../exercises/ex3/bugs/one-diagonal.rs"),
    include_str!("../../exercises/ex3/bugs/missing-remove.rs"),
];

/// Commands that are timed against the first of them.
struct Race {
    compiler: &'static str,
    rounds: usize,
    /// The parts of each file. It is edited before every round.
    files: &'static [(&'static str, &'static [&'static str])],
    /// A name, a command, and the most that it should take of the first one's time.
    rows: &'static [(&'static str, &'static str, Option<f64>)],
}

const RACES: [Race; 4] = [
    Race {
        compiler: "rustc",
        rounds: 41,
        files: &[
            ("bare.rs", &[RUST, STAND_ALONE]),
            ("ex3.rs", &[RUST]),
            ("ex3.py", &[PYTHON]),
            ("wrong_ex3.rs", &[RUST]),
            ("wrong_ex3.py", &[PYTHON]),
            (NO_REPAIR, &[RUST]),
            ("wrong_typo_ex3.rs", &[RUST, TYPO]),
        ],
        rows: &[
            ("bare rustc", "rustc bare.rs", None),
            ("its object file alone", OBJECT_FILE, None),
            ("submit, edited Rust", "grade submit ex3.rs", Some(0.75)),
            ("submit, unchanged", "grade submit ex3.rs", Some(0.05)),
            ("submit, edited Python", "grade submit ex3.py", Some(0.3)),
            ("submit, failing Rust", "grade submit wrong_ex3.rs", Some(2.5)),
            ("submit, Rust with no repair", "grade submit wrong_all_ex3.rs", Some(2.5)),
            ("submit, failing Python", "grade submit wrong_ex3.py", Some(2.6)),
            ("submit, error in Rust", "grade submit wrong_typo_ex3.rs", None),
            ("watch, Rust", WATCH, None),
        ],
    },
    Race {
        compiler: "gcc",
        rounds: 41,
        files: &[("bare.c", &[C, STAND_ALONE_IN_C]), ("ex3.c", &[C]), ("wrong_ex3.c", &[C])],
        rows: &[
            ("bare gcc", "gcc bare.c", None),
            ("submit, edited C", "grade submit ex3.c", Some(1.5)),
            ("submit, failing C", "grade submit wrong_ex3.c", None),
        ],
    },
    Race {
        compiler: "g++",
        rounds: 11,
        files: &[
            ("ex3.cpp", &[CPP]),
            ("library.h", &["#include <bits/stdc++.h>\n"]),
            ("empty.cpp", &[]),
            ("wrong_ex3.cpp", &[CPP]),
            ("wrong_typo_ex3.cpp", &[CPP, TYPO]),
        ],
        rows: &[
            ("bare g++", "g++ ex3.cpp", None),
            ("its compiled header alone", HEADER_ALONE, None),
            ("submit, edited C++", "grade submit ex3.cpp", Some(0.25)),
            ("submit, failing C++", "grade submit wrong_ex3.cpp", None),
            ("submit, error in C++", "grade submit wrong_typo_ex3.cpp", None),
        ],
    },
    Race {
        compiler: "javac",
        rounds: 11,
        files: &[
            ("Queens.java", &[JAVA]),
            ("wrong_ex3.java", &[JAVA]),
            ("wrong_typo_ex3.java", &[JAVA, TYPO]),
        ],
        rows: &[
            ("bare javac", "javac Queens.java", None),
            ("submit, edited Java", "grade submit Queens.java --exercise ex3", Some(1.1)),
            ("submit, failing Java", "grade submit wrong_ex3.java", Some(2.0)),
            ("submit, error in Java", "grade submit wrong_typo_ex3.java", None),
        ],
    },
];

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

fn main() -> Outcome {
    let folder = tempfile::tempdir()?;
    let asked = Vec::from_iter(std::env::args().skip(1).filter(|arg| arg != "--bench"));
    let is_asked = |part: &str| asked.is_empty() || asked.iter().any(|arg| arg == part);
    if is_asked("submit") {
        for race in RACES.iter().filter(|race| which::which(race.compiler).is_ok()) {
            time_submit(folder.path(), race)?;
        }
        time_regrade(tempfile::tempdir()?.path())?;
    }
    if is_asked("commands") {
        commands::time_commands(folder.path())?;
    }
    if is_asked("packages") {
        packages::time_packages()?;
    }
    if is_asked("reading") {
        reading::time_tangles(folder.path())?;
        reading::time_crowd(tempfile::tempdir()?.path())?;
    }
    let sizes = asked.iter().filter_map(|arg| arg.parse().ok());
    for (index, size) in sizes.enumerate() {
        time_batch(tempfile::tempdir()?.path(), size, index == 0)?;
    }
    Ok(())
}

fn slipped(text: &str) -> String {
    SLIPS.iter().fold(text.to_owned(), |text, (right, wrong)| text.replace(right, wrong))
}

fn command(folder: &Path, line: &str) -> Command {
    let mut words = line
        .split(' ')
        .map(|word| if word == "grade" { env!("CARGO_BIN_EXE_grade") } else { word });
    let mut command = Command::new(words.next().unwrap_or_default());
    command.args(words).current_dir(folder).env("GRADE_CACHE_DIR", folder.join("cache"));
    // Cargo sets these for a benchmark. A learner's shell has neither.
    command.env_remove("LD_LIBRARY_PATH").env_remove("RUSTUP_TOOLCHAIN");
    command
}

/// The commands take turns, so that a drift in the machine's speed touches them all alike.
fn time_submit(folder: &Path, race: &Race) -> Outcome {
    let mut times = vec![Vec::new(); race.rows.len()];
    let mut peak_mib = 0.0_f64;
    let is_watched = race.rows.iter().any(|(_, line, _)| *line == WATCH);
    let mut watch = is_watched
        .then(|| Watch::start(command(folder, WATCH), folder.join("watched/ex3.rs")))
        .transpose()?;
    // The first round fills the caches, and the last watches memory. Neither is timed.
    for round in 0..race.rounds + 2 {
        for (name, text) in race.files {
            let comment = if name.ends_with(".py") { "#" } else { "//" };
            let text = match *name {
                NO_REPAIR => text.concat().replace(THOROUGH_SLIP.0, THOROUGH_SLIP.1),
                _ if name.starts_with(WRONG) => slipped(&text.concat()),
                _ => text.concat(),
            };
            fs::write(folder.join(name), format!("{text}{comment} {round}"))?;
        }
        for ((_, line, _), times) in race.rows.iter().zip(&mut times) {
            if round == 0 && *line == HEADER_ALONE {
                measure(command(folder, COMPILE_HEADER), 0, false)?;
            }
            let run = match &mut watch {
                Some(watch) if *line == WATCH => {
                    watch.save(&format!("{RUST}// watched {round}"))?
                }
                _ => measure(
                    command(folder, line),
                    i32::from(line.contains(WRONG)),
                    round > race.rounds && line.starts_with("grade"),
                )?,
            };
            times.extend((1..=race.rounds).contains(&round).then_some(run.seconds));
            peak_mib = peak_mib.max(run.peak_mib);
        }
    }
    let medians: Vec<f64> = times.into_iter().map(median).collect();
    for ((name, _, target), seconds) in race.rows.iter().zip(&medians) {
        print_row(name, *seconds, medians[0], *target);
    }
    println!(
        "{:28}{peak_mib:7.1} MiB  {}\n",
        "submit, peak memory",
        against(peak_mib < 30.0, "under 30")
    );
    Ok(())
}

fn print_row(name: &str, seconds: f64, baseline: f64, target: Option<f64>) {
    let ratio = seconds / baseline;
    let verdict = target.map(|most| against(ratio <= most, &format!("at most {most}")));
    println!("{name:28}{:7.1} ms  {ratio:5.2}×  {}", seconds * 1000.0, verdict.unwrap_or_default());
}

/// A small class in both languages, where proving the exercises is a large share of the work.
fn time_regrade(folder: &Path) -> Outcome {
    fs::create_dir(folder.join("class"))?;
    for student in 0..20 {
        fs::write(folder.join(format!("class/r{student}_ex3.rs")), format!("{RUST}// {student}"))?;
        fs::write(folder.join(format!("class/p{student}_ex3.py")), format!("{PYTHON}# {student}"))?;
    }
    let run = |flag: &str| {
        measure(command(folder, &format!("grade batch class --out out {flag}")), 0, false)
    };
    // This builds the harness, which is no part of either time.
    run("--no-cache")?;
    let (first, again) = (run("-j2")?.seconds, run("-j2")?.seconds);
    let gain = first / again;
    println!(
        "40 mixed files: {first:.1} s, unchanged {gain:.0}× faster  {}",
        against(gain >= 20.0, "at least 20")
    );
    Ok(())
}

fn time_batch(folder: &Path, size: usize, on_one_core_too: bool) -> Outcome {
    fs::create_dir(folder.join("class"))?;
    for (student, text) in (0..size).zip(CLASS.iter().cycle()) {
        fs::write(
            folder.join(format!("class/s{student:05}_ex3.rs")),
            format!("{text}// {student}"),
        )?;
    }
    let run = |line: &str| measure(command(folder, line), 0, true);
    let Measure { seconds, peak_mib } = run("grade batch class --out out --jobs 2")?;
    let again = run("grade batch class --out out --jobs 2")?;
    let (each, peak_mib, gain) =
        (seconds * 1000.0 / size as f64, peak_mib.max(again.peak_mib), seconds / again.seconds);
    println!("\nbatch of {size}: {seconds:.1} s, {each:.1} ms each");
    println!("  peak memory {peak_mib:.1} MiB  {}", against(peak_mib < 200.0, "under 200"));
    println!(
        "  unchanged {:.2} s, {gain:.0}× faster  {}",
        again.seconds,
        against(gain >= 20.0, "at least 20")
    );
    if on_one_core_too {
        // Not held to a core, one job would borrow the second for the compiler's threads.
        let single = run("taskset -c 0 grade batch class --out out --jobs 1 --no-cache")?.seconds;
        let gain = single / seconds;
        println!(
            "  one core {single:.1} s, two are {gain:.2}× faster  {}",
            against(gain >= 1.7, "at least 1.7")
        );
    }
    Ok(())
}

fn against(met: bool, target: &str) -> String {
    format!("({}: {target})", if met { "met" } else { "MISSED" })
}
