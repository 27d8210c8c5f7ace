//! An exercise, checked and ready to grade with.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::case::Case;
use super::limits::Limits;
use super::mode::{Finds, StepMode};
use super::script::Script;
use super::signature::Signature;
use super::spelling::Spelling;
use super::supply::Supplied;
use super::validator::Validator;
use crate::model::answer::Returns;
use crate::model::breach;
use crate::model::comparison::Comparison;
use crate::model::kind::Interface;
use crate::model::observation::Observation;
use crate::model::steps::Square;
use crate::puzzle::{Puzzle, Rules, Scripted};
use crate::support::catalogue::{Locale, Msg, Text, fill, msg};
use crate::support::text;

pub const SPEC_FILE: &str = "exercise.toml";
const LABEL_COLUMNS: usize = 20;

#[derive(Clone, Debug)]
pub struct Exercise {
    pub id: String,
    pub title: Text,
    pub statement: Text,
    pub hint: Option<Text>,
    /// The last level of `grade hint` may show an edit.
    pub hint_edits: bool,
    pub praise: Option<Text>,
    pub points: u32,
    /// How much of a case's weight is for its answer. The rest is for its search.
    pub answer_percent: u64,
    /// What a file may not use: names, or recursion.
    pub forbid: Vec<String>,
    /// What it has to use.
    pub require: Vec<String>,
    pub returns: Returns,
    /// The cases give `args`, so that the file has to have a function.
    pub has_args: bool,
    /// `None` for the lesson's own form, which takes n and gives a number or a list.
    pub interface: Option<Interface>,
    pub comparison: Comparison,
    /// It takes the place of the comparison.
    pub validator: Option<Validator>,
    /// A program that exits with any status but 0 fails.
    pub strict_exit: bool,
    /// Where its case files are, within its folder.
    pub case_folder: Option<String>,
    /// Those cases are streamed, as they are for plain input and output.
    pub is_streamed: bool,
    pub supplied: Vec<Supplied>,
    /// Which of a piece's two numbers are the codes of letters.
    pub letters: [bool; 2],
    pub script: Option<Script>,
    /// Under `legal`, how an answer names its pieces, if it does.
    pub spelling: Option<Spelling>,
    /// The expected values are there. They are not while `--bless` is recording them.
    pub is_recorded: bool,
    pub mode: StepMode,
    pub finds: Finds,
    pub lesson_function: bool,
    /// A search that makes no `grader` calls is watched through probes.
    pub observe: bool,
    /// A pass shows how the placements grow with the case.
    pub growth: bool,
    /// The names that the learner's function may have, the usual one first.
    pub entries: Vec<String>,
    /// Other names than its id that a file for it may have.
    pub aliases: Vec<String>,
    pub puzzle: Puzzle,
    /// A language may have more time than these give: see [`Self::limits_in`].
    pub limits: Limits,
    pub(super) seconds_by_language: BTreeMap<&'static str, u64>,
    /// The headline case comes first.
    pub cases: Vec<Case>,
    /// The exercise's own, then the course's.
    pub signatures: Vec<Signature>,
    /// A digest of everything that grading depends on.
    pub fingerprint: blake3::Hash,
    pub(super) wording: BTreeMap<String, Text>,
    /// By extension.
    pub(super) starters: BTreeMap<String, String>,
}

impl Exercise {
    pub fn starter(&self, extension: &str) -> Option<&str> {
        self.starters.get(extension).map(String::as_str)
    }

    /// The names and texts of the files that learners get, besides the spec, the cases and the steps.
    pub fn handed_out(&self) -> Vec<(String, &str)> {
        let mut files = Vec::new();
        for (extension, text) in &self.starters {
            files.push((format!("starter.{extension}"), text.as_str()));
        }
        files.extend(self.script.iter().map(|script| (script.name.clone(), script.text.as_str())));
        files.extend(self.supplied.iter().map(|file| (file.name.clone(), file.text.as_str())));
        if let Some(Validator { folder, files: its, .. }) = &self.validator {
            files
                .extend(its.iter().map(|(name, text)| (format!("{folder}/{name}"), text.as_str())));
        }
        files
    }

    /// The third level shows an edit, which a course may turn off.
    pub fn hint_levels(&self) -> u8 {
        if self.hint_edits { 3 } else { 2 }
    }

    /// The limits for the language of this name. Its own time never makes them tighter.
    pub fn limits_in(&self, language: &str) -> Limits {
        let seconds = self.seconds_by_language.get(language).copied().unwrap_or_default();
        Limits { cpu_seconds: seconds.max(self.limits.cpu_seconds), ..self.limits }
    }

    /// The puzzle's rules, on the case that `seen` is a run of.
    pub fn rules(&self, seen: &Observation) -> Box<dyn Rules> {
        match self.script {
            Some(_) => Box::new(Scripted {
                puzzle: self.puzzle.clone(),
                rules_cache: seen.rules_cache.clone(),
            }),
            None => Box::new(self.puzzle.clone()),
        }
    }

    /// The author's words for a piece's two numbers. A board has words of its own.
    pub fn piece_words(&self, locale: Locale) -> Option<[String; 2]> {
        let Puzzle { words, piece, board, .. } = &self.puzzle;
        match words {
            _ if *board => None,
            Some(words) => Some(words.each_ref().map(|word| text::one_line(word.get(locale)))),
            None => Some(piece.as_ref()?.each_ref().map(|name| text::one_line(name))),
        }
    }

    /// A piece's two numbers, or the letters that they stand for.
    pub fn piece_values(&self, Square { row, col }: Square) -> [String; 2] {
        let spelled = |number: i32, is_letter: bool| match char::from_u32(number as u32) {
            Some(letter) if is_letter => text::one_line(&format!("'{letter}'")),
            _ => number.to_string(),
        };
        [spelled(row, self.letters[0]), spelled(col, self.letters[1])]
    }

    /// A piece as feedback writes it, such as `(cell 4, digit 2)`.
    pub fn piece(&self, piece: Square, locale: Locale) -> String {
        let [row, col] = self.piece_values(piece);
        match self.piece_words(locale) {
            Some([first, second]) => format!("({first} {row}, {second} {col})"),
            None => format!("({row}, {col})"),
        }
    }

    /// The same exercise, with only the cases that a learner sees.
    pub fn without_hidden_cases(&self) -> Self {
        self.with_cases(self.cases.iter().filter(|case| !case.hidden))
    }

    /// The same exercise, with only these cases.
    pub fn with_cases<'a>(&self, cases: impl IntoIterator<Item = &'a Case>) -> Self {
        Self { cases: cases.into_iter().cloned().collect(), ..self.clone() }
    }

    /// How many arguments the learner's function takes.
    pub fn arity(&self) -> usize {
        self.cases[0].args.len().max(1)
    }

    /// What the arguments of a `grader` call are called, in a message that shows one.
    pub fn piece_names(&self) -> String {
        match &self.puzzle.piece {
            Some(names) => text::one_line(&names.join(", ")),
            None if self.puzzle.board => "row, col".to_owned(),
            None if self.mode == StepMode::Legal => "a, b".to_owned(),
            None => "depth, choice".to_owned(),
        }
    }

    /// On how many cases these observations, one for each, have a right answer.
    pub fn right_answers<'a>(&self, seen: impl IntoIterator<Item = &'a Observation>) -> usize {
        let pairs = self.cases.iter().zip(seen);
        pairs.filter(|(case, seen)| seen.is_right(&case.answer)).count()
    }

    /// Whether these observations give one answer for every input, where the inputs have several.
    pub fn is_constant<'a>(&self, seen: impl IntoIterator<Item = &'a Observation>) -> bool {
        seen.into_iter().filter_map(Observation::answer).all_equal()
            && !self.cases.iter().map(|case| &case.answer).all_equal()
    }

    /// What is forbidden and what is required, in a sentence each.
    pub fn method(&self, locale: Locale) -> impl Iterator<Item = String> {
        let lists = [("method.forbid", &self.forbid), ("method.require", &self.require)];
        lists.into_iter().filter(|(_, words)| !words.is_empty()).map(move |(key, words)| {
            let words = words.iter().map(|word| breach::spoken(word, locale)).join(", ");
            locale.say(&msg!(key, words = words))
        })
    }

    /// The course's own wording of a message about steps, or else the catalogue's.
    pub fn template<'a>(&'a self, locale: Locale, key: &'a str) -> &'a str {
        let reworded = key.strip_prefix("step.").and_then(|name| self.wording.get(name));
        reworded.map_or_else(|| locale.template(key), |text| text.get(locale))
    }

    pub fn say(&self, locale: Locale, message: &Msg) -> String {
        fill(self.template(locale, message.key), &message.args)
    }

    pub fn is_board(&self, case: &Case) -> bool {
        self.puzzle.board && case.input == case.size.to_string()
    }

    /// What a sentence calls a case.
    pub fn phrase(&self, case: &Case, locale: Locale) -> String {
        let label = self.label(case);
        if self.is_board(case) { label } else { locale.say(&msg!("run.input", input = label)) }
    }

    /// What a table calls a case.
    pub fn label(&self, case: &Case) -> String {
        if self.is_board(case) {
            format!("{0}×{0}", case.size)
        } else if let Some(file) = &case.file {
            text::clip_start(&text::one_line(&file.name), LABEL_COLUMNS)
        } else {
            text::clip(&text::one_line(&case.input.trim().replace('\n', " / ")), LABEL_COLUMNS)
        }
    }
}
