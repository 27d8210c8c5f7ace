//! How near the run of an edit comes to the right run of a case.

use super::likeness::{WHOLE, likeness};
use super::sieve::is_alike;
use crate::course::{Exercise, StepMode};
use crate::grading::session::Session;
use crate::judge::{JudgedCase, judge};
use crate::model::observation::Recording;
use crate::observe::observe;

/// The earlier field counts for more. Each is from 0 to `WHOLE`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Closeness {
    /// The share of the search that comes before its first wrong step, where steps are followed.
    steps: u64,
    answer: Option<u64>,
}

impl Closeness {
    /// `None` if it is further off.
    pub fn gain_over(self, before: Self) -> Option<u64> {
        // The answer of a search that goes wrong on its way is nearer or further by chance.
        if before.has_a_wrong_step() || self.steps != before.steps {
            return self.steps.checked_sub(before.steps);
        }
        (self >= before).then(|| self.answer.unwrap_or(0) - before.answer.unwrap_or(0))
    }

    pub fn has_a_wrong_step(self) -> bool {
        (1..WHOLE).contains(&self.steps)
    }

    pub fn has_the_answer(self) -> bool {
        self.answer == Some(WHOLE)
    }

    /// Whether it does more than bring a wrong answer nearer.
    pub fn outdoes(self, before: Self) -> bool {
        self > before
            && (self.steps > before.steps || self.has_the_answer() || before.answer.is_none())
    }
}

/// Measures the runs of one case.
pub struct Gauge<'a> {
    session: &'a Session<'a>,
    /// With that case alone.
    exercise: Exercise,
    /// Many edits make the same run.
    known: Vec<(&'a Recording, Closeness)>,
    /// That of the file as it is.
    pub unedited: Closeness,
}

impl<'a> Gauge<'a> {
    pub fn new(session: &'a Session, exercise: &Exercise, before: &JudgedCase) -> Self {
        let steps = if follows_steps(exercise) { right_share(before) } else { 0 };
        let unedited = Closeness { steps, answer: likeness(before.seen, &before.case.answer) };
        Self { session, exercise: exercise.with_cases([before.case]), known: Vec::new(), unedited }
    }

    pub fn of(&mut self, run: &'a Recording) -> Closeness {
        if let Some((_, known)) = self.known.iter().find(|(other, _)| is_alike(other, run)) {
            return *known;
        }
        let (Self { session, exercise, .. }, mut steps) = (&self, 0);
        if follows_steps(exercise) {
            let seen =
                observe(exercise, &mut [run.clone()], session.sites(), &session.parsed.outline);
            steps = right_share(&judge(exercise, &seen).cases[0]);
        }
        let closeness = Closeness { steps, answer: likeness(&run.seen, &exercise.cases[0].answer) };
        self.known.push((run, closeness));
        closeness
    }
}

/// An author's rules would have to be asked about each run.
fn follows_steps(exercise: &Exercise) -> bool {
    exercise.script.is_none() && ![StepMode::Legal, StepMode::Off].contains(&exercise.mode)
}

fn right_share(judged: &JudgedCase) -> u64 {
    let search = &judged.search;
    let right = match &judged.walk.deviation {
        Some(wrong) => search.placements_before(wrong.step),
        None if search.finished && !search.placements.is_empty() => return WHOLE,
        None => search.placements.len(),
    };
    // The end of the search is one more thing to get right.
    let due = judged.case.placements();
    WHOLE * (right as u64).min(due) / (due + 1)
}
