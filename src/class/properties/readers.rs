//! Fuzzing of the readers: whatever they are given, they lose nothing and invent nothing.

use std::collections::BTreeSet;
use std::path::PathBuf;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::{Folder, known, packed, seeded};
use crate::class::intake::{Entry, Refusal, table};
use crate::class::lms;
use crate::class::model::Moment;
use crate::class::people::roster::Roster;
use crate::class::people::{self, Known};
use crate::class::policy::Policy;
use crate::support::catalogue::Locale;

const OF_NAMES: &str = "_|_|-| - |/|+|,|.| |(|)|ada|Bo Kim|가나다|é|Team|1조|1|701|88001|550100|550101|LATE|late|\
    anon|ex1|ex2|.py|.zip|_assignsubmission_file|_attempt_|2026-11-03-09-15-00|40112-9001|Oct 9, 2026 905 PM";
const OF_DATES: &str = " | |, |.|:|-|(|Tuesday|mardi|화|3|31|99999|November|mar|11월|3일|2026|2026년|9:15|0:00|\
    25:61|PM|오전|é|2026-11-03|T|Z|+09:00";
const CELLS: &str = "||ID|Name|학번|Group|Section|SIS User ID|Points Possible|Total|Identifier|Full name|Status|\
    Grade|Maximum grade|Scale|Due date|Participant 1|Participant 701|ada|Bo Kim|Team 1|1|10|10,00|1e999|-|\
    550100|a@example.edu|가나다|\"|sep=|Tuesday, 3 November 2026, 9:15 PM|x - Extension: 2026 9:15";

fn text(pieces: &'static str, most: usize) -> impl Strategy<Value = String> {
    vec(select(Vec::from_iter(pieces.split('|'))), 1..most).prop_map(|pieces| pieces.concat())
}

/// A table of random cells, under the `headings` or under none.
fn csv(headings: &'static str) -> impl Strategy<Value = String> {
    let row =
        vec(text(CELLS, 2).prop_map(|cell| format!("\"{}\"", cell.replace('"', "\"\""))), 1..9);
    let rows = vec(row.prop_map(|cells| cells.join(",") + "\n"), 0..8);
    (select(vec![headings, ""]), rows)
        .prop_map(|(headings, rows)| headings.to_owned() + &rows.concat())
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn every_file_is_accounted_for_under_any_names_roster_and_worksheet(
        paths in vec(text(OF_NAMES, 9).prop_map(|path| path.trim_start_matches('/').to_owned() + ".py"), 1..6),
        roster in csv("ID,Name,Group,Section\n550100,ada,Team 1,1\n"),
        sheet in csv("Identifier,Full name,Status,Group,Grade,Maximum grade\nParticipant 701,ada,,Team 1,,10\n"),
    ) {
        let (folder, paths) = (Folder::new(), BTreeSet::from_iter(paths));
        let roster = Roster::read(&folder.write("roster", roster)).ok();
        let sheet_file = folder.write("sheet", sheet);
        let sheet = lms::read_worksheet(&sheet_file).ok();
        if let Some(sheet) = &sheet {
            let mut unfilled = Vec::new();
            sheet.fill(&mut unfilled, &[]).unwrap();
            let cells = |file| table::sheets(file).unwrap();
            let again = folder.write("again", unfilled);
            prop_assert_eq!(cells(&again), cells(&sheet_file));
        }

        let entry = |path: &String| Entry { path: path.clone(), content: Refusal::of_name(path).map_or(Ok(PathBuf::new()), Err) };
        let policy = Policy::default();
        let known = Known { roster: roster.as_ref(), worksheet: sheet.as_ref(), ..known(&policy) };
        let class = people::sort(paths.iter().map(entry).collect(), known, Locale::En).unwrap();
        let held = class.students.iter().flat_map(|student| &student.files).map(|file| file.entry.path.clone());
        let seen = BTreeSet::from_iter(held.chain(class.strays.iter().map(|stray| stray.file.clone())));
        prop_assert_eq!(seen, paths);
        let enrolled = class.students.iter().filter(|student| student.member.is_some()).count();
        prop_assert_eq!(enrolled, roster.map_or(0, |roster| roster.members.len()));
    }

    #[test]
    fn a_date_is_read_rightly_or_not_at_all(
        minutes in 0..2_000_000_i64,
        format in select(&["%A, %-d %B %Y, %-I:%M %p", "%b %-d, %Y %H:%M", "%Y년 %-m월 %-d일 %H:%M", "%F %R"][..]),
        noise in text(OF_DATES, 10),
        word in "[a-z]{3,8}",
    ) {
        let clock = jiff::civil::date(2025, 1, 1).at(0, 0, 0, 0) + jiff::SignedDuration::from_mins(minutes);
        let written = clock.strftime(format).to_string();
        prop_assert_eq!(Moment::read(&written), Some(Moment::local(clock)));
        for changed in [format!("{word} {written}"), format!("{written} {word}")] {
            prop_assert!(Moment::read(&changed).is_none_or(|read| read.clock == clock), "{}", changed);
        }
        prop_assert!(Moment::read(&noise).is_none_or(|read| noise.contains(&read.clock.year().to_string())));
    }
}

#[test]
fn no_flipped_bit_and_no_cut_changes_a_download_in_silence() {
    let files = ["ada/ex1.py", "bo/ex1.py", "bo/notes.pdf"]
        .map(|name| (name.to_owned(), format!("# {name}")));
    let folder = Folder::new();
    let read = |archive: &[u8]| {
        let entries = folder.unpack(archive).ok()?.into_iter();
        Some(Vec::from_iter(
            entries.map(|one| (one.path, one.content.map(|at| std::fs::read(at).unwrap()))),
        ))
    };
    for is_zip in [true, false] {
        let archive = packed(&files, is_zip);
        let whole = read(&archive).unwrap();
        for bit in 0..archive.len() * 8 {
            let mut damaged = archive.clone();
            damaged[bit / 8] ^= 1 << (bit % 8);
            // No checksum covers the bit by which a zip calls a file a link. That goes to review.
            let is_link =
                |all: &Vec<(_, _)>| all.iter().any(|(_, content)| *content == Err(Refusal::Link));
            assert!(
                read(&damaged).is_none_or(|all| all == whole || is_link(&all)),
                "bit {bit}, zip: {is_zip}"
            );
        }
        for length in 0..archive.len() {
            assert!(
                read(&archive[..length]).is_none_or(|all| all == whole),
                "{length} bytes, zip: {is_zip}"
            );
        }
    }
}
