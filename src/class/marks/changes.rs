//! Whose marks differ from those that an earlier run left in the same folder.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::row::Row;
use crate::class::model::points::Points;
use crate::course::Exercise;

/// A line of `changes.csv`. A student who has come or gone has no mark on one side.
#[derive(Debug, Serialize)]
pub struct Change {
    pub student: String,
    pub exercise: String,
    pub before: Option<Points>,
    pub after: Option<Points>,
}

/// As much of `results.json` as says what the marks were.
#[derive(Deserialize)]
pub struct Earlier {
    students: Vec<Student>,
}

#[derive(Deserialize)]
struct Student {
    student: String,
    results: Vec<Mark>,
    /// Where it is absent, the results are final as they are.
    marks: Option<Vec<Mark>>,
}

#[derive(Deserialize)]
struct Mark {
    exercise: String,
    #[serde(alias = "final")]
    score: Points,
}

impl Earlier {
    pub fn read(results: &Path) -> Option<Self> {
        serde_json::from_reader(BufReader::new(File::open(results).ok()?)).ok()
    }

    pub fn changes(self, exercises: &[&Exercise], rows: &[Row]) -> Vec<Change> {
        let marks = |student: Student| (student.student, student.marks.unwrap_or(student.results));
        let mut earlier: BTreeMap<String, Vec<Mark>> =
            self.students.into_iter().map(marks).collect();
        let mut changes = Vec::new();
        let mut compare = |student: &str, old: Vec<Mark>, row: Option<&Row>| {
            for (at, exercise) in exercises.iter().enumerate() {
                let before =
                    old.iter().find(|mark| mark.exercise == exercise.id).map(|mark| mark.score);
                let after = row.map(|row| row.marks[at].score);
                changes.extend((before != after).then(|| Change {
                    student: student.to_owned(),
                    exercise: exercise.id.clone(),
                    before,
                    after,
                }));
            }
        };
        for row in rows {
            compare(
                &row.label.shown,
                earlier.remove(&row.label.shown).unwrap_or_default(),
                Some(row),
            );
        }
        earlier.into_iter().for_each(|(student, old)| compare(&student, old, None));
        changes
    }
}
