//! Macros that the grammar cannot read: loops such as `rep(i, n)`, and whole statements.
//!
//! Only the parser sees them respelled. The compiler and the feedback get the file as written.

use std::collections::HashMap;

use crate::syntax::{Node, Syntax};

/// How many macros may stand between a name and its `for`.
const LONGEST_CHAIN: usize = 4;

/// The file with each use of a loop macro as `for(i;;)`, and each of a statement macro as spaces.
pub fn respell(syntax: &Syntax) -> Option<Vec<u8>> {
    let bodies = definitions(syntax);
    let is_loop = |name: &str| {
        let chain =
            std::iter::successors(Some(name), |name| bodies.get(name).map(|body| first_word(body)));
        chain.skip(1).take(LONGEST_CHAIN).any(|word| word == "for")
    };
    let is_statement = |name: &str| bodies.get(name).is_some_and(|body| body.ends_with(';'));
    if !bodies.keys().any(|name| is_loop(name) || is_statement(name)) {
        return None;
    }

    let mut text = syntax.text().as_bytes().to_vec();
    let tokens = syntax.root().tokens();
    for (at, name) in tokens.iter().enumerate() {
        if !bodies.contains_key(name.text()) || name.parent().is_some_and(is_directive) {
            continue;
        }
        let arguments = bracketed(&tokens[at + 1..]);
        if is_statement(name.text()) {
            let last = arguments.last().unwrap_or(name);
            blank(&mut text[name.span().start..last.span().end]);
        } else if is_loop(name.text()) {
            respell_loop(&mut text, *name, arguments);
        }
    }
    Some(text)
}

/// Each macro's body, by its name.
fn definitions<'s>(syntax: &'s Syntax) -> HashMap<&'s str, &'s str> {
    let items = syntax.root().reach(|node| node.parent().is_none() || is_directive(node));
    let definition = |item: Node<'s>| {
        let (name, body) = (item.field("name")?.text(), item.field("value")?.text());
        Some((name, body.split("//").next()?.trim().trim_start_matches(['\\', ' ', '\t', '\n'])))
    };
    items.into_iter().filter(|item| is_directive(*item)).filter_map(definition).collect()
}

fn is_directive(node: Node) -> bool {
    node.kind().starts_with("preproc_")
}

fn first_word(body: &str) -> &str {
    body.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or_default()
}

/// The tokens from a first `(` to its `)`.
fn bracketed<'a, 's>(tokens: &'a [Node<'s>]) -> &'a [Node<'s>] {
    const LONGEST: usize = 200;
    let mut depth = 0;
    for (at, token) in tokens.iter().enumerate().take(LONGEST) {
        match token.text() {
            "(" => depth += 1,
            _ if depth == 0 => break,
            ")" if depth == 1 => return &tokens[..=at],
            ")" => depth -= 1,
            _ => {}
        }
    }
    &[]
}

/// The first argument is taken for the loop's variable, and keeps its place.
fn respell_loop(text: &mut [u8], name: Node, arguments: &[Node]) {
    let [open, variable, comma, next, .., close] = arguments else { return };
    // A name shorter than `for` borrows from the indent.
    let start = name.span().start.min(open.span().start.saturating_sub("for".len()));
    let has_room = text[start..name.span().start].iter().all(|byte| b" \t".contains(byte));
    if comma.text() != "," || !has_room {
        return;
    }
    blank(&mut text[start..open.span().start]);
    blank(&mut text[variable.span().end..close.span().start]);
    text[start..start + "for".len()].copy_from_slice(b"for");
    text[comma.span().start] = b';';
    text[next.span().start] = b';';
}

fn blank(text: &mut [u8]) {
    text.iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
}
