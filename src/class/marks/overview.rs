//! What a class did as a whole.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Serialize;

use super::row::{Mark, Row};
use super::tick::Tick;
use crate::class::model::Points;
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
        let totals: Vec<Points> = rows.iter().map(Row::total).sorted().collect();
        let ranked = |rank: usize| totals.get(rank).map_or(0.0, |total| total.as_f64());
        let median = (ranked(rows.len().saturating_sub(1) / 2) + ranked(rows.len() / 2)) / 2.0;
        let sum = totals.iter().copied().sum::<Points>().as_f64();
        let band = |total: &Points| {
            total.hundredths * i64::from(BANDS) / Points::from(max_score.max(1)).hundredths
        };
        let in_band =
            |wanted| totals.iter().filter(|total| band(total) == i64::from(wanted)).count();

        let (mut bugs, mut unnamed) = (Groups::new(), Groups::new());
        for (index, row) in rows.iter().enumerate() {
            for mark in &row.marks {
                for (id, title) in &mark.diagnoses {
                    join(&mut bugs, (id, None), title, index);
                }
                if let Some((digest, sentence)) = &mark.behaviour {
                    join(&mut unnamed, (&mark.exercise, Some(digest.as_bytes())), sentence, index);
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
            mean: (sum * 10.0 / rows.len().max(1) as f64).round() / 10.0,
            median: Points::nearest(median),
            distribution: (0..=BANDS).map(in_band).collect(),
            exercises: exercises.iter().enumerate().map(pass_count).collect(),
            bugs: largest_first(bugs),
            unnamed: largest_first(unnamed),
            copies: (0..exercises.len()).flat_map(|at| copies(at, rows)).collect(),
        }
    }
}

/// `at` is the exercise's place among those that are graded.
fn copies(at: usize, rows: &[Row]) -> Vec<Group> {
    let mut groups = Groups::new();
    for (index, row) in rows.iter().enumerate() {
        if let Mark { exercise, program: Some(program), .. } = &row.marks[at] {
            join(&mut groups, (exercise, Some(program.as_bytes())), "", index);
        }
    }
    // The members of a team share its work, which is no copy.
    let source = |index: &usize| {
        let file = rows[*index].marks[at].file?;
        Some(file.claim.team.as_ref().unwrap_or(&file.entry.path))
    };
    groups.retain(|_, group| !group.students.iter().map(source).all_equal());
    largest_first(groups)
}

/// A group's id, and where several have that, a digest that tells them apart.
type Key<'a> = (&'a str, Option<&'a [u8; blake3::OUT_LEN]>);
type Groups<'a> = BTreeMap<Key<'a>, Group>;

fn join<'a>(groups: &mut Groups<'a>, key: Key<'a>, title: &str, student: usize) {
    let empty = || Group { id: key.0.to_owned(), title: title.to_owned(), students: Vec::new() };
    let group = groups.entry(key).or_insert_with(empty);
    if group.students.last() != Some(&student) {
        group.students.push(student);
    }
}

fn largest_first(groups: Groups) -> Vec<Group> {
    let rank = |group: &Group| (std::cmp::Reverse(group.students.len()), group.students[0]);
    groups.into_values().sorted_by_key(rank).collect()
}
