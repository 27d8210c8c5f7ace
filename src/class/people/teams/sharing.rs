//! Gives every member of a team the files that are the team's, an exercise at a time.
//!
//! Files that are named for the team always are. A member's own files are too, if they have no
//! rival in the team, and if the listed groups as a rule hand that exercise in together. Where only
//! the roster's column stands behind that, whoever has no file goes to review.

use std::collections::{BTreeMap, BTreeSet};

use super::team::{ListedBy, Team};
use crate::class::model::{Doubt, Scheme};
use crate::class::people::known::Known;
use crate::class::people::students::{Handed, Student};

/// What one row holds for one exercise.
struct HandIn {
    holder: usize,
    /// Indices of the holder's files.
    files: Vec<usize>,
    owner: Owner,
    /// Equal for the same programs, handed in at the same time.
    signature: BTreeSet<String>,
    has_source: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Owner {
    Team,
    Member,
    OtherTeam,
}

/// A team's hand-ins by exercise. The files that name none are under the empty id.
type Work = BTreeMap<String, Vec<HandIn>>;

pub fn share(teams: &[Team], students: &mut [Student], known: Known) -> Vec<Doubt> {
    let individual = individual_exercises(teams, students, known);
    for team in teams {
        let work = work_of(team, students, known);
        let has_named = work.values().flatten().any(|one| one.owner == Owner::Team);
        let mut differs = false;
        for (exercise, hand_ins) in &work {
            let named = Vec::from_iter(hand_ins.iter().filter(|one| one.owner == Owner::Team));
            let is_individual = named.is_empty() && individual.contains(exercise);
            let pools_all = match team.listed_by {
                ListedBy::HandIn => false,
                ListedBy::Roster | ListedBy::Worksheet => !is_individual && is_one(hand_ins, team),
                ListedBy::Policy => !(is_individual && has_named),
            };
            for member in left_to_the_roster(team, (&work, exercise), pools_all, known) {
                let doubt = Doubt::RosterTeam { team: team.name.clone(), is_shared: pools_all };
                let student = &mut students[member];
                if !student.has_set_mark(exercise) && !student.doubts.contains(&doubt) {
                    student.doubts.push(doubt);
                }
            }
            if pools_all {
                give(team, &Vec::from_iter(hand_ins), hand_ins, students);
                continue;
            }
            give(team, &named, hand_ins, students);
            let is_team_work =
                !named.is_empty() || (team.listed_by != ListedBy::HandIn && !is_individual);
            differs |= is_team_work && !is_alike(hand_ins, team);
        }
        if differs {
            for member in &team.members {
                students[*member].doubts.push(Doubt::TeamHandIns(team.name.clone()));
            }
        }
    }
    let ids = individual.iter().filter(|id| known.graded.contains(&id.as_str()));
    ids.cloned().map(Doubt::TeamColumn).collect()
}

/// The members who have no program for an exercise, while a teammate has one under their own name
/// and nothing but the roster's column joins the two.
fn left_to_the_roster(
    team: &Team,
    (work, exercise): (&Work, &str),
    is_shared: bool,
    known: Known,
) -> Vec<usize> {
    let programs = |id: &str| work[id].iter().filter(|one| one.has_source);
    let has = |owner: Owner| programs(exercise).any(|one| one.owner == owner);
    let is_confirmed = team.listed_by != ListedBy::Roster
        || has(Owner::Team)
        || (is_shared && team.rule.is_some());
    let may_count = exercise.is_empty() || known.graded.contains(&exercise);
    if is_confirmed || !may_count || !has(Owner::Member) {
        return Vec::new();
    }
    // A file that names no exercise matters only to someone who has none at all.
    let ids = work.keys().filter(|id| exercise.is_empty() || *id == exercise);
    let holders = BTreeSet::from_iter(ids.flat_map(|id| programs(id)).map(|one| one.holder));
    team.members.difference(&holders).copied().collect()
}

/// Those for which half of the listed groups or more have rival hand-ins.
fn individual_exercises(teams: &[Team], students: &[Student], known: Known) -> BTreeSet<String> {
    let mut balance: BTreeMap<String, i32> = BTreeMap::new();
    let listed = teams
        .iter()
        .filter(|team| matches!(team.listed_by, ListedBy::Roster | ListedBy::Worksheet));
    for team in listed.filter(|team| team.members.len() > 1) {
        for (exercise, hand_ins) in work_of(team, students, known) {
            let has_rivals =
                are_rivals(&hand_ins, team) && hand_ins.iter().all(|one| one.owner != Owner::Team);
            *balance.entry(exercise).or_default() += if has_rivals { -1 } else { 1 };
        }
    }
    balance.into_iter().filter(|(_, sum)| *sum <= 0).map(|(id, _)| id).collect()
}

/// How many different programs there are. A report beside them is no rival.
fn distinct(hand_ins: &[HandIn]) -> usize {
    let programs = hand_ins.iter().filter(|one| one.has_source);
    programs.map(|one| &one.signature).collect::<BTreeSet<_>>().len()
}

/// Whether the members handed in each for themselves: different work, or the same work while
/// another member handed in none.
fn are_rivals(hand_ins: &[HandIn], team: &Team) -> bool {
    let uploaders =
        hand_ins.iter().filter(|one| one.has_source && one.owner == Owner::Member).count();
    distinct(hand_ins) > 1 || (2..team.members.len()).contains(&uploaders)
}

fn is_one(hand_ins: &[HandIn], team: &Team) -> bool {
    (team.members.len() > 1 || team.rule.is_some())
        && !are_rivals(hand_ins, team)
        && hand_ins.iter().all(|one| one.owner != Owner::OtherTeam)
}

/// Whether all members have the same work, once they have what is named for the team.
fn is_alike(hand_ins: &[HandIn], team: &Team) -> bool {
    let (named, personal): (Vec<&HandIn>, Vec<&HandIn>) =
        hand_ins.iter().partition(|one| one.owner == Owner::Team);
    if named.is_empty() {
        let holders: BTreeSet<usize> = personal.iter().map(|one| one.holder).collect();
        return team.members.len() < 2 || (distinct(hand_ins) <= 1 && holders == team.members);
    }
    personal
        .iter()
        .all(|one| !one.has_source || named.iter().any(|it| it.signature == one.signature))
}

fn work_of(team: &Team, students: &[Student], known: Known) -> Work {
    let mut groups: BTreeMap<(String, Owner, usize), Vec<usize>> = BTreeMap::new();
    for holder in team.members.union(&team.rows) {
        for (at, file) in students[*holder].files.iter().enumerate() {
            let owner = match &file.claim.team {
                Some(name) if *name == team.name => Owner::Team,
                Some(_) => Owner::OtherTeam,
                None => Owner::Member,
            };
            // A worksheet's teams are those of its own assignment.
            let is_elsewhere = team.listed_by == ListedBy::Worksheet
                && file.claim.who.scheme == Scheme::Participant
                && !file.is_in_worksheet;
            if owner == Owner::Team || (file.entry.may_be_work() && !is_elsewhere) {
                groups.entry((exercise_of(file, known), owner, *holder)).or_default().push(at);
            }
        }
    }
    let mut work = Work::new();
    for ((exercise, owner, holder), files) in groups {
        let held = || files.iter().map(|at| &students[holder].files[*at]);
        let mut signature: BTreeSet<String> = held().filter_map(program).collect();
        let has_source = !signature.is_empty();
        if !has_source {
            signature.extend(held().map(|file| file.claim.own_path.clone()));
        }
        let hand_in = HandIn { holder, files, owner, signature, has_source };
        work.entry(exercise).or_default().push(hand_in);
    }
    work
}

fn exercise_of(file: &Handed, known: Known) -> String {
    match (&known.exercises.of(&file.claim.own_path)[..], known.graded) {
        ([id], _) | (_, [id]) => (*id).to_owned(),
        _ => String::new(),
    }
}

fn program(file: &Handed) -> Option<String> {
    if !file.entry.may_be_work() {
        return None;
    }
    let place = file.entry.content.as_ref().ok()?;
    let digest = blake3::hash(&std::fs::read(place).ok()?);
    Some(format!("{digest} {:?} {}", file.claim.time, file.claim.late))
}

/// A member who has the same already keeps that copy, which is then the team's.
fn give(team: &Team, shared: &[&HandIn], all: &[HandIn], students: &mut [Student]) {
    for &member in &team.members {
        let mut given = BTreeSet::new();
        for hand_in in shared.iter().filter(|one| given.insert(&one.signature)) {
            let same = all
                .iter()
                .find(|copy| copy.holder == member && copy.signature == hand_in.signature);
            let files: Vec<usize> = match same {
                Some(copy) => copy.files.clone(),
                None => {
                    let holder = &students[hand_in.holder];
                    let copies = hand_in.files.iter().map(|at| holder.files[*at].received());
                    let (copies, start) = (Vec::from_iter(copies), students[member].files.len());
                    students[member].files.extend(copies);
                    (start..students[member].files.len()).collect()
                }
            };
            for at in files {
                students[member].files[at].claim.team = Some(team.name.clone());
            }
        }
    }
}
