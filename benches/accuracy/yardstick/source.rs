//! A solver's syntax tree, and changes to its text. Nothing here is shared with `grade`, so that
//! the two do not share a mistake.

use std::ops::Range;

use tree_sitter::{Node, Parser, Tree};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Language {
    Python,
    Rust,
    C,
    Cpp,
    Java,
}

impl Language {
    pub fn of(file_name: &str) -> Option<Self> {
        match file_name.rsplit('.').next()? {
            "c" => Some(Self::C),
            "py" | "ipynb" => Some(Self::Python),
            "rs" => Some(Self::Rust),
            "cpp" | "cc" | "cxx" => Some(Self::Cpp),
            "java" => Some(Self::Java),
            _ => None,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Python => "Python",
            Self::Rust => "Rust",
            Self::C => "C",
            Self::Cpp => "C++",
            Self::Java => "Java",
        }
    }
}

pub struct Source<'t> {
    pub language: Language,
    pub text: &'t str,
    tree: Tree,
}

/// Text to put in the place of `span`. The lines that it brings count as the line `origin`.
pub struct Edit {
    pub span: Range<usize>,
    pub text: String,
    pub origin: u64,
}

/// A changed text, and for each of its lines the line that it came from.
pub struct Spelling {
    pub text: String,
    origins: Vec<u64>,
}

impl Spelling {
    pub fn origin(&self, line: u64) -> u64 {
        self.origins.get((line as usize).wrapping_sub(1)).copied().unwrap_or(line)
    }
}

impl Edit {
    pub fn replace(node: Node, text: String) -> Self {
        Self { span: node.byte_range(), text, origin: line(node) }
    }

    pub fn insert(offset: usize, text: String, origin: Node) -> Self {
        Self { span: offset..offset, text, origin: line(origin) }
    }
}

impl<'t> Source<'t> {
    /// `None` for a file that the grammar does not take whole.
    pub fn parse(file_name: &str, text: &'t str) -> Option<Self> {
        let language = Language::of(file_name)?;
        let grammar = match language {
            Language::Python => tree_sitter_python::LANGUAGE,
            Language::Rust => tree_sitter_rust::LANGUAGE,
            Language::C | Language::Cpp => tree_sitter_cpp::LANGUAGE,
            Language::Java => tree_sitter_java::LANGUAGE,
        };
        let mut parser = Parser::new();
        parser.set_language(&grammar.into()).ok()?;
        let tree = parser.parse(text, None).filter(|tree| !tree.root_node().has_error())?;
        Some(Self { language, text, tree })
    }

    pub fn nodes(&self) -> Vec<Node<'_>> {
        within(self.tree.root_node())
    }

    pub fn of(&self, node: Node) -> &'t str {
        &self.text[node.byte_range()]
    }

    /// The text of one of the node's fields.
    pub fn part(&self, node: Node, field: &str) -> Option<&'t str> {
        node.child_by_field_name(field).map(|part| self.of(part))
    }

    /// The blanks before a node that starts its line.
    pub fn indent(&self, node: Node) -> Option<&'t str> {
        let before = self.text[..node.start_byte()].rsplit('\n').next()?;
        before.trim().is_empty().then_some(before)
    }

    /// An edit that overlaps an earlier one is dropped.
    pub fn edited(&self, mut edits: Vec<Edit>) -> Spelling {
        edits.sort_by_key(|edit| edit.span.start);
        let line_at = |offset: usize| self.text[..offset].matches('\n').count() as u64 + 1;
        // Each character, with the line that it came from.
        let mut characters: Vec<(char, u64)> = Vec::new();
        let copy = |span: Range<usize>| {
            let lines = self.text[span.clone()].split_inclusive('\n').zip(line_at(span.start)..);
            lines.flat_map(|(text, line)| text.chars().map(move |character| (character, line)))
        };
        let mut done = 0;
        for Edit { span, text, origin } in edits {
            if span.start >= done {
                characters.extend(copy(done..span.start));
                characters.extend(text.chars().map(|character| (character, origin)));
                done = span.end;
            }
        }
        characters.extend(copy(done..self.text.len()));
        let origin = |line: &[(char, u64)]| {
            line.iter().find(|(character, _)| !character.is_whitespace()).map_or(0, |first| first.1)
        };
        Spelling {
            text: characters.iter().map(|(character, _)| character).collect(),
            origins: characters.split(|(character, _)| *character == '\n').map(origin).collect(),
        }
    }
}

/// The node and all within it, in the order of the text.
pub fn within(node: Node) -> Vec<Node> {
    let children: Vec<Node> = node.children(&mut node.walk()).collect();
    std::iter::once(node).chain(children.into_iter().flat_map(within)).collect()
}

/// The nodes that hold it, the nearest first.
pub fn around(node: Node) -> impl Iterator<Item = Node> {
    std::iter::successors(node.parent(), Node::parent)
}

pub fn holds(node: Node, kinds: &[&str]) -> bool {
    within(node).iter().any(|inner| kinds.contains(&inner.kind()))
}

pub fn line(node: Node) -> u64 {
    node.start_position().row as u64 + 1
}

pub fn is_function(node: &Node) -> bool {
    matches!(node.kind(), "function_definition" | "function_item" | "method_declaration")
}

pub fn is_loop(node: &Node) -> bool {
    node.is_named() && (node.kind().starts_with("for_") || node.kind().starts_with("while_"))
}
