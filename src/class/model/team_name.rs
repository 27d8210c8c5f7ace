//! The names of teams, which a roster, a download and a policy each spell in their own way.

use super::identity::{is_number, squeezed, words};

const TEAM_WORDS: [&str; 9] =
    ["team", "groupe", "group", "gruppe", "grupo", "équipe", "팀", "그룹", "모둠"];
/// This is a family name too, so it stands for a team only beside a bare number.
const BESIDE_A_NUMBER: char = '조';
/// A longer number is a student's id.
const LONGEST_NUMBER: usize = 3;

/// Whether it is plainly a team's, as `Team A`, `queensteam1` and `3조` are.
pub fn is_plain(name: &str) -> bool {
    let is_short = |word: &str| is_number(word) && word.len() <= LONGEST_NUMBER;
    let (words, whole) = (words(name), squeezed(name));
    let stem = whole.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_marked = |mark: &&str| {
        let is_lettered = whole.strip_prefix(mark).is_some_and(|rest| rest.chars().count() == 1);
        words.iter().any(|word| word == mark)
            || is_lettered
            || (stem.ends_with(mark) && (is_short(&whole[stem.len()..]) || !mark.is_ascii()))
    };
    TEAM_WORDS.iter().any(is_marked)
        || (whole.contains(BESIDE_A_NUMBER) && is_short(whole.trim_matches(BESIDE_A_NUMBER)))
}

/// The ways to read `GROUP-NAME`, as a download may call each member's copy of a team's work.
pub fn group_and_name(name: &str) -> impl Iterator<Item = (&str, &str)> {
    name.match_indices('-').map(|(at, _)| (&name[..at], &name[at + 1..]))
}

/// An LMS may write a group's `&` as `&amp;`, and in a folder's name then drop the `&`.
pub fn unescaped(name: &str) -> String {
    name.replace("&amp;", "&").replace("amp;", "&")
}

/// What is left of a name without the word for a team: the same for `Team 01`, `1조` and `1`, and
/// for the label `Team 1 (77)`.
pub fn core(name: &str) -> String {
    let name = &*unescaped(name);
    let labelled = name.strip_suffix(')').and_then(|rest| rest.rsplit_once(" ("));
    let whole = squeezed(labelled.filter(|(_, id)| is_number(id)).map_or(name, |(name, _)| name));
    let rest = TEAM_WORDS.iter().find(|word| whole.contains(*word) && whole != **word);
    let rest = rest.map_or(whole.clone(), |word| whole.replacen(word, "", 1));
    rest.trim_matches(BESIDE_A_NUMBER).parse::<u64>().map_or(rest, |number| number.to_string())
}

/// The indices of the `names` that `wanted` may stand for: those of its very letters, or else of
/// its core.
pub fn find<'a>(wanted: &str, names: impl Iterator<Item = &'a str> + Clone) -> Vec<usize> {
    let by = |key: fn(&str) -> String| -> Vec<usize> {
        let wanted = key(wanted);
        let same = names.clone().enumerate().filter(|(_, name)| key(name) == wanted);
        same.map(|(at, _)| at).collect()
    };
    let keys: [fn(&str) -> String; 3] = [str::to_owned, squeezed, core];
    keys.into_iter().map(by).find(|found| !found.is_empty()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_team_is_told_from_a_person() {
        for name in ["Team A", "teama", "queensteam1", "group_12", "3조", "조 3", "백트래킹팀"]
        {
            assert!(is_plain(name), "{name}");
        }
        for name in ["Ada Steam", "teamansky", "조가나", "20260001조", "steam2026", "Groupo Roe"]
        {
            assert!(!is_plain(name), "{name}");
        }
    }

    #[test]
    fn the_closest_spelling_is_found() {
        let names = ["Team 1", "Group 1", "2", "Owls"];
        for (wanted, found) in [
            ("team1", &[0][..]),
            ("1조", &[0, 1]),
            ("Team 02", &[2]),
            ("Owls (77)", &[3]),
            ("3", &[]),
        ] {
            assert_eq!(find(wanted, names.into_iter()), found, "{wanted}");
        }
    }
}
