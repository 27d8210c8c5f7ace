//! Builds a Rust submission, in whichever edition it is written.

use std::fs;
use std::path::Path;

use super::compiler::Compiler;
use super::diagnostics::{self, Errors};
use super::layout::Layout;
use super::scaffolding::Scaffolding;
use crate::language::program::{
    Attempt, BuildConfig, BuildRequest, Builder, OWN, Program, write_own,
};
use crate::language::tool::said;
use crate::language::{links, standards};
use crate::model::failure::Failure;
use crate::model::part::Part;
use crate::sandbox::{End, Resource};
use crate::support::error::{Error, Result};
use crate::support::files;
use crate::syntax::Edits;

/// The usual one first.
const EDITIONS: [&str; 4] = ["2021", "2024", "2018", "2015"];
/// The others, as `standards::try_others` takes them.
const OTHER_EDITIONS: [&[&str]; 2] = [&["2024"], &["2018", "2015"]];

const BY_USIZE: &str = "use ::grader::fallback::by_usize as grader;";

/// These have each block of code call the harness.
const COVERAGE_FLAGS: [&str; 4] = [
    "-Cpasses=sancov-module",
    "-Cllvm-args=-sanitizer-coverage-level=3",
    "-Cllvm-args=-sanitizer-coverage-trace-pc-guard",
    "-Cllvm-args=-sanitizer-coverage-prune-blocks=0",
];

/// One way to compile the file.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Recipe {
    edition: &'static str,
    /// The entry is called. Otherwise the file is only a program.
    calls_entry: bool,
    /// `grader`'s calls take `usize`, for arguments such as `col.into()` that need a type.
    by_usize: bool,
}

impl Recipe {
    fn number(self) -> usize {
        EDITIONS.iter().position(|edition| *edition == self.edition).unwrap_or_default() << 2
            | usize::from(!self.calls_entry) << 1
            | usize::from(self.by_usize)
    }

    fn numbered(number: usize) -> Self {
        let edition = EDITIONS[number >> 2];
        Self { edition, calls_entry: number & 2 == 0, by_usize: number & 1 != 0 }
    }
}

/// Why a compilation gave no program.
enum Refusal {
    Errors(Errors),
    Exceeded(Resource),
}

type Compiled<T = ()> = Result<std::result::Result<T, Refusal>>;

struct Build<'a> {
    compiler: &'a Compiler,
    request: &'a BuildRequest<'a>,
    scaffolding: Scaffolding,
    layout: Layout,
    folder: &'a Path,
    file: String,
}

impl Builder for Compiler {
    fn build(&self, request: &BuildRequest) -> Attempt<Program> {
        let folder = files::temporary_folder()?;
        let within = |root: &Part| format!("{OWN}/{}", links::folder_of(&root.file));
        let top = request.parts.last().map(within).unwrap_or_default();
        // For learners who declare `mod grader;` to use the stand-in on their own machine.
        write_own(folder.path(), &format!("{top}grader.rs"), "pub use ::grader::{place, remove};")?;
        // No module can have a dash in its name.
        let root = if request.parts.is_empty() { &request.exercise.id } else { "crate-root" };
        let build = Build {
            compiler: self,
            request,
            scaffolding: Scaffolding::new(request.syntax),
            layout: Layout::of(request),
            folder: folder.path(),
            file: format!("{top}{root}.rs"),
        };
        Ok(build.run()?.map(|config| Program {
            command: folder.path().join(executable()),
            env: self.library_env(),
            readable: vec![self.toolchain.library.clone()],
            function: request
                .entry()
                .filter(|_| Recipe::numbered(config.recipe).calls_entry)
                .map(|entry| entry.name.clone()),
            ..Program::new(folder, config)
        }))
    }
}

fn executable() -> String {
    format!("solver{}", std::env::consts::EXE_SUFFIX)
}

impl Build<'_> {
    /// Leaves the program in the folder.
    fn run(&self) -> Attempt<BuildConfig> {
        let compile = |recipe, probes: &Edits| {
            let compiled = self.compile(Recipe::numbered(recipe), probes)?;
            Ok(compiled.map_err(|refusal| self.failure(refusal)))
        };
        self.request
            .find_config(compile, || Ok(self.build_plain(Recipe::numbered(0))?.map(Recipe::number)))
    }

    fn failure(&self, refusal: Refusal) -> Failure {
        match refusal {
            Refusal::Exceeded(resource) => self.request.exceeded(resource),
            Refusal::Errors(errors) => {
                Failure::Rejected(errors.complaints(&self.file, self.request.syntax))
            }
        }
    }

    /// Finds the recipe by which the file builds with no probes, or else the errors to show.
    fn build_plain(&self, usual: Recipe) -> Attempt<Recipe> {
        let build = |edition| -> Attempt<Recipe> {
            let built = self.build_in_edition(Recipe { edition, ..usual })?;
            Ok(built.map_err(|refusal| self.failure(refusal)))
        };
        match build(usual.edition)? {
            // No error has a place in the file, so it was the linker that failed.
            Err(Failure::Rejected(errors)) if errors.is_empty() => {
                self.compiler.check_linker().map(|()| Err(Failure::NotLinked))
            }
            Err(Failure::Rejected(errors)) => standards::try_others(errors, &OTHER_EDITIONS, build),
            other => Ok(other),
        }
    }

    fn build_in_edition(&self, recipe: Recipe) -> Compiled<Recipe> {
        let (plain, text) = (Edits::default(), self.request.syntax.text());
        let blames_ours = |errors: &Errors| errors.reach_past(&self.file, text.lines().count());
        let errors = match self.compile(recipe, &plain)? {
            Err(Refusal::Errors(errors)) => errors,
            other => return Ok(other.map(|()| recipe)),
        };
        if !blames_ours(&errors) {
            let typed = Recipe { by_usize: true, ..recipe };
            let helps = errors.lack_a_type() && self.compile(typed, &plain)?.is_ok();
            return Ok(if helps { Ok(typed) } else { Err(Refusal::Errors(errors)) });
        }

        let as_program = Recipe { calls_entry: false, ..recipe };
        match self.compile(as_program, &plain)? {
            // Our lines are blamed for an unclosed brace too. The file alone tells where it is.
            Err(Refusal::Errors(errors)) if blames_ours(&errors) => {
                let alone = self.run_rustc(
                    &self.lay_out(&plain)?,
                    recipe,
                    ["--crate-type=lib", "--emit=metadata"],
                )?;
                Ok(Err(alone.err().unwrap_or(Refusal::Errors(errors))))
            }
            other => Ok(other.map(|()| as_program)),
        }
    }

    fn compile(&self, recipe: Recipe, probes: &Edits) -> Compiled {
        let entry = self.request.entry().filter(|_| recipe.calls_entry);
        let mut text = self.lay_out(&self.scaffolding.edits.and(probes))?;
        text +=
            &self.scaffolding.appended(entry, &self.layout.path_to_entry, self.request.exercise);
        if recipe.edition == "2015" {
            text += "extern crate grader;";
        }
        if recipe.by_usize {
            text += BY_USIZE;
        }
        self.run_rustc(
            &text,
            recipe,
            ["--crate-type=bin", &format!("--emit=link={}", executable())],
        )
    }

    /// Writes the modules, and gives the text of the crate's root.
    fn lay_out(&self, edits: &Edits) -> Result<String> {
        let mut texts = self.request.split_in_place(&self.layout.edits.and(edits));
        let Some((_, root)) = texts.pop() else {
            return Ok(edits.apply(self.request.syntax.text()));
        };
        for (part, text) in texts {
            write_own(self.folder, &format!("{OWN}/{}", part.file), &text)?;
        }
        Ok(root)
    }

    fn run_rustc(&self, text: &str, recipe: Recipe, goal: [&str; 2]) -> Compiled {
        fs::write(self.folder.join(&self.file), text).map_err(Error::host)?;
        let mut args =
            vec!["--edition", recipe.edition, "--crate-name=solver", &self.file, goal[0], goal[1]];
        args.extend(COVERAGE_FLAGS.into_iter().filter(|_| self.request.is_coverage()));
        let seconds = self.request.exercise.limits.build_seconds;
        let compile = || -> Result<(End, Errors)> {
            let outcome = self.compiler.compile(self.folder, &args, seconds)?;
            Ok((outcome.end, diagnostics::read(&said(&outcome))))
        };
        let (mut end, mut errors) = compile()?;
        // A failure that blames no line may be the host's: a full disk, or a linker that was killed.
        if !matches!(end, End::Exited(0) | End::Exceeded(_)) && errors.are_placeless() {
            files::check_room(self.folder)?;
            (end, errors) = compile()?;
        }
        Ok(match end {
            End::Exited(0) => Ok(()),
            _ if errors.count() > 0 => Err(Refusal::Errors(errors)),
            End::Exceeded(resource) => Err(Refusal::Exceeded(resource)),
            // The compiler died. If it can build anything at all, this file was too much for it.
            _ => self.compiler.check_linker().map(|()| Err(Refusal::Exceeded(Resource::Memory)))?,
        })
    }
}
