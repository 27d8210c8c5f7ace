//! What is changed in a learner's files so that they build under any name.

use crate::language::java::links::type_name;
use crate::model::part::Part;
use crate::syntax::outline::JUDGES_CLASS;
use crate::syntax::{Edits, Node, Syntax};

/// The harness's package.
pub const PACKAGE: &str = "__grade";
/// What a judge that expects `class Solution` has imported already.
const JUDGES_IMPORTS: &str =
    "import java.util.*; import java.util.function.*; import java.util.stream.*; ";

pub struct Scaffolding {
    pub edits: Edits,
    /// The name under which each part is compiled. A plain file is one part.
    pub files: Vec<String>,
}

impl Scaffolding {
    /// `usual` is the name for a file whose classes ask for none.
    pub fn new(syntax: &Syntax, parts: &[Part], usual: &str) -> Self {
        let (mut edits, mut files) = (Edits::default(), Vec::new());
        let mut items = syntax.root().children();
        let starts = parts.iter().skip(1).map(|part| part.start);
        for start in starts.rev().chain([0]) {
            let of_part = items.split_off(items.partition_point(|item| item.span().start < start));
            // Another package needs a class to be public, and the file then has to be named for it.
            let mut public =
                of_part.iter().filter_map(|item| Some((type_name(*item)?, public(*item)?)));
            let kept = if parts.is_empty() { None } else { public.next() };
            public.for_each(|(_, word)| edits.blank(word.span()));
            files.insert(0, kept.map_or(usual.to_owned(), |(name, _)| format!("{name}.java")));
            add_imports(&of_part, start, &mut edits);
        }
        // The author's own input file is not here, so the case's input stays in place.
        let is_redirect = |node: &Node| {
            node.kind() == "method_invocation" && node.text().starts_with("System.setIn(")
        };
        let redirects = syntax.root().descendants().into_iter().filter(is_redirect);
        redirects.for_each(|call| edits.blank(call.span()));
        Self { edits, files }
    }
}

fn public(item: Node) -> Option<Node> {
    let modifiers = item.children().into_iter().find(|part| part.kind() == "modifiers")?;
    modifiers.tokens().into_iter().find(|word| word.text() == "public")
}

fn add_imports(items: &[Node], start: usize, edits: &mut Edits) {
    let package = items.iter().find(|item| item.kind() == "package_declaration");
    let imports = package.map_or(start, |package| package.span().end);
    // A class of the learner's own wins over one that this brings in.
    edits.insert(imports, &format!("import {PACKAGE}.*; "));
    if items.iter().any(|item| type_name(*item) == Some(JUDGES_CLASS)) {
        edits.insert(imports, JUDGES_IMPORTS);
    }
}
