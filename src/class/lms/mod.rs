//! All that is known of each learning management system, in a file for each.

mod blackboard;
pub mod brightspace;
pub mod canvas;
pub mod gradescope;
pub mod moodle;

use crate::class::model::claim::{Claim, Layout};
use crate::class::model::identity::Scheme;

/// A file, a folder or an archive that an LMS may have named.
pub struct Item<'a> {
    pub name: &'a str,
    pub is_folder: bool,
    pub may_hold_work: bool,
}

/// What helps to tell an LMS's names from others of their shape.
pub struct Clues<'a> {
    pub names_somebody: &'a dyn Fn(&str) -> bool,
    pub is_enrolled: &'a dyn Fn(&str) -> bool,
}

/// The name under which an LMS gives feedback to whoever handed this file in, if it takes any.
pub fn feedback_name(claim: &Claim) -> Option<String> {
    let number = claim.who.number.as_deref()?;
    if !number.chars().all(|c| c.is_ascii_alphanumeric()) {
        return None;
    }
    match claim.who.scheme {
        Scheme::Canvas | Scheme::Anonymous => canvas::feedback_name(claim, number),
        Scheme::Moodle => Some(moodle::feedback_name(&claim.who.name, number)),
        Scheme::Plain | Scheme::Brightspace | Scheme::School => None,
    }
}

/// The LMS that named these, and its claim on each of them that it named.
pub fn read(items: &[Item], clues: &Clues) -> Option<(Layout, Vec<Option<Claim>>)> {
    let each = |read: fn(&Item) -> Option<Claim>| items.iter().map(read).collect::<Vec<_>>();
    let readings = [
        (Layout::Moodle, each(|item| moodle::claim(item.name))),
        (Layout::Brightspace, each(|item| brightspace::claim(item.name))),
        (Layout::Blackboard, each(|item| blackboard::claim(item.name).filter(|_| !item.is_folder))),
        (Layout::Canvas, canvas::claims(items, clues)),
    ];
    readings.into_iter().find(|(_, claims)| claims.iter().any(Option::is_some))
}
