//! Mutants of a table of moves, such as `int dr[] = {-1, 1, 0, 0}`.
//!
//! A compiler fills such a table before any mutant is on, so the build changes each read of it.

use itertools::Itertools;

use super::{Change, Genre, Maker, Phrase, Slot};
use crate::syntax::variables::Variable;
use crate::syntax::{Detail, Node};

/// A knight has eight moves of two numbers, and none of those is further than 2 from 0.
const MOST_ENTRIES: usize = 16;
const LONGEST_MOVE: u64 = 2;

struct Entry<'s> {
    written: Node<'s>,
    value: i64,
    indices: Vec<usize>,
}

impl<'s> Maker<'_, 's> {
    /// Each entry as another number of its table, with either sign.
    pub(super) fn tables(&mut self) {
        let mut made = Vec::new();
        for table in &self.setting.variables.all {
            let Some(entries) = self.entries_of(table) else { continue };
            let values = entries.iter().flat_map(|entry| [entry.value, -entry.value]).unique();
            for (entry, value) in entries.iter().cartesian_product(values.collect_vec()) {
                let changes = self.entry_as(table, entry, value);
                if value != entry.value && !changes.is_empty() {
                    made.push((entry.written, changes));
                }
            }
        }
        for (at, changes) in made {
            self.add_changes(Genre::Constant, at, changes);
        }
    }

    /// `None` if it is no table of moves, or its entries are mutated as any other number is.
    fn entries_of(&self, table: &Variable<'s>) -> Option<Vec<Entry<'s>>> {
        let list = table.name.lineage().take(4).find_map(|outer| outer.field("value"))?;
        let entries = entries(list, Vec::new())?;
        let first = entries.first().filter(|first| !first.indices.is_empty())?.written;
        let is_small = entries.len() <= MOST_ENTRIES
            && entries.iter().all(|entry| entry.value.unsigned_abs() <= LONGEST_MOVE);
        (is_small && !(first.is_value() && self.nodes.contains(&first))).then_some(entries)
    }

    fn entry_as(&self, table: &Variable<'s>, entry: &Entry<'s>, value: i64) -> Vec<Change<'s>> {
        let value = value.to_string();
        if self.is_plain {
            return vec![Change { site: entry.written, slot: Slot::Expression, code: value }];
        }
        let changed_read = |name: Node<'s>| {
            let (mut read, mut tests) = (name, Vec::new());
            for wanted in &entry.indices {
                let (item, index) = item_of(read)?;
                tests.push(format!("({}) == {wanted}", index.text()));
                read = item;
            }
            let test = tests.join(&format!(" {} ", self.say(Phrase::And)));
            let code = self.say(Phrase::Either { test: &test, then: &value, or: read.text() });
            let is_open = read.is_value() && self.nodes.contains(&read);
            is_open.then_some(Change { site: read, slot: Slot::Expression, code })
        };
        table.uses.iter().filter_map(|(name, _)| changed_read(*name)).collect()
    }
}

/// The numbers of a list, or of a list of lists. `None` if it holds anything else.
fn entries(written: Node, indices: Vec<usize>) -> Option<Vec<Entry>> {
    if let Ok(value) = written.text().parse() {
        return Some(vec![Entry { written, value, indices }]);
    }
    if indices.len() == 2 || !written.text().starts_with(['{', '[']) || written.text().contains(';')
    {
        return None;
    }
    let items = written.children().into_iter().enumerate();
    let lists = items.map(|(at, item)| entries(item, [&indices[..], &[at]].concat()));
    Some(lists.collect::<Option<Vec<_>>>()?.into_iter().flatten().collect())
}

/// The item that is read of this list, and its index, if that may be worked out twice.
fn item_of(list: Node) -> Option<(Node, Node)> {
    let item = list.parent()?;
    let Detail::Index { list: read, index } = item.detail()? else { return None };
    let has_effect = |part: Node| part.is_assignment() || part.as_call().is_some();
    (read == list && !index.has(has_effect)).then_some((item, index))
}
