//! Counts the names and the lines that are true of planted files, and says which are not.

use std::collections::BTreeMap;

use super::super::corpus::Solver;
use super::super::grader::{Cause, Ending};
use super::super::source::Language;
use super::super::tally::Outcome;
use super::{Bug, Planted};

/// These say how a run ended, which is true whatever bug led to it.
const CRASH_NAMES: [&str; 3] = ["usize-underflow", "index-out-of-bounds", "runaway-recursion"];

impl Planted {
    pub fn has_its_name(&self) -> bool {
        self.mark.names.iter().any(|name| name == self.bug.id())
    }

    pub fn false_names(&self) -> Vec<&str> {
        let crashed = self.mark.visible_cases.iter().any(|case| case.ending == Ending::Crashed);
        let is_true = |name: &str| {
            // That the search is right and the number is not is true of a count that is overwritten.
            let is_broader = self.bug.id() == "overwritten-count" && name == "miscounted";
            self.true_names.contains(&name)
                || is_broader
                || (crashed && CRASH_NAMES.contains(&name))
        };
        self.mark.names.iter().map(String::as_str).filter(|name| !is_true(name)).collect()
    }

    pub fn innocent_lines(&self) -> Vec<&Cause> {
        self.mark.shown.iter().filter(|cause| !is_sound(cause, &self.solver)).collect()
    }

    pub fn misses(&self) -> Vec<String> {
        let names = self.false_names().into_iter().map(|name| format!("false name {name}"));
        let names = names.chain((!self.has_its_name()).then(|| "not named".to_owned()));
        let lines = self.innocent_lines().into_iter();
        let lines = lines.map(|cause| format!("innocent line {} ({})", cause.line, cause.kind));
        let (title, id, planted) = (self.solver.title(), self.bug.id(), &self.solver.lines);
        names.chain(lines).map(|miss| format!("{title}: {id} in {planted:?}; {miss}")).collect()
    }
}

fn is_sound(cause: &Cause, solver: &Solver) -> bool {
    cause.is_checked || solver.lines.contains(&cause.line)
}

/// A row for each bug, then one for each language, and one for all.
pub fn table(planted: &[Planted]) -> String {
    let mut rows: BTreeMap<(usize, &str), Vec<&Planted>> = BTreeMap::new();
    let after_bugs = Bug::ALL.len();
    for file in planted {
        let bug = (file.bug as usize, file.bug.id());
        let language = Language::of(&file.solver.name).map_or("", Language::name);
        for row in [bug, (after_bugs, language), (after_bugs + 1, "all")] {
            rows.entry(row).or_default().push(file);
        }
    }
    let mut table = row("", ["", "own", "false", "lines", "sound", "innocent"]);
    table += &row("", ["planted", "name", "name", "shown", "lines", "lines"]);
    for ((_, heading), files) in rows {
        let named = files.iter().filter(|file| file.has_its_name()).count();
        let misnamed = files.iter().filter(|file| !file.false_names().is_empty()).count();
        let shown: usize = files.iter().map(|file| file.mark.shown.len()).sum();
        let innocent: usize = files.iter().map(|file| file.innocent_lines().len()).sum();
        table += &row(heading, [files.len(), named, misnamed, shown, shown - innocent, innocent]);
    }
    table
}

/// A row for each kind of cause, over the planted files and those whose lines are labelled.
pub fn detectors(planted: &[Planted], labelled: &[Outcome]) -> String {
    let planted = planted.iter().map(|file| (&file.solver, &file.mark));
    let labelled = labelled.iter().map(|outcome| (&outcome.solver, &outcome.mark));
    let mut kinds: BTreeMap<&str, (usize, usize)> = BTreeMap::new();
    for (solver, mark) in planted.chain(labelled) {
        for cause in &mark.shown {
            let (uses, sound) = kinds.entry(&cause.kind).or_default();
            *uses += 1;
            *sound += usize::from(is_sound(cause, solver));
        }
    }
    let mut table = row("detector", ["uses", "sound", "precision"]);
    for (kind, (uses, sound)) in kinds {
        let precision = format!("{:.0}%", 100.0 * sound as f64 / uses as f64);
        table += &row(kind, [uses.to_string(), sound.to_string(), precision]);
    }
    table
}

fn row<const N: usize>(heading: &str, cells: [impl std::fmt::Display; N]) -> String {
    format!("{heading:<22}{}\n", cells.map(|cell| format!("{cell:>10}")).concat())
}
