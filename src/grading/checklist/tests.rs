use std::path::Path;

use super::*;
use crate::course::{Course, Expectations};
use crate::model::checklist::SearchPart::{Check, GoBack, GoDeeper, Stop, Try};

fn lacking(exercise: &Exercise, source: &Source) -> Vec<SearchPart> {
    of_source(exercise, source).iter().flat_map(Checklist::lacking).collect()
}

fn read(path: &Path) -> Option<Source> {
    Source::read(path, path.to_str()?).ok()
}

fn project(path: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

#[test]
fn a_half_finished_file_lacks_just_the_parts_that_are_not_written() {
    let course = Course::load(None, Expectations::Required).unwrap();
    let files: [(&str, &[SearchPart]); 9] = [
        ("exercises/ex1/starter.c", &SearchPart::ALL),
        ("exercises/ex1/starter.py", &SearchPart::ALL),
        ("exercises/ex1/bugs/no-recursion.py", &[GoDeeper, GoBack]),
        ("exercises/ex2/bugs/no-check.py", &[Check]),
        ("exercises/ex1/bugs/missing-remove.py", &[GoBack]),
        ("tests/solvers/faulty/two-loops_ex2.py", &[GoBack]),
        ("tests/solvers/faulty/no-base-case_ex3.java", &[Stop]),
        ("tests/solvers/faulty/only-a-check_ex1.cpp", &[Stop, Try, GoDeeper, GoBack]),
        ("tests/solvers/faulty/check-to-do_ex1.rs", &[Check]),
    ];
    for (file, parts) in files {
        assert_eq!(lacking(&course.exercises[0], &read(&project(file)).unwrap()), parts, "{file}");
    }
}

#[test]
fn no_finished_search_lacks_a_part() {
    let queens = Course::load(None, Expectations::Required).unwrap().exercises.remove(0);
    let mut other_puzzle = queens.clone();
    other_puzzle.puzzle.board = false;
    let (mut told, mut count) = (Vec::new(), 0);
    for folder in ["tests/corpus", "exercises", "docs/example-course"] {
        for entry in walkdir::WalkDir::new(project(folder)).into_iter().flatten() {
            let (path, name) = (entry.path(), entry.file_name().to_string_lossy());
            let is_in = |folder| path.parent().is_some_and(|parent| parent.ends_with(folder));
            let is_right = is_in("right") || is_in("accepted") || name.starts_with("solution.");
            let (true, Some(source)) = (is_right, read(path)) else { continue };
            let is_queens = ["ex1", "ex2", "ex3"].iter().any(|id| source.name.contains(id));
            let parts = lacking(if is_queens { &queens } else { &other_puzzle }, &source);
            let is_no_search = source.name.contains("reverse") || is_in("ant");
            if !parts.is_empty() && !is_no_search {
                told.push(format!("{} {parts:?}", source.name));
            }
            count += 1;
        }
    }
    assert!(told.is_empty() && count > 400, "{count}: {told:#?}");
}
