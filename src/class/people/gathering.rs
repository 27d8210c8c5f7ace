//! Gathers the files of a download into rows, and notes the rows that may be one person's.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::roster::id_key;
use super::students::{Handed, Student};
use crate::class::intake::Entry;
use crate::class::layout::Ownership;
use crate::class::model::{Doubt, Identity, Scheme, squeezed};

/// The students, and the entries that are nobody's.
pub fn gather(entries: Vec<Entry>, ownership: Ownership) -> (Vec<Student>, Vec<Entry>) {
    let mut students: BTreeMap<Identity, Student> = BTreeMap::new();
    let mut strays = Vec::new();
    for (index, (entry, claims)) in entries.into_iter().zip(ownership.claims).enumerate() {
        for mut claim in claims.iter().cloned() {
            // Where an LMS gives a lasting number, it says who is who in whichever folder.
            let key = match claim.who.scheme {
                // A group's files have its name, and the id of the member who uploaded them.
                Scheme::Account => {
                    Identity { name: String::new(), section: None, ..claim.who.clone() }
                }
                Scheme::School | Scheme::Lasting => Identity { section: None, ..claim.who.clone() },
                _ => claim.who.clone(),
            };
            let student = students.entry(key);
            let student = student.or_insert_with(|| Student::new(claim.who.clone()));
            student.aliases.extend(std::mem::take(&mut claim.aliases));
            if claims.len() > 1 {
                student.teams.extend(claim.team.clone());
            }
            student.files.push(Handed::new(entry.clone(), claim));
            if ownership.crowded.contains(&index) && student.doubts.is_empty() {
                student.doubts.push(Doubt::SeveralStudents);
            }
        }
        strays.extend(claims.is_empty().then_some(entry));
    }
    (students.into_values().collect(), strays)
}

/// A participant has another number in each assignment, so downloads are joined by name,
/// unless one of them has two students of that name.
pub fn join_downloads(students: Vec<Student>) -> Vec<Student> {
    let (participants, mut all): (Vec<_>, Vec<_>) =
        students.into_iter().partition(|student| student.who.scheme == Scheme::Participant);
    let mut by_name: BTreeMap<String, Vec<Student>> = BTreeMap::new();
    for student in participants {
        by_name.entry(student.who.name.clone()).or_default().push(student);
    }
    for mut namesakes in by_name.into_values() {
        let downloads = namesakes.iter().map(Student::download).collect::<BTreeSet<_>>().len();
        let sections: BTreeSet<_> = namesakes.iter().map(|s| s.who.section.clone()).collect();
        if downloads == namesakes.len() && sections.len() == 1 {
            namesakes.sort_by(|a, b| a.download().cmp(b.download()));
            all.extend(namesakes.into_iter().reduce(Student::joined_with));
            continue;
        }
        if downloads > 1 {
            flag_alike(&mut namesakes.iter_mut().collect::<Vec<_>>());
        }
        all.extend(namesakes);
    }
    all
}

/// Notes rows that may be one person's: `Ada` and `ada`, or `ada` and `ada_2`. The roster, where
/// it knows both, has told them apart.
pub fn flag_lookalikes(students: &mut [Student]) {
    let plain = |student: &&mut Student| {
        student.who.number.is_none() && student.files.iter().any(|file| !file.is_received)
    };
    let names: BTreeSet<String> = students.iter().map(|s| squeezed(&s.who.name)).collect();
    let mut alike: HashMap<String, Vec<&mut Student>> = HashMap::new();
    for student in students.iter_mut().filter(plain) {
        let name = &student.who.name;
        let mut starts = name.match_indices(['_', '-', ' ']).map(|(at, _)| squeezed(&name[..at]));
        let key = starts.find(|start| names.contains(start)).unwrap_or_else(|| squeezed(name));
        alike.entry(id_key(&key)).or_default().push(student);
    }
    for group in alike.values_mut() {
        if group.len() > 1 && group.iter().any(|student| student.member.is_none()) {
            flag_alike(group);
        }
    }
}

fn flag_alike(group: &mut [&mut Student]) {
    const MOST_NAMED: usize = 5;
    let first_file = |student: &&mut Student| Some(student.files.first()?.entry.path.clone());
    let files: Vec<String> = group.iter().filter_map(first_file).take(MOST_NAMED).collect();
    group.iter_mut().for_each(|student| student.doubts.push(Doubt::Lookalikes(files.clone())));
}
