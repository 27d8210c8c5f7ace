//! Words what was allowed for in a submission.

use crate::course::Exercise;
use crate::language::source::Source;
use crate::model::remark::Remark;
use crate::model::report::{Note, NoteId};
use crate::support::catalogue::{Locale, msg};
use crate::support::text;

const ERROR_COLUMNS: usize = 100;

pub fn remark(remark: &Remark, exercise: &Exercise, source: &Source, locale: Locale) -> Note {
    let (id, message) = match remark {
        Remark::NotStandard(spellings) => {
            let quoted = Vec::from_iter(spellings.iter().map(|spelling| format!("`{spelling}`")));
            (NoteId::NotStandard, msg!("note.not-standard", spellings = quoted.join(", ")))
        }
        Remark::MissingHeader => (NoteId::NotStandard, msg!("note.missing-header")),
        Remark::OlderStandard(name) => {
            (NoteId::NotStandard, msg!("note.older-standard", standard = name))
        }
        Remark::ExitStatus { case, status } => {
            let case = exercise.phrase(&exercise.cases[*case], locale);
            (NoteId::ExitStatus, msg!("note.exit-status", case = case, status = status))
        }
        Remark::PassedOver { line, error } => {
            let (place, error) = (source.cite(*line, locale), text::clip(error, ERROR_COLUMNS));
            (NoteId::PassedOver, msg!("note.passed-over", place = place, error = error))
        }
        Remark::OtherName(name) => {
            (NoteId::OtherName, msg!("note.other-name", name = name, usual = exercise.entries[0]))
        }
    };
    Note { id, message: text::one_line(&locale.say(&message)) }
}
