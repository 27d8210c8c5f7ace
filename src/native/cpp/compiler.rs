//! Runs a compiler of C or C++, contained, and keeps the harness and the library's header compiled.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::flavour::{C_FLAGS, Flavour};
use super::habits;
use crate::exec::End;
use crate::native::builder::Host;
use crate::native::tool::{Tool, arguments};
use crate::support::cache::{self, Cache};
use crate::support::error::{Error, Result};
use crate::support::files;

/// The name under which a flavour's header is written.
pub const HEADER: &str = "harness.h";
pub const CORE_HEADER: (&str, &str) = ("core.h", include_str!("harness/core.h"));
const HARNESS: [(&str, &str); 6] = [
    CORE_HEADER,
    ("core.c", include_str!("harness/core.c")),
    ("snapshot.h", include_str!("harness/snapshot.h")),
    ("values.h", include_str!("harness/values.h")),
    ("coverage.h", include_str!("harness/coverage.h")),
    ("harness.cpp", include_str!("harness/harness.cpp")),
];
/// A compiled header is over 100 MB, so there is room for two: the plain one, and the optimised.
const HEADER_FOLDER_BYTES: u64 = 320 << 20;
const FLAG_SECONDS: u64 = 10;

const FLAGS: [&str; 4] = ["-w", "-pipe", "-ftabstop=1", "-fsanitize=bounds"];

/// It makes every run alike where a variable has no value, even one that we did not find.
const POISON: &str = "-ftrivial-auto-var-init=pattern";
/// Ways to have each block of code counted. Clang would leave out those that it can infer.
pub const COVERAGE_FLAGS: [&str; 2] =
    ["-fsanitize-coverage=trace-pc,no-prune", "-fsanitize-coverage=trace-pc"];

#[derive(Debug)]
pub struct Compiler {
    pub flavour: &'static Flavour,
    pub tool: Tool,
    /// Those that every submission is compiled with.
    flags: Vec<&'static str>,
    /// The harness's object file.
    pub harness: Vec<u8>,
    cache: Cache,
    identity: String,
    /// The plain one, and the optimised.
    libraries: [OnceLock<Option<PathBuf>>; 2],
}

impl Compiler {
    pub fn new(
        Host { toolchain, sandbox, cache }: Host,
        flavour: &'static Flavour,
    ) -> Result<Self> {
        let helpers = Some(files::folder_of(&toolchain.program).to_owned());
        let tool = Tool { helpers, ..Tool::new(sandbox, &toolchain) };
        let key = Cache::key(&("harness", flavour.ending, toolchain.identity()));
        let harness = cache.bytes_or(&key, || build_harness(&tool, flavour))?;
        let flags = [flavour.flags, &FLAGS, habits::FLAGS].concat();
        // It does not depend on the build of the grader, and is too large to make again for each.
        let identity = format!("{:?}{flags:?}{POISON}{:?}", toolchain.identity(), flavour.library);
        let identity = blake3::hash(identity.as_bytes()).to_string();
        let (cache, libraries) = (cache.clone(), Default::default());
        let mut compiler = Self { flavour, tool, flags, harness, cache, identity, libraries };
        compiler.flags.extend(compiler.first_known(&[POISON])?);
        Ok(compiler)
    }

    /// The first of `flags` that this compiler knows.
    pub fn first_known(&self, flags: &[&'static str]) -> Result<Option<&'static str>> {
        for &flag in flags {
            let key = Cache::key(&("cpp flag", &self.identity, flag));
            let is_known = match self.cache.get(&key) {
                Some(is_known) => is_known,
                None => {
                    let (folder, args) =
                        (files::temporary_folder()?, [flag, "-E", self.flavour.language, "-"]);
                    let end = self.tool.run(folder.path(), arguments(&args), FLAG_SECONDS)?.end;
                    let is_known = matches!(end, End::Exited(0));
                    if matches!(end, End::Exited(_)) {
                        self.cache.put(&key, &is_known);
                    }
                    is_known
                }
            };
            if is_known {
                return Ok(Some(flag));
            }
        }
        Ok(None)
    }

    /// The flavour's other standards, without those that this compiler lacks.
    pub fn other_standards(&self) -> Result<Vec<Vec<&'static str>>> {
        let known = |range: &&[&'static str]| {
            range.iter().filter_map(|flag| self.first_known(&[flag]).transpose()).collect()
        };
        self.flavour.other_standards.iter().map(known).collect()
    }

    pub fn flags(&self, is_optimised: bool) -> Vec<&'static str> {
        self.flags.iter().copied().chain(is_optimised.then_some("-O2")).collect()
    }

    /// The flags for a source in C, whatever the flavour.
    pub fn flags_for_c(&self, is_optimised: bool) -> Vec<&'static str> {
        [&["-xc"], C_FLAGS, &self.flags(is_optimised)[self.flavour.flags.len()..]].concat()
    }

    /// The flag for a linker that takes a third of the usual one's time, if this host has it.
    pub fn quick_linker(&self) -> Option<&'static str> {
        let has_it = |folder: &Path| folder.join("ld.gold").is_file();
        let is_there = self.tool.helpers.as_deref().is_some_and(has_it);
        (cfg!(target_os = "linux") && is_there).then_some("-fuse-ld=gold")
    }

    /// Links an empty program, to tell a broken toolchain from a learner's fault.
    pub fn check(&self) -> Result<()> {
        let file = format!("empty.{}", self.flavour.ending);
        let text = "#include <stdio.h>\nint main(void) {}";
        self.tool.build_ours(&[(&file, text)], arguments(&[&file])).map(drop)
    }

    /// A header of the whole library that has been compiled, if the cache can hold one.
    pub fn library(&self, is_optimised: bool) -> Option<&Path> {
        let kept = self.libraries[usize::from(is_optimised)]
            .get_or_init(|| self.compile_library(is_optimised));
        kept.as_deref().filter(|header| header.is_file())
    }

    fn compile_library(&self, is_optimised: bool) -> Option<PathBuf> {
        let library = self.flavour.library?;
        let (folder, _lock) = self.cache.locked_folder("headers")?;
        let header =
            folder.join(format!("{}{}.h", self.identity, if is_optimised { "-O2" } else { "" }));
        let has_failed = Cache::key(&("no compiled header", &header));
        if header.is_file() && compiled(&header).is_file() {
            return Some(header);
        }
        if self.cache.get::<bool>(&has_failed).is_some() {
            return None;
        }
        files::replace(&header, library).ok()?;
        let tool = Tool {
            readable: [&self.tool.readable[..], std::slice::from_ref(&header)].concat(),
            output_bytes: HEADER_FOLDER_BYTES,
            ..self.tool.clone()
        };
        let mut args = arguments(
            &[&self.flags(is_optimised), &["-o", "library.gch", "-xc++-header"][..]].concat(),
        );
        args.push(header.clone().into());
        let built = tool.build_ours(&[], args).inspect_err(|error| {
            if !matches!(error, Error::Interrupted) {
                self.cache.put(&has_failed, &true);
            }
        });
        files::replace_by_copy(&compiled(&header), &built.ok()?.path().join("library.gch")).ok()?;
        cache::trim(&folder, HEADER_FOLDER_BYTES);
        Some(header)
    }
}

/// Where both compilers look for a header's compiled form.
pub fn compiled(header: &Path) -> PathBuf {
    header.with_extension("h.gch")
}

fn build_harness(tool: &Tool, flavour: &Flavour) -> Result<Vec<u8>> {
    let sources = [&HARNESS[..], &[(HEADER, flavour.header)]].concat();
    let args = [flavour.flags[0], "-O1", "-c", flavour.harness, "-o", "harness.o"];
    let folder = tool.build_ours(&sources, arguments(&args))?;
    fs::read(folder.path().join("harness.o")).map_err(Error::host)
}
