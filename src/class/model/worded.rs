//! A date in words, such as `Tuesday, 3 November 2026, 9:15 AM`. It is read whole or not
//! at all: each word has to be known, no part may come twice, and a weekday has to be the date's.

use jiff::civil::DateTime;

/// In English, French, German, Spanish, Portuguese, Italian, Dutch and the Scandinavian languages.
/// Korean, Japanese and Chinese number their months.
const MONTHS: [&str; 12] = [
    "january jan janvier januar jänner enero janeiro gennaio januari",
    "february feb février februar febrero fevereiro febbraio februari",
    "march mar mars märz marzo março maart marts",
    "april apr avril abril aprile",
    "may mai mayo maio maggio mei maj",
    "june jun juin juni junio junho giugno",
    "july jul juillet juli julio julho luglio",
    "august aug août agosto augustus augusti",
    "september sep sept septembre septiembre setembro settembre",
    "october oct octobre oktober octubre outubro ottobre",
    "november nov novembre noviembre novembro",
    "december dec décembre dezember diciembre dezembro dicembre desember",
];
const WEEKDAYS: [&str; 7] = [
    "monday mon lundi montag lunes segunda lunedì maandag måndag mandag 월요일 월 月曜日 星期一",
    "tuesday tue mardi dienstag martes terça martedì dinsdag tisdag tirsdag 화요일 화 火曜日 星期二",
    "wednesday wed mercredi mittwoch miércoles quarta mercoledì woensdag onsdag 수요일 수 水曜日 星期三",
    "thursday thu jeudi donnerstag jueves quinta giovedì donderdag torsdag 목요일 목 木曜日 星期四",
    "friday fri vendredi freitag viernes sexta venerdì vrijdag fredag 금요일 금 金曜日 星期五",
    "saturday sat samedi samstag sábado sabato zaterdag lördag lørdag 토요일 토 土曜日 星期六",
    "sunday sun dimanche sonntag domingo domenica zondag söndag søndag 일요일 일 日曜日 星期日",
];
const HALVES: [&str; 2] = ["am 오전 午前 上午", "pm 오후 午後 下午"];
/// What follows the number of a year, a month and a day.
const UNITS: [&str; 3] = ["년 年", "월 月", "일 日"];
const FILLERS: &str = "at de à às um uhr feira kl den";
/// Other years are of other calendars.
const YEARS: std::ops::Range<i16> = 1990..2200;

#[derive(Default)]
struct Parts {
    year: Option<i16>,
    month: Option<i16>,
    day: Option<i16>,
    weekday: Option<i16>,
    half: Option<i16>,
    time: Option<[i8; 3]>,
}

pub fn read(text: &str) -> Option<DateTime> {
    let text = crate::support::text::composed(text).to_lowercase();
    let text = text.replace(". m.", "m").replace(".m.", "m");
    let mut parts = Parts::default();
    let mut words = words(&text)?.into_iter().peekable();
    while let Some(word) = words.next() {
        if word.contains(':') {
            once(&mut parts.time, time(word)?)?;
        } else if let Ok(number) = word.parse::<i16>() {
            let unit = words.next_if(|next| place(&UNITS, next).is_some());
            let part = match unit.and_then(|unit| place(&UNITS, unit)) {
                Some(0) => &mut parts.year,
                Some(1) => &mut parts.month,
                None if word.len() == 4 => &mut parts.year,
                _ => &mut parts.day,
            };
            once(part, number)?;
        } else if let Some(month) = place(&MONTHS, word) {
            once(&mut parts.month, month + 1)?;
        } else if let Some(weekday) = place(&WEEKDAYS, word) {
            once(&mut parts.weekday, weekday)?;
        } else if let Some(half) = place(&HALVES, word) {
            once(&mut parts.half, half)?;
        } else {
            place(&[FILLERS], word)?;
        }
    }
    parts.joined()
}

/// Whether some number in it may be a year.
pub fn has_year(text: &str) -> bool {
    let mut numbers = text.split(|c: char| !c.is_ascii_digit());
    numbers.any(|number| number.len() == 4 && number.starts_with(['1', '2']))
}

impl Parts {
    fn joined(self) -> Option<DateTime> {
        let [hour, minute, second] = self.time?;
        let hour = match (self.half, hour) {
            (Some(0), 13..) | (Some(1), 0) => return None,
            (Some(half), ..=12) => hour % 12 + 12 * half as i8,
            _ => hour,
        };
        let year = self.year.filter(|year| YEARS.contains(year))?;
        let (month, day) = (self.month?.try_into().ok()?, self.day?.try_into().ok()?);
        let clock = DateTime::new(year, month, day, hour, minute, second, 0).ok()?;
        let weekday = i16::from(clock.weekday().to_monday_zero_offset());
        self.weekday.is_none_or(|said| said == weekday).then_some(clock)
    }
}

/// The runs of letters, and those of digits and colons. `None` if anything else is no punctuation.
fn words(text: &str) -> Option<Vec<&str>> {
    let is_numeric = |c: char| c.is_ascii_digit() || c == ':';
    let (mut words, mut rest) = (Vec::new(), text);
    while let Some(first) = rest.chars().next() {
        let run = |within: &dyn Fn(char) -> bool| rest.find(|c| !within(c)).unwrap_or(rest.len());
        let length = run(&is_numeric).max(run(&char::is_alphabetic));
        if length > 0 {
            words.push(&rest[..length]);
        } else if !first.is_whitespace() && !",.()-".contains(first) {
            return None;
        }
        rest = &rest[length.max(first.len_utf8())..];
    }
    Some(words)
}

fn time(word: &str) -> Option<[i8; 3]> {
    let two_digits = |part: &str| if part.len() == 2 { part.parse().ok() } else { None };
    match word.split(':').collect::<Vec<_>>()[..] {
        [hour, minute] => Some([hour.parse().ok()?, two_digits(minute)?, 0]),
        [hour, minute, second] => {
            Some([hour.parse().ok()?, two_digits(minute)?, two_digits(second)?])
        }
        _ => None,
    }
}

/// Which of the lists has the word.
fn place(lists: &[&str], word: &str) -> Option<i16> {
    let at = lists.iter().position(|list| list.split(' ').any(|listed| listed == word))?;
    at.try_into().ok()
}

fn once<T>(part: &mut Option<T>, value: T) -> Option<()> {
    part.replace(value).is_none().then_some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_gives_the_same_time() {
        for text in [
            "Tuesday, 3 November 2026, 9:15 PM",
            "Tuesday, November 3, 2026, 21:15",
            "Nov 3, 2026 9:15\u{202f}p.m.",
            "2026년 11월 3일, 화요일, 오후 9:15",
            "2026년 11월 3일(화) 21:15",
            "화요일, 3 11월 2026, 9:15 오후",
            "mardi 3 novembre 2026, 21:15",
            "martes, 3 de noviembre de 2026, 9:15 p. m.",
            "martedì, 3 novembre 2026, 21:15",
            "Dienstag, 3. November 2026, 21:15",
            "terça-feira, 3 nov. 2026, 21:15",
            "2026年 11月 3日(火曜日) 21:15",
            "2026年11月3日 星期二 21:15",
        ] {
            assert_eq!(read(text), Some(jiff::civil::date(2026, 11, 3).at(21, 15, 0, 0)), "{text}");
        }
    }

    #[test]
    fn a_date_with_any_part_in_doubt_is_not_read() {
        for text in [
            "-",
            "03/11/2026 21:15",
            "03.11.2026 21:15",
            "mar 3 nov 2026, 21:15",
            "Monday, 3 November 2026, 9:15 PM",
            "tiistai 3. marraskuuta 2026, 21:15",
            "3 November 2026, 9:15 nm",
            "3 November 2026, 21:15 AM",
            "3 November 2026, 21:15 UTC",
            "3 November 2026, 21:15 -08:00",
            "3 November 2569, 21:15",
            "31 November 2026, 21:15",
            "3 November 2026",
        ] {
            assert_eq!(read(text), None, "{text}");
        }
    }
}
