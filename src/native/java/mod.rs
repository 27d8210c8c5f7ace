//! Java's toolchain.

mod archive;
mod build;
mod coverage;
mod scaffolding;

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};

use build::PLAIN_SPEECH;

use super::builder::Backend;
use super::toolchain::{self, Search, Toolchain};
use crate::language;
use crate::support::catalogue::{Msg, msg};
use crate::support::error::{Error, Result};
use crate::support::files;

pub static JAVA: Backend = Backend {
    language: &language::java::JAVA,
    search: || Search {
        names: &["javac"],
        missing: msg!(toolchain::for_this_system([
            "missing.java-linux",
            "missing.java-macos",
            "missing.java-windows"
        ])),
        oldest: (11, 0),
        choosers: &["JAVA_HOME"],
        setting: PathBuf::new(),
        ask,
    },
    builder: |host| Ok(Box::new(build::Compiler::new(host)?)),
};

/// The `javac` on PATH may be a link or a version manager's script. The JVM says where it lives.
fn ask(found: &Path, missing: &Msg) -> Result<Toolchain> {
    let flags = PLAIN_SPEECH.map(|flag| format!("-J{flag}"));
    let mut args = Vec::from_iter(flags.iter().map(String::as_str));
    args.extend(["-J-XshowSettings:properties", "-version"]);
    let said = toolchain::all_said(found, &args)?;
    let property = |name: &str| {
        said.lines().find_map(|line| line.trim().strip_prefix(name)?.strip_prefix(" = "))
    };
    let Some((home, version)) = property("java.home").zip(property("java.version")) else {
        return Err(Error::Host(missing.clone()));
    };
    let home = PathBuf::from(home);
    // Debian keeps these under /etc, and links to them.
    let linked =
        ["lib/jvm.cfg", "conf/security/java.security"].map(|file| home.join(file).canonicalize());
    let linked = linked.into_iter().flatten().map(|file| files::folder_of(&file).to_owned());
    let roots = [home.clone()].into_iter().chain(linked).collect();
    let version = format!("Java {version}{}", if version.contains('.') { "" } else { ".0" });
    let javac = home.join(format!("bin/javac{EXE_SUFFIX}"));
    Ok(Toolchain::new(javac, version, roots, home.join("lib/modules")))
}
