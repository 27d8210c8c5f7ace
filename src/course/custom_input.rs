//! An input that a learner typed, as a case that has no expected values.

use std::path::Path;

use serde_json::Value;

use super::case::{self, Case};
use super::case_file::{CaseFile, INPUT_ENDING};
use super::exercise::Exercise;
use super::mode::StepMode;
use crate::model::answer::Returns;
use crate::model::kind::Kind;
use crate::support::catalogue::msg;
use crate::support::error::{Error, Result};
use crate::support::text;

const EXAMPLE_COLUMNS: usize = 200;

impl Exercise {
    /// Fails unless the input has the form of the exercise's own cases, or names the file of one.
    pub fn custom_case(&self, typed: &str) -> Result<Case> {
        let is_meant = |case: &&Case| {
            let names_it = |file: &CaseFile| typed == file.name || typed == case.input;
            !case.hidden && case.file.as_deref().is_some_and(names_it)
        };
        if let Some(in_files) = self.cases.iter().find(is_meant) {
            return Ok(in_files.clone());
        }
        if let Some(first) = &self.cases[0].file
            && Path::new(typed).extension().is_some_and(|ending| ending == INPUT_ENDING)
        {
            let (id, first) = (&self.id, &first.name);
            return Err(Error::Input(msg!(
                "custom-run.no-such-case",
                id = id,
                name = typed,
                first = first
            )));
        }
        let example = text::clip(&text::one_line(&self.cases[0].input), EXAMPLE_COLUMNS);
        let refuse = |key| Error::Input(msg!(key, id = self.id, example = example));
        if self.returns == Returns::Text {
            return Ok(Case::bare(typed.to_owned(), Vec::new(), 0));
        }
        if self.has_args {
            let args = self.arguments(typed).ok_or_else(|| refuse("custom-run.not-arguments"))?;
            let (input, args) = case::arguments(&args).map_err(Error::Input)?;
            return Ok(Case::bare(input, args, 0));
        }
        let n: i64 = typed.trim().parse().map_err(|_| refuse("custom-run.not-a-number"))?;
        let is_by_rows = matches!(self.mode, StepMode::Exact | StepMode::Equivalent);
        let is_size = self.cases.iter().all(|case| case.input == case.size.to_string());
        let size = match is_by_rows && is_size {
            true => u8::try_from(n).map_err(|_| refuse("custom-run.not-a-size"))?,
            false => 0,
        };
        Ok(Case::bare(n.to_string(), vec![n.into()], size.into()))
    }

    /// The visible case that has the same input.
    pub fn index_of(&self, typed: &Case) -> Option<usize> {
        let is_it = |case: &Case| !case.hidden && case.input.trim_end() == typed.input.trim_end();
        self.cases.iter().position(is_it)
    }

    /// They are typed as the table of cases shows them, with commas between.
    fn arguments(&self, typed: &str) -> Option<Vec<Value>> {
        let args: Vec<Value> = serde_json::from_str(&format!("[{typed}]")).ok()?;
        let wanted = &self.interface.as_ref()?.parameters;
        let fits = |(arg, (_, kind)): (&Value, &(String, Kind))| {
            Kind::of(arg).is_some_and(|given| given.or(kind.clone()) == *kind)
        };
        (args.len() == wanted.len() && args.iter().zip(wanted).all(fits)).then_some(args)
    }
}
