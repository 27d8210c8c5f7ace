//! D2L Brightspace, whose download has a folder or a file for each attempt, named with its time.

use super::{Clues, Item, Lms};
use crate::class::model::{Claim, Identity, Moment, Scheme, is_number, may_be_id, worded};

pub struct Brightspace;

impl Lms for Brightspace {
    fn name(&self) -> &'static str {
        "brightspace"
    }

    fn claims(&self, items: &[Item], _: &Clues) -> Vec<Option<Claim>> {
        items.iter().map(|item| claim(item.name)).collect()
    }

    fn certainty(&self) -> u8 {
        2
    }

    fn bare_id<'i>(&self, id: &'i str) -> &'i str {
        id.strip_prefix('#').unwrap_or(id)
    }
}

/// `USERID-FOLDERID - [GROUP - ]NAME - TIME`, which is a folder or has ` - ORIGINAL` after it. Some
/// sites put the school's id in the group's place.
fn claim(name: &str) -> Option<Claim> {
    let parts: Vec<&str> = name.split(" - ").collect();
    let (user, folder) = parts[0].split_once('-')?;
    let is_time = |part: &&str| worded::has_year(part) && part.contains(' ');
    let at = 2 + parts.get(2..)?.iter().position(is_time)?;
    let (person, before) = parts[1..at].split_last()?;
    if !is_number(user) || !is_number(folder) {
        return None;
    }
    let who = Identity::numbered(person, user, Scheme::Lasting).issued_by(Brightspace.name());
    let mut claim = Claim::new(who, parts[at + 1..].join(" - "));
    match before {
        [] => {}
        [id] if !id.contains(' ') && may_be_id(id) => claim.aliases.push((*id).to_owned()),
        group => claim.team = Some(group.join(" - ")),
    }
    claim.time = time(parts[at]);
    if let Some(time) = claim.time {
        claim.attempt.push(time.clock.strftime("%Y%m%d%H%M").to_string().parse().ok()?);
    }
    Some(claim)
}

/// A name can have no colon, so five past nine is `Oct 9, 2026 905 PM`, or `9_05 PM`.
fn time(text: &str) -> Option<Moment> {
    let text = text.replace('_', "");
    let end = text.rfind(|c: char| c.is_ascii_digit())? + 1;
    let (before, minutes) = text.split_at_checked(end.checked_sub(2)?)?;
    Moment::read(&format!("{}:{minutes}", before.trim_end_matches(':')))
}
