//! An exercise, checked and ready to grade with.

use std::collections::BTreeMap;

use super::limits::Limits;
use super::mode::{Finds, StepMode};
use super::origin::Origin;
use super::recorded::{self, Recorded};
use super::signature::{Conditions, Signature};
use super::spec::{CaseSpec, CourseSpec, ExerciseSpec, Input};
use crate::model::answer::{Answer, Returns};
use crate::model::observation::Observation;
use crate::model::trace::{Action, Counts, Move};
use crate::puzzle::Puzzle;
use crate::support::catalogue::{Locale, Msg, Text, fill, msg};
use crate::support::document::Document;
use crate::support::error::{Error, Result};
use crate::support::{encoding, text};

pub const SPEC_FILE: &str = "exercise.toml";
const MAX_POINTS: u32 = 1_000_000;

#[derive(Debug)]
pub struct Exercise {
    pub id: String,
    pub title: Text,
    pub statement: Text,
    pub hint: Option<Text>,
    pub praise: Option<Text>,
    pub points: u32,
    pub returns: Returns,
    pub mode: StepMode,
    pub finds: Finds,
    pub lesson_function: bool,
    /// A search that makes no `grader` calls is watched through probes.
    pub observe: bool,
    /// A pass shows how the placements grow with the case.
    pub growth: bool,
    /// The names that the learner's function may have, the usual one first.
    pub entries: Vec<String>,
    pub puzzle: Puzzle,
    pub limits: Limits,
    /// The headline case comes first.
    pub cases: Vec<Case>,
    /// The exercise's own, then the course's.
    pub signatures: Vec<Signature>,
    /// A digest of everything that grading depends on.
    pub fingerprint: blake3::Hash,
    wording: BTreeMap<String, Text>,
    /// By extension.
    starters: BTreeMap<String, String>,
}

#[derive(Debug)]
pub struct Case {
    pub input: String,
    /// Rows and columns run from 0 to below this.
    pub size: i32,
    pub answer: Answer,
    /// The counts that the spec states. `None` when steps are off.
    pub counts: Option<Counts>,
    pub moves: Vec<Move>,
    pub weight: u32,
    pub hidden: bool,
}

/// Whether expected values must be there. They need not be when they are about to be recorded.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Expectations {
    Required,
    /// They are there, and may disagree. `verify` says which of them is wrong.
    Unproved,
    Ignored,
}

impl Exercise {
    pub(super) fn load(
        origin: &Origin,
        id: &str,
        document: &Document,
        (course, course_text): (&CourseSpec, &str),
        expectations: Expectations,
    ) -> Result<Self> {
        let spec: ExerciseSpec = document.parse()?;
        if !(1..=MAX_POINTS).contains(spec.points.get_ref()) {
            return Err(document.error(spec.points.span(), msg!("spec.points", most = MAX_POINTS)));
        }
        if spec.cases.get_ref().is_empty() {
            return Err(document.error(spec.cases.span(), msg!("spec.no-cases")));
        }
        check_signatures(document, &spec.signatures)?;
        let entries = entries(&spec, document)?;

        let steps_file = format!("{id}/{}", recorded::FILE);
        let wanted = expectations != Expectations::Ignored && spec.steps != StepMode::Off;
        let steps_text = if wanted { origin.text(&steps_file)? } else { None };
        let mut steps = steps_text
            .as_deref()
            .map(recorded::parse)
            .transpose()
            .map_err(|line| {
                let place = format!("{}:{line}", origin.path(&steps_file).display());
                Error::Spec { place, problem: msg!("spec.bad-steps") }
            })?
            .unwrap_or_default();

        let mut cases: Vec<Case> = Vec::new();
        for written in spec.cases.get_ref() {
            let mut case = Case::unrecorded(written, &spec, document)?;
            if cases.iter().any(|other| other.input == case.input) {
                return Err(document.error(written.input.span(), msg!("spec.same-input")));
            }
            if cases.is_empty() && case.hidden {
                return Err(document.error(written.input.span(), msg!("spec.hidden-headline")));
            }
            if expectations != Expectations::Ignored {
                case.expect(written, &spec, document, &mut steps)?;
            }
            if let Some(problem) =
                case.contradiction().filter(|_| expectations == Expectations::Required)
            {
                return Err(document.error(written.input.span(), problem));
            }
            cases.push(case);
        }

        let mut starters = BTreeMap::new();
        for name in origin.names(id) {
            // An editor's backup, such as `starter.rs.swp`, is no starter.
            let extension =
                name.strip_prefix("starter.").filter(|rest| rest.chars().all(char::is_alphabetic));
            let Some(extension) = extension else { continue };
            let text = origin
                .bytes(&format!("{id}/{name}"))?
                .and_then(|bytes| encoding::text_file(&bytes));
            starters.extend(text.map(|text| (extension.to_owned(), text)));
        }
        let parts = (id, course_text, &document.text, &steps_text, &starters);
        // The course's wording and signatures are about the course's puzzle.
        let same_puzzle = spec.puzzle.is_none() || course.puzzle.is_none();
        let shared = course.signatures.iter().filter(|_| same_puzzle).cloned();
        let wording = course
            .wording
            .iter()
            .filter(|_| same_puzzle)
            .map(|(key, text)| (key.clone(), text.get_ref().clone()));
        Ok(Self {
            id: id.to_owned(),
            fingerprint: blake3::hash(&serde_json::to_vec(&parts).map_err(Error::host)?),
            title: spec.title,
            statement: spec.statement,
            hint: spec.hint,
            praise: spec.praise,
            points: spec.points.into_inner(),
            returns: spec.returns,
            mode: spec.steps,
            finds: spec.finds,
            lesson_function: spec.lesson_function,
            observe: spec.observe && spec.steps != StepMode::Off,
            growth: spec.growth,
            entries,
            puzzle: spec.puzzle.or_else(|| course.puzzle.clone()).unwrap_or_default(),
            limits: spec.limits.over(course.limits.over(Limits::default())),
            cases,
            signatures: spec.signatures.into_iter().chain(shared).collect(),
            wording: wording.collect(),
            starters,
        })
    }

    pub fn starter(&self, extension: &str) -> Option<&str> {
        self.starters.get(extension).map(String::as_str)
    }

    /// The names and texts of the files that learners get, besides the spec and the steps.
    pub fn handed_out(&self) -> impl Iterator<Item = (String, &str)> {
        self.starters
            .iter()
            .map(|(extension, text)| (format!("starter.{extension}"), text.as_str()))
    }

    /// On how many cases these observations, one for each, have the expected answer.
    pub fn right_answers<'a>(&self, seen: impl IntoIterator<Item = &'a Observation>) -> usize {
        let pairs = self.cases.iter().zip(seen);
        pairs.filter(|(case, seen)| seen.answer() == Some(&case.answer)).count()
    }

    /// The course's own wording of a message about steps, or else the catalogue's.
    pub fn template<'a>(&'a self, locale: Locale, key: &'a str) -> &'a str {
        let own = key.strip_prefix("step.").and_then(|name| self.wording.get(name));
        own.map_or_else(|| locale.template(key), |text| text.get(locale))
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
        } else {
            text::clip(&text::one_line(case.input.trim()), 16)
        }
    }
}

impl Case {
    fn unrecorded(written: &CaseSpec, spec: &ExerciseSpec, document: &Document) -> Result<Self> {
        let fault = |key| document.error(written.input.span(), msg!(key));
        let input = match written.input.get_ref() {
            Input::Number(number) => number.to_string(),
            Input::Text(text) => text.clone(),
        };
        if spec.returns != Returns::Text && input.parse::<i64>().is_err() {
            return Err(fault("spec.input-not-number"));
        }
        let size = written.size.or_else(|| input.parse().ok());
        if size.is_none() && spec.steps != StepMode::Off {
            return Err(fault("spec.no-size"));
        }
        Ok(Self {
            input,
            size: size.map_or(0, i32::from),
            answer: Answer::None,
            counts: None,
            moves: Vec::new(),
            weight: written.weight.map_or(1, |weight| weight.get().into()),
            hidden: written.hidden,
        })
    }

    /// Where the recorded steps disagree with the spec, or with themselves.
    fn contradiction(&self) -> Option<Msg> {
        let (stated, recorded) = (self.counts?, Counts::of(self.moves.iter().copied()));
        if stated != recorded {
            let [stated, recorded] =
                [stated, recorded].map(|c| format!("{} / {}", c.placements, c.removals));
            return Some(msg!("spec.counts-disagree", stated = stated, recorded = recorded));
        }
        let mut board = Vec::new();
        let is_impossible = |what: &Move| {
            let is_there = what.action == Action::Place || board.contains(&what.square);
            what.apply(&mut board);
            !(is_there && what.square.is_within(self.size))
        };
        let step = self.moves.iter().position(is_impossible)?;
        Some(msg!("spec.impossible-step", step = step + 1, last = self.size - 1))
    }

    fn expect(
        &mut self,
        written: &CaseSpec,
        spec: &ExerciseSpec,
        document: &Document,
        steps: &mut Recorded,
    ) -> Result<()> {
        let missing =
            |what: &str| document.error(written.input.span(), msg!("spec.unrecorded", what = what));
        let answer = written.answer.as_ref().ok_or_else(|| missing("answer"))?;
        self.answer = match (spec.returns, answer.get_ref()) {
            (Returns::Number, Answer::Number(number)) => Answer::Number(*number),
            (Returns::List, Answer::List(items)) => Answer::list(items.clone()),
            (Returns::List, Answer::Text(text)) if text == "none" => Answer::None,
            (Returns::Text, Answer::Text(text)) => Answer::from_output(text, Returns::Text),
            _ => {
                let problem = msg!("spec.answer-kind", returns = spec.returns.name());
                return Err(document.error(answer.span(), problem));
            }
        };
        if spec.steps != StepMode::Off {
            self.counts = Some(Counts {
                placements: written.placements.ok_or_else(|| missing("placements"))?,
                removals: written.removals.ok_or_else(|| missing("removals"))?,
            });
            self.moves = steps.remove(&self.input).ok_or_else(|| missing(recorded::FILE))?;
        }
        Ok(())
    }
}

fn entries(spec: &ExerciseSpec, document: &Document) -> Result<Vec<String>> {
    let Some(entries) = &spec.entries else { return Ok(vec!["solve".to_owned()]) };
    let is_name = |name: &String| {
        name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
    };
    let names = entries.get_ref();
    if names.is_empty() || !names.iter().all(is_name) {
        return Err(document.error(entries.span(), msg!("spec.entries")));
    }
    Ok(names.clone())
}

/// Whether `id` can name a folder, a sample file and a column, on every system.
pub fn is_valid_id(id: &str) -> bool {
    let plain = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
    id.starts_with(|c: char| c.is_ascii_alphanumeric()) && id.chars().all(plain) && id.len() <= 64
}

pub(super) fn check_signatures(document: &Document, signatures: &[Signature]) -> Result<()> {
    for Signature { id, patterns, .. } in signatures {
        let fault = |key| document.error(document.find(&format!("\"{id}\"")), msg!(key, id = id));
        if !is_valid_id(id) {
            return Err(fault("spec.bad-id"));
        }
        if patterns.is_empty() || patterns.iter().any(|p| p.when == Conditions::default()) {
            return Err(fault("spec.no-conditions"));
        }
    }
    Ok(())
}
