//! The numbers in a line of output.

const TIME_UNITS: [&str; 12] =
    ["s", "sec", "secs", "second", "seconds", "ms", "us", "µs", "μs", "ns", "초", "밀리초"];

pub struct Numeral<'a> {
    pub start: usize,
    pub text: &'a str,
    /// It has a fraction, or a unit of time.
    pub is_time: bool,
}

pub fn numbers(line: &str) -> Vec<Numeral<'_>> {
    let mut numbers = Vec::new();
    let mut at = 0;
    while let Some(offset) = line[at..].find(|c: char| c.is_ascii_digit()) {
        let first_digit = at + offset;
        at = first_digit + number_length(&line[first_digit..]);
        // In `ways-92` the dash is no sign.
        let is_negative = line[..first_digit]
            .strip_suffix('-')
            .is_some_and(|before| !before.ends_with(char::is_alphanumeric));
        let start = first_digit - usize::from(is_negative);

        let (text, after) = (&line[start..at], line[at..].trim_start());
        let unit = after.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
        let has_fraction = text.trim_end_matches(".0").contains(['.', 'e']);
        numbers.push(Numeral { start, text, is_time: has_fraction || TIME_UNITS.contains(&unit) });
    }
    numbers
}

/// The length of the number that `text` starts with, such as `92`, `0.25` or `1.5e-05`.
fn number_length(text: &str) -> usize {
    let digits = |from: usize| text[from..].bytes().take_while(u8::is_ascii_digit).count();
    let mut length = digits(0);
    for joint in [".", "e-"] {
        if text[length..].starts_with(joint) && digits(length + joint.len()) > 0 {
            length += joint.len() + digits(length + joint.len());
        }
    }
    length
}

/// The whole numbers in a line, but for times.
pub fn integers(line: &str) -> Vec<i64> {
    numbers(line).iter().filter_map(Numeral::integer).collect()
}

impl Numeral<'_> {
    pub fn integer(&self) -> Option<i64> {
        if self.is_time { None } else { self.text.trim_end_matches(".0").parse().ok() }
    }
}
