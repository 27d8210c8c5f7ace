//! Proves a course by grading its own samples.

use std::collections::HashSet;

use rayon::prelude::*;
use serde::Serialize;

use super::misdiagnosis::misdiagnosis;
use super::misread::misread;
use super::{mocks, named_samples, sample};
use crate::course::{Exercise, StepMode};
use crate::grading::{Assessment, Depth, Grader};
use crate::judge::Judgement;
use crate::language::source::Source;
use crate::language::{self, Language};
use crate::model::report::FORMAT_VERSION;
use crate::model::steps::Counts;
use crate::support::catalogue::{Msg, msg};
use crate::support::error::Result;

/// A solution that is wrong on every one of many cases would fill the screen.
const MOST_DISAGREEMENTS: usize = 12;

#[derive(Debug, Serialize)]
pub struct Proof {
    pub format_version: u32,
    pub passed: bool,
    pub samples: usize,
    pub faults: Vec<Fault>,
    /// Where right work would lose marks, or wrong work keep them. These do not fail the course.
    pub warnings: Vec<Fault>,
    /// The languages whose samples could not be graded here.
    pub skipped: Vec<&'static str>,
}

#[derive(Debug, Serialize)]
pub struct Fault {
    /// From the course's folder.
    pub file: String,
    pub message: String,
}

/// What a sample has to show.
#[derive(Clone, PartialEq)]
enum Purpose {
    Solution,
    Accepted,
    Starter,
    /// It fails with exactly these diagnoses.
    Bug(Vec<String>),
}

pub fn verify(
    grader: &Grader,
    exercises: &[&Exercise],
    language: Option<&'static Language>,
) -> Result<Proof> {
    let course = grader.course;
    let mut faults: Vec<(String, Msg)> = Vec::new();
    let mut samples = Vec::new();
    let mut proved = HashSet::new();
    for exercise in &course.exercises {
        let found = samples_of(grader, exercise)?;
        for (purpose, _) in &found {
            if let Purpose::Bug(ids) = purpose {
                proved.extend(ids.iter().cloned());
            }
        }
        if exercises.iter().any(|chosen| chosen.id == exercise.id) {
            if !found.iter().any(|(purpose, _)| *purpose == Purpose::Solution) {
                faults.push((exercise.id.clone(), msg!("verify.no-solution")));
            }
            samples.extend(found.into_iter().map(|(purpose, source)| (exercise, purpose, source)));
        }
    }
    for exercise in exercises {
        for signature in &exercise.signatures {
            if proved.insert(signature.id.clone()) {
                let fault = msg!("verify.no-sample", id = signature.id);
                faults.push((format!("{}/bugs", exercise.id), fault));
            }
        }
    }

    samples.retain(|(.., source)| language.is_none_or(|only| only == source.language));
    // A course may have samples in languages that this host's learners do not use.
    let is_missing = |wanted: &&'static Language| {
        samples.iter().any(|(.., source)| source.language == *wanted)
            && grader.executor.version(wanted).is_err()
    };
    let missing: Vec<_> = language::ALL.into_iter().filter(is_missing).collect();
    let is_proved = |exercise: &&Exercise| {
        solutions_of(exercise, &samples).any(|source| !missing.contains(&source.language))
    };
    if exercises.iter().all(is_proved) {
        samples.retain(|(.., source)| !missing.contains(&source.language));
    }
    let checked = samples.par_iter().map(|(exercise, purpose, source)| {
        let found = check(grader, exercise, purpose, source)?;
        Ok(found.into_iter().map(|fault| (source.name.clone(), fault)).collect())
    });
    faults.extend(checked.collect::<Result<Vec<Vec<_>>>>()?.concat());
    let mut warnings = retired_kinds(exercises);
    for exercise in exercises {
        if faults.iter().any(|(file, _)| file.split('/').next() == Some(&exercise.id)) {
            continue;
        }
        let solutions = solutions_of(exercise, &samples);
        // Python starts the fastest.
        if let Some(solution) = solutions.min_by_key(|source| source.language != language::PYTHON) {
            let may_use_python = language.is_none_or(|only| only == language::PYTHON);
            warnings.extend(mock_warnings(grader, exercise, solution, may_use_python)?);
        }
    }

    let worded =
        |(file, message): (String, Msg)| Fault { file, message: grader.locale.say(&message) };
    Ok(Proof {
        format_version: FORMAT_VERSION,
        passed: faults.is_empty(),
        samples: samples.len(),
        skipped: missing.into_iter().map(|language| language.name).collect(),
        faults: faults.into_iter().map(worded).collect(),
        warnings: warnings.into_iter().map(worded).collect(),
    })
}

/// A signature that several exercises share is told of once.
fn retired_kinds(exercises: &[&Exercise]) -> Vec<(String, Msg)> {
    let (mut told, mut warnings) = (HashSet::new(), Vec::new());
    for exercise in exercises {
        for signature in &exercise.signatures {
            for kind in signature.retired_kinds().filter(|kind| told.insert((&signature.id, *kind)))
            {
                let warning = msg!("verify.retired-kind", id = signature.id, kind = kind);
                warnings.push((exercise.id.clone(), warning));
            }
        }
    }
    warnings
}

fn solutions_of<'a>(
    exercise: &Exercise,
    samples: &'a [(&Exercise, Purpose, Source)],
) -> impl Iterator<Item = &'a Source> {
    let solutions = samples.iter().filter(|(_, purpose, _)| *purpose == Purpose::Solution);
    solutions.filter(|(solved, ..)| solved.id == exercise.id).map(|(.., source)| source)
}

fn mock_warnings(
    grader: &Grader,
    exercise: &Exercise,
    solution: &Source,
    may_use_python: bool,
) -> Result<Vec<(String, Msg)>> {
    let has_python = may_use_python && grader.executor.version(language::PYTHON).is_ok();
    let mocks = mocks::of(exercise, solution, has_python);
    let warnings: Vec<_> =
        mocks.par_iter().map(|mock| mock.warning(grader, exercise)).collect::<Result<_>>()?;
    Ok(warnings.into_iter().flatten().map(|warning| (exercise.id.clone(), warning)).collect())
}

fn samples_of(grader: &Grader, exercise: &Exercise) -> Result<Vec<(Purpose, Source)>> {
    let course = grader.course;
    let mut samples = Vec::new();
    for (stem, purpose) in [("solution", Purpose::Solution), ("starter", Purpose::Starter)] {
        let sources = named_samples(course, exercise, stem)?;
        samples.extend(sources.into_iter().map(|source| (purpose.clone(), source)));
    }
    for kind in ["accepted", "bugs"] {
        let folder = format!("{}/{kind}", exercise.id);
        let names = course.origin.names(&folder);
        for name in names.iter().filter(|name| language::of_file(name).is_some()) {
            let purpose =
                if kind == "bugs" { Purpose::Bug(ids_in(name)) } else { Purpose::Accepted };
            let source = sample(course, &format!("{folder}/{name}"))?;
            samples.extend(source.map(|source| (purpose, source)));
        }
    }
    Ok(samples)
}

/// `one-diagonal.bit-masks.rs` proves `one-diagonal`, and `a+b.rs` proves both.
fn ids_in(file: &str) -> Vec<String> {
    let stem = file.split('.').next().unwrap_or_default();
    stem.split('+').filter(|id| *id != "unnamed").map(Into::into).collect()
}

fn check(
    grader: &Grader,
    exercise: &Exercise,
    purpose: &Purpose,
    source: &Source,
) -> Result<Vec<Msg>> {
    let runs = grader.run(exercise, source, Depth::Causes)?;
    let Assessment { diagnosed, report } = grader.assess(exercise, source, &runs)?;
    let problem = report.problems.first().map(|problem| problem.message.as_str());
    let evidence = report.evidence.as_ref().map(|evidence| evidence.message.as_str());
    let reason = problem.or(evidence).unwrap_or_default();
    let Some(diagnosed) = diagnosed else {
        return Ok(vec![msg!("verify.not-run", reason = reason)]);
    };
    let matching: Vec<&str> =
        diagnosed.matching().iter().map(|signature| signature.id.as_str()).collect();

    Ok(match purpose {
        Purpose::Solution | Purpose::Accepted => {
            let mut faults = Vec::new();
            if *purpose == Purpose::Solution {
                let misread = runs.as_ref().ok().and_then(|observed| misread(exercise, observed));
                faults = misread
                    .map_or_else(|| disagreements(&diagnosed.judgement), |fault| vec![fault]);
            }
            if report.passed() {
                faults.extend(matching.iter().map(|id| msg!("verify.fires", id = id)));
            } else if faults.is_empty() {
                faults.push(msg!("verify.fails", reason = reason));
            }
            faults
        }
        Purpose::Starter if report.score > 0 || report.passed() => {
            vec![msg!("verify.starter-scores", score = report.score)]
        }
        Purpose::Starter => Vec::new(),
        Purpose::Bug(_) if report.passed() => vec![msg!("verify.bug-passes")],
        Purpose::Bug(ids) => {
            Vec::from_iter(misdiagnosis(ids, (&diagnosed, &report), &matching, grader.locale))
        }
    })
}

/// Where the spec's expected values are not what the solution does.
fn disagreements(judgement: &Judgement) -> Vec<Msg> {
    let mut faults = Vec::new();
    for judged in &judgement.cases {
        let (case, Some(answer)) = (judged.case, judged.seen.answer()) else { continue };
        if let Some(file) = case.file.as_ref().and_then(|file| file.answer.as_ref())
            && !judged.answer_is_right()
        {
            let (input, file) = (judgement.exercise.label(case), file.path.display());
            faults.push(msg!("verify.answer-file", input = input, file = file));
        }
        let mut compare = |key: &str, stated: String, found: String| {
            if stated != found {
                let input = judgement.exercise.label(case);
                faults.push(msg!(
                    "verify.disagrees",
                    input = input,
                    key = key,
                    stated = stated,
                    found = found
                ));
            }
        };
        if judged.seen.ruling.accepts.is_none() && case.file.is_none() {
            compare("answer", case.answer.to_string(), answer.to_string());
        }
        // Where any legal search will do, solutions in two languages need not be alike.
        if judgement.mode == StepMode::Legal {
            continue;
        }
        let Some(Counts { placements, removals }) = case.counts else { continue };
        compare("placements", placements.to_string(), judged.calls().placements.to_string());
        compare("removals", removals.to_string(), judged.calls().removals.to_string());
        if !judged.seen.moves().eq(case.moves.iter().copied()) {
            faults.push(msg!("verify.steps-differ", input = judgement.exercise.label(case)));
        }
    }
    faults.truncate(MOST_DISAGREEMENTS);
    faults
}
