//! Finds a program's answer among all that it prints.
//!
//! It is in the last line, or in a drawing of the board. Any other place counts only if it is right
//! on every case, so that printing many numbers earns nothing.

mod drawings;
mod last_line;
mod numbers;
mod places;

use std::collections::HashSet;

use crate::course::{Case, Exercise};
use crate::model::answer::{Answer, Returns};
use crate::model::observation::{Ending, Form, Oddity, Recording};

/// Only so many of the last lines are looked at.
const MOST_LINES: usize = 20_000;
/// With fewer different answers than this, some place or other would be right by chance.
const FEWEST_ANSWERS: usize = 3;

/// What one case printed.
struct Output<'a> {
    case: &'a Case,
    /// Those that are not blank, trimmed.
    lines: Vec<&'a str>,
    /// All that follows the prompt.
    own: &'a str,
    /// A search was seen, from its start to the program's end.
    has_run_out: bool,
}

/// What all the outputs start with.
#[derive(Clone, Copy, Default)]
struct Prompt {
    bytes: usize,
    /// Some case prints that and no more, so no part of an answer is in it.
    is_certain: bool,
}

impl Prompt {
    fn of(outputs: &[&str]) -> Self {
        let bytes = last_line::prompt(outputs);
        let is_all = |output: &&str| output.len() == bytes;
        let has_words = outputs.iter().any(|own| is_all(own) && own.contains(char::is_alphabetic));
        match outputs.iter().all(is_all) || outputs.len() < FEWEST_ANSWERS {
            true => Self::default(),
            false => Self { bytes, is_certain: has_words },
        }
    }
}

/// What one place holds in each output, if anything.
type Column = Vec<Option<Answer>>;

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
    let answer = match usual(exercise, &output).pop().flatten() {
        None | Some(Answer::Text(_))
            if exercise.returns == Returns::List && output[0].is_bare() =>
        {
            Some(Answer::None)
        }
        other => other,
    };
    if let Some(answer) = answer {
        run.seen.ending = Ending::Answered(answer);
    }
}

/// Whether the numbers of the case's answer come one after another, anywhere in the output.
pub fn mentions_answer(case: &Case, run: &Recording) -> bool {
    let wanted = numbers::integers(&case.answer.to_string());
    !wanted.is_empty()
        && numbers::integers(&run.output).windows(wanted.len()).any(|own| own == wanted)
}

fn is_printed(exercise: &Exercise, run: &Recording) -> bool {
    let is_too_long = run.output.is_empty()
        && matches!(run.seen.answer(), Some(Answer::Text(text)) if !text.is_empty());
    exercise.returns != Returns::Text
        && run.seen.form == Form::Program
        && run.seen.has_ended()
        && !is_too_long
}

impl<'a> Output<'a> {
    fn new(case: &'a Case, run: &'a Recording, prompt: Prompt) -> Self {
        let own = &run.output[prompt.bytes..];
        let text = if prompt.is_certain { own } else { &run.output };
        let filled = text.lines().rev().map(str::trim).filter(|line| !line.is_empty());
        let mut lines: Vec<&str> = filled.take(MOST_LINES).collect();
        lines.reverse();
        Self { case, lines, own, has_run_out: run.has_searched() && !run.probes_cut }
    }

    /// Whether it has no whole number but its input, and the 0 or the -1 that stand for nothing.
    fn is_bare(&self) -> bool {
        let input = self.case.input.parse().ok();
        let mut all = self.own.lines().flat_map(numbers::integers);
        all.all(|number| Some(number) == input || number == 0 || number == -1)
    }

    /// Whether it has words, or a -1, that none of the `solved` outputs has.
    fn says_more_than(&self, solved: &[&Output]) -> bool {
        let known: HashSet<&str> = solved.iter().flat_map(|other| other.words()).collect();
        self.words().any(|word| !known.contains(word))
    }

    fn words(&self) -> impl Iterator<Item = &'a str> {
        let all = self.lines.iter().flat_map(|line| line.split_whitespace());
        all.filter(|word| word.contains(char::is_alphabetic) || *word == "-1")
    }
}

fn are_right(outputs: &[Output], answers: &Column) -> bool {
    outputs.iter().zip(answers).all(|(output, answer)| answer.as_ref() == Some(&output.case.answer))
}

/// The first drawing, in a program that draws, and otherwise the last line.
fn usual(exercise: &Exercise, outputs: &[Output]) -> Column {
    let last = last_line::read(outputs, exercise.returns);
    if exercise.returns != Returns::List || are_right(outputs, &last) {
        return last;
    }
    let drawn: Column =
        outputs.iter().map(|output| drawings::all(exercise, output).into_iter().next()).collect();
    // On the smallest boards, many a line passes for a drawing.
    let draws =
        outputs.iter().zip(&drawn).any(|(output, own)| own.is_some() && output.case.size > 2);
    let found =
        match draws || (outputs.len() == 1 && drawn[0].is_some() && outputs[0].case.size == 1) {
            true => drawn,
            false => last.iter().map(|own| own.clone().filter(is_solution)).collect(),
        };
    let or_last = |(answer, last): (Option<Answer>, Option<Answer>)| answer.or(last);
    with_none(outputs, found, &Answer::None).into_iter().zip(last).map(or_last).collect()
}

fn is_solution(answer: &Answer) -> bool {
    matches!(answer, Answer::List(items) if items[..] != [-1])
}

/// Puts `nothing` where a program gives no answer though it does on other cases, if it either says
/// something else there or was seen to search in vain.
fn with_none(outputs: &[Output], answers: Column, nothing: &Answer) -> Column {
    let solved = outputs.iter().zip(&answers).filter(|(_, answer)| answer.is_some());
    let solved: Vec<&Output> = solved.map(|(output, _)| output).collect();
    let means_none = |output: &Output| {
        !solved.is_empty()
            && output.is_bare()
            && (output.has_run_out || output.says_more_than(&solved))
    };
    let filled = |(output, answer): (&Output, Option<Answer>)| {
        answer.or_else(|| means_none(output).then(|| nothing.clone()))
    };
    outputs.iter().zip(answers).map(filled).collect()
}

/// Some other place that is right on every case.
fn elsewhere(exercise: &Exercise, outputs: &[Output], usual: &Column) -> Option<Column> {
    let different: HashSet<String> =
        outputs.iter().map(|own| own.case.answer.to_string()).collect();
    if outputs.len() < exercise.cases.len() || different.len() < FEWEST_ANSWERS {
        return None;
    }
    let (columns, nothing) = match exercise.returns {
        Returns::Number => (places::of_numbers(outputs, usual), Answer::Number(0)),
        Returns::List => (places::of_lists(exercise, outputs), Answer::None),
        Returns::Text | Returns::Value => return None,
    };
    let mut filled = columns.into_iter().map(|column| with_none(outputs, column, &nothing));
    filled.find(|column| are_right(outputs, column))
}

/// Whether each case shows as many solutions as it was to count.
fn prints_solutions(exercise: &Exercise, outputs: &[Output]) -> bool {
    let telling = Vec::from_iter(outputs.iter().filter(|output| output.case.size > 3));
    let shows_all = |output: &&Output| {
        let counts = [drawings::all(exercise, output).len(), places::lists(output).len()];
        counts.iter().any(|count| Answer::Number(*count as i64) == output.case.answer)
    };
    exercise.returns == Returns::Number
        && telling.len() >= FEWEST_ANSWERS
        && telling.iter().all(shows_all)
}
