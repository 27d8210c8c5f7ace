//! Gives each table of a policy to its student, and joins the rows that it says are one person's.

use std::collections::{BTreeMap, BTreeSet};

use super::directory::Directory;
use super::known::Known;
use super::students::{Handed, Student};
use crate::class::intake::Entry;
use crate::class::model::{Claim, Doubt, Identity};
use crate::class::policy::Policy;
use crate::support::catalogue::msg;
use crate::support::error::Result;
use crate::support::text;

/// With no roster, a team's member who has no row yet is given one.
pub fn add_members(Known { policy, worksheet, .. }: Known, students: &mut Vec<Student>) {
    if policy.teams.is_empty() {
        return;
    }
    let directory = Directory::of(students, worksheet);
    let names = policy.teams.values().flat_map(|team| &team.members).map(|name| name.get_ref());
    let unknown = names.filter(|name| directory.search(name).is_empty());
    let unknown: BTreeSet<String> = unknown.map(|name| text::composed(name.trim())).collect();
    students.extend(unknown.iter().map(|name| Student::new(Identity::plain(name))));
}

pub fn rules(Known { policy, worksheet, .. }: Known, students: &mut Vec<Student>) -> Result<()> {
    if policy.students.is_empty() {
        return Ok(());
    }
    let directory = Directory::of(students, worksheet);
    // By each row that a table names, the row that the table is for.
    let mut owners = BTreeMap::new();
    let mut tables = Vec::new();
    for (key, rule) in &policy.students {
        let names = Vec::from_iter([key].into_iter().chain(&rule.same_as));
        let rows = names.iter().map(|name| directory.find(name, policy));
        let rows: Vec<usize> = rows.collect::<Result<_>>()?;
        if let Some(at) = rows.iter().position(|row| owners.contains_key(row)) {
            let problem = msg!("policy.twice", name = names[at].get_ref());
            return Err(policy.document.error(names[at].span(), problem));
        }
        owners.extend(rows.iter().map(|row| (*row, rows[0])));
        tables.push((rows[0], rule));
    }
    for (row, rule) in tables {
        students[row].rule = Some(Box::new(rule.clone()));
    }

    let mut slots: Vec<Option<Student>> = students.drain(..).map(Some).collect();
    for (row, owner) in owners {
        if row != owner
            && let (Some(first), Some(second)) = (slots[owner].take(), slots[row].take())
        {
            slots[owner] = Some(joined(first, second));
        }
    }
    students.extend(slots.into_iter().flatten());
    Ok(())
}

/// `strays` are the files that are nobody's. Those that a table's `files` names are taken from them.
pub fn files(policy: &Policy, students: &mut [Student], strays: &mut Vec<Entry>) -> Result<()> {
    students.iter_mut().try_for_each(|student| choose_files(policy, student, strays))?;
    let chosen: BTreeSet<&String> = students.iter().flat_map(|one| one.chosen.values()).collect();
    strays.retain(|entry| !chosen.contains(&entry.path));
    Ok(())
}

fn joined(first: Student, second: Student) -> Student {
    let mut one = first.joined_with(second);
    let is_enrolled = one.member.is_some();
    one.doubts.retain(|doubt| match doubt {
        Doubt::NotOnRoster | Doubt::SeveralOnRoster(_) | Doubt::SharedRosterEntry(_) => {
            !is_enrolled
        }
        Doubt::Lookalikes(_) => false,
        _ => true,
    });
    one.doubts.dedup();
    one
}

fn choose_files(policy: &Policy, student: &mut Student, strays: &[Entry]) -> Result<()> {
    for (id, wanted) in student.rule.iter().flat_map(|rule| &rule.files) {
        let name = text::composed(wanted.get_ref()).replace('\\', "/");
        let is_it = |path: &str| path == name || path.ends_with(&format!("/{name}"));
        let is_wanted = |file: &Handed| is_it(&file.entry.path) || is_it(&file.claim.own_path);
        if !student.files.iter().any(is_wanted)
            && let Some(stray) = strays.iter().find(|entry| is_it(&entry.path))
        {
            let claim = Claim::new(student.who.clone(), &stray.path);
            student.files.push(Handed::new(stray.clone(), claim));
        }
        // Of several with that name, the latest attempt counts, and then the least deep.
        let matching = student.files.iter().filter(|file| is_wanted(file));
        let file = matching.max_by_key(|file| {
            (&file.claim.attempt, file.claim.upload, std::cmp::Reverse(file.entry.path.len()))
        });
        let Some(file) = file else {
            const MOST_NAMED: usize = 8;
            let files = student.files.iter().take(MOST_NAMED).map(|file| &*file.entry.path);
            let problem =
                msg!("policy.no-file", name = name, files = Vec::from_iter(files).join(", "));
            return Err(policy.document.error(wanted.span(), problem));
        };
        student.chosen.insert(id.clone(), file.entry.path.clone());
    }
    Ok(())
}
