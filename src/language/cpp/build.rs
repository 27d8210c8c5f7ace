//! Builds a C or C++ submission.

use std::cell::RefCell;
use std::ffi::OsString;
use std::fs;
use std::path::Path;

use super::compiler::{self, CORE_HEADER, Compiler, HEADER, SURVEY_FLAGS};
use super::units::{self, Units};
use super::unset::Unset;
use super::{errors, habits, linking, scaffolding};
use crate::language::program::{Attempt, Builder, Order, Program};
use crate::language::tool::{arguments, said};
use crate::model::failure::{Complaint, Failure};
use crate::model::remark::Remark;
use crate::sandbox::End;
use crate::support::error::{Error, Result};
use crate::support::{files, text};
use crate::syntax::Edits;

/// A recipe is the sum of some of these. With none, the entry is called, and indices and values are checked.
const AS_PROGRAM: usize = 1;
const UNCHECKED: usize = 2;
const NEWER: usize = 4;
const OLDER: usize = 8;
const USUAL_HEADERS: usize = 16;

/// Each other way to build, with the words of the errors that it may mend.
#[rustfmt::skip]
const REMEDIES: [(usize, &[&str]); 3] = [
    (NEWER, &["++20", "++2a", "ranges", "views", "popcount", "countr_zero", "contains"]),
    (OLDER, &["is ambiguous", "++17"]),
    (USUAL_HEADERS, &["not declared", "undeclared", "not a member", "no member", "type name", "name a type"]),
];

struct Build<'a> {
    compiler: &'a Compiler,
    order: &'a Order<'a>,
    folder: &'a Path,
    file: String,
    unset: Unset,
    /// Those of the last compilation that succeeded.
    objects: RefCell<Vec<String>>,
}

impl Builder for Compiler {
    fn build(&self, order: &Order) -> Attempt<Program> {
        let folder = files::temporary_folder()?;
        let build = Build {
            compiler: self,
            order,
            folder: folder.path(),
            file: format!("{}.{}", order.exercise.id, self.flavour.ending),
            unset: Unset::of(order.syntax, self.flavour),
            objects: RefCell::default(),
        };
        build.furnish().map_err(Error::host)?;
        let manner = match order
            .find_manner(|recipe, probes| build.compile(recipe, probes), || build.build_plain())?
        {
            Ok(manner) => manner,
            Err(failure) => return Ok(Err(failure)),
        };
        let command = format!("solver{}", std::env::consts::EXE_SUFFIX);
        let linked = build.link(&command)?;
        let uses = |way: usize| manner.recipe & way != 0;
        let unset = if uses(UNCHECKED) { Vec::new() } else { build.unset.places };
        let mut remarks = habits::remarks(order.syntax, order.parts);
        remarks.extend(uses(OLDER).then_some(Remark::OlderStandard));
        remarks.extend(uses(USUAL_HEADERS).then_some(Remark::MissingHeader));
        Ok(linked.map(|()| Program {
            command: folder.path().join(command),
            readable: self.tool.readable.clone(),
            function: order.entry().filter(|_| !uses(AS_PROGRAM)).map(|entry| entry.name.clone()),
            unset,
            remarks,
            ..Program::new(folder, manner)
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
        let mut headers = habits::headers(self.order.syntax).into_iter();
        headers.try_for_each(|(name, text)| write(&format!("spare/{name}"), text.as_bytes()))
    }

    /// The errors that are shown are those of the file with nothing added.
    fn build_plain(&self) -> Attempt<usize> {
        let builds = |recipe| self.compile(recipe, &Edits::default());
        if builds(0)?.is_ok() {
            return Ok(Ok(0));
        }
        let remedies = match self.find_remedies()? {
            Ok(remedies) => remedies,
            Err(failure) => return Ok(Err(failure)),
        };
        for recipe in [0, UNCHECKED, AS_PROGRAM].map(|recipe| recipe | remedies) {
            if recipe != 0 && builds(recipe)?.is_ok() {
                return Ok(Ok(recipe));
            }
        }
        Ok(Ok(AS_PROGRAM | UNCHECKED | remedies))
    }

    /// The remedies with which the file builds. One is kept if it leaves fewer errors, and what
    /// errors are left in the end are the learner's.
    fn find_remedies(&self) -> Attempt<usize> {
        let builds = |remedies| self.compile(AS_PROGRAM | UNCHECKED | remedies, &Edits::default());
        let mut errors = match builds(0)? {
            Err(Failure::Rejected(errors)) => errors,
            other => return Ok(other.map(|()| 0)),
        };
        let mut kept = 0;
        for (remedy, words) in REMEDIES {
            let has_standards = self.compiler.flavour.other_standards.is_some();
            if !mentions(&errors, words) || (remedy != USUAL_HEADERS && !has_standards) {
                continue;
            }
            match builds(kept | remedy)? {
                Ok(()) => return Ok(Ok(kept | remedy)),
                Err(Failure::Rejected(left)) if left.len() < errors.len() => {
                    (kept, errors) = (kept | remedy, left);
                }
                Err(_) => {}
            }
        }
        Ok(Err(Failure::Rejected(errors)))
    }

    fn write_sources(&self, recipe: usize, probes: &Edits) -> Result<Units> {
        let Order { syntax, exercise, .. } = *self.order;
        let flavour = self.compiler.flavour;
        let checks = match (recipe & UNCHECKED == 0, self.order.is_survey()) {
            (true, false) => self.unset.edits.and(&(flavour.index_checks)(syntax)),
            (true, true) => self.unset.edits.clone(),
            (false, _) => Edits::default(),
        };
        let mended = scaffolding::own_lines(syntax).and(&habits::mend_main(syntax));
        let entry = self.order.entry().filter(|_| recipe & AS_PROGRAM == 0);
        let call = entry.map(|entry| (flavour.call)(entry, exercise)).unwrap_or_default();
        units::write(self.order, self.folder, &self.file, &mended.and(&checks).and(probes), &call)
    }

    /// All the flags but that of the library's header, which has to come before these.
    fn flags(&self, recipe: usize, leans: bool, units: &Units) -> Result<Vec<OsString>> {
        let mut flags = self.compiler.flags.clone();
        if let Some([older, newer]) = self.compiler.flavour.other_standards {
            flags.extend((recipe & OLDER != 0).then_some(older));
            flags.extend((recipe & NEWER != 0).then_some(newer));
        }
        flags.extend(scaffolding::uses_grader(self.order.syntax).then_some("-D__GRADE_CALLS"));
        if self.order.is_survey() {
            flags.extend(self.compiler.first_known(&SURVEY_FLAGS)?);
        }
        let headers =
            [(recipe & USUAL_HEADERS != 0, "usual.h"), (leans, "judge.h"), (true, HEADER)];
        for (_, header) in headers.into_iter().filter(|(is_wanted, _)| *is_wanted) {
            flags.extend(["-include", header]);
        }
        let mut flags = arguments(&flags);
        let folders = units.folders.iter().map(String::as_str).chain(["spare"]);
        flags.extend(folders.flat_map(|folder| ["-idirafter".into(), folder.into()]));
        flags.push("-c".into());
        flags.extend(units.files.iter().map(Into::into));
        Ok(flags)
    }

    /// Leaves the object files in `objects`.
    fn compile(&self, recipe: usize, probes: &Edits) -> Attempt<()> {
        let Order { syntax, exercise, .. } = *self.order;
        let units = self.write_sources(recipe, probes)?;
        let leans = self.compiler.flavour.library.is_some() && scaffolding::leans_on_judge(syntax);
        let is_whole = leans || scaffolding::includes_whole_library(syntax);
        let is_standard = recipe & (NEWER | OLDER) == 0;
        let compiled = (is_whole && is_standard).then(|| self.compiler.library()).flatten();
        // A compiled header may have been damaged, so a failure with no error in it is tried without.
        for header in compiled.into_iter().map(Some).chain([None]) {
            let mut tool = self.compiler.tool.clone();
            tool.readable.extend(
                header
                    .into_iter()
                    .flat_map(|header| [header.to_owned(), compiler::compiled(header)]),
            );
            let library = header.or(leans.then_some(Path::new("library.h")));
            let mut args = library.map_or(Vec::new(), |own| vec!["-include".into(), own.into()]);
            args.extend(self.flags(recipe, leans, &units)?);

            let outcome = tool.run(self.folder, args, exercise.limits.build_seconds)?;
            let errors = errors::complaints(&text::from_bytes(&said(&outcome)), &self.file);
            match outcome.end {
                End::Exited(0) => return self.keep(&units).map(Ok),
                End::Exceeded(resource) => return Ok(Err(self.order.exceeded(resource))),
                _ if !errors.is_empty() => return Ok(Err(Failure::Rejected(errors))),
                _ => {}
            }
        }
        self.blame(Failure::TooBig).map(Err)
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
        let seconds = self.order.exercise.limits.build_seconds;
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
            errors::of_linker(&text::from_bytes(&said(&outcome)), self.order.syntax),
        ) {
            (End::Exited(0), _) => Ok(Ok(())),
            (End::Exceeded(resource), _) => Ok(Err(self.order.exceeded(resource))),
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

fn mentions(errors: &[Complaint], words: &[&str]) -> bool {
    errors.iter().any(|error| words.iter().any(|word| error.message.contains(word)))
}
