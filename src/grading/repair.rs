//! Tries small edits of a file that did not pass. One that mends it proves a line.
//!
//! All the edits go into one build. They are sieved by their answers, a case at a time, and the
//! few that are left are judged as a submission is.

use std::time::{Duration, Instant};

use super::session::Session;
use super::{trace, watching};
use crate::course::{Case, Exercise};
use crate::diagnose::{self, focus};
use crate::judge::{JudgedCase, judge, printed, rulings};
use crate::language::program::{Attempt, BuildRequest, Purpose};
use crate::model::cause::{Bearing, Cause, Finding, Proof};
use crate::model::failure::Failure;
use crate::model::observation::{Observations, Recording, StepSource};
use crate::model::report::CaseVerdict;
use crate::model::trace::Quote;
use crate::runner::{Built, MutantRuns};
use crate::support::error::Result;
use crate::syntax::mutants::{self, Genre, Mutant, Mutants};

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

pub struct RepairSearch<'a> {
    pub session: &'a Session<'a>,
    pub budget: Budget,
}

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
struct Survivor {
    number: usize,
    runs: Vec<(usize, Recording)>,
}

impl RepairSearch<'_> {
    /// Sets `seen.proved`, if an edit mends the file. Gives the ids of the mutants that were seen to
    /// give every visible answer, that one first.
    pub fn run(&self, seen: &mut Observations) -> Result<Vec<usize>> {
        let Session { runner, request, entry_mode, .. } = *self.session;
        let BuildRequest { exercise, syntax, outline, .. } = *request;
        let judgement = judge(exercise, seen);
        if trace::case_to_look_at(&judgement).is_none()
            || focus::failures(&judgement).is_empty()
            || outline.is_starter
            || seen.step_source == StepSource::Idle
        {
            return Ok(Vec::new());
        }
        let Some(mut mutants) = mutants::mutants(syntax, &self.session.search_probes()) else {
            return Ok(Vec::new());
        };
        let rules_caches = watching::rules_caches(exercise, &seen.cases);
        let mut suspects =
            runner.consult(exercise, &rules_caches, || diagnose::suspects(&judgement, seen))?;
        suspects.truncate(FIRST_SUSPECTS);
        let is_likely =
            |mutant: &Mutant| suspects.contains(&mutant.line) && mutant.genre != Genre::Offset;
        if !self.budget.renames_anywhere {
            mutants.all.retain(|mutant| mutant.genre != Genre::Renamed || is_likely(mutant));
        }
        mutants.all.sort_by_key(|mutant| (!is_likely(mutant), mutant.genre));
        mutants.all.truncate(self.budget.mutants);
        let Some(built) = self.build(&mut mutants)? else { return Ok(Vec::new()) };

        // What became of a mutant on a hidden case could give that case away.
        let visible = exercise.without_hidden_cases();
        let before = Vec::from_iter(judgement.cases.iter().filter(|judged| !judged.case.hidden));
        let deadline = self.budget.deadline.unwrap_or_else(|| Instant::now() + MOST_TIME);
        let mutant_runs = MutantRuns::new(runner, &built, &visible, entry_mode, deadline);
        let split = mutants.all.partition_point(is_likely) + 1;
        let (mut proved, mut right) = (None, Vec::new());
        for numbers in [1..split, split..mutants.all.len() + 1] {
            let survivors = self.sieve(&mutant_runs, &before, numbers.collect())?;
            right.extend(survivors.iter().map(|survivor| survivor.number));
            proved = self.best(&visible, &before, survivors)?;
            if proved.is_some() {
                break;
            }
        }
        seen.met_the_clock |= mutant_runs.has_given_up();
        seen.proved = proved.map(|(number, passes)| mendable(&mutants.all[number - 1], passes));
        right.sort_by_key(|number| proved.is_none_or(|(own, _)| own != *number));
        Ok(right.into_iter().map(|number| mutants.all[number - 1].id).collect())
    }

    /// A compiler may refuse some of the mutants. It is asked once more, without those.
    fn build(&self, mutants: &mut Mutants) -> Result<Option<Built>> {
        let complaints = match self.build_once(mutants)? {
            Ok(built) => return Ok(Some(built)),
            Err(Failure::Rejected(complaints)) => complaints,
            Err(_) => return Ok(None),
        };
        let lines =
            Vec::from_iter(complaints.iter().filter_map(|own| Some(own.places.first()?.line)));
        // An error at a line with no mutant is a `return` that the compiler now misses, or the like.
        let is_of_flow =
            lines.iter().any(|line| !mutants.all.iter().any(|mutant| mutant.touches(*line)));
        mutants.all.retain(|mutant| {
            !lines.iter().any(|line| mutant.touches(*line))
                && (mutant.keeps_the_flow() || !is_of_flow)
        });
        Ok(self.build_once(mutants)?.ok())
    }

    fn build_once(&self, mutants: &Mutants) -> Attempt<Built> {
        self.session.build_with(
            mutants.switchable(self.session.first.language.dialect()),
            Purpose::MutantRun,
        )
    }

    /// The mutants that give the right answer on every visible case.
    fn sieve(
        &self,
        mutant_runs: &MutantRuns,
        before: &[&JudgedCase],
        numbers: Vec<usize>,
    ) -> Result<Vec<Survivor>> {
        let mut survivors =
            Vec::from_iter(numbers.into_iter().map(|number| Survivor { number, runs: Vec::new() }));
        let mut is_controlled = false;
        for index in order_of_cases(before) {
            let (case, failed) = (before[index].case, before[index].verdict != CaseVerdict::Pass);
            survivors.truncate(
                FEWEST_FOR_A_CASE.max((self.budget.placements / case.placements().max(1)) as usize),
            );
            if survivors.is_empty() {
                break;
            }
            // On one case that failed, a mutant has to do something else than the file does without it.
            let needs_control = !is_controlled && failed;
            is_controlled |= needs_control;
            let control = needs_control.then_some(NO_MUTANT);
            let numbers =
                Vec::from_iter(control.into_iter().chain(survivors.iter().map(|own| own.number)));
            let mut runs = mutant_runs.run(case, &numbers)?;
            self.check_answers(case, &mut runs)?;
            if let Some(at) = runs.iter().position(|(number, _)| *number == NO_MUTANT) {
                let (_, unmutated) = runs.remove(at);
                // A file that is right with no mutant on is right by chance, or by our doing.
                if unmutated.seen.is_right(&case.answer) && !before[index].answer_is_right() {
                    return Ok(Vec::new());
                }
                runs.retain(|(_, run)| !is_alike(run, &unmutated));
            }
            runs.retain(|(_, run)| run.seen.is_right(&case.answer));
            survivors.retain_mut(|survivor| {
                let own = runs.iter().position(|(number, _)| *number == survivor.number);
                survivor.runs.extend(own.map(|at| (index, runs.swap_remove(at).1)));
                own.is_some()
            });
        }
        Ok(survivors)
    }

    /// Reads what was printed, and has the author's rules say which answers will do.
    fn check_answers(&self, case: &Case, runs: &mut [(usize, Recording)]) -> Result<()> {
        let exercise = self.session.request.exercise;
        runs.iter_mut().for_each(|(_, run)| printed::read_alone(exercise, case, run));
        let rules_caches =
            Vec::from_iter(runs.iter().map(|(_, run)| (case, run.seen.rules_cache.clone())));
        self.session.runner.consult(exercise, &rules_caches, || {
            runs.iter_mut().for_each(|(_, run)| rulings::check(exercise, case, &mut run.seen));
        })
    }

    /// The first that passes, or else the first that mends the answers.
    fn best(
        &self,
        exercise: &Exercise,
        before: &[&JudgedCase],
        survivors: Vec<Survivor>,
    ) -> Result<Option<(usize, bool)>> {
        let had_wrong_answer = before.iter().any(|judged| !judged.answer_is_right());
        // Too many edits give a few such answers by luck.
        let is_yes_or_no = before.iter().all(|judged| judged.case.answer.to_value().is_boolean());
        let mends_answers = survivors
            .first()
            .filter(|_| had_wrong_answer && !is_yes_or_no)
            .map(|own| (own.number, false));
        for Survivor { number, mut runs } in survivors.into_iter().take(MOST_JUDGED) {
            runs.sort_by_key(|(case, _)| *case);
            let recordings = runs.into_iter().map(|(_, run)| run).collect();
            let seen = watching::observed(
                self.session.runner,
                exercise,
                recordings,
                (self.session.sites, self.session.request.outline),
            )?;
            // An edit does not mend a wrong step by hiding the steps.
            let hides_steps = seen.step_source == StepSource::Backtracks && !had_wrong_answer;
            if judge(exercise, &seen).passed() && !hides_steps {
                return Ok(Some((number, true)));
            }
        }
        Ok(mends_answers)
    }
}

fn mendable(mutant: &Mutant, passes: bool) -> Cause {
    let proof = Some(Proof { passes, adds: mutant.only_adds() });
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
