//! What the policy says of one student or one team.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Spanned;

use super::values::{Due, Each};
use crate::class::model::Points;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Rule {
    pub due: Option<Spanned<Each<Due>>>,
    pub days_late: Option<Spanned<Each<u32>>>,
    pub set: BTreeMap<String, Spanned<Points>>,
    pub adjust: BTreeMap<String, Spanned<Points>>,
    pub files: BTreeMap<String, Spanned<String>>,
    pub comment: Option<String>,
    /// The reasons of the review lines that are in order.
    pub reviewed: Vec<String>,
    /// These two are for a student alone.
    pub free_days: Option<Spanned<u32>>,
    pub same_as: Vec<Spanned<String>>,
    /// For a team alone.
    pub members: Vec<Spanned<String>>,
}

impl Rule {
    /// Whether the instructor has given this exercise's mark.
    pub fn marks(&self, exercise: &str) -> bool {
        self.set.contains_key(exercise) || self.adjust.contains_key(exercise)
    }

    /// Takes over what a team's rule says of marks, files and remarks, where this one is silent.
    /// Its times stay with the team's own files.
    pub fn inherit(&mut self, team: &Self) {
        fn fill<T: Clone>(student: &mut BTreeMap<String, T>, team: &BTreeMap<String, T>) {
            for (id, value) in team {
                student.entry(id.clone()).or_insert_with(|| value.clone());
            }
        }
        fill(&mut self.set, &team.set);
        fill(&mut self.adjust, &team.adjust);
        fill(&mut self.files, &team.files);
        self.reviewed.extend(team.reviewed.iter().cloned());
        let comments = team.comment.iter().cloned().chain(self.comment.take());
        self.comment = comments.reduce(|first, second| format!("{first}\n{second}"));
    }
}
