//! The kinds of value that a policy has, each with the error that a wrong one gets.

use std::collections::BTreeMap;

use jiff::tz::TimeZone;
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer};

use crate::class::model::Moment;

const WANTS_DUE: &str = "expected a date, a time and a zone, as in 2026-11-03T23:59:00+09:00";

#[derive(Clone, Copy, Debug)]
pub struct Due(pub Moment);

impl<'de> Deserialize<'de> for Due {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let written = match toml::Value::deserialize(deserializer)? {
            toml::Value::Datetime(datetime) => datetime.to_string(),
            other => other.as_str().unwrap_or_default().to_owned(),
        };
        let moment = Moment::numeric(&written).filter(|due| due.instant(&TimeZone::UTC).is_some());
        moment.map(Self).ok_or_else(|| D::Error::custom(WANTS_DUE))
    }
}

#[derive(Debug)]
pub struct Zone(pub TimeZone);

impl<'de> Deserialize<'de> for Zone {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let zone = TimeZone::get(String::deserialize(deserializer)?.trim()).map(Self);
        zone.map_err(|_| D::Error::custom("expected the name of a zone, as in \"Asia/Seoul\""))
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Percent(pub f64);

impl<'de> Deserialize<'de> for Percent {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let percent = Some(f64::deserialize(deserializer)?).filter(|it| (0.0..=100.0).contains(it));
        percent.map(Self).ok_or_else(|| D::Error::custom("expected a number from 0 to 100"))
    }
}

/// One value for every exercise, or a table of them by exercise.
#[derive(Clone, Debug)]
pub enum Each<T> {
    All(T),
    ByExercise(BTreeMap<String, T>),
}

impl<T: Copy> Each<T> {
    pub fn get(&self, exercise: &str) -> Option<T> {
        match self {
            Self::All(value) => Some(*value),
            Self::ByExercise(values) => values.get(exercise).copied(),
        }
    }

    pub(super) fn exercises(&self) -> Vec<&String> {
        match self {
            Self::All(_) => Vec::new(),
            Self::ByExercise(values) => values.keys().collect(),
        }
    }
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for Each<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let each = match toml::Value::deserialize(deserializer)? {
            toml::Value::Table(table) => table.try_into().map(Self::ByExercise),
            value => value.try_into().map(Self::All),
        };
        each.map_err(|error| D::Error::custom(error.message()))
    }
}
