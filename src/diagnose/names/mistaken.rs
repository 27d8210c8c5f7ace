//! The wrong answers that come of a right search.

use crate::course::signature::AnswerIs;
use crate::judge::JudgedCase;
use crate::model::answer::Answer;
use crate::model::steps::Move;

/// The answer of a solver that searches rightly and then reports the wrong thing.
pub fn mistaken(kind: AnswerIs, judged: &JudgedCase) -> Option<Answer> {
    let size = i64::from(judged.case.size);
    let placements = i64::try_from(judged.expected().placements).ok()?;
    let removals = i64::try_from(judged.expected().removals).ok()?;
    let list = |change: &dyn Fn(&[i64], usize) -> i64| match &judged.case.answer {
        Answer::List(items) => {
            Some(Answer::List((0..items.len()).map(|i| change(items, i)).collect()))
        }
        Answer::None => Some(Answer::None),
        _ => None,
    };
    let number = match kind {
        AnswerIs::Steps => placements.saturating_add(removals),
        AnswerIs::Calls => placements.saturating_add(1),
        AnswerIs::Placements => placements,
        AnswerIs::Removals => removals,
        AnswerIs::Size => size,
        AnswerIs::Squares => squares_looked_at(judged),
        AnswerIs::OneBased => return list(&|items, i| items[i].saturating_add(1)),
        AnswerIs::Mirrored => return list(&|items, i| (size - 1).saturating_sub(items[i])),
        AnswerIs::Transposed => {
            return list(&|items, i| {
                items.iter().take_while(|col| **col != i as i64).count() as i64
            });
        }
        AnswerIs::EveryPlacement if judged.case.answer == Answer::None => {
            return Some(Answer::None);
        }
        AnswerIs::EveryPlacement => {
            let placed = judged.search.placements.iter().map(|placed| placed.square.col.into());
            return Some(Answer::list(placed.collect()));
        }
        AnswerIs::Right | AnswerIs::Wrong | AnswerIs::Modelled => return None,
    };
    Some(Answer::Number(number))
}

/// How many squares the expected search tests: a whole row under each piece that it takes
/// back, and up to each piece that it keeps.
fn squares_looked_at(judged: &JudgedCase) -> i64 {
    let (size, kept) = (judged.case.size, &judged.tree.kept);
    let removed = judged.case.moves.iter().filter(|what| **what == Move::remove(what.square));
    let whole_rows =
        removed.filter(|what| what.square.row < size - 1).count() + usize::from(kept.is_empty());
    whole_rows as i64 * i64::from(size)
        + kept.iter().map(|piece| i64::from(piece.col) + 1).sum::<i64>()
}
