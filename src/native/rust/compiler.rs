//! Runs `rustc`, contained, and keeps the harness built.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use super::linker;
use crate::exec::Output;
use crate::model::report::Protections;
use crate::native::builder::{Host, harness};
use crate::native::tool::{LINKER, Tool, arguments};
use crate::native::toolchain::{Toolchain, compiler_parts, first_that_works, on_path};
use crate::sandbox::Sandbox;
use crate::support::cache::{self, Cache};
use crate::support::catalogue::msg;
use crate::support::error::{Error, Result};
use crate::support::files;

/// The crate's root comes first.
const HARNESS_SOURCE: [(&str, &str); 7] = harness! {
    "grader.rs" "probe.rs" "snapshot.rs" "mutant.rs" "values.rs" "stack.rs" "coverage.rs"
};
const HARNESS_FILE: &str = "libgrader.rlib";
const HARNESS_FOLDER_BYTES: u64 = 32 << 20;

#[rustfmt::skip]
const FLAGS: [&str; 8] = [
    "--error-format=json", "--cap-lints=allow",
    "-Ccodegen-units=1", "-Cembed-bitcode=no", "-Cdebuginfo=0", "-Cstrip=symbols",
    // Debug assertions would compile checks into all of the standard library's generic code.
    "-Cdebug-assertions=off", "-Coverflow-checks=on",
];

#[derive(Debug)]
pub struct Compiler {
    pub toolchain: Toolchain,
    sandbox: Sandbox,
    /// The C compiler, which drives the linker.
    driver: Option<PathBuf>,
    /// The flags that choose the linker.
    linking: Vec<String>,
    /// Whether the standard library can be linked dynamically, which is much quicker.
    dynamic: bool,
    harness: PathBuf,
    /// Holds a harness that this process built.
    _scratch: Option<TempDir>,
}

impl Compiler {
    pub fn new(Host { toolchain, sandbox, cache }: Host) -> Result<Self> {
        let names = fs::read_dir(&toolchain.library).into_iter().flatten().flatten();
        let mut names = names.map(|entry| entry.file_name().to_string_lossy().into_owned());
        let dynamic = names.any(|name| name.starts_with("libstd-") && name.ends_with(".so"));
        let mut compiler = Self {
            toolchain,
            sandbox,
            driver: None,
            linking: Vec::new(),
            dynamic,
            harness: PathBuf::new(),
            _scratch: None,
        };

        if cfg!(unix) {
            compiler.choose_driver(cache)?;
        }

        let key = Cache::key(&("harness", compiler.toolchain.identity(), HARNESS_SOURCE));
        // Two builds of the harness are not interchangeable, so each is named by its digest.
        // Another `grade` then never replaces the one that a build here is halfway through.
        let kept =
            |digest: &str| Some(cache.folder("harness")?.join(format!("libgrader-{digest}.rlib")));
        if let Some((digest, was)) = cache.get::<(String, String)>(&key)
            && let Some(path) = kept(&digest)
            && cache::stamp(&path) == was
        {
            return Ok(Self { harness: path, ..compiler });
        }

        let scratch = compiler.build_harness()?;
        compiler.harness = scratch.path().join(HARNESS_FILE);
        let bytes = fs::read(&compiler.harness).map_err(Error::host)?;
        let digest = blake3::hash(&bytes).to_string();
        if let Some(path) = kept(&digest).filter(|path| files::replace(path, &bytes).is_ok()) {
            cache.put(&key, &(&digest, cache::stamp(&path)));
            cache::trim(files::folder_of(&path), HARNESS_FOLDER_BYTES);
        }
        Ok(Self { _scratch: Some(scratch), ..compiler })
    }

    /// Takes the first C compiler that links a program while contained. One that goes through
    /// ccache does not, and the real one is further along PATH.
    fn choose_driver(&mut self, cache: &Cache) -> Result<()> {
        let conda = format!("{}-conda-linux-gnu-cc", std::env::consts::ARCH);
        let candidates = on_path(&["cc", "gcc", "clang", &conda]);
        let stamps: Vec<_> = candidates.iter().map(|path| cache::stamp(path)).collect();
        let key =
            Cache::key(&("linker", self.toolchain.identity(), format!("{candidates:?}"), stamps));
        // An upgrade of the C compiler moves the files that it named.
        let is_whole = |(_, flags): &(_, Vec<String>)| {
            let files = flags.iter().filter_map(|flag| {
                flag.strip_prefix("-Clink-arg=").filter(|word| word.ends_with(".o"))
            });
            files.map(Path::new).all(Path::is_file)
        };
        if let Some(known) = cache.get(&key).filter(is_whole) {
            (self.driver, self.linking) = known;
            return Ok(());
        }
        first_that_works(&candidates, &msg!("missing.linker", install = LINKER), |candidate| {
            self.driver = Some(candidate.to_owned());
            if let Some(flags) = linker::direct_flags(&self.toolchain, candidate) {
                self.linking = flags;
                if self.links_what_runs() {
                    return Ok(());
                }
            }
            self.linking = vec![format!("-Clinker={}", candidate.display())];
            self.check_linker()
        })?;
        cache.put(&key, &(&self.driver, &self.linking));
        Ok(())
    }

    fn links_what_runs(&self) -> bool {
        let runs = |folder: TempDir| {
            let status =
                Command::new(folder.path().join("empty")).envs(self.library_env()).output();
            status.is_ok_and(|output| output.status.success())
        };
        self.build_empty().is_ok_and(runs)
    }

    fn build_harness(&self) -> Result<TempDir> {
        let (root, _) = HARNESS_SOURCE[0];
        let args = ["--edition=2021", root, "--crate-type=rlib", "-o", HARNESS_FILE];
        // Writing a library renames a file between folders, which Landlock's first level never
        // allows. The code is our own, so it can do without.
        let sandbox =
            Sandbox { protections: Protections { landlock: 0, ..self.sandbox.protections } };
        Tool { sandbox, ..self.tool() }.build_ours(&HARNESS_SOURCE, self.with_flags(&args))
    }

    /// Links an empty program, to tell a broken linker from a learner's fault.
    pub fn check_linker(&self) -> Result<()> {
        self.build_empty().map(drop)
    }

    fn build_empty(&self) -> Result<TempDir> {
        self.tool().build_ours(&[("empty.rs", "fn main() {}")], self.with_flags(&["empty.rs"]))
    }

    /// Compiles with the harness in reach as the crate `grader`.
    pub fn compile(&self, folder: &Path, args: &[&str], seconds: u64) -> Result<Output> {
        // The cache may have been emptied since, and that must not read as a compile error.
        fs::metadata(&self.harness).map_err(Error::host)?;
        let mut harness = OsString::from("--extern=grader=");
        harness.push(&self.harness);
        self.tool().run(folder, [self.with_flags(args), vec![harness]].concat(), seconds)
    }

    /// The environment in which a built program finds the standard library.
    pub fn library_env(&self) -> Vec<(OsString, OsString)> {
        let variable = ("LD_LIBRARY_PATH".into(), self.toolchain.library.clone().into());
        self.dynamic.then_some(variable).into_iter().collect()
    }

    fn tool(&self) -> Tool {
        let mut tool = Tool::new(self.sandbox, &self.toolchain);
        tool.readable.push(self.harness.clone());
        tool.readable.extend(self.driver.iter().flat_map(|driver| compiler_parts(driver)));
        tool.helpers = self.driver.as_deref().map(|driver| files::folder_of(driver).to_owned());
        Tool { summary: super::diagnostics::summary, ..tool }
    }

    fn with_flags(&self, args: &[&str]) -> Vec<OsString> {
        let mut args = arguments(&[args, &FLAGS].concat());
        args.extend(self.dynamic.then(|| "-Cprefer-dynamic".into()));
        args.extend(self.linking.iter().map(Into::into));
        args
    }
}
