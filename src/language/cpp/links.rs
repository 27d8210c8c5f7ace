//! How the files of a C or C++ program refer to one another.

use super::includes::{self, Include};
use crate::language::links::Links;
use crate::syntax::{Construct, Node, Syntax};

pub fn links(syntax: &Syntax) -> Links {
    let files = includes::all(syntax, &[]).iter().map(Include::wanted).collect();
    let mut links = Links { files, ..Links::default() };
    let items = syntax.root().reach(|node| node.kind() != "compound_statement");
    for item in items {
        let storage =
            item.children().into_iter().find(|part| part.kind() == "storage_class_specifier");
        let is_extern = storage.is_some_and(|word| word.text() == "extern");
        let is_member = item.kind() == "field_declaration";
        if storage.is_some_and(|word| word.text() == "static") && !is_member {
            continue;
        }
        match (item.kind(), item.construct()) {
            (_, Construct::Function(function)) => links.defines.push(symbol(function.name, true)),
            ("declaration" | "field_declaration", _) => {
                for (name, is_function) in item.children().into_iter().filter_map(declared) {
                    if is_function || is_extern {
                        links.declares.push(name);
                    } else if !is_member {
                        links.defines.push(name);
                    }
                }
            }
            _ => {}
        }
    }
    links
}

/// The name that a declarator gives, and whether that is a function's.
fn declared(declarator: Node) -> Option<(String, bool)> {
    let (mut part, mut is_function) = (declarator, false);
    while part.kind().ends_with("_declarator") {
        is_function |= part.kind() == "function_declarator";
        part = part.field("declarator").or_else(|| part.children().pop())?;
    }
    let is_name = matches!(part.kind(), "identifier" | "field_identifier" | "destructor_name");
    is_name.then(|| (symbol(part, is_function), is_function))
}

/// A function's has brackets after it, so that no variable is taken for it.
fn symbol(name: Node, is_function: bool) -> String {
    format!("{}{}", name.last_token().text(), if is_function { "()" } else { "" })
}
