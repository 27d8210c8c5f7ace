//! All that is known of each learning management system, in a file for each.

mod blackboard;
mod brightspace;
mod canvas;
pub mod gradebook;
mod gradescope;
mod moodle;
pub mod worksheet;

use std::collections::HashMap;
use std::path::Path;

use gradebook::Gradebook;
use worksheet::Worksheet;

use crate::class::intake::table::{self, Csv, Rows};
use crate::class::model::{Claim, Identity};
use crate::support::catalogue::msg;
use crate::support::error::{Error, Result};

/// In the order in which a summary names them.
pub const ALL: [&dyn Lms; 5] = [
    &gradescope::Gradescope,
    &canvas::Canvas,
    &moodle::Moodle,
    &blackboard::Blackboard,
    &brightspace::Brightspace,
];

/// An LMS has a name, and either `claims` or `metadata`. The rest is for those that do more.
pub trait Lms {
    /// As `layouts` has it in JSON. The message `layout.NAME` says it in words.
    fn name(&self) -> &'static str;

    /// For each item, whose it is, if its name says so.
    fn claims(&self, _items: &[Item], _clues: &Clues) -> Vec<Option<Claim>> {
        Vec::new()
    }

    /// Where the names of a download fit several LMSs, the one with the most takes it.
    fn certainty(&self) -> u8 {
        0
    }

    fn metadata(&self) -> Option<Metadata> {
        None
    }

    /// Where each assignment has numbers of its own, the folder of the download that a file came in.
    fn download_of<'p>(&self, _path: &'p str) -> Option<&'p str> {
        None
    }

    /// Whether its names mark the late files, so that one with no mark was in time.
    fn marks_late_work(&self) -> bool {
        false
    }

    /// An id without what its exports put round it.
    fn bare_id<'i>(&self, id: &'i str) -> &'i str {
        id
    }

    /// The name under which it gives feedback to the holder of `number`, who handed this file in.
    fn feedback_name(&self, _claim: &Claim, _number: &str) -> Option<String> {
        None
    }

    /// `None` unless the table is its grading worksheet.
    fn worksheet(&self, _csv: &Csv, _rows: &Rows) -> Option<Worksheet> {
        None
    }

    fn gradebook(&self) -> Option<&'static dyn Gradebook> {
        None
    }
}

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

/// By the name of a folder, a claim for each who handed it in.
pub type Submitters = HashMap<String, Vec<Claim>>;

/// A file of a download that says whose the folders beside it are.
pub struct Metadata {
    pub name: &'static str,
    /// Takes the file, and the path to show for it.
    pub read: fn(&Path, &str) -> Result<Submitters>,
}

/// The place in [`ALL`] of the LMS that named these, and its claim on each that it named.
pub fn claims(items: &[Item], clues: &Clues) -> Option<(usize, Vec<Option<Claim>>)> {
    let each = ALL.iter().map(|lms| lms.claims(items, clues)).enumerate();
    let fitting = each.filter(|(_, claims)| claims.iter().any(Option::is_some));
    fitting.max_by_key(|(place, _)| ALL[*place].certainty())
}

pub fn metadata_files() -> Vec<&'static str> {
    ALL.iter().filter_map(|lms| Some(lms.metadata()?.name)).collect()
}

/// The one that gave someone their number.
pub fn of(who: &Identity) -> Option<&'static dyn Lms> {
    ALL.into_iter().find(|lms| Some(lms.name()) == who.issuer)
}

pub fn download_of(path: &str) -> Option<&str> {
    ALL.iter().find_map(|lms| lms.download_of(path))
}

pub fn gradebooks() -> impl Iterator<Item = &'static dyn Gradebook> {
    ALL.into_iter().filter_map(Lms::gradebook)
}

pub fn read_worksheet(path: &Path) -> Result<Worksheet> {
    let table = table::whole(path)?;
    let sheet = table.and_then(|(csv, rows)| ALL.iter().find_map(|lms| lms.worksheet(&csv, &rows)));
    sheet.ok_or_else(|| Error::Input(msg!("batch.not-a-worksheet", file = path.display())))
}
