//! The zip of feedback that an LMS takes back.

use std::collections::BTreeMap;
use std::io::{self, Write};

use super::feedback;
use crate::class::lms;
use crate::class::marks::row::{Record, Row, Spool};
use crate::class::model::{Claim, Doubt};
use crate::class::people::students::Handed;
use crate::model::report::Summary;
use crate::support::catalogue::{Locale, say};
use crate::support::text;

/// By a name in the zip, the rows that it reaches, each with the file that it answers.
pub type Entries<'a> = BTreeMap<String, Vec<(&'a Row<'a>, &'a Handed)>>;

pub fn entries<'a>(rows: &'a [Row]) -> Entries<'a> {
    let mut entries = Entries::new();
    for row in rows {
        for (name, file) in answered(row) {
            entries.entry(name).or_default().push((row, file));
        }
    }
    entries
}

/// One file of each download, with the name under which the LMS takes an answer to it.
fn answered<'a>(row: &Row<'a>) -> BTreeMap<String, &'a Handed> {
    let is_graded = |path: &str| {
        row.marks.iter().any(|mark| mark.file.is_some_and(|file| file.entry.path == path))
    };
    let mut files: Vec<_> = row.student.files.iter().collect();
    files.sort_by_key(|file| (is_graded(&file.entry.path), file.claim.upload));
    let mut last = BTreeMap::new();
    for file in files {
        let Some((name, number)) = feedback_name(&file.claim) else { continue };
        let start = file.entry.path.split(&format!("_{number}_")).next().unwrap_or_default();
        last.insert((start.rsplit_once('/').unwrap_or_default().0, number), (name, file));
    }
    last.into_values().collect()
}

/// The name, and the number in it.
fn feedback_name(claim: &Claim) -> Option<(String, &str)> {
    let is_plain = |number: &&str| number.chars().all(|c| c.is_ascii_alphanumeric());
    let number = claim.who.number.as_deref().filter(is_plain)?;
    Some((lms::of(&claim.who)?.feedback_name(claim, number)?, number))
}

pub fn zip(
    out: &mut dyn Write,
    entries: &Entries,
    spool: &Spool,
    locale: Locale,
) -> io::Result<()> {
    // Some readers need each entry's size before its data, so the zip is made where it can seek.
    let mut zip = zip::ZipWriter::new(tempfile::tempfile()?);
    for (name, readers) in entries {
        let (row, file) = readers[0];
        let record = match &file.claim.team {
            Some(team) => {
                let records = readers.iter().map(|(row, _)| spool.get(row.stored));
                of_a_team(team, (row, file), records.collect::<io::Result<_>>()?, locale)
            }
            None => spool.get(row.stored)?,
        };
        zip.start_file(name, zip::write::SimpleFileOptions::default())?;
        zip.write_all(feedback::text(&record, locale).as_bytes())?;
    }
    let mut whole = zip.finish()?;
    io::Seek::rewind(&mut whole)?;
    io::copy(&mut whole, out).map(drop)
}

/// An LMS gives a team's feedback to every member, so it holds only what they have in common.
/// `records` are those of the members who are known, and the first is that of `row`.
fn of_a_team(
    team: &str,
    (row, file): (&Row, &Handed),
    mut records: Vec<Record>,
    locale: Locale,
) -> Record {
    let is_teams =
        |at: &usize| row.marks[*at].file.is_some_and(|f| f.claim.team.as_deref() == Some(team));
    let shared: Vec<usize> = (0..row.marks.len()).filter(is_teams).collect();
    let first = records.swap_remove(0);
    let student = row.student;
    // A group's row that has an account is also that of the member who uploaded.
    let is_whole_team = student.is_team && student.account().is_none();
    let has_unknown =
        !is_whole_team && student.doubts.contains(&Doubt::TeamMembers(team.to_owned()));
    let agree = !has_unknown
        && records.iter().all(|other| shared.iter().all(|at| other.marks[*at] == first.marks[*at]));
    let rule = if is_whole_team { student.rule.as_deref() } else { file.team_rule.as_deref() };
    let reports = shared.iter().map(|at| first.summary.results[*at].clone());
    let (mut heading, mut marks) = (text::one_line(team), Vec::new());
    if agree {
        marks.extend(shared.iter().map(|at| first.marks[*at].clone()));
    } else {
        heading += &format!("\n{}", say!(locale, "policy.team-raw"));
    }
    Record {
        student: heading,
        name: None,
        team: None,
        summary: Summary::new(reports.collect()),
        total: marks.iter().map(|one| one.mark).sum(),
        marks,
        comment: rule.and_then(|rule| rule.comment.as_deref()).map(text::visible),
        ..first
    }
}
