//! The files of a crate: those that `mod` declares, and the library of its Cargo package.
//!
//! A library is built as a module of the program, so that one build holds the probes of both.

use std::ops::Range;

use crate::language::links::{self, Links, Paths, Wanted};
use crate::language::program::Order;
use crate::model::part::Part;
use crate::syntax::{Construct, Edits, Node, Syntax};

const LIBRARY_FILE: &str = "lib.rs";
const LIBRARY: &str = "__grade_library";
/// What a path may start with, and is no package's library. Types of numbers are told by their digits.
const BUILT_IN: [&str; 12] = [
    "std", "core", "alloc", "grader", "usize", "isize", "char", "str", "bool", "crate", "clippy",
    "rustfmt",
];

pub fn links(file: &str, syntax: &Syntax) -> Links {
    let nodes = syntax.root().descendants();
    let mut files = Vec::from_iter(nodes.iter().flat_map(|node| places_of_module(*node, file)));
    files.extend(outside_crate(&nodes, syntax).map(|_| Wanted::Above(LIBRARY_FILE.into())));
    Links { files, ..Links::default() }
}

/// Where the file of a `mod` with no body may be. A crate's root and a `mod.rs` keep their modules
/// beside them, and any other file in a folder of its own name. Which one this is shows in where
/// the module is found.
fn places_of_module(item: Node, file: &str) -> Vec<Wanted> {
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
fn module_names(item: Node<'_>) -> Vec<&str> {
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
fn outside_crate<'s>(nodes: &[Node<'s>], syntax: &Syntax) -> Option<&'s str> {
    let mut known = std::collections::HashSet::from(BUILT_IN);
    let modules = nodes.iter().filter(|node| node.kind() == "mod_item");
    known.extend(modules.filter_map(|module| Some(module.field("name")?.text())));
    let mut names = Vec::from_iter(nodes.iter().filter(|node| node.kind().ends_with("identifier")));
    names.retain(|name| name.children().is_empty());
    names.sort_by_key(|name| name.span().start);

    let (text, is_digit) = (syntax.text(), |c: char| c.is_ascii_digit());
    let is_outside = |name: &&Node<'s>| {
        let (before, after) = (&text[..name.span().start], &text[name.span().end..]);
        let starts_path =
            after.starts_with("::") && !after.starts_with("::<") && !before.ends_with("::");
        let is_type = ["i", "u", "f"].contains(&name.text().trim_end_matches(is_digit))
            || (name.text().starts_with(char::is_uppercase) && !before.ends_with("use "));
        // A local variable of the same name hides no crate.
        let binds = starts_path || name.lineage().any(binds_path);
        binds && known.insert(name.text()) && starts_path && !is_type
    };
    names.into_iter().find(is_outside).map(|name| name.text())
}

fn binds_path(node: Node) -> bool {
    ["use_declaration", "enum_item"].contains(&node.kind())
}

/// How the files of a project become one crate.
#[derive(Default)]
pub struct Layout {
    /// They make the library a module, and give it its name in each file that uses it.
    pub edits: Edits,
    /// What the crate's root has to put before the entry's name, such as `board::`.
    pub path_to_entry: String,
}

/// A file of the crate, with the path of its module.
struct Module<'a> {
    part: &'a Part,
    span: Range<usize>,
    nodes: Vec<Node<'a>>,
    path: String,
}

impl Layout {
    pub fn of(order: &Order) -> Self {
        let Some(root) = order.parts.last() else { return Self::default() };
        let program = modules_under(root, String::new(), order);
        let is_library = |part: &&Part| {
            part.name() == LIBRARY_FILE && program.iter().all(|module| module.part != *part)
        };
        let (mut edits, mut library) = (Edits::default(), Vec::new());
        if let Some(top) = order.parts.iter().find(is_library) {
            library = modules_under(top, format!("{LIBRARY}::"), order);
            library.retain(|shared| program.iter().all(|module| module.part != shared.part));
            let up = "../".repeat(root.file.matches('/').count());
            let declared = format!("#[path = {:?}] mod {LIBRARY};", up + &top.file);
            add_item(&program[0], &declared, &mut edits);
            program.iter().for_each(|module| name_library(module, order.syntax, &mut edits));
            library.iter().for_each(|module| reroot(module, order.syntax, &mut edits));
        }

        let mut modules = program.iter().chain(&library);
        let with_entry = modules.find(|module| Some(module.part) == order.entry_part());
        let path_to_entry = match with_entry {
            Some(module) if !imports_entry(order, root) => module.path.clone(),
            _ => String::new(),
        };
        Self { edits, path_to_entry }
    }
}

/// `top`, and every part that it leads to by `mod`.
fn modules_under<'a>(top: &'a Part, path: String, order: &Order<'a>) -> Vec<Module<'a>> {
    let paths = Paths::new(order.parts.iter().map(|part| &part.file));
    let items = order.syntax.root().children();
    let module = |file: &str, path| {
        let mut spans = Part::spans(order.parts, order.syntax.text());
        let (part, span) = spans.find(|(part, _)| part.file == file)?;
        let within = items.iter().filter(|item| span.contains(&item.span().start));
        Some(Module {
            part,
            nodes: within.flat_map(|item| item.descendants()).collect(),
            span,
            path,
        })
    };

    let (mut found, mut pending) = (Vec::<Module>::new(), Vec::from_iter(module(&top.file, path)));
    while let Some(outer) = pending.pop() {
        if found.iter().any(|known| known.part == outer.part) {
            continue;
        }
        for &item in &outer.nodes {
            let places = places_of_module(item, &outer.part.file);
            if let Some(file) = places.iter().find_map(|place| paths.find(&outer.part.file, place))
            {
                pending.extend(module(
                    file,
                    format!("{}{}::", outer.path, module_names(item).join("::")),
                ));
            }
        }
        found.push(outer);
    }
    found
}

/// Has the library go by the name that a file of the program calls it.
fn name_library(module: &Module, syntax: &Syntax, edits: &mut Edits) {
    let Some(name) = outside_crate(&module.nodes, syntax) else { return };
    let declares_it = |node: &&Node| {
        node.kind() == "extern_crate_declaration"
            && node.field("name").is_some_and(|declared| declared.text() == name)
    };
    module.nodes.iter().filter(declares_it).for_each(|node| edits.blank(node.span()));
    add_item(module, &format!("use crate::{LIBRARY} as {name};"), edits);
}

/// In the library, `crate::` means the library.
fn reroot(module: &Module, syntax: &Syntax, edits: &mut Edits) {
    for word in syntax.words("crate").filter(|word| module.span.contains(&word.start)) {
        if syntax.text()[word.end..].starts_with("::") && !syntax.is_quoted(word.start) {
            edits.wrap(word, "", &format!("::{LIBRARY}"));
        }
    }
}

/// Puts an item after the last of a module's, and so before any comment that ends the file.
fn add_item(module: &Module, item: &str, edits: &mut Edits) {
    let end = module.nodes.iter().map(|node| node.span().end).max();
    edits.insert(end.unwrap_or(module.span.start), item);
}

fn imports_entry(order: &Order, root: &Part) -> bool {
    let Some(entry) = order.entry() else { return false };
    let name = entry.owner.as_ref().unwrap_or(&entry.name);
    let imports_it = |item: Node| match item.construct() {
        Construct::Import(names) if item.span().start > root.start => {
            names.iter().any(|imported| imported.text() == name)
        }
        _ => false,
    };
    order.syntax.root().children().into_iter().any(imports_it)
}
