//! Where probes go, so that a search can be watched with no call added by its author.
//!
//! Nothing is decided here. Whatever might be the search gets a probe, with whatever integers
//! might be its column, and `judge::observe` finds out from the run which of them were.

mod candidates;
mod effort;
mod search;

pub use effort::effort;
pub use search::search;

use super::{Edits, Function, Node};
use crate::model::probe::Site;

/// The probes of one file.
#[derive(Debug, Default)]
pub struct Probes {
    pub sites: Vec<Site>,
    /// Ways to put them in, of which the first that builds is used. A later one records less.
    pub variants: Vec<Edits>,
}

/// What one probe is to record.
pub struct Record<'a, 's> {
    pub site: usize,
    pub group: usize,
    pub depth: Depth<'s>,
    pub values: &'a [Value<'s>],
}

#[derive(Clone, Copy)]
pub enum Depth<'s> {
    Zero,
    /// One more than that of the call that is under way.
    OfRecursion,
    Counter(Node<'s>),
    Length(Node<'s>),
}

#[derive(Clone, Copy)]
pub enum Value<'s> {
    Variable(Node<'s>),
    /// `list[index]`, if the list has such an item.
    Item {
        list: Node<'s>,
        index: Node<'s>,
    },
}

/// How a language spells a probe. No edit may change what the program does.
pub trait ProbeWriter {
    /// An expression that writes the record.
    fn probe(&self, record: &Record) -> String;

    /// Has `probe` evaluated just before `expression` is.
    fn before(&self, expression: Node, probe: &str, edits: &mut Edits);

    /// Has `probe` evaluated on each turn of a loop.
    fn each_turn(&self, looped: Node, probe: &str, edits: &mut Edits);

    /// Whatever a recursive function needs in order to know its depth.
    fn track_depth(&self, _function: &Function, _group: usize, _edits: &mut Edits) {}
}
