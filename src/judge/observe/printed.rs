//! Finds a program's answer among the words that it prints round it.
//!
//! The cases are read together: what is the same in all of them is a prompt or a farewell.

use crate::course::Exercise;
use crate::model::answer::{Answer, Returns};
use crate::model::observation::{Ending, Form, Oddity, Recording};

const TIME_UNITS: [&str; 12] =
    ["s", "sec", "secs", "second", "seconds", "ms", "us", "µs", "μs", "ns", "초", "밀리초"];
const NO_SOLUTION: [&str; 3] = ["none", "no solution", "없"];

/// What one case printed.
struct Output<'a> {
    input: &'a str,
    expected: &'a Answer,
    lines: &'a [String],
}

/// Replaces the answers that were read from a bare last line, and says what is in their way.
pub fn read(exercise: &Exercise, recordings: &mut [Recording]) -> Option<Oddity> {
    let is_printed = |run: &Recording| {
        run.seen.form == Form::Program && run.seen.answer().is_some() && !run.last_lines.is_empty()
    };
    let cases = exercise.cases.iter().zip(&*recordings).filter(|(_, run)| is_printed(run));
    let mut outputs: Vec<Output> = cases
        .map(|(case, run)| Output {
            input: &case.input,
            expected: &case.answer,
            lines: &run.last_lines,
        })
        .collect();
    if exercise.returns == Returns::Text || outputs.is_empty() {
        return None;
    }
    while ends_in_farewell(&outputs) {
        drop_last_line(&mut outputs);
    }

    let mut answers = answers(&outputs, exercise.returns);
    let mut oddity = None;
    if !are_right(&outputs, &answers) {
        let last_lines: Vec<String> =
            outputs.iter().map(|output| last(output).to_owned()).collect();
        if last_lines.iter().all(|line| is_time(line)) {
            oddity = Some(Oddity::TimeLast);
        } else if outputs.iter().all(|output| output.lines.len() > 1) {
            drop_last_line(&mut outputs);
            let earlier = self::answers(&outputs, exercise.returns);
            oddity = (outputs.len() > 1 && are_right(&outputs, &earlier))
                .then_some(Oddity::LineAfterAnswer);
        }
        if oddity.is_some() {
            answers = last_lines.into_iter().map(|line| Some(Answer::Text(line))).collect();
        }
    }
    for (run, answer) in recordings.iter_mut().filter(|run| is_printed(run)).zip(answers) {
        if let Some(answer) = answer {
            run.seen.ending = Ending::Answered(answer);
        }
    }
    oddity
}

fn last<'a>(output: &Output<'a>) -> &'a str {
    output.lines.last().map_or("", String::as_str)
}

fn drop_last_line(outputs: &mut [Output]) {
    for output in outputs {
        output.lines = &output.lines[..output.lines.len() - 1];
    }
}

fn are_right(outputs: &[Output], answers: &[Option<Answer>]) -> bool {
    outputs.iter().zip(answers).all(|(output, answer)| answer.as_ref() == Some(output.expected))
}

/// Whether every case ends with one line of words, such as "Press Enter".
fn ends_in_farewell(outputs: &[Output]) -> bool {
    let line = last(&outputs[0]);
    let is_words =
        numbers(line).is_empty() && !says_none(line) && line.contains(char::is_alphabetic);
    is_words && outputs.iter().all(|output| output.lines.len() > 1 && last(output) == line)
}

fn answers(outputs: &[Output], returns: Returns) -> Vec<Option<Answer>> {
    let lines: Vec<&str> = outputs.iter().map(last).collect();
    let prompt = prompt(&lines);
    let names_input =
        |output: &Output| numbers(last(output)).iter().any(|n| n.text == output.input);
    let echoes = outputs.iter().all(names_input);
    let answer = |(output, line): (&Output, &str)| {
        let bare = Answer::from_output(line, returns);
        if !matches!(bare, Answer::Text(_)) {
            return Some(bare);
        }
        let echo = Some(output.input).filter(|_| echoes);
        within(line, returns, None)
            .or_else(|| within(&line[prompt..], returns, None))
            .or_else(|| within(&line[prompt..], returns, echo))
    };
    outputs.iter().zip(lines.iter().copied()).map(answer).collect()
}

/// The length of what all the lines start with, short of any number that it would cut in two.
fn prompt(lines: &[&str]) -> usize {
    let is_shared = |end: &usize| lines.iter().all(|line| line.starts_with(&lines[0][..*end]));
    let ends = lines[0].char_indices().filter(|(_, c)| !c.is_ascii_digit() && !"-.".contains(*c));
    ends.map(|(at, c)| at + c.len_utf8()).take_while(is_shared).last().unwrap_or(0)
}

/// The one answer among the words of `line`. `echo` is an input that the line repeats.
fn within(line: &str, returns: Returns, echo: Option<&str>) -> Option<Answer> {
    let mut numbers = numbers(line);
    numbers.retain(|number| !number.is_time);
    if let Some(at) = numbers.iter().position(|number| Some(number.text) == echo) {
        numbers.remove(at);
    }
    match (returns, &numbers[..]) {
        (Returns::Number, [only]) => {
            only.text.trim_end_matches(".0").parse().ok().map(Answer::Number)
        }
        (Returns::List, []) => (says_none(line) || line.ends_with("[]")).then_some(Answer::None),
        (Returns::List, [first, ..]) => {
            let end = numbers.last().map(|number| number.start + number.text.len())?;
            let list = Answer::from_output(&line[first.start..end], Returns::List);
            matches!(list, Answer::List(_)).then_some(list)
        }
        _ => None,
    }
}

fn says_none(line: &str) -> bool {
    NO_SOLUTION.iter().any(|words| line.to_lowercase().contains(words))
}

fn is_time(line: &str) -> bool {
    let numbers = numbers(line);
    !numbers.is_empty() && numbers.iter().all(|number| number.is_time)
}

struct Number<'a> {
    start: usize,
    text: &'a str,
    /// It has a fraction, or a unit of time.
    is_time: bool,
}

fn numbers(line: &str) -> Vec<Number<'_>> {
    let mut numbers = Vec::new();
    let mut at = 0;
    while let Some(offset) = line[at..].find(|c: char| c.is_ascii_digit()) {
        let first_digit = at + offset;
        at = first_digit + number_length(&line[first_digit..]);
        // In `ways-92` the dash is no sign.
        let is_negative = line[..first_digit]
            .strip_suffix('-')
            .is_some_and(|before| !before.ends_with(char::is_alphanumeric));
        let start = first_digit - usize::from(is_negative);

        let (text, after) = (&line[start..at], line[at..].trim_start());
        let unit = after.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
        let has_fraction = text.trim_end_matches(".0").contains(['.', 'e']);
        numbers.push(Number { start, text, is_time: has_fraction || TIME_UNITS.contains(&unit) });
    }
    numbers
}

/// The length of the number that `text` starts with, such as `92`, `0.25` or `1.5e-05`.
fn number_length(text: &str) -> usize {
    let digits = |from: usize| text[from..].bytes().take_while(u8::is_ascii_digit).count();
    let mut length = digits(0);
    for joint in [".", "e-"] {
        if text[length..].starts_with(joint) && digits(length + joint.len()) > 0 {
            length += joint.len() + digits(length + joint.len());
        }
    }
    length
}
