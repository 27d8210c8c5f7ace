//! Reads whose a file is from its path: a folder, a flat name, or an LMS's pattern.

use super::archive::is_zip;
use crate::support::naming;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Identity {
    pub name: String,
    /// The LMS's number, which keeps two students with one name apart.
    pub number: Option<String>,
    /// The number is a Canvas user id.
    pub canvas: bool,
}

impl Identity {
    pub fn named(name: &str) -> Self {
        Self { name: name.to_owned(), number: None, canvas: false }
    }

    pub fn label(&self) -> String {
        self.number.as_ref().map_or(self.name.clone(), |number| format!("{} ({number})", self.name))
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Owned {
    pub who: Identity,
    /// The path as the student handed it in.
    pub own_path: String,
    pub late: bool,
    /// Greater for a later upload, where the LMS tells.
    pub upload: u64,
}

impl Owned {
    fn new(who: Identity, own_path: &str) -> Self {
        Self { who, own_path: own_path.to_owned(), late: false, upload: 0 }
    }
}

pub fn of(path: &str, ids: &[&str]) -> Option<Owned> {
    by_lms(path).or_else(|| in_exercise_download(path, ids)).or_else(|| by_name(path, ids))
}

/// An LMS gives a download for each assignment, which may be kept under its exercise's id.
fn in_exercise_download(path: &str, ids: &[&str]) -> Option<Owned> {
    let (top, rest) = path.split_once('/')?;
    let [id] = naming::mentioned(top, ids)[..] else { return None };
    let owned = by_lms(rest).filter(|_| naming::beside(top, id).is_empty())?;
    Some(Owned { own_path: format!("{id}/{}", owned.own_path), ..owned })
}

pub fn by_lms(path: &str) -> Option<Owned> {
    moodle(path).or_else(|| blackboard(path)).or_else(|| canvas(path))
}

fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// `NAME_NUMBER_assignsubmission_file/PATH`, with `_/` or `_` in place of the `/` too.
fn moodle(path: &str) -> Option<Owned> {
    let (prefix, rest) =
        path.split_once("_assignsubmission_").filter(|(prefix, _)| !prefix.contains('/'))?;
    let who = match prefix.rsplit_once('_') {
        Some((name, number)) if is_number(number) => {
            Identity { number: Some(number.into()), ..Identity::named(name) }
        }
        _ => Identity::named(prefix),
    };
    let (_, own_path) = rest.split_once(['_', '/']).unwrap_or_default();
    Some(Owned::new(who, own_path.trim_start_matches('/')))
}

/// The file that a flat download has at its top, and the rest of the path if that is a zip.
fn top_file(path: &str) -> Option<(&str, &str)> {
    let (top, rest) = path.split_at(path.find('/').unwrap_or(path.len()));
    (rest.is_empty() || is_zip(top)).then_some((top, rest))
}

/// `TITLE_USERNAME_attempt_TIME_ORIGINAL`, or the receipt `TITLE_USERNAME_attempt_TIME.txt`. The
/// word `attempt` may be translated. Any `_` after the first is left to the name, which may then
/// start with part of the title, but is never cut down to another student's.
fn blackboard(path: &str) -> Option<Owned> {
    let (top, rest) = top_file(path)?;
    let words: Vec<&str> = top.split('_').collect();
    let time = |word: &str| {
        let parts: Vec<&str> = word.strip_suffix(".txt").unwrap_or(word).split('-').collect();
        let shaped = parts.iter().map(|part| part.len()).eq([4, 2, 2, 2, 2, 2]);
        parts.concat().parse::<u64>().ok().filter(|_| shaped)
    };
    let (at, upload) = words.iter().enumerate().find_map(|(at, word)| Some((at, time(word)?)))?;
    let [title, name @ .., attempt] = &words[..at] else { return None };
    let own_path = format!("{title}/{}{rest}", words[at + 1..].join("_"));
    let who = Identity::named(&name.join("_"));
    let sound = !name.is_empty() && attempt.chars().all(char::is_alphabetic);
    sound.then(|| Owned { upload, ..Owned::new(who, &own_path) })
}

/// `NAME_[LATE_]USERID_UPLOAD_ORIGINAL`, `[LATE_]anon_ID_UPLOAD_ORIGINAL`, or `NAME_USERID_text.html`.
fn canvas(path: &str) -> Option<Owned> {
    let (top, rest) = top_file(path)?;
    let mut words: Vec<&str> = top.split('_').collect();
    let anonymous = words
        .iter()
        .take(2)
        .position(|word| *word == "anon")
        .filter(|at| words[..*at].iter().all(|w| *w == "LATE"));
    let id_at = anonymous
        .map(|at| at + 1)
        .or_else(|| Some(words.iter().skip(1).position(|word| is_number(word))? + 1))?;
    let after = words.split_off(id_at.min(words.len()));
    let late = words.contains(&"LATE");
    words.retain(|word| *word != "LATE");
    let name = words.join("_");
    if name.is_empty() || is_number(&name) || name.chars().any(|c| c.is_uppercase() || c == ' ') {
        return None;
    }
    let (upload, original) = match &after[..] {
        [_, typed @ ("text.html" | "link.html")] => (0, (*typed).to_owned()),
        [_, upload, original @ ..] if !original.is_empty() => {
            (upload.parse().ok()?, original.join("_"))
        }
        _ => return None,
    };
    let who = Identity { name, number: Some(after[0].to_owned()), canvas: anonymous.is_none() };
    Some(Owned { who, own_path: format!("{original}{rest}"), late, upload })
}

fn by_name(path: &str, ids: &[&str]) -> Option<Owned> {
    let (top, rest) = path.split_once('/').unwrap_or((path, ""));
    let is_folder = top_file(path).is_none();
    let stem = top.rsplit_once('.').map_or(top, |(stem, _)| stem);
    let owned = |name: &str, own_path| {
        (!name.is_empty()).then(|| Owned::new(Identity::named(name), own_path))
    };
    match naming::mentioned(top, ids)[..] {
        _ if top.starts_with('.') || top == "src" => None,
        [id] if is_folder && naming::beside(top, id).is_empty() => {
            // A folder for each exercise, with a file or a folder in it for each student.
            let inner = rest.split('/').next().unwrap_or_default();
            let name = if inner == rest || is_zip(inner) {
                inner.split('.').next().unwrap_or_default()
            } else {
                inner
            };
            let name = if naming::mentioned(name, &[id]).is_empty() {
                name.to_owned()
            } else {
                naming::beside(name, id)
            };
            owned(&name, path).filter(|_| !["main", "src"].contains(&name.as_str()))
        }
        [id] if is_folder && top.to_lowercase().ends_with(&id.to_lowercase()) => {
            owned(&naming::beside(top, id), path)
        }
        _ if is_folder => owned(top, rest),
        // The `(1)` of a second download is nobody's name.
        [id] => {
            owned(&naming::beside(top, id), path).filter(|found| !is_copy_mark(&found.who.name))
        }
        [] if is_zip(top) => owned(stem, rest),
        _ => None,
    }
}

fn is_copy_mark(name: &str) -> bool {
    let digits = name.trim_matches(['(', ')']);
    is_number(digits) && digits.len() <= 2
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(path: &str) -> Option<(String, String, bool)> {
        of(path, &["ex1", "ex3"]).map(|owned| (owned.who.label(), owned.own_path, owned.late))
    }

    #[test]
    fn every_layout_names_its_student() {
        for (path, student, own_path, late) in [
            ("leeada_4021_880113_ex3.rs", "leeada (4021)", "ex3.rs", false),
            ("leeada_LATE_4021_880190_ex3-2.rs", "leeada (4021)", "ex3-2.rs", true),
            ("김민수_4022_880201_ex3 (1).rs", "김민수 (4022)", "ex3 (1).rs", false),
            (
                "de_silvaana_4023_880202_2026_17_ex3.rs",
                "de_silvaana (4023)",
                "2026_17_ex3.rs",
                false,
            ),
            ("LATE_anon_k3Xa9_880203_ex3.rs", "anon (k3Xa9)", "ex3.rs", true),
            ("parkjo_4024_text.html", "parkjo (4024)", "text.html", false),
            ("parkjo_4024_7_work.zip/a/ex1.py", "parkjo (4024)", "work.zip/a/ex1.py", false),
            ("Ada Lee_5117_assignsubmission_file/ex3.rs", "Ada Lee (5117)", "ex3.rs", false),
            ("Ada Lee_5117_assignsubmission_file_/ex3.rs", "Ada Lee (5117)", "ex3.rs", false),
            ("Ada Lee_5117_assignsubmission_file_ex3.rs", "Ada Lee (5117)", "ex3.rs", false),
            (
                "Week 3_alee_attempt_2026-11-03-09-15-00_my_ex3.rs",
                "alee",
                "Week 3/my_ex3.rs",
                false,
            ),
            ("hw_a_lee_poging_2026-11-03-09-15-00_w.zip/ex3.rs", "a_lee", "hw/w.zip/ex3.rs", false),
            (
                "bo_7_8_ex3_2026-11-03-09-15-00_a.rs",
                "bo (7)",
                "ex3_2026-11-03-09-15-00_a.rs",
                false,
            ),
            ("20261234_ex3.rs", "20261234", "20261234_ex3.rs", false),
            ("ada/src/ex3.rs", "ada", "src/ex3.rs", false),
            ("hw-ex3-ada/ex3.rs", "hw-ex3-ada", "ex3.rs", false),
            ("ada.zip/ex3.rs", "ada", "ex3.rs", false),
            ("ex3/ada.rs", "ada", "ex3/ada.rs", false),
            ("ex3/leeada_LATE_4021_88_main.rs", "leeada (4021)", "ex3/main.rs", true),
            ("ex1.zip/leeada_4021_87_main.rs", "leeada (4021)", "ex1/main.rs", false),
            ("ada/try_2026_12_ex3.rs", "ada", "try_2026_12_ex3.rs", false),
        ] {
            assert_eq!(read(path), Some((student.into(), own_path.into(), late)), "{path}");
        }
    }

    #[test]
    fn a_bare_name_is_nobodys() {
        for path in
            ["ex3.rs", "ex3 (1).rs", "notes.txt", "src/ex3.rs", "ex3/src/main.rs", "anon", "anon_"]
        {
            assert_eq!(read(path), None, "{path}");
        }
    }
}
