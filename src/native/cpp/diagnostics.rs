//! Reads the errors from what GCC, Clang and their linkers say.

use crate::language::braces;
use crate::model::failure::{Advice, Complaint};
use crate::syntax::{Node, Syntax};

/// An error within a header is put at the learner's line that led to it.
pub fn complaints(said: &str, file: &str) -> Vec<Complaint> {
    let place_in_file = |line: &str| braces::place(line.rsplit_once(&format!("{file}:"))?.1);
    let (mut complaints, mut latest) = (Vec::<Complaint>::new(), None);
    for line in said.lines() {
        latest = place_in_file(line).or(latest);
        let is_detail = line.starts_with(' ') || line.contains("internal compiler");
        let is_learners =
            latest.is_some() || line.contains("standard input") || line.contains("inline asm");
        let elsewhere = match line.split_once("error: ").or(line.split_once("Error: ")) {
            Some((_, message)) if is_learners && !is_detail => Some(Complaint {
                message: message.to_owned(),
                places: Vec::from_iter(latest.clone()),
                ..Complaint::default()
            }),
            _ => None,
        };
        complaints.extend(braces::complaint(line, file).or(elsewhere));
    }
    for complaint in &mut complaints {
        complaint.advice = advice(&complaint.message, said, file);
    }
    complaints
}

fn advice(message: &str, said: &str, file: &str) -> Option<Advice> {
    let missing = ["No such file", "file not found", "Permission denied"];
    if missing.iter().any(|words| message.contains(words)) {
        let headers = ["iostream", "vector", "bits/stdc++.h", "cstdio", "algorithm"];
        let is_cpp = file.ends_with(".c") && headers.iter().any(|name| message.contains(name));
        return Some(if is_cpp { Advice::IsCpp } else { Advice::OneFile });
    }
    let quoted = message.strip_prefix("reference to ")?.strip_suffix(" is ambiguous")?;
    let name = quoted.trim_matches(['\'', '‘', '’']);
    said.contains(&format!("std::{name}")).then(|| Advice::LibrarysName(name.to_owned()))
}

/// What the linker says of the learner's code, if anything.
pub fn of_linker(said: &str, syntax: &Syntax) -> Option<Complaint> {
    let from =
        |words: &str| said.lines().find_map(|line| Some(line[line.find(words)?..].to_owned()));
    // Apple's linker names the symbol on a line of its own.
    let apples = || {
        let (name, _) = said.lines().find_map(|line| line.split_once(", referenced from:"))?;
        Some(format!("undefined reference to {}", name.trim()))
    };
    if let Some(message) = from("undefined reference").or_else(apples) {
        return Some(Complaint {
            message,
            advice: Some(Advice::Undefined),
            ..Complaint::default()
        });
    }
    if let Some(twice) = from("multiple definition").or_else(|| from("duplicate symbol")) {
        let message = twice.split(';').next().unwrap_or_default().to_owned();
        return Some(Complaint { message, ..Complaint::default() });
    }
    let message = from("relocation truncated").or_else(|| from("relocation R_"))?;
    let places = Vec::from_iter(largest_array(syntax).map(|array| array.quote().place));
    Some(Complaint { message, places, advice: Some(Advice::HugeArray), ..Complaint::default() })
}

/// Of the arrays whose sizes are written out, one that has more items than a program can hold.
fn largest_array<'s>(syntax: &'s Syntax) -> Option<Node<'s>> {
    const TOO_MANY_ITEMS: i64 = 1 << 28;
    let items = |array: &Node| {
        let sizes = array.descendants().into_iter().filter_map(Node::integer);
        sizes.fold(1, i64::saturating_mul)
    };
    let arrays =
        syntax.root().descendants().into_iter().filter(|node| node.kind() == "array_declarator");
    arrays.max_by_key(items).filter(|array| items(array) >= TOO_MANY_ITEMS)
}
