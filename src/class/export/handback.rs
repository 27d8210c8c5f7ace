//! Each student's feedback, and a zip of it that Canvas or Moodle takes back.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};

use crate::class::marks::row::{Record, Row, Spool};
use crate::class::model::identity::Scheme;
use crate::render::feedback;
use crate::render::style::{self, COLUMNS};
use crate::support::catalogue::{Locale, say};
use crate::support::text;

pub fn feedback(record: &Record, locale: Locale) -> String {
    let name = record.name.as_ref().filter(|name| !record.student.contains(*name));
    let heading = name.map_or(record.student.clone(), |name| format!("{} {name}", record.student));
    format!(
        "{heading}\n\n{}{}",
        reckoning(record, locale),
        style::strip(&feedback::summary(&record.summary, locale))
    )
}

/// What the policy made of the raw marks, where it made anything of them.
pub fn reckoning(record: &Record, locale: Locale) -> String {
    let mut rows = Vec::new();
    for mark in record.marks.iter().filter(|mark| !mark.changes.is_empty()) {
        rows.push(vec![mark.exercise.clone(), mark.raw.to_string(), say!(locale, "policy.raw")]);
        rows.extend(mark.changes.iter().map(|change| {
            vec![String::new(), format!("{:+}", change.points), change.message.clone()]
        }));
        rows.push(vec![String::new(), format!("= {}", mark.mark)]);
    }
    let mut said = String::new();
    if !rows.is_empty() {
        let total =
            say!(locale, "policy.final", total = record.total, most = record.summary.max_score);
        said = format!("{total}\n  {}\n\n", text::columns(&rows).join("\n  "));
    }
    if let Some(comment) = &record.comment {
        said += &(text::wrap(&say!(locale, "policy.comment", comment = comment), COLUMNS) + "\n\n");
    }
    said
}

/// The names under which the LMS gives a file to this student: one for each download.
pub fn upload_names(row: &Row) -> BTreeSet<String> {
    let is_graded = |path: &str| {
        row.marks.iter().any(|mark| mark.file.is_some_and(|file| file.entry.path == path))
    };
    let mut files: Vec<_> = row.student.files.iter().collect();
    files.sort_by_key(|file| (is_graded(&file.entry.path), file.claim.upload));
    let mut names = BTreeMap::new();
    for file in files {
        let (who, upload) = (&file.claim.who, file.claim.upload);
        let Some(number) =
            who.number.as_ref().filter(|number| number.chars().all(|c| c.is_ascii_alphanumeric()))
        else {
            continue;
        };
        let download = file
            .entry
            .path
            .split(&format!("_{number}_"))
            .next()
            .and_then(|start| start.rsplit_once('/'))
            .unwrap_or_default()
            .0;
        let name = match who.scheme {
            // Typed and linked work has no upload to answer.
            Scheme::Canvas if upload > 0 => format!("feedback_{number}_{upload}_feedback.txt"),
            Scheme::Anonymous if upload > 0 => format!("anon_{number}_{upload}_feedback.txt"),
            Scheme::Moodle => {
                let words: Vec<&str> = who
                    .name
                    .split(|c: char| !c.is_alphanumeric())
                    .filter(|word| !word.is_empty())
                    .collect();
                format!("{}_{number}_assignsubmission_file/feedback.txt", words.join(" "))
            }
            _ => continue,
        };
        names.insert((download, number), name);
    }
    names.into_values().collect()
}

pub fn zip(out: &mut dyn Write, rows: &[Row], spool: &Spool, locale: Locale) -> io::Result<()> {
    // Some readers need each entry's size before its data, so the zip is made where it can seek.
    let mut zip = zip::ZipWriter::new(tempfile::tempfile()?);
    let mut taken = BTreeSet::new();
    for row in rows {
        let text = feedback(&spool.get(row.stored)?, locale);
        for name in upload_names(row).into_iter().filter(|name| taken.insert(name.clone())) {
            zip.start_file(name, zip::write::SimpleFileOptions::default())?;
            zip.write_all(text.as_bytes())?;
        }
    }
    let mut whole = zip.finish()?;
    io::Seek::rewind(&mut whole)?;
    io::copy(&mut whole, out).map(drop)
}
