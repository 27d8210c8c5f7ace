//! All that differs between building C and building C++.

use crate::course::Exercise;
use crate::model::outline::Entry;
use crate::syntax::{Edits, Syntax};

/// The flags of C, with its standard first. Newer compilers make errors of what older ones, and
/// first courses, let pass. The next two undo that in GCC and in Clang. The last two let a header
/// define a global, and `inline` make a function.
pub const C_FLAGS: &[&str] =
    &["-std=gnu17", "-fpermissive", "-Wno-everything", "-fcommon", "-fgnu89-inline"];

#[derive(Debug)]
pub struct Flavour {
    /// The ending by which a compiler knows it.
    pub ending: &'static str,
    /// The flag that names it.
    pub language: &'static str,
    /// The standard comes first.
    pub flags: &'static [&'static str],
    /// The flags of its other standards, as `standards::try_others` takes them.
    pub other_standards: &'static [&'static [&'static str]],
    /// Those of them whose use is worth a note.
    pub outdated: &'static [&'static str],
    /// What every submission is compiled with.
    pub header: &'static str,
    /// Which of the harness's files is built.
    pub harness: &'static str,
    /// Those that some other compiler brings in unasked, with spaces between them.
    pub usual_headers: &'static str,
    /// A header of the whole library, if online judges give one.
    pub library: Option<&'static str>,
    /// The checks of indices that the compiler does not make.
    pub index_checks: fn(&Syntax) -> Edits,
    /// What to append in order to call the entry.
    pub call: fn(&Entry, &Exercise) -> String,
    /// A value of this type, for the place with this number that has none.
    pub junk: fn(&str, usize) -> String,
    /// The statement that fills a variable, given with its first item, for such a place.
    pub fill: fn(&str, &str, usize) -> String,
}
