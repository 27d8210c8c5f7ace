//! Builds a C or C++ submission.

use std::cell::RefCell;
use std::ffi::OsString;
use std::fs;
use std::path::Path;

use super::compiler::{self, CORE_HEADER, COVERAGE_FLAGS, Compiler, HEADER};
use super::units::{self, Units};
use super::unset::Unset;
use super::{diagnostics, habits, linking, scaffolding, warnings};
use crate::course::Limits;
use crate::exec::{Attempt, Build, BuildRequest, End, Purpose, Recipe};
use crate::language::cpp::includes::{self, Include};
use crate::model::failure::{Complaint, Failure};
use crate::model::remark::Remark;
use crate::native::builder::{Builder, with_most_probes};
use crate::native::process::Command;
use crate::native::standards;
use crate::native::tool::{Tool, arguments};
use crate::support::error::{Error, Result};
use crate::support::{files, text};
use crate::syntax::Edits;

/// `None` if the compiler failed, and named no error.
type Compiled = Option<std::result::Result<(), Failure>>;

struct Compilation<'a> {
    compiler: &'a Compiler,
    request: &'a BuildRequest<'a>,
    folder: &'a Path,
    file: String,
    includes: Vec<Include<'a>>,
    unset: Unset,
    /// Those of the last compilation that succeeded.
    objects: RefCell<Vec<String>>,
}

impl Builder for Compiler {
    fn build(&self, request: &BuildRequest, folder: &Path) -> Attempt<(Build, Command)> {
        let compilation = Compilation::new(self, request, folder)?;
        let compile = |recipe, probes: &Edits| compilation.compile(recipe, probes);
        let mut build = match with_most_probes(request, compile, || compilation.build_plain())? {
            Ok(build) => build,
            Err(failure) => return Ok(Err(failure)),
        };
        let program = format!("solver{}", std::env::consts::EXE_SUFFIX);
        let linked = compilation.link(&program)?;

        let recipe = build.recipe;
        build.function = request.entry_under(recipe).map(|entry| entry.name.clone());
        build.remarks = habits::remarks(request.syntax, &compilation.includes);
        let outdated = recipe.standard.filter(|flag| self.flavour.outdated.contains(flag));
        let outdated = outdated.map(|flag| Remark::OlderStandard(flag.replace("-std=gnu", "C")));
        build.remarks.extend(outdated);
        build.remarks.extend(recipe.is_helped.then_some(Remark::MissingHeader));
        if !recipe.is_unchecked {
            build.unset = compilation.unset.places;
        }
        let (program, readable) = (folder.join(program), self.tool.readable.clone());
        Ok(linked.map(|()| (build, Command { program, readable, ..Command::default() })))
    }

    fn warnings(&self, request: &BuildRequest, folder: &Path) -> Result<Vec<Complaint>> {
        let recipe = request.earlier.map(|build| build.recipe).unwrap_or_default();
        Compilation::new(self, request, folder)?.warnings(recipe)
    }
}

impl<'a> Compilation<'a> {
    fn new(compiler: &'a Compiler, request: &'a BuildRequest, folder: &'a Path) -> Result<Self> {
        let compilation = Self {
            compiler,
            request,
            folder,
            file: format!("{}.{}", request.exercise.id, compiler.flavour.ending),
            includes: includes::all(request.syntax, request.parts),
            unset: Unset::of(request.syntax, compiler.flavour),
            objects: RefCell::default(),
        };
        compilation.furnish().map_err(Error::host)?;
        Ok(compilation)
    }

    /// Writes what any submission may need into the folder.
    fn furnish(&self) -> std::io::Result<()> {
        let flavour = self.compiler.flavour;
        let write = |name: &str, bytes: &[u8]| fs::write(self.folder.join(name), bytes);
        let include = |name| format!("#include <{name}>\n");
        fs::create_dir_all(self.folder.join("spare/bits"))?;
        fs::create_dir(self.folder.join("objects"))?;
        write(linking::HARNESS, &self.compiler.harness)?;
        write(HEADER, flavour.header.as_bytes())?;
        write(CORE_HEADER.0, CORE_HEADER.1.as_bytes())?;
        write(
            "usual.h",
            flavour.usual_headers.split(' ').map(include).collect::<String>().as_ref(),
        )?;
        // For learners who include the stand-in.
        write("spare/grader.h", b"")?;
        if let Some(library) = flavour.library {
            write("library.h", library.as_bytes())?;
            write("judge.h", b"using namespace std;\n")?;
            write("spare/bits/stdc++.h", b"#include \"../../library.h\"\n")?;
        }
        let mut headers = habits::headers(&self.includes).into_iter();
        headers.try_for_each(|(name, text)| write(&format!("spare/{name}"), text.as_bytes()))
    }

    /// The errors that are shown are those of the file with nothing added.
    fn build_plain(&self) -> Attempt<Recipe> {
        let builds = |recipe| Result::Ok(self.compile(recipe, &Edits::default())?.is_ok());
        // A file that has failed with its probes most likely has an error of its own.
        if self.request.probes.is_empty() && builds(Recipe::default())? {
            return Ok(Ok(Recipe::default()));
        }
        let untouched = match self.build_untouched()? {
            Ok(recipe) => recipe,
            Err(failure) => return Ok(Err(failure)),
        };
        for (as_program, is_unchecked) in [(false, false), (false, true), (true, false)] {
            let recipe = Recipe { as_program, is_unchecked, ..untouched };
            if builds(recipe)? {
                return Ok(Ok(recipe));
            }
        }
        Ok(Ok(untouched))
    }

    /// Finds the headers and the standard with which the file builds, or else the learner's errors.
    fn build_untouched(&self) -> Attempt<Recipe> {
        let build = |is_helped, standard| {
            let recipe = Recipe { standard, as_program: true, is_unchecked: true, is_helped };
            Ok(self.compile(recipe, &Edits::default())?.map(|()| recipe))
        };
        let errors = match build(false, None)? {
            Err(Failure::Rejected(errors)) => errors,
            other => return Ok(other),
        };
        let may_lack_headers = !self.has_whole_library();
        let (is_helped, errors) = match may_lack_headers.then(|| build(true, None)).transpose()? {
            Some(Ok(recipe)) => return Ok(Ok(recipe)),
            Some(Err(Failure::Rejected(left))) if standards::are_fewer(&left, &errors) => {
                (true, left)
            }
            _ => (false, errors),
        };
        let others = self.compiler.other_standards()?;
        standards::try_others(errors, &others, |flag| build(is_helped, Some(flag)))
    }

    fn leans_on_judge(&self) -> bool {
        self.compiler.flavour.library.is_some() && scaffolding::leans_on_judge(self.request.syntax)
    }

    fn has_whole_library(&self) -> bool {
        let is_whole = |include: &Include| include.in_small_letters() == "bits/stdc++.h";
        self.includes.iter().any(is_whole) || self.leans_on_judge()
    }

    fn write_sources(&self, recipe: Recipe, probes: &Edits) -> Result<Units> {
        let syntax = self.request.syntax;
        let flavour = self.compiler.flavour;
        let checks = match self.request.purpose {
            _ if recipe.is_unchecked => Edits::default(),
            Purpose::Coverage => self.unset.edits.clone(),
            _ => self.unset.edits.and(&(flavour.index_checks)(syntax)),
        };
        let mended = scaffolding::own_lines(syntax).and(&habits::mend_main(syntax));
        let entry = self.request.entry_under(recipe);
        let call = entry.map(|entry| (flavour.call)(entry, self.request)).unwrap_or_default();
        let edits = mended.and(&checks).and(probes);
        units::write(self.request, &self.includes, (self.folder, &self.file), &edits, &call)
    }

    /// Completes `flags`, but for that of the library's header, which has to come before them.
    fn flags(&self, mut flags: Vec<&str>, recipe: Recipe, units: &Units) -> Result<Vec<OsString>> {
        let leans = self.leans_on_judge();
        flags.extend(recipe.standard);
        flags.extend(scaffolding::uses_grader(self.request.syntax).then_some("-D__GRADE_CALLS"));
        let headers = [(recipe.is_helped, "usual.h"), (leans, "judge.h"), (true, HEADER)];
        for (_, header) in headers.into_iter().filter(|(is_wanted, _)| *is_wanted) {
            flags.extend(["-include", header]);
        }
        self.command(flags, units, &units.files)
    }

    /// What compiles these `files` of the units, after these `flags`.
    fn command(&self, flags: Vec<&str>, units: &Units, files: &[String]) -> Result<Vec<OsString>> {
        let mut words = [flags, units.search_flags(), vec!["-c"]].concat();
        if self.request.purpose == Purpose::Coverage {
            words.extend(self.compiler.first_known(&COVERAGE_FLAGS)?);
        }
        words.extend(files.iter().map(String::as_str));
        Ok(arguments(&words))
    }

    /// Leaves the object files in `objects`.
    fn compile(&self, recipe: Recipe, probes: &Edits) -> Attempt<()> {
        let units = self.write_sources(recipe, probes)?;
        let mut compiled = self.compile_files(recipe, &units)?;
        if matches!(compiled, Some(Ok(()))) && !units.in_c.is_empty() {
            let args = self.command(
                self.compiler.flags_for_c(self.request.is_optimised()),
                &units,
                &units.in_c,
            )?;
            compiled = self.run(&self.compiler.tool, args)?;
        }
        match compiled {
            Some(Ok(())) => self.keep(&units).map(Ok),
            Some(failed) => Ok(failed),
            None => self.blame(Failure::TooBig).map(Err),
        }
    }

    fn compile_files(&self, recipe: Recipe, units: &Units) -> Result<Compiled> {
        let flags = self.flags(self.compiler.flags(self.request.is_optimised()), recipe, units)?;
        if self.has_whole_library()
            && let Some((tool, args)) = self.with_compiled_library(recipe, &flags)
            // A compiled header may have been damaged, so a failure with no error in it is tried without.
            && let Some(compiled) = self.run(&tool, args)?
        {
            return Ok(Some(compiled));
        }
        self.run(&self.compiler.tool, self.with_plain_library(flags))
    }

    /// The compiler and its arguments, if the library's compiled header serves this recipe.
    fn with_compiled_library(
        &self,
        recipe: Recipe,
        flags: &[OsString],
    ) -> Option<(Tool, Vec<OsString>)> {
        if recipe.standard.is_some() {
            return None;
        }
        let (header, mut tool) =
            (self.compiler.library(self.request.is_optimised())?, self.compiler.tool.clone());
        tool.readable.extend([header.to_owned(), compiler::compiled(header)]);
        Some((tool, [&["-include".into(), header.into()], flags].concat()))
    }

    /// The arguments, with the library's header for a file that leaves its includes to a judge.
    fn with_plain_library(&self, flags: Vec<OsString>) -> Vec<OsString> {
        let library: &[&str] = if self.leans_on_judge() { &["-include", "library.h"] } else { &[] };
        [arguments(library), flags].concat()
    }

    /// The file is read with no probes and no checks, which would hide its faults.
    fn warnings(&self, recipe: Recipe) -> Result<Vec<Complaint>> {
        let BuildRequest { syntax, exercise, .. } = *self.request;
        let mended = scaffolding::own_lines(syntax).and(&habits::mend_main(syntax));
        let place = (self.folder, self.file.as_str());
        let units = units::write(self.request, &self.includes, place, &mended, warnings::STOP)?;
        let flags = self.flags(warnings::flags(self.compiler)?, recipe, &units)?;
        let ask = |tool: &Tool, args| {
            let outcome = tool.run(self.folder, args, exercise.limits.build_seconds)?;
            Result::Ok(text::from_bytes(&outcome.stderr))
        };
        // The whole library, compiled, is read sooner than a few headers. A file's names may clash with it.
        if let Some((tool, args)) = self.with_compiled_library(recipe, &flags) {
            let said = ask(&tool, args)?;
            if warnings::came_to_stop(&said) {
                return Ok(warnings::read(&said, &self.file));
            }
        }
        let said = ask(&self.compiler.tool, self.with_plain_library(flags))?;
        Ok(warnings::read(&said, &self.file))
    }

    fn run(&self, tool: &Tool, args: Vec<OsString>) -> Result<Compiled> {
        let outcome = tool.run(self.folder, args, self.request.exercise.limits.build_seconds)?;
        let errors = diagnostics::complaints(&text::from_bytes(&outcome.stderr), &self.file);
        Ok(match outcome.end {
            End::Exited(0) => Some(Ok(())),
            End::Exceeded(stop) => Some(Err(self.request.exceeded(stop))),
            _ if !errors.is_empty() => Some(Err(Failure::Rejected(errors))),
            _ => None,
        })
    }

    /// A later compilation that fails then spoils none of them.
    fn keep(&self, units: &Units) -> Result<()> {
        let mut objects = Vec::new();
        for object in units.objects() {
            let kept = format!("objects/{object}");
            fs::rename(self.folder.join(object), self.folder.join(&kept)).map_err(Error::host)?;
            objects.push(kept);
        }
        self.objects.replace(objects);
        Ok(())
    }

    /// The linker is run apart, so that it adds no runtime for the checks of indices.
    fn link(&self, command: &str) -> Attempt<()> {
        let Limits { build_seconds: seconds, stack_mib, .. } = self.request.exercise.limits;
        let args = linking::arguments(self.objects.take(), command, stack_mib);
        let link = |args| self.compiler.tool.run(self.folder, args, seconds);
        // Whatever the quick linker refuses goes to the usual one, whose errors are understood.
        if let Some(flag) = self.compiler.quick_linker()
            && link([args.clone(), vec![flag.into()]].concat())?.end == End::Exited(0)
        {
            return Ok(Ok(()));
        }
        let outcome = link(args)?;
        match (
            outcome.end,
            diagnostics::of_linker(&text::from_bytes(&outcome.stderr), self.request.syntax),
        ) {
            (End::Exited(0), _) => Ok(Ok(())),
            (End::Exceeded(stop), _) => Ok(Err(self.request.exceeded(stop))),
            (_, Some(complaint)) => Ok(Err(Failure::Rejected(vec![complaint]))),
            _ => self.blame(Failure::NotLinked).map(Err),
        }
    }

    /// A failure with no error in it is the learner's only if the host can build at all.
    fn blame(&self, failure: Failure) -> Result<Failure> {
        files::check_room(self.folder)?;
        self.compiler.check().map(|()| failure)
    }
}
