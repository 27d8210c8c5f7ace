//! The class list, and looking someone up in it by a whole id or a whole name.

mod member;

use std::collections::{HashMap, HashSet};
use std::path::Path;

pub use member::Member;

use crate::class::intake::table;
use crate::class::model::identity::{is_number, squeezed};
use crate::support::catalogue::msg;
use crate::support::error::{Error, Result};

#[derive(Debug, Default)]
pub struct Roster {
    pub members: Vec<Member>,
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
        let members: Vec<Member> = sheets.iter().flat_map(member::members).collect();
        if members.is_empty() {
            return Err(Error::Input(msg!("batch.roster-empty", file = path.display())));
        }
        Ok(Self::new(members))
    }

    pub fn new(mut members: Vec<Member>) -> Self {
        let mut seen = HashSet::new();
        members.retain(|member| member.ids.is_empty() || seen.insert(member.clone()));
        let mut roster = Self::default();
        for (at, member) in members.iter().enumerate() {
            let add = |index: &mut HashMap<String, Vec<usize>>, key: String| {
                let holders = index.entry(key).or_default();
                holders.extend((!holders.contains(&at)).then_some(at));
            };
            for id in &member.ids {
                add(&mut roster.by_id, id_key(id));
                if let Some((local, _)) = id.split_once('@') {
                    add(&mut roster.by_local_part, id_key(local));
                }
            }
            for key in name_keys(member.name.as_deref().unwrap_or_default()) {
                add(&mut roster.by_name, key);
            }
        }
        Self { members, ..roster }
    }

    /// Those with this id, handle or e-mail address. An address also stands for its local part.
    pub fn with_id(&self, id: &str) -> &[usize] {
        let as_address = || self.by_id.get(&id_key(id.split_once('@')?.0));
        let found = self.by_id.get(&id_key(id)).or_else(|| self.by_local_part.get(&id_key(id)));
        found.or_else(as_address).map_or(&[], Vec::as_slice)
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
    let digits = id.replace('-', "");
    if is_number(&digits) {
        format!("0{}", digits.trim_start_matches('0'))
    } else {
        id.to_lowercase()
    }
}

/// A whole name, starting from each of its words: Canvas puts the family name first.
fn name_keys(name: &str) -> Vec<String> {
    let words: Vec<String> =
        name.split([' ', ',']).map(squeezed).filter(|w| !w.is_empty()).collect();
    (0..words.len()).map(|start| [&words[start..], &words[..start]].concat().concat()).collect()
}
