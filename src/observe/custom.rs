//! Reads a run on an input of the learner's own, for which nothing is expected.
//!
//! Much of the reading of a case leans on its expected values. So the plainer reading here is first
//! tried on the exercise's own cases, and is believed only where it gives what the judgement did.

use super::pairs::Known;
use super::reading::ReadAgain;
use super::{choice, lesson, pieces, printed, read_answers, steps};
use crate::course::{Case, Exercise, Finds, StepMode};
use crate::judge::{Judgement, Search};
use crate::model::answer::Answer;
use crate::model::observation::{Ending, Observation, Recording, StepSource};
use crate::model::probe::Site;
use crate::model::steps::{Counts, Square, played};

pub struct CustomObservation {
    /// With a size that holds its steps, where the input gave none.
    pub case: Case,
    /// It has no steps unless they are believed.
    pub seen: Observation,
    pub is_answer_read: bool,
    /// The indices of the steps that were only tries.
    pub tries: Vec<usize>,
    /// Known if the steps are believed, and were recorded to their end.
    pub counts: Option<Counts>,
}

/// `known` has a fresh run of each of the judgement's cases.
pub fn observe_custom(
    judgement: &Judgement,
    known: &[Recording],
    sites: &[Site],
    (case, run): (&Case, &Recording),
) -> CustomObservation {
    let exercise = judgement.exercise;
    let probed = judgement.step_source == StepSource::Probes;
    let reading = if probed { chosen_reading(exercise, known, sites) } else { None };
    let read = |case: &Case, run: &Recording| read(exercise, case, run, reading.as_ref(), sites);

    let (mut is_answer_read, mut is_followed) = (true, judgement.has_steps());
    for (judged, run) in judgement.cases.iter().zip(known) {
        let Ok(bare) = exercise.custom_case(&judged.case.input) else { continue };
        let again = read(&bare, run);
        if judged.seen.is_whole() && again.is_whole() {
            is_answer_read &= again.answer() == judged.seen.answer();
            is_followed &= again.placements().eq(judged.seen.placements());
        }
    }

    let (mut case, mut seen) = (case.clone(), read(case, run));
    if !is_followed {
        seen.steps.clear();
    }
    if case.size == 0 && judgement.mode != StepMode::Legal {
        let numbers = seen.placements().flat_map(|Square { row, col }| [row, col]);
        case.size = numbers.max().unwrap_or(0).clamp(0, u8::MAX.into()) + 1;
    }
    let tries = tries(judgement, &case, &seen);
    let is_counted = is_followed && !seen.cut_short && !seen.ending.is_stopped();
    let counts = is_counted.then(|| counts(judgement, &seen, tries.len()));
    CustomObservation { case, seen, is_answer_read, tries, counts }
}

fn chosen_reading(exercise: &Exercise, known: &[Recording], sites: &[Site]) -> Option<ReadAgain> {
    let mut known = known.to_vec();
    read_answers(exercise, &mut known);
    if exercise.mode != StepMode::Legal {
        return Some(choice::best(exercise, &known, sites)?.read_again);
    }
    let numbers = Vec::from_iter(exercise.cases.iter().map(Known::of));
    let trees = pieces::traced(&Vec::from_iter(known.iter().map(|run| &run.probes[..])), sites);
    Some(pieces::best(exercise, &known, sites, (&trees, &numbers))?.read_again)
}

fn read(
    exercise: &Exercise,
    case: &Case,
    run: &Recording,
    reading: Option<&ReadAgain>,
    sites: &[Site],
) -> Observation {
    let mut run = run.clone();
    printed::read_alone(exercise, case, &mut run);
    let keeps = |answer: &Answer, _: &[Square]| run.found.unwrap_or(is_found(exercise, answer));
    let mut seen = match reading {
        Some(reading) => {
            let mut placed = reading(case, &run, sites);
            placed.extend(steps::last_piece(exercise, case, &run, &placed));
            run.with_steps(steps::stacked(&run, placed, keeps))
        }
        None => run.seen.clone(),
    };
    if let Some(answer) = lesson::answer(exercise, &run, &seen) {
        seen.ending = Ending::Answered(answer);
    }
    seen
}

/// Whether the search stopped at a solution, and so left its pieces standing.
fn is_found(exercise: &Exercise, answer: &Answer) -> bool {
    exercise.finds == Finds::First && *answer != Answer::None && answer.to_value() != false
}

fn tries(judgement: &Judgement, case: &Case, seen: &Observation) -> Vec<usize> {
    let search = Search::of(judgement.mode, case, seen);
    let mut tries = Vec::new();
    if judgement.style.tries && judgement.mode != StepMode::Exact {
        search.each_attacked(&*judgement.exercise.rules(seen), |index, _| {
            if search.is_leaf(index) != Some(false) {
                tries.push(search.placements[index].step);
            }
        });
    }
    tries
}

/// As the table counts: every piece is taken back, except a solution that the search keeps.
fn counts(judgement: &Judgement, seen: &Observation, tries: usize) -> Counts {
    let made = Counts::of(seen.moves());
    if judgement.mode == StepMode::Exact {
        return made;
    }
    let standing = match seen.answer() {
        Some(answer) if !is_found(judgement.exercise, answer) => 0,
        _ => played(seen.moves(), |what, board| judgement.mode.play(what, board)).len(),
    };
    let placements = made.placements - tries as u64;
    Counts { placements, removals: placements.saturating_sub(standing as u64) }
}
