//! Finding the exercise that a file's name stands for.

use crate::support::text;

/// Splits a name into runs of letters and numbers: `Ex03_final` gives `ex`, `3`, `final`.
fn words(name: &str) -> Vec<String> {
    #[derive(PartialEq)]
    enum Class {
        Digit,
        Latin,
        Letter,
        Gap,
    }
    let class = |c: char| match c {
        '0'..='9' => Class::Digit,
        _ if c.is_ascii_alphabetic() => Class::Latin,
        _ if c.is_alphabetic() => Class::Letter,
        _ => Class::Gap,
    };
    let chars: Vec<char> = text::composed(name).chars().collect();
    let same_word =
        |a: &char, b: &char| class(*a) == class(*b) && !(a.is_lowercase() && b.is_uppercase());
    let runs = chars.chunk_by(same_word).filter(|run| class(run[0]) != Class::Gap);
    runs.map(|run| {
        let word = run.iter().collect::<String>().to_lowercase();
        word.parse::<u64>().map_or(word, |number| number.to_string())
    })
    .collect()
}

/// The ids that `name` mentions. An id that is only part of a longer one is left out.
pub fn mentioned<'a>(name: &str, ids: &[&'a str]) -> Vec<&'a str> {
    // Hangul in front of a name is no part of it, but `eX3` is still `ex3`.
    let readings = [words(name), words(&name.to_lowercase())];
    let holds = |whole: &[String], part: &[String]| {
        !part.is_empty() && whole.windows(part.len()).any(|window| window == part)
    };
    let found = ids.iter().map(|id| (*id, words(id)));
    let found: Vec<_> =
        found.filter(|(_, id)| readings.iter().any(|name| holds(name, id))).collect();
    let within_another =
        |id: &Vec<String>| found.iter().any(|(_, other)| other != id && holds(other, id));
    found.iter().filter(|(_, id)| !within_another(id)).map(|(id, _)| *id).collect()
}

/// The ids that a path stands for: those in the file's name, else in the nearest folder's.
pub fn exercises_of<'a>(path: &str, ids: &[&'a str]) -> Vec<&'a str> {
    let mut found = path.rsplit(['/', '\\']).map(|part| mentioned(part, ids));
    found.find(|ids| !ids.is_empty()).unwrap_or_default()
}

/// What is left of a file's name before it mentions `id`: `kim_ex3.rs` gives `kim`.
/// When nothing comes before the id, what follows it: `ex3_kim.rs` gives `kim`.
pub fn beside(name: &str, id: &str) -> String {
    let stem = name.split_once('.').filter(|(stem, _)| !mentioned(stem, &[id]).is_empty());
    let stem = stem.map_or(name, |(stem, _)| stem);
    let cuts: Vec<usize> = stem.char_indices().map(|(at, _)| at).chain([stem.len()]).collect();
    let names = |part: &str| !mentioned(part, &[id]).is_empty();
    let start = cuts.iter().rev().find(|at| names(&stem[**at..])).copied().unwrap_or(0);
    let end = cuts.iter().find(|at| **at > start && names(&stem[start..**at]));
    let tidy = |part: &str| part.trim_matches([' ', '_', '-', '.']).to_owned();
    match tidy(&stem[..start]) {
        before if before.is_empty() => tidy(&stem[end.copied().unwrap_or(stem.len())..]),
        before => before,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const IDS: &[&str] = &["ex1", "ex2", "ex3"];

    #[test]
    fn names_as_learners_save_them() {
        for name in [
            "Ex3.RS",
            "eX3.rs",
            "ex3 (1).rs",
            "ex3-2.rs",
            "ex_3.py",
            "ex03.rs",
            "20261234_ex3_final.rs",
            "ex3.rs.txt",
            "ex3/src/main.rs",
            "ex1/ex3.rs",
            "김민수ex3.rs",
            "nQueensEx3.rs",
        ] {
            assert_eq!(exercises_of(name, IDS), ["ex3"], "{name}");
        }
    }

    #[test]
    fn unclear_names_are_not_guessed() {
        for name in ["ex31.rs", "index3.rs", "main.rs", "ex.rs"] {
            assert!(exercises_of(name, IDS).is_empty(), "{name}");
        }
        assert_eq!(exercises_of("ex1_ex2.rs", IDS), ["ex1", "ex2"]);
    }

    #[test]
    fn the_longer_id_wins() {
        assert_eq!(mentioned("sum-all.py", &["sum", "sum-all"]), ["sum-all"]);
    }

    #[test]
    fn the_rest_of_a_name() {
        assert_eq!(beside("20261234_ex3_final.rs", "ex3"), "20261234");
        assert_eq!(beside("EX_03-김민수.py", "ex3"), "김민수");
        assert_eq!(beside("ada.lee_ex3.rs", "ex3"), "ada.lee");
        assert_eq!(beside("ex3.rs", "ex3"), "");
    }
}
