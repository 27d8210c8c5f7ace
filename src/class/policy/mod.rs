//! The instructor's policy file: deadlines, penalties, and what was decided for single students.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Deserializer, de};
use toml::Spanned;

use crate::class::model::moment::Moment;
use crate::class::model::points::Points;
use crate::support::catalogue::msg;
use crate::support::document::Document;
use crate::support::encoding;
use crate::support::error::{Error, Result};

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Policy {
    #[serde(rename = "format_version")]
    _version: u32,
    pub due: Option<Due>,
    #[serde(default)]
    pub late: Late,
    /// The files and the reasons of review lines that concern no one student, and are in order.
    #[serde(default)]
    pub reviewed: Vec<String>,
    #[serde(default, rename = "student")]
    pub students: BTreeMap<Spanned<String>, Rule>,
    #[serde(skip)]
    pub document: Document,
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Late {
    #[serde(deserialize_with = "percent")]
    pub percent_per_day: f64,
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

/// What holds for one student.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Rule {
    pub due: Option<Due>,
    pub days_late: Option<u32>,
    pub adjust: BTreeMap<String, Spanned<Points>>,
    pub files: BTreeMap<String, Spanned<String>>,
    pub same_as: Vec<Spanned<String>>,
    pub comment: Option<String>,
    /// The reasons of this student's review lines that are in order.
    pub reviewed: Vec<String>,
}

#[derive(Clone, Copy, Debug)]
pub struct Due {
    pub at: jiff::Timestamp,
    pub offset: jiff::tz::Offset,
}

impl<'de> Deserialize<'de> for Due {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        let written = match toml::Value::deserialize(deserializer)? {
            toml::Value::Datetime(datetime) => datetime.to_string(),
            other => other.as_str().unwrap_or_default().to_owned(),
        };
        let due = Moment::numeric(&written).and_then(|moment| {
            Some(Self { at: moment.instant(moment.offset?)?, offset: moment.offset? })
        });
        due.ok_or_else(|| {
            de::Error::custom("expected a date, a time and a zone, as in 2026-11-03T23:59:00+09:00")
        })
    }
}

fn percent<'de, D: Deserializer<'de>>(deserializer: D) -> std::result::Result<f64, D::Error> {
    let percent =
        Some(f64::deserialize(deserializer)?).filter(|percent| (0.0..=100.0).contains(percent));
    percent.ok_or_else(|| de::Error::custom("expected a number from 0 to 100"))
}

impl Policy {
    /// `ids` are the course's exercises.
    pub fn read(path: &Path, ids: &[&str]) -> Result<Self> {
        let bytes = std::fs::read(path).map_err(|cause| Error::reading(path, cause))?;
        let text = encoding::text_file(&bytes)
            .ok_or_else(|| Error::Input(msg!("file.binary", file = path.display())))?;
        let document = Document::new(path, text);
        let policy: Self = document.parse()?;
        for rule in policy.students.values() {
            let adjusted = rule.adjust.iter().map(|(id, value)| (id, value.span()));
            let mut named = adjusted.chain(rule.files.iter().map(|(id, value)| (id, value.span())));
            if let Some((id, span)) = named.find(|(id, _)| !ids.contains(&id.as_str())) {
                return Err(document
                    .error(span, msg!("error.no-exercise", id = id, choices = ids.join(", "))));
            }
        }
        Ok(Self { document, ..policy })
    }
}
