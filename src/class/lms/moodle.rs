//! Moodle: the names in its download, and those under which it takes feedback.

use crate::class::model::claim::Claim;
use crate::class::model::identity::{Identity, Scheme, is_number};

/// `NAME_NUMBER_assignsubmission_file`, which is a folder or has `_ORIGINAL` after it.
pub fn claim(name: &str) -> Option<Claim> {
    let (prefix, rest) = name.split_once("_assignsubmission_")?;
    let who = match prefix.rsplit_once('_') {
        Some((name, number)) if is_number(number) => {
            Identity::numbered(name, number, Scheme::Moodle)
        }
        _ => Identity::plain(prefix),
    };
    Some(Claim::new(who, rest.split_once('_').unwrap_or_default().1))
}
