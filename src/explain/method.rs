//! Says how a file breaks what its exercise forbids or requires.

use super::excerpt;
use crate::course::Exercise;
use crate::language::source::Source;
use crate::model::breach::{Breach, spoken};
use crate::model::report::{Evidence, Note, NoteId, Report};
use crate::support::catalogue::{Locale, say};

/// It is the report's evidence, unless a case has some.
pub fn tell(
    report: &mut Report,
    breach: &Breach,
    exercise: &Exercise,
    source: &Source,
    locale: Locale,
) {
    let cited = |line: &u32| source.cite(*line, locale);
    let (message, line) = match breach {
        Breach::Uses(word, line) => (
            say!(locale, "method.uses", word = spoken(word, locale), place = cited(line)),
            Some(*line),
        ),
        Breach::Lacks(word) => (say!(locale, "method.lacks", word = spoken(word, locale)), None),
        Breach::IdleRecursion(line) => {
            (say!(locale, "method.idle", place = cited(line)), Some(*line))
        }
    };
    let mut cost = say!(locale, "method.cost", percent = exercise.answer_percent);
    if report.evidence.is_some() {
        cost = format!("{message} {cost}");
    } else {
        let excerpts = Vec::from_iter(line.and_then(|line| excerpt::whole(source, line)));
        report.evidence = Some(Evidence {
            kind: "method".into(),
            message,
            line,
            excerpts,
            ..Evidence::default()
        });
        (report.hint, report.question) = (None, None);
    }
    report.notes.insert(0, Note { id: NoteId::Method, message: cost });
}
