//! Plants the lesson's bugs in right solvers. A planted bug's name and line are known, so any other
//! name is false, and any other line is innocent unless an edit proves it.
//!
//! The syntax proposes edits, and the answers decide whether one is the bug. What `grade` says of
//! the file has no part in that.

mod checks;
mod loops;
mod recursion;
mod reference;
mod syntax;
pub mod tally;
mod undo;

use rayon::prelude::*;

use super::corpus::{Solver, Truth};
use super::drawn;
use super::grader::{Grader, Mark};
use super::source::{Edit, Source};

/// A third candidate is seldom the bug when two were not, and each costs a grading.
const TRIES: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bug {
    OneDiagonal,
    NoColumnCheck,
    MissingRemove,
    SkipsAColumn,
    StopsARowEarly,
    BreakForContinue,
    DoesNotStop,
    OverwrittenCount,
}

impl Bug {
    const ALL: [Self; 8] = [
        Self::OneDiagonal,
        Self::NoColumnCheck,
        Self::MissingRemove,
        Self::SkipsAColumn,
        Self::StopsARowEarly,
        Self::BreakForContinue,
        Self::DoesNotStop,
        Self::OverwrittenCount,
    ];

    /// The diagnosis that it should get.
    pub fn id(self) -> &'static str {
        match self {
            Self::OneDiagonal => "one-diagonal",
            Self::NoColumnCheck => "no-column-check",
            Self::MissingRemove => "missing-remove",
            Self::SkipsAColumn => "skips-a-column",
            Self::StopsARowEarly => "stops-a-row-early",
            Self::BreakForContinue => "break-for-continue",
            Self::DoesNotStop => "does-not-stop",
            Self::OverwrittenCount => "overwritten-count",
        }
    }

    fn candidates(self, source: &Source, exercise: &str) -> Vec<Candidate> {
        match self {
            Self::DoesNotStop if exercise == "ex1" => Vec::new(),
            Self::OverwrittenCount if exercise == "ex2" => Vec::new(),
            Self::OneDiagonal => checks::without_a_diagonal(source),
            Self::NoColumnCheck => checks::without_the_column(source),
            Self::MissingRemove => recursion::without_an_undo(source),
            Self::SkipsAColumn => loops::without_a_column(source),
            Self::StopsARowEarly => recursion::a_row_early(source),
            Self::BreakForContinue => loops::with_break(source),
            Self::DoesNotStop => recursion::without_the_stop(source),
            Self::OverwrittenCount => recursion::with_count_overwritten(source),
        }
    }
}

/// Edits that may plant a bug, and the lines that are then to blame. No edit moves a line.
struct Candidate {
    edits: Vec<Edit>,
    lines: Vec<u64>,
}

/// One bug for one right solver.
pub struct Planting {
    bug: Bug,
    right: Solver,
    /// The changed files, in the order in which they are tried.
    candidates: Vec<Solver>,
}

/// A file that has the bug, and its mark.
pub struct Planted {
    pub bug: Bug,
    pub solver: Solver,
    pub mark: Mark,
    /// The bug's id, and those of the bugs that make the very same search.
    true_names: Vec<&'static str>,
}

impl Planting {
    pub fn name(&self) -> String {
        format!("{}.{}-{}", self.bug.id(), self.right.set, self.right.name)
    }

    /// The first candidate that has the bug, if any has.
    pub fn plant(&self, grader: &Grader) -> Result<Option<Planted>, String> {
        for solver in &self.candidates {
            let mark = grader.mark(solver, &solver.text)?;
            let confirmed = reference::true_names(self.bug, &solver.exercise, &mark.visible_cases);
            if let Some(true_names) = confirmed {
                return Ok(Some(Planted {
                    bug: self.bug,
                    solver: solver.clone(),
                    mark,
                    true_names,
                }));
            }
        }
        Ok(None)
    }
}

/// Each bug for each right queens solver in whose syntax it has a place. Nothing is graded.
pub fn plantings(solvers: &[Solver]) -> Vec<Planting> {
    let hosts = solvers.iter().filter(|solver| can_host(solver));
    hosts.flat_map(plantings_in).collect()
}

/// The files that came of the plantings.
pub fn measure(grader: &Grader, plantings: &[Planting]) -> Result<Vec<Planted>, String> {
    let planted = plantings.par_iter().with_max_len(1).map(|planting| planting.plant(grader));
    planted.filter_map(Result::transpose).collect()
}

fn can_host(solver: &Solver) -> bool {
    let is_plain_file = solver.folder.is_none() && !solver.name.ends_with(".ipynb");
    let is_queens = solver.course.is_none();
    // The generated solvers come with these bugs already.
    solver.truth == Truth::Right && is_plain_file && is_queens && solver.set != "generated"
}

fn plantings_in(right: &Solver) -> Vec<Planting> {
    let Some(source) = Source::parse(&right.name, &right.text) else { return Vec::new() };
    let mut all = Vec::new();
    for bug in Bug::ALL {
        let mut planting = Planting { bug, right: right.clone(), candidates: Vec::new() };
        let name = planting.name();
        let mut candidates = bug.candidates(&source, &right.exercise);
        candidates.sort_by_key(|one| drawn(&format!("{name} {:?}", one.edits[0].span)));
        for Candidate { edits, mut lines } in candidates.into_iter().take(TRIES) {
            lines.sort_unstable();
            lines.dedup();
            let text = source.edited(edits).text;
            planting.candidates.push(Solver { text, lines, truth: Truth::Wrong, ..right.clone() });
        }
        if !planting.candidates.is_empty() {
            all.push(planting);
        }
    }
    all
}
