//! The course's own words for the bugs that were named, and its hint.

use super::ending;
use crate::diagnose::{Diagnosed, Match, focus};
use crate::judge::JudgedCase;
use crate::language::source::Source;
use crate::model::report::{Diagnosis, Evidence};
use crate::support::catalogue::{Locale, Text, fill, say};

pub struct Naming<'a> {
    pub diagnosed: &'a Diagnosed<'a>,
    pub evidence: Option<&'a Evidence>,
    pub source: &'a Source,
    pub locale: Locale,
}

impl Naming<'_> {
    pub fn diagnoses(&self) -> Vec<Diagnosis> {
        let names = self.diagnosed.names.iter().enumerate();
        names.map(|(index, found)| self.diagnosis(found, index == 0)).collect()
    }

    fn diagnosis(&self, found: &Match, is_first: bool) -> Diagnosis {
        let summary = self.word(&found.pattern.message, found);
        let judgement = &self.diagnosed.judgement;
        let of_crash =
            self.crashed(found).map(|judged| ending::evidence(judgement, judged, self.locale).0);
        let featured = if is_first { self.evidence } else { None };
        let shown = of_crash.as_ref().or(featured);
        Diagnosis {
            id: found.signature.id.clone(),
            title: found.signature.title.get(self.locale).to_owned(),
            message: shown.map_or(summary.clone(), |shown| format!("{summary} {}", shown.message)),
            file: None,
            line: featured.or(shown).and_then(|shown| shown.line),
            summary,
        }
    }

    /// That of a named bug. The exercise's own is not known to fit the file, and waits for `grade hint`.
    pub fn hint(&self) -> Option<String> {
        let names = &self.diagnosed.names;
        // A crash that has another bug behind it is mended by mending that.
        let found =
            names.iter().find(|found| found.pattern.when.crash.is_none()).or(names.first())?;
        Some(self.word(found.pattern.hint.as_ref().unwrap_or(&found.signature.hint), found))
    }

    /// The smallest case with the crash that a name is about.
    fn crashed(&self, found: &Match) -> Option<&JudgedCase<'_>> {
        let kind = found.pattern.when.crash?;
        focus::failures(&self.diagnosed.judgement)
            .into_iter()
            .find(|judged| judged.seen.crashed_by(kind))
    }

    /// Fills in what a course's messages and hints may mention.
    fn word(&self, text: &Text, found: &Match) -> String {
        let (exercise, language) = (self.diagnosed.judgement.exercise, self.source.language);
        let call = |name| (language.grader_call)(name, &exercise.piece_names());
        let marks = found.stale_lines(exercise);
        let marks: Vec<_> = marks.iter().map(|line| format!("`{}`", line.formula())).collect();
        let bounds = self.crashed(found).and_then(|judged| judged.seen.crash()?.bounds);
        let number = |value: Option<i32>| value.map_or("?".to_owned(), |value| value.to_string());
        let (index, length) = bounds.unzip();
        let placeholders = [
            ("place", call("place")),
            ("remove", call("remove")),
            ("marks", marks.join(", ")),
            ("index", number(index)),
            ("length", number(length)),
            ("list", say!(self.locale, language.list_word)),
        ];
        fill(text.get(self.locale), &placeholders)
    }
}
