//! Whose marks differ from those that an earlier run left in the same folder.

use std::collections::HashMap;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::row::Row;
use crate::class::model::{Points, grouped};
use crate::class::people::directory::Directory;
use crate::course::Exercise;

/// A line of `changes.csv`. A student who has come or gone has no mark on one side.
#[derive(Debug, Serialize)]
pub struct Change {
    pub student: String,
    pub exercise: String,
    pub before: Option<Points>,
    pub after: Option<Points>,
    #[serde(skip)]
    pub team: Option<String>,
}

impl Change {
    /// The changes by event: those that are the same for members of one team come together.
    pub fn by_event(changes: &[Self]) -> Vec<Vec<&Self>> {
        grouped(changes, |one| Some((one.team.as_ref()?, &one.exercise, one.before, one.after)))
    }
}

/// As much of `results.json` as says what the marks were.
#[derive(Deserialize)]
pub struct Earlier {
    students: Vec<Student>,
}

#[derive(Deserialize)]
struct Student {
    student: String,
    id: Option<String>,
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
    /// `directory` is that of the students of `rows`.
    pub fn changes(
        self,
        exercises: &[&Exercise],
        rows: &[Row],
        directory: &Directory,
    ) -> Vec<Change> {
        let (mut by_row, gone) = self.by_row(rows, directory);
        let mut changes = Vec::new();
        for (at, row) in rows.iter().enumerate() {
            let earlier = by_row.remove(&at);
            for mark in &row.marks {
                let before = earlier.as_ref().and_then(|student| student.mark(&mark.exercise));
                let is_still_nothing =
                    before.is_none() && mark.file.is_none() && mark.score == Points::default();
                if before == Some(mark.score) || is_still_nothing {
                    continue;
                }
                changes.push(Change {
                    student: row.label.shown.clone(),
                    exercise: mark.exercise.clone(),
                    before,
                    after: Some(mark.score),
                    team: mark.file.map_or(row.student.team(), |file| file.claim.team.clone()),
                });
            }
        }
        for earlier in gone {
            changes.extend(exercises.iter().filter_map(|exercise| {
                Some(Change {
                    student: earlier.student.clone(),
                    exercise: exercise.id.clone(),
                    before: Some(earlier.mark(&exercise.id)?),
                    after: None,
                    team: None,
                })
            }));
        }
        changes
    }

    /// The students by the row that is now theirs, and those who have none. A row may have had
    /// another label, as it had before a roster was given.
    fn by_row(
        self,
        rows: &[Row],
        directory: &Directory,
    ) -> (HashMap<usize, Student>, Vec<Student>) {
        let labels: HashMap<&str, usize> =
            rows.iter().map(|row| &*row.label.shown).zip(0..).collect();
        let ids: HashMap<Option<&str>, usize> =
            rows.iter().map(|row| row.student.id()).zip(0..).collect();
        let by_id = |student: &Student| ids.get(&Some(student.id.as_deref()?)).copied();
        let by_label = |student: &Student| labels.get(&*student.student).copied();
        let by_other_name =
            |student: &Student| directory.search(&student.student).into_iter().exactly_one().ok();
        let (mut found, mut left) = (HashMap::new(), self.students);
        for way in [&by_label as &dyn Fn(&Student) -> _, &by_id, &by_other_name] {
            for student in std::mem::take(&mut left) {
                match way(&student).filter(|at| !found.contains_key(at)) {
                    Some(at) => drop(found.insert(at, student)),
                    None => left.push(student),
                }
            }
        }
        (found, left)
    }
}

impl Student {
    fn mark(&self, exercise: &str) -> Option<Points> {
        let marks = self.marks.as_ref().unwrap_or(&self.results);
        marks.iter().find(|mark| mark.exercise == exercise).map(|mark| mark.score)
    }
}
