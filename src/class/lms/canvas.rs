//! Canvas: the names in its download, the class lists that it exports, and the marks and the
//! feedback that it takes back.

use std::collections::HashMap;

use itertools::Itertools;

use super::gradebook::{Assignment, Gradebook, Mark};
use super::{Clues, Item, Lms};
use crate::class::intake::table::Rows;
use crate::class::model::heading::column;
use crate::class::model::{Claim, Identity, Scheme, is_date, is_majority, is_number, squeezed};

const POINTS_POSSIBLE: &str = "Points Possible";

pub struct Canvas;

impl Lms for Canvas {
    fn name(&self) -> &'static str {
        "canvas"
    }

    /// Other names can have Canvas's shape, so the class as a whole has to confirm it.
    fn claims(&self, items: &[Item], clues: &Clues) -> Vec<Option<Claim>> {
        let files = items.iter().map(|item| if item.is_folder { "" } else { item.name });
        let all: Vec<Vec<Claim>> = files.map(readings).collect();

        // `team_1_4021_880113_ex3.py` can be cut in two places. An assignment's uploads have numbers
        // close to one another, and as a rule the highest in each name.
        let mut uploads: Vec<u64> = all
            .iter()
            .filter_map(|readings| readings.iter().map(|claim| claim.upload).max())
            .collect();
        uploads.sort_unstable();
        let usual = uploads.get(uploads.len().saturating_sub(1) / 2).copied().unwrap_or(0);
        let likeliest =
            |readings: Vec<Claim>| readings.into_iter().min_by_key(|c| c.upload.abs_diff(usual));
        let claims: Vec<Option<Claim>> = all.into_iter().map(likeliest).collect();

        let found: Vec<&Claim> = claims.iter().flatten().collect();
        let works = items.iter().filter(|item| item.may_hold_work).count();
        let is_confirmed = is_majority(found.len(), works)
            && are_consistent(&found)
            && !is_course_code(&found, clues)
            && !found.iter().all(|claim| is_of_students_ids(claim, clues));
        if is_confirmed { claims } else { Vec::new() }
    }

    fn marks_late_work(&self) -> bool {
        true
    }

    /// Typed and linked work has no upload to answer. What answers a group's goes to all its members.
    fn feedback_name(&self, claim: &Claim, user: &str) -> Option<String> {
        let start = if claim.who.scheme == Scheme::Anonymous { "anon" } else { "feedback" };
        (claim.upload > 0).then(|| format!("{start}_{user}_{}_feedback.txt", claim.upload))
    }

    fn gradebook(&self) -> Option<&'static dyn Gradebook> {
        Some(&Self)
    }
}

/// A user has one name, and an upload one user. Nor is a whole class one user who handed in
/// the same file again and again: that is `cs_101_20260001_ex3.py`.
fn are_consistent(claims: &[&Claim]) -> bool {
    let (mut names, mut owners) = (HashMap::new(), HashMap::new());
    let agrees = claims.iter().all(|Claim { who, upload, .. }| {
        *names.entry(&who.number).or_insert(&who.name) == &who.name
            && (*upload == 0 || *owners.entry(upload).or_insert(&who.number) == &who.number)
    });
    let files = claims.iter().unique_by(|claim| (&claim.who.number, &claim.own_path)).count();
    let is_one_person = claims.iter().map(|claim| &claim.who.name).all_equal();
    agrees && (files == claims.len() || (!is_one_person && is_majority(files, claims.len())))
}

/// Whether the only user is something like `cs_101`, and its uploads are students' ids.
fn is_course_code(claims: &[&Claim], clues: &Clues) -> bool {
    /// As `cs` and `math` are.
    const LONGEST_SUBJECT: usize = 4;
    /// A smaller number is no student's id here.
    const LOWEST_ID: u64 = 10_000;
    let is_like = |claim: &&Claim| {
        let name = &claim.who.name;
        let is_short = name.len() <= LONGEST_SUBJECT && name.is_ascii();
        claim.who == claims[0].who
            && claim.upload >= LOWEST_ID
            && (is_short || !(clues.names_somebody)(name))
    };
    claims.len() > 1 && claims.iter().all(is_like)
}

/// Whether the name is a team's list of ids, as `550100_550101_550102_ex3.py` is.
fn is_of_students_ids(claim: &Claim, clues: &Clues) -> bool {
    let numbers = [claim.who.number.clone().unwrap_or_default(), claim.upload.to_string()];
    numbers[0].len() == numbers[1].len() && numbers.iter().all(|number| (clues.is_enrolled)(number))
}

/// Each way to read `NAME_[LATE_]USERID_UPLOAD_ORIGINAL`, `[LATE_]anon_ID_UPLOAD_ORIGINAL` or
/// `NAME_USERID_text.html`. A name is in lower case, and may be all digits or end in `_digits`.
fn readings(file: &str) -> Vec<Claim> {
    let words: Vec<&str> = file.split('_').collect();
    let (scheme, starts) = match words[..] {
        ["anon", ..] => (Scheme::Anonymous, 1..2),
        [first, "anon", ..] if is_late(first) => (Scheme::Anonymous, 2..3),
        _ => {
            let first = words.iter().skip(1).position(|word| is_number(word) || is_late(word));
            (Scheme::Account, first.map_or(0..0, |first| first + 1..first + 4))
        }
    };
    let reading = |at: usize| {
        let (before, [user, after @ ..]) = words.split_at_checked(at)? else { return None };
        // A tool that renames files may have put the mark in lower case. Only `LATE` is no name.
        let late =
            before.contains(&"LATE") || before.len() > 1 && before.iter().any(|w| is_late(w));
        let name: Vec<&str> = before.iter().copied().filter(|w| !(late && is_late(w))).collect();
        let inner = name.get(1..name.len().saturating_sub(1)).unwrap_or_default();
        let is_shaped = scheme == Scheme::Anonymous
            || (is_number(user)
                && !(user.starts_with("202") && user.len() == 8 && is_date(user))
                && (!late || before.last().is_some_and(|word| is_late(word)))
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
        let who = Identity::numbered(&name, user, scheme).issued_by(Canvas.name());
        Some(Claim { upload, late, ..Claim::new(who, original) })
    };
    starts.filter_map(reading).collect()
}

fn is_late(word: &str) -> bool {
    word.eq_ignore_ascii_case("late")
}

impl Gradebook for Canvas {
    /// Its export of groups has that column too.
    fn account_column(&self, headings: &[String], rows: &[&Vec<String>]) -> Option<usize> {
        let is_gradebook = column(headings, "sisuserid sisloginid").is_some()
            || rows.iter().any(|row| self.is_maxima(row));
        column(headings, if is_gradebook { "canvasuserid id" } else { "canvasuserid" })
    }

    fn is_maxima(&self, row: &[String]) -> bool {
        row.iter().any(|cell| cell.trim() == POINTS_POSSIBLE)
    }

    fn is_excused(&self, cell: &str) -> bool {
        cell.eq_ignore_ascii_case("EX")
    }

    /// Some versions keep only ASCII.
    fn is_spelling_of(&self, spelled: &str, name: &str) -> bool {
        let [spelled, letters] = [spelled, name].map(|text| {
            let mut letters = Vec::from_iter(squeezed(text).chars());
            letters.sort_unstable();
            letters
        });
        spelled == letters || spelled.iter().eq(letters.iter().filter(|c| c.is_ascii()))
    }

    fn is_test_student(&self, name: &str) -> bool {
        ["studenttest", "teststudent", "학생테스트", "테스트학생"]
            .contains(&squeezed(name).as_str())
    }

    /// Canvas makes a new assignment of every column that it does not know, so there is just one.
    fn table(&self, assignment: &Assignment, marks: &[Mark]) -> Rows {
        let row = |cells: [&str; 4]| cells.map(String::from).to_vec();
        let mut rows = vec![
            row(["Student", "ID", "Section", &assignment.heading]),
            row([POINTS_POSSIBLE, "", "", &assignment.maximum.to_string()]),
        ];
        rows.extend(
            marks.iter().map(|one| row([&one.name, &one.account, "", &one.points.to_string()])),
        );
        rows
    }
}
