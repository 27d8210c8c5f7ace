//! The files that a Rust file needs: those that `mod` declares, and its Cargo package's library.

use std::collections::HashSet;

use crate::language::links::{self, Links, Wanted};
use crate::syntax::{Node, Syntax};

pub const LIBRARY_FILE: &str = "lib.rs";
pub const IMPORTS: [&str; 2] = ["use_declaration", "extern_crate_declaration"];
/// What a path may start with, and is no package's library.
const BUILT_IN: [&str; 9] =
    ["std", "core", "alloc", "grader", "char", "str", "bool", "clippy", "rustfmt"];

pub fn links(file: &str, syntax: &Syntax) -> Links {
    let nodes = syntax.root().descendants();
    let mut files = Vec::from_iter(nodes.iter().flat_map(|node| places_of_module(*node, file)));
    files.extend(outside_crate(&nodes, syntax).map(|_| Wanted::Above(LIBRARY_FILE.into())));
    Links { files, ..Links::default() }
}

/// Where the file of a `mod` with no body may be. A crate's root and a `mod.rs` keep their modules
/// beside them, and any other file in a folder of its own name. Which one this is shows in where
/// the module is found.
pub fn places_of_module(item: Node, file: &str) -> Vec<Wanted> {
    if item.kind() != "mod_item" || item.field("body").is_some() {
        return Vec::new();
    }
    let mut names = module_names(item);
    let name = names.pop().unwrap_or_default();
    let within: String = names.iter().map(|outer| format!("{outer}/")).collect();
    let paths = match path_attribute(item) {
        Some(path) if within.is_empty() => return vec![Wanted::Beside(path.to_owned())],
        Some(path) => vec![path.to_owned()],
        None => vec![format!("{name}.rs"), format!("{name}/mod.rs")],
    };
    let stem = links::name_of(file).trim_end_matches(".rs");
    let folders = [within.clone(), format!("{stem}/{within}")];
    let under = |folder| paths.iter().map(move |path| Wanted::Beside(format!("{folder}{path}")));
    folders.iter().flat_map(under).collect()
}

/// The names of the modules that `item` is in within its file, and then its own.
pub fn module_names(item: Node<'_>) -> Vec<&str> {
    let modules = item.lineage().filter(|outer| outer.kind() == "mod_item");
    let mut names = Vec::from_iter(modules.filter_map(|module| Some(module.field("name")?.text())));
    names.reverse();
    names
}

/// What a `#[path = "…"]` before the item says.
fn path_attribute(item: Node<'_>) -> Option<&str> {
    let siblings = item.parent()?.children();
    let before = siblings.iter().rev().skip_while(|other| **other != item).skip(1);
    let attributes = before.take_while(|other| other.kind() == "attribute_item");
    let path = attributes
        .flat_map(|outer| outer.children())
        .find(|attribute| attribute.children().first().is_some_and(|name| name.text() == "path"));
    Some(path?.field("value")?.text().trim_matches('"'))
}

/// The first name among a file's `nodes` that starts a path, and that the file has not declared or
/// imported. Only `Cargo.toml` says what a library is called, so this is taken for its name.
pub fn outside_crate<'s>(nodes: &[Node<'s>], syntax: &Syntax) -> Option<&'s str> {
    let mut known = HashSet::from(BUILT_IN);
    let is_scope = |node: &&Node| ["mod_item", "enum_item"].contains(&node.kind());
    known.extend(nodes.iter().filter(is_scope).filter_map(|item| Some(item.field("name")?.text())));
    let is_name = |node: &&Node| node.kind().ends_with("identifier") && node.children().is_empty();
    let mut names = Vec::from_iter(nodes.iter().filter(is_name));
    names.sort_by_key(|name| name.span().start);

    for name in names {
        let (span, text) = (name.span(), syntax.text());
        let (before, after) = (&text[..span.start], &text[span.end..]);
        let import = name.lineage().find(|outer| IMPORTS.contains(&outer.kind()));
        let imported = import.and_then(|import| import.field("argument").or(import.field("name")));
        let opens_import = imported.is_some_and(|path| path.span().start == span.start);
        let opens_path =
            after.starts_with("::") && !after.starts_with("::<") && !before.ends_with("::");
        let is_type = name.text().starts_with(char::is_uppercase) || is_number_type(name.text());
        if !known.contains(name.text()) && (opens_import || (opens_path && !is_type)) {
            return Some(name.text());
        }
        if import.is_some() {
            known.insert(name.text());
        }
    }
    None
}

fn is_number_type(name: &str) -> bool {
    ["i", "u", "f", "isize", "usize"].contains(&name.trim_end_matches(|c: char| c.is_ascii_digit()))
}
