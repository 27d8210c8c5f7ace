//! Writes a Python submission into its folder, and says how the interpreter is started.

use std::fs;
use std::path::Path;

use crate::exec::python::{BUNDLE, HARNESS, Layout, bundling};
use crate::exec::{Attempt, Build, BuildRequest};
use crate::native::builder::{Builder, Host};
use crate::native::process::Command;
use crate::native::tool::{Tool, arguments};
use crate::native::toolchain::Toolchain;
use crate::support::cache::Cache;
use crate::support::error::{Error, Result};
use crate::support::files;

#[derive(Debug)]
pub struct Interpreter {
    toolchain: Toolchain,
    /// The harness, compiled.
    bundle: Vec<u8>,
}

impl Interpreter {
    pub fn new(Host { toolchain, sandbox, cache }: Host) -> Result<Self> {
        let build = || {
            let args = [vec!["-S", "-B"], bundling()].concat();
            let folder = Tool::new(sandbox, &toolchain).build_ours(&HARNESS, arguments(&args))?;
            fs::read(folder.path().join(BUNDLE)).map_err(Error::host)
        };
        let bundle =
            cache.bytes_or(&Cache::key(&("python harness", toolchain.identity())), build)?;
        Ok(Self { toolchain, bundle })
    }
}

impl Builder for Interpreter {
    fn build(&self, request: &BuildRequest, folder: &Path) -> Attempt<(Build, Command)> {
        let Layout { build, files, args, env } = Layout::new(request, &self.bundle);
        for (name, bytes) in files {
            let path = folder.join(name);
            fs::create_dir_all(files::folder_of(&path)).map_err(Error::host)?;
            fs::write(path, bytes).map_err(Error::host)?;
        }
        let args = Vec::from_iter(args.iter().map(String::as_str));
        let mut command = Command { can_fork: true, ..interpreter(&self.toolchain, &args) };
        command.env.extend(env.into_iter().map(|(name, value)| (name.into(), value.into())));
        Ok(Ok((build, command)))
    }
}

/// Python, so that it reads nothing of its surroundings and runs the same way every time.
pub fn interpreter(toolchain: &Toolchain, args: &[&str]) -> Command {
    let fixed = [("PYTHONHASHSEED", "0"), ("PYTHONUTF8", "1"), ("PYTHONCOERCECLOCALE", "0")];
    let needed = toolchain.env.iter().map(|(name, value)| (name.as_str(), value.as_str()));
    Command {
        program: toolchain.program.clone(),
        // -I would be tidier than -S with a clean environment, but it ignores the hash seed.
        args: arguments(&[&["-S", "-B"], args].concat()),
        env: needed.chain(fixed).map(|(name, value)| (name.into(), value.into())).collect(),
        readable: toolchain.roots.clone(),
        ..Command::default()
    }
}
