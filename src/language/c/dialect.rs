//! C's syntax, which is C++'s but for a few words and for what has to be constant.

use std::ops::Range;

use crate::language::cpp::CppSyntax;
use crate::syntax::{Call, Construct, Detail, Dialect, Facts, Method, Node, Syntax, Vocabulary};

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

impl Vocabulary for CSyntax {
    fn method(&self, call: &Call) -> Option<Method> {
        CppSyntax.method(call)
    }

    fn declared<'s>(&self, node: Node<'s>) -> Vec<(Node<'s>, Range<usize>)> {
        CppSyntax.declared(node)
    }

    fn is_declared_number(&self, name: Node) -> bool {
        CppSyntax.is_declared_number(name)
    }

    fn is_by_value(&self, parameter: Node) -> bool {
        CppSyntax.is_by_value(parameter)
    }

    fn macro_number<'s>(&self, node: Node<'s>) -> Option<(Node<'s>, i64)> {
        CppSyntax.macro_number(node)
    }
}
