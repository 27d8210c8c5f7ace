//! The warnings of the real compilers.

use std::path::Path;

use super::Native;
use super::toolchain::{Search, Toolchain};
use crate::course::{Course, Expectations};
use crate::grading::{Session, warnings_of};
use crate::language::source::Source;
use crate::language::{Language, c::C, cpp::CPP};
use crate::support::cache::Cache;

const SLIPS: &str = include_str!("../../tests/solvers/faulty/warnings.c");

const COMPILERS: [(&Language, &[&str]); 4] =
    [(&C, &["gcc"]), (&CPP, &["g++"]), (&C, &["clang"]), (&CPP, &["clang++"])];

fn host(course: &Course, language: &'static Language, names: &'static [&'static str]) -> Native {
    let native = Native::new(course, Cache::of_user(), 1);
    let tools = native.tools(language);
    let search = Search { names, ..(tools.backend.search)() };
    tools.toolchain.set(Toolchain::find(language.name, search, &Cache::default())).unwrap();
    native
}

/// The line and the name of each warning. A file that does not build has none.
fn warned(native: &Native, course: &Course, source: &Source) -> Vec<(u32, &'static str)> {
    let Ok(session) = Session::open(native, &course.exercises[0], source).unwrap() else {
        return Vec::new();
    };
    let warnings = warnings_of(&session).unwrap().into_iter();
    warnings.map(|it| (it.at.place.line, it.key.trim_start_matches("warning."))).collect()
}

#[test]
#[ignore = "needs g++ and clang++"]
fn each_compiler_warns_of_each_slip_and_of_no_matter_of_style() {
    let course = Course::load(None, Expectations::Required).unwrap();
    let named = |(line, text): (u32, &'static str)| Some((line, text.split_once("; // ")?.1));
    let expected = Vec::from_iter((1..).zip(SLIPS.lines()).filter_map(named));
    for (language, names) in COMPILERS {
        let native = host(&course, language, names);
        let mut texts = vec![SLIPS.to_owned()];
        if language == &CPP {
            // The whole library has these names too.
            let clash =
                "#include <cstddef>\nusing namespace std; int map, set = map;\n#include <stdio.h>";
            let (_, rest) = SLIPS.split_once("#include <string.h>\n\n").unwrap();
            texts.push(format!("{clash}\n#include <string.h>\n{rest}"));
        }
        for text in texts {
            let source = Source::new("ex1", language, text);
            assert_eq!(warned(&native, &course, &source), expected, "{names:?}");
        }
    }
}

#[test]
#[ignore = "a long sweep, which needs clang"]
fn no_right_solver_in_c_has_a_warning() {
    let course = Course::load(None, Expectations::Required).unwrap();
    let corpus = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/corpus");
    let is_right = |path: &Path| {
        path.is_file()
            && path.extension().is_some_and(|ending| ending == "c")
            && path.parent().is_some_and(|folder| folder.ends_with("right"))
    };
    let paths = walkdir::WalkDir::new(corpus).into_iter().flatten().map(|entry| entry.into_path());
    let paths = Vec::from_iter(paths.filter(|path| is_right(path)));
    assert!(paths.len() >= 10);
    for names in [&["gcc"], &["clang"]] {
        let native = host(&course, &C, names);
        for path in &paths {
            let source = Source::read(path, "ex1.c").unwrap();
            assert_eq!(warned(&native, &course, &source), [], "{path:?}");
        }
    }
}
