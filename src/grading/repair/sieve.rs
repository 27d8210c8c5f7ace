//! Runs edits on one case after another, and stops running each at its first wrong answer.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use crate::course::{Case, Exercise};
use crate::exec::Executor;
use crate::judge::JudgedCase;
use crate::model::observation::Recording;
use crate::model::repair::Mutant;
use crate::model::report::CaseVerdict;
use crate::observe::{printed, rulings};
use crate::runner::{self, MutantRuns, NO_MUTANT};
use crate::support::error::Result;

/// However large a case is, this many edits may be run on it.
const FEWEST_FOR_A_CASE: usize = 4;
/// Few edits are right on a case that the file failed, so the later cases get one part in this many
/// of the budget.
const LATER_SHARE: u64 = 4;
/// A case with fewer placements than this is passed by too many wrong edits to be worth the start.
const TELLING_PLACEMENTS: u64 = 6;
/// A case with more has room for few edits, so the tiny ones thin them out first.
const CROWDED_PLACEMENTS: u64 = 120;

/// One edit or two, and what came of them.
pub struct Trial<'m> {
    pub edits: Vec<&'m Mutant>,
    /// By the index of the case.
    pub runs: BTreeMap<usize, Recording>,
    /// Each answer so far was right.
    pub is_right: bool,
    /// On so many of the cases that the file passed, it searches in another way.
    pub disturbed: usize,
}

impl Trial<'_> {
    /// The number that turns its mutants on.
    fn number(&self) -> usize {
        self.edits.iter().fold(0, |both, edit| both << 16 | edit.number)
    }
}

pub struct Sieve<'a> {
    executor: &'a dyn Executor,
    pub exercise: &'a Exercise,
    /// How the file itself did on each case.
    pub before: Vec<&'a JudgedCase<'a>>,
    /// From the smallest up, but for the tiny ones.
    order: Vec<usize>,
    runs: MutantRuns<'a>,
    placements: u64,
    /// By the index of the case, once it is known.
    fuels: BTreeMap<usize, u64>,
}

impl<'a> Sieve<'a> {
    pub fn new(
        executor: &'a dyn Executor,
        exercise: &'a Exercise,
        before: Vec<&'a JudgedCase<'a>>,
        runs: MutantRuns<'a>,
        placements: u64,
    ) -> Self {
        let mut order = Vec::from_iter(0..before.len());
        order.sort_by_key(|index| {
            let case = before[*index].case;
            let size = case.placements();
            let place = if size < TELLING_PLACEMENTS { CROWDED_PLACEMENTS } else { size };
            (place, size, case.input_bytes())
        });
        Self { executor, exercise, before, order, runs, placements, fuels: BTreeMap::new() }
    }

    pub fn has_given_up(&self) -> bool {
        self.runs.has_given_up
    }

    /// The first case that is run, of those that the file failed.
    pub fn first_failed(&self) -> Option<usize> {
        let passes_or_waits = [CaseVerdict::Pass, CaseVerdict::Skipped];
        self.order
            .iter()
            .copied()
            .find(|index| !passes_or_waits.contains(&self.before[*index].verdict))
    }

    pub fn run<'m>(
        &mut self,
        edits: impl Iterator<Item = Vec<&'m Mutant>>,
    ) -> Result<Vec<Trial<'m>>> {
        let mut trials = Vec::from_iter(edits.map(|edits| Trial {
            edits,
            runs: BTreeMap::new(),
            is_right: true,
            disturbed: 0,
        }));
        let mut placements = self.placements;
        for index in self.order.clone() {
            let judged = self.before[index];
            let mut left = Vec::from_iter(trials.iter_mut().filter(|trial| trial.is_right));
            if left.is_empty() {
                break;
            }
            let fuel = self.fuel(index)?;
            let work = self.runs.work(judged.case, fuel);
            let most = FEWEST_FOR_A_CASE.max((placements / work.max(1)) as usize);
            let is_first_failed = Some(index) == self.first_failed();
            let passed = judged.verdict == CaseVerdict::Pass;
            let control = (is_first_failed || passed).then_some(NO_MUTANT);
            let numbers = left.iter().take(most).map(|trial| trial.number());
            let mut runs = self.answers(
                judged.case,
                fuel,
                &Vec::from_iter(control.into_iter().chain(numbers)),
            )?;
            let unmutated = runs.remove(&NO_MUTANT);
            if let (Some(unmutated), true) = (&unmutated, is_first_failed) {
                // A file that is right with no mutant on is right by chance, or by our doing.
                if unmutated.seen.is_right(&judged.case.answer) && !judged.answer_is_right() {
                    return Ok(Vec::new());
                }
                runs.retain(|_, run| !is_alike(run, unmutated));
            }
            for trial in &mut left {
                let run = runs.remove(&trial.number());
                trial.is_right =
                    run.as_ref().is_some_and(|run| run.seen.is_right(&judged.case.answer));
                let pair = run.as_ref().zip(unmutated.as_ref());
                let differs =
                    pair.is_some_and(|(run, unmutated)| !makes_same_steps(run, unmutated));
                trial.disturbed += usize::from(passed && differs);
                trial.runs.extend(run.map(|run| (index, run)));
            }
            if is_first_failed {
                placements /= LATER_SHARE;
                trials.sort_by_key(|trial| trial.edits.last().map(|edit| edit.genre));
            }
        }
        Ok(trials)
    }

    fn fuel(&mut self, index: usize) -> Result<u64> {
        Ok(match self.fuels.entry(index) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(new) => *new.insert(self.runs.fuel(self.before[index].case)?),
        })
    }

    /// Runs a case, reads what was printed, and has the author's rules say which answers will do.
    fn answers(
        &mut self,
        case: &Case,
        fuel: u64,
        numbers: &[usize],
    ) -> Result<BTreeMap<usize, Recording>> {
        let (exercise, mut runs) = (self.exercise, self.runs.run(case, fuel, numbers)?);
        runs.iter_mut().for_each(|(_, run)| printed::read_alone(exercise, case, run));
        let rules_caches =
            Vec::from_iter(runs.iter().map(|(_, run)| (case, run.seen.rules_cache.clone())));
        runner::consult(self.executor, exercise, &rules_caches, || {
            runs.iter_mut().for_each(|(_, run)| rulings::check(exercise, case, &mut run.seen));
        })?;
        Ok(runs.into_iter().collect())
    }
}

pub fn is_alike(one: &Recording, other: &Recording) -> bool {
    one.seen.ending == other.seen.ending && makes_same_steps(one, other)
}

fn makes_same_steps(one: &Recording, other: &Recording) -> bool {
    one.seen.steps == other.seen.steps && one.probes == other.probes
}
