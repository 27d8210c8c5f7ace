//! Lays a submission out as the files that a compiler is given.

use std::fs;
use std::path::Path;

use super::links::included;
use crate::language::program::{OWN, Order, write_own};
use crate::language::{is_header, links};
use crate::model::part::Part;
use crate::support::error::{Error, Result};
use crate::syntax::Edits;

pub struct Units {
    /// The files to compile. The last has the call of the entry, which so comes after all the
    /// globals are made.
    pub files: Vec<String>,
    /// Where the submission's own headers are.
    pub folders: Vec<String>,
}

/// Whatever the parts, the compiler speaks of the one `file`, and of the lines of the whole text.
pub fn write(order: &Order, folder: &Path, file: &str, edits: &Edits, call: &str) -> Result<Units> {
    let whole = edits.apply(order.syntax.text()) + call;
    fs::write(folder.join(file), whole).map_err(Error::host)?;
    if order.parts.is_empty() {
        return Ok(Units { files: vec![file.to_owned()], folders: Vec::new() });
    }

    let included = included(order.syntax);
    let is_unit = |part: &Part| {
        !is_header(&part.file) && !included.iter().any(|path| links::name_of(path) == part.name())
    };
    let with_entry = order.entry_part().filter(|part| is_unit(part)).or(order.parts.last());
    let mut units = Units { files: Vec::new(), folders: Vec::new() };
    let mut last = None;
    for (number, (part, text)) in order.split(edits).into_iter().enumerate() {
        let text = format!("#line {} \"{file}\"\n{text}", part.heading);
        let own = format!("{OWN}/{}", links::folder_of(&part.file));
        // Two sources may have one name, and their object files may not.
        let unit = format!("{own}__grade_{number}_{file}");
        if Some(part) == with_entry {
            write_own(folder, &unit, &(text + call))?;
            last = Some(unit);
        } else if is_unit(part) {
            write_own(folder, &unit, &text)?;
            units.files.push(unit);
        } else {
            write_own(folder, &format!("{OWN}/{}", part.file), &text)?;
            units.folders.extend(own.match_indices('/').map(|(at, _)| own[..at].to_owned()));
        }
    }
    units.files.extend(last);
    units.folders.sort();
    units.folders.dedup();
    Ok(units)
}

impl Units {
    /// What the compiler makes of them, in its own folder.
    pub fn objects(&self) -> Vec<String> {
        let stem = |file: &String| Some(links::name_of(file).rsplit_once('.')?.0.to_owned());
        self.files.iter().filter_map(stem).map(|stem| stem + ".o").collect()
    }
}
