//! Prepares a Python submission. There is nothing to compile: a syntax error shows when it runs.

use std::fs;

use crate::language::program::{Attempt, Builder, Host, Manner, Order, Overhead, Program};
use crate::language::tool::{Tool, arguments};
use crate::language::toolchain::Toolchain;
use crate::support::cache::Cache;
use crate::support::error::{Error, Result};
use crate::support::files;
use crate::syntax::outline::JUDGES_CLASS;

/// Each imports only those before it.
const HARNESS: [(&str, &str); 10] = [
    ("grader.py", include_str!("harness/grader.py")),
    ("grader_close_up.py", include_str!("harness/grader_close_up.py")),
    ("grader_forker.py", include_str!("harness/grader_forker.py")),
    ("grader_probes.py", include_str!("harness/grader_probes.py")),
    ("grader_surroundings.py", include_str!("harness/grader_surroundings.py")),
    ("grader_survey.py", include_str!("harness/grader_survey.py")),
    ("grader_trials.py", include_str!("harness/grader_trials.py")),
    ("grader_values.py", include_str!("harness/grader_values.py")),
    ("submission_loader.py", include_str!("harness/submission_loader.py")),
    ("runner.py", include_str!("harness/runner.py")),
];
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
            let tool = Tool {
                env: toolchain.env.clone(),
                ..Tool::new(sandbox, toolchain.program.clone(), toolchain.roots.clone())
            };
            let args = [
                &["-S", "-B", "-c", include_str!("bundle.py")][..],
                &HARNESS.map(|(name, _)| name),
            ]
            .concat();
            fs::read(tool.build_own(&HARNESS, arguments(&args))?.path().join(BUNDLE))
                .map_err(Error::host)
        };
        let bundle =
            cache.bytes_or(&Cache::key(&("python harness", toolchain.identity())), build)?;
        Ok(Self { toolchain, bundle })
    }
}

impl Builder for Interpreter {
    fn build(&self, order: &Order) -> Attempt<Program> {
        let Order { exercise, syntax, outline, probes, .. } = order;
        let folder = files::temporary_folder()?;
        // The harness has a folder of its own, so that no exercise id can hide a module.
        let harness = folder.path().join("harness");
        let file = format!("{}.py", exercise.id);
        fs::create_dir(&harness).map_err(Error::host)?;
        fs::write(harness.join(BUNDLE), &self.bundle).map_err(Error::host)?;
        fs::write(folder.path().join(&file), syntax.text()).map_err(Error::host)?;
        if let Some(edits) = probes.first() {
            fs::write(harness.join("probed.txt"), edits.apply(syntax.text()))
                .map_err(Error::host)?;
        }

        let function = match order.entry() {
            Some(entry) if entry.in_class => Some(format!("{JUDGES_CLASS}.{}", entry.name)),
            Some(entry) => Some(entry.name.clone()),
            None => outline.lessons_function.then(|| "place(lesson)".to_owned()),
        };
        // -I would be tidier than -S with a clean environment, but it ignores the hash seed.
        let args = ["-S", "-B", "harness/harness.pyc", &file, exercise.returns.name()];
        let env = [("PYTHONHASHSEED", "0"), ("PYTHONUTF8", "1"), ("PYTHONCOERCECLOCALE", "0")];
        let own = self.toolchain.env.iter().map(|(name, value)| (name.as_str(), value.as_str()));
        Ok(Ok(Program {
            folder,
            command: self.toolchain.program.clone(),
            args: args.map(Into::into).into(),
            env: own.chain(env).map(|(name, value)| (name.into(), value.into())).collect(),
            readable: self.toolchain.roots.clone(),
            function,
            overhead: Overhead::default(),
            can_fork: true,
            runs_many_trials: true,
            unset: Vec::new(),
            manner: Manner { probes: probes.first().map(|_| 0), recipe: 0 },
        }))
    }
}
