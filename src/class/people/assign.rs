//! Gives each table of a policy to its student, and joins the rows that it says are one person's.

use std::collections::BTreeSet;

use super::Known;
use super::directory::Directory;
use super::students::{Handed, Student};
use crate::class::intake::Entry;
use crate::class::model::claim::Claim;
use crate::class::model::identity::Identity;
use crate::class::model::review::Doubt;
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
    let mut tables = Vec::new();
    let mut owners: Vec<usize> = (0..students.len()).collect();
    let mut is_named = vec![false; students.len()];
    for (key, rule) in &policy.students {
        let own = directory.find(key, policy)?;
        let mut all = vec![(key, own)];
        for other in &rule.same_as {
            all.push((other, directory.find(other, policy)?));
        }
        if let Some((name, _)) = all.iter().find(|(_, at)| is_named[*at]) {
            return Err(policy
                .document
                .error(name.span(), msg!("policy.twice", name = name.get_ref())));
        }
        all.iter().for_each(|(_, at)| (is_named[*at], owners[*at]) = (true, own));
        tables.push((own, rule));
    }
    tables.into_iter().for_each(|(own, rule)| students[own].rule = Some(Box::new(rule.clone())));

    let mut slots: Vec<Option<Student>> = std::mem::take(students).into_iter().map(Some).collect();
    for (at, owner) in owners.into_iter().enumerate().filter(|(at, owner)| at != owner) {
        slots[owner] =
            slots[owner].take().zip(slots[at].take()).map(|(own, other)| joined(own, other));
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
        doubt => !matches!(doubt, Doubt::Lookalikes(_)),
    });
    one.doubts.dedup();
    one
}

fn choose_files(policy: &Policy, student: &mut Student, strays: &[Entry]) -> Result<()> {
    for (id, wanted) in student.rule.iter().flat_map(|rule| &rule.files) {
        let name = text::composed(wanted.get_ref()).replace('\\', "/");
        let is_it = |path: &str| path == name || path.ends_with(&format!("/{name}"));
        let own = |file: &Handed| is_it(&file.entry.path) || is_it(&file.claim.own_path);
        if !student.files.iter().any(own) {
            let adopted = strays.iter().find(|entry| is_it(&entry.path)).cloned();
            student.files.extend(adopted.map(|entry| {
                let claim = Claim::new(student.who.clone(), entry.path.clone());
                Handed::new(entry, claim)
            }));
        }
        // Of several with that name, the latest attempt counts, and then the least deep.
        let matching = student.files.iter().filter(|file| own(file));
        let file = matching.max_by_key(|file| {
            (&file.claim.attempt, file.claim.upload, std::cmp::Reverse(file.entry.path.len()))
        });
        let Some(file) = file else {
            let files: Vec<&str> =
                student.files.iter().take(8).map(|file| file.entry.path.as_str()).collect();
            return Err(policy.document.error(
                wanted.span(),
                msg!("policy.no-file", name = name, files = files.join(", ")),
            ));
        };
        student.chosen.insert(id.clone(), file.entry.path.clone());
    }
    Ok(())
}
