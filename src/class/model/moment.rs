//! When something was handed in, as an LMS writes it.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::Offset;

const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub clock: DateTime,
    /// `None` where the LMS gives no zone.
    pub offset: Option<Offset>,
}

impl Moment {
    pub fn local(clock: DateTime) -> Self {
        Self { clock, offset: None }
    }

    pub fn instant(self, otherwise: Offset) -> Option<Timestamp> {
        self.offset.unwrap_or(otherwise).to_timestamp(self.clock).ok()
    }

    /// `2026-11-03T23:59:00+09:00`, or with spaces between the parts, as Gradescope has it.
    pub fn numeric(text: &str) -> Option<Self> {
        let (date, rest) = text.trim().split_at_checked("2026-11-03 ".len())?;
        let joined = format!("{date}{}", rest.replace(' ', "").replace("UTC", "Z"));
        let pieces = jiff::fmt::temporal::Pieces::parse(&joined).ok()?;
        Some(Self {
            clock: pieces.date().to_datetime(pieces.time()?),
            offset: pieces.to_numeric_offset(),
        })
    }

    /// Moodle's `Tuesday, 3 November 2026, 9:15 AM`, in English or Korean and in any order.
    pub fn worded(text: &str) -> Option<Self> {
        let text = text.to_lowercase();
        let words: Vec<&str> = text
            .split([' ', ',', '(', ')', '\u{a0}', '\u{202f}'])
            .filter(|word| !word.is_empty())
            .collect();
        let number = |word: &str, unit: &str| word.trim_end_matches(unit).parse::<i16>().ok();
        let year = words.iter().find_map(|word| number(word, "년").filter(|year| *year > 1000))?;
        let day = words.iter().find_map(|word| number(word, "일").filter(|day| *day < 32))?;
        let month = words.iter().find_map(|word| match word.strip_suffix('월') {
            Some(digits) => digits.parse().ok(),
            None => MONTHS
                .iter()
                .zip(1..)
                .find(|(name, _)| word.starts_with(**name))
                .map(|(_, month)| month),
        })?;
        let (hour, minute) = words.iter().find_map(|word| word.split_once(':'))?;
        let (hour, minute) = (hour.parse::<i8>().ok()?, minute.get(..2)?.parse().ok()?);
        let says = |halves: [&str; 2]| {
            words.iter().any(|word| halves.iter().any(|half| word.ends_with(half)))
        };
        let hour = match (says(["am", "오전"]), says(["pm", "오후"])) {
            (true, _) => hour % 12,
            (_, true) => hour % 12 + 12,
            _ => hour,
        };
        DateTime::new(year, month, day as i8, hour, minute, 0, 0).ok().map(Self::local)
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
    fn times_are_read_as_each_service_writes_them() {
        let clock = jiff::civil::date(2026, 11, 3).at(21, 15, 0, 0);
        for text in [
            "Tuesday, 3 November 2026, 9:15 PM",
            "Tuesday, November 3, 2026, 21:15",
            "2026년 11월 3일, 화요일, 오후 9:15",
            "화요일, 3 11월 2026, 9:15 오후",
        ] {
            assert_eq!(Moment::worded(text), Some(Moment::local(clock)), "{text}");
        }
        for (text, hours) in
            [("2026-11-03 21:15:00.000000000 Z", 0), ("2026-11-03 21:15:00.000000000 -08:00", -8)]
        {
            assert_eq!(
                Moment::numeric(text),
                Some(Moment { clock, offset: Some(jiff::tz::offset(hours)) })
            );
        }
        assert_eq!(Moment::worded("-"), None);
    }
}
