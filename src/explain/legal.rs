//! Words a wrong step in the author's terms, where the pieces mean whatever the rules say.

use crate::course::Exercise;
use crate::judge::{Deviation, JudgedCase, MOST_STANDING, Reason};
use crate::model::report::{DiffLine, Side};
use crate::model::steps::{Move, Square};
use crate::support::catalogue::{Locale, Msg, msg, say};
use crate::support::text;

/// How many of the steps before the wrong one are shown.
const CONTEXT: usize = 3;

/// The kind of fault and its message, if the author's rules refuse the step.
pub fn refusal(
    exercise: &Exercise,
    judged: &JudgedCase,
    culprit: Option<Square>,
    locale: Locale,
) -> Option<(&'static str, Msg)> {
    let mut why = text::one_line(judged.conflict()?.get(locale));
    let square = judged.walk.deviation.as_ref()?.square;
    if let Some(other) = culprit.filter(|other| *other != square) {
        why = say!(locale, "step.clashes", why = why, other = exercise.piece(other, locale));
    }
    Some(("illegal", msg!("step.illegal", why = why)))
}

/// The same for the other faults of a legal search.
pub fn reason(
    exercise: &Exercise,
    judged: &JudgedCase,
    wrong: &Deviation,
    locale: Locale,
) -> Option<(&'static str, Msg)> {
    let newest = wrong.board.last().map(|piece| exercise.piece(*piece, locale));
    Some(match (wrong.reason, newest) {
        (Reason::TooMany, _) => {
            ("too-many", msg!("step.too-many", most = judged.case.most_placements))
        }
        (Reason::TooDeep, _) => ("too-many", msg!("step.too-deep", most = MOST_STANDING)),
        (Reason::OffBoard, _) => ("off-board", msg!("step.out-of-range")),
        (Reason::NotNewest(_), Some(other)) => {
            ("not-newest", msg!("step.other-piece", other = other))
        }
        (Reason::NotNewest(_), None) => ("not-newest", msg!("step.no-piece")),
        (Reason::Missed, _) if judged.deviation.is_none() => ("missed", msg!("step.left-out")),
        (Reason::Missed, Some(other)) => ("missed", msg!("step.never-tried", other = other)),
        (Reason::Missed, None) => ("missed", msg!("step.never-begun")),
        _ => return None,
    })
}

/// The steps that lead up to the wrong one. A missed piece is shown after those that it belongs on.
pub fn steps(
    exercise: &Exercise,
    judged: &JudgedCase,
    wrong: &Deviation,
    locale: Locale,
) -> Vec<DiffLine> {
    let (before, last) = match judged.seen.steps.get(wrong.step) {
        Some(step) if wrong.reason != Reason::Missed => {
            let made = judged.seen.moves().take(wrong.step).enumerate();
            let is_try = |at: usize| judged.walk.is_try(at);
            let counted = made.filter(|(at, _)| !is_try(*at) && !is_try(at.wrapping_sub(1)));
            (Vec::from_iter(counted.map(|(_, what)| what)), (Side::Actual, step.what))
        }
        _ => (
            wrong.board.iter().copied().map(Move::place).collect(),
            (Side::Expected, Move::place(wrong.square)),
        ),
    };
    let context = before[before.len().saturating_sub(CONTEXT)..].iter();
    let line = |(side, what): (Side, Move)| {
        let (verb, [row, col]) = (what.action.verb(locale), exercise.piece_values(what.square));
        let text = match exercise.piece_words(locale) {
            Some([first, last]) => format!("{verb} {first} {row}, {last} {col}"),
            None => format!("{verb} {row},{col}"),
        };
        DiffLine { side, text }
    };
    context.map(|what| (Side::Both, *what)).chain([last]).map(line).collect()
}
