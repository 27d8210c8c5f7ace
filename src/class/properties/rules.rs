//! Over generated classes, graded before and after some work arrives: no mark passes to another
//! student in silence, absence replaces nothing, and everyone keeps their row and their team.

use proptest::prelude::*;
use proptest::sample::select;

use super::{Folder, known, packed, seeded};
use crate::class::lms;
use crate::class::marks::choice::{self, Names};
use crate::class::marks::deadline::Calendar;
use crate::class::marks::final_marks::{Finaliser, Work};
use crate::class::marks::row::{Mark, Row, Stored};
use crate::class::marks::tick::Tick;
use crate::class::marks::unsettled;
use crate::class::marks::upload::{Scale, Targets};
use crate::class::model::Points;
use crate::class::people::labels::{self, Label};
use crate::class::people::roster::Roster;
use crate::class::people::students::{Handed, Student};
use crate::class::people::{self, Known};
use crate::class::policy::Policy;
use crate::course::{Course, Expectations};
use crate::support::catalogue::Locale;

/// In the order in which they are sorted.
const NAMES: [&str; 6] = ["Ada Kim", "Bo Lee", "Cy Park", "Di Roe", "Ed Fy", "Fa Oh"];
const POLICY: &str = "format_version = 1\ndue = 2026-11-03T23:59:00Z\nlate.cutoff_days = 7\n";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Platform {
    /// With the gradebook as the roster.
    Canvas,
    /// With a roster, and the names of the students in the files'.
    Blackboard,
    /// With the worksheet alone.
    Moodle,
}

#[derive(Clone, Debug)]
struct Person {
    team: &'static str,
    /// Their cell in the LMS.
    held: &'static str,
    /// The first run that has their work.
    arrives: usize,
    uploads_too_late: bool,
}

/// What a run says of one person.
#[derive(Debug)]
struct Seen {
    label: String,
    team: Option<String>,
    mark: Points,
    is_uploaded: bool,
    /// The reasons of the review lines that list them.
    listed_in: Vec<&'static str>,
}

fn people() -> impl Strategy<Value = Vec<Person>> {
    let (teams, cells) = (&["", "X", "0", "휴학", "Tom & Jerry"][..], &["", "9.00", "EX"][..]);
    let person = (select(teams), select(cells), 0..3_usize, any::<bool>()).prop_map(
        |(team, held, arrives, uploads_too_late)| Person { team, held, arrives, uploads_too_late },
    );
    proptest::collection::vec(person, 3..=NAMES.len()).prop_map(|mut people| {
        people[0].arrives = 0;
        people
    })
}

/// A file's first line is the mark that it earns.
fn download(platform: Platform, people: &[Person], run: usize) -> Vec<(String, String)> {
    let mut files = Vec::new();
    for (at, person) in people.iter().enumerate().filter(|(_, one)| one.arrives <= run) {
        let (name, text) = (NAMES[at], format!("10\ndef solve(n): return {at}"));
        let attempt = |day| format!("Queens_{name}_attempt_2026-11-{day}-10-00-00_ex1.py");
        let path = match platform {
            Platform::Canvas => {
                format!("{}_70{at}_8800{at}_ex1.py", name.replace(' ', "").to_lowercase())
            }
            Platform::Blackboard => attempt("03"),
            Platform::Moodle if person.team.is_empty() => {
                format!("{name}_70{at}_assignsubmission_file/ex1.py")
            }
            Platform::Moodle => {
                format!("{}_9_assignsubmission_file/ex1.py", person.team.replace('&', "amp;"))
            }
        };
        if platform == Platform::Blackboard && person.uploads_too_late {
            files.push((attempt("20"), text.clone()));
        }
        if files.iter().all(|(other, _)| *other != path) {
            files.push((path, text));
        }
    }
    files
}

/// The roster, or the worksheet.
fn table(platform: Platform, people: &[Person]) -> String {
    let headings = match platform {
        Platform::Canvas => "ID,Student,Group,Queens (88),Max\n,Points Possible,,10,\n",
        Platform::Blackboard => "ID,Name,Group,Last term,Max\n",
        Platform::Moodle => "Identifier,Full name,Group,Grade,Maximum grade\n",
    };
    let word = if platform == Platform::Moodle { "Participant " } else { "" };
    let row = |(at, Person { team, held, .. }): (usize, &Person)| {
        format!("{word}70{at},{},{team},{held},10\n", NAMES[at])
    };
    headings.to_owned() + &String::from_iter(people.iter().enumerate().map(row))
}

fn raw_mark(file: &Handed) -> u32 {
    file.source(&[]).unwrap().text.lines().next().unwrap().parse().unwrap()
}

fn graded(platform: Platform, people: &[Person], run: usize, course: &Course) -> Vec<Seen> {
    let (folder, exercise) = (Folder::new(), &course.exercises[0]);
    let entries = folder.unpack(&packed(&download(platform, people, run), true)).unwrap();
    let table = folder.write("table", table(platform, people));
    let roster = (platform != Platform::Moodle).then(|| Roster::read(&table).unwrap());
    let sheet = (platform == Platform::Moodle).then(|| lms::read_worksheet(&table).unwrap());
    let policy = Policy::read(&folder.write("policy", POLICY), &[("ex1", 10)]).unwrap();
    let (roster, worksheet) = (roster.as_ref(), sheet.as_ref());
    let known = Known { graded: &["ex1"], roster, worksheet, ..known(&policy) };
    let class = people::sort(entries, known, Locale::En).unwrap();

    let files = class.students.iter().flat_map(|student| &student.files);
    let names = Names::new((course, known.exercises), known.graded, files);
    let (calendar, labels) = (Calendar::new(&class.students, known), labels::of(&class.students));
    let finaliser = Finaliser { calendar: &calendar, locale: Locale::En };
    let row = |(student, label)| {
        let chosen = choice::contenders(student, exercise, &names, &calendar);
        let file = chosen.concat().first().copied();
        let work =
            Work { exercise: "ex1", points: 10, attempts: vec![(file, file.map_or(0, raw_mark))] };
        row_of(student, label, file, finaliser.final_marks(student, &[work])[0].final_mark.mark)
    };
    let rows = Vec::from_iter(class.students.iter().zip(&labels).map(row));

    let (titles, exercises) = ((Some("queens"), ""), [exercise]);
    let targets = Targets::new(Scale::Off, titles, &exercises, &class.students, known).unwrap();
    let uploads = targets.uploads(&rows);
    let lines = unsettled::lines(&class, &rows, &uploads.doubts, &policy, Locale::En);
    let seen = |(at, row): (usize, &Row)| {
        let mut in_gradebook = uploads.gradebook.iter().flatten();
        let lists =
            lines.iter().filter(|line| line.student.is_empty() && line.detail.contains(NAMES[at]));
        Seen {
            label: row.label.shown.clone(),
            team: row.student.team(),
            mark: row.total(),
            is_uploaded: in_gradebook.any(|cells| cells[0] == NAMES[at])
                || uploads.worksheet.iter().any(|(participant, _)| *participant == at),
            listed_in: lists.map(|line| line.reason).collect(),
        }
    };
    rows.iter().enumerate().map(seen).collect()
}

fn row_of<'a>(
    student: &'a Student,
    label: &'a Label,
    file: Option<&'a Handed>,
    score: Points,
) -> Row<'a> {
    let (is_penalised, doubts, diagnoses, behaviour, program) = Default::default();
    let (exercise, tick) = ("ex1".to_owned(), Tick::Bad);
    let mark = Mark {
        supplied: &[],
        exercise,
        score,
        tick,
        is_penalised,
        doubts,
        file,
        diagnoses,
        behaviour,
        program,
    };
    let (late, unmatched) = Default::default();
    Row { student, label, late, marks: vec![mark], unmatched, stored: Stored::default() }
}

#[test]
fn a_class_keeps_the_three_rules() {
    let course = Course::load(None, Expectations::Required).unwrap();
    let platforms = select(&[Platform::Canvas, Platform::Blackboard, Platform::Moodle][..]);
    proptest!(seeded(300), |(platform in platforms, people in people())| {
        let runs = [0, 1].map(|run| graded(platform, &people, run, &course));
        for (run, all) in runs.iter().enumerate() {
            prop_assert_eq!(all.len(), people.len(), "{:#?}", all);
            for (at, (person, seen)) in people.iter().zip(all).enumerate() {
                let has_work = person.arrives <= run;
                let is_teammate = |other: &&Person| !person.team.is_empty() && other.team == person.team;
                let team_has_work = people.iter().filter(is_teammate).any(|other| other.arrives <= run);

                let is_left_to_the_roster = platform != Platform::Moodle && !has_work && team_has_work;
                prop_assert_eq!(seen.listed_in.contains(&"roster-team"), is_left_to_the_roster, "{:?}", seen);
                if !is_left_to_the_roster {
                    let earned = if has_work || team_has_work { 10 } else { 0 };
                    prop_assert_eq!(seen.mark, Points::from(earned), "{:?}", seen);
                }

                let is_absent = seen.mark == Points::default();
                let is_excused = platform == Platform::Canvas && person.held == "EX";
                let is_kept = platform != Platform::Blackboard && (is_excused || (is_absent && !person.held.is_empty()));
                prop_assert_eq!(seen.listed_in.contains(&"grade-kept"), is_kept, "{:?}", seen);
                if platform != Platform::Blackboard && (is_kept || !is_absent) {
                    prop_assert_eq!(seen.is_uploaded, !is_kept, "{:?}", seen);
                }

                prop_assert_eq!(&seen.label, &runs[0][at].label);
                prop_assert_eq!(seen.team.as_deref().unwrap_or_default(), person.team);
            }
        }
    });
}
