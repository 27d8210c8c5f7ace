//! Times the grader's own reading of files that are built to be slow, at one size and at ten times it.

use std::fs;
use std::path::Path;

use crate::measure::measure;
use crate::{Outcome, command};

#[path = "../../tests/cli/crowd.rs"]
mod crowd;
#[path = "../../tests/cli/tangles.rs"]
mod tangles;

const SIZES: [usize; 3] = [200, 2_000, 20_000];

/// No such file is a solver, so each time has a failed build in it, unless the file is refused.
pub fn time_tangles(folder: &Path) -> Outcome {
    println!("\n{:16}{}", "parts", SIZES.map(|size| format!("{size:>18}")).concat());
    for (name, text) in tangles::TANGLES {
        let compiler = if name.ends_with(".java") { "javac" } else { "g++" };
        if which::which(compiler).is_err() && !name.ends_with(".py") && !name.ends_with(".rs") {
            continue;
        }
        let line = format!("grade submit {name} --exercise ex1 --no-cache --format json");
        print!("{name:16}");
        for size in SIZES {
            fs::write(folder.join(name), text(size))?;
            // This run also fills the caches.
            let report = command(folder, &line).output()?.stdout;
            let is_refused = String::from_utf8_lossy(&report).contains("\"ungraded\"");
            let seconds = measure(command(folder, &line), 1, false)?.seconds;
            print!("{:>8}{:7.0} ms", if is_refused { "refused" } else { "" }, seconds * 1000.0);
        }
        println!();
    }
    Ok(())
}

/// Times the choice among many attempts that all import one large module.
pub fn time_crowd(folder: &Path) -> Outcome {
    fs::create_dir(folder.join("ex1"))?;
    for (name, text) in crowd::files() {
        fs::write(folder.join("ex1").join(name), text)?;
    }
    let seconds = measure(command(folder, "grade check"), 1, false)?.seconds;
    println!("\n{:28}{:7.1} ms", "200 attempts, one module", seconds * 1000.0);
    Ok(())
}
