//! Counts what went right, and says what did not.

use std::collections::{BTreeMap, BTreeSet};

use super::corpus::{Solver, Truth};
use super::grader::Mark;
use super::source::Language;

pub struct Outcome {
    pub solver: Solver,
    pub mark: Mark,
    pub respelt: Vec<Respelt>,
}

pub struct Respelt {
    pub way: &'static str,
    pub mark: Mark,
}

/// A column of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    RightPassed,
    /// A right solver got neither 0 nor a wrong step.
    Unharmed,
    WrongFailed,
    CauseFound,
    CauseFirst,
    NamesRight,
    Steady,
}

const COLUMNS: [(Measure, &str, &str); 7] = [
    (Measure::RightPassed, "right", "passed"),
    (Measure::Unharmed, "no 0,", "no step"),
    (Measure::WrongFailed, "wrong", "failed"),
    (Measure::CauseFound, "cause", "found"),
    (Measure::CauseFirst, "cause", "first"),
    (Measure::NamesRight, "names", "right"),
    (Measure::Steady, "respelt", "alike"),
];

impl Measure {
    pub fn heading(self) -> String {
        let column = COLUMNS.iter().filter(|(measure, ..)| *measure == self);
        column.map(|(_, top, bottom)| format!("{top} {bottom}")).collect()
    }
}

struct Check {
    measure: Measure,
    /// What was wanted, to name a miss by.
    wanted: String,
    got: String,
    holds: bool,
}

impl Outcome {
    fn checks(&self) -> Vec<Check> {
        let Self { solver, mark, respelt } = self;
        // A slip that is harmless, or does not compile, is no wrong solver.
        if solver.truth == Truth::Slip && !(mark.ran && mark.has_wrong_answer) {
            return Vec::new();
        }
        let check = |measure, wanted: &str, holds| Check {
            measure,
            wanted: wanted.into(),
            got: mark.summary(),
            holds,
        };
        let mut checks = Vec::new();
        if solver.truth == Truth::Right {
            let is_unharmed = mark.score > 0 && mark.wrong_step.is_none();
            checks.push(check(Measure::RightPassed, "a pass", mark.passed));
            checks.push(check(Measure::Unharmed, "no 0 and no wrong step", is_unharmed));
        } else {
            checks.push(check(Measure::WrongFailed, "a fail", !mark.passed));
        }
        if !solver.lines.is_empty() {
            let rank = mark.causes.iter().position(|line| solver.lines.contains(line));
            let wanted = format!("a cause in {:?}", solver.lines);
            checks.push(check(Measure::CauseFound, &wanted, rank.is_some()));
            checks.push(check(Measure::CauseFirst, &format!("first {wanted}"), rank == Some(0)));
        }
        if !solver.names.is_empty() {
            let is_named = BTreeSet::from_iter(&solver.names) == BTreeSet::from_iter(&mark.names);
            checks.push(check(Measure::NamesRight, &solver.names.join(" and "), is_named));
        }
        checks.extend(respelt.iter().map(|other| Check {
            measure: Measure::Steady,
            wanted: format!("the same with {}", other.way),
            got: format!("{} for {}", other.mark.summary(), mark.summary()),
            holds: other.mark.summary() == mark.summary(),
        }));
        checks
    }

    /// What each miss is of, and what came instead.
    fn missed(&self) -> Vec<(String, String)> {
        let missed = self.checks().into_iter().filter(|check| !check.holds);
        let named =
            |check: Check| (format!("{}: {}", self.solver.title(), check.wanted), check.got);
        missed.map(named).collect()
    }

    pub fn missed_measures(&self) -> Vec<Measure> {
        self.checks().iter().filter(|check| !check.holds).map(|check| check.measure).collect()
    }

    pub fn misses(&self) -> Vec<String> {
        self.missed().into_iter().map(|(of, got)| format!("{of}; got {got}")).collect()
    }
}

/// How many checks of one kind hold, and how many there are.
fn rate<'a>(outcomes: impl IntoIterator<Item = &'a Outcome>, of: Measure) -> (usize, usize) {
    let checks = outcomes.into_iter().flat_map(Outcome::checks).filter(|check| check.measure == of);
    checks.fold((0, 0), |(held, all), check| (held + usize::from(check.holds), all + 1))
}

/// A row for each set, for each language, for the queens and the other exercises, and for all.
pub fn table(outcomes: &[Outcome]) -> String {
    let mut rows: BTreeMap<(u8, String), Vec<&Outcome>> = BTreeMap::new();
    for outcome in outcomes {
        let language = Language::of(&outcome.solver.name).map_or("", Language::name);
        let course = if outcome.solver.course.is_none() { "queens" } else { "authors'" };
        for row in [(0, outcome.solver.set.as_str()), (1, language), (2, course), (3, "all")] {
            rows.entry((row.0, row.1.into())).or_default().push(outcome);
        }
    }
    let line = |heading: &str, cells: [String; 7]| {
        format!("{heading:<10}{}\n", cells.map(|cell| format!("{cell:>10}")).concat())
    };
    let mut table = line("", COLUMNS.map(|(_, top, _)| top.into()));
    table += &line("", COLUMNS.map(|(_, _, bottom)| bottom.into()));
    for ((_, heading), outcomes) in rows {
        let cell = |(measure, ..): (Measure, _, _)| match rate(outcomes.iter().copied(), measure) {
            (_, 0) => "-".into(),
            (held, all) => format!("{held}/{all}"),
        };
        table += &line(&heading, COLUMNS.map(cell));
    }
    table
}

pub fn missed_only_by(one: &[Outcome], other: &[Outcome]) -> Vec<String> {
    let shared: BTreeSet<String> =
        other.iter().flat_map(Outcome::missed).map(|(of, _)| of).collect();
    let unshared = one.iter().flat_map(Outcome::missed).filter(|(of, _)| !shared.contains(of));
    unshared.map(|(of, got)| format!("{of}; got {got}")).collect()
}
