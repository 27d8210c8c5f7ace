//! Works out what to ask the author's rules, and takes in what they say. `runner::rules` asks.

use super::{judge, legal};
use crate::course::{Case, Exercise, StepMode};
use crate::model::answer::Returns;
use crate::model::kind::Kind;
use crate::model::observation::{Observation, Observations, Witness};
use crate::model::ruling::{Question, Ruling, Turn};
use crate::model::trace::{Action, Step};

/// One question for each case, and then the same again for each guess.
pub fn questions(exercise: &Exercise, seen: &Observations) -> Vec<Question> {
    let judgement = judge(exercise, seen);
    let legal_turns = |case: &Case, steps: &[Step], seen: &Observation| {
        legal::turns(case, steps, seen.is_whole()).into_iter().map(|(_, turn)| turn).collect()
    };
    let mut questions = Vec::new();
    for (index, judged) in judgement.cases.iter().enumerate() {
        let turns = match &judged.deviation {
            _ if exercise.mode == StepMode::Legal => {
                legal_turns(judged.case, &judged.seen.steps, judged.seen)
            }
            // The steps are held to the solution's, and the rules only explain the wrong one.
            Some(wrong) => {
                let made = judged.seen.steps.get(wrong.step).map(|step| step.what);
                let is_placed = made.is_some_and(|what| {
                    what.action == Action::Place && what.square == wrong.square
                });
                let last = Some(wrong.square)
                    .filter(|piece| is_placed && judged.case.has_room_for(*piece));
                let pieces = wrong.board.iter().copied().map(Some).chain([last]);
                pieces
                    .enumerate()
                    .map(|(kept, piece)| Turn { kept, piece, may_be_try: false })
                    .collect()
            }
            None => Vec::new(),
        };
        questions.push(Question {
            case: index,
            turns,
            ..about_answer(exercise, judged.case, judged.seen)
        });
    }
    for guess in &seen.guesses {
        for (index, steps) in guess.iter().enumerate() {
            let turns = legal_turns(&exercise.cases[index], steps, &seen.cases[index]);
            questions.push(Question { case: index, turns, is_guess: true, ..Question::default() });
        }
    }
    questions
}

fn about_answer(exercise: &Exercise, case: &Case, seen: &Observation) -> Question {
    let Some(answer) = seen.answer().filter(|answer| answer.is_of(exercise.returns)) else {
        return Question::default();
    };
    let given = answer.to_value();
    let expected = if exercise.is_recorded { case.answer.to_value() } else { given.clone() };
    let kind = exercise.interface.as_ref().map(|interface| interface.answer.clone());
    let is_unlike = |kind: Kind| Kind::covering([&given]).or(kind.clone()) != kind;
    let is_odd = exercise.is_recorded && kind.is_some_and(is_unlike)
        || (given.is_null() && exercise.returns == Returns::Number);
    Question { answers: Some((given, expected)), is_odd, ..Question::default() }
}

/// Gives each run its ruling, and keeps the guess that they bear out, if there is one.
pub fn settle(exercise: &Exercise, seen: &mut Observations, rulings: Vec<Ruling>) {
    let mut rulings = rulings.into_iter();
    for (run, ruling) in seen.cases.iter_mut().zip(&mut rulings) {
        run.ruling = ruling;
    }
    let is_right = exercise.right_answers(&seen.cases) == exercise.cases.len();
    let mut guessed = Vec::new();
    for guess in std::mem::take(&mut seen.guesses) {
        let read = |((run, steps), of_steps): ((&Observation, _), Ruling)| {
            let ruling = Ruling {
                accepts: run.ruling.accepts,
                objection: run.ruling.objection.clone(),
                ..of_steps
            };
            Observation { steps, ruling, ..run.clone() }
        };
        let cases: Vec<_> = seen.cases.iter().zip(guess).zip(&mut rulings).map(read).collect();
        if !cases.iter().any(|run| run.ruling.is_misread) {
            guessed.push(Observations::new(cases, Witness::Probes, seen.oddity));
        }
    }
    let is_legal = |guess: &Observations| {
        judge(exercise, guess).cases.iter().all(|judged| judged.deviation.is_none())
    };
    // A step is blamed only where the answers are wrong too, and no other reading came near.
    let is_plain = !is_right && guessed.len() == 1;
    if let Some(chosen) = guessed.into_iter().find(|guess| is_plain || is_legal(guess)) {
        *seen = chosen;
    }
}
