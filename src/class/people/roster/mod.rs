//! The class list, and looking someone up in it by a whole id or a whole name.

mod member;

use std::collections::{HashMap, HashSet};
use std::path::Path;

pub use member::Member;

use crate::class::intake::table;
use crate::class::lms;
use crate::class::lms::gradebook::Assignment;
use crate::class::model::{Doubt, is_number, may_be_id, squeezed};
use crate::support::catalogue::msg;
use crate::support::error::{Error, Result};

const MOST_WORDS: usize = 12;

#[derive(Debug, Default)]
pub struct Roster {
    pub members: Vec<Member>,
    pub doubts: Vec<Doubt>,
    /// If it is a gradebook, its columns of marks.
    pub assignments: Vec<Assignment>,
    /// Where it has no headings that are known, a first row that may be some.
    pub maybe_headings: Option<Member>,
    by_account: HashMap<String, usize>,
    by_id: HashMap<String, Vec<usize>>,
    by_local_part: HashMap<String, Vec<usize>>,
    by_name: HashMap<String, Vec<usize>>,
}

impl Roster {
    /// Reads every sheet that has headings, or else the first.
    pub fn read(path: &Path) -> Result<Self> {
        let mut sheets = table::sheets(path)?;
        if sheets.iter().any(member::has_headings) {
            sheets.retain(member::has_headings);
        } else {
            sheets.truncate(1);
        }
        let (mut roster, mut seen) = (Self::default(), HashSet::new());
        for sheet in sheets.iter().map(member::read) {
            for member in sheet.members {
                if member.ids.is_empty() || seen.insert(member.clone()) {
                    roster.add(member);
                }
            }
            roster.doubts.extend(sheet.doubts);
            roster.assignments.extend(sheet.assignments);
            roster.maybe_headings = sheet.maybe_headings;
        }
        if roster.members.is_empty() {
            return Err(Error::Input(msg!("batch.roster-empty", file = path.display())));
        }
        Ok(roster)
    }

    fn add(&mut self, member: Member) {
        let at = self.members.len();
        let note = |index: &mut HashMap<String, Vec<usize>>, key: String| {
            let holders = index.entry(key).or_default();
            holders.extend((holders.last() != Some(&at)).then_some(at));
        };
        self.by_account.extend(member.account.clone().zip(Some(at)));
        for id in &member.ids {
            note(&mut self.by_id, id_key(id));
            if let Some((local, _)) = id.split_once('@') {
                note(&mut self.by_local_part, id_key(local));
            }
        }
        for key in name_keys(member.name.as_deref().unwrap_or_default()) {
            note(&mut self.by_name, key);
        }
        self.members.push(member);
    }

    /// Those with this id, handle or e-mail address. An address also stands for its local part.
    pub fn with_id(&self, id: &str) -> &[usize] {
        let as_address = || self.by_id.get(&id_key(id.split_once('@')?.0));
        let found = self.by_id.get(&id_key(id)).or_else(|| self.by_local_part.get(&id_key(id)));
        found.or_else(as_address).map_or(&[], Vec::as_slice)
    }

    pub fn with_account(&self, id: &str) -> Option<usize> {
        self.by_account.get(id).copied()
    }

    pub fn with_name(&self, name: &str) -> &[usize] {
        self.by_name.get(&squeezed(name)).map_or(&[], Vec::as_slice)
    }

    pub fn has(&self, id_or_name: &str) -> bool {
        !(self.with_id(id_or_name).is_empty() && self.with_name(id_or_name).is_empty())
    }
}

/// Case does not matter, nor in a number its hyphens and its leading zeros.
pub fn id_key(id: &str) -> String {
    let id = lms::ALL.iter().fold(id, |id, lms| lms.bare_id(id));
    let digits = id.replace('-', "");
    if is_number(&digits) {
        format!("0{}", digits.trim_start_matches('0'))
    } else {
        id.to_lowercase()
    }
}

/// A whole name, starting from each of its words: a download may put the family name first.
fn name_keys(name: &str) -> Vec<String> {
    let words: Vec<String> =
        name.split([' ', ',']).map(squeezed).filter(|w| !w.is_empty()).collect();
    // A cell of many more words is no name, and would cost the square of its length.
    (0..words.len().min(MOST_WORDS))
        .map(|start| [&words[start..], &words[..start]].concat().concat())
        .collect()
}

/// The long numbers in a name, as in `20260001_가나다`.
pub fn ids_in(name: &str) -> Vec<&str> {
    let runs =
        name.split(|c: char| !c.is_ascii_digit() && c != '-').map(|run| run.trim_matches('-'));
    let words = name.split(['_', ' ']).filter(|word| word.contains(|c: char| c.is_ascii_digit()));
    runs.chain(words).filter(|id| may_be_id(id)).collect()
}
