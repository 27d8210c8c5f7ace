//! The files of `tests/golden`. Each line is a solver's name, a colon, and its result.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Mutex};

use crate::yardstick::corpus::Solver;
use crate::yardstick::planted::{Planted, Planting};
use crate::yardstick::tally::Outcome;

const RENEW: &str = "GOLDEN_RENEW=1 cargo test --test accuracy -- --include-ignored --skip page::";

/// The first's step is shown on the board that runs out of time, and 6×6 needs nearly the whole limit.
/// The second takes its columns out of a hash set.
const STEP_VARIES: [&str; 2] = ["samples/ex1-any-square.py", "reported/hash-order_ex1.rs"];
/// Its last hidden case needs nearly the whole limit on time.
const SCORE_VARIES: &str = "draw4/next-start-from-start_teams.py";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    file: String,
    name: String,
}

pub struct Pin {
    place: Place,
    result: String,
}

/// Tests run side by side, and two may renew one file.
static PINNED: LazyLock<Mutex<BTreeMap<Place, String>>> = LazyLock::new(|| Mutex::new(read()));

pub fn place_of_result(solver: &Solver) -> Place {
    Place { file: format!("{}.txt", solver.set), name: solver.name.clone() }
}

pub fn place_of_respellings(solver: &Solver) -> Place {
    Place { file: "respellings.txt".into(), name: solver.title() }
}

pub fn place_of_planting(planting: &Planting) -> Place {
    Place { file: "planted.txt".into(), name: planting.name() }
}

impl Pin {
    pub fn of_result(outcome: &Outcome) -> Self {
        let mut result = outcome.mark.in_full.clone();
        if outcome.solver.title() == SCORE_VARIES {
            result =
                result.replacen(&outcome.mark.score.to_string(), "with a score that varies", 1);
        }
        if let Some(step) = &outcome.mark.wrong_step {
            let varies = STEP_VARIES.contains(&&*outcome.solver.title());
            result += &format!("; {}", if varies { "a step that varies" } else { step });
        }
        let misses = outcome.missed_measures();
        if !misses.is_empty() {
            let headings = Vec::from_iter(misses.iter().map(|miss| miss.heading()));
            result += &format!("; MISS {}", headings.join(", "));
        }
        Self { place: place_of_result(&outcome.solver), result }
    }

    pub fn of_respellings(outcome: &Outcome) -> Self {
        let mut parts = vec![outcome.mark.summary()];
        for respelt in &outcome.respelt {
            parts.push(if respelt.mark.summary() == outcome.mark.summary() {
                format!("alike with {}", respelt.way)
            } else {
                format!("MISS with {} ({})", respelt.way, respelt.mark.summary())
            });
        }
        Self { place: place_of_respellings(&outcome.solver), result: parts.join("; ") }
    }

    pub fn of_planting(planting: &Planting, planted: Option<&Planted>) -> Self {
        let place = place_of_planting(planting);
        let Some(planted) = planted else { return Self { place, result: "set aside".into() } };
        let mut result = format!("in {:?}; {}", planted.solver.lines, planted.mark.in_full);
        let misses = [
            ("own name", !planted.has_its_name()),
            ("false name", !planted.false_names().is_empty()),
            ("innocent lines", !planted.innocent_lines().is_empty()),
        ];
        let missed = misses.into_iter().filter(|(_, is_missed)| *is_missed);
        let headings = Vec::from_iter(missed.map(|(heading, _)| heading));
        if !headings.is_empty() {
            result += &format!("; MISS {}", headings.join(", "));
        }
        Self { place, result }
    }

    pub fn holds(&self) -> bool {
        self.change().is_none()
    }

    /// How it differs from its line, if it does.
    pub fn change(&self) -> Option<String> {
        let Self { place, result } = self;
        let pinned = PINNED.lock().unwrap();
        let before = pinned.get(place).map_or("no line", String::as_str);
        (before != result)
            .then(|| format!("{}: {}\n  - {before}\n  + {result}\n", place.file, place.name))
    }
}

/// Fails with a diff of the lines that have changed, or renews them.
#[track_caller]
pub fn assert_unchanged(pins: impl Iterator<Item = Pin>) {
    let changed = Vec::from_iter(pins.filter(|pin| !pin.holds()));
    if is_renewing() {
        let mut pinned = PINNED.lock().unwrap();
        pinned.extend(changed.into_iter().map(|pin| (pin.place, pin.result)));
        return write(&pinned);
    }
    let diff = String::from_iter(changed.iter().filter_map(Pin::change));
    assert!(diff.is_empty(), "results have changed:\n{diff}If they are meant to, run: {RENEW}");
}

/// Fails unless there is a line for each of `places` and for nothing else. A renewal removes the
/// stale lines, and leaves the new ones to the tests that grade.
#[track_caller]
pub fn assert_places(places: impl Iterator<Item = Place>) {
    let mut wanted = BTreeSet::new();
    for place in places {
        assert!(wanted.insert(place.clone()), "two solvers share {place:?}");
    }
    let mut pinned = PINNED.lock().unwrap();
    if is_renewing() {
        pinned.retain(|place, _| wanted.contains(place));
        return write(&pinned);
    }
    let found = BTreeSet::from_iter(pinned.keys().cloned());
    drop(pinned);
    let (missing, stale) = (&wanted - &found, &found - &wanted);
    assert!(wanted == found, "no line: {missing:#?}\nstale: {stale:#?}\nRun: {RENEW}");
}

fn is_renewing() -> bool {
    std::env::var_os("GOLDEN_RENEW").is_some_and(|value| value == "1")
}

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden")
}

fn file_names() -> Vec<String> {
    let entries = fs::read_dir(folder()).unwrap();
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names.filter(|name| name.ends_with(".txt")).collect()
}

fn read() -> BTreeMap<Place, String> {
    let mut pinned = BTreeMap::new();
    for file in file_names() {
        for line in fs::read_to_string(folder().join(&file)).unwrap().lines() {
            let (name, result) = line.split_once(": ").unwrap_or((line, ""));
            let place = Place { file: file.clone(), name: name.into() };
            assert!(pinned.insert(place, result.into()).is_none(), "{file} has {name} twice");
        }
    }
    pinned
}

fn write(pinned: &BTreeMap<Place, String>) {
    let mut texts: BTreeMap<&str, String> = BTreeMap::new();
    for (Place { file, name }, result) in pinned {
        *texts.entry(file).or_default() += &format!("{name}: {result}\n");
    }
    for file in file_names().iter().filter(|file| !texts.contains_key(file.as_str())) {
        fs::remove_file(folder().join(file)).unwrap();
    }
    for (file, text) in texts {
        fs::write(folder().join(file), text).unwrap();
    }
}
