//! The names that Canvas, Moodle and Blackboard give to the files of a download.

use std::collections::{HashMap, HashSet};

use super::claim::{Claim, Layout};
use super::names::{is_date, names_somebody};
use super::tree::Top;
use crate::class::identity::{Identity, Scheme, is_number};
use crate::class::moment::Moment;

/// The LMS that named these, and its claim on each of them that it named.
pub fn read(tops: &[Top]) -> Option<(Layout, Vec<Option<Claim>>)> {
    let each = |read: fn(&Top) -> Option<Claim>| tops.iter().map(read).collect::<Vec<_>>();
    let readings = [
        (Layout::Moodle, each(|top| moodle(top.name))),
        (Layout::Blackboard, each(|top| blackboard(top.name).filter(|_| !top.is_folder()))),
        (Layout::Canvas, canvas(tops)),
    ];
    readings.into_iter().find(|(_, claims)| claims.iter().any(Option::is_some))
}

/// `NAME_NUMBER_assignsubmission_file`, which is a folder or has `_ORIGINAL` after it.
fn moodle(name: &str) -> Option<Claim> {
    let (prefix, rest) = name.split_once("_assignsubmission_")?;
    let who = match prefix.rsplit_once('_') {
        Some((name, number)) if is_number(number) => {
            Identity::numbered(name, number, Scheme::Moodle)
        }
        _ => Identity::plain(prefix),
    };
    Some(Claim::new(who, rest.split_once('_').unwrap_or_default().1))
}

/// `TITLE_USERNAME_attempt_TIME_ORIGINAL`, or the receipt `TITLE_USERNAME_attempt_TIME.txt`. The
/// word `attempt` may be translated. Any `_` after the first is left to the name, which may then
/// start with part of the title, but is never cut down to another student's.
fn blackboard(name: &str) -> Option<Claim> {
    let words: Vec<&str> = name.split('_').collect();
    let time = |word: &str| {
        let parts: Vec<&str> = word.strip_suffix(".txt").unwrap_or(word).split('-').collect();
        let shaped = parts.iter().map(|part| part.len()).eq([4, 2, 2, 2, 2, 2]);
        parts.concat().parse::<u64>().ok().filter(|_| shaped)
    };
    let (at, time) = words.iter().enumerate().find_map(|(at, word)| Some((at, time(word)?)))?;
    let [title, user @ .., attempt] = &words[..at] else { return None };
    let own_path = format!("{title}/{}", words[at + 1..].join("_"));
    let claim = Claim::new(Identity::plain(&user.join("_")), own_path);
    let clock = jiff::civil::DateTime::strptime("%Y%m%d%H%M%S", time.to_string()).ok();
    let is_sound = !user.is_empty() && attempt.chars().all(char::is_alphabetic);
    is_sound.then(|| Claim { attempt: vec![time], time: clock.map(Moment::local), ..claim })
}

/// Other names can have Canvas's shape, so the class as a whole has to bear it out.
fn canvas(tops: &[Top]) -> Vec<Option<Claim>> {
    let files = tops.iter().map(|top| if top.is_folder() { "" } else { top.name });
    let readings: Vec<Vec<Claim>> = files.map(canvas_readings).collect();

    // `team_1_4021_880113_ex3.py` can be cut in two places. An assignment's uploads have numbers
    // close to one another, and as a rule the highest in each name.
    let mut uploads: Vec<u64> =
        readings.iter().filter_map(|all| all.iter().map(|claim| claim.upload).max()).collect();
    uploads.sort_unstable();
    let usual = uploads.get(uploads.len().saturating_sub(1) / 2).copied().unwrap_or(0);
    let likeliest = |all: Vec<Claim>| all.into_iter().min_by_key(|c| c.upload.abs_diff(usual));
    let claims: Vec<Option<Claim>> = readings.into_iter().map(likeliest).collect();

    let found: Vec<&Claim> = claims.iter().flatten().collect();
    let works = tops.iter().filter(|top| top.may_hold_work()).count();
    if found.len() * 2 > works && are_consistent(&found) { claims } else { Vec::new() }
}

/// A user has one name, and an upload one user. Nor is a whole class one user who handed in
/// the same file again and again: that is `cs_101_20260001_ex3.py`.
fn are_consistent(claims: &[&Claim]) -> bool {
    let (mut names, mut owners) = (HashMap::new(), HashMap::new());
    let agrees = claims.iter().all(|Claim { who, upload, .. }| {
        *names.entry(&who.number).or_insert(&who.name) == &who.name
            && (*upload == 0 || *owners.entry(upload).or_insert(&who.number) == &who.number)
    });
    let files: HashSet<_> = claims.iter().map(|c| (&c.who.number, &c.own_path)).collect();
    let people: HashSet<_> = claims.iter().map(|claim| &claim.who.name).collect();
    agrees
        && !is_course_code(claims)
        && (files.len() == claims.len() || (people.len() > 1 && files.len() * 2 > claims.len()))
}

/// Whether the only user is something like `cs_101`, and its uploads are students' ids.
fn is_course_code(claims: &[&Claim]) -> bool {
    let is_like = |claim: &&Claim| {
        let name = &claim.who.name;
        let is_short = name.len() <= 4 && name.is_ascii();
        claim.who == claims[0].who
            && claim.upload >= 10_000
            && (is_short || !names_somebody(name, &[]))
    };
    claims.len() > 1 && claims.iter().all(is_like)
}

/// Each way to read `NAME_[LATE_]USERID_UPLOAD_ORIGINAL`, `[LATE_]anon_ID_UPLOAD_ORIGINAL` or
/// `NAME_USERID_text.html`. A name is in lower case, and may be all digits or end in `_digits`.
fn canvas_readings(file: &str) -> Vec<Claim> {
    let words: Vec<&str> = file.split('_').collect();
    let (scheme, starts) = match words[..] {
        ["anon", ..] => (Scheme::Anonymous, 1..2),
        ["LATE", "anon", ..] => (Scheme::Anonymous, 2..3),
        _ => {
            let first = words.iter().skip(1).position(|word| is_number(word) || *word == "LATE");
            (Scheme::Canvas, first.map_or(0..0, |first| first + 1..first + 4))
        }
    };
    let reading = |at: usize| {
        let (before, [user, after @ ..]) = words.split_at_checked(at)? else { return None };
        let late = before.contains(&"LATE");
        let name: Vec<&str> = before.iter().copied().filter(|word| *word != "LATE").collect();
        let inner = name.get(1..name.len().saturating_sub(1)).unwrap_or_default();
        let is_shaped = scheme == Scheme::Anonymous
            || (is_number(user)
                && !(user.starts_with("202") && user.len() == 8 && is_date(user))
                && (!late || before.last() == Some(&"LATE"))
                && !inner.iter().any(|word| is_number(word)));
        let name = name.join("_");
        if !is_shaped || name.is_empty() || name.contains(|c: char| c.is_uppercase() || c == ' ') {
            return None;
        }
        let (upload, original) = match after {
            [typed @ ("text.html" | "link.html")] => (0, (*typed).to_owned()),
            [upload, original @ ..] if !original.is_empty() => {
                (upload.parse().ok()?, original.join("_"))
            }
            _ => return None,
        };
        Some(Claim {
            upload,
            late,
            ..Claim::new(Identity::numbered(&name, user, scheme), original)
        })
    };
    starts.filter_map(reading).collect()
}
