//! Records an exercise's expected answers, counts and steps from its solution.

use toml_edit::{DocumentMut, InlineTable, Item, TableLike, Value};

use super::misread::misread;
use super::named_samples;
use crate::course::recorded::{self, Recorded};
use crate::course::{Exercise, SPEC_FILE, StepMode, answer_file};
use crate::explain;
use crate::grading::{Depth, Grader};
use crate::judge::judge;
use crate::language::Language;
use crate::model::answer::{Answer, Returns};
use crate::model::observation::{Observation, StepSource};
use crate::model::steps::Counts;
use crate::support::catalogue::msg;
use crate::support::error::{Error, Result};
use crate::support::{files, text};

/// Rewrites the values in place. Comments and the order of keys stay as they are.
pub fn bless(
    grader: &Grader,
    exercise: &Exercise,
    language: Option<&'static Language>,
) -> Result<()> {
    let origin = &grader.course.origin;
    let seen = run_solution(grader, exercise, language)?;
    let spec_file = format!("{}/{SPEC_FILE}", exercise.id);
    let text = origin.text(&spec_file)?.unwrap_or_default();
    let mut spec: DocumentMut =
        text.parse().map_err(|cause| Error::reading(&origin.path(&spec_file), cause))?;
    let tables: Vec<&mut dyn TableLike> = match &mut spec["case"] {
        Item::ArrayOfTables(tables) => tables.iter_mut().map(|table| table as _).collect(),
        Item::Value(Value::Array(values)) => {
            values.iter_mut().filter_map(|v| Some(v.as_inline_table_mut()? as _)).collect()
        }
        _ => Vec::new(),
    };

    let path_of = |name: &str| origin.path(&format!("{}/{name}", exercise.id));
    let mut steps = Recorded::new();
    let mut taken = origin.names(&exercise.id);
    taken.extend(tables.iter().filter_map(|table| answer_file_of(&**table)));
    for ((table, case), seen) in tables.into_iter().zip(&exercise.cases).zip(&seen) {
        let answer = seen.answer().unwrap_or(&Answer::None);
        if answer_file::is_long(answer) {
            let name = answer_file_of(table).unwrap_or_else(|| new_name(&mut taken));
            files::replace(&path_of(&name), format!("{answer}\n"))?;
            table.remove("answer");
            set(table, answer_file::KEY, name.into());
        } else {
            table.remove(answer_file::KEY);
            set(table, "answer", written(answer, exercise.returns));
        }
        if exercise.mode != StepMode::Off {
            let moves: Vec<_> = seen.moves().collect();
            let counts = Counts::of(moves.iter().copied());
            set(table, "placements", (counts.placements as i64).into());
            set(table, "removals", (counts.removals as i64).into());
            steps.insert(case.input.clone(), moves);
        }
    }
    if exercise.mode != StepMode::Off {
        files::replace(&path_of(recorded::FILE), recorded::format(&steps))?;
    }
    files::replace(&origin.path(&spec_file), spec.to_string())
}

fn answer_file_of(case: &dyn TableLike) -> Option<String> {
    let name = case.get(answer_file::KEY)?.as_str()?;
    answer_file::is_valid_name(name).then(|| name.to_owned())
}

fn new_name(taken: &mut Vec<String>) -> String {
    let mut names = (1..).map(|number| format!("answer-{number}.txt"));
    let name = names.find(|name| !taken.contains(name)).unwrap_or_default();
    taken.push(name.clone());
    name
}

fn written(answer: &Answer, returns: Returns) -> Value {
    let value = answer.to_value();
    let is_the_word = value == "none" && returns == Returns::Value;
    if is_the_word { InlineTable::from_iter([("text", "none")]).into() } else { in_toml(&value) }
}

fn in_toml(value: &serde_json::Value) -> Value {
    use serde_json::Value as Json;
    match value {
        Json::Number(number) => number.as_i64().unwrap_or_default().into(),
        Json::Bool(truth) => (*truth).into(),
        Json::String(text) => text.into(),
        Json::Array(items) => items.iter().map(in_toml).collect(),
        Json::Null | Json::Object(_) => "none".into(),
    }
}

fn set(table: &mut dyn TableLike, key: &str, mut value: Value) {
    match table.get_mut(key).and_then(Item::as_value_mut) {
        Some(old) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        None => {
            table.insert(key, Item::Value(value));
            table.iter_mut().filter_map(|(_, item)| item.as_value_mut()).for_each(tidy_gap);
        }
    }
}

/// The last value of an inline table keeps a space after it, which a new key would strand.
fn tidy_gap(value: &mut Value) {
    if value.decor().suffix().and_then(|suffix| suffix.as_str()) == Some(" ") {
        value.decor_mut().clear();
    }
}

/// The solution's runs, if each is fit to be the expected one.
fn run_solution(
    grader: &Grader,
    exercise: &Exercise,
    language: Option<&'static Language>,
) -> Result<Vec<Observation>> {
    let mut solutions = named_samples(grader.course, exercise, "solution")?.into_iter();
    let solution = solutions.find(|source| language.is_none_or(|only| only == source.language));
    let refuse = |file: &str, problem| Error::Spec {
        place: grader.course.origin.path(file).display().to_string(),
        problem,
    };
    let solution = solution.ok_or_else(|| refuse(&exercise.id, msg!("verify.no-solution")))?;
    let observed = match grader.run(exercise, &solution, Depth::Mark)? {
        Ok(observed) => observed,
        Err(failure) => {
            let report = explain::not_run(exercise, &failure, &solution, grader.locale);
            let reason = report.headline().unwrap_or_default();
            return Err(refuse(&solution.name, msg!("verify.not-run", reason = reason)));
        }
    };
    let faulty = |problem| Err(refuse(&solution.name, problem));
    if let Some(problem) = misread(exercise, &observed) {
        return faulty(problem);
    }

    let judgement = judge(exercise, &observed.seen);
    for judged in &judgement.cases {
        let input = exercise.label(judged.case);
        let is_of_kind = |answer: &Answer| {
            answer.is_of(exercise.returns)
                && (*answer != Answer::None
                    || matches!(exercise.returns, Returns::List | Returns::Value))
        };
        if !judged.seen.answer().is_some_and(is_of_kind) {
            let returns = exercise.returns.name();
            return faulty(msg!("verify.no-answer", input = input, returns = returns));
        }
        let (fault, conflict) = match exercise.mode {
            StepMode::Legal => (&judged.walk.deviation, judged.conflict()),
            StepMode::Exact | StepMode::Equivalent => (&judged.search.fault, None),
            StepMode::Off => (&None, None),
        };
        if let Some(why) = conflict.or(judged.seen.ruling.objection.clone()) {
            let why = text::one_line(why.get(grader.locale));
            return faulty(msg!("verify.breaks-rules", input = input, why = why));
        }
        if let Some(fault) = fault {
            return faulty(msg!("verify.bad-step", input = input, step = fault.step + 1));
        }
    }
    if (exercise.observe || exercise.mode == StepMode::Legal)
        && observed.seen.step_source != StepSource::Calls
    {
        return faulty(msg!("verify.no-calls"));
    }
    Ok(observed.seen.cases)
}
