//! Asks GCC or Clang for its warnings, and reads them.

use super::compiler::Compiler;
use crate::language::braces;
use crate::model::failure::Complaint;
use crate::support::error::Result;

const FLAGS: [&str; 8] = [
    "-fsyntax-only",
    "-Wall",
    // Clang leaves these out of `-Wall`, and C has turned all off.
    "-Wmemset-transposed-args",
    "-Wsequence-point",
    "-Wsizeof-array-argument",
    "-Wsizeof-pointer-memaccess",
    // Without `-w`, GCC makes an error of it.
    "-Wno-narrowing",
    // It decides which lines look indented alike.
    "-ftabstop=4",
];

/// The first is GCC's, since Clang counts bytes anyway. The second is Clang's.
const FLAGS_IF_KNOWN: [&str; 2] = ["-fdiagnostics-column-unit=byte", "-Wreturn-stack-address"];

/// An error to end a C++ file with. The compiler stops there, before it instantiates the library's
/// templates, which is nine tenths of its work.
pub const STOP: &str = "\n\nchar __grade_stop[-1];\n";

/// The compiler's usual flags, changed so that it warns and builds nothing.
pub fn flags(compiler: &Compiler) -> Result<Vec<&'static str>> {
    let mut flags = compiler.flags(false);
    flags.retain(|flag| *flag != "-w");
    flags.extend(FLAGS);
    for flag in FLAGS_IF_KNOWN {
        flags.extend(compiler.first_known(&[flag])?);
    }
    flags.extend(compiler.flavour.library.and(Some("-Wfatal-errors")));
    Ok(flags)
}

pub fn came_to_stop(said: &str) -> bool {
    said.contains("__grade_stop")
}

/// Those of `file`, with their columns in bytes.
pub fn read(said: &str, file: &str) -> Vec<Complaint> {
    let mut warnings = Vec::<Complaint>::new();
    for line in said.lines().filter_map(|line| line.strip_prefix(file)?.strip_prefix(':')) {
        let places = Vec::from_iter(braces::place(line));
        if let Some((_, message)) = line.split_once(": warning: ") {
            warnings.push(Complaint { message: message.into(), places, ..Complaint::default() });
        } else if line.contains("misleadingly indented")
            && let Some(warning) = warnings.last_mut()
        {
            // GCC warns at the `if`, and names the statement in a note. Clang warns at the statement.
            warning.places = places;
        }
    }
    warnings
}
