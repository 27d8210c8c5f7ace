//! Each message of a cause is seen on a solver of which it is true, in both languages.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use serde::Deserialize;

use crate::support::{Desk, Run, changed, project, solver};

#[derive(Deserialize)]
struct Example {
    file: String,
    edit: Option<[String; 2]>,
    line: u64,
    says: String,
}

fn examples() -> BTreeMap<String, Example> {
    toml::from_str(&solver("causes.toml")).unwrap()
}

fn templates(locale: &str) -> BTreeMap<String, String> {
    let text =
        fs::read_to_string(project(&format!("src/support/messages/causes.{locale}.toml"))).unwrap();
    let mut sections: BTreeMap<String, BTreeMap<String, String>> = toml::from_str(&text).unwrap();
    let mut causes = sections.remove("cause").unwrap();
    causes.retain(|key, _| !["true", "false"].contains(&key.as_str()));
    causes
}

/// Whether the words between a template's placeholders come in `said`, in their order.
fn follows(said: &str, template: &str) -> bool {
    let mut words = template.split(['{', '}']).step_by(2);
    words.try_fold(said, |rest, word| Some(rest.split_once(word)?.1)).is_some()
}

fn numbers(text: &str) -> BTreeSet<&str> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).collect()
}

/// Each example is graded in English and, `with_korean`, once more in that.
fn assert_examples(endings: &[&str], with_korean: bool) {
    let (desk, english, korean) = (Desk::new(), templates("en"), templates("ko"));
    let mut examples = examples();
    examples.retain(|_, example| endings.iter().any(|ending| example.file.ends_with(ending)));
    assert!(!examples.is_empty());
    for (key, Example { file, edit, line, says }) in examples {
        let text = fs::read_to_string(project(&file)).unwrap();
        let text = edit.map_or(text.clone(), |[from, to]| changed(&text, &from, &to));
        let queens = ["ex1", "ex2", "ex3"].into_iter().find(|id| file.contains(id));
        let id = queens.unwrap_or_else(|| file.rsplit(['_', '.']).nth(1).unwrap());
        let course = if queens.is_some() { "exercises" } else { "docs/example-course" };
        let name = format!("{id}.{}", file.rsplit('.').next().unwrap());
        let said = |locale: &str| {
            desk.write(&name, &text);
            let mut submit = desk.command(&format!("submit {name} --format json --lang {locale}"));
            let report = Run::of(submit.arg("--exercises").arg(project(course))).json();
            let cause =
                report["causes"].as_array().unwrap().iter().find(|cause| cause["line"] == line);
            let cause = cause.unwrap_or_else(|| panic!("{key}: {:#}", report["causes"]));
            cause["message"].as_str().unwrap().to_owned()
        };
        let en = said("en");
        assert!(en.contains(&says) && follows(&says, &english[&key]), "{key}: {en}");
        if with_korean {
            let ko = said("ko");
            assert!(follows(&ko, &korean[&key]), "{key}: {ko}");
            assert_eq!(numbers(&en), numbers(&ko), "{key}");
        }
    }
}

#[test]
fn every_message_has_an_example() {
    assert_eq!(Vec::from_iter(examples().into_keys()), Vec::from_iter(templates("en").into_keys()));
}

#[test]
#[ignore = "a long sweep"]
fn each_message_is_said_of_its_example_in_python() {
    assert_examples(&[".py"], false);
}

#[test]
#[ignore = "a long sweep"]
fn each_message_is_said_of_its_example_in_rust() {
    assert_examples(&[".rs"], false);
}

#[test]
#[ignore = "needs g++ and a JDK"]
fn each_message_is_said_of_its_example_in_cpp_and_java() {
    assert_examples(&[".cpp", ".java"], false);
}

/// `.ci/run` leaves this to `.ci/release`, since it grades each example a second time.
mod release {
    #[test]
    #[ignore = "a long sweep, which needs g++ and a JDK"]
    fn each_message_is_said_of_its_example_in_korean_too() {
        super::assert_examples(&[".py", ".rs", ".cpp", ".java"], true);
    }
}
