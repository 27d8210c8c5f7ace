//! Finds a program's answer among all that it prints.
//!
//! It is in the last line, or in a drawing of the board. Any other place counts only if it is right
//! on every case, so that printing many numbers earns nothing.

mod drawings;
mod last_line;
mod numbers;
mod output;
mod places;

use itertools::Itertools;
use output::{Output, Prompt};

use crate::course::{Case, Exercise};
use crate::model::answer::{Answer, Returns};
use crate::model::observation::{Ending, Form, Oddity, Recording};

/// With fewer different answers than this, some place or other would be right by chance.
const FEWEST_ANSWERS: usize = 3;

/// On a smaller board, many a line passes for a drawing.
const SMALLEST_DRAWN: i32 = 3;
/// A smaller board has one solution or none, so its solutions cannot be told from their count.
const SMALLEST_LISTED: i32 = 4;

/// What one place holds in each output, if anything.
type Answers = Vec<Option<Answer>>;

/// Replaces the answers that were read from a bare last line, and says what is in their way.
pub fn read(exercise: &Exercise, recordings: &mut [Recording]) -> Option<Oddity> {
    let runs = exercise.cases.iter().zip(&*recordings).filter(|(_, run)| is_printed(exercise, run));
    let runs = Vec::from_iter(runs);
    let prompt = Prompt::of(&Vec::from_iter(runs.iter().map(|(_, run)| run.output.as_str())));
    let outputs: Vec<Output> =
        runs.iter().map(|(case, run)| Output::new(case, run, prompt)).collect();
    if outputs.is_empty() {
        return None;
    }
    let usual = usual(exercise, &outputs);
    let is_right = are_right(&outputs, &usual);
    let elsewhere = if is_right { None } else { elsewhere(exercise, &outputs, &usual) };
    let lists_them = !is_right && elsewhere.is_none() && prints_solutions(exercise, &outputs);

    let answers = elsewhere.unwrap_or(usual);
    for (run, answer) in recordings.iter_mut().filter(|run| is_printed(exercise, run)).zip(answers)
    {
        if let Some(answer) = answer {
            run.seen.ending = Ending::Answered(answer);
        }
    }
    lists_them.then_some(Oddity::PrintsSolutions)
}

/// The same for one run, with no others to compare it with. It is a first test, and decides no mark.
pub fn read_alone(exercise: &Exercise, case: &Case, run: &mut Recording) {
    if !is_printed(exercise, run) {
        return;
    }
    let output = [Output::new(case, run, Prompt::default())];
    let answer = usual(exercise, &output).pop().flatten();
    let is_unread = matches!(answer, None | Some(Answer::Text(_)));
    if is_unread && exercise.returns == Returns::List && output[0].is_bare() {
        run.seen.ending = Ending::Answered(Answer::None);
    } else if let Some(answer) = answer {
        run.seen.ending = Ending::Answered(answer);
    }
}

/// Whether the numbers of the case's answer come one after another, anywhere in the output.
pub fn mentions_answer(case: &Case, run: &Recording) -> bool {
    let wanted = numbers::integers(&case.answer.to_string());
    !wanted.is_empty()
        && numbers::integers(&run.output)
            .windows(wanted.len())
            .any(|run_of_numbers| run_of_numbers == wanted)
}

fn is_printed(exercise: &Exercise, run: &Recording) -> bool {
    // Its last line was too long to keep, and its answer says so.
    let is_too_long = run.output.is_empty()
        && matches!(run.seen.answer(), Some(Answer::Text(text)) if !text.is_empty());
    exercise.returns != Returns::Text
        && run.seen.form == Form::Program
        && run.seen.has_ended()
        && !is_too_long
}

fn are_right(outputs: &[Output], answers: &Answers) -> bool {
    outputs.iter().zip(answers).all(|(output, answer)| answer.as_ref() == Some(&output.case.answer))
}

/// A drawing, in a program that draws, and otherwise the last line.
fn usual(exercise: &Exercise, outputs: &[Output]) -> Answers {
    let last = last_line::read(outputs, exercise.returns);
    if exercise.returns != Returns::List || are_right(outputs, &last) {
        return last;
    }
    let drawn: Answers = outputs.iter().map(|output| drawn(exercise, output)).collect();

    let is_telling = |output: &Output| output.case.size >= SMALLEST_DRAWN || outputs.len() == 1;
    let draws =
        outputs.iter().zip(&drawn).any(|(output, drawing)| drawing.is_some() && is_telling(output));
    let listed = || last.iter().map(|answer| answer.clone().filter(is_solution)).collect();
    let found = if draws { drawn } else { listed() };
    let or_last = |both: (Option<Answer>, Option<Answer>)| match both {
        // A board that is partly filled was a step on the way to those words.
        (Some(Answer::Text(_)), Some(Answer::None)) => Some(Answer::None),
        (answer, last) => answer.or(last),
    };
    with_none(outputs, found, &Answer::None).into_iter().zip(last).map(or_last).collect()
}

/// The first full board, or else the last one, since a program may draw every step of its search.
fn drawn(exercise: &Exercise, output: &Output) -> Option<Answer> {
    let all = drawings::all(exercise, output);
    all.iter().find(|answer| is_solution(answer)).or(all.last()).cloned()
}

fn is_solution(answer: &Answer) -> bool {
    matches!(answer, Answer::List(items) if items[..] != [-1])
}

/// Puts `nothing` where a program gives no answer though it does on other cases, if it either says
/// something else there or was seen to search in vain.
fn with_none(outputs: &[Output], answers: Answers, nothing: &Answer) -> Answers {
    let solved = outputs.iter().zip(&answers).filter(|(_, answer)| answer.is_some());
    let solved: Vec<&Output> = solved.map(|(output, _)| output).collect();
    let means_none = |output: &Output| {
        !solved.is_empty()
            && solved.iter().all(|other| other.lines != output.lines)
            && output.is_bare()
            && (output.has_run_out || output.says_more_than(&solved))
    };
    let filled = |(output, answer): (&Output, Option<Answer>)| {
        answer.or_else(|| means_none(output).then(|| nothing.clone()))
    };
    outputs.iter().zip(answers).map(filled).collect()
}

/// Some other place that is right on every case.
fn elsewhere(exercise: &Exercise, outputs: &[Output], usual: &Answers) -> Option<Answers> {
    let different = outputs.iter().unique_by(|output| output.case.answer.to_string()).count();
    if outputs.len() < exercise.cases.len() || different < FEWEST_ANSWERS {
        return None;
    }
    let (candidates, nothing) = match exercise.returns {
        Returns::Number => (places::of_numbers(outputs, usual), Answer::Number(0)),
        Returns::List => (places::of_lists(exercise, outputs), Answer::None),
        Returns::Text | Returns::Value => return None,
    };
    let mut filled = candidates.into_iter().map(|answers| with_none(outputs, answers, &nothing));
    filled.find(|answers| are_right(outputs, answers))
}

/// Whether the larger cases show as many solutions as they were to count, and not that count.
fn prints_solutions(exercise: &Exercise, outputs: &[Output]) -> bool {
    let telling = Vec::from_iter(
        outputs.iter().filter(|output| output.case.size >= SMALLEST_LISTED).cloned(),
    );
    let gives_count = || {
        let candidates = places::of_numbers(&telling, &vec![None; telling.len()]);
        candidates.iter().any(|answers| are_right(&telling, answers))
    };
    let shows_all = |output: &Output| {
        let counts = [drawings::all(exercise, output).len(), places::lists(output).len()];
        counts.iter().any(|count| Answer::Number(*count as i64) == output.case.answer)
    };
    exercise.returns == Returns::Number
        && telling.len() >= FEWEST_ANSWERS
        && telling.iter().all(shows_all)
        && !gives_count()
}
