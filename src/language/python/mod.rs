//! Prepares a Python submission. There is nothing to build: a syntax error shows when it runs.

use std::fs;

use super::program::Program;
use super::toolchain::Toolchain;
use crate::course::Exercise;
use crate::language::source::Source;
use crate::support::error::{Error, Result};
use crate::support::files;

const HARNESS: [(&str, &str); 4] = [
    ("grader.py", include_str!("harness/grader.py")),
    ("lesson_function.py", include_str!("harness/lesson_function.py")),
    ("runner.py", include_str!("harness/runner.py")),
    ("submission_loader.py", include_str!("harness/submission_loader.py")),
];

pub fn prepare(toolchain: &Toolchain, exercise: &Exercise, source: &Source) -> Result<Program> {
    let folder = files::temporary_folder()?;
    // The harness has a folder of its own, so that no exercise id can hide a module.
    let harness = folder.path().join("harness");
    let file = format!("{}.py", exercise.id);
    fs::create_dir(&harness).map_err(Error::host)?;
    for (name, text) in HARNESS {
        fs::write(harness.join(name), text).map_err(Error::host)?;
    }
    fs::write(folder.path().join(&file), &source.text).map_err(Error::host)?;

    let lesson_function = exercise.lesson_function.to_string();
    // -I would be tidier than -S with a clean environment, but it ignores the hash seed.
    let args = ["-S", "-B", "harness/runner.py", &file, exercise.returns.name(), &lesson_function];
    let env = [("PYTHONHASHSEED", "0"), ("PYTHONUTF8", "1"), ("PYTHONCOERCECLOCALE", "0")];
    Ok(Program {
        folder,
        command: toolchain.program.clone(),
        args: args.map(Into::into).into(),
        env: env.map(|(name, value)| (name.into(), value.into())).into(),
        readable: toolchain.roots.clone(),
    })
}
