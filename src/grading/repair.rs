//! The repair search: tries small edits of a file that did not pass. One that mends it proves a line.
//!
//! The mutants are sieved by their answers, a case at a time, and the few that are left are judged
//! as a submission is.

use std::time::{Duration, Instant};

use super::diagnostic::Diagnostics;
use super::observing::{observed, rules_caches};
use super::session::Session;
use crate::course::{Case, Exercise, StepMode};
use crate::diagnose::{self, focus};
use crate::judge::{JudgedCase, Judgement, judge};
use crate::model::cause::{Bearing, Cause, Finding, Proof};
use crate::model::observation::{Observations, Oddity, Recording, StepSource};
use crate::model::outline::Outline;
use crate::model::quote::Quote;
use crate::model::report::CaseVerdict;
use crate::observe::{printed, rulings};
use crate::runner::{self, MutantRuns, Runner};
use crate::support::error::Result;
use crate::syntax::mutants::{Genre, Mutant};

/// The mutants at this many suspect lines are tried first, and the others only if none of those mends.
const FIRST_SUSPECTS: usize = 2;
/// However large a case is, this many mutants may be run on it.
const FEWEST_FOR_A_CASE: usize = 3;
/// Of the mutants that give every answer, so many have their steps judged.
const MOST_JUDGED: usize = 3;
/// A case with fewer placements than this is passed by too many wrong edits to be worth the start.
const TELLING_PLACEMENTS: u64 = 6;
/// The file as it is.
const NO_MUTANT: usize = 0;

/// How hard the repair search tries.
#[derive(Clone, Copy)]
pub struct Budget {
    mutants: usize,
    /// On one case, the mutants that are run make no more than about this many placements in all.
    placements: u64,
    /// One variable is put for another on any line, and not only on the suspects.
    renames_anywhere: bool,
    deadline: Option<Instant>,
}

impl Budget {
    /// For feedback, which is budgeted by count so that it is the same on every machine. The clock
    /// is for a file that sleeps, or that is slow where no turn is counted.
    pub fn at_once() -> Self {
        Self { mutants: 320, placements: 5200, renames_anywhere: false, deadline: None }
    }

    /// For a hint, which a learner waits for.
    pub fn until(deadline: Instant) -> Self {
        Self {
            mutants: 1500,
            placements: 100_000,
            renames_anywhere: true,
            deadline: Some(deadline),
        }
    }
}

/// How long the mutant runs of a budget with no deadline may take.
const MOST_TIME: Duration = Duration::from_secs(10);

/// A mutant that has been right so far, with its run on each case.
struct Survivor<'a> {
    mutant: &'a Mutant,
    runs: Vec<(usize, Recording)>,
}

struct Search<'a> {
    session: &'a Session<'a>,
    /// Without its hidden cases. What became of a mutant on one could give that case away.
    exercise: &'a Exercise,
    /// How the file itself did on each case.
    before: Vec<&'a JudgedCase<'a>>,
    /// The file has a search, which was not found to be a dummy. No mutant is cut.
    may_search: bool,
    mutant_runs: MutantRuns<'a>,
    budget: Budget,
}

pub fn is_worth_trying(judgement: &Judgement, outline: &Outline, seen: &Observations) -> bool {
    !focus::failures(judgement).is_empty()
        && !outline.is_starter
        && seen.step_source != StepSource::Idle
}

/// Sets `seen.proved`, if an edit mends the file. Gives the numbers of the mutants that were seen to
/// give every visible answer, that one first.
#[tracing::instrument(level = "debug", name = "repair", skip_all)]
pub fn search(
    diagnostics: &Diagnostics,
    runner: &Runner,
    budget: Budget,
    seen: &mut Observations,
) -> Result<Vec<usize>> {
    let (session, exercise) = (&diagnostics.session, runner.exercise);
    let (judgement, caches) = (judge(exercise, seen), rules_caches(exercise, &seen.cases));
    let mut suspects = runner::consult(session.executor, exercise, &caches, || {
        diagnose::suspects(&judgement, seen)
    })?;
    suspects.truncate(FIRST_SUSPECTS);
    let is_likely =
        |mutant: &Mutant| suspects.contains(&mutant.line) && mutant.genre != Genre::Offset;
    let choose = |mutants: &mut Vec<Mutant>| {
        if !budget.renames_anywhere {
            mutants.retain(|mutant| mutant.genre != Genre::Renamed || is_likely(mutant));
        }
        mutants.sort_by_key(|mutant| (!is_likely(mutant), mutant.genre));
        mutants.truncate(budget.mutants);
    };
    let Some(build) = diagnostics.with_mutants(choose)? else { return Ok(Vec::new()) };
    let mut mutants = build.mutants.clone().unwrap_or_default();
    choose(&mut mutants);

    let exercise = &exercise.without_hidden_cases();
    let before = judgement.cases.iter().filter(|judged| !judged.case.hidden).collect();
    let deadline = budget.deadline.unwrap_or_else(|| Instant::now() + MOST_TIME);
    let mutant_runs =
        MutantRuns::new(Runner::new(&build.program, exercise, runner.start), deadline);
    let may_search =
        session.parsed.cut().is_some() && !matches!(seen.oddity, Some(Oddity::Dummy(_)));
    let mut search = Search { session, exercise, before, may_search, mutant_runs, budget };
    let (likely, others) = mutants.split_at(mutants.partition_point(is_likely));
    let (mut proved, mut right) = (None, Vec::new());
    for group in [likely, others] {
        let survivors = search.sieve(group)?;
        right.extend(survivors.iter().map(|survivor| survivor.mutant.number));
        proved = search.best(survivors)?;
        if proved.is_some() {
            break;
        }
    }
    let has_given_up = search.mutant_runs.has_given_up;
    seen.met_the_clock |= has_given_up;
    seen.proved = proved.map(|(mutant, passes)| mendable(mutant, passes));
    right.sort_by_key(|number| proved.is_none_or(|(best, _)| best.number != *number));
    Ok(right)
}

impl Search<'_> {
    /// The mutants that give the right answer on every visible case.
    fn sieve<'m>(&mut self, mutants: &'m [Mutant]) -> Result<Vec<Survivor<'m>>> {
        let mut survivors =
            Vec::from_iter(mutants.iter().map(|mutant| Survivor { mutant, runs: Vec::new() }));
        let mut control = Some(NO_MUTANT);
        for index in order_of_cases(&self.before) {
            let judged = self.before[index];
            let (case, failed) = (judged.case, judged.verdict != CaseVerdict::Pass);
            survivors.truncate(
                FEWEST_FOR_A_CASE.max((self.budget.placements / case.placements().max(1)) as usize),
            );
            if survivors.is_empty() {
                break;
            }
            // On one case that failed, a mutant has to do something else than the file does without it.
            let control = if failed { control.take() } else { None };
            let numbers = Vec::from_iter(
                control.into_iter().chain(survivors.iter().map(|survivor| survivor.mutant.number)),
            );
            let mut runs = self.mutant_runs.run(case, &numbers)?;
            self.check_answers(case, &mut runs)?;
            if let Some(at) = runs.iter().position(|(number, _)| *number == NO_MUTANT) {
                let (_, unmutated) = runs.remove(at);
                // A file that is right with no mutant on is right by chance, or by our doing.
                if unmutated.seen.is_right(&case.answer) && !judged.answer_is_right() {
                    return Ok(Vec::new());
                }
                runs.retain(|(_, run)| !is_alike(run, &unmutated));
            }
            runs.retain(|(_, run)| run.seen.is_right(&case.answer));
            survivors.retain_mut(|survivor| {
                let found = runs.iter().position(|(number, _)| *number == survivor.mutant.number);
                survivor.runs.extend(found.map(|at| (index, runs.swap_remove(at).1)));
                found.is_some()
            });
        }
        Ok(survivors)
    }

    /// Reads what was printed, and has the author's rules say which answers will do.
    fn check_answers(&self, case: &Case, runs: &mut [(usize, Recording)]) -> Result<()> {
        let exercise = self.exercise;
        runs.iter_mut().for_each(|(_, run)| printed::read_alone(exercise, case, run));
        let rules_caches =
            Vec::from_iter(runs.iter().map(|(_, run)| (case, run.seen.rules_cache.clone())));
        runner::consult(self.session.executor, exercise, &rules_caches, || {
            runs.iter_mut().for_each(|(_, run)| rulings::check(exercise, case, &mut run.seen));
        })
    }

    /// The first that passes, or else the first that mends the answers.
    fn best<'m>(&self, survivors: Vec<Survivor<'m>>) -> Result<Option<(&'m Mutant, bool)>> {
        let Self { session, exercise, ref before, may_search, .. } = *self;
        let had_wrong_answer = before.iter().any(|judged| !judged.answer_is_right());
        // Too many edits give a few such answers by luck.
        let is_yes_or_no = before.iter().all(|judged| judged.case.answer.to_value().is_boolean());
        let first = survivors.first().map(|survivor| (survivor.mutant, false));
        for Survivor { mutant, mut runs } in survivors.into_iter().take(MOST_JUDGED) {
            runs.sort_by_key(|(case, _)| *case);
            let mut runs = Vec::from_iter(runs.into_iter().map(|(_, run)| run));
            let seen = observed(session, exercise, &mut runs)?;
            let passes = if seen.step_source.is_read() || exercise.mode == StepMode::Off {
                judge(exercise, &seen).passed() && (may_search || exercise.mode != StepMode::Legal)
            } else {
                // An edit does not mend a wrong step by hiding the steps.
                may_search && had_wrong_answer && exercise.observe
            };
            if passes {
                return Ok(Some((mutant, true)));
            }
        }
        Ok(if had_wrong_answer && !is_yes_or_no { first } else { None })
    }
}

fn mendable(mutant: &Mutant, passes: bool) -> Cause {
    let proof = Some(Proof { passes, adds: mutant.only_adds });
    Cause { proof, ..Cause::new(Finding::Mendable, Bearing::Fault, &Quote::line(mutant.line)) }
}

fn is_alike(one: &Recording, other: &Recording) -> bool {
    one.seen.ending == other.seen.ending
        && one.seen.steps == other.seen.steps
        && one.probes == other.probes
}

/// The telling cases from the smallest up, and then the tiny ones.
fn order_of_cases(before: &[&JudgedCase]) -> Vec<usize> {
    let mut order = Vec::from_iter(0..before.len());
    order.sort_by_key(|index| {
        let case = before[*index].case;
        (case.placements() < TELLING_PLACEMENTS, case.placements())
    });
    order
}
