//! What has to hold of every solver of a puzzle, whatever its result.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use rayon::prelude::*;

use crate::yardstick::Grader;
use crate::yardstick::corpus::Solver;
use crate::{program, solvers};

/// The solvers of the corpus whose exercise has a course of its own.
fn of_puzzles(is_wanted: impl Fn(&Solver) -> bool) -> Vec<Solver> {
    solvers(|solver| solver.course.is_some() && is_wanted(solver))
}

fn folder_of(solver: &Solver) -> PathBuf {
    solver.course.clone().unwrap().join(&solver.exercise)
}

/// The solution and the samples of each of those exercises, as solvers.
fn samples_beside(solvers: &[Solver]) -> Vec<Solver> {
    let by_folder: HashMap<_, _> = solvers.iter().map(|one| (folder_of(one), one)).collect();
    let mut samples = Vec::new();
    for (folder, solver) in by_folder {
        for file in walkdir::WalkDir::new(folder).min_depth(1).into_iter().flatten() {
            let name = file.file_name().to_string_lossy().into_owned();
            if file.file_type().is_file() && (file.depth() == 2 || name.starts_with("solution.")) {
                let text = fs::read_to_string(file.path()).unwrap();
                samples.push(Solver { name, text, ..solver.clone() });
            }
        }
    }
    samples
}

fn without_calls(Solver { name, text, .. }: &Solver) -> String {
    let nothing = match name.rsplit('.').next() {
        Some("py") => "None",
        Some("rs") => "()",
        _ => "",
    };
    let calls = ["grader.", "grader::", "grader_"]
        .map(|to| [format!("{to}place("), format!("{to}remove(")]);
    let mut plain = text.clone();
    while let Some(start) = calls.iter().flatten().find_map(|call| plain.find(call)) {
        let mut depth = 0;
        let closes = |c| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            c == ')' && depth == 0
        };
        let end = start + plain[start..].find(closes).unwrap();
        plain.replace_range(start..=end, nothing);
    }
    plain
}

pub fn assert_calls_raise_no_mark() {
    let is_legal = |solver: &Solver| {
        let spec = fs::read_to_string(folder_of(solver).join("exercise.toml")).unwrap();
        spec.contains("steps = \"legal\"")
    };
    let mut all = of_puzzles(is_legal);
    all.extend(samples_beside(&all));
    all.retain(|solver| without_calls(solver) != solver.text);
    assert!(all.len() > 30, "{}", all.len());

    let grader = Grader::new(&program()).unwrap();
    let lowered = |solver: &Solver| {
        let [with, without] = [&solver.text, &without_calls(solver)]
            .map(|text| grader.mark(solver, text).unwrap().score);
        (without < with).then(|| {
            format!("{} of {}: {with}, and {without} without", solver.name, solver.exercise)
        })
    };
    assert_eq!(all.par_iter().filter_map(lowered).collect::<Vec<_>>(), [""; 0]);
}

pub fn assert_hidden_cases_change_no_visible_verdict() {
    let (all, copies) = (of_puzzles(|_| true), tempfile::tempdir().unwrap());
    let courses = BTreeSet::from_iter(all.iter().filter_map(|solver| solver.course.as_deref()));
    let export = |(course, number): (&Path, usize)| {
        let copy = copies.path().join(number.to_string());
        let mut export = Command::new(program());
        export.arg("export").arg(&copy).args(["--for-learners", "--exercises"]).arg(course);
        assert!(export.output().unwrap().status.success());
        (course.to_owned(), copy)
    };
    let copy_of: HashMap<PathBuf, PathBuf> = courses.into_iter().zip(0..).map(export).collect();
    assert!(!copy_of.is_empty());

    let grader = Grader::new(&program()).unwrap();
    let differs = |solver: &Solver| {
        let course = solver.course.as_ref().map(|course| copy_of[course].clone());
        let [instructors, learners] = [solver, &Solver { course, ..solver.clone() }]
            .map(|solver| grader.mark(solver, &solver.text).unwrap().visible_verdicts);
        (instructors != learners)
            .then(|| format!("{}: {instructors:?}, {learners:?}", solver.title()))
    };
    assert_eq!(all.par_iter().filter_map(differs).collect::<Vec<_>>(), [""; 0]);
}
