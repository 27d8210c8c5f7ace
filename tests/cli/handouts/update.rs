//! `grade update` renews a learner's course, all or nothing, and loses no work.

use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Write};

use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};
use zip::write::SimpleFileOptions;

use super::course;
use crate::support::Desk;

const RECORD: &str = "repo/course/.handed-out.json";

/// A learner's repository with work on `row`, and a newer export that has `hats` too.
fn handed_out() -> Desk {
    let desk = course();
    desk.grade("init repo --language rust --exercises course --lang ko").exits(0);
    desk.write("repo/row.rs", "// my work");
    desk.edit("course/row/exercise.toml", "points = 10", "points = 20");
    desk.grade("new hats --kind program --exercises course").exits(0);
    desk.grade("export week2 --for-learners --exercises course").exits(0);
    desk
}

#[track_caller]
fn assert_is_up_to_date(desk: &Desk) {
    desk.grade("list --exercises repo/course").says("hats").says("20");
    assert_eq!(desk.read("repo/row.rs"), "// my work");
    assert!(
        desk.read("repo/hats.rs").contains("fn main") && desk.read("repo/hats.md").contains("모자")
    );
    assert!(desk.read("repo/Cargo.toml").contains("hats.rs"));
}

#[test]
fn update_renews_the_course_adds_exercises_and_touches_no_work() {
    let desk = handed_out();
    desk.write("repo/README.md", "my notes");
    desk.grade("update week2 --dir repo --lang en").exits(0).says("wrote hats.rs");
    assert_is_up_to_date(&desk);
    assert_eq!(desk.read("repo/README.md"), "my notes");
    assert_eq!(desk.grade("update week2 --dir repo").exits(0).out.lines().count(), 1);

    // From the author's own folder, no solution and no hidden case comes along.
    fs::remove_dir_all(desk.path("course/row")).unwrap();
    desk.grade("update course --dir repo --lang en")
        .exits(0)
        .says("removed course/row/exercise.toml");
    assert!(!desk.path("repo/course/row").exists() && desk.path("repo/row.rs").exists());
    assert!(!desk.path("repo/course/hats/solution.py").exists());
    assert!(!desk.read("repo/course/hats/exercise.toml").contains("hidden"));
}

#[test]
fn init_and_export_say_how_to_update() {
    let desk = handed_out();
    desk.grade("init repo --exercises course").exits(0).says("grade update course/ --dir repo");
    desk.grade("export repo/course --for-learners --exercises course")
        .exits(2)
        .says("grade update");
}

/// The files under a folder, by their paths from it.
type Tree = BTreeMap<String, Vec<u8>>;

fn tree(desk: &Desk, folder: &str) -> Tree {
    let top = desk.path(folder);
    let entries = walkdir::WalkDir::new(&top).into_iter().flatten();
    let file = |entry: walkdir::DirEntry| {
        let name = entry.path().strip_prefix(&top).unwrap().to_str().unwrap();
        (name.replace('\\', "/"), fs::read(entry.path()).unwrap())
    };
    entries.filter(|entry| entry.file_type().is_file()).map(file).collect()
}

fn restore(desk: &Desk, files: &Tree) {
    fs::remove_dir_all(desk.path("repo")).unwrap();
    for (name, bytes) in files {
        desk.write(&format!("repo/{name}"), bytes);
    }
}

fn put_aside(desk: &Desk) -> Vec<String> {
    tree(desk, "repo").into_keys().filter(|name| name.ends_with(".old")).collect()
}

/// A zip of the export, with whatever `add` puts after it.
fn zipped(desk: &Desk, add: impl FnOnce(&mut zip::ZipWriter<Cursor<Vec<u8>>>)) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in tree(desk, "week2") {
        zip.start_file(format!("week2/{name}"), SimpleFileOptions::default()).unwrap();
        zip.write_all(&bytes).unwrap();
    }
    add(&mut zip);
    zip.finish().unwrap().into_inner()
}

fn seeded(cases: u32) -> TestRunner {
    let mut config = ProptestConfig::with_cases(cases);
    (config.rng_seed, config.failure_persistence) = (RngSeed::Fixed(7), None);
    config.max_shrink_iters = 0;
    TestRunner::new(config)
}

/// A Python repository, and an export that changes `row`, drops `gone` and adds `hats`.
fn reworked() -> Desk {
    let desk = course();
    desk.write("course/row/starter.py", "def solve(numbers, gap):\n    pass\n");
    desk.grade("new gone --exercises course").exits(0);
    desk.grade("init repo --language python --exercises course").exits(0);
    fs::remove_dir_all(desk.path("course/gone")).unwrap();
    desk.edit("course/row/starter.py", "pass", "return None");
    desk.edit("course/row/exercise.toml", "points = 10", "points = 20");
    desk.grade("new hats --kind program --exercises course").exits(0);
    desk.grade("export week2 --for-learners --exercises course").exits(0);
    desk
}

#[test]
fn whatever_was_edited_is_kept_and_named_and_nothing_else_is() {
    let desk = reworked();
    let (before, export) = (tree(&desk, "repo"), tree(&desk, "week2"));
    let names = Vec::from_iter(before.keys().filter(|name| !RECORD.ends_with(*name)).cloned());
    let edits = (prop::sample::subsequence(names, 0..6), any::<bool>());
    let outcome = seeded(30).run(&edits, |(edited, is_from_windows)| {
        let mut saved = before.clone();
        for (name, bytes) in &mut saved {
            if edited.contains(name) {
                bytes.extend(b"[my work\n");
            }
            if is_from_windows {
                let text = String::from_utf8_lossy(bytes).replace('\n', "\r\n");
                *bytes = format!("\u{feff}{text}").into_bytes();
            }
        }
        saved.insert("course/row/notes.txt".into(), b"my notes".into());
        restore(&desk, &saved);

        let run = desk.grade("update week2 --dir repo");
        run.exits(0);
        let (after, mut kept) = (tree(&desk, "repo"), Vec::new());
        for name in &edited {
            let mut place = name.clone();
            if name.starts_with("course/") {
                place += ".old";
                run.says(&format!("moved {name} to {place}"));
                kept.push(place.clone());
            }
            assert_eq!(after[&place], saved[name], "{name}");
        }
        assert_eq!(put_aside(&desk), kept);
        assert_eq!(run.out.contains("none of your work"), kept.is_empty());
        assert_eq!(after["course/row/notes.txt"], b"my notes");
        assert!(!after.contains_key("course/gone/exercise.toml") && after.contains_key("hats.py"));
        for name in export.keys() {
            let text = desk.read(&format!("repo/course/{name}")).replace(['\r', '\u{feff}'], "");
            assert_eq!(text.as_bytes(), export[name], "{name}");
        }
        let is_renewed = desk.read("repo/row.py").contains("return None");
        assert_eq!(is_renewed, !edited.contains(&"row.py".to_owned()));
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn a_damaged_zip_changes_nothing_or_does_no_harm() {
    let desk = reworked();
    let (before, whole) = (tree(&desk, "repo"), zipped(&desk, |_| ()));
    desk.write("week2.zip", &whole);
    desk.grade("update week2.zip --dir class").exits(2).says("nothing to update");
    desk.grade("update week2.zip --dir repo").exits(0).says("wrote hats.py");
    let updated = tree(&desk, "repo");
    restore(&desk, &before);

    // No checksum covers the directory, so it gets half of the damage.
    let directory = whole.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap();
    let place = prop_oneof![0..directory, directory..whole.len()];
    let damage = (place, prop::option::weighted(0.85, 0..8));
    let outcome = seeded(150).run(&damage, |(at, bit)| {
        let mut bytes = whole.clone();
        match bit {
            Some(bit) => bytes[at] ^= 1_u8 << bit,
            None => bytes.truncate(at),
        }
        desk.write("week2.zip", bytes);
        let run = desk.grade("update week2.zip --dir repo");
        if run.code == 0 {
            assert!(tree(&desk, "repo") == updated, "{}", run.out);
            restore(&desk, &before);
        } else {
            run.exits(2).says("Nothing was changed");
            assert!(tree(&desk, "repo") == before, "{}", run.err);
        }
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn a_zip_with_a_link_or_a_path_that_leads_out_is_refused() {
    let (desk, plain) = (handed_out(), SimpleFileOptions::default());
    let linked = zipped(&desk, |zip| zip.add_symlink("week2/more", "row", plain).unwrap());
    let escaping = zipped(&desk, |zip| zip.start_file("../out.txt", plain).unwrap());
    for (bytes, name) in [(linked, "week2/more"), (escaping, "../out.txt")] {
        desk.write("week2.zip", bytes);
        desk.grade("update week2.zip --dir repo --lang en")
            .exits(2)
            .says(name)
            .says("Nothing was changed");
        desk.assert_tidy();
    }
    assert!(!desk.path("repo/hats.rs").exists());
}

#[test]
fn with_no_record_only_what_would_be_overwritten_is_kept_and_only_once() {
    let desk = reworked();
    fs::remove_file(desk.path(RECORD)).unwrap();
    for name in ["repo/course/row/starter.py", "repo/row.py"] {
        desk.write(name, "# my work\n");
    }
    desk.write("repo/course/row/starter.py.old", "# earlier work\n");
    desk.grade("update week2 --dir repo").exits(0).says("renewed README.md");
    assert_eq!(desk.read("repo/row.py"), "# my work\n");
    assert_eq!(desk.read("repo/course/row/starter.py.2.old"), "# my work\n");
    assert_eq!(desk.read("repo/course/row/starter.py.old"), "# earlier work\n");
    assert!(!desk.path("repo/course/row/rules.py.old").exists());
    assert!(!desk.grade("list --exercises repo/course").exits(0).out.contains("gone"));

    let kept = put_aside(&desk);
    desk.edit("course/row/exercise.toml", "points = 20", "points = 30");
    desk.grade("update course --dir repo").exits(0).says("renewed course/row/exercise.toml");
    assert_eq!(put_aside(&desk), kept);
}

#[test]
fn a_course_that_does_not_load_and_has_no_sound_record_is_replaced() {
    let desk = reworked();
    desk.write(RECORD, "<<<<<<< HEAD");
    desk.write("repo/course/course.toml", desk.read("repo/course/course.toml") + "[oops");
    desk.grade("update week2 --dir repo").exits(0).says("course/course.toml.old");
    let listed = desk.grade("list --exercises repo/course");
    assert!(!listed.exits(0).says("hats").out.contains("gone"));
}

#[test]
fn a_repository_is_not_updated_from_its_own_course() {
    handed_out().grade("update repo --dir repo --lang en").exits(2).says("own course");
}

#[test]
fn another_language_is_only_for_new_starters() {
    let desk = handed_out();
    let statement = desk.read("repo/row.md");
    desk.grade("update week2 --dir repo --lang en --language python")
        .exits(0)
        .says("wrote hats.py");
    assert!(!desk.path("repo/hats.rs").exists());
    assert_eq!(desk.read("repo/row.md"), statement);
}

#[test]
#[cfg(unix)]
fn no_link_is_followed_out_of_the_repository() {
    let desk = reworked();
    let link_out = |name: &str, to: &str| {
        fs::create_dir_all(desk.path("elsewhere")).unwrap();
        fs::rename(desk.path(name), desk.path(to)).unwrap();
        std::os::unix::fs::symlink(desk.path(to), desk.path(name)).unwrap();
    };
    link_out("repo/course/row/starter.py", "elsewhere/starter.py");
    link_out("repo/README.md", "elsewhere/README.md");
    link_out("repo/.vscode", "elsewhere/editor");
    fs::remove_file(desk.path("elsewhere/editor/tasks.json")).unwrap();
    desk.edit(RECORD, ".vscode/tasks.json", "../elsewhere/README.md");
    let elsewhere = tree(&desk, "elsewhere");
    desk.grade("update week2 --dir repo").exits(0).says("course/row/starter.py.old");
    assert_eq!(tree(&desk, "elsewhere"), elsewhere);

    desk.edit("course/row/exercise.toml", "points = 20", "points = 30");
    for folder in ["course/row", "course"] {
        link_out(&format!("repo/{folder}"), &format!("elsewhere/{}", folder.replace('/', "-")));
        let before = tree(&desk, "");
        desk.grade("update course --dir repo").exits(2).says(&format!("{folder} is a link"));
        assert!(tree(&desk, "") == before);
    }
}

#[test]
fn an_export_is_written_as_a_zip_that_updates_and_never_over_a_file() {
    let desk = handed_out();
    let export = "export week2.zip --for-learners --exercises course";
    desk.grade(export).exits(0);
    desk.grade("update week2.zip --dir repo").exits(0);
    assert_is_up_to_date(&desk);
    desk.write("week2.zip", "mine");
    desk.grade(export).exits(2).says("week2.zip");
    assert_eq!(desk.read("week2.zip"), "mine");
}
