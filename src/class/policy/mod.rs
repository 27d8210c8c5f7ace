//! The instructor's policy file: deadlines, penalties, and what was decided for students and teams.

mod check;
mod rule;
mod values;

use std::collections::BTreeMap;
use std::path::Path;

use jiff::tz::TimeZone;
pub use rule::Rule;
use serde::Deserialize;
use toml::Spanned;
pub use values::{Due, Each};
use values::{Percent, Zone};

use crate::class::model::Doubt;
use crate::support::catalogue::msg;
use crate::support::document::Document;
use crate::support::encoding;
use crate::support::error::{Error, Result};

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Policy {
    #[serde(rename = "format_version")]
    _version: u32,
    due: Option<Spanned<Due>>,
    zone: Option<Zone>,
    pub late: Late,
    /// The files and the reasons of review lines that concern no one student, and are in order.
    reviewed: Vec<String>,
    #[serde(rename = "exercise")]
    exercises: BTreeMap<Spanned<String>, Deadline>,
    #[serde(rename = "student")]
    pub students: BTreeMap<Spanned<String>, Rule>,
    #[serde(rename = "team")]
    pub teams: BTreeMap<Spanned<String>, Rule>,
    #[serde(skip)]
    pub document: Document,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Deadline {
    due: Spanned<Due>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Late {
    pub percent_per_day: Percent,
    pub max_percent: Option<Percent>,
    pub cutoff_days: Option<u32>,
    pub free_days: u32,
    pub grace_minutes: u32,
    pub attempts: Attempts,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Attempts {
    #[default]
    Last,
    Best,
}

impl Late {
    /// Whether being late can cost anything.
    pub fn costs(&self) -> bool {
        self.percent_per_day.0 > 0.0 || self.cutoff_days.is_some()
    }

    /// The share of a mark that this many days take.
    pub fn percent(&self, days: u32) -> f64 {
        (f64::from(days) * self.percent_per_day.0)
            .min(self.max_percent.map_or(100.0, |most| most.0))
    }
}

impl Policy {
    /// `exercises` are the course's, each with its points.
    pub fn read(path: &Path, exercises: &[(&str, u32)]) -> Result<Self> {
        let bytes = std::fs::read(path).map_err(|cause| Error::reading(path, cause))?;
        let text = encoding::text_file(&bytes)
            .ok_or_else(|| Error::Input(msg!("file.binary", file = path.display())))?;
        let document = Document::new(path, text);
        let policy: Self = document.parse()?;
        let policy = Self { document, ..policy };
        check::all(&policy, exercises).map(|()| policy)
    }

    /// Every name that it has for a student.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let others = self.students.values().flat_map(|rule| &rule.same_as);
        let members = self.teams.values().flat_map(|rule| &rule.members);
        self.students.keys().chain(others).chain(members).map(|name| name.get_ref().trim())
    }

    /// Whether neither the policy nor a student's `rule` has accepted a doubt.
    pub fn leaves_open(&self, doubt: &Doubt, rule: Option<&Rule>) -> bool {
        !doubt.is_among(&self.reviewed) && rule.is_none_or(|rule| !doubt.is_among(&rule.reviewed))
    }

    /// The class's deadline for an exercise.
    pub fn due(&self, exercise: &str) -> Option<Due> {
        let of_exercise = self.exercises.get(exercise).map(|deadline| &deadline.due);
        of_exercise.or(self.due.as_ref()).map(|due| *due.get_ref())
    }

    /// The zone in which days are counted from `due`, and in which times that have none are read.
    pub fn zone(&self, due: Due) -> TimeZone {
        match (&self.zone, due.0.offset) {
            (Some(Zone(zone)), _) => zone.clone(),
            (None, offset) => offset.map_or(TimeZone::UTC, TimeZone::fixed),
        }
    }
}
