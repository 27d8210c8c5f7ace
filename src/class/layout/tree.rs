//! A download as a tree, a level at a time.

use std::collections::BTreeMap;

use crate::class::intake::{Entry, archive_stem};

/// An entry, seen from one of the folders that hold it.
#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub index: usize,
    pub entry: &'a Entry,
    /// What is left of its path.
    pub rest: &'a str,
}

/// A file, a folder or an archive, with all that is in it. A file holds itself.
#[derive(Clone)]
pub struct Top<'a> {
    pub name: &'a str,
    pub items: Vec<Item<'a>>,
    /// It is a file by itself, or an archive that gave none.
    pub is_file: bool,
}

impl<'a> Top<'a> {
    pub fn all(items: &[Item<'a>]) -> Vec<Self> {
        let mut tops: BTreeMap<(&str, bool), Vec<Item>> = BTreeMap::new();
        for item in items.iter().filter(|item| !item.rest.is_empty()) {
            let (name, rest) = item.rest.split_once('/').unwrap_or((item.rest, ""));
            tops.entry((name, name == item.rest)).or_default().push(Item { rest, ..*item });
        }
        tops.into_iter().map(|((name, is_file), items)| Self { name, items, is_file }).collect()
    }

    pub fn children(&self) -> Vec<Self> {
        Self::all(&self.items)
    }

    /// Whether it is a folder, and not a file or an archive.
    pub fn is_folder(&self) -> bool {
        !self.is_file && archive_stem(self.name).is_none()
    }

    pub fn may_hold_work(&self) -> bool {
        self.items.iter().any(|item| item.entry.may_be_work())
    }

    /// Its name without the ending of its kind. Other dots stay.
    pub fn stem(&self) -> &'a str {
        let without_ending = |name: &'a str| name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        match archive_stem(self.name) {
            Some(stem) => stem,
            None if self.is_file => {
                // As in `ex3.py.txt`.
                let stem = without_ending(self.name);
                if crate::language::of_file(stem).is_some() { without_ending(stem) } else { stem }
            }
            None => self.name,
        }
    }
}

/// `top/rest`, or whichever of the two is not empty.
pub fn joined(top: &str, rest: &str) -> String {
    let slash = if top.is_empty() || rest.is_empty() { "" } else { "/" };
    format!("{top}{slash}{rest}")
}
