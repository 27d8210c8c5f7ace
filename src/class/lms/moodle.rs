//! Moodle: the names in its download and its feedback zip, and its grading worksheet.
//!
//! The worksheet's headings are in the teacher's language. Where they are not English, its columns
//! are found by what they hold and by their fixed order.

use std::collections::HashMap;

use super::worksheet::{Participant, Worksheet, team_key};
use super::{Clues, Item, Lms};
use crate::class::intake::table::{Csv, Rows};
use crate::class::model::heading::{self, columns};
use crate::class::model::{Claim, Identity, Moment, Points, Scheme, is_number, team_name, worded};
use crate::support::text;

const MARK: &str = "_assignsubmission_";

pub struct Moodle;

impl Lms for Moodle {
    fn name(&self) -> &'static str {
        "moodle"
    }

    fn claims(&self, items: &[Item], _: &Clues) -> Vec<Option<Claim>> {
        items.iter().map(|item| claim(item.name)).collect()
    }

    /// No other name has its mark.
    fn certainty(&self) -> u8 {
        3
    }

    fn download_of<'p>(&self, path: &'p str) -> Option<&'p str> {
        Some(path.split_once(MARK)?.0.rsplit_once('/').unwrap_or_default().0)
    }

    /// Moodle never checks the name, but it must have no `_`. A team's file goes to all its members.
    fn feedback_name(&self, claim: &Claim, number: &str) -> Option<String> {
        let words = claim.who.name.split(|c: char| !c.is_alphanumeric());
        let name = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
        Some(format!("{name}_{number}{MARK}file/feedback.txt"))
    }

    fn worksheet(&self, csv: &Csv, rows: &Rows) -> Option<Worksheet> {
        let headings = rows.first()?;
        let identifier = heading::column(headings, "identifier").unwrap_or(0);
        let has_number = |row: &[String]| !split_identifier(cell(row, identifier)).1.is_empty();
        let listed: Vec<usize> = (1..rows.len()).filter(|at| has_number(&rows[*at])).collect();
        let body = Body { headings, rows: listed.iter().map(|at| &rows[*at][..]).collect() };
        let first = body.rows.first()?;
        let columns = body.columns(identifier)?;
        let participants: Vec<Participant> =
            listed.iter().map(|at| columns.participant(*at, &rows[*at])).collect();
        let mut by_team: HashMap<String, Vec<usize>> = HashMap::new();
        for (at, row) in body.rows.iter().enumerate() {
            let names = columns.of_teams().map(|column| team_key(cell(row, column)));
            for name in names.filter(|name| !name.is_empty()) {
                by_team.entry(name).or_default().push(at);
            }
        }
        let numbers = participants.iter().filter_map(|one| one.who.number.clone());
        let maximum = columns.maximum.map_or("", |column| cell(first, column));
        Some(Worksheet {
            by_team,
            by_number: numbers.zip(0..).collect(),
            participants,
            maximum: Points::read(maximum),
            is_on_a_scale: columns.scale.is_some(),
            unknown_columns: body.unknown(&columns),
            csv: csv.clone(),
            rows: rows.clone(),
            grade_column: columns.grade,
            has_decimal_commas: maximum.contains(','),
        })
    }
}

/// `NAME_NUMBER_assignsubmission_file`, which is a folder or has `_ORIGINAL` after it. For a
/// team, the name and the number are the group's, and the default team has no number.
fn claim(name: &str) -> Option<Claim> {
    let (prefix, rest) = name.split_once(MARK)?;
    let who = match prefix.rsplit_once('_') {
        Some((name, number)) if is_number(number) => {
            participant(&team_name::unescaped(name), number)
        }
        _ => Identity::plain(prefix.trim_end_matches('_')),
    };
    Some(Claim::new(who, rest.split_once('_').unwrap_or_default().1))
}

fn participant(name: &str, number: &str) -> Identity {
    Identity::numbered(name, number, Scheme::Participant).issued_by(Moodle.name())
}

struct Columns {
    identifier: usize,
    name: Option<usize>,
    ids: Vec<usize>,
    /// The status, and where it has no known heading, every column that may be it.
    status: Vec<usize>,
    due: Option<usize>,
    team: Option<usize>,
    grade: usize,
    maximum: Option<usize>,
    scale: Option<usize>,
    can_change: Option<usize>,
    submitted: Option<usize>,
}

/// The headings, and the participants' rows.
struct Body<'a> {
    headings: &'a [String],
    rows: Vec<&'a [String]>,
}

impl Body<'_> {
    fn cells(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        self.rows.iter().map(move |row| cell(row, column))
    }

    fn headed(&self, wanted: &str) -> Option<usize> {
        heading::column(self.headings, wanted)
    }

    fn columns(&self, identifier: usize) -> Option<Columns> {
        let count = self.headings.len();
        let (mut maximum, scale) = (self.headed("maximumgrade"), self.headed("scale"));
        if maximum.is_none() && scale.is_none() {
            maximum = (2..count).rfind(|at| self.is_maximum(*at));
        }
        let grade = self.headed("grade").or_else(|| maximum?.checked_sub(1))?;
        let team = self.headed(heading::TEAMS).filter(|team| *team < grade);
        let status = self.headed("status");
        // Under blind marking, the status follows the identifier.
        let has_names = status.unwrap_or(team.unwrap_or(grade).saturating_sub(1)) > 1;
        let name = self.headed("fullname").or(has_names.then_some(1));
        let mut ids = columns(self.headings, "emailaddress idnumber username");
        let others: Vec<usize> =
            (1..grade).filter(|at| ![name, team].contains(&Some(*at))).collect();
        let is_address = |at: &&usize| self.cells(**at).any(|cell| cell.contains('@'));
        if ids.is_empty() {
            ids.extend(others.iter().find(is_address));
        }
        // The time of the submission comes before that of the grade.
        let times: Vec<usize> = (grade + 2..count).filter(|at| self.is_time(*at)).collect();
        let submitted = if let [first, _, ..] = times[..] { Some(first) } else { None };
        Some(Columns {
            identifier,
            name,
            ids,
            status: status.map_or(others, |status| vec![status]),
            due: self.headed("duedate"),
            team,
            grade,
            maximum,
            scale,
            can_change: self.headed("gradecanbechanged"),
            submitted: self.headed("lastmodifiedsubmission").or(submitted),
        })
    }

    /// One number for all, after the grades and before the word for whether they can be changed.
    fn is_maximum(&self, column: usize) -> bool {
        let is_number = |cell: &str| Points::read(cell).is_some();
        let first = self.cells(column).next();
        self.cells(column).all(|cell| is_number(cell) && Some(cell) == first)
            && self.cells(column - 1).all(|cell| cell.is_empty() || is_number(cell))
            && !self.cells(column + 1).any(is_number)
    }

    fn is_time(&self, column: usize) -> bool {
        self.cells(column).all(|cell| cell == "-" || cell.is_empty() || has_time(cell))
    }

    fn unknown(&self, known: &Columns) -> Vec<String> {
        let harmless = columns(self.headings, "allowsubmissionsfrom cutoffdate");
        let is_unknown = |at: &usize| {
            let has_dates = *at < known.grade && self.cells(*at).any(|c| Moment::read(c).is_some());
            let is_weighty = heading::may_bear_on_marks(&self.headings[*at])
                && self.cells(*at).any(|cell| !cell.is_empty());
            let is_known = [known.due, known.team, known.submitted].contains(&Some(*at));
            (has_dates || is_weighty) && !is_known && !harmless.contains(at)
        };
        (0..self.headings.len()).filter(is_unknown).map(|at| self.headings[at].clone()).collect()
    }
}

impl Columns {
    /// The teams' column, or where no heading says which that is, those that may be it. The
    /// marker's can stand between it and the grades.
    fn of_teams(&self) -> impl Iterator<Item = usize> {
        let places = self.team.map_or(self.grade.saturating_sub(2)..self.grade, |at| at..at + 1);
        places.filter(|at| {
            ![Some(self.identifier), self.name].contains(&Some(*at)) && !self.ids.contains(at)
        })
    }

    fn participant(&self, at: usize, row: &[String]) -> Participant {
        let filled = |column: Option<usize>| {
            Some(text::composed(cell(row, column?))).filter(|cell| !cell.is_empty() && cell != "-")
        };
        let (word, number) = split_identifier(cell(row, self.identifier));
        let name = filled(self.name).unwrap_or(word.to_owned());
        let due = filled(self.due).map(|due| Moment::read(&due).ok_or(due));
        let extensions = self.status.iter().flat_map(|column| extensions(cell(row, *column)));
        let before_grade = (1..self.grade).filter(|at| Some(*at) != self.team);
        Participant {
            row: at,
            word: word.to_owned(),
            who: participant(&name, number),
            ids: self.ids.iter().filter_map(|column| filled(Some(*column))).collect(),
            cells: before_grade.filter_map(|at| filled(Some(at))).collect(),
            team: filled(self.team).map(|team| team_name::unescaped(&team)),
            submitted: filled(self.submitted).and_then(|time| Moment::read(&time)),
            deadlines: extensions.chain(due).collect(),
            grade: filled(Some(self.grade)).unwrap_or_default(),
            is_locked: filled(self.can_change).is_some_and(|word| word == "No"),
            is_draft: self.status.iter().any(|column| is_draft(cell(row, *column))),
        }
    }
}

/// Whatever the language, a draft's status has its meaning in brackets: `Draft (not submitted)`.
fn is_draft(status: &str) -> bool {
    let state = status.split(" - ").flat_map(str::lines).next().unwrap_or_default();
    state.starts_with("Draft") || state.trim_end_matches([' ', '-']).ends_with([')', '）'])
}

/// The only date that a status has is an extension's: `Submitted - Extension granted until: DATE`.
/// A cell that is a date and nothing more is no status.
fn extensions(status: &str) -> impl Iterator<Item = Result<Moment, String>> {
    let is_one = |part: &&str| {
        (has_time(part) && Moment::read(part).is_none()) || part.contains("Extension")
    };
    status.split(" - ").flat_map(str::lines).filter(is_one).map(|part| {
        let date = part.split_once(": ").or_else(|| part.split_once('：'));
        date.and_then(|(_, date)| Moment::read(date)).ok_or_else(|| part.trim().to_owned())
    })
}

/// Whether it has a year and a time of day, in whichever language.
fn has_time(text: &str) -> bool {
    let is_clock =
        |bytes: &[u8]| matches!(bytes, [b'0'..=b'9', b':' | b'.' | b'h', b'0'..=b'9', b'0'..=b'9']);
    worded::has_year(text) && !text.contains('@') && text.as_bytes().windows(4).any(is_clock)
}

/// `Participant 5117` gives the word and the number. Some languages put no space between them.
fn split_identifier(cell: &str) -> (&str, &str) {
    let word = cell.trim_end_matches(|c: char| c.is_ascii_digit());
    (word.trim(), &cell[word.len()..])
}

fn cell(row: &[String], column: usize) -> &str {
    row.get(column).map_or("", |cell| cell.trim())
}
