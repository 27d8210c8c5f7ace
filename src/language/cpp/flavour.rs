//! All that differs between building C and building C++.

use crate::course::Exercise;
use crate::model::outline::Entry;
use crate::syntax::{Edits, Syntax};

#[derive(Debug)]
pub struct Flavour {
    /// The ending by which a compiler knows it.
    pub ending: &'static str,
    /// The flag that names it.
    pub language: &'static str,
    /// The standard comes first.
    pub flags: &'static [&'static str],
    /// Flags that are given to a compiler that knows them.
    pub if_known: &'static [&'static str],
    /// The flags of an older standard and of a newer one.
    pub other_standards: Option<[&'static str; 2]>,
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
