//! Reads whose each file is, from the shape of the whole download.

mod names;
mod pattern;
mod shape;
mod tree;

use std::collections::BTreeSet;

pub use pattern::Pattern;
pub use shape::Shape;
use tree::{Item, Top, joined};

use crate::class::intake::{Entry, Refusal};
use crate::class::lms;
use crate::class::model::{Claim, Identity};
use crate::support::error::Result;

/// Folders are looked through this far, and no further.
const DEEPEST: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layout {
    /// By its place in [`lms::ALL`].
    Lms(usize),
    Pattern,
    Sections,
    ExerciseFolders,
    StudentFolders,
    FlatFiles,
}

impl Layout {
    /// As JSON has it. The message `layout.NAME` says it in words.
    pub fn name(self) -> &'static str {
        match self {
            Self::Lms(place) => lms::ALL[place].name(),
            Self::Pattern => "pattern",
            Self::Sections => "sections",
            Self::ExerciseFolders => "exercise-folders",
            Self::StudentFolders => "student-folders",
            Self::FlatFiles => "flat-files",
        }
    }

    pub fn has_gradebook(self) -> bool {
        matches!(self, Self::Lms(place) if lms::ALL[place].gradebook().is_some())
    }
}

#[derive(Debug, Default)]
pub struct Ownership {
    /// For each entry, who handed it in: nobody, a student, or each member of a group.
    pub claims: Vec<Vec<Claim>>,
    pub layouts: BTreeSet<Layout>,
    /// The entries in a student's folder that looks like a class by itself.
    pub crowded: BTreeSet<usize>,
}

/// What the folders round some entries have said of them.
#[derive(Clone, Default)]
struct Scope<'a> {
    exercise: &'a str,
    section: Option<&'a str>,
    depth: usize,
}

struct Reader<'a> {
    shape: Shape<'a>,
    ownership: Ownership,
    /// The students' own files and folders, whose names are read together at the end.
    plain: Vec<(Top<'a>, Scope<'a>)>,
}

pub fn read(entries: &[Entry], pattern: Option<&Pattern>, shape: Shape) -> Result<Ownership> {
    let items =
        entries.iter().enumerate().map(|(index, entry)| Item { index, entry, rest: &entry.path });
    let items: Vec<Item> =
        items.filter(|item| !item.entry.is_refused_as(&Refusal::Outside)).collect();
    let ownership = Ownership { claims: vec![Vec::new(); entries.len()], ..Ownership::default() };
    let mut reader = Reader { shape, ownership, plain: Vec::new() };
    match pattern {
        Some(pattern) => reader.by_pattern(pattern, &items),
        None => reader.level(&Top::all(&items), &Scope::default())?,
    }
    reader.name_students();
    Ok(reader.ownership)
}

impl<'a> Reader<'a> {
    /// Matches from the top, or from within the wrapping folder at which most files fit.
    fn by_pattern(&mut self, pattern: &Pattern, items: &[Item<'a>]) {
        let mut levels = vec![items.to_vec()];
        while let [only] = &self.hand_ins(&Top::all(&levels[levels.len() - 1]))[..]
            && !only.is_file
            && levels.len() < DEEPEST
        {
            let inside = only.items.clone();
            levels.push(inside);
        }
        let claims = |items: &Vec<Item>| -> Vec<(usize, Claim)> {
            let claim =
                |item: &Item| Some((item.index, pattern.claim(item.rest, self.shape.exercises)?));
            items.iter().filter_map(claim).collect()
        };
        let students = |claims: &Vec<(usize, Claim)>| {
            claims.iter().map(|(_, claim)| &claim.who).collect::<BTreeSet<_>>().len()
        };
        let best = levels.iter().rev().map(claims).max_by_key(students);
        for (index, claim) in best.unwrap_or_default() {
            self.ownership.claims[index].push(claim);
        }
        self.ownership.layouts.insert(Layout::Pattern);
    }

    fn hand_ins<'t>(&self, tops: &'t [Top<'a>]) -> Vec<&'t Top<'a>> {
        tops.iter().filter(|top| self.shape.is_hand_in(top)).collect()
    }

    fn level(&mut self, tops: &[Top<'a>], scope: &Scope<'a>) -> Result<()> {
        let unclaimed = self.by_lms(tops, scope)?;
        let (shape, hand_ins) = (self.shape, self.hand_ins(&unclaimed));
        let are_downloads = shape.are_downloads(&hand_ins);
        let (for_exercises, others): (Vec<&Top>, Vec<&Top>) =
            hand_ins.into_iter().partition(|top| shape.is_for_exercise(top, are_downloads));
        let deeper = Scope { depth: scope.depth + 1, ..scope.clone() };
        let can_descend = scope.depth < DEEPEST;
        if can_descend {
            for top in &for_exercises {
                self.ownership.layouts.insert(Layout::ExerciseFolders);
                self.level(&top.children(), &Scope { exercise: top.stem(), ..deeper.clone() })?;
            }
        }

        // A handout beside the folders is no reason to take them for students.
        let is_handout = |top: &Top| top.is_file && !shape.names_somebody(top);
        let filled: Vec<&Top> =
            others.iter().copied().filter(|top| top.may_hold_work() && !is_handout(top)).collect();
        let is_alone = can_descend && unclaimed.len() == tops.len() && for_exercises.is_empty();
        match filled[..] {
            [only] if is_alone && shape.is_wrapper(only) => {
                self.level(&only.children(), &deeper)?
            }
            [_, _, ..] if is_alone && scope.section.is_none() && shape.are_sections(&filled) => {
                self.ownership.layouts.insert(Layout::Sections);
                for top in filled {
                    let scope = Scope { section: Some(top.stem()), ..deeper.clone() };
                    self.level(&top.children(), &scope)?;
                }
            }
            _ => self.plain.extend(others.into_iter().map(|top| (top.clone(), scope.clone()))),
        }
        Ok(())
    }

    /// Takes what an LMS named, and gives back the rest.
    fn by_lms(&mut self, tops: &[Top<'a>], scope: &Scope) -> Result<Vec<Top<'a>>> {
        let by_names = || {
            let (place, claims) = self.shape.named_by_lms(tops)?;
            Some((place, claims.into_iter().map(Vec::from_iter).collect()))
        };
        let Some((place, claims)) = by_metadata(tops)?.or_else(by_names) else {
            return Ok(tops.to_vec());
        };
        self.ownership.layouts.insert(Layout::Lms(place));
        let mut unclaimed = Vec::new();
        for (top, claims) in tops.iter().zip(claims) {
            unclaimed.extend(claims.is_empty().then(|| top.clone()));
            claims.iter().for_each(|claim| self.claim(top, claim, scope));
        }
        Ok(unclaimed)
    }

    fn claim(&mut self, top: &Top, claim: &Claim, scope: &Scope) {
        let who = Identity {
            section: scope.section.map(str::to_owned).or(claim.who.section.clone()),
            ..claim.who.clone()
        };
        let folder = joined(scope.exercise, &claim.own_path);
        for item in &top.items {
            let own_path = joined(&folder, item.rest);
            let claim = Claim { who: who.clone(), own_path, ..claim.clone() };
            self.ownership.claims[item.index].push(claim);
        }
    }

    fn name_students(&mut self) {
        let plain = std::mem::take(&mut self.plain);
        let stems: Vec<&str> = plain.iter().map(|(top, _)| top.stem()).collect();
        let names = names::read(&stems, self.shape.exercises);
        let mut known = BTreeSet::new();
        for ((top, scope), name) in plain.iter().zip(&names) {
            if !top.is_file || self.shape.names_exercise(top) || !scope.exercise.is_empty() {
                known.extend(name.as_ref().map(|name| name.student.clone()));
            }
        }

        for ((top, scope), name) in plain.iter().zip(names) {
            let mut claim = match name {
                Some(names::Name { student, whole, attempt }) => {
                    let aliases = vec![whole, top.stem().to_owned()];
                    Claim { aliases, attempt, ..Claim::new(Identity::plain(&student), "") }
                }
                // Whoever it is, a folder is somebody's.
                None if (!top.is_file && top.may_hold_work()) || self.shape.names_somebody(top) => {
                    Claim::new(Identity::plain(top.stem()), "")
                }
                None => continue,
            };
            if top.is_file && !known.contains(&claim.who.name) {
                claim.who.name = owner_of_extra(&claim.who.name, &known).to_owned();
            }
            if top.is_file || self.shape.names_exercise(top) {
                claim.own_path = top.name.to_owned();
            }
            if self.shape.holds_students(top) {
                self.ownership.crowded.extend(top.items.iter().map(|item| item.index));
            }
            let layout = if top.is_file { Layout::FlatFiles } else { Layout::StudentFolders };
            self.ownership.layouts.insert(layout);
            self.claim(top, &claim, scope);
        }
    }
}

/// The place of the LMS whose metadata is among `tops`, and the claims that it has on each of them.
fn by_metadata(tops: &[Top]) -> Result<Option<(usize, Vec<Vec<Claim>>)>> {
    for (place, lms) in lms::ALL.iter().enumerate() {
        if let Some(metadata) = lms.metadata()
            && let Some(top) = tops.iter().find(|top| top.is_file && top.name == metadata.name)
            && let Entry { path, content: Ok(file) } = top.items[0].entry
        {
            let mut submitters = (metadata.read)(file, path)?;
            let claims = tops.iter().map(|top| submitters.remove(top.name).unwrap_or_default());
            return Ok(Some((place, claims.collect())));
        }
    }
    Ok(None)
}

/// `20261234_notes.py` is a further file of the student `20261234`, if there is one.
fn owner_of_extra<'n>(name: &'n str, known: &BTreeSet<String>) -> &'n str {
    let mut starts = name.rmatch_indices(['_', '-', ' ']).map(|(at, _)| &name[..at]);
    starts.find(|start| known.contains(*start) && names::has_id(start)).unwrap_or(name)
}

#[test]
fn every_layout_has_its_words() {
    use Layout::{ExerciseFolders, FlatFiles, Pattern, Sections, StudentFolders};
    let plain = [Pattern, Sections, ExerciseFolders, StudentFolders, FlatFiles];
    let names = (0..lms::ALL.len()).map(Layout::Lms).chain(plain).map(Layout::name);
    let worded = crate::support::catalogue::Locale::En.section("layout").into_keys();
    assert_eq!(BTreeSet::from_iter(names), BTreeSet::from_iter(worded));
}
