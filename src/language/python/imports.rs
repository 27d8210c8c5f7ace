//! A project's modules: the files that an import may mean, and the names that a file goes by.

use crate::language::links::{self, Links, Wanted};
use crate::syntax::{Node, Syntax};

/// No package lies deeper than this.
const DEEPEST: usize = 12;

pub fn links(syntax: &Syntax) -> Links {
    let mut files = Vec::new();
    for node in syntax.root().descendants() {
        if !matches!(node.kind(), "import_statement" | "import_from_statement") {
            continue;
        }
        let from = node.field("module_name");
        let dots = from.map_or(0, |from| from.text().bytes().take_while(|c| *c == b'.').count());
        let up = "../".repeat(dots.saturating_sub(1).min(DEEPEST));
        let wanted = if dots == 0 { Wanted::Above } else { Wanted::Beside };
        // What is imported from a package may be a module too.
        for imported in node.children().into_iter().filter(|part| Some(*part) != from) {
            let both = from.into_iter().chain([imported.field("name").unwrap_or(imported)]);
            let mut path = up.clone();
            for name in both.flat_map(Node::names).take(DEEPEST) {
                path += name.text();
                files.extend([format!("{path}.py"), format!("{path}/__init__.py")].map(wanted));
                path += "/";
            }
        }
    }
    Links { files, ..Links::default() }
}

/// The names under which the file at `root` can import that at `path`, the shortest first.
pub fn module_names(path: &str, root: &str) -> Vec<String> {
    let within = links::folders_of(root).filter_map(|folder| path.strip_prefix(folder));
    let dotted = within.map(|relative| relative.trim_end_matches(".py").replace('/', "."));
    dotted.filter(|name| !name.contains(char::is_whitespace)).collect()
}
