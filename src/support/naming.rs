//! Finding the exercise that a file's name stands for.

use crate::support::text;

/// A larger number at the end of a name is a part of it, and counts no copies or attempts.
pub const MOST_COPIES: u64 = 99;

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

/// The ids that a path spells out: those in the file's name, else in the nearest folder's.
pub fn ids_in<'a>(path: &str, ids: &[&'a str]) -> Vec<&'a str> {
    let mut found = path.rsplit(['/', '\\']).map(|part| mentioned(part, ids));
    found.find(|ids| !ids.is_empty()).unwrap_or_default()
}

/// The ids that a path stands for: those that it spells out, or else those that the file or its
/// folder gives by number.
pub fn exercises_of<'a>(path: &str, ids: &[&'a str]) -> Vec<&'a str> {
    let by_number = path.rsplit(['/', '\\']).take(2).map(|part| numbered(part, ids));
    [ids_in(path, ids)].into_iter().chain(by_number).find(|ids| !ids.is_empty()).unwrap_or_default()
}

/// The ids that a name such as `과제1` or `hw3` gives by their number. In `hw1_문제2` the part counts,
/// and not the whole.
fn numbered<'a>(name: &str, ids: &[&'a str]) -> Vec<&'a str> {
    const PARTS: [&str; 10] = [
        "ex",
        "exercise",
        "problem",
        "prob",
        "question",
        "task",
        "문제",
        "연습",
        "연습문제",
        "예제",
    ];
    const WHOLES: [&str; 6] = ["hw", "homework", "assignment", "lab", "과제", "실습"];
    let words = words(name);
    let only_holder = |number: &String| {
        number.parse::<u64>().ok()?;
        let holders = ids.iter().filter(|id| self::words(id).last() == Some(number));
        if let [only] = Vec::from_iter(holders)[..] { Some(*only) } else { None }
    };
    let (mut parts, mut wholes) = (Vec::new(), Vec::new());
    for (first, second) in words.iter().zip(words.iter().skip(1)) {
        if PARTS.contains(&first.as_str()) {
            parts.extend(only_holder(second));
        } else if second == "번" {
            parts.extend(only_holder(first));
        } else if WHOLES.contains(&first.as_str()) {
            wholes.extend(only_holder(second));
        }
    }
    let mut found = if parts.is_empty() { wholes } else { parts };
    found.dedup();
    found
}

/// An exercise's title in one language.
#[derive(Debug)]
pub struct Title<'a> {
    id: &'a str,
    spelling: String,
}

impl<'a> Title<'a> {
    pub fn new(id: &'a str, title: &str) -> Self {
        Self { id, spelling: spelling(title) }
    }

    /// Whether it is some whole words of a name, given by its [`spelling`]. Gaps do not matter.
    fn is_in(&self, name: &str) -> bool {
        let starts = name.match_indices(' ').map(|(at, _)| &name[at..]);
        let letters = || self.spelling.split_whitespace();
        let mut rests = starts.filter_map(|start| letters().try_fold(start, after_word));
        letters().next().is_some() && rests.any(|rest| rest.starts_with(' '))
    }
}

/// What follows `word` at the start of `text`, in which it may have gaps unless it is a number.
fn after_word<'t>(text: &'t str, word: &str) -> Option<&'t str> {
    if word.starts_with(|c: char| c.is_ascii_digit()) {
        return text.trim_start().strip_prefix(word).filter(|rest| rest.starts_with(' '));
    }
    word.chars().try_fold(text, |rest, letter| rest.trim_start().strip_prefix(letter))
}

/// The words of a name, with a space round each. `4x4` is spelled as `4×4` is.
fn spelling(name: &str) -> String {
    let words = words(name);
    let is_number = |at: usize| words.get(at).is_some_and(|word| word.parse::<u64>().is_ok());
    let is_times = |at: usize| words[at] == "x" && at > 0 && is_number(at - 1) && is_number(at + 1);
    let kept = (0..words.len()).filter(|at| !is_times(*at)).map(|at| &words[at]);
    kept.fold(" ".to_owned(), |spelled, word| spelled + word + " ")
}

/// The exercise whose title the file's name has, or else the nearest folder's. A title that is only
/// part of a longer one is left out, and one that two exercises have names neither.
pub fn titled<'a>(path: &str, titles: &[Title<'a>]) -> Option<&'a str> {
    path.rsplit(['/', '\\']).find_map(|name| {
        let name = spelling(name);
        let found = Vec::from_iter(titles.iter().filter(|title| title.is_in(&name)));
        let longest = found.iter().max_by_key(|title| title.spelling.len())?;
        let is_rival = |title: &&Title| {
            let is_part = title.is_in(&longest.spelling) && !longest.is_in(&title.spelling);
            title.id != longest.id && !is_part
        };
        (!found.iter().any(is_rival)).then_some(longest.id)
    })
}

/// What the exercises of a course are called.
#[derive(Clone, Copy, Default)]
pub struct Exercises<'a> {
    pub ids: &'a [&'a str],
    pub titles: &'a [Title<'a>],
}

impl<'a> Exercises<'a> {
    /// Those that a path stands for: by an id or a number, or else by a title.
    pub fn of(self, path: &str) -> Vec<&'a str> {
        let by_id = exercises_of(path, self.ids);
        if by_id.is_empty() { Vec::from_iter(titled(path, self.titles)) } else { by_id }
    }

    /// What stands before and after the exercise in a name: `kim_ex3_v2` gives `kim_` and `_v2`.
    pub fn around(self, name: &str) -> (&str, &str) {
        /// Every cut of the name is tried, which would take too long for a longer one.
        const LONGEST: usize = 300;
        if name.len() > LONGEST {
            return (name, "");
        }
        let by_id = |part: &str| mentioned(part, self.ids);
        let by_number = |part: &str| numbered(part, self.ids);
        let by_title = |part: &str| Vec::from_iter(titled(part, self.titles));
        let ways = [&by_id as &dyn Fn(&str) -> _, &by_number, &by_title];
        let way = ways.into_iter().find(|way| !way(name).is_empty());
        let Some(way) = way else { return (name, "") };
        let exercises = way(name);
        let names = |part: &str| way(part) == exercises;
        let cuts: Vec<usize> = name.char_indices().map(|(at, _)| at).chain([name.len()]).collect();
        let start = cuts.iter().rev().find(|at| names(&name[**at..])).copied().unwrap_or(0);
        let end = cuts.iter().find(|at| **at > start && names(&name[start..**at]));
        let (exercise, after) = name[start..].split_at(end.map_or(name.len(), |end| *end) - start);
        // The bracket that closes `N and M (1)` is the title's.
        let is_open = exercise.matches('(').count() > exercise.matches(')').count();
        (&name[..start], if is_open { after.trim_start_matches(')') } else { after })
    }

    /// Whether `name` is an exercise's and nothing more.
    pub fn is_one(self, name: &str) -> bool {
        !name.is_empty() && self.around(name) == ("", "")
    }
}

/// A name without the mark of a second copy, and that copy's number: `ex3-2`, `ex3 (2)` and
/// `ex3_v2` all give `ex3` and 2. An LMS may put a UUID there.
pub fn without_copy_mark(stem: &str) -> (&str, u64) {
    const UUID: usize = 37;
    let is_uuid = |tail: &str| tail.split('-').map(str::len).eq([0, 8, 4, 4, 4, 12]);
    if let Some((name, tail)) = stem.split_at_checked(stem.len().saturating_sub(UUID))
        && is_uuid(tail)
    {
        return (name, u64::MAX);
    }
    let bare = stem.trim_end_matches(')');
    let before = bare.trim_end_matches(|c: char| c.is_ascii_digit());
    let marks = [" (", "(", "_v", "-v", " v", "_", "-", " "];
    let name = marks.iter().find_map(|mark| before.strip_suffix(mark));
    match (name, bare[before.len()..].parse()) {
        (Some(name), Ok(number @ ..=MOST_COPIES)) => (name, number),
        _ => (stem, 0),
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
    fn a_title_names_its_exercise_however_it_is_spaced() {
        let titles = [
            ("maze", "미로 찾기"),
            ("sum", "Subset sum"),
            ("sums", "Subset sum, again"),
            ("first", "First solution on 4×4"),
            ("nm1", "N and M (1)"),
            ("one", "Practice"),
            ("two", "Practice"),
            ("bare", "?"),
        ];
        let titles = titles.map(|(id, title)| Title::new(id, title));
        for (path, id) in [
            ("1001_미로찾기.py", Some("maze")),
            ("미로 찾기/main.py", Some("maze")),
            ("subsetsum.py", Some("sum")),
            ("SubsetSumAgain.java", Some("sums")),
            ("first_solution_on_4x4.rs", Some("first")),
            ("first solution on 44.rs", None),
            ("n and m 12.py", None),
            ("subset summary.py", None),
            ("subset sum, 미로 찾기.py", None),
            ("practice.py", None),
        ] {
            assert_eq!(titled(path, &titles), id, "{path}");
        }
        let exercises = Exercises { ids: IDS, titles: &titles };
        assert_eq!(exercises.around("ada_N and M (1)_v2"), ("ada_", "_v2"));
        assert_eq!(exercises.of("subset sum/ex2.py"), ["ex2"]);
    }

    #[test]
    fn the_rest_of_a_name() {
        let around = |name| Exercises { ids: IDS, titles: &[] }.around(name);
        assert_eq!(around("20261234_ex3_final"), ("20261234_", "_final"));
        assert_eq!(around("EX_03-김민수"), ("", "-김민수"));
        assert_eq!(around("ada.lee_과제 2"), ("ada.lee_", ""));
        assert_eq!(around("ada"), ("ada", ""));
    }

    #[test]
    fn a_number_names_the_only_exercise_that_has_it() {
        for name in [
            "과제3.py",
            "문제 3.py",
            "exercise3.py",
            "HW3.py",
            "3번.py",
            "hw1_문제3.py",
            "hw1/ex3.py",
        ] {
            assert_eq!(exercises_of(name, IDS), ["ex3"], "{name}");
        }
        assert!(exercises_of("hw4.py", IDS).is_empty());
        assert!(exercises_of("hw1.py", &["sum1", "maze1"]).is_empty());
    }
}
