//! Reads an exercise's spec and the files beside it, and checks them.

use std::collections::BTreeMap;

use itertools::Itertools;
use toml::Spanned;

use super::case::Case;
use super::cases::Reader;
use super::exercise::Exercise;
use super::limits::{Limits, LimitsSpec};
use super::mode::{Expectations, StepMode};
use super::origin::{Origin, is_valid_id};
use super::recorded::{self, Recorded};
use super::script::Script;
use super::signature::{Conditions, Signature};
use super::spec::{CourseSpec, ExerciseSpec};
use super::validator::Validator;
use super::{answer_file, comparing, goals, supply};
use crate::model::answer::Returns;
use crate::model::kind::{Interface, Kind};
use crate::support::catalogue::msg;
use crate::support::document::Document;
use crate::support::error::{Error, Result};

const MAX_POINTS: u32 = 1_000_000;
/// Unless the author says otherwise, the answer and the search are worth the same.
const ANSWER_PERCENT: u64 = 50;

impl Exercise {
    pub(super) fn load(
        origin: &Origin,
        id: &str,
        document: &Document,
        (course, course_document): (&CourseSpec, &Document),
        expectations: Expectations,
    ) -> Result<Self> {
        let mut spec: ExerciseSpec = document.parse()?;
        let mut long_answers = Vec::new();
        if expectations != Expectations::Ignored {
            long_answers = answer_file::read(origin, id, &mut spec, document)?;
        }
        if !(1..=MAX_POINTS).contains(spec.points.get_ref()) {
            return Err(document.error(spec.points.span(), msg!("spec.points", most = MAX_POINTS)));
        }
        spec.returns = comparing::returns(&spec);
        let comparison = comparing::comparison(&spec, document)?;
        check_signatures(document, &spec.signatures)?;
        let entries = names(&spec.entries, document)?.unwrap_or_else(|| vec!["solve".to_owned()]);
        let aliases = aliases(&spec.aliases, document)?;
        let [forbid, require] = method(&spec, document)?;
        if let Some(percent) = &spec.answer_percent
            && !(0..=100).contains(percent.get_ref())
        {
            return Err(document.error(percent.span(), msg!("spec.range", least = 0, most = 100)));
        }

        let steps_file = format!("{id}/{}", recorded::FILE);
        let wanted = expectations != Expectations::Ignored && spec.steps != StepMode::Off;
        let steps_text = if wanted { origin.text(&steps_file)? } else { None };
        let steps = steps_text.as_deref().map_or(Ok(Recorded::new()), recorded::parse);
        let steps = steps.map_err(|line| {
            let place = format!("{}:{line}", origin.path(&steps_file).display());
            Error::Spec { place, problem: msg!("spec.bad-steps") }
        })?;

        let reader = Reader { spec: &spec, document, comparison, steps, expectations };
        let mut cases = reader.all(origin, id)?;
        let is_legal = spec.steps == StepMode::Legal;
        let spelling = if is_legal { goals::find(&mut cases, spec.finds) } else { None };
        let script =
            spec.rules.as_ref().map(|name| Script::load(origin, id, name, document)).transpose()?;
        let validator = spec
            .validator
            .as_ref()
            .map(|folder| Validator::load(origin, id, (folder, &spec.validator_args), document));
        let validator = validator.transpose()?;
        let mut supplied = supply::load(origin, id, &spec.supply, document)?;
        supplied.extend(supply::load(origin, id, &course.supply, course_document)?);
        let supplied = supplied.into_iter().unique_by(|file| file.name.clone()).collect();
        let has_args = spec.cases.first().is_some_and(|first| first.get_ref().args.is_some());
        let parameters = names(&spec.parameters, document)?
            .unwrap_or_else(|| Vec::from_iter((!has_args).then(|| "n".to_owned())));

        let mut starters = BTreeMap::new();
        for name in origin.names(id) {
            // An editor's backup, such as `starter.rs.swp`, is no starter.
            let extension =
                name.strip_prefix("starter.").filter(|rest| rest.chars().all(char::is_alphabetic));
            let Some(extension) = extension else { continue };
            let text = origin.text(&format!("{id}/{name}")).ok().flatten();
            starters.extend(text.map(|text| (extension.to_owned(), text)));
        }
        let rules = script.as_ref().map(|script| &script.text);
        let stamps = cases.iter().filter_map(|case| Some(case.file.as_ref()?.stamp()));
        let files = (&long_answers, &starters, rules, &validator, &supplied, stamps.collect_vec());
        let parts = (id, &course_document.text, &document.text, &steps_text, files);
        // The course's wording and signatures are about the course's puzzle.
        let is_streamed = cases.iter().any(|case| case.is_streamed);
        let has_own =
            spec.puzzle.is_some() || script.is_some() || has_args || is_legal || is_streamed;
        let unshared = CourseSpec::default();
        let shared = if has_own && course.puzzle.is_some() { &unshared } else { course };
        let wording =
            shared.wording.iter().map(|(key, text)| (key.clone(), text.get_ref().clone()));
        Ok(Self {
            id: id.to_owned(),
            fingerprint: blake3::hash(&serde_json::to_vec(&parts).map_err(Error::host)?),
            title: spec.title,
            statement: spec.statement,
            hint: spec.hint,
            hint_edits: spec.hint_edits.or(course.hint_edits).unwrap_or(true),
            praise: spec.praise,
            points: spec.points.into_inner(),
            answer_percent: spec.answer_percent.map_or(ANSWER_PERCENT, |n| n.into_inner() as u64),
            forbid,
            require,
            returns: spec.returns,
            has_args,
            interface: (has_args || spec.returns == Returns::Value)
                .then(|| interface(&cases, &parameters)),
            comparison,
            validator,
            strict_exit: spec.strict_exit,
            case_folder: spec.case_files.map(Spanned::into_inner),
            is_streamed,
            supplied,
            letters: spec.letters,
            script,
            spelling,
            is_recorded: expectations != Expectations::Ignored,
            mode: spec.steps,
            finds: spec.finds,
            lesson_function: spec.lesson_function,
            observe: spec.observe.unwrap_or(is_legal) && spec.steps != StepMode::Off,
            growth: spec.growth,
            entries,
            aliases,
            puzzle: spec.puzzle.or(shared.puzzle.clone()).unwrap_or_default(),
            limits: spec.limits.over(course.limits.over(Limits::default())),
            seconds_by_language: [course.limits, spec.limits]
                .into_iter()
                .flat_map(LimitsSpec::seconds_by_language)
                .collect(),
            cases,
            signatures: spec.signatures.into_iter().chain(shared.signatures.clone()).collect(),
            wording: wording.collect(),
            starters,
        })
    }
}

/// The names in a list of them, if the key is set.
fn names(
    written: &Option<Spanned<Vec<String>>>,
    document: &Document,
) -> Result<Option<Vec<String>>> {
    let Some(written) = written else { return Ok(None) };
    let is_name = |name: &String| {
        name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
    };
    let names = written.get_ref();
    if names.is_empty() || !names.iter().all(is_name) {
        return Err(document.error(written.span(), msg!("spec.entries")));
    }
    Ok(Some(names.clone()))
}

/// What is forbidden, and what is required.
fn method(spec: &ExerciseSpec, document: &Document) -> Result<[Vec<String>; 2]> {
    let mut listed = Vec::new();
    for written in [&spec.forbid, &spec.require].into_iter().flatten() {
        for word in written.get_ref() {
            let is_name =
                !word.is_empty() && word.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
            if !is_name || listed.contains(&word) {
                let key = if is_name { "spec.method-twice" } else { "spec.method-name" };
                return Err(document.error(written.span(), msg!(key, word = word)));
            }
            listed.push(word);
        }
    }
    Ok([&spec.forbid, &spec.require]
        .map(|written| written.clone().map(Spanned::into_inner).unwrap_or_default()))
}

fn aliases(written: &Option<Spanned<Vec<String>>>, document: &Document) -> Result<Vec<String>> {
    let Some(written) = written else { return Ok(Vec::new()) };
    let is_name =
        |name: &String| name.contains(char::is_alphanumeric) && !name.contains(['/', '\\']);
    if !written.get_ref().iter().all(is_name) {
        return Err(document.error(written.span(), msg!("spec.aliases")));
    }
    Ok(written.get_ref().clone())
}

/// The kinds that the cases' arguments and answers have.
fn interface(cases: &[Case], names: &[String]) -> Interface {
    let parameter = |at: usize| {
        let name = names.get(at).cloned().unwrap_or_else(|| format!("arg{}", at + 1));
        (name, Kind::covering(cases.iter().map(|case| &case.args[at])))
    };
    let answers: Vec<_> = cases.iter().map(|case| case.answer.to_value()).collect();
    Interface {
        parameters: (0..cases[0].args.len()).map(parameter).collect(),
        answer: Kind::covering(&answers),
        may_be_none: answers.iter().any(serde_json::Value::is_null),
    }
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
