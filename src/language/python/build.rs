//! Prepares a Python submission. There is nothing to compile: a syntax error shows when it runs.

use std::fs;

use crate::language::program::{Attempt, Builder, Manner, Order, Overhead, Program};
use crate::language::toolchain::Toolchain;
use crate::support::error::Error;
use crate::support::files;
use crate::syntax::outline::JUDGES_CLASS;

const HARNESS: [(&str, &str); 7] = [
    ("grader_values.py", include_str!("harness/grader_values.py")),
    ("grader_close_up.py", include_str!("harness/grader_close_up.py")),
    ("grader.py", include_str!("harness/grader.py")),
    ("grader_probes.py", include_str!("harness/grader_probes.py")),
    ("grader_surroundings.py", include_str!("harness/grader_surroundings.py")),
    ("runner.py", include_str!("harness/runner.py")),
    ("submission_loader.py", include_str!("harness/submission_loader.py")),
];

#[derive(Debug)]
pub struct Interpreter(pub Toolchain);

impl Builder for Interpreter {
    fn build(&self, order: &Order) -> Attempt<Program> {
        let Order { exercise, syntax, outline, probes, .. } = order;
        let folder = files::temporary_folder()?;
        // The harness has a folder of its own, so that no exercise id can hide a module.
        let harness = folder.path().join("harness");
        let file = format!("{}.py", exercise.id);
        fs::create_dir(&harness).map_err(Error::host)?;
        for (name, text) in HARNESS {
            fs::write(harness.join(name), text).map_err(Error::host)?;
        }
        fs::write(folder.path().join(&file), syntax.text()).map_err(Error::host)?;
        if let Some(edits) = probes.first() {
            fs::write(harness.join("probed.txt"), edits.apply(syntax.text()))
                .map_err(Error::host)?;
        }

        let is_lesson = exercise.lesson_function && outline.lessons_function;
        let function = match order.entry() {
            Some(entry) if entry.in_class => Some(format!("{JUDGES_CLASS}.{}", entry.name)),
            Some(entry) => Some(entry.name.clone()),
            None => is_lesson.then(|| "place(lesson)".to_owned()),
        };
        // -I would be tidier than -S with a clean environment, but it ignores the hash seed.
        let args = [
            "-S",
            "-B",
            "harness/runner.py",
            &file,
            exercise.returns.name(),
            &is_lesson.to_string(),
        ];
        let env = [("PYTHONHASHSEED", "0"), ("PYTHONUTF8", "1"), ("PYTHONCOERCECLOCALE", "0")];
        let own = self.0.env.iter().map(|(name, value)| (name.as_str(), value.as_str()));
        Ok(Ok(Program {
            folder,
            command: self.0.program.clone(),
            args: args.map(Into::into).into(),
            env: own.chain(env).map(|(name, value)| (name.into(), value.into())).collect(),
            readable: self.0.roots.clone(),
            function,
            overhead: Overhead::default(),
            manner: Manner { probes: probes.first().map(|_| 0), recipe: 0 },
        }))
    }
}
