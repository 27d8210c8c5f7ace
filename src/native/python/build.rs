//! Prepares a Python submission. There is nothing to compile: a syntax error shows when it runs.

use std::fs;
use std::path::Path;

use crate::exec::{Attempt, Build, BuildRequest};
use crate::language::SUPPLIED_FOLDER;
use crate::language::python::imports::module_names;
use crate::model::part::Part;
use crate::native::builder::{Builder, Host, harness};
use crate::native::process::Command;
use crate::native::tool::{Tool, arguments};
use crate::native::toolchain::Toolchain;
use crate::support::cache::Cache;
use crate::support::error::{Error, Result};
use crate::syntax::Edits;

/// Each imports only those before it.
const HARNESS: [(&str, &str); 12] = harness! {
    "grader.py" "grader_trace.py" "grader_forker.py" "grader_probes.py" "grader_surroundings.py"
    "grader_coverage.py" "grader_mutants.py" "grader_values.py" "submission_parts.py"
    "submission_loader.py" "submission_notebook.py" "runner.py"
};
const BUNDLE: &str = "harness.pyc";

#[derive(Debug)]
pub struct Interpreter {
    toolchain: Toolchain,
    /// The harness, compiled.
    bundle: Vec<u8>,
}

impl Interpreter {
    pub fn new(Host { toolchain, sandbox, cache }: Host) -> Result<Self> {
        let build = || {
            let files = HARNESS.map(|(name, _)| name);
            let args = [&["-S", "-B", "-c", include_str!("bundle.py")][..], &files].concat();
            let folder = Tool::new(sandbox, &toolchain).build_ours(&HARNESS, arguments(&args))?;
            fs::read(folder.path().join(BUNDLE)).map_err(Error::host)
        };
        let bundle =
            cache.bytes_or(&Cache::key(&("python harness", toolchain.identity())), build)?;
        Ok(Self { toolchain, bundle })
    }
}

impl Builder for Interpreter {
    fn build(&self, request: &BuildRequest, folder: &Path) -> Attempt<(Build, Command)> {
        let BuildRequest { exercise, syntax, outline, probes, .. } = request;
        // The harness has a folder of its own, so that no exercise id can hide a module.
        let harness = folder.join("harness");
        let file = format!("{}.py", exercise.id);
        fs::create_dir(&harness).map_err(Error::host)?;
        fs::write(harness.join(BUNDLE), &self.bundle).map_err(Error::host)?;
        fs::write(folder.join(&file), syntax.text()).map_err(Error::host)?;
        fs::write(harness.join("parts.txt"), parts(request)).map_err(Error::host)?;

        let lessons = || outline.lessons_function.then(|| "place(lesson)".to_owned());
        let function = function(request).or_else(lessons);
        let probes = probes.first().and(Some(0));
        let build = Build { function, probes, runs_many_mutants: true, ..Build::default() };
        let args = ["harness/harness.pyc", &file, exercise.returns.name()];
        let mut command = Command { can_fork: true, ..interpreter(&self.toolchain, &args) };
        if !exercise.supplied.is_empty() {
            command.env.push(("PYTHONPATH".into(), SUPPLIED_FOLDER.into()));
        }
        Ok(Ok((build, command)))
    }
}

/// Python, so that it reads nothing of its surroundings and runs the same way every time.
pub fn interpreter(toolchain: &Toolchain, args: &[&str]) -> Command {
    let fixed = [("PYTHONHASHSEED", "0"), ("PYTHONUTF8", "1"), ("PYTHONCOERCECLOCALE", "0")];
    let needed = toolchain.env.iter().map(|(name, value)| (name.as_str(), value.as_str()));
    Command {
        program: toolchain.program.clone(),
        // -I would be tidier than -S with a clean environment, but it ignores the hash seed.
        args: arguments(&[&["-S", "-B"], args].concat()),
        env: needed.chain(fixed).map(|(name, value)| (name.into(), value.into())).collect(),
        readable: toolchain.roots.clone(),
        ..Command::default()
    }
}

/// The entry, as `module:Class.name`. The module and the class may be empty.
fn function(request: &BuildRequest) -> Option<String> {
    let entry = request.entry()?;
    let is_module = |part: &&Part| part.cell.is_none() && Some(*part) != request.parts.last();
    let module = request.entry_part().filter(is_module).and_then(|part| names(request, part).pop());
    let owner = entry.owner.as_deref().unwrap_or_default();
    Some(format!("{}:{owner}.{}", module.unwrap_or_default(), entry.name))
}

fn names(request: &BuildRequest, part: &Part) -> Vec<String> {
    let root = request.parts.last().filter(|root| root.cell.is_none());
    module_names(&part.file, root.map_or("", |root| &root.file))
}

/// What `submission_parts.py` reads: for each part, a head, its text, and its text with probes.
fn parts(request: &BuildRequest) -> String {
    let (text, probes) = (request.syntax.text(), request.probes.first());
    if request.parts.is_empty() {
        let probed = probes.map(|edits| edits.apply(text)).unwrap_or_default();
        return ["main 1", text, &probed].join("\0");
    }
    let mut probed = probes.map(|edits| request.split(edits)).unwrap_or_default().into_iter();
    let mut fields = Vec::new();
    for (part, plain) in request.split(&Edits::default()) {
        let kind = match part.cell {
            Some(_) => "cell",
            None if Some(part) == request.parts.last() => "main",
            None => "module",
        };
        let head = format!("{kind} {} {}", part.heading, names(request, part).join(" "));
        fields.extend([head, plain, probed.next().map(|(_, text)| text).unwrap_or_default()]);
    }
    fields.join("\0")
}
