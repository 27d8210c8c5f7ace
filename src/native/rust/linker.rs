//! Links with the toolchain's own `rust-lld`, and not through the C compiler, which would start
//! three more programs to get there.

use std::path::Path;

use crate::native::toolchain::{Toolchain, all_said};

/// The flags that have `rustc` link directly, as far as `driver` tells what it would add itself.
/// They still have to be tried.
pub fn direct_flags(toolchain: &Toolchain, driver: &Path) -> Option<Vec<String>> {
    let linker = toolchain.library.parent()?.join("bin/rust-lld");
    if !linker.is_file() {
        return None;
    }
    // With `-###` it prints its commands, and runs none.
    let said = all_said(driver, &["-###", "-pie", "/dev/null"]).ok()?;
    let words = shlex::split(said.lines().find(|line| line.contains("-dynamic-linker"))?)?;
    let loader = words.iter().skip_while(|word| *word != "-dynamic-linker").nth(1)?;
    let is_needed = |word: &&String| {
        word.starts_with("-L") || word.starts_with("--sysroot=") || word.ends_with(".o")
    };

    // One thread is quicker for so small a program.
    let ours = [format!("--dynamic-linker={loader}"), "--threads=1".to_owned()];
    let passed =
        words.iter().filter(is_needed).chain(&ours).map(|word| format!("-Clink-arg={word}"));
    Some(
        [format!("-Clinker={}", linker.display()), "-Clinker-flavor=ld.lld".to_owned()]
            .into_iter()
            .chain(passed)
            .collect(),
    )
}
