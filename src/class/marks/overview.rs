//! What a class did as a whole.

use std::collections::BTreeMap;

use serde::Serialize;

use super::row::Row;
use super::tick::Tick;
use crate::class::model::points::Points;
use crate::course::Exercise;
use crate::support::catalogue::Locale;

const BANDS: u32 = 10;

#[derive(Debug, Serialize)]
pub struct Overview {
    pub students: usize,
    pub max_score: u32,
    pub mean: f64,
    pub median: Points,
    /// How many students scored in each tenth of the range, and then how many scored everything.
    pub distribution: Vec<usize>,
    pub exercises: Vec<PassCount>,
    /// The most common first.
    pub bugs: Vec<Group>,
    /// Wrong submissions that match no signature, by like behaviour.
    pub unnamed: Vec<Group>,
    /// Those whose files for one exercise are one program.
    pub copies: Vec<Group>,
}

#[derive(Debug, Serialize)]
pub struct PassCount {
    pub id: String,
    pub title: String,
    pub handed_in: usize,
    pub passed: usize,
}

#[derive(Debug, Serialize)]
pub struct Group {
    /// A diagnosis id, or for unnamed behaviour, the exercise's.
    pub id: String,
    pub title: String,
    /// Indices of rows, each once.
    pub students: Vec<usize>,
}

impl Overview {
    pub fn new(exercises: &[&Exercise], rows: &[Row], locale: Locale) -> Self {
        let max_score: u32 = exercises.iter().map(|exercise| exercise.points).sum();
        let mut totals: Vec<Points> = rows.iter().map(Row::total).collect();
        totals.sort_unstable();
        let ranked = |rank: usize| totals.get(rank).map_or(0.0, |total| total.as_f64());
        let band = |total: &Points| {
            total.hundredths * i64::from(BANDS) / Points::from(max_score.max(1)).hundredths
        };
        let in_band =
            |wanted| totals.iter().filter(|total| band(total) == i64::from(wanted)).count();

        let (mut bugs, mut unnamed) = (BTreeMap::new(), BTreeMap::new());
        for (index, row) in rows.iter().enumerate() {
            for (exercise, mark) in exercises.iter().zip(&row.marks) {
                for (id, title) in &mark.diagnoses {
                    join(&mut bugs, id, (id, title), index);
                }
                if let Some((digest, sentence)) = &mark.behaviour {
                    join(
                        &mut unnamed,
                        (&exercise.id, digest.as_bytes()),
                        (&exercise.id, sentence),
                        index,
                    );
                }
            }
        }
        let pass_count = |(at, exercise): (usize, &&Exercise)| PassCount {
            id: exercise.id.clone(),
            title: exercise.title.get(locale).to_owned(),
            handed_in: rows.iter().filter(|row| row.marks[at].file.is_some()).count(),
            passed: rows.iter().filter(|row| row.marks[at].tick != Tick::Bad).count(),
        };
        Self {
            students: rows.len(),
            max_score,
            mean: (totals.iter().copied().sum::<Points>().as_f64() * 10.0
                / rows.len().max(1) as f64)
                .round()
                / 10.0,
            median: Points::nearest(
                (ranked(rows.len().saturating_sub(1) / 2) + ranked(rows.len() / 2)) / 2.0,
            ),
            distribution: (0..=BANDS).map(in_band).collect(),
            exercises: exercises.iter().enumerate().map(pass_count).collect(),
            bugs: largest_first(bugs),
            unnamed: largest_first(unnamed),
            copies: copies(exercises, rows),
        }
    }
}

fn copies(exercises: &[&Exercise], rows: &[Row]) -> Vec<Group> {
    let mut all = Vec::new();
    for (at, exercise) in exercises.iter().enumerate() {
        let mut groups = BTreeMap::new();
        for (index, row) in rows.iter().enumerate() {
            if let Some(program) = &row.marks[at].program {
                join(&mut groups, program.as_bytes(), (&exercise.id, &String::new()), index);
            }
        }
        // The members of a team share its work, which is no copy.
        let source = |index: &usize| {
            rows[*index].marks[at]
                .file
                .map(|file| file.claim.team.as_ref().unwrap_or(&file.entry.path))
        };
        groups.retain(|_, group| {
            group.students.iter().any(|index| source(index) != source(&group.students[0]))
        });
        all.extend(largest_first(groups));
    }
    all
}

fn join<K: Ord>(
    groups: &mut BTreeMap<K, Group>,
    key: K,
    (id, title): (&String, &String),
    student: usize,
) {
    let group = groups.entry(key).or_insert_with(|| Group {
        id: id.clone(),
        title: title.clone(),
        students: Vec::new(),
    });
    if group.students.last() != Some(&student) {
        group.students.push(student);
    }
}

fn largest_first<K>(groups: BTreeMap<K, Group>) -> Vec<Group> {
    let mut groups: Vec<_> = groups.into_values().collect();
    groups.sort_by_key(|group| (std::cmp::Reverse(group.students.len()), group.students[0]));
    groups
}
