//! Over generated classes: one row for each person, under nobody else's name, and no file lost.

use std::collections::BTreeSet;
use std::path::PathBuf;

use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use super::{Folder, IDS, known, seeded};
use crate::class::intake::{Entry, Refusal};
use crate::class::people::roster::Roster;
use crate::class::people::{self, Known, labels};
use crate::support::catalogue::Locale;

/// A handle and a full name for each. They overlap on purpose.
const PEOPLE: [(&str, &str); 9] = [
    ("ada.kim", "Ada Kim"),
    ("ada.lee", "Ada Lee"),
    ("ada", "Ada Park"),
    ("bo-kim", "Bo Kim"),
    ("kim", "Cy Kim"),
    ("wiz77", "Di Roe"),
    ("ed_fy", "Ed Fy"),
    ("gana", "가나다"),
    ("rama", "가나"),
];
const LAYOUTS: [&str; 14] = [
    "{who}/{ex}.{end}",
    "{who}/queens/src/{ex}.{end}",
    "{who}.zip/{ex}.{end}",
    "{who}_{ex}.{end}",
    "{ex}_{who}.{end}",
    "{ex}/{who}.{end}",
    "hw1_{ex}_{who}.{end}",
    "cs_101_{who}_{ex}.{end}",
    "queens-{who}/{ex}.{end}",
    "{who}_{try}_handin.zip/{ex}.{end}",
    "section-{section}/{who}/{ex}.{end}",
    "{squeezed}_{late}{number}_{upload}_{ex}-{try}.{end}",
    "{ex}/{name}_{moodle}_assignsubmission_file/main.{end}",
    "Queens_{who}_attempt_2026-11-0{try}-09-15-00_{ex}.{end}",
];

fn id(person: usize) -> String {
    (20_260_001 + person).to_string()
}

fn path(layout: &str, by_id: bool, (person, exercise, attempt): (usize, usize, usize)) -> String {
    let (handle, name) = PEOPLE[person];
    let values = [
        ("who", if by_id { id(person) } else { handle.to_owned() }),
        ("ex", IDS[exercise].to_owned()),
        ("end", ["py", "rs", "pdf"][(person + exercise) % 3].to_owned()),
        ("try", (attempt + 1).to_string()),
        ("section", (person % 2).to_string()),
        ("name", name.to_owned()),
        ("squeezed", name.to_lowercase().rsplit(' ').collect()),
        ("late", if attempt > 0 { "LATE_" } else { "" }.to_owned()),
        ("number", (4000 + person).to_string()),
        ("upload", (880_000 + person * 100 + exercise * 10 + attempt).to_string()),
        ("moodle", (500 + exercise * 20 + person).to_string()),
    ];
    crate::support::catalogue::fill(layout, &values)
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn each_person_has_one_row_under_their_own_name(
        layout in select(&LAYOUTS[..]),
        wrapper in select(&["", "submissions/", "2026 fall/"][..]),
        by_id: bool,
        has_roster: bool,
        people in subsequence(Vec::from_iter(0..PEOPLE.len()), 2..=PEOPLE.len()),
        work in proptest::collection::vec((0..3_usize, 0..2_usize), PEOPLE.len() * 2),
    ) {
        let mut owners = std::collections::BTreeMap::new();
        for &person in &people {
            for &(exercise, attempt) in &work[person * 2..][..2] {
                owners.insert(format!("{wrapper}{}", path(layout, by_id, (person, exercise, attempt))), person);
            }
        }
        let entry = |path: &String| Entry {
            path: path.clone(),
            content: Refusal::of_name(path).map_or(Ok(PathBuf::new()), Err),
        };
        let stray = format!("{wrapper}README.md");
        let entries = owners.keys().chain([&stray]).map(entry).collect();
        let member = |(person, (handle, name)): (usize, &(&str, &str))| format!("{},{handle}@example.edu,{name}\n", id(person));
        let listed = "ID,Email,Name\n".to_owned() + &String::from_iter(PEOPLE.iter().enumerate().map(member));
        let roster = has_roster.then(|| Roster::read(&Folder::new().write("roster", listed)).unwrap());
        let policy = Default::default();
        let class = people::sort(entries, Known { roster: roster.as_ref(), ..known(&policy) }, Locale::En).unwrap();

        let mut rows = 0;
        for student in class.students.iter().filter(|student| !student.files.is_empty()) {
            let holders: BTreeSet<usize> = student.files.iter().map(|file| owners[&file.entry.path]).collect();
            prop_assert_eq!(holders.len(), 1, "{:#?}", owners);
            if has_roster {
                let name = student.member.as_ref().and_then(|member| member.name.as_deref());
                prop_assert_eq!(name, holders.first().map(|person| PEOPLE[*person].1), "{:?} {:#?}", student.who, owners);
            }
            prop_assert!(student.doubts.is_empty(), "{:?} {:#?}", student.doubts, owners);
            rows += 1;
        }
        prop_assert_eq!(rows, people.len(), "{:#?}", owners);
        let files: usize = class.students.iter().map(|student| student.files.len()).sum();
        prop_assert_eq!((files, class.strays.len(), class.doubts.len()), (owners.len(), 1, 0), "{:#?}", owners);
        let stems: BTreeSet<String> = labels::of(&class.students).into_iter().map(|label| label.stem).collect();
        prop_assert_eq!(stems.len(), class.students.len());
    }
}
