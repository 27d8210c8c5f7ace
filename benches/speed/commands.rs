//! Times each of a learner's commands on a failing file that was just edited, small and long.

use std::fs;
use std::path::Path;

use crate::measure::{measure, median};
use crate::{C, CPP, JAVA, Outcome, PYTHON, RUST, command, slipped};

const ROUNDS: usize = 3;
const LONG_LINES: usize = 2_000;

/// A heading, and the command.
const COMMANDS: [(&str, &str); 6] = [
    ("submit", "submit FILE"),
    ("hint 2", "hint FILE --level 2"),
    ("hint 3", "hint FILE --level 3"),
    ("replay", "replay FILE --out replay.html"),
    ("run", "run FILE 6"),
    ("check", "check work --exercise ex3"),
];

/// An ending, its toolchain, the solver, and a function that has nothing to do with the search.
const LANGUAGES: [(&str, &str, &str, &str); 5] = [
    (
        "py",
        "python3",
        PYTHON,
        "\ndef sum_N(n):\n    total = N\n    for i in range(n):\n        total += i\n    return total\n",
    ),
    (
        "rs",
        "rustc",
        RUST,
        "\nfn sum_N(n: u64) -> u64 {\n    let mut total = N;\n    for i in 0..n { total += i; }\n    total\n}\n",
    ),
    ("c", "gcc", C, IN_C),
    ("cpp", "g++", CPP, IN_C),
    (
        "java",
        "javac",
        JAVA,
        "\nclass SumN { int sum(int n) {\n    int total = N;\n    for (int i = 0; i < n; i++) total += i;\n    return total;\n} }\n",
    ),
];
const IN_C: &str = "\nint sum_N(int n) {\n    int total = N;\n    for (int i = 0; i < n; i++) total += i;\n    return total;\n}\n";

pub fn time_commands(folder: &Path) -> Outcome {
    println!(
        "\n{:16}{}",
        "failing, ms",
        COMMANDS.map(|(heading, _)| format!("{heading:>8}")).concat()
    );
    for (ending, toolchain, solver, filler) in LANGUAGES {
        if which::which(toolchain).is_err() {
            continue;
        }
        let fillers = (LONG_LINES - solver.lines().count()) / filler.lines().count();
        for fillers in [0, fillers] {
            let mut text = slipped(solver);
            text.extend((0..fillers).map(|number| filler.replace('N', &number.to_string())));
            print!("{ending:5}{:5} lines", text.lines().count());
            time_file(folder, &format!("work/ex3.{ending}"), &text)?;
        }
    }
    Ok(())
}

fn time_file(folder: &Path, file: &str, text: &str) -> Outcome {
    fs::create_dir_all(folder.join("work"))?;
    fs::write(folder.join(file), text)?;
    for (_, line) in COMMANDS {
        let line = format!("grade {} --no-cache", line.replace("FILE", file));
        // This run also fills the caches. A file that fails may crash under `run`, or may not.
        let status = i32::from(!command(folder, &line).output()?.status.success());
        let time = |_| {
            let mut quiet = command(folder, &line);
            quiet.stderr(std::process::Stdio::null());
            measure(quiet, status, false).map(|run| run.seconds)
        };
        let seconds = (0..ROUNDS).map(time).collect::<Outcome<_>>()?;
        print!("{:8.0}", median(seconds) * 1000.0);
    }
    println!();
    Ok(fs::remove_file(folder.join(file))?)
}
