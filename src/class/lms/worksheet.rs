//! A grading worksheet: a row for each participant of one assignment, which is filled in and sent back.

use std::collections::HashMap;
use std::io::{self, Write};

use crate::class::intake::table::{Csv, Rows};
use crate::class::model::{Identity, Moment, Points, Scheme, squeezed, team_name, words};
use crate::support::text;

pub struct Worksheet {
    pub participants: Vec<Participant>,
    pub maximum: Option<Points>,
    /// Whether the assignment is graded on a scale of words, and not in points.
    pub is_on_a_scale: bool,
    /// The headings of the columns that may bear on marks, and are not understood.
    pub unknown_columns: Vec<String>,
    pub(super) by_number: HashMap<String, usize>,
    /// By [`team_key`].
    pub(super) by_team: HashMap<String, Vec<usize>>,
    pub(super) csv: Csv,
    pub(super) rows: Rows,
    pub(super) grade_column: usize,
    pub(super) has_decimal_commas: bool,
}

/// A row of the worksheet.
#[derive(Debug)]
pub struct Participant {
    pub(super) row: usize,
    /// The word for a participant.
    pub(super) word: String,
    /// Under blind marking, the name is only the word for a participant.
    pub who: Identity,
    /// An e-mail address, and whichever other ids the site shows.
    pub ids: Vec<String>,
    /// All that the row has before its grade, by which work that came another way is matched.
    pub cells: Vec<String>,
    pub team: Option<String>,
    pub submitted: Option<Moment>,
    /// Their own deadlines, from an extension or an override. A date that cannot be read stays text.
    pub deadlines: Vec<std::result::Result<Moment, String>>,
    /// The grade that the LMS already has, or nothing.
    pub grade: String,
    pub is_locked: bool,
    pub is_draft: bool,
}

impl Worksheet {
    /// The participant who has the number of a name in the download.
    pub fn numbered(&self, who: &Identity) -> Option<usize> {
        if who.scheme != Scheme::Participant {
            return None;
        }
        self.by_number.get(who.number.as_ref()?).copied()
    }

    pub fn members(&self, team: &str) -> &[usize] {
        self.by_team.get(&team_key(team)).map_or(&[], Vec::as_slice)
    }

    /// Writes the worksheet with these participants' marks in it, and every other cell as it was.
    pub fn fill(&self, out: &mut dyn Write, marks: &[(usize, Points)]) -> io::Result<()> {
        let mut filled = self.rows.clone();
        let point = if self.has_decimal_commas { "," } else { "." };
        for (at, mark) in marks {
            if let Some(cell) = filled[self.participants[*at].row].get_mut(self.grade_column) {
                *cell = mark.to_string().replace('.', point);
            }
        }
        self.csv.write_like(out, &filled)
    }
}

impl Participant {
    /// All that a policy may call them.
    pub fn names(&self) -> Vec<String> {
        let Identity { name, number, .. } = &self.who;
        let number = number.clone().unwrap_or_default();
        let identifiers = [format!("{} {number}", self.word), format!("{}{number}", self.word)];
        [&[self.who.label(), name.clone(), number][..], &identifiers, &self.ids].concat()
    }

    /// Whether a name in the download may be theirs. It may have more words, or fewer.
    pub fn may_be_called(&self, name: &str) -> bool {
        let (given, whole) = (words(name), squeezed(name));
        let is_nameless = self.who.name == self.word;
        words(&self.who.name).iter().any(|word| word.len() > 1 && given.contains(word))
            || whole.contains(&squeezed(&self.who.name))
            || whole == squeezed(&self.word)
            || (is_nameless && !team_name::is_plain(name))
    }
}

pub(super) fn team_key(name: &str) -> String {
    squeezed(&team_name::unescaped(&text::composed(name)))
}
