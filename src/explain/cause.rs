//! Words a cause: what a piece of the learner's code was seen to do.

use super::excerpt;
use crate::course::Exercise;
use crate::language::source::Source;
use crate::model::cause::{Cause, CauseKind};
use crate::model::closeup::Event;
use crate::model::failure::Place;
use crate::model::report::{CauseReport, Cell, Excerpt};
use crate::model::trace::Square;
use crate::support::catalogue::{Locale, Msg, msg, say};
use crate::support::text;

const CODE_COLUMNS: usize = 60;
const MOST_VALUES: usize = 10;

/// The cause as a sentence, and as a label under its code.
pub fn worded(
    exercise: &Exercise,
    cause: &Cause,
    source: &Source,
    locale: Locale,
) -> Option<(CauseReport, Excerpt)> {
    let label = label(exercise, cause, locale);
    let place = Place { label: Some(label.clone()), ..cause.at.place.clone() };
    let excerpt = excerpt::underlined(source, &place)?;
    let code =
        if cause.at.code.is_empty() { source.line(place.line)?.trim() } else { &cause.at.code };
    let message = format!("`{}`: {label}", text::clip(&text::visible(code), CODE_COLUMNS));
    let within = Cell::of(&source.cells, place.line)
        .map(|(cell, line)| say!(locale, "feedback.in-cell", cell = cell, line = line));
    let message = within.map_or(message.clone(), |within| format!("({within}) {message}"));
    Some((CauseReport { line: place.line, message }, excerpt))
}

fn label(exercise: &Exercise, cause: &Cause, locale: Locale) -> String {
    // Larger numbers are the digests of tuples and the like.
    let number = |value: &i32| {
        if value.unsigned_abs() < 1 << 30 { value.to_string() } else { "…".to_owned() }
    };
    let nth = |at: usize| cause.values.get(at).map(number).unwrap_or_default();
    let mut values: Vec<String> = cause.values.iter().take(MOST_VALUES).map(number).collect();
    values.extend((cause.values.len() > MOST_VALUES).then(|| "…".to_owned()));
    let truth = if cause.values.first() == Some(&0) { "cause.false" } else { "cause.true" };
    let named = |key, square: Option<Square>| {
        let square = square.map(|Square { row, col }| msg!(key, row = row, col = col));
        square
            .map_or_else(|| say!(locale, "cause.earlier"), |message| exercise.say(locale, &message))
    };
    let args = vec![
        ("square", named("step.square", cause.square)),
        ("other", named("step.square", cause.piece)),
        ("piece", named("step.piece", cause.piece)),
        ("first", nth(0)),
        ("second", nth(1)),
        ("values", values.join(", ")),
        ("truth", say!(locale, truth)),
    ];
    locale.say(&Msg { key: key(cause), args })
}

fn key(cause: &Cause) -> &'static str {
    let has_number = cause.values.first().is_some_and(|value| *value > Event::SHARED_ROWS);
    match cause.kind {
        CauseKind::LetsThrough => "cause.lets-through",
        CauseKind::Overrules => "cause.overrules",
        CauseKind::Concludes => "cause.concludes",
        CauseKind::Unchecked => "cause.unchecked",
        CauseKind::ShortScan if cause.values == [0] => "cause.empty-scan",
        CauseKind::ShortScan => "cause.short-scan",
        CauseKind::LeftScan => "cause.left-scan",
        CauseKind::OtherMark => "cause.other-mark",
        CauseKind::ClearedMark => "cause.cleared-mark",
        CauseKind::NoMark => "cause.no-mark",
        CauseKind::Refuses => "cause.refuses",
        CauseKind::MadeSo => "cause.made-so",
        CauseKind::Feeds if has_number => "cause.feeds",
        CauseKind::Feeds => "cause.feeds-value",
        CauseKind::StaleMark => "cause.stale-mark",
        CauseKind::KeptMark => "cause.kept-mark",
        CauseKind::WrongUndo => "cause.wrong-undo",
        CauseKind::SelfCompare => "cause.self-compare",
        CauseKind::LongScan => "cause.long-scan",
        CauseKind::LoopSkips if has_number => "cause.loop-skips",
        CauseKind::LoopSkips => "cause.loop-misses",
        CauseKind::LoopGives => "cause.loop-gives",
        CauseKind::LeftLoop => "cause.left-loop",
        CauseKind::LeftOnRefusal => "cause.left-on-refusal",
        CauseKind::BaseCaseEarly => "cause.base-case-early",
        CauseKind::BaseCaseMissed => "cause.base-case-missed",
        CauseKind::Decides => "cause.decides",
        CauseKind::OddStep => "cause.odd-step",
        CauseKind::Starts => "cause.starts",
        CauseKind::StartsAgain => "cause.starts-again",
        CauseKind::GoesOn => "cause.goes-on",
        CauseKind::NoCall => "cause.no-call",
        CauseKind::NoRecursion => "cause.no-recursion",
        CauseKind::Dropped => "cause.dropped",
        CauseKind::Returns if cause.at.code.contains(|c: char| c.is_ascii_digit()) => {
            "cause.returns"
        }
        CauseKind::Returns => "cause.returns-truth",
        CauseKind::Overwritten => "cause.overwritten",
        CauseKind::Counts => "cause.counts",
        CauseKind::StartsCount => "cause.starts-count",
        CauseKind::NeverRuns => "cause.never-runs",
        CauseKind::Gives => "cause.gives",
        CauseKind::Reports => "cause.reports",
        CauseKind::Crashes => "cause.crashes",
        CauseKind::BadIndex | CauseKind::BadDiagonal => "cause.bad-index",
        CauseKind::MakesList => "cause.makes-list",
        CauseKind::Endless => "cause.endless",
        CauseKind::SharedRows => "cause.shared-rows",
        CauseKind::AnyRow => "cause.any-row",
        CauseKind::FixedInput => "cause.fixed-input",
        CauseKind::NoValue => "cause.no-value",
        CauseKind::NoReturn => "cause.no-return",
    }
}
