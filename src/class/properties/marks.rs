//! Over generated classes with teams, deadlines and a flipped bit: each person has their team's mark.

use jiff::ToSpan;
use jiff::civil::{DateTime, date};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{Folder, known, packed, seeded};
use crate::class::lms;
use crate::class::marks::deadline::Calendar;
use crate::class::marks::final_marks::{Finaliser, Work};
use crate::class::model::Points;
use crate::class::people::roster::Roster;
use crate::class::people::{self, Known};
use crate::class::policy::Policy;
use crate::support::catalogue::Locale;

const NAMES: [&str; 9] =
    ["Ada Kim", "Ada Lee", "Bo Kim", "Cy Park", "Di Roe", "Ed Fy", "가나다", "라마바", "Zoë Poe"];
/// New York's clocks go back in the night after it.
const DUE: DateTime = date(2026, 10, 31).at(20, 0, 0, 0);
const MOODLE_DATE: &str = "%A, %-d %B %Y, %-I:%M %p";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Delivery {
    Gradescope,
    MoodleGroups,
    MoodleCopies,
    Canvas,
    Brightspace,
    JoinedIds,
    OneUploader,
    PolicyTeams,
}

const DELIVERIES: [Delivery; 8] = [
    Delivery::Gradescope,
    Delivery::MoodleGroups,
    Delivery::MoodleCopies,
    Delivery::Canvas,
    Delivery::Brightspace,
    Delivery::JoinedIds,
    Delivery::OneUploader,
    Delivery::PolicyTeams,
];

#[derive(Clone, Debug)]
struct Team {
    name: String,
    members: Vec<usize>,
    raw: u32,
    handed_in: DateTime,
    /// Its last member's.
    extension: Option<DateTime>,
}

fn teams() -> impl Strategy<Value = Vec<Team>> {
    // The hours about the change of the clocks are left out, as one of them comes twice.
    let time =
        || (-30..100_i32).prop_filter("twice", |hours| *hours != 5).prop_map(|h| DUE + h.hours());
    let team = (1..=3_usize, 0..=10_u32, time(), proptest::option::of(time()));
    proptest::collection::vec(team, 2..=3).prop_map(|teams| {
        let mut people = 0..;
        let team = |((size, raw, handed_in, extension), number)| Team {
            name: format!("Team {number}"),
            members: people.by_ref().take(size).collect(),
            raw,
            handed_in,
            extension,
        };
        teams.into_iter().zip(1_usize..).map(team).collect()
    })
}

fn id(person: usize) -> usize {
    550_100 + person
}

impl Delivery {
    fn is_moodle(self) -> bool {
        matches!(self, Self::MoodleGroups | Self::MoodleCopies)
    }

    fn has_times(self) -> bool {
        !matches!(self, Self::Canvas | Self::JoinedIds | Self::PolicyTeams)
    }

    /// Moodle's numbers of groups and of participants overlap on purpose.
    fn paths(self, number: usize, team: &Team) -> Vec<String> {
        let Team { name, members, handed_in, .. } = team;
        let (first, ids) = (members[0], members.iter().map(|at| id(*at).to_string()));
        let copy =
            |at: &usize| format!("{name}-{}_{}_assignsubmission_file/ex1.py", NAMES[*at], at + 1);
        vec![match self {
            Self::Gradescope => format!("submission_{number}/ex1.py"),
            Self::MoodleGroups => format!("{name}_{}_assignsubmission_file/ex1.py", number + 2),
            Self::MoodleCopies => return members.iter().map(copy).collect(),
            Self::Canvas => format!("team{}_{}_8800{number}_ex1.py", number + 1, 700 + first),
            Self::Brightspace => {
                let time = handed_in.strftime("%b %-d, %Y %-I%M %p");
                format!("4{number}-9001 - {name} - {} - {time}/ex1.py", NAMES[first])
            }
            Self::JoinedIds => format!("{}_ex1.py", Vec::from_iter(ids).join("+")),
            Self::OneUploader => {
                format!("Queens_{}_attempt_{}_ex1.py", id(first), handed_in.strftime("%F-%H-%M-%S"))
            }
            Self::PolicyTeams => format!("team_{}/ex1.py", number + 1),
        }]
    }
}

fn download(delivery: Delivery, teams: &[Team]) -> Vec<(String, String)> {
    let (mut files, mut metadata) = (Vec::new(), String::new());
    for (number, team) in teams.iter().enumerate() {
        files.extend(
            delivery.paths(number, team).into_iter().map(|path| (path, team.raw.to_string())),
        );
        let time = team.handed_in.in_tz("America/New_York").unwrap().timestamp();
        metadata += &format!("submission_{number}:\n  :created_at: {time}\n  :submitters:\n");
        for at in &team.members {
            metadata += &format!("  - :name: {}\n    :sid: '{}'\n", NAMES[*at], id(*at));
        }
    }
    files.extend(
        (delivery == Delivery::Gradescope).then(|| ("submission_metadata.yml".into(), metadata)),
    );
    files
}

/// The roster, the worksheet and the policy. With `lists_teams` off, none says who is in a team.
fn inputs(delivery: Delivery, teams: &[Team], lists_teams: bool) -> [String; 3] {
    let has_groups = lists_teams
        && matches!(delivery, Delivery::Canvas | Delivery::Brightspace | Delivery::OneUploader);
    let mut roster = "Student ID,Name,canvas_user_id,Group\n".to_owned();
    let mut sheet =
        "Identifier,Full name,Status,Group,Grade,Maximum grade,Last modified (submission)\n"
            .to_owned();
    let mut policy = format!("format_version = 1\nzone = 'America/New_York'\ndue = {DUE}\n");
    policy += if delivery.has_times() {
        "late = { percent_per_day = 10, max_percent = 30 }\n"
    } else {
        ""
    };
    for team in teams {
        for at in &team.members {
            let extension = if team.members.last() == Some(at) { team.extension } else { None };
            let until = |time: DateTime| {
                format!(" - Extension granted until: {}", time.strftime(MOODLE_DATE))
            };
            let (status, time) =
                (extension.map(until).unwrap_or_default(), team.handed_in.strftime(MOODLE_DATE));
            let (name, group) = (NAMES[*at], if has_groups { &*team.name } else { "" });
            roster += &format!("{},{name},{},{group}\n", id(*at), 700 + at);
            sheet += &format!(
                "Participant {},{name},\"Submitted{status}\",{},,10,\"{time}\"\n",
                at + 1,
                team.name
            );
            if !delivery.is_moodle()
                && let Some(time) = extension
            {
                policy += &format!("student.{}.due = {time}\n", id(*at));
            }
        }
        if lists_teams && delivery == Delivery::PolicyTeams {
            let members = Vec::from_iter(team.members.iter().map(|at| id(*at).to_string()));
            policy += &format!("team.'{}'.members = {members:?}\n", team.name);
        }
    }
    [roster, sheet, policy]
}

fn expected(delivery: Delivery, team: &Team) -> Points {
    let due = team.extension.map_or(DUE, |extension| extension.max(DUE));
    let days = (0..).find(|days| team.handed_in <= due + days.days()).unwrap_or(0_i32);
    let kept = if delivery.has_times() { 100 - (10 * days).min(30) } else { 100 };
    Points { hundredths: i64::from(team.raw) * i64::from(kept) }
}

proptest! {
    #![proptest_config(seeded(800))]

    #[test]
    fn each_member_has_the_teams_mark_or_the_run_is_unsure(
        delivery in select(&DELIVERIES[..]),
        teams in teams(),
        lists_teams in proptest::bool::weighted(0.8),
        is_zip: bool,
        flipped in proptest::option::weighted(0.3, any::<Index>()),
    ) {
        // One member's upload under their own name tells nothing of a team.
        let lists_teams = lists_teams || delivery == Delivery::OneUploader;
        let (folder, mut archive) = (Folder::new(), packed(&download(delivery, &teams), is_zip));
        if let Some(bit) = flipped.map(|index| index.index(archive.len() * 8)) {
            archive[bit / 8] ^= 1 << (bit % 8);
        }
        let Ok(entries) = folder.unpack(&archive) else {
            prop_assert!(flipped.is_some());
            return Ok(());
        };

        let [roster, sheet, policy] = inputs(delivery, &teams, lists_teams);
        let roster = Roster::read(&folder.write("roster", roster)).unwrap();
        let sheet = (delivery.is_moodle() && lists_teams).then(|| lms::read_worksheet(&folder.write("sheet", sheet)).unwrap());
        let policy = Policy::read(&folder.write("policy", policy), &[("ex1", 10)]).unwrap();
        let known = Known { graded: &["ex1"], roster: Some(&roster), worksheet: sheet.as_ref(), ..known(&policy) };
        let is_refused = entries.iter().any(|entry| entry.content.is_err());
        let class = people::sort(entries, known, Locale::En).unwrap();

        let calendar = Calendar::new(&class.students, known);
        let finaliser = Finaliser { calendar: &calendar, locale: Locale::En };
        let (mut marks, mut is_unsure) = (Vec::new(), is_refused || !class.doubts.is_empty());
        for student in &class.students {
            let file = student.files.first();
            let text = file.and_then(|file| std::fs::read_to_string(file.entry.content.as_ref().ok()?).ok());
            let attempts = vec![(file, text.map_or(0, |text| text.parse().unwrap()))];
            let counted = finaliser.final_marks(student, &[Work { exercise: "ex1", points: 10, attempts }]).remove(0);
            is_unsure |= !student.doubts.is_empty() || !counted.doubts.is_empty();
            marks.push((student.id().map(str::to_owned), counted.final_mark.mark));
        }
        marks.sort();
        let each = teams.iter().flat_map(|team| team.members.iter().map(move |at| (at, team)));
        let right = Vec::from_iter(each.map(|(at, team)| (Some(id(*at).to_string()), expected(delivery, team))));
        if lists_teams && !is_refused {
            prop_assert_eq!(&marks, &right);
            let may_be_unsure = delivery == Delivery::OneUploader || teams.iter().any(|team| team.extension.is_some());
            prop_assert!(!is_unsure || may_be_unsure, "{:#?}", class);
        }
        prop_assert!(marks == right || is_unsure, "{:?} {:#?}", marks, class);
    }
}
