//! Words a cause: what a piece of the learner's code was seen to do, and what an edit there did.

use itertools::Itertools;

use super::excerpt;
use crate::course::{Exercise, StepMode};
use crate::language::source::Source;
use crate::model::cause::{Arg, Cause, Proof};
use crate::model::failure::Place;
use crate::model::repair::Genre;
use crate::model::report::{CauseReport, Excerpt};
use crate::support::catalogue::{Locale, Msg, msg, say};
use crate::support::text;

const CODE_COLUMNS: usize = 60;
/// Code that is quoted within a sentence.
const PHRASE_COLUMNS: usize = 36;
const MOST_NUMBERS: usize = 10;
const MOST_VALUES: usize = 6;

/// The cause as a message, and as a label under its code.
pub fn worded(
    exercise: &Exercise,
    cause: &Cause,
    source: &Source,
    locale: Locale,
) -> Option<(CauseReport, Excerpt)> {
    let proof = cause.proof.map(|found| proof(found, source, locale));
    let label = sentence(exercise, cause, locale).into_iter().chain(proof).join(" ");
    let place = Place { label: Some(label.clone()), ..cause.at.place.clone() };
    let excerpt = excerpt::underlined(source, &place)?;
    let code =
        if cause.at.code.is_empty() { source.line(place.line)?.trim() } else { &cause.at.code };
    let report = CauseReport {
        file: None,
        line: place.line,
        columns: None,
        kind: serde_json::to_value(cause.kind).ok()?.as_str()?.to_owned(),
        message: format!("`{}`: {label}", text::clip(&text::visible(code), CODE_COLUMNS)),
        checked: cause.proof.is_some(),
    };
    Some((report, excerpt))
}

fn sentence(exercise: &Exercise, cause: &Cause, locale: Locale) -> Option<String> {
    let args = cause.args.iter().map(|(name, arg)| (*name, spoken(exercise, arg, locale)));
    let said = locale.say(&Msg { key: cause.key?, args: args.collect() });
    let value = |(name, value): &(String, i32)| format!("{} = {value}", code(name));
    Some(match cause.values.iter().take(MOST_VALUES).map(value).join(", ") {
        values if values.is_empty() => said,
        values => format!("{} ({values}).", said.trim_end_matches('.')),
    })
}

fn spoken(exercise: &Exercise, arg: &Arg, locale: Locale) -> String {
    // A legal search's pieces, and those that the author has words for, are no squares of a board.
    let is_off_board = exercise.piece_words(locale).is_some()
        || (exercise.mode == StepMode::Legal && !exercise.puzzle.board);
    match arg {
        Arg::Square(piece) | Arg::Piece(piece) if is_off_board => exercise.piece(*piece, locale),
        Arg::Square(at) => exercise.say(locale, &msg!("step.square", row = at.row, col = at.col)),
        Arg::Piece(at) => exercise.say(locale, &msg!("step.piece", row = at.row, col = at.col)),
        Arg::Code(written) => code(written),
        Arg::Numbers(all) => {
            let more = (all.len() > MOST_NUMBERS).then(|| "…".to_owned());
            all.iter().take(MOST_NUMBERS).map(i32::to_string).chain(more).join(", ")
        }
    }
}

fn code(written: &str) -> String {
    text::clip(&text::visible(written), PHRASE_COLUMNS)
}

fn proof(Proof { genre, with }: Proof, source: &Source, locale: Locale) -> String {
    let key = match genre {
        Genre::Operator => "edit.operator",
        Genre::Constant | Genre::Rounded | Genre::OffByOne | Genre::Far | Genre::Offset => {
            "edit.value"
        }
        Genre::Exchanged => "edit.exchanged",
        Genre::Sorted => "edit.sorted",
        Genre::Renamed => "edit.variable",
        Genre::Undone => "edit.undone",
        Genre::Moved => "edit.moved",
        Genre::Returned => "edit.returned",
        Genre::BaseCase => "edit.base-case",
        Genre::Added => "edit.added",
        Genre::Shortened | Genre::LeftOut => "edit.left-out",
        _ if genre.is_of_condition() => "edit.condition",
        _ => "edit.changed",
    };
    let edit = say!(locale, key);
    match with {
        Some(line) => {
            say!(locale, "repair.two-edits", edit = edit, place = source.cite(line, locale))
        }
        None => say!(locale, "repair.one-edit", edit = edit),
    }
}
