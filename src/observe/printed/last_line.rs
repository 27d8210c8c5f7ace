//! The usual place of an answer: the last line, among the words round it.
//!
//! The cases are read together: what is the same in all of them is a prompt or a farewell.

use super::numbers::numbers;
use super::output::{Output, shared_start};
use crate::model::answer::{Answer, Returns};

/// These say so even where no case has a solution to compare them with.
const NO_SOLUTION: [&str; 6] =
    ["none", "no solution", "not exist", "not found", "impossible", "없"];

/// For each output, the answer in its last line, or else that line as text. `None` if it has no line.
pub fn read(outputs: &[Output], returns: Returns) -> Vec<Option<Answer>> {
    let mut lines: Vec<&[&str]> = outputs.iter().map(|output| &output.lines[..]).collect();
    while ends_in_afterword(&lines) {
        lines.iter_mut().for_each(|of_case| *of_case = &of_case[..of_case.len().saturating_sub(1)]);
    }
    let last: Vec<Option<&str>> = lines.iter().map(|of_case| of_case.last().copied()).collect();
    let prompt = shared_start(&Vec::from_iter(last.iter().flatten().copied()));
    let names_input = |(output, line): (&Output, &Option<&str>)| {
        line.is_none_or(|line| numbers(line).iter().any(|number| number.text == output.case.input))
    };
    let echoes = outputs.iter().zip(&last).all(names_input);
    let answer = |(output, line): (&Output, &Option<&str>)| {
        let line = (*line)?;
        let bare = Answer::from_output(line, returns);
        if !matches!(bare, Answer::Text(_)) {
            return Some(bare);
        }
        let echo = echoes.then_some(output.case.input.as_str());
        within(line, returns, None)
            .or_else(|| within(&line[prompt..], returns, None))
            .or_else(|| within(&line[prompt..], returns, echo))
            .or(Some(bare))
    };
    outputs.iter().zip(&last).map(answer).collect()
}

/// Whether every case ends with a time, or with one line of words such as "Press Enter".
fn ends_in_afterword(outputs: &[&[&str]]) -> bool {
    let last = Vec::from_iter(outputs.iter().filter_map(|lines| lines.last().copied()));
    if last.len() < outputs.len() || outputs.iter().all(|lines| lines.len() == 1) {
        return false;
    }
    let line = last[0];
    let is_words =
        numbers(line).is_empty() && !says_none(line) && line.contains(char::is_alphabetic);
    (is_words && last.iter().all(|other| *other == line)) || last.iter().all(|line| is_time(line))
}

/// The one answer among the words of `line`. `echo` is an input that the line repeats.
fn within(line: &str, returns: Returns, echo: Option<&str>) -> Option<Answer> {
    let mut numbers = numbers(line);
    numbers.retain(|number| !number.is_time);
    if let Some(at) = numbers.iter().position(|number| Some(number.text) == echo) {
        numbers.remove(at);
    }
    match (returns, &numbers[..]) {
        (Returns::Number, [only]) => only.integer().map(Answer::Number),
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
