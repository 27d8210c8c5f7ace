//! What an executor gives a Python interpreter. There is nothing to compile: a syntax error shows
//! when the submission runs.

use super::build::{Build, BuildRequest, harness};
use crate::language::SUPPLIED_FOLDER;
use crate::language::python::imports::module_names;
use crate::model::part::Part;
use crate::syntax::Edits;

/// Each imports only those before it.
pub const HARNESS: [(&str, &str); 12] = harness! {
    "grader.py" "grader_trace.py" "grader_forker.py" "grader_probes.py" "grader_surroundings.py"
    "grader_coverage.py" "grader_mutants.py" "grader_values.py" "submission_parts.py"
    "submission_loader.py" "submission_notebook.py" "runner.py"
};
/// The file into which [`bundling`] compiles those.
pub const BUNDLE: &str = "harness.pyc";
/// The harness has a folder of its own, so that no exercise id can hide a module.
const BUNDLE_PATH: &str = "harness/harness.pyc";

/// Python starts without `site`, which would have given it `exit`.
pub const RUN_VALIDATOR: &str = "import builtins, os, runpy, sys
builtins.exit = builtins.quit = sys.exit
del sys.argv[0]
sys.path[0] = os.path.dirname(sys.argv[0])
runpy.run_path(sys.argv[0], run_name='__main__')";

/// The interpreter's arguments, in a folder that has the harness's files.
pub fn bundling() -> Vec<&'static str> {
    [&["-c", include_str!("bundle.py")][..], &HARNESS.map(|(name, _)| name)].concat()
}

/// How a submission is laid out in its folder, and started from there.
pub struct Layout {
    pub build: Build,
    pub files: Vec<(String, Vec<u8>)>,
    pub args: Vec<String>,
    pub env: Vec<(&'static str, String)>,
}

impl Layout {
    pub fn new(request: &BuildRequest, bundle: &[u8]) -> Self {
        let BuildRequest { exercise, syntax, outline, probes, .. } = request;
        let file = format!("{}.py", exercise.id);
        let lessons = || outline.lessons_function.then(|| "place(lesson)".to_owned());
        let function = function(request).or_else(lessons);
        let probes = probes.first().and(Some(0));
        let mut env = Vec::new();
        if !exercise.supplied.is_empty() {
            env.push(("PYTHONPATH", SUPPLIED_FOLDER.to_owned()));
        }
        Self {
            build: Build { function, probes, runs_many_mutants: true, ..Build::default() },
            args: vec![BUNDLE_PATH.into(), file.clone(), exercise.returns.name().into()],
            files: vec![
                (BUNDLE_PATH.into(), bundle.into()),
                ("harness/parts.txt".into(), parts(request).into()),
                (file, syntax.text().into()),
            ],
            env,
        }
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
