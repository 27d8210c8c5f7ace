//! The classes that a Java file uses, as the files that they would be in.

use std::collections::BTreeSet;

use crate::language::links::{Links, Wanted};
use crate::syntax::{Node, Syntax};

/// Each name is looked for in this many packages that are imported whole.
const MOST_PACKAGES: usize = 16;

pub fn links(syntax: &Syntax) -> Links {
    let nodes = syntax.root().descendants();
    let is_class = |node: &&Node| match node.kind() {
        "identifier" => node.parent().and_then(|outer| outer.field("object")) == Some(**node),
        kind => kind == "type_identifier",
    };
    let mut used: BTreeSet<&str> = nodes.iter().filter(is_class).map(|name| name.text()).collect();
    for name in nodes.iter().filter_map(|node| type_name(*node)) {
        used.remove(name);
    }

    let (mut files, mut packages) = (Vec::new(), Vec::new());
    for import in nodes.iter().filter(|node| node.kind() == "import_declaration") {
        let path = Vec::from_iter(import.names().into_iter().map(Node::text));
        if matches!(path.first(), Some(&("java" | "javax"))) {
            // The library's class hides a neighbour of the same name.
            used.remove(path.last().copied().unwrap_or_default());
            continue;
        }
        // It may go on to a member of the class.
        let starts = (path.len().saturating_sub(2)..=path.len()).map(|end| path[..end].join("/"));
        files.extend(starts.map(|class| Wanted::Anywhere(class + ".java")));
        packages.extend(import.text().contains('*').then(|| path.join("/")));
    }
    for name in used {
        files.push(Wanted::Beside(format!("{name}.java")));
        let imported = packages.iter().take(MOST_PACKAGES);
        files.extend(imported.map(|package| Wanted::Anywhere(format!("{package}/{name}.java"))));
    }
    Links { files, ..Links::default() }
}

/// The name of the class, or the like, that a node declares.
pub fn type_name(node: Node<'_>) -> Option<&str> {
    let kinds =
        ["class_declaration", "interface_declaration", "enum_declaration", "record_declaration"];
    if kinds.contains(&node.kind()) { node.field("name").map(Node::text) } else { None }
}
