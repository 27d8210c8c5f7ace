//! The sentences that `grade` can say. A test that forbids any other phrase could never fail.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use crate::support::{COURSE, Run};

static CATALOGUES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/support/messages");

static TEMPLATES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let mut templates = Vec::new();
    for folder in [&CATALOGUES, &COURSE].into_iter().chain(COURSE.dirs()) {
        for file in folder.files().filter(|file| file.path().extension() == Some("toml".as_ref())) {
            let table = file.contents_utf8().unwrap().parse().unwrap();
            gather(&toml::Value::Table(table), &mut templates);
        }
    }
    templates
});

fn gather(value: &toml::Value, templates: &mut Vec<String>) {
    match value {
        toml::Value::String(text) => templates.push(blanked(&unwrapped(text))),
        toml::Value::Array(items) => items.iter().for_each(|item| gather(item, templates)),
        toml::Value::Table(table) => table.values().for_each(|item| gather(item, templates)),
        _ => {}
    }
}

/// `text` with nothing between its braces.
fn blanked(text: &str) -> String {
    Vec::from_iter(text.split(['{', '}']).step_by(2)).join("{}")
}

/// `text` on one line, without the margin that a wrapped label has under an excerpt.
fn unwrapped(text: &str) -> String {
    let lines = text.lines().map(|line| line.trim_start().trim_start_matches('|'));
    Vec::from_iter(lines.flat_map(str::split_whitespace)).join(" ")
}

/// Fails if `text` has this part of a message, or if no message has it. A value that fills a
/// placeholder is written in braces, as in `lets {1,0} through`.
#[track_caller]
pub fn assert_unsaid(text: &str, phrase: &str) {
    let wanted = blanked(phrase);
    let can_be_said = TEMPLATES.iter().any(|template| template.contains(&wanted));
    assert!(can_be_said, "no message has {phrase:?}, so forbidding it shows nothing");
    assert_unshown(text, &phrase.replace(['{', '}'], ""));
}

#[track_caller]
fn assert_unshown(text: &str, words: &str) {
    assert!(!unwrapped(text).contains(words), "{words:?} is in:\n{text}");
}

impl Run {
    #[track_caller]
    pub fn never_says(&self, phrase: &str) -> &Self {
        assert_unsaid(&self.feedback(), phrase);
        self
    }

    /// For what is no part of a message: a number, a step, or a piece of code.
    #[track_caller]
    pub fn never_shows(&self, words: &str) -> &Self {
        assert_unshown(&self.feedback(), words);
        self
    }
}

#[test]
#[should_panic(expected = "is in:")]
fn a_phrase_is_found_where_it_wraps_under_an_excerpt() {
    assert_unsaid("  7 | ^^^^ lets 1,0\n    | through, in spite of", "lets {1,0} through");
}

#[test]
#[should_panic(expected = "no message has")]
fn a_phrase_that_no_message_has_cannot_be_forbidden() {
    assert_unsaid("", "stand on the board");
}
