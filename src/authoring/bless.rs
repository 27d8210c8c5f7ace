//! Records an exercise's expected answers, counts and steps from its solution.

use toml_edit::{DocumentMut, InlineTable, Item, TableLike, Value};

use super::solution::Solved;
use crate::course::recorded::{self, Recorded};
use crate::course::{Case, Exercise, SPEC_FILE, StepMode, answer_file};
use crate::grading::Grader;
use crate::language::Language;
use crate::model::answer::{Answer, Returns};
use crate::model::steps::Counts;
use crate::support::error::{Error, Result};
use crate::support::files;

/// Rewrites the values in place. Comments and the order of keys stay as they are.
pub fn bless(
    grader: &Grader,
    exercise: &Exercise,
    language: Option<&'static Language>,
) -> Result<()> {
    let origin = &grader.course.origin;
    let solved = Solved::run(grader, exercise, language)?;
    let seen = &solved.observed.seen.cases;
    write_missing_answers(grader, exercise, &solved)?;

    let path_of = |name: &str| origin.path(&format!("{}/{name}", exercise.id));
    let text = origin.text(&format!("{}/{SPEC_FILE}", exercise.id))?.unwrap_or_default();
    let mut spec: DocumentMut =
        text.parse().map_err(|cause| Error::reading(&path_of(SPEC_FILE), cause))?;
    if solved.letters != exercise.letters {
        set(spec.as_table_mut(), "letters", Value::from_iter(solved.letters));
    }
    let tables = cases_of(&mut spec);
    let named = Vec::from_iter(tables.iter().filter_map(|table| answer_file_of(&**table)));
    let mut stale = origin.names(&exercise.id);
    stale.retain(|name| named.contains(name) || is_ours(name));
    let mut taken = [origin.names(&exercise.id), named].concat();
    for (table, seen) in tables.into_iter().zip(seen) {
        let answer = seen.answer().unwrap_or(&Answer::None);
        if answer_file::is_long(answer) {
            let name = answer_file_of(table).unwrap_or_else(|| new_name(&mut taken));
            files::replace(&path_of(&name), exercise.comparison.file_of(answer))?;
            stale.retain(|other| *other != name);
            table.remove("answer");
            set(table, answer_file::KEY, name.into());
        } else {
            table.remove(answer_file::KEY);
            set(table, "answer", written(answer, exercise.returns));
        }
        if exercise.mode != StepMode::Off {
            let counts = Counts::of(seen.moves());
            set(table, "placements", (counts.placements as i64).into());
            set(table, "removals", (counts.removals as i64).into());
        }
    }
    if exercise.mode != StepMode::Off {
        let runs = exercise.cases.iter().zip(seen);
        let steps: Recorded =
            runs.map(|(case, seen)| (case.input.clone(), seen.moves().collect())).collect();
        files::replace(&path_of(recorded::FILE), recorded::format(&steps))?;
    }
    files::replace(&path_of(SPEC_FILE), spec.to_string())?;
    stale.iter().map(|name| path_of(name)).try_for_each(|path| {
        std::fs::remove_file(&path).map_err(|cause| Error::writing(&path, cause))
    })
}

/// An answer that lies beside its input may be the only copy of a judge's, and is never written over.
fn write_missing_answers(grader: &Grader, exercise: &Exercise, solved: &Solved) -> Result<()> {
    let lacks_answer = |case: &Case| case.file.as_ref().is_some_and(|file| file.answer.is_none());
    let write = |case: &Case, answer: &Answer| {
        let text = exercise.comparison.file_of(answer);
        case.file.iter().try_for_each(|file| files::replace(&file.answer_path(), &text))
    };
    let mut streamed = Vec::new();
    for (case, seen) in exercise.cases.iter().zip(&solved.observed.seen.cases) {
        match seen.answer() {
            _ if !lacks_answer(case) => {}
            // What was kept of it may not be all.
            Some(_) if case.is_streamed => streamed.push(case),
            Some(answer) => write(case, answer)?,
            None => {}
        }
    }
    if streamed.is_empty() {
        return Ok(());
    }
    grader.each_answer(&exercise.with_cases(streamed), &solved.source, solved.observed.start, write)
}

fn cases_of(spec: &mut DocumentMut) -> Vec<&mut dyn TableLike> {
    match spec.get_mut("case") {
        Some(Item::ArrayOfTables(tables)) => tables.iter_mut().map(|table| table as _).collect(),
        Some(Item::Value(Value::Array(values))) => {
            values.iter_mut().filter_map(|v| Some(v.as_inline_table_mut()? as _)).collect()
        }
        _ => Vec::new(),
    }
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

/// Whether `new_name` could have given it.
fn is_ours(name: &str) -> bool {
    let number = name.strip_prefix("answer-").and_then(|rest| rest.strip_suffix(".txt"));
    number.is_some_and(|number| number.parse::<u32>().is_ok())
}

fn written(answer: &Answer, returns: Returns) -> Value {
    let value = answer.to_value();
    let is_the_word = value == "none" && returns == Returns::Value;
    if is_the_word { InlineTable::from_iter([("text", "none")]).into() } else { in_toml(&value) }
}

fn in_toml(value: &serde_json::Value) -> Value {
    use serde_json::Value as Json;
    match value {
        Json::Number(number) => {
            number.as_i64().map_or_else(|| number.as_f64().unwrap_or_default().into(), Value::from)
        }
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
