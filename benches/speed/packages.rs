//! An imported package of 100 cases, beside a shell loop that runs the same program on them.

use std::fs;
use std::path::Path;

use crate::measure::{measure, median};
use crate::{Outcome, against, command};

const CASES: usize = 100;
const ROUNDS: usize = 3;
const MOST_RATIO: f64 = 1.5;
const MOST_MIB: f64 = 100.0;
/// Each with how many numbers a case has. A large one has 1 MB of input, and as much of output.
const SIZES: [(&str, usize); 2] = [("small", 10), ("large", 100_000)];

/// Each sorts the numbers of its input.
struct Program {
    file: &'static str,
    text: &'static str,
    /// The compiler, and its arguments. The loop's time includes it, as ours does.
    build: [&'static str; 2],
    run: &'static str,
}

const PROGRAMS: [Program; 5] = [
    Program {
        file: "sort.py",
        text: "import sys\nprint(*sorted(map(int, sys.stdin.read().split()[1:])), sep='\\n')\n",
        build: ["python3", "-c 'import sys; print(sys.executable)' >python"],
        run: "$python sort.py",
    },
    Program {
        file: "sort.c",
        text: "#include <stdio.h>\n#include <stdlib.h>\nint all[100000];\n\
               int order(const void *a, const void *b) { return *(int *)a - *(int *)b; }\n\
               int main(void) { int n; scanf(\"%d\", &n); for (int i = 0; i < n; i++) scanf(\"%d\", &all[i]);\n\
               qsort(all, n, sizeof *all, order); for (int i = 0; i < n; i++) printf(\"%d\\n\", all[i]); }\n",
        build: ["gcc", "-O2 -w sort.c"],
        run: "./a.out",
    },
    Program {
        file: "sort.cpp",
        text: "#include <bits/stdc++.h>\nusing namespace std;\n\
               int main() { ios::sync_with_stdio(false); int n; cin >> n; vector<int> all(n);\n\
               for (int &x : all) cin >> x; sort(all.begin(), all.end()); for (int x : all) cout << x << '\\n'; }\n",
        build: ["g++", "-O2 sort.cpp"],
        run: "./a.out",
    },
    Program {
        file: "sort.rs",
        text: "use std::io::*;\nfn main() { let text = read_to_string(stdin()).unwrap();\n\
               let mut all: Vec<u32> = text.split_whitespace().skip(1).map(|w| w.parse().unwrap()).collect();\n\
               all.sort(); let mut out = BufWriter::new(stdout()); for x in all { writeln!(out, \"{x}\").unwrap(); } }\n",
        build: ["rustc", "-O --edition 2021 sort.rs -o a.out"],
        run: "./a.out",
    },
    Program {
        file: "sort.java",
        text: "import java.io.*;\nclass Main { public static void main(String[] args) throws IOException {\n\
               StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in))); in.nextToken();\n\
               int[] all = new int[(int) in.nval];\n\
               for (int i = 0; i < all.length; i++) { in.nextToken(); all[i] = (int) in.nval; }\n\
               java.util.Arrays.sort(all); StringBuilder out = new StringBuilder();\n\
               for (int x : all) out.append(x).append('\\n'); System.out.print(out); } }\n",
        build: ["javac", "sort.java"],
        run: "java Main",
    },
];

pub fn time_packages() -> Outcome {
    for (size, numbers) in SIZES {
        let folder = tempfile::tempdir()?;
        let folder = folder.path();
        write_package(&folder.join("sort"), numbers)?;
        measure(command(folder, "grade import sort --exercises course"), 0, false)?;
        println!("\n{CASES} {size} cases     loop    submit");
        for program in PROGRAMS.iter().filter(|program| which::which(program.build[0]).is_ok()) {
            time_program(folder, program)?;
        }
        time_bless(folder)?;
    }
    Ok(())
}

fn write_package(package: &Path, numbers: usize) -> Outcome {
    let mut state = 1_u64;
    let mut next = || {
        state = state * 48_271 % 2_147_483_647;
        100_000_000 + state % 900_000_000
    };
    let lines = |all: &[u64]| String::from_iter(all.iter().map(|number| format!("{number}\n")));
    for case in 0..CASES {
        let group = package.join(if case < 2 { "data/sample" } else { "data/secret" });
        let mut all = Vec::from_iter((0..numbers).map(|_| next()));
        fs::create_dir_all(&group)?;
        fs::write(group.join(format!("{case}.in")), format!("{numbers}\n{}", lines(&all)))?;
        all.sort_unstable();
        fs::write(group.join(format!("{case}.ans")), lines(&all))?;
    }
    Ok(fs::write(package.join("problem.yaml"), "name: Sort\n")?)
}

/// The loop compares no output, and contains nothing.
fn time_program(folder: &Path, Program { file, text, build, run }: &Program) -> Outcome {
    fs::write(folder.join(file), text)?;
    // With that variable set, Python would write each number by itself.
    let prepare = "unset PYTHONUNBUFFERED\npython=$(cat python 2>/dev/null)";
    let each = format!("for case in sort/data/*/*.in; do {run} <$case >output; done");
    fs::write(folder.join("loop.sh"), format!("{}\n{prepare}\n{each}", build.join(" ")))?;
    let submit = || command(folder, &format!("grade submit {file} --exercises course --no-cache"));
    // This run fills the caches.
    let peak_mib = measure(submit(), 0, true)?.peak_mib;
    let (mut theirs, mut ours) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        theirs.push(measure(command(folder, "sh loop.sh"), 0, false)?.seconds);
        ours.push(measure(submit(), 0, false)?.seconds);
    }
    let (theirs, ours) = (median(theirs), median(ours));
    let is_met = ours <= MOST_RATIO * theirs && peak_mib < MOST_MIB;
    let target = against(is_met, &format!("at most {MOST_RATIO}, under {MOST_MIB} MiB"));
    println!(
        "{file:16}{theirs:6.2} s {ours:6.2} s  {:4.2}× {peak_mib:5.1} MiB  {target}",
        ours / theirs
    );
    Ok(())
}

fn time_bless(folder: &Path) -> Outcome {
    fs::write(folder.join("course/sort/solution.py"), PROGRAMS[0].text)?;
    for entry in walkdir::WalkDir::new(folder.join("course/sort/data")) {
        let path = entry?.into_path();
        if path.extension().is_some_and(|ending| ending == "ans") {
            fs::remove_file(path)?;
        }
    }
    let run = measure(command(folder, "grade verify --bless --exercises course"), 0, true)?;
    let target = against(run.peak_mib < MOST_MIB, &format!("under {MOST_MIB} MiB"));
    println!(
        "{:25}{:6.2} s        {:5.1} MiB  {target}",
        "verify --bless", run.seconds, run.peak_mib
    );
    Ok(())
}
