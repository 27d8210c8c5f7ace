//! Tries small edits of a file that did not pass. One that mends it proves a line.
//!
//! All the edits go into one build. They are sieved by their answers, a case at a time, and the
//! few that are left are judged as a submission is.

use super::{closer, watching};
use crate::course::{Case, Exercise};
use crate::diagnose::{self, focus};
use crate::judge::{JudgedCase, judge, printed, rulings};
use crate::language::program::{Attempt, Order, Purpose};
use crate::model::cause::{Bearing, Cause, Finding, Proof};
use crate::model::closeup::Quote;
use crate::model::failure::Failure;
use crate::model::observation::{Observations, Recording, Witness};
use crate::model::probe::Site;
use crate::model::report::CaseVerdict;
use crate::runner::{Built, Runner, Trials, Way};
use crate::support::error::Result;
use crate::syntax::tweaks::{self, Genre, Tweak, Tweaks};

const MOST_TWEAKS: usize = 320;
/// The tweaks at this many suspect lines are tried first, and the others only if none of those mends.
const FIRST_SUSPECTS: usize = 2;
/// On one case, the tweaks that are run make no more than about this many placements in all.
const PLACEMENTS_FOR_A_CASE: u64 = 5200;
/// However large a case is, this many tweaks may be run on it.
const FEWEST_FOR_A_CASE: usize = 3;
/// Of the tweaks that give every answer, so many have their steps judged.
const MOST_JUDGED: usize = 3;
/// A case with fewer placements than this is passed by too many wrong edits to be worth the start.
const TELLING_PLACEMENTS: u64 = 6;
/// The file as it is.
const NO_TWEAK: usize = 0;

pub struct Experiment<'a> {
    pub runner: &'a Runner,
    pub order: &'a Order<'a>,
    pub first: &'a Built,
    pub way: Way,
    /// The probes of the search.
    pub sites: &'a [Site],
}

/// A tweak that has been right so far, with its run on each case.
struct Survivor {
    number: usize,
    runs: Vec<(usize, Recording)>,
}

impl Experiment<'_> {
    /// Sets `seen.proved`, if an edit mends the file.
    pub fn run(&self, seen: &mut Observations) -> Result<()> {
        let Order { exercise, syntax, outline, .. } = *self.order;
        let judgement = judge(exercise, seen);
        if closer::case_to_look_at(&judgement).is_none()
            || focus::failures(&judgement).is_empty()
            || outline.is_starter
            || seen.witness == Witness::Idle
        {
            return Ok(());
        }
        let probes = self.first.program.manner.probes.map(|used| self.order.probes[used].clone());
        let Some(mut tweaks) = tweaks::tweaks(syntax, &probes.unwrap_or_default()) else {
            return Ok(());
        };
        let books = watching::books(exercise, &seen.cases);
        let mut suspects =
            self.runner.consult(exercise, &books, || diagnose::suspects(&judgement, seen))?;
        suspects.truncate(FIRST_SUSPECTS);
        let is_likely =
            |tweak: &Tweak| suspects.contains(&tweak.line) && tweak.genre != Genre::Offset;
        tweaks.all.retain(|tweak| tweak.genre != Genre::Renamed || is_likely(tweak));
        tweaks.all.sort_by_key(|tweak| (!is_likely(tweak), tweak.genre));
        tweaks.all.truncate(MOST_TWEAKS);
        let Some(built) = self.build(&mut tweaks)? else { return Ok(()) };

        // What became of a tweak on a hidden case could give that case away.
        let visible = exercise.without_hidden_cases();
        let before = Vec::from_iter(judgement.cases.iter().filter(|judged| !judged.case.hidden));
        let trials = Trials::new(self.runner, &built, &visible, self.way);
        let split = tweaks.all.partition_point(is_likely) + 1;
        let mut proved = None;
        for numbers in [1..split, split..tweaks.all.len() + 1] {
            let survivors = self.sieve(&trials, &before, numbers.collect())?;
            proved = self.best(&visible, &before, survivors)?;
            if proved.is_some() {
                break;
            }
        }
        seen.met_the_clock |= trials.has_given_up();
        seen.proved = proved.map(|(number, passes)| mendable(&tweaks.all[number - 1], passes));
        Ok(())
    }

    /// A compiler may refuse some of the tweaks. It is asked once more, without those.
    fn build(&self, tweaks: &mut Tweaks) -> Result<Option<Built>> {
        let complaints = match self.build_once(tweaks)? {
            Ok(built) => return Ok(Some(built)),
            Err(Failure::Rejected(complaints)) => complaints,
            Err(_) => return Ok(None),
        };
        let lines =
            Vec::from_iter(complaints.iter().filter_map(|own| Some(own.places.first()?.line)));
        // An error at a line with no tweak is a `return` that the compiler now misses, or the like.
        let is_of_flow =
            lines.iter().any(|line| !tweaks.all.iter().any(|tweak| tweak.touches(*line)));
        tweaks.all.retain(|tweak| {
            !lines.iter().any(|line| tweak.touches(*line))
                && (tweak.keeps_the_flow() || !is_of_flow)
        });
        Ok(self.build_once(tweaks)?.ok())
    }

    fn build_once(&self, tweaks: &Tweaks) -> Attempt<Built> {
        let (language, manner) = (self.first.language, self.first.program.manner);
        let edits = [tweaks.switchable(language.dialect())];
        let order =
            Order { probes: &edits, again: Some(manner), purpose: Purpose::Trial, ..*self.order };
        self.runner.build(&order, language)
    }

    /// The tweaks that give the right answer on every visible case.
    fn sieve(
        &self,
        trials: &Trials,
        before: &[&JudgedCase],
        numbers: Vec<usize>,
    ) -> Result<Vec<Survivor>> {
        let mut survivors =
            Vec::from_iter(numbers.into_iter().map(|number| Survivor { number, runs: Vec::new() }));
        let mut is_controlled = false;
        for index in order_of_cases(before) {
            let (case, failed) = (before[index].case, before[index].verdict != CaseVerdict::Pass);
            survivors.truncate(
                FEWEST_FOR_A_CASE.max((PLACEMENTS_FOR_A_CASE / case.placements().max(1)) as usize),
            );
            if survivors.is_empty() {
                break;
            }
            // On one case that failed, a tweak has to do something else than the file does without it.
            let needs_control = !is_controlled && failed;
            is_controlled |= needs_control;
            let control = needs_control.then_some(NO_TWEAK);
            let numbers =
                Vec::from_iter(control.into_iter().chain(survivors.iter().map(|own| own.number)));
            let mut runs = trials.run(case, &numbers)?;
            self.check_answers(case, &mut runs)?;
            if let Some(at) = runs.iter().position(|(number, _)| *number == NO_TWEAK) {
                let (_, untweaked) = runs.remove(at);
                // A file that is right with no tweak on is right by chance, or by our doing.
                if untweaked.seen.is_right(&case.answer) && !before[index].answer_is_right() {
                    return Ok(Vec::new());
                }
                runs.retain(|(_, run)| !is_alike(run, &untweaked));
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
        let exercise = self.order.exercise;
        runs.iter_mut().for_each(|(_, run)| printed::read_alone(exercise, case, run));
        let books = Vec::from_iter(runs.iter().map(|(_, run)| (case, run.seen.book.clone())));
        self.runner.consult(exercise, &books, || {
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
                self.runner,
                exercise,
                recordings,
                (self.sites, self.order.outline),
            )?;
            // An edit does not mend a wrong step by hiding the steps.
            let hides_steps = seen.witness == Witness::Backtracks && !had_wrong_answer;
            if judge(exercise, &seen).passed() && !hides_steps {
                return Ok(Some((number, true)));
            }
        }
        Ok(mends_answers)
    }
}

fn mendable(tweak: &Tweak, passes: bool) -> Cause {
    let proof = Some(Proof { passes, adds: tweak.only_adds() });
    Cause { proof, ..Cause::new(Finding::Mendable, Bearing::Fault, &Quote::line(tweak.line)) }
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
