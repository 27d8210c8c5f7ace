//! Finds the students in plain names. What varies between the names is the student, and what
//! they share is not.

use itertools::Itertools;

use crate::class::model::{is_date, is_majority, is_number};
use crate::support::naming::{Exercises, MOST_COPIES};

/// Words that name the work, and nobody. Each may have a number after it.
const GENERIC: &str = "all answer answers assign assignment assignments backtrack backtracking \
    backup bin build class code copy course docs download downloads draft ex exercise exercises \
    export final first handin handins homework hw instructions lab lib main master new nqueen \
    nqueens old problem project python queen queens readme report roster rust second solution \
    solutions solver src starter submission submissions submit task template test tests week work \
    과제 과제물 명단 문제 백트래킹 보고서 복사본 수정 수정본 실습 제출 제출물 주차 최종 코드";
/// With a number after them, these count a student's attempts.
const ATTEMPTS: [&str; 7] = ["v", "ver", "version", "try", "attempt", "rev", "차"];
/// With a number after them, these are somebody.
const GROUPS: [&str; 8] = ["team", "group", "student", "user", "s", "팀", "조", "학생"];
/// Fewer names than this may share a family name by chance.
const ENOUGH_TO_SHARE: usize = 3;

/// A word of a name, with the gap before it. Dots are within words.
type Word<'a> = (&'a str, &'a str);

#[derive(Debug, PartialEq, Eq)]
pub struct Name {
    pub student: String,
    /// The name before what all share was taken off.
    pub whole: String,
    pub attempt: Vec<u64>,
}

struct Parts<'a> {
    before: Vec<Word<'a>>,
    after: Vec<Word<'a>>,
    exercise: Vec<&'a str>,
    attempt: Vec<u64>,
}

/// The student in each of a class's `stems`, or `None` for one such as `ex3_final`.
pub fn read(stems: &[&str], exercises: Exercises) -> Vec<Option<Name>> {
    let parts: Vec<Parts> = stems.iter().map(|stem| parts(stem, exercises)).collect();
    let uses_after = tells_apart(&parts);
    let mut names: Vec<Vec<Word>> = parts
        .iter()
        .map(|Parts { before, after, .. }| match (is_somebody(before), is_somebody(after)) {
            (true, true) if uses_after => [&before[..], after].concat(),
            (true, _) => before.clone(),
            (false, true) => after.clone(),
            (false, false) => Vec::new(),
        })
        .collect();
    let wholes: Vec<String> = names.iter().map(|name| spelled(name)).collect();
    trim_shared(&mut names, Side::Start);
    trim_shared(&mut names, Side::End);
    let counts = take_counts(&mut names);

    let each = names.iter().zip(wholes).zip(parts).zip(counts);
    each.map(|(((name, whole), parts), count)| {
        let attempt = count.into_iter().chain(parts.attempt).collect();
        (!name.is_empty()).then(|| Name { student: spelled(name), whole, attempt })
    })
    .collect()
}

/// Whether a name has anything in it that may be a person's.
pub fn names_somebody(stem: &str, exercises: Exercises) -> bool {
    let Parts { before, after, .. } = parts(stem, exercises);
    is_somebody(&before) || is_somebody(&after)
}

pub fn numbers_in(text: &str) -> Vec<u64> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|run| run.parse().ok()).collect()
}

pub fn has_id(text: &str) -> bool {
    /// A smaller number counts exercises, attempts or teams.
    const LOWEST_ID: u64 = 1000;
    numbers_in(text).iter().any(|number| *number >= LOWEST_ID)
}

fn parts<'a>(stem: &'a str, exercises: Exercises<'a>) -> Parts<'a> {
    let (before, after) = exercises.around(stem);
    let (mut before, mut after) = (words(before), words(after));
    let mut attempt = take_attempt(&mut before);
    attempt.extend(take_attempt(&mut after));
    Parts { before, after, exercise: exercises.of(stem), attempt }
}

fn words(text: &str) -> Vec<Word<'_>> {
    let is_gap = |c: char| "_- ".contains(c);
    let mut words = Vec::new();
    let mut rest = text.trim_matches(|c| is_gap(c) || c == '.');
    while !rest.is_empty() {
        let (gap, from_word) = rest.split_at(rest.find(|c| !is_gap(c)).unwrap_or(0));
        // `ada(1)` is two words.
        let ends = |(at, c): &(usize, char)| is_gap(*c) || (*at > 0 && *c == '(');
        let end = from_word.char_indices().find(ends).map_or(from_word.len(), |(at, _)| at);
        words.push((gap, &from_word[..end]));
        rest = &from_word[end..];
    }
    words
}

fn spelled(words: &[Word]) -> String {
    let mut text = String::new();
    for (gap, word) in words {
        if !text.is_empty() {
            // The two sides of an exercise's id meet with no gap.
            text += if gap.is_empty() && !word.starts_with('(') { "_" } else { gap };
        }
        text += word;
    }
    text
}

fn letters(word: &str) -> String {
    word.trim_matches(|c: char| !c.is_alphabetic()).to_lowercase()
}

fn is_generic(word: &str) -> bool {
    let letters = letters(word);
    // `hw20260001` has a student's id in it.
    !has_id(word) && GENERIC.split_whitespace().any(|generic| generic == letters)
}

fn is_short_number(word: &str) -> bool {
    is_number(word) && word.len() <= 2
}

fn is_somebody(words: &[Word]) -> bool {
    let is_filler = |word: &str| is_generic(word) || is_short_number(word) || word == "n";
    !words.iter().all(|(_, word)| is_filler(word))
}

/// Takes out timestamps and the likes of `(2)`, `v2` and `attempt_2`, and gives their numbers.
fn take_attempt(words: &mut Vec<Word>) -> Vec<u64> {
    let mut attempt = Vec::new();
    let mut at = 0;
    while at < words.len() {
        let (word, next) = (words[at].1, words.get(at + 1).map_or("", |next| next.1));
        let is_marked = ATTEMPTS.contains(&letters(word).as_str());
        let length = match timestamp(&words[at..]) {
            Some(length) => length,
            None if word.starts_with('(') && is_short_number(word.trim_matches(['(', ')'])) => 1,
            None if is_marked && matches!(numbers_in(word)[..], [..=MOST_COPIES]) => 1,
            None if is_marked && is_short_number(next) => 2,
            None => {
                at += 1;
                continue;
            }
        };
        attempt.extend(words.drain(at..at + length).flat_map(|(_, word)| numbers_in(word)));
    }
    attempt
}

/// How many words, from the first, are a time. Eight digits alone may be a student's id, and are none.
fn timestamp(words: &[Word]) -> Option<usize> {
    let is_part = |word: &str| {
        word.starts_with(|c: char| c.is_ascii_digit())
            && word.chars().all(|c| c.is_ascii_digit() || ".:TZ".contains(c))
    };
    let (mut digits, mut length) = (String::new(), None);
    for (at, (_, word)) in words.iter().take_while(|(_, word)| is_part(word)).enumerate() {
        digits.extend(word.chars().filter(char::is_ascii_digit));
        // To the minute or the second, or a date in three words.
        let is_whole = [12, 14].contains(&digits.len()) || (digits.len() == 8 && at == 2);
        let is_date = digits.starts_with("20") && digits.get(..8).is_some_and(is_date);
        if is_whole && is_date {
            length = Some(at + 1);
        }
    }
    length
}

/// Whether what follows the exercise is needed to tell the students apart, as in `a_ex3_ada`
/// and `a_ex3_bo`. Otherwise it is a remark, as in `ada_ex3_bitmask`.
fn tells_apart(all: &[Parts]) -> bool {
    let with_after = all.iter().filter(|parts| is_somebody(&parts.after)).count();
    let short = all.iter().unique_by(|p| (spelled(&p.before), &p.exercise));
    let long = all.iter().unique_by(|p| (spelled(&p.before), &p.exercise, spelled(&p.after)));
    is_majority(with_after, all.len()) && long.count() > short.count()
}

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Start,
    End,
}

/// Takes off one end of the names what they share, and words that name the work.
fn trim_shared(names: &mut [Vec<Word>], side: Side) {
    let nth = |name: &[Word], depth: usize| -> Option<String> {
        let at = if side == Side::Start { depth } else { name.len().checked_sub(depth + 1)? };
        Some(name.get(at)?.1.to_lowercase())
    };
    let cut = |name: &[Word], depth: usize| match side {
        Side::Start => depth.min(name.len())..name.len(),
        Side::End => 0..name.len().saturating_sub(depth),
    };
    let named: Vec<&Vec<Word>> = names.iter().filter(|name| !name.is_empty()).collect();
    let people = named.iter().map(|name| spelled(name)).unique().count();
    let shared_word = |depth: usize| {
        let word = nth(named.first()?, depth)?;
        named.iter().all(|name| nth(name, depth).as_ref() == Some(&word)).then_some(word)
    };
    let shared: Vec<String> =
        if people > 1 { (0..).map_while(shared_word).collect() } else { Vec::new() };
    let can_cut = |depth: &usize| {
        let word = &shared[depth - 1];
        let is_no_name = is_generic(word) || word.contains(|c: char| c.is_ascii_digit());
        named.iter().all(|name| {
            let kept = &name[cut(name, *depth)];
            let gap = match side {
                Side::Start => kept.first().map_or("", |word| word.0),
                Side::End => name.get(kept.len()).map_or("", |word| word.0),
            };
            // `2026-12345` is one id, `team_1` one team, and `Ada Lee` one name.
            let is_one_id = is_number(word) && gap == "-" && kept.iter().all(|w| is_number(w.1));
            let is_left_whole = is_somebody(kept) && !is_one_id && !GROUPS.contains(&word.as_str());
            is_left_whole && (is_no_name || (people >= ENOUGH_TO_SHARE && gap != " "))
        })
    };
    let depth = (1..=shared.len()).rfind(can_cut).unwrap_or(0);

    for name in names {
        *name = name[cut(name, depth)].to_vec();
        while nth(name, 0).is_some_and(|word| is_generic(&word)) && is_somebody(&name[cut(name, 1)])
        {
            *name = name[cut(name, 1)].to_vec();
        }
    }
}

/// Takes a bare number or date off the end of every name, where all have one and so count attempts.
fn take_counts(names: &mut [Vec<Word>]) -> Vec<Option<u64>> {
    let is_counted = |name: &Vec<Word>| match &name[..] {
        [] => true,
        [rest @ .., (_, before), (_, last)] => {
            let follows_id = rest.iter().any(|word| is_number(word.1)) || is_number(before);
            let is_count =
                is_short_number(last) || (follows_id && last.len() == 8 && is_date(last));
            is_count && !GROUPS.contains(&before.to_lowercase().as_str())
        }
        _ => false,
    };
    let mut stems = names.iter().filter_map(|name| Some(spelled(name.split_last()?.1)));
    if stems.all_equal() || !names.iter().all(is_counted) {
        return vec![None; names.len()];
    }
    names.iter_mut().map(|name| name.pop()?.1.parse().ok()).collect()
}
