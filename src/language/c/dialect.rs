//! C's syntax, which is C++'s but for a few words and for what has to be constant.

use crate::language::cpp::{CFamily, CppSyntax};
use crate::syntax::{Construct, Detail, Dialect, Facts, Node, Syntax};

/// C++ reserves these, and a C program may use them as names.
const PLAIN_NAMES: &str = "and catch class concept delete explicit friend mutable namespace new \
    not operator or private protected public requires template this throw try typename using virtual xor";

pub struct CSyntax;

impl Dialect for CSyntax {
    fn grammar(&self) -> tree_sitter::Language {
        CppSyntax.grammar()
    }

    fn respell(&self, syntax: &Syntax) -> Option<Vec<u8>> {
        let mut spelling = CppSyntax.respell(syntax);
        let words = PLAIN_NAMES.split_whitespace().flat_map(|name| syntax.words(name));
        for word in words.filter(|word| !syntax.is_quoted(word.start)) {
            let text = spelling.get_or_insert_with(|| syntax.text().into());
            text[word.start].make_ascii_uppercase();
        }
        spelling
    }

    fn facts(&self) -> Facts {
        Facts { set_names: &[], has_implicit_receiver: false, ..CppSyntax.facts() }
    }

    fn construct<'s>(&self, node: Node<'s>) -> Option<Construct<'s>> {
        match CppSyntax.construct(node)? {
            // A function with no type gives an `int`.
            Construct::Function(mut function) if node.field("type").is_none() => {
                function.returns_value = true;
                Some(Construct::Function(function))
            }
            other => Some(other),
        }
    }

    fn detail<'s>(&self, node: Node<'s>) -> Option<Detail<'s>> {
        if is_static(node) { Some(Detail::Constant) } else { CppSyntax.detail(node) }
    }
}

/// Whether it declares what has its first value before the program starts.
fn is_static(node: Node) -> bool {
    let says_so = |part: &Node| part.kind() == "storage_class_specifier";
    node.kind() == "declaration"
        && (node.function().is_none() || node.children().iter().any(says_so))
}

impl CFamily for CSyntax {}
