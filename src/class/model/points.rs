//! A mark, exact to two decimals.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Points {
    pub hundredths: i64,
}

impl Points {
    pub fn nearest(points: f64) -> Self {
        Self { hundredths: (points * 100.0).round() as i64 }
    }

    /// A table's cell, with a point or a comma before its decimals.
    pub fn read(cell: &str) -> Option<Self> {
        Self::checked(cell.trim().replace(',', ".").parse().ok()?)
    }

    /// `None` for a number that is no mark, and whose sums could overflow.
    fn checked(points: f64) -> Option<Self> {
        const LARGEST: f64 = 1e12;
        (points.abs() < LARGEST).then(|| Self::nearest(points))
    }

    /// The same share of another maximum.
    pub fn scaled(self, from: Self, to: Self) -> Self {
        if from == to { self } else { Self::nearest(self.as_f64() * to.as_f64() / from.as_f64()) }
    }

    pub fn as_f64(self) -> f64 {
        self.hundredths as f64 / 100.0
    }
}

impl From<u32> for Points {
    fn from(whole: u32) -> Self {
        Self { hundredths: i64::from(whole) * 100 }
    }
}

impl std::iter::Sum for Points {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        Self { hundredths: all.map(|points| points.hundredths).sum() }
    }
}

impl std::fmt::Display for Points {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.as_f64().fmt(f)
    }
}

/// A whole mark is written as a whole number.
impl Serialize for Points {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.hundredths % 100 {
            0 => serializer.serialize_i64(self.hundredths / 100),
            _ => serializer.serialize_f64(self.as_f64()),
        }
    }
}

impl<'de> Deserialize<'de> for Points {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::checked(f64::deserialize(deserializer)?)
            .ok_or_else(|| serde::de::Error::custom("expected a number of points"))
    }
}
