//! The plain values that every stage passes on.

mod claim;
pub mod heading;
mod identity;
mod moment;
mod points;
mod review;
pub mod team_name;
pub mod worded;

use std::collections::HashMap;
use std::hash::Hash;

pub use claim::Claim;
pub use identity::{Identity, Scheme, digits, is_number, may_be_id, squeezed, words};
pub use moment::{Moment, is_date};
pub use points::Points;
pub use review::{About, Doubt, Line};

/// Gathers the items that have one key, in the order in which they first come. One with no key stays alone.
pub fn grouped<T, K: Eq + Hash>(
    items: impl IntoIterator<Item = T>,
    key: impl Fn(&T) -> Option<K>,
) -> Vec<Vec<T>> {
    let (mut groups, mut places) = (Vec::<Vec<T>>::new(), HashMap::new());
    for item in items {
        let next = groups.len();
        match groups.get_mut(key(&item).map_or(next, |key| *places.entry(key).or_insert(next))) {
            Some(group) => group.push(item),
            None => groups.push(vec![item]),
        }
    }
    groups
}

/// Where the names of a class disagree on how they are made, what more than half of them say holds.
pub fn is_majority(count: usize, all: usize) -> bool {
    count * 2 > all
}
