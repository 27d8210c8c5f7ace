//! Each message of a cause is seen on a solver of which it is true, in both languages.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use serde::Deserialize;

use crate::support::{Desk, Run, changed, project};

/// As the opening of a file in `src/diagnose/causes` gives it.
#[derive(Deserialize)]
struct Example {
    file: String,
    edit: Option<[String; 2]>,
    /// It is on the line that is shown.
    code: String,
    says: String,
}

fn examples() -> Vec<Example> {
    let mut all = Vec::new();
    for entry in fs::read_dir(project("src/diagnose/causes")).unwrap() {
        let (path, before) = (entry.unwrap().path(), all.len());
        let text = fs::read_to_string(&path).unwrap();
        let opening =
            Vec::from_iter(text.lines().filter_map(|line| line.strip_prefix("//! "))).join("\n");
        for block in opening.split("```toml").skip(1) {
            all.push(toml::from_str(block.split("\n```").next().unwrap()).unwrap());
        }
        assert!(all.len() > before || path.ends_with("mod.rs"), "{path:?} has no example");
    }
    all
}

fn templates(locale: &str) -> BTreeMap<String, String> {
    let text =
        fs::read_to_string(project(&format!("src/support/messages/causes.{locale}.toml"))).unwrap();
    let mut sections: BTreeMap<String, BTreeMap<String, String>> = toml::from_str(&text).unwrap();
    sections.remove("cause").unwrap()
}

/// Whether the words between a template's placeholders come in `said`, in their order.
fn follows(said: &str, template: &str) -> bool {
    let mut words = template.trim_end_matches('.').split(['{', '}']).step_by(2);
    words.try_fold(said, |rest, word| Some(rest.split_once(word)?.1)).is_some()
}

fn numbers(text: &str) -> BTreeSet<&str> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).collect()
}

/// Each example is graded in English and, `with_korean`, once more in that.
fn assert_examples(endings: &[&str], with_korean: bool) {
    let (desk, english, korean) = (Desk::new(), templates("en"), templates("ko"));
    let mut examples = examples();
    examples.retain(|example| endings.iter().any(|ending| example.file.ends_with(ending)));
    assert!(!examples.is_empty());
    for Example { file, edit, code, says } in examples {
        let text = fs::read_to_string(project(&file)).unwrap();
        let text = edit.map_or(text.clone(), |[from, to]| changed(&text, &from, &to));
        let queens = ["ex1", "ex2", "ex3"].into_iter().find(|id| file.contains(id));
        let id = queens.unwrap_or_else(|| file.rsplit(['_', '.']).nth(1).unwrap());
        let course = if queens.is_some() { "exercises" } else { "tests/corpus/puzzles/course" };
        let name = format!("{id}.{}", file.rsplit('.').next().unwrap());
        let said = |locale: &str| {
            desk.write(&name, &text);
            let mut submit = desk.command(&format!("submit {name} --format json --lang {locale}"));
            let report = Run::of(submit.arg("--exercises").arg(project(course))).json();
            let cause = &report["causes"][0];
            let line = text.lines().nth(cause["line"].as_u64().unwrap_or(1) as usize - 1).unwrap();
            assert!(line.contains(&code), "{file}: {cause:#}");
            cause["message"].as_str().unwrap().to_owned()
        };
        let en = said("en");
        assert!(en.contains(&says), "{file}: {en}");
        if with_korean {
            let ko = said("ko");
            let key =
                english.iter().find(|(_, template)| follows(&says, template)).map(|(key, _)| key);
            assert!(key.is_none_or(|key| follows(&ko, &korean[key])), "{file}: {ko}");
            assert_eq!(numbers(&en), numbers(&ko), "{file}");
        }
    }
}

#[test]
fn every_message_has_an_example() {
    let examples = examples();
    for (key, template) in templates("en") {
        assert!(examples.iter().any(|example| follows(&example.says, &template)), "{key}");
    }
}

#[test]
#[ignore = "a long sweep"]
fn each_message_is_said_of_its_example_in_python() {
    assert_examples(&[".py"], false);
}

/// `.ci/run` leaves these to `.ci/release`.
mod release {
    use super::*;

    #[test]
    #[ignore = "a long sweep"]
    fn each_message_is_said_of_its_example_in_rust() {
        assert_examples(&[".rs"], false);
    }

    #[test]
    #[ignore = "needs g++ and a JDK"]
    fn each_message_is_said_of_its_example_in_cpp_and_java() {
        assert_examples(&[".c", ".cpp", ".java"], false);
    }

    #[test]
    #[ignore = "a long sweep, which needs g++ and a JDK"]
    fn each_message_is_said_of_its_example_in_korean_too() {
        assert_examples(&[".py", ".rs", ".c", ".cpp", ".java"], true);
    }
}
