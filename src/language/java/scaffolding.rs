//! What is changed in a learner's file so that it builds alone, under any name.

use crate::syntax::outline::JUDGES_CLASS;
use crate::syntax::{Edits, Node, Syntax};

/// The harness's package.
pub const PACKAGE: &str = "__grade";
/// What a judge that expects `class Solution` has imported already.
const JUDGES_IMPORTS: &str =
    "import java.util.*; import java.util.function.*; import java.util.stream.*; ";

pub fn edits(syntax: &Syntax) -> Edits {
    let mut edits = Edits::default();
    let items = syntax.root().children();
    let package = items.iter().find(|item| item.kind() == "package_declaration");
    let imports = package.map_or(0, |package| package.span().end);
    // A class of the learner's own wins over one that this brings in.
    edits.insert(imports, &format!("import {PACKAGE}.*; "));
    for item in items {
        // Only a public class has to be named as its file is.
        let modifiers = item.children().into_iter().find(|part| part.kind() == "modifiers");
        let public =
            modifiers.into_iter().flat_map(Node::tokens).find(|word| word.text() == "public");
        public.into_iter().for_each(|word| edits.blank(word.span()));
        if item.field("name").is_some_and(|name| name.text() == JUDGES_CLASS) {
            edits.insert(imports, JUDGES_IMPORTS);
        }
    }
    // The author's own input file is not here, so the case's input stays in place.
    let is_redirect = |node: &Node| {
        node.kind() == "method_invocation" && node.text().starts_with("System.setIn(")
    };
    syntax
        .root()
        .descendants()
        .into_iter()
        .filter(is_redirect)
        .for_each(|call| edits.blank(call.span()));
    edits
}
