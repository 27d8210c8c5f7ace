//! Lays a submission out as the files that a compiler is given.

use std::fs;
use std::path::Path;

use super::scaffolding;
use crate::exec::BuildRequest;
use crate::language::cpp::includes::{self, Include};
use crate::language::{PROJECT_FOLDER, SUPPLIED_FOLDER, is_header, links};
use crate::model::part::Part;
use crate::native::builder::write_part;
use crate::support::error::{Error, Result};
use crate::syntax::Edits;

#[derive(Default)]
pub struct Units {
    /// The files to compile. The last has the call of the entry, which so comes after all the
    /// globals are made.
    pub files: Vec<String>,
    /// Those that are compiled as plain C, with no probes: a C++ program's, and the supplied ones.
    pub in_c: Vec<String>,
    /// Where the submission's own headers are.
    pub folders: Vec<String>,
}

/// Whatever the parts, the compiler speaks of the one `file`, and of the lines of the whole text.
pub fn write(
    request: &BuildRequest,
    includes: &[Include],
    (folder, file): (&Path, &str),
    edits: &Edits,
    call: &str,
) -> Result<Units> {
    let respelled = includes::respell(includes, &request.exercise.supplied);
    let edits = respelled.and(edits);
    fs::write(folder.join(file), edits.apply(request.syntax.text()) + call).map_err(Error::host)?;
    let mut units = supplied(request, includes, folder)?;
    if request.parts.is_empty() {
        units.files.push(file.to_owned());
        return Ok(units);
    }

    let is_unit = |part: &Part| {
        !is_header(&part.file) && includes.iter().all(|include| include.part != Some(part))
    };
    // With no `extern "C"`, such a file can only have been given to `g++`, which reads it as C++.
    let links_with_c = !is_c(file) && scaffolding::links_with_c(request.syntax);
    let is_in_c = |part: &Part| links_with_c && is_unit(part) && is_c(&part.file);
    let with_entry = request.entry_part().filter(|part| is_unit(part) && !is_in_c(part));
    let with_entry = with_entry.or(request.parts.last());

    let mut last = None;
    let texts = request.split(&edits).into_iter().zip(request.split(&respelled));
    for (number, ((part, edited), (_, plain))) in texts.enumerate() {
        let text = if is_in_c(part) { plain } else { edited };
        let text = format!("#line {} \"{file}\"\n{text}", part.heading);
        let within = format!("{PROJECT_FOLDER}/{}", links::folder_of(&part.file));
        // Two sources may have one name, and their object files may not.
        let unit = format!("{within}__grade_{number}_{file}");
        if Some(part) == with_entry {
            write_part(folder, &unit, &(text + call))?;
            last = Some(unit);
        } else if is_unit(part) {
            write_part(folder, &unit, &text)?;
            if is_in_c(part) { units.in_c.push(unit) } else { units.files.push(unit) }
        } else {
            write_part(folder, &format!("{PROJECT_FOLDER}/{}", part.file), &text)?;
            units.folders.extend(within.match_indices('/').map(|(at, _)| within[..at].to_owned()));
        }
    }
    units.files.extend(last);
    units.folders.sort();
    units.folders.dedup();
    Ok(units)
}

/// The supplied sources that go with the supplied headers which the submission includes.
fn supplied(request: &BuildRequest, includes: &[Include], folder: &Path) -> Result<Units> {
    let (all, language) = (&request.exercise.supplied, request.language);
    let mut units = Units::default();
    for header in all.iter().filter(|file| is_header(&file.name)) {
        units.folders.push(SUPPLIED_FOLDER.to_owned());
        let stem = header.name.rsplit_once('.').unwrap_or_default().0;
        let with_ending =
            |ending| all.iter().find(|file| file.is_named(&format!("{stem}.{ending}")));
        let source =
            language.extensions.iter().chain(language.helper_extensions).find_map(with_ending);
        if let Some(source) = source
            && includes.iter().any(|include| include.means(header))
        {
            // Its object file may not have the name of the submission's.
            let unit = format!("{SUPPLIED_FOLDER}/__grade_{}", source.name);
            write_part(folder, &unit, &source.text)?;
            if is_c(&unit) { units.in_c.push(unit) } else { units.files.push(unit) }
        }
    }
    Ok(units)
}

fn is_c(file: &str) -> bool {
    file.to_ascii_lowercase().ends_with(".c")
}

impl Units {
    /// What the compiler makes of them, in its own folder.
    pub fn objects(&self) -> Vec<String> {
        let stem = |file: &String| Some(links::name_of(file).rsplit_once('.')?.0.to_owned());
        self.in_c.iter().chain(&self.files).filter_map(stem).map(|stem| stem + ".o").collect()
    }

    /// The flags by which a compiler finds the headers.
    pub fn search_flags(&self) -> Vec<&str> {
        let folders = self.folders.iter().map(String::as_str).chain(["spare"]);
        ["-iquote", "."]
            .into_iter()
            .chain(folders.flat_map(|folder| ["-idirafter", folder]))
            .collect()
    }
}
