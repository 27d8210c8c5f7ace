//! A program with its names, comments, strings and layout set aside.

use std::collections::{HashMap, HashSet};

use super::functions::Functions;
use super::{Construct, Syntax};

/// The file's words. Each name that it makes up is replaced by its number in order of appearance.
pub fn skeleton(syntax: &Syntax) -> Vec<String> {
    let functions = Functions::of(syntax);
    let defined: HashSet<&str> =
        functions.defined.iter().map(|found| found.function.name.text()).collect();
    let (mut borrowed, mut block_ends) = (HashSet::new(), HashMap::<usize, usize>::new());
    for node in syntax.root().descendants() {
        match node.construct() {
            Construct::Call(call) if !defined.contains(call.name.text()) => {
                borrowed.extend([call.name.span()])
            }
            // Where blocks end is all that indentation says.
            Construct::Block => *block_ends.entry(node.last_token().span().end).or_default() += 1,
            _ => {}
        }
    }

    let mut numbers: HashMap<&str, usize> = HashMap::new();
    let mut words = Vec::new();
    for token in syntax.root().tokens() {
        let is_made_up = token.kind().ends_with("identifier") && !borrowed.contains(&token.span());
        let is_in_string = token.kind().starts_with("string_") || token.kind() == "escape_sequence";
        if is_made_up {
            let next = numbers.len();
            words.push(format!("#{}", numbers.entry(token.text()).or_insert(next)));
        } else if !is_in_string && token.kind() != "line_continuation" {
            words.push(token.text().to_owned());
        }
        words.extend(block_ends.get(&token.span().end).map(|count| "¶".repeat(*count)));
    }
    words
}
