//! The files of a crate: those that `mod` declares, and the paths of what is in them.

use crate::language::links::{self, Links, Wanted};
use crate::language::program::Order;
use crate::syntax::{Construct, Node, Syntax};

/// A crate's root and a `mod.rs` keep their modules beside them, and any other file in a folder of
/// its own name. Which one this is shows in where the module is found.
pub fn links(file: &str, syntax: &Syntax) -> Links {
    let stem = links::name_of(file).trim_end_matches(".rs");
    let is_declared = |item: &Node| item.kind() == "mod_item" && item.field("body").is_none();
    let declared = syntax.root().children().into_iter().filter(is_declared);
    let mut files = Vec::new();
    for name in declared.filter_map(|item| item.field("name")).map(Node::text) {
        for folder in [String::new(), format!("{stem}/")] {
            files.push(Wanted::Beside(format!("{folder}{name}.rs")));
            files.push(Wanted::Beside(format!("{folder}{name}/mod.rs")));
        }
    }
    Links { files, ..Links::default() }
}

/// What the crate's root has to put before the entry's name, such as `board::`.
pub fn path_to_entry(order: &Order) -> String {
    let (Some(entry), Some(part), Some(root)) =
        (order.entry(), order.entry_part(), order.parts.last())
    else {
        return String::new();
    };
    let name = entry.owner.as_ref().unwrap_or(&entry.name);
    let imports_it = |item: Node| match item.construct() {
        Construct::Import(names) if item.span().start > root.start => {
            names.iter().any(|own| own.text() == name)
        }
        _ => false,
    };
    if part == root || order.syntax.root().children().into_iter().any(imports_it) {
        return String::new();
    }
    part.file.trim_end_matches(".rs").trim_end_matches("/mod").replace('/', "::") + "::"
}
