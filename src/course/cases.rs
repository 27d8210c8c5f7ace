//! Reads an exercise's cases: those in its spec, and then those in its files.

use std::ops::Range;
use std::sync::Arc;

use serde_json::Value;
use toml::Spanned;

use super::case::{self, Case};
use super::case_file::{self, CaseFile};
use super::mode::{Expectations, StepMode};
use super::origin::{Origin, is_plain_name};
use super::recorded::{self, Recorded};
use super::spec::{CaseSpec, ExerciseSpec, Input};
use crate::model::answer::{Answer, Returns};
use crate::model::comparison::Comparison;
use crate::model::steps::Counts;
use crate::support::catalogue::{Msg, msg};
use crate::support::document::Document;
use crate::support::error::{Error, Result};

pub(super) struct Reader<'a> {
    pub spec: &'a ExerciseSpec,
    pub document: &'a Document,
    pub comparison: Comparison,
    pub steps: Recorded,
    pub expectations: Expectations,
}

/// What is wrong with a case. The caller knows where that case is.
type Checked<T> = std::result::Result<T, Msg>;

impl Reader<'_> {
    /// The headline comes first.
    pub fn all(&self, origin: &Origin, id: &str) -> Result<Vec<Case>> {
        let Self { spec, document, .. } = self;
        let mut cases: Vec<Case> = Vec::new();
        let form = |written: &CaseSpec| written.args.as_ref().map(|args| args.get_ref().len());
        for written in &spec.cases {
            let fault = |problem| Err(document.error(span(written), problem));
            let mut case = self.written(written)?;
            if cases.iter().any(|other| other.input == case.input) {
                return fault(msg!("spec.same-input"));
            }
            if cases.is_empty() && case.hidden {
                return fault(msg!("spec.hidden-headline"));
            }
            if form(written.get_ref()) != form(spec.cases[0].get_ref()) {
                return fault(msg!("spec.other-args"));
            }
            if self.expectations != Expectations::Ignored {
                self.expect(&mut case, written)?;
            }
            cases.push(case);
        }
        if let Some(folder) = &spec.case_files {
            let (name, fault) =
                (folder.get_ref(), |problem| document.error(folder.span(), problem));
            let path = origin.path(&format!("{id}/{name}"));
            let is_there = name.split('/').filter(|part| !part.is_empty()).all(is_plain_name);
            let files = if is_there && path.is_dir() { case_file::list(&path)? } else { vec![] };
            if files.is_empty() {
                return Err(fault(msg!("spec.no-case-files", name = name)));
            }
            if spec.cases.iter().any(|written| form(written.get_ref()).is_some()) {
                return Err(fault(msg!("spec.other-args")));
            }
            for file in files {
                let is_secret = file.is_secret || case_file::is_secret(name);
                cases.push(Case { hidden: is_secret, ..self.in_files(file)? });
            }
            if cases[0].hidden {
                return Err(fault(msg!("spec.only-secret")));
            }
        }
        if cases.is_empty() {
            return Err(document.error(document.find("case"), msg!("spec.no-cases")));
        }
        Ok(cases)
    }

    fn written(&self, spanned: &Spanned<CaseSpec>) -> Result<Case> {
        let (Self { spec, document, .. }, written) = (self, spanned.get_ref());
        let fault = |problem| document.error(span(spanned), problem);
        let given = match (&written.input, &written.args) {
            (Some(input), None) => self.given(match input.get_ref() {
                Input::Number(number) => number.to_string(),
                Input::Text(text) => text.clone(),
            }),
            (None, Some(_)) if spec.returns == Returns::Text => Err(msg!("spec.args-for-text")),
            (None, Some(args)) => case::arguments(args.get_ref()),
            _ => Err(msg!("spec.input-or-args")),
        };
        let mut case = given.and_then(|given| self.sized(given, written.size)).map_err(fault)?;
        if let Some(most) = &written.most_placements {
            if spec.steps != StepMode::Legal {
                return Err(document.error(most.span(), msg!("spec.only-legal")));
            }
            case.most_placements = *most.get_ref();
        }
        case.weight = written.weight.map_or(1, |weight| weight.get().into());
        case.hidden = written.hidden;
        Ok(case)
    }

    fn expect(&self, case: &mut Case, spanned: &Spanned<CaseSpec>) -> Result<()> {
        let (Self { spec, document, .. }, written) = (self, spanned.get_ref());
        let fault = |problem| document.error(span(spanned), problem);
        let answer = written.answer.as_ref().ok_or_else(|| fault(unrecorded("answer")))?;
        case.answer = self.expected(answer.get_ref()).ok_or_else(|| {
            document.error(answer.span(), msg!("spec.answer-kind", returns = spec.returns.name()))
        })?;
        if spec.steps != StepMode::Off {
            let placements = written.placements.ok_or_else(|| fault(unrecorded("placements")))?;
            let removals = written.removals.ok_or_else(|| fault(unrecorded("removals")))?;
            self.add_steps(case, Some(Counts { placements, removals })).map_err(fault)?;
        }
        Ok(())
    }

    fn in_files(&self, file: CaseFile) -> Result<Case> {
        let spec = self.spec;
        let fault = |problem| Error::Spec { place: file.input.path.display().to_string(), problem };
        // Rules, and the judging of a search, read whole inputs and answers.
        let is_streamed =
            spec.returns == Returns::Text && spec.steps == StepMode::Off && spec.rules.is_none();
        let read = |text: &case_file::TextFile| match is_streamed {
            true => text.abridged(&file.name),
            false => text.read(),
        };
        let input = read(&file.input)?;
        let input = if input.trim().parse::<i64>().is_ok() && !is_streamed {
            input.trim().to_owned()
        } else {
            input
        };
        let mut case =
            self.given(input).and_then(|given| self.sized(given, None)).map_err(fault)?;
        if self.expectations != Expectations::Ignored {
            let text =
                read(file.answer.as_ref().ok_or_else(|| fault(msg!("spec.no-answer-for")))?)?;
            case.answer = match spec.returns {
                Returns::Text => self.comparison.answer_in(&text),
                returns => Answer::from_output(&text, returns),
            };
            if !case.answer.is_of(spec.returns) {
                return Err(fault(msg!("spec.answer-kind", returns = spec.returns.name())));
            }
            if spec.steps != StepMode::Off {
                self.add_steps(&mut case, None).map_err(fault)?;
            }
        }
        Ok(Case { file: Some(Arc::new(file)), is_streamed, ..case })
    }

    /// An input as text, and as a function's arguments.
    fn given(&self, text: String) -> Checked<(String, Vec<Value>)> {
        match text.parse::<i64>() {
            _ if self.spec.returns == Returns::Text => Ok((text, Vec::new())),
            Ok(n) => Ok((text, vec![n.into()])),
            Err(_) => Err(msg!("spec.input-not-number")),
        }
    }

    fn sized(&self, (input, args): (String, Vec<Value>), size: Option<u8>) -> Checked<Case> {
        let mode = self.spec.steps;
        let size = if mode == StepMode::Legal { size } else { size.or(input.parse().ok()) };
        if size.is_none() && matches!(mode, StepMode::Exact | StepMode::Equivalent) {
            return Err(msg!("spec.no-size"));
        }
        Ok(Case::bare(input, args, size.map_or(0, i32::from)))
    }

    /// TOML has no value for none, so the word stands for it, and `{ text = "none" }` for the word.
    fn expected(&self, written: &Value) -> Option<Answer> {
        match (self.spec.returns, written) {
            (Returns::Text, _) => Some(self.comparison.answer_in(written.as_str()?)),
            (Returns::List | Returns::Value, _) if written == "none" => Some(Answer::None),
            (Returns::Value, Value::Object(table)) => table.get("text").cloned().map(Answer::Value),
            (returns, _) => Some(Answer::from_value(written.clone(), returns))
                .filter(|answer| answer.is_of(returns)),
        }
    }

    fn add_steps(&self, case: &mut Case, stated: Option<Counts>) -> Checked<()> {
        let moves = self.steps.get(&case.input).ok_or_else(|| unrecorded(recorded::FILE))?;
        case.expect_moves(moves.clone(), stated.unwrap_or(Counts::of(moves.iter().copied())));
        match case.contradiction(self.spec.steps) {
            Some(problem) if self.expectations == Expectations::Required => Err(problem),
            _ => Ok(()),
        }
    }
}

fn unrecorded(what: &str) -> Msg {
    msg!("spec.unrecorded", what = what)
}

/// Where in the spec a case's faults are shown.
fn span(written: &Spanned<CaseSpec>) -> Range<usize> {
    let CaseSpec { input, args, .. } = written.get_ref();
    input.as_ref().map(Spanned::span).or(args.as_ref().map(Spanned::span)).unwrap_or(written.span())
}
