//! Builds a Rust submission, in whichever edition it is written.

use std::fs;
use std::path::Path;

use super::compiler::Compiler;
use super::diagnostics::{self, Errors};
use super::layout::Layout;
use super::scaffolding::Scaffolding;
use crate::course::Supplied;
use crate::exec::{Attempt, Build, BuildRequest, End, Purpose, Recipe};
use crate::language::{PROJECT_FOLDER, links};
use crate::model::failure::Failure;
use crate::model::observation::Stop;
use crate::model::part::Part;
use crate::native::builder::{Builder, with_most_probes, write_part};
use crate::native::process::Command;
use crate::native::standards;
use crate::support::error::{Error, Result};
use crate::support::files;
use crate::syntax::Edits;

const USUAL_EDITION: &str = "2021";
/// The others, as `standards::try_others` takes them.
const OTHER_EDITIONS: [&[&str]; 2] = [&["2024"], &["2018", "2015"]];

/// It has `grader`'s calls take `usize`, for arguments such as `col.into()` that need a type.
const BY_USIZE: &str = "use ::grader::fallback::by_usize as grader;";

/// These have each block of code call the harness.
const COVERAGE_FLAGS: [&str; 4] = [
    "-Cpasses=sancov-module",
    "-Cllvm-args=-sanitizer-coverage-level=3",
    "-Cllvm-args=-sanitizer-coverage-trace-pc-guard",
    "-Cllvm-args=-sanitizer-coverage-prune-blocks=0",
];

/// Why a compilation gave no program.
enum Refusal {
    Errors(Errors),
    Exceeded(Stop),
}

type Compiled<T = ()> = Result<std::result::Result<T, Refusal>>;

struct Compilation<'a> {
    compiler: &'a Compiler,
    request: &'a BuildRequest<'a>,
    scaffolding: Scaffolding,
    layout: Layout,
    folder: &'a Path,
    file: String,
}

impl Builder for Compiler {
    fn build(&self, request: &BuildRequest, folder: &Path) -> Attempt<(Build, Command)> {
        let within = |root: &Part| format!("{PROJECT_FOLDER}/{}", links::folder_of(&root.file));
        let top = request.parts.last().map(within).unwrap_or_default();
        // For learners who declare `mod grader;` to use the stand-in on their own machine.
        write_part(folder, &format!("{top}grader.rs"), "pub use ::grader::{place, remove};")?;
        for Supplied { name, text } in &request.exercise.supplied {
            write_part(folder, &format!("{top}{name}"), text)?;
        }
        // No module can have a dash in its name.
        let root = if request.parts.is_empty() { &request.exercise.id } else { "crate-root" };
        let compilation = Compilation {
            compiler: self,
            request,
            scaffolding: Scaffolding::new(request.syntax),
            layout: Layout::of(request),
            folder,
            file: format!("{top}{root}.rs"),
        };
        let compile = |recipe, probes: &Edits| {
            Ok(compilation.compile(recipe, probes)?.map_err(|refusal| compilation.failure(refusal)))
        };
        Ok(with_most_probes(request, compile, || compilation.build_plain())?.map(|build| {
            let command = Command {
                program: folder.join(executable()),
                env: self.library_env(),
                readable: vec![self.toolchain.library.clone()],
                ..Command::default()
            };
            let function = request.entry_under(build.recipe).map(|entry| entry.name.clone());
            let runs_many_mutants = function.is_some() && leaves_nothing_behind(request);
            (Build { function, runs_many_mutants, ..build }, command)
        }))
    }
}

/// Whether each call of the entry starts as it would in a fresh process, and can be unwound from.
fn leaves_nothing_behind(BuildRequest { exercise, syntax, outline, .. }: &BuildRequest) -> bool {
    let may_be_program =
        outline.reads_input || outline.entries.iter().any(|entry| entry.is_guessed);
    let lasting = ["static", "thread", "catch_unwind", "set_hook", "env"];
    !may_be_program
        && exercise.supplied.is_empty()
        && lasting.iter().all(|word| syntax.words(word).next().is_none())
}

fn executable() -> String {
    format!("solver{}", std::env::consts::EXE_SUFFIX)
}

impl Compilation<'_> {
    fn failure(&self, refusal: Refusal) -> Failure {
        match refusal {
            Refusal::Exceeded(stop) => self.request.exceeded(stop),
            Refusal::Errors(errors) => {
                Failure::Rejected(errors.complaints(&self.file, self.request.syntax))
            }
        }
    }

    /// Finds the recipe by which the file builds with no probes, or else the errors to show.
    fn build_plain(&self) -> Attempt<Recipe> {
        let build = |standard| -> Attempt<Recipe> {
            let built = self.build_in_edition(Recipe { standard, ..Recipe::default() })?;
            Ok(built.map_err(|refusal| self.failure(refusal)))
        };
        match build(None)? {
            // No error has a place in the file, so it was the linker that failed.
            Err(Failure::Rejected(errors)) if errors.is_empty() => {
                self.compiler.check_linker().map(|()| Err(Failure::NotLinked))
            }
            Err(Failure::Rejected(errors)) => {
                standards::try_others(errors, &OTHER_EDITIONS, |edition| build(Some(edition)))
            }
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
            let typed = Recipe { is_helped: true, ..recipe };
            let helps = errors.lack_a_type() && self.compile(typed, &plain)?.is_ok();
            return Ok(if helps { Ok(typed) } else { Err(Refusal::Errors(errors)) });
        }

        let as_program = Recipe { as_program: true, ..recipe };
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
        let entry = self.request.entry_under(recipe);
        let mut text = self.lay_out(&self.scaffolding.edits.and(probes))?;
        text +=
            &self.scaffolding.appended(entry, &self.layout.path_to_entry, self.request.exercise);
        if recipe.standard == Some("2015") {
            text += "extern crate grader;";
        }
        if recipe.is_helped {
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
            write_part(self.folder, &format!("{PROJECT_FOLDER}/{}", part.file), &text)?;
        }
        Ok(root)
    }

    fn run_rustc(&self, text: &str, recipe: Recipe, goal: [&str; 2]) -> Compiled {
        fs::write(self.folder.join(&self.file), text).map_err(Error::host)?;
        let edition = recipe.standard.unwrap_or(USUAL_EDITION);
        let mut args =
            vec!["--edition", edition, "--crate-name=solver", &self.file, goal[0], goal[1]];
        if self.request.purpose == Purpose::Coverage {
            args.extend(COVERAGE_FLAGS);
        }
        if self.request.is_optimised() {
            args.push("-Copt-level=2");
        }
        let seconds = self.request.exercise.limits.build_seconds;
        let compile = || -> Result<(End, Errors)> {
            let outcome = self.compiler.compile(self.folder, &args, seconds)?;
            Ok((outcome.end, diagnostics::read(&outcome.stderr)))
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
            End::Exceeded(stop) => Err(Refusal::Exceeded(stop)),
            // The compiler died. If it can build anything at all, this file was too much for it.
            _ => self.compiler.check_linker().map(|()| Err(Refusal::Exceeded(Stop::Memory)))?,
        })
    }
}
