//! All that differs between building C and building C++.

use super::{c_call, scaffolding};
use crate::exec::BuildRequest;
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
    pub call: fn(&Entry, &BuildRequest) -> String,
    /// A value of this type, for the place with this number that has none.
    pub junk: fn(&str, usize) -> String,
    /// The statement that fills a variable, given with its first item, for such a place.
    pub fill: fn(&str, &str, usize) -> String,
}

const OLDER_STANDARDS: &[&str] = &["-std=gnu++14", "-std=gnu++11", "-std=gnu++98"];

pub static CPP: Flavour = Flavour {
    ending: "cpp",
    language: "-xc++",
    // The last three let Clang take what GCC only warns of.
    flags: &[
        "-std=gnu++17",
        "-D_GLIBCXX_ASSERTIONS",
        "-Wno-c++11-narrowing",
        "-Wno-register",
        "-Wno-reserved-user-defined-literal",
    ],
    other_standards: &[&["-std=gnu++2a", "-std=gnu++2b", "-std=gnu++2c"], OLDER_STANDARDS],
    outdated: OLDER_STANDARDS,
    header: include_str!("harness/harness.h"),
    harness: "harness.cpp",
    usual_headers: "algorithm cctype climits cmath cstdint cstdio cstdlib cstring ctime string",
    library: Some(include_str!("harness/library.h")),
    index_checks: scaffolding::index_checks,
    call: scaffolding::call,
    junk: |kind, place| format!("__grade::__unset<{kind}>({place})"),
    fill: |name, first, place| format!("__grade::__fill({first}, sizeof {name}, {place});"),
};

pub static C: Flavour = Flavour {
    ending: "c",
    language: "-xc",
    flags: C_FLAGS,
    // Without GNU's additions, `y1`, `index` and `linux` are free as names.
    other_standards: &[&["-std=gnu2x", "-std=gnu2y"], &["-std=c17", "-std=c2x"], &["-std=gnu89"]],
    outdated: &[],
    header: include_str!("harness/c.h"),
    harness: "core.c",
    usual_headers: "limits.h math.h stdbool.h stdint.h stdio.h stdlib.h string.h time.h",
    library: None,
    index_checks: |_| Edits::default(),
    call: c_call::call,
    junk: |kind, place| format!("__grade_unset({kind}, {place})"),
    fill: |name, first, place| {
        format!(
            "__grade_fill((void*)&{name}, sizeof {name}, {place}, __grade_filling_of({first}));"
        )
    },
};
