//! Builds a C++ submission.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use super::compiler::{self, Compiler, HEADER, LIBRARY, SURVEY_FLAGS};
use super::unset::Unset;
use super::{errors, scaffolding};
use crate::language::program::{Attempt, Builder, Order, Overhead, Program};
use crate::language::tool::{arguments, said};
use crate::model::failure::{Complaint, Failure};
use crate::sandbox::End;
use crate::support::error::{Error, Result};
use crate::support::{files, text};
use crate::syntax::Edits;

/// A recipe is the sum of some of these. With none, the entry is called, and indices and values are checked.
const AS_PROGRAM: usize = 1;
const UNCHECKED: usize = 2;
const NEWER: usize = 4;
/// An error with one of these in it may be mended by C++20.
const NEWER_WORDS: [&str; 7] =
    ["++20", "++2a", "ranges", "views", "popcount", "countr_zero", "contains"];

struct Build<'a> {
    compiler: &'a Compiler,
    order: &'a Order<'a>,
    folder: &'a Path,
    file: String,
    unset: Unset,
}

impl Builder for Compiler {
    fn build(&self, order: &Order) -> Attempt<Program> {
        let folder = files::temporary_folder()?;
        let given = [
            (HEADER.0, HEADER.1.as_bytes()),
            ("harness.o", &self.harness),
            ("judge.h", b"using namespace std;\n"),
            // For learners who include the stand-in, and for a library with no header of this name.
            ("grader.h", b""),
            ("spare/bits/stdc++.h", b"#include \"../../library.h\"\n"),
            ("library.h", LIBRARY.as_bytes()),
        ];
        fs::create_dir_all(folder.path().join("spare/bits")).map_err(Error::host)?;
        given
            .iter()
            .try_for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes))
            .map_err(Error::host)?;

        let build = Build {
            compiler: self,
            order,
            folder: folder.path(),
            file: format!("{}.cpp", order.exercise.id),
            unset: Unset::of(order.syntax),
        };
        let manner = match order
            .find_manner(|recipe, probes| build.compile(recipe, probes), || build.build_plain())?
        {
            Ok(manner) => manner,
            Err(failure) => return Ok(Err(failure)),
        };
        let command = format!("solver{}", std::env::consts::EXE_SUFFIX);
        let linked = build.link(&command)?;
        let unset = if manner.recipe & UNCHECKED == 0 { build.unset.places } else { Vec::new() };
        Ok(linked.map(|()| Program {
            command: folder.path().join(command),
            args: Vec::new(),
            env: Vec::new(),
            readable: self.tool.readable.clone(),
            function: order
                .entry()
                .filter(|_| manner.recipe & AS_PROGRAM == 0)
                .map(|entry| entry.name.clone()),
            manner,
            overhead: Overhead::default(),
            can_fork: false,
            runs_many_trials: false,
            unset,
            folder,
        }))
    }
}

impl Build<'_> {
    /// The errors that are shown are those of the file with nothing added.
    fn build_plain(&self) -> Attempt<usize> {
        let builds = |recipe| self.compile(recipe, &Edits::default());
        if builds(0)?.is_ok() {
            return Ok(Ok(0));
        }
        let standard = match builds(AS_PROGRAM | UNCHECKED)? {
            Ok(()) => 0,
            Err(Failure::Rejected(errors))
                if may_need_newer(&errors) && builds(AS_PROGRAM | UNCHECKED | NEWER)?.is_ok() =>
            {
                NEWER
            }
            Err(failure) => return Ok(Err(failure)),
        };
        for recipe in [0, UNCHECKED, AS_PROGRAM].map(|recipe| recipe | standard) {
            if recipe != 0 && builds(recipe)?.is_ok() {
                return Ok(Ok(recipe));
            }
        }
        Ok(Ok(AS_PROGRAM | UNCHECKED | standard))
    }

    /// Leaves `solver.o` in the folder.
    fn compile(&self, recipe: usize, probes: &Edits) -> Attempt<()> {
        let Order { syntax, exercise, .. } = *self.order;
        let checks = match (recipe & UNCHECKED == 0, self.order.is_survey()) {
            (true, false) => self.unset.edits.and(&scaffolding::index_checks(syntax)),
            (true, true) => self.unset.edits.clone(),
            (false, _) => Edits::default(),
        };
        let mut text = scaffolding::own_lines(syntax).and(&checks).and(probes).apply(syntax.text());
        text.extend(
            self.order
                .entry()
                .filter(|_| recipe & AS_PROGRAM == 0)
                .map(|entry| scaffolding::call(entry, exercise.arity())),
        );
        fs::write(self.folder.join(&self.file), text).map_err(Error::host)?;

        let leans = scaffolding::leans_on_judge(syntax, self.order.entry());
        let is_whole = leans || scaffolding::includes_whole_library(syntax);
        let compiled = (is_whole && recipe & NEWER == 0).then(|| self.compiler.library()).flatten();
        // A compiled header may have been damaged, so a failure with no error in it is tried without.
        for header in compiled.into_iter().map(Some).chain([None]) {
            let mut tool = self.compiler.tool.clone();
            tool.readable.extend(
                header
                    .into_iter()
                    .flat_map(|header| [header.to_owned(), compiler::compiled(header)]),
            );
            let mut args = arguments(&self.compiler.flags);
            args.extend((recipe & NEWER != 0).then(|| "-std=gnu++2a".into()));
            args.extend(scaffolding::uses_grader(syntax).then(|| "-D__GRADE_CALLS".into()));
            if self.order.is_survey() {
                args.extend(self.compiler.first_known(&SURVEY_FLAGS)?.map(OsString::from));
            }
            let library = header.or(leans.then_some(Path::new("library.h")));
            let included = library
                .into_iter()
                .chain(leans.then_some(Path::new("judge.h")))
                .chain([Path::new(HEADER.0)]);
            args.extend(included.flat_map(|header| [OsString::from("-include"), header.into()]));
            args.extend(arguments(&["-idirafter", "spare", "-c", &self.file, "-o", "attempt.o"]));

            let outcome = tool.run(self.folder, args, exercise.limits.build_seconds)?;
            let errors = errors::complaints(&text::from_bytes(&said(&outcome)), &self.file);
            match outcome.end {
                End::Exited(0) => {
                    return fs::rename(self.folder.join("attempt.o"), self.folder.join("solver.o"))
                        .map(Ok)
                        .map_err(Error::host);
                }
                End::Exceeded(resource) => return Ok(Err(self.order.exceeded(resource))),
                _ if !errors.is_empty() => return Ok(Err(Failure::Rejected(errors))),
                _ => {}
            }
        }
        self.blame(Failure::TooBig).map(Err)
    }

    /// The linker is run apart, so that it adds no runtime for the checks of indices.
    fn link(&self, command: &str) -> Attempt<()> {
        let args = arguments(&["solver.o", "harness.o", "-s", "-pthread", "-o", command]);
        let outcome =
            self.compiler.tool.run(self.folder, args, self.order.exercise.limits.build_seconds)?;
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

fn may_need_newer(errors: &[Complaint]) -> bool {
    errors.iter().any(|error| NEWER_WORDS.iter().any(|word| error.message.contains(word)))
}
