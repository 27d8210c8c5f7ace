//! What a program printed on one case, and the prompt that all its cases share.

use std::collections::HashSet;

use super::numbers;
use crate::course::Case;
use crate::model::observation::Recording;

/// Only so many of the last lines are looked at.
const MOST_LINES: usize = 20_000;
/// Fewer outputs than this may start alike by chance.
const ENOUGH_TO_SHARE: usize = 3;

/// What one case printed.
#[derive(Clone)]
pub struct Output<'a> {
    pub case: &'a Case,
    /// Those that are not blank, trimmed.
    pub lines: Vec<&'a str>,
    /// All that follows the prompt.
    after_prompt: &'a str,
    /// A search was seen, from its start to the program's end.
    pub has_run_out: bool,
}

/// What all the outputs start with.
#[derive(Clone, Copy, Default)]
pub struct Prompt {
    bytes: usize,
    /// How much of it can hold no part of an answer: all, if some case prints that and no more,
    /// and otherwise the question in its first line.
    certain_bytes: usize,
}

impl Prompt {
    pub fn of(outputs: &[&str]) -> Self {
        if outputs.len() < ENOUGH_TO_SHARE || outputs.iter().all(|output| *output == outputs[0]) {
            return Self::default();
        }
        let bytes = shared_start(outputs);
        let has_words = outputs
            .iter()
            .any(|output| output.len() == bytes && output.contains(char::is_alphabetic));
        let first_line = outputs[0][..bytes].lines().next().unwrap_or_default();
        Self { bytes, certain_bytes: if has_words { bytes } else { question(first_line).len() } }
    }
}

/// The start of a line, up to the sign that ends a question, or else to the end of several words.
fn question(line: &str) -> &str {
    let words = line.trim_end_matches(|c: char| !c.is_alphabetic());
    match line.rfind([':', '?', '>']) {
        Some(end) => &line[..=end],
        None if words.contains(' ') => words,
        None => "",
    }
}

impl<'a> Output<'a> {
    pub fn new(case: &'a Case, run: &'a Recording, prompt: Prompt) -> Self {
        let after_prompt = &run.output[prompt.bytes..];
        let from_last = run.output[prompt.certain_bytes..].lines().rev();
        let filled = from_last.map(str::trim).filter(|line| !line.is_empty());
        let mut lines: Vec<&str> = filled.take(MOST_LINES).collect();
        lines.reverse();
        Self { case, lines, after_prompt, has_run_out: run.has_searched() && !run.probes_cut }
    }

    /// Whether it has no whole number but its input, and the 0 or the -1 that stand for nothing.
    pub fn is_bare(&self) -> bool {
        let input = self.case.input.parse().ok();
        let mut all = self.after_prompt.lines().flat_map(numbers::integers);
        all.all(|number| Some(number) == input || number == 0 || number == -1)
    }

    /// Whether it has words, or a -1, that none of the `solved` outputs has.
    pub fn says_more_than(&self, solved: &[&Output]) -> bool {
        let known: HashSet<&str> = solved.iter().flat_map(|other| other.words()).collect();
        self.words().any(|word| !known.contains(word))
    }

    fn words(&self) -> impl Iterator<Item = &'a str> {
        let all = self.lines.iter().flat_map(|line| line.split_whitespace());
        all.filter(|word| word.contains(char::is_alphabetic) || *word == "-1")
    }
}

/// The length of what all the lines start with, short of any number that it would cut in two.
pub fn shared_start(lines: &[&str]) -> usize {
    let Some(first) = lines.first() else { return 0 };
    let shared =
        |other: &&str| first.bytes().zip(other.bytes()).take_while(|(a, b)| a == b).count();
    let end = first.floor_char_boundary(lines.iter().map(shared).min().unwrap_or(0));
    first[..end].trim_end_matches(|c: char| c.is_ascii_digit() || "-.".contains(c)).len()
}
