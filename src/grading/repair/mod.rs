//! The repair search: tries small edits of a file that did not pass. One that mends it proves a line.
//!
//! The mutants are sieved by their answers, and the few that are left are judged as a submission is.
//! If none passes, those that came closest are each tried with a second.

mod closeness;
mod luck;
mod sieve;

use std::cmp::Reverse;
use std::time::{Duration, Instant};

use super::diagnostic::Diagnostics;
use super::observing::{observed, rules_caches};
use super::session::Session;
use super::stages;
use crate::course::{Exercise, StepMode};
use crate::diagnose::{self, focus};
use crate::judge::{Judgement, judge};
use crate::language::source::Source;
use crate::model::observation::{Observations, Oddity};
use crate::model::outline::Outline;
use crate::model::repair::{Genre, Mutant, Repairs};
use crate::runner::{self, MutantRuns, Runner};
use crate::support::error::Result;
use crate::syntax::mutants;
use sieve::{Sieve, Trial};

/// The mutants at this many suspect lines are tried first, and the others only if none of those mends.
const FIRST_SUSPECTS: usize = 2;
/// Of the mutants that give every answer, so many have their steps judged.
const MOST_JUDGED: usize = 4;
/// How long the mutant runs of a budget with no deadline may take.
const MOST_TIME: Duration = Duration::from_secs(10);

/// How hard the repair search tries.
#[derive(Clone, Copy)]
pub struct Budget {
    mutants: usize,
    /// So many pairs are tried: an edit that helps, and a second, which is one of so many.
    pairs: usize,
    second_edits: usize,
    /// On one case, the mutants that are run make no more than about this many placements in all.
    placements: u64,
    deadline: Option<Instant>,
}

impl Budget {
    /// For feedback, which is budgeted by count so that it is the same on every machine. The clock
    /// is for a file that sleeps, or that is slow where no turn is counted.
    pub fn at_once() -> Self {
        Self { mutants: 500, pairs: 500, second_edits: 250, placements: 20_000, deadline: None }
    }

    /// With no steps, nothing says where to look or which edit comes closer. So more single edits are
    /// tried, and fewer pairs.
    fn with_no_suspects(self) -> Self {
        Self { mutants: 2 * self.mutants, pairs: self.pairs / 2, ..self }
    }

    /// For a hint, which a learner waits for.
    pub fn until(deadline: Instant) -> Self {
        let deadline = Some(deadline);
        Self { mutants: 1500, pairs: 30_000, second_edits: 1500, placements: 200_000, deadline }
    }
}

struct Search<'a> {
    session: &'a Session<'a>,
    sieve: Sieve<'a>,
    /// The file has a search, which was not found to be a dummy. Otherwise only grading a repair
    /// in full shows whether it earns the search's points.
    may_search: bool,
    /// The lines at which the trace found something.
    suspects: &'a [u32],
    budget: Budget,
}

pub fn is_worth_trying(judgement: &Judgement, outline: &Outline) -> bool {
    !focus::failures(judgement).is_empty() && !outline.is_starter
}

/// Sets `seen.repairs`.
#[tracing::instrument(level = "debug", name = "repair", skip_all)]
pub fn search(
    diagnostics: &Diagnostics,
    runner: &Runner,
    budget: Budget,
    seen: &mut Observations,
) -> Result<()> {
    let (session, exercise) = (&diagnostics.session, runner.exercise);
    let budget = if exercise.mode == StepMode::Off { budget.with_no_suspects() } else { budget };
    let (judgement, caches) = (judge(exercise, seen), rules_caches(exercise, &seen.cases));
    let mut suspects = runner::consult(session.executor, exercise, &caches, || {
        diagnose::suspects(&judgement, seen)
    })?;
    suspects.truncate(FIRST_SUSPECTS);
    let is_suspect = |mutant: &Mutant| suspects.contains(&mutant.line());
    // What is added or left out may only work round a slip elsewhere, which is the better to mend.
    let is_likely = |mutant: &Mutant| {
        is_suspect(mutant) && (mutant.genre <= Genre::Renamed || mutant.genre.is_of_condition())
    };
    let choose = |mutants: &mut Vec<Mutant>| {
        // The renames are so many that they would crowd the other edits out.
        let rank = |genre| match genre {
            Genre::Renamed => Genre::Far,
            Genre::Offset => Genre::Rebuilt,
            _ => genre,
        };
        mutants.sort_by_key(|mutant| (!is_likely(mutant), rank(mutant.genre), !is_suspect(mutant)));
        mutants.truncate(budget.mutants);
    };
    let Some(build) = diagnostics.with_mutants(choose)? else { return Ok(()) };
    let mut mutants = build.mutants.clone().unwrap_or_default();
    choose(&mut mutants);

    // What became of a mutant on a hidden case could give that case away.
    let exercise = &exercise.without_hidden_cases();
    let before = judgement.cases.iter().filter(|judged| !judged.case.hidden).collect();
    let deadline = budget.deadline.unwrap_or_else(|| Instant::now() + MOST_TIME);
    let runs = MutantRuns::new(runner.on(exercise).of(&build.program), deadline);
    let sieve = Sieve::new(session.executor, exercise, before, runs, budget.placements);
    let may_search =
        session.parsed.cut().is_some() && !matches!(seen.oddity, Some(Oddity::Dummy(_)));
    let mut search = Search { session, sieve, may_search, suspects: &suspects, budget };
    let repairs = search.run(&mutants, mutants.partition_point(is_likely))?;
    let has_given_up = search.sieve.has_given_up();
    seen.met_the_clock |= has_given_up;
    seen.repairs = repairs;
    Ok(())
}

impl Search<'_> {
    /// The first `likely` of the mutants are at the suspect lines.
    fn run(&mut self, mutants: &[Mutant], likely: usize) -> Result<Repairs> {
        let mut failed = Vec::new();
        for group in [&mutants[..likely], &mutants[likely..]] {
            let trials = self.sieve.run(group.iter().map(|mutant| vec![mutant]))?;
            let found = self.passing(&trials)?;
            if !found.is_empty() {
                return Ok(Repairs { found, helped: Vec::new() });
            }
            failed.extend(trials);
        }

        let closer = closeness::closer(self.session, &self.sieve, failed);
        let hopeful = Vec::from_iter(closer.iter().map(|advance| advance.edits[0]));
        let found = self.pairs(&hopeful, mutants)?;
        let helped = closer.into_iter().filter(|advance| advance.has_helped);
        Ok(Repairs { found, helped: helped.flat_map(|advance| advance.edits).cloned().collect() })
    }

    /// Tries the first of the `hopeful` edits each with a second.
    fn pairs(&mut self, hopeful: &[&Mutant], mutants: &[Mutant]) -> Result<Vec<Vec<Mutant>>> {
        let seconds = &mutants[..mutants.len().min(self.budget.second_edits)];
        for &first in hopeful.iter().take(self.budget.pairs / seconds.len().max(1)) {
            let others = seconds.iter().filter(|second| second.number != first.number);
            let trials = self.sieve.run(others.map(|second| vec![first, second]))?;
            let found = self.passing(&trials)?;
            if !found.is_empty() {
                return Ok(found);
            }
        }
        Ok(Vec::new())
    }

    /// The best trial that passes, and after it the others that gave every answer.
    fn passing(&self, trials: &[Trial]) -> Result<Vec<Vec<Mutant>>> {
        let (mut doubted, mut believed): (Vec<_>, Vec<_>) = trials
            .iter()
            .filter(|trial| trial.is_right)
            .partition(|trial| luck::may_explain(trial, &self.sieve.before));
        let left_out = Vec::from_iter(
            believed.iter().filter_map(|trial| trial.edits.last().copied().filter(is_left_out)),
        );
        let preferred = |trial: &&Trial| {
            trial.edits.last().map(|edit| preference(edit, trial, &left_out, self.suspects))
        };
        let edits = |trial: &&Trial| trial.edits.iter().copied().cloned().collect();

        believed.sort_by_key(preferred);
        for (at, trial) in believed.iter().enumerate().take(MOST_JUDGED) {
            if self.passes(trial, &self.observe(trial)?)? {
                return Ok(believed[at..].iter().map(edits).collect());
            }
        }
        if !luck::can_be_ruled_out(&self.sieve.before) {
            return Ok(Vec::new());
        }
        doubted.sort_by_key(preferred);
        for trial in doubted.iter().take(MOST_JUDGED) {
            let seen = self.observe(trial)?;
            let after = judge(self.sieve.exercise, &seen);
            if after.cases.iter().all(luck::is_as_long) && self.passes(trial, &seen)? {
                return Ok(vec![edits(trial)]);
            }
        }
        Ok(Vec::new())
    }

    fn observe(&self, trial: &Trial) -> Result<Observations> {
        let mut runs = Vec::from_iter(trial.runs.values().cloned());
        observed(self.session, self.sieve.exercise, &mut runs)
    }

    fn passes(&self, trial: &Trial, seen: &Observations) -> Result<bool> {
        let Sieve { exercise, before, .. } = &self.sieve;
        let is_read = seen.step_source.is_read() || exercise.mode == StepMode::Off;
        if is_read && (self.may_search || exercise.mode != StepMode::Legal) {
            return Ok(judge(exercise, seen).passed());
        }
        // An edit does not mend a wrong step by hiding the steps.
        let had_wrong_answer = before.iter().any(|judged| !judged.answer_is_right());
        let numbers = Vec::from_iter(trial.edits.iter().map(|edit| edit.number));
        Ok(had_wrong_answer
            && exercise.observe
            && (self.may_search || written_out(self.session, exercise, &numbers)?.is_some()))
    }
}

/// The file with these mutants in it as a person would write them, if that passes.
pub fn written_out(
    session: &Session,
    exercise: &Exercise,
    numbers: &[usize],
) -> Result<Option<Source>> {
    for edits in mutants::written_out(&session.parsed.syntax, numbers) {
        let mended = session.parsed.source.edited(&edits);
        let passes = match Session::open(session.executor, exercise, &mended)? {
            Ok(opened) => stages::mark(&opened, exercise)?
                .is_ok_and(|run| judge(exercise, &run.seen).passed()),
            Err(_) => false,
        };
        if passes {
            return Ok(Some(mended));
        }
    }
    Ok(None)
}

fn is_left_out(edit: &&Mutant) -> bool {
    edit.genre == Genre::LeftOut
}

/// The lower the better.
fn preference(
    edit: &Mutant,
    trial: &Trial,
    left_out: &[&Mutant],
    suspects: &[u32],
) -> impl Ord + use<> {
    // A new value within code that can as well be left out only switches that off.
    let is_within = |gone: &&Mutant| gone.at.covers(&edit.at);
    let switches_off =
        (Genre::Shortened..Genre::Undone).contains(&edit.genre) && left_out.iter().any(is_within);
    let is_plain = edit.genre <= Genre::Operator || suspects.contains(&edit.line());
    // Where either of two statements can be made to fit the other, the undo is the one to mend.
    let may_be_undo = matches!(edit.genre, Genre::Moved | Genre::Renamed).then(|| edit.line());
    (switches_off, !is_plain, edit.genre, trial.disturbed, Reverse(may_be_undo))
}
