//! A file's `#include` lines. Windows takes them in any letter case, and with backslashes.

use std::ops::Range;

use crate::course::Supplied;
use crate::language::links::{self, Paths, Wanted};
use crate::language::{PROJECT_FOLDER, SUPPLIED_FOLDER};
use crate::model::part::Part;
use crate::syntax::{Edits, Syntax};

/// No system has a longer path.
const LONGEST_PATH: usize = 260;

pub struct Include<'s> {
    /// As it is written, without its quotes or brackets.
    pub path: &'s str,
    span: Range<usize>,
    has_quotes: bool,
    /// The part that it means, if it is none of the library's.
    pub part: Option<&'s Part>,
}

/// They are found in the text, since one may stand where the grammar has no place for it.
pub fn all<'s>(syntax: &'s Syntax, parts: &'s [Part]) -> Vec<Include<'s>> {
    let paths = Paths::new(parts.iter().map(|part| &part.file));
    let found = syntax.words("include").filter_map(|word| Include::at(word, syntax));
    found.map(|include| Include { part: include.part_meant(parts, &paths), ..include }).collect()
}

/// Spells each as every system finds it. The library's headers all have small letters.
pub fn respell(includes: &[Include], supplied: &[Supplied]) -> Edits {
    let mut edits = Edits::default();
    for include in includes {
        let Range { start, end } = include.span;
        if let Some(file) = supplied.iter().find(|file| include.means(file)) {
            edits.replace(start - 1..end + 1, &format!("\"{SUPPLIED_FOLDER}/{}\"", file.name));
            continue;
        }
        let spelling = match include.part {
            Some(part) if include.has_quotes => format!("{PROJECT_FOLDER}/{}", part.file),
            // Between brackets, the library's header of that name still comes first.
            Some(part) if part.file.ends_with(include.path) => continue,
            None if include.has_quotes => continue,
            _ => include.in_small_letters(),
        };
        if spelling != include.path {
            let (open, close) = if include.has_quotes { ('"', '"') } else { ('<', '>') };
            edits.replace(start - 1..end + 1, &format!("{open}{spelling}{close}"));
        }
    }
    edits
}

impl<'s> Include<'s> {
    fn at(word: Range<usize>, syntax: &'s Syntax) -> Option<Self> {
        let (text, blanks) = (syntax.text(), [' ', '\t']);
        let hash = text[..word.start].trim_end_matches(blanks).strip_suffix('#')?.len();
        let opened = text[word.end..].trim_start_matches(blanks);
        let rest = opened.strip_prefix(['"', '<'])?;
        let line = rest[..rest.floor_char_boundary(LONGEST_PATH)].lines().next()?;
        let (path, _) = line.split_once(['"', '>'])?;
        let start = text.len() - rest.len();
        let (span, has_quotes) = (start..start + path.len(), opened.starts_with('"'));
        (!syntax.is_quoted(hash)).then_some(Self { path, span, has_quotes, part: None })
    }

    pub fn means(&self, supplied: &Supplied) -> bool {
        let name = self.in_small_letters();
        // Between brackets, a path is the library's.
        supplied.is_named(if self.has_quotes { links::name_of(&name) } else { &name })
    }

    pub fn wanted(&self) -> Wanted {
        Wanted::Included(self.path.replace('\\', "/"))
    }

    pub fn in_small_letters(&self) -> String {
        self.path.replace('\\', "/").to_ascii_lowercase()
    }

    fn part_meant(&self, parts: &'s [Part], paths: &Paths) -> Option<&'s Part> {
        let from = &parts.iter().rfind(|part| part.start <= self.span.start)?.file;
        // The parts' paths start in the folder that holds them all, which this may leave and enter.
        let by_name = || {
            let name = links::name_of(self.in_small_letters().strip_prefix("../")?).to_owned();
            paths.find(from, &Wanted::Included(name))
        };
        let path = paths.find(from, &self.wanted()).or_else(by_name)?;
        parts.iter().find(|part| part.file == path)
    }
}
