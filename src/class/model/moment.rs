//! A time as an LMS or a policy writes it, which may lack its zone.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::{Offset, TimeZone};

use super::worded;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub clock: DateTime,
    /// `None` where no zone is given.
    pub offset: Option<Offset>,
}

impl Moment {
    pub fn local(clock: DateTime) -> Self {
        Self { clock, offset: None }
    }

    pub fn instant(self, otherwise: &TimeZone) -> Option<Timestamp> {
        match self.offset {
            Some(offset) => offset.to_timestamp(self.clock).ok(),
            None => otherwise.to_timestamp(self.clock).ok(),
        }
    }

    /// A time in words or in numbers.
    pub fn read(text: &str) -> Option<Self> {
        worded::read(text).map(Self::local).or_else(|| Self::numeric(text))
    }

    /// `2026-11-03T23:59:00+09:00`, or with spaces between the parts.
    pub fn numeric(text: &str) -> Option<Self> {
        let (date, rest) = text.trim().split_at_checked("2026-11-03 ".len())?;
        let joined = format!("{date}{}", rest.replace(' ', "").replace("UTC", "Z"));
        let pieces = jiff::fmt::temporal::Pieces::parse(&joined).ok()?;
        let offset = pieces.to_numeric_offset();
        if offset.is_none() && pieces.time_zone_annotation().is_some() {
            return None;
        }
        Some(Self { clock: pieces.date().to_datetime(pieces.time()?), offset })
    }
}

/// Whether eight digits can be a year, a month and a day.
pub fn is_date(digits: &str) -> bool {
    jiff::civil::Date::strptime("%Y%m%d", digits).is_ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_in_numbers_keeps_its_zone() {
        let clock = jiff::civil::date(2026, 11, 3).at(21, 15, 0, 0);
        for (text, hours) in [
            ("2026-11-03 21:15:00.000000000 Z", Some(0)),
            ("2026-11-03 21:15:00.000000000 -08:00", Some(-8)),
            ("2026-11-03 21:15", None),
        ] {
            let offset = hours.map(jiff::tz::offset);
            assert_eq!(Moment::read(text), Some(Moment { clock, offset }));
        }
    }
}
