//! The course's own words for the bugs that were named, and its hints.

use crate::diagnose::{Diagnosed, Match};
use crate::language::source::Source;
use crate::model::cause_kind::Ground;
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
        let summary = self.word(&found.pattern.message, Some(found));
        let shown = if is_first { self.evidence } else { None };
        Diagnosis {
            id: found.signature.id.clone(),
            title: found.signature.title.get(self.locale).to_owned(),
            message: shown.map_or(summary.clone(), |shown| format!("{summary} {}", shown.message)),
            file: None,
            line: shown.and_then(|shown| shown.line),
            summary,
        }
    }

    /// What `grade hint` asks: the hint of the named bug, or else the exercise's.
    pub fn question(&self) -> Option<String> {
        let Diagnosed { judgement, names, .. } = self.diagnosed;
        // A crash that has another bug behind it is mended by mending that.
        let found = names.iter().find(|found| found.pattern.when.crash.is_none()).or(names.first());
        let named = found.map(|found| found.pattern.hint.as_ref().unwrap_or(&found.signature.hint));
        let hint = named.or(judgement.exercise.hint.as_ref())?;
        (!judgement.passed()).then(|| self.word(hint, found))
    }

    /// The same, if it is known to fit the file. A repair or a warning has said more already.
    pub fn hint(&self) -> Option<String> {
        let Diagnosed { names, causes, .. } = self.diagnosed;
        let is_told = causes
            .iter()
            .any(|cause| cause.proof.is_some() || cause.kind.ground() == Ground::Warning);
        if names.is_empty() || is_told { None } else { self.question() }
    }

    /// Fills in what a course's messages and hints may mention.
    fn word(&self, text: &Text, found: Option<&Match>) -> String {
        let (exercise, language) = (self.diagnosed.judgement.exercise, self.source.language);
        let call = |name| (language.grader_call)(name, &exercise.piece_names());
        let marks = found.map(|found| found.stale_lines(exercise)).unwrap_or_default();
        let marks: Vec<_> = marks.iter().map(|line| format!("`{}`", line.formula())).collect();
        let bounds = self.diagnosed.featured().and_then(|judged| judged.seen.crash()?.bounds);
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
