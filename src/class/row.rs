//! What is kept in memory of one graded student. The full reports wait on disk.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::sync::{Mutex, PoisonError};

use serde::{Deserialize, Serialize};

use super::identity::Scheme;
use super::labels::Label;
use super::review::{Line, Unmatched};
use super::students::Student;
use crate::model::report::{Report, Summary, Ungraded};

/// One student's part of `results.json`.
#[derive(Debug, Serialize, Deserialize)]
pub struct Record {
    pub student: String,
    pub name: Option<String>,
    pub late: Vec<String>,
    pub feedback: String,
    #[serde(flatten)]
    pub summary: Summary,
}

pub struct Row<'a> {
    pub student: &'a Student,
    pub label: &'a Label,
    pub late: Vec<String>,
    /// One for each graded exercise.
    pub marks: Vec<Mark>,
    pub review: Vec<Line>,
    pub unmatched: Vec<Unmatched>,
    pub stored: Stored,
}

impl Row<'_> {
    /// The name that the roster gives.
    pub fn name(&self) -> Option<&str> {
        self.student.member.as_ref()?.name.as_deref()
    }

    pub fn canvas_id(&self) -> Option<&str> {
        let who = &self.student.who;
        who.number.as_deref().filter(|_| who.scheme == Scheme::Canvas)
    }

    pub fn total(&self) -> u32 {
        self.marks.iter().map(|mark| mark.score).sum()
    }
}

#[derive(Debug)]
pub struct Mark {
    pub score: u32,
    pub passed: bool,
    pub handed_in: bool,
    /// Ids and titles.
    pub diagnoses: Vec<(String, String)>,
    /// For a wrong submission that no signature matched: a digest of what it did, and a sentence.
    pub behaviour: Option<(blake3::Hash, String)>,
}

impl Mark {
    pub fn of(report: &Report) -> Self {
        let handed_in = report.ungraded != Some(Ungraded::Missing);
        let unnamed =
            handed_in && !report.passed() && !report.is_untouched() && report.diagnoses.is_empty();
        Self {
            score: report.score,
            passed: report.passed(),
            handed_in,
            diagnoses: report.diagnoses.iter().map(|d| (d.id.clone(), d.title.clone())).collect(),
            behaviour: unnamed
                .then(|| (behaviour(report), report.headline().unwrap_or_default().to_owned())),
        }
    }
}

/// Equal for two submissions that give the same answers and first go wrong in the same way,
/// whatever their language and style.
fn behaviour(report: &Report) -> blake3::Hash {
    let answers: Vec<_> = report.cases.iter().map(|case| &case.actual.answer).collect();
    let first = report.evidence.as_ref().map(|evidence| {
        (
            &evidence.input,
            &evidence.kind,
            evidence.step.as_ref().map(|step| (&step.board, step.square)),
        )
    });
    let problem = report.problems.first().filter(|_| report.ungraded.is_none());
    let problem = problem.map(|problem| problem.code.as_ref().unwrap_or(&problem.message));
    blake3::hash(
        &serde_json::to_vec(&(answers, first, problem, report.ungraded)).unwrap_or_default(),
    )
}

/// Where a record is in the spool.
#[derive(Clone, Copy, Debug)]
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
