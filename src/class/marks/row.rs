//! What is kept in memory of one graded student. The full reports wait on disk.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::sync::{Mutex, PoisonError};

use serde::{Deserialize, Serialize};

use super::copies;
use super::final_marks::FinalMark;
use super::marking::Graded;
use super::tick::Tick;
use crate::class::intake::Unmatched;
use crate::class::model::{Doubt, Points};
use crate::class::people::labels::Label;
use crate::class::people::students::{Handed, Student};
use crate::course::{Exercise, Supplied};
use crate::language::source::Source;
use crate::model::report::{Report, Summary};
use crate::support::catalogue::{Locale, say};
use crate::support::text;

/// One student's part of `results.json`.
#[derive(Debug, Serialize, Deserialize)]
pub struct Record {
    pub student: String,
    pub name: Option<String>,
    pub late: Vec<String>,
    pub feedback: String,
    /// As graded, before any policy.
    #[serde(flatten)]
    pub summary: Summary,
    pub id: Option<String>,
    pub section: Option<String>,
    pub team: Option<String>,
    pub marks: Vec<FinalMark>,
    pub total: Points,
    pub comment: Option<String>,
}

pub struct Row<'a> {
    pub student: &'a Student,
    pub label: &'a Label,
    pub late: Vec<String>,
    /// One for each graded exercise.
    pub marks: Vec<Mark<'a>>,
    pub unmatched: Vec<Unmatched>,
    pub stored: Stored,
}

impl Row<'_> {
    pub fn total(&self) -> Points {
        self.marks.iter().map(|mark| mark.score).sum()
    }

    pub fn named(&self) -> String {
        named(&self.label.shown, self.student.name().map(text::one_line).as_deref())
    }
}

/// A label, with the roster's name where it does not hold that already.
pub fn named(label: &str, name: Option<&str>) -> String {
    match name {
        Some(name) if !label.contains(name) => format!("{label} {name}"),
        _ => label.to_owned(),
    }
}

#[derive(Debug)]
pub struct Mark<'a> {
    pub exercise: String,
    /// The final one.
    pub score: Points,
    pub tick: Tick,
    /// Whether being late cost it any points.
    pub is_penalised: bool,
    pub doubts: Vec<Doubt>,
    /// The file that it is for.
    pub file: Option<&'a Handed>,
    /// What the course gave that file.
    pub supplied: &'a [Supplied],
    /// Ids and titles.
    pub diagnoses: Vec<(String, String)>,
    /// For a wrong submission that no signature matched: a digest of what it did, and a sentence.
    pub behaviour: Option<(blake3::Hash, String)>,
    /// Equal for files that are one program.
    pub program: Option<blake3::Hash>,
}

impl<'a> Mark<'a> {
    /// The program that was graded.
    pub fn source(&self) -> Option<Source> {
        self.file?.source(self.supplied)
    }

    pub fn of(
        graded: &Graded<'a>,
        exercise: &'a Exercise,
        final_mark: &FinalMark,
        locale: Locale,
    ) -> Self {
        let Graded { file, report, doubts } = graded;
        let unnamed = file.is_some()
            && !report.passed()
            && !report.is_untouched()
            && report.diagnoses.is_empty();
        Self {
            exercise: exercise.id.clone(),
            score: final_mark.mark,
            is_penalised: final_mark.is_penalised(),
            doubts: doubts.clone(),
            tick: Tick::of(final_mark.mark, report),
            file: *file,
            supplied: &exercise.supplied,
            diagnoses: report.diagnoses.iter().map(|d| (d.id.clone(), d.title.clone())).collect(),
            behaviour: unnamed.then(|| behaviour(report, locale)),
            program: file.and_then(|file| {
                copies::digest(&file.source(&exercise.supplied)?, exercise, report)
            }),
        }
    }
}

/// The sentence is a part of the digest, so that it is true of everyone in a group.
fn behaviour(report: &Report, locale: Locale) -> (blake3::Hash, String) {
    let said = report.headline().or(report.notes.first().map(|note| note.message.as_str()));
    let sentence = match report.ungraded {
        Some(_) => say!(locale, "class.refused"),
        None => said.unwrap_or_default().to_owned(),
    };
    let answers: Vec<_> = report.cases.iter().map(|case| &case.actual.answer).collect();
    (blake3::hash(&serde_json::to_vec(&(answers, &sentence)).unwrap_or_default()), sentence)
}

/// Where a record is in the spool.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stored {
    start: u64,
    length: usize,
}

/// A temporary file of records, which keeps memory flat however large the class is.
#[derive(Debug)]
pub struct Spool(Mutex<File>);

impl Spool {
    pub fn new() -> io::Result<Self> {
        tempfile::tempfile().map(|file| Self(Mutex::new(file)))
    }

    pub fn put(&self, record: &Record) -> io::Result<Stored> {
        let json = serde_json::to_vec(record)?;
        let mut file = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let start = file.seek(SeekFrom::End(0))?;
        file.write_all(&json).map(|()| Stored { start, length: json.len() })
    }

    pub fn get(&self, stored: Stored) -> io::Result<Record> {
        let mut json = vec![0; stored.length];
        let mut file = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        file.seek(SeekFrom::Start(stored.start))?;
        file.read_exact(&mut json)?;
        Ok(serde_json::from_slice(&json)?)
    }
}
