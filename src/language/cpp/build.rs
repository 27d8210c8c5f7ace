//! Builds a C or C++ submission.

use std::cell::RefCell;
use std::ffi::OsString;
use std::fs;
use std::path::Path;

use super::compiler::{self, CORE_HEADER, COVERAGE_FLAGS, Compiler, HEADER};
use super::includes::{self, Include};
use super::units::{self, Units};
use super::unset::Unset;
use super::{errors, habits, linking, scaffolding};
use crate::language::program::{Attempt, BuildRequest, Builder, Program};
use crate::language::standards;
use crate::language::tool::{Tool, arguments, said};
use crate::model::failure::Failure;
use crate::model::remark::Remark;
use crate::sandbox::End;
use crate::support::error::{Error, Result};
use crate::support::{files, text};
use crate::syntax::Edits;

/// A recipe is the sum of some of these. With none, the entry is called, and indices and values are checked.
const AS_PROGRAM: usize = 1;
const UNCHECKED: usize = 2;
const USUAL_HEADERS: usize = 4;
/// Taken n times, for the nth of the flavour's other standards.
const STANDARD: usize = 8;

/// `None` if the compiler failed, and named no error.
type Compiled = Option<std::result::Result<(), Failure>>;

struct Build<'a> {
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
    fn build(&self, request: &BuildRequest) -> Attempt<Program> {
        let folder = files::temporary_folder()?;
        let build = Build {
            compiler: self,
            request,
            folder: folder.path(),
            file: format!("{}.{}", request.exercise.id, self.flavour.ending),
            includes: includes::all(request.syntax, request.parts),
            unset: Unset::of(request.syntax, self.flavour),
            objects: RefCell::default(),
        };
        build.furnish().map_err(Error::host)?;
        let config = match request
            .find_config(|recipe, probes| build.compile(recipe, probes), || build.build_plain())?
        {
            Ok(config) => config,
            Err(failure) => return Ok(Err(failure)),
        };
        let command = format!("solver{}", std::env::consts::EXE_SUFFIX);
        let linked = build.link(&command)?;
        let uses = |way: usize| config.recipe & way != 0;
        let mut remarks = habits::remarks(request.syntax, &build.includes);
        let outdated =
            build.standard(config.recipe).filter(|flag| self.flavour.outdated.contains(flag));
        remarks.extend(outdated.map(|flag| Remark::OlderStandard(flag.replace("-std=gnu", "C"))));
        remarks.extend(uses(USUAL_HEADERS).then_some(Remark::MissingHeader));
        let unset = if uses(UNCHECKED) { Vec::new() } else { build.unset.places };
        Ok(linked.map(|()| Program {
            command: folder.path().join(command),
            readable: self.tool.readable.clone(),
            function: request.entry().filter(|_| !uses(AS_PROGRAM)).map(|entry| entry.name.clone()),
            unset,
            remarks,
            ..Program::new(folder, config)
        }))
    }
}

impl Build<'_> {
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
    fn build_plain(&self) -> Attempt<usize> {
        let builds = |recipe| self.compile(recipe, &Edits::default());
        // A file that has failed with its probes most likely has an error of its own.
        if self.request.probes.is_empty() && builds(0)?.is_ok() {
            return Ok(Ok(0));
        }
        let remedies = match self.find_remedies()? {
            Ok(remedies) => remedies,
            Err(failure) => return Ok(Err(failure)),
        };
        for recipe in [0, UNCHECKED, AS_PROGRAM].map(|recipe| recipe | remedies) {
            if builds(recipe)?.is_ok() {
                return Ok(Ok(recipe));
            }
        }
        Ok(Ok(AS_PROGRAM | UNCHECKED | remedies))
    }

    /// The headers and the standard with which the file builds, or else the learner's errors.
    fn find_remedies(&self) -> Attempt<usize> {
        let builds = |remedies| {
            let built = self.compile(AS_PROGRAM | UNCHECKED | remedies, &Edits::default())?;
            Ok(built.map(|()| remedies))
        };
        let errors = match builds(0)? {
            Err(Failure::Rejected(errors)) => errors,
            other => return Ok(other),
        };
        let may_lack_headers = !self.has_whole_library();
        let (headers, errors) = match may_lack_headers.then(|| builds(USUAL_HEADERS)).transpose()? {
            Some(Ok(remedies)) => return Ok(Ok(remedies)),
            Some(Err(Failure::Rejected(left))) if standards::are_fewer(&left, &errors) => {
                (USUAL_HEADERS, left)
            }
            _ => (0, errors),
        };
        let all = self.compiler.flavour.other_standards.concat();
        standards::try_others(errors, &self.compiler.other_standards()?, |flag| {
            let before = all.iter().take_while(|other| **other != flag).count();
            builds(headers | ((before + 1) * STANDARD))
        })
    }

    /// The flag of the recipe's standard, if that is not the usual one.
    fn standard(&self, recipe: usize) -> Option<&'static str> {
        let index = (recipe / STANDARD).checked_sub(1)?;
        self.compiler.flavour.other_standards.concat().get(index).copied()
    }

    fn leans_on_judge(&self) -> bool {
        self.compiler.flavour.library.is_some() && scaffolding::leans_on_judge(self.request.syntax)
    }

    fn has_whole_library(&self) -> bool {
        let is_whole = |include: &Include| include.in_small_letters() == "bits/stdc++.h";
        self.includes.iter().any(is_whole) || self.leans_on_judge()
    }

    fn write_sources(&self, recipe: usize, probes: &Edits) -> Result<Units> {
        let BuildRequest { syntax, exercise, .. } = *self.request;
        let flavour = self.compiler.flavour;
        let checks = match (recipe & UNCHECKED == 0, self.request.is_coverage()) {
            (true, false) => self.unset.edits.and(&(flavour.index_checks)(syntax)),
            (true, true) => self.unset.edits.clone(),
            (false, _) => Edits::default(),
        };
        let mended = scaffolding::own_lines(syntax).and(&habits::mend_main(syntax));
        let entry = self.request.entry().filter(|_| recipe & AS_PROGRAM == 0);
        let call = entry.map(|entry| (flavour.call)(entry, exercise)).unwrap_or_default();
        let edits = mended.and(&checks).and(probes);
        units::write(self.request, &self.includes, (self.folder, &self.file), &edits, &call)
    }

    /// All the flags but that of the library's header, which has to come before these.
    fn flags(&self, recipe: usize, leans: bool, units: &Units) -> Result<Vec<OsString>> {
        let mut flags = self.compiler.flags.clone();
        flags.extend(self.standard(recipe));
        flags.extend(scaffolding::uses_grader(self.request.syntax).then_some("-D__GRADE_CALLS"));
        let headers =
            [(recipe & USUAL_HEADERS != 0, "usual.h"), (leans, "judge.h"), (true, HEADER)];
        for (_, header) in headers.into_iter().filter(|(is_wanted, _)| *is_wanted) {
            flags.extend(["-include", header]);
        }
        self.command(flags, units, &units.files)
    }

    /// What compiles these `files` of the units, after these `flags`.
    fn command(&self, flags: Vec<&str>, units: &Units, files: &[String]) -> Result<Vec<OsString>> {
        let mut words = [flags, units.search_flags(), vec!["-c"]].concat();
        if self.request.is_coverage() {
            words.extend(self.compiler.first_known(&COVERAGE_FLAGS)?);
        }
        words.extend(files.iter().map(String::as_str));
        Ok(arguments(&words))
    }

    /// Leaves the object files in `objects`.
    fn compile(&self, recipe: usize, probes: &Edits) -> Attempt<()> {
        let units = self.write_sources(recipe, probes)?;
        let mut compiled = self.compile_files(recipe, &units)?;
        if matches!(compiled, Some(Ok(()))) && !units.in_c.is_empty() {
            let args = self.command(self.compiler.flags_for_c(), &units, &units.in_c)?;
            compiled = self.run(&self.compiler.tool, args)?;
        }
        match compiled {
            Some(Ok(())) => self.keep(&units).map(Ok),
            Some(failed) => Ok(failed),
            None => self.blame(Failure::TooBig).map(Err),
        }
    }

    fn compile_files(&self, recipe: usize, units: &Units) -> Result<Compiled> {
        let leans = self.leans_on_judge();
        let flags = self.flags(recipe, leans, units)?;
        let including =
            |header: &Path| [vec!["-include".into(), header.into()], flags.clone()].concat();

        if self.has_whole_library()
            && self.standard(recipe).is_none()
            && let Some(header) = self.compiler.library()
        {
            let mut tool = self.compiler.tool.clone();
            tool.readable.extend([header.to_owned(), compiler::compiled(header)]);
            // A compiled header may have been damaged, so a failure with no error in it is tried without.
            if let Some(compiled) = self.run(&tool, including(header))? {
                return Ok(Some(compiled));
            }
        }
        let args = if leans { including(Path::new("library.h")) } else { flags };
        self.run(&self.compiler.tool, args)
    }

    fn run(&self, tool: &Tool, args: Vec<OsString>) -> Result<Compiled> {
        let outcome = tool.run(self.folder, args, self.request.exercise.limits.build_seconds)?;
        let errors = errors::complaints(&text::from_bytes(&said(&outcome)), &self.file);
        Ok(match outcome.end {
            End::Exited(0) => Some(Ok(())),
            End::Exceeded(resource) => Some(Err(self.request.exceeded(resource))),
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
        let args = linking::arguments(self.objects.take(), command);
        let seconds = self.request.exercise.limits.build_seconds;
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
            errors::of_linker(&text::from_bytes(&said(&outcome)), self.request.syntax),
        ) {
            (End::Exited(0), _) => Ok(Ok(())),
            (End::Exceeded(resource), _) => Ok(Err(self.request.exceeded(resource))),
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
