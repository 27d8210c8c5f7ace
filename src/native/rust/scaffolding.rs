//! What is added to a learner's file to make it a program that the grader can start.
//!
//! The file is the crate root, so its line numbers and inner attributes are as they wrote them.
//! Their `main` first calls the harness, which runs the entry and exits, or else returns.

use crate::course::Exercise;
use crate::language::rust::{callee, dialect};
use crate::model::answer::Returns;
use crate::model::outline::Entry;
use crate::syntax::outline::JUDGES_CLASS;
use crate::syntax::{Construct, Edits, Node, Syntax};

const START: &str = "__grade_start";

pub struct Scaffolding {
    pub edits: Edits,
    /// What an online judge would have supplied.
    supplied: String,
}

impl Scaffolding {
    pub fn new(syntax: &Syntax) -> Self {
        let nodes = syntax.root().descendants();
        let mut edits = Edits::default();
        for node in &nodes {
            if let Construct::Function(function) = node.construct()
                && function.name.text() == "main"
                && function.owner.is_none()
                && function.parameters.is_empty()
            {
                edits.insert(dialect::start_of_block(function.body), &format!("crate::{START}();"));
            }
        }

        let names_class = |node: &Node, kinds: &[&str], field| {
            kinds.contains(&node.kind())
                && node.field(field).is_some_and(|n| n.text() == JUDGES_CLASS)
        };
        let is_implemented = nodes.iter().any(|node| names_class(node, &["impl_item"], "type"));
        let types = ["struct_item", "enum_item", "type_item"];
        let mut supplied = String::new();
        if is_implemented && !nodes.iter().any(|node| names_class(node, &types, "name")) {
            supplied = format!("pub struct {JUDGES_CLASS};");
            // A project that keeps its solutions together imports the struct from its root.
            for import in syntax.root().children() {
                if matches!(&import.construct(), Construct::Import(names) if matches!(names[..], [only] if only.text() == JUDGES_CLASS))
                {
                    edits.blank(import.span());
                }
            }
        }
        Self { edits, supplied }
    }

    /// The lines to append, which call `entry` in its `module`, or else let the file's own `main` run.
    pub fn appended(&self, entry: Option<&Entry>, module: &str, exercise: &Exercise) -> String {
        let call = match entry {
            None => format!("program({})", exercise.returns != Returns::Text),
            Some(entry) => {
                // What a function of another name gives is worth seeing, whatever its type.
                let returns = if entry.is_guessed { Returns::Value } else { exercise.returns };
                let function = format!("{module}{}", callee(entry));
                let reader = if exercise.has_args { "argument" } else { "size" };
                let arguments: Vec<_> = (0..exercise.arity())
                    .map(|at| format!("::grader::values::{reader}({at})"))
                    .collect();
                format!("{}(|| {function}({}))", returns.name(), arguments.join(", "))
            }
        };
        // A learner's own `main` or `grader` wins over one that a glob brings in.
        format!(
            "\n\n{}
use ::grader::fallback::root::*;
use __grade::*;
mod __grade {{ pub fn main() {{ crate::{START}() }} }}
fn {START}() {{ ::grader::{call} }}
",
            self.supplied
        )
    }
}
