//! The hint for a starter or a half-finished file: which parts of a search it still lacks.

use crate::course::{Exercise, StepMode};
use crate::language;
use crate::language::source::Source;
use crate::model::checklist::{Checklist, SearchPart};
use crate::model::report::Report;
use crate::syntax::search_parts::{self, Found};

/// `None` unless the exercise judges steps, an answer is wrong, and some part is surely missing.
pub fn of(exercise: &Exercise, source: &Source, report: &Report) -> Option<Checklist> {
    let has_every_answer = report.cases.iter().all(|case| case.verdict.has_right_answer());
    if has_every_answer && !report.is_untouched() { None } else { of_source(exercise, source) }
}

fn of_source(exercise: &Exercise, source: &Source) -> Option<Checklist> {
    if exercise.mode == StepMode::Off {
        return None;
    }
    let (syntax, is_board) = (source.parse().ok()?, exercise.puzzle.board);
    let is_starter = language::is_starter(exercise, source.language, &syntax);
    let found = if is_starter { Found::default() } else { search_parts::find(&syntax)? };
    syntax.was_read_whole().ok()?;

    let mut parts = Vec::from_iter(SearchPart::ALL.map(|part| (part, found.has(part))));
    if !is_board && found.is_recursive {
        // Another puzzle may allow every choice, or keep its marks, as a maze does.
        let may_be_needless = [SearchPart::Check, SearchPart::GoBack];
        parts.retain(|(part, is_there)| *is_there || !may_be_needless.contains(part));
    }
    let checklist = Checklist { parts, is_board };
    let is_unfinished = checklist.lacking().next().is_some();
    is_unfinished.then_some(checklist)
}

#[cfg(test)]
mod tests;
